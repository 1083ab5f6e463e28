//! Runs of a C or C++ program, unoptimised and under AddressSanitizer and UndefinedBehaviorSanitizer.
//!
//! A read past an array may be harmless here and wrong on the judge.

use super::Explanation::{self, Finding, Note, Sanitizer, Warning};
use super::{Attempt, Case, Event, Session, Verdict};
use crate::messages::message;
use crate::runner::{Crash, Stop};
use std::time::{Duration, Instant};

const TIME: Duration = Duration::from_secs(2);
/// On a busy machine, it takes longer rather than make fewer runs than this.
const LEAST_RUNS: usize = 40;

type Found = Result<Option<Explanation>, Stop>;

impl Session<'_> {
    fn with_sanitizers(&self, work: impl FnOnce(Session<'_>) -> Found) -> Found {
        let announce =
            |command: &str| (self.hear)(Event::Stage(message!("stress-stage-building", command)));
        if !self.program.language.is_c_or_cpp() {
            return Ok(None);
        }
        match self.program.sanitized(&announce) {
            Err(Stop::Failed(why)) => Ok(Some(Note(message!("sanitizer-skipped", why)))),
            built => work(Session { program: &built?, deadline: None, ..*self }),
        }
    }

    fn report_on(&self, attempt: &Attempt) -> Option<Crash> {
        self.program.crash(&attempt.finished).filter(|crash| crash.message.is_some())
    }

    pub fn sanitize_failure(&self, failure: &Attempt) -> Found {
        self.with_sanitizers(|session| {
            let attempt = session.attempt(failure.case.clone(), TIME)?;
            let is_right = attempt.verdict == Verdict::Accepted;
            Ok(match session.report_on(&attempt) {
                Some(crash) => Some(Sanitizer { crash, file: None }),
                None => is_right.then(|| Finding(message!("sanitizer-right-unoptimised"))),
            })
        })
    }

    /// A game starts with the empty, the full and the largest board, where arrays run out.
    pub fn sanitize_pass(&self, passed: u64) -> Found {
        self.with_sanitizers(|session| {
            let (started, mut runs, mut timed_out) = (Instant::now(), 0, 0_usize);
            let cases = (0..passed).map_while(|index| self.problem.input(index).ok()).flatten();
            for case in cases.filter(Case::is_ordinary) {
                let attempt = session.attempt(case, TIME)?;
                let save = || self.save("-sanitizer", &attempt);
                match (session.report_on(&attempt), attempt.verdict) {
                    (Some(crash), _) => return Ok(Some(Sanitizer { crash, file: save()? })),
                    (_, Verdict::TimeLimit) => timed_out += 1,
                    (_, Verdict::Accepted) => runs += 1,
                    (_, verdict) => {
                        // A generator that ignores its seed has made a new input, which the usual build may fail too.
                        let usual = self.attempt(attempt.case.clone(), self.settings.limit)?;
                        let (code, usual) = (verdict.code(), usual.verdict.code());
                        let file = &save()?.unwrap_or("?".into());
                        let warning = message!("sanitizer-wrong-unoptimised", file, code, usual);
                        return Ok(Some(Warning(warning)));
                    }
                }
                if timed_out > 1 || runs >= LEAST_RUNS && started.elapsed() > TIME {
                    break;
                }
            }
            Ok(Some(Note(match timed_out {
                0 => message!("sanitizer-clean", runs),
                _ => message!("sanitizer-incomplete", runs = timed_out),
            })))
        })
    }
}

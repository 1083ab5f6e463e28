//! Runs of a C or C++ program, unoptimised and under AddressSanitizer and UndefinedBehaviorSanitizer.
//!
//! A read past an array may be harmless here and wrong on the judge.

use super::{Attempt, Case, Event, Explanation, Session, Verdict};
use crate::messages::message;
use crate::print::shown;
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
        match self.program.sanitized(&announce) {
            None => Ok(None),
            Some(Err(Stop::Failed(why))) => {
                Ok(Some(Explanation::Note(message!("sanitizer-skipped", why))))
            }
            Some(built) => work(Session { program: &built?, deadline: None, ..*self }),
        }
    }

    fn report_on(&self, attempt: &Attempt) -> Option<Crash> {
        self.program.crash(&attempt.finished).filter(|crash| crash.message.is_some())
    }

    pub fn sanitize_failure(&self, failure: &Attempt) -> Found {
        self.with_sanitizers(|session| {
            let attempt = session.attempt(failure.case.clone(), TIME)?;
            let report = session
                .report_on(&attempt)
                .map(|crash| Explanation::Sanitizer { crash, file: None });
            let is_right = attempt.verdict == Verdict::Accepted;
            Ok(
                report
                    .or(is_right
                        .then(|| Explanation::Finding(message!("sanitizer-right-unoptimised")))),
            )
        })
    }

    /// A game starts with the empty, the full and the largest board, where arrays run out.
    pub fn sanitize_pass(&self, passed: u64) -> Found {
        self.with_sanitizers(|session| {
            let (started, mut runs, mut timed_out) = (Instant::now(), 0, 0_usize);
            for case in (0..passed)
                .map_while(|it| self.problem.input(it).ok())
                .flatten()
                .filter(Case::is_ordinary)
            {
                let attempt = session.attempt(case, TIME)?;
                if let Some(crash) = session.report_on(&attempt) {
                    return Ok(Some(Explanation::Sanitizer {
                        crash,
                        file: self.save("-sanitizer", &attempt)?,
                    }));
                }
                match attempt.verdict {
                    Verdict::TimeLimit => timed_out += 1,
                    Verdict::Accepted => runs += 1,
                    verdict => {
                        // A generator that ignores its seed has made a new input, which the usual build may fail too.
                        let usual =
                            self.attempt(attempt.case.clone(), self.settings.limit)?.verdict.code();
                        let file = self
                            .save("-sanitizer", &attempt)?
                            .as_deref()
                            .map_or("?".to_owned(), shown);
                        let warning = message!(
                            "sanitizer-wrong-unoptimised",
                            file,
                            code = verdict.code(),
                            usual
                        );
                        return Ok(Some(Explanation::Warning(warning)));
                    }
                }
                if timed_out > 1 || runs >= LEAST_RUNS && started.elapsed() > TIME {
                    break;
                }
            }
            Ok(Some(Explanation::Note(match timed_out {
                0 => message!("sanitizer-clean", runs),
                _ => message!("sanitizer-incomplete", runs = timed_out),
            })))
        })
    }
}

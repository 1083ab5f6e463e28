//! A short pass of a C or C++ program, unoptimised and under AddressSanitizer and UndefinedBehaviorSanitizer.
//!
//! A read past an array may be harmless here and wrong on the judge.

use super::{Attempt, Event, Explanation, Session, Verdict};
use crate::messages::message;
use crate::print::shown;
use crate::problem::Case;
use crate::runner::Stop;
use std::time::{Duration, Instant};

const TIME: Duration = Duration::from_secs(2);
/// On a busy machine, it takes longer rather than make fewer runs than this.
const LEAST_RUNS: usize = 40;

impl Session<'_> {
    /// Tries only the `failure`, if there is one. Otherwise it tries inputs that the usual build has `passed`.
    pub fn sanitize(
        &self,
        failure: Option<&Attempt>,
        passed: u64,
    ) -> Result<Option<Explanation>, Stop> {
        let announce =
            |command: &str| (self.hear)(Event::Stage(message!("stress-stage-building", command)));
        let program = match self.program.sanitized(&announce) {
            None => return Ok(None),
            Some(Err(Stop::Failed(why))) => {
                return Ok(Some(Explanation::Note(message!("sanitizer-skipped", why))));
            }
            Some(built) => built?,
        };
        let (session, started) =
            (Session { program: &program, deadline: None, ..*self }, Instant::now());
        let cases: Box<dyn Iterator<Item = Case>> = match failure {
            Some(failure) => Box::new([failure.case.clone()].into_iter()),
            // A game starts with the empty, the full and the largest board, where arrays run out.
            None => Box::new(
                (0..passed).map_while(|it| self.problem.input(it).ok()?).filter(Case::is_ordinary),
            ),
        };
        let (mut runs, mut timed_out) = (0, 0_usize);
        for case in cases {
            let attempt = session.attempt(case, TIME)?;
            let save =
                || failure.map_or_else(|| self.save("-sanitizer", &attempt.case), |_| Ok(None));
            match (
                program.crash(&attempt.finished).filter(|it| it.message.is_some()),
                attempt.verdict,
            ) {
                (Some(crash), _) => {
                    return Ok(Some(Explanation::Sanitizer { crash, file: save()? }))
                }
                (_, Verdict::TimeLimit) => timed_out += 1,
                (_, Verdict::Accepted) if failure.is_some() => {
                    return Ok(Some(Explanation::Finding(message!("sanitizer-right-unoptimised"))));
                }
                _ if failure.is_some() => return Ok(None),
                (_, Verdict::Accepted) => runs += 1,
                (_, verdict) => {
                    // A generator that ignores its seed has made a new input, which the usual build may fail too.
                    let usual = self.attempt(attempt.case.clone(), self.settings.limit)?.verdict;
                    let file = save()?.as_deref().map_or("?".to_owned(), shown);
                    let (code, usual) = (verdict.code(), usual.code());
                    let warning = message!("sanitizer-wrong-unoptimised", file, code, usual);
                    return Ok(Some(Explanation::Warning(warning)));
                }
            }
            if timed_out > 1 || runs >= LEAST_RUNS && started.elapsed() > TIME {
                break;
            }
        }
        Ok(match timed_out {
            _ if failure.is_some() => None,
            0 => Some(Explanation::Note(message!("sanitizer-clean", runs))),
            _ => Some(Explanation::Note(message!("sanitizer-incomplete", runs = timed_out))),
        })
    }
}

//! Saying when a program fails, with no catalogue of mistakes.
//!
//! The *suspects* are the features that every failing run has, and the one that the fewest passing runs have
//! leads. Each further input tests it: half lack it and have as many of the other suspects as they can, and
//! half have it and as few of the others. It is given once it has stood sixty of the first kind, if at least
//! a third of the runs with it fail, and more if it is common.

mod evidence;

pub use evidence::{Evidence, Share};

use super::super::{Attempt, Flaw, Session, Verdict};
use super::{Explanation, Inquiry};
use crate::messages::{message, Message};
use crate::problem::{best_of, Case, Claim, Drawn, Extras, Features};
use crate::runner::Stop;
use evidence::{all_hold, Observation, REFUTATIONS};
use guseul::internal::Dice;
use std::collections::HashSet;
use std::time::Duration;

/// The suspects are ranked anew after this many runs.
const ROUND: usize = 8;
const MOST_ROUNDS: usize = 60;
/// The first runs are of unrelated inputs, to see whether nearly everything fails.
const SURVEY: usize = 16;
/// How many unrelated inputs tell how common a feature is. They are not run.
const SAMPLE: usize = 100;
/// How much weight the candidates for one input may have together, and how many they may be.
const SIFTING: (f64, usize) = (0.1, 60);

pub struct Condition {
    /// What the failing inputs have. Without it, the program fails on nearly everything.
    pub words: Option<Message>,
    pub verdict: Verdict,
    pub inside: Share,
    /// The runs without it, of which none failed.
    pub others: usize,
}

pub struct Study<'a> {
    pub session: Session<'a>,
    pub extras: &'a dyn Extras,
    pub failure: &'a Attempt,
    pub evidence: Evidence<'a>,
    pub dice: Dice,
    heaviest: f64,
    timeout: Duration,
    tried: HashSet<String>,
    /// The runs that passed, and by how much each wrong answer was too high.
    pub passing: Vec<(Case, usize)>,
    errors: Vec<i64>,
}

impl Inquiry<'_> {
    pub(super) fn study(&mut self, extras: &dyn Extras) -> Result<(), Stop> {
        self.announce(message!("stress-stage-study"));
        let (session, failure) = (self.session, self.failure);
        let heaviest = (failure.case.weight * 4.0).max(0.02);
        let is_count = |feature| extras.is_count(feature);
        let mut study = Study {
            // The contrast needs a few runs, even if the study uses up its time.
            session: session.within(session.time_left() * 4 / 5),
            extras,
            failure,
            evidence: Evidence { runs: Vec::new(), is_count: &is_count },
            dice: Dice::new(session.settings.seed, 2),
            heaviest,
            timeout: self.pace.short_timeout(heaviest, &session.settings),
            tried: HashSet::from([failure.case.input.clone()]),
            passing: Vec::new(),
            errors: Vec::new(),
        };
        study.observe(failure.clone(), extras.features(&failure.case.input));
        let found = study.survey().and_then(|survey| {
            if survey.runs * 2 > SURVEY && survey.fraction() >= 0.85 {
                self.say(Explanation::Condition(Condition {
                    words: None,
                    verdict: failure.verdict,
                    inside: survey,
                    others: 0,
                }));
            }
            study.conclude()
        });
        study.session = session;
        match found {
            Ok(Some((condition, bounds))) => {
                self.say(Explanation::Condition(condition));
                bounds.into_iter().for_each(|note| self.say(Explanation::Note(note)));
            }
            Ok(None) | Err(Stop::Abandoned) => {
                if let Some(contrast) = study.contrast()? {
                    self.say(Explanation::Contrast(contrast));
                }
            }
            Err(stop) => return Err(stop),
        }
        study.bias().into_iter().for_each(|note| self.say(Explanation::Note(note)));
        Ok(())
    }
}

impl Study<'_> {
    fn survey(&mut self) -> Result<Share, Stop> {
        let cases = self.unrelated(SURVEY);
        self.run(cases)?;
        Ok(Share::of(&self.evidence.runs[1..]))
    }

    /// The condition, and perhaps a note on other bounds.
    fn conclude(&mut self) -> Result<Option<(Condition, Option<Message>)>, Stop> {
        // A feature that every input with a score has tells nothing, however many have no score.
        let scores = |(case, _): &(Case, Features)| {
            !case.expected.trim_end().ends_with(" 0") && case.expected.trim() != "0"
        };
        let usual: Vec<Features> =
            self.unrelated(SAMPLE).into_iter().filter(scores).map(|it| it.1).collect();
        let (mut leader, mut refutations) = (Vec::new(), 0);
        for _ in 0..MOST_ROUNDS {
            let suspects = self.evidence.suspects();
            let leading = self.evidence.leading(&suspects);
            // A run that lacks the new leader and passed has tested that too.
            if leading != leader {
                (leader, refutations) = (leading, refutations / 2);
            }
            if refutations >= REFUTATIONS && self.evidence.are_telling(&leader, &usual) {
                let (inside, words) = (
                    self.evidence.share_with(&leader),
                    leader.iter().map(|&it| self.extras.words(it)),
                );
                let condition = Condition {
                    words: words.reduce(|one, other| message!("condition-both", one, other)),
                    verdict: self.failure.verdict,
                    others: self.evidence.runs.len() - inside.runs,
                    inside,
                };
                let bounds = self
                    .evidence
                    .other_bounds(&leader, &suspects, &usual, |it| self.extras.family(it))
                    .into_iter()
                    .map(|it| self.extras.words(it));
                let list = bounds.reduce(|one, other| message!("contrast-and", one, other));
                return Ok(Some((condition, list.map(|list| message!("condition-bounds", list)))));
            }
            let plan =
                |turn: usize| self.test(&leader, &suspects, turn % 2 == 0, turn >= ROUND * 3 / 4);
            let tests: Vec<_> = (0..ROUND).filter_map(plan).collect();
            let before = self.evidence.runs.len();
            self.run(tests)?;
            let runs = &self.evidence.runs[before..];
            refutations += runs.iter().filter(|run| !all_hold(&leader, &run.features)).count();
        }
        Ok(None)
    }

    /// An input without the `leader` and with the other suspects, or the reverse. It is like one that
    /// failed, unless it is to be `unrelated`.
    fn test(
        &mut self,
        leader: &[Claim],
        suspects: &[Claim],
        refutes: bool,
        unrelated: bool,
    ) -> Option<(Case, Features)> {
        // Some cannot hold without the leader, and others rule each other out.
        let rivals: Vec<Claim> =
            suspects.iter().copied().take(24).filter(|_| self.dice.chance(60)).collect();
        let draws = ((SIFTING.0 / self.failure.case.weight) as usize).clamp(4, SIFTING.1);
        let least = if refutes { draws / 2 } else { self.dice.within(1..=draws / 4) };
        let best = best_of(least..=draws, |number, best: Option<&(Case, Features)>| {
            let input = match best {
                Some((best, _)) if refutes && number > draws / 4 && self.dice.chance(50) => {
                    self.extras.neighbour(&best.input, &mut self.dice)
                }
                _ if unrelated => self.extras.unrelated(&self.failure.case.input, &mut self.dice),
                _ => self.like_a_failure(),
            };
            let (case, features) = self.described(&input)?;
            let held = rivals.iter().filter(|rival| rival.holds(&features)).count() as isize;
            let fits = all_hold(leader, &features) != refutes;
            Some(Drawn {
                candidate: (case, features),
                fits,
                merit: if refutes { held } else { -held },
            })
        })?;
        self.tried.insert(best.candidate.0.input.clone());
        Some(best.candidate)
    }

    fn like_a_failure(&mut self) -> String {
        let failing: Vec<&Observation> =
            self.evidence.runs.iter().filter(|run| run.failed).collect();
        let mut input = self.dice.pick(&failing).input.clone();
        for _ in 0..self.dice.pick(&[1, 1, 2, 3]) {
            input = self.extras.neighbour(&input, &mut self.dice);
        }
        input
    }

    fn unrelated(&mut self, count: usize) -> Vec<(Case, Features)> {
        let draw = |_| {
            let input = self.extras.unrelated(&self.failure.case.input, &mut self.dice);
            self.described(&input)
        };
        (0..4 * count).filter_map(draw).take(count).collect()
    }

    /// `None` if it is not legal, too much work, or not new.
    pub fn described(&self, input: &str) -> Option<(Case, Features)> {
        self.session.go_on().ok()?;
        let case = self
            .session
            .usable(input, self.heaviest)
            .filter(|it| !self.tried.contains(&it.input))?;
        let features = self.extras.features(&case.input);
        Some((case, features))
    }

    pub fn run(&mut self, tests: Vec<(Case, Features)>) -> Result<(), Stop> {
        self.session.go_on()?;
        let (cases, features): (Vec<Case>, Vec<Features>) = tests.into_iter().unzip();
        for (attempt, features) in
            self.session.attempt_all(cases, self.timeout)?.into_iter().zip(features)
        {
            self.observe(attempt, features);
        }
        Ok(())
    }

    /// A run that fails in another way may be of another mistake, and counts neither way. Nor does a wrong
    /// answer before the last case, since the features are those of the last.
    fn observe(&mut self, attempt: Attempt, features: Features) {
        let failed = attempt.verdict.code() == self.failure.verdict.code();
        let is_early =
            attempt.first_wrong().is_some_and(|(case, _)| case + 1 < attempt.right_answers().len());
        let is_of_form =
            matches!(attempt.verdict, Verdict::WrongAnswer(flaw) if flaw != Flaw::Values);
        if !self.evidence.runs.is_empty()
            && (is_early || is_of_form || !failed && attempt.verdict != Verdict::Accepted)
        {
            return;
        }
        self.errors.extend(attempt.first_wrong().map(|(_, error)| error));
        self.evidence.runs.push(Observation {
            input: attempt.case.input.clone(),
            features,
            failed,
        });
        if !failed {
            self.passing.push((attempt.case, self.evidence.runs.len() - 1));
        }
    }

    /// What all wrong answers share, if there were enough to tell.
    fn bias(&self) -> Option<Message> {
        let (&first, count) =
            (self.errors.first().filter(|_| self.errors.len() >= 20)?, self.errors.len());
        let (is_exact, by) =
            (self.errors.iter().all(|&error| error == first), first.unsigned_abs());
        self.errors.iter().all(|error| error.signum() == first.signum()).then(|| {
            match (first > 0, is_exact) {
                (true, true) => message!("bias-high-by", count, by),
                (false, true) => message!("bias-low-by", count, by),
                (true, false) => message!("bias-high", count),
                (false, false) => message!("bias-low", count),
            }
        })
    }
}

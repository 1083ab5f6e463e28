//! Naming a known fault, but only when the runs leave no doubt.
//!
//! A *theory* is one known fault, or two together, that gives the program's very answers on the
//! counterexample. The best is put to the test on inputs where it answers wrongly. A second mistake in the
//! program may spoil some of those answers, but can hardly make one right.

use super::super::verdict::numbers;
use super::super::{Attempt, Verdict};
use super::{Explanation, Inquiry};
use crate::messages::{message, Message};
use crate::print::shown;
use crate::problem::{best_of, Case, Drawn, Extras, KnownFault};
use crate::runner::Stop;
use guseul::internal::Dice;

/// The program must give a theory's very wrong answers on this many different inputs.
const MATCHES: usize = 16;
/// It is dropped at this many inputs that the program gets right in spite of it.
const DENIALS: usize = 2;
/// A second fault is named only if it accounts for this many answers that the first does not.
const MATCHES_OF_A_SECOND: usize = 3;
const MOST_RUNS: usize = 120;
/// The faults are plain simulations, and there are hundreds of pairs.
const HEAVIEST: f64 = 0.25;

pub struct Diagnosis {
    /// One, or two together: the name and the explanation of each.
    pub faults: Vec<(&'static str, Message)>,
    /// On how many inputs the program gave their answers, of how many that it answered.
    pub agreed: usize,
    pub answered: usize,
    /// Whether the counterexample itself has a wrong answer, rather than a crash.
    pub is_of_this_failure: bool,
}

#[derive(Clone)]
struct Theory {
    first: usize,
    second: Option<usize>,
    /// Where it answers wrongly: how often the program did the same, was right, or did something else.
    matched: usize,
    denied: usize,
    missed: usize,
    /// How often the program's answers were other than its own, anywhere.
    differed: usize,
}

impl Theory {
    fn answers(&self, extras: &dyn Extras, case: &Case) -> Vec<i64> {
        extras.faulty_answers(self.first, self.second, &case.input)
    }

    fn add(&mut self, extras: &dyn Extras, run: &Attempt) {
        let own = self.answers(extras, &run.case);
        let (is_same, is_wrong) = (run.answers.as_ref() == Some(&own), own != run.right_answers());
        self.differed += usize::from(!is_same);
        self.matched += usize::from(is_wrong && is_same);
        self.denied += usize::from(is_wrong && run.has_right_answers());
        self.missed += usize::from(is_wrong && !is_same);
    }

    fn stands(&self) -> bool {
        self.denied < DENIALS && self.missed <= 2 + self.matched / 2
    }
}

struct Inquest<'a, 'b> {
    inquiry: &'a Inquiry<'b>,
    extras: &'a dyn Extras,
    faults: Vec<KnownFault>,
    dice: Dice,
    /// The runs that gave answers, and the others.
    answered: Vec<Attempt>,
    unanswered: Vec<Attempt>,
}

impl Inquiry<'_> {
    /// Says which known faults the program has, and returns whether it has any.
    pub(super) fn known_faults(&mut self, extras: &dyn Extras) -> Result<bool, Stop> {
        self.announce(message!("stress-stage-faults"));
        let dice = Dice::new(self.session.settings.seed, 1);
        let (faults, answered, unanswered) = (extras.faults(), Vec::new(), Vec::new());
        let mut trial = Inquest { inquiry: self, extras, faults, dice, answered, unanswered };
        let Some(theory) = trial.conclusion()? else { return Ok(false) };

        let Inquest { faults, answered, unanswered, .. } = trial;
        let named = [theory.first].into_iter().chain(theory.second).map(|index| &faults[index]);
        let is_of_this_failure = self.failure.answers.is_some();
        self.say(Explanation::Diagnosis(Diagnosis {
            faults: named.map(|fault| (fault.name, fault.explanation.clone())).collect(),
            agreed: answered.len() - theory.differed,
            answered: answered.len(),
            is_of_this_failure,
        }));
        let crashes = unanswered.iter().filter(|it| matches!(it.verdict, Verdict::RuntimeError(_)));
        if let Some(crash) =
            crashes.min_by_key(|it| it.case.input.len()).filter(|_| is_of_this_failure)
        {
            if let Some(file) = self.session.save("-other", &crash.case)? {
                self.say(Explanation::Finding(message!("cause-also-crashes", file = shown(&file))));
            }
        }
        Ok(true)
    }
}

impl Inquest<'_, '_> {
    fn conclusion(&mut self) -> Result<Option<Theory>, Stop> {
        let examples: Vec<String> =
            self.faults.iter().filter_map(|it| it.example.clone()).collect();
        match self.inquiry.failure {
            failure if failure.answers.is_some() => self.answered.push(failure.clone()),
            // Any wrong answer takes the place of the counterexample's.
            _ => {
                self.run(&examples)?;
                self.answered.sort_by_key(Attempt::has_right_answers);
            }
        }
        let Some(first) =
            self.answered.first().filter(|it| !it.has_right_answers() && it.case.is_ordinary())
        else {
            return Ok(None);
        };
        let (count, is_light) = (self.faults.len(), first.case.weight <= HEAVIEST / 10.0);
        let pairs = move |first| {
            (0..count).filter(move |&it| is_light && it != first).map(move |it| (first, Some(it)))
        };
        let singles: Vec<_> = (0..count).map(|first| (first, None)).collect();
        let unordered_pairs =
            (0..count).flat_map(pairs).filter(|&(first, second)| Some(first) < second);
        let theory = match self.best_of(singles)? {
            Some(theory) => theory,
            None => match self.best_of(unordered_pairs.collect())? {
                Some(theory) => theory,
                None => return Ok(None),
            },
        };

        // Inputs that were not picked for the theory show whether it is all that is wrong.
        let like = &self.inquiry.failure.case.input;
        let unrelated: Vec<String> =
            (0..MATCHES).map(|_| self.extras.unrelated(like, &mut self.dice)).collect();
        self.run(&[examples, unrelated].concat())?;
        let theory = self.scored(theory.first, theory.second);
        if theory.second.is_none() && theory.differed >= MATCHES_OF_A_SECOND {
            let whole = pairs(theory.first).map(|(first, second)| self.scored(first, second));
            if let [pair] = &whole.filter(|pair| pair.differed == 0).collect::<Vec<_>>()[..] {
                return Ok(Some(pair.clone()));
            }
        }
        Ok(Some(theory).filter(Theory::stands))
    }

    fn scored(&self, first: usize, second: Option<usize>) -> Theory {
        let mut theory = Theory { first, second, matched: 0, denied: 0, missed: 0, differed: 0 };
        self.answered.iter().for_each(|run| theory.add(self.extras, run));
        theory
    }

    /// The one of these that has matched enough, and more than any other.
    fn best_of(
        &mut self,
        mut theories: Vec<(usize, Option<usize>)>,
    ) -> Result<Option<Theory>, Stop> {
        let Attempt { case, answers, .. } = &self.answered[0];
        theories.retain(|&(first, second)| {
            Some(self.extras.faulty_answers(first, second, &case.input)) == *answers
        });
        let mut theories: Vec<Theory> =
            theories.into_iter().map(|it| self.scored(it.0, it.1)).collect();
        for _ in 0..MOST_RUNS {
            theories.retain(Theory::stands);
            theories.sort_by_key(|theory| theory.differed);
            let Some((best, others)) = theories.split_first() else { break };
            let rival = others.first().filter(|rival| rival.differed < best.differed + DENIALS);
            if best.matched >= MATCHES && rival.is_none() {
                return Ok(Some(best.clone()));
            }
            let Some(input) = self.test_of(best, rival) else { break };
            let before = self.answered.len();
            self.run(&[input])?;
            for run in &self.answered[before..] {
                theories.iter_mut().for_each(|theory| theory.add(self.extras, run));
            }
        }
        Ok(None)
    }

    /// An input that tells `best` from its `rival` or, without one, from the truth.
    fn test_of(&mut self, best: &Theory, rival: Option<&Theory>) -> Option<String> {
        const UNRELATED: usize = 300;
        let Inquest { inquiry, extras, dice, answered, unanswered, .. } = self;
        let wrong: Vec<&Attempt> = answered.iter().filter(|run| !run.has_right_answers()).collect();
        let drawn = best_of(1..=10 * UNRELATED, |number, _| {
            inquiry.session.go_on().ok()?;
            // Unrelated inputs say more, but a rare fault is easier to find next to where it showed.
            let input = match number < UNRELATED || dice.chance(50) {
                true => extras.unrelated(&answered[0].case.input, dice),
                false => extras.neighbour(&dice.pick(&wrong).case.input, dice),
            };
            let case = inquiry.session.usable(&input, HEAVIEST)?;
            let other = rival
                .map_or_else(|| numbers(&case.expected), |rival| rival.answers(*extras, &case));
            let is_new =
                answered.iter().chain(&*unanswered).all(|run| run.case.input != case.input);
            (is_new && best.answers(*extras, &case) != other).then_some(Drawn {
                candidate: input,
                fits: true,
                merit: (),
            })
        });
        drawn.map(|drawn| drawn.candidate)
    }

    /// A run that gives no answer says nothing for or against a fault, so a crash does not hide one.
    fn run(&mut self, inputs: &[String]) -> Result<(), Stop> {
        let Inquiry { session, pace, .. } = self.inquiry;
        let mut cases: Vec<Case> = Vec::new();
        for case in inputs.iter().filter_map(|input| session.usable(input, HEAVIEST)) {
            if self
                .answered
                .iter()
                .map(|run| &run.case)
                .chain(&cases)
                .all(|it| it.input != case.input)
            {
                cases.push(case);
            }
        }
        for attempt in
            session.attempt_all(cases, pace.short_timeout(HEAVIEST, &session.settings))?
        {
            if attempt.answers.is_some() { &mut self.answered } else { &mut self.unanswered }
                .push(attempt);
        }
        Ok(())
    }
}

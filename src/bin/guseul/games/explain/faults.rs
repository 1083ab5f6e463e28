//! Naming a known fault, but only when the runs leave no doubt.
//!
//! A *theory* is a known fault that gives the program's very answers on the counterexample. The best is put
//! to the test on inputs where it answers wrongly. A second mistake in the program may spoil some of those
//! answers, but can hardly make one right.

use super::super::{answers, Game};
use super::inputs::Inputs;
use crate::messages::{message, Message};
use crate::runner::Stop;
use crate::stress::{Diagnosis, Explainer, Explanation};
use guseul::internal::Fault;

/// The program must give a theory's very wrong answers on this many different inputs.
const MATCHES: usize = 16;
/// It is dropped at this many inputs that the program gets right in spite of it.
const DENIALS: usize = 2;
const MOST_TESTS: usize = 120;
/// For one test, so many unrelated inputs are looked through, and then ten times as many of any kind.
const UNRELATED_DRAWS: usize = 300;
/// The faults are plain simulations.
const MOST_WEIGHT: f64 = 0.25;

struct Theory<'a, Input: 'static> {
    fault: &'a Fault<Input>,
    /// Where it answers wrongly: how often the program did the same, was right, or did anything but the same.
    matched: usize,
    denied: usize,
    missed: usize,
    /// How often the program's answers were other than its own, anywhere.
    differed: usize,
}

struct Theories<'a, G: Game> {
    /// Those that stand, the best first.
    standing: Vec<Theory<'a, G::Input>>,
    answered: usize,
    /// The inputs that the program answered wrongly.
    failing: Vec<G::Input>,
}

/// Says which known fault the program has, and returns whether it has one.
pub fn explain<G: Game>(inputs: &mut Inputs<G>, explainer: &mut Explainer) -> Result<bool, Stop> {
    let (failure, input) = (explainer.failure, inputs.counterexample);
    let Some(own) = answers::of(failure).filter(|_| failure.case.is_ordinary()) else {
        return Ok(false);
    };
    explainer.announce(message!("stress-stage-faults"));
    let faults = inputs.problem.game.faults();
    let fitting = faults.iter().filter(|fault| (fault.answers)(input) == own);
    let theory = |fault| Theory { fault, matched: 1, denied: 0, missed: 0, differed: 0 };
    let standing = fitting.map(theory).collect();
    let mut theories = Theories::<G> { standing, answered: 1, failing: vec![input.clone()] };
    for _ in 0..MOST_TESTS {
        let Some(test) = theories.next_test(inputs, explainer) else { break };
        theories.run(test, inputs, explainer)?;
    }
    theories.standing.truncate(usize::from(theories.is_settled()));

    // Inputs that were not picked for the theory show whether it is all that is wrong.
    let unrelated: Vec<G::Input> = (0..MATCHES).map(|_| inputs.unrelated()).collect();
    let witnesses = faults.iter().filter_map(|fault| fault.witnesses.last().cloned());
    for input in witnesses.chain(unrelated) {
        if !theories.standing.is_empty() {
            theories.run(input, inputs, explainer)?;
        }
    }
    let Some(&Theory { fault, differed, .. }) = theories.standing.first() else { return Ok(false) };
    let (words, answered) = (Message::of_fault(fault), theories.answered);
    let diagnosis = Diagnosis { fault: fault.name, words, agreed: answered - differed, answered };
    explainer.say(Explanation::Diagnosis(diagnosis));
    Ok(true)
}

impl<G: Game> Theories<'_, G> {
    /// The second best, unless it has fallen well behind.
    fn rival(&self) -> Option<&Theory<'_, G::Input>> {
        self.standing.get(1).filter(|rival| rival.differed < self.standing[0].differed + DENIALS)
    }

    fn is_settled(&self) -> bool {
        self.standing.first().is_some_and(|best| best.matched >= MATCHES) && self.rival().is_none()
    }

    /// An input that tells the best from its rival or, without one, from the truth.
    fn next_test(&self, inputs: &mut Inputs<G>, explainer: &Explainer) -> Option<G::Input> {
        let best = self.standing.first().filter(|_| !self.is_settled())?;
        let mut draws = (0..11 * UNRELATED_DRAWS).take_while(|_| explainer.session.go_on().is_ok());
        draws.find_map(|draw| {
            // Unrelated inputs say more, but a rare fault is easier to find next to where it showed.
            let failing = &self.failing[inputs.dice.below(self.failing.len())];
            let is_near = draw >= UNRELATED_DRAWS && draw % 2 == 1;
            let input = if is_near { inputs.near(failing) } else { inputs.unrelated() };
            let right = answers::numbers(&inputs.new_case(&input, MOST_WEIGHT)?.expected);
            let other = self.rival().map_or(right, |rival| (rival.fault.answers)(&input));
            ((best.fault.answers)(&input) != other).then_some(input)
        })
    }

    /// A run that gives no answer says nothing for or against a fault, so a crash does not hide one.
    fn run(&mut self, input: G::Input, inputs: &mut Inputs<G>, by: &Explainer) -> Result<(), Stop> {
        let Explainer { session, tally, .. } = by;
        let Some(case) = inputs.new_case(&input, MOST_WEIGHT) else { return Ok(()) };
        inputs.tried.insert(case.input.clone());
        let timeout = tally.short_timeout(MOST_WEIGHT, session.settings.limit);
        let right = answers::numbers(&case.expected);
        let Some(own) = answers::of(&session.attempt(case, timeout)?) else { return Ok(()) };
        for theory in &mut self.standing {
            let faulty = (theory.fault.answers)(&input);
            theory.differed += usize::from(own != faulty);
            theory.matched += usize::from(faulty != right && own == faulty);
            theory.denied += usize::from(faulty != right && own == right);
            theory.missed += usize::from(faulty != right && own != faulty);
        }
        self.standing
            .retain(|theory| theory.denied < DENIALS && theory.missed <= 2 + theory.matched / 2);
        self.standing.sort_by_key(|theory| theory.differed);
        self.answered += 1;
        self.failing.extend((own != right).then_some(input));
        Ok(())
    }
}

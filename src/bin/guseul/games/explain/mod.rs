//! Why a program fails at one of our games.
//!
//! The questions go from the plainest to the most laborious, and end when one has explained the mistake: how it
//! reads and prints, what has nothing to do with the rules, known `faults`, and `conditions` under which it fails.

mod conditions;
mod evidence;
mod faults;
mod inputs;

use super::problem::{case_of, has_blanks, GameProblem};
use super::{answers, Game};
use crate::messages::message;
use crate::replay::TraceCheck;
use crate::runner::Stop;
use crate::stress::{Attempt, Case, Explainer, Explanation, Flaw, Verdict};
use inputs::Inputs;
use std::time::Duration;

/// A longer standard error has lost its start, and with it perhaps the first wrong step.
const LONGEST_TRACE: usize = 60_000;

type Answer = Result<bool, Stop>;

pub fn explain<G: Game>(problem: &GameProblem<G>, explainer: &mut Explainer) -> Result<(), Stop> {
    let (game, verdict, input) =
        (problem.game, explainer.failure.verdict, &problem.parsed(&explainer.failure.case));
    let misreads = verdict != Verdict::WrongAnswer(Flaw::Flood)
        && (minds_blanks(game, input, explainer)?
            || explainer.ignores_input()?
            || expects_another_format(problem, explainer)?);
    if misreads || explainer.has_wrong_form() {
        return Ok(());
    } else if explainer.varies()? || verdict == Verdict::OutOfMemory {
        return explainer.sanitize();
    }
    let keeps_state = keeps_state(game, input, explainer)?;
    if !keeps_state && explainer.is_slow()? {
        return Ok(());
    }
    let has_steps = compare_steps::<G>(input, explainer);
    let inputs = &mut Inputs::like(input, problem, explainer);
    if faults::explain(inputs, explainer)? {
        return Ok(());
    }
    explainer.sanitize()?;
    let studied = conditions::explain(inputs, explainer);
    if !has_steps && !keeps_state {
        let hint = (G::REPLAY.print_hint)(explainer.session.program.language);
        explainer.say(Explanation::Note(message!("stress-print-hint", hint)));
    }
    studied
}

fn minds_blanks<G: Game>(game: G, input: &G::Input, explainer: &mut Explainer) -> Answer {
    let is_right_without = has_blanks(explainer.failure.case.input.as_bytes())
        && explainer.quickly(vec![case_of(game, input, false)])?[0].verdict == Verdict::Accepted;
    Ok(explainer.find(is_right_without, message!("habit-blanks")))
}

/// It fails several inputs, and copes with each in the other format.
fn expects_another_format<G: Game>(problem: &GameProblem<G>, explainer: &mut Explainer) -> Answer {
    let last = |text: &str| answers::numbers(text).pop();
    let is_right = |it: &Attempt| last(&it.output) == last(&it.case.expected);
    let mut explanation = None;
    for usual in explainer.telling_cases()? {
        let (input, words) = problem.game.in_other_format(&problem.parsed(&usual));
        let runs = explainer.quickly(vec![Case { input, ..usual.clone() }, usual])?;
        // One that leaves out the labels plays another game, so any number will do.
        let copes =
            if G::LABELLED { runs[0].output.parse::<i64>().is_ok() } else { is_right(&runs[0]) };
        if is_right(&runs[1]) || !runs[0].finished.succeeded() || !copes {
            return Ok(false);
        }
        explanation = Some(words);
    }
    Ok(explanation.is_some_and(|words| explainer.find(true, words)))
}

/// Whether each case of the counterexample passes in a file of its own.
fn keeps_state<G: Game>(game: G, input: &G::Input, explainer: &mut Explainer) -> Answer {
    let failure = explainer.failure;
    // With many cases, it may be their number or the time that they add up to.
    if !(2..=8).contains(&failure.case.count) {
        return Ok(false);
    }
    let has_blanks = has_blanks(failure.case.input.as_bytes());
    let alone = explainer
        .quickly(game.cases(input).iter().map(|it| case_of(game, it, has_blanks)).collect())?;
    let is_slow = failure.verdict == Verdict::TimeLimit
        && alone.iter().map(Attempt::cpu).sum::<Duration>() * 2 > failure.cpu();
    let are_right = alone.iter().all(|attempt| attempt.verdict == Verdict::Accepted);
    Ok(explainer.find(are_right && !is_slow, message!("habit-keeps-state")))
}

/// Returns whether the program printed any steps.
fn compare_steps<G: Game>(input: &G::Input, explainer: &mut Explainer) -> bool {
    let Attempt { finished, output, .. } = explainer.failure;
    let errors = (finished.errors.len() < LONGEST_TRACE)
        .then(|| explainer.session.program.own_prints(finished));
    let checks =
        errors.iter().chain([output]).flat_map(|trace| (G::REPLAY.first_wrong_step)(input, trace));
    let telling = checks.filter(|check| !matches!(check, TraceCheck::NothingFound));
    match telling.min_by_key(|check| !matches!(check, TraceCheck::Wrong(_))) {
        Some(TraceCheck::Wrong(step)) => explainer.say(Explanation::WrongStep(step)),
        Some(TraceCheck::AllRight(sentence)) => explainer.say(Explanation::Note(sentence)),
        _ => return false,
    }
    true
}

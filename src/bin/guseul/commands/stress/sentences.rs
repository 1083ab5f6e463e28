//! The sentences that the text and the JSON share.

use super::Ended;
use crate::messages::{message, Message};
use crate::print::seconds;
use crate::stress::{Condition, Contrast, Diagnosis, FailingCase, Verdict};

pub fn condition(condition: &Condition) -> Message {
    let Condition { words, inside, others, verdict } = condition;
    let how = match verdict {
        Verdict::TimeLimit => "hangs",
        Verdict::RuntimeError(_) => "crashes",
        _ => "fails",
    };
    let (failed, runs) = (inside.failed, inside.runs);
    match words.clone() {
        Some(words) => {
            message!("condition-where", how, failed, runs, words, others = *others)
        }
        None => message!("condition-everything", how, failed, runs),
    }
}

/// What the runs showed of a cause.
pub fn agreement(cause: &Diagnosis) -> Message {
    let (agreed, answered) = (cause.agreed, cause.answered);
    let faults = match cause.faults[..] {
        [(one, _), (other, _)] => message!("cause-two", one, other),
        _ => message!("cause-one", one = cause.faults[0].0),
    };
    match agreed == answered {
        true => message!("cause-on-all", faults, answered),
        false => message!("cause-on-some", faults, agreed, answered),
    }
}

pub fn differences(contrast: &Contrast) -> Option<Message> {
    let all = contrast.differences.iter().cloned();
    let list = all.reduce(|one, other| message!("contrast-and", one, other))?;
    Some(message!("contrast-differences", list))
}

pub fn on_shrinking(found: &FailingCase) -> Option<Message> {
    found.is_cut_short.then(|| message!("stress-cut-short"))
}

/// A judge may give a language less time than we do.
pub fn on_extra_time(ended: &Ended<'_>) -> Option<Message> {
    let (language, cpu) = (ended.session.program.language, ended.report.tally.pace.most_cpu);
    let judge = ended.session.problem.limits(language).judge?;
    let limit = judge.real_limit(language);
    (cpu > limit && limit < judge.limit(language)).then(|| {
        message!(
            "stress-extra-time",
            time = seconds(cpu),
            judge = judge.title(),
            limit = seconds(limit)
        )
    })
}

/// Those that were reached, those that were not, and those that the judge rules out.
pub fn situations(ended: &Ended<'_>) -> [Vec<Message>; 3] {
    let inputs: Vec<&str> = ended.report.tally.passed.iter().map(String::as_str).collect();
    ended.session.problem.extras().map(|extras| extras.situations(&inputs)).unwrap_or_default()
}

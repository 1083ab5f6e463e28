//! The sentences that the text and the JSON share.

use super::Ended;
use crate::messages::{message, Message};
use crate::print::seconds;
use crate::stress::{Condition, Diagnosis, FailingCase, Verdict};

pub fn condition(condition: &Condition) -> Message {
    let Condition { ref words, verdict, failed, runs, others } = *condition;
    let how = match verdict {
        Verdict::TimeLimit => "hangs",
        Verdict::RuntimeError(_) => "crashes",
        _ => "fails",
    };
    match words.clone() {
        Some(words) => {
            message!("condition-where", how, failed, runs, words, others)
        }
        None => message!("condition-everything", how, failed, runs),
    }
}

/// What the runs showed of a cause.
pub fn agreement(&Diagnosis { fault, agreed, answered, .. }: &Diagnosis) -> Message {
    match agreed == answered {
        true => message!("cause-on-all", fault, answered),
        false => message!("cause-on-some", fault, agreed, answered),
    }
}

pub fn on_shrinking(found: &FailingCase) -> Option<Message> {
    found.is_cut_short.then(|| message!("stress-cut-short"))
}

/// A judge may give a language less time than we do.
pub fn on_extra_time(ended: &Ended<'_>) -> Option<Message> {
    let (language, cpu) = (ended.session.program.language, ended.report.tally.most_cpu);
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

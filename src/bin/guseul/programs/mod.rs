//! A problem that is only programs and files: generators or fixed cases, and perhaps a reference, a validator
//! and a checker. The solution is blamed only after these parts are seen to be sound.

mod checker;
mod folder;
mod generators;
mod metadata;
mod near_miss;
mod part;

pub use folder::{FixedCase, Layout};

use crate::cases;
use crate::messages::{message, Message};
use crate::runner::{Announce, Language, Program, Stop};
use crate::shape::cuts;
use crate::stress::{Attempt, Case, Inputs, Limits, Objection, Origin, Problem};
use checker::Checker;
use generators::Generators;
use itertools::Itertools;
use part::{described, Duty, Part};
use std::path::Path;

/// How the names of such problems start, and so those of their saved counterexamples.
pub const PREFIX: &str = "problem";
/// A whole search runs this many different generated inputs.
const GENERATED: u64 = 100;
/// How many more seeds may give a smaller failure: if nothing can be cut, and before the cuts.
const OTHER_SEEDS: [u64; 2] = [300, 30];
/// How often the reference must give its answer again.
const CONFIRMATIONS: usize = 4;

pub struct Programs {
    name: String,
    layout: Layout,
    reference: Option<Part>,
    validator: Option<Part>,
    checker: Option<Checker>,
    generators: Generators,
    /// The programs that print a fixed case.
    printers: Vec<Part>,
}

impl Programs {
    /// Builds all parts side by side.
    pub fn build(layout: Layout, seed: u64, announce: Announce<'_>) -> Result<Programs, Stop> {
        let mut parts = part::build_all(&layout, announce)?;
        let mut take = |duty| Vec::from_iter(parts.extract_if(.., |part| part.duty == duty));
        Ok(Programs {
            name: format!("{PREFIX}-{}", layout.unique_name()),
            reference: take(Duty::Reference).pop(),
            validator: take(Duty::Validator).pop(),
            checker: take(Duty::Checker).pop().map(Checker::new),
            generators: Generators::new(take(Duty::Generator), seed),
            printers: take(Duty::Printer),
            layout,
        })
    }

    fn fixed(&self, FixedCase { path, answer, .. }: &FixedCase) -> Result<Case, Stop> {
        let origin = Origin::Fixed(path.clone());
        let input = match self.printers.iter().find(|part| part.path == *path) {
            Some(printer) => printer.output("", &origin)?,
            None => cases::read(path)?,
        };
        self.validate(&input, &origin)?;
        match answer {
            Some(answer) => Ok(Case { origin, ..Case::new(input, cases::read(answer)?) }),
            None => self.solved(input, origin),
        }
    }

    fn validate(&self, input: &str, origin: &Origin) -> Result<(), Stop> {
        self.validator.iter().try_for_each(|validator| validator.output(input, origin).map(drop))
    }

    /// Empty without a reference.
    fn answer(&self, input: &str, origin: &Origin) -> Result<String, Stop> {
        self.reference.as_ref().map_or(Ok(String::new()), |part| part.output(input, origin))
    }

    fn solved(&self, input: String, origin: Origin) -> Result<Case, Stop> {
        let expected =
            self.answer(&input, &origin).map_err(|it| self.with_input_saved(it, &input))?;
        Ok(Case { origin, ..Case::new(input, expected) })
    }

    /// It is no counterexample, so it gets a name that no search picks up.
    fn with_input_saved(&self, stop: Stop, input: &str) -> Stop {
        let Stop::Failed(why) = stop else { return stop };
        let name = format!("{}-stopped-{:06x}.txt", self.name, folder::hash([input]));
        let file = &self.layout.out.join(name);
        _ = std::fs::create_dir_all(&self.layout.out);
        let saved = crate::files::write(file, input, |_| false).err();
        let lines =
            [saved.or(Some(message!("part-input-saved", file))), self.generators.on_drafts()];
        Stop::Failed(format!("{why}\n{}", lines.iter().flatten().join("\n")))
    }

    fn stored_answer(&self, case: &Case) -> Option<&Path> {
        let is_it = |fixed: &&FixedCase| case.origin == Origin::Fixed(fixed.path.clone());
        self.layout.fixed.iter().find(is_it)?.answer.as_deref()
    }

    /// Whether a generated or a cut input can be judged.
    fn judges_any_input(&self) -> bool {
        self.reference.is_some() || !self.layout.generators.is_empty()
    }

    fn can_cut(&self) -> bool {
        self.validator.is_some() && self.judges_any_input()
    }
}

impl Problem for Programs {
    fn name(&self) -> String {
        self.name.clone()
    }

    fn input(&self, index: u64) -> Result<Option<Case>, Stop> {
        if self.layout.metadata.has_no_input {
            return self.solved(String::new(), Origin::Sample).map(Some);
        } else if let Some(fixed) = self.layout.fixed.get(index as usize) {
            return self.fixed(fixed).map(Some);
        } else if self.layout.generators.is_empty() {
            return Ok(None);
        }
        let number = index - self.layout.fixed.len() as u64;
        let generated =
            self.generators.legal_input(number, |input, origin| self.validate(input, origin))?;
        generated.map(|(input, origin)| self.solved(input, origin)).transpose()
    }

    /// A cut may make an input that the validator overlooks and the reference cannot take. It is not used.
    fn case(&self, text: &[u8]) -> Result<Result<Case, Message>, Stop> {
        let (input, origin) = (cases::as_printed(text), Origin::Generated);
        if !self.judges_any_input() {
            // Only the fixed cases have an answer.
            let is_it = |fixed: &&FixedCase| cases::read(&fixed.path).is_ok_and(|it| it == input);
            let case = self.layout.fixed.iter().find(is_it).map(|fixed| self.fixed(fixed));
            return Ok(case.transpose()?.ok_or(message!("problem-no-answer")));
        }
        match self.validate(&input, &origin).and_then(|()| self.answer(&input, &origin)) {
            Err(Stop::Failed(why)) => Ok(Err(Message::verbatim(why))),
            expected => Ok(Ok(Case::new(input, expected?))),
        }
    }

    /// Without a validator, nobody could tell whether a cut input is legal.
    fn simpler(&self, input: &str) -> Inputs<'_> {
        Box::new(if self.can_cut() { cuts::of(input) } else { cuts::Cuts::default() })
    }

    fn others(&self, Attempt { case, output, .. }: &Attempt) -> Inputs<'_> {
        let alone =
            self.can_cut().then(|| cuts::first_wrong_case(&case.input, &case.expected, output));
        let further = self.generators.further(OTHER_SEEDS[usize::from(self.can_cut())]);
        Box::new(alone.flatten().into_iter().chain(further))
    }

    fn input_count(&self) -> Option<u64> {
        self.layout.generators.is_empty().then(|| self.layout.fixed.len().max(1) as u64)
    }

    /// Fixed cases alone are never a whole search.
    fn core_size(&self) -> u64 {
        let Layout { generators, fixed, metadata, .. } = &self.layout;
        match metadata.has_no_input {
            true => 1,
            false => GENERATED.max(generators.len() as u64) + fixed.len() as u64,
        }
    }

    fn objection(&self, case: &Case, output: &[u8]) -> Result<Option<Objection>, Stop> {
        let has_answer = self.reference.is_some()
            || self.stored_answer(case).is_some()
            || !case.expected.is_empty();
        let Some(checker) = &self.checker else {
            let objection = || near_miss::objection(output, &case.expected, self.layout.tolerance);
            return Ok(has_answer.then(objection).flatten());
        };
        let objection = checker.objection(case, output, has_answer);
        objection.map_err(|stop| self.with_input_saved(stop, &case.input))
    }

    fn confirm(&self, case: &Case) -> Result<(), Stop> {
        let Some(reference) = &self.reference else { return Ok(()) };
        for _ in 0..CONFIRMATIONS {
            let again = self.solved(case.input.clone(), case.origin.clone())?.expected;
            if self.objection(case, again.as_bytes())?.is_some() {
                let (part, input) = (reference.title(), described(&case.origin));
                let why = match self.stored_answer(case) {
                    Some(answer) => message!("part-contradicts", part, file = answer),
                    None => message!("part-varies", part, input),
                };
                return Err(self.with_input_saved(part::not_your_fault(why), &case.input));
            }
        }
        Ok(())
    }

    fn limits(&self, language: Language) -> Limits {
        self.layout.metadata.limits(language)
    }

    fn caveat(&self, has_failed: bool) -> Option<Message> {
        let Layout { generators, fixed, metadata, .. } = &self.layout;
        match (&self.reference, &self.checker) {
            _ if has_failed => self.generators.on_drafts().filter(|_| self.validator.is_none()),
            _ if generators.is_empty() && !metadata.has_no_input => {
                Some(message!("problem-only-fixed", count = fixed.len()))
            }
            (None, None) => Some(message!("problem-unchecked")),
            _ => None,
        }
    }

    fn remarks(&self, failure: Option<&Attempt>) -> Vec<Message> {
        let could_be_cut = failure.is_some() && self.validator.is_none() && self.judges_any_input();
        let on_cuts = could_be_cut.then(|| message!("problem-no-validator"));
        // One number is seldom one of several right answers.
        let may_have_several = |failure: &&Attempt| {
            failure.objection.as_ref().is_some_and(|it| it.words.is_none())
                && failure.case.expected.trim().contains([' ', '\n'])
                && self.checker.is_none()
        };
        let on_checkers = failure.filter(may_have_several).map(|_| message!("problem-several"));
        self.generators.on_failures().into_iter().chain(on_cuts).chain(on_checkers).collect()
    }

    fn reference(&self) -> Option<&Program> {
        self.reference.as_ref().map(|part| &part.program)
    }
}

//! A problem that is only programs and files: a reference, generators, and perhaps a validator, a checker
//! and fixed cases. A fault of one of these parts is never the user's.

mod cuts;
mod folder;
mod part;

pub use folder::{FixedCase, Layout};

use crate::cases::{clipped, normalise};
use crate::messages::{message, Message};
use crate::print::{shown, why};
use crate::runner::{Ending, Language, Program, Stop};
use crate::stress::{Attempt, Case, Inputs, Limits, Objection, Origin, Problem};
use crate::text::decoded;
use guseul::internal::Dice;
use part::{Duty, Part};
use std::collections::HashSet;
use std::hash::{DefaultHasher, Hash, Hasher};
use std::path::Path;
use std::sync::Mutex;

/// How the names of such problems start, and so those of their saved counterexamples.
pub const PREFIX: &str = "problem";
/// A whole search runs this many generated inputs.
const GENERATED: u64 = 100;
/// How many more seeds may give a smaller failure.
const SEEDS_FOR_SHRINKING: u64 = 200;

pub struct Programs {
    layout: Layout,
    seed: u64,
    parts: Vec<Part>,
    /// For each generator, how often it ran, and the hashes of what it printed.
    printed: Mutex<Vec<(usize, HashSet<u64>)>>,
}

impl Programs {
    /// Builds all parts side by side.
    pub fn build(
        layout: Layout,
        seed: u64,
        announce: &(dyn Fn(&str) + Sync),
    ) -> Result<Programs, Stop> {
        let parts = part::build_all(&layout, announce)?;
        let printed = Mutex::new(vec![Default::default(); layout.generators.len()]);
        Ok(Programs { layout, seed, parts, printed })
    }

    fn part(&self, duty: Duty) -> Option<&Part> {
        self.parts.iter().find(|part| part.duty == duty)
    }

    fn source(&self, path: &Path) -> &Part {
        let is_it = |part: &&Part| part.duty == Duty::Generator && part.path == path;
        self.parts.iter().find(is_it).expect("every generator is built")
    }

    fn fixed(&self, FixedCase { path, is_program, answer }: &FixedCase) -> Result<Case, Stop> {
        let origin = Origin::Fixed(path.clone());
        let input = match is_program {
            true => self.source(path).output("", &[], &origin)?,
            false => read(path)?,
        };
        self.completed(input, answer.as_deref().map(read).transpose()?, origin)
    }

    /// The generators take turns.
    fn generate(&self, number: u64) -> Result<(String, Origin), Stop> {
        let which = number as usize % self.layout.generators.len();
        let program = self.layout.generators[which].clone();
        // It fits the `int` that most generators read it into.
        let seed = Dice::new(self.seed, number).below(1_000_000_000) as u64;
        let (part, origin) = (self.source(&program), Origin::Generator { program, seed });
        let input = part.output("", &[seed.to_string().into()], &origin)?;
        let (runs, seen) = &mut self.printed.lock().expect("no run has panicked")[which];
        let mut hasher = DefaultHasher::new();
        input.hash(&mut hasher);
        seen.insert(hasher.finish());
        *runs += 1;
        Ok((input, origin))
    }

    /// Has the validator look at `input`, and the reference solve it unless the answer is known.
    fn completed(
        &self,
        input: String,
        answer: Option<String>,
        origin: Origin,
    ) -> Result<Case, Stop> {
        if let Some(validator) = self.part(Duty::Validator) {
            validator.output(&input, &[], &origin)?;
        }
        let expected = match (answer, self.part(Duty::Reference)) {
            (Some(answer), _) => answer,
            (None, Some(reference)) => reference.output(&input, &[], &origin)?,
            (None, None) => return Err(message!("problem-no-answer").into()),
        };
        Ok(Case { origin, ..Case::new(input, expected) })
    }

    /// The checker gets three files, and answers with testlib's exit codes.
    fn ask(&self, checker: &Part, case: &Case, output: &str) -> Result<Option<String>, Stop> {
        const WRONG: [Option<i32>; 2] = [Some(1), Some(2)];
        let folder = tempfile::tempdir()?;
        let paths = ["input", "output", "answer"].map(|name| folder.path().join(name));
        std::fs::write(&paths[0], &case.input)?;
        std::fs::write(&paths[1], normalise(output.as_bytes()))?;
        std::fs::write(&paths[2], normalise(case.expected.as_bytes()))?;
        let finished = checker.run("", &paths.map(Into::into))?;
        // A script that dies of an exception has the exit code of a wrong answer.
        let has_crashed = || checker.program.crash(&finished).is_some_and(|it| it.line.is_some());
        match finished.ending {
            _ if finished.succeeded() => Ok(None),
            Ending::Exited(status) if WRONG.contains(&status.code()) && !has_crashed() => {
                let said = normalise(&[&finished.errors[..], &finished.output].concat());
                Ok(Some(clipped(said.lines().next().unwrap_or_default(), 200)))
            }
            _ => Err(checker.fault(&finished, &case.origin)),
        }
    }
}

impl Problem for Programs {
    fn name(&self) -> String {
        format!("{PREFIX}-{}", self.layout.name)
    }

    fn input(&self, index: u64) -> Result<Option<Case>, Stop> {
        if self.layout.has_no_input {
            return (index == 0)
                .then(|| self.completed(String::new(), None, Origin::Sample))
                .transpose();
        }
        if let Some(fixed) = self.layout.fixed.get(index as usize) {
            return self.fixed(fixed).map(Some);
        }
        if self.layout.generators.is_empty() {
            return Ok(None);
        }
        let (input, origin) = self.generate(index - self.layout.fixed.len() as u64)?;
        self.completed(input, None, origin).map(Some)
    }

    /// A cut may make an input that the validator overlooks and the reference cannot take. It is not used.
    fn case(&self, text: &[u8]) -> Result<Result<Case, Message>, Stop> {
        let input = clean(text);
        // Without a reference, only the fixed cases have an answer.
        let is_it = |fixed: &&FixedCase| read(&fixed.path).is_ok_and(|text| text == input);
        let mut known = self.layout.fixed.iter().take_while(|_| self.layout.reference.is_none());
        let answer = known.find(is_it).and_then(|fixed| read(fixed.answer.as_ref()?).ok());
        match self.completed(input, answer, Origin::Generated) {
            Err(Stop::Failed(why)) => Ok(Err(Message::verbatim(why))),
            case => case.map(Ok),
        }
    }

    /// Without a validator, nobody could tell whether a cut input is legal.
    fn simpler(&self, input: &str) -> Inputs<'_> {
        match self.part(Duty::Validator).and(self.part(Duty::Reference)) {
            Some(_) => cuts::of(input),
            None => Box::new(std::iter::empty()),
        }
    }

    fn others(&self, _: &Attempt) -> Inputs<'_> {
        let count = if self.layout.generators.is_empty() { 0 } else { SEEDS_FOR_SHRINKING };
        // These are far beyond the inputs of any search.
        let numbers = (0..count).map(|number| number + u64::from(u32::MAX));
        Box::new(numbers.map_while(|number| Some(self.generate(number).ok()?.0)))
    }

    fn input_count(&self) -> Option<u64> {
        self.layout.generators.is_empty().then(|| self.core_size())
    }

    fn objection(&self, case: &Case, output: &[u8]) -> Result<Option<Objection>, Stop> {
        let Some(checker) = self.part(Duty::Checker) else {
            return Ok(Objection::to(output, &case.expected));
        };
        let output = &decoded(output);
        let Some(objection) = self.ask(checker, case, output)? else { return Ok(None) };
        match self.ask(checker, case, &case.expected)? {
            None => Ok(Some(Objection {
                words: Some(message!("problem-checker-says", said = objection)),
                ..Objection::default()
            })),
            Some(said) => {
                let (file, input) = (shown(&checker.path), part::described(&case.origin));
                Err(message!("problem-checker-refuses-reference", file, input, said).into())
            }
        }
    }

    fn core_size(&self) -> u64 {
        let Layout { fixed, generators, has_no_input, .. } = &self.layout;
        let generated =
            if generators.is_empty() { 0 } else { GENERATED.max(generators.len() as u64) };
        fixed.len() as u64 + generated + u64::from(*has_no_input)
    }

    fn limits(&self, language: Language) -> Limits {
        self.layout.limits(language)
    }

    fn remarks(&self, has_failed: bool) -> Vec<Message> {
        let printed = self.printed.lock().expect("no run has panicked");
        let repeats = |(path, (runs, seen)): (&std::path::PathBuf, &(usize, HashSet<u64>))| {
            let (file, runs, count) = (shown(path), *runs, seen.len());
            match count {
                1 if runs > 4 => Some(message!("problem-generator-constant", file, runs)),
                _ if runs > 10 * count => {
                    Some(message!("problem-generator-repeats", file, runs, count))
                }
                _ => None,
            }
        };
        let mut remarks: Vec<Message> =
            self.layout.generators.iter().zip(printed.iter()).filter_map(repeats).collect();
        if has_failed
            && self.part(Duty::Validator).is_none()
            && self.part(Duty::Reference).is_some()
        {
            remarks.push(message!("problem-no-validator"));
        }
        remarks
    }

    fn reference(&self) -> Option<&Program> {
        self.part(Duty::Reference).map(|part| &part.program)
    }
}

fn read(path: &Path) -> Result<String, Stop> {
    let unreadable = |error| message!("problem-unreadable", file = shown(path), why = why(&error));
    Ok(clean(&std::fs::read(path).map_err(unreadable)?))
}

/// A file as a program would have printed it. A validator refuses a byte-order mark, a CR, and a last line
/// that does not end.
fn clean(bytes: &[u8]) -> String {
    let text = decoded(bytes);
    format!("{text}{}", if text.is_empty() || text.ends_with('\n') { "" } else { "\n" })
}

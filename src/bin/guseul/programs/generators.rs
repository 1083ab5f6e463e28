//! A problem's generators. They take turns, and their seeds count up.

use super::part::Part;
use crate::messages::{message, Message};
use crate::runner::Stop;
use crate::shape::draft::UNCHECKED;
use crate::stress::Origin;
use std::sync::{Mutex, MutexGuard};
use std::time::{Duration, Instant};

/// If the first seeds all fail, so many or for so long, the generator is at fault. Later ones are left out.
const HOPELESS: (u64, Duration) = (20, Duration::from_secs(5));

pub struct Generators {
    parts: Vec<Part>,
    first_seed: u64,
    started: Instant,
    account: Mutex<Account>,
}

#[derive(Default)]
struct Account {
    /// The highest number so far, and how many have given an input.
    highest: u64,
    good: u64,
    failed: u64,
    first_failure: Option<String>,
}

impl Generators {
    pub fn new(parts: Vec<Part>, first_seed: u64) -> Generators {
        Generators { parts, first_seed, started: Instant::now(), account: Mutex::default() }
    }

    fn account(&self) -> MutexGuard<'_, Account> {
        self.account.lock().expect("no run has panicked")
    }

    fn generate(&self, number: u64) -> Result<(String, Origin), Stop> {
        let count = self.parts.len() as u64;
        let (part, seed) =
            (&self.parts[(number % count) as usize], self.first_seed.wrapping_add(number / count));
        let origin = Origin::Generator { file: part.path.clone(), seed };
        Ok((part.output("", &origin)?, origin))
    }

    /// `None` if the generator fails with that seed, or `validate` refuses what it prints.
    pub fn legal_input(
        &self,
        number: u64,
        validate: impl Fn(&str, &Origin) -> Result<(), Stop>,
    ) -> Result<Option<(String, Origin)>, Stop> {
        let generated = self.generate(number).and_then(|it| validate(&it.0, &it.1).map(|()| it));
        let Account { highest, good, failed, first_failure } = &mut *self.account();
        *highest = number.max(*highest);
        let Err(Stop::Failed(why)) = generated else {
            return generated.inspect(|_| *good += 1).map(Some);
        };
        *failed += 1;
        let why = first_failure.get_or_insert(why);
        let is_late = self.started.elapsed() > HOPELESS.1 && *failed > 1;
        let is_hopeless = *good == 0 && (*failed >= HOPELESS.0 || is_late);
        (!is_hopeless).then_some(None).ok_or_else(|| Stop::Failed(why.clone()))
    }

    /// The inputs of the next seeds, which need not be legal.
    pub fn further(&self, count: u64) -> impl Iterator<Item = String> + '_ {
        let first = self.account().highest + 1;
        let numbers = (first..first + count).filter(|_| !self.parts.is_empty());
        // One that hangs now and then would take long to ask.
        let inputs = numbers.map(|number| self.generate(number).ok()).scan(0, |failures, input| {
            *failures += u64::from(input.is_none());
            (*failures < HOPELESS.0).then_some(input)
        });
        inputs.flatten().map(|(input, _)| input)
    }

    pub fn on_failures(&self) -> Option<Message> {
        let Account { failed, first_failure, .. } = &*self.account();
        Some(message!("problem-seeds-failed", count = *failed, why = first_failure.clone()?))
    }

    pub fn on_drafts(&self) -> Option<Message> {
        let is_draft = |text: &str| text.lines().take(1).any(|line| line.contains(UNCHECKED));
        let draft =
            self.parts.iter().find(|it| it.program.source().is_some_and(|it| is_draft(&it.text)));
        draft.map(|part| message!("problem-unchecked-draft", file = &part.path))
    }
}

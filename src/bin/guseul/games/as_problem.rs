//! One of our games as a [`Problem`].

use super::core_set::CoreSet;
use super::hunted::Hunted;
use super::supply::Supply;
use super::Terms;
use crate::messages::{message, Message};
use crate::problem::{Case, Extras, Inputs, Limits, Origin, Problem};
use crate::runner::{Language, Stop};
use guseul::internal::{Dice, Fault};
use std::sync::atomic::{AtomicUsize, Ordering::Relaxed};
use std::sync::Mutex;

/// Up to this size, cutting alone shrinks well.
pub const SMALL_SIZE: usize = 9;

pub struct GameProblem<G: Hunted> {
    pub supply: Supply<G>,
    pub faults: Vec<Fault<G::Input>>,
    core: Mutex<CoreSet<G>>,
    /// It can be read while the core set is busy growing.
    core_size: AtomicUsize,
}

impl<G: Hunted> GameProblem<G> {
    pub fn new(game: G, terms: Terms<'_>) -> Result<GameProblem<G>, Message> {
        let names = game.judges().iter().map(|judge| Message::verbatim(judge.name));
        let judges = names.reduce(|one, other| message!("game-either", one, other));
        let is_wanted = |name| terms.judge.is_none_or(|wanted| wanted.eq_ignore_ascii_case(name));
        let judge = game.judges().iter().find(|judge| is_wanted(judge.name)).ok_or_else(|| {
            message!(
                "game-no-judge",
                game = game.name(),
                judges = judges.expect("a game has a judge")
            )
        })?;
        let supply = Supply::new(game, judge, terms.wild, terms.seed);
        let core = Mutex::new(CoreSet::new(&supply));
        Ok(GameProblem { supply, faults: game.faults(), core, core_size: G::CORE_RUNS.into() })
    }

    pub fn boxed(game: G, terms: Terms<'_>) -> Result<Box<dyn Problem>, Message> {
        Ok(Box::new(GameProblem::new(game, terms)?))
    }

    pub fn parsed(&self, text: &str) -> G::Input {
        self.supply.game.parse(text).expect("a case is a valid input")
    }

    pub fn case_of(&self, input: &G::Input, has_blanks: bool, origin: Origin) -> Case {
        let game = self.supply.game;
        Case {
            input: text_of(input, has_blanks),
            expected: game.output(&game.answers(input)),
            weight: game.work(input) as f64 / G::ORDINARY_WORK as f64,
            origin,
        }
    }

    /// The cases up to the first that was not answered rightly, and the last one or two of those alone.
    fn up_to_the_wrong_case(&self, input: &G::Input, case: &Case, output: &str) -> Vec<G::Input> {
        let (game, cases) = (self.supply.game, self.supply.game.cases(input));
        let mut lines = output.lines();
        let mut expected = case.expected.lines();
        let wrong = expected.position(|right| !lines.any(|line| line.trim_end() == right));
        let Some(wrong) = wrong.filter(|_| cases.len() > 1) else { return Vec::new() };
        [wrong, wrong.saturating_sub(1), 0]
            .map(|start| game.bundle(cases[start..=wrong].to_vec()))
            .into()
    }
}

impl<G: Hunted> Problem for GameProblem<G> {
    fn name(&self) -> String {
        self.supply.game.name().to_owned()
    }

    fn input(&self, index: u64) -> Result<Option<Case>, Stop> {
        let mut core = self.core.lock().expect("no search has panicked");
        while core.made.len() <= index as usize && core.made.len() < core.size() {
            core.grow(&self.supply);
            self.core_size.store(core.size(), Relaxed);
        }
        let of_the_core = core.made.get(index as usize).cloned();
        drop(core);
        let dice = &mut Dice::new(self.supply.seed, index);
        let (input, origin) =
            of_the_core.unwrap_or_else(|| (self.supply.further(index, dice), Origin::Generated));
        let has_blanks = G::HAS_TRAILING_BLANKS && origin == Origin::Generated && dice.chance(25);
        Ok(Some(self.case_of(&input, has_blanks, origin)))
    }

    fn case(&self, text: &[u8]) -> Result<Result<Case, Message>, Stop> {
        let input = match self.supply.game.parse(text) {
            Ok(input) => input,
            Err(error) => return Ok(Err(crate::files::describe(&error))),
        };
        let reasons = self.supply.breaches(&input).into_iter().map(|breach| breach.message);
        Ok(match reasons.reduce(|one, other| message!("breach-both", one, other)) {
            Some(reasons) => Err(reasons),
            None => Ok(self.case_of(
                &input,
                G::HAS_TRAILING_BLANKS && has_blanks(text),
                Origin::Generated,
            )),
        })
    }

    fn simpler(&self, case: &Case, _: &str) -> Inputs<'_> {
        let (game, input) = (self.supply.game, self.parsed(&case.input));
        let has_blanks = has_blanks(case.input.as_bytes());
        let cases = game.cases(&input);
        let halves = [0..cases.len() / 2, cases.len() / 2..cases.len()].into_iter();
        let halves =
            halves.filter(|_| cases.len() > 2).map(|half| game.bundle(cases[half].to_vec()));
        // Any cut breaks a long path or a deep cascade, so such shapes are made again, a little smaller.
        let (size, seed) = (game.size(&input), self.supply.seed);
        let sizes = [size.saturating_sub(2), size.saturating_sub(1)].into_iter();
        let shapes = (sizes.filter(move |&size| size >= SMALL_SIZE))
            .flat_map(move |size| game.long_shapes(size, &mut Dice::new(seed, 0)));
        let cuts = halves.collect::<Vec<_>>().into_iter().chain(shapes).chain(game.shrink(&input));
        let without_blanks = has_blanks.then(|| input.to_string());
        Box::new(without_blanks.into_iter().chain(cuts.map(move |cut| text_of(&cut, has_blanks))))
    }

    fn afresh(&self, case: &Case, output: &str) -> Inputs<'_> {
        let (game, input, seed) = (self.supply.game, self.parsed(&case.input), self.supply.seed);
        let (size, has_blanks) = (game.size(&input), has_blanks(case.input.as_bytes()));
        let sizes = std::iter::successors(Some(5), |size| Some((size * 4 / 3 + 1) | 1));
        let shapes = (sizes.take_while(move |&smaller| smaller < size && size > SMALL_SIZE))
            .flat_map(move |size| game.long_shapes(size, &mut Dice::new(seed, 0)));
        let inputs = self.up_to_the_wrong_case(&input, case, output).into_iter().chain(shapes);
        Box::new(inputs.map(move |input| text_of(&input, has_blanks)))
    }

    fn core_size(&self) -> u64 {
        self.core_size.load(Relaxed) as u64
    }

    fn limits(&self, language: Language) -> Limits {
        let judge = self.supply.judge;
        Limits { time: judge.limit(language), setup: judge.setup(), judge: Some(judge) }
    }

    fn extras(&self) -> Option<&dyn Extras> {
        Some(self)
    }
}

pub fn has_blanks(text: &[u8]) -> bool {
    text.windows(2).any(|pair| pair == b" \n" || pair == b" \r")
}

/// With blanks, each row ends in one, as in a judge's real data.
pub fn text_of(input: &impl ToString, has_blanks: bool) -> String {
    let text = input.to_string();
    if !has_blanks {
        return text;
    }
    text.lines().flat_map(|line| [line, if line.contains(' ') { " \n" } else { "\n" }]).collect()
}

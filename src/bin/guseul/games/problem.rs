//! One of our games as a [`Problem`].

use super::features::{Claim, Purpose, Scope};
use super::game::{Breach, BreachKind, Game};
use super::{answers, core_set};
use crate::judge::Judge;
use crate::messages::{message, Message};
use crate::runner::{Language, Stop};
use crate::stress::{Attempt, Case, Explainer, Inputs, Limits, Objection, Origin, Problem};
use guseul::internal::{Dice, Recipe, Scale};
use itertools::Itertools;
use std::path::Path;

/// Up to this size, cutting alone shrinks well.
pub const SMALL_SIZE: usize = 9;

/// Which inputs a game is to make.
#[derive(Clone, Copy, Default)]
pub struct Terms<'a> {
    /// Without one, the strictest.
    pub judge: Option<&'a str>,
    /// Whether the judge's promises are lifted.
    pub wild: bool,
    pub seed: u64,
}

pub struct GameProblem<G: Game> {
    pub game: G,
    judge: &'static Judge,
    wild: bool,
    seed: u64,
    pub core: Vec<(G::Input, Origin)>,
}

impl<G: Game> GameProblem<G> {
    pub fn new(game: G, Terms { judge, wild, seed }: Terms<'_>) -> Result<GameProblem<G>, Message> {
        let is_wanted =
            |it: &&Judge| judge.is_none_or(|wanted| wanted.eq_ignore_ascii_case(it.name));
        let Some(judge) = game.judges().iter().find(is_wanted) else {
            let names = game.judges().iter().map(|judge| Message::verbatim(judge.name));
            let judges = names.reduce(|one, other| message!("game-either", one, other));
            let judges = judges.expect("it has one");
            return Err(message!("game-no-judge", game = game.name(), judges));
        };
        let problem = GameProblem { game, judge, wild, seed, core: Vec::new() };
        let core = core_set::of(game).filter(|(input, _)| problem.is_legal(input)).collect();
        Ok(GameProblem { core, ..problem })
    }

    fn breaches(&self, input: &G::Input) -> Vec<Breach> {
        let mut breaches = self.game.breaches(input, self.judge);
        breaches.retain(|breach| !self.wild || breach.kind == BreachKind::Limit);
        breaches
    }

    pub fn is_legal(&self, input: &G::Input) -> bool {
        self.breaches(input).is_empty()
    }

    pub fn parsed(&self, case: &Case) -> G::Input {
        self.game.parse(&case.input).expect("a case is a valid input")
    }

    /// One legal case of any profile, at one of those `scales`.
    pub fn random_case(&self, scales: &[Scale], dice: &mut Dice) -> G::Input {
        let is_lenient = self.wild || *self.judge != self.game.judges()[0];
        let profile = if is_lenient { "wild" } else { "mixed" };
        let draw = || {
            let recipe = Recipe { cases: Some(1), ..Recipe::new(profile, dice.pick(scales)) };
            self.game.generate(&recipe, dice).expect("the recipe is valid")
        };
        // The other cases of its file need some of the work.
        let is_light = |input: &G::Input| {
            self.game.work(input) * G::MOST_CASES.min(2) as u64 <= G::ORDINARY_WORK
        };
        let mut draws = std::iter::repeat_with(draw);
        draws.find(|it| is_light(it) && self.is_legal(it)).expect("they never end")
    }

    /// Any cut breaks a long path or a deep cascade, so such shapes are made again at smaller `sizes`.
    fn long_shapes(&self, sizes: Vec<usize>) -> impl Iterator<Item = G::Input> + '_ {
        sizes.into_iter().flat_map(|size| self.game.long_shapes(size, &mut Dice::new(self.seed, 0)))
    }
}

impl<G: Game> Problem for GameProblem<G> {
    fn name(&self) -> String {
        self.game.name().to_owned()
    }

    fn input(&self, index: u64) -> Result<Option<Case>, Stop> {
        let (input, origin) = self.core.get(index as usize).cloned().unwrap_or_else(|| {
            let dice = &mut Dice::new(self.seed, index);
            let mut cases = vec![self.random_case(&Scale::ALL, dice)];
            while cases.len() < G::MOST_CASES {
                cases.insert(dice.below(cases.len() + 1), self.random_case(&Scale::ALL[..2], dice));
            }
            (self.game.joined(&cases), Origin::Generated)
        });
        Ok(Some(Case { origin, ..case_of(self.game, &input, index % 4 == 3) }))
    }

    fn case(&self, text: &[u8]) -> Result<Result<Case, Message>, Stop> {
        let legal = |input: G::Input| {
            let reasons = self.breaches(&input).into_iter().map(|breach| breach.message);
            let reasons = reasons.reduce(|one, other| message!("breach-both", one, other));
            reasons.map_or_else(|| Ok(case_of(self.game, &input, has_blanks(text))), Err)
        };
        Ok(self.game.parse(text).map_err(|error| crate::files::describe(&error)).and_then(legal))
    }

    fn simpler(&self, text: &str) -> Inputs<'_> {
        let (input, has_blanks) =
            (self.game.parse(text).expect("it has run"), has_blanks(text.as_bytes()));
        let (cases, size) = (self.game.cases(&input), self.game.size(&input));
        let halves = cases.chunks(cases.len().div_ceil(2)).filter(|_| cases.len() > 2);
        let halves: Vec<G::Input> = halves.map(|half| self.game.joined(half)).collect();
        let shapes = self.long_shapes((size.saturating_sub(2).max(SMALL_SIZE)..size).collect());
        let cuts = halves.into_iter().chain(shapes).chain(self.game.shrink(&input));
        let without_blanks = has_blanks.then(|| input.to_string());
        Box::new(without_blanks.into_iter().chain(cuts.map(move |cut| text_of(&cut, has_blanks))))
    }

    /// The first case that was not answered rightly: alone, after the one before it, and after all of them.
    fn others(&self, failure: &Attempt) -> Inputs<'_> {
        let (input, has_blanks) =
            (self.parsed(&failure.case), has_blanks(failure.case.input.as_bytes()));
        let (cases, size, mut lines) =
            (self.game.cases(&input), self.game.size(&input), failure.output.lines());
        let wrong =
            failure.case.expected.lines().position(|right| !lines.any(|line| line == right));
        let endings = wrong.map(|last| {
            [last, last.saturating_sub(1), 0].map(|first| self.game.joined(&cases[first..=last]))
        });
        let sizes = std::iter::successors(Some(5), |size| Some((size * 4 / 3 + 1) | 1));
        let sizes = sizes.take_while(|&smaller| smaller < size && size > SMALL_SIZE).collect();
        let inputs = endings.into_iter().flatten().chain(self.long_shapes(sizes));
        Box::new(inputs.map(move |input| text_of(&input, has_blanks)))
    }

    fn core_size(&self) -> u64 {
        self.core.len() as u64
    }

    fn objection(&self, case: &Case, output: &[u8]) -> Result<Option<Objection>, Stop> {
        Ok(answers::objection(output, &case.expected))
    }

    /// The expected output is the fast engine's.
    fn confirm(&self, case: &Case) -> Result<(), Stop> {
        if self.game.output(&self.game.reference(&self.parsed(case), |_| {})) == case.expected {
            return Ok(());
        }
        Err(Stop::Failed(format!("{}\n{}", message!("game-engines-disagree"), case.input)))
    }

    fn limits(&self, language: Language) -> Limits {
        let judge = self.judge;
        Limits { time: judge.limit(language), setup: judge.setup(), judge: Some(judge) }
    }

    /// People put files of their own there too.
    fn is_own(&self, saved: &Path) -> bool {
        !super::is_of_another_problem(self.game.name(), saved)
    }

    fn describe(&self, input: &str) -> Message {
        self.game.describe(&self.game.parse(input).expect("it has run"))
    }

    fn explain(&self, explainer: &mut Explainer<'_>) -> Result<(), Stop> {
        super::explain::explain(self, explainer)
    }

    /// The core set has every situation, so those that only its illegal inputs have are ruled out.
    fn situations(&self, core_runs: u64) -> [Vec<Message>; 3] {
        let (mut found, mut legal) = (Vec::new(), 0);
        for (input, _) in core_set::of(self.game) {
            let is_legal = self.is_legal(&input);
            legal += u64::from(is_legal);
            let list = if is_legal { usize::from(legal > core_runs) } else { 2 };
            let features = self.game.features(&input, Purpose::Situations);
            found.extend(features.claims().map(|it| (it.feature, list)));
        }
        let found = found.into_iter().into_grouping_map().min().into_iter();
        let mut situations: Vec<_> = found.filter(|it| G::IS_SITUATION(it.0)).collect();
        situations.sort_by_cached_key(|(feature, _)| feature.within(Scope::Usual).rank());
        let mut lists = <[Vec<Message>; 3]>::default();
        for (feature, list) in situations {
            lists[list].push(Claim { feature: feature.within(Scope::Usual), least: 1 }.words());
        }
        lists
    }

    fn worst(&self) -> Option<Case> {
        let [_, (_, worst)] = self.game.workloads(None, G::MOST_CASES, &mut Dice::new(0, 0));
        self.is_legal(&worst).then(|| case_of(self.game, &worst, false))
    }

    fn show_options(&self, failure: &Attempt) -> Option<Vec<String>> {
        let case = answers::first_wrong(failure).filter(|_| failure.case.count > 1);
        Some(case.iter().flat_map(|case| ["--case".to_owned(), (case + 1).to_string()]).collect())
    }
}

pub fn case_of<G: Game>(game: G, input: &G::Input, has_blanks: bool) -> Case {
    let (answers, weight) =
        (game.answers(input), game.work(input) as f64 / G::ORDINARY_WORK as f64);
    let case =
        Case::new(text_of(input, has_blanks && G::HAS_TRAILING_BLANKS), game.output(&answers));
    Case { count: answers.len() as u64, weight, ..case }
}

pub fn has_blanks(text: &[u8]) -> bool {
    text.windows(2).any(|pair| pair == b" \n" || pair == b" \r")
}

/// With blanks, each row ends in one, as in a judge's real data.
fn text_of(input: &impl ToString, has_blanks: bool) -> String {
    let ending = |line: &str| if has_blanks && line.contains(' ') { " \n" } else { "\n" };
    input.to_string().lines().flat_map(|line| [line, ending(line)]).collect()
}

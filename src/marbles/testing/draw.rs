//! Random games for a search, budgeted by work.
//!
//! The reference takes 20,000 times as long on the judge's largest game as on the smallest. So a
//! draw first picks how much work it may cost, mostly little, and then any profile, N and M that fit.
//! A large board with one move and a small one with a hundred are both cheap, and so both frequent.

use super::generate::{generate, widest_gap, PROFILES};
use super::unrolled::Unrolled;
use crate::marbles::game::MAX_WORK;
use crate::marbles::{Game, Rules};
use crate::testing::dice::Dice;
use crate::testing::recipe::{Profile, Recipe, Scale};
use crate::testing::search::Draw;
use std::ops::RangeInclusive;

/// Cells times passes over them, with how often each is allowed.
const BUDGETS: [(usize, u64); 4] = [(640, 200), (280, 2_500), (65, 20_000), (15, u64::MAX)];

/// A shape that is no profile of `gen`, since it matters only on boards far past a judge's.
const WIDEST_GAP: &str = "widest-gap";

/// What is settled of a game before its marbles and moves are.
pub struct Shape {
    rules: Rules,
    profile: &'static str,
    size: usize,
    moves: usize,
}

impl Shape {
    pub fn game(&self, dice: &mut Dice) -> Game {
        if self.profile == WIDEST_GAP {
            return widest_gap(self.rules, self.size, self.moves, dice);
        }
        let (size, moves) = (Some(self.size), Some(self.moves));
        let recipe = Recipe { size, moves, ..Recipe::new(self.profile, Scale::Tiny) };
        generate(self.rules, &recipe, dice).expect("the recipe is within the limits")
    }
}

/// The games that a [`Search`](super::Search) may send.
#[derive(Clone, Debug)]
pub struct Games {
    rules: Rules,
    /// Of N, in rings around the centre.
    pub(super) rings: RangeInclusive<usize>,
    pub(super) moves: RangeInclusive<usize>,
    /// Whether the first board has no gap and no run of four.
    pub(super) is_tidy: bool,
}

impl Draw for Games {
    type Input = Game;

    fn draw(&self, dice: &mut Dice) -> Game {
        let budget = dice.weighted(&BUDGETS);
        loop {
            let game = self.shape(budget, dice).game(dice);
            if self.allow(&game) {
                return game;
            }
        }
    }

    fn allow(&self, game: &Game) -> bool {
        let is_tidy = |first: Unrolled| !first.has_gap() && !first.has_long_run();
        self.rings.contains(&(game.size() / 2))
            && self.moves.contains(&game.moves().len())
            && (!self.is_tidy || is_tidy(Unrolled::of(game)))
    }
}

impl Games {
    pub(super) fn new(rules: Rules, largest_size: usize, moves: RangeInclusive<usize>) -> Games {
        Games { rules, rings: 1..=(largest_size.max(3) - 1) / 2, moves, is_tidy: false }
    }

    fn shape(&self, budget: u64, dice: &mut Dice) -> Shape {
        let profile = Profile::any(PROFILES, dice);
        let (rings, moves) = self.fit(profile, budget, dice);
        Shape { rules: self.rules, profile, size: 2 * rings + 1, moves }
    }

    /// Picks N or M as freely as the budget allows, and then the other from what is left.
    fn fit(&self, profile: &str, budget: u64, dice: &mut Dice) -> (usize, usize) {
        let fits = |rings: usize, moves: usize| {
            let cells = (2 * rings as u64 + 1).pow(2);
            cells * (moves as u64 + cascade_waves(profile, cells)) <= budget
                && cells * moves as u64 <= MAX_WORK
        };
        let (fewest_rings, fewest_moves) = (*self.rings.start(), *self.moves.start());
        if dice.chance(60) {
            let rings = fitting(&self.rings, |rings| fits(rings, fewest_moves.max(1)), dice);
            (rings, fitting(&self.moves, |moves| fits(rings, moves), dice))
        } else {
            let moves = fitting(&self.moves, |moves| fits(fewest_rings, moves), dice);
            (fitting(&self.rings, |rings| fits(rings, moves), dice), moves)
        }
    }
}

/// A value that `fits`, or else the lowest.
fn fitting(range: &RangeInclusive<usize>, fits: impl Fn(usize) -> bool, dice: &mut Dice) -> usize {
    let highest = range.clone().take_while(|&value| fits(value)).last();
    dice.often_largest(*range.start()..=highest.unwrap_or(*range.start()))
}

/// About how many waves a profile's own cascade has.
fn cascade_waves(profile: &str, cells: u64) -> u64 {
    match profile {
        "deepest" => cells / 4,
        "cascade" | "late" => cells / 12,
        "chain" => (cells / 16).min(30),
        _ => 0,
    }
}

/// What the fuzzers send: mostly what a judge can, and now and then a game on which a counter that
/// is too narrow overflows.
pub fn shape_for_fuzzing(rules: Rules, dice: &mut Dice) -> Shape {
    type Ranges = (RangeInclusive<usize>, RangeInclusive<usize>);
    const PAST_THE_JUDGES: [(usize, Option<&Ranges>); 8] = [
        (19_840, None),
        // Past 8 bits of moves, and past 11.
        (30, Some(&(1..=5, 101..=600))),
        (25, Some(&(2..=4, 2_100..=2_600))),
        (30, Some(&(25..=64, 1..=6))),
        // Past 16 bits of cells, and so of a run's length, a gap's width, a horizon and a move's points.
        (50, Some(&(128..=140, 1..=3))),
        // Past 8 bits of reach, and 16 bits of runs in one wave.
        (15, Some(&(257..=265, 1..=2))),
        // Past 16 bits of score, a little at a time.
        (3, Some(&(10..=12, 4_000..=5_000))),
        // Past 16 bits of moves, and of waves in a game.
        (7, Some(&(2..=2, 66_000..=80_000))),
    ];
    let Some((rings, moves)) = dice.weighted(&PAST_THE_JUDGES) else {
        return Games::new(rules, 49, 0..=100).shape(dice.weighted(&BUDGETS), dice);
    };
    let (size, moves) = (2 * dice.within(rings.clone()) + 1, dice.within(moves.clone()));
    // On these boards the reference cannot afford a cascade of thousands of waves.
    const SHALLOW: [&str; 8] =
        ["random", "full", "singles", "triples", "gaps", "long", WIDEST_GAP, "fours"];
    let profile = match size {
        ..=129 => Profile::any(PROFILES, dice),
        _ => dice.pick(&SHALLOW),
    };
    let is_too_deep = size > 49 && ["cascade", "deepest", "late"].contains(&profile);
    Shape { rules, profile: if is_too_deep { "chain" } else { profile }, size, moves }
}

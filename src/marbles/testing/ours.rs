//! Our own fast engine, as the check sees it.

use super::check::{lockstep, Engine};
use super::unrolled::Unrolled;
use crate::marbles::fast::{self, engine, horizon::horizons, spiral, Kernel};
use crate::marbles::{parse, Game, Move};
use crate::testing::puzzle::{Checked, Extent};
use crate::testing::{Comparison, Disagreement};
use std::ops::Range;

/// guseul's fast engine on each kernel that this CPU has, with whole lines and with *horizons*: the
/// bets on how much of the line later moves can reach.
pub fn fast_engines() -> Vec<FastEngine> {
    let usual = Kernel::available().flat_map(|kernel| [(kernel, None), (kernel, Some(1))]);
    // Real horizons are almost never too near, so reckless ones test what happens then.
    let reckless = [2, 16].map(|divisor| (Kernel::best(), Some(divisor)));
    let build = |(kernel, divisor)| FastEngine {
        kernel,
        divisor,
        whole: engine::Engine::new(if divisor.is_some() { Kernel::best() } else { kernel }),
        partial: engine::Engine::new(kernel),
        horizons: Vec::new().into_iter(),
    };
    usual.chain(reckless).map(build).collect()
}

/// One of the [`fast_engines`].
#[derive(Debug)]
pub struct FastEngine {
    kernel: Kernel,
    /// What each horizon is divided by; `None` for whole lines.
    divisor: Option<u32>,
    /// Supplies what `partial` does not vouch for.
    whole: engine::Engine,
    partial: engine::Engine,
    /// Those of the moves to come, and one more. None are left once a bet is lost.
    horizons: std::vec::IntoIter<u32>,
}

impl FastEngine {
    fn horizons(&self, game: &Game) -> Option<Vec<u32>> {
        self.divisor.map(|divisor| horizons(game.moves()).iter().map(|far| far / divisor).collect())
    }
}

impl Engine for FastEngine {
    fn start(&mut self, game: &Game) {
        self.whole.start(game);
        if let Some(horizons) = self.horizons(game) {
            self.partial.start(game);
            self.horizons = [horizons, vec![0]].concat().into_iter();
        }
    }

    fn play(&mut self, next: Move) -> u64 {
        let points = self.whole.play(next);
        let bet = self.horizons.next().and_then(|horizon| self.partial.play_within(next, horizon));
        bet.unwrap_or_else(|| {
            self.horizons = Vec::new().into_iter();
            points
        })
    }

    fn board(&self) -> Vec<u8> {
        let vouched = if self.horizons.len() > 0 { self.partial.marbles() } else { &[] };
        let rest = self.whole.marbles().get(vouched.len()..).unwrap_or_default();
        spiral::roll_up(self.whole.size, &[vouched, rest].concat())
    }

    /// The two usual ones go the ways that users do: that of `guseul solve`, from the printed game, and
    /// that of a `Position`.
    fn score(&mut self, game: &Game) -> u64 {
        match self.horizons(game) {
            Some(horizons) if self.divisor != Some(1) => self.partial.play_game(game, &horizons),
            Some(_) => {
                let read = parse(game.to_string(), game.rules()).expect("a game reads back");
                fast::score_with(&read, self.kernel)
            }
            None => {
                let mut position = fast::Position::with_kernel(game, self.kernel);
                game.moves().iter().for_each(|&next| _ = position.play(next));
                position.score()
            }
        }
    }

    fn name(&self) -> String {
        match self.divisor {
            None => self.kernel.to_string(),
            Some(1) => format!("{} with horizons", self.kernel),
            Some(divisor) => format!("{} with 1/{divisor} of each horizon", self.kernel),
        }
    }
}

/// Sets `engine` up as if a split had written the first `length` marbles of the first board of `game`,
/// which must have no gap and no run of four. If `is_partial`, that split stopped at a horizon.
pub fn resume(engine: &mut engine::Engine, game: &Game, length: usize, is_partial: bool) {
    engine.start(game);
    engine.line.end_at(engine.line.end - engine.marbles().len() + length);
    (engine.tidy, engine.line.partial) = (true, is_partial);
}

/// The check, on as many moves in a row as the reference can play in `budget` cell visits.
pub(super) fn check_within(
    game: &Game,
    engines: &mut [FastEngine],
    budget: u64,
) -> Result<Checked, Disagreement> {
    let whole_game = Comparison::of("whole game").by("the fast engine");
    let (span, line) = whole_game.run(|| affordable(game, budget))?;
    let count = game.moves().len();
    if span.len() == count {
        return lockstep(game, engines);
    }
    let (rules, size, moves) = (game.rules(), game.size(), game.moves()[span.clone()].to_vec());
    let stretch = Unrolled { rules, size, line, moves }.into_game();
    let checked = lockstep(&stretch, engines).map_err(|mut why| {
        // The stretch counts its moves from its own start.
        if let Some(("move", number)) = why.0.place.first_mut() {
            *number += span.start;
        }
        why
    })?;

    // For the other moves, the kernels and horizons can only be held against each other.
    let (first, others) = engines.split_first_mut().expect("there is always a kernel");
    let standard = first.name();
    let total = Comparison::of("total score").by(&standard).run(|| first.score(game))?;
    for other in others {
        let name = other.name();
        let compared = Comparison::of("total score").by(&name).same(|| other.score(game), total);
        if let Err(mut why) = compared {
            why.0.standard = standard;
            return Err(why);
        }
    }
    let extent = match span.is_empty() {
        true => Extent::Nothing,
        false => Extent::Moves(span.start + 1..=span.end, count),
    };
    Ok(Checked { answers: vec![total], extent, ..checked })
}

/// The first stretch of moves that fits `budget`, and the line that it starts from.
fn affordable(game: &Game, budget: u64) -> (Range<usize>, Vec<u8>) {
    let passes = budget / game.cells().len() as u64;
    let mut engine = engine::Engine::new(Kernel::best());
    engine.start(game);
    let (mut span, mut line, mut waves_before) = (0..0, engine.marbles().to_vec(), 0);
    for &next in game.moves() {
        engine.play(next);
        // A pass over the board for each move and each wave.
        if span.len() as u64 + 1 + engine.work().waves - waves_before <= passes {
            span.end += 1;
        } else if span.is_empty() {
            span = span.end + 1..span.end + 1;
            (line, waves_before) = (engine.marbles().to_vec(), engine.work().waves);
        } else {
            break;
        }
    }
    (span, line)
}

#[cfg(test)]
use {
    super::generate::*,
    crate::marbles::{reference, Rules},
    crate::testing::dice::Dice,
};

#[test]
fn the_reference_plays_what_the_budget_allows() {
    let extent = |game: &Game, passes: u64| {
        let checked = check_within(game, &mut fast_engines(), passes * 21 * 21).unwrap();
        assert_eq!(checked.answers, [reference::score(game)]);
        checked.extent
    };
    let game = |moves| deepest_cascade(Rules::Tower, 21, moves, &mut Dice::new(1, 0));
    assert_eq!(extent(&game(9), 1_000), Extent::Whole);
    assert_eq!(extent(&game(9), 50), Extent::Moves(2..=9, 9));
    assert_eq!(extent(&game(1), 50), Extent::Nothing);
}

#[test]
fn totals_are_compared_past_what_the_reference_plays() {
    fn loses_long_lines(source: &[u8], pairs: &mut [u8]) -> usize {
        Kernel::best().split(source, pairs).min(100)
    }
    let mut engines = fast_engines();
    engines[0].kernel = Kernel { name: "test", split: loses_long_lines };
    let game = random(Rules::Tower, 21, 50, &mut Dice::new(1, 0));
    let message = check_within(&game, &mut engines, 0).unwrap_err().to_string();
    assert!(message.starts_with("the total score: "), "{message}");
    assert!(message.contains(", and test "), "{message}");
}

//! Marbles and tower, as the tools see them.

use super::compare::{compare, Engines};
use super::fast::{self, Kernel};
use super::reference::{watch, Step};
use super::unrolled::engine_after;
use super::{faults, generate, judges, parse, shrink, situations, Game, Rules};
use crate::dice::Dice;
use crate::input::{ParseError, Reader};
use crate::puzzle::{
    Breach, Disagreement, Fault, Judge, Profile, Puzzle, Recipe, Search, Situation, Situations,
    Workload,
};

impl Puzzle for Rules {
    type Input = Game;
    type Engines = Engines;

    const LABELLED: bool = false;
    const USES_KERNELS: bool = true;

    fn name(self) -> &'static str {
        match self {
            Rules::Marbles => "marbles",
            Rules::Tower => "tower",
        }
    }

    fn read(self, reader: &mut Reader<'_>) -> Result<Game, ParseError> {
        parse::read(reader, self)
    }

    fn fast(self, game: &Game, kernel: Kernel) -> Vec<u64> {
        vec![fast::score_with(game, kernel)]
    }

    fn reference(self, game: &Game, mut advance: impl FnMut(u64)) -> Vec<u64> {
        vec![watch(game, |step, _| {
            if matches!(step, Step::Wave(_) | Step::Split(_)) {
                advance(game.cells().len() as u64);
            }
        })]
    }

    /// A pass over the board for each move and each wave.
    fn work(self, game: &Game) -> u64 {
        let (engine, _) = engine_after(game, game.moves().len());
        let passes = game.moves().len() as u64 + engine.waves();
        passes * game.cells().len() as u64
    }

    fn compare(self, game: &Game, engines: &mut Engines) -> Result<Vec<u64>, Disagreement> {
        Ok(vec![compare(game, engines)?])
    }
}

impl Search for Rules {
    const MOST_CASES: usize = 1;
    /// Enough for a random game of the largest N and M.
    const ORDINARY_WORK: u64 = 500_000;
    const HAS_TRAILING_BLANKS: bool = false;

    fn judges(self) -> &'static [Judge] {
        judges::judges(self)
    }

    fn breaches(self, game: &Game, judge: &Judge) -> Vec<Breach> {
        judges::breaches(game, judge)
    }

    fn samples(self) -> Vec<Game> {
        let texts = [
            include_str!("../../samples/marbles-1.in"),
            include_str!("../../samples/marbles-2.in"),
            include_str!("../../samples/marbles-3.in"),
        ];
        let under_these_rules = |text| {
            let game = Rules::Marbles.parse(text).expect("a sample is valid");
            Game::new(self, game.size(), game.cells().to_vec(), game.moves().to_vec())
                .expect("and so under any rules")
        };
        texts.map(under_these_rules).into()
    }

    fn profiles(self) -> &'static [Profile] {
        generate::PROFILES
    }

    fn workloads(self, dice: &mut Dice) -> Vec<Workload<Game>> {
        let (size, moves) = (judges::largest_size(self), judges::MOST_MOVES);
        let workload = |name, board, game| Workload {
            name,
            description: format!("N={size}, M={moves}, {board}"),
            parts: vec![game],
        };
        vec![
            workload("typical", "a full random board", generate::typical(self, size, moves, dice)),
            workload(
                "worst",
                "a very deep cascade first",
                generate::worst(self, size, moves, dice),
            ),
        ]
    }

    fn generate(self, recipe: &Recipe, dice: &mut Dice) -> Result<Game, String> {
        generate::generate(self, recipe, dice)
    }

    fn bundle(self, mut parts: Vec<Game>) -> Game {
        parts.swap_remove(0)
    }

    fn shrink(self, game: &Game) -> Box<dyn Iterator<Item = Game>> {
        Box::new(shrink::shrink(game))
    }

    fn faults(self) -> Vec<Fault<Game>> {
        faults::faults(self)
    }

    fn situations(self) -> &'static [Situation] {
        situations::SITUATIONS
    }

    fn situations_in(self, game: &Game) -> Situations {
        situations::situations_in(game)
    }
}

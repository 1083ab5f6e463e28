//! Marbles and tower, as the command and the tests see them.

use super::ours::{check_within, fast_engines};
use super::unrolled::engine_after;
use super::{draw, faults, generate, shrink};
use crate::input::{ParseError, Phrase, Reader};
use crate::marbles::fast::{self, Kernel};
use crate::marbles::reference::{watch, Step};
use crate::marbles::{parse, Game, Rules};
use crate::testing::puzzle::{Checker, Puzzle};
use crate::testing::recipe::{Profile, Recipe};
use crate::testing::{dice::Dice, fault::Fault, Subject, Tester};

impl Puzzle for Rules {
    type Input = Game;
    type Kernel = Kernel;

    const LABELLED: bool = false;
    const PROFILES: &[Profile] = generate::PROFILES;

    fn name(self) -> &'static str {
        match self {
            Rules::Marbles => "marbles",
            Rules::Tower => "tower",
        }
    }

    fn read(self, reader: &mut Reader<'_>) -> Result<Game, ParseError> {
        parse::read(reader, self)
    }

    fn kernels(self) -> Vec<(&'static str, Kernel)> {
        Kernel::available().map(|kernel| (kernel.name(), kernel)).collect()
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
        let passes = game.moves().len() as u64 + engine.work().waves;
        passes * game.cells().len() as u64
    }

    fn checker(self, budget: u64) -> Checker<'static, Game> {
        let mut engines = fast_engines();
        Box::new(move |game| check_within(game, &mut engines, budget))
    }

    fn generate(self, recipe: &Recipe, dice: &mut Dice) -> Result<Game, Phrase> {
        generate::generate(self, recipe, dice)
    }

    fn shrink(self, game: &Game) -> Box<dyn Iterator<Item = Game>> {
        Box::new(shrink::shrink(game))
    }

    fn tweak(self, game: &Game, dice: Dice) -> Game {
        super::tweak::tweaked(game.clone(), vec![dice])
    }

    fn faults(self) -> Vec<Fault<Game>> {
        faults::faults(self)
    }

    /// As in the fuzz target, marbles stands for both rule sets of its engine.
    fn draw_for_fuzzing(self, dice: &mut Dice) -> Game {
        draw::shape_for_fuzzing(dice.pick(&[self, Rules::Tower]), dice).game(dice)
    }

    fn subject(self) -> Subject<Game> {
        super::search::subject()
    }

    fn tester(self) -> Tester<'static, Game> {
        super::tester(fast_engines)
    }
}

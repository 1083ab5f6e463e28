//! Pinball, as the command and the tests see it.

use super::cases::Cases;
use super::check::check_within;
use super::{draw, fast_engines, faults, generate, shrink};
use crate::input::{ParseError, Phrase, Reader};
use crate::pinball::fast::{kernel::Kernel, Engine};
use crate::pinball::{parse::map_boards, reference::Grid, Board};
use crate::testing::puzzle::{Checker, Puzzle};
use crate::testing::recipe::{Profile, Recipe};
use crate::testing::{dice::Dice, fault::Fault, Comparison, Subject, Tester};

/// The game itself, which has no variants.
#[derive(Clone, Copy, Debug)]
pub struct Pinball;

impl Puzzle for Pinball {
    type Input = Cases;
    type Kernel = Kernel;

    const LABELLED: bool = true;
    const PROFILES: &[Profile] = generate::PROFILES;

    fn name(self) -> &'static str {
        "pinball"
    }

    fn read(self, reader: &mut Reader<'_>) -> Result<Cases, ParseError> {
        map_boards(reader, Board::clone).map(Cases)
    }

    fn kernels(self) -> Vec<(&'static str, Kernel)> {
        Kernel::available().map(|kernel| (kernel.name, kernel)).collect()
    }

    fn fast(self, cases: &Cases, kernel: Kernel) -> Vec<u64> {
        let mut engine = Engine::with_kernel(kernel);
        cases.0.iter().map(|board| engine.best(board).score).collect()
    }

    /// Solves each board as it is read, while it is still in the cache.
    fn solve(self, reader: &mut Reader<'_>, kernel: Kernel) -> Result<Vec<u64>, ParseError> {
        let mut engine = Engine::with_kernel(kernel);
        map_boards(reader, |board| engine.best(board).score)
    }

    fn reference(self, cases: &Cases, mut advance: impl FnMut(u64)) -> Vec<u64> {
        const BATCH: u64 = 1 << 20;
        let mut steps = 0_u64;
        let mut count = |_| {
            steps += 1;
            if steps % BATCH == 0 {
                advance(BATCH);
            }
        };
        cases.0.iter().map(|board| Grid::new(board).best(&mut count).score).collect()
    }

    /// The cells, and every step of every shot.
    fn work(self, cases: &Cases) -> u64 {
        let mut engine = Engine::new();
        cases.0.iter().map(|board| board.cells().len() as u64 + engine.total_steps(board)).sum()
    }

    /// If the whole file does not fit the budget, each board gets a share by its size.
    fn checker(self, budget: u64) -> Checker<'static, Cases> {
        let mut engines = fast_engines();
        Box::new(move |cases| {
            let work = Comparison::of("count of steps").run(|| self.work(cases))?;
            let cells: usize = cases.0.iter().map(|board| board.cells().len()).sum();
            let share = |board: &Board| match work <= budget {
                true => u64::MAX,
                false => budget / cells as u64 * board.cells().len() as u64,
            };
            check_within(&cases.0, &mut engines, share)
        })
    }

    fn generate(self, recipe: &Recipe, dice: &mut Dice) -> Result<Cases, Phrase> {
        generate::generate(recipe, dice).map(Cases)
    }

    fn shrink(self, cases: &Cases) -> Box<dyn Iterator<Item = Cases>> {
        Box::new(shrink::shrink_cases(&cases.0).map(Cases))
    }

    fn tweak(self, cases: &Cases, mut dice: Dice) -> Cases {
        let (mut boards, index) = (cases.0.clone(), dice.below(cases.0.len()));
        if let Some(board) = boards.get_mut(index) {
            *board = super::tweak::tweaked(board.clone(), vec![dice]);
        }
        Cases(boards)
    }

    fn faults(self) -> Vec<Fault<Cases>> {
        faults::faults()
    }

    fn draw_for_fuzzing(self, dice: &mut Dice) -> Cases {
        draw::fill(&draw::shapes_for_fuzzing(dice), dice)
    }

    fn subject(self) -> Subject<Cases> {
        super::search::subject()
    }

    fn tester(self) -> Tester<'static, Cases> {
        super::tester(fast_engines)
    }
}

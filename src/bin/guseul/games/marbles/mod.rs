//! What the command knows of marbles beyond the library.

mod export;
mod judges;
mod replay;
mod situations;

use super::{Breach, Judge, Search, Situation, Situations, Solve, Workload};
use guseul::internal::marbles::{largest_size, typical, worst, MOST_MOVES};
use guseul::internal::{Dice, Puzzle};
use guseul::marbles::{Game, Rules};

impl Solve for Rules {
    fn judges(self) -> &'static [Judge] {
        judges::judges(self)
    }

    fn breaches(self, game: &Game, judge: &Judge) -> Vec<Breach> {
        judges::breaches(game, judge)
    }
}

impl Search for Rules {
    const MOST_CASES: usize = 1;
    /// Enough for a random game of the largest N and M.
    const ORDINARY_WORK: u64 = 500_000;
    const HAS_TRAILING_BLANKS: bool = false;

    fn samples(self) -> Vec<Game> {
        let texts = [
            include_str!("../../../../../samples/marbles-1.in"),
            include_str!("../../../../../samples/marbles-2.in"),
            include_str!("../../../../../samples/marbles-3.in"),
        ];
        let under_these_rules = |text| {
            let game = Rules::Marbles.parse(text).expect("a sample is valid");
            Game::new(self, game.size(), game.cells().to_vec(), game.moves().to_vec())
                .expect("and so under any rules")
        };
        texts.map(under_these_rules).into()
    }

    fn workloads(self, dice: &mut Dice) -> Vec<Workload<Game>> {
        let (size, moves) = (largest_size(self), MOST_MOVES);
        let workload = |name, board, game| Workload {
            name,
            description: format!("N={size}, M={moves}, {board}"),
            parts: vec![game],
        };
        vec![
            workload("typical", "a full random board", typical(self, size, moves, dice)),
            workload("worst", "a very deep cascade first", worst(self, size, moves, dice)),
        ]
    }

    fn bundle(self, mut parts: Vec<Game>) -> Game {
        parts.swap_remove(0)
    }

    fn situations(self) -> &'static [Situation] {
        situations::SITUATIONS
    }

    fn situations_in(self, game: &Game) -> Situations {
        situations::situations_in(game)
    }
}

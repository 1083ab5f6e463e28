//! What the command knows of marbles beyond the library.

mod export;
mod features;
mod judges;
mod neighbours;
mod plain;
mod probes;
mod replay;
mod table;
mod tail;

use super::hunted::{Depth, Hunted, Timed};
use super::supply::PROBING;
use super::table::FeatureTable;
use super::{Breach, Judge, Judged};
use crate::messages::{message, Message};
use crate::problem::{Feature, Features, Misreading};
use guseul::internal::marbles::{
    deepest_cascade, largest_size, typical, worst, Unrolled, MOST_MOVES,
};
use guseul::internal::{Dice, Generate, Puzzle, Recipe, Scale};
use guseul::marbles::{Game, Rules};

impl Judged for Rules {
    fn judges(self) -> &'static [Judge] {
        judges::judges(self)
    }

    fn breaches(self, game: &Game, judge: &Judge) -> Vec<Breach> {
        judges::breaches(game, judge)
    }
}

impl Hunted for Rules {
    const MOST_CASES: usize = 1;
    /// Enough for a random game of the largest N and M.
    const ORDINARY_WORK: u64 = 500_000;
    const HAS_TRAILING_BLANKS: bool = false;
    const CORE_RUNS: usize = 150;
    const TABLE: FeatureTable = table::TABLE;

    fn features(self, game: &Game, depth: Depth) -> Features {
        features::of(game, depth)
    }

    fn ruled_out(self, judge: &Judge) -> Vec<Feature> {
        judges::ruled_out(judge)
    }

    fn probes(self) -> Vec<Feature> {
        probes::possible()
    }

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

    fn extremes(self, dice: &mut Dice) -> [Game; 2] {
        let full = typical(self, 7, 20, dice);
        [
            Unrolled { line: Vec::new(), ..Unrolled::of(&typical(self, 5, 30, dice)) }.into_game(),
            full,
        ]
    }

    fn candidate(self, profile: &str, scale: Scale, dice: &mut Dice) -> Game {
        match profile {
            PROBING => tail::aimed_at_the_tail(self, scale, dice),
            "far-tail" => tail::far_tail(self, dice),
            _ => self.generate(&Recipe::new(profile, scale), dice).expect("the recipe is valid"),
        }
    }

    fn prolonged(self, game: Game, dice: &mut Dice) -> Game {
        let mut game = Unrolled::of(&game);
        let count = dice.within(20..=MOST_MOVES).saturating_sub(game.moves.len());
        game.moves.extend((0..count).map(|_| neighbours::any_move(game.size, dice)));
        game.into_game()
    }

    fn neighbour(self, game: &Game, dice: &mut Dice) -> Game {
        neighbours::neighbour(game, dice)
    }

    fn size(self, game: &Game) -> usize {
        game.size()
    }

    fn resized(self, game: &Game, size: usize) -> Game {
        Unrolled { size: size | 1, ..Unrolled::of(game) }.into_game()
    }

    fn long_shapes(self, size: usize, dice: &mut Dice) -> Vec<Game> {
        let singles =
            Recipe { size: Some(size), moves: Some(3), ..Recipe::new("singles", Scale::Small) };
        let Ok(singles) = self.generate(&singles, dice) else { return Vec::new() };
        vec![deepest_cascade(self, size, 1, dice), singles, typical(self, size, MOST_MOVES, dice)]
    }

    fn workloads(self, size: Option<usize>, _: usize, dice: &mut Dice) -> [Timed<Game>; 2] {
        let (size, moves) = (size.unwrap_or(largest_size(self)), MOST_MOVES);
        let timed = |board, words, file| Timed {
            label: format!("N={size}, M={moves}, {board}"),
            description: message!("bench-marbles", size = size.to_string(), moves, board = words),
            file,
        };
        let (typical, worst) = (typical(self, size, moves, dice), worst(self, size, moves, dice));
        [
            timed("a full random board", message!("bench-full"), typical),
            timed("a very deep cascade first", message!("bench-cascade"), worst),
        ]
    }

    fn bundle(self, mut parts: Vec<Game>) -> Game {
        parts.swap_remove(0)
    }

    fn cases(self, game: &Game) -> Vec<Game> {
        vec![game.clone()]
    }

    fn describe(self, game: &Game) -> Message {
        let marbles = game.cells().iter().filter(|&&cell| cell != 0).count();
        message!("game-marbles", size = game.size(), marbles, moves = game.moves().len())
    }

    fn misreading(self, game: &Game) -> Option<Misreading> {
        let explanation = message!("habit-reads-a-count");
        Some(Misreading { input: format!("1\n{game}"), is_same_game: true, explanation })
    }
}

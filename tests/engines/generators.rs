//! Generators keep their word, and shrinking ends.

use crate::drawn_up_to;
use guseul::internal::pinball::{Cases, Pinball};
use guseul::internal::{Dice, Puzzle};
use guseul::marbles::Game;

fn shrinks_to_nothing<P: Puzzle>(puzzle: P, input: P::Input, dice: &mut Dice) {
    let any_step = |input: &P::Input| {
        puzzle.shrink(input).nth(dice.below(40)).or_else(|| puzzle.shrink(input).next())
    };
    assert!(std::iter::successors(Some(input), any_step).nth(5_000).is_none());
}

#[test]
fn no_chain_of_shrinks_is_endless() {
    let dice = &mut Dice::new(6, 0);
    drawn_up_to::<Game>(16).take(100).for_each(|game| shrinks_to_nothing(game.rules(), game, dice));
    drawn_up_to::<Cases>(16).take(100).for_each(|cases| shrinks_to_nothing(Pinball, cases, dice));
}

#[test]
fn a_late_cascade_is_deep_and_comes_in_the_second_move() {
    use guseul::internal::{marbles::engine_after, Recipe, Scale};
    let recipe = Recipe { size: Some(49), moves: Some(2), ..Recipe::new("late", Scale::Tiny) };
    let second_waves = |seed| {
        let game =
            guseul::marbles::Rules::Marbles.generate(&recipe, &mut Dice::new(seed, 0)).unwrap();
        assert_eq!(engine_after(&game, 1).0.work().waves, 0);
        engine_after(&game, 2).0.work().waves
    };
    assert!((0..20).filter(|&seed| second_waves(seed) > 100).count() >= 8);
}

#[test]
fn the_long_strike_of_an_edge_game_lands_around_the_end_of_the_engines_line() {
    use guseul::internal::marbles::{horizons, ray, Engine};
    use guseul::internal::{Recipe, Scale};
    let recipe = Recipe { size: Some(25), moves: Some(4), ..Recipe::new("edge", Scale::Tiny) };
    let cells_past_the_strike = |seed| {
        let game =
            guseul::marbles::Rules::Tower.generate(&recipe, &mut Dice::new(seed, 0)).unwrap();
        let mut engine = Engine::new(guseul::marbles::fast::Kernel::best());
        engine.start(&game);
        for (&next, horizon) in game.moves().iter().zip(horizons(game.moves())) {
            if next.reach > 2 && engine.insides().is_partial {
                return Some(engine.marbles().len() as i64 - i64::from(*ray(next).last()?));
            }
            engine.play_within(next, horizon)?;
        }
        None
    };
    let distances: Vec<i64> = (0..300).filter_map(cells_past_the_strike).collect();
    for distance in -1..=5 {
        assert!(distances.iter().filter(|&&it| it == distance).count() >= 3, "{distances:?}");
    }
}

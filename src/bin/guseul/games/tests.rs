//! Generators keep their word to the judges.

use super::{Search, Solve};
use guseul::internal::marbles::deepest_cascade;
use guseul::internal::pinball::{Cases, Pinball};
use guseul::internal::{Dice, Puzzle, Recipe, Scale};
use guseul::marbles::Rules;

fn legal_profiles_are_legal<P: Search>(puzzle: P) {
    let dice = &mut Dice::new(4, 0);
    for profile in puzzle.profiles().iter().filter(|profile| profile.legal) {
        for scale in Scale::ALL.into_iter().cycle().take(25) {
            let input =
                puzzle.generate_as_promised(&Recipe::new(profile.name, scale), dice).unwrap();
            assert_eq!(puzzle.breaches(&input, &puzzle.judges()[0]), [], "{}", profile.name);
        }
    }
}

#[test]
fn legal_profiles_keep_the_strictest_judges_promises() {
    legal_profiles_are_legal(Rules::Marbles);
    legal_profiles_are_legal(Rules::Tower);
    legal_profiles_are_legal(Pinball);
}

#[test]
fn the_deepest_cascade_has_hundreds_of_waves() {
    let game = deepest_cascade(Rules::Marbles, 49, 1, &mut Dice::new(5, 0));
    assert!(Rules::Marbles.work(&game) / (49 * 49) > 550);
    assert!(Rules::Marbles.is_legal(&game, &Rules::Marbles.judges()[0], false));
}

#[test]
fn drawn_boards_have_the_awkward_features() {
    let source = &mut quickcheck::Gen::from_size_and_seed(30, 2026);
    let inputs: Vec<Cases> = (0..1_000).map(|_| quickcheck::Arbitrary::arbitrary(source)).collect();
    let seen = inputs.iter().fold(0, |seen, cases| seen | Pinball.situations_in(cases));
    let wanted = [
        "round a loop",
        "crosses its own",
        "twins that touch",
        "wormhole right after the wall",
        "into a block",
        "no empty cell",
        "larger board after",
        "more than N*N",
    ];
    for words in wanted {
        let index = Pinball
            .situations()
            .iter()
            .position(|situation| situation.name.contains(words))
            .unwrap();
        assert_eq!(seen >> index & 1, 1, "{words}");
    }
    assert!(inputs.iter().flat_map(|cases| &cases.0).any(|board| board.size() == 1));
}

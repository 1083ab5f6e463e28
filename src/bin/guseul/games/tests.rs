//! Generators keep their word to the judges, and the core set has all that it should.

use super::as_problem::GameProblem;
use super::hunted::{Depth, Hunted};
use super::{generate_as_promised, Judged, Terms};
use crate::messages::Locale;
use crate::problem::{Case, Claim, Extras, Feature, Problem};
use guseul::internal::marbles::deepest_cascade;
use guseul::internal::pinball::Pinball;
use guseul::internal::{Dice, Puzzle, Recipe, Scale};
use guseul::marbles::Rules::{Marbles, Tower};

fn legal_profiles_are_legal<G: Hunted>(game: G) {
    let dice = &mut Dice::new(4, 0);
    for profile in game.profiles().iter().filter(|profile| profile.legal) {
        for scale in Scale::ALL.into_iter().cycle().take(25) {
            let input =
                generate_as_promised(game, &Recipe::new(profile.name, scale), dice).unwrap();
            assert_eq!(game.breaches(&input, &game.judges()[0]), [], "{}", profile.name);
        }
    }
}

#[test]
fn legal_profiles_keep_the_strictest_judges_promises() {
    legal_profiles_are_legal(Marbles);
    legal_profiles_are_legal(Tower);
    legal_profiles_are_legal(Pinball);
}

#[test]
fn the_deepest_cascade_has_hundreds_of_waves() {
    let game = deepest_cascade(Marbles, 49, 1, &mut Dice::new(5, 0));
    assert!(Marbles.work(&game) / (49 * 49) > 550);
    assert_eq!(Marbles.breaches(&game, &Marbles.judges()[0]), []);
}

fn problem<G: Hunted>(game: G, judge: usize, wild: bool, seed: u64) -> GameProblem<G> {
    GameProblem::new(game, Terms { judge: Some(game.judges()[judge].name), wild, seed }).unwrap()
}

fn first_inputs(problem: &dyn Problem, count: usize) -> Vec<Case> {
    (0..count as u64).map(|index| problem.input(index).unwrap().unwrap()).collect()
}

/// Returns how many situations are ruled out.
fn core_set_covers_all_that_is_legal<G: Hunted>(
    game: G,
    judge: usize,
    wild: bool,
    seed: u64,
) -> usize {
    let (problem, name) = (problem(game, judge, wild, seed), (game.name(), seed));
    let core = first_inputs(&problem, G::CORE_RUNS);
    assert_eq!(problem.core_size(), G::CORE_RUNS as u64, "{name:?}");
    assert!(core.iter().all(|case| problem.case(case.input.as_bytes()).unwrap().is_ok()));

    let inputs: Vec<G::Input> = core.iter().map(|case| problem.parsed(&case.input)).collect();
    let features: Vec<_> = inputs.iter().map(|input| game.features(input, Depth::Probes)).collect();
    for feature in G::TABLE.situations().into_iter().map(|it| it.0).chain(game.probes()) {
        let is_legal = !problem.supply.ruled_out.contains(&feature);
        let family = G::TABLE.locate(feature).1.id;
        assert_eq!(features.iter().any(|it| it.has(feature)), is_legal, "{name:?}: {family}");
    }
    for fault in game.faults() {
        let is_legal = fault.witnesses.iter().any(|input| problem.supply.is_legal(input));
        let exposes = |input: &G::Input| fault.is_exposed_by(input, &game.answers(input));
        assert!(!is_legal || inputs.iter().any(exposes), "{name:?}: {}", fault.name);
    }
    problem.supply.ruled_out.len()
}

#[test]
fn the_core_set_has_every_legal_situation_probe_and_fault() {
    assert_eq!(core_set_covers_all_that_is_legal(Marbles, 0, false, 1), 2);
    assert_eq!(core_set_covers_all_that_is_legal(Marbles, 1, false, 2), 1);
    assert_eq!(core_set_covers_all_that_is_legal(Tower, 0, true, 1), 0);
    assert_eq!(core_set_covers_all_that_is_legal(Tower, 0, false, 1), 5);
    assert_eq!(core_set_covers_all_that_is_legal(Pinball, 0, false, 1), 1);
}

#[test]
#[ignore = "takes a minute"]
fn slow_core_sets_of_other_seeds_cover_as_much() {
    for seed in 2..12 {
        core_set_covers_all_that_is_legal(Marbles, 0, false, seed);
        core_set_covers_all_that_is_legal(Tower, 0, false, seed);
        core_set_covers_all_that_is_legal(Pinball, 0, seed % 2 == 0, seed);
    }
}

#[test]
fn the_empty_the_full_and_the_largest_board_come_early() {
    let early = first_inputs(&problem(Marbles, 0, false, 1), 4);
    let games = early.iter().map(|case| Marbles.parse(&case.input).unwrap());
    let empty_cells: Vec<_> = games
        .map(|it| (it.cells().iter().filter(|&&cell| cell == 0).count(), it.cells().len()))
        .collect();
    assert!(empty_cells.iter().any(|&(empty, all)| empty == all));
    assert!(empty_cells.iter().any(|&(empty, _)| empty == 1));
    let early = first_inputs(&problem(Pinball, 0, false, 1), 6);
    assert!(early.iter().any(|case| Pinball.size(&Pinball.parse(&case.input).unwrap()) == 100));
}

#[test]
fn a_seed_fixes_the_inputs_in_whatever_order_they_are_asked_for() {
    let input = |problem: &GameProblem<_>, index| problem.input(index).unwrap().unwrap().input;
    let [one, other] = [(); 2].map(|()| problem(Marbles, 0, false, 3));
    let (last, first) = (input(&one, 11), input(&one, 5));
    assert_eq!((first, last), (input(&other, 5), input(&other, 11)));
}

#[test]
fn an_expected_answer_that_the_reference_denies_is_our_error() {
    let problem = problem(Pinball, 0, false, 1);
    let confirm = |board: &str| problem.confirm(&Case::new(board.into(), "#1 1\n".into()));
    assert!(confirm("1 1 0").is_ok());
    assert!(confirm("1 1 5").is_err());
}

fn has_words<G: Hunted>(_: G) {
    let count = G::TABLE.width * G::TABLE.scopes;
    for feature in (0..count).map(Feature).filter(|&it| G::TABLE.locate(it).1.is_count.is_some()) {
        let words = G::TABLE.words(Claim { feature, least: 2 });
        assert_ne!(words.english(), words.in_locale(Locale::Korean));
    }
}

#[test]
fn every_spoken_feature_has_words_in_both_languages() {
    has_words(Marbles);
    has_words(Pinball);
}

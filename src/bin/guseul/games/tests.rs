//! Generators keep their word to the judges, and the core set has all that it should.

use super::features::{Claim, Purpose};
use super::problem::GameProblem;
use super::{Game, Terms};
use crate::messages::Locale;
use crate::stress::{Case, Problem};
use guseul::internal::marbles::deepest_cascade;
use guseul::internal::pinball::Pinball;
use guseul::internal::{Dice, Puzzle, Recipe, Scale};
use guseul::marbles::Rules::{Marbles, Tower};
use itertools::Itertools;

fn legal_profiles_are_legal<G: Game>(game: G) {
    let dice = &mut Dice::new(4, 0);
    for profile in G::PROFILES.iter().filter(|profile| profile.legal) {
        for scale in Scale::ALL.into_iter().cycle().take(25) {
            let input = game.generate_legal(&Recipe::new(profile.name, scale), dice).unwrap();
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

fn problem<G: Game>(game: G, judge: usize, wild: bool) -> GameProblem<G> {
    GameProblem::new(game, Terms { judge: Some(game.judges()[judge].name), wild, seed: 3 }).unwrap()
}

/// Returns how many situations it has, and how many more are ruled out.
fn core_set_covers<G: Game>(game: G, judge: usize, wild: bool) -> [usize; 2] {
    let (problem, name) = (problem(game, judge, wild), (game.name(), judge, wild));
    let inputs: Vec<&G::Input> = problem.core.iter().map(|(input, _)| input).collect();
    for fault in game.faults() {
        let is_legal = fault.witnesses.iter().any(|input| problem.is_legal(input));
        let exposes = |input: &&G::Input| fault.is_exposed_by(input, &game.answers(input));
        assert!(!is_legal || inputs.iter().any(exposes), "{name:?}: {}", fault.name);
    }
    let [reached, missed, ruled_out] = problem.situations(u64::MAX).map(|list| list.len());
    assert_eq!(missed, 0);
    [reached, ruled_out]
}

#[test]
fn the_core_set_has_every_legal_situation_and_fault_in_under_a_megabyte() {
    let table = [
        (Marbles, 0, false, 2),
        (Marbles, 1, false, 1),
        (Tower, 0, false, 5),
        (Marbles, 0, true, 0),
        (Tower, 0, true, 0),
    ];
    for (game, judge, wild, ruled_out) in table {
        assert_eq!(core_set_covers(game, judge, wild), [63 - ruled_out, ruled_out]);
    }
    assert_eq!([false, true].map(|wild| core_set_covers(Pinball, 0, wild)), [[88 - 1, 1], [88, 0]]);
    assert!([Marbles.core_set(), Tower.core_set(), Pinball.core_set()].concat().len() < 1_000_000);
}

#[test]
fn the_empty_the_full_and_the_largest_board_come_early() {
    let core = problem(Marbles, 0, false).core;
    let empty_cells = |at: usize| core[at].0.cells().iter().filter(|&&cell| cell == 0).count();
    assert_eq!([empty_cells(0), empty_cells(1)], [core[0].0.cells().len(), 1]);
    assert_eq!(core[3].0.size(), 49);
    let core = problem(Pinball, 0, false).core;
    assert!(core[..6].iter().any(|(cases, _)| Pinball.size(cases) == 100));
}

#[test]
fn the_inputs_after_the_core_set_are_legal_ordinary_and_fixed_by_the_seed() {
    let problems: [&dyn Problem; 2] = [&problem(Tower, 0, false), &problem(Pinball, 0, true)];
    for (problem, index) in problems.into_iter().cartesian_product(300..330) {
        let [case, again] = [(); 2].map(|()| problem.input(index).unwrap().unwrap());
        assert!(problem.case(case.input.as_bytes()).unwrap().unwrap().is_ordinary());
        assert_eq!(case.input, again.input);
    }
}

#[test]
fn a_wrong_answer_is_never_put_down_to_the_last_split() {
    let game = Marbles.parse("3 1\n1 2 1\n1 0 2\n2 3 1\n1 1\n").unwrap();
    let mentions_a_split = |purpose| {
        Marbles.features(&game, purpose).claims().any(|it| it.feature.name.starts_with("Split"))
    };
    assert_eq!([Purpose::WrongAnswer, Purpose::Crash].map(mentions_a_split), [false, true]);
}

#[test]
fn an_expected_answer_that_the_reference_denies_is_our_error() {
    let problem = problem(Pinball, 0, false);
    let confirm = |board: &str| problem.confirm(&Case::new(board.into(), "#1 1\n".into()));
    assert!(confirm("1 1 0").is_ok());
    assert!(confirm("1 1 5").is_err());
}

fn features_of_the_core_set<G: Game>(game: G) -> Vec<Claim> {
    let files = problem(game, 0, true).core.into_iter();
    let cases = files.flat_map(|(input, _)| [game.cases(&input), vec![input]].concat());
    let small = cases.filter(|input| game.size(input) < 12);
    small.flat_map(|it| Vec::from_iter(game.features(&it, Purpose::Crash).claims())).collect()
}

#[test]
fn every_feature_has_words_in_both_languages() {
    let claims = [features_of_the_core_set(Marbles), features_of_the_core_set(Pinball)].concat();
    for words in claims.into_iter().unique_by(|claim| claim.feature).map(Claim::words) {
        assert_ne!(words.english(), words.in_locale(Locale::Korean));
    }
}

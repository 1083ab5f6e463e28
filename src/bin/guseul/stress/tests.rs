//! The sequence of inputs, without a program.

use super::Sequence;
use crate::games::{Search, Solve};
use guseul::internal::{pinball::Pinball, Scale};
use guseul::marbles::Rules;

fn two_rounds_are_legal_and_reach_everything<P: Search>(puzzle: P, wild: bool) -> u32 {
    let sequence = Sequence { puzzle, judge: &puzzle.judges()[0], wild, seed: 1 };
    let (mut reached, mut ruled_out) = (0, 0);
    for index in 0..160 {
        let trial = sequence.generated(index, Scale::Largest, &mut ruled_out);
        assert!(
            sequence.is_legal(&trial.input) && puzzle.parse(trial.text()).unwrap() == trial.input
        );
        reached |= puzzle.situations_in(&trial.input);
    }
    let missed = puzzle
        .situations()
        .iter()
        .enumerate()
        .filter(|(index, _)| (reached | ruled_out) >> index & 1 == 0);
    assert_eq!(
        missed.map(|(_, situation)| situation.name).collect::<Vec<_>>(),
        [""; 0],
        "{}",
        puzzle.name()
    );
    assert_eq!(
        sequence.generated(5, Scale::Largest, &mut 0).text(),
        sequence.generated(5, Scale::Largest, &mut 0).text()
    );
    (ruled_out & !reached).count_ones()
}

#[test]
fn the_sequence_is_legal_and_reaches_every_situation() {
    assert_eq!(two_rounds_are_legal_and_reach_everything(Rules::Marbles, false), 2);
    assert_eq!(two_rounds_are_legal_and_reach_everything(Rules::Tower, true), 0);
    assert_eq!(two_rounds_are_legal_and_reach_everything(Rules::Tower, false), 5);
    assert_eq!(two_rounds_are_legal_and_reach_everything(Pinball, false), 1);
}

#[test]
fn even_a_slow_program_meets_the_largest_board() {
    let judge = &Pinball.judges()[0];
    let sequence = Sequence { puzzle: Pinball, judge, wild: false, seed: 1 };
    let is_largest = |&index: &u64| {
        let boards = sequence.generated(index, Scale::Largest, &mut 0).input.0;
        boards.iter().any(|board| board.size() == 100)
    };
    assert_eq!((0..16).filter(is_largest).collect::<Vec<_>>(), [4, 8, 12]);
}

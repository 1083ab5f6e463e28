//! What the inputs of quickcheck and of the fuzzers reach.

use crate::{drawn, drawn_up_to};
use arbitrary::{Arbitrary, Unstructured};
use guseul::internal::pinball::Cases;
use guseul::internal::{Dice, HEAD_BYTES};
use guseul::marbles::reference::{watch, Step};
use guseul::marbles::Game;
use std::collections::BTreeSet;

fn from_bytes<T: for<'a> Arbitrary<'a>>() -> impl Iterator<Item = T> {
    (0_u64..).map(|index| Unstructured::new(&index.to_le_bytes()).arbitrary().unwrap())
}

fn shape(game: Game) -> (usize, usize) {
    (game.size(), game.moves().len())
}

fn sizes(cases: Cases) -> Vec<usize> {
    cases.0.iter().map(|board| board.size()).collect()
}

fn has_every(values: impl Iterator<Item = usize>, wanted: impl Iterator<Item = usize>) {
    let values: BTreeSet<usize> = values.collect();
    assert_eq!(wanted.filter(|value| !values.contains(value)).collect::<Vec<_>>(), [0; 0]);
}

#[test]
fn both_sources_reach_every_marbles_size_and_move_count() {
    let quickcheck: Vec<_> = drawn().take(20_000).map(shape).collect();
    let fuzzer: Vec<_> = from_bytes().take(40_000).map(shape).collect();
    for shapes in [&quickcheck, &fuzzer] {
        has_every(shapes.iter().map(|shape| shape.0), (3..=49).step_by(2));
        has_every(shapes.iter().map(|shape| shape.1), 0..=100);
        let per_mille = |is_wanted: fn(&&(usize, usize)) -> bool| {
            1_000.0 * shapes.iter().filter(is_wanted).count() as f64 / shapes.len() as f64
        };
        assert!(per_mille(|shape| shape.0 == 49) > 5.0 && per_mille(|shape| shape.1 == 100) > 10.0);
        assert!(per_mille(|&&shape| shape == (49, 100)) > 0.4);
        assert!(per_mille(|(size, moves)| size * size * moves <= 2_500) > 850.0);
    }
    assert!(
        fuzzer.iter().any(|shape| shape.0 > 513) && fuzzer.iter().any(|shape| shape.1 > 1 << 16)
    );
}

#[test]
fn the_fuzzers_often_cross_a_gap_that_is_wider_than_16_bits() {
    let crosses = |game: &Game| {
        let (mut is_open, mut is_crossed) = (false, false);
        watch(game, |step, _| match step {
            Step::Wave(runs) => {
                is_crossed |= is_open;
                is_open |= runs.iter().any(|run| run.length >= 1 << 16);
            }
            Step::Split(_) => is_open = false,
            _ => {}
        });
        is_crossed
    };
    let large = from_bytes().take(40_000).filter(|game: &Game| game.size() > 256);
    assert_eq!(large.filter(crosses).take(8).count(), 8);
}

#[test]
fn both_sources_reach_every_pinball_size() {
    let quickcheck: Vec<_> = drawn().take(30_000).map(sizes).collect();
    let fuzzer: Vec<_> = from_bytes().take(30_000).map(sizes).collect();
    for files in [&quickcheck, &fuzzer] {
        has_every(files.iter().flatten().copied(), 1..=100);
        assert!(files.iter().filter(|sizes| sizes.contains(&100)).count() > files.len() / 500);
        assert!(files.iter().any(|sizes| sizes.len() == 50));
    }
    assert!(fuzzer.iter().flatten().any(|&size| size > 256));
}

#[test]
fn quickcheck_keeps_to_its_size() {
    for (size, largest_odd) in [(1, 3), (4, 3), (11, 11), (30, 29)] {
        let shapes: Vec<_> = drawn_up_to(size).take(2_000).map(shape).collect();
        assert_eq!(shapes.iter().map(|shape| shape.0).max(), Some(largest_odd));
        assert_eq!(shapes.iter().map(|shape| shape.1).max(), Some(size));
        assert_eq!(drawn_up_to(size).take(2_000).flat_map(sizes).max(), Some(size));
    }
}

/// Inputs of three tweaks, each with what it becomes if a byte of those is changed, put in or taken out.
fn mutated<T: for<'a> Arbitrary<'a>>(is_wanted: impl Fn(&T) -> bool) -> Vec<(T, T)> {
    let decode = |bytes: &[u8]| T::arbitrary_take_rest(Unstructured::new(bytes)).unwrap();
    let heads = (0_u64..).map(u64::to_le_bytes).filter(|head| is_wanted(&decode(head)));
    let dice = &mut Dice::new(4, 0);
    let mut pairs = Vec::new();
    for head in heads.take(10) {
        for (goes, comes) in [(1, 1), (0, 1), (1, 0)].repeat(4) {
            let mut bytes = head.to_vec();
            for _ in 0..3 {
                bytes.extend([0..=0xbf, 0..=0xbf, 0xc0..=0xff].map(|it| dice.within(it) as u8));
            }
            let (before, at) = (decode(&bytes), dice.within(HEAD_BYTES..=bytes.len() - 1));
            bytes.splice(at..at + goes, vec![dice.below(256) as u8; comes]);
            pairs.push((before, decode(&bytes)));
        }
    }
    pairs
}

fn differences<T: PartialEq>(one: &[T], other: &[T]) -> usize {
    assert_eq!(one.len(), other.len());
    one.iter().zip(other).filter(|(one, other)| one != other).count()
}

#[test]
fn a_small_mutation_is_a_small_change_on_the_largest_boards() {
    let games = mutated(|game: &Game| game.size() == 49);
    for (before, after) in &games {
        assert!(differences(before.cells(), after.cells()) <= 40);
        assert!(before.moves().len().abs_diff(after.moves().len()) <= 4);
    }
    let files = mutated(|cases: &Cases| cases.0[0].size() == 100);
    for (before, after) in &files {
        assert!(differences(before.0[0].cells(), after.0[0].cells()) <= 20);
    }
    assert!(games.iter().filter(|(before, after)| before != after).count() > 100);
    assert!(files.iter().filter(|(before, after)| before != after).count() > 100);
}

//! Pinball: the table, the planes, what each pass leaves, each walk and each shot's score.

mod account;
mod link;

use crate::{assert_limits, assert_stored_answers, common, limit, port, run_model};
use guseul::internal::pinball::{board, Pinball};
use guseul::internal::{Dice, Puzzle};
use guseul::pinball::{parse, Board, Invalid};
use link::Link;
use quickcheck::{Gen, QuickCheck, TestResult};
use std::cell::RefCell;

#[test]
#[ignore = "needs Lean and g++"]
fn the_models_print_the_stored_answers() {
    assert_stored_answers("pinball");
}

#[test]
#[ignore = "needs Lean and g++"]
fn the_limit_is_the_models() {
    let size = limit(1, |size| Board::new(size, vec![]) != Err(Invalid::Size));
    assert_limits("pinball", format!("N {size}"));
}

#[test]
#[ignore = "needs Lean and g++"]
fn the_models_refuse_a_board_that_breaks_a_rule() {
    for input in ["1 2 6 0 0 0", "1 2 6 6 6 0", "1 1 11", "1 1 -2", "1 2 0 0 0", "1 0", "1 1 0 0"] {
        assert_eq!(run_model("pinball", "fast", input).status.code(), Some(2), "{input}");
    }
}

#[test]
#[ignore = "needs Lean and g++"]
fn stored_cases() {
    let mut link = Link::start(port("pinball"));
    for case in common::cases("pinball") {
        for board in parse(&case.input).unwrap() {
            link.check(&board).unwrap_or_else(|why| panic!("{}: {why}", case.name));
        }
    }
}

#[test]
#[ignore = "needs Lean and g++"]
fn quickcheck_small_boards() {
    thread_local!(static LINK: RefCell<Link> = RefCell::new(Link::start(port("pinball"))));
    fn agree(board: Board) -> TestResult {
        let checked = LINK.with_borrow_mut(|link| link.check(&board));
        checked.map_or_else(TestResult::error, |()| TestResult::passed())
    }
    for (largest, count) in [(5, 500), (20, 300)] {
        let mut search = QuickCheck::new().rng(Gen::from_size_and_seed(largest, 2026)).tests(count);
        search.quickcheck(agree as fn(Board) -> TestResult);
    }
}

/// The walls take two columns, so one strip ends at N=62 and two at N=126.
#[test]
#[ignore = "needs Lean and g++"]
fn every_profile_at_the_judges_largest_size_and_across_strips() {
    const EDGES: [usize; 6] = [62, 63, 64, 126, 127, 131];
    let mut link = Link::start(port("pinball"));
    let profiles = Pinball::PROFILES.iter().filter(|one| !["mixed", "wild"].contains(&one.name));
    for (index, profile) in profiles.enumerate() {
        let dice = &mut Dice::new(index as u64, 0);
        for (size, few) in [(100, None), (EDGES[index % EDGES.len()], Some(0))] {
            let checked = link.check_fast(&board(profile.name, size, dice), few);
            checked.unwrap_or_else(|why| panic!("{} at N={size}: {why}", profile.name));
        }
    }
}

//! The sequence of inputs, the pace and the verdicts, without a program.

use super::core_set::CoreSet;
use super::{Attempt, Failure, Origin, Pace, Sequence, Settings, Trial, Verdict};
use crate::games::Search;
use crate::runner::{Ending, Finished};
use guseul::internal::{pinball::Pinball, Puzzle, Scale};
use guseul::marbles::Rules;
use std::time::Duration;

fn sequence<P: Search>(puzzle: P, judge: usize, wild: bool, seed: u64) -> Sequence<P> {
    Sequence { puzzle, judge: &puzzle.judges()[judge], wild, seed }
}

/// Returns how many situations are ruled out.
fn core_set_covers_all_that_is_legal<P: Search>(sequence: Sequence<P>) -> u32 {
    let (puzzle, name) = (sequence.puzzle, (sequence.puzzle.name(), sequence.seed));
    let core: Vec<_> = CoreSet::new(sequence, Vec::new()).collect();
    assert_eq!(core.len(), P::CORE_RUNS, "{name:?}");
    let (mut reached, mut probes) = (0, 0);
    for trial in &core {
        assert!(
            sequence.is_legal(&trial.input) && puzzle.parse(trial.text()).unwrap() == trial.input
        );
        reached |= puzzle.situations_in(&trial.input);
        probes |= puzzle.probes_in(&trial.input);
    }
    for (index, situation) in puzzle.situations().iter().enumerate() {
        assert_eq!(
            (reached ^ sequence.ruled_out()) >> index & 1,
            1,
            "{name:?}: {}",
            situation.name
        );
    }
    for fault in puzzle.faults() {
        let is_legal = fault.witnesses.iter().any(|input| sequence.is_legal(input));
        let exposes = |trial: &Trial<P::Input>| {
            fault.is_exposed_by(&trial.input, &puzzle.answers(&trial.input))
        };
        assert!(!is_legal || core.iter().any(exposes), "{name:?}: {}", fault.name);
    }
    assert_eq!(probes, puzzle.possible_probes(), "{name:?}");
    sequence.ruled_out().count_ones()
}

#[test]
fn the_core_set_has_every_legal_situation_probe_and_fault() {
    assert_eq!(core_set_covers_all_that_is_legal(sequence(Rules::Marbles, 0, false, 1)), 2);
    assert_eq!(core_set_covers_all_that_is_legal(sequence(Rules::Marbles, 1, false, 2)), 1);
    assert_eq!(core_set_covers_all_that_is_legal(sequence(Rules::Tower, 0, true, 1)), 0);
    assert_eq!(core_set_covers_all_that_is_legal(sequence(Rules::Tower, 0, false, 1)), 5);
    assert_eq!(core_set_covers_all_that_is_legal(sequence(Pinball, 0, false, 1)), 1);
}

#[test]
#[ignore = "takes a minute"]
fn slow_core_sets_of_other_seeds_cover_as_much() {
    for seed in 2..12 {
        core_set_covers_all_that_is_legal(sequence(Rules::Marbles, 0, false, seed));
        core_set_covers_all_that_is_legal(sequence(Rules::Tower, 0, false, seed));
        core_set_covers_all_that_is_legal(sequence(Pinball, 0, seed % 2 == 0, seed));
    }
}

#[test]
fn the_empty_the_full_and_the_largest_board_come_early() {
    let early: Vec<_> =
        CoreSet::new(sequence(Rules::Marbles, 0, false, 1), Vec::new()).take(4).collect();
    let marbles = |trial: &Trial<guseul::marbles::Game>| {
        trial.input.cells().iter().filter(|&&cell| cell != 0).count()
    };
    assert!(early.iter().any(|trial| marbles(trial) == 0));
    assert!(early.iter().any(|trial| marbles(trial) + 1 == trial.input.cells().len()));
    let mut early = CoreSet::new(sequence(Pinball, 0, false, 1), Vec::new()).take(6);
    assert!(early.any(|trial| Pinball.size(&trial.input) == 100));
}

#[test]
fn a_seed_fixes_the_inputs_whatever_is_saved() {
    let sequence = sequence(Rules::Marbles, 0, false, 3);
    let texts = |saved| {
        let core =
            CoreSet::new(sequence, saved).filter(|trial| !matches!(trial.origin, Origin::Saved(_)));
        core.take(12).map(|trial| trial.text()).collect::<Vec<_>>()
    };
    let generated = || sequence.generated(5, Scale::Largest);
    assert_eq!(
        texts(Vec::new()),
        texts(vec![Trial { origin: Origin::Saved("a".into()), ..generated() }])
    );
    assert_eq!(generated().text(), generated().text());
}

const SETTINGS: Settings = Settings {
    time: None,
    limit: Duration::from_secs(15),
    spots_hangs_early: true,
    jobs: 1,
    overlooks_prints: false,
};

/// Of runs with this work, CPU time and elapsed time, both in milliseconds.
fn pace(runs: &[(u64, u64, u64)]) -> Pace {
    let mut pace = Pace::default();
    for &(work, cpu, elapsed) in runs {
        pace.record(
            work,
            work <= Pinball::ORDINARY_WORK,
            Duration::from_millis(cpu),
            Duration::from_millis(elapsed),
        );
    }
    pace
}

#[test]
fn an_uneven_start_is_not_work_and_an_estimate_needs_two_runs_that_agree() {
    let uneven = pace(&[(100, 1, 100), (900_000, 3, 500), (1_000_000, 3, 480)]);
    assert!(uneven.allows(100_000_000, &SETTINGS));
    assert_eq!(uneven.estimate(100_000_000), None);
    let estimate = |cpu| {
        pace(&[(100, 0, 1), (10_000_000, cpu, 900), (20_000_000, 1_000, 1_000)])
            .estimate(200_000_000)
    };
    assert_eq!(estimate(600), Some(Duration::from_secs(10)));
    assert_eq!(estimate(2_000), None);
}

#[test]
fn no_run_is_a_hang_inside_the_limit_before_the_pace_is_known() {
    let timeout = |runs: &[_]| pace(runs).timeout(100, &SETTINGS).as_secs();
    assert_eq!(timeout(&[]), 15);
    assert_eq!(timeout(&[(100, 10, 10); 4]), 15);
    assert_eq!(timeout(&[(100, 10, 10); 5]), 3);
    assert_eq!(timeout(&[(100, 10, 3_500); 5]), 14);
}

fn judged(output: &str, peak_memory: u64) -> Attempt {
    let finished = Finished {
        has_read_input: true,
        ending: Ending::Exited(Default::default()),
        elapsed: Duration::ZERO,
        cpu: None,
        peak_memory: Some(peak_memory),
        output: output.into(),
        errors: Vec::new(),
    };
    Attempt::judge(Pinball, vec![1], finished, Some(256 << 20))
}

#[test]
fn a_right_answer_fails_over_the_memory_limit() {
    assert_eq!(judged("#1 1", 256 << 20).verdict, Verdict::Accepted);
    assert_eq!(
        judged("#1 1", 300 << 20).exit().unwrap(),
        "300 MB of memory, over the judge's limit of 256 MB"
    );
}

#[test]
fn an_expected_answer_that_the_reference_denies_is_our_error() {
    let failure = |board| Failure {
        trial: Trial::clean(Pinball.parse(board).unwrap(), Origin::Known),
        attempt: judged("#1 7", 0),
    };
    assert!(failure("1 1 0").confirm(Pinball).is_ok());
    assert!(failure("1 1 5").confirm(Pinball).is_err());
}

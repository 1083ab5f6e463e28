//! What `bench` concludes from times that are made up, and so the same on any machine.

use super::contestants::Contestant;
use super::ratio::Estimate;
use super::rows::{comparisons, is_within_noise, Kind, Sample, Timing};
use super::{race, text, Table, ROUNDS};
use crate::messages::Message;
use guseul::internal::Dice;
use std::cell::RefCell;
use std::time::Duration;

const PROGRAM: Kind = Kind::Program { limit: Duration::from_secs(1) };

#[test]
fn the_range_is_that_of_the_sign_test() {
    let table = [(1, 1, 1), (5, 1, 5), (8, 1, 8), (9, 2, 8), (15, 4, 12), (100, 40, 61)];
    for (count, low, high) in table {
        let estimate = Estimate::of((1..=count).rev().map(f64::from));
        let expected = [f64::from(count + 1) / 2.0, low.into(), high.into()];
        assert_eq!([estimate.middle, estimate.low, estimate.high], expected);
    }
}

/// Races programs of these start-ups and works, on a machine whose load falls to a third, with 10% noise.
fn race_as_the_load_falls(seed: u64, programs: &[(&str, f64, f64)]) -> Vec<Timing> {
    let machine = RefCell::new((Dice::new(seed, 0), 0.0));
    let contestant = |&(name, start_up, work): &(&str, f64, f64)| {
        let machine = &machine;
        let take_turn = move || {
            let (dice, progress) = &mut *machine.borrow_mut();
            *progress += 1.0 / (ROUNDS * programs.len()) as f64;
            let load = (3.0 - 2.0 * *progress) * (1.0 + dice.below(100) as f64 / 1e3);
            Ok(Ok(Sample { whole: (start_up + work) * load, start_up: start_up * load }))
        };
        let row = Timing::new(name, PROGRAM);
        Contestant { row, budget: Duration::MAX, take_turn: Box::new(take_turn) }
    };
    race(programs.iter().map(contestant).collect()).unwrap()
}

#[test]
fn equal_work_is_within_the_noise_and_a_fifth_more_is_not() {
    for seed in 0..100 {
        let programs = [("slow", 0.0, 1.2), ("one", 0.0, 1.0), ("late starter", 5.0, 1.0)];
        let rows = race_as_the_load_falls(seed, &programs);
        let [equal, unequal] = &comparisons(&rows)[..] else { panic!("{rows:?}") };
        assert!(is_within_noise(equal.speed) && !is_within_noise(unequal.speed), "{seed}");
        assert!(unequal.slower.name == "slow" && (1.1..1.3).contains(&unequal.speed.middle));
    }
}

#[test]
fn the_text_says_what_can_and_cannot_be_told() {
    let row = |name, kind, start_up, wholes: &[f64]| Timing {
        samples: wholes.iter().map(|&whole| Sample { whole, start_up }).collect(),
        ..Timing::new(name, kind)
    };
    let rows = vec![
        row("reference", Kind::Reference, 0.0, &[0.4; 6]),
        row("fast", Kind::Engine, 0.0, &[0.01; 6]),
        row("a.cpp", PROGRAM, 0.1, &[0.3; 6]),
        row("b.py", PROGRAM, 0.2, &[0.38, 0.4, 0.42, 0.42, 0.44, 0.46]),
        row("c.java", PROGRAM, 0.5, &[0.49, 0.51, 0.52, 0.5, 0.5, 0.51]),
    ];
    let table = Table { name: "typical", description: Message::verbatim(""), rows };
    let text = text::table(&table, Duration::from_secs(1));
    for line in [
        "100 ms     200 ms        2.00× (2.00–2.00)         30.0%",
        "fast is 20.0× (20.0–20.0) as fast as a.cpp.",
        "a.cpp and b.py are within the noise of each other: 1.10× (0.90–1.30).",
        "The work of c.java is lost in the noise of its start-up.",
    ] {
        assert!(text.contains(line), "no {line:?} in:\n{text}");
    }
}

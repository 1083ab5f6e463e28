//! The pace and the verdicts, without a program.

use super::pace::Pace;
use super::{Attempt, Flaw, Settings, Verdict};
use crate::games::{problem, Terms};
use crate::problem::Case;
use crate::runner::{Ending, Finished};
use std::path::Path;
use std::time::Duration;

fn judged(game: &str, case: Case, output: &str, [cpu, elapsed]: [u64; 2]) -> Attempt {
    let finished = Finished {
        has_read_input: true,
        ending: Ending::Exited(Default::default()),
        elapsed: Duration::from_millis(elapsed),
        cpu: Some(Duration::from_millis(cpu)),
        peak_memory: None,
        output: output.into(),
        errors: Vec::new(),
    };
    Attempt::judge(&*problem(game, Terms::default()).unwrap().unwrap(), case, finished).unwrap()
}

/// Of runs with this weight, and this CPU time and elapsed time in milliseconds.
fn pace(runs: &[(f64, [u64; 2])]) -> Pace {
    let mut pace = Pace::default();
    for &(weight, times) in runs {
        pace.record(&judged(
            "marbles",
            Case { weight, ..Case::new(String::new(), "1".into()) },
            "1",
            times,
        ));
    }
    pace
}

#[test]
fn heavy_work_is_allowed_by_cpu_time_and_not_by_the_clock() {
    let settings = Settings {
        seed: 0,
        time: None,
        limit: Duration::from_secs(15),
        explaining: Duration::ZERO,
        jobs: 1,
        folder: Path::new(""),
        others: &[],
        extension: None,
        overlooks_prints: false,
    };
    let mut on_a_busy_machine = pace(&[(0.001, [1, 100]), (0.5, [3, 480])]);
    assert!(on_a_busy_machine.allows(50.0, &settings));
    assert!(!pace(&[(0.001, [1, 1]), (0.5, [300, 300])]).allows(50.0, &settings));
    assert!(!pace(&[]).allows(2.0, &settings));
    on_a_busy_machine.record_timeout(60.0);
    assert!(!on_a_busy_machine.allows(50.0, &settings));
}

#[test]
fn a_flaw_is_named_only_as_far_as_the_texts_show_it() {
    let table = [
        ("marbles", "28\n", "29", Flaw::Values),
        ("marbles", "28\n", "\n28", Flaw::Spacing),
        ("marbles", "28\n", " 28", Flaw::Spacing),
        ("marbles", "28\n", "1 2 3\n28", Flaw::Extra),
        ("pinball", "#1 4\n#2 5\n", "#1 4\n#2 6", Flaw::Values),
        ("pinball", "#1 4\n#2 5\n", "#1 4 #2 5", Flaw::Spacing),
        ("pinball", "#1 4\n#2 5\n", "#0 4\n#1 5", Flaw::Labels),
        ("pinball", "#1 4\n#2 5\n", "#1 4", Flaw::Missing),
    ];
    for (game, expected, output, flaw) in table {
        let attempt = judged(game, Case::new(String::new(), expected.into()), output, [0, 0]);
        assert_eq!(attempt.verdict, Verdict::WrongAnswer(flaw), "{output:?}");
    }
}

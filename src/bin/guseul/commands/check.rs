//! `guseul check`

use crate::cases;
use crate::commands::{Outcome, Run, Status};
use crate::files;
use crate::games::Game;
use crate::games::{BreachKind, Solve};
use crate::print::{self, counted, styled};
use guseul::internal::differential;
use std::path::{Path, PathBuf};
use std::time::Duration;

/// About ten seconds for marbles, and one for pinball. The help and docs/commands.md state it.
const MOST_REFERENCE_WORK: u64 = 300_000_000;

/// Run the reference and every kernel on your own cases, and compare them
///
/// Each input is also compared with the NAME.out beside it, if there is one, and held against the
/// judges' limits. The reference is skipped where it would visit more than 300,000,000 cells.
#[derive(clap::Args)]
#[command(
    after_help = "Examples:\n  guseul check marbles mine.in\n  guseul check pinball counterexamples/"
)]
pub struct Check {
    pub game: Game,
    /// Input files, or folders of NAME.in files; none, or `-`, means standard input
    #[arg(value_name = "FILE|DIR")]
    paths: Vec<PathBuf>,
}

impl<P: Solve> Run<P> for Check {
    fn run(self, puzzle: P) -> Outcome {
        let mut engines = P::Engines::default();
        let mut counts = [0_u64; 3];
        let mut report = |path: &Path, (status, details): (Status, String)| {
            counts[status as usize] += 1;
            let (style, word) = [(print::GOOD, "ok  "), (print::BAD, "FAIL"), (print::BAD, "BAD ")]
                [status as usize];
            print::result(&format!("{} {}: {details}\n", styled(style, word), files::name(path)))
        };
        for path in files::or_standard_input(self.paths) {
            match inputs(&path, self.game) {
                Ok(inputs) => inputs.iter().try_for_each(|input| {
                    report(input, check(puzzle, input, &mut engines)).map(drop)
                })?,
                Err(why) => _ = report(&path, (Status::Bad, why))?,
            }
        }
        let [well, found, bad] = counts;
        print::result(&format!(
            "{}: {well} ok, {found} failed, {bad} bad\n",
            counted(well + found + bad, "file")
        ))?;
        Ok([(bad, Status::Bad), (found, Status::Found)]
            .iter()
            .find(|(count, _)| *count > 0)
            .map_or(Status::Well, |worst| worst.1))
    }
}

fn inputs(path: &Path, game: Game) -> Result<Vec<PathBuf>, String> {
    if files::is_standard_input(path) || !path.is_dir() {
        return Ok(vec![path.to_owned()]);
    }
    match cases::scan(path, &game.others()) {
        Ok(inputs) if inputs.is_empty() => {
            Err("the folder has no NAME.in file for this game".to_owned())
        }
        listed => listed.map_err(|error| format!("cannot list the folder: {error}")),
    }
}

fn check<P: Solve>(puzzle: P, path: &Path, engines: &mut P::Engines) -> (Status, String) {
    let Some(input) = files::read(path, |reader| puzzle.read(reader)) else {
        return (Status::Bad, "cannot be read as an input".to_owned());
    };
    let spinner =
        print::progress(0, "{spinner} checking {wide_msg}").with_message(files::name(path));
    if !spinner.is_hidden() {
        spinner.enable_steady_tick(Duration::from_millis(200));
    }
    let mut names: Vec<String> = puzzle.engines().iter().map(ToString::to_string).collect();
    let mut remarks = Vec::new();
    let work = puzzle.work(&input);
    let checked = if work <= MOST_REFERENCE_WORK {
        names.insert(0, "reference".to_owned());
        differential::check(puzzle, &input, engines)
    } else {
        let limit = indicatif::HumanCount(MOST_REFERENCE_WORK);
        remarks.push(format!(
            "skipped the reference, which would visit {} (over {limit})",
            counted(work, "cell")
        ));
        differential::check_without_reference(puzzle, &input)
    };
    let (status, finding) = match checked {
        Ok(answers) => against_expected(
            path,
            &puzzle.output(&answers),
            &format!("{} on {}", summary(&answers), names.join(", ")),
        ),
        Err(disagreement) => (Status::Found, format!("the engines disagree: {disagreement}")),
    };
    for judge in puzzle.judges() {
        let breaches = puzzle
            .breaches(&input, judge)
            .into_iter()
            .filter(|breach| breach.kind != BreachKind::Ambiguity);
        let messages: Vec<String> = breaches.map(|breach| breach.message).collect();
        if !messages.is_empty() {
            remarks.push(format!("not legal on {} ({})", judge.title, messages.join("; ")));
        }
    }
    (status, remarks.iter().fold(finding, |line, remark| format!("{line}; {remark}")))
}

fn summary(answers: &[u64]) -> String {
    match answers.len() {
        1..=5 => answers.iter().map(u64::to_string).collect::<Vec<_>>().join(" "),
        count => counted(count, "answer"),
    }
}

fn against_expected(path: &Path, output: &str, agreed: &str) -> (Status, String) {
    let (expected_path, expected) = match cases::expected_output(path) {
        Ok(Some(found)) if !files::is_standard_input(path) => found,
        Ok(_) => return (Status::Well, agreed.to_owned()),
        Err(error) => {
            return (Status::Bad, format!("{agreed}, but its .out file cannot be read: {error}"))
        }
    };
    let name = cases::shown(expected_path.file_name().unwrap_or_default().as_ref());
    match cases::first_difference(&cases::normalise(&expected), output) {
        None => (Status::Well, format!("{agreed}, as in {name}")),
        Some((line, theirs, ours)) => {
            let (theirs, ours) = (cases::quoted(theirs), cases::quoted(ours));
            (
                Status::Found,
                format!("{agreed}, but line {line} of {name} has {theirs} rather than {ours}"),
            )
        }
    }
}

//! `guseul check`

use crate::cases;
use crate::commands::{Outcome, Run, Status};
use crate::files;
use crate::games::Game;
use crate::games::{BreachKind, Solve};
use crate::print::{self, counted, styled};
use guseul::internal::{Checked, Checker, Extent};
use std::path::{Path, PathBuf};
use std::time::Duration;

/// About ten seconds for marbles, and one for pinball. The help and docs/commands.md state it.
const MOST_REFERENCE_WORK: u64 = 300_000_000;

/// Run the reference and every kernel on your own cases, and compare them
///
/// Each input is also compared with the NAME.out beside it, if there is one, and held against the
/// judges' limits. Where the reference would visit more than 300,000,000 cells, it plays some of the
/// moves or shots, and the line says which.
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
        let mut checker = puzzle.checker(MOST_REFERENCE_WORK);
        let (mut counts, mut skipped) = ([0_u64; 3], 0);
        let mut report = |path: &Path, (status, details): (Status, String), is_unconfirmed| {
            let (style, word, count) = match status {
                Status::Well if is_unconfirmed => (print::DOUBTFUL, "SKIP", &mut skipped),
                Status::Well => (print::GOOD, "ok  ", &mut counts[0]),
                Status::Found => (print::BAD, "FAIL", &mut counts[1]),
                _ => (print::BAD, "BAD ", &mut counts[2]),
            };
            *count += 1;
            print::result(&format!("{} {}: {details}\n", styled(style, word), files::name(path)))
        };
        for path in files::or_standard_input(self.paths) {
            match inputs(&path, self.game) {
                Ok(inputs) => inputs.iter().try_for_each(|input| {
                    let mut is_unconfirmed = false;
                    let line = check(puzzle, input, &mut checker, &mut is_unconfirmed);
                    report(input, line, is_unconfirmed).map(drop)
                })?,
                Err(why) => _ = report(&path, (Status::Bad, why), false)?,
            }
        }
        let [well, found, bad] = counts;
        let unconfirmed =
            if skipped > 0 { format!(", {skipped} not compared") } else { String::new() };
        print::result(&format!(
            "{}: {well} ok, {found} failed, {bad} bad{unconfirmed}\n",
            counted(well + found + bad + skipped, "file")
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

fn check<P: Solve>(
    puzzle: P,
    path: &Path,
    checker: &mut Checker<P::Input>,
    is_unconfirmed: &mut bool,
) -> (Status, String) {
    let Some(input) = files::read(path, |reader| puzzle.read(reader)) else {
        return (Status::Bad, "cannot be read as an input".to_owned());
    };
    let spinner =
        print::progress(0, "{spinner} checking {wide_msg}").with_message(files::name(path));
    if !spinner.is_hidden() {
        spinner.enable_steady_tick(Duration::from_millis(200));
    }
    let mut remarks = Vec::new();
    let (status, finding) = match checker(&input) {
        Ok(Checked { answers, extent, .. }) => {
            let engines: Vec<String> = puzzle.engines().iter().map(ToString::to_string).collect();
            let reference = match extent {
                Extent::Whole => "reference, ",
                Extent::Part(part) => {
                    remarks
                        .push(format!("too much work for the reference, which agrees on {part}"));
                    ""
                }
                Extent::Nothing => {
                    let why = "too much work for the reference, which could not play one move";
                    remarks.push(why.to_owned());
                    *is_unconfirmed = cases::expected_output(path).is_ok_and(|file| file.is_none());
                    ""
                }
            };
            let agreed = format!("{} on {reference}{}", summary(&answers), engines.join(", "));
            against_expected(path, &puzzle.output(&answers), &agreed)
        }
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

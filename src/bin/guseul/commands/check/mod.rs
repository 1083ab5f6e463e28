//! `guseul check`

mod answers;
mod names;
mod plain;

use crate::commands::{OnGame, Outcome, Status};
use crate::files;
use crate::games::{BreachKind, Game, Judge, Solve};
use crate::print::{self, counted, styled};
use answers::Difference;
use guseul::internal::{Checked, Checker, Extent};
use names::Folders;
use std::path::{Path, PathBuf};
use std::time::Duration;

/// About ten seconds for marbles, and one for pinball. The help and docs/commands.md state it.
const MOST_REFERENCE_WORK: u64 = 300_000_000;

/// Run the reference and every kernel on your own cases, and compare them
///
/// Each input is also compared with its answer file (1.out or 1.ans for 1.in, output1.txt for
/// input1.txt), and the line says if it breaks a judge's limits, or if a judge's program would misread
/// it. Where the reference would visit more than 300,000,000 cells, it plays some of the moves or shots,
/// and the line says which.
#[derive(clap::Args)]
#[command(
    after_help = "Examples:\n  guseul check marbles mine.in\n  guseul check pinball counterexamples/"
)]
pub struct Check {
    pub game: Game,
    /// Input files, or folders of them; none, or `-`, means standard input
    #[arg(value_name = "FILE|DIR")]
    paths: Vec<PathBuf>,
}

/// What a file's line starts with.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum Mark {
    /// Neither the reference nor an answer file could confirm the answer.
    Skip,
    Ok,
    Fail,
    Bad,
}

impl<P: Solve> OnGame<P> for Check {
    fn run(self, puzzle: P) -> Outcome {
        let (mut checker, mut folders) = (puzzle.checker(MOST_REFERENCE_WORK), Folders::default());
        let mut counts = [0_u64; 4];
        let mut report = |path: &Path, (mark, details): (Mark, String)| {
            counts[mark as usize] += 1;
            let word = match mark {
                Mark::Skip => styled(print::DOUBTFUL, "SKIP"),
                Mark::Ok => styled(print::GOOD, "ok  "),
                Mark::Fail => styled(print::BAD, "FAIL"),
                Mark::Bad => styled(print::BAD, "BAD "),
            };
            print::result(&format!("{word} {}: {details}\n", files::name(path))).map(drop)
        };
        for path in files::or_standard_input(self.paths) {
            match inputs(&path, self.game, &mut folders) {
                Ok(inputs) => inputs.iter().try_for_each(|input| {
                    report(input, check(puzzle, input, &mut checker, &mut folders))
                })?,
                Err(why) => report(&path, (Mark::Bad, why))?,
            }
        }
        let [skipped, well, found, bad] = counts;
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

fn inputs(path: &Path, game: Game, folders: &mut Folders) -> Result<Vec<PathBuf>, String> {
    if files::is_standard_input(path) || !path.is_dir() {
        return Ok(vec![path.to_owned()]);
    }
    match folders.inputs(path, &game.others()) {
        Ok(inputs) if inputs.is_empty() => {
            Err("the folder has no NAME.in file, or one such as input1.txt, for this game"
                .to_owned())
        }
        listed => listed.map_err(|error| format!("cannot list the folder: {error}")),
    }
}

fn check<P: Solve>(
    puzzle: P,
    path: &Path,
    checker: &mut Checker<P::Input>,
    folders: &mut Folders,
) -> (Mark, String) {
    let Some((input, bytes)) = files::read_and_keep(path, |reader| puzzle.read(reader)) else {
        return (Mark::Bad, "cannot be read as an input".to_owned());
    };
    let spinner =
        print::progress(0, "{spinner} checking {wide_msg}").with_message(files::name(path));
    if !spinner.is_hidden() {
        spinner.enable_steady_tick(Duration::from_millis(200));
    }
    let misreading = plain::misreading(&bytes, &input.to_string());
    drop(bytes);
    let mut remarks = Vec::new();
    let (mark, finding) = match checker(&input) {
        Ok(Checked { answers, extent, .. }) => {
            let (mark, reference) = match extent {
                Extent::Whole => (Mark::Ok, "reference, "),
                Extent::Part(part) => {
                    remarks
                        .push(format!("too much work for the reference, which agrees on {part}"));
                    (Mark::Ok, "")
                }
                Extent::Nothing => {
                    let why = "too much work for the reference, which could not play one move";
                    remarks.push(why.to_owned());
                    (Mark::Skip, "")
                }
            };
            let engines: Vec<&str> = puzzle.kernels().iter().map(|(name, _)| *name).collect();
            let agreed = format!("{} on {reference}{}", summary(&answers), engines.join(", "));
            let paths = if files::is_standard_input(path) { vec![] } else { folders.answers(path) };
            let output = puzzle.output(&answers);
            let compared = paths.iter().map(|answers| against::<P>(answers, path, &output));
            if paths.is_empty() {
                remarks.push("no answer file to compare".to_owned());
            }
            compared.fold((mark, agreed), |(worst, line), (mark, words)| {
                (worst.max(mark), line + &words)
            })
        }
        Err(disagreement) => (Mark::Fail, format!("the engines disagree: {disagreement}")),
    };
    remarks.extend(misreading.map(|why| format!("a judge's program would misread it ({why})")));
    remarks.extend(puzzle.judges().iter().filter_map(|judge| illegality(puzzle, &input, judge)));
    (mark, remarks.iter().fold(finding, |line, remark| format!("{line}; {remark}")))
}

fn summary(answers: &[u64]) -> String {
    match answers.len() {
        1..=5 => answers.iter().map(u64::to_string).collect::<Vec<_>>().join(" "),
        count => counted(count, "answer"),
    }
}

/// Compares one answer file of `input` with the right `output`.
fn against<P: Solve>(path: &Path, input: &Path, output: &str) -> (Mark, String) {
    let is_beside = path.parent() == input.parent();
    let name = print::shown(path.file_name().filter(|_| is_beside).map_or(path, Path::new));
    match answers::compare(path, output, P::LABELLED) {
        Ok(None) => (Mark::Ok, format!(", as in {name}")),
        Ok(Some(Difference { line, theirs, ours })) => {
            (Mark::Fail, format!(", but line {line} of {name} has {theirs} rather than {ours}"))
        }
        Err(error) => (Mark::Bad, format!(", but {name} cannot be read: {error}")),
    }
}

fn illegality<P: Solve>(puzzle: P, input: &P::Input, judge: &Judge) -> Option<String> {
    let breaches = puzzle.breaches(input, judge).into_iter();
    let breaches = breaches.filter(|breach| breach.kind != BreachKind::Ambiguity);
    let messages: Vec<String> = breaches.map(|breach| breach.message).collect();
    (!messages.is_empty())
        .then(|| format!("not legal on {} ({})", judge.title, messages.join("; ")))
}

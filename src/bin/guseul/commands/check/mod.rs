//! `guseul check`

mod answers;
mod plain;

use crate::cases::Folders;
use crate::commands::{Outcome, Status};
use crate::files;
use crate::games::{BreachKind, Game, GameName};
use crate::judge::Judge;
use crate::messages::{message, Message};
use crate::print::{self, styled};
use guseul::internal::input::{Reader, Remark, MAX_BYTES};
use guseul::internal::{Checked, Checker, Extent};
use itertools::Itertools;
use std::path::{Path, PathBuf};

/// About ten seconds for marbles, and one for pinball. The help and docs/commands.md state it.
const MOST_REFERENCE_WORK: u64 = 300_000_000;

/// Solve your own input files with the reference and every fast engine, and compare the answers
///
/// Each input is also compared with its answer file (1.out or 1.ans for 1.in, output1.txt for
/// input1.txt), and a warning says if it breaks a judge's limits, or if a judge's program would misread
/// it. Where the reference would visit more than 300,000,000 cells, it plays some of the moves or shots,
/// and the line says which.
#[derive(clap::Args)]
#[command(
    after_help = "Examples:\n  guseul check marbles mine.in\n  guseul check pinball counterexamples/"
)]
pub struct Check {
    pub game: GameName,
    /// Input files, or folders of them; none, or `-`, means standard input
    #[arg(value_name = "FILE|DIR")]
    paths: Vec<PathBuf>,
}

/// What a file's line starts with.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum Grade {
    /// Neither the reference nor an answer file could confirm the answer.
    Skip,
    Ok,
    Fail,
    Bad,
}

impl Check {
    pub fn run<P: Game>(self, puzzle: P) -> Outcome {
        let (mut checker, mut folders) = (puzzle.checker(MOST_REFERENCE_WORK), Folders::default());
        let mut counts = [0_u64; 4];
        let mut report = |path: &Path, (grade, details): (Grade, String)| {
            counts[grade as usize] += 1;
            let word = match grade {
                Grade::Skip => styled(print::DOUBTFUL, "SKIP"),
                Grade::Ok => styled(print::GOOD, "ok  "),
                Grade::Fail => styled(print::BAD, "FAIL"),
                Grade::Bad => styled(print::BAD, "BAD "),
            };
            print::result(&format!("{word} {}: {details}\n", files::name(path))).map(drop)
        };
        for path in files::or_standard_input(self.paths) {
            match inputs(&path, self.game, &mut folders) {
                Ok(inputs) => inputs.iter().try_for_each(|input| {
                    let checked = check(puzzle, input, &mut checker, &mut folders);
                    super::point_to_stress(self.game, input);
                    report(input, checked)
                })?,
                Err(why) => report(&path, (Grade::Bad, why.into()))?,
            }
        }
        let ([skipped, ok, failed, bad], files) = (counts, counts.iter().sum::<u64>());
        let total = match skipped {
            0 => message!("check-total", files, ok, failed, bad),
            _ => message!("check-total-skipped", files, ok, failed, bad, skipped),
        };
        print::result(&format!("{total}\n"))?;
        Ok(match (bad, failed) {
            (0, 0) => Status::Well,
            (0, _) => Status::Found,
            _ => Status::Bad,
        })
    }
}

fn inputs(path: &Path, game: GameName, folders: &mut Folders) -> Result<Vec<PathBuf>, Message> {
    if files::is_standard_input(path) || !path.is_dir() {
        return Ok(vec![path.to_owned()]);
    }
    let listed = folders.inputs(path);
    let mut inputs = listed.map_err(|error| message!("check-cannot-list", why = error))?;
    inputs.retain(|input| !crate::games::is_of_another_problem(game.name(), input));
    Some(inputs).filter(|it| !it.is_empty()).ok_or(message!("check-empty-folder"))
}

fn check<P: Game>(
    puzzle: P,
    path: &Path,
    checker: &mut Checker<P::Input>,
    folders: &mut Folders,
) -> (Grade, String) {
    let is_game = |remark: &Remark| matches!(remark, Remark::SecondGame { .. });
    let read =
        |reader: &mut Reader<'_>| Ok((puzzle.read(reader)?, reader.remarks().iter().any(is_game)));
    let bytes = files::bytes(path, MAX_BYTES as u64).inspect_err(|why| print::error(why)).ok();
    let parse = |bytes| Some((files::read_from(path, Ok(Reader::of_text(bytes)), read)?, bytes));
    let (input, bytes) = match bytes.as_deref().and_then(parse) {
        Some(((input, false), bytes)) => (input, bytes),
        Some(_) => return (Grade::Bad, message!("check-more-games").into()),
        None => return (Grade::Bad, message!("check-not-an-input").into()),
    };
    let _spinner = print::spinner(message!("check-progress", file = files::name(path)));
    let misreading = plain::misreading(bytes, &input.to_string());
    let mut remarks = Vec::new();
    let (grade, outcome) = match checker(&input) {
        Ok(Checked { answers, extent, .. }) => {
            let (summary, kernels) = (summary(&answers), puzzle.kernel_names());
            let agreed = match extent {
                Extent::Whole => message!("check-all-agree", answers = summary, kernels),
                _ => message!("check-kernels-agree", answers = summary, kernels),
            };
            let grade = if extent == Extent::Nothing { Grade::Skip } else { Grade::Ok };
            remarks.extend(on_extent(extent));
            let paths = if files::is_standard_input(path) { vec![] } else { folders.answers(path) };
            let output = puzzle.output(&answers);
            let compared = paths.iter().map(|answers| against::<P>(answers, path, &output));
            remarks.extend(paths.is_empty().then(|| message!("check-no-answer-file")));
            compared.fold((grade, agreed.to_string()), |(worst, line), (grade, words)| {
                (worst.max(grade), format!("{line}, {words}"))
            })
        }
        Err(disagreement) => {
            (Grade::Fail, message!("check-disagree", how = disagreement.to_string()).into())
        }
    };
    let line = remarks.iter().fold(outcome, |line, remark| format!("{line}; {remark}"));
    let illegal = puzzle.judges().iter().filter_map(|judge| illegality(puzzle, &input, judge));
    let warnings = misreading.map(|why| message!("check-misread", why)).into_iter().chain(illegal);
    let label = styled(print::DOUBTFUL, message!("label-warning"));
    (grade, warnings.fold(line, |lines, warning| format!("{lines}\n     {label}: {warning}")))
}

fn on_extent(extent: Extent) -> Option<Message> {
    let part = match extent {
        Extent::Whole => return None,
        Extent::Nothing => return Some(message!("check-no-part")),
        Extent::Moves(moves, count) => {
            message!("check-some-moves", first = *moves.start(), last = *moves.end(), count)
        }
        Extent::Shots { played, in_all } => message!("check-some-shots", played, count = in_all),
    };
    Some(message!("check-part", part))
}

fn summary(answers: &[u64]) -> Message {
    match answers.len() {
        1..=5 => message!("check-answers", answers = answers.iter().join(" ")),
        count => message!("check-answer-count", count),
    }
}

/// Compares one answer file of `input` with the right `output`.
fn against<P: Game>(path: &Path, input: &Path, output: &str) -> (Grade, Message) {
    let is_beside = path.parent() == input.parent();
    let file = path.file_name().filter(|_| is_beside).map_or(path, Path::new);
    let difference = match answers::compare(path, output, P::LABELLED) {
        Ok(None) => return (Grade::Ok, message!("check-same", file)),
        Err(why) => return (Grade::Bad, message!("check-unreadable", file, why)),
        Ok(Some((line, [Some(theirs), Some(ours)]))) => {
            message!("check-differs", file, line, theirs, ours)
        }
        Ok(Some((line, [Some(theirs), None]))) => message!("check-extra", file, line, theirs),
        Ok(Some((line, [None, ours]))) => {
            message!("check-lacks", file, line, ours = ours.unwrap_or_default())
        }
    };
    (Grade::Fail, difference)
}

fn illegality<P: Game>(puzzle: P, input: &P::Input, judge: &Judge) -> Option<Message> {
    let breaches = puzzle.breaches(input, judge).into_iter();
    let breaches = breaches.filter(|breach| breach.kind != BreachKind::Ambiguity);
    let breaches = Some(breaches.map(|it| it.message).join("; ")).filter(|it| !it.is_empty())?;
    Some(message!("check-illegal", judge = judge.title(), breaches))
}

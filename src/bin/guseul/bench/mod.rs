//! Quick timings for `guseul bench`. The careful ones are in `benches/`.

use crate::games::Search;
use crate::runner::{Program, Stop};
use crate::stress::{self, Origin, Trial, Verdict};
use guseul::internal::input::Reader;
use guseul::internal::Dice;
use std::time::{Duration, Instant};

/// How long each row is timed, if its runs are quick.
const TIME: Duration = Duration::from_millis(200);
/// The longest that one run of a program is waited for.
const PATIENCE: Duration = Duration::from_secs(3);
/// With this many cases in a pool, the branch predictor cannot learn them.
const CASES: usize = 100;

/// Several files of one kind.
pub struct Pool<Input> {
    pub name: &'static str,
    pub description: String,
    pub files: Vec<Input>,
    /// The cases of the files, each as a file of its own.
    parts: Vec<Input>,
}

pub struct Row {
    pub name: String,
    pub time: Time,
}

/// For one file.
#[derive(Clone, Copy)]
pub enum Time {
    Measured(Duration),
    /// From only some of its cases.
    Scaled(Duration),
    Over(Duration),
    Failed(Verdict),
}

pub fn pools<P: Search>(puzzle: P) -> Vec<Pool<P::Input>> {
    let mut pools: Vec<Pool<P::Input>> = Vec::new();
    for stream in 0..CASES.div_ceil(P::MOST_CASES) as u64 {
        for (index, workload) in puzzle.workloads(&mut Dice::new(0, stream)).into_iter().enumerate()
        {
            if stream == 0 {
                pools.push(Pool {
                    name: workload.name,
                    description: workload.description,
                    files: Vec::new(),
                    parts: Vec::new(),
                });
            }
            pools[index].files.push(puzzle.bundle(workload.parts.clone()));
            pools[index].parts.extend(workload.parts);
        }
    }
    pools
}

/// The reference, and then each kernel.
pub fn engines<P: Search>(puzzle: P, pool: &Pool<P::Input>) -> Result<Vec<Row>, String> {
    let cases_in_file = (pool.parts.len() / pool.files.len()) as u32;
    let reference =
        |text: &str| puzzle.parse(text).ok().map(|input| puzzle.reference(&input, |_| {}));
    let (each, runs) = time(puzzle, &pool.parts, "the reference", reference)?;
    let time_of_file =
        if runs < cases_in_file { Time::Scaled } else { Time::Measured }(each * cases_in_file);
    let mut rows = vec![Row { name: "reference".to_owned(), time: time_of_file }];
    for engine in puzzle.engines() {
        let name = engine.to_string();
        let (each, _) = time(puzzle, &pool.files, &name, |text| {
            puzzle.solve(&mut Reader::of_text(text.as_bytes()), engine).ok()
        })?;
        rows.push(Row { name, time: Time::Measured(each) });
    }
    Ok(rows)
}

/// The mean time of `solve` as it goes round `inputs`, and how often it ran.
fn time<P: Search>(
    puzzle: P,
    inputs: &[P::Input],
    name: &str,
    solve: impl Fn(&str) -> Option<Vec<u64>>,
) -> Result<(Duration, u32), String> {
    let prepared: Vec<_> =
        inputs.iter().map(|input| (input.to_string(), puzzle.answers(input))).collect();
    let (started, mut runs) = (Instant::now(), 0);
    for (text, expected) in prepared.iter().cycle().take_while(|_| started.elapsed() < TIME) {
        if solve(text).as_ref() != Some(expected) {
            return Err(format!("{name} disagrees with the fast engine on:\n{text}"));
        }
        runs += 1;
    }
    Ok((started.elapsed() / runs.max(1), runs))
}

/// The median of as many runs as fit the time.
pub fn program<P: Search>(
    puzzle: P,
    pool: &Pool<P::Input>,
    program: &Program,
    limit: Duration,
) -> Result<Row, Stop> {
    let row = |time| Ok(Row { name: "your program *".to_owned(), time });
    let (started, timeout, mut times) = (Instant::now(), limit.min(PATIENCE), Vec::new());
    for file in pool.files.iter().cycle() {
        let attempt = stress::attempt(
            puzzle,
            program,
            0,
            &Trial::clean(file.clone(), Origin::Generated),
            timeout,
            &|| false,
        )?;
        match attempt.verdict {
            Verdict::Accepted => times.push(attempt.elapsed),
            Verdict::TimeLimit => return row(Time::Over(timeout)),
            verdict => return row(Time::Failed(verdict)),
        }
        if started.elapsed() > 2 * TIME {
            break;
        }
    }
    times.sort();
    row(Time::Measured(times[times.len() / 2]))
}

//! The inputs of a game that `bench` times, and our own solvers of them.

use super::as_problem::GameProblem;
use super::hunted::{Hunted, Timed};
use crate::messages::library;
use crate::problem::{Origin, Solver, Workload};
use guseul::internal::input::Reader;
use guseul::internal::{Dice, Recipe, Scale};
use std::rc::Rc;

/// With this many cases in a pool, the branch predictor cannot learn them.
const CASES: usize = 100;
/// Nor can it learn this many cells, so larger boards come in smaller pools.
const CELLS: usize = 1_000_000;
/// The reference is left out where it would visit more cells than this in one case.
const MOST_REFERENCE_WORK: u64 = 1_000_000_000;

pub fn of<G: Hunted>(
    problem: &GameProblem<G>,
    size: Option<usize>,
) -> Result<Vec<Workload>, String> {
    let game = problem.supply.game;
    let mut cases = CASES;
    if let Some(side) = size {
        // The generator refuses a size that the game does not have.
        let recipe = Recipe { size, cases: Some(1), ..Recipe::new("mixed", Scale::Tiny) };
        game.generate(&recipe, &mut Dice::new(0, 0))
            .map_err(|rule| format!("--size: {}", library::sentence(&rule)))?;
        cases = (CELLS / (side * side)).clamp(1, CASES);
    }
    let draw =
        |stream| game.workloads(size, cases.min(G::MOST_CASES), &mut Dice::new(0, stream)).into();
    let (typical, worst) = (0..cases.div_ceil(G::MOST_CASES) as u64).map(draw).unzip();
    let workload = |name, pool: Vec<Timed<G::Input>>| {
        let files: Vec<G::Input> = pool.iter().map(|timed| timed.file.clone()).collect();
        Workload {
            name,
            label: pool[0].label.clone(),
            description: pool[0].description.clone(),
            is_legal: problem
                .supply
                .breaches(&files[0])
                .iter()
                .all(|it| it.kind != super::BreachKind::Limit),
            cases: files
                .iter()
                .map(|file| problem.case_of(file, false, Origin::Generated))
                .collect(),
            solvers: solvers(game, &files),
        }
    };
    Ok(vec![workload("typical", typical), workload("worst", worst)])
}

/// The reference, which is timed on single cases, and then each kernel.
fn solvers<G: Hunted>(game: G, files: &[G::Input]) -> Vec<Solver> {
    let prepare = |inputs: &[G::Input]| -> Rc<[(String, Vec<u64>)]> {
        inputs.iter().map(|input| (input.to_string(), game.answers(input))).collect()
    };
    let cases: Vec<G::Input> = files.iter().flat_map(|file| game.cases(file)).collect();
    let reference = move |text: &str| Some(game.reference(&game.parse(text).ok()?, |_| {}));
    let mut reference = solver("reference", prepare(&cases), reference);
    (reference.is_reference, reference.inputs_in_file) = (true, cases.len() / files.len());
    reference.solve.take_if(|_| game.work(&cases[0]) > MOST_REFERENCE_WORK);

    let (mut kernels, files) = (game.kernels(), prepare(files));
    if G::MOST_CASES > 1 {
        // Scripts know pinball's one row by this name.
        kernels = vec![("fast", kernels[0].1)];
    }
    let kernels = kernels.into_iter().map(|(name, kernel)| {
        solver(name, files.clone(), move |text| {
            game.solve(&mut Reader::of_text(text.as_bytes()), kernel).ok()
        })
    });
    [reference].into_iter().chain(kernels).collect()
}

fn solver(
    name: &'static str,
    inputs: Rc<[(String, Vec<u64>)]>,
    answers: impl Fn(&str) -> Option<Vec<u64>> + 'static,
) -> Solver {
    let solve = move |index: usize| {
        let (text, right) = &inputs[index % inputs.len()];
        if answers(text).as_ref() == Some(right) {
            Ok(())
        } else {
            Err(text.clone())
        }
    };
    Solver { name, is_reference: false, inputs_in_file: 1, solve: Some(Box::new(solve)) }
}

//! The inputs of a game that `bench` times, and our own solvers of them.

use super::problem::case_of;
use super::Game;
use crate::bench::{Solver, Workload};
use crate::messages::Message;
use crate::stress::Case;
use guseul::internal::input::Reader;
use guseul::internal::{Dice, Recipe, Scale};
use itertools::Itertools;
use std::rc::Rc;

/// With this many cases in a pool, the branch predictor cannot learn them.
const CASES: usize = 100;
/// Nor can it learn this many cells, so larger boards come in smaller pools.
const CELLS: usize = 1_000_000;
/// The reference is left out where it would visit more cells than this in one case.
const MOST_REFERENCE_WORK: u64 = 1_000_000_000;

pub fn of<G: Game>(game: G, size: Option<usize>) -> Result<(Case, Vec<Workload>), String> {
    // The generator refuses a size that the game does not have.
    let recipe = Recipe { size, cases: Some(1), ..Recipe::new("mixed", Scale::Tiny) };
    game.generate(&recipe, &mut Dice::new(0, 0))
        .map_err(|rule| format!("--size: {}", Message::from(&rule)))?;
    let cases = size.map_or(CASES, |side| (CELLS / (side * side)).clamp(1, CASES));
    let draw =
        |stream| game.workloads(size, cases.min(G::MOST_CASES), &mut Dice::new(0, stream)).into();
    let (typical, worst) = (0..cases.div_ceil(G::MOST_CASES) as u64).map(draw).unzip();
    let workload = |name, pool: Vec<(Message, G::Input)>| {
        let (description, files) =
            (pool[0].0.clone(), pool.into_iter().map(|it| it.1).collect_vec());
        let cases = files.iter().map(|file| case_of(game, file, false)).collect();
        Workload { name, description, cases, solvers: solvers(game, &files) }
    };
    let (tiny, _) = super::core_set::of(game).next().expect("the core set has an input");
    Ok((case_of(game, &tiny, false), vec![workload("typical", typical), workload("worst", worst)]))
}

/// The reference, which is timed on single cases, and then each kernel.
fn solvers<G: Game>(game: G, files: &[G::Input]) -> Vec<Solver> {
    let prepare = |inputs: &[G::Input]| -> Rc<[(String, Vec<u64>)]> {
        inputs.iter().map(|input| (input.to_string(), game.answers(input))).collect()
    };
    let cases: Vec<G::Input> = files.iter().flat_map(|file| game.cases(file)).collect();
    let reference = move |text: &str| Some(game.reference(&game.parse(text).ok()?, |_| {}));
    let mut reference = solver("reference", prepare(&cases), reference);
    (reference.is_reference, reference.inputs_in_file) = (true, cases.len() / files.len());
    reference.solve.take_if(|_| game.work(&cases[0]) > MOST_REFERENCE_WORK);

    let files = prepare(files);
    let kernels = game.kernels().into_iter().map(|(name, kernel)| {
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
        (answers(text).as_ref() == Some(right)).then_some(()).ok_or_else(|| text.clone())
    };
    Solver { name, is_reference: false, inputs_in_file: 1, solve: Some(Box::new(solve)) }
}

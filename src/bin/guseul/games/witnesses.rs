//! Searches for the smallest input that exposes each fault, starting from those that are stored.

use super::Game;
use guseul::internal::pinball::Pinball;
use guseul::internal::{Dice, Fault, Recipe, Scale};
use guseul::marbles::Rules::{Marbles, Tower};

const TRIES: u64 = 400_000;
const ENOUGH_FINDS: usize = 400;

/// Fewer numbers, then fewer that are not zero, then lower ones.
fn weight(input: &impl ToString) -> (usize, usize, u64) {
    let numbers: Vec<u64> =
        input.to_string().split_whitespace().map(|word| word.parse().unwrap_or(1)).collect();
    (numbers.len(), numbers.iter().filter(|&&number| number != 0).count(), numbers.iter().sum())
}

fn smallest<P: Game>(puzzle: P, fault: &Fault<P::Input>, legal: bool) -> Option<P::Input> {
    let exposes = |input: &P::Input| {
        fault.is_exposed_by(input, &puzzle.answers(input))
            && (!legal || puzzle.breaches(input, &puzzle.judges()[0]).is_empty())
    };
    let generated = (0..TRIES).map(|seed| {
        let mut dice = Dice::new(seed, 0);
        let profile = if legal { "mixed" } else { "wild" };
        let mut recipe = Recipe::new(profile, dice.pick(&[Scale::Tiny, Scale::Small]));
        recipe.cases = Some(dice.within(1..=P::MOST_CASES.min(2)));
        puzzle.generate(&recipe, &mut dice).expect("the recipe is valid")
    });
    let shrunk = |input| {
        std::iter::successors(Some(input), |input| puzzle.shrink(input).find(exposes)).last()
    };
    let finds = fault.witnesses.iter().cloned().chain(generated).filter(exposes).take(ENOUGH_FINDS);
    finds.filter_map(shrunk).min_by_key(weight)
}

/// The lines that the game's list of witnesses should have, and does not.
fn missing_lines<P: Game>(puzzle: P) -> String {
    let mut lines = String::new();
    for fault in puzzle.faults() {
        let any = smallest(puzzle, &fault, false).expect(fault.name);
        let is_legal = puzzle.breaches(&any, &puzzle.judges()[0]).is_empty();
        let legal = if is_legal { None } else { smallest(puzzle, &fault, true) };
        for witness in [any].into_iter().chain(legal).filter(|it| !fault.witnesses.contains(it)) {
            let text = witness.to_string().trim_end().replace('\n', ", ");
            lines += &format!("{}.txt  {}: {text}\n", puzzle.name(), fault.name);
        }
    }
    lines
}

#[test]
#[ignore = "takes a minute in release mode"]
fn slow_search_finds_no_smaller_witness() {
    let lines = missing_lines(Marbles) + &missing_lines(Tower) + &missing_lines(Pinball);
    assert!(lines.is_empty(), "put these in the lists beside the faults:\n{lines}");
}

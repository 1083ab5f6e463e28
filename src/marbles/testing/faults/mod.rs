//! The catalogue of faults: wrong simulators that every search must catch.

mod simulator;

use super::Engine;
use crate::marbles::{parse, Game, Rules};
use crate::testing::fault::{mistakes, witnesses, Fault};
use simulator::Faulty;

mistakes! {
    StaleTail, "stale-tail",
        "When a split makes the line shorter, the old marbles past its new end stay on the board.";
    OneRunAtATime, "one-run-at-a-time",
        "One run explodes and the marbles roll before the next is looked at (as with a stack), but all runs of a wave explode at the same moment.";
    OutermostRunFirst, "outermost-run-first",
        "The outermost long run explodes and the marbles roll before the others are looked at, but all runs of a wave explode at the same moment.";
    OneWave, "one-wave",
        "Explosions stop after the first wave, but they repeat until no run of four is left.";
    TwoWaves, "two-waves",
        "Explosions stop after the second wave, but they repeat until no run of four is left.";
    LastRunNeverExplodes, "last-run-never-explodes",
        "The run that ends the line is never examined, so it does not explode.";
    LastCellNeverRolls, "last-cell-never-rolls",
        "The last cell of a full board does not roll inward, so its marble is lost.";
    RunAtTheTail, "run-at-the-tail",
        "When a run that ends the line explodes, its last marble is left behind and not scored.";
    OnlyFourExplode, "only-four-explode",
        "Only four marbles of a longer run explode, but the whole run does.";
    ThreeExplode, "three-explode",
        "Runs of three explode, but it takes four.";
    FiveExplode, "five-explode",
        "A run of exactly four does not explode, but four is enough.";
    ScoreByCount, "score-by-count",
        "Each exploded marble scores 1, but it scores its colour.";
    OtherGamesScoring, "other-games-scoring",
        "Struck marbles are scored as in the other game: they score their colour in tower, and nothing in marbles.";
    LastRunNotSplit, "last-run-not-split",
        "The run that ends the line is missing from the split.";
    LoneMarbleNotSplit, "lone-marble-not-split",
        "A single marble at the end of the line is not rewritten as 1 and its colour.";
    ColourBeforeLength, "colour-before-length",
        "The split writes each run's colour and then its length, but the length comes first.";
    OneCellTooMany, "one-cell-too-many",
        "A split keeps N*N marbles, but the centre holds none, so only N*N-1 fit.";
    OnePairTooMany, "one-pair-too-many",
        "A split keeps N*N+1 marbles, as when it looks for the board's end only after writing a pair, but only N*N-1 fit.";
    OnePairShort, "one-pair-short",
        "A split stops one pair before the board is full, but it fills all N*N-1 cells.";
    NothingDropped, "nothing-dropped",
        "A split keeps the marbles that do not fit on the board, but they are dropped.";
    ShiftingStrike, "shifting-strike",
        "Struck marbles are removed one by one while the indices shift, so the outer ones are the wrong marbles.";
    StrikePastTheEnd, "strike-past-the-end",
        "Struck cells that were already empty are counted as marbles, so the line gets too short.";
    ReachOneShort, "reach-one-short",
        "A strike empties s-1 cells, but it empties s.";
    UpAndDownSwapped, "up-and-down-swapped",
        "Strikes up and down are swapped.";
    LeftAndRightSwapped, "left-and-right-swapped",
        "Strikes left and right are swapped.";
    ShortSpiral, "short-spiral",
        "The spiral's last leg, along the top row, is missing.";
    RollBeforeStrike, "roll-before-strike",
        "Gaps on the first board are closed before the first strike; guseul reads the rules as striking first.";
    StopAtGap, "stop-at-gap",
        "The first board is read only up to its first empty cell, but marbles may lie past a gap.";
    ExplodeBeforeStrike, "explode-before-strike",
        "Long runs on the first board explode before the first strike, but the strike comes first.";
}

pub fn faults(rules: Rules) -> Vec<Fault<Game>> {
    let list = match rules {
        Rules::Marbles => include_str!("marbles.txt"),
        Rules::Tower => include_str!("tower.txt"),
    };
    let fault = |&(mistake, name, explanation)| Fault {
        name,
        explanation,
        witnesses: witnesses(list, name).map(|it| parse(it, rules).expect("it is valid")).collect(),
        answers: Box::new(move |game| vec![Faulty::new(mistake).score(game) as i64]),
        trace: Box::new(move |game| Faulty::new(mistake).trace(game)),
        tester: Box::new(move || super::tester(move || vec![Faulty::new(mistake)])),
    };
    MISTAKES.iter().map(fault).collect()
}

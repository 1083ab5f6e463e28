//! The catalogue of faults: wrong simulators that every search must catch.

mod simulator;

use super::cases::Cases;
use super::Engine;
use crate::pinball::parse;
use crate::testing::fault::{mistakes, witnesses, Fault};
use simulator::Faulty;

mistakes! {
    WormholesInOneLine, "wormholes-in-one-line",
        "A wormhole's twin is looked for in another row and another column, but twins may share a row or a column.";
    TwinInLineDropsShot, "twin-in-line-drops-shot",
        "A shot is dropped when it enters a wormhole whose twin is in the same row or column, but twins may share a row or a column.";
    WormholesLeftOver, "wormholes-left-over",
        "The wormholes of one case are still in the table when the next case is read.";
    LastWormholeIgnored, "last-wormhole-ignored",
        "Wormhole 10 is passed through like an empty cell, but wormholes are numbered 6 to 10.";
    OneWayWormholes, "one-way-wormholes",
        "Only the first of two twins moves the ball, but a wormhole works both ways.";
    WormholeScores, "wormhole-scores",
        "Going through a wormhole scores 1, but it scores nothing.";
    MemoisedRest, "memoised-rest",
        "The score of an earlier shot is reused for the rest of a path, but where a path ends depends on where it started.";
    MemoisedLoop, "memoised-loop",
        "The score from each cell and direction onward is remembered and reused, but where a path ends depends on where it started.";
    PrunedState, "pruned-state",
        "A shot is dropped when it reaches a cell and direction that another reached with as high a score, but it may go on for longer.";
    SkippedStart, "skipped-start",
        "Starts that an earlier shot passed through are skipped, but a shot from there ends elsewhere and may score more.";
    LastRowSkipped, "last-row-skipped",
        "No shot starts in the last row or the last column.";
    StartsOnAnything, "starts-on-anything",
        "Shots also start on cells that are not empty.";
    BlockAtWall, "block-at-wall",
        "After the wall, the ball does not meet the block on the edge cell again.";
    WormholeAtWall, "wormhole-at-wall",
        "After the wall, the ball does not enter the wormhole on the edge cell again.";
    EmptyBoard, "empty-board",
        "A shot that starts by facing the wall runs on past its starting cell, but it ends there with 1.";
    WallNotScored, "wall-not-scored",
        "Hitting the wall scores nothing, but it scores 1 as a block does.";
    EndsOnlyHeadOn, "ends-only-head-on",
        "A shot runs on when it crosses its starting cell sideways, but it ends there from any direction.";
    EndsOnlyAsStarted, "ends-only-as-started",
        "A shot ends only when it is on its starting cell in its starting direction, but any direction ends it.";
    BlackHoleLosesScore, "black-hole-loses-score",
        "A shot that ends in a black hole is not counted, but it keeps its score.";
    BlackHoleScores, "black-hole-scores",
        "Falling into a black hole scores 1, but it scores nothing.";
    BlackHoleIgnored, "black-hole-ignored",
        "The ball rolls over black holes, but they end the shot.";
    SlopesSwapped, "slopes-swapped",
        "Blocks 2 and 4 are swapped: 2 fills the top left corner of its cell, and 4 the bottom right.";
    TwoSidedSlopes, "two-sided-slopes",
        "Blocks 1 to 4 turn the ball from every side, but their two flat sides send it back.";
    StepLimit, "step-limit",
        "A shot is cut off after N*N steps, but it can take nearly four times as many.";
    BestLeftOver, "best-left-over",
        "The best score is not reset between cases.";
    NoEmptyCell, "no-empty-cell",
        "A board with no empty cell prints the initial value of the best score, but its answer is 0.";
}

pub fn faults() -> Vec<Fault<Cases>> {
    let read = |text| Cases(parse(text).expect("it is valid"));
    let fault = |&(mistake, name, explanation)| Fault {
        name,
        explanation,
        witnesses: witnesses(include_str!("pinball.txt"), name).map(read).collect(),
        answers: Box::new(move |cases: &Cases| {
            let mut engine = Faulty::new(mistake);
            cases.0.iter().map(|board| engine.best(board).0 as i64).collect()
        }),
        trace: Box::new(move |cases| Faulty::new(mistake).trace(&cases.0)),
        tester: Box::new(move || super::tester(move || vec![Faulty::new(mistake)])),
    };
    MISTAKES.iter().map(fault).collect()
}

//! The features of a pinball file. Of two that are alike, the more general comes first.

use crate::games::table::{families, FeatureTable, COUNT, FLAG, WAYS};
use crate::messages::message;
use guseul::internal::Scale::{Large, Largest, Medium, Small, Tiny};

/// The scopes. An answer is too low only if every best shot goes wrong, so a search aims at that one.
/// Any shot can make it too high, or hang or crash, and one of the best is the likeliest to.
pub const EVERY_BEST: usize = 0;
pub const ONE_BEST: usize = 1;
pub const ANY_SHOT: usize = 2;

/// These three follow the order of `Direction::ALL`, as the first four of the sides do.
const FOUR_WAYS: &[&str] = WAYS.split_at(4).0;
const WALLS: &[&str] = &["wall-top", "wall-right", "wall-bottom", "wall-left"];
const FROM: &[&str] = &["from-below", "from-left", "from-above", "from-right"];
pub const SIDES: &[&str] =
    &["first-row", "last-column", "last-row", "first-column", "near-edges", "far-edges", "edges"];
const THINGS: &[&str] = &["wall", "block", "wormhole", "black-hole"];

pub const TABLE: FeatureTable = FeatureTable {
    game: "pinball",
    families: FAMILIES,
    width: WIDTH,
    scopes: ANY_SHOT + 1,
    within: |what, scope| match scope {
        EVERY_BEST => what.with("shot", message!("scope-every-best")),
        ONE_BEST => what.with("shot", message!("scope-one-best")),
        _ => what.with("shot", message!("scope-any-shot")),
    },
};

families! {
    // The file, and the case before.
    CaseCount = COUNT;
    OneCase = FLAG.aim(Tiny, "mixed");
    MostCases = FLAG.aim(Tiny, "mixed");
    SizeGrows = FLAG.aim(Small, "mixed");
    SizeShrinks = FLAG.aim(Small, "mixed");
    SizeStays = FLAG;
    AnswerFalls = FLAG.aim(Tiny, "mixed");
    WormholeBefore = FLAG;
    BlackHoleBefore = FLAG;
    BlockBefore = FLAG;
    WormholeAgain = FLAG.numbers(6, 10);
    WormholeMoves = FLAG.aim(Tiny, "wormholes");
    WormholesGo = FLAG.aim(Tiny, "mixed");

    // The board.
    Size = COUNT;
    Answer = COUNT;
    BlackHoles = COUNT;
    WormholePairs = COUNT;
    EmptyCells = COUNT;
    HasBlackHole = FLAG;
    HasWormhole = FLAG;
    HasWormholes = FLAG;
    HasNoBlock = FLAG;
    HasNumber = FLAG.numbers(6, 10);
    NumbersSkip = FLAG;
    Bare = FLAG.aim(Tiny, "sparse");
    Solid = FLAG.aim(Tiny, "solid");
    OneEmptyCell = FLAG.aim(Tiny, "crowded");
    AnswerZero = FLAG.aim(Tiny, "trap");
    AnswerOne = FLAG.aim(Tiny, "mixed");
    OneBestShot = FLAG.aim(Tiny, "mixed");
    MostOfEverything = FLAG.aim(Small, "dense");
    ScoreOverByte = FLAG.aim(Medium, "zigzag");
    LargestBoard = FLAG.aim(Largest, "dense");

    // What a ball meets.
    HitsWall = FLAG;
    HitsAnyBlock = FLAG;
    TakesAnyWormhole = FLAG;
    EndsInBlackHole = FLAG.aim(Tiny, "maze");
    HitsWallAt = FLAG.words(WALLS).aim(Tiny, "mixed");
    HitsBlock = FLAG.numbers(1, 5).aim(Tiny, "mixed");
    HitsTriangle = FLAG;
    HitsAnySlope = FLAG;
    HitsAnyFlat = FLAG;
    BouncesOffBlock = FLAG;
    Bounces = FLAG;
    HitsSlope = FLAG.numbers(1, 4);
    HitsFlat = FLAG.numbers(1, 4);
    HitsBlockFrom = FLAG.numbers(1, 5).words(FROM).aim(Tiny, "crowded");
    TakesWormhole = FLAG.numbers(6, 10).aim(Tiny, "wormholes");
    BlockMoving = FLAG.words(FOUR_WAYS);
    WormholeMoving = FLAG.words(FOUR_WAYS);
    BlackHoleMoving = FLAG.words(FOUR_WAYS);
    BlockIn = FLAG.words(SIDES);
    WormholeIn = FLAG.words(SIDES);
    BlackHoleIn = FLAG.words(SIDES);
    ComesOutIn = FLAG.words(SIDES);
    TwinIn = FLAG.words(SIDES);
    MeetsAfter = FLAG.words(THINGS);
    BlockAtWall = FLAG.aim(Tiny, "mixed");
    WormholeAtWall = FLAG.aim(Tiny, "wormholes");
    WormholeIntoWormhole = FLAG.aim(Tiny, "wormholes");
    WormholeIntoBlock = FLAG.aim(Tiny, "wormholes");
    WormholeIntoBlackHole = FLAG.aim(Tiny, "mixed");
    WormholeIntoWall = FLAG;
    BlockInto = FLAG.words(THINGS);
    TwinsInLine = FLAG;
    TwinsInRow = FLAG.aim(Tiny, "wormholes");
    TwinsInColumn = FLAG.aim(Tiny, "wormholes");
    TwinsTouch = FLAG.aim(Tiny, "wormholes");
    FromFirstTwin = FLAG;
    FromSecondTwin = FLAG;
    WormholeInCorner = FLAG.aim(Tiny, "wormholes");
    TwinInCorner = FLAG;

    // A shot as a whole.
    Starts = FLAG.words(FOUR_WAYS).aim(Tiny, "mixed");
    StartsEither = FLAG.words(WAYS);
    StartsIn = FLAG.words(SIDES).aim(Tiny, "mixed");
    Visits = FLAG.words(SIDES);
    FirstCell = FLAG.aim(Tiny, "mixed");
    LastCell = FLAG.aim(Tiny, "mixed");
    FacesAnything = FLAG;
    FacesWall = FLAG.aim(Tiny, "crowded");
    FacesWormhole = FLAG.aim(Tiny, "wormholes");
    FacesBlock = FLAG;
    FacesBlackHole = FLAG;
    ComesHome = FLAG;
    EndsHeadOn = FLAG.aim(Tiny, "mixed");
    EndsOtherWay = FLAG;
    EndsTurned = FLAG;
    EndsSideways = FLAG.aim(Tiny, "maze");
    EndsRoundLoop = FLAG.aim(Tiny, "loops");
    LoopsThroughWormhole = FLAG.aim(Tiny, "wormholes");
    HomeFrom = FLAG.words(THINGS);
    HomeAtOnce = FLAG;
    PassesStartRow = FLAG;
    PassesStartColumn = FLAG;
    ScoresThenMeets = FLAG.words(THINGS);
    WormholeThenScores = FLAG;
    MeetsTwice = FLAG.words(THINGS);
    ComesAgainTo = FLAG.words(THINGS);
    TwoWormholes = FLAG;
    CrossesItself = FLAG.aim(Small, "maze");
    WormholeTwice = FLAG.aim(Small, "wormholes");
    StartsOnOldPath = FLAG;
    StartsOnOldCell = FLAG;
    JoinsOldPath = FLAG;
    Steps = COUNT;
    WormholesTaken = COUNT;
    LongerThanBoard = FLAG.aim(Small, "maze");
    LongerThanTwoBoards = FLAG.aim(Tiny, "maze");
    ThousandSteps = FLAG.aim(Large, "zigzag");
    LongestShot = FLAG.aim(Largest, "zigzag");
    LargestLastColumn = FLAG.aim(Largest, "corner");
    LargestLastRow = FLAG.aim(Largest, "corner");
    LargestFarWormhole = FLAG.aim(Largest, "corner");

    // What the answer would change without.
    BlockMatters = FLAG.numbers(1, 5);
    AnyWormholeMatters = FLAG;
    WormholeMatters = FLAG.numbers(6, 10);
    BlackHoleMatters = FLAG;
    SideMatters = FLAG.words(SIDES);
}

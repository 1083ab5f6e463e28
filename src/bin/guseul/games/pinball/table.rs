//! The features of a pinball file. Of two that are alike, the more general comes first.

use crate::games::table::{families, FeatureTable, COUNT, FLAG, SITUATION, WAYS};
use crate::messages::message;

/// The scopes. An answer is too low only if every best shot goes wrong, so situations are of that one.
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
    OneCase = SITUATION;
    MostCases = SITUATION;
    SizeGrows = SITUATION;
    SizeShrinks = SITUATION;
    SizeStays = FLAG;
    AnswerFalls = SITUATION;
    WormholeBefore = FLAG;
    BlackHoleBefore = FLAG;
    BlockBefore = FLAG;
    WormholeAgain = FLAG.numbers(6, 10);
    WormholeMoves = SITUATION;
    WormholesGo = SITUATION;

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
    Bare = SITUATION;
    Solid = SITUATION;
    OneEmptyCell = SITUATION;
    AnswerZero = SITUATION;
    AnswerOne = SITUATION;
    OneBestShot = SITUATION;
    MostOfEverything = SITUATION;
    ScoreOverByte = SITUATION;
    LargestBoard = SITUATION;

    // What a ball meets.
    HitsWall = FLAG;
    HitsAnyBlock = FLAG;
    TakesAnyWormhole = FLAG;
    EndsInBlackHole = SITUATION;
    HitsWallAt = SITUATION.words(WALLS);
    HitsBlock = SITUATION.numbers(1, 5);
    HitsTriangle = FLAG;
    HitsAnySlope = FLAG;
    HitsAnyFlat = FLAG;
    BouncesOffBlock = FLAG;
    Bounces = FLAG;
    HitsSlope = FLAG.numbers(1, 4);
    HitsFlat = FLAG.numbers(1, 4);
    HitsBlockFrom = SITUATION.numbers(1, 5).words(FROM);
    TakesWormhole = SITUATION.numbers(6, 10);
    BlockMoving = FLAG.words(FOUR_WAYS);
    WormholeMoving = FLAG.words(FOUR_WAYS);
    BlackHoleMoving = FLAG.words(FOUR_WAYS);
    BlockIn = FLAG.words(SIDES);
    WormholeIn = FLAG.words(SIDES);
    BlackHoleIn = FLAG.words(SIDES);
    ComesOutIn = FLAG.words(SIDES);
    TwinIn = FLAG.words(SIDES);
    MeetsAfter = FLAG.words(THINGS);
    BlockAtWall = SITUATION;
    WormholeAtWall = SITUATION;
    WormholeIntoWormhole = SITUATION;
    WormholeIntoBlock = SITUATION;
    WormholeIntoBlackHole = SITUATION;
    WormholeIntoWall = FLAG;
    BlockInto = FLAG.words(THINGS);
    TwinsInLine = FLAG;
    TwinsInRow = SITUATION;
    TwinsInColumn = SITUATION;
    TwinsTouch = SITUATION;
    FromFirstTwin = FLAG;
    FromSecondTwin = FLAG;
    WormholeInCorner = SITUATION;
    TwinInCorner = FLAG;

    // A shot as a whole.
    Starts = SITUATION.words(FOUR_WAYS);
    StartsEither = FLAG.words(WAYS);
    StartsIn = SITUATION.words(SIDES);
    Visits = FLAG.words(SIDES);
    FirstCell = SITUATION;
    LastCell = SITUATION;
    FacesAnything = FLAG;
    FacesWall = SITUATION;
    FacesWormhole = SITUATION;
    FacesBlock = FLAG;
    FacesBlackHole = FLAG;
    ComesHome = FLAG;
    EndsHeadOn = SITUATION;
    EndsOtherWay = FLAG;
    EndsTurned = FLAG;
    EndsSideways = SITUATION;
    EndsRoundLoop = SITUATION;
    LoopsThroughWormhole = SITUATION;
    HomeFrom = FLAG.words(THINGS);
    HomeAtOnce = FLAG;
    PassesStartRow = FLAG;
    PassesStartColumn = FLAG;
    ScoresThenMeets = FLAG.words(THINGS);
    WormholeThenScores = FLAG;
    MeetsTwice = FLAG.words(THINGS);
    ComesAgainTo = FLAG.words(THINGS);
    TwoWormholes = FLAG;
    CrossesItself = SITUATION;
    WormholeTwice = SITUATION;
    StartsOnOldPath = FLAG;
    StartsOnOldCell = FLAG;
    JoinsOldPath = FLAG;
    Steps = COUNT;
    WormholesTaken = COUNT;
    LongerThanBoard = SITUATION;
    LongerThanTwoBoards = SITUATION;
    ThousandSteps = SITUATION;
    LongestShot = SITUATION;
    LargestLastColumn = SITUATION;
    LargestLastRow = SITUATION;
    LargestFarWormhole = SITUATION;

    // What the answer would change without.
    BlockMatters = FLAG.numbers(1, 5);
    AnyWormholeMatters = FLAG;
    WormholeMatters = FLAG.numbers(6, 10);
    BlackHoleMatters = FLAG;
    SideMatters = FLAG.words(SIDES);
}

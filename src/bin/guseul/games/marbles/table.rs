//! The features of a game of marbles. Of two that are alike, the more general comes first.

use crate::games::table::{families, Family, FeatureTable, COUNT, FLAG, SITUATION, WAYS};
use crate::messages::message;

/// The scopes after the first, which is any move.
pub const BEFORE_LAST: usize = 1;
pub const AFTER_FIRST: usize = 2;
/// An explosion shows in the score by itself. What happens at the end of the line may not, so a search
/// counts it only in this scope: where one marble fewer after the move would change the final score.
pub const TAIL: usize = 3;

const TAIL_SITUATION: Family = FLAG.situation_in(TAIL);
const FOUR_WAYS: &[&str] = WAYS.split_at(4).0;

pub const TABLE: FeatureTable = FeatureTable {
    game: "marbles",
    families: FAMILIES,
    width: WIDTH,
    scopes: TAIL + 1,
    within: |what, scope| match scope {
        BEFORE_LAST => message!("scope-before-last", what),
        AFTER_FIRST => message!("scope-after-first", what),
        TAIL => message!("scope-tail", what),
        _ => what,
    },
};

families! {
    // The game as a whole.
    Size = COUNT;
    Moves = COUNT;
    Answer = COUNT;
    AnswerZero = FLAG;
    SizeThree = FLAG;
    OneMove = FLAG;
    Smallest = SITUATION;
    StartsEmpty = SITUATION;
    StartsWithOne = SITUATION;
    StartsNearlyFull = SITUATION;
    StartsFull = SITUATION;
    StartsWithGap = SITUATION;
    StartsWithLongRun = SITUATION;
    FirstBoardFull = FLAG;
    FirstBoardNotFull = FLAG;
    SameMoveTwice = FLAG;
    SameWayTwice = FLAG;
    ShorterThanBefore = FLAG;
    ScoresTwice = FLAG;
    TwoExplode = FLAG;
    ColourExplodesTwice = FLAG;
    ExplodedOfColour = COUNT;
    LastMarbleCounts = FLAG;
    LastCellCounts = FLAG;
    FirstLastCellCounts = FLAG;
    SplitLastCellCounts = FLAG;
    SplitLastMarbleCounts = FLAG;

    // A strike.
    Hits = FLAG;
    HitsNone = TAIL_SITUATION;
    ReachesEmpty = FLAG;
    HitsSeveral = FLAG.numbers(2, 4);
    HitsMany = COUNT;
    Reach = COUNT;
    ReachOne = FLAG;
    LongestReach = FLAG;
    StopsShort = FLAG;
    HitsEdge = FLAG;
    FarthestHolds = FLAG;
    BeyondHolds = FLAG;
    HitsColour = FLAG.numbers(1, 3);
    HitsHighColour = FLAG;
    HitsTwoAlike = FLAG;
    HitsBetweenTwins = FLAG;
    Goes = FLAG.words(WAYS);
    HitsGoing = FLAG.words(WAYS);
    HitsSeveralGoing = FLAG.words(WAYS);
    HitsEdgeGoing = FLAG.words(WAYS);
    LongestGoing = FLAG.words(WAYS);
    HitsManyGoing = COUNT.words(WAYS);
    StrikesLast = TAIL_SITUATION;
    StrikesLastButOne = TAIL_SITUATION;
    StrikesJustPast = TAIL_SITUATION;
    StrikesPartlyPast = TAIL_SITUATION;
    StrikeEmpties = SITUATION;
    MoveOnEmpty = FLAG;
    MoveOnFull = FLAG;
    Marbles = COUNT;
    ReachesOuterRing = FLAG;
    ReachesTopRow = FLAG;

    // Explosions.
    Explodes = FLAG;
    ExplodesColour = FLAG.numbers(1, 3);
    ExplodesHighColour = FLAG;
    RunOfFour = FLAG;
    RunOfAtLeast = FLAG.numbers(5, 7);
    RunLength = COUNT;
    LongOfColour = FLAG.numbers(1, 3);
    SecondWave = FLAG;
    Waves = COUNT;
    MoreWavesThanSize = FLAG;
    RunsInWave = COUNT;
    MarblesInWave = COUNT;
    ExplodesInMove = COUNT;
    ExplodesAtCell = COUNT;
    ExplodesInFirstMove = FLAG;
    ExplodesInLastMove = FLAG;
    ExplodesAfterCalm = FLAG;
    ExplodesInOuterRing = FLAG;
    ExplodesInTopRow = FLAG;
    RunStartsLine = FLAG.numbers(1, 3);
    RunEndsLine = FLAG.numbers(1, 3);
    ExplodesFirst = SITUATION;
    ExplodesSecond = SITUATION;
    ExplodesLast = SITUATION;
    ExplodesLastButOne = SITUATION;
    ExplodesLastOfFull = SITUATION;
    ExplodesLastLate = SITUATION;
    ExplodesLastInLaterWave = SITUATION;
    ExplodesFirstInLaterWave = SITUATION;
    FourStartLine = FLAG;
    FourEndLine = FLAG;
    ExplodesLastAlone = FLAG;
    ExplodesAll = SITUATION;
    RunOfFive = SITUATION;
    RunOfSix = SITUATION;
    RunOfSeven = SITUATION;
    RunOfNine = SITUATION;
    TwoRuns = SITUATION;
    TwoRunsLater = FLAG;
    TwoRunsOfOneColour = SITUATION;
    TwoColours = FLAG;
    ThreeColours = SITUATION;
    TouchingRuns = SITUATION;
    OneMarbleBetween = SITUATION;
    InnerRunTempts = SITUATION;
    OuterRunTempts = SITUATION;
    ThreeWaves = SITUATION;
    ThreeWavesLate = SITUATION;
    TenWaves = SITUATION;
    ScoresOnLastMove = SITUATION;
    ScoresAfterLull = SITUATION;
    PlaysOnEmpty = SITUATION;

    // A split.
    NoExplosion = FLAG;
    SplitsNothing = FLAG;
    SplitsFew = FLAG;
    SplitsRunOf = FLAG.numbers(1, 3);
    SplitsLongRun = FLAG;
    SplitsUnlike = FLAG;
    SplitStartsOn = FLAG.numbers(1, 3);
    SplitMakes = COUNT;
    SplitLengthens = FLAG;
    MoveShortens = FLAG;
    SplitFills = FLAG;
    SplitOverflows = FLAG;
    SplitLeavesRoom = FLAG;
    FreesFullBoard = FLAG;
    SplitsLoneMarble = TAIL_SITUATION;
    SplitsOneRun = TAIL_SITUATION;
    SplitEndsOnOne = TAIL_SITUATION;
    SplitEndsOnTwo = TAIL_SITUATION;
    SplitEndsOnThree = TAIL_SITUATION;
    SplitShortens = TAIL_SITUATION;
    SplitShortensMuch = TAIL_SITUATION;
    SplitKeepsLength = TAIL_SITUATION;
    SplitNearlyFits = TAIL_SITUATION;
    SplitFits = TAIL_SITUATION;
    SplitDropsOnePair = TAIL_SITUATION;
    SplitDropsMore = TAIL_SITUATION;
    DroppedWouldCount = TAIL_SITUATION;

    // The largest games.
    MostMoves = SITUATION;
    LargestGame = SITUATION;
    LargestLastExplodes = SITUATION;
    SplitDoubles = SITUATION;
    HundredWaves = SITUATION;
    DeepestCascade = SITUATION;
    OuterRing = SITUATION.words(FOUR_WAYS);
    LargestTailLate = TAIL_SITUATION;
}

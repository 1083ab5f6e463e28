//! The features of a game of marbles. Of two that are alike, the more general comes first.

use crate::games::table::{families, FeatureTable, COUNT, FLAG, UNSPOKEN, WAYS};
use crate::messages::message;
use guseul::internal::Scale::{Largest, Medium, Small, Tiny};

/// The scopes after the first, which is any move.
pub const BEFORE_LAST: usize = 1;
pub const AFTER_FIRST: usize = 2;
/// An explosion shows in the score by itself. What happens at the end of the line may not, so a search
/// counts it only in this scope: where one marble fewer after the move would change the final score.
pub const TAIL: usize = 3;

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
    Smallest = FLAG.aim(Tiny, "mixed");
    StartsEmpty = FLAG.aim(Tiny, "partial");
    StartsWithOne = FLAG.aim(Small, "partial");
    StartsNearlyFull = FLAG.aim(Small, "partial");
    StartsFull = FLAG.aim(Small, "full");
    StartsWithGap = FLAG.aim(Small, "gaps");
    StartsWithLongRun = FLAG.aim(Small, "runs");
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
    LastAfterWaveCounts = FLAG;
    Probe = UNSPOKEN.numbers(0, 149);

    // A strike.
    Hits = FLAG;
    HitsNone = FLAG.aim_in(TAIL, Small, "partial");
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
    StrikesLast = FLAG.aim_in(TAIL, Small, "partial");
    StrikesLastButOne = FLAG.aim_in(TAIL, Small, "partial");
    StrikesJustPast = FLAG.aim_in(TAIL, Small, "partial");
    StrikesPartlyPast = FLAG.aim_in(TAIL, Small, "partial");
    StrikeEmpties = FLAG.aim(Tiny, "partial");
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
    ExplodesFirst = FLAG.aim(Small, "chain");
    ExplodesSecond = FLAG.aim(Small, "chain");
    ExplodesLast = FLAG.aim(Small, "chain");
    ExplodesLastButOne = FLAG.aim(Small, "chain");
    ExplodesLastOfFull = FLAG.aim(Small, "chain");
    ExplodesLastLate = FLAG.aim(Small, "mixed");
    ExplodesLastInLaterWave = FLAG.aim(Small, "chain");
    ExplodesFirstInLaterWave = FLAG.aim(Small, "chain");
    FourStartLine = FLAG;
    FourEndLine = FLAG;
    ExplodesLastAlone = FLAG;
    ExplodesAll = FLAG.aim(Tiny, "chain");
    RunOfFive = FLAG.aim(Small, "chain");
    RunOfSix = FLAG.aim(Small, "chain");
    RunOfSeven = FLAG.aim(Small, "chain");
    RunOfNine = FLAG.aim(Small, "chain");
    TwoRuns = FLAG.aim(Small, "chain");
    TwoRunsLater = FLAG;
    TwoRunsOfOneColour = FLAG.aim(Small, "chain");
    TwoColours = FLAG;
    ThreeColours = FLAG.aim(Small, "chain");
    TouchingRuns = FLAG.aim(Small, "chain");
    OneMarbleBetween = FLAG.aim(Small, "chain");
    InnerRunTempts = FLAG.aim(Small, "chain");
    OuterRunTempts = FLAG.aim(Small, "chain");
    ThreeWaves = FLAG.aim(Small, "chain");
    ThreeWavesLate = FLAG.aim(Medium, "mixed");
    TenWaves = FLAG.aim(Medium, "cascade");
    ScoresOnLastMove = FLAG.aim(Small, "mixed");
    ScoresAfterLull = FLAG.aim(Medium, "mixed");
    PlaysOnEmpty = FLAG.aim(Tiny, "mixed");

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
    SplitsLoneMarble = FLAG.aim_in(TAIL, Small, "mixed");
    SplitsOneRun = FLAG.aim_in(TAIL, Small, "mixed");
    SplitEndsOnOne = FLAG.aim_in(TAIL, Small, "partial");
    SplitEndsOnTwo = FLAG.aim_in(TAIL, Small, "partial");
    SplitEndsOnThree = FLAG.aim_in(TAIL, Small, "partial");
    SplitShortens = FLAG.aim_in(TAIL, Small, "triples");
    SplitShortensMuch = FLAG.aim_in(TAIL, Small, "triples");
    SplitKeepsLength = FLAG.aim_in(TAIL, Small, "triples");
    SplitNearlyFits = FLAG.aim_in(TAIL, Tiny, "mixed");
    SplitFits = FLAG.aim_in(TAIL, Tiny, "mixed");
    SplitDropsOnePair = FLAG.aim_in(TAIL, Tiny, "mixed");
    SplitDropsMore = FLAG.aim_in(TAIL, Tiny, "mixed");
    DroppedWouldCount = FLAG.aim_in(TAIL, Tiny, "mixed");

    // The largest games.
    MostMoves = FLAG.aim(Medium, "mixed");
    LargestGame = FLAG.aim(Largest, "mixed");
    LargestLastExplodes = FLAG.aim(Largest, "cascade");
    SplitDoubles = FLAG.aim(Largest, "singles");
    HundredWaves = FLAG.aim(Largest, "cascade");
    DeepestCascade = FLAG.aim(Largest, "cascade");
    OuterRing = FLAG.words(FOUR_WAYS).aim(Largest, "chain");
    LargestTailLate = FLAG.aim_in(TAIL, Largest, "far-tail");
}

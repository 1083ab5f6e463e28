//! What happens in a game of marbles, read off the reference's steps.

use crate::games::features::{of, ways_with, Feature, Features, Purpose, Scope};
use guseul::internal::marbles::{largest_size, targets, Unrolled, MOST_MOVES};
use guseul::marbles::reference::{watch, Run, Step};
use guseul::marbles::{fast, Game, Move};

const SITUATIONS: &str =
    "Smallest StartsEmpty StartsWithOne StartsNearlyFull StartsFull StartsWithGap \
    StartsWithLongRun StrikeEmpties ExplodesFirst ExplodesSecond ExplodesLast ExplodesLastButOne \
    ExplodesLastOfFull ExplodesLastLate ExplodesLastInLaterWave ExplodesFirstInLaterWave \
    ExplodesAll RunOfFive RunOfSix RunOfSeven RunOfNine TwoRuns TwoRunsOfOneColour ThreeColours \
    TouchingRuns OneMarbleBetween InnerRunTempts OuterRunTempts ThreeWaves ThreeWavesLate \
    TenWaves ScoresOnLastMove ScoresAfterLull PlaysOnEmpty MostMoves LargestGame \
    LargestLastExplodes SplitDoubles HundredWaves DeepestCascade OuterRing";
/// An explosion shows in the score by itself. What happens at the end of the line may not.
const TAIL_SITUATIONS: &str =
    "HitsNone StrikesLast StrikesLastButOne StrikesJustPast StrikesPartlyPast SplitsLoneMarble \
    SplitsOneRun SplitEndsOnOne SplitEndsOnTwo SplitEndsOnThree SplitShortens SplitShortensMuch \
    SplitKeepsLength SplitNearlyFits SplitFits SplitDropsOnePair SplitDropsMore \
    DroppedWouldCount LargestTailLate";

pub fn is_situation(feature: Feature) -> bool {
    feature.scope == Scope::Usual && feature.is_among(SITUATIONS)
        || feature.scope == Scope::Tail && feature.is_among(TAIL_SITUATIONS)
}

pub fn read(game: &Game, purpose: Purpose) -> Features {
    let (first_board, mut all) = (Unrolled::of(game), Features::default());
    let mut watcher = Watcher {
        size: game.size(),
        moves: game.moves(),
        line: first_board.line.clone(),
        capacity: game.cells().len() - 1,
        is_largest: game.size() == largest_size(game.rules()),
        ..Watcher::default()
    };
    let score = watch(game, |step, grid| {
        let is_last = watcher.played + 1 == game.moves().len();
        match step {
            Step::Strike(next, _) => return watcher.strike(next),
            Step::Wave(runs) => return watcher.wave(runs),
            Step::Split(runs) => {
                // The last split comes after the last point.
                if !is_last || purpose != Purpose::WrongAnswer {
                    watcher.split(runs);
                }
                watcher.end_move(grid.score());
            }
            Step::Roll => {}
        }
        watcher.line.clear();
        watcher.line.extend(grid.line().take_while(|&cell| cell != 0));
        let Step::Split(_) = step else { return watcher.ends() };

        let own = std::mem::take(&mut watcher.own);
        let tail_counts = last_marble_counts(game, &watcher.line, watcher.played);
        let scopes = [
            (Scope::Usual, true),
            (Scope::BeforeLastMove, !is_last),
            (Scope::AfterFirstMove, watcher.played > 1),
            (Scope::Tail, tail_counts),
        ];
        scopes.iter().filter(|it| it.1).for_each(|&(scope, _)| all.note_all(scope, &own));
        if tail_counts {
            watcher.tail(&mut all, watcher.line.len(), "SplitLastCellCounts");
            all.note("SplitLastMarbleCounts", true);
        }
    });
    let tail_counts = last_marble_counts(game, &first_board.line, 0);
    if tail_counts {
        watcher.tail(&mut all, first_board.line.len(), "FirstLastCellCounts");
    }
    watcher.whole_game(&mut all, &first_board, score, tail_counts);
    all
}

/// Whether the score depends on the last marble of `line`, as it stands after so many moves. In most games
/// it does not: each split pushes the outer marbles off the board before a strike gets near them.
fn last_marble_counts(game: &Game, line: &[u8], played: usize) -> bool {
    let (rules, size) = (game.rules(), game.size());
    let score = |line: &[u8]| {
        let (line, moves) = (line.to_vec(), game.moves()[played..].to_vec());
        fast::score(&Unrolled { rules, size, line, moves }.into_game())
    };
    line.split_last().is_some_and(|(_, shorter)| score(shorter) != score(line))
}

#[derive(Default)]
struct Watcher<'a> {
    size: usize,
    is_largest: bool,
    moves: &'a [Move],
    capacity: usize,
    /// The features of this move.
    own: Features,
    /// The marbles before the step that is being looked at.
    line: Vec<u8>,
    played: usize,
    waves: usize,
    /// Moves since the last explosion.
    lull: usize,
    scoring_moves: usize,
    /// The score, and the number of marbles, when this move began.
    before: (u64, usize),
    /// For each colour, how many runs have exploded, and how many marbles.
    exploded: [(usize, usize); 4],
}

impl Watcher<'_> {
    /// The number of the first cell of the outer ring.
    fn outer_ring(&self) -> usize {
        (self.size - 2).pow(2)
    }

    /// Of a line of that length, whose last marble counts.
    fn tail(&self, all: &mut Features, length: usize, if_full: &'static str) {
        all.note("LastMarbleCounts", true);
        all.note("LastCellCounts", length == self.capacity);
        all.note(if_full, length == self.capacity);
    }

    fn whole_game(&self, all: &mut Features, first: &Unrolled, score: u64, last_counts: bool) {
        let (size, length, moves) = (first.size, first.line.len(), &first.moves);
        all.count("Size", size);
        all.count("Moves", moves.len());
        all.count("Answer", score as usize);
        all.note("AnswerZero", score == 0);
        all.note("SizeThree", size == 3);
        all.note("OneMove", moves.len() == 1);
        all.note("Smallest", size == 3 && score > 0);
        all.note("StartsEmpty", length == 0);
        all.note("StartsWithOne", length == 1 && score > 0);
        all.note("StartsNearlyFull", length + 1 == self.capacity && last_counts);
        all.note("StartsFull", length == self.capacity && last_counts);
        all.note("StartsWithGap", first.has_gap() && score > 0);
        all.note("StartsWithLongRun", first.has_long_run());
        all.note("FirstBoardFull", length == self.capacity);
        all.note("FirstBoardNotFull", length != self.capacity);
        for pair in moves.windows(2) {
            all.note("SameMoveTwice", pair[0] == pair[1]);
            all.note("SameWayTwice", pair[0].direction == pair[1].direction);
            all.note("ShorterThanBefore", pair[0].reach > pair[1].reach);
        }
        all.note("ScoresTwice", self.scoring_moves > 1);
        all.note("TwoExplode", self.exploded.iter().map(|&(runs, _)| runs).sum::<usize>() > 1);
        for (runs, marbles) in self.exploded {
            all.note("ColourExplodesTwice", runs > 1);
            all.count("ExplodedOfColour", marbles);
        }
    }

    fn strike(&mut self, next: Move) {
        (self.waves, self.before.1) = (0, self.line.len());
        let outer_ring = self.outer_ring();
        let Watcher { ref mut own, ref line, size, played, capacity, .. } = *self;
        let (length, reach, rings) = (line.len(), usize::from(next.reach), size / 2);
        let hits: Vec<usize> =
            targets(next).filter(|&at| line.get(at).is_some_and(|&it| it != 0)).collect();
        own.note(if hits.is_empty() { "HitsNone" } else { "Hits" }, true);
        own.note("ReachesEmpty", hits.len() < reach);
        (2..=hits.len().min(4)).for_each(|count| own.note(of("HitsSeveral").number(count), true));
        own.count("HitsMany", hits.len());
        own.count("Reach", reach);
        own.note("ReachOne", reach == 1);
        own.note(if reach == rings { "LongestReach" } else { "StopsShort" }, true);
        own.note("HitsEdge", hits.len() == rings);
        own.note("FarthestHolds", hits.len() == reach);
        let beyond = targets(Move { reach: next.reach + 1, ..next }).last();
        own.note("BeyondHolds", beyond.is_some_and(|at| at < length));
        for (index, &at) in hits.iter().enumerate() {
            own.note(of("HitsColour").number(line[at].into()), true);
            own.note("HitsHighColour", line[at] > 1);
            own.note("HitsTwoAlike", hits[..index].iter().any(|&other| line[other] == line[at]));
            own.note("HitsBetweenTwins", at > 0 && line.get(at + 1) == Some(&line[at - 1]));
            own.note("StrikesLast", at + 1 == length);
            own.note("StrikesLastButOne", at + 2 == length);
        }
        for way in ways_with(way(next)) {
            own.note(of("Goes").word(way), true);
            own.note(of("HitsGoing").word(way), !hits.is_empty());
            own.note(of("HitsSeveralGoing").word(way), hits.len() > 1);
            own.note(of("HitsEdgeGoing").word(way), hits.len() == rings);
            own.note(of("LongestGoing").word(way), reach == rings);
            own.count(of("HitsManyGoing").word(way), hits.len());
        }
        own.note("StrikesJustPast", targets(next).any(|at| at == length));
        own.note("StrikesPartlyPast", !hits.is_empty() && hits.len() < reach);
        own.note("StrikeEmpties", length == 1 && hits.len() == 1);
        own.note("MoveOnEmpty", length == 0);
        own.note("PlaysOnEmpty", length == 0 && played > 0);
        own.note("MoveOnFull", length == capacity);
        own.count("Marbles", length);
        own.note("ReachesOuterRing", length >= outer_ring);
        own.note("ReachesTopRow", length + size > capacity);
    }

    /// Of a line that has just rolled.
    fn ends(&mut self) {
        let runs = || self.line.chunk_by(u8::eq);
        for (event, run) in [("RunStartsLine", runs().next()), ("RunEndsLine", runs().last())] {
            if let Some(length @ 1..=3) = run.map(<[u8]>::len) {
                self.own.note(of(event).number(length), true);
            }
        }
    }

    fn wave(&mut self, runs: &[Run]) {
        self.waves += 1;
        runs.iter().for_each(|&run| self.run(run, runs.len() == 1));
        runs.windows(2).for_each(|pair| self.neighbours(pair[0], pair[1]));
        let (is_largest, outer_ring) = (self.is_largest, self.outer_ring());
        let Watcher { size, moves, own, played, waves, lull, .. } = self;
        let (next, last) = (moves[*played], runs[runs.len() - 1]);
        let (total, is_last_move) =
            (runs.iter().map(|run| run.length).sum::<usize>(), *played + 1 == moves.len());
        let colours = (1..=3).filter(|&colour| runs.iter().any(|run| run.colour == colour)).count();
        own.note("Explodes", true);
        own.count("Waves", *waves);
        own.note("SecondWave", *waves > 1);
        own.note("ThreeWaves", *waves >= 3);
        own.note("ThreeWavesLate", *waves >= 3 && *played > 0);
        own.note("TenWaves", *waves > 10);
        own.note("HundredWaves", *waves > 100);
        own.note("MoreWavesThanSize", *waves > *size);
        own.note("DeepestCascade", is_largest && *waves * 40 >= self.capacity * 9);
        own.count("RunsInWave", runs.len());
        own.note("TwoRuns", runs.len() > 1);
        own.note("TwoRunsLater", runs.len() > 1 && *waves > 1);
        own.note("TwoRunsOfOneColour", runs.len() > colours);
        own.note("TwoColours", colours > 1);
        own.note("ThreeColours", colours == 3);
        own.count("MarblesInWave", total);
        own.note("ExplodesAll", total == self.line.len());
        own.count("ExplodesInMove", *played + 1);
        own.note("ExplodesInFirstMove", *played == 0);
        own.note("ExplodesInLastMove", is_last_move);
        own.note("ScoresOnLastMove", is_last_move && *played > 0);
        own.note("ExplodesAfterCalm", *lull > 0);
        own.note("ScoresAfterLull", *lull >= 5);
        let reach = usize::from(next.reach);
        let is_outermost = reach == *size / 2 && last.start + last.length + reach > outer_ring;
        own.note(of("OuterRing").word(way(next)), is_largest && *waves == 1 && is_outermost);
    }

    fn run(&mut self, Run { start, length, colour, .. }: Run, is_alone: bool) {
        let (colour, end, is_later) = (usize::from(colour), start + length, self.waves > 1);
        let (ends_line, was_full) = (end == self.line.len(), self.before.1 == self.capacity);
        let (is_largest, outer_ring, own) = (self.is_largest, self.outer_ring(), &mut self.own);
        self.exploded[colour] = (self.exploded[colour].0 + 1, self.exploded[colour].1 + length);
        own.note(of("ExplodesColour").number(colour), true);
        own.note("ExplodesHighColour", colour > 1);
        own.note(of("LongOfColour").number(colour), length > 4);
        own.count("RunLength", length);
        (5..=length.min(7)).for_each(|least| own.note(of("RunOfAtLeast").number(least), true));
        own.note("RunOfFour", length == 4);
        own.note("RunOfFive", length == 5);
        own.note("RunOfSix", length == 6);
        own.note("RunOfSeven", length >= 7 && is_later);
        own.note("RunOfNine", length >= 9 && is_later);
        own.count("ExplodesAtCell", end);
        own.note("ExplodesInOuterRing", end >= outer_ring);
        own.note("ExplodesInTopRow", end + self.size > self.capacity);
        own.note("ExplodesFirst", start == 0);
        own.note("ExplodesFirstInLaterWave", start == 0 && is_later);
        own.note("FourStartLine", start == 0 && length == 4);
        own.note("ExplodesSecond", start == 1);
        own.note("ExplodesLastButOne", end + 1 == self.line.len());
        own.note("ExplodesLast", ends_line);
        own.note("ExplodesLastAlone", ends_line && is_alone);
        own.note("ExplodesLastLate", ends_line && self.played > 0);
        own.note("ExplodesLastInLaterWave", ends_line && is_later);
        own.note("FourEndLine", ends_line && length == 4);
        own.note("ExplodesLastOfFull", ends_line && was_full);
        own.note("LargestLastExplodes", ends_line && was_full && is_largest);
    }

    fn neighbours(&mut self, inner: Run, outer: Run) {
        let between = &self.line[inner.start + inner.length..outer.start];
        let is_its_colour = |cell: &&u8| between.first() == Some(cell);
        let inward = self.line[..inner.start].iter().rev().take_while(is_its_colour).count();
        let outward =
            self.line[outer.start + outer.length..].iter().take_while(is_its_colour).count();
        let has_three_parts =
            between.iter().all(|cell| is_its_colour(&cell)) && inward > 0 && outward > 0;
        self.own.note("TouchingRuns", between.is_empty());
        self.own.note("OneMarbleBetween", between.len() == 1);
        self.own.note("InnerRunTempts", has_three_parts && inward + between.len() >= 4);
        self.own.note("OuterRunTempts", has_three_parts && outward + between.len() >= 4);
    }

    fn end_move(&mut self, score: u64) {
        self.played += 1;
        self.lull = if self.waves > 0 { 0 } else { self.lull + 1 };
        self.scoring_moves += usize::from(self.waves > 0);
        let last_of_most_scores = score > self.before.0 && self.played == MOST_MOVES;
        self.before.0 = score;
        self.own.note("MostMoves", last_of_most_scores);
        self.own.note("LargestGame", last_of_most_scores && self.is_largest);
        self.own.note("NoExplosion", self.waves == 0);
    }

    fn split(&mut self, runs: &[Run]) {
        let (capacity, before, after) = (self.capacity, self.line.len(), 2 * runs.len());
        let (is_largest, outer_ring, own) = (self.is_largest, self.outer_ring(), &mut self.own);
        own.note("SplitsNothing", before == 0);
        own.note("SplitsFew", before < 4);
        own.note("SplitsLoneMarble", before == 1);
        own.note("SplitsOneRun", before > 1 && runs.len() == 1);
        for run in runs {
            own.note(of("SplitsRunOf").number(run.length), true);
            own.note("SplitsUnlike", run.length != usize::from(run.colour));
        }
        own.note("SplitsLongRun", runs.len() < before);
        if let (Some(first), Some(last)) = (runs.first(), runs.last()) {
            const ENDS: [&str; 3] = ["SplitEndsOnOne", "SplitEndsOnTwo", "SplitEndsOnThree"];
            own.note(of("SplitStartsOn").number(first.length), true);
            own.note(ENDS[last.length - 1], after <= capacity);
        }
        own.count("SplitMakes", after);
        own.note("SplitLengthens", after > before);
        own.note("SplitKeepsLength", after == before && before > 0);
        own.note("SplitShortens", after < before);
        own.note("SplitShortensMuch", after + 4 <= before);
        own.note("MoveShortens", after < self.before.1);
        own.note(if after < capacity { "SplitLeavesRoom" } else { "SplitFills" }, true);
        own.note("FreesFullBoard", after < capacity && self.before.1 == capacity);
        own.note("SplitNearlyFits", after + 2 == capacity);
        own.note("SplitFits", after == capacity);
        own.note("SplitOverflows", after > capacity);
        own.note("SplitDropsOnePair", after == capacity + 2);
        own.note("SplitDropsMore", after > capacity + 2);
        let lengthens_last = |dropped: &Run| dropped.length as u8 == runs[capacity / 2 - 1].colour;
        own.note("DroppedWouldCount", runs.get(capacity / 2).is_some_and(lengthens_last));
        own.note("SplitDoubles", is_largest && after * 10 >= capacity * 19);
        own.note("LargestTailLate", is_largest && (outer_ring..=capacity).contains(&after));
    }
}

fn way(strike: Move) -> &'static str {
    ["up", "down", "left", "right"][strike.direction as usize]
}

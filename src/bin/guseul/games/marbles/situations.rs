//! The boundaries of the rules, read off the reference's steps.
//!
//! An explosion shows in the score by itself. What happens at the end of the line may not, so it
//! counts only if one marble fewer there would change the final score.

use crate::games::{situations, Judge, Situations};
use guseul::internal::marbles::{largest_size, ray, Unrolled, MOST_MOVES};
use guseul::marbles::reference::{watch, Grid, Run, Step};
use guseul::marbles::{fast, Direction, Game};

situations! {
    Smallest, Tiny, "mixed", "the smallest board scores";
    StartsEmpty, Tiny, "partial", "an empty first board";
    StartsWithOne, Small, "partial", "a first board of one marble scores";
    StartsNearlyFull, Small, "partial", "a first board with one cell free, whose last marble counts";
    StartsFull, Small, "full", "a full first board, whose last marble counts";
    StartsWithGap, Small, "gaps", "a gap on the first board of a game that scores";
    StartsWithLongRun, Small, "runs", "a run of four on the first board";
    StrikesLast, Small, "partial", "a strike on the last marble";
    StrikesLastButOne, Small, "partial", "a strike on the last marble but one";
    StrikesJustPast, Small, "partial", "a strike on the first empty cell";
    StrikesPartlyPast, Small, "partial", "a strike that reaches past the line";
    StrikesNothing, Small, "partial", "a strike on empty cells only";
    StrikeEmpties, Tiny, "partial", "a strike empties the board";
    ExplodesFirst, Small, "chain", "a run that starts the line explodes";
    ExplodesSecond, Small, "chain", "a run right after the first marble explodes";
    ExplodesLast, Small, "chain", "a run that ends the line explodes";
    ExplodesLastButOne, Small, "chain", "a run right before the last marble explodes";
    ExplodesLastOfFull, Small, "chain", "the last marble of a full board explodes";
    ExplodesLastLate, Small, "mixed", "a run that ends the line explodes after the first move";
    ExplodesLastInLaterWave, Small, "chain", "a run that ends the line explodes in a later wave";
    ExplodesFirstInLaterWave, Small, "chain", "a run that starts the line explodes in a later wave";
    ExplodesAll, Tiny, "chain", "explosions empty the board";
    RunOfFive, Small, "chain", "a run of five";
    RunOfSix, Small, "chain", "a run of six";
    RunOfSeven, Small, "chain", "a run of seven or more, made of three parts";
    RunOfNine, Small, "chain", "a run of nine or more, made of three parts";
    TwoRuns, Small, "chain", "two runs in one wave";
    TwoRunsOfOneColour, Small, "chain", "two runs of one colour in one wave";
    ThreeColours, Small, "chain", "all three colours in one wave";
    TouchingRuns, Small, "chain", "two runs that touch in one wave";
    OneMarbleBetween, Small, "chain", "two runs of one wave with one marble between";
    InnerRunTempts, Small, "chain", "the inner of two runs, exploding alone, would start another";
    OuterRunTempts, Small, "chain", "the outer of two runs, exploding alone, would start another";
    ThreeWaves, Small, "chain", "three waves in one move";
    ThreeWavesLate, Medium, "mixed", "three waves in a move after the first";
    TenWaves, Medium, "cascade", "over 10 waves in one move";
    ScoresOnLastMove, Small, "mixed", "the last of several moves scores";
    ScoresAfterLull, Medium, "mixed", "an explosion after five moves without one";
    PlaysOnEmpty, Tiny, "mixed", "a move on a board that has been emptied";
    SplitsLoneMarble, Small, "mixed", "a split of a single marble";
    SplitsOneRun, Small, "mixed", "a split of one run of two or three";
    SplitEndsOnOne, Small, "partial", "a split whose last run is one marble";
    SplitEndsOnTwo, Small, "partial", "a split whose last run is two marbles";
    SplitEndsOnThree, Small, "partial", "a split whose last run is three marbles";
    SplitShortens, Small, "triples", "a split shortens the line";
    SplitShortensMuch, Small, "triples", "a split shortens the line by four or more";
    SplitKeepsLength, Small, "triples", "a split keeps the line's length";
    SplitNearlyFits, Tiny, "mixed", "a split leaves room for one pair";
    SplitFits, Tiny, "mixed", "a split fills the board exactly";
    SplitDropsOnePair, Tiny, "mixed", "a split drops one pair";
    SplitDropsMore, Tiny, "mixed", "a split drops several pairs";
    DroppedWouldCount, Tiny, "mixed", "the first dropped marble would have lengthened the last run";
    MostMoves, Medium, "mixed", "the last of the most moves scores";
    LargestGame, Largest, "mixed", "the last of the most moves scores on the largest board";
    LargestLastExplodes, Largest, "cascade", "the last marble of the largest full board explodes";
    SplitDoubles, Largest, "singles", "a split of the largest full board nearly doubles the line";
    HundredWaves, Largest, "cascade", "over 100 waves in one move";
    DeepestCascade, Largest, "cascade", "a cascade that clears nine tenths of the largest board";
    OuterRingUp, Largest, "chain", "the longest strike up sets off an explosion on the largest board";
    OuterRingDown, Largest, "chain", "the longest strike down sets off an explosion on the largest board";
    OuterRingLeft, Largest, "chain", "the longest strike left sets off an explosion on the largest board";
    OuterRingRight, Largest, "chain", "the longest strike right sets off an explosion on the largest board";
    LargestTailLate, Largest, "far-tail", "after a split, the last marble lies in the outer ring of the largest board and counts";
}

pub fn ruled_out(judge: &Judge) -> Situations {
    let empty = [Seen::StartsEmpty, Seen::StrikeEmpties, Seen::ExplodesAll, Seen::PlaysOnEmpty];
    let always =
        Seen::StartsWithGap.when(true) | Seen::StartsWithLongRun.when(judge.name == "baekjoon");
    empty.into_iter().fold(always, |set, seen| set | seen.when(judge.name == "codetree"))
}

pub fn situations_in(game: &Game) -> Situations {
    let first_board = Unrolled::of(game);
    let line = &first_board.line;
    let mut watcher = Watcher {
        game,
        seen: 0,
        line: line.clone(),
        played: 0,
        waves: 0,
        lull: 0,
        before: (0, 0),
        at_tail: 0,
    };
    let score = watch(game, |step, grid| watcher.step(step, grid));
    let capacity = watcher.capacity();
    let last_counts = || watcher.tail_counts(line, 0, score);
    watcher.seen
        | Seen::Smallest.when(game.size() == 3 && score > 0)
        | Seen::StartsEmpty.when(line.is_empty())
        | Seen::StartsWithOne.when(line.len() == 1 && score > 0)
        | Seen::StartsNearlyFull.when(line.len() == capacity - 1 && last_counts())
        | Seen::StartsFull.when(line.len() == capacity && last_counts())
        | Seen::StartsWithGap.when(first_board.has_gap() && score > 0)
        | Seen::StartsWithLongRun.when(first_board.has_long_run())
}

struct Watcher<'a> {
    game: &'a Game,
    seen: Situations,
    /// The marbles before the step that is being looked at.
    line: Vec<u8>,
    played: usize,
    waves: usize,
    /// Moves since the last explosion.
    lull: usize,
    /// The score, and the number of marbles, when this move began.
    before: (u64, usize),
    /// What this move did at the end of the line, if that turns out to count.
    at_tail: Situations,
}

impl Watcher<'_> {
    fn capacity(&self) -> usize {
        self.game.size() * self.game.size() - 1
    }

    fn is_largest(&self) -> bool {
        self.game.size() == largest_size(self.game.rules())
    }

    fn step(&mut self, step: Step<'_>, grid: &Grid) {
        match step {
            Step::Strike(next, _) => return self.strike(ray(next).collect()),
            Step::Wave(runs) => return self.wave(runs),
            Step::Split(runs) => self.split(runs, grid),
            Step::Roll => {}
        }
        self.line = grid.line().take_while(|&cell| cell != 0).collect();
    }

    fn strike(&mut self, targets: Vec<usize>) {
        let length = self.line.len();
        let hits = targets.iter().filter(|&&target| target < length).count();
        (self.waves, self.before.1) = (0, length);
        self.seen |= Seen::StrikeEmpties.when(length == 1 && hits == 1)
            | Seen::PlaysOnEmpty.when(length == 0 && self.played > 0);
        self.at_tail = Seen::StrikesLast.when(targets.iter().any(|target| target + 1 == length))
            | Seen::StrikesLastButOne.when(targets.iter().any(|target| target + 2 == length))
            | Seen::StrikesJustPast.when(targets.contains(&length))
            | Seen::StrikesPartlyPast.when(0 < hits && hits < targets.len())
            | Seen::StrikesNothing.when(hits == 0);
    }

    fn wave(&mut self, runs: &[Run]) {
        self.waves += 1;
        let (first, last) = (runs[0], runs[runs.len() - 1]);
        let (end, longest) =
            (last.start + last.length, runs.iter().map(|run| run.length).max().unwrap_or(0));
        let (ends_line, was_full) = (end == self.line.len(), self.before.1 == self.capacity());
        let next = self.game.moves()[self.played];
        let ring_start = (self.game.size() - 2).pow(2);
        let outermost = self.is_largest()
            && self.waves == 1
            && usize::from(next.reach) == self.game.size() / 2
            && end + usize::from(next.reach) > ring_start;
        self.seen |= Seen::ExplodesFirst.when(first.start == 0)
            | Seen::ExplodesSecond.when(first.start == 1)
            | Seen::ExplodesLast.when(ends_line)
            | Seen::ExplodesLastButOne.when(end + 1 == self.line.len())
            | Seen::ExplodesLastOfFull.when(ends_line && was_full)
            | Seen::ExplodesLastLate.when(ends_line && self.played > 0)
            | Seen::ExplodesLastInLaterWave.when(ends_line && self.waves > 1)
            | Seen::ExplodesFirstInLaterWave.when(first.start == 0 && self.waves > 1)
            | Seen::ExplodesAll
                .when(runs.iter().map(|run| run.length).sum::<usize>() == self.line.len())
            | Seen::LargestLastExplodes.when(ends_line && was_full && self.is_largest())
            | Seen::RunOfFive.when(longest == 5)
            | Seen::RunOfSix.when(longest == 6)
            | Seen::RunOfSeven.when(longest >= 7 && self.waves > 1)
            | Seen::RunOfNine.when(longest >= 9 && self.waves > 1)
            | Seen::ThreeColours
                .when((1..=3).all(|colour| runs.iter().any(|run| run.colour == colour)))
            | Seen::OuterRingUp.when(outermost && next.direction == Direction::Up)
            | Seen::OuterRingDown.when(outermost && next.direction == Direction::Down)
            | Seen::OuterRingLeft.when(outermost && next.direction == Direction::Left)
            | Seen::OuterRingRight.when(outermost && next.direction == Direction::Right);
        for pair in runs.windows(2) {
            self.seen |= self.neighbours(pair[0], pair[1]);
        }
    }

    fn neighbours(&self, inner: Run, outer: Run) -> Situations {
        let between = &self.line[inner.start + inner.length..outer.start];
        let colour = between.first().copied().unwrap_or(0);
        let is_one_run = !between.is_empty() && between.iter().all(|&cell| cell == colour);
        let inward =
            self.line[..inner.start].iter().rev().take_while(|&&cell| cell == colour).count();
        let outward = self.line[outer.start + outer.length..]
            .iter()
            .take_while(|&&cell| cell == colour)
            .count();
        let three_parts = is_one_run && inward > 0 && outward > 0;
        Seen::TwoRuns.when(true)
            | Seen::TwoRunsOfOneColour.when(inner.colour == outer.colour)
            | Seen::TouchingRuns.when(between.is_empty())
            | Seen::OneMarbleBetween.when(between.len() == 1)
            | Seen::InnerRunTempts.when(three_parts && inward + between.len() >= 4)
            | Seen::OuterRunTempts.when(three_parts && outward + between.len() >= 4)
    }

    fn split(&mut self, runs: &[Run], grid: &Grid) {
        self.played += 1;
        let (capacity, before, after) = (self.capacity(), self.line.len(), 2 * runs.len());
        let (exploded, is_last) = (self.waves > 0, self.played == self.game.moves().len());
        let last_of_most_scores = grid.score() > self.before.0 && self.played == MOST_MOVES;
        self.seen |= Seen::ThreeWaves.when(self.waves >= 3)
            | Seen::ThreeWavesLate.when(self.waves >= 3 && self.played > 1)
            | Seen::TenWaves.when(self.waves > 10)
            | Seen::HundredWaves.when(self.waves > 100)
            | Seen::DeepestCascade.when(self.is_largest() && self.waves * 40 >= capacity * 9)
            | Seen::ScoresOnLastMove.when(exploded && is_last && self.played > 1)
            | Seen::ScoresAfterLull.when(exploded && self.lull >= 5)
            | Seen::MostMoves.when(last_of_most_scores)
            | Seen::LargestGame.when(last_of_most_scores && self.is_largest())
            | Seen::SplitDoubles.when(self.is_largest() && after * 10 >= capacity * 19);
        self.lull = if exploded { 0 } else { self.lull + 1 };
        self.before.0 = grid.score();

        let last_length = runs.last().filter(|_| after <= capacity).map_or(0, |run| run.length);
        let at_tail = self.at_tail
            | Seen::SplitsLoneMarble.when(before == 1)
            | Seen::SplitsOneRun.when(before > 1 && runs.len() == 1)
            | Seen::SplitEndsOnOne.when(last_length == 1)
            | Seen::SplitEndsOnTwo.when(last_length == 2)
            | Seen::SplitEndsOnThree.when(last_length == 3)
            | Seen::SplitShortens.when(after < before)
            | Seen::SplitShortensMuch.when(after + 4 <= before)
            | Seen::SplitKeepsLength.when(after == before)
            | Seen::SplitNearlyFits.when(after + 2 == capacity)
            | Seen::LargestTailLate.when(
                self.is_largest() && after <= capacity && after >= (self.game.size() - 2).pow(2),
            )
            | Seen::SplitFits.when(after == capacity)
            | Seen::SplitDropsOnePair.when(after == capacity + 2)
            | Seen::SplitDropsMore.when(after > capacity + 2)
            | Seen::DroppedWouldCount.when(
                runs.get(capacity / 2)
                    .is_some_and(|dropped| dropped.length as u8 == runs[capacity / 2 - 1].colour),
            );
        if at_tail & !self.seen != 0 && !is_last {
            let line: Vec<u8> = grid.line().take_while(|&cell| cell != 0).collect();
            if self.tail_counts(&line, self.played, self.score_from(&line, self.played)) {
                self.seen |= at_tail;
            }
        }
    }

    /// Whether the moves after `played` would score other than `score` without the last marble.
    fn tail_counts(&self, line: &[u8], played: usize, score: u64) -> bool {
        line.split_last().is_some_and(|(_, shorter)| self.score_from(shorter, played) != score)
    }

    fn score_from(&self, line: &[u8], played: usize) -> u64 {
        let (rules, size) = (self.game.rules(), self.game.size());
        fast::score(
            &Unrolled {
                rules,
                size,
                line: line.to_vec(),
                moves: self.game.moves()[played..].to_vec(),
            }
            .into_game(),
        )
    }
}

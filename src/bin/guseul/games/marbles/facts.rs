//! What happens in a game, in words, read off the reference's steps.

use super::probes::{probes, Damage, Phase};
use crate::games::{pairs_with, Explain, Facts, NUMERALS};
use guseul::internal::marbles::{ray, Unrolled};
use guseul::marbles::reference::{watch, Run, Step};
use guseul::marbles::{Direction, Game, Move, Rules};

impl Explain for Rules {
    fn facts(self, game: &Game) -> Facts {
        let line = Unrolled::of(game).line;
        let mut notes = Notes {
            game,
            facts: Facts::default(),
            line,
            played: 0,
            waves: 0,
            lull: 0,
            scoring_moves: 0,
            began_with: 0,
            exploded: [0; 4],
            marbles_exploded: [0; 4],
        };
        notes.first_board();
        let score = watch(game, |step, grid| {
            match step {
                Step::Strike(next, _) => return notes.strike(next),
                Step::Wave(runs) => return notes.wave(runs),
                Step::Split(runs) => notes.split(runs),
                Step::Roll => {}
            }
            notes.line = grid.line().take_while(|&cell| cell != 0).collect();
        });
        notes.last_marble();
        let mut facts = notes.facts;
        facts.count(score, &["the right answer is {}"]);
        facts.flag(score == 0, &["the right answer is 0"]);
        facts
    }
}

/// A count of steps or of marbles in one place. Its first few values are situations of their own, unlike
/// those of a size, so they are flags.
fn few(facts: &mut Facts, count: usize, from: usize, words: &'static str) {
    for (least, numeral) in NUMERALS.into_iter().enumerate().skip(from).take(3) {
        facts.flag(count >= least, &[words, "is at least", numeral]);
    }
    facts.count(count, &[words, "is {}"]);
}

struct Notes<'a> {
    game: &'a Game,
    facts: Facts,
    /// The marbles before the step that is being looked at.
    line: Vec<u8>,
    played: usize,
    waves: usize,
    /// Moves since the last explosion.
    lull: usize,
    scoring_moves: usize,
    /// How many marbles there were before this move.
    began_with: usize,
    /// How many runs of each colour have exploded.
    exploded: [usize; 4],
    /// How many marbles those had.
    marbles_exploded: [usize; 4],
}

impl Notes<'_> {
    fn capacity(&self) -> usize {
        self.game.size().pow(2) - 1
    }

    fn is_last_move(&self) -> bool {
        self.played + 1 == self.game.moves().len()
    }

    fn first_board(&mut self) {
        let (capacity, Notes { game, facts, line, .. }) = (self.capacity(), self);
        facts.count(game.size(), &["N is {}"]);
        facts.count(game.moves().len(), &["M is {}"]);
        facts.flag(game.size() == 3, &["N is 3"]);
        facts.flag(game.moves().len() == 1, &["M is 1"]);
        facts.count(line.len(), &["the number of marbles on the first board is {}"]);
        facts.flag(line.is_empty(), &["the first board is empty"]);
        facts.flag(line.len() == capacity, &["the first board is full"]);
        facts.flag(line.len() < capacity, &["the first board is not full"]);
        facts.flag(line.contains(&0), &["the first board has a gap"]);
        facts.flag(Unrolled::of(game).has_long_run(), &["the first board has a run of four"]);
        for pair in game.moves().windows(2) {
            facts.flag(pair[0] == pair[1], &["two moves in a row are the same"]);
            facts.flag(
                pair[0].direction == pair[1].direction,
                &["two strikes in a row go the same way"],
            );
            facts.flag(pair[0].reach > pair[1].reach, &["a strike is shorter than the one before"]);
        }
    }

    fn strike(&mut self, next: Move) {
        (self.waves, self.began_with) = (0, self.line.len());
        let (capacity, Notes { game, facts, line, played, .. }) = (self.capacity(), self);
        let way = match next.direction {
            Direction::Up => "up",
            Direction::Down => "down",
            Direction::Left => "left",
            Direction::Right => "right",
        };
        let hits: Vec<usize> =
            ray(next).filter(|&at| line.get(at).is_some_and(|&cell| cell != 0)).collect();
        let reach = usize::from(next.reach);
        facts.flag(!hits.is_empty(), &["a strike hits a marble"]);
        for way in pairs_with(way).chain([way]) {
            let mut flag = |is_true, words| facts.flag(is_true, &["a strike going", way, words]);
            flag(!hits.is_empty(), "hits a marble");
            flag(hits.len() > 1, "hits more than one marble");
            flag(reach == game.size() / 2, "has the longest reach");
            flag(hits.len() == game.size() / 2, "hits a marble on the edge of the board");
            facts.flag(true, &["a strike goes", way]);
        }
        facts.flag(!hits.is_empty() && *played > 0, &["a strike after the first hits a marble"]);
        facts.flag(
            !hits.is_empty() && *played + 1 == game.moves().len(),
            &["the last strike hits a marble"],
        );
        facts.flag(hits.len() == reach, &["the farthest cell of a strike holds a marble"]);
        facts.flag(
            hits.iter().any(|&at| line[at] > 1),
            &["a strike hits a marble of colour 2 or 3"],
        );
        let beyond = ray(Move { reach: next.reach + 1, ..next }).last();
        facts.flag(
            beyond.is_some_and(|at| at < line.len()),
            &["the cell just beyond a strike's reach holds a marble"],
        );
        facts.flag(
            hits.iter().any(|&at| at > 0 && line.get(at + 1) == Some(&line[at - 1])),
            &["a strike hits a marble between two of one colour"],
        );
        facts.flag(reach == 1, &["a strike has a reach of 1"]);
        facts.flag(reach < game.size() / 2, &["a strike stops short of the edge"]);
        few(facts, hits.len(), 2, "the number of marbles that one strike hits");
        facts.count(hits.len(), &["the number of marbles hit by one strike going", way, "is {}"]);
        few(facts, reach, 2, "the reach of a strike");
        facts.flag(reach == game.size() / 2, &["a strike has the longest reach"]);
        facts.flag(
            hits.len() == game.size() / 2,
            &["a strike hits a marble on the edge of the board"],
        );
        facts.flag(hits.is_empty(), &["a strike hits no marble"]);
        facts.flag(hits.len() < reach, &["a strike reaches an empty cell"]);
        facts
            .flag(ray(next).any(|at| at == line.len()), &["a strike reaches the first empty cell"]);
        facts.flag(
            hits.last().is_some_and(|at| at + 1 == line.len()),
            &["a strike hits the last marble"],
        );
        facts.flag(
            hits.last().is_some_and(|at| at + 2 == line.len()),
            &["a strike hits the last marble but one"],
        );
        facts.flag(line.is_empty(), &["a move starts on an empty board"]);
        facts.flag(line.len() == capacity, &["a move starts on a full board"]);
        facts.flag(
            line.len() == capacity && *played > 0,
            &["a move after the first starts on a full board"],
        );
        facts.count(line.len(), &["the number of marbles at some point is {}"]);
        facts.flag(line.len() >= (game.size() - 2).pow(2), &["the line reaches the outer ring"]);
        facts.flag(line.len() + game.size() > capacity, &["the line reaches the top row"]);
        for &at in &hits {
            facts
                .flag(true, &["a strike hits a marble of colour", NUMERALS[usize::from(line[at])]]);
        }
        for pair in hits.windows(2) {
            facts
                .flag(line[pair[0]] == line[pair[1]], &["a strike hits two marbles of one colour"]);
        }
    }

    fn wave(&mut self, runs: &[Run]) {
        self.waves += 1;
        for run in runs {
            self.exploded[usize::from(run.colour)] += 1;
            let marbles = &mut self.marbles_exploded[usize::from(run.colour)];
            *marbles += run.length;
            self.facts.count(*marbles, &["the number of exploded marbles of one colour is {}"]);
        }
        self.facts.flag(
            self.exploded.iter().any(|&count| count > 1),
            &["two runs of one colour explode during the game"],
        );
        self.facts.flag(
            self.exploded.iter().sum::<usize>() > 1,
            &["more than one run explodes during the game"],
        );
        let (is_last_move, Notes { game, facts, line, played, waves, lull, .. }) =
            (self.is_last_move(), self);
        let total: usize = runs.iter().map(|run| run.length).sum();
        facts.flag(true, &["a run explodes"]);
        few(facts, *waves, 2, "the number of waves in one move");
        facts.flag(*waves > game.size(), &["one move has more than N waves"]);
        few(facts, runs.len(), 2, "the number of runs that explode in one wave");
        facts.count(total, &["the number of marbles that explode in one wave is {}"]);
        facts.count(*played + 1, &["a run explodes in a move whose number is {}"]);
        facts.flag(*played == 0, &["a run explodes in the first move"]);
        facts.flag(*played > 0, &["a run explodes after the first move"]);
        facts.flag(is_last_move, &["a run explodes in the last move"]);
        facts.flag(!is_last_move, &["a run explodes before the last move"]);
        facts.flag(*lull > 0, &["a run explodes after a move with no explosion"]);
        facts.flag(*played > 0 && *waves > 1, &["a move after the first has a second wave"]);
        facts.flag(*waves > 1 && runs.len() > 1, &["two runs explode together in a later wave"]);
        facts.flag(total == line.len(), &["explosions empty the board"]);
        facts.flag(line.len() == 4, &["the line is one run of four"]);
        for run in runs {
            let (end, colour) = (run.start + run.length, NUMERALS[usize::from(run.colour)]);
            facts.flag(true, &["a run of colour", colour, "explodes"]);
            facts.flag(
                run.length > 4,
                &["a run of colour", colour, "explodes with more than four marbles"],
            );
            facts.flag(run.length == 4, &["a run of exactly four explodes"]);
            facts.flag(run.length == 5, &["a run of exactly five explodes"]);
            few(facts, run.length, 5, "the length of a run that explodes");
            facts.flag(run.colour > 1, &["a run of colour 2 or 3 explodes"]);
            facts.count(end, &["a run explodes as far out as a cell whose number is {}"]);
            facts.flag(end >= (game.size() - 2).pow(2), &["a run explodes in the outer ring"]);
            facts.flag(end + game.size() >= game.size().pow(2), &["a run explodes in the top row"]);
            let places = [
                (run.start == 0, "a run that starts the line explodes"),
                (run.start == 1, "a run right after the first marble explodes"),
                (end == line.len(), "a run that ends the line explodes"),
                (end + 1 == line.len(), "a run right before the last marble explodes"),
            ];
            for (is_there, words) in places {
                facts.flag(is_there, &[words]);
                facts.flag(is_there && *waves > 1, &[words, "in a later wave"]);
                facts.flag(is_there && run.length == 4, &[words, "with exactly four marbles"]);
                facts.flag(is_there && runs.len() == 1, &[words, "as the only one of its wave"]);
            }
        }
        for (index, inner) in runs.iter().enumerate() {
            let Some(outer) = runs.get(index + 1) else { break };
            let between = outer.start - inner.start - inner.length;
            let is_repeated = runs[index + 1..].iter().any(|run| run.colour == inner.colour);
            facts.flag(between == 0, &["two runs that touch explode in one wave"]);
            facts.flag(between == 1, &["two runs of one wave have one marble between them"]);
            facts.flag(is_repeated, &["two runs of one colour explode in one wave"]);
            facts.flag(inner.colour != outer.colour, &["runs of two colours explode in one wave"]);
        }
    }

    fn split(&mut self, runs: &[Run]) {
        let (capacity, is_last_move) = (self.capacity(), self.is_last_move());
        self.played += 1;
        self.lull = if self.waves > 0 { 0 } else { self.lull + 1 };
        self.scoring_moves += usize::from(self.waves > 0);
        let (before, after, facts) = (self.line.len(), 2 * runs.len(), &mut self.facts);
        facts.count(self.scoring_moves, &["the number of moves with an explosion is {}"]);
        facts.flag(self.scoring_moves > 1, &["runs explode in more than one move"]);
        // A crash may come in any split, but a wrong line needs a further move to show.
        for (applies, ending) in [(true, ""), (!is_last_move, "before the last move")] {
            let mut flag = |is_true: bool, words| facts.flag(applies && is_true, &[words, ending]);
            flag(self.waves == 0, "a move has no explosion");
            flag(self.waves > 0, "a split follows an explosion");
            flag(before == 0, "no marble is left to split");
            flag(before < 4, "fewer than four marbles are left to split");
            flag(before == 1, "only one marble is left to split");
            flag(runs.len() == 1, "only one run is left to split");
            flag(
                runs.iter().any(|run| run.length != usize::from(run.colour)),
                "a run whose length differs from its colour is split",
            );
            flag(runs.iter().any(|run| run.length > 1), "a run of two or three is split");
            flag(after < self.began_with, "a whole move shortens the line");
            flag(after < before, "a split shortens the line");
            flag(after == before && before > 0, "a split keeps the line's length");
            flag(after > before, "a split lengthens the line");
            flag(after == capacity, "a split fills the board exactly");
            flag(after >= capacity, "a split fills the board");
            flag(after > capacity, "a split makes more marbles than fit");
            flag(after + 2 == capacity, "a split leaves room for exactly one pair");
            flag(after < capacity, "a split does not fill the board");
            flag(
                after < capacity && self.began_with == capacity,
                "a move leaves free cells on a board that was full",
            );
            let lengths = [
                [
                    "a single marble is split",
                    "a split starts with a single marble",
                    "a split ends with a single marble",
                ],
                [
                    "a run of two is split",
                    "a split starts with a run of two",
                    "a split ends with a run of two",
                ],
                [
                    "a run of three is split",
                    "a split starts with a run of three",
                    "a split ends with a run of three",
                ],
            ];
            for (length, [anywhere, first, last]) in (1..).zip(lengths) {
                flag(runs.iter().any(|run| run.length == length), anywhere);
                flag(runs.first().is_some_and(|run| run.length == length), first);
                flag(
                    after <= capacity && runs.last().is_some_and(|run| run.length == length),
                    last,
                );
            }
        }
        facts.count(after, &["the number of marbles that one split makes is {}"]);
    }

    fn last_marble(&mut self) {
        const COUNTS: &str = "affects the score";
        for probe in probes(Unrolled::of(self.game), &[Damage::Lost]) {
            let (is_full, is_first, facts) = (probe.room == 0, probe.played == 0, &mut self.facts);
            facts.flag(true, &["the last marble of the line", COUNTS]);
            match probe.phase {
                Phase::Strike => {
                    facts.flag(is_full, &["the marble on the last cell (top left)", COUNTS]);
                    facts.flag(
                        is_full && is_first,
                        &["the marble on the last cell (top left) of the first board", COUNTS],
                    );
                    facts.flag(
                        is_full && !is_first,
                        &["the marble that a split puts on the last cell (top left)", COUNTS],
                    );
                    facts.flag(!is_first, &["the last marble that a split makes", COUNTS]);
                }
                Phase::LaterWave | Phase::SplitAfterWaves => {
                    facts.flag(true, &["the last marble that is left after a wave", COUNTS]);
                }
                _ => {}
            }
        }
    }
}

//! A program with a known fault, which prints its line. The library's faults give only their answers,
//! so each is written again here, step by step, and checked against those answers.

use super::super::{trimmed, Numbering, Stage, StepKind};
use super::compare;
use crate::messages::{message, Message};
use guseul::internal::{Dice, Generate, Recipe, Scale};
use guseul::marbles::{Direction, Game, Move, Rules};
use std::ops::Range;

#[derive(Clone)]
struct Student<'a> {
    fault: &'a str,
    game: &'a Game,
    line: Vec<usize>,
    score: usize,
}

impl Student<'_> {
    fn room(&self) -> usize {
        let room = self.game.cells().len() - 1;
        match self.fault {
            "one-cell-too-many" => room + 1,
            "one-pair-too-many" => room + 2,
            "one-pair-short" => room - 2,
            "nothing-dropped" => 4 * room,
            "short-spiral" => room + 1 - self.game.size(),
            _ => room,
        }
    }

    fn runs(&self) -> Vec<Range<usize>> {
        let mut end = 0;
        let range = |run: &[usize]| {
            end += run.len();
            end - run.len()..end
        };
        self.line.chunk_by(|one, other| one == other).map(range).collect()
    }

    fn start(&mut self) {
        self.line
            .truncate(self.line.iter().rposition(|&cell| cell != 0).map_or(0, |last| last + 1));
        match self.fault {
            "short-spiral" => self.line.truncate(self.room()),
            "roll-before-strike" => self.roll(),
            "stop-at-gap" => {
                self.line.truncate(self.line.iter().take_while(|&&cell| cell != 0).count())
            }
            "explode-before-strike" if !self.line.contains(&0) => {
                while self.wave(0) {
                    self.roll();
                }
            }
            _ => {}
        }
    }

    fn strike(&mut self, Move { direction, reach }: Move) {
        let (down, right) = match direction {
            Direction::Up => (-1, 0),
            Direction::Down => (1, 0),
            Direction::Left => (0, -1),
            Direction::Right => (0, 1),
        };
        let down = if self.fault == "up-and-down-swapped" { -down } else { down };
        let right = if self.fault == "left-and-right-swapped" { -right } else { right };
        let (numbering, mut missed) = (Numbering::new(self.game.size()), 0);
        let scores = (self.game.rules() == Rules::Tower) != (self.fault == "other-games-scoring");
        for distance in 1..=reach as isize - isize::from(self.fault == "reach-one-short") {
            let [row, column] =
                [down, right].map(|way| (numbering.size / 2).wrapping_add_signed(way * distance));
            let shift = if self.fault == "shifting-strike" { distance as usize - 1 } else { 0 };
            let struck = self
                .line
                .get_mut(numbering.index(row, column).unwrap() + shift)
                .map_or(0, std::mem::take);
            missed += usize::from(struck == 0);
            self.score += if scores { struck } else { 0 };
        }
        if self.fault == "last-cell-never-rolls" {
            self.line.truncate(self.room() - 1);
        }
        if self.fault == "strike-past-the-end" {
            self.line
                .iter_mut()
                .rev()
                .filter(|cell| **cell != 0)
                .take(missed)
                .for_each(|cell| *cell = 0);
        }
    }

    fn roll(&mut self) {
        self.line.retain(|&cell| cell != 0);
    }

    /// Returns whether anything exploded.
    fn wave(&mut self, waves_before: usize) -> bool {
        let enough = 4 + usize::from(self.fault == "five-explode")
            - usize::from(self.fault == "three-explode");
        let (mut runs, end) = (self.runs(), self.line.len());
        runs.retain(|run| run.len() >= enough);
        match (self.fault, waves_before) {
            ("one-wave", 1..) | ("two-waves", 2..) => runs.clear(),
            ("one-run-at-a-time", _) => runs.truncate(1),
            ("outermost-run-first", _) => runs = runs.pop().into_iter().collect(),
            ("last-run-never-explodes", _) => runs.retain(|run| run.end < end),
            ("run-at-the-tail", _) => {
                runs.iter_mut().for_each(|run| run.end = run.end.min(end - 1))
            }
            ("only-four-explode", _) => runs.iter_mut().for_each(|run| run.end = run.start + 4),
            _ => {}
        }
        for at in runs.iter().cloned().flatten() {
            let colour = std::mem::take(&mut self.line[at]);
            self.score += if self.fault == "score-by-count" { 1 } else { colour };
        }
        !runs.is_empty()
    }

    fn split(&mut self) {
        let mut pairs = Vec::new();
        for run in self.runs() {
            let (length, colour) = (run.len(), self.line[run.start]);
            match (self.fault, run.end == self.line.len(), length) {
                ("last-run-not-split", true, _) | ("lone-marble-not-split", true, 1) => {}
                ("colour-before-length", ..) => pairs.extend([colour, length]),
                _ => pairs.extend([length, colour]),
            }
        }
        pairs.truncate(self.room());
        if self.fault == "stale-tail" {
            pairs.extend(self.line.iter().skip(pairs.len()));
        }
        self.line = pairs;
    }

    fn printed(&self) -> String {
        let cells: Vec<u8> = self.line.iter().map(|&cell| cell.min(99) as u8).collect();
        format!("line: {:?}\n", trimmed(&cells))
    }
}

struct Played {
    score: usize,
    after_every_step: String,
    after_every_move: String,
    /// The steps that went otherwise than a right program's would have, from the same line.
    mistakes: Vec<Message>,
    /// The lines that those steps left.
    wrong_lines: Vec<String>,
}

fn play(fault: &str, game: &Game) -> Played {
    let line =
        Numbering::new(game.size()).unroll(game.cells()).into_iter().map(usize::from).collect();
    let mut student = Student { fault, game, line, score: 0 };
    let (mut after_every_step, mut after_every_move, mut mistakes) =
        (String::new(), String::new(), Vec::new());
    let mut wrong_lines = Vec::new();
    // Returns whether the step changed the line.
    let mut take = |kind, move_number, waves, step: &dyn Fn(&mut Student<'_>)| {
        let (before, mut right) = (student.printed(), Student { fault: "", ..student.clone() });
        step(&mut student);
        step(&mut right);
        if right.printed() != student.printed() {
            wrong_lines.push(student.printed());
            mistakes.push(match kind {
                StepKind::Wave if right.printed() == before => {
                    message!("step-no-wave", number = move_number)
                }
                _ => Stage { kind, move_number, waves }.name(),
            });
        }
        let has_changed = before != student.printed();
        if kind != StepKind::Wave || has_changed {
            after_every_step += &student.printed();
        }
        if kind == StepKind::Split {
            after_every_move += &student.printed();
        }
        has_changed
    };
    take(StepKind::Start, 0, 0, &|it| it.start());
    for (number, &next) in (1..).zip(game.moves()) {
        take(StepKind::Strike, number, 0, &|it| it.strike(next));
        for waves in 0.. {
            take(StepKind::Roll, number, waves, &|it| it.roll());
            if !take(StepKind::Wave, number, waves + 1, &|it| _ = it.wave(waves)) {
                break;
            }
        }
        take(StepKind::Split, number, 0, &|it| it.split());
    }
    Played { score: student.score, after_every_step, after_every_move, mistakes, wrong_lines }
}

/// The faults' own witnesses are as small as what `stress` hands out.
#[test]
fn each_known_fault_is_among_the_steps_that_are_named() {
    let (mut failures, mut traces, mut lucky, mut named, mut exact) = (Vec::new(), 0, 0, 0, 0);
    for rules in [Rules::Marbles, Rules::Tower] {
        let draw = |seed| {
            rules.generate(&Recipe::new("wild", Scale::Small), &mut Dice::new(seed, 0)).unwrap()
        };
        let drawn: Vec<Game> = (0..12).map(draw).collect();
        for fault in rules.faults() {
            let mut is_seen = ["score-by-count", "other-games-scoring"].contains(&fault.name);
            for game in fault.witnesses.iter().chain(&drawn) {
                let played = play(fault.name, game);
                assert_eq!(
                    vec![played.score as i64],
                    (fault.answers)(game, None),
                    "{}",
                    fault.name
                );
                for (trace, is_stepwise) in
                    [(&played.after_every_step, true), (&played.after_every_move, false)]
                {
                    let check = compare(game, trace).unwrap();
                    let Some(wrong) = check.wrong() else { continue };
                    is_seen = true;
                    traces += 1;
                    named += usize::from(is_stepwise);
                    exact += usize::from(is_stepwise && wrong.suspects.len() == 1);
                    if wrong.suspects.iter().any(|step| played.mistakes.contains(step)) {
                        continue;
                    }
                    // A wrong line that the game reaches later passes for right, since steps may be left out.
                    if compare(game, &played.wrong_lines[0]).unwrap().wrong().is_none() {
                        lucky += 1;
                    } else {
                        let (summary, first) = (
                            wrong.summary().english(),
                            played.mistakes.first().map(Message::english),
                        );
                        failures.push(format!(
                            "{} {first:?} on {:?}: {summary}\n{trace:.400}",
                            fault.name,
                            game.to_string()
                        ));
                    }
                }
            }
            if !is_seen {
                failures.push(format!("{} never shows", fault.name));
            }
        }
    }
    assert!(failures.is_empty(), "{} failures:\n{}", failures.len(), failures.join("\n"));
    println!("{lucky} of {traces} traces mislead; {exact} of {named} of every step get one name");
    // To name every step would be safe, and useless.
    assert!(100 * lucky < traces && 2 * exact > named);
}

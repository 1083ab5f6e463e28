//! Grids, with their constant borders, symmetry, and symbols that occur once.

use super::{column, list, quoted, Block, Draft};
use crate::messages::message;
use crate::shape::number;
use std::collections::{BTreeMap, BTreeSet};

impl Draft<'_> {
    pub(super) fn grid_of_letters(&mut self, blocks: &[Block<'_>], rows: &str, columns: &str) {
        self.grid(&in_letters(blocks), rows, columns, "");
    }

    pub(super) fn grid(&mut self, blocks: &[Block<'_>], rows: &str, columns: &str, gap: &str) {
        let (seen, mut counts) = (column(blocks, |_| true), BTreeMap::<&str, usize>::new());
        seen.iter().for_each(|it| *counts.entry(it.1).or_default() += 1);
        let grids = || {
            blocks
                .iter()
                .map(|block| &block.rows)
                .filter(|grid| !grid.is_empty() && !grid[0].is_empty())
        };
        let has_many = counts.len() > 6 && !gap.is_empty();
        let is_once = |symbol: &&str| {
            grids().all(|grid| grid.concat().iter().filter(|it| it == &symbol).count() == 1)
        };
        let is_telling = |symbol: &&str| {
            rows != "1" && counts.len() <= 8 && (grids().count() > 1 || number(symbol).is_none())
        };
        let once: Vec<&str> = counts.keys().copied().filter(is_once).filter(is_telling).collect();
        counts.retain(|symbol, _| !once.contains(symbol) || once.len() == seen.len());
        let weights = Vec::from_iter(counts.values().map(usize::to_string)).join(", ");
        let cell = if has_many {
            self.item(&Vec::from_iter(seen.iter().copied().filter(|it| counts.contains_key(it.1))))
        } else {
            format!("choices({}, [{weights}])[0]", list(counts.keys().copied()))
        };
        self.say_of(
            format!("grid = [[{cell} for _ in range({columns})] for _ in range({rows})]"),
            &seen,
        );

        let cells = |is_meant: fn(usize, usize, usize, usize) -> bool| -> BTreeSet<&str> {
            let of_grid = |grid: &Vec<Vec<_>>| {
                Vec::from_iter(
                    (0..grid.len())
                        .flat_map(|i| (0..grid[0].len()).map(move |j| (i, j)))
                        .filter(|&(i, j)| is_meant(i, j, grid.len(), grid[0].len()))
                        .map(|(i, j)| grid[i][j]),
                )
            };
            grids().flat_map(of_grid).collect()
        };
        let the_only = |symbols: BTreeSet<&str>| {
            symbols
                .first()
                .filter(|_| symbols.len() == 1 && counts.len() + once.len() > 1)
                .map(|it| quoted(it))
        };
        self.say(format!("cells = [(i, j) for i in range({rows}) for j in range({columns})]"));
        let used = self.lines.len();
        if let Some(border) = the_only(cells(|i, j, rows, columns| {
            i == 0 || j == 0 || i + 1 == rows || j + 1 == columns
        })) {
            self.say(format!("inside = [(i, j) for i, j in cells if 0 < i < {rows} - 1 and 0 < j < {columns} - 1]"));
            self.say(format!(
                "for i, j in set(cells) - set(inside): grid[i][j] = {border}  # {}",
                message!("draft-border")
            ));
            self.say("cells = inside");
        } else if rows == columns && rows != "1" {
            if grids().all(|grid| (0..grid.len()).all(|i| (0..i).all(|j| grid[i][j] == grid[j][i])))
            {
                self.say(format!(
                    "for i, j in cells: grid[i][j] = grid[j][i]  # {}",
                    message!("draft-symmetric")
                ));
            }
            if let Some(diagonal) = the_only(cells(|i, j, _, _| i == j)) {
                self.say(format!(
                    "for i in range({rows}): grid[i][i] = {diagonal}  # {}",
                    message!("draft-diagonal")
                ));
            }
        }
        if !once.is_empty() {
            let (count, symbols) = (once.len(), list(once));
            self.say(format!("for (i, j), symbol in zip(sample(cells, {count}), {symbols}): grid[i][j] = symbol  # {}", message!("draft-once")));
        }
        if self.lines.len() == used {
            self.lines.pop();
        }
        self.say(format!("for row in grid: print(*row, sep=\"{gap}\")"));
    }
}

/// Each row's one word, as a row of letters.
fn in_letters<'a>(blocks: &[Block<'a>]) -> Vec<Block<'a>> {
    let letters = |row: &Vec<&'a str>| row[0].split_inclusive(|_| true).collect();
    blocks
        .iter()
        .map(|it| Block {
            variables: it.variables.clone(),
            rows: it.rows.iter().map(letters).collect(),
        })
        .collect()
}

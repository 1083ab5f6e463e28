//! Grids, with their constant borders, symmetry, and symbols that occur once.

use super::{column, list, quoted, Block, Draft};
use crate::messages::message;
use crate::shape::number;
use itertools::{iproduct, Itertools};
use std::collections::BTreeMap;

impl Draft<'_> {
    pub(super) fn grid_of_letters<'a>(&mut self, blocks: &[Block<'a>], rows: &str, columns: &str) {
        let in_letters = |Block { variables, rows }: &Block<'a>| {
            let rows = rows.iter().map(|row| row[0].split_inclusive(|_| true).collect()).collect();
            Block { variables: variables.clone(), rows }
        };
        self.grid(&blocks.iter().map(in_letters).collect_vec(), rows, columns, "");
    }

    pub(super) fn grid(&mut self, blocks: &[Block<'_>], rows: &str, columns: &str, gap: &str) {
        let (seen, mut counts) = (column(blocks, |_| true), BTreeMap::<&str, usize>::new());
        seen.iter().for_each(|it| *counts.entry(it.1).or_default() += 1);
        let grids =
            || blocks.iter().map(|it| &it.rows).filter(|it| it.iter().any(|row| !row.is_empty()));
        let has_many = counts.len() > 6 && !gap.is_empty();
        let is_once = |symbol: &&str| {
            grids().all(|grid| grid.concat().iter().filter(|it| it == &symbol).count() == 1)
        };
        let is_telling = |symbol: &&str| {
            rows != "1" && counts.len() <= 8 && (grids().count() > 1 || number(symbol).is_none())
        };
        let once: Vec<&str> = counts.keys().copied().filter(is_once).filter(is_telling).collect();
        counts.retain(|symbol, _| !once.contains(symbol) || once.len() == seen.len());
        let weights = counts.values().join(", ");
        let cell = if has_many {
            self.item(&Vec::from_iter(seen.iter().copied().filter(|it| counts.contains_key(it.1))))
        } else {
            format!("choices({}, [{weights}])[0]", list(counts.keys().copied()))
        };
        let code = format!("grid = [[{cell} for _ in range({columns})] for _ in range({rows})]");
        self.say_of(code, &seen);

        // The one symbol of all cells that are meant, given their row and column and the last ones.
        let the_only = |is_meant: fn([usize; 4]) -> bool| {
            let symbols = grids().flat_map(|grid| {
                let (last, end) = (grid.len() - 1, grid[0].len() - 1);
                let cells = iproduct!(0..=last, 0..=end);
                cells.filter(move |&(i, j)| is_meant([i, j, last, end])).map(|(i, j)| grid[i][j])
            });
            symbols.dedup().exactly_one().ok().filter(|_| counts.len() + once.len() > 1).map(quoted)
        };
        self.say(format!("cells = [(i, j) for i in range({rows}) for j in range({columns})]"));
        let used = self.lines.len();
        if let Some(border) =
            the_only(|[i, j, last, end]| i == 0 || j == 0 || i == last || j == end)
        {
            self.say(format!("inside = [(i, j) for i, j in cells if 0 < i < {rows} - 1 and 0 < j < {columns} - 1]"));
            let code = format!("for i, j in set(cells) - set(inside): grid[i][j] = {border}");
            self.guess(code, message!("draft-border"));
            self.say("cells = inside");
        } else if rows == columns && rows != "1" {
            if grids().all(|it| (0..it.len()).all(|i| (0..i).all(|j| it[i][j] == it[j][i]))) {
                let code = "for i, j in cells: grid[i][j] = grid[j][i]";
                self.guess(code.into(), message!("draft-symmetric"));
            }
            if let Some(diagonal) = the_only(|[i, j, ..]| i == j) {
                let code = format!("for i in range({rows}): grid[i][i] = {diagonal}");
                self.guess(code, message!("draft-diagonal"));
            }
        }
        if !once.is_empty() {
            let places = format!("zip(sample(cells, {}), {})", once.len(), list(once));
            let code = format!("for (i, j), symbol in {places}: grid[i][j] = symbol");
            self.guess(code, message!("draft-once"));
        }
        if self.lines.len() == used {
            self.lines.pop();
        }
        self.say(format!("for row in grid: print(*row, sep=\"{gap}\")"));
    }
}

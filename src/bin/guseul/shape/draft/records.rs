//! Lines of a few tokens, each of its own kind: queries, points, and the edges of a graph.

use super::{column, range_of, Block, Draft, Seen};
use crate::messages::message;
use crate::shape::number;
use itertools::Itertools;
use std::collections::BTreeSet;

const NAMES: [&str; 6] = ["x", "y", "z", "u", "v", "w"];

type Pair = (i64, i64);

impl Draft<'_> {
    pub(super) fn records(&mut self, count: usize, blocks: &[Block<'_>], rows: &str) {
        let columns = Vec::from_iter((0..count).map(|index| column(blocks, |at| at == index)));
        let length = columns[0].iter().map(|it| it.1.chars().count()).all_equal_value();
        if let (1, None, Ok(length @ 3..)) = (count, range_of(&columns[0]), length) {
            return self.grid_of_letters(blocks, rows, &length.to_string());
        }
        let mut values = Vec::from_iter(columns.iter().map(|seen| self.item(seen)));
        let mut wanted = Vec::from_iter((1..count).filter_map(|at| relation(blocks, at)));
        let key = self.key(blocks, &columns, rows, &mut values, &mut wanted);
        wanted.extend(key.iter().map(|key| format!("{key} not in used")));

        self.lines.extend(key.iter().map(|_| "used = []".to_owned()));
        self.say(format!("for i in range({rows}):"));
        let indent = if wanted.is_empty() { "    " } else { "        " };
        self.lines.extend(wanted.first().map(|_| "    for attempt in range(999):".to_owned()));
        for ((name, value), seen) in NAMES.iter().zip(values).zip(&columns) {
            // Values that must differ need room.
            let is_bound = wanted.iter().any(|it| mentions(it, name));
            let value = if is_bound { value.replace("value(", "between(") } else { value };
            self.say_of(format!("{indent}{name} = {value}"), seen);
        }
        if !wanted.is_empty() {
            let code = format!("        if {}: break", wanted.join(" and "));
            self.guess(code, message!("draft-relation"));
        }
        self.lines.extend(key.map(|key| format!("    used.append({key})")));
        self.say(format!("    print({})", NAMES[..count].join(", ")));
    }

    /// What no two lines of a sample share. If the lines are edges, their `values` keep the graph's kind.
    fn key(
        &mut self,
        blocks: &[Block<'_>],
        columns: &[Vec<Seen<'_>>],
        rows: &str,
        values: &mut [String],
        wanted: &mut Vec<String>,
    ) -> Option<&'static str> {
        let (lists, ends) = (pairs(blocks, 1), column(blocks, |at| at < 2));
        let range = range_of(&ends).filter(|_| lists.iter().any(|list| list.len() > 1))?;
        let differ =
            |key: fn(&Pair) -> Pair| lists.iter().all(|it| it.iter().map(key).all_unique());
        let (low, top) = (range.0, self.top(&ends, range));
        let first_bound = top.trim_start_matches("min(").split(',').next();
        let first_bound = first_bound.filter(|_| !top.ends_with(&format!("{})", range.1)));
        let counts_them = |name: &String| {
            first_bound == Some(&if low == 0 { format!("{name} - 1") } else { name.clone() })
        };
        let vertices = self.names.iter().position(counts_them);
        let is_simple =
            lists.iter().flatten().all(|(x, y)| x != y) && differ(|&(x, y)| (x.min(y), x.max(y)));
        let is_graph = is_simple && low <= 1 && self.names.contains(&rows.replace(" - 1", ""));
        let Some(vertices) = vertices.filter(|_| is_graph) else {
            if lists.iter().all(|list| list.iter().map(|it| it.0).eq(1..=list.len() as i64)) {
                values[0] = "i + 1".to_owned();
            }
            let mut ranges = columns[..2].iter().filter_map(|it| range_of(it));
            let has_room = ranges.all(|(low, high)| high.abs_diff(low) > 1);
            return (has_room && differ(|&pair| pair)).then_some("(x, y)");
        };
        let spans = |(block, edges): (&Block<'_>, &Vec<Pair>)| {
            block.variables[vertices] == Some(reached(low, edges) as i64)
        };
        let (is_connected, count) =
            (blocks.iter().zip(&lists).all(spans), self.names[vertices].clone());
        values[..2].fill(format!("between({low}, {top})"));
        if is_connected {
            values[0] = format!("between({low}, i + {low} if i < {count} - 1 else {top})");
            values[1] = format!("i + {} if i < {count} - 1 else {}", low + 1, values[1]);
            wanted.retain(|it| !it.starts_with("x >"));
        }
        // The count of edges must suit the count of vertices, before it is printed.
        let is_its_print = |line: &String| line.starts_with("print(") && mentions(line, rows);
        let comes_later = self.names.iter().position(|it| it == rows) > Some(vertices);
        if let Some(at) = self.lines.iter().position(is_its_print).filter(|_| comes_later) {
            let least =
                if is_connected { format!("max({rows}, {count} - 1)") } else { rows.to_owned() };
            self.lines.insert(at, format!("{rows} = min({least}, {count} * ({count} - 1) // 2)"));
        }
        let kind = if is_connected { message!("draft-connected") } else { message!("draft-graph") };
        self.say(format!("# {kind}"));
        wanted.extend((!wanted.iter().any(|it| it.starts_with("x "))).then(|| "x != y".to_owned()));
        Some("{x, y}")
    }
}

fn mentions(code: &str, name: &str) -> bool {
    code.split([' ', '{', '}', '(', ')', ',']).contains(&name)
}

/// For each block, the numbers in column `at` with those before them.
fn pairs(blocks: &[Block<'_>], at: usize) -> Vec<Vec<Pair>> {
    let pair = |row: &Vec<&str>| Some((number(row.get(at - 1)?)?, number(row.get(at)?)?));
    blocks.iter().map(|block| block.rows.iter().filter_map(pair).collect()).collect()
}

/// How column `at` always compares with the one before. The first two may be drawn from one range.
fn relation(blocks: &[Block<'_>], at: usize) -> Option<String> {
    let all = pairs(blocks, at).concat();
    let holds = |(x, y): &Pair| [x < y, x <= y, x > y, x >= y];
    let sign = (0..4).find(|&sign| all.len() > 2 && all.iter().all(|pair| holds(pair)[sign]))?;
    let (firsts, seconds) = (all.iter().map(|it| it.0), all.iter().map(|it| it.1));
    let overlap = firsts.clone().max() >= seconds.clone().min() && seconds.max() >= firsts.min();
    let sign = ["<", "<=", ">", ">="][sign];
    (overlap || at == 1).then(|| format!("{} {sign} {}", NAMES[at - 1], NAMES[at]))
}

/// How many vertices can be reached from `start`.
fn reached(start: i64, edges: &[Pair]) -> usize {
    let both_ways = BTreeSet::from_iter(edges.iter().flat_map(|&(x, y)| [(x, y), (y, x)]));
    let (mut seen, mut waiting) = (BTreeSet::from([start]), vec![start]);
    while let Some(from) = waiting.pop() {
        let neighbours = both_ways.range((from, i64::MIN)..=(from, i64::MAX)).map(|it| it.1);
        waiting.extend(neighbours.filter(|&it| seen.insert(it)));
    }
    seen.len()
}

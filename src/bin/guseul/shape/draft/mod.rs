//! A first generator, in plain Python, of inputs that are like some samples.
//!
//! It keeps to what the samples show: their ranges and alphabets, a number that never passes an earlier one,
//! constant borders, symbols that occur once, permutations and trees.

mod grid;
mod records;

use super::{number, Frame, Part, Shape, Size, Text, Width, LONGEST_HEADER};
use crate::messages::{message, Message};
use itertools::Itertools;
use std::collections::BTreeSet;

/// A draft has this word in its first line, until the user has checked it against the statement.
pub const UNCHECKED: &str = "UNCHECKED";
/// A larger input cannot be played by hand.
const LARGEST_SIZE: i64 = 10;

/// The lines of one part in one case, and that case's variables.
struct Block<'a> {
    variables: Vec<Option<i64>>,
    rows: Vec<Vec<&'a str>>,
}

/// A token of the samples, with the variables of its case.
type Seen<'a> = (&'a [Option<i64>], &'a str);

struct Draft<'a> {
    shape: &'a Shape,
    /// Of the variables that have been given a value.
    names: Vec<String>,
    lines: Vec<String>,
}

pub fn of(shape: &Shape, samples: &[Text]) -> String {
    let mut draft = Draft { shape, names: Vec::new(), lines: Vec::new() };
    let mut cases = Vec::new();
    for text in samples {
        let starts = shape.cases(text).unwrap_or_default().into_iter().dropping_back(1);
        cases.extend(starts.filter_map(|start| Some((text, shape.case_at(start, text)?))));
    }
    for (index, &part) in shape.parts.iter().enumerate() {
        let blocks = cases.iter().map(|(text, case)| {
            let rows = case.parts[index].clone().map(|line| text.tokens(line).collect());
            Block { variables: case.variables.clone(), rows: rows.collect() }
        });
        draft.add(part, &Vec::from_iter(blocks));
    }
    let before = match shape.frame {
        Frame::OneCase => "",
        Frame::Counted => "cases = randint(1, 2)\nprint(cases)\nfor _ in range(cases):\n",
        Frame::ToTheEnd | Frame::Ended => "for _ in range(randint(1, 2)):\n",
    };
    let indent = if before.is_empty() { "" } else { "    " };
    let mut body: String = draft.lines.iter().map(|line| format!("{indent}{line}\n")).collect();
    if shape.frame == Frame::Ended {
        body += &format!("print({})\n", quoted(samples[0].line(samples[0].len() - 1)));
    }
    let repeats = message!("draft-repeats");
    let code = format!(
        "seed(sys.argv[1])\nspread = choice([2, 5, 10**18])  # {repeats}\n\n\ndef between(low, high):\n    return randint(min(low, high), high)\n\n\ndef value(low, high):\n    return between(low, min(high, low + spread))\n\n\n{before}{body}"
    );
    let names = ["choice", "choices", "randint", "randrange", "sample", "seed", "uniform"];
    let names = names.iter().filter(|name| code.contains(&format!("{name}("))).join(", ");
    let heading = message!("draft-heading", count = samples.len());
    format!("# {UNCHECKED}: {heading}\nimport sys\nfrom random import {names}\n\n{code}")
}

/// As Python reads it. The samples' text must stay text.
fn quoted(text: &str) -> String {
    let escaped = |it: char| match it {
        '"' | '\\' => format!("\\{it}"),
        _ if it.is_alphanumeric() || it.is_ascii_graphic() || it == ' ' => it.to_string(),
        _ => format!("\\U{:08x}", u32::from(it)),
    };
    format!("\"{}\"", text.chars().map(escaped).collect::<String>())
}

fn list<'a>(words: impl IntoIterator<Item = &'a str>) -> String {
    format!("[{}]", words.into_iter().map(quoted).join(", "))
}

/// `None` unless all are whole numbers.
fn range_of(seen: &[Seen<'_>]) -> Option<(i64, i64)> {
    let numbers: Vec<i64> = seen.iter().map(|it| number(it.1)).collect::<Option<_>>()?;
    Some((*numbers.iter().min()?, *numbers.iter().max()?))
}

fn column<'a>(blocks: &'a [Block<'a>], wanted: impl Fn(usize) -> bool) -> Vec<Seen<'a>> {
    let mut seen = Vec::new();
    for Block { variables, rows } in blocks {
        let tokens = rows.iter().flat_map(|row| row.iter().enumerate()).filter(|it| wanted(it.0));
        seen.extend(tokens.map(|(_, &token)| (&variables[..], token)));
    }
    seen
}

impl Draft<'_> {
    fn say(&mut self, code: impl Into<String>) {
        self.lines.push(code.into());
    }

    /// With a guess, which a comment names.
    fn guess(&mut self, code: String, what: Message) {
        self.say(format!("{code}  # {what}"));
    }

    /// With what the samples have, for the user to hold against the statement.
    fn say_of(&mut self, code: String, seen: &[Seen<'_>]) {
        match range_of(seen).map(|(low, high)| (low.to_string(), high.to_string())) {
            Some((low, high)) => self.guess(code, message!("draft-range", low, high)),
            None => self.say(code),
        }
    }

    /// `observed` are the sizes in the samples, for one that nothing announces.
    fn size(&self, size: Size, observed: impl Iterator<Item = usize>) -> String {
        match size {
            Size::Fixed(size) => size.to_string(),
            Size::Told { variable, times: 1, plus: 0 } => self.names[variable].clone(),
            Size::Told { variable, times: 1, plus } => {
                format!("{} {} 1", self.names[variable], if plus < 0 { '-' } else { '+' })
            }
            Size::Told { variable, times, .. } => format!("{times} * {}", self.names[variable]),
            Size::Any => format!("randint{:?}", observed.minmax().into_option().unwrap_or((1, 1))),
        }
    }

    /// The highest value for tokens like those: theirs, and each variable that none of them passes.
    fn top(&self, seen: &[Seen<'_>], (low, high): (i64, i64)) -> String {
        let (mut bounds, mut is_reached) = (Vec::new(), false);
        for (variable, name) in self.names.iter().enumerate() {
            let room =
                |(variables, token): &Seen<'_>| variables[variable]?.checked_sub(number(token)?);
            let least = seen.iter().map(room).min().flatten().filter(|_| low >= 0 && high > 1);
            let Some(least @ 0..) = least else { continue };
            let stays_below = least > 0 && (low == 0 || seen.len() > 2);
            bounds.push(if stays_below { format!("{name} - 1") } else { name.clone() });
            is_reached |= seen.iter().all(|it| it.0[variable] <= Some(high + least.min(1)));
        }
        bounds.extend((!is_reached).then(|| high.to_string()));
        match &bounds[..] {
            [bound] => bound.clone(),
            _ => format!("min({})", bounds.join(", ")),
        }
    }

    /// An expression for one token like those.
    fn item(&self, seen: &[Seen<'_>]) -> String {
        let words: BTreeSet<&str> = seen.iter().map(|it| it.1).collect();
        let lengths = words.iter().map(|word| word.chars().count());
        let decimal = |word: &&str| word.parse().ok().filter(|it: &f64| it.is_finite());
        let decimals = words.iter().map(decimal).collect::<Option<Vec<f64>>>();
        let decimals = decimals.and_then(|all| all.into_iter().minmax().into_option());
        let digits = words.iter().filter_map(|word| Some(word.split_once('.')?.1.len())).max();
        if let Some(range) = range_of(seen) {
            format!("value({}, {})", range.0, self.top(seen, range))
        } else if let Some((digits, range)) = digits.zip(decimals) {
            format!("\"%.{digits}f\" % uniform{range:?}")
        } else if words.len() * 2 <= seen.len() || lengths.clone().max() <= Some(1) {
            format!("choice({})", list(words))
        } else {
            let alphabet = words.iter().flat_map(|word| word.chars()).sorted().dedup().join("");
            let length = self.size(Size::Any, lengths);
            format!("\"\".join(choices({}, k={length}))", quoted(&alphabet))
        }
    }

    fn add(&mut self, part: Part, blocks: &[Block<'_>]) {
        let rows = self.size(part.rows, blocks.iter().map(|block| block.rows.len()));
        let all_rows = || blocks.iter().flat_map(|block| &block.rows);
        let columns = self.size(part.columns(), all_rows().map(Vec::len));
        match part.width {
            _ if part.header() > 0 => self.header(part.header(), blocks),
            Width::Letters(_) => self.grid_of_letters(blocks, &rows, &columns),
            Width::Counted => {
                let count = self.size(Size::Any, all_rows().map(|row| row.len() - 1));
                self.say(format!("for _ in range({rows}):"));
                self.say(format!("    count = {count}"));
                let code = format!("    print(count, *{})", self.items(blocks, 1, "count"));
                self.say_of(code, &column(blocks, |at| at > 0));
            }
            Width::Tokens(Size::Any) if rows != "1" => {
                let lines: BTreeSet<String> = all_rows().map(|row| row.join(" ")).collect();
                let lines = list(lines.iter().map(String::as_str));
                self.say(format!("for _ in range({rows}): print(choice({lines}))"));
            }
            Width::Tokens(_) if rows == "1" => {
                let code = format!("print(*{})", self.items(blocks, 0, &columns));
                self.say_of(code, &column(blocks, |_| true));
            }
            Width::Tokens(Size::Fixed(count @ 1..=LONGEST_HEADER)) => {
                self.records(count, blocks, &rows)
            }
            Width::Tokens(_) => self.grid(blocks, &rows, &columns, " "),
        }
    }

    fn header(&mut self, count: usize, blocks: &[Block<'_>]) {
        let first = self.names.len();
        for variable in first..first + count {
            let seen = column(blocks, |at| first + at == variable);
            let is_size = self.shape.is_size(variable);
            let mut usual = if is_size { "nmkqrs" } else { "abcdef" }.chars().map(String::from);
            let name = usual.find(|it| !self.names.contains(it)).unwrap_or(format!("v{variable}"));
            // The samples cannot tell which of two equal numbers a size is.
            let is_twin = |&other: &usize| {
                seen.iter().all(|(all, _)| all[other] > Some(1) && all[other] == all[variable])
            };
            let twin =
                (0..variable).find(is_twin).filter(|&other| is_size || self.shape.is_size(other));
            let expression = match (twin, range_of(&seen)) {
                (Some(twin), _) => self.names[twin].clone(),
                (None, Some(range)) => self.variable(&seen, range, is_size),
                (None, None) => self.item(&seen),
            };
            self.say_of(format!("{name} = {expression}"), &seen);
            self.names.push(name);
        }
        self.say(format!("print({})", self.names[first..].join(", ")));
    }

    fn variable(&self, seen: &[Seen<'_>], (low, high): (i64, i64), is_size: bool) -> String {
        let values: BTreeSet<i64> = seen.iter().filter_map(|it| number(it.1)).collect();
        let is_small = is_size && (low > LARGEST_SIZE || seen.len() == 1);
        let low = if is_small { low.min(3) } else { low };
        let high = if is_size { high.min(LARGEST_SIZE) } else { high };
        if is_size && !is_small && values.len() > 1 && values.iter().map(|it| it % 2).all_equal() {
            return format!("randrange({low}, {}, 2)", high + 1);
        }
        let is_below = |&variable: &usize| {
            seen.iter()
                .all(|(all, token)| all[variable].is_some() && all[variable] <= number(token))
        };
        let below = (0..self.names.len()).rfind(is_below).filter(|_| !is_size);
        match (below, self.top(seen, (low, high))) {
            (_, top) if top != high.to_string() => format!("between({low}, {top})"),
            (Some(below), _) => format!("between(max({low}, {}), {high})", self.names[below]),
            (None, _) => format!("randint({low}, {high})"),
        }
    }

    /// An expression for a list like each line's tokens from `first` on.
    fn items(&self, blocks: &[Block<'_>], first: usize, length: &str) -> String {
        let seen = column(blocks, |at| at >= first);
        let numbers = |row: &Vec<&str>| row[first..].iter().filter_map(|it| number(it)).collect();
        let lists: Vec<Vec<i64>> = blocks.iter().flat_map(|it| &it.rows).map(numbers).collect();
        let is_long = lists.iter().map(|list| list.len().saturating_sub(1)).sum::<usize>() >= 3;
        let are_distinct = is_long && lists.iter().all(|list| list.iter().all_unique());
        let pairs: usize = lists.iter().map(|it| it.len() * it.len().saturating_sub(1) / 2).sum();
        let counts_up =
            |list: &[i64], low| list.iter().all(|it| it.abs_diff(low) < list.len() as u64);
        let items = match range_of(&seen).filter(|_| are_distinct) {
            Some((low, _)) if lists.iter().all(|list| counts_up(list, low)) => {
                format!("sample(range({low}, {low} + {length}), {length})")
            }
            // Chance would most likely have repeated one.
            Some((low, high)) if pairs as u64 > high.abs_diff(low) => {
                format!("sample(range({low}, {high} + 1), {length})")
            }
            _ => format!("[{} for _ in range({length})]", self.item(&seen)),
        };
        match is_long && lists.iter().all(|list| list.is_sorted()) {
            true => format!("sorted({items})"),
            false => items,
        }
    }
}

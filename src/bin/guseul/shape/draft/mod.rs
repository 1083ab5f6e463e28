//! A first generator, in plain Python, of inputs that are like some samples.
//!
//! It keeps to what the samples show: their ranges and alphabets, a number that never passes an earlier one,
//! constant borders, symbols that occur once, permutations and trees.

mod grid;
mod records;

use super::{number, Frame, Part, Shape, Size, Text, Width, LONGEST_HEADER};
use crate::messages::message;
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
    let starts =
        |text| shape.cases(text).into_iter().flat_map(|starts| starts[..starts.len() - 1].to_vec());
    let cases: Vec<_> = samples
        .iter()
        .flat_map(|text| starts(text).filter_map(move |it| Some((text, shape.case_at(it, text)?))))
        .collect();
    for (index, &part) in shape.parts.iter().enumerate() {
        let blocks = cases.iter().map(|(text, case)| {
            let rows = case.parts[index].clone().map(|line| text.tokens(line).collect());
            Block { variables: case.variables.clone(), rows: rows.collect() }
        });
        draft.add(part, &Vec::from_iter(blocks));
    }
    let (before, after) = match shape.frame {
        Frame::OneCase => ("", String::new()),
        Frame::Counted => {
            ("cases = randint(1, 2)\nprint(cases)\nfor _ in range(cases):\n", String::new())
        }
        Frame::ToTheEnd => ("for _ in range(randint(1, 2)):\n", String::new()),
        Frame::Ended => (
            "for _ in range(randint(1, 2)):\n",
            format!("print({})\n", quoted(samples[0].line(samples[0].len() - 1))),
        ),
    };
    let indent = if before.is_empty() { "" } else { "    " };
    let body: String = draft.lines.iter().map(|line| format!("{indent}{line}\n")).collect();
    let (heading, repeats) =
        (message!("draft-heading", count = samples.len()), message!("draft-repeats"));
    let code = format!(
        "seed(sys.argv[1])\nspread = choice([2, 5, 10**18])  # {repeats}\n\n\ndef between(low, high):\n    return randint(min(low, high), high)\n\n\ndef value(low, high):\n    return between(low, min(high, low + spread))\n\n\n{before}{body}{after}"
    );
    let names = ["choice", "choices", "randint", "randrange", "sample", "seed", "uniform"];
    let names: Vec<&str> =
        names.into_iter().filter(|name| code.contains(&format!("{name}("))).collect();
    format!(
        "# {UNCHECKED}: {heading}\nimport sys\nfrom random import {}\n\n{code}",
        names.join(", ")
    )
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
    format!("[{}]", Vec::from_iter(words.into_iter().map(quoted)).join(", "))
}

/// `None` unless all are whole numbers.
fn range_of(seen: &[Seen<'_>]) -> Option<(i64, i64)> {
    let numbers: Vec<i64> = seen.iter().map(|it| number(it.1)).collect::<Option<_>>()?;
    Some((*numbers.iter().min()?, *numbers.iter().max()?))
}

fn column<'a>(blocks: &'a [Block<'a>], wanted: impl Fn(usize) -> bool) -> Vec<Seen<'a>> {
    let tokens = |block: &'a Block<'a>| {
        block
            .rows
            .iter()
            .flat_map(|row| row.iter().enumerate())
            .map(|(at, &it)| (at, (&block.variables[..], it)))
    };
    blocks.iter().flat_map(tokens).filter(|(at, _)| wanted(*at)).map(|(_, seen)| seen).collect()
}

impl Draft<'_> {
    fn say(&mut self, code: impl Into<String>) {
        self.lines.push(code.into());
    }

    /// With what the samples have, for the user to hold against the statement.
    fn say_of(&mut self, code: String, seen: &[Seen<'_>]) {
        let range = range_of(seen).map(|(low, high)| {
            message!("draft-range", low = low.to_string(), high = high.to_string())
        });
        self.say(range.map_or(code.clone(), |range| format!("{code}  # {range}")));
    }

    /// `observed` are the sizes in the samples, for one that nothing announces.
    fn size(&self, size: Size, observed: impl Iterator<Item = usize> + Clone) -> String {
        match size {
            Size::Fixed(size) => size.to_string(),
            Size::Told { variable, times: 1, plus: 0 } => self.names[variable].clone(),
            Size::Told { variable, times: 1, plus } => {
                format!("{} {} 1", self.names[variable], if plus < 0 { '-' } else { '+' })
            }
            Size::Told { variable, times, .. } => format!("{times} * {}", self.names[variable]),
            Size::Any => format!(
                "randint({}, {})",
                observed.clone().min().unwrap_or(1),
                observed.max().unwrap_or(1)
            ),
        }
    }

    /// The highest value for tokens like those: theirs, and each variable that none of them passes.
    fn top(&self, seen: &[Seen<'_>], (low, high): (i64, i64)) -> String {
        let (mut bounds, mut is_reached) = (Vec::new(), false);
        for (variable, name) in self.names.iter().enumerate() {
            let room =
                |(variables, token): &Seen<'_>| variables[variable]?.checked_sub(number(token)?);
            let Some(least @ 0..) =
                seen.iter().map(room).min().flatten().filter(|_| low >= 0 && high > 1)
            else {
                continue;
            };
            bounds.push(if least > 0 && (low == 0 || seen.len() > 2) {
                format!("{name} - 1")
            } else {
                name.clone()
            });
            is_reached |=
                seen.iter().all(|(variables, _)| variables[variable] <= Some(high + least.min(1)));
        }
        bounds.extend((!is_reached).then(|| high.to_string()));
        if bounds.len() == 1 {
            bounds.remove(0)
        } else {
            format!("min({})", bounds.join(", "))
        }
    }

    /// An expression for one token like those.
    fn item(&self, seen: &[Seen<'_>]) -> String {
        let words: BTreeSet<&str> = seen.iter().map(|it| it.1).collect();
        let lengths = words.iter().map(|word| word.chars().count());
        let decimals: Option<Vec<f64>> =
            words.iter().map(|word| word.parse().ok().filter(|it: &f64| it.is_finite())).collect();
        if let Some(range) = range_of(seen) {
            format!("value({}, {})", range.0, self.top(seen, range))
        } else if let Some(decimals) =
            decimals.filter(|_| words.iter().any(|word| word.contains('.')))
        {
            let digits = words
                .iter()
                .filter_map(|word| Some(word.split_once('.')?.1.len()))
                .max()
                .unwrap_or(1);
            let [low, high] = [f64::min, f64::max]
                .map(|pick| decimals.iter().copied().reduce(pick).unwrap_or(0.0));
            format!("\"%.{digits}f\" % uniform({low:?}, {high:?})")
        } else if words.len() * 2 <= seen.len() || lengths.clone().max() <= Some(1) {
            format!("choice({})", list(words))
        } else {
            let alphabet: String = BTreeSet::from_iter(words.iter().flat_map(|word| word.chars()))
                .into_iter()
                .collect();
            format!(
                "\"\".join(choices({}, k={}))",
                quoted(&alphabet),
                self.size(Size::Any, lengths)
            )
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
                self.say_of(
                    format!("    print(count, *{})", self.items(blocks, 1, "count")),
                    &column(blocks, |at| at > 0),
                );
            }
            Width::Tokens(Size::Any) if rows != "1" => {
                let lines: BTreeSet<String> = all_rows().map(|row| row.join(" ")).collect();
                self.say(format!(
                    "for _ in range({rows}): print(choice({}))",
                    list(lines.iter().map(String::as_str))
                ));
            }
            Width::Tokens(_) if rows == "1" => {
                self.say_of(
                    format!("print(*{})", self.items(blocks, 0, &columns)),
                    &column(blocks, |_| true),
                );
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
            let (seen, is_size) =
                (column(blocks, |at| first + at == variable), self.shape.is_size(variable));
            let usual = if is_size {
                ["n", "m", "k", "q", "r", "s"]
            } else {
                ["a", "b", "c", "d", "e", "f"]
            };
            let name = usual
                .into_iter()
                .map(String::from)
                .find(|it| !self.names.contains(it))
                .unwrap_or(format!("v{variable}"));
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
        let (low, high) = if is_small {
            (low.min(3), high.min(LARGEST_SIZE))
        } else if is_size {
            (low, high.min(LARGEST_SIZE))
        } else {
            (low, high)
        };
        if is_size
            && values.len() > 1
            && values.iter().all(|it| it % 2 == values.first().unwrap_or(it) % 2)
            && !is_small
        {
            return format!("randrange({low}, {}, 2)", high + 1);
        }
        let is_below = |&variable: &usize| {
            seen.iter().all(|(variables, token)| {
                variables[variable].zip(number(token)).is_some_and(|(it, own)| it <= own)
            })
        };
        match (
            (0..self.names.len()).rfind(is_below).filter(|_| !is_size),
            self.top(seen, (low, high)),
        ) {
            (Some(below), top) if top == high.to_string() => {
                format!("between(max({low}, {}), {high})", self.names[below])
            }
            (_, top) if top == high.to_string() => format!("randint({low}, {high})"),
            (_, top) => format!("between({low}, {top})"),
        }
    }

    /// An expression for a list like each line's tokens from `first` on.
    fn items(&self, blocks: &[Block<'_>], first: usize, length: &str) -> String {
        let seen = column(blocks, |at| at >= first);
        let lists: Vec<Vec<i64>> = blocks
            .iter()
            .flat_map(|it| &it.rows)
            .map(|row| row[first..].iter().filter_map(|it| number(it)).collect())
            .collect();
        let is_long = lists.iter().map(|list| list.len().saturating_sub(1)).sum::<usize>() >= 3;
        let are_distinct = lists.iter().all(|list| BTreeSet::from_iter(list).len() == list.len());
        let pairs: usize =
            lists.iter().map(|list| list.len() * list.len().saturating_sub(1) / 2).sum();
        let items = match range_of(&seen).filter(|_| is_long && are_distinct) {
            Some((low, _))
                if lists
                    .iter()
                    .all(|list| list.iter().all(|it| it.abs_diff(low) < list.len() as u64)) =>
            {
                format!("sample(range({low}, {low} + {length}), {length})")
            }
            // Chance would most likely have repeated one.
            Some(range) if pairs as u64 > range.1.abs_diff(range.0) => {
                format!("sample(range({}, {} + 1), {length})", range.0, range.1)
            }
            _ => format!("[{} for _ in range({length})]", self.item(&seen)),
        };
        let is_sorted = is_long && lists.iter().all(|list| list.is_sorted());
        if is_sorted {
            format!("sorted({items})")
        } else {
            items
        }
    }
}

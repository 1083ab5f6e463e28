//! The *shape* of an input whose format nobody has told us: counts, the lists and grids that they announce,
//! and several cases. It is a guess, from which come `cuts` of a counterexample and the `draft` of a generator.
//!
//! ```text
//! 2          the frame: a count of cases
//! 2 3        part 1: one line of 2 tokens. It is a *header*, and its numbers are variables 0 and 1
//! ..#        part 2: as many lines as variable 0, of as many letters as variable 1
//! #..
//! 1 1        the second case
//! .
//! ```

pub mod cuts;
pub mod draft;
mod guess;
#[cfg(test)]
mod tests;

pub use guess::shapes;

use std::ops::Range;

/// A line with more tokens than this is no header.
const LONGEST_HEADER: usize = 6;

/// An input, with where each line starts and how many tokens it has.
#[derive(Default)]
pub struct Text {
    text: String,
    starts: Vec<u32>,
    widths: Vec<u32>,
}

impl Text {
    pub fn new(text: &str) -> Text {
        let text = text.trim_end().to_owned();
        let last = (!text.is_empty()).then_some(text.len());
        let ends = text.match_indices('\n').map(|(at, _)| at).chain(last);
        let starts = [0].into_iter().chain(ends.map(|end| end as u32 + 1)).collect();
        let widths = text.lines().map(|line| line.split_whitespace().count() as u32).collect();
        Text { text, starts, widths }
    }

    fn len(&self) -> usize {
        self.widths.len()
    }

    fn line(&self, index: usize) -> &str {
        &self.text[self.starts[index] as usize..self.starts[index + 1] as usize - 1]
    }

    fn tokens(&self, line: usize) -> std::str::SplitWhitespace<'_> {
        self.line(line).split_whitespace()
    }

    /// The first token of that line, if it can be a count.
    fn count_on(&self, line: usize) -> Option<usize> {
        usize::try_from(number((line < self.len()).then(|| self.tokens(line).next())??)?).ok()
    }
}

/// A row of digits such as `0110` is no number.
fn number(token: &str) -> Option<i64> {
    token.parse().ok().filter(|_| token == "0" || !token.starts_with(['0', '+']))
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
enum Size {
    Fixed(usize),
    /// `times * variable + plus`
    Told {
        variable: usize,
        times: usize,
        plus: isize,
    },
    /// Lines up to the end, or any number of tokens.
    Any,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
enum Width {
    Tokens(Size),
    /// Of the line's one word.
    Letters(Size),
    /// The line starts with the count of its other tokens.
    Counted,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
struct Part {
    rows: Size,
    width: Width,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
enum Frame {
    OneCase,
    /// The first line has the number of cases.
    Counted,
    /// The last line, such as `0 0`, only marks the end.
    Ended,
    ToTheEnd,
}

#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Shape {
    frame: Frame,
    parts: Vec<Part>,
}

/// One case, or its first parts, as it was read.
#[derive(Clone, Default)]
struct Reading {
    /// The lines of each part.
    parts: Vec<Range<usize>>,
    /// The tokens of its headers, as far as they are numbers.
    variables: Vec<Option<i64>>,
    end: usize,
}

impl Size {
    fn variable(self) -> Option<usize> {
        match self {
            Size::Told { variable, .. } => Some(variable),
            _ => None,
        }
    }

    /// `None` for any, and if its variable is no count.
    fn value(self, variables: &[Option<i64>]) -> Option<usize> {
        match self {
            Size::Fixed(size) => Some(size),
            Size::Told { variable, times, plus } => {
                let count = usize::try_from(variables[variable]?).ok()?;
                count.checked_mul(times)?.checked_add_signed(plus)
            }
            Size::Any => None,
        }
    }
}

impl Part {
    /// How many variables it has.
    fn header(self) -> usize {
        match (self.rows, self.width) {
            (Size::Fixed(1), Width::Tokens(Size::Fixed(count @ ..=LONGEST_HEADER))) => count,
            _ => 0,
        }
    }

    fn columns(self) -> Size {
        match self.width {
            Width::Tokens(size) | Width::Letters(size) => size,
            Width::Counted => Size::Any,
        }
    }
}

impl Reading {
    /// The lines of `part`, if it comes next.
    fn next(&self, part: Part, text: &Text) -> Option<Range<usize>> {
        let rest = (part.rows == Size::Any).then(|| text.len() - self.end);
        let lines = self.end..self.end.checked_add(rest.or(part.rows.value(&self.variables))?)?;
        let columns = part.columns().value(&self.variables);
        let fits = |line: usize| match (part.width, text.widths[line] as usize) {
            (Width::Tokens(size), width) => size == Size::Any || columns == Some(width),
            (Width::Letters(_), width) => {
                width == 1 && columns == Some(text.line(line).trim().chars().count())
            }
            (Width::Counted, width) => width > 0 && text.count_on(line) == Some(width - 1),
        };
        (lines.end <= text.len() && lines.clone().all(fits)).then_some(lines)
    }
}

impl Shape {
    /// The case that starts on line `start`.
    fn case_at(&self, start: usize, text: &Text) -> Option<Reading> {
        let mut case = Reading { end: start, ..Reading::default() };
        for &part in &self.parts {
            let lines = case.next(part, text)?;
            if part.header() > 0 {
                case.variables.extend(text.tokens(lines.start).map(number));
            }
            case.end = lines.end;
            case.parts.push(lines);
        }
        Some(case)
    }

    fn first_line(&self) -> usize {
        usize::from(self.frame == Frame::Counted)
    }

    /// Where each case starts, and then where the last ends; `None` if `text` does not have this shape.
    fn cases(&self, text: &Text) -> Option<Vec<usize>> {
        let end = text.len() - usize::from(self.frame == Frame::Ended);
        let mut starts = vec![self.first_line()];
        while let Some(&start) = starts.last().filter(|&&start| start < end) {
            starts
                .push(self.case_at(start, text).filter(|it| it.end > start && it.end <= end)?.end);
            if self.frame == Frame::OneCase {
                break;
            }
        }
        let is_counted = self.frame != Frame::Counted || text.count_on(0) == Some(starts.len() - 1);
        (is_counted && starts.last() == Some(&end) && starts.len() > 1).then_some(starts)
    }

    /// Whether that variable announces lines, tokens or letters.
    fn is_size(&self, variable: usize) -> bool {
        let mut sizes = self.parts.iter().flat_map(|part| [part.rows, part.columns()]);
        sizes.any(|size| size.variable() == Some(variable))
    }
}

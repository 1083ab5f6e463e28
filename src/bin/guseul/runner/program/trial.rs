//! Finding out which files a program needs, by running it on one input.
//!
//! It first runs untouched. If it then does not take its input, gives no output or complains of a file, it
//! gets the input under the names that its complaint or its strings give, and keeps those that it needs.

use super::super::process::{Ending, Finished, Stop};
use super::home::Supplies;
use super::source::regex;
use super::{paths, Program, Request};

/// A program may stop at the first of several files that it misses.
const MOST_COMPLAINTS: usize = 4;
/// How Python and Node, Java, and Go name a file in an error.
const NAMED_FILE: &str = r"'([^']+)'|Exception: (.+?)(?: \(.*)?$|open (.+?): ";

#[derive(Clone, Copy)]
pub struct Trial<'a> {
    pub request: &'a Request<'a>,
    /// `None` where it is not known.
    pub expected: Option<&'a str>,
    /// A validator prints nothing.
    pub needs_output: bool,
}

#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub enum Grade {
    /// A file is in its way.
    Unserved,
    /// It plays the input, rightly or not.
    Served,
    Right,
}

pub struct Tried {
    pub grade: Grade,
    pub supplies: Supplies,
    pub finished: Finished,
    pub takes_input: bool,
    pub written: Vec<String>,
    /// The files that it complained of, and how many of its supplies it can only have read.
    missed: Vec<String>,
    read_only: usize,
}

impl Trial<'_> {
    pub fn on(self, program: &Program) -> Result<Tried, Stop> {
        let bare = self.with(program, Supplies::default())?;
        if bare.grade >= if bare.finished.has_read_input { Grade::Served } else { Grade::Right } {
            return Ok(bare);
        }
        let [likely, all] = paths::candidates(program.copies());
        for mut inputs in [Vec::new(), likely, all] {
            inputs.extend(bare.missed.clone());
            for _ in 0..if inputs.is_empty() { 0 } else { MOST_COMPLAINTS } {
                let tried =
                    self.with(program, Supplies { inputs: inputs.clone(), ..Supplies::default() })?;
                if tried.grade > bare.grade {
                    return self.without_the_needless(program, tried);
                } else if tried.missed.iter().all(|name| inputs.contains(name)) {
                    break;
                }
                inputs.extend(tried.missed);
            }
        }
        Ok(bare)
    }

    /// A file that it can do without stays missing, as it is on the judge.
    fn without_the_needless(self, program: &Program, mut best: Tried) -> Result<Tried, Stop> {
        let half = |&width: &usize| (width > 1).then(|| width.div_ceil(2));
        let halves = std::iter::successors(Some(best.supplies.inputs.len().div_ceil(2)), half);
        // Halves go, then quarters, and so on. Each that is left is then tried as an empty file.
        for (width, stays_blank) in halves.map(|width| (width, false)).chain([(1, true)]) {
            for start in (0..best.supplies.inputs.len()).step_by(width).rev() {
                let Supplies { mut inputs, mut blanks, .. } = best.supplies.clone();
                let gone = inputs.drain(start..inputs.len().min(start + width));
                blanks.extend(gone.filter(|_| stays_blank));
                let tried = self.with(program, Supplies { inputs, blanks, answers: None })?;
                if tried.grade >= best.grade {
                    best = tried;
                }
            }
        }
        // A second file that it reads has data that we do not have, and a wrong answer would be ours.
        let needs_data = best.read_only > usize::from(!best.finished.has_read_input);
        if needs_data && best.grade < Grade::Right && self.expected.is_some() {
            best.grade = Grade::Unserved;
        }
        Ok(best)
    }

    fn with(self, program: &Program, given: Supplies) -> Result<Tried, Stop> {
        let (mut finished, home) = program.run_at_home(&given, self.request, &|| false)?;
        let (expected, files) = (self.expected.map(|text| words(text.as_bytes())), home.written());
        let is_printed = expected.as_ref().is_none_or(|it| words(&finished.output).ends_with(it));
        let answers = files.iter().find(|(_, text)| !is_printed && Some(words(text)) == expected);
        let supplies = Supplies { answers: answers.map(|(name, _)| name.clone()), ..given.clone() };
        finished.output = home.output(supplies.answers.as_deref(), finished.output);

        let (complaint, named) = (program.complaint(&finished), regex(NAMED_FILE));
        let names = complaint.iter().flat_map(|said| named.captures_iter(said));
        let missed = names.filter_map(|it| home.name_of(it.extract::<1>().1[0])).collect();
        let read_only =
            given.inputs.iter().chain(&given.blanks).filter(|it| home.is_untouched(it)).count();
        let is_right = finished.succeeded() && Some(words(&finished.output)) == expected;
        // A right answer proves nothing: the user's own `input.txt` may hold this very sample.
        let ends_alike = |input| {
            let again = program.run_with(&supplies, &Request { input, ..*self.request }, &|| false);
            again.map(|it| it.ending == finished.ending && it.output == finished.output)
        };
        let takes_input = self.request.input.is_empty()
            || finished.has_read_input
            || finished.ending != Ending::TimedOut
                && !ends_alike("")?
                // One that has read nothing may print garbage, which differs each time.
                && (is_right || ends_alike(self.request.input)?);
        let is_silent = self.needs_output && finished.succeeded() && finished.output.is_empty();
        let may_be_right = !is_silent && finished.succeeded() && expected.is_none();
        let grade = match () {
            _ if !takes_input || complaint.is_some() => Grade::Unserved,
            _ if is_right || may_be_right => Grade::Right,
            _ if is_silent => Grade::Unserved,
            _ => Grade::Served,
        };
        let written = files.iter().map(|(name, _)| name.clone()).collect();
        Ok(Tried { grade, supplies, finished, takes_input, written, missed, read_only })
    }
}

fn words(text: &[u8]) -> Vec<&[u8]> {
    text.split(u8::is_ascii_whitespace).filter(|word| !word.is_empty()).collect()
}

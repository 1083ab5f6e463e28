//! Why an input was refused, as a value. The command puts it into the user's language.

use std::fmt;

/// A header, a row or a move. Its numbers count from 1.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Record {
    SizeAndMoves,
    CaseCount,
    Size,
    SizeOfCase {
        case: usize,
        cases: usize,
    },
    /// The size of case 1 or, if `T` was left out, a first row of this length.
    SizeOrRow {
        length: usize,
    },
    Row {
        row: usize,
        size: usize,
    },
    RowOfCase {
        row: usize,
        size: usize,
        case: usize,
    },
    Move {
        number: usize,
        moves: usize,
    },
}

/// What an input, or a request for one, must keep to.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Rule {
    pub name: String,
    pub words: String,
}

impl Rule {
    pub fn new(name: &str, words: &str) -> Rule {
        Rule { name: name.to_owned(), words: words.to_owned() }
    }

    /// One of a game's `Invalid`.
    pub fn of(game: &str, invalid: impl fmt::Debug + fmt::Display) -> Rule {
        Rule { name: format!("{game}-{invalid:?}"), words: invalid.to_string() }
    }
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Cause {
    TooLarge,
    /// With the system's words.
    Unreadable(String),
    Empty(Record),
    Binary(Record),
    OnlyAnswers(Record),
    OnlyWords(Record),
    EndsBefore(Record),
    Miscount {
        record: Record,
        count: usize,
        found: usize,
    },
    /// The header's line has too many numbers for a header, and too few for a whole input.
    LongHeader {
        record: Record,
        count: usize,
        found: usize,
    },
    Word(Record),
    WordAfter(Record),
    Huge(Record),
    AcrossLists(Record),
    LeftOver,
    SecondGame,
    GameInComment,
    CountOfGames,
    NoCaseCount,
    CaseCount,
    CasesOrRows {
        number: usize,
    },
    Rule(Rule),
    RuleInCase {
        case: usize,
        rule: Rule,
    },
    Reach {
        longest: usize,
    },
    MarblesDirection {
        fits_tower: bool,
    },
    TowerDirection {
        fits_marbles: bool,
    },
}

impl fmt::Display for Record {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Record::SizeAndMoves => write!(f, "the header `N M`"),
            Record::CaseCount => write!(f, "the header `T` (the number of cases)"),
            Record::Size => write!(f, "the size `N`"),
            Record::SizeOfCase { case, cases } => {
                write!(f, "the size `N` of case {case} of {cases}")
            }
            Record::SizeOrRow { length } => {
                write!(f, "the size `N` of case 1 (or, if `T` is missing, {length} in row 1)")
            }
            Record::Row { row, size } => write!(f, "row {row} of {size}"),
            Record::RowOfCase { row, size, case } => {
                write!(f, "row {row} of {size} of case {case}")
            }
            Record::Move { number, moves } => write!(f, "move {number} of {moves} (`d s`)"),
        }
    }
}

impl fmt::Display for Cause {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        use Cause::*;
        let unless = |fits, game| match fits {
            true => format!(", unless the game is `{game}`"),
            false => String::new(),
        };
        match *self {
            TooLarge => write!(f, "the input is larger than the limit of 256 MiB"),
            Unreadable(ref why) => write!(f, "cannot read it: {why}"),
            Empty(record) => write!(f, "expected {record}, found an empty input"),
            Binary(record) => {
                write!(
                    f,
                    "expected {record}, found binary data, or UTF-16 without a byte-order mark"
                )
            }
            OnlyAnswers(record) => {
                write!(f, "expected {record}, found what looks like a file of answers")
            }
            OnlyWords(record) => {
                write!(f, "expected {record}, found no line that starts with a whole number")
            }
            EndsBefore(record) => write!(f, "expected {record}, found the end of the input"),
            Miscount { record, count, found } => {
                let numbers = if count == 1 { "number" } else { "numbers" };
                write!(f, "expected {count} {numbers} in {record}, found {found}")
            }
            LongHeader { record, count, found } => {
                write!(
                    f,
                    "{}; nor is the whole input on this line",
                    Miscount { record, count, found }
                )
            }
            Word(record) => write!(f, "expected a whole number in {record}"),
            WordAfter(record) => write!(f, "expected the end of the line after {record}"),
            Huge(record) => write!(f, "expected a far smaller number in {record}"),
            AcrossLists(record) => {
                write!(f, "a bracket closes inside {record}, so some list has too many or too few numbers")
            }
            LeftOver => write!(f, "expected the end of the input"),
            SecondGame => {
                write!(f, "expected the end of the input, but a second game seems to follow")
            }
            GameInComment => {
                write!(f, "a second game starts here, and the first is inside `/* */`; keep only one of them")
            }
            CountOfGames => {
                write!(f, "this game's input has no count of games: a file holds one game, and starts with `N M`")
            }
            NoCaseCount => {
                write!(f, "the number of cases `T` is missing before this size `N`, and more than one board follows")
            }
            CaseCount => write!(f, "the number of cases T must be 0 to 100,000"),
            CasesOrRows { number } => {
                write!(f, "these lists may be {number} cases, or the rows of one board that lacks its `T`; put each row on a line of its own")
            }
            Rule(ref rule) => f.write_str(&rule.words),
            RuleInCase { case, ref rule } => write!(f, "in case {case}, {}", rule.words),
            Reach { longest } => {
                write!(f, "the reach must be 1 to (N-1)/2, which is {longest} here")
            }
            MarblesDirection { fits_tower } => {
                let codes = "1 (up), 2 (down), 3 (left) or 4 (right)";
                write!(f, "the direction must be {codes}{}", unless(fits_tower, "tower"))
            }
            TowerDirection { fits_marbles } => {
                let codes = "0 (right), 1 (down), 2 (left) or 3 (up)";
                write!(f, "the direction must be {codes}{}", unless(fits_marbles, "marbles"))
            }
        }
    }
}

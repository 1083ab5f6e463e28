//! Where two large values first differ. Both are as `{:?}` prints them.

use std::fmt;

/// Values of more characters than this are not printed whole.
const LONGEST: usize = 80;
/// So many characters are shown on each side of the difference.
const AROUND: usize = 30;

pub fn is_large(value: &str) -> bool {
    value.chars().count() > LONGEST
}

/// Writes the place, and a line of each value with its owner's name.
pub fn write(f: &mut fmt::Formatter<'_>, names: [&str; 2], values: [&str; 2]) -> fmt::Result {
    let [one, other] = values.map(|value| value.chars().collect::<Vec<char>>());
    let at = one.iter().zip(&other).take_while(|(a, b)| a == b).count();
    if one == other {
        write!(f, "{} and {} print the same, but are not equal", names[0], names[1])?;
    } else {
        // Where one list ends and the other goes on, the place is that of the further item.
        let goes_on = |a: &[char], b: &[char]| a.get(at) == Some(&',') && b.get(at) == Some(&']');
        let is_longer = goes_on(&one, &other) || goes_on(&other, &one);
        let before: String = one[..at].iter().copied().chain(is_longer.then_some(',')).collect();
        write!(f, "the first difference is at {}", place(&before))?;
    }
    let (start, width) = (at.saturating_sub(AROUND), names[0].len().max(names[1].len()));
    let dots = |is_cut| if is_cut { "..." } else { "" };
    for (name, value) in [(names[0], one), (names[1], other)] {
        let end = value.len().min(at + AROUND);
        let text = String::from_iter(&value[start..end]).replace('\n', "/");
        write!(f, "\n  {name:>width$}: {}{text}{}", dots(start > 0), dots(end < value.len()))?;
    }
    write!(f, "\n  {:width$}  {:>2$}", "", "^", dots(start > 0).len() + at - start + 1)
}

/// A bracket that is open, and the item that has begun in it.
struct Level {
    bracket: char,
    index: usize,
    start: usize,
    /// The field, or the key in a map.
    name: Option<String>,
}

/// The way to what follows the text `before`, such as `.rows[1][128]` or `line 3, column 1`.
fn place(before: &str) -> String {
    let mut levels: Vec<Level> = Vec::new();
    let (mut quote, mut is_escaped, mut line, mut column) = (None, false, 1, 1);
    for (at, character) in before.char_indices() {
        column += usize::from(!is_escaped);
        match (quote, character, levels.last_mut()) {
            (_, '\n', _) => (line, column) = (line + 1, 1),
            (Some(_), 'n', _) if is_escaped => (line, column) = (line + 1, 1),
            (Some(open), ..) if open == character && !is_escaped => quote = None,
            (None, '"' | '\'', _) => (quote, line, column) = (Some(character), 1, 1),
            (None, '[' | '(' | '{', _) => {
                levels.push(Level { bracket: character, index: 0, start: at + 1, name: None })
            }
            (None, ']' | ')' | '}', _) => _ = levels.pop(),
            (None, ':', Some(level)) => level.name = Some(before[level.start..at].trim().into()),
            (None, ',', Some(level)) => {
                (level.index, level.start, level.name) = (level.index + 1, at + 1, None)
            }
            _ => {}
        }
        is_escaped = character == '\\' && !is_escaped;
    }
    let step = |level: &Level| match (&level.name, level.bracket) {
        (Some(name), _) => format!(".{name}"),
        (None, '(') => format!(".{}", level.index),
        (None, _) => format!("[{}]", level.index),
    };
    let path: String = levels.iter().map(step).collect();
    match (path.is_empty(), quote) {
        (true, _) => format!("line {line}, column {column}"),
        (false, Some(_)) => format!("{path}, line {line}, column {column}"),
        (false, None) => path,
    }
}

//! An answer file, read as tolerantly as an input.

use crate::cases::first_difference;
use crate::files;
use guseul::internal::input::{
    comment_start, has_wrapper, interpret, words, Opening, Token, MAX_BYTES,
};
use std::io;
use std::path::Path;

/// Where an answer file and the right output differ.
pub struct Difference {
    pub line: usize,
    /// `None` past the end.
    pub theirs: Option<String>,
    pub ours: Option<String>,
}

/// If `is_labelled`, each line of `output` is `#k answer`.
pub fn compare(path: &Path, output: &str, is_labelled: bool) -> io::Result<Option<Difference>> {
    let text = crate::text::decoded(&files::start_of(path, MAX_BYTES as u64)?).replace('＃', "#");
    // There are titles above the answers. If no line has an answer, they may be commented out.
    let untitled = |reads_comments| {
        let mut answers = answers(text.as_bytes(), is_labelled, reads_comments).peekable();
        while let Some(first) = answers.next() {
            let is_title = first.opening == Opening::Title
                || first.opening == Opening::Label
                    && answers.peek().is_some_and(|it| !it.has_wrapper);
            if !is_title {
                return Some(
                    [first].into_iter().chain(answers.take(output.lines().count())).collect(),
                );
            }
        }
        None
    };
    let first_words = || Vec::from_iter(answers(text.as_bytes(), is_labelled, false).take(1));
    let theirs: Vec<Answer> =
        untitled(false).or_else(|| untitled(true)).unwrap_or_else(first_words);
    let lines: String = theirs.iter().map(|answer| format!("{}\n", answer.text)).collect();
    let after_the_last = theirs.last().map_or(1, |answer| answer.line + 1);
    Ok(first_difference(&lines, output).map(|(number, own, right)| Difference {
        line: theirs.get(number - 1).map_or(after_the_last, |answer| answer.line),
        theirs: own.map(str::to_owned),
        ours: right.map(str::to_owned),
    }))
}

struct Answer {
    line: usize,
    /// As a program would print it.
    text: String,
    opening: Opening,
    has_wrapper: bool,
}

fn answers(
    bytes: &[u8],
    is_labelled: bool,
    reads_comments: bool,
) -> impl Iterator<Item = Answer> + '_ {
    let lines = bytes
        .split(|&byte| byte == b'\n')
        .flat_map(|line| line.strip_suffix(b"\r").unwrap_or(line).split(|&byte| byte == b'\r'));
    lines.zip(1..).flat_map(move |(line, number)| {
        let start = comment_start(line).filter(|_| reads_comments).unwrap_or(0);
        // A `#` straight before a number is a label, and any other starts a comment.
        let mut pieces = line[start..].split(|&byte| byte == b'#');
        let first = pieces.next().unwrap_or_default();
        let mut is_in_comment = has_comment(first);
        let labelled = pieces.take_while(move |piece| {
            let starts_with_number = words(piece)
                .next()
                .is_some_and(|word| piece.starts_with(word) && interpret(word) != Token::Word);
            let is_label = is_labelled && starts_with_number && !is_in_comment;
            is_in_comment = has_comment(piece);
            is_label
        });
        let pieces = [("", first)].into_iter().chain(labelled.map(|piece| ("#", piece)));
        pieces.filter_map(move |(mark, piece)| {
            let words: Vec<String> = words(piece).map(plainly).collect();
            let opening = if mark.is_empty() { Opening::of(piece) } else { Opening::Numbers };
            let (text, has_wrapper) = (format!("{mark}{}", words.join(" ")), has_wrapper(piece));
            (!words.is_empty()).then_some(Answer { line: number, text, opening, has_wrapper })
        })
    })
}

fn has_comment(text: &[u8]) -> bool {
    text.windows(2).any(|pair| pair == b"//")
}

fn plainly(word: &[u8]) -> String {
    match interpret(word) {
        Token::Number(value) => value.to_string(),
        _ => String::from_utf8_lossy(word).into_owned(),
    }
}

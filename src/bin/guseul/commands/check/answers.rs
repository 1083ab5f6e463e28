//! An answer file, read as tolerantly as an input.

use crate::files;
use guseul::internal::input::{
    comment_start, decode_utf16, has_wrapper, interpret, words, Opening, Token, MAX_BYTES,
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
    let mut bytes = decode_utf16(&files::start_of(path, MAX_BYTES as u64)?).into_owned();
    if let Ok(text) = std::str::from_utf8(&bytes) {
        bytes = text.replace('＃', "#").into_bytes();
    }
    let read = |reads_comments| answers(&bytes, is_labelled, reads_comments);
    // If no line has an answer, they may be commented out; failing that, the words are shown.
    let untitled = |reads_comments| {
        let mut answers = read(reads_comments).peekable();
        while let Some(first) = answers.next() {
            let is_title = match first.opening {
                Opening::Numbers => false,
                Opening::Title => true,
                Opening::Label => answers.peek().is_some_and(|next| !next.has_wrapper),
            };
            if !is_title {
                return Some([first].into_iter().chain(answers));
            }
        }
        None
    };
    let mut theirs: Box<dyn Iterator<Item = Answer>> =
        match untitled(false).or_else(|| untitled(true)) {
            Some(answers) => Box::new(answers),
            None => Box::new(read(false)),
        };
    let mut line = 0;
    for ours in output.lines().map(Some).chain([None]) {
        let answer = theirs.next();
        line = answer.as_ref().map_or(line + 1, |answer| answer.line);
        let theirs = answer.map(|answer| answer.text);
        if theirs.as_deref() != ours {
            return Ok(Some(Difference { line, theirs, ours: ours.map(str::to_owned) }));
        }
    }
    Ok(None)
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

//! An answer file, read as tolerantly as an input.

use crate::cases::{first_difference, quoted};
use crate::files;
use guseul::internal::input::{
    comment_start, has_wrapper, interpret, words, Opening, Token, MAX_BYTES,
};
use itertools::Itertools;
use std::io;
use std::path::Path;

/// The first line of an answer file that is not the right output's, and each one's text there unless it has ended.
type Difference = (usize, [Option<String>; 2]);

/// If `is_labelled`, each line of `output` is `#k answer`.
pub fn compare(path: &Path, output: &str, is_labelled: bool) -> io::Result<Option<Difference>> {
    let text = crate::text::decoded(&files::start_of(path, MAX_BYTES as u64)?).replace('＃', "#");
    let all = |in_comments| read(text.as_bytes(), is_labelled, in_comments);
    // There are titles above the answers. If no line has an answer, they may be commented out.
    let first_answer = |in_comments| {
        let mut with_next = all(in_comments).map(Some).chain([None]).tuple_windows();
        let is_answer = |(it, next): (Option<Answer>, Option<Answer>)| match it.map(|it| it.opening)
        {
            Some(Opening::Label) => next.is_none_or(|next| next.has_wrapper),
            opening => opening == Some(Opening::Numbers),
        };
        Some((in_comments, with_next.position(is_answer)?))
    };
    let (in_comments, first) =
        first_answer(false).or_else(|| first_answer(true)).unwrap_or_default();
    let theirs: Vec<Answer> =
        all(in_comments).skip(first).take(output.lines().count() + 1).collect();
    let lines = theirs.iter().map(|answer| &answer.text).join("\n");
    let after_the_last = theirs.last().map_or(1, |answer| answer.line + 1);
    Ok(first_difference(&lines, output).map(|(number, own, right)| {
        let line = theirs.get(number - 1).map_or(after_the_last, |answer| answer.line);
        (line, [own, right].map(|text| text.map(quoted)))
    }))
}

#[derive(Clone)]
struct Answer {
    line: usize,
    /// As a program would print it.
    text: String,
    opening: Opening,
    has_wrapper: bool,
}

fn read(bytes: &[u8], is_labelled: bool, in_comments: bool) -> impl Iterator<Item = Answer> + '_ {
    let lines = bytes.split(|&byte| byte == b'\n' || byte == b'\r');
    lines.zip(1..).flat_map(move |(line, number)| {
        let start = comment_start(line).filter(|_| in_comments).unwrap_or(0);
        // A `#` straight before a number is a label, and any other starts a comment.
        let mut pieces = line[start..].split(|&byte| byte == b'#');
        let first = pieces.next().unwrap_or_default();
        let mut is_in_comment = has_comment(first);
        let labelled = pieces.take_while(move |piece| {
            let is_number = |word| piece.starts_with(word) && interpret(word) != Token::Word;
            let is_label =
                is_labelled && words(piece).next().is_some_and(is_number) && !is_in_comment;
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

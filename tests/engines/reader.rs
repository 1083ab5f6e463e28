//! Files as people bring them.

use crate::common::corpus_bytes;
use crate::holds;
use guseul::internal::check_reader;
use guseul::internal::input::{Reader, Remark, MAX_BYTES};
use guseul::internal::pinball::{Cases, Pinball};
use guseul::internal::Dice;
use guseul::internal::Puzzle;
use guseul::marbles::{Game, Rules};
use std::io::Read;

const CLEAN: &str = "3 1\n0 0 0\n1 0 1\n1 2 1\n2 1\n";

/// The same numbers, written as a web page, a spreadsheet or PowerShell might.
fn respell(clean: &str, dice: &mut Dice) -> Vec<u8> {
    let blanks =
        [" ", " ", "  ", "\t", ",", ";", ", ", "\u{a0}", "\u{3000}", "\u{200b}", " \u{feff}"];
    let (line_end, is_one_line, messiness) =
        (dice.pick(&["\n", "\r\n", "\r"]), dice.chance(15), dice.pick(&[0, 5, 50]));
    let mut text = dice.pick(&["", "", "예제 입력 1\n", "Sample\r\n\r\n#1 case\n"]).to_owned();
    for line in clean.lines() {
        for (index, number) in line.split(' ').enumerate() {
            text += if dice.chance(messiness) { dice.pick(&blanks) } else { &" "[..index.min(1)] };
            text += &number.replace('-', dice.pick(&["-", "\u{2212}"]));
        }
        if is_one_line || dice.chance(messiness) {
            text += dice.pick(&blanks);
        }
        text +=
            &line_end.repeat(if is_one_line { 0 } else { 1 + usize::from(dice.chance(messiness)) });
    }
    if dice.chance(30) {
        text.truncate(text.trim_end().len());
    }
    text += dice.pick(&["", "", "\x1a", if is_one_line { "\n" } else { "\n예제 출력 1\n20\n" }]);
    let marked = format!("\u{feff}{text}");
    match dice.below(6) {
        0 => marked.into_bytes(),
        1 => marked.encode_utf16().flat_map(u16::to_le_bytes).collect(),
        2 => marked.encode_utf16().flat_map(u16::to_be_bytes).collect(),
        // 예제, in CP949.
        3 => [b"\xbf\xb9\xc1\xa6 1\n", text.as_bytes()].concat(),
        _ => text.into_bytes(),
    }
}

fn survives_respelling<P: Puzzle>(puzzle: P, input: P::Input, seed: u64) -> bool {
    check_reader(puzzle, &respell(&input.to_string(), &mut Dice::new(seed, 0))) == Ok(Some(input))
}

#[test]
fn every_harmless_respelling_reads_the_same() {
    holds(
        1_500,
        (|game: Game, seed| survives_respelling(game.rules(), game, seed)) as fn(_, _) -> _,
    );
    holds(1_500, (|cases, seed| survives_respelling(Pinball, cases, seed)) as fn(_, _) -> _);
}

#[test]
fn fuzz_corpus() {
    for bytes in corpus_bytes("reader") {
        check_reader(Rules::Marbles, &bytes).unwrap();
        check_reader(Rules::Tower, &bytes).unwrap();
        check_reader(Pinball, &bytes).unwrap();
    }
}

#[test]
fn a_title_and_a_pasted_answer_are_remarked_on() {
    let text = format!("예제 입력 1\n\n{CLEAN}\n4\n");
    let mut reader = Reader::of_text(text.as_bytes());
    assert_eq!(Rules::Marbles.read(&mut reader).unwrap().to_string(), CLEAN);
    assert_eq!(reader.remarks(), [Remark::Title { header_line: 3 }, Remark::LeftOver { line: 9 }]);
}

fn is_refused<P: Puzzle>(puzzle: P, table: &[(&str, (usize, usize), &str)]) {
    for &(text, position, words) in table {
        let error = puzzle.parse(text).unwrap_err();
        assert!(
            error.position() == Some(position) && error.message().contains(words),
            "{text:?} gives {error}"
        );
        assert_eq!(check_reader(puzzle, text.as_bytes()), Ok(None));
    }
}

#[test]
fn errors_point_at_the_fault() {
    is_refused(
        Rules::Marbles,
        &[
            ("", (1, 1), "found an empty input"),
            ("\n hello\nworld\n", (2, 2), "no line that starts with a whole number"),
            ("7 l\n", (1, 3), "expected a whole number in the header `N M`; found `l`"),
            ("3\n1\n", (1, 2), "expected 2 numbers in the header `N M`, found 1"),
            ("3 1 0\n0 0\n", (1, 5), "expected 2 numbers in the header `N M`, found 3"),
            ("4 1\n", (1, 1), "odd"),
            ("-3 1\n", (1, 1), "N must be 3 to 2001"),
            ("2003 1\n", (1, 1), "N must be 3 to 2001"),
            ("3 -1\n", (1, 3), "M must be 0 to 1,000,000"),
            ("2001 25000\n", (1, 6), "N*N*M"),
            ("3 99999999999999999999\n", (1, 3), "far smaller"),
            (
                "3 1\n0 0\n0 1 0 1\n1 2 1\n2 1\n",
                (2, 4),
                "expected 3 numbers in row 1 of 3, found 2",
            ),
            (
                "3 1\n0 0 0\n1 0 1 1\n2 1\n2 1\n",
                (3, 7),
                "expected 3 numbers in row 2 of 3, found 4",
            ),
            ("3 1\n0 0 0 #top\n", (2, 7), "expected the end of the line after row 1 of 3"),
            ("3 1\n0 0 0\n\n", (2, 6), "expected row 2 of 3, found the end of the input"),
            ("3 1\r\n0\u{3000}0 4\r\n", (2, 5), "colour from 1 to 3; found `4`"),
            ("3 1\n0 256 0\n", (2, 3), "found `256`"),
            ("3 1\n0 1.0 0\n", (2, 3), "found `1.0`"),
            ("3 1\n0 0 0\n0 1 0\n", (3, 3), "centre"),
            ("3 2\n0 0 0\n0 0 0\n0 0 0\n1 1\n", (5, 4), "expected move 2 of 2"),
            ("3 1\n0 0 0\n0 0 0\n0 0 0\n0 1\n", (5, 1), "unless the game is `tower`"),
            ("3 1\n0 0 0\n0 0 0\n0 0 0\n5 1\n", (5, 1), "or 4 (right); found `5`"),
            (
                "3 1\n0 0 0\n0 0 0\n0 0 0\n1 65537\n",
                (5, 3),
                "reach must be 1 to (N-1)/2, which is 1",
            ),
            ("3 1 0 0 0 0 0 0 0 0 0 1 1 4\n", (1, 27), "expected the end of the input; found `4`"),
            ("3 1 0 0 0 0 3 0 0 0 0 1 1\n", (1, 13), "centre"),
            ("3 1 0 0 0 0", (1, 12), "expected 3 numbers in row 2 of 3, found 1"),
        ],
    );
    is_refused(
        Rules::Tower,
        &[("3 1\n0 0 0\n0 0 0\n0 0 0\n4 1\n", (5, 1), "unless the game is `marbles`")],
    );
    is_refused(
        Pinball,
        &[
            ("100001\n", (1, 1), "T must be 0 to 100,000"),
            ("1\n2001\n", (2, 1), "N must be 1 to 2000"),
            ("2\n1\n0\n", (3, 2), "expected the size `N` of case 2 of 2, found the end"),
            ("1\n2\n0 0\n0 11\n", (4, 3), "a cell must be"),
            ("1\n2\n0 -2\n0 0\n", (3, 3), "a cell must be"),
            ("1\n2\n0 6\n0 0\n", (3, 3), "exactly one twin"),
            ("1\n2\n7 7\n0 7\n", (4, 3), "exactly one twin"),
            ("1 2 0 0 6 0", (1, 9), "exactly one twin"),
            ("1\n2\n0 - 1\n0 0\n", (3, 3), "found `-`"),
        ],
    );
}

#[test]
fn an_excerpt_is_cut_and_escaped() {
    let text = format!("3 1\n{}\x1b[2J\u{202e}{}\n", "\u{3000}".repeat(500), " 0".repeat(500));
    let error = Rules::Marbles.parse(text).unwrap_err();
    let place = error.place().unwrap();
    assert_eq!((place.column, &place.excerpt[place.span.clone()]), (501, r"\u{1b}[2J\u{202e}"));
    assert!(
        place.excerpt.starts_with("...\u{3000}")
            && place.excerpt.ends_with("0...")
            && place.excerpt.len() < 120
    );
}

/// Far more than one buffer's worth, so that marks must survive refills.
#[test]
fn a_long_file_streams_and_still_points_at_its_fault() {
    let dice = &mut Dice::new(7, 0);
    let cases = Cases(
        [90, 300, 7, 700].map(|size| guseul::internal::pinball::board("dense", size, dice)).into(),
    );
    let text = cases.to_string();
    assert_eq!(check_reader(Pinball, text.as_bytes()), Ok(Some(cases)));

    let lonely =
        format!("1\n300\n6{}\n{}", " 0".repeat(299), format!("{}\n", "0 ".repeat(300)).repeat(299));
    let error = Pinball
        .read(&mut Reader::of_source(lonely.as_bytes(), Some(lonely.len() as u64)).unwrap())
        .unwrap_err();
    assert_eq!(error.position(), Some((3, 1)));
}

#[test]
fn input_past_the_size_limit_is_refused() {
    assert!(Reader::of_source(CLEAN.as_bytes(), Some(MAX_BYTES as u64)).is_ok());
    assert!(Reader::of_source(CLEAN.as_bytes(), Some(MAX_BYTES as u64 + 1)).is_err());
    for (start, filler) in [("", b'\n'), (CLEAN, b'7')] {
        let mut endless =
            Reader::of_source(start.as_bytes().chain(std::io::repeat(filler)), None).unwrap();
        assert_eq!(
            Rules::Marbles.read(&mut endless).unwrap_err().to_string(),
            "the input is larger than the limit of 256 MiB"
        );
    }
}

//! Files as people bring them.

use crate::common::corpus_bytes;
use crate::holds;
use guseul::internal::input::{Reader, Remark, MAX_BYTES};
use guseul::internal::pinball::{Cases, Pinball};
use guseul::internal::Dice;
use guseul::internal::Puzzle;
use guseul::internal::{check_every_digit, check_reader, check_respelling};
use guseul::marbles::{Game, Rules};
use guseul::pinball::Board;
use std::io::Read;

const CLEAN: &str = "3 1\n0 0 0\n1 0 1\n1 2 1\n2 1\n";

fn survives_respelling<P: Puzzle>(puzzle: P, input: P::Input, seed: u64) -> bool {
    check_respelling(puzzle, &input, seed).inspect_err(|why| eprintln!("{why}")).is_ok()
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
fn every_digit_and_sign_survives_respelling() {
    (0..2_000).try_for_each(check_every_digit).unwrap();
}

/// With so few numbers, one form is most easily taken for another.
#[test]
fn the_smallest_inputs_survive_respelling() {
    for seed in 0..2_000 {
        for text in ["0", "1 1 0", "1 1 -1", "1 1 3", "2 1 0 1 5", "1 2 1 0 1 5", "1 2 0 1 1 1"] {
            check_respelling(Pinball, &Pinball.parse(text).unwrap(), seed).unwrap();
        }
        let game = Rules::Marbles.parse("3 0 1 1 1 1 0 1 1 1 1").unwrap();
        check_respelling(Rules::Marbles, &game, seed).unwrap();
    }
}

#[test]
fn fuzz_corpus() {
    for bytes in corpus_bytes("reader") {
        check_reader(Rules::Marbles, &bytes).unwrap();
        check_reader(Rules::Tower, &bytes).unwrap();
        check_reader(Pinball, &bytes).unwrap();
    }
}

#[track_caller]
fn reads<P: Puzzle>(puzzle: P, text: impl AsRef<[u8]>, clean: &str, remarks: &[Remark]) {
    let mut reader = Reader::of_text(text.as_ref());
    let input = puzzle.read(&mut reader).unwrap();
    assert_eq!((input.to_string().as_str(), reader.remarks()), (clean, remarks));
    assert_eq!(check_reader(puzzle, text.as_ref()), Ok(Some(input)));
}

#[test]
fn what_is_skipped_or_assumed_is_remarked_on() {
    use Remark::*;
    let one_line = CLEAN.replace('\n', " ");
    let commented =
        |mark: &str| CLEAN.lines().map(|line| format!("{mark}{line}\n")).collect::<String>();
    let marbles = |text: String, remarks: &[Remark]| reads(Rules::Marbles, text, CLEAN, remarks);
    marbles(
        format!("예제 입력 1\n\n{CLEAN}\n4\n"),
        &[Title { header_line: 3 }, LeftOver { line: 9 }],
    );
    for title in
        ["[21611] 블리자드", "[2]", "2)", "2.", "1. 예제", "(1)", "１ 예제", "# 3 1", "\"3\" small"]
    {
        marbles(format!("{title}\n{CLEAN}"), &[Title { header_line: 2 }]);
    }
    marbles(format!("int main() {{}}\n{}", commented("// ")), &[Commented { header_line: 2 }]);
    marbles(
        format!("{}#\n# 4\n", commented("#")),
        &[Commented { header_line: 1 }, LeftOver { line: 7 }],
    );
    marbles(commented("// ") + "4\n", &[Commented { header_line: 1 }, LeftOver { line: 6 }]);
    marbles(CLEAN.replace("\n2 1", "\n// the move\n2 1 # down"), &[]);
    for text in [format!("1\n{CLEAN}"), format!("1 {one_line}"), format!("1\n{one_line}")] {
        marbles(text, &[CountOfOne]);
    }
    marbles(format!("{one_line}\n4\n"), &[LeftOver { line: 2 }]);
    marbles(format!("{CLEAN}2 1\n2 1\n"), &[LeftOver { line: 6 }]);
    marbles(format!("{CLEAN}4\n예제 2\n{CLEAN}"), &[SecondGame { line: 6, game_line: 8 }]);
    marbles(format!("{one_line}\n{one_line}"), &[SecondGame { line: 2, game_line: 2 }]);
    marbles(
        format!("int main() {{}}\n/*\n{CLEAN}*/\n"),
        &[Title { header_line: 3 }, LeftOver { line: 8 }],
    );
    marbles(
        format!("/* 1 */\n{CLEAN}{CLEAN}"),
        &[Title { header_line: 2 }, SecondGame { line: 7, game_line: 7 }],
    );
    marbles("[[3,1],[[0,0,0],[1,0,1],[1,2,1]],[[2,1]]]".to_owned(), &[]);
    marbles("[3,1] [0,0,0,1,0,1,1,2,1] [2] [1]".to_owned(), &[]);

    let file = "1\n2\n0 3\n-1 0\n";
    reads(Pinball, "2\n0 3\n-1 0\n#1 3\n", file, &[NoCount, LeftOver { line: 4 }]);
    reads(Pinball, "2 0 3 -1 0", file, &[NoCount]);
    reads(Pinball, "2 [[0,3],[-1,0]]", file, &[NoCount]);
    reads(
        Pinball,
        "// 1\n// 1\n// 5\n0\n",
        "1\n1\n5\n",
        &[Commented { header_line: 1 }, LeftOver { line: 4 }],
    );
    reads(Pinball, "1\n0\n", "1\n1\n0\n", &[NoCount]);
    reads(Pinball, format!("{file}2\n0 0\n0 0\n"), file, &[SecondGame { line: 5, game_line: 5 }]);
    // Full-width, in CP949.
    reads(Pinball, b"\xa3\xb1\n2\n0 \xa3\xb3\n\xa3\xad\xa3\xb1 0", file, &[]);
    // This is one board of 2×2 as well, but it can be read as it stands.
    reads(Pinball, "2 1 0 1 5", "2\n1\n0\n1\n5\n", &[]);
}

#[test]
fn a_board_reads_back_what_it_prints_and_nothing_more() {
    holds(300, (|board: Board| board.to_string().parse() == Ok(board)) as fn(_) -> _);
    for cell in -1..=5 {
        assert_eq!(format!("1\n{cell}\n").parse(), Ok(Board::new(1, vec![cell]).unwrap()));
    }
    for (file, position) in [("1\n1\n0\n", (3, 1)), ("1 1 0", (1, 5)), ("2\n0 0\n", (2, 4))] {
        assert_eq!(file.parse::<Board>().unwrap_err().position(), Some(position));
    }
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
            ("3 1\n0 0 0 top\n", (2, 7), "expected the end of the line after row 1 of 3"),
            ("3 1\n0 0 0\n\n", (2, 6), "expected row 2 of 3, found the end of the input"),
            ("3 1\r\n0\u{3000}0 4\r\n", (2, 5), "colour from 1 to 3; found `4`"),
            ("3 1\n0 256 0\n", (2, 3), "found `256`"),
            ("3 1\n0 1.5 0\n", (2, 3), "found `1.5`"),
            ("3 1\n0 1.05e+01 0\n", (2, 3), "found `1.05e+01`"),
            ("3 1\n0 .0 0\n", (2, 3), "found `.0`"),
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
            ("2\n3 1\n0 0 0\n", (1, 1), "no count of games"),
            ("1 3\n0\n", (1, 1), "N must be 3 to 2001"),
            ("0 0 0\n1 0 1\n1 2 1\n", (1, 5), "expected 2 numbers in the header `N M`, found 3"),
            ("3 1 0 0 0 0 0 0 0\n4\n", (1, 5), "found 9; nor is the whole input on this line"),
            ("3 1 0 0 0 0 3 0 0 0 0 1 1\n4\n", (1, 13), "centre"),
            ("3 0 0 0 0 0 0 0 0 0 0 3 0 0 0 0 0 0 0 0 0 0", (1, 23), "a second game"),
            ("3 1\n0 0 // 0\n", (2, 9), "expected 3 numbers in row 1 of 3, found 2"),
            ("// 3 1\n// 0 0 ４\n", (2, 8), "found `４`"),
            ("3 1\n[[0, 0, 0], [0, 0, 0], [0, 0, 0]]\n", (2, 14), "row 1 of 3, found 9"),
            (
                "[[3,1],[[1,2,2],[1,0,0,1],[2,1]],[[1,1]]]",
                (1, 24),
                "a bracket closes inside row 3 of 3",
            ),
            (
                "[[3,1],[[1,2,2],[1,0,0],[2,1,1,1]],[[1]]]",
                (1, 32),
                "a bracket closes inside move 1",
            ),
            (&format!("/*\n{CLEAN}*/\n{CLEAN}"), (8, 1), "the first is inside `/* */`"),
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
            ("1\n2\n0 (1)\n0 0\n", (3, 3), "found `(1)`"),
            ("1\n5\n", (2, 2), "expected row 1 of 5 of case 1, found the end"),
            ("3\n0 0\n0 0 0\n0 0 0\n", (2, 3), "if `T` is missing, 3 in row 1"),
            ("3\n0 0 0\n0 0\n0 0 0\n", (3, 4), "expected 3 numbers in row 2 of 3"),
            ("2\n0 0\n0 0\n2\n0 0\n0 0\n", (1, 1), "`T` is missing"),
            ("2\n2 2\n0 0\n0 0\n2 2\n0 0\n0 0\n", (1, 1), "`T` is missing"),
            ("2 [[1,0],[1,5]]", (1, 1), "may be 2 cases, or the rows of one board"),
            ("#1 9\n#2 0\n", (1, 5), "a file of answers"),
            ("1\n2\n0 - 1\n0 0\n", (3, 3), "found `-`"),
        ],
    );
}

#[test]
fn an_excerpt_is_cut_and_escaped() {
    let text = format!("3 1\n{}\x1bc\u{7f}{}\n", "\u{3000}".repeat(500), " \u{202e}0".repeat(500));
    let error = Rules::Marbles.parse(text).unwrap_err();
    let spot = error.details().spot.as_ref().unwrap();
    assert_eq!((spot.column, &spot.excerpt[spot.span.clone()]), (501, r"\u{1b}c\u{7f}"));
    assert!(
        spot.excerpt.starts_with("...\u{3000}")
            && spot.excerpt.contains(r" \u{202e}0")
            && spot.excerpt.ends_with("...")
            && spot.excerpt.len() < 160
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

#[test]
fn whole_numbers_read_as_numpy_and_pandas_write_them() {
    let clean = guseul::pinball::parse("1\n2\n10 -1\n0 10\n");
    for text in [
        "1\n2\n10.0,-1.0\n0.0,10.0\n",
        "1.\n2.\n[[10. -1.]\n [ 0. 10.]]\n",
        "1\n2\n1.000e+01 -1.000e+00\n-0.000e+00 1.000e+01\n",
    ] {
        assert_eq!(guseul::pinball::parse(text), clean, "{text}");
    }
    assert!(clean.is_ok());
}

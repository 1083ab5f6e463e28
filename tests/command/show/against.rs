use crate::common::project;
use crate::{Folder, Ran, SMALL_GAME};

fn against(game: &str, input: &str, trace: impl AsRef<[u8]>) -> Ran {
    Folder::new().write("trace", trace).guseul(&format!("show {game} --against trace"), input)
}

#[test]
fn the_wrong_board_stands_beside_the_right_one() {
    let trace =
        "struck\n0 0 0\n1 9 1\n1 0 1\nrolled\n0 0 0\n1 9 1\n1 1 1\nsplit\n0 0 0\n0 9 0\n0 0 0\n5\n";
    let ran = against("marbles", SMALL_GAME, trace).exits(1);
    assert_eq!(
        ran.output,
        "\
The first wrong board is on line 6 of the output. The mistake is in move 1, roll.

      yours       right (move 1, roll)
      1  2  3     1  2  3
   1  .  .  .     .  .  .
   2  1  @ [1]    1  @ [.]
   3  1  1  1     1  1  1
Along the spiral, cells 1 to 5:
  yours  1  1  1  1 [1]
  right  1  1  1  1 [.]
The board before it, on line 2, is right: move 1, strike.
"
    );
    let utf16 = "\u{feff}".encode_utf16().chain(trace.encode_utf16()).flat_map(u16::to_le_bytes);
    assert_eq!(against("marbles", SMALL_GAME, utf16.collect::<Vec<_>>()).output, ran.output);
}

#[test]
fn a_missed_wave_is_not_called_a_wrong_split() {
    let trace = "[3, 2, 2, 2, 2]\n[3, 2, 2, 2, 2]\n[1, 3, 4, 2]\n";
    against("tower", "3 1\n0 0 2\n1 0 2\n3 2 2\n2 1\n", trace)
        .exits(1)
        .prints("The mistake is in move 1, wave 1");
}

#[test]
fn directions_may_be_korean_in_either_encoding() {
    let trace = "shot 1 1 상 1\nshot 1 1 하 1\nshot 1 1 좌 1\nshot 1 1 우 2\n";
    for bytes in [trace.as_bytes(), &encoding_rs::EUC_KR.encode(trace).0] {
        against("pinball", "1 1 0", bytes).exits(1).prints("1,1,right").prints("1 of 4 printed");
    }
}

#[test]
fn right_boards_and_no_boards_are_told_apart() {
    against("marbles", SMALL_GAME, "[1, 1, 1, 1]\n")
        .exits(0)
        .prints("up to move 1, roll. No later");
    against("marbles", SMALL_GAME, "[1, 1, 1, 1]\n[]\n5\n")
        .exits(0)
        .prints("how the score is added");
    against("marbles", SMALL_GAME, "5\n").exits(2).says("print(board, file=sys.stderr)");
    against("pinball", "1 1 0", "#1 5\n").exits(2).says("print(\"shot\"");
}

#[test]
fn what_show_prints_is_a_right_trace() {
    let folder = Folder::new();
    for size in [3, 5, 9] {
        let input =
            folder.guseul(&format!("gen tower --seed 4 --size {size} --moves 5"), "").output;
        for form in ["--plain", "--labels"] {
            let trace = folder.guseul(&format!("show tower {form}"), &input).output;
            against("tower", &input, trace).exits(0);
        }
    }
}

#[test]
fn a_trace_is_never_replaced_and_must_be_there() {
    let folder = Folder::new();
    folder.write("trace", "[1, 1, 1, 1]\n");
    folder.guseul("show marbles --against trace --html trace", SMALL_GAME).exits(2);
    assert_eq!(folder.read("trace"), "[1, 1, 1, 1]\n");
    folder.guseul("show marbles --against nothing", SMALL_GAME).exits(2).says("cannot open");
    folder.guseul("show marbles --against -", SMALL_GAME).exits(2).says("both");
}

#[test]
fn a_shot_has_one_form_and_any_other_is_refused() {
    let input = "2\n1\n0\n2\n0 3\n0 0\n";
    let trace = "case 1\nshot 1 1 U 1\n#1 1\ncase 2\nshot 1 1 right 3\nshot 2 1 D 9\n";
    against("pinball", input, trace)
        .exits(1)
        .prints("line 6 of the output: shot 2,1,down of case 2 scores 1,");
    for line in
        ["case 1\nshot 0 0 U 1", "case 1\nshot 1 1 2 1", "\nshot 1 1 U 1", "case 2\nshot 1 2 U 1"]
    {
        against("pinball", input, line).exits(2).says("line 2 of the output is not `shot ROW");
    }
}

#[test]
fn a_best_shot_that_was_left_out_is_named_beside_the_last_one() {
    against("pinball", "1\n2\n0 3\n0 0\n", "shot 1 1 up 1\n")
        .exits(0)
        .prints("none is a best shot of case 1")
        .prints("The last that was printed for it is 1,1,up.");
}

#[test]
fn a_trace_that_stops_after_the_best_shot_may_be_a_hang() {
    let all = "shot 1 1 U 1\nshot 1 1 D 1\nshot 1 1 L 1\nshot 1 1 R 1\n";
    against("pinball", "1 1 0", all).exits(0).prints("check how the best score is kept");
    against("pinball", "1 1 0", "shot 1 1 U 1\n")
        .exits(0)
        .prints("1,1,up of case 1")
        .prints("hang");
    against("pinball", "2\n1\n0\n1\n0\n", format!("case 1\n{all}")).exits(0).prints("hang");
}

#[test]
fn a_long_game_is_narrowed_to_its_wrong_move_and_never_advises_an_option_that_is_refused() {
    let folder = Folder::new();
    let input = folder.guseul("gen marbles --seed 1 --size 49 --moves 3000", "").output;
    let show = "show marbles --against trace --html page.html";
    let lines = folder.guseul("show marbles --plain --line --move 1", &input).output;
    folder.write("trace", format!("line: {}", lines.lines().next().unwrap()));
    let refused = folder.guseul(show, &input).exits(2).says("leave out --html");
    assert!(!refused.errors.contains("--move"), "{refused:?}");
    folder.write("trace", "line: 3 3 3 3 3 9").guseul(show, &input).exits(1).says("wrote");
}

#[test]
#[ignore = "needs Python"]
fn the_suggested_statement_finds_planted_mistakes() {
    let folder = Folder::new();
    let source = std::fs::read_to_string(project("tests/programs/marbles.py")).unwrap();
    let refilled = "if index < len(line) else 0\n";
    let source =
        source.replace(refilled, &format!("{refilled}    print(board, file=sys.stderr)\n"));
    // As the hint says, it also prints after the strike and its roll.
    let struck = "    print(board, file=sys.stderr)\n    refill(sum(runs(), []))\n    while long";
    let source = source.replace("    while long", struck);
    let input = std::fs::read_to_string(project("samples/marbles-3.in")).unwrap();
    let run = |right: &str, wrong: &str| {
        assert!(source.contains(right));
        folder.write("mine.py", format!("import sys\n{}", source.replace(right, wrong)));
        let ran = Ran::of(folder.command("python3").arg("mine.py").write_stdin(&*input));
        against("marbles", &input, ran.errors + &ran.output)
    };
    run("", "").exits(0).prints("to the end of the game");
    run("(len(run), run[0])", "(run[0], len(run))").exits(1).prints("right (move 1, split)");
    run("sum(runs(), [])", "sum(runs(), [])[1:]")
        .exits(1)
        .prints("The mistake is in move 1, roll.");
}

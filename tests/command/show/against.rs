use crate::common::project;
use crate::{Folder, Ran, SMALL_GAME};

fn against(game: &str, input: &str, trace: impl AsRef<[u8]>) -> Ran {
    Folder::new().write("trace", trace).guseul(&format!("show {game} --against trace"), input)
}

#[test]
fn the_wrong_board_stands_beside_the_right_one() {
    let trace =
        "struck\n0 0 0\n1 S 1\n1 0 1\nrolled\n0 0 0\n1 S 1\n1 1 1\nsplit\n0 0 0\n0 S 0\n0 0 0\n5\n";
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
        .prints("A step is missing before that split: move 1, wave 1.");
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
        for form in ["", "--plain", "--labels", "--line", "--plain --line"] {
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
fn shots_are_read_however_they_are_numbered() {
    let folder = Folder::new();
    let input = folder.guseul("gen pinball --seed 1 --size 6 --cases 3", "").output;
    let listed = folder.guseul("show pinball --every-shot --plain", &input).output;
    type Style = fn([usize; 4]) -> String;
    let styles: [(Style, &str); 3] = [
        (
            |[row, column, way, score]| {
                format!("{row} {column} {} {score}", ["U", "R", "D", "L"][way])
            },
            "row and column from 1.",
        ),
        (
            |[row, column, way, score]| {
                format!("shot {} {} {} {score}", row - 1, column - 1, [3, 1, 0, 2][way])
            },
            "row and column from 0; 0 down, 1 right, 2 left, 3 up.",
        ),
        (
            |[row, column, way, score]| format!("(x={column}, y={row}) d={} -> {score}", way + 1),
            "column and row from 1; 1 up, 2 right, 3 down, 4 left.",
        ),
    ];
    for ((style, reading), has_answers) in
        styles.into_iter().flat_map(|style| [(style, true), (style, false)])
    {
        let lines: Vec<&str> =
            listed.lines().filter(|line| has_answers || !line.starts_with('#')).collect();
        let trace = |broken: usize| -> String {
            let line = |(index, line): (usize, &&str)| {
                let [row, column, way, score] = line.split(' ').collect::<Vec<_>>()[..] else {
                    return format!("{line}\n");
                };
                let way =
                    ["up", "right", "down", "left"].iter().position(|name| *name == way).unwrap();
                let [row, column, score] = [row, column, score].map(|word| word.parse().unwrap());
                style([row, column, way, score + usize::from(index == broken)]) + "\n"
            };
            lines.iter().enumerate().map(line).collect()
        };
        against("pinball", &input, trace(usize::MAX))
            .exits(0)
            .prints("printed shots are right. If");
        let broken = lines.len() - 3;
        let (shot, score) = lines[broken].rsplit_once(' ').unwrap();
        against("pinball", &input, trace(broken))
            .exits(1)
            .prints(&format!(
                "line {} of the output: shot {} of case 3 scores {score},",
                broken + 1,
                shot.replace(' ', ",")
            ))
            .prints(reading);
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
#[ignore = "needs Python"]
fn the_suggested_statement_finds_planted_mistakes() {
    let folder = Folder::new();
    let source = std::fs::read_to_string(project("tests/programs/marbles.py")).unwrap();
    let refilled = "if index < len(line) else 0\n";
    let source =
        source.replace(refilled, &format!("{refilled}    print(board, file=sys.stderr)\n"));
    let input = std::fs::read_to_string(project("samples/marbles-3.in")).unwrap();
    let run = |right: &str, wrong: &str| {
        assert!(source.contains(right));
        folder.write("mine.py", format!("import sys\n{}", source.replace(right, wrong)));
        let ran = Ran::of(folder.command("python3").arg("mine.py").write_stdin(&*input));
        against("marbles", &input, ran.errors + &ran.output)
    };
    run("", "").exits(0).prints("to the end of the game");
    run("(len(run), run[0])", "(run[0], len(run))").exits(1).prints("right (move 1, split)");
    run("len(line) else 0", "len(line) else board[r][c]")
        .exits(1)
        .prints("right (move 1, roll after wave 1)");
}

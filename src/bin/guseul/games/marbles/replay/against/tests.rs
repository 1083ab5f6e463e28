use super::super::trimmed;
use super::*;
use guseul::internal::{marbles::Unrolled, Dice, Puzzle};
use guseul::marbles::{Direction, Move, Rules};

fn sample() -> Game {
    Rules::Marbles.parse(include_str!("../../../../../../../samples/marbles-3.in")).unwrap()
}

fn steps_of(game: &Game) -> Vec<(Stage, Vec<u8>)> {
    let mut steps = Vec::new();
    let whole = Excerpt::of(game, &View::default()).unwrap();
    whole.watch(|moment| steps.push((moment.stage, moment.line.to_vec())));
    steps
}

fn rows_of(line: &[u8], centre: &str) -> Vec<Vec<String>> {
    let numbering = Numbering::new((line.len() + 1).isqrt());
    let cell = |row, column| {
        numbering.index(row, column).map_or(centre.to_owned(), |at| line[at].to_string())
    };
    (0..numbering.size)
        .map(|row| (0..numbering.size).map(|column| cell(row, column)).collect())
        .collect()
}

fn grid(line: &[u8], centre: &str, row: impl Fn(usize, &[String]) -> String) -> String {
    rows_of(line, centre).iter().enumerate().map(|(at, cells)| row(at, cells) + "\n").collect()
}

fn spaced(line: &[u8]) -> String {
    line.iter().map(|cell| format!("{cell} ")).collect()
}

const STYLES: &[fn(&[u8]) -> String] = &[
    |line| grid(line, "0", |_, row| row.join(" ")),
    |line| grid(line, "S", |_, row| row.join("\t")) + "-----\n",
    |line| grid(line, "@", |_, row| row.concat().replace('0', ".")) + "\n",
    |line| grid(line, "-1", |_, row| format!("[{}]", row.join(", "))),
    |line| grid(line, "상어", |at, row| format!("[debug] row {at}: {}\r", row.join(" | "))),
    |line| grid(line, "9", |_, row| format!("\x1b[31m{}\x1b[0m", row.join(" "))),
    |line| format!("d, s = 2 1\nboard {:?} cnt [0, 4, 0, 0]\nscore: 3\n", rows_of(line, "shark")),
    |line| format!("[{}]\n", grid(line, "4", |_, row| format!(" [{}]", row.join(" "))).trim()),
    |line| {
        let border = spaced(&vec![0; (line.len() + 1).isqrt() + 1]);
        format!("{border}\n{}", grid(line, "0", |_, row| format!("0 {}", row.join(" "))))
    },
    |line| format!("{:?}\ncount [0, 0, 1, 2]\n", trimmed(line)),
    |line| format!("deque({:?})\n2 1\n", [&[0], line].concat()),
    |line| format!("after a step: {}\n", spaced(trimmed(line))),
    |line| spaced(line) + "\n",
    |line| format!("[{}]\n", rows_of(line, "0").concat().join(", ")),
];

#[test]
fn a_right_trace_is_right_in_every_style() {
    let game = sample();
    for (number, style) in STYLES.iter().enumerate() {
        for stride in [1, 3] {
            let printed: Vec<String> =
                steps_of(&game).iter().step_by(stride).map(|(_, line)| style(line)).collect();
            let finding = compare(&game, &(printed.concat() + "31\n")).unwrap();
            let is_right =
                matches!(finding, BoardCheck::AllRight { boards, .. } if boards == printed.len());
            assert!(is_right, "style {number}: {:?}", finding.summary());
        }
    }
}

#[test]
fn one_wrong_cell_is_found_at_its_step_in_every_style() {
    let game = sample();
    let steps = steps_of(&game);
    for (number, style) in STYLES.iter().enumerate() {
        for (broken, (_, right)) in steps.iter().enumerate() {
            let mut lines: Vec<Vec<u8>> = steps.iter().map(|(_, line)| line.clone()).collect();
            lines[broken][5] = lines[broken][5] % 3 + 1;
            let finding =
                compare(&game, &lines.iter().map(|line| style(line)).collect::<String>()).unwrap();
            let wrong = finding.wrong().unwrap_or_else(|| panic!("style {number}, step {broken}"));
            assert_eq!(wrong.printed, trimmed(&lines[broken]), "style {number}, step {broken}");
            assert_eq!(wrong.right, trimmed(right), "style {number}, step {broken}");
        }
    }
}

#[test]
fn a_print_after_each_move_is_compared_with_the_split() {
    let game = sample();
    let splits = steps_of(&game).into_iter().filter(|(stage, _)| stage.kind == StepKind::Split);
    let splits: Vec<Vec<u8>> = splits.map(|(_, line)| line).collect();
    for broken in 0..splits.len() {
        let mut lines = splits.clone();
        lines[broken].chunks_mut(2).for_each(<[u8]>::reverse);
        let finding = compare(&game, &lines.iter().map(|line| STYLES[0](line)).collect::<String>());
        assert_eq!(
            finding.unwrap().wrong().unwrap().stage.to_string(),
            format!("move {}, split", broken + 1)
        );
    }
}

#[test]
fn a_late_roll_is_right_only_if_the_game_goes_on_from_it() {
    let game = Rules::Marbles.parse("3 1\n0 0 0\n1 0 3\n2 2 3\n2 1\n").unwrap();
    let half_rolled = "line: 1 2 0 3 3\nline: 1 2 3 0 3\n";
    let wrong_line = |end| {
        compare(&game, &format!("{half_rolled}{end}"))
            .unwrap()
            .wrong()
            .map(|wrong| wrong.line_number)
    };
    assert_eq!(wrong_line("line: 1 1 1 2 2 3\n"), None);
    assert_eq!(wrong_line("line: 1 1 1 2 1 3\n"), Some(2));
}

#[test]
fn a_line_is_not_wrong_for_being_uncut_but_its_split_stays_open() {
    let game = Rules::Marbles.parse("3 2\n2 1 3\n1 0 2\n2 3 1\n1 1\n3 1\n").unwrap();
    let uncut = "[1, 1, 1, 2, 1, 3, 1, 1, 1, 2, 1, 3, 1, 2]\n";
    assert!(matches!(compare(&game, uncut), Ok(BoardCheck::AllRight { boards: 1, .. })));
    let check = compare(&game, &format!("{uncut}[3, 3, 1, 1]\n")).unwrap();
    assert_eq!(check.wrong().unwrap().suspects[0].english(), "move 1, split");
}

#[test]
fn a_long_trace_is_read_to_its_end_without_cutting_a_board() {
    let game = Rules::Marbles.parse("3 1\n0 0 0\n1 0 3\n2 2 3\n2 1\n").unwrap();
    let trace = "0 0 0\n1 0 3\n2 2 3\n".repeat(34_000) + "0 0 0\n1 0 3\n2 3 2\n";
    assert_eq!(compare(&game, &trace).unwrap().wrong().unwrap().line_number, 102_001);
}

#[test]
fn other_numbers_are_not_boards() {
    let spiral = grid(&(1..49).collect::<Vec<u8>>(), "0", |_, row| row.join(" "));
    for trace in [
        "",
        "31\n",
        "123\n",
        "2 1\n1 3\n",
        "score: 1\nscore: 12\n",
        "[0, 4, 8, 0]\n",
        "[[2, 1], [1, 3]]\n",
        "[[[\n]]] {é\n",
        &spiral,
    ] {
        assert!(matches!(compare(&sample(), trace), Ok(BoardCheck::NoBoard)), "{trace}");
    }
}

/// Shrunk inputs are this small, and on them rows, lines and moves look most alike.
fn tiny_games() -> impl Iterator<Item = Game> {
    (0..150).map(|seed| {
        let dice = &mut Dice::new(seed, 0);
        let size = dice.pick(&[3, 3, 5]);
        let line = (0..dice.below(size * size)).map(|_| dice.pick(&[1, 1, 2, 3])).collect();
        let strike = |_| Move {
            direction: dice.pick(&Direction::ALL),
            reach: dice.within(1..=size / 2) as u16,
        };
        let moves = (0..=seed % 3).map(strike).collect();
        Unrolled { rules: Rules::Marbles, size, line, moves }.into_game()
    })
}

#[test]
fn a_right_program_is_never_accused_on_a_tiny_game() {
    let mut accused = Vec::new();
    for game in tiny_games() {
        let steps = steps_of(&game);
        for (number, style) in STYLES.iter().enumerate() {
            for only_splits in [false, true] {
                let printed =
                    steps.iter().filter(|(stage, _)| !only_splits || stage.kind == StepKind::Split);
                let trace = printed.map(|(_, line)| style(line)).collect::<String>() + "0\n";
                if let Some(wrong) = compare(&game, &trace).unwrap().wrong() {
                    accused.push(format!(
                        "style {number}, line {} of {trace:?} on {:?}",
                        wrong.line_number,
                        game.to_string()
                    ));
                }
            }
        }
    }
    assert!(accused.is_empty(), "{}", accused.join("\n"));
}

#[test]
fn a_wrong_split_is_found_on_a_tiny_game() {
    let mut missed = Vec::new();
    for game in tiny_games() {
        let mut steps = steps_of(&game);
        steps.last_mut().unwrap().1[..2].copy_from_slice(&[3, 3]);
        let wrong_line = steps.pop().unwrap().1;
        if steps_of(&game).last().unwrap().1 == wrong_line || steps.last().unwrap().1 == wrong_line
        {
            continue;
        }
        // The styles that print whole boards.
        for (number, style) in STYLES[..9].iter().enumerate() {
            let trace =
                steps.iter().map(|(_, line)| style(line)).collect::<String>() + &style(&wrong_line);
            if compare(&game, &trace)
                .unwrap()
                .wrong()
                .is_none_or(|wrong| wrong.printed != trimmed(&wrong_line))
            {
                missed.push(format!("style {number}: {trace:?} on {:?}", game.to_string()));
            }
        }
    }
    assert!(missed.is_empty(), "{}", missed.join("\n"));
}

#[test]
fn any_text_gets_a_finding_that_fits_a_screen() {
    let pieces = [
        "0", "1", "2", "3", "1 ", "2 ", "0 ", "-1 ", "99", "\n", "\n", "[", "]", ",", "(", "line:",
        "구", "\x1b[", ".",
    ];
    for (seed, game) in (0..).zip(tiny_games()) {
        let dice = &mut Dice::new(seed, 1);
        for _ in 0..20 {
            let trace: String = (0..dice.below(120)).map(|_| dice.pick(&pieces)).collect();
            if let TraceCheck::Wrong(wrong) = compare(&game, &trace).unwrap().comparison() {
                assert!(wrong.picture.lines().count() <= 18, "{trace:?}");
            }
        }
    }
}

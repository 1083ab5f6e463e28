use super::*;
use guseul::internal::{Dice, Puzzle, Recipe, Scale};
use guseul::marbles::Rules;
use itertools::Itertools;

fn steps_of(game: &Game) -> Vec<Vec<u8>> {
    let mut lines = Vec::new();
    Excerpt::of(game, &View::default()).unwrap().watch(|moment| lines.push(moment.line.to_vec()));
    lines
}

fn rows(line: &[u8], centre: i32) -> Vec<Vec<i32>> {
    let numbering = Numbering::new((line.len() + 1).isqrt());
    let cell = |row, column| numbering.index(row, column).map_or(centre, |at| line[at].into());
    (0..numbering.size).map(|row| (0..numbering.size).map(|it| cell(row, it)).collect()).collect()
}

const STYLES: [fn(&[u8]) -> String; 6] = [
    |line| rows(line, -1).iter().map(|row| format!("{row:?}\n")).collect(),
    |line| STYLES[0](line).replace(['[', ']', ','], "") + "2 1\n",
    |line| format!("board {:?}\ncount [0, 4, 0, 0]\n", rows(line, 9)),
    |line| format!("\x1b[31m{:?}\x1b[0m\n\n", trimmed(line)),
    |line| format!("{:?}\n", [&[0], line].concat()),
    |line| format!("line: {line:?}\nscore: 3\n").replace(['[', ']', ','], ""),
];

/// Shrunk inputs are this small, and on them rows, lines and moves look most alike.
fn small_games(rules: Rules, count: u64) -> impl Iterator<Item = Game> {
    let recipe = |seed| Recipe::new("wild", Scale::ALL[seed as usize % 2]);
    (0..count).map(move |seed| rules.generate(&recipe(seed), &mut Dice::new(seed, 0)).unwrap())
}

fn summary(game: &str, trace: &str) -> String {
    compare(&Rules::Marbles.parse(game).unwrap(), trace).unwrap().unwrap().summary.english()
}

#[test]
fn a_right_program_is_never_accused() {
    for (game, style) in small_games(Rules::Marbles, 300).cartesian_product(STYLES) {
        let trace = steps_of(&game).iter().map(|line| style(line)).collect::<String>() + "31\n";
        let summary = compare(&game, &trace).unwrap().unwrap().summary.english();
        assert!(summary.contains("to the end of the game"), "{game}{trace}{summary}");
    }
}

#[test]
fn one_wrong_cell_is_found_at_its_step_in_every_style() {
    let game =
        Rules::Marbles.parse(include_str!("../../../../../../../samples/marbles-3.in")).unwrap();
    let steps = steps_of(&game);
    for (broken, style) in (0..steps.len()).cartesian_product(STYLES) {
        let mut lines = steps.clone();
        lines[broken][5] = lines[broken][5] % 3 + 1;
        let trace: String = lines.iter().map(|line| style(line)).collect();
        let wrong = compare(&game, &trace).unwrap().unwrap().wrong.unwrap();
        let expected = [&lines, &steps].map(|it| trimmed(&it[broken]));
        assert_eq!([&wrong.printed, &wrong.right], expected, "{trace}");
    }
}

#[test]
fn a_late_roll_and_an_uncut_line_are_right_only_if_the_game_goes_on_from_them() {
    let (game, half_rolled) =
        ("3 1\n0 0 0\n1 0 3\n2 2 3\n2 1\n", "line: 1 2 0 3 3\nline: 1 2 3 0 3\n");
    assert!(summary(game, &format!("{half_rolled}line: 1 1 1 2 2 3\n")).contains("to the end"));
    assert!(summary(game, &format!("{half_rolled}line: 1 1 1 2 1 3\n")).contains("on line 2 "));
    let (game, uncut) =
        ("3 2\n2 1 3\n1 0 2\n2 3 1\n1 1\n3 1\n", "[1, 1, 1, 2, 1, 3, 1, 1, 1, 2, 1, 3, 1, 2]\n");
    assert!(summary(game, uncut).contains("is right, up to move 1, split"));
    assert!(summary(game, &format!("{uncut}[3, 3, 1, 1]\n")).contains("in move 1, split"));
}

#[test]
fn a_wrongly_emptied_board_is_not_right_because_the_game_ends_empty() {
    // The first move strikes a marble and explodes none.
    let text = "5 4  0 0 0 0 0  2 3 1 1 0  2 1 0 1 0  0 1 2 3 0  0 0 0 0 0  1 1  3 2  4 1  3 2";
    let game = Rules::Marbles.parse(text).unwrap();
    let steps = steps_of(&game);
    assert!(marbles(steps.last().unwrap()).is_empty());
    assert!(summary(&game.to_string(), "[]\n[]\n").contains("but none shows move 1"));
    let emptied = format!("line: {:?}\n[]\n", steps[2]);
    assert!(summary(&game.to_string(), &emptied).contains("first wrong board is on line 2"));
}

/// A wrong line that the game reaches later passes for right, since steps may be left out.
#[test]
fn the_move_of_a_known_fault_is_never_before_the_step_that_is_named() {
    let (mut found, mut late) = (0, 0);
    for rules in [Rules::Marbles, Rules::Tower] {
        let games: Vec<Game> = small_games(rules, 12).collect();
        for (fault, game) in rules.faults().iter().cartesian_product(&games) {
            let trace = (fault.trace)(game);
            let Some(wrong) = compare(game, &trace).unwrap().and_then(|it| it.wrong) else {
                continue;
            };
            // The trace has a line for each move, so its last right one tells what the game's should be.
            let (line, stage) =
                wrong.previous.map_or((0, 0), |(line, stage)| (line, stage.move_number));
            (found, late) = (found + 1, late + usize::from(stage > line));
        }
    }
    assert!(found > 200 && 20 * late < found, "{late} of {found}");
}

#[test]
fn other_numbers_are_not_boards_and_any_text_gets_a_finding_that_fits_a_screen() {
    let pieces = "0|1|3|1 |2 |0 |-1 |99|\n|\n|[|]|,|line:|구|\x1b[".split('|').collect_vec();
    for (seed, game) in (0..).zip(small_games(Rules::Tower, 2_000)) {
        let dice = &mut Dice::new(seed, 1);
        let trace: String = (0..dice.below(120)).map(|_| dice.pick(&pieces)).collect();
        if let TraceCheck::Wrong(wrong) = first_wrong_step(&game, &trace).unwrap() {
            assert!(wrong.picture.lines().count() <= 18, "{trace:?}");
        }
        let others =
            "31\n123\n2 1\n1 3\nscore: 1\ncount [0, 4, 8, 0]\n[[2, 1], [1, 3]]\n[[[\n]]] {é\n";
        assert!(compare(&game, others).unwrap().is_none());
    }
}

mod against;
mod browser;

use crate::common::project;
use crate::{Folder, SMALL_GAME};

const BOARDS: &str = "2\n1\n5\n3\n6 0 3\n0 0 0\n0 -1 6\n";

#[test]
fn marbles_in_the_terminal() {
    let ran = Folder::new().guseul("show marbles", SMALL_GAME).exits(0);
    assert!(!ran.output.contains('\x1b'));
    ran.prints("Move 1 of 1. Strike down, reach 1: 1 marble struck, no score.\n   .  .  .\n   1  @  1\n   1 [x] 1\n  line:  1 1 [x] 1 1\n  score: 0\n")
        .prints("Wave 1: 4 of colour 1 explode, scoring 4.\n   .  .  .\n  [*] @  .\n  [*][*][*]\n")
        .prints("Score: 4\n");
}

#[test]
fn the_plain_form_is_just_numbers() {
    let folder = Folder::new();
    let empty = "0 0 0\n0 0 0\n0 0 0\n\n";
    let boards = "0 0 0\n1 0 1\n1 2 1\n\n0 0 0\n1 0 1\n1 0 1\n\n0 0 0\n1 0 0\n1 1 1\n\n";
    assert_eq!(
        folder.guseul("show marbles --plain", SMALL_GAME).output,
        format!("{boards}{}4\n", empty.repeat(3))
    );
    assert_eq!(
        folder.guseul("show pinball --plain --case 2 --shot 1,2,right", BOARDS).output,
        "1 3 1\n4 1 2\n1 3 3\n#2 3\n"
    );
}

#[test]
fn plain_steps_can_have_labels_and_be_lines() {
    let folder = Folder::new();
    assert_eq!(
        folder.guseul("show marbles --labels --line", SMALL_GAME).output,
        "# the start\n1 1 2 1 1\n# move 1, strike\n1 1 0 1 1\n# move 1, roll\n1 1 1 1\n\
         # move 1, wave 1\n\n# move 1, roll after wave 1\n\n# move 1, split\n\n# score\n4\n"
    );
    folder
        .guseul("show marbles --labels", SMALL_GAME)
        .prints("# move 1, roll\n0 0 0\n1 0 0\n1 1 1\n\n");
    folder.guseul("show marbles --line", SMALL_GAME).prints("no score.\n  line:  1 1 [x] 1 1\n");
    folder
        .guseul("show pinball --labels --case 2 --shot 1,2,right", BOARDS)
        .prints("# case 2, shot 1,2,right: row column score\n1 3 1\n");
}

#[test]
fn a_wave_gives_its_score_by_colour() {
    let game = "5 1\n0 0 0 0 0\n2 2 2 2 0\n3 1 0 2 0\n3 1 1 1 0\n3 3 1 1 1\n4 1\n";
    Folder::new().guseul("show marbles", game).prints(
        "3 runs explode together (4 of colour 1, 4 of colour 2, 4 of colour 3), scoring 4 + 8 + 12 = 24.",
    );
}

#[test]
fn every_shot_has_the_score_that_the_reference_gives_it() {
    let folder = Folder::new();
    let listed =
        folder.guseul("show pinball --every-shot --plain --case 2", BOARDS).exits(0).output;
    let (shots, answer) = listed.trim_end().rsplit_once('\n').unwrap();
    assert_eq!((shots.lines().count(), answer), (20, "#2 3"));
    for (shot, score) in shots.lines().map(|line| line.rsplit_once(' ').unwrap()) {
        let arguments = format!("show pinball --plain --case 2 --shot {}", shot.replace(' ', ","));
        folder.guseul(&arguments, BOARDS).prints(&format!("#2 {score}\n"));
    }
    folder.guseul("show pinball --every-shot", BOARDS).prints("     1       2       1        3*");
}

#[test]
fn one_move_is_that_part_of_the_whole() {
    let (folder, sample) =
        (Folder::new(), std::fs::read_to_string(project("samples/marbles-3.in")).unwrap());
    let whole = folder.guseul("show marbles", &sample).prints("Score: 31").output;
    let part = folder.guseul("show marbles --move 5", &sample).prints("After move 4").output;
    let steps = &part[part.find("Move 5").unwrap()..part.rfind("Score").unwrap()];
    assert!(whole.contains(&format!("{steps}Move 6")));
}

#[test]
fn pinball_in_the_terminal() {
    let ran = Folder::new()
        .guseul("show pinball", BOARDS)
        .exits(0)
        .prints("Case 1. The board has no empty cell");
    ran.prints("   1 │ 6  →──◥ │\n   2 │ │  ·  │ │\n   3 │ │  ●  6 │\n")
        .prints("      1  block 3 ◥ at row 1, column 3: right to down\n         wormhole 6 at row 3, column 3: out at row 1, column 1\n      2  the bottom wall: down to up\n");
}

#[test]
fn a_view_that_does_not_exist_is_an_error() {
    let table = [
        ("marbles --move 2", SMALL_GAME, "1 to 1"),
        ("marbles --case 1", SMALL_GAME, "for pinball"),
        ("marbles --every-shot", SMALL_GAME, "for pinball"),
        ("pinball --line", BOARDS, "for marbles"),
        ("pinball --move 1", BOARDS, "for marbles"),
        ("pinball --case 0", BOARDS, "1 to 2"),
        ("pinball --shot 1,1,up", BOARDS, "not empty"),
        ("pinball --case 2 --shot 1,4,up", BOARDS, "off the board"),
        ("pinball --shot 0,1,up", BOARDS, "counted from 1"),
    ];
    for (arguments, input, words) in table {
        Folder::new().guseul(&format!("show {arguments}"), input).exits(2).says(words);
    }
}

#[test]
fn korean_captions_count_no_zero_and_tell_a_colour_from_a_place() {
    let folder = Folder::new();
    let captions = |input: &str| {
        let mut command = folder.command(crate::GUSEUL);
        command.args(["show", "marbles"]).env("GUSEUL_LANG", "ko");
        crate::Ran::of(command.write_stdin(input)).exits(0)
    };
    let empty = captions("3 1\n0 0 0\n0 0 0\n0 0 0\n1 1\n").prints("파괴된 구슬이 없습니다");
    assert!(!empty.output.contains("0개") && !empty.output.contains("1번째"), "{empty:?}");
    captions(SMALL_GAME).prints("1번 색 구슬 4개");
}

#[test]
fn a_page_is_small_or_refused_and_never_replaces_its_input() {
    let folder = Folder::new();
    let page_of = |game: &str, recipe: &str| {
        let input = folder.guseul(&format!("gen {game} --seed 1 {recipe}"), "").output;
        folder.guseul(&format!("show {game} --html page.html"), &input)
    };
    page_of("marbles", "--size 49 --moves 3000").exits(2).says("--move");
    page_of("pinball", "--size 201 --cases 130 --profile sparse").exits(2).says("--case");
    page_of("pinball", "--size 202 --cases 1").exits(2).says("terminal");
    assert!(!folder.path("page.html").exists());
    for (game, recipe) in [
        ("marbles", "--size 49 --moves 100 --profile cascade"),
        ("pinball", "--size 100 --cases 50 --profile slopes"),
    ] {
        page_of(game, recipe).exits(0);
        assert!(folder.read("page.html").len() < 2_000_000);
    }
    folder
        .write("mine.in", SMALL_GAME)
        .guseul("show marbles mine.in --html ./mine.in", "")
        .exits(2);
    folder.guseul("show marbles --html mine.in", SMALL_GAME).exits(2).says("--force");
    assert_eq!(folder.read("mine.in"), SMALL_GAME);
    folder.guseul("show marbles --html mine.in --force", SMALL_GAME).exits(0);
    assert!(folder.read("mine.in").starts_with("<!doctype html>"));
}

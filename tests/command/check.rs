use crate::{Folder, SMALL_GAME};

#[test]
fn a_folder_gets_a_line_for_each_file_and_the_worst_exit_code() {
    let folder = Folder::new();
    folder
        .write("in/a.in", SMALL_GAME)
        .write("in/a.out", "\u{feff}4  \r\n\r\n")
        .write("in/b.in", SMALL_GAME);
    folder.write("in/pinball-c.in", "1\n1\n0\n").write("in/notes.txt", "words");
    folder
        .guseul("check marbles in", "")
        .exits(0)
        .prints("as in a.out")
        .prints("2 files: 2 ok, 0 failed, 0 bad");

    folder.write("in/b.out", "5");
    folder
        .guseul("check marbles in", "")
        .exits(1)
        .prints("line 1 of b.out has `5` rather than `4`");

    folder.write("in/0.in", "4 1\n");
    folder
        .guseul("check marbles in", "")
        .exits(2)
        .says("N must be odd")
        .prints("3 files: 1 ok, 1 failed, 1 bad");
    folder
        .write("empty/x", "")
        .guseul("check marbles empty", "")
        .exits(2)
        .prints("no NAME.in file");
}

#[test]
fn breaking_a_judges_limit_is_a_remark() {
    let folder = Folder::new();
    let ran = folder.guseul("check marbles", "3 1 0 0 0 1 0 1 1 1 1 2 1").exits(0);
    assert!(!ran
        .prints("not legal on Baekjoon (the first board has a run of four)")
        .output
        .contains("CodeTest"));
    folder
        .guseul("check marbles", "3 0 0 0 0 0 0 0 0 0 0")
        .exits(0)
        .prints("CodeTest (M is 0, outside 1 to 100)");
    folder
        .guseul("check tower", "3 1 0 0 0 1 0 0 0 0 0 2 1")
        .exits(0)
        .prints("Codetree (the board is empty at some point)");
    folder
        .guseul("check pinball", "1 1 5")
        .exits(0)
        .prints("in case 1, N is 1, outside 5 to 100; in case 1, no cell is empty");
}

#[test]
fn the_reference_plays_a_part_of_too_much_work() {
    let folder = Folder::new();
    let check = |game: &str, recipe: &str| {
        let input = folder.guseul(&format!("gen {game} --seed 1 {recipe}"), "").output;
        folder.guseul(&format!("check {game}"), &input).exits(0)
    };
    check("pinball", "--profile snake --size 100 --cases 2")
        .prints("399 399 on fast; too much work for the reference, which agrees on each best shot");
    check("marbles", "--profile deepest --size 301 --moves 3").prints("on moves 2 to 3 of 3");
    check("marbles", "--profile deepest --size 301 --moves 1")
        .prints("SKIP")
        .prints("0 ok, 0 failed, 0 bad, 1 not compared");
}

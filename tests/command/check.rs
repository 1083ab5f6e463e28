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
fn a_source_file_gets_a_pointer_to_stress() {
    let folder = Folder::new();
    folder
        .write("mine.py", "print(4)\n")
        .write("mine.cpp", format!("int main() {{}}\n/*\n{SMALL_GAME}*/\n"));
    for command in ["check", "solve"] {
        folder
            .guseul(&format!("{command} tower mine.py"), "")
            .exits(2)
            .says("guseul stress tower mine.py");
        folder
            .guseul(&format!("{command} marbles mine.cpp"), "")
            .exits(0)
            .says("guseul stress marbles mine.cpp");
    }
}

#[test]
fn breaking_a_judges_limit_is_a_remark() {
    let folder = Folder::new();
    let ran = folder.guseul("check marbles", "3 1 0 0 0 1 0 1 1 1 1 2 1").exits(0);
    assert!(!ran
        .prints("\n     warning: not legal on Baekjoon (the first board has a run of four)")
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
        .prints("399 399 on ")
        .prints("portable; too much work for the reference, which agrees on each best shot");
    check("marbles", "--profile deepest --size 301 --moves 3").prints("on moves 2 to 3 of 3");
    check("marbles", "--profile deepest --size 301 --moves 1")
        .prints("SKIP")
        .prints("0 ok, 0 failed, 0 bad, 1 not compared");
}

#[test]
fn a_wrong_answer_file_is_found_under_each_usual_name() {
    for (input, answer) in [
        ("t/CASE1.IN", "t/CASE1.OUT"),
        ("t/2.in", "t/2.ans"),
        ("t/2.in.txt", "t/2.out.txt"),
        ("t/2.txt", "t/2.out"),
        ("t/game.in.1", "t/game.out.1"),
        ("t/input1.txt", "t/output1.txt"),
        ("t/input1.in", "t/output1.out"),
        ("t/in", "t/out"),
        ("t/in_3.txt", "t/Answer_3.txt"),
        ("t/sample_input.txt", "t/sample_output.txt"),
        ("t/sampleInput.csv", "t/sampleOutput.csv"),
        ("t/예제입력1.txt", "t/예제출력1.txt"),
        ("input/1.txt", "output/1.txt"),
        ("in/1.in", "out/1.out"),
    ] {
        let folder = Folder::new();
        let (place, _) = input.split_once('/').unwrap();
        for other in ["input.py", "main.txt", "notes in korean.txt", "output9.txt"] {
            folder.write(&format!("{place}/{other}"), "7");
        }
        folder.write(input, SMALL_GAME).write(answer, "5\n");
        for argument in [input, place] {
            let ran = folder.guseul(&format!("check marbles {argument}"), "").exits(1);
            ran.prints("has `5` rather than `4`").prints("1 file: 0 ok, 1 failed");
        }
        folder
            .write(answer, "4\n")
            .guseul(&format!("check marbles {place}"), "")
            .exits(0)
            .prints(", as in ");
    }
}

#[test]
fn each_line_says_which_answer_files_were_compared() {
    let folder = Folder::new();
    folder.write("input1.txt", SMALL_GAME).write("output11.txt", "5").write("1.out", "5");
    folder.guseul("check marbles .", "").exits(0).prints("; no answer file to compare");
    folder.write("answer1.txt", "4").write("output1.txt", "6");
    let ran = folder.guseul("check marbles input1.txt", "").exits(1);
    ran.prints(", as in answer1.txt, but line 1 of output1.txt has `6`");
}

#[test]
fn an_answer_file_is_read_as_tolerantly_as_an_input() {
    let folder = Folder::new();
    folder.write("a.in", "2\n1\n0\n2\n0 3\n0 0\n");
    let check = |answers: &[u8]| folder.write("a.out", answers).guseul("check pinball a.in", "");
    for right in [
        "#1\u{a0}1\r#2\t3\x1a",
        "예제 출력 1\n\n\u{200e}#1 1 // one cell\n#2 3 # see #1\n",
        "＃１ １\n＃２ ３\n",
        "\"#1\",\"1\"\n\"#2\",\"3\"",
        "#1 1 #2 3",
        "[5650] 핀볼\n#1 1\n#2 3\n",
        "2)\n#1 1\n#2 3\n",
        "// #1 1\n// #2 3\n",
        "// #1 7\n#1 1\n#2 3\n",
    ] {
        check(right.as_bytes()).exits(0).prints("as in a.out");
    }
    let in_utf16: Vec<u8> =
        "\u{feff}#1 1\r\n#2 3".encode_utf16().flat_map(u16::to_le_bytes).collect();
    check(&in_utf16).exits(0);
    for (wrong, words) in [
        ("#1 1\n\n#2\u{a0}8\n", "line 3 of a.out has `#2 8` rather than `#2 3`"),
        ("#1 1\n", "line 2 of a.out has nothing rather than `#2 3`"),
        ("#1 1\n#2 3\n#3 0\n", "has `#3 0` rather than nothing"),
        ("#1 1\n#3 3\n", "has `#3 3`"),
        ("#1 1\n#2 3 0\n", "has `#2 3 0`"),
        ("1\n3\n", "has `1` rather than `#1 1`"),
        ("Segmentation fault\n", "has `Segmentation fault`"),
        ("", "line 1 of a.out has nothing"),
    ] {
        check(wrong.as_bytes()).exits(1).prints(words);
    }
}

#[test]
fn a_file_that_a_judges_program_would_misread_is_remarked_on() {
    let check = |input: &str| Folder::new().guseul("check pinball", input).exits(0);
    for (input, why) in [
        ("1\n2\n0 0\n0 −1\n", "line 4 has `−1` where it needs `-1`"),
        ("1\r2\r0\u{a0}0\r0 0\r", r"line 3 has `0\u{a0}0` where it needs `0`"),
        ("\u{feff}1\n1\n0\n", "it starts with a byte-order mark"),
        ("예제 1\n1\n1\n0\n", "line 1 has `예제` where it needs `1`"),
        ("1 // T\r\n1\r\n0\r\n", "line 1 has `//` where it needs `1`"),
        ("2\n0 0\n0 0\n", "line 1 has `2` where it needs `1`"),
    ] {
        check(input).prints(&format!("a judge's program would misread it ({why})"));
    }
    for harmless in ["1\r\n\r\n2\t\r\n0  +1 \r\n00 0\r\n\x1a", "1 1 0", "1\n1\n0 // empty\n#1 1\n"]
    {
        assert!(!check(harmless).output.contains("misread"), "{harmless:?}");
    }
}

#[test]
fn a_file_whose_count_is_too_small_is_not_ok() {
    let cases = "2\n0 0\n0 0\n".repeat(2);
    Folder::new().guseul("check pinball", &format!("2\n{cases}")).exits(0).prints("1 ok");
    Folder::new().guseul("check pinball", &format!("1\n{cases}")).exits(2).prints("more games");
}

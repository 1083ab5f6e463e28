//! Building and running people's sources.

use crate::stress::{edited, stress, stress_edited};
use crate::Folder;

#[test]
fn bad_usage_is_an_error() {
    let table = [
        ("marbles", "<GAME> (<SOURCE>"),
        ("marbles notes.txt", ".cpp, .c, .rs"),
        ("marbles missing.cpp", "cannot read it"),
        ("marbles --time 0 a.cpp", "number of seconds"),
        ("marbles --judge swea a.cpp", "baekjoon or codetest"),
        ("marbles -- ./no-such-program", "cannot run"),
    ];
    for (arguments, words) in table {
        Folder::new().guseul(&format!("stress {arguments}"), "").exits(2).says(words);
    }
    Folder::new()
        .write("a.rs", "fn main() { oops }")
        .guseul("stress marbles a.rs", "")
        .exits(2)
        .says("the build failed")
        .says("oops");
}

#[test]
#[ignore = "needs g++, Python and Java"]
fn real_peoples_sources_work_unedited() {
    let reads = [("int main() {", "int main() { freopen(\"../res/input.txt\", \"r\", stdin); [](auto x) requires true { return x; }(0);")];
    assert!(stress_edited("marbles", "marbles.cpp", &reads, "AC")
        .1
        .contains("reads `../res/input.txt`"));

    let folder = Folder::new();
    let korean = [
        ("import java", "package 삼성.기출; // 핀볼 게임\nimport java"),
        ("class Solution", "class 핀볼_5650"),
        ("System.in", "new java.io.File(\"sample_input.txt\")"),
    ];
    let java = encoding_rs::EUC_KR.encode(&edited("Solution.java", &korean)).0.into_owned();
    stress(folder.write("내풀이.java", &java), "pinball 내풀이.java", "AC");
    assert_eq!(std::fs::read(folder.path("내풀이.java")).unwrap(), java);
    assert_eq!(std::fs::read_dir(folder.path("")).unwrap().count(), 1);

    let elsewhere = folder.path("input.txt").display().to_string();
    let opens = |mode| {
        edited(
            "pinball.py",
            &[(
                "STEPS =",
                &format!("import sys\nsys.stdin = open('{elsewhere}', '{mode}')\nSTEPS ="),
            )],
        )
    };
    for mode in ["r", "w"] {
        folder.write("input.txt", "1\n1\n0\n").write("a.py", opens(mode));
        folder
            .guseul("stress pinball a.py", "")
            .exits(2)
            .says("line 4")
            .says("outside the temporary folder");
        assert_eq!(folder.read("input.txt"), "1\n1\n0\n");
    }
}

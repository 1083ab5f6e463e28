//! Building and running people's sources.

use crate::stress::{edited, stress, stress_edited};
use crate::{Folder, Ran, GUSEUL};
use serde_json::{json, Value};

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
}

/// Stresses `marbles.py` with `before` at its start, and `answer` in place of its `print`.
fn stress_python(folder: &Folder, before: &str, answer: &str) -> (Value, String) {
    let before = format!("import os, pathlib, sys\n{before}\nn, m =");
    let source = edited("marbles.py", &[("n, m =", &before), ("print(score)", answer)]);
    stress(folder.write("a.py", source), "marbles a.py", "AC")
}

#[test]
#[ignore = "needs Python"]
fn no_file_of_the_users_is_read_or_written() {
    let folder = Folder::new();
    folder.write("in", "mine").write("out", "mine too");
    let (input, output) = (folder.path("in"), folder.path("out"));
    let names = format!("IN = {input:?}\nOUT = {output:?}\nsys.stdin = open(IN)");
    let (report, said) = stress_python(&folder, &names, "print(score, file=open(OUT, 'a'))");
    assert_eq!([folder.read("in"), folder.read("out")], ["mine", "mine too"]);
    let files = json!([
        { "line": 6, "name": input, "writes": false },
        { "line": 7, "name": output, "writes": true },
    ]);
    assert_eq!(report["files"], files);
    assert_eq!(said.matches("remove that line").count(), 2, "{said}");

    let at_home = "(pathlib.Path.home() / 'out').open('w').write(str(score))";
    folder.write(
        "a.py",
        edited("marbles.py", &[("print(score)", &format!("import pathlib; {at_home}"))]),
    );
    let mut command = folder.command(GUSEUL);
    Ran::of(
        command.env("HOME", folder.path("")).args(["stress", "marbles", "a.py", "--time", "1"]),
    )
    .exits(0)
    .says("writes `out`");
    assert_eq!(folder.read("out"), "mine too");
}

#[test]
#[ignore = "needs g++ and Python"]
fn the_answer_is_found_among_the_files_that_a_run_writes() {
    let before = "sys.stdin = open(os.path.join(os.getcwd(), 'data', 'input.txt'))";
    let answer = "print(score, file=open('a.txt', 'w')); print(0, file=open('output.txt', 'w'))";
    assert!(stress_python(&Folder::new(), before, answer).1.contains("reads `input.txt`"));

    let both_ways = [
        ("#include <vector>", "#include <fstream>\n#include <vector>"),
        (r#"printf("%d\n", score)"#, r#"fstream("output.txt") << score"#),
    ];
    let (_, said) = stress_edited("marbles", "marbles.cpp", &both_ways, "AC");
    assert!(said.contains("writes `output.txt`"), "{said}");
}

#[test]
#[ignore = "needs g++ and Java"]
fn a_program_gets_the_judges_stack_and_defines() {
    let large = "int main() {\n#if BOJ && ONLINE_JUDGE && MINE == 1\n volatile char local[10 << 20]; local[0] = 0;\n#else\n return 1;\n#endif";
    let folder = Folder::new();
    folder.write("a.cpp", edited("marbles.cpp", &[("int main() {", large)]));
    let mut command = folder.command(GUSEUL);
    command
        .env("CXX", "g++ -Wall '-DMINE=2 - 1'")
        .args(["stress", "marbles", "a.cpp", "--time", "1"]);
    Ran::of(&mut command).exits(0);

    let deep = "class Main {
        static int deep(int n) { return n == 0 ? 0 : deep(n - 1) + 1; }
        public static void main(String[] a) { System.out.println(deep(300000) + Integer.getInteger(\"BOJ\")); }
    }";
    let mut command = folder.write("Main.java", deep).command(GUSEUL);
    command.args(["stress", "marbles", "Main.java", "--time", "1", "--limit", "20"]);
    Ran::of(&mut command).exits(1).prints("300001");
}

#[test]
#[ignore = "needs Node and PyPy"]
fn javascript_and_pypy_run() {
    let folder = Folder::new();
    let first_number = "const path = process.platform === 'linux' ? '/dev/stdin' : 'input.txt';
        console.log('got', require('fs').readFileSync(path, 'utf8').split(' ')[0]);";
    let ran =
        folder.write("a.js", first_number).guseul("stress marbles a.js --time 1 --limit 20", "");
    assert!(!ran.errors.contains("remove that line"), "{ran:?}");
    assert!(ran
        .exits(1)
        .prints("WA")
        .output
        .split("got ")
        .nth(1)
        .unwrap()
        .starts_with(char::is_numeric));

    folder.write("a.py", "import platform; print(platform.python_implementation())");
    let ran = folder.guseul("stress marbles --pypy a.py --time 1", "");
    ran.exits(1).prints("  PyPy\n").prints("--pypy a.py");
}

#[test]
#[ignore = "needs g++"]
fn visual_studios_own_functions_are_explained() {
    let folder = Folder::new();
    folder.write("a.cpp", edited("pinball.cpp", &[("scanf(", "scanf_s(")]));
    folder
        .guseul("stress pinball a.cpp", "")
        .exits(2)
        .says("error: ‘scanf_s’")
        .says("Visual Studio's own, and the judge's g++ lacks it too. Use `scanf`.");
}

/// The notes of a short search, whose answers must be right.
fn notes(file: &str, name: &str, edits: &[(&str, &str)]) -> String {
    let folder = Folder::new();
    let arguments = format!("stress pinball {file} --json --time 0.1 --limit 20");
    let ran = folder.write(file, edited(name, edits)).guseul(&arguments, "").exits(0);
    serde_json::from_str::<Value>(&ran.output).unwrap()["notes"].to_string()
}

#[test]
#[ignore = "needs g++, Python and Java"]
fn what_the_judge_would_refuse_is_said() {
    let java = [
        ("import java", "package mine;\nimport java"),
        ("class Solution", "class Main"),
        ("Scanner in", "var in"),
    ];
    let cpp = [
        ("int main() {", "int main() {\n memset(board, 0, sizeof board);\n auto [a, b] = pair<int, int>();\n if (n = a + b) return 1;"),
    ];
    let table: [(String, &[&str]); 3] = [
        (
            notes("a.java", "Solution.java", &java),
            &["Third parties", "`package` line (line 2)", "(here `Main`)", "Java 8 (line 29)"],
        ),
        (
            notes("a.py", "pinball.py", &[("STEPS =", "# import sys\nSTEPS =")]),
            &["comment (line 3)"],
        ),
        (
            notes("a.c", "pinball.cpp", &cpp),
            &[
                "Line 22 uses `memset` without `#include <cstring>`",
                "C++14 (line 23)",
                "line 24: ",
                "as C++",
            ],
        ),
    ];
    for (notes, expected) in table {
        expected.iter().for_each(|words| assert!(notes.contains(words), "no {words:?} in {notes}"));
    }
    let clean = notes("a.java", "Solution.java", &[]);
    assert!(!clean.contains("refuses"), "{clean}");
}

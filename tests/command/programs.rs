//! Building and running people's sources. Each is a variant of one of `tests/programs`.

use crate::common::project;
use crate::{Folder, Ran, GUSEUL};
use assert_cmd::Command;
use serde_json::{json, Value};

/// One of `tests/programs`, with each `(old, new)` replaced.
fn edited(name: &str, edits: &[(&str, &str)]) -> String {
    let source = std::fs::read_to_string(project(&format!("tests/programs/{name}"))).unwrap();
    edits.iter().fold(source, |source, (old, new)| {
        assert!(source.contains(old), "{name} has no {old:?}");
        source.replace(old, new)
    })
}

/// A search that ends after its first few runs.
fn glance(folder: &Folder, game: &str, file: &str) -> Command {
    let mut command = folder.command(GUSEUL);
    command.args([
        "stress",
        game,
        file,
        "--seed=1",
        "--json",
        "--time=0.3",
        "--limit=30",
        "--jobs=1",
    ]);
    command.env("LC_ALL", "POSIX");
    command
}

/// The report on a program whose answers were right.
struct Passed {
    report: Value,
    errors: String,
}

impl Passed {
    #[track_caller]
    fn of(command: &mut Command) -> Passed {
        let Ran { output, errors, .. } = Ran::of(command).exits(0);
        let report: Value = serde_json::from_str(&output).unwrap();
        assert!(report["verdict"] == "AC" && report["runs"] != 0, "{report:#}");
        Passed { report, errors }
    }

    #[track_caller]
    fn notes(&self, words: &str) -> &Passed {
        let notes = self.report["notes"].to_string();
        assert!(notes.contains(words), "no {words:?} in {notes}");
        self
    }

    #[track_caller]
    fn is_silent_on(&self, words: &str) -> &Passed {
        let said = format!("{}{}", self.report["notes"], self.errors);
        assert!(!said.contains(words), "{words:?} in {said}");
        self
    }
}

#[track_caller]
fn passes(folder: &Folder, name: &str, edits: &[(&str, &str)]) -> Passed {
    let game = if name.starts_with("marbles") { "marbles" } else { "pinball" };
    Passed::of(&mut glance(folder.write(name, edited(name, edits)), game, name))
}

#[test]
fn bad_usage_is_an_error() {
    let table = [
        ("marbles mine.rb", "-- ruby mine.rb"),
        ("marbles missing.cpp", "cannot read it"),
        ("marbles --time 0 a.cpp", "number of seconds"),
        ("marbles --judge swea a.cpp", "baekjoon or codetest"),
        ("marbles -- ./no-such-program", "cannot run"),
        ("marbles a.rs", "the build failed"),
        // The error names the user's own file, not the copy.
        ("marbles src/b.rs", "--> b.rs:1:"),
    ];
    let folder = Folder::new();
    folder.write("a.rs", "fn main() { oops }").write("src/b.rs", "oops").write("mine.rb", "");
    for (arguments, words) in table {
        folder.guseul(&format!("stress {arguments}"), "").exits(2).says(words);
    }
    folder.guseul("stress marbles", "").exits(2);
}

#[test]
#[ignore = "needs g++, Python, Java, Kotlin, Go and Node"]
fn a_program_with_the_paths_of_real_files_passes_and_changes_none() {
    // `IN`, `OUT` and `OLD` stand for strings with the paths of the user's real files.
    let table: [(&str, &[(&str, &str)]); 7] = [
        ("pinball.cpp", &[("int main() {", "const char *in = «IN»,\n*out = «OUT»;\nint main() { remove(«OLD»); freopen(in, \"r\", stdin); freopen(out, \"w\", stdout);")]),
        ("pinball.py", &[("STEPS =", "import pathlib, sys\na, b = «IN», «OUT»\nsys.stdin, sys.stdout = open(a), pathlib.Path(b).open('a')\npathlib.Path(«OLD»).unlink(True)\nSTEPS =")]),
        ("pinball.js", &[("(0, ", "(«IN», "), ("console.log(answers)", "fs.rmSync(«OLD», { force: true }); fs.createWriteStream(«OUT»).end(answers)")]),
        ("Solution.java", &[("Scanner in = new Scanner(System.in);", "String a = «IN», b = «OUT»; new java.io.File(«OLD»).delete(); System.setOut(new java.io.PrintStream(b));\nScanner in = new Scanner(java.nio.file.Paths.get(a));")]),
        ("pinball.kt", &[("fun main() {", "fun main() { java.io.File(«OLD»).delete(); System.setIn(java.io.FileInputStream(«IN»)); System.setOut(java.io.PrintStream(«OUT»))")]),
        ("pinball.rs", &[("std::io::stdin()", "std::fs::File::open(«IN»).unwrap()"), ("print!(\"{answers}\")", "use std::fs::write; _ = std::fs::remove_file(«OLD»); write(«OUT», answers).unwrap()")]),
        ("pinball.go", &[("func main() {", "func main() {\nos.Remove(«OLD»); os.Stdin, _ = os.Open(«IN»); os.Stdout, _ = os.Create(«OUT»)")]),
    ];
    for (name, edits) in table {
        let (folder, mut source) = (Folder::new(), edited(name, edits));
        for file in ["IN", "OUT", "OLD"] {
            folder.write(file, "mine");
            source = source.replace(&format!("«{file}»"), &format!("{:?}", folder.path(file)));
        }
        let passed = Passed::of(&mut glance(folder.write(name, &source), "pinball", name));
        assert_eq!(["IN", "OUT", "OLD"].map(|file| folder.read(file)), ["mine"; 3], "{name}");
        assert_eq!(std::fs::read_dir(folder.path("")).unwrap().count(), 4);
        for (file, writes, verb) in [("IN", false, "reads"), ("OUT", true, "writes")] {
            let path = folder.path(file).display().to_string();
            let line = source.lines().position(|line| line.contains(&path)).unwrap() + 1;
            let used = json!({ "line": line, "name": path, "writes": writes });
            assert!(
                passed.report["files"].as_array().unwrap().contains(&used),
                "{:#}",
                passed.report
            );
            passed.notes(&format!("Line {line} of {name} {verb} `{path}`"));
        }
    }
}

/// No pattern over the source could see these paths.
#[test]
#[ignore = "needs g++ and Python"]
fn the_system_refuses_every_write_outside() {
    let table = [
        ("open(mine, 'w')", 2),
        ("os.remove(mine)", 2),
        ("os.rename(mine, 'taken')", 2),
        ("os.truncate(mine, 0)", 2),
        ("open(mine + '.new', 'w')", 2),
        ("os.system('echo lost > ' + mine)", 0),
    ];
    for (statement, code) in table {
        let folder = Folder::new();
        let start = format!("import os\nmine = os.environ['MINE']\n{statement}\nSTEPS =");
        folder.write("a.py", edited("pinball.py", &[("STEPS =", &start)])).write("mine", "mine");
        let ran = Ran::of(glance(&folder, "pinball", "a.py").env("MINE", folder.path("mine")));
        assert_eq!(folder.read("mine"), "mine", "{statement}");
        assert_eq!(std::fs::read_dir(folder.path("")).unwrap().count(), 2);
        let ran = ran.exits(code);
        if code == 2 {
            ran.says("of a.py needs a file").says("mine").says("no mistake in the algorithm");
        }
    }

    let folder = Folder::new();
    let header = "#include <cstdlib>\n#include <fstream>\nstruct Log { std::ofstream file{getenv(\"MINE\")}; } kept;";
    folder.write("log.h", header).write("mine", "mine").write("a.py", "print(input())");
    folder.write(
        "gen.cpp",
        "#include \"log.h\"\n#include <cstdio>\nint main(int, char **it) { puts(it[1]); }",
    );
    let mut command = folder.command(GUSEUL);
    command
        .args("stress --reference a.py --generator gen.cpp a.py --time 0.2 --limit 30".split(' '));
    Ran::of(command.env("MINE", folder.path("mine"))).exits(0);
    assert_eq!(folder.read("mine"), "mine");
}

/// Linux allows a process 16 sets of rules, so one that has them all can confine nothing further.
#[test]
#[cfg(target_os = "linux")]
#[ignore = "needs Python"]
fn where_nothing_can_be_confined_a_path_that_leads_outside_is_not_run() {
    use landlock::{AccessFs, Ruleset, RulesetAttr};
    let folder = Folder::new();
    let write = format!("open({:?}, 'w')\nSTEPS =", folder.path("mine"));
    folder.write("a.py", edited("pinball.py", &[("STEPS =", &write)])).write("mine", "mine");
    let unconfined = || {
        for _ in 0..16 {
            let rules = Ruleset::default().handle_access(AccessFs::MakeBlock).unwrap();
            _ = rules.create().unwrap().restrict_self();
        }
        Ran::of(&mut glance(&folder, "pinball", "a.py")).exits(2).says("so it was not run");
        passes(
            &folder,
            "pinball.py",
            &[("STEPS =", "import os\nopen(os.path.expanduser('~/a'), 'w')\nSTEPS =")],
        );
    };
    std::thread::scope(|scope| _ = scope.spawn(unconfined));
    assert_eq!(folder.read("mine"), "mine");
}

#[test]
#[ignore = "needs g++, Python, Java and Node"]
fn what_is_not_opened_is_not_touched() {
    let folder = Folder::new();
    let at_home =
        "if (fs.existsSync('D:/study/mine') || fs.existsSync('/no/such/')) throw 1;\nconst DOWN";
    passes(&folder, "pinball.js", &[("const DOWN", at_home)]);
    let at_home = "if (new java.io.File(\"C:/study/mine\").exists()) return;\nScanner in =";
    passes(&folder, "Solution.java", &[("Scanner in =", at_home)]).is_silent_on("remove that line");

    let python = "import logging, subprocess
logging.basicConfig(filename='/no/such/log.txt', filemode='w')
subprocess.run(['/usr/bin/env', 'true'], check=True)
assert '/UD'.index('U') == 1
STEPS =";
    passes(&folder, "pinball.py", &[("STEPS =", python)]).notes("`/no/such/log.txt`");

    let cpp = "int main() { if (\"/UD\"[1] != 'U' || fopen(\"local.flag\", \"r\")) return 1;
#ifndef ONLINE_JUDGE
freopen(\"input.txt\", \"r\", stdin);
#endif";
    passes(&folder, "pinball.cpp", &[("int main() {", cpp)]).is_silent_on("remove that line");
}

#[test]
#[ignore = "needs g++ and Python"]
fn the_input_and_the_answer_are_found_among_the_files() {
    let folder = Folder::new();
    let python = [
        ("n, m =", "import os, sys\npath = os.path.join(os.getcwd(), 'data', 'input.txt')\nassert os.path.getsize(path)\nsys.stdin = open(path)\nn, m ="),
        ("print(score)", "print(score, file=open('a.txt', 'w')); print(0, file=open('output.txt', 'w'))"),
    ];
    passes(&folder, "marbles.py", &python).notes("reads `data/input.txt`");

    // The judge defines no `LOCAL`, and `fstream` writes only a file that exists.
    let cpp = [
        ("#include <vector>", "#include <fstream>\n#include <vector>"),
        (
            "int main() {",
            "int main() {\n#ifndef LOCAL\nfreopen(\"../res/input.txt\", \"r\", stdin);\n#endif",
        ),
        (r#"printf("%d\n", score)"#, r#"fstream(string("output") + ".txt") << score"#),
    ];
    passes(&folder, "marbles.cpp", &cpp)
        .notes("Line 19 of marbles.cpp reads `../res/input.txt`")
        .notes("The judge would run that line")
        .notes("writes `output.txt`");
}

#[test]
#[ignore = "needs Python"]
fn a_file_that_cannot_be_served_is_no_verdict() {
    let folder = Folder::new();
    folder.write(
        "a.py",
        edited("marbles.py", &[("n, m =", "assert int(open('table.txt').read()) == 7\nn, m =")]),
    );
    Ran::of(&mut glance(&folder, "marbles", "a.py")).exits(2).says("of a.py").says("table.txt");
}

#[test]
#[ignore = "needs g++, Python, Java and Node"]
fn limits_give_no_false_verdict() {
    let folder = Folder::new();
    let pair = |reference: &str, generator: &str, program: &str| {
        folder.guseul(&format!("stress --reference {reference} --generator {generator} {program} --time 0.1 --limit 60"), "")
    };
    folder.write("one.py", "print(1)").write("long.py", "print('123456789\\n' * 1900000)");
    pair("long.py", "one.py", "long.py").exits(0);
    folder.write("huge.py", "print('1' * (81 << 20))");
    pair("one.py", "huge.py", "one.py").exits(2).says("printed too much");
    folder.write("new.cpp", "#include <cstdio>\n#include <utility>\nenum class A { one = 1 };\nint main() { printf(\"%d\", std::to_underlying(A::one)); }");
    pair("one.py", "one.py", "new.cpp").exits(0);

    // 200 MB, where the judge allows 256.
    passes(
        &folder,
        "Solution.java",
        &[("Scanner in =", "if ((new int[50000000])[7] != 0) return;\nScanner in =")],
    );

    for name in ["Solution.java", "pinball.js"].into_iter().filter(|_| cfg!(target_os = "linux")) {
        folder.write(name, edited(name, &[]));
        let script = format!("ulimit -v 400000; '{GUSEUL}' stress pinball {name} --time 0.1");
        Ran::of(folder.command("sh").args(["-c", &script])).exits(2).says("ulimit -v");
    }
}

#[test]
#[ignore = "needs g++, Python, Java and Node"]
fn a_programs_own_files_come_along() {
    let table = [
        (
            "pinball.py",
            ("STEPS =", "import heapq, zero\nheapq.heapify([zero.ZERO])\nSTEPS ="),
            "zero.py",
            "ZERO = 0",
        ),
        (
            "pinball.js",
            ("best = 0", "best = require('../lib/zero')"),
            "../lib/zero.js",
            "module.exports = 0;",
        ),
        (
            "Solution.java",
            ("best = 0", "best = Zero.ZERO"),
            "Zero.java",
            "class Zero { static int ZERO; }",
        ),
        (
            "pinball.rs",
            ("fn main() {", "mod zero;\nfn main() { zero::check();"),
            "zero/mod.rs",
            "pub fn check() {}",
        ),
        (
            "pinball.cpp",
            ("using", "#include <zero.h>\n#ifdef LOCAL\n#include \"debug.h\"\n#endif\nusing"),
            "lib/zero.h",
            "",
        ),
    ];
    for (name, edit, other, text) in table {
        let folder = Folder::new();
        // Other exercises lie beside it, and must not come along.
        for exercise in ["heapq.py", "Scanner.java", "debug.h"] {
            folder.write(&format!("mine/{exercise}"), "class Scanner {} oops main()");
        }
        let main = format!("mine/{name}");
        folder.write(&main, edited(name, &[edit])).write(&format!("mine/{other}"), text);
        let passed = Passed::of(glance(&folder, "pinball", &main).env("CXX", "g++ -Imine/lib"));
        passed.notes(&format!(
            "uses `{}`, but a judge takes one file",
            other.rsplit('/').next().unwrap()
        ));
        assert!(!folder.path("mine/__pycache__").exists());
    }
}

#[test]
#[ignore = "needs Python and Java"]
fn notebooks_and_korean_encodings_work_unedited() {
    let folder = Folder::new();
    let cells = edited("pinball.py", &[("STEPS =", "%matplotlib inline\nSTEPS =")]);
    let cells: Vec<Value> =
        cells.split("\n\n\n").map(|cell| json!({ "cell_type": "code", "source": cell })).collect();
    folder.write("a.ipynb", json!({ "cells": cells }).to_string());
    Passed::of(&mut glance(&folder, "pinball", "a.ipynb")).notes("code cells of a.ipynb");

    let utf16 = format!("\u{feff}{}", edited("pinball.py", &[]));
    folder.write("a.py", utf16.encode_utf16().flat_map(u16::to_le_bytes).collect::<Vec<u8>>());
    Passed::of(&mut glance(&folder, "pinball", "a.py"))
        .notes("saved as UTF-16")
        .notes("--out FILE");

    let korean = [
        ("import java", "package 삼성.기출; // 핀볼 게임\nimport java"),
        ("class Solution", "class 핀볼_5650"),
        ("System.in", "new java.io.File(\"sample_input.txt\")"),
    ];
    let java = encoding_rs::EUC_KR.encode(&edited("Solution.java", &korean)).0.into_owned();
    Passed::of(&mut glance(folder.write("내풀이.java", &java), "pinball", "내풀이.java"))
        .notes("CP949");
    assert_eq!(std::fs::read(folder.path("내풀이.java")).unwrap(), java);
}

#[test]
fn an_export_goes_to_a_file() {
    let folder = Folder::new();
    let printed = folder.guseul("export pinball --lang cpp", "").exits(0).output;
    assert_eq!(folder.guseul("export pinball --lang cpp --out a.cpp", "").exits(0).output, "");
    assert_eq!(folder.read("a.cpp"), printed);
    folder
        .guseul("export pinball --lang cpp --out no/a.cpp", "")
        .exits(2)
        .says("cannot write no/a.cpp");
    folder.guseul("export pinball --lang cpp --out a.cpp", "").exits(0);
    folder
        .write("a.cpp", "mine")
        .guseul("export pinball --lang cpp --out a.cpp", "")
        .exits(2)
        .says("--force");
    assert_eq!(folder.read("a.cpp"), "mine");
    folder.guseul("export pinball --lang cpp --out a.cpp --force", "").exits(0);
    assert_eq!(folder.read("a.cpp"), printed);
}

/// The report on a program that fails on its first input.
fn failure(command: &mut Command) -> Value {
    serde_json::from_str(&Ran::of(command).exits(1).output).unwrap()
}

#[test]
#[ignore = "needs g++, Java and Node"]
fn a_program_gets_the_judges_stack_and_defines() {
    let large = "int main() {\n#if BOJ && ONLINE_JUDGE && MINE == 1\n volatile char local[10 << 20]; local[0] = 0;\n#else\n return 1;\n#endif";
    let folder = Folder::new();
    folder.write("a.cpp", edited("marbles.cpp", &[("int main() {", large)]));
    Passed::of(glance(&folder, "marbles", "a.cpp").env("CXX", "g++ -Wall '-DMINE=2 - 1'"));

    let java = "package boj; class Blizzard {
        static int deep(int n) { return n == 0 ? 0 : deep(n - 1) + 1; }
        public static void main(String[] a) { System.out.println(deep(300000) + Integer.getInteger(\"BOJ\")); }
    }";
    let report = failure(&mut glance(folder.write("a.java", java), "marbles", "a.java"));
    assert_eq!(report["counterexample"]["actual"], "300001");
    let refused = "Baekjoon refuses a `package` line (line 1); and a main class other than `Main`";
    assert!(report["notes"].to_string().contains(refused), "{report:#}");

    let node = "const deep = (n) => n && deep(n - 1) + 1; console.log(deep(300000));";
    let report = failure(&mut glance(folder.write("a.js", node), "marbles", "a.js"));
    assert_eq!(report["counterexample"]["actual"], "300000");
}

#[test]
#[ignore = "needs Node and PyPy"]
fn javascript_modules_and_pypy_run() {
    let folder = Folder::new();
    let module = [
        ("const fs = require(\"fs\")", "import { readFileSync } from 'fs'"),
        (
            "fs.readFileSync(0",
            "readFileSync(process.platform === 'linux' ? '/dev/stdin' : 'input.txt'",
        ),
    ];
    folder.write("a.mjs", edited("pinball.js", &module));
    Passed::of(&mut glance(&folder, "pinball", "a.mjs")).is_silent_on("remove that line");

    folder.write("a.py", "import platform; print(platform.python_implementation())");
    let report = failure(glance(&folder, "marbles", "a.py").arg("--pypy"));
    assert_eq!(report["counterexample"]["actual"], "PyPy");
    assert!(report["counterexample"]["replay"].as_str().unwrap().contains("--pypy"));
}

#[test]
#[ignore = "needs clang++ and libc++"]
fn a_compiler_without_gccs_header_of_everything_is_given_one() {
    let folder = Folder::new();
    let everything = [("#include <algorithm>\n#include <cstdio>", "#include <bits/stdc++.h>")];
    folder.write("a.cpp", edited("pinball.cpp", &everything));
    Passed::of(glance(&folder, "pinball", "a.cpp").env("CXX", "clang++ -stdlib=libc++"))
        .is_silent_on("takes one file");
}

#[test]
#[ignore = "needs g++"]
fn visual_studios_own_functions_fail_to_build_as_on_the_judge() {
    let folder = Folder::new();
    folder.write("a.cpp", edited("pinball.cpp", &[("scanf(", "scanf_s(")]));
    folder.guseul("stress pinball a.cpp", "").exits(2).says("error: ‘scanf_s’");
}

#[test]
#[ignore = "needs g++, Python and Java"]
fn what_the_judge_would_refuse_is_said() {
    let folder = Folder::new();
    let java = [
        ("import java", "package mine;\nimport java"),
        ("class Solution", "class Main"),
        ("Scanner in", "var in"),
    ];
    passes(&folder, "Solution.java", &java)
        .notes("Third parties")
        .notes("`package` line (line 2)")
        .notes("(here `Main`)")
        .notes("Java 8 (line 29)");
    passes(&folder, "Solution.java", &[]).is_silent_on("refuses").is_silent_on("differs on line");

    passes(
        &folder,
        "pinball.py",
        &[("STEPS =", "# import sys\nSTEPS ="), ("n = int(input())", "(n := int(input()))")],
    )
    .notes("comment (line 3)")
    .notes("newer than Python 3.7 (line 22)");

    let cpp = "int main() {\n\n auto [a, b] = pair<int, int>();\n if (n = a + b) return 1;";
    folder.write("a.c", edited("pinball.cpp", &[("int main() {", cpp)]));
    Passed::of(&mut glance(&folder, "pinball", "a.c"))
        .notes("C++14 (line 23)")
        .notes("line 24: ")
        .notes("as C++");
}

#[test]
#[ignore = "needs g++ and Python"]
fn the_build_of_a_part_is_kept_while_nothing_changes() {
    let folder = Folder::new();
    let reference = "#include <stdio.h>\n#include \"a.h\"\nint main() { int n; freopen(\"input.txt\", \"r\", stdin);
        return scanf(\"%d\", &n) != 1 || printf(\"%d\\n\", n * FACTOR) < 0; }";
    folder
        .write("right/a.c", reference)
        .write("right/a.h", "#define NEXT \"b.h\"\n#include NEXT")
        .write("right/b.h", "#define FACTOR 2");
    folder
        .write("gen.py", "import sys; print(int(sys.argv[1]) % 100 + 1)")
        .write("mine.py", "print(2 * int(input()))");
    let builds = |cache: &str, compiler: &str, code: i32| {
        let mut command = folder.command(GUSEUL);
        command.env("XDG_CACHE_HOME", folder.path(cache)).env("CC", compiler);
        command.args(
            "stress --reference right/a.c --generator gen.py mine.py --time 0.2 --limit 30"
                .split(' '),
        );
        Ran::of(&mut command).exits(code).errors.contains("building right/a.c")
    };
    assert!(builds("cache", "gcc", 0));
    assert!(!builds("cache", "gcc", 0));
    assert!(builds("cache", "gcc -O1", 0));
    for entry in std::fs::read_dir(folder.path("cache/guseul/builds")).unwrap() {
        std::fs::write(entry.unwrap().path(), "cut").unwrap();
    }
    assert!(builds("cache", "gcc", 0));
    assert!(!builds("cache", "gcc", 0));
    // A file is in the way of this cache.
    assert!(builds("mine.py", "gcc", 0));
    folder.write("right/b.h", "#define FACTOR 3");
    assert!(builds("cache", "gcc", 1));
    assert_eq!(std::fs::read_dir(folder.path("right")).unwrap().count(), 3);
}

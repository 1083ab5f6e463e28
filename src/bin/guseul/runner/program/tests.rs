//! Single runs of small programs. `tests/command/programs.rs` has whole solutions.

use super::*;

const PATIENT: Request<'static> =
    Request { input: "21\n", arguments: &[], timeout: Duration::from_secs(60) };

/// The first of `files` is the main one.
fn folder_with(files: &[(&str, &str)]) -> (TempDir, PathBuf) {
    let folder = tempfile::Builder::new().prefix("내 풀이").tempdir().unwrap();
    for (name, text) in files {
        std::fs::write(folder.path().join(name), text).unwrap();
    }
    let main = folder.path().join(files[0].0);
    (folder, main)
}

fn built(path: &Path, setup: &Setup) -> Program {
    Program::of_source(path, setup, &|_| {}).unwrap()
}

#[test]
#[ignore = "needs g++, Python, Java, Kotlin, Go and Node"]
fn a_crash_has_its_message_and_the_users_line() {
    // Each prints `mine`, and then crashes on the line that has `boom`.
    let table: &[(&[(&str, &str)], &str)] = &[
        (&[("a.py", "import sys, json\nprint('mine', file=sys.stderr)\ntry: 1 / 0\nexcept: json.loads('boom')")], "json.decoder.JSONDecodeError: "),
        (&[("a.py", "import b\nb.f()"), ("b.py", "import os\nos.write(2, b'mine\\n')\ndef f():\n  [][0]  # boom")], "IndexError: "),
        (&[("a.js", "console.error('mine');\nconst boom = [][0].x;")], "TypeError: Cannot read"),
        (&[("a.js", "console.error('mine');\nrequire('fs').readFileSync({ boom: 1 });")], "TypeError"),
        (&[("a.js", "require('./b')"), ("b.js", "console.error('mine');\nthrow 'boom';")], "boom"),
        (&[("a.java", "class A { public static void main(String[] a) { System.err.println(\"mine\");\nInteger.parseInt(\"boom\"); } }")], "java.lang.NumberFormatException: "),
        (&[("a.kt", "fun main() { System.err.println(\"mine\")\n\"boom\".toInt() }")], "java.lang.NumberFormatException: "),
        (&[("a.go", "package main\nfunc main() { println(\"mine\")\nvar boom []int; boom[3] = 1 }")], "runtime error: index out of range"),
        (&[("a.rs", "fn main() { eprint!(\"mine\");\n\"boom\".parse::<u8>().unwrap(); }")], "called `Result::unwrap()`"),
        (&[("a.c", "#include <assert.h>\n#include <stdio.h>\nint main() { fputs(\"mine\\n\", stderr);\nassert(!\"boom\"); }")], "Assertion `!\"boom\"' failed"),
    ];
    for (files, expected) in table {
        let (_folder, main) = folder_with(files);
        let program = built(&main, &Setup::default());
        let finished = program.run(&PATIENT, &|| false).unwrap();
        let said = String::from_utf8_lossy(&finished.errors);
        let Crash { message, line, hint, .. } = program.crash(&finished).unwrap();
        assert!(message.is_some_and(|it| it.starts_with(expected)), "{said}");
        let (line, last_file) = (line.expect(&said), files[files.len() - 1].0);
        assert!(line.text.contains("boom") && line.file == last_file, "{line:?} {said}");
        assert_eq!((program.own_prints(&finished).trim(), hint), ("mine", None));
    }
}

#[test]
#[ignore = "needs g++"]
fn the_small_stack_is_blamed_only_for_what_it_can_cause() {
    let source = "#include <cstdio>\n#include <vector>\nint main() { int k = getchar();
        if (k == 's') { volatile char *p = (char *)__builtin_alloca(2 << 20); p[0] = 0; }
        if (k == 'h') return std::vector<int>(1)[k];
        if (k == 'e') return std::vector<int>().at(k);
        return 3; }";
    let (_folder, main) = folder_with(&[("a.cpp", source)]);
    let program = built(&main, &Setup { stack: Some(1 << 20), ..Setup::default() });
    let crash = |program: &Program, input| {
        program.crash(&program.run(&Request { input, ..PATIENT }, &|| false).unwrap()).unwrap()
    };
    assert!(crash(&program, "s").hint.unwrap().english().contains("stack of 1 MB"));
    let thrown = crash(&program, "e");
    assert!(thrown.hint.is_none());
    assert!(thrown.message.unwrap().starts_with("std::out_of_range: vector"));

    let sanitized = program.sanitized(&|_| {}).unwrap();
    let found = crash(&sanitized, "h");
    assert!(found.message.as_ref().unwrap().starts_with("Assertion"), "{found:?}");
    assert_eq!(found.line.unwrap().line, 5);
    assert_eq!(crash(&sanitized, "e").line.unwrap().line, 6);
    assert_eq!(crash(&sanitized, "x").message, None);
}

#[test]
#[ignore = "needs Python"]
fn a_part_may_use_files_and_print_much() {
    let run = |source, input, arguments: &[OsString]| {
        let (folder, main) = folder_with(&[("part.py", source), ("other.py", "")]);
        let request = &Request { input, arguments, ..PATIENT };
        let program = built(&main, &Setup::default());
        let program =
            program.fitted(Trial { request, expected: None, needs_output: true }, &|_| {});
        let finished = program.unwrap().run(request, &|| false).unwrap();
        assert_eq!(folder.path().read_dir().unwrap().count(), 2);
        assert!(finished.succeeded(), "{finished:?}");
        String::from_utf8(finished.output).unwrap()
    };
    let reference =
        "import other\nk = 1\nprint(2 * int(open(f'in{k}').read()), file=open('/no/such/out.txt', 'w'))";
    assert_eq!(run(reference, "21", &[]), "42\n");
    let generator = "import sys\nopen('input.txt', 'w').write(sys.argv[1] * 20_000_000)";
    assert_eq!(run(generator, "", &["7".into()]).len(), 20_000_000);

    let (_folder, answer) = folder_with(&[("answer", "42")]);
    let checker = "import sys\nprint(open(sys.argv[1]).read())";
    assert_eq!(run(checker, "", &[answer.clone().into()]), "42\n");
    assert_eq!(run("import sys\nopen(sys.argv[1]).read()", "", &[answer.into()]), "");
}

#[test]
#[ignore = "needs Python"]
fn what_python_3_7_lacks_is_found() {
    let table = [
        ("if (n := 1): pass", true),
        ("def f(a: list[int]): pass", true),
        ("def f() -> int | None: pass", true),
        ("from functools import cache", true),
        ("import math; math.lcm(1, 2)", true),
        ("'ab'.removeprefix('a')", true),
        ("zip([], [], strict=True)", true),
        ("def f(a, /): pass", true),
        ("def f():\n  a: list[int] = []", false),
        ("from __future__ import annotations\ndef f(a: list[int]): pass", false),
        ("list = [1]; dist = list[0] | 2; '(n := 1)'", false),
    ];
    for (text, is_newer) in table {
        let (_folder, main) = folder_with(&[("a.py", &format!("# a := 1\n{text}"))]);
        let program = built(&main, &Setup { old_standards: true, ..Setup::default() });
        assert_eq!(program.newer_line, is_newer.then_some(2), "{text}");
    }
}

#[test]
fn a_notebook_is_its_code_cells() {
    let cells = serde_json::json!({ "cells": [
        { "cell_type": "markdown", "source": ["# Title"] },
        { "cell_type": "code", "source": "%%writefile input.txt\n3 1" },
        { "cell_type": "code", "source": ["!pip install x\n", "a = (7\n", "%b)\n", "%time f()"] },
        { "cell_type": "code", "source": ["%%time\n", "print('''\n%d''')"] },
    ]});
    let (folder, main) = folder_with(&[("a.ipynb", &cells.to_string()), ("b.ipynb", "[]")]);
    let expected =
        "# %%writefile input.txt\n# 3 1\npass\na = (7\n%b)\nf()\npass\nprint('''\n%d''')\n";
    assert_eq!(Source::read_main(&main).unwrap().text, expected);
    assert!(Source::read_main(&folder.path().join("b.ipynb")).is_err());
}

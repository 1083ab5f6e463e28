//! The exported files themselves, each compiled alone and compared with the reference.

use crate::common::{beside_a_wide_gap, cases, corpus};
use crate::{Folder, Ran, GAMES};
use guseul::internal::pinball::{Cases, Pinball};
use guseul::internal::Dice;
use guseul::internal::{Puzzle, Recipe, Scale};
use guseul::marbles::{Game, Rules};

const RUST: &str = "rustc -O -D warnings --edition 2021 -o main main.rs";
const CPP: &str = "g++ -std=c++14 -O2 -Wall -Wextra -pedantic -Werror -o main main.cpp";
const SANITIZED: &str = "g++ -std=c++14 -O1 -fsanitize=address,undefined -fno-sanitize-recover=all -D_GLIBCXX_ASSERTIONS -o main main.cpp";

fn build(game: &str, command: &[&str]) -> Folder {
    let (folder, source) = (Folder::new(), command[command.len() - 1]);
    let language = if source.ends_with(".rs") { "rust" } else { "cpp" };
    folder.write(
        source,
        folder.guseul(&format!("export {game} --lang {language}"), "").exits(0).output,
    );
    assert_eq!(Ran::of(folder.command(command[0]).args(&command[1..])).exits(0).errors, "");
    folder
}

fn words(command: &str) -> Vec<&str> {
    command.split(' ').collect()
}

/// Inputs as text, with the reference's output.
type Exam = Vec<(String, String)>;

/// The samples, the faults' witnesses, the fuzz corpus, `count` generated files, and the extremes.
fn exam<P: Puzzle>(puzzle: P, corpus: Vec<P::Input>, count: u64, extremes: &[Recipe]) -> Exam {
    let recipes = (0..count).map(|index| {
        Recipe::new("wild", Scale::ALL[[0, 1, 2, 3, 4, 0, 1, 0, 1, 2][index as usize % 10]])
    });
    let generated = recipes
        .chain(extremes.iter().copied())
        .zip(0..)
        .map(|(recipe, seed)| puzzle.generate(&recipe, &mut Dice::new(seed, 0)).unwrap());
    let inputs = puzzle
        .faults()
        .into_iter()
        .flat_map(|fault| fault.witnesses)
        .chain(corpus)
        .chain(generated);
    let question = |(index, input): (usize, P::Input)| {
        let line_end = ["\n", " \n", "\r\n", "  "][index % 4];
        (
            input.to_string().replace('\n', line_end),
            puzzle.output(&puzzle.reference(&input, |_| {})),
        )
    };
    let stored = cases(puzzle.name()).into_iter().map(|case| (case.input, case.output));
    stored.chain(inputs.enumerate().map(question)).collect()
}

fn exams(count: u64) -> [(&'static str, Exam); 3] {
    let sized = |profile, size, moves, cases| Recipe {
        profile,
        scale: Scale::Tiny,
        size: Some(size),
        moves,
        cases,
    };
    let marbles = |rules: Rules| {
        let games =
            corpus::<Game>("marbles").into_iter().filter(|game| game.rules() == rules).collect();
        let extremes = [
            sized("cascade", 49, Some(100), None),
            sized("gaps", 2001, Some(2), None),
            sized("runs", 5, Some(0), None),
        ];
        exam(rules, games, count, &extremes)
    };
    let extremes = [
        sized("dense", 100, None, Some(50)),
        sized("crowded", 2000, None, Some(1)),
        sized("wild", 1, None, Some(20)),
        sized("wild", 5, None, Some(0)),
    ];
    // A pinball file has some fifteen cases.
    [
        ("marbles", marbles(Rules::Marbles)),
        ("tower", marbles(Rules::Tower)),
        ("pinball", exam(Pinball, corpus::<Cases>("pinball"), count / 10, &extremes)),
    ]
}

fn passes(folder: &Folder, wrapper: &[&str], exam: &Exam) {
    let main = folder.path("main");
    let command: Vec<&str> = wrapper.iter().copied().chain(main.to_str()).collect();
    for (input, expected) in exam {
        let ran =
            Ran::of(folder.command(command[0]).args(&command[1..]).write_stdin(input.as_str()))
                .exits(0);
        assert_eq!(&ran.output, expected, "{input}");
    }
}

#[test]
fn exports_are_short_and_self_contained() {
    for (game, language) in GAMES.into_iter().flat_map(|game| [(game, "rust"), (game, "cpp")]) {
        let source =
            Folder::new().guseul(&format!("export {game} --lang {language}"), "").exits(0).output;
        let heading: String = source.lines().take_while(|line| line.starts_with("//")).collect();
        assert!(
            heading.contains(concat!("guseul ", env!("CARGO_PKG_VERSION")))
                && heading.contains("The idea")
                && heading.contains(if language == "rust" {
                    "--edition 2021"
                } else {
                    "-std=c++14"
                })
                && heading.contains(&format!("your own compiler: guseul stress {game} main."))
                && ["Baekjoon", "Codetree", "SW Expert"]
                    .iter()
                    .any(|judge| heading.contains(judge))
        );
        assert!(language == "rust" || source.lines().count() < 380);
        assert!(source.len() < 100_000 && (language == "rust" || source.is_ascii()));
        for banned in [
            "#[test]",
            "dead_code",
            "unused_imports",
            "cfg(test)",
            "cfg(feature",
            "thread",
            "_mm512",
            "intrin",
            "fopen",
            "freopen",
            "system",
            "ACCOUNT",
            "Meter",
            "work:",
            "proofs/",
        ] {
            assert!(!source.contains(banned), "{game} in {language} has {banned}");
        }
    }
}

#[test]
fn the_rust_exports_build_and_solve_the_stored_cases() {
    for game in GAMES {
        let output = format!("main{}", std::env::consts::EXE_SUFFIX);
        let folder = build(
            game,
            &["rustc", "-O", "-D", "warnings", "--edition", "2024", "-o", &output, "main.rs"],
        );
        passes(
            &folder,
            &[],
            &cases(game).into_iter().map(|case| (case.input, case.output)).collect(),
        );
    }
}

#[test]
#[ignore = "needs g++ and a shell"]
fn every_export_equals_the_reference() {
    let small_stack = ["sh", "-c", "ulimit -s 256 && exec \"$0\""];
    for (game, exam) in exams(2_000) {
        passes(&build(game, &words(RUST)), &[], &exam);
        passes(&build(game, &words(CPP)), &small_stack, &exam);
    }
}

#[test]
#[ignore = "needs g++ with its sanitizers"]
fn the_cpp_exports_are_clean_under_the_sanitizers() {
    for (game, exam) in exams(300) {
        passes(&build(game, &words(SANITIZED)), &[], &exam);
    }
}

/// The compiler has each basic block call a counter, so this counts all the work that there is.
#[test]
#[ignore = "needs g++"]
fn a_move_of_the_cpp_export_is_linear_in_the_line() {
    const COUNTER: &str = r#"#include <cstdio>
        static struct Count { long long blocks; ~Count() { std::fprintf(stderr, "%lld", blocks); } } count;
        extern "C" void __sanitizer_cov_trace_pc() { count.blocks++; }"#;
    let folder = build("marbles", &words("g++ -O1 -fsanitize-coverage=trace-pc -c main.cpp"));
    folder.write("counter.cpp", COUNTER);
    Ran::of(folder.command("g++").args(["main.o", "counter.cpp", "-o", "main"])).exits(0);
    for is_gap_inside in [true, false] {
        let [small, large] = [101, 1001].map(|size| {
            let game = beside_a_wide_gap(size, is_gap_inside);
            let ran = Ran::of(folder.command(folder.path("main")).write_stdin(game.to_string()));
            assert_eq!(ran.output, format!("{}\n", guseul::marbles::fast::score(&game)));
            ran.errors.parse::<f64>().unwrap() / (size * size) as f64
        });
        assert!(large < 1.2 * small, "{small} and {large} blocks for a cell");
    }
}

#[test]
#[ignore = "needs Rust 1.85's rustc in GUSEUL_OLD_RUSTC, and qemu-x86_64"]
fn the_rust_exports_build_on_an_old_compiler_and_run_without_avx2() {
    let rustc = std::env::var("GUSEUL_OLD_RUSTC").unwrap();
    Ran::of(Folder::new().command(&rustc).arg("-V")).prints("rustc 1.85");
    for (game, exam) in exams(20) {
        for edition in ["2021", "2024"] {
            let folder = build(
                game,
                &[&rustc, "-O", "-D", "warnings", "--edition", edition, "-o", "main", "main.rs"],
            );
            let wrapper: &[&str] =
                if edition == "2021" { &["qemu-x86_64", "-cpu", "Nehalem"] } else { &[] };
            passes(&folder, wrapper, &exam);
        }
    }
}

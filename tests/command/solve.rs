use crate::common::{cases, project};
use crate::{Folder, Ran, GAMES, GUSEUL, SMALL_GAME};
use guseul::marbles::fast::Kernel;
use std::process::{Command, Stdio};

#[test]
fn every_engine_and_kernel_prints_the_judges_output() {
    let kernels = Kernel::available().map(|kernel| format!("--kernel {}", kernel.name()));
    for option in kernels.chain(["--engine reference".to_owned()]) {
        for game in GAMES {
            let (folder, cases) = (Folder::new(), cases(game));
            cases.iter().for_each(|case| _ = folder.write(&case.name, &case.input));
            let names: Vec<&str> = cases.iter().map(|case| case.name.as_str()).collect();
            let ran =
                folder.guseul(&format!("solve {game} {option} {}", names.join(" ")), "").exits(0);
            assert_eq!(
                (ran.output, ran.errors),
                (cases.iter().map(|case| case.output.as_str()).collect(), String::new())
            );
        }
    }
}

#[test]
#[ignore = "needs the judges' own samples, in the folder that GUSEUL_JUDGE_SAMPLES names"]
fn the_judges_own_samples() {
    let samples = project(&std::env::var("GUSEUL_JUDGE_SAMPLES").unwrap());
    for game in ["marbles", "pinball"] {
        let ran =
            Ran::of(Folder::new().command(GUSEUL).args(["check", game]).arg(&samples)).exits(0);
        assert!(ran
            .output
            .lines()
            .rev()
            .skip(1)
            .filter(|line| !line.starts_with("     warning: "))
            .all(|line| line.contains("on reference") && line.contains(", as in ")));
    }
}

#[test]
fn the_version_names_the_kernel_and_a_missing_one_is_an_error() {
    let folder = Folder::new();
    folder.guseul("--version", "").exits(0).prints(&format!("(kernel: {})", Kernel::best().name()));
    for name in ["avx512", "avx2", "neon"].into_iter().filter(|name| Kernel::named(name).is_none())
    {
        folder.guseul(&format!("solve marbles --kernel {name}"), SMALL_GAME).exits(2).says(name);
    }
}

#[test]
fn a_bad_file_gets_an_error_and_no_answer_and_the_next_is_still_solved() {
    let folder = Folder::new();
    folder.write("bad.in", "2\n1\n0\n2\n0 0\n0 \x1b[1m\n");
    let ran = folder
        .guseul("solve pinball bad.in missing.in -", "1 1 0")
        .exits(2)
        .says("missing.in: cannot open it");
    assert_eq!(ran.output, "#1 1\n");
    assert!(!ran.errors.contains('\x1b'));
    ran.says("expected a whole number in row 2 of 2 of case 2")
        .says("bad.in:6:3")
        .says(r"6 | 0 \u{1b}[1m");
}

#[test]
fn remarks_go_to_standard_error() {
    let ran =
        Folder::new().guseul("solve marbles", &format!("예제 입력 1\n{SMALL_GAME}4\n")).exits(0);
    assert_eq!(
        ran.says("note: <stdin>: skipped the words")
            .says("warning: <stdin>: ignored line 7")
            .output,
        "4\n"
    );
}

#[test]
fn a_closed_pipe_is_not_an_error() {
    let folder = Folder::new();
    folder.write(
        "long.in",
        folder.guseul("gen marbles --seed 1 --size 49 --moves 100000", "").output,
    );
    for arguments in ["gen pinball --seed 1 --size 100 --cases 50", "show marbles long.in"] {
        let mut command = Command::new(GUSEUL);
        command
            .args(arguments.split(' '))
            .current_dir(folder.path(""))
            .stdout(Stdio::piped())
            .stderr(Stdio::piped());
        let mut child = command.spawn().unwrap();
        drop(child.stdout.take());
        let ran = child.wait_with_output().unwrap();
        assert_eq!((ran.status.code(), ran.stderr), (Some(0), Vec::new()));
    }
}

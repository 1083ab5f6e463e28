//! The command's tests. Those that need another program are ignored, and `.ci/run` runs them.

#[path = "../common/mod.rs"]
#[allow(dead_code)]
mod common;

mod bench;
mod check;
mod draft;
mod export;
mod fuzz;
mod generate;
mod korean;
mod processes;
mod programs;
mod promises;
mod show;
mod solve;
mod stress;

use assert_cmd::Command;
use std::path::PathBuf;
use std::time::Duration;
use tempfile::TempDir;

const GUSEUL: &str = env!("CARGO_BIN_EXE_guseul");
const GAMES: [&str; 3] = ["marbles", "tower", "pinball"];
/// Scores 4 as marbles.
const SMALL_GAME: &str = "3 1\n0 0 0\n1 0 1\n1 2 1\n2 1\n";

/// An empty folder, far from the checkout, to run the command in.
struct Folder(TempDir);

#[derive(Debug)]
struct Ran {
    code: i32,
    output: String,
    errors: String,
}

impl Folder {
    fn new() -> Folder {
        Folder(TempDir::new().unwrap())
    }

    fn path(&self, name: &str) -> PathBuf {
        self.0.path().join(name)
    }

    fn write(&self, name: &str, contents: impl AsRef<[u8]>) -> &Folder {
        std::fs::create_dir_all(self.path(name).parent().unwrap()).unwrap();
        std::fs::write(self.path(name), contents).unwrap();
        self
    }

    fn read(&self, name: &str) -> String {
        std::fs::read_to_string(self.path(name)).unwrap()
    }

    fn command(&self, program: impl AsRef<std::ffi::OsStr>) -> Command {
        let mut command = Command::new(program);
        // The timeout only keeps a hang from stalling the whole suite. `stress` may take 90 s to shrink,
        // and 300 s to study.
        command
            .current_dir(self.0.path())
            .env_remove("CLICOLOR_FORCE")
            .env("GUSEUL_LANG", "en")
            .timeout(Duration::from_secs(600));
        command
    }

    /// `arguments` are separated by blanks.
    fn guseul(&self, arguments: &str, input: &str) -> Ran {
        Ran::of(self.command(GUSEUL).args(arguments.split_whitespace()).write_stdin(input))
    }
}

impl Ran {
    fn of(command: &mut Command) -> Ran {
        let ran = command.output().unwrap();
        let text = |bytes| String::from_utf8(bytes).unwrap();
        Ran {
            code: ran.status.code().unwrap_or(-1),
            output: text(ran.stdout),
            errors: text(ran.stderr),
        }
    }

    #[track_caller]
    fn exits(self, code: i32) -> Ran {
        assert_eq!(self.code, code, "{}{}", self.output, self.errors);
        self
    }

    #[track_caller]
    fn prints(self, words: &str) -> Ran {
        assert!(self.output.contains(words), "no {words:?} in:\n{}", self.output);
        self
    }

    #[track_caller]
    fn says(self, words: &str) -> Ran {
        assert!(self.errors.contains(words), "no {words:?} in:\n{}", self.errors);
        self
    }
}

#[test]
fn each_command_has_an_example_and_a_completion() {
    let folder = Folder::new();
    let completions = folder.guseul("completions bash", "").exits(0).output;
    for command in [
        "solve",
        "check",
        "fuzz",
        "gen",
        "stress",
        "bench",
        "draft",
        "show",
        "export",
        "completions",
    ] {
        folder
            .guseul(&format!("{command} --help"), "")
            .exits(0)
            .prints(&format!(":\n  guseul {command} "));
        assert!(completions.contains(command));
    }
}

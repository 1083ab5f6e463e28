//! One long-lived process of the Lean model, or of a C++ port. The fuzz target `model` uses this file too.

use std::io::{BufRead, BufReader, Write};
use std::path::{Path, PathBuf};
use std::process::{Child, ChildStdout, Command, Stdio};
use std::sync::OnceLock;

/// The compiled model, which `lake` from the PATH first brings up to date.
pub fn executable() -> &'static Path {
    static BUILT: OnceLock<PathBuf> = OnceLock::new();
    BUILT.get_or_init(|| {
        // The fuzz targets are a package of their own, one folder further down.
        let folders = Path::new(env!("CARGO_MANIFEST_DIR")).ancestors();
        let proofs = folders.map(|folder| folder.join("proofs")).find(|proofs| proofs.is_dir());
        let proofs = proofs.expect("the checkout has a folder `proofs`");
        let lake = Command::new("lake").args(["build", "model"]).current_dir(&proofs).output();
        let lake = lake.unwrap_or_else(|_| {
            eprintln!("This needs Lean: its `lake` is not on the PATH. docs/proofs.md says how to get it.");
            std::process::exit(2)
        });
        let log = String::from_utf8_lossy(&lake.stdout) + String::from_utf8_lossy(&lake.stderr);
        assert!(lake.status.success(), "the model does not build:\n{log}");
        proofs.join(".lake/build/bin/model")
    })
}

/// `model GAME serve`.
pub struct Model {
    process: Child,
    replies: BufReader<ChildStdout>,
}

impl Model {
    pub fn start(game: &str) -> Model {
        Model::of(Command::new(executable()).args([game, "serve"]))
    }

    /// Any program that takes the same requests.
    pub fn of(command: &mut Command) -> Model {
        command.stdin(Stdio::piped()).stdout(Stdio::piped());
        let mut process = command.spawn().expect("the model starts");
        let replies = BufReader::new(process.stdout.take().expect("its output is a pipe"));
        Model { process, replies }
    }

    /// Sends the numbers in `request` as one line, and returns the lines of the reply.
    pub fn ask(&mut self, request: &str) -> Vec<String> {
        let line = request.replace('\n', " ") + "\n";
        let requests = self.process.stdin.as_mut().expect("its input is a pipe");
        requests.write_all(line.as_bytes()).expect("the model takes a request");
        let mut reply = Vec::new();
        for line in (&mut self.replies).lines() {
            match line.expect("the model prints text") {
                line if line.is_empty() => return reply,
                line => reply.push(line),
            }
        }
        panic!("the model stopped in the middle of a reply");
    }
}

impl Drop for Model {
    fn drop(&mut self) {
        // `wait` closes the model's input, and that ends it.
        _ = self.process.wait();
    }
}

/// The first line in which the account that `who` gives of its work differs from the model's.
pub fn compare(who: &str, own: &[String], lean: &[String]) -> Result<(), String> {
    let lines = 0..own.len().max(lean.len());
    let Some(at) = lines.into_iter().find(|&at| own.get(at) != lean.get(at)) else {
        return Ok(());
    };
    let [own, lean] = [own, lean].map(|lines| lines.get(at).map_or("(nothing)", String::as_str));
    Err(format!("the {who} and the model differ at line {}:\n{who:4}  {own}\nLean  {lean}", at + 1))
}

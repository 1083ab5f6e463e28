//! The fast path as one file to submit.
//!
//! The Rust file is the engine's own source files, joined as the compiler would join them, less what
//! its `main` does not use. The C++ file is a port, kept beside the game.

// Compiled here only so that the linter sees it.
#[cfg(test)]
#[allow(dead_code)]
mod numbers;
mod problem;

pub use problem::Port;

pub const VERSION: &str = env!("CARGO_PKG_VERSION");

/// The caller's `submission.rs`, and those files of a game's folder in the library.
macro_rules! modules {
    ($game:literal: $($file:literal)*) => {
        &[("submission", include_str!("submission.rs")),
            $(($file, include_str!(concat!("../../../../", $game, "/", $file, ".rs")))),*]
    };
}
pub(crate) use modules;

pub struct RustSources {
    /// The text of the modules `submission`, `game`, `fast` and those below it, by path. A module that
    /// is not listed is left out.
    pub modules: &'static [(&'static str, &'static str)],
    /// How each item or line starts that `main` does not use, apart from `pub`; a final line end
    /// stands for the end of the line. The tests build the file with warnings as errors, so this list can
    /// be neither too short nor too long.
    pub unused: Vec<&'static str>,
    /// Pieces of lines that only the tests need, and what takes their place.
    pub edits: &'static [(&'static str, &'static str)],
    /// The expression that turns `reader` into the output.
    pub call: String,
}

pub fn rust(port: Port, sources: RustSources) -> String {
    let provenance = "These are the source files of its fast engine, joined.";
    let mut file = port.heading(VERSION, provenance, "rustc -O --edition 2021", "main.rs");
    file += "fn main() {\n    let reader = &mut numbers::Reader::new();\n";
    file += &format!("    print!(\"{{}}\", {});\n}}\n\n", sources.call);
    let modules = [sources.modules, &[("numbers", include_str!("numbers.rs"))]].concat();
    let root = "mod submission;\n\nmod fast;\n\nmod game;\n\nmod numbers;";
    let joined = join(root, "", &modules, &sources.unused);
    file + &sources.edits.iter().fold(joined, |text, (old, new)| text.replace(old, new))
}

/// Copies `source`, the module at `path`, putting the body of each `mod name;` in its place.
fn join(source: &str, path: &str, modules: &[(&str, &str)], unused: &[&str]) -> String {
    let (mut joined, mut comments) = (String::new(), String::new());
    // The proofs are in the repository, which the file leaves.
    let source = crate::runner::regex("//!\n//! `proofs/.*\n").replace(source, "");
    let (mut lines, visibility) =
        (source.lines(), crate::runner::regex(r"^ *(?:pub(?:\(\w+\))? )?"));
    while let Some(line) = lines.next() {
        let code = &*visibility.replace(line, "");
        if code.starts_with("///") || code.starts_with("#[") {
            // They share the fate of the item below them.
            comments += &format!("{line}\n");
            continue;
        }
        let comments = std::mem::take(&mut comments);
        if let Some(name) = code.strip_prefix("mod ").and_then(|rest| rest.strip_suffix(';')) {
            let path = format!("{path}{name}");
            if let Some((_, body)) =
                modules.iter().find(|(listed, _)| listed.trim_end_matches("/mod") == path)
            {
                let body = join(body, &format!("{path}/"), modules, unused);
                let indented = |line| format!("    {line}").trim_end().to_owned() + "\n";
                let body: String = body.trim_end().lines().map(indented).collect();
                joined += &format!("{comments}mod {name} {{\n{body}}}\n");
            }
        } else if unused.iter().any(|start| code.starts_with(start) || code == start.trim_end()) {
            // The sources are formatted, so an item ends on a line that is indented as its first.
            let indent = |line: &str| line.len() - line.trim_start().len();
            let ends = |last: &str| indent(last) == indent(line) && last.ends_with([';', ',', '}']);
            let mut last = line;
            while !ends(last) {
                last = lines.next().expect("an item ends");
            }
        } else if !(line.is_empty() && (joined.ends_with("\n\n") || joined.ends_with("{\n"))) {
            if code == "}" && joined.ends_with("\n\n") {
                joined.pop();
            }
            joined += &format!("{comments}{line}\n");
        }
    }
    joined
}

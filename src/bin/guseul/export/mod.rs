//! The fast path as one file to submit.
//!
//! The Rust file is the engine's own source files, joined as the compiler would join them. The C++ file
//! is a port, kept beside the game.

// Compiled here only so that the linter sees it.
#[cfg(test)]
#[allow(dead_code)]
mod numbers;

mod sources;

pub use sources::*;

/// This kernel needs a newer compiler than a judge may have.
const LEFT_OUT: &str = "avx512";

pub fn rust(puzzle: impl Export) -> String {
    let sources = puzzle.sources();
    let mut file = heading(&sources, "These are the source files of its fast engine, joined.");
    file += "\n// The engine offers more than one problem needs.\n#![allow(dead_code, unused_imports)]\n\n";
    file += &format!(
        "fn main() {{\n    let input = numbers::standard_input();\n    let next = numbers::reader(&input);\n    print!(\"{{}}\", {});\n}}\n\n",
        sources.rust_call
    );
    let files = [sources.rust, &[("numbers", include_str!("numbers.rs"))]].concat();
    join("mod submission;\n\nmod fast;\n\nmod game;\n\nmod numbers;", "", &files, &mut file);
    file
}

pub fn cpp(puzzle: impl Export) -> String {
    let sources = puzzle.sources();
    heading(&sources, "This is a C++14 port of its fast engine.") + "\n" + &sources.cpp
}

fn heading(sources: &Sources, provenance: &str) -> String {
    let version = env!("CARGO_PKG_VERSION");
    let text = format!(
        "{}\nExported by guseul {version} (MIT licence). {provenance}\n\n{}",
        sources.problem, sources.idea
    );
    text.lines().map(|line| format!("// {line}").trim_end().to_owned() + "\n").collect()
}

/// Copies `source`, the module at `path`, putting the body of each `mod name;` in its place.
fn join(source: &str, path: &str, files: &[(&str, &str)], joined: &mut String) {
    let indent = "    ".repeat(path.matches('/').count());
    let is_left_out = |line: &str| line.contains(LEFT_OUT) && !line.trim_start().starts_with("//");
    let mut lines = source.lines().peekable();
    while let Some(line) = lines.next() {
        let is_attribute = line.trim_start().starts_with("#[");
        if is_left_out(line) || is_attribute && lines.peek().copied().is_some_and(is_left_out) {
            continue;
        }
        match line
            .trim_start_matches("pub(crate) ")
            .strip_prefix("mod ")
            .and_then(|rest| rest.strip_suffix(';'))
        {
            Some(name) => {
                let path = format!("{path}{name}");
                let (_, body) = files
                    .iter()
                    .find(|(listed, _)| *listed == path)
                    .expect("each module is listed");
                *joined += &format!("{indent}mod {name} {{\n");
                join(body, &format!("{path}/"), files, joined);
                *joined += &format!("{indent}}}\n");
            }
            None if line.is_empty() => *joined += "\n",
            None => *joined += &format!("{indent}{line}\n"),
        }
    }
}

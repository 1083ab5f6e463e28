//! Compiles the very text that `guseul export --lang cpp` prints, and the programs that tell of its
//! insides, for the `cpp` target.

#[path = "../src/bin/guseul/export/problem.rs"]
mod export;
#[path = "../src/bin/guseul/games/marbles/problem.rs"]
mod marbles;
#[path = "../src/bin/guseul/games/pinball/problem.rs"]
mod pinball;

use std::{env, fs, path::PathBuf, process::Command};

fn main() {
    println!("cargo::rerun-if-changed=judge");
    println!("cargo::rerun-if-changed=../tests/model");
    println!("cargo::rerun-if-changed=tuning.cpp");
    println!("cargo::rerun-if-env-changed=CXX");
    let out = PathBuf::from(env::var_os("OUT_DIR").expect("cargo sets it"));
    let version =
        include_str!("../Cargo.toml").lines().find_map(|line| line.strip_prefix("version = "));
    let version = version.expect("the crate has a version").trim_matches('"');

    let mut base = cc::Build::new();
    base.cpp(true).std("c++14").opt_level(2).include(&out).warnings(false);
    // Only the one target links the result.
    base.cargo_metadata(false);
    if env::var_os("CXX").is_none() && Command::new("clang++").arg("--version").output().is_ok() {
        base.compiler("clang++");
    }
    let mut instrumented = base.clone();
    if base.get_compiler().is_like_clang() && env::var_os("CARGO_CFG_FUZZING").is_some() {
        println!("cargo::rustc-env=CPP_HAS_COVERAGE=yes");
        instrumented.flags(["-fsanitize=fuzzer-no-link,undefined", "-fsanitize-trap=undefined"]);
        let flags = env::var("CARGO_ENCODED_RUSTFLAGS").unwrap_or_default();
        if flags.contains("sanitizer=address") {
            instrumented.flag("-fsanitize=address");
        }
    }
    let compile = |name: &str, program: String| {
        let mut build = instrumented.clone();
        build.define("PROGRAM", &*format!("{program:?}")).define("ENTRY", &*format!("{name}_main"));
        build.file("judge/submission.cpp").compile(name);
    };
    for problem in [marbles::port(false), marbles::port(true), pinball::port()] {
        let file = format!("{}.cpp", problem.game);
        fs::write(out.join(&file), problem.cpp(version)).expect("OUT_DIR is ours");
        compile(problem.game, file);
    }
    for game in ["marbles", "pinball"] {
        compile(&format!("{game}_port"), format!("../../tests/model/{game}/port.cpp"));
    }
    if env::var("CARGO_CFG_TARGET_OS").is_ok_and(|system| system == "linux") {
        tune_libfuzzer(&base);
    }
    base.file("judge/judge.cpp").compile("judge");
    println!("cargo::rustc-link-search=native={}", out.display());
}

/// Links `tuning.cpp` into the targets that decode their bytes into games, in place of some hooks.
fn tune_libfuzzer(base: &cc::Build) {
    let comparisons = ["", "const_"]
        .map(|kind| [1, 2, 4, 8].map(|bytes| format!("__sanitizer_cov_trace_{kind}cmp{bytes}")));
    let objects = base.clone().file("tuning.cpp").compile_intermediates();
    for target in ["marbles", "pinball", "cpp"] {
        println!("cargo::rustc-link-arg-bin={target}={}", objects[0].display());
        for hook in comparisons.iter().flatten().map(String::as_str).chain(["LLVMFuzzerInitialize"])
        {
            println!("cargo::rustc-link-arg-bin={target}=-Wl,--wrap={hook}");
        }
    }
}

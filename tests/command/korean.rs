//! What people read follows the language, and what programs read does not.

use crate::{Folder, Ran, GUSEUL, SMALL_GAME};

const BOARDS: &str = "2\n1\n5\n3\n6 0 3\n0 0 0\n0 -1 6\n";

fn korean(folder: &Folder, arguments: &str, input: &str) -> Ran {
    let mut command = folder.command(GUSEUL);
    Ran::of(command.env("GUSEUL_LANG", "ko").args(arguments.split_whitespace()).write_stdin(input))
}

/// Three small English words in a row, outside code and commands.
fn english_in(text: &str) -> Option<&str> {
    let sentence = regex_lite::Regex::new(r"(^|[ (])[A-Za-z]+ [a-z]+ [a-z]+\b").unwrap();
    let is_code = |line: &str| ["guseul ", "stderr"].iter().any(|mark| line.contains(mark));
    text.lines().find(|line| !is_code(line) && sentence.is_match(line))
}

#[test]
fn the_system_chooses_the_language_unless_told() {
    for (variables, is_korean) in [
        (&[("GUSEUL_LANG", "ko")][..], true),
        (&[("GUSEUL_LANG", "en"), ("LANG", "ko_KR.UTF-8")], false),
        #[cfg(target_os = "linux")]
        (&[("LANG", "ko_KR.UTF-8")], true),
        #[cfg(target_os = "linux")]
        (&[("LANG", "ko_KR.UTF-8"), ("LC_ALL", "C")], false),
        #[cfg(target_os = "linux")]
        (&[("LANG", "kok_IN.UTF-8")], false),
    ] {
        let folder = Folder::new();
        let ran =
            Ran::of(folder.command(GUSEUL).env_clear().envs(variables.to_vec()).arg("--help"));
        assert_eq!(ran.exits(0).output.contains("사용법"), is_korean, "{variables:?}");
    }
}

#[test]
fn what_people_read_has_no_english_sentence() {
    let folder = Folder::new();
    folder.write("a.in", format!("예제\n{SMALL_GAME}4\n")).write("a.out", "5");
    folder
        .write("boards", "[1, 1, 1, 1]\n[4, 1]\n")
        .write("shots", "case 2\nshot 1 2 L 9\nshot 1 2 U 1\n");
    let commands = [
        "solve",
        "check",
        "fuzz",
        "gen",
        "stress",
        "bench",
        "show",
        "draft",
        "export",
        "completions",
        "help",
    ];
    let helps = commands.map(|command| format!("help {command}"));
    let table = [
        ("", ""),
        ("solv", ""),
        ("solve marble", ""),
        ("stress marbles", ""),
        ("gen marbles --size x", ""),
        ("fuzz marbles --jobs 0", ""),
        ("fuzz marbles --time 0", ""),
        ("show marbles --plain --html x", ""),
        ("solve marbles missing.in", ""),
        ("solve marbles", "4 1\n"),
        ("solve pinball", "1\n2\n0 6\n0 0\n"),
        ("check marbles a.in", ""),
        ("check pinball", BOARDS),
        ("stress marbles missing.py", ""),
        ("stress nothing a.py", ""),
        ("gen pinball --profile none", ""),
        ("gen tower --profile list", ""),
        ("gen marbles --cases 2", ""),
        ("gen marbles --size 4", ""),
        ("gen pinball --moves 2", ""),
        ("gen pinball --cases 100001", ""),
        ("gen pinball --size 2000 --cases 40", ""),
        ("show marbles", SMALL_GAME),
        ("show marbles --against boards", SMALL_GAME),
        ("show marbles --against a.out", SMALL_GAME),
        ("show pinball", BOARDS),
        ("show pinball --every-shot", BOARDS),
        ("show pinball --against shots", BOARDS),
    ];
    for (arguments, input) in helps.iter().map(|help| (help.as_str(), "")).chain(table) {
        let (english, ran) = (folder.guseul(arguments, input), korean(&folder, arguments, input));
        assert_eq!(ran.code, english.code, "{arguments}: {ran:?}");
        assert!(english_in(&(english.output + &english.errors)).is_some(), "{arguments}");
        assert_eq!(english_in(&(ran.output + &ran.errors)), None, "{arguments}");
    }
}

#[test]
fn what_programs_read_is_the_same() {
    let folder = Folder::new();
    for (arguments, input) in [
        ("solve pinball", BOARDS),
        ("gen tower --seed 3", ""),
        ("export marbles --lang cpp", ""),
        ("show marbles --labels", SMALL_GAME),
        ("show pinball --labels", BOARDS),
        ("show pinball --every-shot --plain", BOARDS),
    ] {
        let english = folder.guseul(arguments, input).exits(0).output;
        assert_eq!(korean(&folder, arguments, input).output, english);
    }
    assert!(korean(&folder, "check marbles", SMALL_GAME).output.starts_with("ok   <stdin>: "));
}

#[test]
fn a_report_is_korean_and_its_json_is_not() {
    let folder = Folder::new();
    let stress = |options: &str| {
        let arguments = format!("stress 블리자드 --seed 1 --limit 30 --explain 1 {options} --");
        let mut command = folder.command(GUSEUL);
        command.env("GUSEUL_LANG", "ko").args(arguments.split_whitespace());
        Ran::of(command.args([GUSEUL, "gen", "marbles", "--seed", "1"])).exits(1)
    };
    let report = stress("--time 1").prints("WA: 틀렸습니다");
    assert_eq!(english_in(&(report.output + &report.errors)), None);
    let json = stress("--time 1 --json").output;
    assert!(!json.chars().any(|letter| ('가'..='힣').contains(&letter)), "{json}");
}

#[test]
fn an_exit_code_is_named_in_korean() {
    let folder = Folder::new();
    let mut command = folder.command(GUSEUL);
    command
        .env("GUSEUL_LANG", "ko")
        .args("stress 핀볼 --time 1 --limit 30 --explain 1 --".split(' '));
    Ran::of(command.args([GUSEUL, "solv"])).exits(1).prints("RE: 런타임 에러, 종료 코드 2");
}

#[test]
fn tables_line_up() {
    use unicode_width::UnicodeWidthStr;
    let end_of = |text: &str, word: &str| {
        let line = text.lines().find(|line| line.starts_with(' ') && line.contains(word)).unwrap();
        line[..line.find(word).unwrap() + word.len()].width()
    };
    let folder = Folder::new();
    let scores = korean(&folder, "show pinball --every-shot --case 2", BOARDS).output;
    assert_eq!(end_of(&scores, "오른쪽"), end_of(&scores, "3*") - 1);
    folder.write("trace", "[1, 1, 1, 1]\n[1, 1, 1, 1, 3]\n");
    let picture = korean(&folder, "show marbles --against trace", SMALL_GAME).exits(1).output;
    assert_eq!(end_of(&picture, "정답(") - 5, "      1  2  3     ".len());
}

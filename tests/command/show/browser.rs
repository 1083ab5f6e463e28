//! Writes the pages that `tests/browser/page.mjs` opens, and the answers that it expects of them.

use crate::common::project;
use crate::{Folder, Ran, GUSEUL};

/// Windows allows no `<` in a name.
const HOSTILE_NAME: &str =
    if cfg!(windows) { "&amp;구슬.in" } else { "<img src=x onerror=alert(1)>&amp;구슬.in" };

/// What a right program prints for `--against`.
fn shot_trace(folder: &Folder, input: &str) -> String {
    let listed = folder.guseul("show pinball --every-shot --plain", input).output;
    let (mut trace, mut case) = ("case 1\n".to_owned(), 1);
    for line in listed.lines() {
        if line.starts_with('#') {
            case += 1;
            trace += &format!("case {case}\n");
        } else {
            trace += &format!("shot {line}\n");
        }
    }
    trace
}

/// Each page is written twice, and `NAME-ko.html` is the Korean one.
fn pages() -> Folder {
    let folder = Folder::new();
    let generated = |recipe: &str| folder.guseul(&format!("gen {recipe}"), "").exits(0).output;
    let sample =
        |name: &str| std::fs::read_to_string(project(&format!("samples/{name}.in"))).unwrap();
    let inputs = [
        ("marbles-49", generated("marbles --seed 1 --size 49 --moves 100")),
        ("marbles-cascade", generated("marbles --seed 2 --size 49 --moves 100 --profile cascade")),
        ("marbles-7", sample("marbles-3")),
        ("marbles-still", "3 0\n0 0 0\n1 0 1\n1 1 1\n".to_owned()),
        ("tower-7", generated("tower --seed 2 --size 7 --moves 4 --profile chain")),
        ("pinball-7", sample("pinball-1")),
        ("pinball-10", generated("pinball --seed 1 --size 10 --cases 5 --profile sparse")),
        ("pinball-100", generated("pinball --seed 1 --size 100 --cases 1 --profile snake")),
        ("pinball-sparse", generated("pinball --seed 1 --size 100 --cases 1 --profile sparse")),
        ("pinball-zigzag", generated("pinball --seed 1 --size 100 --cases 12 --profile zigzag")),
        ("pinball-full", "1\n2\n5 5\n3 5\n".to_owned()),
    ];
    let show = |game: &str, input: &str, page: &str, more: &[&str]| {
        let command = |file: &str| {
            let mut command = folder.write(HOSTILE_NAME, input).command(GUSEUL);
            command.args(["show", game, HOSTILE_NAME, "--html", file]).args(more);
            command
        };
        Ran::of(command(&format!("{page}-ko.html")).env("GUSEUL_LANG", "ko"));
        Ran::of(&mut command(&format!("{page}.html")))
    };
    for (page, input) in &inputs {
        let game = page.split('-').next().unwrap();
        show(game, input, page, &[]).exits(0);
        folder.write(&format!("{page}.in"), input);
        folder.write(&format!("{page}.out"), folder.guseul(&format!("solve {game}"), input).output);
    }
    folder.write("name.txt", HOSTILE_NAME);

    // Cell 1 of the spiral loses its marble in the split of move 2.
    let lines = folder.guseul("show marbles --labels --line", &sample("marbles-3")).output;
    let (before, after) = lines.split_once("# move 2, split\n").unwrap();
    let lines = format!("{before}0{}", &after[1..after.find('\n').unwrap()]);
    folder.write("trace", lines.replace('\n', "\nline: "));
    show("marbles", &sample("marbles-3"), "marbles-wrong", &["--against", "trace"]).exits(1);

    let (seven, ten) = (sample("pinball-1"), folder.read("pinball-10.in"));
    let shots = shot_trace(&folder, &ten);
    folder.write("pinball-10.shots", &shots);
    let third = shots.find("case 3").unwrap();
    let first_of_third: Vec<&str> = shots[third..].lines().take(2).collect();
    let traces = [
        ("wrong", &seven, shot_trace(&folder, &seven).replacen("2 3 right 8", "2 3 right 9", 1), 1),
        ("missed", &ten, shots[..third].to_owned() + &first_of_third.join("\n"), 0),
        ("stopped", &ten, shots[..third].to_owned(), 0),
        ("right", &ten, shots.clone(), 0),
    ];
    for (page, input, trace, code) in traces {
        folder.write("trace", trace);
        show("pinball", input, &format!("pinball-{page}"), &["--against", "trace"]).exits(code);
    }
    folder
}

fn use_the_pages_in(browser: &str) {
    let folder = pages();
    Ran::of(folder.command("node").arg(project("tests/browser/page.mjs")).arg(browser)).exits(0);
}

#[test]
#[ignore = "needs Chromium, Node.js and `npm install`"]
fn the_page_works_in_chromium() {
    use_the_pages_in("chromium");
}

#[test]
#[ignore = "needs Firefox, Node.js and `npm install`"]
fn slow_the_page_works_in_firefox() {
    use_the_pages_in("firefox");
}

#[test]
#[ignore = "needs WebKitWebDriver, Xvfb, Node.js and `npm install`"]
fn slow_the_page_works_in_webkit() {
    use_the_pages_in("webkit");
}

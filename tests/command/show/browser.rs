//! Writes the pages that `tests/browser/page.mjs` opens, and the answers that it expects of them.

use crate::common::project;
use crate::{Folder, Ran, GUSEUL};

/// Windows allows no `<` in a name.
const HOSTILE_NAME: &str =
    if cfg!(windows) { "&amp;구슬.in" } else { "<img src=x onerror=alert(1)>&amp;구슬.in" };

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
        ("pinball-10", generated("pinball --seed 1 --size 10 --cases 5")),
        ("pinball-100", generated("pinball --seed 1 --size 100 --cases 1")),
        ("pinball-sparse", generated("pinball --seed 1 --size 100 --cases 1 --profile sparse")),
        ("pinball-full", "1\n2\n5 5\n3 5\n".to_owned()),
    ];
    let show = |game: &str, input: &str, page: &str, more: &[&str]| {
        let arguments = ["show", game, HOSTILE_NAME, "--html", &format!("{page}.html")];
        Ran::of(folder.write(HOSTILE_NAME, input).command(GUSEUL).args(arguments).args(more))
    };
    for (page, input) in &inputs {
        let game = page.split('-').next().unwrap();
        show(game, input, page, &[]).exits(0);
        folder.write(&format!("{page}.out"), folder.guseul(&format!("solve {game}"), input).output);
    }
    folder.write("name.txt", HOSTILE_NAME);

    // Cell 1 of the spiral loses its marble in the split of move 2.
    let lines = folder.guseul("show marbles --labels --line", &sample("marbles-3")).output;
    let (before, after) = lines.split_once("# move 2, split\n").unwrap();
    folder.write("trace", format!("{before}0{}", &after[1..after.find('\n').unwrap()]));
    show("marbles", &sample("marbles-3"), "marbles-wrong", &["--against", "trace"]).exits(1);
    let shots = folder.guseul("show pinball --every-shot --plain", &sample("pinball-1")).output;
    folder.write("trace", shots.replacen("2 3 right 8", "2 3 right 9", 1));
    show("pinball", &sample("pinball-1"), "pinball-wrong", &["--against", "trace"]).exits(1);
    let korean =
        ["show", "pinball", HOSTILE_NAME, "--against", "trace", "--html", "pinball-korean.html"];
    Ran::of(folder.command(GUSEUL).args(korean).env("GUSEUL_LANG", "ko")).exits(1);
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

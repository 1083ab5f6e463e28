use crate::{Folder, Ran, GAMES};

/// Users keep seeds, so these bytes must never change.
#[test]
fn a_seed_gives_the_same_bytes_everywhere() {
    let folder = Folder::new();
    assert_eq!(
        folder.guseul("gen pinball --seed 7 --size 3 --cases 1 --profile dense", "").output,
        "1\n3\n0 10 10\n0 -1 9\n0 9 0\n"
    );
}

#[test]
fn pairs_are_legal_and_right_and_never_overwritten() {
    for game in GAMES {
        let folder = Folder::new();
        let command = format!("gen {game} --seed 1 --size 7 --count 20 --out pairs");
        folder.guseul(&command, "").exits(0);
        let checked = folder.guseul(&format!("check {game} pairs"), "").exits(0);
        assert_eq!(
            (checked.output.matches(", as in ").count(), checked.output.contains("not legal")),
            (20, false)
        );

        let first = format!("pairs/{game}-mixed-1-0001.in");
        folder.write(&first, "mine").guseul(&command, "").exits(2).says("cannot write");
        assert_eq!(folder.read(&first), "mine");
    }
}

#[test]
fn a_bad_recipe_is_an_error() {
    let table = [
        ("marbles --size 4", "odd"),
        ("marbles --size 2001 --moves 30000", "N*N*M"),
        ("marbles --cases 2", "one case"),
        ("tower --profile snake", "cascade"),
        ("pinball --moves 2", "no moves"),
        ("pinball --size 0", "N must be"),
        ("pinball --size 2000 --cases 40", "256 MiB"),
        ("pinball --count 3", "--out"),
    ];
    for (arguments, words) in table {
        assert_eq!(
            Folder::new().guseul(&format!("gen {arguments}"), "").exits(2).says(words).output,
            ""
        );
    }
}

#[test]
#[ignore = "needs oj, from online-judge-tools"]
fn oj_runs_the_pairs_as_they_are() {
    let folder = Folder::new();
    folder.guseul("gen pinball --seed 1 --count 5 --out test", "").exits(0);
    let command = format!("'{}' solve pinball", crate::GUSEUL);
    // Without this, oj asks the package index for a newer version of itself.
    let is_up_to_date = r#"{"online-judge-tools": {"time": 9999999999, "version": "0"}, "online-judge-api-client": {"time": 9999999999, "version": "0"}}"#;
    folder.write("cache/online-judge-tools/pypi.json", is_up_to_date);
    let mut oj = folder.command("oj");
    Ran::of(
        oj.args(["test", "-d", "test", "-c", &command]).env("XDG_CACHE_HOME", folder.path("cache")),
    )
    .exits(0)
    .prints("5 cases");
}

/// Runs `guseul ARGUMENTS` where no file may pass 4 KB, as on a disk that is nearly full.
#[cfg(unix)]
fn with_little_room(folder: &Folder, arguments: &str) -> Ran {
    let script = format!("trap '' XFSZ; ulimit -f 8; exec \"$0\" {arguments}");
    Ran::of(folder.command("sh").args(["-c", &script, crate::GUSEUL]))
}

#[cfg(unix)]
fn names_in(folder: &Folder, name: &str) -> Vec<String> {
    let entries = std::fs::read_dir(folder.path(name)).unwrap();
    let mut names: Vec<_> =
        entries.map(|entry| entry.unwrap().file_name().into_string().unwrap()).collect();
    names.sort();
    names
}

#[test]
#[cfg(unix)]
fn a_file_that_does_not_fit_is_not_written_in_part() {
    let folder = Folder::new();
    with_little_room(&folder, "gen marbles --size 99 --out pairs").exits(2).says("cannot write");
    assert_eq!(names_in(&folder, "pairs"), [""; 0]);

    folder.write("a.in", crate::SMALL_GAME).write("pages/a.html", "a good page");
    with_little_room(&folder, "show marbles a.in --html pages/a.html --force")
        .exits(2)
        .says("cannot write");
    assert_eq!(folder.read("pages/a.html"), "a good page");
    assert_eq!(names_in(&folder, "pages"), ["a.html"]);
}

#[test]
#[cfg(unix)]
fn a_replaced_page_keeps_its_links_and_permissions() {
    use std::os::unix::fs::{symlink, PermissionsExt};
    let folder = Folder::new();
    let mode = |name| folder.path(name).metadata().unwrap().permissions().mode() & 0o777;
    folder.write("a.in", crate::SMALL_GAME).write("pages/a.html", "old");
    std::fs::set_permissions(folder.path("pages/a.html"), PermissionsExt::from_mode(0o640))
        .unwrap();
    symlink("a.html", folder.path("pages/link.html")).unwrap();
    folder.guseul("show marbles a.in --html pages/link.html --force", "").exits(0);
    assert!(
        folder.read("pages/a.html").contains("<html")
            && folder.path("pages/link.html").is_symlink()
    );
    folder.guseul("show marbles a.in --html new.html", "").exits(0);
    assert_eq!((mode("pages/a.html"), mode("new.html")), (0o640, mode("a.in")));
    folder.guseul("show marbles a.in --html /dev/stdout", "").exits(0).prints("<html");
}

#[test]
#[cfg(unix)]
fn an_interrupt_leaves_only_whole_pairs() {
    let folder = Folder::new();
    let mut child = std::process::Command::new(crate::GUSEUL)
        .args("gen marbles --seed 1 --size 99 --moves 1 --count 1000000 --out".split(' '))
        .arg(folder.path("pairs"))
        .stderr(std::process::Stdio::null())
        .spawn()
        .unwrap();
    while !folder.path("pairs/marbles-mixed-1-0002.in").exists() {
        assert_eq!(child.try_wait().unwrap(), None);
        std::thread::sleep(std::time::Duration::from_millis(1));
    }
    Ran::of(folder.command("sh").args(["-c", &format!("kill -TERM {}", child.id())])).exits(0);
    assert_eq!(child.wait().unwrap().code(), Some(130));
    let checked = folder.guseul("check marbles pairs", "").exits(0);
    assert_eq!(2 * checked.output.matches(", as in ").count(), names_in(&folder, "pairs").len());
}

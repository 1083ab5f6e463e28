use crate::{Folder, Ran, GAMES};

/// Users keep seeds, so these bytes must never change.
#[test]
fn a_seed_gives_the_same_bytes_everywhere() {
    let folder = Folder::new();
    assert_eq!(
        folder.guseul("gen marbles --seed 7 --size 3 --moves 2", "").output,
        "3 2\n0 0 0\n2 0 0\n2 3 0\n1 1\n2 1\n"
    );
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

//! A first generator from samples. Each format has its own rule for what is legal.

use crate::{Folder, Ran};

type Lines = Vec<Vec<String>>;

/// What the draft of those samples prints with its first seeds.
fn drafted(samples: &[&str]) -> Vec<Lines> {
    let folder = Folder::new();
    for (number, sample) in samples.iter().enumerate() {
        folder.write(&format!("samples/{number}.in"), sample);
    }
    folder.guseul("draft samples --out gen.py", "").exits(0);
    let script = "import runpy, sys\nfor seed in range(40):\n sys.argv[1:] = [str(seed)]\n runpy.run_path('gen.py')\n print('=')";
    let output = Ran::of(folder.command("python3").args(["-c", script])).exits(0).output;
    let words = |line: &str| line.split(' ').map(String::from).collect();
    let inputs =
        Vec::from_iter(output.split_terminator("=\n").map(|it| it.lines().map(words).collect()));
    assert!(std::collections::BTreeSet::from_iter(&inputs).len() > 20, "{inputs:?}");
    inputs
}

fn numbers(line: &[String]) -> Vec<usize> {
    line.iter().map(|word| word.parse().unwrap()).collect()
}

#[test]
#[ignore = "needs Python"]
fn a_grid_keeps_its_border_and_what_occurs_once() {
    for input in drafted(&[
        "4 5\n#####\n#R.O#\n#.#.#\n#####\n",
        "5 6\n######\n#.#R.#\n#....#\n#O.#.#\n######\n",
    ]) {
        let (size, grid) = (numbers(&input[0]), input[1..].concat());
        assert!(grid.len() == size[0] && grid.iter().all(|row| row.len() == size[1]), "{input:?}");
        assert!(grid.iter().all(|row| row.starts_with('#') && row.ends_with('#')), "{input:?}");
        assert_eq!(['R', 'O'].map(|it| grid.concat().matches(it).count()), [1, 1]);
    }
}

#[test]
#[ignore = "needs Python"]
fn a_tree_stays_a_tree_in_each_case() {
    for input in drafted(&["2\n4\n1 2\n3 2\n4 1\n7\n1 2\n2 3\n7 3\n4 3\n5 1\n6 5\n"]) {
        let mut lines = input.iter().map(|line| numbers(line));
        for _ in 0..lines.next().unwrap()[0] {
            let count = lines.next().unwrap()[0];
            let mut group = Vec::from_iter(0..count);
            for edge in lines.by_ref().take(count - 1) {
                let [one, other] = [0, 1].map(|end| group[edge[end] - 1]);
                group.iter_mut().filter(|it| **it == one).for_each(|it| *it = other);
            }
            assert!(group.iter().all(|&it| it == group[0]), "{input:?}");
        }
        assert_eq!(lines.next(), None);
    }
}

#[test]
#[ignore = "needs Python"]
fn the_words_of_a_sample_stay_words() {
    let word = "\"+exit(7)+\"\\";
    let inputs = drafted(&[&format!("6\n{word} 1\n{word} 9\na 4\na 4\na 2\na 1\n")]);
    assert!(inputs.concat().iter().any(|line| line[0] == word));
}

#[test]
#[ignore = "needs Python"]
fn a_failure_on_an_unchecked_draft_says_so_first() {
    let folder = Folder::new();
    folder.write("1.in", "3\n4 1 9\n").write("right.py", "print(1)").write("wrong.py", "print(2)");
    folder.guseul("draft 1.in --out gen.py", "").exits(0);
    let first_line = || {
        let ran =
            folder.guseul("stress --reference right.py --generator gen.py wrong.py --time 1", "");
        ran.exits(1).output.lines().next().unwrap().to_owned()
    };
    assert!(first_line().contains("against the statement"));
    folder.write("gen.py", folder.read("gen.py").split_once('\n').unwrap().1);
    assert!(first_line().starts_with("WA"));
}

#[test]
fn it_replaces_no_file_and_says_when_it_has_no_shape() {
    let folder = Folder::new();
    folder.write("1.in", "2\n1 2\n").write("gen.py", "mine").write("empty.in", "");
    folder.guseul("draft 1.in --out gen.py", "").exits(2).says("--force");
    assert_eq!(folder.read("gen.py"), "mine");
    folder.guseul("draft 1.in empty.in", "").exits(2).says("fit no shape");
}

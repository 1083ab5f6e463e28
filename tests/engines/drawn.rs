//! Inputs that need no shrinker, and running saved inputs again.

use crate::{in_a_process, new_folder, panic_of};
use arbitrary::{Arbitrary, Unstructured};
use guseul::testing::{assert_agree, Drawn, Tester};
use std::collections::HashSet;
use std::fmt::Debug;
use std::fs;
use std::path::Path;

fn names(folder: &Path) -> Vec<String> {
    let entries = fs::read_dir(folder).unwrap();
    entries.map(|entry| entry.unwrap().file_name().into_string().unwrap()).collect()
}

/// The shrunk input of which `is_wrong` holds.
fn smallest<T: for<'a> Arbitrary<'a> + Debug + 'static>(is_wrong: fn(&T) -> bool) -> T {
    let tester = Tester::drawn(|_| false, is_wrong).shrink_for(std::time::Duration::MAX);
    let found = Drawn::seeded(0).take(5_000).try_for_each(|input| tester.test(&input));
    found.unwrap_err().case.input.value().unwrap()
}

#[test]
fn one_call_finds_shrinks_and_saves() {
    let folder = new_folder("mean");
    let slow = |&(a, b): &(u8, u8)| (u16::from(a) + u16::from(b)) / 2;
    let fast = |&(a, b): &(u8, u8)| u16::from(a / 2 + b / 2);
    let report = panic_of(|| assert_agree(slow, fast, &folder));
    let (report, saved) = report.split_once("Saved as ").unwrap();
    let expected = "the answer: the engine has 0, and the reference 1\n\
        The input (puzzle, shrunk):\n(1, 1)\nbytes: 01 01\n";
    assert_eq!((report, names(&folder).len()), (expected, 2));

    // The next run starts with that file.
    assert!(panic_of(|| assert_agree(slow, fast, &folder)).starts_with(saved.trim()));
    Tester::drawn(slow, slow).replay(&folder, str::parse);
    assert_agree(slow, slow, &folder);
    assert_eq!(names(&folder).len(), 2);
}

#[test]
fn long_lists_and_repeated_items_are_drawn_and_shrunk() {
    assert_eq!(smallest(|it: &Vec<u64>| it.len() >= 40), [0; 40]);
    assert_eq!(smallest(|it: &Vec<u8>| it.iter().any(|&item| item >= 200)), [200]);
    assert_eq!(
        smallest(|it: &Vec<u32>| it.windows(2).any(|it| it[0] == it[1] && it[0] > 0)).len(),
        2
    );
    assert_eq!(smallest(|it: &Vec<Vec<bool>>| it.iter().any(|row| row.len() > 9)), [[false; 10]]);
    assert_eq!(smallest(|it: &i32| *it == i32::MIN), i32::MIN);
    let board = smallest(|it: &[[bool; 70]; 70]| it[69][69] && it[3][4]);
    assert_eq!(board.as_flattened().iter().filter(|&&cell| cell).count(), 2);
}

#[test]
fn a_replay_that_would_test_nothing_fails() {
    let folder = new_folder("stale-bytes");
    let tester = Tester::drawn(|&it: &u8| it, |&it| it);
    let replay = || panic_of(|| tester.replay(&folder, str::parse));
    assert!(replay().ends_with("has no .in file"));
    fs::create_dir_all(&folder).unwrap();
    assert!(replay().ends_with("has no .in file"));
    let texts = [
        ("7", "no line of bytes"),
        ("7\nbytes: x", "hexadecimal"),
        ("263\nbytes: 07 01", "another input"),
    ];
    for (text, why) in texts {
        fs::write(folder.join("old.in"), text).unwrap();
        assert!(replay().contains(why), "{text}");
    }
}

#[test]
fn a_saved_hash_set_reads_back() {
    let set = Drawn::<HashSet<u8>>::new(Vec::from_iter((1..100).step_by(2)));
    assert_eq!(format!("{set:?}").parse::<Drawn<_>>().unwrap().value(), set.value());
}

#[test]
fn a_type_that_refuses_all_bytes_does_not_pass() {
    #[derive(Debug)]
    struct Never;
    impl Arbitrary<'_> for Never {
        fn arbitrary(_: &mut Unstructured<'_>) -> arbitrary::Result<Never> {
            Err(arbitrary::Error::IncorrectFormat)
        }
    }
    let search = || assert_agree(|_: &Never| 0, |_| 1, new_folder("never"));
    let caught = std::panic::catch_unwind(search).unwrap_err();
    assert!(caught.downcast::<&str>().unwrap().starts_with("nothing was tested"));
}

#[allow(unconditional_recursion)]
fn overflow(depth: u64) -> u64 {
    std::hint::black_box(overflow(std::hint::black_box(depth + 1)))
}

#[test]
fn a_stack_overflow_leaves_its_input_and_no_earlier_file_is_touched() {
    let folder = new_folder("overflow");
    let is_deep = |list: &Vec<u8>| list.len() == 3 && list[0] > 250;
    in_a_process("drawn::a_stack_overflow_leaves_its_input_and_no_earlier_file_is_touched", || {
        assert_agree(|_| 0, |list| if is_deep(list) { overflow(0) } else { 0 }, &folder);
    });
    let [name] = &names(&folder)[..] else { panic!("one file is left") };
    let text = || fs::read_to_string(folder.join(name)).unwrap();
    let left = text();
    assert!(is_deep(&left.parse::<Drawn<_>>().unwrap().value().unwrap()), "{left}");

    assert!(panic_of(|| assert_agree(|_| false, is_deep, &folder)).contains(name));
    assert_agree(is_deep, is_deep, &folder);
    assert_eq!((names(&folder).len(), text()), (1, left));
}

#[test]
fn a_search_in_a_game_keeps_an_abort_for_a_replay() {
    use guseul::marbles::{parse, testing, Rules};
    let folder = new_folder("abort");
    in_a_process("drawn::a_search_in_a_game_keeps_an_abort_for_a_replay", || {
        let search = testing::Search::new(Rules::Marbles).record_in(&folder);
        _ = search.run_score(|game| match game.size() {
            7 => std::process::abort(),
            _ => guseul::marbles::fast::score(game),
        });
    });
    let tester = testing::tester(testing::fast_engines);
    tester.replay(&folder, |text| parse(text, Rules::Marbles));
    assert_eq!(tester.coverage().largest("N"), Some(7));
}

//! The report on two large values.

use guseul::testing::Comparison;
use std::collections::BTreeMap;
use std::fmt::Debug;

fn report<T: PartialEq + Debug>(found: T, expected: T) -> String {
    Comparison::of("answer").same(|| found, expected).unwrap_err().to_string()
}

fn place<T: PartialEq + Debug + Clone>(expected: T, change: impl FnOnce(&mut T)) -> String {
    let mut found = expected.clone();
    change(&mut found);
    let report = report(found, expected);
    let first_line = report.lines().next().unwrap();
    first_line.strip_prefix("the answer: the first difference is at ").expect(&report).to_owned()
}

#[derive(Clone, Debug, PartialEq)]
struct Board {
    title: &'static str,
    rows: [[u8; 129]; 2],
}

#[test]
fn two_wide_boards_take_four_short_lines() {
    let expected = Board { title: "a \"[{(, b: \\", rows: [[0; 129]; 2] };
    let mut found = expected.clone();
    found.rows[1][128] = 1;
    let lines = [
        "the answer: the first difference is at .rows[1][128]",
        "     the engine: ...0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 1]] }",
        "  the reference: ...0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0]] }",
        "                                                  ^",
    ];
    assert_eq!(report(found, expected), lines.join("\n"));
}

#[test]
fn the_place_is_named_in_any_kind_of_value() {
    assert_eq!(place(vec![7; 50], |it| it[0] = 8), "[0]");
    assert_eq!(place(vec![7; 50], |it| it[20] = 77), "[20]");
    assert_eq!(place(vec![7; 50], |it| it.push(7)), "[50]");
    assert_eq!(place(vec![7; 50], |it| it.truncate(3)), "[3]");
    assert_eq!(place((['[', '\'', ','], vec![(1, 2); 20]), |it| it.1[9].1 = 3), ".1[9].1");
    let map = BTreeMap::from_iter((0..20).map(|key| ((key, 0), [1, 2])));
    assert_eq!(place(map, |it| _ = it.insert((9, 0), [1, 3])), ".(9, 0)[1]");
    let text = "구슬\t\\n\n".repeat(30);
    assert_eq!(place(text.clone(), |it| it.insert(5 * 10 + 9, '!')), "line 6, column 6");
    assert_eq!(place(vec![text; 2], |it| it[1].insert(0, '!')), "[1], line 1, column 1");
}

#[test]
fn small_values_are_whole_and_values_that_print_alike_say_so() {
    assert_eq!(
        report([1, 2], [1, 3]),
        "the answer: the engine has [1, 2], and the reference [1, 3]"
    );
    assert!(report([f64::NAN; 30], [f64::NAN; 30]).contains("print the same, but are not equal"));
}

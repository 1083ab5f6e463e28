//! Comparing an output where there is no checker, and naming what a checker might accept.

use crate::cases::normalise;
use crate::messages::{message, Message};
use crate::stress::Objection;
use itertools::Itertools;

/// Numbers that differ by more than this are no near miss.
const NEAR: f64 = 1e-2;

/// Numbers may differ by `tolerance`, absolute or relative.
pub fn objection(output: &[u8], expected: &str, tolerance: Option<f64>) -> Option<Objection> {
    let plain = Objection::to(output, expected)?;
    let (output, expected) = (normalise(output), normalise(expected.as_bytes()));
    let error = largest_error(&output, &expected);
    if tolerance.is_some_and(|tolerance| error <= tolerance) {
        return None;
    }
    let sorted = |text| str::split_whitespace(text).sorted_unstable();
    let has_decimals = output.contains('.') || expected.contains('.');
    let words = match plain.words.clone() {
        Some(words) if !output.is_empty() => message!("near-blanks", words),
        _ if error <= NEAR && has_decimals && tolerance.is_none() => digits(error),
        _ if output.to_lowercase() == expected.to_lowercase() => message!("near-case"),
        _ if output.len() == expected.len() && sorted(&output).eq(sorted(&expected)) => {
            // Where the order is the answer, this is a mistake like any other.
            return Some(Objection { words: Some(message!("near-order")), ..Objection::default() });
        }
        _ => return Some(plain),
    };
    Some(Objection::of_form(words))
}

/// Infinite unless the two have the same words on the same lines, but for the values of numbers.
fn largest_error(output: &str, expected: &str) -> f64 {
    let words = |text| str::lines(text).flat_map(|line| line.split(' ').map(Some).chain([None]));
    let number = |word: Option<&str>| word?.parse::<f64>().ok().filter(|number| number.is_finite());
    let error = |(own, right)| match (number(own), number(right)) {
        _ if own == right => 0.0,
        (Some(own), Some(right)) => (own - right).abs() / right.abs().max(1.0),
        _ => f64::INFINITY,
    };
    let pairs = words(output).zip_longest(words(expected));
    pairs.map(|pair| pair.both().map_or(f64::INFINITY, error)).fold(0.0, f64::max)
}

fn digits(error: f64) -> Message {
    match error {
        0.0 => message!("near-equal"),
        _ => message!("near-digits", tolerance = format!("1e{}", error.log10().ceil().max(-6.0))),
    }
}

#[test]
fn a_near_miss_is_named_and_nothing_else_is() {
    let table = [
        ("0.50", "0.5", Some(message!("near-equal"))),
        ("0.3333", "0.333333", Some(message!("near-digits", tolerance = "1e-4"))),
        ("1000000", "1000001", None),
        ("0.5 nan", "0.5 1.0", None),
        ("Yes", "YES", Some(message!("near-case"))),
        ("2 1", "1 2", Some(message!("near-order"))),
        ("가", "나", None),
    ];
    for (output, expected, words) in table {
        assert_eq!(objection(output.as_bytes(), expected, None).unwrap().words, words, "{output}");
    }
    let is_accepted =
        |output: &str| objection(output.as_bytes(), "a 2000000.0\n0.0", Some(1e-6)).is_none();
    let outputs =
        ["a 2000001\n1e-7", "a 2000003\n0", "a 2000000\n1e-5", "b 2000000\n0", "a 2000000 0"];
    assert_eq!(outputs.map(is_accepted), [true, false, false, false, false]);
    let [one, other] = ["정답", "오답"].map(|word| encoding_rs::EUC_KR.encode(word).0);
    assert!(objection(&one, &crate::text::decoded(&other), None).is_some());
}

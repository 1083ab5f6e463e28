//! Korean particles, whose form depends on how the word before them ends.

use fluent_bundle::{FluentArgs, FluentValue};

/// `{ $count }{ JOSA($count, "을", "를") }`: the first form after a consonant, and the second after a vowel.
pub fn function<'a>(values: &[FluentValue<'a>], _: &FluentArgs<'_>) -> FluentValue<'a> {
    let [word, FluentValue::String(closed), FluentValue::String(open)] = values else {
        return FluentValue::Error;
    };
    match word {
        FluentValue::Number(number) => particle(&number.value.to_string(), closed, open).into(),
        FluentValue::String(word) => particle(word, closed, open).into(),
        _ => FluentValue::Error,
    }
}

/// Both forms are given after a word whose sound cannot be told from its spelling.
fn particle(word: &str, closed: &str, open: &str) -> String {
    const NONE: u32 = 0;
    const RIEUL: u32 = 8;
    let last = word.chars().rev().find(|last| last.is_alphanumeric()).unwrap_or(' ');
    // A number that ends in 0 is read 영, 십, 백, 천 or 만, and all of those end in a consonant.
    let digit =
        last.to_digit(10).and_then(|digit| "영일이삼사오육칠팔구".chars().nth(digit as usize));
    let syllable @ '가'..='힣' = digit.unwrap_or(last) else {
        return format!("{closed}({open})");
    };
    match (u32::from(syllable) - u32::from('가')) % 28 {
        NONE => open.to_owned(),
        RIEUL if closed.starts_with('으') => open.to_owned(),
        _ => closed.to_owned(),
    }
}

#[test]
fn a_particle_follows_the_sound_of_the_word() {
    let after = |word| [particle(word, "을", "를"), particle(word, "으로", "로")].join(" ");
    for (word, forms) in [
        ("2", "를 로"),
        ("`13`", "을 으로"),
        ("1,007", "을 로"),
        ("100", "을 으로"),
        ("핀볼", "을 로"),
        ("예제", "를 로"),
        ("a.cpp", "을(를) 으로(로)"),
    ] {
        assert_eq!(after(word), forms, "{word}");
    }
}

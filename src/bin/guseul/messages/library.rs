//! What the library says, as messages. The library itself speaks only English.

use super::{message, Message};
use guseul::internal::input::{Cause, Record, Remark, Rule};
use guseul::internal::Profile;
use guseul::ParseError;

pub fn rule(rule: &Rule) -> Message {
    Message::new(format!("rule-{}", rule.name))
}

pub fn profile(profile: &Profile) -> Message {
    Message::new(format!("profile-{}", profile.name))
}

/// Without its position.
pub fn parse_error(error: &ParseError) -> Message {
    let problem = cause(&error.details().cause);
    match &error.details().found {
        Some(token) => message!("input-found", problem, token),
        None => problem,
    }
}

pub fn remark(remark: Remark) -> Message {
    match remark {
        Remark::Title { header_line } => message!("input-title", line = header_line.to_string()),
        Remark::Commented { header_line } => {
            message!("input-commented", line = header_line.to_string())
        }
        Remark::NoCount => message!("input-count-assumed"),
        Remark::CountOfOne => message!("input-count-skipped"),
        Remark::LeftOver { line } => message!("input-ignored", line = line.to_string()),
        Remark::SecondGame { line, game_line } => {
            message!("input-ignored-game", line = line.to_string(), game = game_line.to_string())
        }
    }
}

pub(super) fn cause(cause: &Cause) -> Message {
    use Cause::*;
    match *cause {
        TooLarge => message!("input-too-large"),
        Unreadable(ref why) => message!("input-unreadable", why),
        Empty(it) => message!("input-empty", record = record(it)),
        Binary(it) => message!("input-binary", record = record(it)),
        OnlyAnswers(it) => message!("input-only-answers", record = record(it)),
        OnlyWords(it) => message!("input-only-words", record = record(it)),
        EndsBefore(it) => message!("input-ends-before", record = record(it)),
        Miscount { record: it, count, found } => {
            message!("input-miscount", record = record(it), count, found)
        }
        LongHeader { record: it, count, found } => {
            message!("input-long-header", record = record(it), count, found)
        }
        Word(it) => message!("input-word", record = record(it)),
        WordAfter(it) => message!("input-word-after", record = record(it)),
        Huge(it) => message!("input-huge", record = record(it)),
        AcrossLists(it) => message!("input-across-lists", record = record(it)),
        LeftOver => message!("input-left-over"),
        SecondGame => message!("input-second-game"),
        GameInComment => message!("input-game-in-comment"),
        CountOfGames => message!("input-count-of-games"),
        NoCaseCount => message!("input-no-case-count"),
        CaseCount => message!("input-case-count"),
        CasesOrRows { number } => message!("input-cases-or-rows", number),
        Cause::Rule(ref it) => rule(it),
        RuleInCase { case, rule: ref it } => {
            message!("input-in-case", case, rule = rule(it))
        }
        Reach { longest } => message!("input-reach", longest),
        MarblesDirection { fits_tower: false } => message!("input-marbles-direction"),
        MarblesDirection { fits_tower: true } => message!("input-marbles-direction-or-tower"),
        TowerDirection { fits_marbles: false } => message!("input-tower-direction"),
        TowerDirection { fits_marbles: true } => message!("input-tower-direction-or-marbles"),
    }
}

fn record(record: Record) -> Message {
    match record {
        Record::SizeAndMoves => message!("record-size-and-moves"),
        Record::CaseCount => message!("record-case-count"),
        Record::Size => message!("record-size"),
        Record::SizeOfCase { case, cases } => {
            message!("record-size-of-case", case, cases)
        }
        Record::SizeOrRow { length } => message!("record-size-or-row", length),
        Record::Row { row, size } => message!("record-row", row, size),
        Record::RowOfCase { row, size, case } => {
            message!("record-row-of-case", row, size, case)
        }
        Record::Move { number, moves } => message!("record-move", number, moves),
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use guseul::internal::{pinball::Pinball, Generate};
    use guseul::marbles::Rules;
    use guseul::{marbles, pinball};

    #[test]
    fn the_english_is_the_librarys_own() {
        use Cause::*;
        let records = [
            Record::SizeAndMoves,
            Record::CaseCount,
            Record::Size,
            Record::SizeOfCase { case: 1, cases: 2 },
            Record::SizeOrRow { length: 3 },
            Record::Row { row: 1, size: 2 },
            Record::RowOfCase { row: 1, size: 2, case: 3 },
            Record::Move { number: 1, moves: 2 },
        ];
        let mut causes =
            vec![TooLarge, LeftOver, SecondGame, GameInComment, CountOfGames, NoCaseCount];
        causes.extend([
            CaseCount,
            CasesOrRows { number: 5 },
            Reach { longest: 2 },
            Unreadable("x".into()),
        ]);
        causes
            .push(RuleInCase { case: 2, rule: super::Rule::of("pinball", pinball::Invalid::Cell) });
        for fits in [false, true] {
            causes.extend([
                MarblesDirection { fits_tower: fits },
                TowerDirection { fits_marbles: fits },
            ]);
        }
        for (count, record) in (1..).zip(records) {
            let kinds = [
                Empty,
                Binary,
                OnlyAnswers,
                OnlyWords,
                EndsBefore,
                Word,
                WordAfter,
                Huge,
                AcrossLists,
            ];
            causes.extend(kinds.map(|kind| kind(record)));
            causes.extend([
                Miscount { record, count, found: 9 },
                LongHeader { record, count, found: 9 },
            ]);
        }
        for each in &causes {
            assert_eq!(cause(each).english(), each.to_string());
        }
    }

    #[test]
    fn each_rule_and_profile_has_the_librarys_words() {
        use marbles::Invalid::*;
        let marbles =
            [Size, EvenSize, MoveCount, Work, Colour, Centre].map(|it| Rule::of("marbles", it));
        let pinball = [pinball::Invalid::Size, pinball::Invalid::Cell, pinball::Invalid::Wormhole];
        for each in marbles.into_iter().chain(pinball.map(|it| Rule::of("pinball", it))) {
            assert_eq!(rule(&each).english(), each.words);
        }
        for each in [Rules::Marbles.profiles(), Pinball.profiles()].concat() {
            assert_eq!(profile(&each).english(), each.description);
        }
    }
}

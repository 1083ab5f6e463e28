//! The same numbers, written as a web page, a spreadsheet, a program or PowerShell might.

use crate::testing::dice::Dice;

/// In each list, `|` stands between the choices, and `_` for what they wrap.
const BLANKS: &str =
    " | |  |\t|,|;|, |，|；|\u{a0}|\u{3000}|\u{200b}| \u{feff}| \u{200e}|\u{202c} \u{202a}";
const ROUND_NUMBER: &str = "_|_|_|_|\"_\"|'_'|“_”|‘_’";
const ROUND_LINE: &str = "_|_|_|_|[_]| [[_],|{_},|( _ )";

fn one_of(list: &'static str, dice: &mut Dice) -> &'static str {
    dice.pick(&Vec::from_iter(list.split('|')))
}

/// `clean` is an input as it prints.
pub fn respell(clean: &str, dice: &mut Dice) -> Vec<u8> {
    let mut lines: Vec<&str> = clean.lines().collect();
    let is_one_line = dice.chance(15);
    if dice.chance(20) {
        change_count(&mut lines, is_one_line);
    }
    let one_line = lines.join(" ");
    let lines = if is_one_line { vec![one_line.as_str()] } else { lines };

    let spelling = Spelling::pick(dice);
    let line_end = dice.pick(&["\n", "\r\n", "\r"]);
    let titles = ["", "", "", "예제 입력 1\n", "Sample\r\n\r\n#1 case\n", "[5650] 핀볼 게임\n"];
    let mut text = dice.pick(&titles).to_owned();
    for line in lines {
        text += &spelling.spell(line, dice);
        text += &line_end.repeat(1 + usize::from(dice.chance(spelling.messiness)));
    }
    if dice.chance(30) {
        text.truncate(text.trim_end().len());
    }
    let answer = format!("\n{0}예제 출력 1\n{0}20\n", spelling.comment_mark);
    text += dice.pick(&["", "", "\x1a", "\n#1 20\n", answer.as_str()]);
    encode(text, dice)
}

/// Puts a count of 1 above a marble game, or takes it from one pinball case.
fn change_count(lines: &mut Vec<&str>, is_one_line: bool) {
    match lines[..] {
        [header, ..] if header.contains(' ') => lines.insert(0, "1"),
        // Without its `T`, a board of one block is the start of a file. On one line, a board that
        // starts with a block may be a whole file.
        ["1", size, row, ..] if size != "1" && !is_one_line || row.starts_with(['0', '-']) => {
            lines.remove(0);
        }
        _ => {}
    }
}

/// The habits that hold for a whole file.
struct Spelling {
    /// The chance, in percent, of each oddity.
    messiness: usize,
    comment_mark: &'static str,
    round_number: &'static str,
    round_line: &'static str,
    /// The chances, in percent, that a digit is full-width, and that a number has a `+`.
    full_width: usize,
    plus: usize,
    /// What follows the digits, as in a saved array.
    point: &'static str,
}

impl Spelling {
    fn pick(dice: &mut Dice) -> Spelling {
        let full_width = dice.pick(&[0, 0, 0, 50, 100]);
        Spelling {
            messiness: dice.pick(&[0, 5, 50]),
            comment_mark: dice.pick(&["", "", "", "", "", "// ", "# ", "\t//"]),
            round_number: one_of(ROUND_NUMBER, dice),
            round_line: one_of(ROUND_LINE, dice),
            full_width,
            point: if full_width > 0 { "" } else { one_of("|||.|.0|.000e+00", dice) },
            plus: dice.pick(&[0, 0, 0, 50, 100]),
        }
    }

    fn spell(&self, line: &str, dice: &mut Dice) -> String {
        let mut numbers = String::new();
        for (index, number) in line.split(' ').enumerate() {
            let is_odd = dice.chance(self.messiness);
            numbers += if is_odd { one_of(BLANKS, dice) } else { &" "[..index.min(1)] };
            let sign = if !number.starts_with('-') && dice.chance(self.plus) { "+" } else { "" };
            let digit = |character: char| match character.to_digit(10) {
                None => dice.pick(&['-', '\u{2212}', '－']),
                Some(digit) if dice.chance(self.full_width) => {
                    char::from_u32('０' as u32 + digit).unwrap_or(character)
                }
                Some(_) => character,
            };
            let digits: String = number.chars().map(digit).collect();
            numbers += &self.round_number.replace('_', &[sign, &digits, self.point].concat());
        }
        let mut text = self.comment_mark.to_owned() + &self.round_line.replace('_', &numbers);
        if dice.chance(self.messiness) {
            text += one_of(BLANKS, dice);
            text += dice.pick(&["", "", "// 3 rows", "# 설명 1"]);
        }
        text
    }
}

fn encode(text: String, dice: &mut Dice) -> Vec<u8> {
    let marked = format!("\u{feff}{text}");
    match dice.below(6) {
        0 => marked.into_bytes(),
        1 => marked.encode_utf16().flat_map(u16::to_le_bytes).collect(),
        2 => marked.encode_utf16().flat_map(u16::to_be_bytes).collect(),
        // 예제, in CP949.
        3 => [b"\xbf\xb9\xc1\xa6 1\n".to_vec(), text.chars().flat_map(in_cp949).collect()].concat(),
        _ => text.into_bytes(),
    }
}

/// Only what may be in a number or between two. All else stays in UTF-8, as in a file that was pieced together.
fn in_cp949(character: char) -> Vec<u8> {
    match character {
        '０'..='９' | '－' => vec![0xa3, (character as u32 - '－' as u32) as u8 + 0xad],
        '\u{3000}' => vec![0xa1, 0xa1],
        _ => character.to_string().into_bytes(),
    }
}

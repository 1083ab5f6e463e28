//! The steps as text. It leaves row by row, since one picture can have four million cells.

use super::{trimmed, Excerpt, Moment, StepKind};
use crate::messages::message;
use crate::replay::{Print, View};
use anstyle::{AnsiColor, Style};

const HEADING: Style = Style::new().bold();
const EMPTIED: Style = AnsiColor::Red.on_default().bold();
/// What a cell can look like: its own value first, then the three below.
const LOOKS: [(char, Style); 7] = [
    ('.', Style::new().dimmed()),
    ('1', AnsiColor::Yellow.on_default()),
    ('2', AnsiColor::Cyan.on_default()),
    ('3', AnsiColor::Magenta.on_default()),
    ('x', EMPTIED),
    ('*', EMPTIED),
    ('@', HEADING),
];
const STRUCK: u8 = 4;
const EXPLODED: u8 = 5;
const CENTRE: u8 = 6;

pub fn draw(excerpt: &Excerpt, view: &View, print: Print<'_>) {
    if view.plain {
        let score = excerpt.watch(|moment| numbers(&moment, view, print));
        return print(&format!("{}{score}\n", if view.labels { "# score\n" } else { "" }));
    }
    let legend = if view.line { message!("show-line-legend") } else { message!("show-legend") };
    print(&format!("{legend}\n\n"));
    // On a large board, colours that a pipe drops again would be most of the work.
    let has_colour =
        anstream::AutoStream::choice(&std::io::stdout()) != anstream::ColorChoice::Never;
    let symbols = LOOKS.map(|(symbol, style)| match has_colour {
        true => format!("{style}{symbol}{style:#}"),
        false => symbol.to_string(),
    });
    let score = excerpt.watch(|moment| picture(&moment, &symbols, view, print));
    print(&format!("{HEADING}{}{HEADING:#}\n", message!("show-total", score)));
}

fn numbers(moment: &Moment<'_>, view: &View, print: Print<'_>) {
    if view.labels {
        print(&format!("# {}\n", moment.stage));
    }
    let mut print_row = |cells: &mut dyn Iterator<Item = u8>| {
        let text: String = cells.flat_map(|cell| [char::from(b'0' + cell), ' ']).collect();
        print(text.trim_end());
        print("\n");
    };
    if view.line {
        return print_row(&mut trimmed(moment.line).iter().copied());
    }
    let numbering = &moment.excerpt.numbering;
    for row in 0..numbering.size {
        let cell = |column| numbering.index(row, column).map_or(0, |index| moment.line[index]);
        print_row(&mut (0..numbering.size).map(cell));
    }
    print("\n");
}

fn picture(moment: &Moment<'_>, symbols: &[String], view: &View, print: Print<'_>) {
    let mut looks = moment.line.to_vec();
    let emptied = if moment.stage.kind == StepKind::Wave { EXPLODED } else { STRUCK };
    moment.emptied().into_iter().for_each(|index| looks[index] = emptied);
    let mut text = String::new();
    let put = |text: &mut String, look: u8, [open, close]: [&str; 2]| {
        text.extend([open, &symbols[usize::from(look)], close]);
    };

    print(&format!("{HEADING}{}.{HEADING:#} {}\n", moment.chapter(), moment.caption()));
    let numbering = &moment.excerpt.numbering;
    for row in (0..numbering.size).filter(|_| !view.line) {
        for column in 0..numbering.size {
            match numbering.index(row, column) {
                None => put(&mut text, CENTRE, [" ", " "]),
                Some(at) if looks[at] == moment.before[at] => put(&mut text, looks[at], [" ", " "]),
                Some(at) => put(&mut text, looks[at], ["[", "]"]),
            }
        }
        print(&format!("  {}\n", text.trim_end()));
        text.clear();
    }

    let line = trimmed(&looks);
    print(&match line.is_empty() {
        true => format!("  {}", message!("show-empty-line")),
        false => format!("  {} ", message!("show-line")),
    });
    for part in line.chunks(1 << 12) {
        // A roll or a split changes most of the line, where brackets would only be noise.
        for &look in part {
            put(&mut text, look, if look == emptied { [" [", "]"] } else { [" ", ""] });
        }
        print(&text);
        text.clear();
    }
    print(&format!("\n  {}\n\n", message!("show-score", score = moment.score)));
}

//! Results to standard output, everything else to standard error.

use crate::messages::{message, Message};
use annotate_snippets::{AnnotationKind, Level, Renderer, Snippet};
use anstyle::{AnsiColor, Style};
use guseul::ParseError;
use indicatif::{ProgressBar, ProgressStyle};
use std::borrow::Cow;
use std::fmt::Display;
use std::io::{ErrorKind, IsTerminal, Write};
use unicode_width::UnicodeWidthStr;

pub const GOOD: Style = AnsiColor::Green.on_default().bold();
pub const BAD: Style = AnsiColor::Red.on_default().bold();
pub const DOUBTFUL: Style = AnsiColor::Yellow.on_default().bold();
pub const PLAIN: Style = AnsiColor::Cyan.on_default().bold();

pub fn styled(style: Style, text: impl Display) -> String {
    format!("{style}{text}{style:#}")
}

/// How many columns of a terminal `text` takes. A Korean syllable takes two, and a style none.
pub fn width(text: &str) -> usize {
    anstream::adapter::strip_str(text).map(UnicodeWidthStr::width).sum()
}

/// `text`, and as many blanks after it as make it `columns` wide.
pub fn padded(text: &str, columns: usize) -> String {
    text.to_owned() + &" ".repeat(columns.saturating_sub(width(text)))
}

/// The same, with the blanks before it.
pub fn to_the_right(text: impl Display, columns: usize) -> String {
    " ".repeat(columns.saturating_sub(width(&text.to_string()))) + &text.to_string()
}

/// A path as it is safe to print.
pub fn shown(path: impl AsRef<std::ffi::OsStr>) -> String {
    guseul::internal::input::printable(path.as_ref().as_encoded_bytes())
}

/// The system's words for the commonest failures are English on most systems.
pub fn why(error: &std::io::Error) -> Message {
    match error.kind() {
        ErrorKind::NotFound => message!("system-not-found"),
        ErrorKind::PermissionDenied => message!("system-denied"),
        ErrorKind::IsADirectory => message!("system-folder"),
        ErrorKind::NotADirectory => message!("system-not-folder"),
        ErrorKind::StorageFull => message!("system-full"),
        _ => Message::verbatim(error.to_string()),
    }
}

/// Returns whether anyone is still reading: a closed pipe is not an error.
pub fn result(text: &str) -> Result<bool, String> {
    let text = &*fit_for_console(text, &std::io::stdout());
    let written = match text.contains('\x1b') {
        true => write(anstream::stdout(), text),
        false => write(std::io::stdout(), text),
    };
    match written {
        Ok(()) => Ok(true),
        Err(error) if error.kind() == ErrorKind::BrokenPipe => Ok(false),
        Err(error) => Err(message!("cannot-print", why = why(&error)).into()),
    }
}

/// Windows' old console draws these symbols two cells wide in Korean, or not at all, so there each gets
/// a plain stand-in. A block shows as its number.
fn fit_for_console<'a>(text: &'a str, stream: &impl IsTerminal) -> Cow<'a, str> {
    const SYMBOLS: &str = "◣◤◥◢■●·↑→↓←─│┼┌┐└┘";
    const STAND_INS: &str = "12345@.^>v<-|+++++";
    let is_modern = || {
        let marks = ["WT_SESSION", "TERM_PROGRAM", "TERMINAL_EMULATOR", "TERM"];
        marks.iter().any(|name| std::env::var_os(name).is_some())
    };
    if !cfg!(windows) || text.is_ascii() || !stream.is_terminal() || is_modern() {
        return text.into();
    }
    let stand_in = |symbol| SYMBOLS.chars().zip(STAND_INS.chars()).find(|&(it, _)| it == symbol);
    text.chars().map(|symbol| stand_in(symbol).map_or(symbol, |(_, plain)| plain)).collect()
}

fn write(mut stream: impl Write, text: &str) -> std::io::Result<()> {
    stream.write_all(text.as_bytes())?;
    stream.flush()
}

/// There is nowhere to report a failure to write to standard error.
pub fn aside(text: impl Display) {
    _ = write(anstream::stderr(), &format!("{text}\n"));
}

pub fn note(text: impl Display) {
    aside(format!("{}: {text}", styled(PLAIN, message!("label-note"))));
}

pub fn warning(text: impl Display) {
    aside(format!("{}: {text}", styled(DOUBTFUL, message!("label-warning"))));
}

pub fn error(text: impl Display) {
    aside(format!("{}: {text}", styled(BAD, message!("label-error"))));
}

/// Shows the line of `file` that the error is on, and points at the spot.
pub fn parse_error(file: &str, problem: &ParseError) {
    let words = Message::from(&problem.details().cause);
    let Some(spot) = &problem.details().spot else { return error(format!("{file}: {words}")) };
    // The renderer would count columns in the excerpt, which may be cut.
    let title = format!("{file}:{}:{}: {words}", spot.line, spot.column);
    let pointer = AnnotationKind::Primary.span(spot.span.clone());
    let snippet = Snippet::source(&spot.excerpt).line_start(spot.line).annotation(pointer);
    let level = Level::ERROR.with_name(message!("label-error").to_string());
    let report = [level.primary_title(title).element(snippet)];
    aside(Renderer::styled().render(&report));
}

/// A bar that shows only on a terminal, and goes when it is dropped.
pub fn progress(length: u64, template: &str) -> ProgressBar {
    let style = ProgressStyle::with_template(template).expect("the template is valid");
    ProgressBar::new(length).with_style(style)
}

/// The same, for work whose end is not known.
pub fn spinner(text: Message) -> ProgressBar {
    let spinner = progress(0, "{spinner} {elapsed} {wide_msg}").with_message(text.to_string());
    if !spinner.is_hidden() {
        spinner.enable_steady_tick(std::time::Duration::from_millis(200));
    }
    spinner
}

/// Three significant digits at most, in a unit that suits.
pub fn seconds(time: std::time::Duration) -> Message {
    let (value, unit) = match time.as_secs_f64() {
        seconds @ 1.0.. => (seconds, "s"),
        seconds @ 0.001.. => (seconds * 1e3, "ms"),
        seconds => (seconds * 1e6, "us"),
    };
    let decimals = usize::from(value < 100.0 && value.fract() != 0.0)
        + usize::from(value < 10.0 && value.fract() != 0.0);
    message!("time", value = format!("{value:.decimals$}"), unit)
}

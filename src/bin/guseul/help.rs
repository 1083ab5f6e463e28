//! `--help` and usage errors in Korean. The English is clap's own, and the doc comments of `commands`.
//!
//! `ko/help.ftl` has `help-COMMAND`, perhaps with a `help-COMMAND--more`; `help-COMMAND-ARGUMENT`, or
//! else `help-any-ARGUMENT`; and `help-value-VALUE`.

use crate::messages::{Locale, Message};
use crate::print;
use clap::error::{ContextKind, ContextValue, ErrorKind};
use clap::{Arg, Command};
use guseul::internal::input::printable;
use itertools::{chain, Itertools};
use std::error::Error;
use std::ffi::OsString;
use std::num::ParseIntError;

/// Ends the run with the help, the version or the usage error that clap has for `words`.
pub fn exit(english: clap::Error, command: Command, words: impl Iterator<Item = OsString>) -> ! {
    // The error quotes the user's words, which must not reach the terminal as they are.
    let words = words.map(|word| printable(word.as_encoded_bytes()));
    if Locale::of_user() == Locale::English {
        command.try_get_matches_from(words).err().unwrap_or(english).exit();
    }
    let error = in_korean(command).try_get_matches_from(words).err().unwrap_or(english);
    let Some(problem) = problem(&error) else { error.exit() };
    print::error(problem);
    let suggestions =
        [ContextKind::SuggestedSubcommand, ContextKind::SuggestedArg, ContextKind::SuggestedValue];
    if let Some(similar) = suggestions.into_iter().find_map(|kind| error.get(kind)) {
        print::note(text("similar", [("similar", similar.to_string())]));
    }
    if let Some(ContextValue::StyledStr(usage)) = error.get(ContextKind::Usage) {
        let usage = usage.ansi().to_string().replace("Usage:", &text("usage", []));
        print::aside(format!("\n{usage}"));
    }
    print::aside(format!("\n{}", text("see-help", [])));
    std::process::exit(error.exit_code())
}

fn text<const COUNT: usize>(name: &str, arguments: [(&'static str, String); COUNT]) -> String {
    let message = Message::new(format!("help-{name}"));
    let message = arguments.into_iter().fold(message, |it, (name, value)| it.with(name, value));
    message.in_locale(Locale::Korean)
}

fn optional_text(name: &str) -> Option<String> {
    Locale::Korean.has(&format!("help-{name}")).then(|| text(name, []))
}

fn in_korean(mut command: Command) -> Command {
    // This adds `help`, `--help` and `--version`.
    command.build();
    translate(command)
}

fn translate(mut command: Command) -> Command {
    let name = command.get_name().to_owned();
    if let Some(about) = optional_text(&name) {
        let long = optional_text(&format!("{name}--more")).map(|more| format!("{about}\n\n{more}"));
        command = command.long_about(long.unwrap_or(about.clone())).about(about);
    }
    if let Some(examples) = command.get_after_help().map(ToString::to_string) {
        let commands = examples.lines().filter(|line| line.starts_with("  ")).map(str::to_owned);
        let ending = optional_text(&format!("{name}--end")).map(|end| format!("\n{end}"));
        command = command.after_help(chain!([text("examples", [])], commands, ending).join("\n"));
    }
    let usage = print::styled(*command.get_styles().get_usage(), text("usage", []));
    let template =
        format!("{{about-with-newline}}\n{usage} {{usage}}\n\n{{all-args}}{{after-help}}");
    command
        .help_template(template)
        .subcommand_help_heading(text("commands", []))
        .mut_args(|argument| translate_argument(&name, argument))
        .mut_subcommands(translate)
}

fn translate_argument(command: &str, argument: Arg) -> Arg {
    let id = argument.get_id();
    let korean =
        optional_text(&format!("{command}-{id}")).or_else(|| optional_text(&format!("any-{id}")));
    let mut help = korean.or(argument.get_help().map(ToString::to_string)).unwrap_or_default();
    let heading = text(if argument.is_positional() { "arguments" } else { "options" }, []);
    // Under a heading of ours, clap would sort positional arguments by their names.
    let order = argument.get_index().unwrap_or(argument.get_display_order());
    let argument = argument.help_heading(heading).display_order(order).long_help(None);
    if !argument.get_action().takes_values() {
        return argument.help(help);
    }

    if let ([default], false) =
        (argument.get_default_values(), argument.is_hide_default_value_set())
    {
        help += &format!(" {}", text("default", [("value", default.to_string_lossy().into())]));
    }
    let (mut described, mut bare) = (String::new(), Vec::new());
    for value in argument.get_possible_values().iter().filter(|value| !value.is_hide_set()) {
        match (value.get_name(), optional_text(&format!("value-{}", value.get_name()))) {
            (name, Some(meaning)) if value.get_help().is_some() => {
                described += &format!("\n- {name}: {meaning}")
            }
            (name, _) => bare.push(name.to_owned()),
        }
    }
    if !bare.is_empty() && !argument.is_hide_possible_values_set() {
        help += &format!(" {}", text("values", [("values", bare.join(", "))]));
    }
    argument.help(help + &described).hide_default_value(true).hide_possible_values(true)
}

/// `None` for help and the version, which are no problem.
fn problem(error: &clap::Error) -> Option<String> {
    let context =
        |kind| error.get(kind).map_or(String::new(), |it| printable(it.to_string().as_bytes()));
    let (argument, value) = (context(ContextKind::InvalidArg), context(ContextKind::InvalidValue));
    let other = context(ContextKind::PriorArg);
    Some(match error.kind() {
        ErrorKind::DisplayHelp
        | ErrorKind::DisplayHelpOnMissingArgumentOrSubcommand
        | ErrorKind::DisplayVersion => return None,
        ErrorKind::InvalidSubcommand => {
            text("no-command", [("command", context(ContextKind::InvalidSubcommand))])
        }
        ErrorKind::UnknownArgument => text("unknown", [("argument", argument)]),
        ErrorKind::MissingRequiredArgument => text("missing", [("argument", argument)]),
        ErrorKind::ArgumentConflict if other == argument => text("twice", [("argument", argument)]),
        ErrorKind::ArgumentConflict => text("conflict", [("argument", argument), ("other", other)]),
        ErrorKind::InvalidValue if value.is_empty() => text("no-value", [("argument", argument)]),
        ErrorKind::InvalidValue | ErrorKind::ValueValidation | ErrorKind::TooManyValues => {
            let why = match (error.source(), error.get(ContextKind::ValidValue)) {
                // Our own parsers already speak the user's language. Clap's parser of numbers does not.
                (Some(source), _) if source.is::<ParseIntError>() => text("whole-number", []),
                (Some(source), _) => source.to_string(),
                (_, Some(values)) => text("values", [("values", values.to_string())]),
                _ => text("takes-none", []),
            };
            text("bad-value", [("argument", argument), ("value", value), ("why", why)])
        }
        _ => text("bad-usage", []),
    })
}

#[test]
fn every_command_argument_and_value_has_its_korean() {
    let root = in_korean(<crate::Arguments as clap::CommandFactory>::command());
    let is_korean = |line: &str| line.split('[').next().is_some_and(|start| !start.is_ascii());
    for command in root.get_subcommands().chain([&root]) {
        let arguments = command.get_arguments().filter(|argument| !argument.is_hide_set());
        for help in arguments.map(Arg::get_help).chain([command.get_about()]) {
            let help = help.map(ToString::to_string).unwrap_or_default();
            assert!(help.split('\n').all(is_korean), "{}: {help}", command.get_name());
        }
    }
    for command in <crate::Arguments as clap::CommandFactory>::command().get_subcommands() {
        let more = format!("{}--more", command.get_name());
        assert_eq!(command.get_long_about().is_some(), optional_text(&more).is_some(), "{more}");
    }
}

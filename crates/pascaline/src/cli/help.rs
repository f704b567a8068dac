//! The command line as one language names and describes it. It only serves help, errors and
//! completions, so its values need not have their real types.

use crate::terminal::{BOLD, Console, glued};
use clap::builder::{PossibleValue, PossibleValuesParser};
use clap::{Arg, ArgAction, Command};
use pascaline_core::input::Language;
use pascaline_report::Locale;
use pascaline_report::i18n::flag_name;
use pascaline_report::say;

/// clap never ends a line at this space.
const NO_BREAK: char = '\u{a0}';

pub fn translated(command: Command, console: &Console) -> Command {
    let locale = console.locale;
    let flag =
        |name: &'static str, letter, action| Arg::new(name).long(name).short(letter).action(action);
    let command = command
        .disable_help_flag(true)
        .disable_version_flag(true)
        .arg(flag("help", 'h', ArgAction::Help).global(true))
        .arg(flag("version", 'V', ArgAction::Version))
        .term_width(console.width.min(100));
    with_help(command, "help", locale).about(say!(locale, "help-about"))
}

fn find(keys: &[String], locale: Locale) -> Option<String> {
    keys.iter().find(|key| locale.has(key)).map(|key| say!(locale, key))
}

/// The first alias of a command, or of a value, is its French name.
fn french_value(value: PossibleValue) -> PossibleValue {
    let names: Vec<_> = value.get_name_and_aliases().map(str::to_owned).collect();
    names.get(1).cloned().map_or(value, |french| PossibleValue::new(french).aliases(names))
}

fn french_command(command: Command) -> Command {
    let english = command.get_name().to_owned();
    let mut aliases: Vec<_> = command.get_all_aliases().map(str::to_owned).collect();
    if aliases.is_empty() {
        return command;
    }
    command.name(aliases.remove(0)).alias(None).aliases(aliases).visible_alias(english)
}

fn french_argument(mut argument: Arg) -> Arg {
    let values = argument.get_possible_values();
    if argument.get_action().takes_values() && !values.is_empty() && argument.get_id() != "lang" {
        let values: Vec<_> = values.into_iter().map(french_value).collect();
        let is_default = |value: &&PossibleValue| {
            let mut defaults = argument.get_default_values().iter();
            defaults.any(|default| value.matches(&default.to_string_lossy(), false))
        };
        let default = values.iter().filter(is_default).map(|value| value.get_name().to_owned());
        let default: Vec<_> = default.collect();
        argument = argument.default_values(default).value_parser(PossibleValuesParser::new(values));
    }
    match argument.get_long().map(str::to_owned) {
        Some(english) if flag_name(&english, Language::French) != english => {
            argument.long(flag_name(&english, Language::French).to_owned()).visible_alias(english)
        }
        _ => argument,
    }
}

/// Its key is `<command's key>-<name>`, or `help-any-<name>` if several commands have it.
fn described(argument: Arg, key: &str, locale: Locale) -> Arg {
    let argument =
        if locale.language == Language::French { french_argument(argument) } else { argument };
    let name = argument.get_id().as_str().replace('_', "-");
    let takes_values = argument.get_action().takes_values();
    let mut help =
        find(&[format!("{key}-{name}"), format!("help-any-{name}")], locale).unwrap_or_default();
    if let ([default], true) = (argument.get_default_values(), takes_values) {
        help = say!(locale, "usage-default", help = help, value = default.to_string_lossy());
    }
    let heading = if argument.is_positional() {
        "usage-arguments"
    } else if argument.is_global_set() || name == "version" {
        "usage-common-options"
    } else {
        "usage-options"
    };
    let value = argument
        .get_value_names()
        .and_then(|names| find(&[format!("help-value-{}", names[0].to_lowercase())], locale));
    let argument = (argument.help(glued(&help, NO_BREAK)).help_heading(say!(locale, heading)))
        .hide_default_value(takes_values)
        .hide_possible_values(takes_values);
    value.into_iter().fold(argument, Arg::value_name)
}

fn with_help(command: Command, key: &str, locale: Locale) -> Command {
    let heading = BOLD.underline();
    let template = format!(
        "{{about}}\n\n{heading}{}:{heading:#} {{usage}}\n\n{{all-args}}{{after-help}}",
        say!(locale, "usage-usage")
    );
    let command = command
        .mut_args(|argument| described(argument, key, locale))
        .mut_subcommands(|inner| {
            let key = format!("{key}-{}", inner.get_name());
            let inner = with_help(inner, &key, locale);
            if locale.language == Language::French { french_command(inner) } else { inner }
        })
        .help_template(template)
        .disable_help_subcommand(true)
        .subcommand_help_heading(say!(locale, "usage-commands"))
        .subcommand_value_name(say!(locale, "usage-command"))
        .about(glued(&find(&[key.to_owned()], locale).unwrap_or_default(), NO_BREAK));
    find(&[format!("{key}-examples")], locale).into_iter().fold(command, Command::after_help)
}

/// Only French shows aliases, which are then the English names; clap has its own word for them.
pub fn finished(help: &str) -> String {
    let help = help.replace(NO_BREAK, " ");
    let mut pieces = help.split("[alias");
    let first = pieces.next().unwrap_or_default().to_owned();
    pieces.fold(first, |text, piece| {
        let names = piece.split_once(':').map_or(piece, |(_, names)| names);
        // The line may have been wrapped after the word.
        match names.strip_prefix(' ') {
            Some(names) => format!("{text}[{names}"),
            None => {
                let (indent, names) = names.split_at(names.len() - names.trim_start().len());
                format!("{}{indent}[{names}", text.trim_end())
            }
        }
    })
}

//! The command line as one language names and describes it. It only serves help, errors and
//! completions, so its values need not have their real types.

use super::Cli;
use crate::i18n::Language;
use crate::say;
use crate::terminal::{BOLD, Console};
use clap::builder::{PossibleValue, PossibleValuesParser};
use clap::{Arg, ArgAction, Command, CommandFactory};

pub fn translated(console: &Console) -> Command {
    let language = console.language;
    let flag =
        |name: &'static str, letter, action| Arg::new(name).long(name).short(letter).action(action);
    let command = Cli::command()
        .disable_help_flag(true)
        .disable_version_flag(true)
        .arg(flag("help", 'h', ArgAction::Help).global(true))
        .arg(flag("version", 'V', ArgAction::Version))
        .term_width(console.width.min(100));
    with_help(command, "help", language).about(say!(language, "help-about"))
}

fn find(keys: &[String], language: Language) -> Option<String> {
    keys.iter().find(|key| language.has(key)).map(|key| say!(language, key))
}

/// The first alias of a command, or of a value, is its French name.
fn french_value(value: PossibleValue) -> PossibleValue {
    let names: Vec<_> = value.get_name_and_aliases().map(str::to_owned).collect();
    names.get(1).cloned().map_or(value, |french| PossibleValue::new(french).aliases(names))
}

fn french_command(command: Command) -> Command {
    let (english, mut aliases): (_, Vec<_>) =
        (command.get_name().to_owned(), command.get_all_aliases().map(str::to_owned).collect());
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
        Some(english) if Language::French.flag_name(&english) != english => {
            argument.long(Language::French.flag_name(&english).to_owned()).visible_alias(english)
        }
        _ => argument,
    }
}

/// Its key is `<command's key>-<name>`, or `help-any-<name>` if several commands have it.
fn described(argument: Arg, key: &str, language: Language) -> Arg {
    let argument = if language == Language::French { french_argument(argument) } else { argument };
    let (name, takes_values) =
        (argument.get_id().as_str().replace('_', "-"), argument.get_action().takes_values());
    let mut help =
        find(&[format!("{key}-{name}"), format!("help-any-{name}")], language).unwrap_or_default();
    if let ([default], true) = (argument.get_default_values(), takes_values) {
        help = say!(language, "usage-default", help = help, value = default.to_string_lossy());
    }
    let heading = match () {
        () if argument.is_positional() => "usage-arguments",
        () if argument.is_global_set() || name == "version" => "usage-common-options",
        () => "usage-options",
    };
    let value = argument
        .get_value_names()
        .and_then(|names| find(&[format!("help-value-{}", names[0].to_lowercase())], language));
    let argument = (argument.help(help).help_heading(say!(language, heading)))
        .hide_default_value(takes_values)
        .hide_possible_values(takes_values);
    value.into_iter().fold(argument, Arg::value_name)
}

fn with_help(command: Command, key: &str, language: Language) -> Command {
    let heading = BOLD.underline();
    let template = format!(
        "{{about}}\n\n{heading}{}:{heading:#} {{usage}}\n\n{{all-args}}{{after-help}}",
        say!(language, "usage-usage")
    );
    let command = command
        .mut_args(|argument| described(argument, key, language))
        .mut_subcommands(|inner| {
            let key = format!("{key}-{}", inner.get_name());
            let inner = with_help(inner, &key, language);
            if language == Language::French { french_command(inner) } else { inner }
        })
        .help_template(template)
        .disable_help_subcommand(true)
        .subcommand_help_heading(say!(language, "usage-commands"))
        .subcommand_value_name(say!(language, "usage-command"))
        .about(find(&[key.to_owned()], language).unwrap_or_default());
    find(&[format!("{key}-examples")], language).into_iter().fold(command, Command::after_help)
}

/// Only French shows aliases, which are then the English names; clap has its own word for them.
pub fn finished(help: &str) -> String {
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

#[test]
fn everything_has_help_and_every_example_is_accepted() {
    fn check(command: &Command) -> usize {
        assert!(
            command.get_about().is_some_and(|about| !about.to_string().is_empty()),
            "{command}"
        );
        for argument in command.get_arguments() {
            assert!(
                argument.get_help().unwrap().to_string().starts_with(char::is_alphabetic),
                "{command} {}",
                argument.get_id()
            );
        }
        let examples = command.get_after_help().map(ToString::to_string).unwrap_or_default();
        let lines = examples.lines().filter_map(|line| line.strip_prefix("  pascaline"));
        let accepted = lines.inspect(|line| {
            let words = shlex::split(line.split("  ").next().unwrap()).unwrap();
            let words = super::shorthand::expand(words.into_iter().map(Into::into).collect());
            assert!(<Cli as clap::Parser>::try_parse_from(words).is_ok(), "{line}");
        });
        accepted.count() + command.get_subcommands().map(check).sum::<usize>()
    }
    for language in [Language::English, Language::French] {
        let command = translated(&Console::new(language));
        assert!(check(&command) > 20);
        command.debug_assert();
    }
    assert_eq!(finished("a [alias: b]\nc [aliases:\n  d, e]"), "a [b]\nc\n  [d, e]");
}

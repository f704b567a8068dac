//! Gives every command and argument its help, in one language.

use crate::i18n::Language;
use crate::say;
use crate::terminal::{BOLD, Console};
use clap::{Arg, ArgAction, Command};

pub fn translated(command: Command, console: &Console) -> Command {
    let language = console.language;
    let flag =
        |name: &'static str, letter, action| Arg::new(name).long(name).short(letter).action(action);
    let command = command
        .disable_help_flag(true)
        .disable_version_flag(true)
        .arg(flag("help", 'h', ArgAction::Help).alias("aide").global(true))
        .arg(flag("version", 'V', ArgAction::Version))
        .term_width(console.width.min(100));
    with_help(command, "help", language)
        .about(say!(language, "help-about"))
        .after_help(say!(language, "help-examples"))
}

/// An argument's key is `<command's key>-<name>`, or `help-any-<name>` if several commands have it.
fn with_help(command: Command, key: &str, language: Language) -> Command {
    let find =
        |keys: &[String]| keys.iter().find(|key| language.has(key)).map(|key| say!(language, key));
    let describe = |argument: Arg| {
        let name = argument.get_id().as_str().replace('_', "-");
        let mut help =
            find(&[format!("{key}-{name}"), format!("help-any-{name}")]).unwrap_or_default();
        if let ([default], true) =
            (argument.get_default_values(), argument.get_action().takes_values())
        {
            help = say!(language, "usage-default", help = help, value = default.to_string_lossy());
        }
        if let (Language::French, Some([.., alias])) =
            (language, argument.get_all_aliases().as_deref())
        {
            help += &format!(" [--{alias}]");
        }
        let heading = match () {
            () if argument.is_positional() => "usage-arguments",
            () if argument.is_global_set() || name == "version" => "usage-common-options",
            () => "usage-options",
        };
        let value = argument
            .get_value_names()
            .and_then(|names| find(&[format!("help-value-{}", names[0].to_lowercase())]));
        let argument =
            argument.help(help).help_heading(say!(language, heading)).hide_default_value(true);
        let argument = if argument.get_action().takes_values() {
            argument.hide_possible_values(true)
        } else {
            argument.hide_default_value(false)
        };
        value.into_iter().fold(argument, Arg::value_name)
    };
    let heading = BOLD.underline();
    let template = format!(
        "{{about}}\n\n{heading}{}:{heading:#} {{usage}}\n\n{{all-args}}{{after-help}}",
        say!(language, "usage-usage")
    );
    let command = command
        .mut_args(describe)
        .mut_subcommands(|inner| {
            let key = format!("{key}-{}", inner.get_name());
            with_help(inner, &key, language)
        })
        .help_template(template)
        .disable_help_subcommand(true)
        .subcommand_help_heading(say!(language, "usage-commands"))
        .subcommand_value_name(say!(language, "usage-command"))
        .about(find(&[key.to_owned()]).unwrap_or_default());
    find(&[format!("{key}-examples")]).into_iter().fold(command, Command::after_help)
}

/// Mends the one word that clap writes in English whatever it is told.
pub fn finished(help: &str, language: Language) -> String {
    if language == Language::French {
        help.replace("[aliases:", "[alias :").replace("[alias:", "[alias :")
    } else {
        help.to_owned()
    }
}

#[test]
fn everything_has_help() {
    fn check(command: &Command) {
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
        command.get_subcommands().for_each(check);
    }
    let command = translated(
        <super::Cli as clap::CommandFactory>::command(),
        &Console::new(Language::French),
    );
    check(&command);
    command.debug_assert();
}

use super::Cli;
use super::help::{finished, translated};
use crate::terminal::Console;
use clap::{Command, CommandFactory};
use pascaline_core::input::Language;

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
        let command = translated(Cli::command(), &Console::new(language));
        assert!(check(&command) > 20);
        command.debug_assert();
    }
    assert_eq!(finished("a [alias: b]\nc [aliases:\n  d, e]"), "a [b]\nc\n  [d, e]");
}

/// A route and a command that answer the same question have the same name.
#[test]
fn every_command_of_the_core_is_on_the_command_line() {
    let root = Cli::command();
    for command in pascaline_core::Command::ALL {
        let found =
            command.name().split('/').try_fold(&root, |parent, word| parent.find_subcommand(word));
        assert!(found.is_some(), "{command:?}");
    }
}

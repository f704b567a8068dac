//! Options that are given twice. The last value counts, so that a script can override its defaults.

use crate::failure::Outcome;
use crate::terminal::Console;
use clap::{Arg, ArgAction, Command};
use pascaline_report::Note;
use pascaline_report::say;
use pascaline_report::text::shortened;
use std::collections::HashSet;
use std::ffi::OsString;

fn has_a_repeat(words: &[OsString]) -> bool {
    let mut seen = HashSet::new();
    let flags = words.iter().filter_map(|word| word.to_str()?.split('=').next());
    let flags = flags.map(|flag| if flag.starts_with("-t") { "--target" } else { flag });
    flags.filter(|flag| flag.starts_with('-')).any(|flag| !seen.insert(flag))
}

fn takes_one_value(argument: &Arg) -> bool {
    matches!(argument.get_action(), ArgAction::Set) && !argument.is_positional()
}

fn keeping_every_value(command: Command) -> Command {
    let keep = |argument: Arg| {
        if takes_one_value(&argument) { argument.action(ArgAction::Append) } else { argument }
    };
    command.mut_args(keep).mut_subcommands(keeping_every_value)
}

/// Each option of the command that has different values, and its last one.
fn overridden(root: Command, words: &[OsString]) -> Vec<(String, String)> {
    let Ok(matches) = keeping_every_value(root.clone()).try_get_matches_from(words) else {
        return Vec::new();
    };

    let mut command = &root;
    let mut matches = &matches;
    while let Some((inner, of_inner)) = matches
        .subcommand()
        .and_then(|(name, matches)| Some((command.find_subcommand(name)?, matches)))
    {
        (command, matches) = (inner, of_inner);
    }
    let last_of_several = |argument: &Arg| {
        let mut values = matches.get_raw(argument.get_id().as_str())?;
        let last = values.next_back()?;
        let flag = argument.get_long()?.to_owned();
        values.any(|value| value != last).then(|| (flag, last.to_string_lossy().into_owned()))
    };
    command
        .get_arguments()
        .filter(|argument| takes_one_value(argument))
        .filter_map(last_of_several)
        .collect()
}

/// Says which values are dropped. Two targets are two questions, so they are refused.
/// The parser is only built by `root` when there is a repeat.
pub fn check(root: fn() -> Command, words: &[OsString], console: &Console) -> Outcome {
    if !has_a_repeat(words) {
        return Ok(());
    }
    let locale = console.locale;
    for (name, last) in overridden(root(), words) {
        let flag = locale.field(&name);
        if name == "target" {
            let note = Note::new(say!(locale, "usage-two-targets", flag = flag));
            return Err(note.hint(say!(locale, "usage-two-targets-hint")).into());
        }
        let value = shortened(last.trim(), 60);
        console.warn(say!(locale, "usage-overridden", flag = flag, value = value));
    }
    Ok(())
}

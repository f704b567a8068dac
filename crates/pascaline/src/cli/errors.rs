//! The argument parser's errors, worded from their kind and context.

use crate::flags::values::BadValue;
use clap::Command;
use clap::error::{ContextKind, ContextValue, Error, ErrorKind};
use pascaline_core::input::Language;
use pascaline_report::i18n::{english_flag, flag_name};
use pascaline_report::say;
use pascaline_report::text::shortened;
use pascaline_report::{Locale, Note};
use std::ffi::OsString;

/// `words` are as they were typed, before their flags were put into English.
pub fn note(error: &Error, root: &Command, words: &[OsString], locale: Locale) -> Note {
    let all = |kind| match error.get(kind) {
        Some(ContextValue::String(one)) => vec![shortened(one.trim(), 60)],
        Some(ContextValue::Strings(several)) => several.clone(),
        _ => Vec::new(),
    };
    let one = |kind| locale.list(&all(kind));
    let argument = one(ContextKind::InvalidArg);
    let value = one(ContextKind::InvalidValue);
    let typed = as_typed(&(argument.clone() + &one(ContextKind::InvalidSubcommand)), words);
    let message = match error.kind() {
        ErrorKind::UnknownArgument => say!(locale, "usage-unknown-argument", argument = &typed),
        ErrorKind::InvalidSubcommand => {
            say!(locale, "usage-unknown-command", command = one(ContextKind::InvalidSubcommand))
        }
        ErrorKind::MissingSubcommand => say!(locale, "usage-missing-command"),
        ErrorKind::MissingRequiredArgument | ErrorKind::TooFewValues => {
            say!(locale, "usage-missing-argument", argument = argument)
        }
        ErrorKind::InvalidValue if value.is_empty() => {
            say!(locale, "usage-missing-value", argument = argument)
        }
        ErrorKind::InvalidValue | ErrorKind::ValueValidation | ErrorKind::TooManyValues => {
            say!(locale, "usage-bad-value", value = value, argument = argument)
        }
        ErrorKind::ArgumentConflict => {
            say!(locale, "usage-conflict", argument = argument, other = one(ContextKind::PriorArg))
        }
        ErrorKind::InvalidUtf8 => say!(locale, "usage-not-text"),
        _ => say!(locale, "usage-wrong"),
    };
    let mut note = Note::new(message);
    let bad_value =
        std::error::Error::source(error).and_then(|source| source.downcast_ref::<BadValue>());
    note.hints.extend(bad_value.map(|bad| bad.hint(locale)));
    let choices = all(ContextKind::ValidValue);
    note.hints.extend(
        (!choices.is_empty())
            .then(|| say!(locale, "usage-choices", choices = locale.alternatives(&choices))),
    );
    // The parser's guesses can be far off, and in the other language.
    let in_language = |word: String| match word.strip_prefix("--") {
        Some(name) => format!("--{}", flag_name(english_flag(name), locale.language)),
        None => word,
    };
    let is_near = |guess: &String| {
        guess.starts_with(&typed)
            || 3 * strsim::osa_distance(guess, &typed) <= typed.trim_start_matches('-').len()
    };
    let guesses =
        [ContextKind::SuggestedArg, ContextKind::SuggestedSubcommand].into_iter().flat_map(all);
    let nearest = guesses
        .filter(|guess| is_near(guess) || is_near(&in_language(guess.clone())))
        .map(in_language)
        .next_back();
    note.hints.extend(nearest.map(|text| say!(locale, "error-did-you-mean", text = text)));
    if error.kind() == ErrorKind::InvalidSubcommand && note.hints.is_empty() {
        note.hints.push(say!(
            locale,
            "usage-choices",
            choices = locale.alternatives(&commands(&typed, root, words, locale))
        ));
    }
    if note.hints.is_empty() { note.hint(say!(locale, "usage-see-help")) } else { note }
}

/// The commands that could stand in place of `unknown`. If it is a command of some games, those.
fn commands(unknown: &str, root: &Command, words: &[OsString], locale: Locale) -> Vec<String> {
    let name = |command: &Command| {
        let french =
            command.get_all_aliases().next().filter(|_| locale.language == Language::French);
        french.unwrap_or(command.get_name()).to_owned()
    };

    let before = words.iter().take_while(|word| *word != unknown);
    let parent = before.fold(root, |parent, word| parent.find_subcommand(word).unwrap_or(parent));
    let is_connect_four = ["p4", "c4", "puissance", "connect"].contains(&&*unknown.to_lowercase());
    if let Some(game) = parent.find_subcommand("connect4").filter(|_| is_connect_four) {
        return game
            .get_subcommands()
            .map(|command| format!("`{} {}`", name(game), name(command)))
            .collect();
    }
    let of_a_game =
        |game: &Command| Some(format!("`{} {}`", name(game), name(game.find_subcommand(unknown)?)));
    let of_games: Vec<_> = parent.get_subcommands().filter_map(of_a_game).collect();
    if !of_games.is_empty() {
        return of_games;
    }
    parent.get_subcommands().map(|command| format!("`{}`", name(command))).collect()
}

fn as_typed(argument: &str, words: &[OsString]) -> String {
    let mut flags =
        words.iter().filter_map(|word| word.to_str()?.strip_prefix("--")?.split('=').next());
    let typed = flags.find(|name| Some(english_flag(name)) == argument.strip_prefix("--"));
    typed.map_or(argument.to_owned(), |name| format!("--{}", shortened(name, 58)))
}

//! The command line. Its help is in the catalogues, by the names of commands and arguments.

mod errors;
pub mod help;
mod repeats;
mod shorthand;

use crate::commands::{classics, connect4, dice, games, quatre21, weapons, yams};
use crate::failure::{Failure, Outcome};
use crate::flags::Common;
use crate::terminal::Console;
use crate::web;
use clap::{CommandFactory, Parser, Subcommand};
use pascaline_core::input::Choice;
use pascaline_core::input::Language;
use pascaline_report::i18n::english_flag;
use std::ffi::OsString;
use std::io::Write;

#[derive(Parser)]
#[command(name = "pascaline", version, about = None, args_override_self = true)]
pub struct Cli {
    #[command(subcommand)]
    pub command: Option<Command>,
    #[command(flatten)]
    pub common: Common,
}

#[derive(clap::Subcommand)]
pub enum Command {
    #[command(aliases = ["dés", "des"])]
    Dice(dice::Odds),
    #[command(aliases = ["exécuter", "executer"])]
    Run(dice::Run),
    #[command(alias = "lancer")]
    Roll(dice::Roll),
    #[command(alias = "simuler")]
    Simulate(dice::Simulate),
    #[command(alias = "armes")]
    Weapons(Box<weapons::Compare>),
    Duel(Box<weapons::Duel>),
    #[command(subcommand, alias = "classiques")]
    Classics(classics::Command),
    #[command(subcommand, name = "421")]
    Quatre21(quatre21::Command),
    #[command(subcommand)]
    Yams(yams::Command),
    #[command(subcommand, name = "connect4", alias = "puissance4")]
    Connect4(connect4::Command),
    #[command(alias = "parties")]
    Games {
        #[command(subcommand)]
        command: Option<games::Command>,
    },
    #[command(alias = "servir")]
    Serve(web::Flags),
    Completions {
        #[arg(value_name = "SHELL")]
        shell: clap_complete::Shell,
    },
    Man {
        #[arg(value_name = "FOLDER")]
        folder: std::path::PathBuf,
    },
}

/// The language is needed before parsing, for the parser's own messages.
pub fn language(words: &[OsString]) -> Option<Language> {
    let words: Vec<_> =
        words.iter().map(|word| word.to_string_lossy()).take_while(|word| word != "--").collect();
    (0..words.len()).rev().find_map(|at| {
        let (flag, value) =
            words[at].split_once('=').or_else(|| Some((&words[at], words.get(at + 1)?)))?;
        Language::spelled(value)
            .filter(|_| flag.strip_prefix("--").map(english_flag) == Some("lang"))
    })
}

/// `None` if the words only asked for help or the version, which is then written.
pub fn parse(words: Vec<OsString>, console: &Console, out: &mut dyn Write) -> Outcome<Option<Cli>> {
    let typed = &words;
    let words = shorthand::expand(words.clone());
    // Loading the help takes longer than most commands, so it waits until it is needed.
    let untranslated = match Cli::try_parse_from(&words) {
        Ok(cli) => return repeats::check(Cli::command, &words, console).map(|()| Some(cli)),
        Err(error) => error,
    };
    let error = help::translated(Cli::command(), console)
        .try_get_matches_from(&words)
        .err()
        .unwrap_or(untranslated);
    use clap::error::ErrorKind::*;
    let text =
        if console.colour { error.render().ansi().to_string() } else { error.render().to_string() };
    match error.kind() {
        DisplayHelp | DisplayVersion => {
            Ok(write!(out, "{}", help::finished(&text)).map(|()| None)?)
        }
        DisplayHelpOnMissingArgumentOrSubcommand => {
            Err(Failure::Reported(help::finished(error.render().to_string().trim_end())))
        }
        _ => Err(Failure::from(errors::note(&error, &Cli::command(), typed, console.locale))),
    }
}

pub fn is_command(word: &str) -> bool {
    let root = Command::augment_subcommands(clap::Command::new(""));
    root.find_subcommand(word).is_some() || matches!(word, "help" | "aide")
}

#[cfg(test)]
mod tests;

//! The command line. Its help is in the catalogues, by the names of commands and arguments.

pub mod errors;
pub mod help;
mod shorthand;
pub mod values;

pub use shorthand::is_command;

use crate::failure::{Failure, Outcome};
use crate::i18n::Language;
use crate::terminal::Console;
use crate::{classics, connect4, dice, say, tabletop, weapons, web};
use clap::{CommandFactory, Parser, ValueEnum};
use pascaline_dice::Budget;
use std::ffi::OsString;
use std::io::Write;
use values::whole;

#[derive(Parser)]
#[command(name = "pascaline", version, about = None, args_override_self = true)]
pub struct Cli {
    #[command(subcommand)]
    pub command: Option<Command>,
    #[command(flatten)]
    pub common: Common,
}

#[derive(clap::Args)]
pub struct Common {
    #[arg(long, global = true, value_name = "fr|en", alias = "langue", ignore_case = true)]
    pub lang: Option<Language>,
    #[arg(long, global = true)]
    pub json: bool,
    #[arg(long, global = true, value_name = "N", alias = "graine", value_parser = whole(0, u64::MAX))]
    seed: Option<u64>,
}

#[derive(clap::Subcommand)]
pub enum Command {
    #[command(visible_aliases = ["dés", "des"])]
    Dice(dice::Arguments),
    #[command(visible_aliases = ["exécuter", "executer"])]
    Run(crate::anydice::Arguments),
    #[command(visible_alias = "lancer")]
    Roll(dice::roll::Arguments),
    #[command(visible_alias = "armes")]
    Weapons(Box<weapons::Arguments>),
    Duel(Box<weapons::duel::Arguments>),
    #[command(subcommand, visible_alias = "classiques")]
    Classics(classics::Command),
    #[command(subcommand, name = "421")]
    Quatre21(tabletop::quatre21::Command),
    #[command(subcommand)]
    Yams(tabletop::yams::Command),
    #[command(subcommand, name = "connect4", visible_alias = "puissance4")]
    Connect4(connect4::Command),
    #[command(visible_alias = "servir")]
    Serve(web::Arguments),
    Completions {
        #[arg(value_name = "SHELL")]
        shell: clap_complete::Shell,
    },
    Man {
        #[arg(value_name = "FOLDER")]
        folder: std::path::PathBuf,
    },
}

#[derive(clap::Args, Clone, Copy)]
pub struct Limits {
    #[arg(long, value_name = "N", default_value_t = Self::default().max_work, value_parser = whole(1_u64, 1_000_000))]
    pub max_work: u64,
    #[arg(long, value_name = "MB", default_value_t = Self::default().max_memory, value_parser = whole(1_u64, 1 << 24))]
    pub max_memory: u64,
}

impl Default for Limits {
    fn default() -> Self {
        Self {
            max_work: Budget::DEFAULT_WORK / 1_000_000_000,
            max_memory: Budget::DEFAULT_MEMORY >> 20,
        }
    }
}

impl Limits {
    pub fn budget(self) -> Budget {
        Budget::new(self.max_work * 1_000_000_000, self.max_memory << 20)
    }
}

#[derive(clap::Args, Clone, Copy, Default)]
pub struct Threads {
    #[arg(long, value_name = "N", value_parser = whole(1_usize, 256))]
    threads: Option<usize>,
}

impl Threads {
    /// More than this add little to one job.
    const USUAL_MOST: usize = 8;

    pub fn count(self) -> usize {
        let cores = || std::thread::available_parallelism().map_or(1, usize::from);
        self.threads.unwrap_or_else(|| cores().min(Self::USUAL_MOST))
    }
}

impl Common {
    pub fn refuse_json(&self, command: &str, console: &Console) -> Outcome {
        let conflict =
            || say!(console.language, "usage-conflict", argument = "--json", other = command);
        if self.json { Err(console.refuse(conflict())) } else { Ok(()) }
    }

    /// The one given, or a fresh one that a JSON number holds exactly.
    pub fn seed(&self) -> u64 {
        let from_clock =
            |_| std::time::UNIX_EPOCH.elapsed().map_or(0, |time| time.as_nanos() as u64);
        self.seed.unwrap_or_else(|| getrandom::u64().unwrap_or_else(from_clock) % (1 << 53))
    }
}

/// The language is needed before parsing, for the parser's own messages.
pub fn language(words: &[OsString]) -> Option<Language> {
    let words: Vec<_> =
        words.iter().map(|word| word.to_string_lossy()).take_while(|word| word != "--").collect();
    (0..words.len()).rev().find_map(|at| {
        let (flag, value) =
            words[at].split_once('=').or_else(|| Some((&words[at], words.get(at + 1)?)))?;
        Language::from_str(value, true).ok().filter(|_| matches!(flag, "--lang" | "--langue"))
    })
}

/// `None` if the words only asked for help or the version, which is then written.
pub fn parse(words: Vec<OsString>, console: &Console, out: &mut dyn Write) -> Outcome<Option<Cli>> {
    let words = shorthand::expand(words);
    // Loading the help takes longer than most commands, so it waits until it is needed.
    let untranslated = match Cli::try_parse_from(&words) {
        Ok(cli) => return Ok(Some(cli)),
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
            Ok(write!(out, "{}", help::finished(&text, console.language)).map(|()| None)?)
        }
        DisplayHelpOnMissingArgumentOrSubcommand => Err(Failure::Reported(help::finished(
            error.render().to_string().trim_end(),
            console.language,
        ))),
        _ => Err(Failure::from(errors::note(&error, console.language))),
    }
}

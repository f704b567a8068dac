//! The `pascaline` program: flags, screens, save files and HTTP around `pascaline-core`.
//!
//! It is a library only so that it can be fuzzed and run from the Python package, and has no stable interface.

mod cli;
mod commands;
mod failure;
mod files;
mod flags;
mod games;
mod host;
mod manual;
mod picture;
mod prompt;
mod saves;
mod terminal;
mod web;

use crate::failure::{Failure, Outcome};
use crate::host::Host;
use crate::terminal::Console;
use cli::Command;
use pascaline_core::input::Language;
use pascaline_report::Note;
use pascaline_report::say;
use std::ffi::OsString;
use std::io::BufWriter;
use std::io::{self, Write};
use std::process::ExitCode;

#[doc(hidden)]
pub use {
    flags::common::{fresh_seed, usual_threads},
    terminal::system_language,
};

#[cfg(any(test, feature = "fuzzing"))]
#[doc(hidden)]
pub mod fuzzing;

#[doc(hidden)]
pub fn main() -> ExitCode {
    ExitCode::from(run_words(std::env::args_os().skip(1).collect()))
}

#[doc(hidden)]
pub fn run_words(words: Vec<OsString>) -> u8 {
    execute(words, None)
}

/// Runs one command line and gives its exit status. The prompt passes the language that it is in.
fn execute(words: Vec<OsString>, language: Option<Language>) -> u8 {
    let console =
        Console::new(cli::language(&words).or(language).unwrap_or_else(terminal::system_language));
    let mut out = BufWriter::with_capacity(1 << 16, io::stdout());
    let wants_json = words.iter().take_while(|word| *word != "--").any(|word| word == "--json");
    let outcome = run(words, &console, &mut out);
    if let (Err(Failure::Refused(note)), true) = (&outcome, wants_json) {
        let _ = writeln!(out, "{}", serde_json::json!({ "error": note }));
    }
    let flushed = out.flush();
    let (message, status) = match outcome.and_then(|()| Ok(flushed?)) {
        Ok(()) => return 0,
        // The reader has all that it wants, as with `| head`.
        Err(Failure::Output(error)) if error.kind() == io::ErrorKind::BrokenPipe => return 0,
        Err(Failure::Output(error)) => (
            console.error(&Note::new(say!(
                console.locale,
                "error-output",
                cause = console.cause(&error)
            ))),
            1,
        ),
        Err(Failure::Refused(note)) => (console.error(&note), 2),
        Err(Failure::Reported(message)) => (message, 2),
        Err(Failure::Broken(message)) => (message, 1),
    };
    if !message.is_empty() {
        terminal::tell(&message);
    }
    status
}

fn run(words: Vec<OsString>, console: &Console, out: &mut dyn Write) -> Outcome {
    let Some(cli::Cli { command, common }) = cli::parse(words, console, out)? else {
        return Ok(());
    };
    let host = &mut Host { common, console, out };
    match command {
        Some(Command::Dice(flags)) => host.ask(flags.job(console)?),
        Some(Command::Run(flags)) => host.ask(flags.job(console)?),
        Some(Command::Roll(flags)) => host.ask(flags.job(console)?),
        Some(Command::Simulate(flags)) => host.ask(flags.job(console)?),
        Some(Command::Weapons(flags)) => flags.run(host),
        Some(Command::Duel(flags)) => host.ask(flags.job()),
        Some(Command::Classics(command)) => host.ask(command.job()),
        Some(Command::Quatre21(command)) => command.run(host),
        Some(Command::Yams(command)) => command.run(host),
        Some(Command::Connect4(command)) => command.run(host),
        Some(Command::Games { command }) => commands::games::run(command, host),
        Some(Command::Serve(flags)) => web::run(&flags, host),
        Some(Command::Completions { shell }) => manual::completions(shell, host),
        Some(Command::Man { folder }) => manual::pages(&folder, host),
        None if host.common.json => {
            Err(console.refuse(say!(console.locale, "usage-missing-command")))
        }
        None if terminal::is_interactive() => prompt::run(execute, console, host.out),
        None => run(vec!["--help".into()], console, host.out),
    }
}

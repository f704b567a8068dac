//! `pascaline games`: the saved games of all three kinds.

use crate::failure::Outcome;
use crate::files::write_atomically;
use crate::host::Host;
use crate::saves::folder::{self, SaveFile};
use crate::terminal::{Console, DIM};
use pascaline_core::connect4::{self, Session};
use pascaline_core::games::save::SaveError;
use pascaline_core::tabletop::play::Kind;
use pascaline_report::connect4::words;
use pascaline_report::tabletop::play;
use pascaline_report::text::{padded, printable};
use pascaline_report::{Locale, Note, saves, say};
use std::fs::{self, File};
use std::path::PathBuf;

const MINUTES_IN_A_DAY: u64 = 24 * 60;

#[derive(clap::Subcommand)]
pub enum Command {
    #[command(alias = "exporter")]
    Export {
        #[arg(value_name = "NAME")]
        name: String,
        #[arg(value_name = "FILE")]
        file: PathBuf,
    },
    #[command(alias = "supprimer")]
    Delete {
        #[arg(value_name = "NAME", required = true)]
        names: Vec<String>,
    },
}

fn summary(save: &SaveFile, text: &str, locale: Locale) -> Result<String, SaveError> {
    match Kind::named(save.game()) {
        Some(kind) => Ok(play::summary(&kind.read(text)?, locale)),
        None if save.game() == connect4::NAME => {
            Ok(words::summary(Session::read(text)?.view(), locale))
        }
        None => Err(SaveError::Damaged),
    }
}

fn age(save: &SaveFile, locale: Locale) -> String {
    if matches!(folder::lock(&save.path), Ok(None)) {
        return say!(locale, "game-being-played");
    }
    let elapsed = save.modified.and_then(|time| time.elapsed().ok()).unwrap_or_default();
    match elapsed.as_secs() / 60 {
        minutes @ ..60 => say!(locale, "game-minutes-ago", count = minutes),
        minutes @ ..MINUTES_IN_A_DAY => say!(locale, "game-hours-ago", count = minutes / 60),
        minutes => say!(locale, "game-days-ago", count = minutes / MINUTES_IN_A_DAY),
    }
}

fn list(host: &mut Host<'_>) -> Outcome {
    let console = host.console;
    let locale = console.locale;
    let saves = folder::saves();
    if saves.is_empty() {
        return Ok(writeln!(host.out, "{}", say!(locale, "game-none-saved"))?);
    }
    let width = saves.iter().map(|save| save.name.chars().count()).max().unwrap_or(0);
    for save in &saves {
        let described = match folder::text_of(&save.path) {
            Ok(text) => text
                .and_then(|text| summary(save, &text, locale))
                .unwrap_or_else(|error| saves::refusal(error, None, locale)),
            Err(error) => console.cause(&error),
        };
        let name = padded(&printable(&save.name), width);
        writeln!(host.out, "{name}  {described} ({})", age(save, locale))?;
    }
    writeln!(host.out)?;
    let folder = printable(&folder::path()?.display().to_string());
    Ok(console.paragraph(host.out, &say!(locale, "game-list-note", folder = folder), DIM)?)
}

fn find(name: &str, console: &Console) -> Outcome<SaveFile> {
    let locale = console.locale;
    let found =
        folder::saves().into_iter().find(|save| save.name == name.trim_end_matches(".json"));
    let unknown = || Note::new(say!(locale, "game-unknown-save", name = name));
    Ok(found.ok_or_else(|| unknown().hint(say!(locale, "error-saves-listed")))?)
}

/// Nothing is deleted unless every name is that of a game that nobody is playing.
fn delete(names: &[String], host: &mut Host<'_>) -> Outcome {
    let console = host.console;
    let mut locked: Vec<(SaveFile, File)> = Vec::new();
    for name in names {
        let save = find(name, console)?;
        if locked.iter().any(|(other, _)| other.name == save.name) {
            continue;
        }
        let lock =
            folder::lock(&save.path).map_err(|error| console.cannot_read(&save.path, &error))?;
        let in_use = || console.refuse(say!(console.locale, "error-save-in-use", file = name));
        locked.push((save, lock.ok_or_else(in_use)?));
    }
    for (save, _lock) in locked {
        let failed = |error| console.cannot_write(&save.path, console.cause(&error));
        fs::remove_file(&save.path).map_err(failed)?;
        writeln!(
            host.out,
            "{}",
            say!(console.locale, "game-deleted", name = printable(&save.name))
        )?;
    }
    Ok(())
}

pub fn run(command: Option<Command>, host: &mut Host<'_>) -> Outcome {
    host.refuse_json()?;
    folder::sweep();
    let console = host.console;
    match command {
        None => list(host),
        Some(Command::Delete { names }) => delete(&names, host),
        Some(Command::Export { name, file }) => {
            let path = find(&name, console)?.path;
            let bytes = fs::read(&path).map_err(|error| console.cannot_read(&path, &error))?;
            let failed = |error| console.cannot_write(&file, console.cause(&error));
            write_atomically(&file, &bytes).map_err(failed)?;
            let file = printable(&file.display().to_string());
            Ok(writeln!(host.out, "{}", say!(console.locale, "game-exported", file = file))?)
        }
    }
}

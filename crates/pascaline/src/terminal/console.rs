//! The user's language and screen.

use super::wrap::wrap;
use crate::failure::Failure;
use anstyle::Style;
use pascaline_core::input::Language;
use pascaline_core::{Fault, Refusal};
use pascaline_report::say;
use pascaline_report::{Allowance, Locale, Naming, Note};
use std::io::IsTerminal;
use std::io::{self, Write};
use std::path::Path;

pub const BOLD: Style = Style::new().bold();
pub const DIM: Style = Style::new().dimmed();

#[derive(Clone, Copy)]
pub struct Console {
    pub locale: Locale,
    /// The screen has so many columns.
    pub width: usize,
    pub colour: bool,
    pub(super) colour_on_errors: bool,
}

impl Console {
    pub fn new(language: Language) -> Self {
        let wanted = std::env::var_os("NO_COLOR").is_none_or(|value| value.is_empty())
            && std::env::var_os("TERM").is_none_or(|term| term != "dumb");
        let on_terminal = io::stdout().is_terminal();
        let measured = on_terminal
            .then(crossterm::terminal::size)
            .and_then(Result::ok)
            .map(|(columns, _)| usize::from(columns));
        let declared = || std::env::var("COLUMNS").ok()?.parse::<u16>().ok().map(usize::from);
        let width = measured.filter(|&columns| columns > 0).or_else(declared).unwrap_or(80).max(20);
        Self {
            locale: Locale { language, naming: Naming::Flags },
            width,
            colour: wanted && on_terminal,
            colour_on_errors: wanted && io::stderr().is_terminal(),
        }
    }

    pub fn paint(&self, text: &str, style: Style) -> String {
        if self.colour && !text.is_empty() {
            format!("{style}{text}{style:#}")
        } else {
            text.to_owned()
        }
    }

    pub fn paragraph(&self, out: &mut dyn Write, text: &str, style: Style) -> io::Result<()> {
        wrap(text, self.width.min(100) - 1, false)
            .iter()
            .try_for_each(|line| writeln!(out, "{}", self.paint(line, style)))
    }

    pub fn refuse(&self, message: String) -> Failure {
        Failure::from(Note::new(message))
    }

    /// The cause of a failure of the system, in the user's language where it is a usual one.
    pub fn cause(&self, error: &io::Error) -> String {
        use io::ErrorKind::*;
        say!(
            self.locale,
            match error.kind() {
                NotFound => "error-not-found",
                PermissionDenied | ReadOnlyFilesystem => "error-denied",
                IsADirectory => "error-is-folder",
                StorageFull => "error-disk-full",
                AddrInUse => "error-address-in-use",
                AddrNotAvailable => "error-no-address",
                OutOfMemory => "error-no-memory",
                _ => return error.to_string(),
            }
        )
    }

    /// Words an error of the core that no budget caused.
    pub fn refusal<F>(&self, refusal: Refusal<F>, wrap: fn(F) -> Fault) -> Failure {
        pascaline_report::error(&refusal.map(wrap), Allowance::USUAL, self.locale).into()
    }

    pub fn warn(&self, message: String) {
        tell(&self.warning(&Note::new(message)));
    }

    pub fn cannot_write(&self, path: &Path, cause: String) -> Note {
        Note::new(say!(
            self.locale,
            "error-cannot-write",
            file = path.display().to_string(),
            cause = cause
        ))
    }

    pub fn cannot_save(&self, error: &io::Error) -> String {
        say!(self.locale, "error-cannot-save", cause = self.cause(error))
    }

    pub fn cannot_read(&self, path: &Path, error: &io::Error) -> Note {
        Note::new(say!(
            self.locale,
            "error-cannot-read",
            file = path.display().to_string(),
            cause = self.cause(error)
        ))
    }
}

pub fn is_interactive() -> bool {
    io::stdin().is_terminal() && io::stdout().is_terminal()
}

/// Writes a line to standard error. If that is closed, there is nobody left to tell.
pub fn tell(text: &str) {
    let _ = writeln!(io::stderr(), "{text}");
}

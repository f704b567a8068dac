//! How a command ends when it does not succeed.

use crate::terminal::Note;
use std::io;

pub enum Failure {
    /// Bad input or a limit: status 2.
    Refused(Note),
    /// The same, with text that is ready to print; empty if all has been said.
    Reported(String),
    /// Anything else: status 1.
    Broken(String),
    /// Standard output could not be written.
    Output(io::Error),
}

pub type Outcome<T = ()> = Result<T, Failure>;

impl From<io::Error> for Failure {
    fn from(error: io::Error) -> Self {
        Self::Output(error)
    }
}

impl From<Note> for Failure {
    fn from(note: Note) -> Self {
        Self::Refused(note)
    }
}

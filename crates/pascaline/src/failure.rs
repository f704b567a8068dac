//! How a command ends when it does not succeed.

use pascaline_report::Note;
use std::io;

pub enum Failure {
    /// The input is bad or over a limit. The status is 2.
    Refused(Note),
    /// This is a refusal whose text is ready to print. It is empty if all has been said.
    Reported(String),
    /// Anything else went wrong. The status is 1.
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

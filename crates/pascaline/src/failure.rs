//! How a command ends when it does not succeed.

use std::io;

pub enum Failure {
    /// Bad input or a limit: status 2. Holds the message, ready to print, if it is not out yet.
    Refused(String),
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

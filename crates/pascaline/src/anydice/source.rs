//! The text of a program, however it was saved.

use crate::terminal::input;
use encoding_rs::{UTF_8, WINDOWS_1252};
use pascaline_lang::anydice::Program;
use std::io::{self, Read};
use std::path::Path;

/// UTF-8, UTF-16 after its byte-order mark, or else Windows-1252. Of a file that is too long, only
/// enough is read for it to be refused.
pub fn read(path: &Path) -> io::Result<String> {
    let mut bytes = Vec::new();
    input::open(path)?.take(2 * Program::LONGEST as u64 + 4).read_to_end(&mut bytes)?;
    let encoding = if str::from_utf8(&bytes).is_ok() { UTF_8 } else { WINDOWS_1252 };
    Ok(encoding.decode(&bytes).0.into_owned())
}

//! A text of several rolls, each of which may take several lines.

use super::cursor::{LINE_ENDS, is_in_word};
use super::words::in_english;
use super::{Parsed, Parser};
use crate::diagnostics::{Error, ErrorKind, Span};
use crate::{Dialect, Roll, Rules};

/// Shared functions are read again for each roll, and a roll again for each line that leaves it
/// unfinished. A list is too long once that has come to this many bytes.
const MOST_BYTES_READ: usize = 20 * Roll::LONGEST;

/// Returns the lines that hold more than blanks and a comment, without their line ends.
fn lines(text: &str) -> impl Iterator<Item = Span> {
    let mut end = 0;
    text.split_inclusive(LINE_ENDS).filter_map(move |line| {
        let start = end;
        end += line.len();
        let first = line.trim_start().chars().next();
        first.filter(|&first| first != '#').map(|_| start..start + line.trim_end().len())
    })
}

fn indent(line: &str) -> usize {
    line.chars().take_while(|sign| sign.is_whitespace()).count()
}

/// Returns whether a line goes on with the roll that starts on the line `first`.
fn continues(line: &str, first: &str, dialect: Dialect) -> bool {
    let word = line.trim_start().split(|sign| !is_in_word(sign)).next().unwrap_or_default();
    let is_a_name = || super::split_name(line, dialect).0.is_some();
    let goes_on = matches!(in_english(&word.to_lowercase()), "in" | "else" | "given");
    dialect == Dialect::Pascaline && (indent(line) > indent(first) || (goes_on && !is_a_name()))
}

pub(crate) fn list(text: &str, rules: &Rules) -> Parsed<Vec<Roll>> {
    let mut rolls = Vec::new();
    let mut shared: Vec<Span> = Vec::new();
    let (mut bytes_read, mut bytes_counted) = (0, 0);
    let mut lines = lines(text).peekable();
    while let Some(mut place) = lines.next() {
        let first = &text[place.clone()];
        loop {
            let goes_on = |line: &Span| continues(&text[line.clone()], first, rules.dialect);
            while let Some(line) = lines.next_if(goes_on) {
                place.end = line.end;
            }
            bytes_read += place.len() + shared.iter().map(Span::len).sum::<usize>();
            if bytes_read > MOST_BYTES_READ {
                return Err(Error::new(ErrorKind::TooLong, place.start..place.start));
            }
            let error = match super::roll(text, &shared, place.clone(), rules) {
                Ok(roll) => {
                    let bytes_read = bytes_read - std::mem::replace(&mut bytes_counted, bytes_read);
                    break rolls.push(Roll { bytes_read, ..roll });
                }
                Err(error) if error.is_unfinished() && rules.dialect == Dialect::Pascaline => error,
                Err(error) => return Err(error),
            };
            shared.push(place.clone());
            if Parser::after(text, &shared, 0..0, rules).is_ok() {
                break;
            }
            shared.pop();
            place.end = lines.next().ok_or(error)?.end;
        }
    }
    if rolls.is_empty() {
        let end = text.trim_end().len();
        return Err(Error::new(ErrorKind::Empty, end..end));
    }
    Ok(rolls)
}

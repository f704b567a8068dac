//! Lines of text as they arrive, however they were saved.

use std::io::{self, BufRead, BufReader, Read};

/// The rest of a longer line becomes `…`, so that a word that was cut is not taken for a whole one.
const LONGEST_LINE: usize = 4096;

/// Takes UTF-8 or, after its byte-order mark, UTF-16; and any line ends.
pub struct Lines {
    reader: Box<dyn BufRead>,
    /// A line feed after a carriage return is skipped when it comes, not waited for.
    after_return: bool,
}

impl Lines {
    pub fn new(source: Box<dyn Read>) -> io::Result<Self> {
        let mut reader: Box<dyn BufRead> = Box::new(BufReader::new(source));
        if matches!(reader.fill_buf()?, [0xff, 0xfe, ..] | [0xfe, 0xff, ..]) {
            reader = Box::new(BufReader::new(encoding_rs_io::DecodeReaderBytes::new(reader)));
        }
        Ok(Self { reader, after_return: false })
    }
}

impl Iterator for Lines {
    type Item = io::Result<String>;

    fn next(&mut self) -> Option<Self::Item> {
        let mut line = Vec::new();
        loop {
            let byte = match self.reader.by_ref().bytes().next() {
                Some(Ok(byte)) => byte,
                Some(Err(error)) => return Some(Err(error)),
                None if line.is_empty() => return None,
                None => break,
            };
            match (std::mem::replace(&mut self.after_return, byte == b'\r'), byte) {
                (true, b'\n') => {}
                (_, b'\n' | b'\r') => break,
                _ if line.len() < LONGEST_LINE => line.push(byte),
                _ if line.len() == LONGEST_LINE => line.extend("…".bytes()),
                _ => {}
            }
        }
        Some(Ok(String::from_utf8_lossy(&line).trim_start_matches('\u{feff}').to_owned()))
    }
}

/// Standard input, which is only opened when the first line is asked for, since opening waits for it.
#[derive(Default)]
pub struct Keyboard(Option<Lines>);

impl Keyboard {
    pub fn read_line(&mut self) -> io::Result<Option<String>> {
        let lines = match &mut self.0 {
            Some(lines) => lines,
            None => self.0.insert(Lines::new(Box::new(io::stdin()))?),
        };
        lines.next().transpose()
    }
}

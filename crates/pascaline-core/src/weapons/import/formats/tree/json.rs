//! JSON: one document, or one on each line.

use super::{Node, Value};
use crate::weapons::import::choices::Format;
use crate::weapons::import::error::ImportError;
use crate::weapons::import::grid::Cell;
use crate::weapons::import::meter::{DEEPEST, Meter};
use serde::de::{self, DeserializeSeed, MapAccess, SeqAccess, Visitor};
use std::io::{self, Read};

const WORK_PER_BYTE: u64 = 10;

pub fn is_likely(text: &str) -> bool {
    let mut start = text.chars().filter(|character| !character.is_whitespace());
    matches!(
        (start.next(), start.next(), start.next()),
        (Some('{'), Some('"' | '}'), _)
            | (Some('['), Some('{' | '"' | ']'), _)
            | (Some('['), Some('['), Some('[' | '"' | '{' | ']' | '0'..='9'))
    )
}

/// Counts the lines that the parser has taken, which it does one byte at a time.
struct Lines<'a> {
    rest: &'a [u8],
    /// The line of the last byte that was not white space.
    line: &'a std::cell::Cell<usize>,
    line_ends: usize,
}

impl Read for Lines<'_> {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        let length = self.rest.read(buffer)?;
        for &byte in &buffer[..length] {
            self.line_ends += usize::from(byte == b'\n');
            if !byte.is_ascii_whitespace() {
                self.line.set(self.line_ends + 1);
            }
        }
        Ok(length)
    }
}

struct Builder<'a, 'b> {
    meter: &'a mut Meter<'b>,
    line: &'a std::cell::Cell<usize>,
    depth: usize,
    /// The parser's own errors cannot carry this one.
    error: Option<ImportError>,
}

impl Builder<'_, '_> {
    fn fail<E: de::Error>(&mut self, error: ImportError) -> E {
        self.error = Some(error);
        E::custom("stopped")
    }

    fn node<E: de::Error>(&mut self, line: usize, value: Value) -> Result<Node, E> {
        Node::new(line, value, self.meter).map_err(|error| self.fail(error))
    }

    fn text<E: de::Error>(&mut self, text: &str) -> Result<Node, E> {
        self.node(self.line.get(), Value::Text(Cell::new(text)))
    }
}

impl<'de> DeserializeSeed<'de> for &mut Builder<'_, '_> {
    type Value = Node;

    fn deserialize<D: de::Deserializer<'de>>(self, parser: D) -> Result<Node, D::Error> {
        self.depth += 1;
        if self.depth > DEEPEST {
            return Err(self.fail(ImportError::TooDeep));
        }
        let node = parser.deserialize_any(&mut *self);
        self.depth -= 1;
        node
    }
}

impl<'de> Visitor<'de> for &mut Builder<'_, '_> {
    type Value = Node;

    fn expecting(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        f.write_str("any value")
    }

    fn visit_unit<E: de::Error>(self) -> Result<Node, E> {
        self.text("")
    }

    fn visit_bool<E: de::Error>(self, value: bool) -> Result<Node, E> {
        self.text(&value.to_string())
    }

    fn visit_i64<E: de::Error>(self, value: i64) -> Result<Node, E> {
        self.text(&value.to_string())
    }

    fn visit_u64<E: de::Error>(self, value: u64) -> Result<Node, E> {
        self.text(&value.to_string())
    }

    fn visit_f64<E: de::Error>(self, value: f64) -> Result<Node, E> {
        self.text(&value.to_string())
    }

    fn visit_str<E: de::Error>(self, value: &str) -> Result<Node, E> {
        self.text(value)
    }

    fn visit_seq<A: SeqAccess<'de>>(self, mut list: A) -> Result<Node, A::Error> {
        let line = self.line.get();
        let mut items = Vec::new();
        while let Some(item) = list.next_element_seed(&mut *self)? {
            items.push(item);
        }
        self.node(line, Value::List(items.into()))
    }

    fn visit_map<A: MapAccess<'de>>(self, mut map: A) -> Result<Node, A::Error> {
        let line = self.line.get();
        let mut entries = Vec::new();
        while let Some(key) = map.next_key::<String>()? {
            entries.push((Cell::new(&key), map.next_value_seed(&mut *self)?));
        }
        self.node(line, Value::Map(entries.into()))
    }
}

pub(super) fn parse(text: &str, meter: &mut Meter<'_>) -> Result<Vec<Node>, ImportError> {
    meter.spend(WORK_PER_BYTE * text.len() as u64)?;
    let line = &std::cell::Cell::new(1);
    let lines = Lines { rest: text.as_bytes(), line, line_ends: 0 };
    let mut parser = serde_json::Deserializer::from_reader(lines);
    let mut builder = Builder { meter, line, depth: 0, error: None };
    let mut documents = Vec::new();
    while parser.end().is_err() {
        let document = (&mut builder).deserialize(&mut parser).map_err(|error| {
            let line = error.line();
            let column = error.column();
            builder.error.take().unwrap_or(ImportError::Syntax {
                format: Format::Json,
                line,
                column,
            })
        })?;
        documents.push(document);
    }
    Ok(documents)
}

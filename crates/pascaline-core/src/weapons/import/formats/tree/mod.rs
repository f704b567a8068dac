//! JSON, YAML and TOML. Each is parsed into one kind of tree, whose records become rows.

mod fields;
mod foundry;
pub mod json;
mod records;
mod tables;
pub mod toml;
pub mod yaml;

use crate::weapons::import::choices::Format;
use crate::weapons::import::error::ImportError;
use crate::weapons::import::grid::{Cell, Document};
use crate::weapons::import::meter::{DEEPEST, Meter};
use std::rc::Rc;

const WORK_PER_NODE: u64 = 150;
const BYTES_PER_NODE: u64 = 140;

type Entries = [(Cell, Node)];

/// Copies share their contents, as YAML's aliases do.
#[derive(Clone)]
struct Node {
    line: usize,
    /// How many levels of lists and maps it has.
    height: usize,
    value: Value,
}

#[derive(Clone)]
enum Value {
    Text(Cell),
    List(Rc<[Node]>),
    Map(Rc<Entries>),
}

impl Node {
    fn new(line: usize, value: Value, meter: &mut Meter<'_>) -> Result<Self, ImportError> {
        let (height, bytes) = match &value {
            Value::Text(cell) => (None, cell.text().len()),
            Value::List(items) => (items.iter().map(|item| item.height).max(), 0),
            Value::Map(entries) => (
                entries.iter().map(|(_, value)| value.height).max(),
                entries.iter().map(|(key, _)| 48 + key.text().len()).sum(),
            ),
        };
        let height = height.map_or(0, |height| height + 1);
        if height > DEEPEST {
            return Err(ImportError::TooDeep);
        }
        meter.spend(WORK_PER_NODE + bytes as u64)?;
        meter.hold(BYTES_PER_NODE + bytes as u64)?;
        Ok(Self { line, height, value })
    }

    /// It is empty for a list or a map.
    fn text(&self) -> &str {
        if let Value::Text(cell) = &self.value { cell.text() } else { "" }
    }

    fn cell(&self) -> Cell {
        if let Value::Text(cell) = &self.value { cell.clone() } else { Cell::default() }
    }

    fn items(&self) -> &[Node] {
        if let Value::List(items) = &self.value { items } else { &[] }
    }

    fn entries(&self) -> &Entries {
        if let Value::Map(entries) = &self.value { entries } else { &[] }
    }

    fn children(&self) -> impl Iterator<Item = &Node> {
        self.items().iter().chain(self.entries().iter().map(|(_, value)| value))
    }

    fn get(&self, key: &str) -> Option<&Node> {
        self.entries().iter().rfind(|(name, _)| name.text() == key).map(|(_, value)| value)
    }

    /// The text under this key, or nothing.
    fn text_of(&self, key: &str) -> &str {
        self.get(key).map_or("", Node::text)
    }

    fn is_text(&self) -> bool {
        matches!(self.value, Value::Text(_))
    }

    fn is_map(&self) -> bool {
        matches!(self.value, Value::Map(_))
    }
}

pub fn read(text: &str, format: Format, meter: &mut Meter<'_>) -> Result<Document, ImportError> {
    let documents = match format {
        Format::Yaml => yaml::parse(text, meter)?,
        Format::Toml => vec![toml::parse(text, meter)?],
        _ => json::parse(text, meter)?,
    };
    records::read(&foundry::current(documents), meter)
}

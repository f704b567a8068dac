//! TOML.

use super::{Node, Value};
use crate::weapons::import::choices::Format;
use crate::weapons::import::error::ImportError;
use crate::weapons::import::grid::Cell;
use crate::weapons::import::meter::{DEEPEST, Meter};
use toml::de::{DeTable, DeValue};

const WORK_PER_BYTE: u64 = 100;
/// The parser holds all of its tokens and events, and a table for each dot and bracket.
const BYTES_PER_SIGN: u64 = 250;
const BYTES_PER_TABLE: u64 = 1200;

pub fn is_likely(sample: &str) -> bool {
    let lines =
        sample.lines().map(str::trim).filter(|line| !line.is_empty() && !line.starts_with('#'));
    let is_entry = |line: &&str| {
        line.split_once('=').is_some_and(|(key, value)| {
            let starts_a_value =
                |first: char| "\"'[{+-tf".contains(first) || first.is_ascii_digit();
            !key.contains([',', ';', ':', '\t', '|'])
                && value.trim_start().starts_with(starts_a_value)
        })
    };
    let is_heading = |line: &&str| line.starts_with('[') && line.ends_with(']');
    let is_inline = |line: &&str| line.starts_with('{') && line.contains('=');
    let fitting =
        lines.clone().filter(|line| is_entry(line) || is_heading(line) || is_inline(line));
    2 * fitting.count() > lines.clone().count() && lines.into_iter().any(|line| is_entry(&line))
}

struct Builder<'a, 'b> {
    meter: &'a mut Meter<'b>,
    line_ends: Vec<usize>,
}

impl Builder<'_, '_> {
    fn line_at(&self, at: usize) -> usize {
        1 + self.line_ends.partition_point(|&end| end < at)
    }

    fn node(&mut self, value: &DeValue<'_>, at: usize, depth: usize) -> Result<Node, ImportError> {
        if depth > DEEPEST {
            return Err(ImportError::TooDeep);
        }
        let text = |text: String| Value::Text(Cell::new(&text));
        let value = match value {
            DeValue::String(string) => Value::Text(Cell::new(string)),
            DeValue::Integer(integer) => text(integer.to_string()),
            DeValue::Float(float) => text(float.to_string()),
            DeValue::Boolean(boolean) => text(boolean.to_string()),
            DeValue::Datetime(date) => text(date.to_string()),
            DeValue::Array(items) => {
                let items = items
                    .iter()
                    .map(|item| self.node(item.get_ref(), item.span().start, depth + 1));
                Value::List(items.collect::<Result<_, _>>()?)
            }
            DeValue::Table(table) => {
                let mut entries: Vec<_> = table.iter().collect();
                entries.sort_by_key(|(key, _)| key.span().start);
                let entries = entries.into_iter().map(|(key, value)| {
                    let node = self.node(value.get_ref(), key.span().start, depth + 1)?;
                    Ok((Cell::new(key.get_ref()), node))
                });
                Value::Map(entries.collect::<Result<_, ImportError>>()?)
            }
        };
        Node::new(self.line_at(at), value, self.meter)
    }
}

pub(super) fn parse(text: &str, meter: &mut Meter<'_>) -> Result<Node, ImportError> {
    let count = |signs: &[char]| text.matches(signs).count() as u64;
    meter.spend(WORK_PER_BYTE * text.len() as u64)?;
    let _parsed = meter.borrow(
        BYTES_PER_SIGN * count(&['\n', ',', '=']) + BYTES_PER_TABLE * count(&['.', '[', '{']) / 2,
    )?;
    let line_ends = text.match_indices('\n').map(|(at, _)| at).collect();
    let mut builder = Builder { meter, line_ends };
    let table = DeTable::parse(text).map_err(|error| {
        let at = error.span().map_or(0, |span| span.start);
        let before = text.get(..at).unwrap_or_default();
        let column = 1 + before.chars().rev().take_while(|&character| character != '\n').count();
        ImportError::Syntax { format: Format::Toml, line: builder.line_at(at), column }
    })?;
    builder.node(&DeValue::Table(table.into_inner()), 0, 0)
}

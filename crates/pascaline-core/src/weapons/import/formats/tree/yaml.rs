//! YAML, with its aliases and merge keys.

use super::{Node, Value};
use crate::weapons::import::choices::Format;
use crate::weapons::import::error::ImportError;
use crate::weapons::import::grid::Cell;
use crate::weapons::import::meter::{DEEPEST, Meter};
use saphyr_parser::{Event, Parser, ScalarStyle};
use std::collections::{HashMap, HashSet};

const WORK_PER_BYTE: u64 = 60;
/// The scanner keeps every token of a list in brackets until it knows that the list is no key.
const BYTES_PER_SIGN: u64 = 250;
const WORK_PER_MERGED_ENTRY: u64 = 200;

/// `Name: 2d6` on every line is YAML too, but is read as a list of weapons.
pub fn is_likely(sample: &str) -> bool {
    let lines =
        sample.lines().filter(|line| !line.trim().is_empty() && !line.trim().starts_with('#'));
    let is_entry = |line: &&str| line.contains(": ") || line.trim_end().ends_with(':');
    let is_item = |line: &&str| line.trim_start().starts_with("- ");
    let has_fields = |line: &str| {
        let key = line.trim_start_matches([' ', '-', '{']).split(':').next().unwrap_or_default();
        let opens_a_map = line.contains(": {") || line.contains("- {");
        let is_nested = line.starts_with("  ") && line.contains(": ");
        opens_a_map || is_nested || (line.contains(": ") && super::records::names_damage(key))
    };
    let fitting = lines.clone().filter(|line| is_entry(line) || is_item(line));
    2 * fitting.count() > lines.clone().count() && lines.into_iter().any(has_fields)
}

/// A list or a map whose end has not come yet.
struct Open {
    line: usize,
    anchor: usize,
    is_map: bool,
    /// For a map, each key is followed by its value.
    nodes: Vec<Node>,
}

pub(super) fn parse(text: &str, meter: &mut Meter<'_>) -> Result<Vec<Node>, ImportError> {
    meter.spend(WORK_PER_BYTE * text.len() as u64)?;
    let _tokens = meter.borrow(BYTES_PER_SIGN * text.matches(',').count() as u64)?;
    let mut documents = Vec::new();
    let mut open: Vec<Open> = Vec::new();
    let mut anchors: HashMap<usize, Node> = HashMap::new();
    for event in Parser::new_from_str(text) {
        let (event, span) = event.map_err(|error| {
            let line = error.marker().line();
            let column = error.marker().col() + 1;
            ImportError::Syntax { format: Format::Yaml, line, column }
        })?;
        let line = span.start.line();
        let (anchor, line, value) = match event {
            Event::Scalar(text, style, anchor, _) => {
                let is_null = style == ScalarStyle::Plain && matches!(&*text, "~" | "null");
                (anchor, line, Value::Text(Cell::new(if is_null { "" } else { &text })))
            }
            Event::Alias(anchor) => {
                let node = anchors.get(&anchor).ok_or(ImportError::TooDeep)?;
                (0, line, node.value.clone())
            }
            Event::SequenceStart(anchor, _) | Event::MappingStart(anchor, _) => {
                let is_map = matches!(event, Event::MappingStart(..));
                open.push(Open { line, anchor, is_map, nodes: Vec::new() });
                if open.len() > DEEPEST {
                    return Err(ImportError::TooDeep);
                }
                continue;
            }
            Event::SequenceEnd | Event::MappingEnd => match open.pop() {
                Some(map) if map.is_map => (map.anchor, map.line, merged(&map.nodes, meter)?),
                Some(list) => (list.anchor, list.line, Value::List(list.nodes.into())),
                None => continue,
            },
            _ => continue,
        };
        if let Value::List(items) = &value {
            meter.spend(items.len() as u64)?;
        }
        let node = Node::new(line, value, meter)?;
        if anchor != 0 {
            anchors.insert(anchor, node.clone());
        }
        open.last_mut().map_or(&mut documents, |outer| &mut outer.nodes).push(node);
    }
    Ok(documents)
}

/// `<<` brings in the entries of other maps, except those that this one has itself.
fn merged(nodes: &[Node], meter: &Meter<'_>) -> Result<Value, ImportError> {
    let (merges, own): (Vec<_>, Vec<_>) =
        nodes.as_chunks().0.iter().partition(|[key, _]: &&[Node; 2]| key.text() == "<<");
    let mut entries: Vec<_> = own.iter().map(|[key, value]| (key.cell(), value.clone())).collect();
    if !merges.is_empty() {
        let mut keys: HashSet<_> = own.iter().map(|[key, _]| key.text()).collect();
        let maps = merges.iter().flat_map(|[_, value]| [value].into_iter().chain(value.items()));
        for map in maps {
            meter.spend(WORK_PER_MERGED_ENTRY * (1 + map.entries().len() as u64))?;
            entries
                .extend(map.entries().iter().filter(|(key, _)| keys.insert(key.text())).cloned());
        }
    }
    Ok(Value::Map(entries.into()))
}

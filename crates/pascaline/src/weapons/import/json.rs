//! JSON: records in a list or under their names, rows, or columns. Nested keys are joined by dots.

use super::{Fault, MOST_COLUMNS, MOST_ROWS, Table};
use serde::de::{Deserialize, Deserializer, MapAccess, Visitor};
use serde_json::value::RawValue;

/// Deeper keys are not looked at.
const DEEPEST: usize = 4;

/// An object's entries, in order and with any repeats.
struct Entries<'a>(Vec<(String, &'a RawValue)>);

impl<'a> Deserialize<'a> for Entries<'a> {
    fn deserialize<D: Deserializer<'a>>(deserializer: D) -> Result<Self, D::Error> {
        deserializer.deserialize_map(Self(Vec::new()))
    }
}

impl<'a> Visitor<'a> for Entries<'a> {
    type Value = Self;

    fn expecting(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        f.write_str("an object")
    }

    fn visit_map<A: MapAccess<'a>>(self, mut map: A) -> Result<Self, A::Error> {
        std::iter::from_fn(|| map.next_entry().transpose()).collect::<Result<_, _>>().map(Self)
    }
}

fn entries(value: &RawValue) -> Option<Vec<(String, &RawValue)>> {
    value
        .get()
        .starts_with('{')
        .then(|| serde_json::from_str::<Entries<'_>>(value.get()).ok().map(|entries| entries.0))?
}

fn items(value: &RawValue) -> Option<Vec<&RawValue>> {
    value.get().starts_with('[').then(|| serde_json::from_str(value.get()).ok())?
}

fn scalar(value: &RawValue) -> String {
    match value.get() {
        "null" => String::new(),
        text => serde_json::from_str(text).unwrap_or_else(|_| text.to_owned()),
    }
}

fn flatten(path: &str, value: &RawValue, depth: usize, fields: &mut Vec<(String, String)>) {
    match (entries(value), items(value)) {
        (Some(_), _) | (_, Some(_)) if depth == DEEPEST => {}
        (Some(entries), _) => entries.iter().for_each(|(key, value)| {
            flatten(format!("{path}.{key}").trim_start_matches('.'), value, depth + 1, fields)
        }),
        (_, Some(items)) if items.len() == 1 => flatten(path, items[0], depth + 1, fields),
        (_, Some(items)) => fields.push((
            path.to_owned(),
            items
                .into_iter()
                .filter(|item| !item.get().starts_with(['{', '[']))
                .map(scalar)
                .collect::<Vec<_>>()
                .join(","),
        )),
        _ => fields.push((path.to_owned(), scalar(value))),
    }
}

/// A value that may be a weapon, and the key that it is under if that may be its name.
type Record<'a> = (Option<String>, &'a RawValue);

fn is_one_weapon(entries: &[(String, &RawValue)]) -> bool {
    entries
        .iter()
        .any(|(key, value)| super::titles::names_damage(key) && !value.get().starts_with('['))
}

fn records<'a>(name: Option<String>, value: &'a RawValue, depth: usize) -> Vec<Record<'a>> {
    if let Some(items) = items(value) {
        return items.into_iter().map(|item| (None, item)).collect();
    }
    let Some(inner) = entries(value).filter(|entries| depth < DEEPEST && !is_one_weapon(entries))
    else {
        return vec![(name, value)];
    };
    let holds_records = |value: &RawValue| match (items(value), entries(value)) {
        (Some(items), _) => items.iter().any(|item| item.get().starts_with(['{', '['])),
        (_, Some(entries)) => {
            is_one_weapon(&entries)
                || entries.iter().any(|(_, value)| {
                    value.get().starts_with(['{', '['])
                        || crate::weapons::cell::looks_like_damage(&scalar(value))
                })
        }
        _ => false,
    };
    // Beside lists of weapons, plain values are about the file.
    let has_lists = inner.iter().any(|(_, value)| holds_records(value));
    let is_list_of =
        |value: &RawValue| entries(value).is_some_and(|entries| is_one_weapon(&entries));
    let keeps_all = !has_lists || inner.iter().any(|(_, value)| is_list_of(value));
    let wanted = inner.into_iter().filter(|(_, value)| keeps_all || holds_records(value));
    wanted
        .flat_map(|(key, value)| {
            if holds_records(value) {
                records(Some(key), value, depth + 1)
            } else {
                vec![(Some(key), value)]
            }
        })
        .collect()
}

pub fn is_likely(text: &str) -> bool {
    let mut start = text.chars().filter(|character| !character.is_whitespace());
    matches!(
        (start.next(), start.next()),
        (Some('{'), Some('"')) | (Some('['), Some('{' | '[' | '"' | ']'))
    )
}

pub fn table(text: &str) -> Result<Table, Fault> {
    let documents =
        serde_json::Deserializer::from_str(text).into_iter().collect::<Result<Vec<&RawValue>, _>>();
    let documents =
        documents.map_err(|error| Fault::BadJson { line: error.line(), column: error.column() })?;
    let line_ends: Vec<_> = text.match_indices('\n').map(|(at, _)| at).collect();
    let line_of = |value: &RawValue| {
        1 + line_ends
            .partition_point(|&end| end < value.get().as_ptr().addr() - text.as_ptr().addr())
    };
    let records: Vec<Record<'_>> = match documents[..] {
        [only] => match by_columns(only, line_of)? {
            Some(table) => return Ok(table),
            None => records(None, only, 0),
        },
        _ => documents.into_iter().map(|document| (None, document)).collect(),
    };
    if records.len() > MOST_ROWS + 1 {
        return Err(Fault::TooManyRows);
    }
    let mut table = Table::default();
    if !records.iter().any(|(name, value)| name.is_some() || value.get().starts_with('{')) {
        records.iter().try_for_each(|(_, row)| {
            table.push(line_of(row), items(row).unwrap_or(vec![row]).into_iter().map(scalar))
        })?;
        return Ok(table);
    }
    let (mut header, mut indices) = (Vec::new(), std::collections::HashMap::new());
    table.is_strict = true;
    for (name, value) in records {
        let (mut fields, mut cells) = (Vec::new(), Vec::new());
        flatten(if value.get().starts_with('{') { "" } else { "damage" }, value, 0, &mut fields);
        fields.extend(
            name.filter(|_| fields.iter().all(|(key, _)| !super::titles::names_name(key)))
                .map(|name| ("name".to_owned(), name)),
        );
        for (key, cell) in fields {
            let index = *indices
                .entry(key)
                .or_insert_with_key(|key| (header.push(key.clone()), header.len() - 1).1);
            if index < MOST_COLUMNS {
                cells.resize(cells.len().max(index + 1), String::new());
                cells[index] = cell;
            }
        }
        table.push(line_of(value), cells)?;
    }
    table
        .rows
        .insert(0, super::Row { line: 0, cells: header.into_iter().take(MOST_COLUMNS).collect() });
    Ok(table)
}

/// `{"name": […], "damage": […]}`, or `{"columns": […], "data": [[…], …]}`.
fn by_columns(
    document: &RawValue,
    line_of: impl Fn(&RawValue) -> usize,
) -> Result<Option<Table>, Fault> {
    let lists: Vec<_> = entries(document)
        .into_iter()
        .flatten()
        .filter_map(|(key, value)| Some((key, items(value)?)))
        .collect();
    let list = |name: &str| lists.iter().find(|(key, _)| key == name).map(|(_, items)| items);
    let mut table = Table { is_strict: true, ..Table::default() };
    if let (Some(header), Some(rows)) = (list("columns"), list("data").or(list("rows"))) {
        table.push(0, header.iter().copied().map(scalar))?;
        rows.iter().try_for_each(|row| {
            table.push(line_of(row), items(row).into_iter().flatten().map(scalar))
        })?;
    } else if let Some((_, damages)) =
        lists.iter().find(|(key, _)| super::titles::names_damage(key))
    {
        table.push(0, lists.iter().map(|(key, _)| key))?;
        let row = |index: usize| {
            lists
                .iter()
                .map(move |(_, items)| items.get(index).copied().map_or(String::new(), scalar))
        };
        damages
            .iter()
            .enumerate()
            .try_for_each(|(index, damage)| table.push(line_of(damage), row(index)))?;
    }
    Ok((!table.rows.is_empty()).then_some(table))
}

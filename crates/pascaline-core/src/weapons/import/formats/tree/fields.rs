//! Lays records out as rows, under their keys. Nested keys are joined by dots.

use super::{Node, Value, foundry};
use crate::weapons::import::error::ImportError;
use crate::weapons::import::grid::{Cell, Flaw, Grid, Shape};
use crate::weapons::import::meter::{MOST_COLUMNS, Meter};
use crate::weapons::import::titles::{self, Meaning};
use std::collections::HashMap;

const WORK_PER_FIELD: u64 = 200;
/// Past so many columns, only keys with a known meaning get one.
const MOST_UNKNOWN_COLUMNS: usize = 100;

/// A value that may be a weapon.
pub struct Record<'a> {
    /// The key that it is under, or the name of what holds it.
    pub name: Option<Cell>,
    pub owner: Option<Owner<'a>>,
    pub node: &'a Node,
}

/// What holds a weapon, as a gun holds its profiles and a monster its attacks.
#[derive(Clone)]
pub struct Owner<'a> {
    pub name: Cell,
    /// Its settings are inherited. It is `None` for a mere key.
    pub node: Option<&'a Node>,
}

struct Flattener<'a, 'b> {
    meter: &'a mut Meter<'b>,
    header: Vec<Cell>,
    /// The column of each key that was met, if it has one.
    columns: HashMap<String, Option<usize>>,
    /// By column.
    has_a_name: Vec<bool>,
    /// The record that is being laid out.
    cells: Vec<Cell>,
}

impl Flattener<'_, '_> {
    fn column(&mut self, path: &str) -> Result<Option<usize>, ImportError> {
        if let Some(&column) = self.columns.get(path) {
            return Ok(column);
        }
        self.meter.spend(titles::WORK)?;
        let meaning = titles::meaning(path);
        let room = if meaning == Meaning::Unknown { MOST_UNKNOWN_COLUMNS } else { MOST_COLUMNS };
        let column = (self.header.len() < room).then_some(self.header.len());
        self.meter.is_too_wide |= column.is_none() && meaning != Meaning::Unknown;
        if column.is_some() {
            self.header.push(Cell::new(path));
            self.has_a_name.push(matches!(meaning, Meaning::Name | Meaning::Weapon));
        }
        if self.columns.len() < 100 * MOST_COLUMNS {
            self.columns.insert(path.to_owned(), column);
        }
        Ok(column)
    }

    /// Several values under one key are listed in its cell, where no roll can be read from them.
    fn set(&mut self, path: &str, cell: &Cell) -> Result<(), ImportError> {
        let Some(column) = self.column(path)?.filter(|_| !cell.is_empty()) else { return Ok(()) };
        self.cells.resize(self.cells.len().max(column + 1), Cell::default());
        let known = &mut self.cells[column];
        if known.is_empty() {
            *known = cell.clone();
        } else if known.flaw.is_none() {
            self.meter.spend(5 * known.text().len() as u64)?;
            *known = Cell::new(&format!("{}, {}", known.text(), cell.text()));
        }
        Ok(())
    }

    fn flatten(&mut self, path: &str, node: &Node) -> Result<(), ImportError> {
        self.meter.spend(WORK_PER_FIELD + 5 * path.len() as u64)?;
        let inner =
            |key: &str| if path.is_empty() { key.to_owned() } else { format!("{path}.{key}") };
        match &node.value {
            Value::Text(cell) => self.set(path, cell),
            Value::Map(_) if path.ends_with("damage") && foundry::damage(node).is_some() => {
                self.set(path, &Cell::new(&foundry::damage(node).unwrap_or_default()))
            }
            Value::Map(entries) => {
                let struck = foundry::with_striking_rune(node);
                let mut entries = struck.as_deref().unwrap_or(entries).iter();
                entries.try_for_each(|(key, value)| self.flatten(&inner(key.text()), value))
            }
            // In `"damage": [2, 6]` each place has its own meaning, which a flag can give it.
            Value::List(items) if (2..=4).contains(&items.len()) && is_numbers(items) => (1..)
                .zip(items.iter())
                .try_for_each(|(place, item)| self.flatten(&inner(&place.to_string()), item)),
            Value::List(items) => items.iter().try_for_each(|item| self.flatten(path, item)),
        }
    }

    fn name(&mut self) -> Option<&mut Cell> {
        let cells = self.cells.iter_mut().zip(&self.has_a_name);
        cells
            .filter(|(cell, is_a_name)| **is_a_name && !cell.is_empty())
            .map(|(cell, _)| cell)
            .next()
    }

    fn inherit(&mut self, owner: &Owner<'_>) -> Result<(), ImportError> {
        if let Some(name) = self.name().filter(|name| name.text() != owner.name.text()) {
            *name = Cell::new(&format!("{} ({})", name.text(), owner.name.text()));
        }
        for (key, value) in owner.node.map_or(&[][..], Node::entries) {
            self.meter.spend(titles::WORK)?;
            if value.is_text() && titles::meaning(key.text()).changes_the_result() {
                let own = self.column(key.text())?.and_then(|column| self.cells.get(column));
                if own.is_none_or(Cell::is_empty) {
                    self.set(key.text(), &value.cell())?;
                }
            }
        }
        Ok(())
    }

    fn row(&mut self, record: &Record<'_>) -> Result<Vec<Cell>, ImportError> {
        self.flatten(if record.node.is_map() { "" } else { "damage" }, record.node)?;
        if let Some(name) = record.name.as_ref().filter(|_| self.name().is_none()) {
            self.set("name", name)?;
        }
        if let Some(owner) = &record.owner {
            self.inherit(owner)?;
        }
        if let Some(first) =
            self.cells.first_mut().filter(|_| foundry::is_another_kind(record.node))
        {
            first.flaw = Some(Flaw::NotAWeapon);
        }
        Ok(std::mem::take(&mut self.cells))
    }
}

fn is_numbers(items: &[Node]) -> bool {
    items[..2].iter().all(|item| item.text().parse::<i64>().is_ok())
}

pub fn grid(records: &[Record<'_>], meter: &mut Meter<'_>) -> Result<Grid, ImportError> {
    let mut grid = Grid::of_shape(Shape::Records);
    // The header is only known at the end. Until then, this row holds its place.
    meter.push(&mut grid, 0, vec![Cell::new("name")])?;
    let mut flattener = Flattener {
        meter,
        header: Vec::new(),
        columns: HashMap::new(),
        has_a_name: Vec::new(),
        cells: Vec::new(),
    };
    for record in records {
        let cells = flattener.row(record)?;
        flattener.meter.push(&mut grid, record.node.line, cells)?;
    }
    grid.rows[0].cells = flattener.header;
    Ok(grid)
}

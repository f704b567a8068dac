//! Tables that a tree holds as a list of rows, or as a list for each column.

use super::Node;
use super::records::Finder;
use crate::weapons::cell::{has_dice, looks_like_damage};
use crate::weapons::import::error::ImportError;
use crate::weapons::import::grid::{Grid, Shape};
use crate::weapons::import::meter::MOST_COLUMNS;
use crate::weapons::import::titles::Meaning;

impl<'a> Finder<'a, '_, '_> {
    /// `[["Sword", "2d6"], …]` or `["Sword: 2d6", …]`.
    pub(super) fn search_rows(
        &mut self,
        items: &[Node],
        is_top: bool,
    ) -> Result<bool, ImportError> {
        let is_row =
            |item: &Node| !item.items().is_empty() && item.items().iter().all(Node::is_text);
        let has_a_roll =
            |item: &Node| item.items().iter().any(|cell| looks_like_damage(cell.text()));
        let is_line = |item: &Node| has_dice(item.text()) && item.text().contains(':');
        self.meter.spend(items.iter().map(|item| 20 * item.items().len() as u64).sum())?;
        let are_rows = items.iter().all(is_row) && (is_top || items.iter().any(has_a_roll));
        let are_lines = items.iter().all(Node::is_text) && (is_top || items.iter().all(is_line));
        if items.is_empty() || !(are_rows || are_lines) {
            return Ok(false);
        }
        let mut grid = Grid::default();
        for item in items {
            let cells = if are_rows { item.items() } else { std::slice::from_ref(item) };
            self.meter.push(
                &mut grid,
                item.line,
                cells.iter().take(MOST_COLUMNS + 1).map(Node::cell).collect(),
            )?;
        }
        self.grids.push(grid);
        Ok(true)
    }

    /// `{"columns": […], "data": [[…], …]}`, or `{"name": […], "damage": […]}`.
    pub(super) fn search_columns(&mut self, map: &'a Node) -> Result<bool, ImportError> {
        let mut grid = Grid::of_shape(Shape::Records);
        let cells =
            |row: &Node| row.items().iter().take(MOST_COLUMNS + 1).map(Node::cell).collect();
        let header = map.get("columns").or(map.get("headers"));
        if let Some((header, rows)) = header.zip(map.get("data").or(map.get("rows"))) {
            self.meter.push(&mut grid, 0, cells(header))?;
            rows.items()
                .iter()
                .try_for_each(|row| self.meter.push(&mut grid, row.line, cells(row)))?;
        } else if let Some(names) = self.column_of_names(map)? {
            let columns = map.entries().iter().filter(|(_, value)| !value.is_text());
            let columns: Vec<_> = columns.take(MOST_COLUMNS + 1).collect();
            self.meter.push(&mut grid, 0, columns.iter().map(|(key, _)| key.clone()).collect())?;
            let longest = columns.iter().map(|(_, column)| column.items().len()).max().unwrap_or(0);
            for index in 0..longest {
                let cell =
                    |column: &Node| column.items().get(index).map(Node::cell).unwrap_or_default();
                let line = names.items().get(index).unwrap_or(names).line;
                self.meter.push(
                    &mut grid,
                    line,
                    columns.iter().map(|(_, column)| cell(column)).collect(),
                )?;
            }
        }
        let is_table = !grid.rows.is_empty();
        self.grids.extend(is_table.then_some(grid));
        Ok(is_table)
    }

    /// The list of names, if there is one beside a list of damage.
    fn column_of_names(&mut self, map: &'a Node) -> Result<Option<&'a Node>, ImportError> {
        let mut names = None;
        let mut has_damage = false;
        for (key, value) in map.entries() {
            if value.items().first().is_some_and(Node::is_text) {
                let meaning = self.meaning(key)?;
                has_damage |= meaning.gives_damage();
                names =
                    names.or(matches!(meaning, Meaning::Name | Meaning::Weapon).then_some(value));
            }
        }
        Ok(names.filter(|_| has_damage))
    }
}

//! Angband's `object.txt`.

use crate::weapons::import::error::ImportError;
use crate::weapons::import::grid::{Cell, Grid, Shape};
use crate::weapons::import::meter::Meter;

/// Wands and armour have dice too.
const WEAPON_TYPES: [&str; 4] = ["sword", "hafted", "polearm", "digger"];

pub fn is_likely(text: &str) -> bool {
    // YAML has the same keys, with a space after the colon.
    let starts =
        |line: &str, field| line.strip_prefix(field).is_some_and(|rest| !rest.starts_with(' '));
    ["name:", "type:", "attack:"]
        .into_iter()
        .all(|field| text.lines().any(|line| starts(line, field)))
}

pub fn read(text: &str, meter: &mut Meter<'_>) -> Result<Grid, ImportError> {
    let mut grid = Grid::of_shape(Shape::Records);
    let header = ["name", "damage", "to-hit", "damage bonus"];
    meter.push(&mut grid, 0, header.map(Cell::new).to_vec())?;
    let mut object = None;
    let mut kind = "";
    let mut attack = "";
    // The extra line ends the last object.
    for (number, line) in (1..).zip(text.lines().chain(["name:"])) {
        match line.trim().split_once(':') {
            Some(("name", name)) => {
                if let Some((line, name)) = object.replace((number, name))
                    && (WEAPON_TYPES.contains(&kind) || (kind.is_empty() && !attack.is_empty()))
                {
                    let name = name.replace("& ", "").replace('~', "");
                    let fields =
                        attack.splitn(3, ':').map(|field| if field == "0" { "" } else { field });
                    meter.push(
                        &mut grid,
                        line,
                        [&*name].into_iter().chain(fields).map(Cell::new).collect(),
                    )?;
                }
                (kind, attack) = ("", "");
            }
            Some(("type", value)) => kind = value,
            Some(("attack", value)) => attack = value,
            _ => {}
        }
    }
    Ok(grid)
}

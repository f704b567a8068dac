//! Angband's `object.txt`.

use super::{Fault, Table};

/// Wands and armour have dice too.
const WEAPON_TYPES: [&str; 4] = ["sword", "hafted", "polearm", "digger"];

pub fn is_likely(text: &str) -> bool {
    ["name:", "type:", "attack:"]
        .iter()
        .all(|field| text.lines().any(|line| line.starts_with(field)))
}

pub fn table(text: &str) -> Result<Table, Fault> {
    let mut table = Table { is_strict: true, ..Table::default() };
    table.push(0, ["name", "damage"])?;
    let (mut object, mut kind, mut dice) = (None, "", "");
    for (number, line) in (1..).zip(text.lines().chain(["name:"])) {
        match line.trim().split_once(':') {
            Some(("name", name)) => {
                if let Some((line, name)) = object
                    .replace((number, name.replace("& ", "").replace('~', "")))
                    .filter(|_| WEAPON_TYPES.contains(&kind))
                {
                    table.push(line, [&name, dice])?;
                }
                (kind, dice) = ("", "");
            }
            Some(("type", found)) => kind = found,
            Some(("attack", fields)) => dice = fields.split(':').next().unwrap_or_default(),
            _ => {}
        }
    }
    Ok(table)
}

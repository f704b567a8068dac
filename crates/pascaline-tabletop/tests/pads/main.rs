//! Pads of version 2: their files, their rules, and their solvers against a plain one.

mod files;
mod plain;
mod rules;
mod solving;

use pascaline_tabletop::yams::{Pad, Throw};

fn pad(text: &str) -> Pad {
    Pad::from_toml(&format!("version = 2\n{text}")).unwrap()
}

fn throw(dice: &str, is_dry: bool) -> Throw {
    Throw { dice: dice.parse().unwrap(), is_dry }
}

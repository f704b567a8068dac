//! Requests, reports and sessions, through the interface that hosts use.

mod connect4;
mod connect4_coach;
mod dice;
mod dice_games;
mod requests;
mod sessions;
mod tabletop;
mod weapons;

use pascaline_core::input::{Invalid, Keys};
use pascaline_core::{Command, Engine, Error, Report, Request};
use pascaline_dice::{Budget, Figure};
use serde_json::Value;

fn read(command: Command, keys: Value) -> Result<Request, Invalid> {
    let mut keys = Keys::new(serde_json::from_value(keys).unwrap());
    let request = command.read(&mut keys)?;
    keys.finish().map(|()| request)
}

fn within(budget: &Budget, command: Command, keys: Value) -> Result<Report, Error> {
    Engine::default().answer(&read(command, keys)?, budget)
}

fn answer(command: Command, keys: Value) -> Report {
    within(&Budget::default(), command, keys).unwrap()
}

fn refusal(command: Command, keys: Value) -> Error {
    within(&Budget::default(), command, keys).err().expect("the request is refused")
}

fn exact(figure: &Figure) -> String {
    assert!(figure.is_exact);
    figure.value.to_string()
}

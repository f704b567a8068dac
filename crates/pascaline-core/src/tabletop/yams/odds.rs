//! The chance of each combination of a sheet in one turn.

use super::sheets::SheetRequest;
use crate::engine::Engine;
use crate::input::Field;
use crate::refusal::Refusal;
use crate::tabletop::dice::read_dice;
use crate::tabletop::faults::Fault;
use pascaline_dice::{Budget, RBig};
use pascaline_tabletop::Dice;
use pascaline_tabletop::yams::Category;

#[derive(Clone, Default, serde::Deserialize)]
pub struct Request {
    /// These dice are held from the first throw.
    pub dice: Option<String>,
    pub sheet: SheetRequest,
}

pub struct Report {
    pub held: Dice,
    /// Each box has its name, and its chance after each throw that is left.
    pub combinations: Vec<(String, Vec<RBig>)>,
}

pub fn answer(request: &Request, _: &mut Engine, _: &Budget) -> Result<Report, Refusal<Fault>> {
    let held = read_dice(request.dice.as_deref().unwrap_or_default(), 0..=5)
        .map_err(|error| Fault::Dice(Field("dice"), error))?;
    let pad = request.sheet.source(None)?.pad()?;
    let throws = if held.is_empty() { 3 } else { 2 };
    let chances = |category: &Category| {
        let chances = category.chances(held).into_iter().flatten().take(throws);
        (category.name().to_owned(), chances.collect())
    };
    let combinations = pad.sheet().categories().iter().filter(|category| category.is_combination());
    Ok(Report { held, combinations: combinations.map(chances).collect() })
}

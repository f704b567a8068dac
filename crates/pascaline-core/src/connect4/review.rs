//! The mistakes of a game, which need not be over.

use super::faults::Fault;
use super::mistakes::Mistake;
use super::moves;
use crate::engine::Engine;
use crate::input::Field;
use crate::refusal::Refusal;
use pascaline_connect4::Column;
use pascaline_dice::Budget;

#[derive(Clone, Default, serde::Deserialize)]
pub struct Request {
    pub moves: Option<String>,
}

pub struct Report {
    pub moves: Vec<Column>,
    pub mistakes: Vec<Mistake>,
}

pub fn answer(
    request: &Request,
    engine: &mut Engine,
    budget: &Budget,
) -> Result<Report, Refusal<Fault>> {
    let moves = moves::line(Field("moves").required(request.moves.as_deref())?)?;
    let mistakes = engine.mistakes(&moves, budget)?;
    Ok(Report { moves, mistakes })
}

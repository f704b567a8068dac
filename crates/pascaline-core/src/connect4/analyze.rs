//! The score of a position, and of each of its columns.

use super::faults::Fault;
use super::moves;
use super::scores::Scores;
use crate::engine::Engine;
use crate::refusal::Refusal;
use pascaline_connect4::{Cancelled, Column, Control, Position, Score, Solver};
use pascaline_dice::Budget;

#[derive(Clone, Default, serde::Deserialize)]
pub struct Request {
    /// Without any, the board is empty.
    pub moves: Option<String>,
    /// Whether to find a best game from there.
    pub line: bool,
}

pub struct Report {
    pub position: Position,
    pub score: Score,
    pub columns: Scores,
    pub line: Option<Vec<Column>>,
}

fn analyse(
    position: Position,
    wants_line: bool,
    solver: &mut Solver,
    control: &Control,
) -> Result<Report, Cancelled> {
    let columns = Scores(solver.columns(position, control)?);
    let score = columns.best_score().map_or_else(|| solver.score(position, control), Ok)?;
    let line = wants_line.then(|| solver.best_line(position, control)).transpose()?;
    Ok(Report { position, score, columns, line })
}

pub fn answer(
    request: &Request,
    engine: &mut Engine,
    budget: &Budget,
) -> Result<Report, Refusal<Fault>> {
    let text = request.moves.as_deref().unwrap_or_default().trim();
    let position = moves::position(text, text)?;
    engine.search(budget, |solver, control| analyse(position, request.line, solver, control))
}

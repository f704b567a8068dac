//! A score for each of many positions.

use super::faults::Fault;
use super::moves::{self, BadMoves};
use crate::engine::Engine;
use crate::input::Field;
use crate::refusal::Refusal;
use pascaline_connect4::Score;
use pascaline_dice::Budget;

#[derive(Clone, Default, serde::Deserialize)]
pub struct Request {
    /// Each is a line of a file: moves, which other figures may follow. A blank one is passed over.
    pub positions: Vec<String>,
    /// A host that sends a file line by line says how many lines went before.
    #[serde(skip)]
    pub lines_before: usize,
}

#[derive(Default)]
pub struct Report {
    pub solved: Vec<Solved>,
    /// Each comes with the number of its line.
    pub skipped: Vec<(usize, BadMoves)>,
}

pub struct Solved {
    pub line: usize,
    pub moves: String,
    pub score: Score,
}

pub fn answer(
    request: &Request,
    engine: &mut Engine,
    budget: &Budget,
) -> Result<Report, Refusal<Fault>> {
    let texts = Field("positions").at_least_one(&request.positions)?;
    engine.search(budget, |solver, control| {
        let mut report = Report::default();
        for (line, text) in (request.lines_before + 1..).zip(texts) {
            let Some(moves) = moves::moves_of_line(text) else { continue };
            match moves::position(moves, text) {
                Ok(position) => {
                    let score = solver.score(position, control)?;
                    report.solved.push(Solved {
                        line,
                        moves: moves::without_separators(moves),
                        score,
                    });
                }
                Err(bad) => report.skipped.push((line, bad)),
            }
        }
        Ok(report)
    })
}

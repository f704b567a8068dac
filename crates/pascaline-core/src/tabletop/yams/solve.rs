//! The best mean score of a sheet and, on request, how the final score is spread.

use super::sheets::{JokerRule, SheetRequest};
use super::spread::Spread;
use crate::engine::Engine;
use crate::input::Field;
use crate::refusal::Refusal;
use crate::tabletop::faults::Fault;
use pascaline_dice::Budget;
use pascaline_tabletop::yams::{Card, Solver};

const HIGHEST_TARGET: usize = 100_000;

#[derive(Clone, Default, serde::Deserialize)]
pub struct Request {
    pub sheet: SheetRequest,
    pub joker: Option<JokerRule>,
    pub distribution: bool,
    pub target: Option<i64>,
    /// CSV and charts show the spread, even if `distribution` is not given.
    #[serde(skip)]
    pub wants_spread: bool,
}

pub struct Report {
    /// The name of the sheet may be blank.
    pub name: String,
    pub mean: f64,
    pub spread: Option<Spread>,
    pub target: Option<usize>,
    /// Whether the whole distribution was asked for.
    pub lists_scores: bool,
}

pub fn answer(
    request: &Request,
    engine: &mut Engine,
    budget: &Budget,
) -> Result<Report, Refusal<Fault>> {
    let target = Field("target").optional(request.target, 0..=HIGHEST_TARGET)?;
    let sheet = request.sheet.source(request.joker)?.sheet()?;
    let spent_before = budget.spent();
    let solver = Solver::new(sheet, engine.threads, budget)?;
    // The limit on work holds for the solving and for the spread, each on its own.
    let budget = &budget.extended(budget.spent() - spent_before);
    let wants_spread = request.distribution || target.is_some() || request.wants_spread;
    Ok(Report {
        name: solver.sheet().name().to_owned(),
        mean: solver.mean(Card::EMPTY),
        spread: wants_spread.then(|| solver.final_scores(budget)).transpose()?.map(Spread),
        target,
        lists_scores: request.distribution,
    })
}

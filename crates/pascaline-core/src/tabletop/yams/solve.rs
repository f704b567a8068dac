//! The best mean score of a sheet and, on request, how the final score is spread.

use super::aim::{self, HIGHEST_SCORE};
use super::sheets::{JokerRule, SheetRequest};
use super::spread::Spread;
use crate::engine::Engine;
use crate::input::Field;
use crate::refusal::Refusal;
use crate::tabletop::faults::Fault;
use pascaline_dice::Budget;
use pascaline_tabletop::yams::Means;

#[derive(Clone, Default, serde::Deserialize)]
pub struct Request {
    pub sheet: SheetRequest,
    pub joker: Option<JokerRule>,
    pub distribution: bool,
    pub target: Option<i64>,
    /// Another play is solved too, for the best chance of reaching this score.
    pub aim: Option<i64>,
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
    /// It comes with the best chance of reaching it.
    pub aim: Option<(usize, f64)>,
    /// Whether the whole distribution was asked for.
    pub lists_scores: bool,
}

pub fn answer(
    request: &Request,
    engine: &mut Engine,
    budget: &Budget,
) -> Result<Report, Refusal<Fault>> {
    let target = Field("target").optional(request.target, 0..=HIGHEST_SCORE)?;
    let aim = aim::read(request.aim)?;
    let pad = request.sheet.source(request.joker)?.pad()?;
    let cards = pad.empty_cards();
    if !Means::cost(&pad, &cards).is_possible() {
        return Err(Fault::PadTooLarge.into());
    }
    // The limit on work holds for the aim, for the mean and for its spread, each on its own.
    let spent_before = budget.spent();
    let renewed = || budget.extended(budget.spent() - spent_before);
    let chance = aim.map(|aim| aim::solve(aim, &pad, &cards, engine, budget).map(|it| it.chance()));
    let aim = aim.zip(chance.transpose()?);
    let means = Means::solve(&pad, &cards, engine.threads, &renewed())?;
    let wants_spread = request.distribution || target.is_some() || request.wants_spread;
    let spread = wants_spread.then(|| means.final_scores(&cards, &renewed())).transpose()?;
    Ok(Report {
        name: pad.sheet().name().to_owned(),
        mean: means.mean(&cards),
        spread: spread.map(Spread),
        target,
        aim,
        lists_scores: request.distribution,
    })
}

//! The value of every choice in a turn of Yams.

use super::aim;
use super::position::PositionRequest;
use super::sheets::{JokerRule, SheetRequest};
use crate::engine::Engine;
use crate::input::Field;
use crate::refusal::Refusal;
use crate::tabletop::advice::{Advice, Unit};
use crate::tabletop::boxes;
use crate::tabletop::dice::read_dice;
use crate::tabletop::faults::Fault;
use crate::tabletop::moves::Move;
use pascaline_dice::Budget;
use pascaline_tabletop::yams::{Coach, Outlook, Pad, Play, Throw};

#[derive(Clone, Default, serde::Deserialize)]
pub struct Request {
    pub dice: Option<String>,
    pub rerolls: Option<i64>,
    /// Whether the last throw was of all five dice, as the first always is.
    pub dry: bool,
    pub position: PositionRequest,
    /// The play is for the best chance that the points still to come reach this.
    pub aim: Option<i64>,
    pub sheet: SheetRequest,
    pub joker: Option<JokerRule>,
}

pub struct Report {
    pub advice: Advice,
    pub aim: Option<usize>,
    /// Whether the dice were taken not to count in a dry column that has room for them.
    pub misses_dry_column: bool,
}

pub(crate) fn named(unit: Unit, options: Vec<(Play, f64)>, pad: &Pad) -> Advice {
    let named = |(play, value)| match play {
        Play::Keep(kept) => (Move::Keep(kept), value),
        Play::Score(entry) => (Move::Score(boxes::name_of(entry.slot(), pad)), value),
    };
    Advice::new(unit, options.into_iter().map(named))
}

pub(crate) fn for_mean(outlook: &Outlook<'_>, pad: &Pad, throw: Throw, rerolls: usize) -> Advice {
    let unit = if outlook.is_exact() { Unit::Points } else { Unit::Estimate };
    named(unit, outlook.options(throw, rerolls), pad)
}

pub fn answer(
    request: &Request,
    engine: &mut Engine,
    budget: &Budget,
) -> Result<Report, Refusal<Fault>> {
    let dice = Field("dice").required(request.dice.as_deref())?;
    let rerolls = Field("rerolls").required(request.rerolls)?;
    let rerolls = Field("rerolls").within(rerolls, 0..=2)?;
    let dice = read_dice(dice, 5..=5).map_err(|error| Fault::Dice(Field("dice"), error))?;
    let aim = aim::read(request.aim)?;
    let pad = request.sheet.source(request.joker)?.pad()?;
    if request.dry && !pad.has_dry_column() {
        return Err(Fault::NoDryColumn.into());
    }
    let throw = Throw { dice, is_dry: request.dry || rerolls == 2 };
    let cards = request.position.cards(&pad, engine.language)?;

    let chances = aim.map(|aim| aim::solve(aim, &pad, &cards, engine, budget)).transpose()?;
    let coach = Coach::new(&pad, &cards, engine.threads, &budget.extended(budget.spent()))?;
    let outlook = coach.outlook(&cards);
    let advice = match &chances {
        Some(chances) => named(Unit::Chance, outlook.options_for(chances, throw, rerolls), &pad),
        None => for_mean(&outlook, &pad, throw, rerolls),
    };
    let has_dry_box = pad.entries(&cards, throw).any(|entry| pad.columns()[entry.column].is_dry);
    Ok(Report { advice, aim, misses_dry_column: has_dry_box && !throw.is_dry })
}

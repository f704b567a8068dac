//! The value of every choice in a turn of Yams.

use super::sheets::{JokerRule, SheetRequest};
use crate::engine::Engine;
use crate::input::{Field, Invalid, Language};
use crate::refusal::Refusal;
use crate::tabletop::advice::{Advice, Unit};
use crate::tabletop::boxes;
use crate::tabletop::dice::read_dice;
use crate::tabletop::faults::Fault;
use crate::tabletop::moves::Move;
use pascaline_dice::Budget;
use pascaline_tabletop::Dice;
use pascaline_tabletop::yams::{Card, Choice, Sheet, Solver};

/// Five dice of each face add up to this.
const HIGHEST_UPPER: usize = 105;
const HIGHEST_FIVE_BOX: u32 = 1000;
/// A box for five alike that pays this holds nothing else. Others may add the dice to their points.
const FLAT_FIVE_BOX: u32 = 50;

#[derive(Clone, Default, serde::Deserialize)]
pub struct Request {
    pub dice: Option<String>,
    pub rerolls: Option<i64>,
    /// Either list names boxes between commas.
    pub open: Option<String>,
    pub filled: Option<String>,
    /// The upper boxes that are filled hold so many points.
    pub upper: Option<i64>,
    /// The box for five alike holds so many points.
    pub five_box: Option<i64>,
    pub sheet: SheetRequest,
    pub joker: Option<JokerRule>,
}

pub struct Report {
    pub advice: Advice,
}

pub(crate) fn advice(solver: &Solver, card: Card, dice: Dice, rerolls: usize) -> Advice {
    let named = |choice: Choice| match choice {
        Choice::Keep(kept) => Move::Keep(kept),
        Choice::Score(placement) => {
            Move::Score(solver.sheet().categories()[placement.category].name().to_owned())
        }
    };
    Advice::new(
        Unit::Points,
        solver
            .options(card, dice, rerolls)
            .into_iter()
            .map(|(choice, value)| (named(choice), value)),
    )
}

fn listed(
    field: Field,
    list: &str,
    sheet: &Sheet,
    language: Language,
) -> Result<Vec<usize>, Fault> {
    let mut categories = Vec::new();
    let mut start = 0;
    for part in list.split([',', ';']) {
        let name = part.trim();
        let at = start + part.len() - part.trim_start().len();
        start += part.len() + 1;
        if !name.is_empty() {
            let refuse = |error| Fault::Box {
                field,
                list: list.to_owned(),
                span: at..at + name.len(),
                error: Box::new(error),
            };
            categories.push(boxes::find(name, sheet, language).map_err(refuse)?);
        }
    }
    Ok(categories)
}

fn check_five_box(points: u32, open: &[usize], sheet: &Sheet) -> Result<(), Fault> {
    let category = sheet.repeat_category().ok_or(Fault::FiveBoxIdle)?;
    if open.contains(&category) {
        return Err(Fault::FiveBoxOpen);
    }
    let sixes = "66666".parse().unwrap_or_default();
    let best =
        sheet.placements(Card::EMPTY, sixes).find(|placement| placement.category == category);
    match best.map(|placement| placement.points) {
        Some(most) if points > most || (most == FLAT_FIVE_BOX && points != most) => {
            Err(Fault::FiveBoxValue(most))
        }
        _ => Ok(()),
    }
}

fn card(request: &Request, sheet: &Sheet, language: Language) -> Result<Card, Refusal<Fault>> {
    Invalid::unless_alone(&[
        ("open", request.open.is_some()),
        ("filled", request.filled.is_some()),
    ])?;
    let upper = Field("upper").optional(request.upper, 0..=HIGHEST_UPPER)?.unwrap_or(0);
    let five_box = Field("five_box").optional(request.five_box, 0..=HIGHEST_FIVE_BOX)?.unwrap_or(0);
    let filled =
        listed(Field("filled"), request.filled.as_deref().unwrap_or_default(), sheet, language)?;
    let open = match &request.open {
        Some(list) => listed(Field("open"), list, sheet, language)?,
        None => (0..sheet.categories().len()).filter(|index| !filled.contains(index)).collect(),
    };
    if open.is_empty() {
        return Err(Fault::NothingOpen.into());
    }
    if five_box > 0 {
        check_five_box(five_box, &open, sheet)?;
    }
    Ok(sheet.card(&open, upper, five_box > 0).ok_or(Fault::ImpossibleUpper(upper))?)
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
    let sheet = request.sheet.source(request.joker)?.sheet()?;
    let card = card(request, &sheet, engine.language)?;
    let solver = Solver::new(sheet, engine.threads, budget)?;
    Ok(Report { advice: advice(&solver, card, dice, rerolls) })
}

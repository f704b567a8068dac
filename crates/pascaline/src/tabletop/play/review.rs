//! The choices that cost something.

use super::game::Turn;
use super::session::Session;
use crate::say;
use crate::tabletop::advice::{Advice, Unit};
use crate::tabletop::moves::Move;
use crate::tabletop::spaced;

const MOST_SHOWN: usize = 5;

pub struct Slip {
    turn: Turn,
    chosen: Move,
    better: Move,
    cost: f64,
    unit: Unit,
}

impl Slip {
    /// A guess is not held against anyone.
    pub fn of(turn: Turn, chosen: Move, advice: &Advice) -> Option<Self> {
        let (cost, unit) = (advice.cost(&chosen), advice.unit);
        (cost > 0.0 && unit != Unit::Tokens).then(|| Self {
            turn,
            chosen,
            better: advice.options[0].0.clone(),
            cost,
            unit,
        })
    }
}

/// One player's review, the dearest slips first.
pub fn sentences(
    session: &Session,
    player: usize,
    is_computer: bool,
    slips: &[Slip],
) -> Vec<String> {
    let language = session.console.language;
    let mut slips: Vec<_> = slips.iter().filter(|slip| slip.turn.player == player).collect();
    slips.sort_by(|a, b| b.cost.total_cmp(&a.cost));
    let account = session.game.account(player, slips.iter().fold(0.0, |sum, slip| sum + slip.cost));
    let count =
        say!(language, "tabletop-slips", name = &session.names[player], count = slips.len());
    let said = |slip: &&Slip| {
        let key =
            if slip.unit == Unit::Chance { "tabletop-cost-chance" } else { "tabletop-cost-points" };
        let cost = say!(language, key, amount = slip.unit.show(slip.cost, language));
        let (chosen, better) = (slip.chosen.words(language), slip.better.words(language));
        say!(
            language,
            "tabletop-slip",
            dice = spaced(slip.turn.dice),
            throws = slip.turn.throws_left,
            chosen = chosen,
            better = better,
            cost = cost
        )
    };
    account
        .into_iter()
        .chain((!is_computer).then_some(count))
        .chain(slips.iter().take(MOST_SHOWN).map(said))
        .collect()
}

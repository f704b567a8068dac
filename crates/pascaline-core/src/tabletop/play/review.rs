//! The choices that cost something.

use super::game::{Board, Coach, Turn};
use crate::tabletop::advice::{Advice, Unit};
use crate::tabletop::moves::Move;
use pascaline_tabletop::yams::Card;

#[derive(Clone, Debug, PartialEq)]
pub struct Mistake {
    pub turn: Turn,
    pub chosen: Move,
    pub better: Move,
    pub cost: f64,
    pub unit: Unit,
}

/// One player's review.
pub struct Review<'a> {
    /// The dearest comes first.
    pub mistakes: Vec<&'a Mistake>,
    pub account: Option<Account>,
}

/// It explains a score of Yams: the total is the best mean, plus luck, less the cost of mistakes.
#[derive(Clone, Copy, Debug)]
pub struct Account {
    pub total: u32,
    pub mean: f64,
    pub luck: f64,
    pub cost: f64,
}

impl Mistake {
    /// A guess is not held against anyone.
    pub(super) fn of(turn: Turn, chosen: Move, advice: &Advice) -> Option<Self> {
        let cost = advice.cost(&chosen);
        let (better, _) =
            advice.options.first().filter(|_| cost > 0.0 && advice.unit != Unit::Tokens)?;
        Some(Self { turn, chosen, better: better.clone(), cost, unit: advice.unit })
    }
}

impl<'a> Review<'a> {
    pub(super) fn new(player: usize, all: &'a [Mistake], board: &Board, coach: &Coach) -> Self {
        let mut mistakes: Vec<_> =
            all.iter().filter(|mistake| mistake.turn.player == player).collect();
        mistakes.sort_by(|a, b| b.cost.total_cmp(&a.cost));
        let (Board::Yams { game, .. }, Coach::Yams(solver)) = (board, coach) else {
            return Self { mistakes, account: None };
        };
        let cost = mistakes.iter().fold(0.0, |sum, mistake| sum + mistake.cost);
        let total = game.total(player);
        let mean = solver.mean(Card::EMPTY);
        Self {
            mistakes,
            account: Some(Account { total, mean, luck: f64::from(total) - mean + cost, cost }),
        }
    }
}

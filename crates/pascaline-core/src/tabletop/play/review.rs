//! The choices that people made, and what they cost.

use super::board::{Board, Turn};
use super::coach::Coach;
use crate::tabletop::advice::Unit;
use crate::tabletop::moves::Move;
use pascaline_tabletop::yams::Card;

/// A move for which there was another.
#[derive(Clone, Debug, PartialEq)]
pub struct Decision {
    pub turn: Turn,
    pub chosen: Move,
    pub best: Move,
    pub cost: f64,
    pub unit: Unit,
}

/// One player's review.
pub struct Review<'a> {
    /// The dearest comes first.
    pub mistakes: Vec<&'a Decision>,
    /// So many decisions were held against exact values.
    pub judged: usize,
    /// For so many others the coach only had a guess, which is not held against anyone.
    pub unjudged: usize,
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

impl Decision {
    pub(super) fn of(played: &Move, board: &Board, coach: &Coach) -> Option<Self> {
        let advice = coach.advice(board);
        let [(best, _), _, ..] = &advice.options[..] else { return None };
        let chosen = played.choice();
        let cost = advice.cost(&chosen);
        Some(Self { turn: board.turn()?, chosen, best: best.clone(), cost, unit: advice.unit })
    }
}

impl<'a> Review<'a> {
    pub(super) fn new(player: usize, all: &'a [Decision], board: &Board, coach: &Coach) -> Self {
        let own = all.iter().filter(|decision| decision.turn.player == player);
        let (guessed, mut mistakes): (Vec<_>, Vec<_>) =
            own.partition(|decision| decision.unit == Unit::Tokens);
        let judged = mistakes.len();
        mistakes.retain(|decision| decision.cost > 0.0);
        mistakes.sort_by(|a, b| b.cost.total_cmp(&a.cost));
        let mut account = None;
        if let (Board::Yams(game), Coach::Yams(solver)) = (board, coach) {
            let cost = mistakes.iter().fold(0.0, |sum, mistake| sum + mistake.cost);
            let total = game.total(player);
            let mean = solver.mean(Card::EMPTY);
            account = Some(Account { total, mean, luck: f64::from(total) - mean + cost, cost });
        }
        Self { mistakes, judged, unjudged: guessed.len(), account }
    }
}

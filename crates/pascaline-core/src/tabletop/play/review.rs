//! The choices that people made, and what they cost.

use super::board::{Board, Turn};
use super::coach::Coach;
use crate::tabletop::advice::Unit;
use crate::tabletop::moves::Move;

/// A move for which there was another.
#[derive(Clone, Debug, PartialEq)]
pub struct Decision {
    pub turn: Turn,
    pub chosen: Move,
    pub best: Move,
    pub cost: f64,
    pub unit: Unit,
    /// Whether it gave up points of Yams for a better chance of winning, and for the best one.
    pub plays_to_win: bool,
}

/// One player's review.
pub struct Review<'a> {
    /// The dearest comes first.
    pub mistakes: Vec<&'a Decision>,
    /// So many decisions were held against exact values.
    pub judged: usize,
    /// For so many others the coach only had a guess, which is not held against anyone.
    pub unjudged: usize,
    /// So many gave up points for the best chance of winning, and are no mistakes.
    pub plays_to_win: usize,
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
    /// Only a person's choice is held against the chances of winning, which take long to find.
    pub(super) fn of(
        played: &Move,
        is_a_persons: bool,
        board: &Board,
        coach: &Coach,
    ) -> Option<Self> {
        let advice = coach.advice(board);
        let [(best, _), _, ..] = &advice.options[..] else { return None };
        let chosen = played.choice();
        let cost = advice.cost(&chosen);
        let to_win = (is_a_persons && cost > 0.0).then(|| coach.advice_to_win(board)).flatten();
        let plays_to_win = to_win.is_some_and(|it| it.cost(&chosen) == 0.0 && it.cost(best) > 0.0);
        let turn = board.turn()?;
        Some(Self { turn, chosen, best: best.clone(), cost, unit: advice.unit, plays_to_win })
    }
}

impl<'a> Review<'a> {
    pub(super) fn new(player: usize, all: &'a [Decision], board: &Board, coach: &Coach) -> Self {
        let own = all.iter().filter(|decision| decision.turn.player == player);
        let (guessed, mut mistakes): (Vec<_>, Vec<_>) =
            own.partition(|decision| decision.unit.is_guess());
        let judged = mistakes.len();
        let cost = mistakes.iter().fold(0.0, |sum, decision| sum + decision.cost);
        let plays_to_win = mistakes.iter().filter(|decision| decision.plays_to_win).count();
        mistakes.retain(|decision| decision.cost > 0.0 && !decision.plays_to_win);
        mistakes.sort_by(|a, b| b.cost.total_cmp(&a.cost));
        let mut account = None;
        if let (Board::Yams(game), Coach::Yams(coach)) = (board, coach)
            && coach.is_whole()
        {
            let total = game.total(player);
            let mean = coach.outlook(&game.pad().empty_cards()).mean();
            account = Some(Account { total, mean, luck: f64::from(total) - mean + cost, cost });
        }
        Self { mistakes, judged, unjudged: guessed.len(), plays_to_win, account }
    }
}

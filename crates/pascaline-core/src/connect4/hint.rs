//! What to play, and why.

use super::scores::Scores;
use super::threats::{safe_columns, winning_columns};
use pascaline_connect4::{Column, Outcome, Position, Score};

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Reason {
    MakesFour,
    Blocks,
    /// The move leaves more threats than the opponent can block.
    DoubleThreat,
    /// Every other column draws or loses.
    KeepsTheWin,
    FastestWin,
    /// Every other column loses.
    KeepsTheDraw,
    AllAlike,
    /// Every column loses, and this one does so last.
    HoldsOut,
    /// The opponent wins at the next move, whatever is played.
    TooLate,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Hint {
    /// Where every column loses, or all are alike, this holds only the favourite.
    pub columns: Vec<Column>,
    pub favourite: Column,
    pub score: Score,
    pub reason: Reason,
    /// A token there would go just under a cell that wins for the opponent.
    pub traps: Vec<Column>,
}

impl Hint {
    /// It is `None` once the game is over.
    pub fn new(position: Position, scores: &Scores) -> Option<Self> {
        let score = scores.best_score()?;
        let best = scores.best_columns();
        let blocks = winning_columns(position, position.turn().opponent());
        let safe = safe_columns(position);
        let playable: Vec<_> = scores.0.into_iter().flatten().collect();
        let winning = playable.iter().filter(|score| score.outcome() == Outcome::Win).count();
        let reason = match (score.outcome(), score.moves_to_win(position)) {
            (Outcome::Win, Some(1)) => Reason::MakesFour,
            (Outcome::Loss, Some(1)) => Reason::TooLate,
            _ if !blocks.is_empty() => Reason::Blocks,
            (Outcome::Win, Some(2)) => Reason::DoubleThreat,
            (Outcome::Loss, _) => Reason::HoldsOut,
            _ if best.len() == playable.len() => Reason::AllAlike,
            (Outcome::Win, _) if winning == best.len() => Reason::KeepsTheWin,
            (Outcome::Win, _) => Reason::FastestWin,
            (Outcome::Draw, _) => Reason::KeepsTheDraw,
        };
        let preference = |column: &Column| (!blocks.contains(column), column.index().abs_diff(3));
        let favourite = best.iter().copied().min_by_key(preference)?;
        let is_one_enough = score.outcome() == Outcome::Loss || reason == Reason::AllAlike;
        let has_a_choice = !matches!(reason, Reason::MakesFour | Reason::TooLate | Reason::Blocks);
        let is_a_trap = |column: &Column| {
            has_a_choice && scores.0[column.index()].is_some() && !safe.contains(column)
        };
        Some(Self {
            columns: if is_one_enough { vec![favourite] } else { best },
            favourite,
            score,
            reason,
            traps: Column::ALL.into_iter().filter(is_a_trap).collect(),
        })
    }
}

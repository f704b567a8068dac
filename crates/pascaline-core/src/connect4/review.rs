//! After a game: the moves that changed its outcome.

use super::scores::Scores;
use pascaline_connect4::{Cancelled, Column, Control, Outcome, Player, Position, Solver};

#[derive(Clone, Debug, PartialEq)]
pub struct Mistake {
    /// This is the number of the move, counted from 1.
    pub number: usize,
    pub player: Player,
    pub played: Column,
    /// The player had this outcome before the move.
    pub had: Outcome,
    /// The player was left with this one.
    pub left: Outcome,
    pub better: Vec<Column>,
}

fn reversed(outcome: Outcome) -> Outcome {
    match outcome {
        Outcome::Win => Outcome::Loss,
        Outcome::Draw => Outcome::Draw,
        Outcome::Loss => Outcome::Win,
    }
}

pub fn mistakes(
    moves: &[Column],
    solver: &mut Solver,
    control: &Control,
) -> Result<Vec<Mistake>, Cancelled> {
    let mut mistakes = Vec::new();
    let mut position = Position::EMPTY;
    for (number, &played) in (1..).zip(moves) {
        let Ok(next) = position.play(played) else { break };
        let had = solver.outcome(position, control)?;
        let left = reversed(solver.outcome(next, control)?);
        if left < had {
            let better = Scores(solver.columns(position, control)?).best_columns();
            mistakes.push(Mistake { number, player: position.turn(), played, had, left, better });
        }
        position = next;
    }
    Ok(mistakes)
}

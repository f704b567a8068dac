//! The moves that a coach would point out.

use super::scores::Scores;
use super::threats::{safe_columns, winning_columns};
use pascaline_connect4::{Cancelled, Column, Control, Outcome, Player, Position, Solver};

/// The first three are mistakes even where perfect play would end the same way.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum MistakeKind {
    /// The player could have won at once.
    MissedWin,
    /// The opponent was about to win, and could have been stopped.
    MissedBlock,
    /// The token went just under a cell that wins for the opponent.
    UnderThreat,
    /// The move threw away a win or a draw in a way that takes longer to show.
    WorseOutcome,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Mistake {
    /// This is the number of the move, counted from 1.
    pub number: usize,
    pub player: Player,
    pub played: Column,
    pub kind: MistakeKind,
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

/// Finds the mistakes that need no search.
fn oversight(position: Position, played: Column) -> Option<MistakeKind> {
    let wins = winning_columns(position, position.turn());
    if !wins.is_empty() {
        return (!wins.contains(&played)).then_some(MistakeKind::MissedWin);
    }
    let safe = safe_columns(position);
    if safe.is_empty() || safe.contains(&played) {
        None
    } else if winning_columns(position, position.turn().opponent()).is_empty() {
        Some(MistakeKind::UnderThreat)
    } else {
        Some(MistakeKind::MissedBlock)
    }
}

impl Mistake {
    /// `scores` are those of the position in which the column was played.
    pub fn of(position: Position, played: Column, scores: &Scores) -> Option<Self> {
        let had = scores.best_score()?.outcome();
        let left = scores.0[played.index()]?.outcome();
        let worse = (left < had).then_some(MistakeKind::WorseOutcome);
        Some(Self {
            number: position.tokens() + 1,
            player: position.turn(),
            played,
            kind: oversight(position, played).or(worse)?,
            had,
            left,
            better: scores.best_columns(),
        })
    }
}

pub(super) fn mistakes(
    moves: &[Column],
    solver: &mut Solver,
    control: &Control,
) -> Result<Vec<Mistake>, Cancelled> {
    let mut mistakes = Vec::new();
    let mut position = Position::EMPTY;
    // Outcomes are much quicker to find than the score of every column.
    let mut had = solver.outcome(position, control)?;
    for &played in moves {
        let Ok(next) = position.play(played) else { break };
        let opponents = solver.outcome(next, control)?;
        if reversed(opponents) < had || oversight(position, played).is_some() {
            let scores = Scores(solver.columns(position, control)?);
            mistakes.extend(Mistake::of(position, played, &scores));
        }
        position = next;
        had = opponents;
    }
    Ok(mistakes)
}

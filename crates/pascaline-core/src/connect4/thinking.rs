//! The searches that a game needs. They are values, so a host can run them on another thread.

use super::faults::{Fault, no_table, stopped};
use super::review::{self, Mistake};
use super::scores::Scores;
use crate::engine::{Engine, metered};
use crate::refusal::Refusal;
use pascaline_connect4::{Column, Level, Position};
use pascaline_dice::Budget;

#[derive(Clone, Debug, PartialEq)]
pub enum Question {
    /// `random` decides between moves that look alike to this level.
    Move {
        position: Position,
        level: Level,
        random: u64,
    },
    Columns(Position),
    Review(Vec<Column>),
}

#[derive(Clone, Debug, PartialEq)]
pub enum Answer {
    Move(Option<Column>),
    Columns(Scores),
    Review(Vec<Mistake>),
}

impl Engine {
    /// Makes the solver now, so that a game learns at its start if there is no memory for it.
    pub fn prepare_solver(&mut self) -> Result<(), Refusal<Fault>> {
        self.solver().map(drop).map_err(no_table)
    }

    pub fn think(
        &mut self,
        question: &Question,
        budget: &Budget,
    ) -> Result<Answer, Refusal<Fault>> {
        let solver = self.solver().map_err(no_table)?;
        let control = &metered(budget);
        let answer = match *question {
            Question::Move { position, level, random } => {
                solver.choose(position, level, random, control).map(Answer::Move)
            }
            Question::Columns(position) => {
                solver.columns(position, control).map(|scores| Answer::Columns(Scores(scores)))
            }
            Question::Review(ref moves) => {
                review::mistakes(moves, solver, control).map(Answer::Review)
            }
        };
        Ok(answer.map_err(|cancelled| stopped(cancelled, budget))?)
    }
}

//! The searches that a game needs. They are values, so a host can run them on another thread.

use super::faults::{Fault, no_table, stopped};
use super::mistakes::{Mistake, mistakes};
use super::moves::{self, positions};
use super::scores::Scores;
use super::strength::Strength;
use crate::engine::{Engine, metered};
use crate::refusal::Refusal;
use pascaline_connect4::{Cancelled, Column, Control, Position, Score, Solver};
use pascaline_dice::Budget;

#[derive(Clone, Debug, PartialEq)]
pub enum Question {
    /// `random` decides between moves that look alike to this level.
    Move {
        position: Position,
        level: Strength,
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

    /// Lends the solver to a search that stops when the budget is spent.
    pub(super) fn search<T>(
        &mut self,
        budget: &Budget,
        search: impl FnOnce(&mut Solver, &Control) -> Result<T, Cancelled>,
    ) -> Result<T, Refusal<Fault>> {
        let solver = self.solver().map_err(no_table)?;
        Ok(search(solver, &metered(budget)).map_err(|cancelled| stopped(cancelled, budget))?)
    }

    pub fn think(
        &mut self,
        question: &Question,
        budget: &Budget,
    ) -> Result<Answer, Refusal<Fault>> {
        match *question {
            Question::Move { position, level, random } => self
                .search(budget, |solver, control| level.choose(position, random, solver, control))
                .map(Answer::Move),
            Question::Columns(position) => self.columns(position, budget).map(Answer::Columns),
            Question::Review(ref moves) => self.mistakes(moves, budget).map(Answer::Review),
        }
    }

    pub fn score(&mut self, moves: &str, budget: &Budget) -> Result<Score, Refusal<Fault>> {
        let position = moves::position(moves.trim(), moves.trim())?;
        self.search(budget, |solver, control| solver.score(position, control))
    }

    pub fn columns(
        &mut self,
        position: Position,
        budget: &Budget,
    ) -> Result<Scores, Refusal<Fault>> {
        self.search(budget, |solver, control| solver.columns(position, control).map(Scores))
    }

    pub fn mistakes(
        &mut self,
        moves: &[Column],
        budget: &Budget,
    ) -> Result<Vec<Mistake>, Refusal<Fault>> {
        self.search(budget, |solver, control| mistakes(moves, solver, control))
    }

    /// Gives each position of a game with its score, from the empty board on.
    pub fn course(
        &mut self,
        moves: &[Column],
        budget: &Budget,
    ) -> Result<Vec<(Position, Score)>, Refusal<Fault>> {
        self.search(budget, |solver, control| {
            let scored = |position| Ok((position, solver.score(position, control)?));
            // What is proved about the later positions shortens the search of the earlier ones.
            let from_the_end = positions(moves).into_iter().rev().map(scored);
            let mut course = from_the_end.collect::<Result<Vec<_>, _>>()?;
            course.reverse();
            Ok(course)
        })
    }
}

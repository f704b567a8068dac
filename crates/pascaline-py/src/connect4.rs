//! A game of Connect Four in which the computer answers at once.

use crate::convert::read_keys;
use crate::errors::{self, locale};
use crate::questions::Engine;
use crate::tabletop::unreadable;
use crate::work;
use pascaline_connect4::{Column, Status};
use pascaline_core::Fault;
use pascaline_core::connect4::{Action, Answer, NAME, Session, Setup, moves};
use pascaline_core::games::save;
use pascaline_report::connect4::words;
use pascaline_report::{Allowance, say};
use pyo3::prelude::*;

#[pyclass(module = "pascaline._engine")]
pub struct Connect4Game {
    session: Session,
    engine: Py<Engine>,
}

impl Connect4Game {
    fn answer(&mut self, py: Python<'_>) -> PyResult<()> {
        let Some(question) = self.session.computers_question() else { return Ok(()) };
        let engine = self.engine.get();
        let answer = work::run(py, |budget| {
            engine.locked().think(&question, budget).map_err(|refusal| refusal.map(Fault::Connect4))
        })?;
        if let Answer::Move(Some(column)) = answer { self.drop_token(column) } else { Ok(()) }
    }

    fn drop_token(&mut self, column: Column) -> PyResult<()> {
        let played = self.session.play(Action::Drop(column)).map(drop);
        played.map_err(|illegal| errors::of_message(words::illegal_move(illegal, locale())))
    }

    fn open(py: Python<'_>, session: Session, engine: Py<Engine>) -> PyResult<Self> {
        let mut game = Self { session, engine };
        game.answer(py).map(|()| game)
    }
}

#[pymethods]
impl Connect4Game {
    #[new]
    fn new(py: Python<'_>, keys: &str, seed: Option<u64>, engine: Py<Engine>) -> PyResult<Self> {
        let setup: Setup = read_keys(keys)?.read().map_err(errors::invalid)?;
        let session =
            Session::begin(&Setup { seed: seed.unwrap_or_else(pascaline::fresh_seed), ..setup })
                .map_err(|refusal| {
                    errors::of_refusal(&refusal.map(Fault::Connect4), Allowance::USUAL)
                })?;
        Self::open(py, session, engine)
    }

    #[staticmethod]
    fn load(py: Python<'_>, text: &str, engine: Py<Engine>) -> PyResult<Self> {
        Self::open(py, Session::read(text).map_err(unreadable)?, engine)
    }

    fn save(&self) -> String {
        save::write(&self.session.record(), NAME)
    }

    fn moves(&self) -> String {
        moves::digits(self.session.view().moves)
    }

    fn board(&self) -> [[u32; 7]; 6] {
        words::grid(self.session.view().position).map(|row| row.map(u32::from))
    }

    /// Gives the player to move, and the winner.
    fn status(&self) -> (Option<u8>, Option<u8>) {
        match self.session.view().position.status() {
            Status::ToMove(player) => (Some(moves::player_number(player)), None),
            Status::Won(player) => (None, Some(moves::player_number(player))),
            Status::Drawn => (None, None),
        }
    }

    fn play(&mut self, py: Python<'_>, column: &str) -> PyResult<()> {
        let Ok(&[column]) = moves::line(column).as_deref() else {
            return Err(errors::of_message(say!(locale(), "connect4-type-a-column")));
        };
        // Ctrl-C may have stopped the computer last time.
        self.answer(py)?;
        self.drop_token(column)?;
        self.answer(py)
    }
}

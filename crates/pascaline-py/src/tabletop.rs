//! A game of 421 or Yams that always stands at a choice of the caller's, or at its end.

use crate::convert::read_keys;
use crate::errors::{self, locale};
use crate::questions::{Answer, View};
use crate::settings::Settings;
use crate::work;
use pascaline_core::games::save::{self, SaveError};
use pascaline_core::tabletop::play::{
    Action, Board, Coaches, Command, Kind, Misread, Record, Session,
};
use pascaline_core::tabletop::{Move, boxes};
use pascaline_core::{Error, Fault};
use pascaline_dice::Budget;
use pascaline_report::tabletop::play::Narrator;
use pascaline_report::{Allowance, saves, say};
use pyo3::exceptions::PyValueError;
use pyo3::prelude::*;
use std::sync::LazyLock;

/// A bot plays many games by the same rules, which are solved once.
static COACHES: LazyLock<Coaches> = LazyLock::new(Coaches::default);

#[pyclass(module = "pascaline._engine")]
pub struct DiceGame(Session);

fn kind(name: &str) -> PyResult<Kind> {
    Kind::named(name).ok_or_else(|| PyValueError::new_err("no such game"))
}

pub fn unreadable(error: SaveError) -> PyErr {
    errors::of_message(saves::refusal(error, None, locale()))
}

/// Plays the computers' moves, and the first throw of a turn, which is no choice.
fn go_on(session: &mut Session, budget: &Budget) -> Result<(), Error> {
    loop {
        budget.spend(0)?;
        let first_throw = session.view().persons_turn().filter(|turn| turn.dice.is_empty());
        let first_throw = first_throw.and_then(|turn| session.checked(Move::Keep(turn.dice)).ok());
        let Some(chosen) = first_throw.or_else(|| session.computers_move()) else { return Ok(()) };
        if session.play(Action::Play(chosen)).is_err() {
            return Ok(());
        }
    }
}

impl DiceGame {
    fn open(py: Python<'_>, record: Record) -> PyResult<Self> {
        let session = work::run(py, |budget| {
            let mut engine = Settings::now().engine();
            engine.coaches = COACHES.clone();
            let mut session =
                Session::open(record, &engine, budget).map_err(|it| it.map(Fault::Tabletop))?;
            session.iter_mut().try_for_each(|session| go_on(session, budget))?;
            Ok(session)
        })?;
        session.map(Self).ok_or_else(|| unreadable(SaveError::Damaged))
    }
}

#[pymethods]
impl DiceGame {
    #[new]
    fn new(py: Python<'_>, game: &str, keys: &str, seed: Option<u64>) -> PyResult<Self> {
        let mut keys = read_keys(keys)?;
        let record =
            Record::from_keys(kind(game)?, &mut keys, seed.unwrap_or_else(pascaline::fresh_seed))
                .map_err(|refusal| {
                errors::of_refusal(&refusal.map(Fault::Tabletop), Allowance::USUAL)
            })?;
        keys.finish().map_err(errors::invalid)?;
        Self::open(py, record)
    }

    #[staticmethod]
    fn load(py: Python<'_>, game: &str, text: &str) -> PyResult<Self> {
        Self::open(py, kind(game)?.read(text).map_err(unreadable)?)
    }

    fn save(&self) -> String {
        save::write(self.0.record(), self.0.record().kind().name())
    }

    /// Gives the player, the faces and the throws left, unless the game is over.
    fn turn(&self) -> Option<(usize, String, usize)> {
        let turn = self.0.view().board.turn()?;
        Some((turn.player, turn.dice.to_string(), turn.throws_left))
    }

    fn winners(&self) -> Vec<usize> {
        let view = self.0.view();
        if view.is_over() { view.board.winners() } else { Vec::new() }
    }

    /// Gives each player's total at Yams, or their tokens at 421.
    fn scores(&self) -> Vec<usize> {
        match self.0.view().board {
            Board::Yams(game) => (0..game.players()).map(|it| game.total(it) as usize).collect(),
            Board::Cafe(cafe) => cafe.game.tokens().to_vec(),
            Board::Simple(_) => Vec::new(),
        }
    }

    /// Gives the boxes that each player has filled, with their points.
    fn sheets(&self) -> Vec<Vec<(String, u32)>> {
        let Board::Yams(game) = self.0.view().board else { return Vec::new() };
        let sheet = |player| {
            let entries = game.turns_of(player);
            entries.map(|it| (boxes::name_of(it.slot(), game.pad()), it.placement.points)).collect()
        };
        (0..game.players()).map(sheet).collect()
    }

    /// Gives the tokens in the pot, and the hands that were made in this round.
    fn round(&self) -> (usize, Vec<(usize, String)>) {
        let Board::Cafe(cafe) = self.0.view().board else { return (0, Vec::new()) };
        (cafe.game.pot(), cafe.played().map(|(player, hand)| (player, hand.to_string())).collect())
    }

    fn advise(&self, py: Python<'_>, to_win: bool) -> PyResult<View> {
        if self.0.view().is_over() {
            return Err(errors::of_message(say!(locale(), "game-is-over")));
        }
        let session = &self.0;
        let advice = || {
            to_win.then(|| session.advice_to_win()).flatten().unwrap_or_else(|| session.advice())
        };
        work::run(py, |_| Ok(View(Answer::Advice(advice()))))
    }

    fn play(&mut self, py: Python<'_>, words: &str) -> PyResult<()> {
        let (session, locale) = (&mut self.0, locale());
        if session.view().is_computers_turn() {
            // Ctrl-C stopped the computer last time.
            work::run(py, |budget| go_on(session, budget))?;
        }
        if session.view().is_over() {
            return Err(errors::of_message(say!(locale, "game-is-over")));
        }
        let chosen = session.read(words, locale.language).and_then(|command| match command {
            Command::Act(action @ Action::Play(_)) => Ok(action),
            _ => Err(Misread::NoAnswer),
        });
        let refusal = match chosen.map(|action| session.play(action)) {
            Ok(Ok(_)) => return work::run(py, |budget| go_on(session, budget)),
            Ok(Err(illegal)) => Narrator::new(session, locale).illegal_move(illegal),
            Err(misread) => Narrator::new(session, locale).misread(&misread),
        };
        Err(errors::of_message(refusal))
    }
}

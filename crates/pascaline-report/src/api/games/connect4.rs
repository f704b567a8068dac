//! The routes of Connect Four: a game or a puzzle, and the analysis board.

use super::{Failure, Summary, Turn};
use crate::api::{Exchange, Reply};
use crate::connect4::coach;
use crate::connect4::scenes::{Advice, Analysis, Discs, Game, Review};
use crate::connect4::words;
use pascaline_connect4::Column;
use pascaline_core::connect4::{
    self, Action, Answer, IllegalMove, NAME, Session, Setup, moves, puzzle,
};
use pascaline_core::games::save;
use pascaline_core::input::{Field, Invalid, Keys};
use pascaline_core::{Engine, Fault, Refusal};
use serde::Deserialize;

#[derive(Deserialize)]
struct GameKeys {
    record: Option<String>,
    action: Option<String>,
    column: Option<i64>,
}

#[derive(Deserialize)]
struct MovesKey {
    moves: Option<String>,
}

#[derive(Deserialize)]
struct ReviewKeys {
    /// The graph needs the score of every position, which takes longer than finding the mistakes.
    mistakes_only: bool,
}

impl From<Refusal<connect4::Fault>> for Failure {
    fn from(refusal: Refusal<connect4::Fault>) -> Self {
        Self::Refused(refusal.map(Fault::Connect4))
    }
}

fn read_moves(keys: &mut Keys) -> Result<Vec<Column>, Failure> {
    let MovesKey { moves } = keys.read()?;
    Ok(moves::line(&moves.unwrap_or_default()).map_err(Refusal::from)?)
}

impl Exchange<'_> {
    fn new_session(
        &self,
        action: &str,
        keys: &mut Keys,
        engine: &mut Engine,
    ) -> Result<Session, Failure> {
        let seed = self.terms.seed;
        let puzzle = match action {
            "start" => return Ok(Session::begin(&Setup { seed, ..keys.read()? })?),
            "new_puzzle" => {
                let request = puzzle::Request { seed: Some(seed), ..keys.read()? };
                puzzle::answer(&request, engine, self.budget)?.puzzle
            }
            "puzzle" => puzzle::at(&read_moves(keys)?, engine, self.budget)?,
            _ => return Err(Invalid::Missing(Field("record")).into()),
        };
        Ok(Session::of_puzzle(&puzzle, seed))
    }

    pub(super) fn connect4(&self, mut keys: Keys) -> Result<Reply, Failure> {
        let Self { locale, budget, .. } = *self;
        let GameKeys { record, action, column } = keys.read()?;
        let action = action.unwrap_or_default();
        let mut engine = self.engine();
        let mut session = match &record {
            Some(text) => Session::read(text)?,
            None => self.new_session(&action, &mut keys, &mut engine)?,
        };
        keys.finish()?;
        let illegal = |illegal| Failure::Illegal(words::illegal_move(illegal, locale));

        let view = session.view();
        let (mut advice, mut comment) = (None, None);
        let actions = match action.as_str() {
            _ if record.is_none() => Vec::new(),
            "show" => Vec::new(),
            "drop" if !view.is_computers_turn() => {
                let number = Field("column").within(Field("column").required(column)?, 1..=7)?;
                vec![Action::Drop(Column::ALL[number - 1_usize])]
            }
            "computer" if let Some(question) = session.computers_question() => {
                let Answer::Move(column) = engine.think(&question, budget)? else {
                    unreachable!("a question about a move is answered with a move")
                };
                Vec::from_iter(column.map(Action::Drop))
            }
            "undo" => vec![Action::Undo],
            "rematch" => vec![Action::NewGame, Action::SwapSides],
            "hint" | "comment" if view.is_fair => return Err(illegal(IllegalMove::FairGame)),
            "hint" => {
                advice =
                    Advice::new(view.position, &engine.columns(view.position, budget)?, locale);
                Vec::new()
            }
            "comment" if let Some((position, played)) = session.last_decision() => {
                let scores = engine.columns(position, budget)?;
                comment = coach::comment(position, played, &scores, view.goal, locale);
                Vec::new()
            }
            _ => return Err(Invalid::WrongType(Field("action")).into()),
        };
        for action in actions {
            session.play(action).map_err(illegal)?;
        }
        Ok(Reply::json(&Turn {
            record: save::write(&session.record(), NAME),
            summary: Summary::new(|locale| words::summary(session.view(), locale)),
            is_over: session.view().is_over(),
            scene: Game::new(&session, locale),
            advice,
            comment,
        }))
    }

    pub(super) fn position(&self, mut keys: Keys) -> Result<Reply, Failure> {
        Ok(Reply::json(&Discs::after(&read_moves(&mut keys)?, self.locale)))
    }

    pub(super) fn columns(&self, mut keys: Keys) -> Result<Reply, Failure> {
        let position = moves::after(&read_moves(&mut keys)?);
        let scores = self.engine().columns(position, self.budget)?;
        Ok(Reply::json(&Analysis::new(position, &scores, self.locale)))
    }

    pub(super) fn review(&self, mut keys: Keys) -> Result<Reply, Failure> {
        let moves = read_moves(&mut keys)?;
        let mut engine = self.engine();
        let ReviewKeys { mistakes_only } = keys.read()?;
        let course = if mistakes_only { Vec::new() } else { engine.course(&moves, self.budget)? };
        let mistakes = engine.mistakes(&moves, self.budget)?;
        Ok(Reply::json(&Review::new(&course, &mistakes, self.locale)))
    }
}

//! The page's games. A record and an action go in, and a record and a scene come out, so neither
//! host remembers a game.

mod connect4;
mod tabletop;

use super::{Exchange, Reply, Status};
use crate::comment::Comment;
use crate::i18n::{Locale, Naming};
use crate::note::Note;
use crate::saves;
use pascaline_core::games::save::SaveError;
use pascaline_core::input::{Invalid, Keys, Language};
use pascaline_core::{Error, Part, Refusal};

#[derive(Clone, Copy)]
pub enum GameRoute {
    Connect4,
    /// It gives the position after a list of moves.
    Position,
    /// It gives the outcome of every column of one position.
    Columns,
    /// It gives the graph and the mistakes of a list of moves.
    Review,
    /// It plays 421 and Yams.
    Tabletop,
}

enum Failure {
    Refused(Error),
    Save(SaveError),
    /// The action is not legal, for this reason.
    Illegal(String),
}

impl From<Invalid> for Failure {
    fn from(invalid: Invalid) -> Self {
        Self::Refused(invalid.into())
    }
}

impl From<SaveError> for Failure {
    fn from(error: SaveError) -> Self {
        Self::Save(error)
    }
}

/// It is the reply to an action in any of the games.
#[derive(serde::Serialize)]
struct Turn<Scene, Advice> {
    /// It is the text of a saved game.
    record: String,
    summary: Summary,
    is_over: bool,
    scene: Scene,
    advice: Option<Advice>,
    comment: Option<Comment>,
}

/// The page lists its games without asking again, in whichever language it then has.
#[derive(serde::Serialize)]
struct Summary {
    en: String,
    fr: String,
}

impl Summary {
    fn new(word: impl Fn(Locale) -> String) -> Self {
        let said = |language| word(Locale { language, naming: Naming::Labels });
        Self { en: said(Language::English), fr: said(Language::French) }
    }
}

impl GameRoute {
    pub(super) fn named(name: &str) -> Option<Self> {
        Some(match name {
            "page/connect4/game" => Self::Connect4,
            "page/connect4/position" => Self::Position,
            "page/connect4/columns" => Self::Columns,
            "page/connect4/review" => Self::Review,
            "page/tabletop/game" => Self::Tabletop,
            _ => return None,
        })
    }
}

impl Exchange<'_> {
    pub(super) fn game(&mut self, route: GameRoute, keys: Keys) -> Result<Reply, Error> {
        self.locale.naming = Naming::Labels;
        let reply = match route {
            GameRoute::Tabletop if Part::Tabletop.is_built() => self.tabletop(keys),
            GameRoute::Connect4 if Part::Connect4.is_built() => self.connect4(keys),
            GameRoute::Position if Part::Connect4.is_built() => self.position(keys),
            GameRoute::Columns if Part::Connect4.is_built() => self.columns(keys),
            GameRoute::Review if Part::Connect4.is_built() => self.review(keys),
            _ => return Err(Refusal::LeftOut),
        };
        let message = match reply {
            Ok(reply) => return Ok(reply),
            Err(Failure::Refused(error)) => return Err(error),
            Err(Failure::Save(error)) => saves::refusal(error, None, self.locale),
            Err(Failure::Illegal(message)) => message,
        };
        Ok(Reply::error(Status::UNPROCESSABLE, &Note::new(message)))
    }
}

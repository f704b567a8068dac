//! The route that plays 421 and Yams.

use super::{Failure, Summary, Turn};
use crate::api::{Exchange, Reply};
use crate::tabletop::play::{Narrator, summary};
use pascaline_core::games::save::{self, SaveError};
use pascaline_core::input::{Field, Invalid, Keys};
use pascaline_core::tabletop::play::{Action, Coaches, Kind, Misread, Record, Session};
use pascaline_core::tabletop::{self, Move};
use pascaline_core::{Fault, Refusal};
use serde::Deserialize;
use std::sync::LazyLock;

static COACHES: LazyLock<Coaches> = LazyLock::new(Coaches::default);

#[derive(Deserialize)]
struct GameKeys {
    game: String,
    record: Option<String>,
    action: Option<String>,
    /// The dice at these places are kept.
    held: Vec<i64>,
    /// Real dice show this.
    dice: Option<String>,
    category: Option<String>,
    /// In a game with no dice, these points are written, with this bonus for five alike again.
    points: Option<i64>,
    bonus: Option<i64>,
    /// A replay shows the game after so many moves.
    step: Option<i64>,
    /// Whether to say what the move cost.
    costs: bool,
}

impl From<Refusal<tabletop::Fault>> for Failure {
    fn from(refusal: Refusal<tabletop::Fault>) -> Self {
        Self::Refused(refusal.map(Fault::Tabletop))
    }
}

/// It is `None` if the keys ask for something other than a person's move.
fn persons_move(given: &GameKeys, session: &mut Session) -> Option<Result<Move, Misread>> {
    let places = Vec::from_iter(given.held.iter().filter_map(|&place| usize::try_from(place).ok()));
    let chosen = match given.action.as_deref()? {
        "throw" => {
            session.hold(&places);
            Ok(Move::Keep(session.view().held()))
        }
        "real" => {
            session.hold(&places);
            session.real_throw(given.dice.as_deref()?, Some(session.view().held()))
        }
        "score" => Ok(Move::Score(given.category.clone()?)),
        "write" => {
            let [points, bonus] = [given.points?, given.bonus.unwrap_or(0)].map(u32::try_from);
            session.entry(given.category.as_deref()?, points.ok()?, bonus.ok()?)
        }
        "stop" => Ok(Move::Stop),
        _ => return None,
    };
    Some(chosen.and_then(|chosen| session.checked(chosen)))
}

impl Exchange<'_> {
    pub(super) fn tabletop(&self, mut keys: Keys) -> Result<Reply, Failure> {
        let locale = self.locale;
        let given: GameKeys = keys.read()?;
        let kind = Kind::named(&given.game).ok_or(Invalid::WrongType(Field("game")))?;
        let record = match &given.record {
            Some(text) => kind.read(text)?,
            None => Record::from_keys(kind, &mut keys, self.terms.seed)?,
        };
        keys.finish()?;
        let mut engine = self.engine();
        engine.coaches = COACHES.clone();
        let mut session = Session::open(record, &engine, self.budget)?.ok_or(SaveError::Damaged)?;
        if let Some(step) = Field("step").optional(given.step, 0..=session.view().moves)? {
            session.rewind(step);
        }

        let chosen = persons_move(&given, &mut session);
        let wants_comment = chosen.is_some() && given.costs;
        let narrator = Narrator::new(&session, locale);
        let misread = |misread| Failure::Illegal(narrator.misread(&misread));
        let mut advice = None;
        let action = match (chosen, given.action.as_deref().unwrap_or("show")) {
            (Some(chosen), _) => Some(Action::Play(chosen.map_err(misread)?)),
            (None, "computer") => session.computers_move().map(Action::Play),
            (None, "undo") => Some(Action::Undo),
            (None, "rematch") => Some(Action::NewGame),
            (None, hint @ ("hint" | "win")) => {
                session.read("hint", locale.language).map_err(misread)?;
                advice = Some(narrator.advice(hint == "win"));
                None
            }
            (None, "show" | "start") => None,
            (None, _) => return Err(Invalid::WrongType(Field("action")).into()),
        };
        if let Some(Err(illegal)) = action.map(|action| session.play(action)) {
            return Err(Failure::Illegal(Narrator::new(&session, locale).illegal_move(illegal)));
        }

        let narrator = Narrator::new(&session, locale);
        Ok(Reply::json(&Turn {
            record: save::write(session.record(), kind.name()),
            summary: Summary::new(|locale| summary(session.record(), locale)),
            is_over: session.view().is_over(),
            scene: narrator.scene(),
            advice,
            comment: wants_comment.then(|| narrator.comment()).flatten(),
        }))
    }
}

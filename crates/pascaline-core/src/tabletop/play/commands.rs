//! What a player may type, in either language.

use super::game::{Board, Turn};
use super::session::{Action, Session};
use crate::input::{Language, plain_words};
use crate::tabletop::boxes::{self, BoxError};
use crate::tabletop::dice::{DiceError, read_dice};
use crate::tabletop::moves::Move;
use pascaline_tabletop::Dice;

#[derive(Clone, Debug, PartialEq)]
pub enum Command {
    Act(Action),
    Hint,
    Rules,
    Help,
    Quit,
    /// It is not a person's turn, so the words mean nothing.
    Wait,
}

/// Why typed words are no move.
#[derive(Clone, Debug, PartialEq)]
pub enum Misread {
    /// The words do not answer what the player is asked.
    NoAnswer,
    ThrowFirst,
    NoThrowLeft,
    Dice(DiceError),
    NotOnTable {
        kept: Dice,
        dice: Dice,
    },
    /// They are neither dice nor a word for stopping.
    NotAMove,
    Box(BoxError),
    /// Boxes are given by their names in the rule file.
    BoxFilled(String),
    JokerForbids {
        category: String,
        allowed: Vec<String>,
    },
}

impl Board {
    /// Reads the move that ends a turn: stopping in 421, and a box in Yams.
    pub fn read_ending(&self, words: &str, language: Language) -> Result<Move, Misread> {
        let Self::Yams { game, .. } = self else {
            let is_stop =
                ["stop", "s", "arreter", "servi"].contains(&plain_words(words).concat().as_str());
            return is_stop.then_some(Move::Stop).ok_or(Misread::NotAMove);
        };
        let name = |category: usize| game.sheet().categories()[category].name().to_owned();
        let category = boxes::find(words, game.sheet(), language).map_err(Misread::Box)?;
        if game.offers().any(|offer| offer.category == category) {
            Ok(Move::Score(name(category)))
        } else if game.card().is_open(category) {
            let allowed = game.offers().map(|offer| name(offer.category)).collect();
            Err(Misread::JokerForbids { category: name(category), allowed })
        } else {
            Err(Misread::BoxFilled(name(category)))
        }
    }

    /// Whether a turn is ended by stopping, rather than by filling a box.
    pub fn can_stop(&self) -> bool {
        !matches!(self, Self::Yams { .. })
    }
}

/// Leaves out a verb such as "keep" or "marquer".
fn without_verb(typed: &str) -> &str {
    match typed.split_once(' ') {
        Some((verb, rest))
            if ["keep", "garder", "score", "marquer"].contains(&&*verb.to_lowercase()) =>
        {
            rest.trim()
        }
        _ => typed,
    }
}

impl Session {
    pub fn read(&self, typed: &str, language: Language) -> Result<Command, Misread> {
        let typed = typed.trim();
        let word = if typed == "?" { "hint".to_owned() } else { plain_words(typed).join(" ") };
        let turn = match (word.as_str(), self.view().persons_turn()) {
            ("q" | "quit" | "quitter" | "exit", _) => return Ok(Command::Quit),
            ("undo" | "annuler", _) => return Ok(Command::Act(Action::Undo)),
            ("redo" | "refaire", _) => return Ok(Command::Act(Action::Redo)),
            ("new" | "nouvelle", _) => return Ok(Command::Act(Action::NewGame)),
            ("rules" | "regles", _) => return Ok(Command::Rules),
            ("help" | "aide", _) => return Ok(Command::Help),
            (_, None) => return Ok(Command::Wait),
            (_, Some(turn)) => turn,
        };
        let chosen = match word.as_str() {
            "hint" | "conseil" if turn.dice.is_empty() => return Err(Misread::ThrowFirst),
            "hint" | "conseil" => return Ok(Command::Hint),
            "best" | "meilleur" if !turn.dice.is_empty() && !self.can_play_best() => {
                return Ok(Command::Hint);
            }
            "best" | "meilleur" => self.best_move(),
            "throw" | "roll" | "lancer" if turn.dice.is_empty() => Move::Keep(Dice::NONE),
            _ if typed.is_empty() && turn.dice.is_empty() => Move::Keep(Dice::NONE),
            _ if typed.is_empty() => return Err(Misread::NoAnswer),
            _ => self.read_move(without_verb(typed), turn, language)?,
        };
        Ok(Command::Act(Action::Play(self.checked(chosen, turn)?)))
    }

    /// Nobody can throw real dice for the player, so there the best keep can only be advised.
    pub fn can_play_best(&self) -> bool {
        !(self.view().board.has_real_dice() && matches!(self.best_move(), Move::Keep(_)))
    }

    fn read_move(&self, words: &str, turn: Turn, language: Language) -> Result<Move, Misread> {
        let board = self.view().board;
        let count = board.dice_count();
        let keeps_none = ["0", "none", "rien"].contains(&words.to_lowercase().as_str());
        let first = words.chars().find(|sign| sign.is_alphanumeric());
        let is_dice = first.is_some_and(|first| first.is_ascii_digit());
        // Where one digit cannot be a keep, it names an upper box.
        let cannot_keep = board.has_real_dice() || turn.throws_left == 0;
        if is_dice && words.len() == 1 && !board.can_stop() && !turn.dice.is_empty() && cannot_keep
        {
            return board.read_ending(words, language);
        }
        if (is_dice || keeps_none) && turn.throws_left == 0 {
            return Err(Misread::NoThrowLeft);
        }
        if is_dice && board.has_real_dice() {
            return Ok(self.real_throw(read_dice(words, count..=count).map_err(Misread::Dice)?));
        }
        if turn.dice.is_empty() {
            return Err(Misread::ThrowFirst);
        }
        match (keeps_none, is_dice) {
            (true, _) => Ok(Move::Keep(Dice::NONE)),
            (_, true) => read_dice(words, 0..=count).map(Move::Keep).map_err(Misread::Dice),
            _ => board.read_ending(words, language),
        }
    }

    fn checked(&self, chosen: Move, turn: Turn) -> Result<Move, Misread> {
        let board = self.view().board;
        match chosen {
            Move::Keep(_) if board.has_real_dice() => Err(Misread::NoAnswer),
            Move::Keep(kept) if !turn.dice.contains(kept) => {
                Err(Misread::NotOnTable { kept, dice: turn.dice })
            }
            Move::Keep(kept) if kept == turn.dice && !kept.is_empty() => {
                board.can_stop().then_some(Move::Stop).ok_or(Misread::NoAnswer)
            }
            _ => Ok(chosen),
        }
    }

    /// Nobody types what they kept, so it is taken to be the best keep that fits the new hand.
    fn real_throw(&self, hand: Dice) -> Move {
        let fitting = |(choice, _): (Move, f64)| match choice {
            Move::Keep(kept) if hand.contains(kept) => Some(kept),
            _ => None,
        };
        Move::Real {
            kept: self.advice().options.into_iter().find_map(fitting).unwrap_or(Dice::NONE),
            hand,
        }
    }
}

//! What a player may type, on the screen or line by line.

use super::game::Turn;
use super::session::Session;
use crate::i18n::plain_words;
use crate::say;
use crate::tabletop::moves::Move;
use crate::tabletop::{read_dice, spaced};
use pascaline_tabletop::Dice;

pub enum Reply {
    /// The game moved.
    Done,
    /// Paragraphs to show. The same player goes again.
    Say(Vec<String>),
    Quit,
}

/// The messages that the command line shares have neither a capital nor a full stop.
fn as_a_sentence(message: &str) -> String {
    let mut letters = message.chars();
    let first = letters.next().into_iter().flat_map(char::to_uppercase);
    first.chain(letters).chain((!message.ends_with('.')).then_some('.')).collect()
}

impl Session {
    pub fn obey(&mut self, typed: &str) -> Reply {
        let (language, typed) = (self.console.language, typed.trim());
        let said = |sentence: String| Reply::Say(vec![sentence]);
        let word = if typed == "?" { "hint".to_owned() } else { plain_words(typed).join(" ") };
        match (word.as_str(), self.persons_turn()) {
            ("q" | "quit" | "quitter" | "exit", _) => Reply::Quit,
            ("undo" | "annuler", _) if self.undo() => Reply::Done,
            ("undo" | "annuler", _) => said(say!(language, "game-nothing-to-undo")),
            ("redo" | "refaire", _) if self.redo() => Reply::Done,
            ("redo" | "refaire", _) => said(say!(language, "game-nothing-to-redo")),
            ("rules" | "regles", _) => Reply::Say(self.game.rules()),
            ("help" | "aide", _) => Reply::Say(self.help()),
            ("new" | "nouvelle", _) => {
                self.begin_another();
                Reply::Done
            }
            (_, None) => Reply::Done,
            ("hint" | "conseil", Some(turn)) if turn.dice.is_empty() => said(self.throw_first()),
            ("best" | "meilleur", Some(turn))
                if self.game.has_real_dice()
                    && !turn.dice.is_empty()
                    && matches!(self.best_move(), Move::Keep(_)) =>
            {
                self.obey("hint")
            }
            ("hint" | "conseil", _) => Reply::Say(self.game.advice().hint(language)),
            (_, Some(turn)) => match self.read_move(typed, &word, turn) {
                Ok(chosen) if self.play(&chosen) => Reply::Done,
                Ok(_) => said(self.question()),
                Err(complaint) => said(as_a_sentence(&complaint)),
            },
        }
    }

    fn read_move(&self, typed: &str, word: &str, turn: Turn) -> Result<Move, String> {
        let (language, count, is_real) =
            (self.console.language, self.game.dice_count(), self.game.has_real_dice());
        let (verb, rest) = typed.split_once(' ').unwrap_or_default();
        let has_verb =
            ["keep", "garder", "score", "marquer"].contains(&verb.to_lowercase().as_str());
        let object = if has_verb { rest.trim() } else { typed };
        let keeps_none = ["0", "none", "rien"].contains(&object.to_lowercase().as_str());
        let is_dice = object
            .trim_start_matches(|mark: char| !mark.is_alphanumeric())
            .starts_with(|first: char| first.is_ascii_digit());
        let dice =
            |least: usize| read_dice(object, least..=count, language).map_err(|note| note.message);
        let chosen = match () {
            () if ["best", "meilleur"].contains(&word) => self.best_move(),
            () if is_dice
                && object.len() == 1
                && count == 5
                && !turn.dice.is_empty()
                && (is_real || turn.throws_left == 0) =>
            {
                self.game.read(object)?
            }
            () if (is_dice || keeps_none) && turn.throws_left == 0 => {
                return Err(say!(language, "tabletop-no-throw-left"));
            }
            () if is_dice && is_real => return Ok(self.real_throw(dice(count)?)),
            () if turn.dice.is_empty()
                && (typed.is_empty() || ["throw", "roll", "lancer"].contains(&word)) =>
            {
                Move::Keep(Dice::NONE)
            }
            () if typed.is_empty() => return Err(self.question()),
            () if turn.dice.is_empty() => return Err(self.throw_first()),
            () if keeps_none => Move::Keep(Dice::NONE),
            () if is_dice => Move::Keep(dice(0)?),
            () => self.game.read(object)?,
        };
        match chosen {
            Move::Keep(_) if is_real => Err(self.question()),
            Move::Keep(kept) if !turn.dice.contains(kept) => Err(say!(
                language,
                "tabletop-not-on-table",
                kept = spaced(kept),
                dice = spaced(turn.dice)
            )),
            Move::Keep(kept) if kept == turn.dice && !kept.is_empty() => {
                self.game.read("stop").map_err(|_| self.question())
            }
            _ => Ok(chosen),
        }
    }

    /// Nobody types what they kept, so it is taken to be the best keep that fits the new hand.
    fn real_throw(&self, hand: Dice) -> Move {
        let fitting = |(choice, _): (Move, f64)| {
            if let Move::Keep(kept) = choice { hand.contains(kept).then_some(kept) } else { None }
        };
        Move::Real {
            kept: self.game.advice().options.into_iter().find_map(fitting).unwrap_or(Dice::NONE),
            hand,
        }
    }

    fn throw_first(&self) -> String {
        say!(self.console.language, "tabletop-throw-first") + " " + &self.question()
    }

    /// What the player to move is asked for.
    pub fn question(&self) -> String {
        let Some(turn) = self.game.turn() else { return String::new() };
        let key = match (turn.dice.is_empty(), self.game.has_real_dice()) {
            _ if turn.throws_left == 0 => "tabletop-ask-end",
            (true, false) => "tabletop-ask-throw",
            (true, true) => "tabletop-ask-real",
            (false, false) => "tabletop-ask-keep",
            (false, true) => "tabletop-ask-real-again",
        };
        say!(
            self.console.language,
            key,
            name = &self.names[turn.player],
            end = self.game.how_to_end()
        )
    }

    pub fn help(&self) -> Vec<String> {
        vec![say!(self.console.language, "tabletop-help")]
    }
}

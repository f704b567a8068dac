//! What a player may type, in either language.

use super::board::{Board, Turn};
use super::misread::Misread;
use super::scoring;
use super::session::{Action, Session, View};
use crate::input::{Language, plain_words};
use crate::tabletop::boxes;
use crate::tabletop::dice::read_dice;
use crate::tabletop::moves::Move;
use pascaline_tabletop::Dice;

const WORDS_TO_WIN: [&str; 4] = ["win", "hint to win", "gagner", "conseil pour gagner"];
/// After real dice, one of these says that all five were thrown.
const DRY_WORDS: [&str; 2] = ["dry", "sec"];

#[derive(Clone, Debug, PartialEq)]
pub enum Command {
    Act(Action),
    Hint,
    /// It asks for the chances of winning a game of Yams.
    HintToWin,
    Rules,
    Help,
    Quit,
    /// It is not a person's turn, so the words mean nothing.
    Wait,
}

impl Board {
    /// Reads the move that ends a turn: stopping in 421, and a box in Yams.
    pub fn read_ending(&self, words: &str, language: Language) -> Result<Move, Misread> {
        let Self::Yams(game) = self else {
            let is_stop =
                ["stop", "s", "arreter", "servi"].contains(&plain_words(words).concat().as_str());
            return is_stop.then_some(Move::Stop).ok_or(Misread::NotAMove);
        };
        scoring::read_box(game, words, language)
    }
}

#[derive(Clone, Copy, PartialEq)]
enum Verb {
    Keep,
    Score,
}

/// Takes off a verb such as "keep" or "marquer".
fn split_verb(typed: &str) -> (Option<Verb>, &str) {
    let (first, rest) = typed.split_once(' ').unwrap_or_default();
    match first.to_lowercase().as_str() {
        "keep" | "garder" => (Some(Verb::Keep), rest.trim()),
        "score" | "marquer" => (Some(Verb::Score), rest.trim()),
        _ => (None, typed),
    }
}

impl Session {
    pub fn read(&self, typed: &str, language: Language) -> Result<Command, Misread> {
        let typed = typed.trim();
        let view = self.view();
        let word = if typed == "?" { "hint".to_owned() } else { plain_words(typed).join(" ") };
        let turn = match (word.as_str(), view.persons_turn()) {
            ("q" | "quit" | "quitter" | "exit", _) => return Ok(Command::Quit),
            ("undo" | "annuler", _) => return Ok(Command::Act(Action::Undo)),
            ("redo" | "refaire", _) => return Ok(Command::Act(Action::Redo)),
            ("new" | "nouvelle", _) => return Ok(Command::Act(Action::NewGame)),
            ("rules" | "regles", _) => return Ok(Command::Rules),
            ("help" | "aide", _) => return Ok(Command::Help),
            (_, None) => return Ok(Command::Wait),
            (_, Some(turn)) => turn,
        };
        let asks_to_win = !view.board.can_stop() && WORDS_TO_WIN.contains(&word.as_str());
        let word = if asks_to_win { "hint".to_owned() } else { word };
        let needs_no_keep = turn.dice.is_empty() || !view.held().is_empty();
        let chosen = match word.as_str() {
            "hint" | "conseil" | "best" | "meilleur" if view.has_no_dice => {
                return Err(Misread::NoDice);
            }
            _ if let (Board::Yams(game), true) = (view.board, view.has_no_dice) => {
                scoring::read_entry(game, split_verb(typed).1, language)?
            }
            "hint" | "conseil" | "best" | "meilleur" if view.is_fair => {
                return Err(Misread::FairGame);
            }
            "hint" | "conseil" if turn.dice.is_empty() => return Err(Misread::ThrowFirst),
            "hint" if asks_to_win => return Ok(Command::HintToWin),
            "hint" | "conseil" => return Ok(Command::Hint),
            "best" | "meilleur" if !turn.dice.is_empty() && !self.can_play_best() => {
                return Ok(Command::Hint);
            }
            "best" | "meilleur" => self.best_move(),
            "throw" | "roll" | "lancer" if needs_no_keep => Move::Keep(view.held()),
            _ if typed.is_empty() && needs_no_keep => Move::Keep(view.held()),
            _ if typed.is_empty() => return Err(Misread::NoAnswer),
            _ => self.read_move(typed, turn, language)?,
        };
        Ok(Command::Act(Action::Play(self.checked(chosen)?)))
    }

    /// Nobody can throw real dice for the player, so there the best keep can only be advised.
    pub fn can_play_best(&self) -> bool {
        !(self.view().has_real_dice && matches!(self.best_move(), Move::Keep(_)))
    }

    fn read_move(&self, typed: &str, turn: Turn, language: Language) -> Result<Move, Misread> {
        let View { board, has_real_dice, .. } = self.view();
        let (verb, words) = split_verb(typed);
        let keeps_none = ["0", "none", "rien"].contains(&words.to_lowercase().as_str());
        let first = words.chars().find(|sign| sign.is_alphanumeric());
        let is_face_and_column = matches!(board, Board::Yams(game) if game.pad().columns().len() > 1)
            && matches!(&plain_words(words)[..], [face, column, ..]
                if face.len() == 1 && column.starts_with(char::is_alphabetic));
        let is_dice = first.is_some_and(|first| first.is_ascii_digit()) && !is_face_and_column;
        let could_be_a_box = is_dice && words.len() == 1 && !keeps_none && !board.can_stop();
        if could_be_a_box && !turn.dice.is_empty() {
            // A bare digit only names its upper box where it can mean nothing else, and would score.
            let is_shown = turn.dice.to_string().contains(words);
            match (verb, turn.throws_left) {
                (Some(Verb::Score), _) => return board.read_ending(words, language),
                (None, 0) if is_shown => return board.read_ending(words, language),
                (None, throws_left) if has_real_dice || throws_left == 0 => {
                    let category = board.read_ending(words, language)?;
                    return Err(Misread::LoneDigit { digit: words.to_owned(), category });
                }
                _ => {}
            }
        }
        if (is_dice || keeps_none) && turn.throws_left == 0 {
            return Err(Misread::NoThrowLeft);
        }
        if is_dice && has_real_dice {
            let lowered = words.to_lowercase();
            let dry_dice = DRY_WORDS.iter().find_map(|word| lowered.strip_suffix(word));
            return self.real_throw(dry_dice.unwrap_or(words), dry_dice.map(|_| Dice::NONE));
        }
        if turn.dice.is_empty() {
            return Err(Misread::ThrowFirst);
        }
        match (keeps_none, is_dice) {
            (true, _) => Ok(Move::Keep(Dice::NONE)),
            (_, true) => {
                read_dice(words, 0..=board.dice_count()).map(Move::Keep).map_err(Misread::Dice)
            }
            _ => board.read_ending(words, language),
        }
    }

    /// Holds a person's move to what the table allows. To keep all three dice at 421 is to stop.
    pub fn checked(&self, chosen: Move) -> Result<Move, Misread> {
        let view = self.view();
        let turn = view.persons_turn().ok_or(Misread::NoAnswer)?;
        match chosen {
            _ if view.has_no_dice != matches!(chosen, Move::Write { .. }) => Err(Misread::NoAnswer),
            Move::Keep(_) if view.has_real_dice => Err(Misread::NoAnswer),
            Move::Real { .. } if !view.has_real_dice => Err(Misread::NoAnswer),
            Move::Keep(kept) if !turn.dice.contains(kept) => {
                Err(Misread::NotOnTable { kept, dice: turn.dice })
            }
            Move::Keep(kept) if kept == turn.dice && !kept.is_empty() => {
                view.board.can_stop().then_some(Move::Stop).ok_or(Misread::NoAnswer)
            }
            _ => Ok(chosen),
        }
    }

    /// Holds points to what their box can take, in a game with no dice.
    pub fn entry(&self, category: &str, points: u32, bonus: u32) -> Result<Move, Misread> {
        let Board::Yams(game) = self.view().board else { return Err(Misread::NoAnswer) };
        let slot = boxes::named(category, game.pad());
        let slot = slot.filter(|&slot| game.pad().can_fill(game.cards(), slot));
        scoring::checked_entry(game, slot.ok_or(Misread::NoAnswer)?, Some((points, bonus)))
    }

    /// Unless the player says what they kept, it is taken to be the best keep that fits the new hand.
    /// A dry column pays for keeping nothing, so there that is only supposed if no other keep fits.
    pub fn real_throw(&self, typed: &str, kept: Option<Dice>) -> Result<Move, Misread> {
        let board = self.view().board;
        let count = board.dice_count();
        let hand = read_dice(typed, count..=count).map_err(Misread::Dice)?;
        let fitting = |(choice, _): (Move, f64)| match choice {
            Move::Keep(Dice::NONE) if board.has_dry_column() => None,
            Move::Keep(kept) if hand.contains(kept) => Some(kept),
            _ => None,
        };
        let kept = kept.or_else(|| self.advice().options.into_iter().find_map(fitting));
        Ok(Move::Real { kept: kept.unwrap_or_default(), hand })
    }
}

//! What the screen and the dialogue need from a dice game.

use crate::i18n::Language;
use crate::say;
use crate::tabletop::advice::Advice;
use crate::tabletop::moves::Move;
use crate::terminal::shortened;
use pascaline_tabletop::Dice;

const LONGEST_NAME: usize = 16;

pub type Random<'a> = &'a mut dyn FnMut() -> u64;

#[derive(Clone, serde::Serialize, serde::Deserialize)]
pub struct Player {
    pub name: Option<String>,
    pub computer: bool,
}

/// The players' names for the screen.
pub fn names(players: &[Player], language: Language) -> Vec<String> {
    let has_one_computer = players.iter().filter(|player| player.computer).count() == 1;
    let name = |(number, player): (usize, &Player)| match &player.name {
        Some(name) if players.iter().filter(|other| other.name == player.name).count() > 1 => {
            format!("{} {number}", shortened(name, LONGEST_NAME - 2))
        }
        Some(name) => shortened(name, LONGEST_NAME),
        None if !player.computer => say!(language, "connect4-player", player = number),
        None if has_one_computer => say!(language, "tabletop-computer"),
        None => format!("{} {number}", say!(language, "tabletop-computer")),
    };
    (1..).zip(players).map(name).collect()
}

#[derive(Clone, Copy)]
pub struct Turn {
    pub player: usize,
    /// None before the first throw.
    pub dice: Dice,
    pub throws_left: usize,
}

/// A line of the score sheet, or of the table of tokens.
pub struct Row {
    pub text: String,
    pub is_strong: bool,
    /// The box that this line offers.
    pub offer: Option<Move>,
}

impl Row {
    pub fn new(text: String, is_strong: bool) -> Self {
        Self { text, is_strong, offer: None }
    }
}

pub trait Game {
    fn dice_count(&self) -> usize;

    /// Whether people type in the dice that they throw.
    fn has_real_dice(&self) -> bool {
        false
    }

    fn restart(&mut self, random: Random<'_>);

    /// `None` once the game is over.
    fn turn(&self) -> Option<Turn>;

    /// The last player's dice, if their turn can end on a throw that nobody had time to see.
    fn left_on_table(&self) -> Dice {
        Dice::NONE
    }

    /// Says what happened. `None`, and nothing changes, if the move is not legal.
    fn play(&mut self, chosen: &Move, random: Random<'_>) -> Option<Vec<String>>;

    /// No options before the first throw of a turn.
    fn advice(&self) -> Advice;

    /// The move that ends the turn as these words ask, or why there is none.
    fn read(&self, words: &str) -> Result<Move, String>;

    /// Aims to fit `width` columns.
    fn board(&self, width: usize) -> Vec<Row>;

    /// The rules in force and what the computer aims for, in paragraphs.
    fn rules(&self) -> Vec<String>;

    /// What may be typed to end a turn, as the end of a sentence.
    fn how_to_end(&self) -> String {
        String::new()
    }

    /// Who won, once the game is over.
    fn result(&self) -> String;

    /// The head of a player's review, whose choices cost so much in all.
    fn account(&self, _player: usize, _cost: f64) -> Option<String> {
        None
    }
}

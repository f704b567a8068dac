//! What the screen and the dialogue need from a dice game.

use crate::tabletop::advice::Advice;
use crate::tabletop::moves::Move;
use pascaline_tabletop::Dice;

pub type Random<'a> = &'a mut dyn FnMut() -> u64;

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

//! A line of the score sheet, or of the table of tokens.

use pascaline_core::tabletop::Move;

pub struct Line {
    pub text: String,
    pub is_strong: bool,
    /// The box that this line offers.
    pub offer: Option<Move>,
}

impl Line {
    pub(super) fn new(text: String, is_strong: bool) -> Self {
        Self { text, is_strong, offer: None }
    }
}

//! A line of the score sheet, or of the table of tokens.

use pascaline_core::tabletop::Move;
use std::ops::Range;

pub struct Line {
    pub text: String,
    pub is_strong: bool,
    /// These are the boxes that it offers, each with the characters that stand for it.
    pub offers: Vec<(Range<usize>, Move)>,
}

impl Line {
    pub(super) fn new(text: String, is_strong: bool) -> Self {
        Self { text, is_strong, offers: Vec::new() }
    }
}

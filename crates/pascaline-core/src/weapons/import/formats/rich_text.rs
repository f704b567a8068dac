//! Text with superscripts and struck words, as the eye reads it.

use crate::weapons::cell::has_dice;
use crate::weapons::import::grid::{Cell, Flaw};

/// No more than this is kept of a cell, which is well over what is ever read as damage.
const LONGEST_TEXT: usize = 4096;

#[derive(Clone, Copy, Default, PartialEq)]
pub struct Look {
    /// It is above or below the line.
    pub is_raised: bool,
    pub is_struck: bool,
}

impl Look {
    pub fn within(self, outer: Self) -> Self {
        Self {
            is_raised: self.is_raised || outer.is_raised,
            is_struck: self.is_struck || outer.is_struck,
        }
    }
}

#[derive(Default)]
pub struct RichText {
    shown: String,
    /// The superscript that is being read.
    raised: String,
    struck: String,
}

/// `1`, `a`, `*`, `[12]` or `1, 2`.
fn is_footnote_mark(text: &str) -> bool {
    let marks = text.split(|sign: char| sign.is_whitespace() || ",[]()*†‡§".contains(sign));
    marks.into_iter().all(|mark| {
        mark.bytes().all(|byte| byte.is_ascii_digit())
            || (mark.len() == 1 && mark.starts_with(char::is_alphabetic))
    })
}

impl RichText {
    pub fn push(&mut self, text: &str, look: Look) {
        if text.is_empty() {
            return;
        }
        if !look.is_raised {
            self.end_superscript();
        }
        if look.is_struck && !self.shown.ends_with(' ') {
            self.shown.push(' ');
        }
        let kept = match look {
            Look { is_struck: true, .. } => &mut self.struck,
            Look { is_raised: true, .. } => &mut self.raised,
            _ => &mut self.shown,
        };
        let room = LONGEST_TEXT.saturating_sub(kept.len());
        kept.push_str(&text[..text.floor_char_boundary(room)]);
    }

    /// Adds a space, unless there is one already.
    pub fn space(&mut self, look: Look) {
        if look != Look::default() || !self.raised.is_empty() || !self.shown.ends_with([' ', '\n'])
        {
            self.push(" ", look);
        }
    }

    /// Whether it ends with a number that could count dice, as in `2` or `1d8 + 2`.
    pub fn ends_with_a_count(&self) -> bool {
        let text = self.shown.trim_end();
        let before = text.trim_end_matches(|last: char| last.is_ascii_digit());
        let rest = before.trim_end();
        before.len() < text.len()
            && (rest.is_empty() || rest.strip_suffix('+').is_some_and(has_dice))
    }

    pub fn break_line(&mut self) {
        self.end_superscript();
        self.shown.truncate(self.shown.trim_end().len());
        self.shown.push('\n');
    }

    /// A footnote mark leaves a space, so that no number is glued to the next. Anything else
    /// stays, behind a sign that no roll can hold.
    fn end_superscript(&mut self) {
        let raised = std::mem::take(&mut self.raised);
        if raised.is_empty() || self.shown.len() >= LONGEST_TEXT {
            return;
        }
        self.shown +=
            &if is_footnote_mark(&raised) { " ".to_owned() } else { format!("^{raised}") };
    }

    pub fn finish(mut self) -> Cell {
        self.end_superscript();
        match Cell::new(&self.shown) {
            _ if self.shown.len() >= LONGEST_TEXT => Cell::new(&self.shown).flawed(Flaw::TooLong),
            cell if cell.is_empty() && !self.struck.trim().is_empty() => {
                Cell::new(&self.struck).flawed(Flaw::Struck)
            }
            cell => cell,
        }
    }
}

//! What is left after a whole expression: a comment in a dialect, and otherwise a mistake.

use super::cursor::{LINE_ENDS, is_in_word};
use super::{Parsed, Parser, chat};
use crate::Dialect;
use crate::diagnostics::{Error, Expected, Span, WarningKind};

impl Parser<'_> {
    /// Takes the rest of the text, and says whether there was any.
    pub(super) fn comment(&mut self) -> Parsed<bool> {
        let end = self.cursor.at;
        self.cursor.skip_blanks();
        let Some(first) = self.cursor.peek() else { return Ok(false) };
        let is_apart = self.cursor.text(end..self.cursor.at).ends_with(char::is_whitespace);
        let is_marked = first == '\\' || (first == '#' && is_apart);
        if self.rules.dialect == Dialect::Pascaline
            || !(is_apart || is_marked)
            || ")}]".contains(first)
        {
            return Err(self.leftover(end));
        }
        let rest = self.cursor.rest();
        let word: String =
            self.cursor.ahead().take_while(|&next| next.is_alphabetic()).take(4).collect();
        let has_an_operand = rest.get(word.len()..).is_some_and(|after| {
            after.starts_with(|next: char| next.is_ascii_digit() || "<>=".contains(next))
        });
        let is_a_modifier =
            (self.sees_modifier() || word == "x") && word.len() < 4 && has_an_operand;
        let is_a_term = first.is_ascii_digit() || "(!%*^<>=".contains(first);
        if !is_marked && (is_a_modifier || is_a_term || chat::has_dice(rest)) {
            let span = self.cursor.at..self.cursor.at + rest.trim_end().len();
            self.warn(WarningKind::SkipsPartOfARoll, span, None);
        }
        Ok(true)
    }

    /// Warns of a label whose sign or dice suggest that more was meant, as in `3d8[<=3]` and
    /// `2d6[+3]`.
    pub(super) fn warn_of_labels(&mut self, roll: Span) {
        let text = self.cursor.text(roll.clone());
        let is_in_a_comment =
            |at: usize| text[..at].rsplit(LINE_ENDS).next().is_some_and(|line| line.contains('#'));
        let is_doubtful = |&(at, _): &(usize, &str)| {
            let inside = text[at + 1..].trim_start();
            let number = inside.trim_start_matches(['<', '>', '=', '≤', '≥', '+', '-', ' ']);
            let has_a_sign = number.len() < inside.len()
                && number.starts_with(|first: char| first.is_ascii_digit());
            let label = inside.split(['[', ']']).next().unwrap_or_default();
            (has_a_sign || chat::has_dice(label))
                && !text[..at].ends_with('[')
                && !self.bracketed_numbers.contains(&(roll.start + at))
        };
        let doubtful = text.match_indices('[').find(is_doubtful);
        if let Some((at, _)) = doubtful.filter(|&(at, _)| !(self.is_ours() && is_in_a_comment(at)))
        {
            let end = text[at..].find(']').map_or(text.len(), |length| at + length + 1);
            self.warn(WarningKind::SkipsPartOfARoll, roll.start + at..roll.start + end, None);
        }
    }

    /// Returns the error for text after a whole expression that ends at `end`, with a suggestion.
    fn leftover(&mut self, end: usize) -> Error {
        let start = self.cursor.at;
        let starts_value = self.cursor.sees_digit() || self.sees_dice();
        let opens = self.cursor.sees("(");
        let is_modifier = self.sees_modifier();
        let error = self.cursor.expected(Expected::Operator);
        let found = self.cursor.text(error.span.clone());
        let last_word =
            self.cursor.text(0..end).rsplit(|sign| !is_in_word(sign)).next().unwrap_or_default();
        match found {
            ")" | "}" => error.suggest(""),
            _ if opens => error.suggest("*("),
            _ if starts_value && start > end => {
                let error =
                    Error { span: end..error.span.end, ..error }.suggest(format!(" + {found}"));
                let is_count = last_word.parse::<u64>().is_ok();
                let is_dice = !found.starts_with(|first: char| first.is_ascii_digit());
                if is_count && is_dice { error.suggest(found) } else { error }
            }
            // A name that holds dice takes its modifiers in braces.
            _ if is_modifier
                && last_word.chars().all(char::is_alphabetic)
                && !chat::has_dice(last_word)
                && !last_word.is_empty() =>
            {
                let span = end - last_word.len()..error.span.end;
                Error { span, ..error }.suggest(format!("{{{last_word}}}{found}"))
            }
            _ if is_modifier && start > end => {
                Error { span: end..error.span.end, ..error }.suggest(found)
            }
            _ => error,
        }
    }
}

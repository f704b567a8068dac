//! Errors and warnings that point at their place.

use crate::i18n::{Locale, Naming};
use crate::say;
use crate::text::printable;
use serde_json::json;
use std::collections::HashSet;
use std::ops::Range;

/// Only so many characters are shown on each side of a place.
const CONTEXT: usize = 60;
const MOST_SHOWN: usize = 20;

#[derive(Clone, Debug)]
pub struct Note {
    pub message: String,
    pub place: Option<Box<Place>>,
    /// How that place was reached, a line for each step back.
    pub trail: Vec<String>,
    pub hints: Vec<String>,

    /// Whether the input is sound, and more work, memory, time or room would do.
    pub is_over_budget: bool,
}

#[derive(Clone, Debug)]
pub struct Place {
    pub text: String,
    /// It is counted in bytes.
    pub span: Range<usize>,
    /// The number of the first line of `text`.
    pub line: usize,
}

impl Note {
    pub fn new(message: String) -> Self {
        Self { message, place: None, trail: Vec::new(), hints: Vec::new(), is_over_budget: false }
    }

    pub fn over_budget(message: String) -> Self {
        Self { is_over_budget: true, ..Self::new(message) }
    }

    /// Adds advice that only suits the command line, if that is where the note goes.
    pub fn command_line_hint(self, hint: String, locale: Locale) -> Self {
        if locale.naming == Naming::Flags { self.hint(hint) } else { self }
    }

    pub fn at(self, text: &str, span: Range<usize>) -> Self {
        self.on_line(1, text, span)
    }

    pub fn on_line(self, line: usize, text: &str, span: Range<usize>) -> Self {
        Self { place: Some(Box::new(Place { text: text.to_owned(), span, line })), ..self }
    }

    /// The number of the line that holds a byte of `text`, whatever its line ends.
    pub fn line_at(text: &str, at: usize) -> usize {
        let before = text.get(..at).unwrap_or_default();
        1 + before.matches(['\n', '\r']).count() - before.matches("\r\n").count()
    }

    pub fn hint(mut self, hint: String) -> Self {
        self.hints.push(hint);
        self
    }

    /// The message and its hints as the clauses of one sentence, for people.
    pub fn clauses(&self, locale: Locale) -> String {
        self.hints.iter().fold(self.message.clone(), |text, hint| text + locale.semicolon() + hint)
    }

    /// The message and its hints on one line, for JSON.
    pub fn sentence(&self) -> String {
        self.hints.iter().fold(self.message.clone(), |sentence, hint| sentence + "; " + hint)
    }
}

impl Place {
    /// The number of the line where the span starts.
    pub fn first_line(&self) -> usize {
        self.line + Note::line_at(&self.text, self.span.start) - 1
    }

    /// It is counted in characters, from 1.
    pub fn column(&self) -> usize {
        let before = self.text.get(..self.span.start).unwrap_or_default();
        1 + before.rsplit(['\n', '\r']).next().unwrap_or_default().chars().count()
    }

    /// Gives the line around the span, made printable, and where the span is in it.
    pub fn excerpt(&self) -> (String, Range<usize>) {
        const ENDS: [char; 2] = ['\n', '\r'];
        let (before, rest) = self.text.split_at_checked(self.span.start).unwrap_or_default();
        let before = before.rsplit(ENDS).next().unwrap_or_default().trim_start_matches('\u{feff}');
        let rest = rest.split(ENDS).next().unwrap_or_default();
        let (marked, after) = rest.split_at_checked(self.span.len()).unwrap_or((rest, ""));
        let head = |text: &str| {
            printable(&text.chars().take(CONTEXT).collect::<String>())
                + if text.chars().count() > CONTEXT { "…" } else { "" }
        };
        let before: String =
            head(&before.chars().rev().collect::<String>()).chars().rev().collect();
        let marked = head(marked);
        let span = before.len()..before.len() + marked.len();
        (before + &marked + &head(after), span)
    }
}

impl serde::Serialize for Note {
    fn serialize<S: serde::Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let code = if self.is_over_budget { "budget" } else { "input" };
        let mut value = json!({ "code": code, "message": self.message, "hints": self.hints, "details": self.trail });
        if let Some(place) = &self.place {
            let (text, span) = place.excerpt();
            value["line"] = place.first_line().into();
            value["column"] = place.column().into();
            value["excerpt"] = json!([&text[..span.start], &text[span.clone()], &text[span.end..]]);
        }
        value.serialize(serializer)
    }
}

/// Leaves out each note that says the same as an earlier one.
pub fn distinct(notes: impl Iterator<Item = Note>) -> Vec<Note> {
    let mut said = HashSet::new();
    notes.filter(|note| said.insert(note.sentence())).collect()
}

/// Keeps the first notes, and ends a long list with the count of the rest.
pub fn first(notes: impl ExactSizeIterator<Item = Note>, locale: Locale) -> Vec<Note> {
    let rest = notes.len().saturating_sub(MOST_SHOWN);
    // The count would take as much room as one more note.
    if rest <= 1 {
        return notes.collect();
    }
    let count = Note::new(say!(locale, "anydice-more-warnings", count = locale.count(rest as u64)));
    notes.take(MOST_SHOWN).chain([count]).collect()
}

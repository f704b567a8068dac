//! Errors and warnings that point at their place.

use super::{Console, printable};
use crate::say;
use annotate_snippets::{AnnotationKind, Group, Level, Renderer, Snippet};
use std::ops::Range;

/// Only so many characters are shown on each side of a place.
const CONTEXT: usize = 60;

#[derive(Clone)]
pub struct Note {
    pub message: String,
    pub place: Option<Place>,
    pub hints: Vec<String>,
}

#[derive(Clone)]
pub struct Place {
    pub text: String,
    /// In bytes.
    pub span: Range<usize>,
    pub line: usize,
}

impl Note {
    pub fn new(message: String) -> Self {
        Self { message, place: None, hints: Vec::new() }
    }

    pub fn at(self, text: &str, span: Range<usize>) -> Self {
        self.on_line(1, text, span)
    }

    pub fn on_line(self, line: usize, text: &str, span: Range<usize>) -> Self {
        Self { place: Some(Place { text: text.to_owned(), span, line }), ..self }
    }

    pub fn hint(mut self, hint: String) -> Self {
        self.hints.push(hint);
        self
    }

    /// The message and its hints on one line, for JSON.
    pub fn sentence(&self) -> String {
        [std::slice::from_ref(&self.message), &self.hints].concat().join("; ")
    }
}

impl Place {
    /// The text around the span, printable, and where the span is in it.
    fn excerpt(&self) -> (String, Range<usize>) {
        let part = |range: Range<usize>| self.text.get(range).unwrap_or_default();
        let head = |text: &str| {
            printable(&text.chars().take(CONTEXT).collect::<String>())
                + if text.chars().count() > CONTEXT { "…" } else { "" }
        };
        let before: String = head(&part(0..self.span.start).chars().rev().collect::<String>())
            .chars()
            .rev()
            .collect();
        let marked = head(part(self.span.clone()));
        let span = before.len()..before.len() + marked.len();
        (before + &marked + &head(part(self.span.end..self.text.len())), span)
    }
}

impl Console {
    pub fn error(&self, note: &Note) -> String {
        self.render(Level::ERROR.with_name(say!(self.language, "error-label")), note)
    }

    pub fn warning(&self, note: &Note) -> String {
        self.render(Level::WARNING.with_name(say!(self.language, "error-label-warning")), note)
    }

    fn render(&self, level: Level<'_>, note: &Note) -> String {
        let mut group = Group::with_title(level.primary_title(printable(&note.message)));
        if let Some(place) = &note.place {
            let (text, span) = place.excerpt();
            group = group.element(
                Snippet::source(text + " ")
                    .line_start(place.line)
                    .annotation(AnnotationKind::Primary.span(span)),
            );
        }
        let hint = |hint: &String| {
            Level::HELP.with_name(say!(self.language, "error-label-hint")).message(printable(hint))
        };
        let renderer = if self.colour_on_errors { Renderer::styled() } else { Renderer::plain() };
        let rendered = renderer
            .term_width(self.width.max(60))
            .render(&[group.elements(note.hints.iter().map(hint))]);
        rendered.lines().map(str::trim_end).collect::<Vec<_>>().join("\n")
    }
}

//! Draws errors and warnings, with a mark under their place.

use super::console::Console;
use annotate_snippets::{AnnotationKind, Group, Level, Renderer, Snippet};
use pascaline_report::Note;
use pascaline_report::say;
use pascaline_report::text::printable;

impl Console {
    pub fn error(&self, note: &Note) -> String {
        self.render(Level::ERROR.with_name(say!(self.locale, "error-label")), note)
    }

    pub fn warning(&self, note: &Note) -> String {
        self.render(Level::WARNING.with_name(say!(self.locale, "error-label-warning")), note)
    }

    fn render(&self, level: Level<'_>, note: &Note) -> String {
        let mut group = Group::with_title(level.primary_title(printable(&note.message)));
        if let Some(place) = &note.place {
            let (text, span) = place.excerpt();
            group = group.element(
                Snippet::source(text + " ")
                    .line_start(place.first_line())
                    .annotation(AnnotationKind::Primary.span(span)),
            );
        }
        let steps = note.trail.iter().map(|step| Level::NOTE.no_name().message(printable(step)));
        let group = group.elements(steps);
        let hint = |hint: &String| {
            Level::HELP.with_name(say!(self.locale, "error-label-hint")).message(printable(hint))
        };
        let renderer = if self.colour_on_errors { Renderer::styled() } else { Renderer::plain() };
        let rendered = renderer
            .term_width(self.width.max(60))
            .render(&[group.elements(note.hints.iter().map(hint))]);
        rendered.lines().map(str::trim_end).collect::<Vec<_>>().join("\n")
    }
}

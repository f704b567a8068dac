//! An answer or a refusal, in the format asked for and within a size.

use super::Exchange;
use super::question::Format;
use crate::csv::Csv;
use crate::i18n::Naming;
use crate::note::Note;
use crate::page::aids::Aids;
use crate::page::page;
use crate::present::Present;
use crate::refusals::Allowance;
use crate::{plot, say};
use pascaline_core::input::Invalid;
use pascaline_core::{Error, Refusal};
use pascaline_dice::Budget;
use serde_json::json;
use std::io::{self, Write};

pub const JSON: &str = "application/json";

/// A browser is slow to lay out more.
const LARGEST_PAGE_MB: usize = 1;

/// It is a status of HTTP.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Status(pub u16);

impl Status {
    pub const OK: Self = Self(200);
    pub const BAD_REQUEST: Self = Self(400);
    pub const NOT_FOUND: Self = Self(404);
    pub const UNPROCESSABLE: Self = Self(422);
    pub const NOT_IMPLEMENTED: Self = Self(501);
}

pub struct Reply {
    pub status: Status,
    pub kind: &'static str,
    pub body: Vec<u8>,
}

impl Reply {
    pub fn new(kind: &'static str, body: impl Into<Vec<u8>>) -> Self {
        Self { status: Status::OK, kind, body: body.into() }
    }

    pub(super) fn json(value: &impl serde::Serialize) -> Self {
        let text =
            serde_json::to_string(value).expect("a reply is made of texts, numbers and lists");
        Self::new(JSON, text + "\n")
    }

    pub fn error(status: Status, note: &Note) -> Self {
        Self::aided_error(status, note, None)
    }

    fn aided_error(status: Status, note: &Note, aids: Option<Aids>) -> Self {
        let mut document = json!({ "error": note });
        if status.0 >= 500 {
            document["error"]["code"] = "server".into();
        }
        if let Some(aids) = aids {
            document["aids"] = json!(aids);
        }
        Self { status, ..Self::json(&document) }
    }
}

/// Fails when it is full, or when the request is cancelled.
struct Capped<'a> {
    bytes: Vec<u8>,
    most: usize,
    budget: &'a Budget,
}

impl Write for Capped<'_> {
    fn write(&mut self, more: &[u8]) -> io::Result<usize> {
        if self.bytes.len() + more.len() > self.most
            || self.budget.spend(more.len() as u64).is_err()
        {
            return Err(io::ErrorKind::FileTooLarge.into());
        }
        self.bytes.write(more)
    }

    fn flush(&mut self) -> io::Result<()> {
        Ok(())
    }
}

impl Exchange<'_> {
    fn advised(&self, mut note: Note) -> Note {
        if note.is_over_budget {
            note.hints.push(say!(self.locale, self.terms.further_advice));
        }
        note
    }

    pub(super) fn refusal(&self, error: &Error) -> Reply {
        let allowance = Allowance::after(self.terms.limits, self.budget);
        let note = self.advised(crate::commands::error(error, allowance, self.locale));
        let status = match error {
            Refusal::Invalid(invalid) if invalid.is_malformed() => Status::BAD_REQUEST,
            Refusal::LeftOut | Refusal::Invalid(Invalid::LeftOut) => Status::NOT_IMPLEMENTED,
            _ => Status::UNPROCESSABLE,
        };
        let is_for_the_page = self.locale.naming == Naming::Labels;
        let aids = is_for_the_page.then(|| Aids::of_error(error, &note, self.locale));
        Reply::aided_error(status, &note, aids)
    }

    pub(super) fn report(
        &self,
        report: &dyn Present,
        aids: impl FnOnce() -> Aids,
        format: Format,
    ) -> Reply {
        let locale = self.locale;
        let is_page = matches!(format, Format::Page { .. });
        let limit = if is_page { LARGEST_PAGE_MB } else { self.terms.largest_reply_mb };
        let mut out = Capped { bytes: Vec::new(), most: limit << 20, budget: self.budget };
        let kind = match format {
            Format::Json => report.write_json(&mut out, locale).map(|()| JSON),
            Format::Csv(style) => {
                report.write_csv(&mut Csv::new(&mut out, style)).map(|()| "text/csv; charset=utf-8")
            }
            Format::Svg => match plot::drawn(report.chart(locale), locale) {
                Ok(svg) => out.write_all(svg.as_bytes()).map(|()| "image/svg+xml"),
                Err(note) => return Reply::error(Status::UNPROCESSABLE, &note),
            },
            Format::Page { detail, chart_width } => {
                // The blocks are first written only to be measured, so that a huge page stops early.
                let measure = &mut |block: &_| Ok(serde_json::to_writer(&mut out, block)?);
                page(report, aids(), locale, detail, chart_width, measure).and_then(|page| {
                    out.bytes = serde_json::to_vec(&page)?;
                    Ok(JSON)
                })
            }
        };
        match kind {
            Ok(kind) => Reply::new(kind, out.bytes),
            Err(error) if error.kind() == io::ErrorKind::Unsupported => {
                Reply::error(Status::BAD_REQUEST, &Note::new(say!(locale, "web-no-csv")))
            }
            Err(_) if is_page => {
                let note = Note::new(say!(locale, "web-page-too-large", limit = limit));
                Reply::aided_error(Status::UNPROCESSABLE, &note, Some(Aids::of_long_answer(report)))
            }
            Err(_) => {
                let note = Note::over_budget(say!(locale, "web-reply-too-large", limit = limit));
                Reply::error(Status::UNPROCESSABLE, &self.advised(note))
            }
        }
    }
}

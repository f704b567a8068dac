//! Reads the body of a request into a request of the core, and the form that it is wanted in.

use crate::blocks::Detail;
use crate::csv::Style;
use crate::i18n::{Locale, Naming};
use crate::note::Note;
use crate::say;
use pascaline_core::input::{Field, Invalid, Keys, Language};
use pascaline_core::{Command, Form, Request};
use serde::Deserialize;

const USUAL_CHART_WIDTH: f64 = 900.0;

#[derive(Clone, Copy)]
pub enum Format {
    Json,
    Csv(Style),
    Svg,
    /// The page asks for this. Its shape is no promise.
    Page {
        detail: Detail,
        chart_width: f64,
    },
}

pub struct Question {
    pub request: Request,
    pub format: Format,
}

#[derive(Deserialize)]
struct LanguageKey {
    lang: Option<String>,
}

#[derive(Deserialize)]
struct FormatKeys {
    format: Option<String>,
    style: Style,
}

#[derive(Deserialize)]
struct PageKeys {
    all: bool,
    exact: bool,
    chart_width: Option<f64>,
}

fn format(keys: &mut Keys) -> Result<Format, Invalid> {
    let FormatKeys { format, style } = keys.read()?;
    match (format.as_deref(), style.decimal_comma || style.french_titles) {
        (Some("csv"), _) | (None, true) => Ok(Format::Csv(style)),
        (_, true) if style.decimal_comma => Err(Invalid::WrongType(Field("decimal_comma"))),
        (_, true) => Err(Invalid::WrongType(Field("french_titles"))),
        (None | Some("json"), _) => Ok(Format::Json),
        (Some("svg"), _) => Ok(Format::Svg),
        (Some("page"), _) => {
            let PageKeys { all, exact, chart_width } = keys.read()?;
            Ok(Format::Page {
                detail: Detail { every_row: all, whole_fractions: exact },
                chart_width: chart_width.unwrap_or(USUAL_CHART_WIDTH).clamp(280.0, 1200.0).round(),
            })
        }
        _ => Err(Invalid::WrongType(Field("format"))),
    }
}

/// An empty body is an object with no key.
pub fn keys(body: &[u8], locale: Locale) -> Result<Keys, Note> {
    let body = body.strip_prefix("\u{feff}".as_bytes()).unwrap_or(body);
    let values = serde_json::from_slice(if body.is_empty() { b"{}" } else { body });
    values.map(Keys::new).map_err(|error| {
        Note::new(say!(locale, "web-not-json", line = error.line(), column = error.column()))
    })
}

impl Question {
    /// `locale` follows the keys as they are read, so that an error comes in the language asked for.
    pub fn read(command: Command, mut keys: Keys, locale: &mut Locale) -> Result<Self, Invalid> {
        if let LanguageKey { lang: Some(code) } = keys.read()? {
            locale.language = Language::of_code(&code).ok_or(Invalid::WrongType(Field("lang")))?;
        }
        let format = format(&mut keys)?;
        if matches!(format, Format::Page { .. }) {
            locale.naming = Naming::Labels;
        }
        let mut request = command.read(&mut keys)?;
        keys.finish()?;
        if let Format::Page { detail: Detail { whole_fractions: true, .. }, .. } = format {
            request.refuse_rounding();
        }

        request.prepare_for(match format {
            Format::Json => Form::Json,
            Format::Csv(_) => Form::Csv,
            Format::Svg => Form::Chart,
            Format::Page { .. } => Form::Blocks,
        });
        Ok(Self { request, format })
    }
}

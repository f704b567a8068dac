//! The shapes that every JSON document shares. Long lists are written as they are produced.

use crate::terminal::Note;
use pascaline_dice::{Approx, Figure, RBig};
use serde::ser::{Error, Serialize, Serializer};
use serde_json::value::RawValue;
use serde_json::{Value, json};
use std::io::{self, Write};

/// Writes `body` with its `warnings`.
pub fn write(out: &mut dyn Write, body: &impl Serialize, warnings: &[Note]) -> io::Result<()> {
    #[derive(serde::Serialize)]
    struct Document<'a, T> {
        #[serde(flatten)]
        body: &'a T,
        warnings: Vec<String>,
    }
    let warnings = warnings.iter().map(Note::sentence).collect();
    serde_json::to_writer(&mut *out, &Document { body, warnings })?;
    writeln!(out)
}

/// A refusal or a warning, with its place.
pub fn note(note: &Note) -> Value {
    let hints: Vec<_> = note.all_hints().collect();
    let code = if note.is_over_budget { "budget" } else { "input" };
    let mut value =
        json!({ "code": code, "message": note.message, "hints": hints, "details": note.trail });
    if let Some(place) = &note.place {
        let (text, span) = place.excerpt();
        (value["line"], value["column"]) = (place.first_line().into(), place.column().into());
        value["excerpt"] = json!([&text[..span.start], &text[span.clone()], &text[span.end..]]);
    }
    value
}

/// A number that keeps its digits even where a double would be zero.
pub struct Number(pub Approx);

impl Serialize for Number {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        if self.0.is_zero() || self.0.to_f64().is_normal() {
            return serializer.serialize_f64(self.0.to_f64());
        }
        RawValue::from_string(self.0.to_string()).map_err(Error::custom)?.serialize(serializer)
    }
}

/// `{"exact": "7/2", "approx": 3.5}`
#[derive(serde::Serialize)]
pub struct Quantity {
    exact: Option<String>,
    approx: Number,
}

impl From<&Figure> for Quantity {
    fn from(figure: &Figure) -> Self {
        Self {
            exact: figure.is_exact.then(|| figure.value.to_string()),
            approx: Number(Approx::from(&figure.value)),
        }
    }
}

impl From<&RBig> for Quantity {
    fn from(exact: &RBig) -> Self {
        Self::from(&Figure::from(exact.clone()))
    }
}

/// A figure that was worked out in floating point.
impl From<f64> for Quantity {
    fn from(rounded: f64) -> Self {
        Self { exact: None, approx: Number(rounded.into()) }
    }
}

/// A list, from a function that gives its items.
pub struct Lazy<F>(pub F);

impl<F: Fn() -> I, I: IntoIterator<Item: Serialize>> Serialize for Lazy<F> {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.collect_seq(self.0())
    }
}

/// An object with one key.
pub fn keyed<T: Serialize>(key: &'static str, value: T) -> impl Serialize {
    std::collections::BTreeMap::from([(key, value)])
}

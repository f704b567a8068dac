//! The shapes that every JSON document shares. Long lists are written as they are produced.

use crate::note::Note;
use pascaline_dice::{Approx, Figure, RBig};
use serde::ser::{Error, Serialize, Serializer};
use serde_json::value::RawValue;

use std::io::{self, Write};

/// Writes `body` with its `warnings`.
pub fn write(out: &mut dyn Write, body: &impl Serialize, warnings: &[Note]) -> io::Result<()> {
    #[derive(serde::Serialize)]
    struct WithWarnings<'a, T> {
        #[serde(flatten)]
        body: &'a T,
        warnings: Vec<String>,
    }
    let warnings = warnings.iter().map(Note::sentence).collect();
    serde_json::to_writer(&mut *out, &WithWarnings { body, warnings })?;
    writeln!(out)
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

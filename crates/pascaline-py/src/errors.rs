//! Turns a refusal into `pascaline.Error`.

use crate::settings::Settings;
use pascaline_core::Error;
use pascaline_core::input::Invalid;
use pascaline_report::{Allowance, Locale, Note, say};
use pyo3::prelude::*;

pub fn locale() -> Locale {
    Settings::now().locale
}

pub fn of_note(note: Note) -> PyErr {
    let note = match note.is_over_budget {
        true => note.hint(say!(locale(), "python-raise-limits")),
        false => note,
    };
    let document = serde_json::json!(note).to_string();
    Python::attach(|py| {
        let module = py.import("pascaline._errors");
        let made = module.and_then(|module| module.call_method1("from_json", (document,)));
        made.map_or_else(|failure| failure, PyErr::from_value)
    })
}

pub fn of_message(message: String) -> PyErr {
    of_note(Note::new(message))
}

pub fn of_refusal(error: &Error, allowance: Allowance) -> PyErr {
    of_note(pascaline_report::error(error, allowance, locale()))
}

pub fn invalid(invalid: Invalid) -> PyErr {
    of_refusal(&invalid.into(), Allowance::USUAL)
}

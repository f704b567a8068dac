//! Numbers, results and keys, between Python and the engine.

use crate::errors::{self, locale};
use pascaline_core::input::Keys;
use pascaline_dice::{Approx, Figure, IBig, RBig, UBig};
use pascaline_lang::Value;
use pascaline_report::say;
use pascaline_report::text::shortened;
use pyo3::IntoPyObjectExt;
use pyo3::exceptions::PyValueError;
use pyo3::prelude::*;
use pyo3::sync::PyOnceLock;
use pyo3::types::{PyBytes, PyInt, PyString, PyTuple, PyType};

pub type Object<'py> = Bound<'py, PyAny>;

pub fn natural<'py>(py: Python<'py>, number: &UBig) -> PyResult<Object<'py>> {
    if let Ok(small) = u64::try_from(number) {
        return small.into_bound_py_any(py);
    }
    let bytes = PyBytes::new(py, &number.to_le_bytes());
    py.get_type::<PyInt>().call_method1("from_bytes", (bytes, "little"))
}

pub fn read_natural(number: &Object<'_>) -> PyResult<UBig> {
    if let Ok(small) = number.extract::<u64>() {
        return Ok(small.into());
    }
    let length = number.call_method0("bit_length")?.extract::<usize>()?.div_ceil(8);
    let bytes = number.call_method1("to_bytes", (length, "little"))?;
    Ok(UBig::from_le_bytes(bytes.extract()?))
}

fn exact<'py>(py: Python<'py>, value: &RBig) -> PyResult<Object<'py>> {
    static FRACTION: PyOnceLock<Py<PyType>> = PyOnceLock::new();
    let is_negative = *value.numerator() < IBig::ZERO;
    let size = natural(py, &value.numerator().clone().into_parts().1)?;
    let numerator = if is_negative { size.neg()? } else { size };
    FRACTION
        .import(py, "fractions", "Fraction")?
        .call1((numerator, natural(py, value.denominator())?))
}

/// An exact figure is a `Fraction`, and any other a `float`.
pub fn figure<'py>(py: Python<'py>, figure: &Figure) -> PyResult<Object<'py>> {
    match figure.is_exact {
        true => exact(py, &figure.value),
        false => Approx::from(&figure.value).to_f64().into_bound_py_any(py),
    }
}

pub fn read_fraction(text: &str) -> PyResult<RBig> {
    text.parse().map_err(|_| PyValueError::new_err("this is not a fraction"))
}

/// Python refuses to read a number of more than 4,300 digits.
#[pyfunction]
pub fn fraction<'py>(py: Python<'py>, text: &str) -> PyResult<Object<'py>> {
    exact(py, &read_fraction(text)?)
}

pub fn value<'py>(py: Python<'py>, result: &Value) -> PyResult<Object<'py>> {
    match result {
        Value::Number(number) => number.into_bound_py_any(py),
        Value::Tuple(parts) => {
            let parts = parts.iter().map(|part| value(py, part)).collect::<PyResult<Vec<_>>>()?;
            PyTuple::new(py, parts).map(Bound::into_any)
        }
        other => other.to_string().into_bound_py_any(py),
    }
}

fn read_part(object: &Object<'_>) -> PyResult<Value> {
    if let Ok(label) = object.cast::<PyString>() {
        return Ok(Value::Label(label.to_cow()?.into_owned()));
    }
    // A truth value of numpy's is no integer.
    let number = object.extract().or_else(|_| object.extract::<bool>().map(i64::from));
    number.map(Value::Number).or_else(|_| {
        if object.is_instance_of::<PyInt>() {
            return Err(errors::of_message(say!(locale(), "fault-overflow-limit")));
        }
        let text = shortened(&object.repr()?.to_cow()?, 40);
        Err(errors::of_message(say!(locale(), "python-not-a-result", text = text)))
    })
}

pub fn read_value(object: &Object<'_>) -> PyResult<Value> {
    match object.cast::<PyTuple>() {
        Ok(parts) if !parts.is_empty() => {
            parts.iter().map(|part| read_part(&part)).collect::<PyResult<_>>().map(Value::Tuple)
        }
        _ => read_part(object),
    }
}

pub fn read_keys(json: &str) -> PyResult<Keys> {
    let values = serde_json::from_str(json);
    values.map(Keys::new).map_err(|_| errors::of_message(say!(locale(), "usage-not-text")))
}

#[pyfunction]
pub fn decoded(data: &[u8]) -> String {
    pascaline_core::input::decoded(data)
}

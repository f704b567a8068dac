//! Hands a request to the core, and keeps its report for Python to read or to show.

use crate::convert::read_keys;
use crate::errors::{self, locale};
use crate::law::Law;
use crate::settings::Settings;
use crate::work;
use pascaline_core::dice::{self, Layout};
use pascaline_core::input::Field;
use pascaline_core::tabletop::Advice;
use pascaline_core::{Command, Fault, Form, Report, Request, SearchOptions};
use pascaline_dice::{Budget, Error};
use pascaline_report::blocks::Detail;
use pascaline_report::page::page;
use pascaline_report::{Note, Present, presented, say};
use pyo3::exceptions::PyValueError;
use pyo3::prelude::*;
use std::io::{self, Write};
use std::sync::{Mutex, MutexGuard, PoisonError};

const CHART_WIDTH: f64 = 680.0;
const LARGEST_TABLE_MB: usize = 1 << 20;
/// A text this short cannot nest deeply, so any thread has the stack for it.
const SHORT_ROLL: usize = 64;
/// Python's objects take about so many times the bytes of their JSON.
const MEMORY_PER_BYTE: u64 = 8;

/// It keeps what a Connect Four solver has found.
#[pyclass(frozen, module = "pascaline._engine")]
pub struct Engine(Mutex<pascaline_core::Engine>);

impl Engine {
    pub fn locked(&self) -> MutexGuard<'_, pascaline_core::Engine> {
        self.0.lock().unwrap_or_else(PoisonError::into_inner)
    }
}

#[pymethods]
impl Engine {
    #[new]
    fn new(uses_book: bool, table_mb: i64) -> PyResult<Self> {
        let table_mb = Field("table_mb").within(table_mb, 1..=LARGEST_TABLE_MB);
        let search = SearchOptions { uses_book, table_mb: table_mb.map_err(errors::invalid)? };
        Ok(Self(Mutex::new(Settings::now().engine().with_search(search))))
    }

    fn score(&self, py: Python<'_>, moves: &str, usual_work: u64) -> PyResult<i64> {
        work::run_within(py, Settings::now().limits_or(usual_work), |budget| {
            let score = self.locked().score(moves, budget).map_err(|it| it.map(Fault::Connect4))?;
            Ok(score.value().into())
        })
    }
}

pub enum Answer {
    Report(Box<Report>),
    Advice(Advice),
}

#[pyclass(frozen, module = "pascaline._engine")]
pub struct View(pub Answer);

/// It stops a document that the budget cannot hold.
struct Metered<'a> {
    bytes: Vec<u8>,
    budget: &'a Budget,
}

impl Write for Metered<'_> {
    fn write(&mut self, more: &[u8]) -> io::Result<usize> {
        let needed = MEMORY_PER_BYTE * (self.bytes.len() + more.len()) as u64;
        if needed > self.budget.memory_limit() || self.budget.spend(0).is_err() {
            return Err(io::ErrorKind::OutOfMemory.into());
        }
        self.bytes.write(more)
    }

    fn flush(&mut self) -> io::Result<()> {
        Ok(())
    }
}

fn written(
    py: Python<'_>,
    write: impl FnOnce(&mut Metered<'_>) -> io::Result<()> + Send,
) -> PyResult<String> {
    work::run(py, |budget| {
        let mut out = Metered { bytes: Vec::new(), budget };
        write(&mut out).or(Err(Error::TooMuchMemory))?;
        Ok(String::from_utf8_lossy(&out.bytes).into_owned())
    })
}

fn write_page(report: &dyn Present, out: &mut Metered<'_>) -> io::Result<()> {
    // The blocks are first written only to be measured, so that a huge page stops early.
    let measure = &mut |block: &_| Ok(serde_json::to_writer(&mut *out, block)?);
    let page = page(report, Default::default(), locale(), Detail::default(), CHART_WIDTH, measure)?;
    out.bytes = serde_json::to_vec(&page)?;
    Ok(())
}

fn sentences(report: &dyn Present) -> Vec<String> {
    report.first_warnings(locale()).iter().map(|note| note.clauses(locale())).collect()
}

impl View {
    fn presented(&self) -> &dyn Present {
        match &self.0 {
            Answer::Report(report) => presented(report),
            Answer::Advice(advice) => advice,
        }
    }
}

#[pymethods]
impl View {
    fn json(&self, py: Python<'_>) -> PyResult<String> {
        written(py, |out| self.presented().write_json(out, locale()))
    }

    fn page(&self, py: Python<'_>) -> PyResult<String> {
        written(py, |out| write_page(self.presented(), out))
    }

    fn warnings(&self) -> Vec<String> {
        sentences(self.presented())
    }

    /// Gives the rolls or the outputs of a report, or the damage of each of its weapons.
    fn laws(&self) -> Vec<Law> {
        let Answer::Report(report) = &self.0 else { return Vec::new() };
        match &**report {
            Report::Dice(report) | Report::Run(report) => {
                report.entries().map(|(name, roll)| Law::new(name, roll.cloned())).collect()
            }
            Report::Weapons(report) => {
                let damages = report.weapons.iter().map(|it| it.profile.built.damage.clone());
                damages.map(|odds| Law::of(String::new(), odds)).collect()
            }
            _ => Vec::new(),
        }
    }
}

fn request(command: &str, keys: &str) -> PyResult<Request> {
    let command =
        Command::named(command).ok_or_else(|| PyValueError::new_err("no such command"))?;
    let mut keys = read_keys(keys)?;
    let request = command.read(&mut keys).map_err(errors::invalid)?;
    keys.finish().map(|()| request).map_err(errors::invalid)
}

#[pyfunction]
#[pyo3(signature = (command, keys, engine = None, usual_work = 0))]
pub fn ask(
    py: Python<'_>,
    command: &str,
    keys: &str,
    engine: Option<&Engine>,
    usual_work: u64,
) -> PyResult<View> {
    let mut request = request(command, keys)?;
    request.prepare_for(Form::Blocks);
    request.fill_seed(pascaline::fresh_seed);
    let settings = Settings::now();
    let report = work::run_within(py, settings.limits_or(usual_work), |budget| match engine {
        Some(engine) => engine.locked().answer(&request, budget),
        None => settings.engine().answer(&request, budget),
    })?;
    Ok(View(Answer::Report(Box::new(report))))
}

/// Gives the law of one roll, and its warnings. `keys` holds the rules of the table, if any.
#[pyfunction]
pub fn odds(py: Python<'_>, roll: String, keys: Option<&str>) -> PyResult<(Law, Vec<String>)> {
    let table_rules =
        keys.map(|keys| read_keys(keys)?.read().map_err(errors::invalid)).transpose()?;
    let is_short = roll.len() <= SHORT_ROLL;
    let table_rules = table_rules.unwrap_or_default();
    let request = dice::odds::Request { list: Some(roll), table_rules, ..Default::default() };
    let job = |budget: &Budget| {
        dice::odds::answer(&request, &mut Settings::now().engine(), budget)
            .map_err(|refusal| refusal.map(Fault::Dice))
    };
    let mut report = match is_short {
        true => work::run_small(py, job, |report| report.error_bound() == 0.0)?,
        false => work::run(py, job)?,
    };
    let warnings = if report.warnings.is_empty() { Vec::new() } else { sentences(&report) };
    match report.rolls.pop() {
        Some(roll) if report.rolls.is_empty() => {
            Ok((Law::new(roll.name.clone(), Some(roll)), warnings))
        }
        _ => Err(errors::of_note(Note::new(say!(locale(), "python-one-roll")))),
    }
}

/// Shows some dice together.
#[pyfunction]
pub fn page_of(py: Python<'_>, laws: Vec<Bound<'_, Law>>) -> PyResult<String> {
    let mut report = dice::Report::new(Default::default(), Layout::SideBySide);
    for law in laws.iter().map(Bound::get) {
        match &law.roll {
            Some(roll) => report.rolls.push(roll.clone()),
            None => report.empty.push((report.rolls.len(), law.name.clone())),
        }
    }
    for roll in report.rolls.iter_mut().filter(|roll| roll.name.is_empty()) {
        roll.name = say!(locale(), "python-die");
    }
    written(py, |out| write_page(&report, out))
}

//! Runs work without the interpreter's lock, in a way that Ctrl-C can stop.

use crate::errors;
use crate::settings::Settings;
use pascaline_core::{Error, Limits};
use pascaline_dice::Budget;
use pascaline_report::Allowance;
use pyo3::prelude::*;
use std::sync::mpsc::{self, RecvTimeoutError};
use std::thread;
use std::time::Duration;

/// The limits on nesting count on the stack of a main thread, which the caller may not have.
const STACK_BYTES: usize = 16 << 20;
const BETWEEN_SIGNAL_CHECKS: Duration = Duration::from_millis(50);
/// So much work takes a few milliseconds, for which Ctrl-C can wait and a new thread costs too much.
const QUICK_WORK: u64 = 10_000_000;

/// The job runs on a thread of its own, while the caller's thread looks out for signals.
pub fn run_within<T: Send>(
    py: Python<'_>,
    limits: Limits,
    job: impl FnOnce(&Budget) -> Result<T, Error> + Send,
) -> PyResult<T> {
    let budget = &limits.budget();
    let result = py.detach(|| {
        thread::scope(|scope| {
            let (running, has_ended) = mpsc::channel::<()>();
            let worker =
                thread::Builder::new().stack_size(STACK_BYTES).spawn_scoped(scope, move || {
                    let _running = running;
                    job(budget)
                })?;
            while has_ended.recv_timeout(BETWEEN_SIGNAL_CHECKS) == Err(RecvTimeoutError::Timeout) {
                Python::attach(|py| py.check_signals()).inspect_err(|_| budget.cancel())?;
            }
            PyResult::Ok(worker.join().unwrap_or_else(|panic| std::panic::resume_unwind(panic)))
        })
    })?;
    result.map_err(|error| errors::of_refusal(&error, Allowance::after(limits, budget)))
}

pub fn run<T: Send>(
    py: Python<'_>,
    job: impl FnOnce(&Budget) -> Result<T, Error> + Send,
) -> PyResult<T> {
    run_within(py, Settings::now().limits, job)
}

/// Tries a shallow job on the caller's thread, on a small budget. That result only stands if it `is_exact`, since
/// a larger budget could then give no other.
pub fn run_small<T: Send>(
    py: Python<'_>,
    job: impl Fn(&Budget) -> Result<T, Error> + Send + Sync,
    is_exact: impl Fn(&T) -> bool,
) -> PyResult<T> {
    let memory = Settings::now().limits.budget().memory_limit();
    match py.detach(|| job(&Budget::new(QUICK_WORK, memory))) {
        Ok(result) if is_exact(&result) => Ok(result),
        _ => run(py, job),
    }
}

//! Shows that long work is going on, and lets Ctrl-C stop it without ending the prompt.

use indicatif::{ProgressBar, ProgressStyle};

use std::io::{self, IsTerminal};
use std::sync::atomic::{AtomicBool, Ordering::Relaxed};
use std::sync::{Arc, LazyLock, mpsc};
use std::time::{Duration, Instant};

const QUIET: Duration = Duration::from_millis(700);
const TICK: Duration = Duration::from_millis(50);

static INTERRUPTED: LazyLock<Arc<AtomicBool>> = LazyLock::new(Arc::default);

/// From now on Ctrl-C cancels the work in hand. A second one still ends the program.
pub fn catch_interrupts() {
    use signal_hook::{consts::SIGINT, flag};
    let _ = flag::register_conditional_shutdown(SIGINT, 130, INTERRUPTED.clone())
        .and(flag::register(SIGINT, INTERRUPTED.clone()));
}

pub fn catches_interrupts() -> bool {
    Arc::strong_count(&INTERRUPTED) > 1
}

/// Whether Ctrl-C was caught since the last call.
pub fn take_interrupt() -> bool {
    INTERRUPTED.swap(false, Relaxed)
}

/// Runs `work`. On a terminal, shows `status` if it lasts, and calls `cancel` on a caught Ctrl-C.
pub fn watch<T>(
    status: impl Fn() -> String + Sync,
    cancel: impl Fn() + Sync,
    work: impl FnOnce() -> T,
) -> T {
    if !io::stderr().is_terminal() {
        return work();
    }
    let start = Instant::now();
    let (working, done) = mpsc::channel::<()>();
    let status = &status;
    let cancel = &cancel;
    let watcher = move || {
        let mut spinner = None;
        while done.recv_timeout(TICK) == Err(mpsc::RecvTimeoutError::Timeout) {
            if INTERRUPTED.load(Relaxed) {
                cancel();
            }
            if start.elapsed() > QUIET {
                let spinner = spinner.get_or_insert_with(|| {
                    ProgressBar::new_spinner().with_style(ProgressStyle::default_spinner())
                });
                spinner.set_message(format!("{} ({} s)", status(), start.elapsed().as_secs()));
                spinner.tick();
            }
        }
        spinner.inspect(ProgressBar::finish_and_clear);
    };
    std::thread::scope(|scope| {
        let _ = std::thread::Builder::new().spawn_scoped(scope, watcher);
        let _working = working;
        work()
    })
}

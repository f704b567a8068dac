//! Benchmarks beside the peers, as Markdown tables. Each fails if the answers differ.

mod anydice;
mod connect4;
mod dice;
mod games;
mod levels;
mod peers;
mod playing;
mod python;
mod scale;
mod server;
mod server_limits;
mod simulation;
mod site;
mod tabletop;
mod weapons;
mod web;
mod yams_play;

use std::path::PathBuf;
use std::time::Instant;

#[derive(clap::Subcommand)]
pub enum Bench {
    /// Dice, beside icepool and FLINT
    Dice {
        /// Only the rolls that contain this
        only: Option<String>,
    },
    /// Whole games in the notation, beside icepool and plain Python
    Games,
    /// AnyDice programs, beside eurydice
    Anydice {
        /// Only the programs whose name contains this
        only: Option<String>,
    },
    /// The Python package, beside icepool
    Python {
        /// Only the rolls that contain this
        only: Option<String>,
    },
    /// Simulating a roll, beside numpy
    Simulate,
    /// Rounds to kill beside icepool, and how a table of weapons scales
    Weapons,
    /// The Connect Four search without its book, beside BitBully
    Connect4 {
        /// A folder with Pascal Pons' test sets, named *middle-medium.txt and so on; by default,
        /// random positions
        #[arg(long)]
        sets: Option<PathBuf>,
        /// Only these instruction sets, among avx512, avx2, neon and portable
        #[arg(long, value_delimiter = ',')]
        instructions: Vec<String>,
    },
    /// The simulation of 421, beside a plain loop
    #[command(name = "421")]
    Quatre21,
    /// Solving Yahtzee, beside yatzy-solver; then the French pad and aims, beside Yahtzee
    Yams,
    /// What the coach's estimates lose, on pads of Yams that can be solved
    Estimates,
    /// The level of Yams that plays to win, against the one that plays for the mean
    Champion {
        /// So many seeds are played, from both seats
        #[arg(default_value_t = 2000)]
        pairs: u64,
    },
    /// Every score of the opening book, against BitBully and its own 12-ply book
    Book,
    /// How long a Connect Four player waits for an analysis
    Waits,
    /// Each level of the computer against the one below, in all three games
    Levels,
    /// The web server under load, on loopback
    Web,
    /// The static site's size, and its speed in Chromium beside the native engine
    Site,
    /// How long a Connect Four player waits for an analysis in Chromium, beside the native engine
    SiteWaits,
    /// The Connect Four search in Chromium, beside the native one
    SiteSearch {
        /// A folder with Pascal Pons' test sets; by default, random positions
        #[arg(long)]
        sets: Option<PathBuf>,
        /// The instruction set of the native search
        #[arg(long, default_value = "avx2")]
        instructions: String,
    },
    /// Time and memory at ten times the usual size
    Growth,
    /// Each stated limit, at it and one over
    Limits,
}

pub fn run(bench: &Bench) -> anyhow::Result<()> {
    match bench {
        Bench::Dice { only } => dice::run(only.as_deref().unwrap_or_default()),
        Bench::Anydice { only } => anydice::run(only.as_deref().unwrap_or_default()),
        Bench::Connect4 { sets, instructions } => connect4::run(sets.as_deref(), instructions),
        Bench::Games => games::run(),
        Bench::Python { only } => python::run(only.as_deref().unwrap_or_default()),
        Bench::Simulate => simulation::run(),
        Bench::Weapons => weapons::run(),
        Bench::Quatre21 => tabletop::quatre21(),
        Bench::Yams => tabletop::yams(),
        Bench::Estimates => yams_play::estimates(),
        Bench::Champion { pairs } => yams_play::champion(*pairs),
        Bench::Web => web::run(),
        Bench::Site => site::run(),
        Bench::SiteWaits => site::waits(),
        Bench::SiteSearch { sets, instructions } => site::search(sets.as_deref(), instructions),
        Bench::Growth => scale::growth(),
        Bench::Limits => scale::limits().and(server_limits::run()),
        Bench::Book => connect4::check_book(),
        Bench::Waits => playing::waits(),
        Bench::Levels => levels::run(),
    }
}

fn timed<T>(job: impl FnOnce() -> anyhow::Result<T>) -> anyhow::Result<(f64, T)> {
    let start = Instant::now();
    let result = job()?;
    Ok((start.elapsed().as_secs_f64(), result))
}

/// The quickest of `most` runs, or of fewer once they have taken three seconds.
fn best_of<T>(
    most: usize,
    mut run: impl FnMut() -> anyhow::Result<(f64, T)>,
) -> anyhow::Result<(f64, T)> {
    let (start, mut best) = (Instant::now(), run()?);
    for _ in (1..most).take_while(|_| start.elapsed().as_secs() < 3) {
        let (seconds, answer) = run()?;
        best = (seconds.min(best.0), answer);
    }
    Ok(best)
}

/// Three significant digits.
fn rounded(value: f64) -> String {
    format!("{value:.*}", (2.0 - value.log10().floor()).clamp(0.0, 6.0) as usize)
}

fn duration(seconds: f64) -> String {
    if seconds < 1.0 { rounded(1e3 * seconds) + " ms" } else { rounded(seconds) + " s" }
}

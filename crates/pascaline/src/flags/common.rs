//! The flags of every command, and those that bound its work.

use super::values::{choice, whole};
use pascaline_core::Limits;
use pascaline_core::input::Language;

#[derive(clap::Args)]
pub struct Common {
    #[arg(long, global = true, value_name = "fr|en", ignore_case = true, value_parser = choice::<Language>())]
    pub lang: Option<Language>,
    #[arg(long, global = true)]
    pub json: bool,
    #[arg(long, global = true, value_name = "N", value_parser = whole(0, u64::MAX))]
    seed: Option<u64>,
}

impl Common {
    pub fn seed(&self) -> u64 {
        self.seed.unwrap_or_else(fresh_seed)
    }
}

/// Draws a seed that a JSON number holds exactly.
pub fn fresh_seed() -> u64 {
    let from_clock = |_| std::time::UNIX_EPOCH.elapsed().map_or(0, |time| time.as_nanos() as u64);
    getrandom::u64().unwrap_or_else(from_clock) % (1 << 53)
}

#[derive(clap::Args, Clone, Copy, Default)]
pub struct Threads {
    #[arg(long, value_name = "N", value_parser = whole(1_u16, 256))]
    threads: Option<u16>,
}

/// Gives one for each core, up to the number past which more add little to one job.
pub fn usual_threads() -> usize {
    std::thread::available_parallelism().map_or(1, usize::from).min(8)
}

impl Threads {
    pub fn count(self) -> usize {
        self.threads.map_or_else(usual_threads, usize::from)
    }
}

#[derive(clap::Args, Clone, Copy)]
pub struct LimitFlags {
    #[arg(long, value_name = "N", default_value_t = Limits::USUAL.work, value_parser = whole(1, Limits::HIGHEST.work))]
    max_work: u64,
    #[arg(long, value_name = "MB", default_value_t = Limits::USUAL.memory, value_parser = whole(1, Limits::HIGHEST.memory))]
    max_memory: u64,
}

impl From<LimitFlags> for Limits {
    fn from(flags: LimitFlags) -> Self {
        Self { work: flags.max_work, memory: flags.max_memory }
    }
}

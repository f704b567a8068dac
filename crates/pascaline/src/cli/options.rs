//! Options that many commands share.

use super::values::whole;
use crate::failure::Outcome;
use crate::i18n::Language;
use crate::say;
use crate::terminal::Console;

#[derive(clap::Args)]
pub struct Common {
    #[arg(long, global = true, value_name = "fr|en", ignore_case = true)]
    pub lang: Option<Language>,
    #[arg(long, global = true)]
    pub json: bool,
    #[arg(long, global = true, value_name = "N", value_parser = whole(0, u64::MAX))]
    seed: Option<u64>,
}

impl Common {
    pub fn refuse_json(&self, console: &Console) -> Outcome {
        if self.json {
            Err(console.refuse(say!(console.language, "usage-no-json")))
        } else {
            Ok(())
        }
    }

    /// The one given, or a fresh one that a JSON number holds exactly.
    pub fn seed(&self) -> u64 {
        let from_clock =
            |_| std::time::UNIX_EPOCH.elapsed().map_or(0, |time| time.as_nanos() as u64);
        self.seed.unwrap_or_else(|| getrandom::u64().unwrap_or_else(from_clock) % (1 << 53))
    }
}

#[derive(clap::Args, Clone, Copy, Default)]
pub struct Threads {
    #[arg(long, value_name = "N", value_parser = whole(1_usize, 256))]
    threads: Option<usize>,
}

impl Threads {
    /// More than this add little to one job.
    const USUAL_MOST: usize = 8;

    pub fn count(self) -> usize {
        let cores = || std::thread::available_parallelism().map_or(1, usize::from);
        self.threads.unwrap_or_else(|| cores().min(Self::USUAL_MOST))
    }
}

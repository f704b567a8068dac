//! `pascaline classics`.

use crate::flags::values::{integer, whole};
use crate::flags::{CsvFlags, Exports, LimitFlags};
use crate::host::Job;
use pascaline_core::Request;
use pascaline_core::classics::{mere, points};

#[derive(clap::Subcommand)]
pub enum Command {
    #[command(alias = "méré")]
    Mere(Bets),
    #[command(alias = "toscane")]
    Tuscany(Bets),
    #[command(alias = "partis")]
    Points {
        #[arg(required = true, value_name = "NEEDED", value_parser = whole(0, points::MOST_NEEDED))]
        needs: Vec<u32>,
        #[arg(long)]
        exact: bool,
        #[command(flatten)]
        csv: CsvFlags,
        #[command(flatten)]
        limits: LimitFlags,
    },
}

#[derive(clap::Args)]
pub struct Bets {
    #[arg(long, short = 'n', value_name = "N", value_parser = integer)]
    times: Option<i64>,
    #[command(flatten)]
    exports: Exports,
    #[command(flatten)]
    limits: LimitFlags,
}

impl Bets {
    fn job(self, command: fn(mere::Request) -> Request) -> Job {
        let request = command(mere::Request { times: self.times, seed: None });
        Job { exports: self.exports, limits: self.limits.into(), ..Job::new(request) }
    }
}

impl Command {
    pub fn job(self) -> Job {
        match self {
            Self::Mere(bets) => bets.job(Request::Mere),
            Self::Tuscany(bets) => bets.job(Request::Tuscany),
            Self::Points { needs, exact, csv, limits } => {
                let request = points::Request { needs: needs.into_iter().map(i64::from).collect() };
                let job = Job::new(Request::Points(request)).with_whole_fractions(exact);
                Job { limits: limits.into(), exports: Exports { csv, plot: None }, ..job }
            }
        }
    }
}

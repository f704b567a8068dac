//! `pascaline classics`.

use crate::flags::values::whole;
use crate::flags::{CsvFlags, Exports, LimitFlags};
use crate::host::Job;
use pascaline_core::Request;
use pascaline_core::classics::{mere, points};

#[derive(clap::Subcommand)]
pub enum Command {
    #[command(alias = "méré")]
    Mere(Exports),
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

impl Command {
    pub fn job(self) -> Job {
        match self {
            Self::Mere(exports) => Job { exports, ..Job::new(Request::Mere(mere::Request {})) },
            Self::Points { needs, exact, csv, limits } => {
                let request = points::Request { needs: needs.into_iter().map(i64::from).collect() };
                let job = Job::new(Request::Points(request)).with_whole_fractions(exact);
                Job { limits: limits.into(), exports: Exports { csv, plot: None }, ..job }
            }
        }
    }
}

//! `pascaline 421`.

use super::seating::SeatingFlags;
use crate::failure::Outcome;
use crate::flags::values::{choice, integer};
use crate::flags::{Exports, Threads};
use crate::host::{Host, Job};
use pascaline_core::tabletop::play::{Kind, RulesRequest};
use pascaline_core::tabletop::quatre21::{
    Aim, CafeRequest, NenetteRule, USUAL_THROWS, advise, odds, simulate,
};
use pascaline_core::{Limits, Request};
use pascaline_tabletop::quatre21::Rules;

#[derive(clap::Subcommand)]
pub enum Command {
    #[command(alias = "chances")]
    Odds {
        #[arg(long, value_name = "K", default_value_t = USUAL_THROWS.into(), value_parser = integer)]
        throws: i64,
        #[command(flatten)]
        aim: AimFlags,
        #[arg(long)]
        exact: bool,
        #[arg(long, value_name = "RULE", default_value = "penalty", value_parser = choice::<NenetteRule>())]
        nenette: NenetteRule,
        #[command(flatten)]
        exports: Exports,
    },
    #[command(alias = "simuler")]
    Simulate {
        #[arg(long, value_name = "N", value_parser = integer)]
        games: Option<i64>,
        #[arg(long, value_name = "K", value_parser = integer)]
        throws: Option<i64>,
        #[arg(long, conflicts_with_all = ["plot", "csv", "decimal_comma"])]
        trace: bool,
        #[command(flatten)]
        exports: Exports,
        #[command(flatten)]
        threads: Threads,
    },
    #[command(alias = "conseil")]
    Advise {
        #[arg(long, value_name = "DICE")]
        dice: String,
        #[arg(long, value_name = "R", value_parser = integer)]
        rerolls: i64,
        #[command(flatten)]
        aim: AimFlags,
        #[arg(long, value_name = "T", value_parser = integer)]
        tokens: Option<i64>,
        #[arg(long, conflicts_with = "tokens")]
        exact: bool,
        #[command(flatten)]
        cafe: CafeFlags,
    },
    #[command(alias = "jouer")]
    Play {
        #[command(flatten)]
        seating: SeatingFlags,
        #[arg(long, value_name = "K", value_parser = integer, conflicts_with = "resume")]
        throws: Option<i64>,
        #[arg(long)]
        real_dice: bool,
        #[command(flatten)]
        cafe: CafeFlags,
    },
}

#[derive(clap::Args)]
pub struct AimFlags {
    #[arg(short, long, value_name = "HAND")]
    target: Option<String>,
    #[arg(long, value_name = "HAND")]
    beat: Option<String>,
}

#[derive(clap::Args)]
pub struct CafeFlags {
    #[arg(long, value_name = "N", default_value_t = Rules::default().pot.into(), value_parser = integer)]
    pot: i64,
    #[arg(long, value_name = "N", default_value_t = Rules::default().best_hand_tokens.into(), value_parser = integer)]
    value_421: i64,
    #[arg(long, value_name = "RULE", default_value = "penalty", value_parser = choice::<NenetteRule>())]
    nenette: NenetteRule,
    #[arg(long, value_name = "N", default_value_t = Rules::default().charge_throws.into(), value_parser = integer)]
    charge_throws: i64,
}

impl From<AimFlags> for Aim {
    fn from(flags: AimFlags) -> Self {
        Self { target: flags.target, beat: flags.beat }
    }
}

impl From<CafeFlags> for CafeRequest {
    fn from(flags: CafeFlags) -> Self {
        Self {
            pot: Some(flags.pot),
            value_421: Some(flags.value_421),
            nenette: Some(flags.nenette),
            charge_throws: Some(flags.charge_throws),
        }
    }
}

impl Command {
    pub fn run(self, host: &mut Host<'_>) -> Outcome {
        match self {
            Self::Odds { throws, aim, exact, nenette, exports } => {
                let request =
                    odds::Request { throws: Some(throws), aim: aim.into(), nenette: Some(nenette) };
                host.ask(Job {
                    exports,
                    ..Job::new(Request::Odds421(request)).with_whole_fractions(exact)
                })
            }
            Self::Simulate { games, throws, trace, exports, threads } => {
                let job = Job::new(Request::Simulate421(simulate::Request {
                    games,
                    throws,
                    trace,
                    seed: None,
                }));
                host.ask(Job { limits: Limits::HIGHEST, threads: threads.count(), exports, ..job })
            }
            Self::Advise { dice, rerolls, aim, tokens, exact, cafe } => {
                let request = advise::Request {
                    dice: Some(dice),
                    rerolls: Some(rerolls),
                    aim: aim.into(),
                    tokens,
                    cafe: cafe.into(),
                };
                host.ask(Job::new(Request::Advise421(request)).with_whole_fractions(exact))
            }
            Self::Play { seating, throws, real_dice, cafe } => {
                let cafe = CafeRequest::from(cafe);
                seating.refuse_new_rules(real_dice || !cafe.is_usual(), host.console)?;
                seating.play(
                    Kind::Quatre21,
                    &RulesRequest::Quatre21 { throws, cafe, real_dice },
                    host,
                )
            }
        }
    }
}

//! `pascaline yams`.

use super::seating::SeatingFlags;
use crate::failure::Outcome;
use crate::files;
use crate::flags::values::{choice, integer};
use crate::flags::{Exports, LimitFlags, Threads};
use crate::host::{Host, Job};
use crate::terminal::Console;
use pascaline_core::Request;
use pascaline_core::tabletop::play::{Kind, RulesRequest};
use pascaline_core::tabletop::yams::{
    JokerRule, LARGEST_RULE_FILE, SheetRequest, Source, advise, built_in, odds, solve,
};
use pascaline_core::{Fault, tabletop};
use pascaline_report::say;
use pascaline_report::text::printable;
use std::path::Path;

#[derive(clap::Subcommand)]
pub enum Command {
    #[command(alias = "chances")]
    Odds {
        #[arg(long, value_name = "DICE", alias = "held")]
        dice: Option<String>,
        #[arg(long)]
        exact: bool,
        #[arg(long, value_name = "RULES", default_value = "yams")]
        rules: String,
        #[command(flatten)]
        exports: Exports,
    },
    #[command(alias = "résoudre", alias = "resoudre")]
    Solve {
        #[command(flatten)]
        rules: RuleFlags,
        #[arg(long)]
        distribution: bool,
        #[arg(short, long, value_name = "N", value_parser = integer)]
        target: Option<i64>,
        #[command(flatten)]
        exports: Exports,
        #[command(flatten)]
        threads: Threads,
        #[command(flatten)]
        limits: LimitFlags,
    },
    #[command(alias = "conseil")]
    Advise(Advise),
    #[command(alias = "jouer")]
    Play {
        #[command(flatten)]
        seating: SeatingFlags,
        #[arg(long)]
        real_dice: bool,
        #[command(flatten)]
        rules: RuleFlags,
    },
    #[command(alias = "règles", alias = "regles")]
    Rules {
        #[arg(value_name = "RULES", default_value = "yams")]
        sheet: String,
    },
}

#[derive(clap::Args)]
pub struct Advise {
    #[arg(long, value_name = "DICE")]
    dice: String,
    #[arg(long, value_name = "R", value_parser = integer)]
    rerolls: i64,
    #[arg(long, value_name = "BOXES")]
    open: Option<String>,
    #[arg(long, value_name = "BOXES")]
    filled: Option<String>,
    #[arg(long, value_name = "N", default_value_t = 0, value_parser = integer)]
    upper: i64,
    #[arg(long, value_name = "0|50", default_value_t = 0, value_parser = integer)]
    five_box: i64,
    #[command(flatten)]
    rules: RuleFlags,
    #[command(flatten)]
    threads: Threads,
}

#[derive(clap::Args)]
pub struct RuleFlags {
    #[arg(long, value_name = "RULES")]
    rules: Option<String>,
    #[arg(long, value_name = "RULE", value_parser = choice::<JokerRule>())]
    joker: Option<JokerRule>,
}

impl RuleFlags {
    fn sheet(&self, console: &Console) -> Outcome<SheetRequest> {
        self.rules.as_ref().map_or(Ok(SheetRequest::default()), |name| sheet(name, console))
    }
}

/// A name that is not that of a built-in sheet is a path.
fn sheet(name: &str, console: &Console) -> Outcome<SheetRequest> {
    if built_in(name).is_some() {
        return Ok(SheetRequest { rules: Some(name.to_owned()), rule_file: None });
    }
    match files::read_text(Path::new(name), LARGEST_RULE_FILE as u64) {
        Ok(Some(text)) => Ok(SheetRequest { rules: None, rule_file: Some(text) }),
        Ok(None) => Err(console.refusal(tabletop::Fault::RuleFileTooLarge.into(), Fault::Tabletop)),
        Err(error) => {
            let note = console.cannot_read(Path::new(name), &error);
            Err(note.hint(say!(console.locale, "yams-built-in")).into())
        }
    }
}

fn write_rules(name: &str, host: &mut Host<'_>) -> Outcome {
    host.refuse_json()?;
    let console = host.console;
    let checked = |source: Source| Ok(source.sheet().map(|_| source.text)?);
    let text = sheet(name, console)?
        .source(None)
        .and_then(checked)
        .map_err(|refusal| console.refusal(refusal, Fault::Tabletop))?;
    // The comments of a built-in sheet are in the reader's language.
    let guide = built_in(name).map(|_| say!(console.locale, "yams-file-guide") + "\n\n");
    for line in (guide.unwrap_or_default() + &text).lines() {
        writeln!(host.out, "{}", printable(line))?;
    }
    Ok(())
}

impl Advise {
    fn job(self, console: &Console) -> Outcome<Job> {
        let request = advise::Request {
            sheet: self.rules.sheet(console)?,
            joker: self.rules.joker,
            dice: Some(self.dice),
            rerolls: Some(self.rerolls),
            open: self.open,
            filled: self.filled,
            upper: Some(self.upper),
            five_box: Some(self.five_box),
        };
        Ok(Job { threads: self.threads.count(), ..Job::new(Request::YamsAdvise(request)) })
    }
}

impl Command {
    pub fn run(self, host: &mut Host<'_>) -> Outcome {
        let console = host.console;
        match self {
            Self::Odds { dice, exact, rules, exports } => {
                let request = odds::Request { dice, sheet: sheet(&rules, console)? };
                host.ask(Job {
                    exports,
                    ..Job::new(Request::YamsOdds(request)).with_whole_fractions(exact)
                })
            }
            Self::Solve { rules, distribution, target, exports, threads, limits } => {
                let request = solve::Request {
                    sheet: rules.sheet(console)?,
                    joker: rules.joker,
                    distribution,
                    target,
                    wants_spread: false,
                };
                let job = Job::new(Request::YamsSolve(request));
                host.ask(Job { limits: limits.into(), threads: threads.count(), exports, ..job })
            }
            Self::Advise(flags) => host.ask(flags.job(console)?),
            Self::Play { seating, real_dice, rules } => {
                seating.refuse_new_rules(
                    real_dice || rules.rules.is_some() || rules.joker.is_some(),
                    console,
                )?;
                let rules = RulesRequest::Yams {
                    sheet: rules.sheet(console)?,
                    joker: rules.joker,
                    real_dice,
                };
                seating.play(Kind::Yams, &rules, host)
            }
            Self::Rules { sheet } => write_rules(&sheet, host),
        }
    }
}

//! `pascaline yams`.

use super::seating::SeatingFlags;
use crate::failure::Outcome;
use crate::files;
use crate::flags::values::{choice, integer};
use crate::flags::{Exports, LimitFlags, Threads};
use crate::host::{Host, Job};
use crate::terminal::Console;
use clap::builder::ArgPredicate;
use pascaline_core::Request;
use pascaline_core::tabletop::play::{Kind, RulesRequest};
use pascaline_core::tabletop::yams::{
    JokerRule, LARGEST_RULE_FILE, PositionRequest, SheetRequest, Source, advise, built_in, odds,
    solve,
};
use pascaline_core::{Fault, tabletop};
use pascaline_report::say;
use pascaline_report::tabletop::yams::{Blank, explained};
use pascaline_report::text::printable;
use pascaline_tabletop::yams::Pad;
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
    #[command(alias = "résoudre", alias = "resoudre", mut_arg("max_work", more_for_an_aim))]
    Solve {
        #[command(flatten)]
        rules: RuleFlags,
        #[arg(long)]
        distribution: bool,
        #[arg(short, long, value_name = "N", value_parser = integer)]
        target: Option<i64>,
        #[arg(long, value_name = "N", value_parser = integer, conflicts_with = "csv")]
        aim: Option<i64>,
        #[command(flatten)]
        exports: Exports,
        #[command(flatten)]
        threads: Threads,
        #[command(flatten)]
        limits: LimitFlags,
    },
    #[command(alias = "conseil", mut_arg("max_work", more_for_an_aim))]
    Advise(Advise),
    #[command(alias = "jouer")]
    Play {
        #[command(flatten)]
        seating: SeatingFlags,
        #[arg(long)]
        real_dice: bool,
        #[arg(long, conflicts_with_all = ["real_dice", "costs"])]
        no_dice: bool,
        #[command(flatten)]
        rules: RuleFlags,
    },
    #[command(alias = "règles", alias = "regles")]
    Rules {
        #[arg(value_name = "RULES", default_value = "yams")]
        sheet: String,
    },
    #[command(alias = "vierge")]
    Blank {
        #[arg(long, value_name = "RULES", default_value = "yams")]
        rules: String,
    },
}

/// An aim takes a hundred times the work of a mean. This admits any usual aim in Yahtzee.
fn more_for_an_aim(max_work: clap::Arg) -> clap::Arg {
    max_work.default_value_if("aim", ArgPredicate::IsPresent, "50")
}

#[derive(clap::Args)]
pub struct Advise {
    #[arg(long, value_name = "DICE")]
    dice: String,
    #[arg(long, value_name = "R", value_parser = integer)]
    rerolls: i64,
    #[arg(long)]
    dry: bool,
    #[arg(long, value_name = "BOXES")]
    open: Option<String>,
    #[arg(long, value_name = "BOXES")]
    filled: Option<String>,
    #[arg(long, value_name = "N")]
    upper: Option<String>,
    #[arg(long, value_name = "0|50", default_value_t = 0, value_parser = integer)]
    five_box: i64,
    #[arg(long, value_name = "N", value_parser = integer)]
    aim: Option<i64>,
    #[command(flatten)]
    rules: RuleFlags,
    #[command(flatten)]
    threads: Threads,
    #[command(flatten)]
    limits: LimitFlags,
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

/// Gives the rules with the text of their file.
fn read_pad(name: &str, console: &Console) -> Outcome<(Pad, String)> {
    let read = |source: Source| Ok((source.pad()?, source.text));
    let pad = sheet(name, console)?.source(None).and_then(read);
    pad.map_err(|refusal| console.refusal(refusal, Fault::Tabletop))
}

fn write_rules(name: &str, host: &mut Host<'_>) -> Outcome {
    host.refuse_json()?;
    let (_, text) = read_pad(name, host.console)?;
    let text = built_in(name).map_or(text, |text| explained(text, host.console.locale));
    for line in text.lines() {
        writeln!(host.out, "{}", printable(line))?;
    }
    Ok(())
}

fn write_blank(name: &str, host: &mut Host<'_>) -> Outcome {
    host.refuse_json()?;
    let console = host.console;
    let blank = Blank::new(&read_pad(name, console)?.0, console.locale);
    for line in blank.lines() {
        writeln!(host.out, "{line}")?;
    }
    for rule in &blank.rules {
        console.paragraph(host.out, rule, anstyle::Style::new())?;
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
            dry: self.dry,
            position: PositionRequest {
                open: self.open,
                filled: self.filled,
                upper: self.upper,
                five_box: Some(self.five_box),
            },
            aim: self.aim,
        };
        let job = Job::new(Request::YamsAdvise(request));
        Ok(Job { threads: self.threads.count(), limits: self.limits.into(), ..job })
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
            Self::Solve { rules, distribution, target, aim, exports, threads, limits } => {
                let request = solve::Request {
                    sheet: rules.sheet(console)?,
                    joker: rules.joker,
                    distribution,
                    target,
                    aim,
                    wants_spread: false,
                };
                let job = Job::new(Request::YamsSolve(request));
                host.ask(Job { limits: limits.into(), threads: threads.count(), exports, ..job })
            }
            Self::Advise(flags) => host.ask(flags.job(console)?),
            Self::Play { seating, real_dice, no_dice, rules } => {
                seating.refuse_new_rules(
                    real_dice || no_dice || rules.rules.is_some() || rules.joker.is_some(),
                    console,
                )?;
                let rules = RulesRequest::Yams {
                    sheet: rules.sheet(console)?,
                    joker: rules.joker,
                    real_dice,
                    no_dice,
                };
                seating.play(Kind::Yams, &rules, host)
            }
            Self::Rules { sheet } => write_rules(&sheet, host),
            Self::Blank { rules } => write_blank(&rules, host),
        }
    }
}

//! `pascaline roll`: real throws.

mod text;

use super::{TableRules, faults, rejoined};
use crate::cli::values::whole;
use crate::cli::{Common, Limits};
use crate::failure::{Failure, Outcome};
use crate::output::json::{self, Lazy};
use crate::output::{Answer, Cell, Csv, CsvFlags};
use crate::terminal::{Console, Note, tell};
use pascaline_dice::{Budget, Error as Engine};
use pascaline_lang::{Die, Error, ErrorKind, Handful, Roll, Throw};
use rand_chacha::ChaCha8Rng;
use rand_chacha::rand_core::{RngCore, SeedableRng};
use serde_json::json;
use std::io::{self, Write};

/// A look at the odds finds the slips that one throw may miss. A larger roll goes without it.
const WORK_FOR_CHECKING: u64 = 20_000_000;

#[derive(clap::Args)]
pub struct Arguments {
    #[arg(required = true, value_name = "ROLL")]
    rolls: Vec<String>,
    #[arg(long, short = 'n', value_name = "N", default_value_t = 1, value_parser = whole(1_usize, 10_000_000))]
    times: usize,
    #[command(flatten)]
    table_rules: TableRules,
    #[command(flatten)]
    csv: CsvFlags,
    #[command(flatten)]
    limits: Limits,
}

/// Every throw of every roll, with the index of its roll. The same seed gives the same ones.
fn throws<'a>(
    rolls: &'a [Roll],
    times: usize,
    seed: u64,
    budget: Budget,
) -> impl Iterator<Item = (usize, Result<Throw, Error>)> + 'a {
    let mut random = ChaCha8Rng::seed_from_u64(seed);
    let indices = (0..rolls.len()).flat_map(move |index| std::iter::repeat_n(index, times));
    indices.map(move |index| (index, rolls[index].throw(&mut || random.next_u64(), &budget)))
}

pub fn run(
    arguments: &Arguments,
    common: &Common,
    console: &Console,
    out: &mut dyn Write,
) -> Outcome {
    let (texts, rules, language, seed) = (
        rejoined(&arguments.rolls),
        arguments.table_rules.rules(),
        console.language,
        common.seed(),
    );
    let refuse = |error: Error, text: &str| {
        Failure::from(faults::error(&error, text, &rules, arguments.limits, language))
    };
    let (mut rolls, mut warnings) = (Vec::new(), Vec::new());
    for text in &texts {
        let roll = Roll::parse(text, &rules).map_err(|error| refuse(error, text))?;
        match roll.odds(&Budget::new(WORK_FOR_CHECKING, Budget::DEFAULT_MEMORY)) {
            Ok(odds) => warnings.extend(
                odds.warnings.iter().map(|warning| faults::warning(warning, text, language)),
            ),
            Err(Error {
                kind: ErrorKind::Engine(Engine::TooMuchWork | Engine::TooMuchMemory),
                ..
            }) => {}
            Err(error) => return Err(refuse(error, text)),
        }
        rolls.push(roll);
    }
    // Throwing twice keeps nothing in memory, and still writes nothing if any throw is refused.
    let budget = arguments.limits.budget();
    console.computing(&budget, || {
        throws(&rolls, arguments.times, seed, budget.clone()).try_for_each(|(index, throw)| {
            throw.map(drop).map_err(|error| refuse(error, &texts[index]))
        })
    })?;
    warnings.iter().for_each(|warning| tell(&console.warning(warning)));
    arguments.csv.write(&Throws { arguments, texts, rolls, seed, warnings }, common, console, out)
}

/// They are thrown again from the seed as they are written.
struct Throws<'a> {
    arguments: &'a Arguments,
    texts: Vec<String>,
    rolls: Vec<Roll>,
    seed: u64,
    warnings: Vec<Note>,
}

impl Throws<'_> {
    /// Each with its roll, and the text of that.
    fn all(&self) -> impl Iterator<Item = (&Roll, &str, Throw)> {
        throws(&self.rolls, self.arguments.times, self.seed, self.arguments.limits.budget())
            .filter_map(|(index, throw)| {
                Some((&self.rolls[index], &*self.texts[index], throw.ok()?))
            })
    }
}

impl Answer for Throws<'_> {
    fn write_text(&self, out: &mut dyn Write, console: &Console) -> io::Result<()> {
        text::write(out, self, console)
    }

    fn write_json(&self, out: &mut dyn Write) -> io::Result<()> {
        #[derive(serde::Serialize)]
        struct Document<T> {
            seed: u64,
            results: T,
        }
        let results = Lazy(|| self.all().map(|(roll, text, throw)| to_json(roll, text, &throw)));
        json::write(out, &Document { seed: self.seed, results }, &self.warnings)
    }

    fn write_csv(&self, csv: &mut Csv<'_>) -> io::Result<()> {
        csv.header("name total", [])?;
        self.all().try_for_each(|(roll, text, throw)| {
            csv.row([Cell::Text(roll.name().unwrap_or(text)), throw.total.into()])
        })
    }
}

fn to_json(roll: &Roll, text: &str, throw: &Throw) -> serde_json::Value {
    let die = |die: &Die| {
        json!({
            "value": die.value, "dropped": die.dropped, "exploded": die.exploded,
            "replaced": die.replaced, "compounded": die.compounded,
        })
    };
    let term = |Handful { span, dice, result, .. }: &Handful| {
        let dice: Vec<_> = dice.iter().map(die).collect();
        json!({ "notation": text[span.clone()], "result": result, "dice": dice })
    };
    let terms: Vec<_> = throw.handfuls.iter().map(term).collect();
    json!({ "name": roll.name().unwrap_or(text), "total": throw.total, "terms": terms })
}

//! `pascaline roll`: real throws.

use super::{TableRules, faults, reading, rejoined};
use crate::cli::values::whole;
use crate::cli::{Common, Limits};
use crate::failure::{Failure, Outcome};
use crate::output::json::{self, Lazy};
use crate::say;
use crate::terminal::{BOLD, Console, DIM, printable, shortened, tell};
use pascaline_dice::{Budget, Error as Engine};
use pascaline_lang::{Die, Error, ErrorKind, Roll, Throw};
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
    #[arg(long, short = 'n', value_name = "N", alias = "fois", default_value_t = 1, value_parser = whole(1_usize, 10_000_000))]
    times: usize,
    #[command(flatten)]
    table_rules: TableRules,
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
    let mut trial = throws(&rolls, arguments.times, seed, budget.clone());
    console.computing(&budget, || {
        trial.try_for_each(|(index, throw)| {
            throw.map(drop).map_err(|error| refuse(error, &texts[index]))
        })
    })?;
    let all = || {
        throws(&rolls, arguments.times, seed, arguments.limits.budget())
            .filter_map(|(index, throw)| Some((index, throw.ok()?)))
    };

    warnings.iter().for_each(|warning| tell(&console.warning(warning)));
    if common.json {
        #[derive(serde::Serialize)]
        struct Document<T> {
            seed: u64,
            results: T,
        }
        let results =
            Lazy(|| all().map(|(index, throw)| to_json(&rolls[index], &texts[index], &throw)));
        return Ok(json::write(
            out,
            &Document { seed, results },
            &warnings.iter().map(|warning| warning.sentence()).collect::<Vec<_>>(),
        )?);
    }
    let mut marks = String::new();
    for (number, (index, throw)) in all().enumerate() {
        if number % arguments.times == 0 {
            writeln!(
                out,
                "{}{}",
                if index > 0 { "\n" } else { "" },
                console.paint(&printable(&texts[index]), BOLD)
            )?;
            console.paragraph(
                out,
                &shortened(
                    &reading::of(&rolls[index], arguments.table_rules.explode_depth, language),
                    2000,
                ),
                DIM,
            )?;
            writeln!(out)?;
        }
        write_throw(out, &rolls[index], &texts[index], &throw, &mut marks, console)?;
    }
    let keys = [
        ('(', "dice-legend-dropped"),
        ('→', "dice-legend-replaced"),
        ('!', "dice-legend-exploded"),
    ];
    let legend: Vec<_> = keys
        .into_iter()
        .filter(|(mark, _)| marks.contains(*mark))
        .map(|(_, key)| say!(language, key))
        .collect();
    if !legend.is_empty() {
        writeln!(out, "\n{}", console.paint(&legend.join("   "), DIM))?;
    }
    Ok(())
}

fn to_json(roll: &Roll, text: &str, throw: &Throw) -> serde_json::Value {
    let die = |die: &Die| json!({"value": die.value, "dropped": die.dropped, "exploded": die.exploded, "replaced": die.replaced, "compounded": die.compounded});
    let terms: Vec<_> = (throw.handfuls.iter())
        .map(|handful| json!({"notation": text[handful.span.clone()], "result": handful.result, "dice": handful.dice.iter().map(die).collect::<Vec<_>>()}))
        .collect();
    json!({"name": roll.name().unwrap_or(text), "total": throw.total, "terms": terms})
}

fn die_text(die: &Die) -> String {
    let replaced: String = die.replaced.iter().map(|face| format!("{face}→")).collect();
    let shown = match &die.compounded[..] {
        [] => format!("{replaced}{}{}", die.value, if die.exploded { "!" } else { "" }),
        rolls => replaced + &rolls.iter().map(i64::to_string).collect::<Vec<_>>().join("!+"),
    };
    if die.dropped { format!("({shown})") } else { shown }
}

/// `marks` gathers the signs that the legend must explain.
fn write_throw(
    out: &mut dyn Write,
    roll: &Roll,
    text: &str,
    throw: &Throw,
    marks: &mut String,
    console: &Console,
) -> io::Result<()> {
    let total = match (roll.expression().is_question(), throw.total) {
        (true, 0) => say!(console.language, "dice-no"),
        (true, _) => say!(console.language, "dice-yes"),
        (false, total) => total.to_string(),
    };
    write!(out, "{}", console.paint(&format!("{total:>5}"), BOLD))?;
    for handful in &throw.handfuls {
        let paint = |die: &Die| {
            let shown = die_text(die);
            let fresh: String = ['(', '→', '!']
                .into_iter()
                .filter(|&mark| shown.contains(mark) && !marks.contains(mark))
                .collect();
            *marks += &fresh;
            if die.dropped { console.paint(&shown, DIM) } else { shown }
        };
        let dice: Vec<_> = handful.dice.iter().map(paint).collect();
        write!(
            out,
            "   {} [{}]",
            console.paint(&shortened(&text[handful.span.clone()], 30), DIM),
            dice.join(" ")
        )?;
    }
    writeln!(out)
}

//! The odds of rolls in the notation.

use super::faults::Fault;
use super::report::{Display, Layout, Report, RollReport, Warning};
use crate::engine::Engine;
use crate::input::Field;
use crate::notation::{RollError, RollWarning, Setting, TableRules, sweep};
use crate::refusal::Refusal;
use pascaline_dice::Budget;
use pascaline_lang::{Roll, Rules};

/// Reading a roll again to see if it needs a name costs this much for each byte.
const WORK_PER_BYTE_REREAD: u64 = 200;

#[derive(Clone, Default, serde::Deserialize)]
pub struct Request {
    pub rolls: Vec<String>,
    pub display: Display,
    /// Each is a name and its values, as in `n=1..10`.
    #[serde(rename = "for")]
    pub sweeps: Vec<String>,
    pub table_rules: TableRules,
}

pub fn answer(
    request: &Request,
    _: &mut Engine,
    budget: &Budget,
) -> Result<Report, Refusal<Fault>> {
    let texts = Field("rolls").at_least_one(&request.rolls)?;
    let rules = request.table_rules.rules()?;
    let settings = sweep::settings(&request.sweeps, texts.len())?;
    let bytes: usize = texts.iter().map(String::len).sum();
    budget.spend(Roll::WORK_PER_BYTE * (bytes * settings.len()) as u64)?;

    let mut report = Report::new(request.display, Layout::SideBySide);
    report.explode_depth = request.table_rules.depth()?;
    for text in texts {
        let mut known = Vec::new();
        for setting in &settings {
            let roll = one(text, setting, &rules, budget).map_err(Refusal::Fault)?;
            // Each value of `for` would repeat the warnings of the first.
            let fresh: Vec<_> = roll
                .odds
                .warnings
                .iter()
                .filter(|warning| !known.contains(*warning))
                .cloned()
                .collect();
            report.warnings.extend(RollWarning::all(&fresh, text).map(Warning::Roll));
            known.extend(fresh);
            report.rolls.push(roll);
        }
    }
    report.warnings.extend(unused_names(texts, &settings[0], &rules, budget));
    Ok(report)
}

fn one(text: &str, setting: &Setting, rules: &Rules, budget: &Budget) -> Result<RollReport, Fault> {
    let rules = sweep::rules_with(rules.clone(), setting);
    let refuse =
        |error| Fault::Roll(Box::new(RollError::new(&error, text, &rules)), setting.clone());
    let roll = Roll::parse(text, &rules).map_err(refuse)?;
    Ok(RollReport {
        name: roll.name().unwrap_or(text.trim()).to_owned(),
        notation: roll.name().map(|_| text[roll.expression().span.start..].to_owned()),
        setting: setting.clone(),
        odds: roll.odds(budget).map_err(refuse)?,
        roll: Some(roll),
    })
}

/// A name is unused if every roll can be read without it.
fn unused_names(
    texts: &[String],
    setting: &Setting,
    rules: &Rules,
    budget: &Budget,
) -> Vec<Warning> {
    let is_unused = |name: &&String| {
        let others = setting.iter().filter(|(other, _)| other != *name);
        let rules = sweep::rules_with(rules.clone(), others);
        let is_read = |text: &String| {
            let work = WORK_PER_BYTE_REREAD * (text.len() + setting.len()) as u64;
            budget.spend(work).is_ok() && Roll::parse(text, &rules).is_ok()
        };
        texts.iter().all(is_read)
    };
    setting
        .iter()
        .map(|(name, _)| name)
        .filter(is_unused)
        .cloned()
        .map(Warning::UnusedName)
        .collect()
}

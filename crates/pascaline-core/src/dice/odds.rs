//! The odds of rolls in the notation.

use super::faults::Fault;
use super::report::{Display, Layout, Report, RollReport, Warning};
use crate::engine::Engine;
use crate::input::Invalid;
use crate::notation::{
    MOST_WARNINGS, RollWarning, Setting, TableRules, Written, name_of, sweep, title,
};
use crate::refusal::Refusal;
use pascaline_dice::Budget;
use pascaline_lang::{Odds, Roll, Rules};

/// Reading a roll again to see if it needs a name costs this much for each byte.
const WORK_PER_BYTE_REREAD: u64 = 200;

#[derive(Clone, Default, serde::Deserialize)]
pub struct Request {
    pub rolls: Vec<String>,
    /// Rolls in one text, as a file holds them. They come before the others.
    pub list: Option<String>,
    pub display: Display,
    pub advice: bool,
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
    let texts = Written::all(&request.rolls, request.list.as_deref())?;
    let rules = request.table_rules.rules()?;
    let settings = sweep::settings(&request.sweeps, texts.len())?;
    let mut report = Report::new(request.display, Layout::SideBySide);
    report.explode_depth = request.table_rules.depth()?;
    report.has_advice = request.advice;
    for &written in &texts {
        let refuse = |error, setting: &Setting| {
            let rules = sweep::rules_with(rules.clone(), setting);
            Refusal::Fault(Fault::Roll(written.error(&error, &rules), setting.clone()))
        };
        // Each roll comes with its place in the text, by which the settings are then grouped.
        let mut rolls = Vec::new();
        for setting in &settings {
            let read = written.paid_rolls(&sweep::rules_with(rules.clone(), setting), budget)?;
            let read = read.map_err(|error| refuse(error, setting))?;
            if (report.rolls.len() + read.len() * settings.len()) as u64 > sweep::MOST_ROLLS {
                return Err(Invalid::TooManyRolls(sweep::MOST_ROLLS).into());
            }
            rolls.extend(read.into_iter().map(|roll| (roll, setting)));
        }
        rolls.sort_by_key(|(roll, _)| roll.place().start);
        let mut known = Vec::new();
        for (roll, setting) in rolls {
            let odds = match request.advice && roll.expression().is_a_game {
                true => roll.odds_with_advice(budget),
                false => roll.odds_or(request.display.fallback(), budget),
            };
            let mut odds = odds.map_err(|error| refuse(error, setting))?;
            // The denominator of an explosion has factors that stand for no throw of a die.
            if report.has_counts && report.explode_depth.is_some() && odds.estimate.is_exact() {
                odds.estimate = odds.estimate.distribution().reduced(budget)?.into();
            }
            // Each value of `for` would repeat the warnings of the first.
            let first = odds.warnings.iter().take(MOST_WARNINGS);
            let fresh: Vec<_> =
                first.filter(|warning| !known.contains(*warning)).cloned().collect();
            report.warnings.extend(RollWarning::all(&fresh, written.text).map(Warning::Roll));
            known.extend(fresh);
            report.rolls.push(reported(roll, odds, written.text, setting));
        }
    }
    report.warnings.extend(unused_names(&texts, &settings[0], &rules, budget));
    if request.advice && report.rolls.iter().all(|roll| roll.odds.advice.is_empty()) {
        report.warnings.push(Warning::NoChoice);
    }
    let is_no_answer = report.target.is_some_and(|target| !matches!(target, 0 | 1));
    if is_no_answer && report.rolls.iter().all(RollReport::is_question) {
        report.warnings.push(Warning::TargetOfQuestion);
    }
    let orders = report.target.is_some() || report.view.is_cumulative();
    if orders && report.rolls.iter().any(|roll| !roll.gives_numbers()) {
        report.warnings.push(Warning::NoOrder);
    }
    Ok(report)
}

fn reported(roll: Roll, odds: Odds, text: &str, setting: &Setting) -> RollReport {
    let place = roll.place();
    RollReport {
        name: name_of(&roll, text),
        notation: roll.name().map(|_| title(&text[roll.expression().span.start..place.end])),
        setting: setting.clone(),
        odds,
        roll: Some(roll),
    }
}

/// A name is unused if every roll can be read without it.
fn unused_names(
    texts: &[Written<'_>],
    setting: &Setting,
    rules: &Rules,
    budget: &Budget,
) -> Vec<Warning> {
    let is_unused = |name: &&String| {
        let others = setting.iter().filter(|(other, _)| other != *name);
        let rules = sweep::rules_with(rules.clone(), others);
        let is_read = |written: &Written<'_>| {
            let work = WORK_PER_BYTE_REREAD * (written.text.len() + setting.len()) as u64;
            budget.spend(work).is_ok() && written.rolls(&rules).is_ok()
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

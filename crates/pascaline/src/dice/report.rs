//! What is known about the rolls of one request. Text, JSON, CSV and plots all read this.

use super::{Arguments, MOST_ROLLS, View, faults, reading, rejoined};
use crate::failure::{Failure, Outcome};
use crate::say;
use crate::terminal::{Console, Note};
use pascaline_dice::{Budget, Distribution, Figure};
use pascaline_lang::{Odds, Roll, Rules};

pub struct Report {
    pub rolls: Vec<RollReport>,
    /// The names of a program's outputs that have no outcomes, each with how many rolls precede it.
    pub empty: Vec<(usize, String)>,
    pub layout: Layout,
    pub view: View,
    pub target: Option<i64>,
    /// The message that says why some chances are not exact.
    pub error_key: &'static str,
    pub warnings: Vec<Note>,
}

/// How the chances of several rolls are set out.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Layout {
    SideBySide,
    /// A table each, for rolls that may have nothing in common.
    Apart,
    /// A row for each roll and a column for each result.
    Transposed,
}

#[derive(Clone)]
pub struct RollReport {
    /// The name given, or else the roll as written.
    pub name: String,
    /// The roll as written, if it has a name of its own.
    pub notation: Option<String>,
    /// The values of `--for`, as in `n=3`.
    pub setting: Option<String>,
    pub reading: String,
    pub is_question: bool,
    pub odds: Odds,
}

impl RollReport {
    /// One that has only a name to say what it is.
    pub fn named(name: String, odds: Odds) -> Self {
        let reading = String::new();
        Self { name, notation: None, setting: None, reading, is_question: false, odds }
    }

    pub fn distribution(&self) -> &Distribution {
        self.odds.estimate.distribution()
    }

    pub fn full_name(&self) -> String {
        self.setting
            .as_ref()
            .map_or_else(|| self.name.clone(), |setting| format!("{} ({setting})", self.name))
    }

    /// The chances of exactly, at least and at most `target`.
    pub fn against(&self, target: i64) -> [Figure; 3] {
        [target..=target, target..=i64::MAX, i64::MIN..=target]
            .map(|values| self.odds.estimate.chance(values))
    }

    /// How far off a chance of this roll may be.
    pub fn error(&self, is_exact: bool) -> f64 {
        if is_exact { 0.0 } else { self.odds.error_bound }
    }
}

/// Every combination of the values of `--for`, with its description.
fn settings(arguments: &Arguments) -> Vec<(Vec<String>, Rules)> {
    arguments.sweeps.iter().fold(
        vec![(Vec::new(), arguments.table_rules.rules())],
        |settings, sweep| {
            let with = |(described, rules): &(Vec<String>, Rules), value: i64| {
                (
                    [&described[..], &[format!("{}={value}", sweep.name)]].concat(),
                    rules.clone().constant(&sweep.name, value),
                )
            };
            settings
                .iter()
                .flat_map(|setting| sweep.values.iter().map(move |&value| with(setting, value)))
                .collect()
        },
    )
}

impl Report {
    pub fn new(layout: Layout, view: View, target: Option<i64>) -> Self {
        let (rolls, empty, warnings) = Default::default();
        Self { rolls, empty, layout, view, target, error_key: "dice-cut", warnings }
    }

    /// Every name in order, with its roll unless it has no outcomes.
    pub fn entries(&self) -> impl Iterator<Item = (String, Option<&RollReport>)> {
        let (mut empty, mut rolls) = (self.empty.iter().peekable(), self.rolls.iter());
        std::iter::from_fn(move || {
            match empty.next_if(|(before, _)| before + rolls.len() == self.rolls.len()) {
                Some((_, name)) => Some((name.clone(), None)),
                None => rolls.next().map(|roll| (roll.full_name(), Some(roll))),
            }
        })
    }

    pub fn distributions(&self) -> Vec<&Distribution> {
        self.rolls.iter().map(RollReport::distribution).collect()
    }

    pub fn compute(arguments: &Arguments, budget: &Budget, console: &Console) -> Outcome<Self> {
        let (texts, language) = (rejoined(&arguments.rolls), console.language);
        if arguments.sweeps.iter().fold(texts.len() as u64, |rolls, sweep| {
            rolls.saturating_mul(sweep.values.len() as u64)
        }) > MOST_ROLLS
        {
            return Err(console.refuse(say!(
                language,
                "fault-too-many-rolls",
                limit = language.count(MOST_ROLLS)
            )));
        }
        let mut report =
            Self::new(Layout::SideBySide, arguments.display.view, arguments.display.target);
        let settings = settings(arguments);
        let mut add = |text: &str, described: &[String], rules: &Rules| -> Outcome {
            let setting = (!described.is_empty()).then(|| described.join(", "));
            let refuse = |error| {
                let mut note = faults::error(&error, text, rules, arguments.limits, language);
                note.hints.extend(
                    setting
                        .as_ref()
                        .map(|setting| say!(language, "fault-with-setting", setting = setting)),
                );
                Failure::from(note)
            };
            let roll = Roll::parse(text, rules).map_err(refuse)?;
            let odds = roll.odds(budget).map_err(refuse)?;
            for note in odds.warnings.iter().map(|warning| faults::warning(warning, text, language))
            {
                if report.warnings.iter().all(|known| known.sentence() != note.sentence()) {
                    report.warnings.push(note);
                }
            }
            let (name, notation) = match roll.name() {
                Some(name) => {
                    (name.to_owned(), Some(text[roll.expression().span.start..].to_owned()))
                }
                None => (text.to_owned(), None),
            };
            let (reading, is_question) = (
                reading::of(&roll, arguments.table_rules.explode_depth, language),
                roll.expression().is_question(),
            );
            report.rolls.push(RollReport { name, notation, setting, reading, is_question, odds });
            Ok(())
        };
        console.computing(budget, || {
            texts.iter().try_for_each(|text| {
                settings.iter().try_for_each(|(described, rules)| add(text, described, rules))
            })
        })?;
        Ok(report)
    }

    pub fn error_bound(&self) -> f64 {
        self.rolls.iter().map(|roll| roll.odds.error_bound).fold(0.0, f64::max)
    }

    /// Short names that tell the rolls apart: only the setting, if they differ in nothing else.
    pub fn labels(&self) -> Vec<String> {
        let is_one_roll = self.rolls.iter().all(|roll| roll.name == self.rolls[0].name);
        self.rolls
            .iter()
            .map(|roll| {
                roll.setting.clone().filter(|_| is_one_roll).unwrap_or_else(|| roll.full_name())
            })
            .collect()
    }
}

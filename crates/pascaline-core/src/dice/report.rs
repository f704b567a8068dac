//! What is known about the rolls of one request. Text, JSON, CSV and plots all read this.

use crate::input::choice;
use crate::notation::sweep::{described, full_name};
use crate::notation::{RollWarning, Setting};
use pascaline_dice::{Approx, Distribution, Fallback, Figure, Outcome, RBig, UBig};
use pascaline_lang::{Odds, Roll, Value, anydice};

choice! {
    #[derive(Default)]
    pub enum View {
        #[default]
        Normal = "normal" | "normale",
        AtLeast = "at-least" | "au-moins",
        AtMost = "at-most" | "au-plus",
        Summary = "summary" | "résumé" | "resume",
    }
}

impl View {
    pub fn is_cumulative(self) -> bool {
        matches!(self, Self::AtLeast | Self::AtMost)
    }
}

/// The part of a request that says which chances are wanted.
#[derive(Clone, Copy, Default, serde::Deserialize)]
pub struct Display {
    pub target: Option<i64>,
    pub view: Option<View>,
    pub transposed: bool,
    pub counts: bool,
    /// Whether a roll that is too large to be exact is refused rather than rounded.
    pub exact: bool,
}

impl Display {
    pub fn fallback(self) -> Fallback {
        match (self.view, self.target) {
            _ if self.exact => Fallback::None,
            (Some(View::Summary), None) => Fallback::Moments,
            _ => Fallback::Rounded,
        }
    }
}

#[derive(Debug)]
pub enum Warning {
    Roll(RollWarning),
    /// No roll uses this name of `for`.
    UnusedName(String),
    /// Advice is asked for, and no roll has a choice.
    NoChoice,
    /// A target or a running total is asked of results that are not numbers.
    NoOrder,
    /// Questions only give 0 and 1, and the target is another number.
    TargetOfQuestion,
    /// Its place is in the report's program.
    Program(anydice::Warning),
}

pub struct Report {
    pub rolls: Vec<RollReport>,
    /// The names of a program's outputs that have no outcomes, each with how many rolls precede it.
    pub empty: Vec<(usize, String)>,
    pub layout: Layout,
    pub view: View,
    pub target: Option<i64>,
    /// Whether chances are shown as ways over one denominator, with how they are counted.
    pub has_counts: bool,
    /// This is the source, if the rolls are the outputs of a program.
    pub program: Option<String>,
    pub explode_depth: Option<u64>,
    /// Whether the maximum function depth cut any call of a program short.
    pub is_cut: bool,
    /// Whether the best play was asked for.
    pub has_advice: bool,
    pub warnings: Vec<Warning>,
}

/// How the chances of several rolls are set out.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Layout {
    SideBySide,
    /// Each roll has a table, which suits rolls that may have nothing in common.
    Apart,
    /// Each roll has a row, and each result a column.
    Transposed,
}

#[derive(Clone)]
pub struct RollReport {
    /// The name given, or else the roll as written.
    pub name: String,
    /// The roll as written, if it has a name of its own.
    pub notation: Option<String>,
    pub setting: Setting,
    /// The output of a program has no roll of its own.
    pub roll: Option<Roll>,
    pub odds: Odds,
}

impl RollReport {
    /// The other rolls give labels or tuples, which have no order and no mean.
    pub fn gives_numbers(&self) -> bool {
        self.odds.values.is_empty()
    }

    /// Each result of a roll that does not give numbers, with its chance.
    pub fn listed(&self) -> impl Iterator<Item = (&Value, Outcome<'_>)> + Clone {
        self.odds.values.iter().zip(self.distribution().outcomes())
    }

    pub fn is_question(&self) -> bool {
        self.roll.as_ref().is_some_and(|roll| roll.expression().is_question())
    }

    /// The chance that a question is answered with a yes.
    pub fn chance(&self) -> Figure {
        self.odds.estimate.chance(1..)
    }

    /// The standard deviation, with its exact value if two decimals hold it.
    pub fn deviation(&self) -> (Approx, Option<RBig>) {
        let variance = self.odds.estimate.variance();
        let root = Approx::from(&variance.value).sqrt();
        let rounded =
            RBig::try_from((100.0 * root.to_f64()).round()).unwrap_or_default() / RBig::from(100);
        (root, Some(rounded).filter(|rounded| variance.is_exact && rounded.sqr() == variance.value))
    }

    pub fn median(&self) -> Option<i64> {
        self.odds.has_chances.then(|| self.distribution().median())
    }

    /// Whether results lie under those that are listed, and whether any lie over them.
    pub fn goes_on(&self) -> [bool; 2] {
        let (estimate, listed) = (&self.odds.estimate, self.distribution());
        [(estimate.min(), listed.min()), (estimate.max(), listed.max())]
            .map(|(real, listed)| real.is_none_or(|real| self.odds.is_rounded && real != listed))
    }

    pub fn distribution(&self) -> &Distribution {
        self.odds.estimate.distribution()
    }

    pub fn full_name(&self) -> String {
        full_name(&self.name, &self.setting)
    }

    /// The chances of exactly, at least and at most `target`.
    pub fn against(&self, target: i64) -> [Figure; 3] {
        [target..=target, target..=i64::MAX, i64::MIN..=target]
            .map(|values| self.odds.estimate.chance(values))
    }

    /// The number of equally likely ways that an exact chance stands for, if it is whole.
    pub fn ways(&self, chance: &RBig) -> Option<UBig> {
        let ways = chance * RBig::from(self.distribution().denominator().clone());
        ways.is_int().then(|| UBig::try_from(ways.into_parts().0).ok()).flatten()
    }

    /// How far off a chance of this roll may be.
    pub fn error(&self, is_exact: bool) -> f64 {
        if is_exact { 0.0 } else { self.odds.error_bound }
    }
}

impl Report {
    /// It has no roll yet.
    pub fn new(display: Display, usual: Layout) -> Self {
        Self {
            rolls: Vec::new(),
            empty: Vec::new(),
            layout: if display.transposed { Layout::Transposed } else { usual },
            view: display.view.unwrap_or_default(),
            target: display.target,
            has_counts: display.counts,
            program: None,
            explode_depth: None,
            is_cut: false,
            has_advice: false,
            warnings: Vec::new(),
        }
    }

    /// What it was asked to show, but for its layout.
    pub fn display(&self) -> Display {
        let (target, counts) = (self.target, self.has_counts);
        Display { target, view: Some(self.view), counts, ..Display::default() }
    }

    /// The same report, with only some of the rolls.
    pub fn only(&self, is_kept: impl Fn(&RollReport) -> bool) -> Self {
        let rolls = self.rolls.iter().filter(|roll| is_kept(roll)).cloned().collect();
        Self { rolls, ..Self::new(self.display(), self.layout) }
    }

    /// Every name in order, with its roll unless it has no outcomes.
    pub fn entries(&self) -> impl Iterator<Item = (String, Option<&RollReport>)> {
        let mut empty = self.empty.iter().peekable();
        let mut rolls = self.rolls.iter();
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

    /// The rolls that differ only by their setting.
    pub fn sweeps(&self) -> impl Iterator<Item = &[RollReport]> {
        self.rolls.chunk_by(|a, b| {
            !a.setting.is_empty() && (&a.name, &a.notation) == (&b.name, &b.notation)
        })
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
                described(&roll.setting).filter(|_| is_one_roll).unwrap_or_else(|| roll.full_name())
            })
            .collect()
    }
}

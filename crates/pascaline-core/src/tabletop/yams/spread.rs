//! How the final score is spread.

use std::ops::RangeInclusive;

/// Tables and plots leave out each tail that is rarer than this.
const TAIL: f64 = 5e-4;
/// What rounding can add to the chance that was dropped.
const ROUNDING: f64 = 1e-12;

/// The chance of each final score, from 0 up.
pub struct Spread(pub Vec<f64>);

impl Spread {
    pub fn at_least(&self, score: usize) -> f64 {
        self.0.iter().skip(score).rev().fold(0.0, |sum, chance| sum + chance).min(1.0)
    }

    pub fn error_bound(&self) -> f64 {
        1.0 - self.at_least(0) + ROUNDING
    }

    pub fn quantile(&self, share: f64) -> usize {
        let mut passed = 0.0;
        let is_reached = |chance: &f64| {
            passed += chance;
            passed >= share
        };
        self.0.iter().position(is_reached).unwrap_or(self.0.len() - 1)
    }

    pub fn deviation(&self, mean: f64) -> f64 {
        self.0
            .iter()
            .zip(0..)
            .map(|(chance, score)| chance * (f64::from(score) - mean).powi(2))
            .sum::<f64>()
            .sqrt()
    }

    /// These are the scores that are worth showing, without the thin tails.
    pub fn usual_scores(&self) -> RangeInclusive<usize> {
        self.quantile(TAIL)..=self.quantile(1.0 - TAIL)
    }

    /// The chance of any of `count` scores from `first` up.
    pub fn chance_of(&self, first: usize, count: usize) -> f64 {
        self.0.iter().skip(first).take(count).sum()
    }

    /// Each score that can be made, with its chance.
    pub fn outcomes(&self) -> impl Iterator<Item = (usize, f64)> {
        self.0.iter().copied().enumerate().filter(|&(_, chance)| chance > 0.0)
    }
}

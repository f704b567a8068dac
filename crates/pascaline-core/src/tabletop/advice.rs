//! Every choice with its value, best first.

use super::moves::Move;
use pascaline_dice::{Approx, RBig};

/// Closer values are the same but for rounding.
const NOISE: f64 = 1e-10;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Unit {
    Chance,
    Points,
    /// A value in tokens is only a guess.
    Tokens,
    /// These points are estimated from the columns of a pad solved apart.
    Estimate,
}

impl Unit {
    pub fn is_guess(self) -> bool {
        matches!(self, Self::Tokens | Self::Estimate)
    }
}

pub struct Advice {
    pub unit: Unit,
    pub options: Vec<(Move, f64)>,
    /// These are the same values as fractions. The list is empty if they are not known exactly.
    pub exact: Vec<RBig>,
}

impl Advice {
    pub const NONE: Self = Self { unit: Unit::Chance, options: Vec::new(), exact: Vec::new() };

    pub fn new(unit: Unit, options: impl IntoIterator<Item = (impl Into<Move>, f64)>) -> Self {
        let options = options.into_iter().map(|(choice, value)| (choice.into(), value)).collect();
        Self { unit, options, exact: Vec::new() }
    }

    pub fn exact(chances: Vec<(impl Into<Move>, RBig)>) -> Self {
        let exact = chances.iter().map(|(_, chance)| chance.clone()).collect();
        let rounded =
            chances.into_iter().map(|(choice, chance)| (choice, Approx::from(&chance).to_f64()));
        Self { exact, ..Self::new(Unit::Chance, rounded) }
    }

    /// These choices give up nothing.
    pub fn best(&self) -> impl Iterator<Item = &Move> {
        self.options.iter().map(|(choice, _)| choice).filter(|choice| self.cost(choice) == 0.0)
    }

    /// What a choice gives up beside the best one.
    pub fn cost(&self, choice: &Move) -> f64 {
        let value = self.options.iter().find(|(other, _)| other == choice).map(|option| option.1);
        value.map(|value| self.options[0].1 - value).filter(|&cost| cost > NOISE).unwrap_or(0.0)
    }
}

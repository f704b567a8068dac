//! A café's rules, as they are asked for and as they are saved.

use crate::input::{Field, Invalid, choice};
use pascaline_tabletop::quatre21::{Nenette, Rules};
use std::ops::RangeInclusive;

pub const MOST_THROWS: u8 = 100;
pub const USUAL_THROWS: u8 = 3;
const POTS: RangeInclusive<u8> = 1..=61;
const VALUES_OF_421: RangeInclusive<u8> = 1..=21;
const CHARGE_THROWS: RangeInclusive<u8> = 1..=3;

choice! {
    #[derive(Default)]
    pub enum NenetteRule {
        #[default]
        Penalty = "penalty" | "pénalité" | "penalite",
        None = "none" | "aucune",
        Flat = "flat" | "fixe",
        Strong = "strong" | "forte",
    }
}

#[derive(Clone, Copy, Default, serde::Deserialize)]
pub struct CafeRequest {
    pub pot: Option<i64>,
    pub value_421: Option<i64>,
    pub nenette: Option<NenetteRule>,
    pub charge_throws: Option<i64>,
}

/// Saved games hold this.
#[derive(Clone, Copy, Debug, PartialEq, serde::Serialize, serde::Deserialize)]
pub struct Cafe {
    pot: u8,
    value_421: u8,
    nenette: NenetteRule,
    charge_throws: u8,
}

impl CafeRequest {
    pub(crate) fn cafe(self) -> Result<Cafe, Invalid> {
        let usual = Cafe::default();
        Ok(Cafe {
            pot: Field("pot").optional(self.pot, POTS)?.unwrap_or(usual.pot),
            value_421: Field("value_421")
                .optional(self.value_421, VALUES_OF_421)?
                .unwrap_or(usual.value_421),
            nenette: self.nenette.unwrap_or_default(),
            charge_throws: Field("charge_throws")
                .optional(self.charge_throws, CHARGE_THROWS)?
                .unwrap_or(usual.charge_throws),
        })
    }

    /// Whether every rule is left out or has its usual value.
    pub fn is_usual(self) -> bool {
        self.cafe() == Ok(Cafe::default())
    }
}

impl Default for Cafe {
    fn default() -> Self {
        let Rules { pot, best_hand_tokens, charge_throws, .. } = Rules::default();
        Self { pot, value_421: best_hand_tokens, nenette: NenetteRule::default(), charge_throws }
    }
}

impl Cafe {
    pub fn with(nenette: NenetteRule) -> Self {
        Self { nenette, ..Self::default() }
    }

    pub fn is_valid(self) -> bool {
        POTS.contains(&self.pot)
            && VALUES_OF_421.contains(&self.value_421)
            && CHARGE_THROWS.contains(&self.charge_throws)
    }

    /// Whether it changes more than the order of hands, which is all that matters outside a match.
    pub fn changes_the_stakes(self) -> bool {
        self != Self::with(self.nenette)
    }

    pub fn rules(self) -> Rules {
        let mut rules = Rules::default();
        rules.pot = self.pot;
        rules.best_hand_tokens = self.value_421;
        rules.charge_throws = self.charge_throws;
        rules.nenette = match self.nenette {
            NenetteRule::Penalty => Nenette::Penalty,
            NenetteRule::None => Nenette::Plain,
            NenetteRule::Flat => Nenette::Flat,
            NenetteRule::Strong => Nenette::Strong,
        };
        rules
    }
}

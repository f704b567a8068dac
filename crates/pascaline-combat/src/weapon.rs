//! A weapon, and what it is used on.

use pascaline_dice::{Budget, Distribution, Error, Estimate, RBig};
use std::num::NonZeroU32;

/// A weapon in someone's hands. Make one with [`new`](Self::new), then set what differs.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Weapon {
    /// What a hit deals.
    pub damage: Estimate,
    /// What a critical hit deals in place of `damage`. By default it is the same.
    pub critical_damage: Estimate,
    /// What a miss deals.
    pub miss: Estimate,
    /// This is added to the first hit of a round, before armour.
    pub once: Estimate,
    /// This is added in place of `once` if the first hit is critical.
    pub critical_once: Estimate,
    /// The attack die, by default a d20. If it runs from 1 to 20, a 1 always misses.
    pub roll: Option<Distribution>,
    /// The bonus that is added to the die, for each attack in turn; later attacks repeat the last.
    /// If there are several, a round has at least that many attacks.
    pub to_hit: Vec<Estimate>,
    /// The lowest natural roll that is critical, and so hits. By default 20, if the die runs from
    /// 1 to 20, and otherwise none.
    pub critical_from: Option<i64>,
    /// Degrees of success. Reaching the armour class plus this is critical, and missing it by this
    /// much is the lowest degree, which is a miss too. If the die runs from 1 to 20, a 20 moves one
    /// degree up and a 1 one down, in place of their usual rules. `critical_from` then only makes
    /// a hit critical.
    pub critical_margin: Option<NonZeroU32>,
    /// A chance to hit, from 0 to 1, that replaces the attack roll. No hit is then critical.
    pub hit_chance: Option<RBig>,
    /// The number of attacks in a round. A fraction is the chance of one more.
    pub attacks: RBig,
    /// A number of attacks that is rolled each round, in place of `attacks`.
    pub rolled_attacks: Option<Distribution>,
}

impl Weapon {
    /// Makes a weapon that has one attack a round with a d20, no bonus, and nothing more on a
    /// critical hit.
    pub fn new(damage: Estimate) -> Self {
        Self {
            critical_damage: damage.clone(),
            damage,
            miss: 0.into(),
            once: 0.into(),
            critical_once: 0.into(),
            roll: None,
            to_hit: Vec::new(),
            critical_from: None,
            critical_margin: None,
            hit_chance: None,
            attacks: RBig::ONE,
            rolled_attacks: None,
        }
    }

    /// Returns the number of attacks in a round, with those that `to_hit` asks for.
    #[doc(hidden)]
    pub fn attack_count(&self, budget: &Budget) -> Result<Distribution, Error> {
        let count = match &self.rolled_attacks {
            Some(rolled) => rolled.clone(),
            None => {
                let whole = i64::try_from(self.attacks.floor()).map_err(|_| Error::TooMuchWork)?;
                let (part, all) = self.attacks.fract().into_parts();
                let (_sign, part) = part.into_parts();
                Distribution::weighted(
                    [(whole, all - &part), (whole.saturating_add(1), part)],
                    budget,
                )?
            }
        };
        let least = if self.to_hit.len() > 1 { self.to_hit.len() as i64 } else { 0 };
        if count.min() >= least {
            Ok(count)
        } else {
            count.map(budget, |count| Ok(count.max(least)))
        }
    }
}

/// What stands between a hit and the hit points.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Target {
    /// This is rolled anew for each attack and taken from its damage, which stops at zero.
    pub armor: Estimate,
    /// Whether what is left is halved, rounding down.
    pub resists: bool,
}

impl Default for Target {
    fn default() -> Self {
        Self { armor: 0.into(), resists: false }
    }
}

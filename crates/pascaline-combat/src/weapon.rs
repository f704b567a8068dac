//! A weapon, and what it is used on.

use pascaline_dice::{Distribution, Estimate, RBig};

/// A weapon in someone's hands. Make one with [`new`](Self::new), then set what differs.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Weapon {
    /// What a hit deals.
    pub damage: Estimate,
    /// What a critical hit deals in its place. By default, the same.
    pub critical_damage: Estimate,
    /// What a miss deals.
    pub miss: Estimate,
    /// Added to the first hit of a round, before armour.
    pub once: Estimate,
    /// Added in its place if that hit is critical.
    pub critical_once: Estimate,
    /// The attack die, by default a d20. If it runs from 1 to 20, a 1 always misses.
    pub roll: Option<Distribution>,
    /// Added to the die, for each attack in turn; later attacks repeat the last. Several set the
    /// least number of attacks.
    pub to_hit: Vec<Estimate>,
    /// The lowest natural roll that is critical, and so hits. By default 20, if the die runs from
    /// 1 to 20, and otherwise none.
    pub critical_from: Option<i64>,
    /// From 0 to 1, in place of the attack roll. No hit is then critical.
    pub hit_chance: Option<RBig>,
    /// In a round. A fraction is the chance of one more.
    pub attacks: RBig,
}

impl Weapon {
    /// One attack a round with a d20, no bonus, and nothing more on a critical hit.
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
            hit_chance: None,
            attacks: RBig::ONE,
        }
    }

    /// The mean number of attacks in a round, with those that `to_hit` asks for.
    #[doc(hidden)]
    pub fn attacks_a_round(&self) -> RBig {
        self.attacks.clone().max(if self.to_hit.len() > 1 {
            self.to_hit.len().into()
        } else {
            RBig::ZERO
        })
    }
}

/// What stands between a hit and the hit points.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Target {
    /// Rolled anew and taken from each attack's damage, which stops at zero.
    pub armor: Estimate,
    /// Whether what is left is halved, rounding down.
    pub resists: bool,
}

impl Default for Target {
    fn default() -> Self {
        Self { armor: 0.into(), resists: false }
    }
}

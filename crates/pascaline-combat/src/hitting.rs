//! Whether an attack misses, hits or is critical.

use crate::Weapon;
use pascaline_dice::{Budget, Distribution, Error, Estimate, Operation, RBig};

/// The chances of the three ways that an attack can go.
pub(crate) struct Chances {
    pub miss: RBig,
    pub hit: RBig,
    pub critical: RBig,
    pub is_exact: bool,
}

/// One attack's chances, ready for any armour class.
pub(crate) struct Aim {
    bare_chance: Option<RBig>,
    critical: RBig,
    /// The chance of a roll that is neither critical nor a natural miss, and its total then.
    ordinary: Option<(RBig, Estimate)>,
}

impl Aim {
    pub(crate) fn new(weapon: &Weapon, bonus: &Estimate, budget: &Budget) -> Result<Self, Error> {
        let die = weapon.roll.clone().map_or_else(|| Distribution::die(20, budget), Ok)?;
        let is_d20 = (die.min(), die.max()) == (1, 20);
        let lowest = if is_d20 { 2 } else { i64::MIN };
        let critical_from =
            weapon.critical_from.or(is_d20.then_some(20)).map(|from| from.max(lowest));
        let critical = critical_from.map_or(RBig::ZERO, |from| die.chance(from..));
        let ordinary = match die.given(budget, |natural| {
            natural >= lowest && critical_from.is_none_or(|from| natural < from)
        }) {
            Err(Error::NoFaces) => None,
            naturals => Some((
                die.chance(lowest..) - &critical,
                Estimate::from(naturals?).apply(Operation::Add, bonus, budget)?,
            )),
        };
        Ok(Self {
            bare_chance: weapon
                .hit_chance
                .clone()
                .map(|chance| chance.clamp(RBig::ZERO, RBig::ONE)),
            critical,
            ordinary,
        })
    }

    pub(crate) fn chances(
        &self,
        armor_class: Option<i64>,
        budget: &Budget,
    ) -> Result<Chances, Error> {
        let (hit, critical, is_exact) = match (&self.bare_chance, armor_class, &self.ordinary) {
            (Some(chance), ..) => (chance.clone(), RBig::ZERO, true),
            (None, None, _) => (RBig::ONE, RBig::ZERO, true),
            (None, Some(_), None) => (RBig::ZERO, self.critical.clone(), true),
            (None, Some(armor_class), Some((chance, total))) => {
                budget.spend(crate::attacks::reading_cost(total))?;
                let reaches = total.chance(armor_class..);
                (chance * reaches.value, self.critical.clone(), reaches.is_exact)
            }
        };
        Ok(Chances { miss: RBig::ONE - &hit - &critical, hit, critical, is_exact })
    }
}

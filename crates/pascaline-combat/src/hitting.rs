//! Whether an attack misses, hits or is critical.

use crate::Weapon;
use pascaline_dice::{Budget, Distribution, Error, Estimate, Limbs, Operation, RBig, UBig};
use std::num::NonZeroU32;

// Reading a figure costs a fixed part, the reduction of its fraction, and a pass over the outcomes.
const WORK_PER_FIGURE: u64 = 500;
const WORK_PER_SQUARED_WORD: u64 = 20;
const WORK_PER_OUTCOME: u64 = 5;

/// The chances of the three ways that an attack can go.
pub(crate) struct Chances {
    pub miss: RBig,
    pub hit: RBig,
    pub critical: RBig,
    pub is_exact: bool,
}

/// Estimates the work of reading a figure from a roll and computing with the fraction.
pub(crate) fn reading_cost(roll: &Estimate) -> u64 {
    let words = roll.distribution().denominator().limb_count() as u64;
    let outcomes = roll.distribution().outcomes().count() as u64;
    WORK_PER_FIGURE + WORK_PER_SQUARED_WORD * words * words + (words + WORK_PER_OUTCOME) * outcomes
}

/// What the natural roll does to an attack's degree of success.
#[derive(Clone, Copy, PartialEq)]
enum Natural {
    Plain,
    Misses,
    IsCritical,
    OneDegreeDown,
    OneDegreeUp,
    /// A hit becomes critical, and a miss stays a miss.
    Keen,
}

impl Natural {
    const ALL: [Self; 6] = [
        Self::Plain,
        Self::Misses,
        Self::IsCritical,
        Self::OneDegreeDown,
        Self::OneDegreeUp,
        Self::Keen,
    ];

    fn of(natural: i64, weapon: &Weapon, is_d20: bool) -> Self {
        let is_in_range = weapon.critical_from.is_some_and(|from| natural >= from);
        match (weapon.critical_margin, natural) {
            (Some(_), 1) if is_d20 => Self::OneDegreeDown,
            (Some(_), 20) if is_d20 => Self::OneDegreeUp,
            (Some(_), _) if is_in_range => Self::Keen,
            (None, 1) if is_d20 => Self::Misses,
            (None, 20) if is_d20 && weapon.critical_from.is_none() => Self::IsCritical,
            (None, _) if is_in_range => Self::IsCritical,
            _ => Self::Plain,
        }
    }

    /// Returns what the total must reach for a hit, and for a critical hit.
    fn needs(self, armor_class: i64, margin: Option<NonZeroU32>) -> [Need; 2] {
        let margin = margin.map(|margin| i64::from(margin.get()));
        let class = Need::Total(armor_class);
        let above =
            margin.map_or(Need::Never, |margin| Need::Total(armor_class.saturating_add(margin)));
        let below = Need::Total(armor_class.saturating_sub(margin.unwrap_or(1) - 1));
        match self {
            Self::Plain => [class, above],
            Self::Misses => [Need::Never; 2],
            Self::IsCritical => [Need::Nothing; 2],
            Self::OneDegreeDown => [above, Need::Never],
            Self::OneDegreeUp => [below, class],
            Self::Keen => [class; 2],
        }
    }
}

#[derive(Clone, Copy)]
enum Need {
    Nothing,
    Total(i64),
    Never,
}

/// One attack's chances, ready for any armour class.
pub(crate) struct AttackRoll {
    bare_chance: Option<RBig>,
    margin: Option<NonZeroU32>,
    /// Each kind of natural roll that can come up, with its chance and the attack's total then.
    naturals: Vec<(Natural, RBig, Estimate)>,
}

impl AttackRoll {
    pub(crate) fn new(weapon: &Weapon, bonus: &Estimate, budget: &Budget) -> Result<Self, Error> {
        let die = weapon.roll.clone().map_or_else(|| Distribution::die(20, budget), Ok)?;
        let is_d20 = (die.min(), die.max()) == (1, 20);
        let kind_of = |natural| Natural::of(natural, weapon, is_d20);
        let mut naturals = Vec::new();
        for kind in Natural::ALL {
            let faces = die.outcomes().filter(|face| kind_of(face.value()) == kind);
            let weight: UBig = faces.map(|face| face.weight()).sum();
            if weight.is_zero() {
                continue;
            }
            let total =
                match kind {
                    Natural::Misses | Natural::IsCritical => 0.into(),
                    _ => Estimate::from(die.given(budget, |natural| kind_of(natural) == kind)?)
                        .apply(Operation::Add, bonus, budget)?,
                };
            naturals.push((
                kind,
                RBig::from_parts(weight.into(), die.denominator().clone()),
                total,
            ));
        }
        let bare_chance =
            weapon.hit_chance.clone().map(|chance| chance.clamp(RBig::ZERO, RBig::ONE));
        Ok(Self { bare_chance, margin: weapon.critical_margin, naturals })
    }

    pub(crate) fn chances(
        &self,
        armor_class: Option<i64>,
        budget: &Budget,
    ) -> Result<Chances, Error> {
        let (None, Some(armor_class)) = (&self.bare_chance, armor_class) else {
            let hit = self.bare_chance.clone().unwrap_or(RBig::ONE);
            return Ok(Chances {
                miss: RBig::ONE - &hit,
                hit,
                critical: RBig::ZERO,
                is_exact: true,
            });
        };
        let mut reached = [RBig::ZERO, RBig::ZERO];
        let mut is_exact = true;
        for (kind, chance, total) in &self.naturals {
            for (sum, need) in reached.iter_mut().zip(kind.needs(armor_class, self.margin)) {
                match need {
                    Need::Nothing => *sum += chance,
                    Need::Total(least) => {
                        budget.spend(reading_cost(total))?;
                        let reaches = total.chance(least..);
                        is_exact &= reaches.is_exact;
                        *sum += chance * reaches.value;
                    }
                    Need::Never => {}
                }
            }
        }
        let [any_hit, critical] = reached;
        Ok(Chances { miss: RBig::ONE - &any_hit, hit: any_hit - &critical, critical, is_exact })
    }
}

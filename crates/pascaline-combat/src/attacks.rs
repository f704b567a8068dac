//! A round of attacks.

use crate::hitting::{Aim, Chances};
use crate::{Target, Weapon};
use pascaline_dice::{Budget, Error, Estimate, Figure, Operation, RBig, Rounding, UBig};

/// What one attack takes from the target, and the mean of that.
struct Dealt {
    roll: Estimate,
    mean: Figure,
}

/// A weapon's attacks on one target, ready for any armour class. With none, and no bare chance,
/// every attack hits and none is critical.
pub struct Attacks {
    /// For each attack in turn; later ones repeat the last.
    aims: Vec<Aim>,
    miss: Dealt,
    /// An ordinary and a critical hit.
    hits: [Dealt; 2],
    /// The same for the first hit of a round, if that differs.
    first_hits: Option<[Dealt; 2]>,
    sure_attacks: usize,
    chance_of_another: RBig,
}

/// About what it costs to read a figure from a roll and work with the fraction.
pub(crate) fn reading_cost(roll: &Estimate) -> u64 {
    let words = roll.distribution().denominator().as_words().len() as u64;
    500 + 20 * words * words + (words + 5) * roll.distribution().outcomes().count() as u64
}

impl Target {
    fn suffers(&self, damage: &Estimate, budget: &Budget) -> Result<Dealt, Error> {
        let mut roll = damage.apply(Operation::Subtract, &self.armor, budget)?;
        if roll.min().is_none_or(|min| min < 0) {
            roll = roll.apply(Operation::Max, &0.into(), budget)?;
        }
        if self.resists {
            roll = roll.apply(Operation::Divide(Rounding::Down), &2.into(), budget)?;
        }
        budget.spend(reading_cost(&roll))?;
        Ok(Dealt { mean: roll.mean(), roll })
    }
}

impl Weapon {
    /// Works out what each kind of blow takes from `target`.
    pub fn against(&self, target: &Target, budget: &Budget) -> Result<Attacks, Error> {
        let attacks = self.attacks_a_round();
        let sure_attacks = u32::try_from(attacks.floor()).map_err(|_| Error::TooMuchWork)? as usize;
        let with = |damage: &Estimate, once: &Estimate| {
            target.suffers(&damage.apply(Operation::Add, once, budget)?, budget)
        };
        let has_rider = [&self.once, &self.critical_once]
            .iter()
            .any(|once| (once.min(), once.max()) != (Some(0), Some(0)));
        let first_hits = has_rider.then(|| {
            Ok([with(&self.damage, &self.once)?, with(&self.critical_damage, &self.critical_once)?])
        });
        let bonuses = if self.to_hit.is_empty() { &[0.into()] } else { &self.to_hit[..] };
        Ok(Attacks {
            aims: bonuses
                .iter()
                .map(|bonus| Aim::new(self, bonus, budget))
                .collect::<Result<_, _>>()?,
            miss: target.suffers(&self.miss, budget)?,
            hits: [
                target.suffers(&self.damage, budget)?,
                target.suffers(&self.critical_damage, budget)?,
            ],
            first_hits: first_hits.transpose()?,
            sure_attacks,
            chance_of_another: attacks.fract(),
        })
    }
}

/// One of the rolls, by their chances, which add up to 1.
fn one_of<const N: usize>(
    parts: [(&RBig, Estimate); N],
    budget: &Budget,
) -> Result<Estimate, Error> {
    let common = parts
        .iter()
        .fold(UBig::ONE, |common, (chance, _)| (*chance * &common).denominator() * common);
    let weighted =
        parts.map(|(chance, roll)| ((chance * &common).into_parts().0.into_parts().1, roll));
    Estimate::mixture(&weighted, budget)
}

impl Attacks {
    fn chances(&self, armor_class: Option<i64>, budget: &Budget) -> Result<Vec<Chances>, Error> {
        self.aims.iter().map(|aim| aim.chances(armor_class, budget)).collect()
    }

    /// The mean damage of a round. Much quicker than the whole [`round`](Self::round).
    pub fn mean(&self, armor_class: Option<i64>, budget: &Budget) -> Result<Figure, Error> {
        let all = self.chances(armor_class, budget)?;
        let (mut total, mut none_has_hit) = (Figure::from(RBig::ZERO), RBig::ONE);
        for attack in 0..self.sure_attacks + usize::from(!self.chance_of_another.is_zero()) {
            let chances = &all[attack.min(all.len() - 1)];
            let happens =
                if attack < self.sure_attacks { &RBig::ONE } else { &self.chance_of_another };
            let words = total.value.denominator().as_words().len() as u64;
            budget.spend(1500 + 100 * words * words)?;
            let mut add = |chance: RBig, dealt: &Dealt| {
                total.is_exact &= chances.is_exact && (dealt.mean.is_exact || chance.is_zero());
                total.value += chance * happens * &dealt.mean.value;
            };
            add(chances.miss.clone(), &self.miss);
            for (kind, chance) in [&chances.hit, &chances.critical].into_iter().enumerate() {
                let is_first =
                    self.first_hits.as_ref().map_or(RBig::ZERO, |_| chance * &none_has_hit);
                add(chance - &is_first, &self.hits[kind]);
                self.first_hits.iter().for_each(|first| add(is_first.clone(), &first[kind]));
            }
            if self.first_hits.is_some() {
                none_has_hit *= &chances.miss;
            }
        }
        Ok(total)
    }

    /// The damage of a round.
    pub fn round(&self, armor_class: Option<i64>, budget: &Budget) -> Result<Estimate, Error> {
        let all = self.chances(armor_class, budget)?;
        let mut round = self.series(&all, self.sure_attacks, budget)?;
        if !self.chance_of_another.is_zero() {
            let longer = self.series(&all, self.sure_attacks + 1, budget)?;
            round = one_of(
                [
                    (&self.chance_of_another, longer),
                    (&(RBig::ONE - &self.chance_of_another), round),
                ],
                budget,
            )?;
        }
        // A hit that rests on a bonus cut short could have gone either way.
        Ok(if all.iter().all(|chances| chances.is_exact) { round } else { round.in_doubt() })
    }

    /// Built from the last attack back: what the rest deals before the first hit, and after it.
    fn series(&self, all: &[Chances], attacks: usize, budget: &Budget) -> Result<Estimate, Error> {
        let plus = |dealt: &Dealt, rest: &Estimate| dealt.roll.apply(Operation::Add, rest, budget);
        let (mut before_a_hit, mut after_a_hit) = (Estimate::from(0), Estimate::from(0));
        for attack in (0..attacks).rev() {
            let Chances { miss, hit, critical, .. } = &all[attack.min(all.len() - 1)];
            if let Some([first, first_critical]) = &self.first_hits {
                let parts = [
                    (miss, plus(&self.miss, &before_a_hit)?),
                    (hit, plus(first, &after_a_hit)?),
                    (critical, plus(first_critical, &after_a_hit)?),
                ];
                before_a_hit = one_of(parts, budget)?;
            }
            let one = one_of(
                [
                    (miss, self.miss.roll.clone()),
                    (hit, self.hits[0].roll.clone()),
                    (critical, self.hits[1].roll.clone()),
                ],
                budget,
            )?;
            after_a_hit = one.apply(Operation::Add, &after_a_hit, budget)?;
        }
        Ok(if self.first_hits.is_some() { before_a_hit } else { after_a_hit })
    }
}

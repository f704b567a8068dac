//! A round of attacks.

use crate::hitting::{AttackRoll, Chances, reading_cost};
use crate::{Target, Weapon};
use pascaline_dice::{
    Budget, Distribution, Error, Estimate, Figure, Limbs, Operation, RBig, Rounding, UBig, to_usize,
};

/// Adding one attack to a mean costs a fixed part, and a part that grows as the square of its
/// words.
const WORK_PER_ATTACK: u64 = 1500;
const WORK_PER_SQUARED_WORD: u64 = 100;

/// What one attack takes from the target, and the mean of that.
pub(crate) struct Damage {
    pub roll: Estimate,
    mean: Figure,
}

/// A weapon's attacks on one target, ready for any armour class. With no armour class and no
/// [`Weapon::hit_chance`], every attack hits and none is critical.
pub struct Attacks {
    /// There is one for each attack in turn, and later attacks repeat the last.
    attack_rolls: Vec<AttackRoll>,
    pub(crate) miss: Damage,
    /// The damage of an ordinary hit, then that of a critical hit.
    pub(crate) hits: [Damage; 2],
    /// The damage of the first hit of a round, ordinary then critical, if it differs from later
    /// hits.
    pub(crate) first_hits: Option<[Damage; 2]>,
    /// How many attacks a round has. If there are several attack rolls, it has at least as many.
    pub(crate) count: Distribution,
}

impl Target {
    fn damage_taken(&self, damage: &Estimate, budget: &Budget) -> Result<Damage, Error> {
        let mut roll = damage.apply(Operation::Subtract, &self.armor, budget)?;
        if roll.min().is_none_or(|min| min < 0) {
            roll = roll.apply(Operation::Max, &0.into(), budget)?;
        }
        if self.resists {
            roll = roll.apply(Operation::Divide(Rounding::Down), &2.into(), budget)?;
        }
        budget.spend(reading_cost(&roll))?;
        Ok(Damage { mean: roll.mean(), roll })
    }
}

impl Weapon {
    /// Works out what a miss, a hit and a critical hit each take from `target`.
    pub fn against(&self, target: &Target, budget: &Budget) -> Result<Attacks, Error> {
        let count = self.attack_count(budget)?;
        if u32::try_from(count.max()).is_err() {
            return Err(Error::TooMuchWork);
        }
        let with = |damage: &Estimate, once: &Estimate| {
            target.damage_taken(&damage.apply(Operation::Add, once, budget)?, budget)
        };
        let has_rider = [&self.once, &self.critical_once]
            .iter()
            .any(|once| (once.min(), once.max()) != (Some(0), Some(0)));
        let first_hits = has_rider.then(|| {
            Ok([with(&self.damage, &self.once)?, with(&self.critical_damage, &self.critical_once)?])
        });
        let bonuses = if self.to_hit.is_empty() { &[0.into()] } else { &self.to_hit[..] };
        Ok(Attacks {
            attack_rolls: bonuses
                .iter()
                .map(|bonus| AttackRoll::new(self, bonus, budget))
                .collect::<Result<_, _>>()?,
            miss: target.damage_taken(&self.miss, budget)?,
            hits: [
                target.damage_taken(&self.damage, budget)?,
                target.damage_taken(&self.critical_damage, budget)?,
            ],
            first_hits: first_hits.transpose()?,
            count,
        })
    }
}

/// Gives the weight of `chance` over a denominator that is a multiple of its own.
pub(crate) fn weight_over(chance: &RBig, denominator: &UBig) -> UBig {
    let (numerator, _) = (chance * denominator).into_parts();
    let (_sign, weight) = numerator.into_parts();
    weight
}

/// Mixes the rolls by their chances, which add up to 1.
fn one_of<const N: usize>(
    parts: [(&RBig, Estimate); N],
    budget: &Budget,
) -> Result<Estimate, Error> {
    let common = parts
        .iter()
        .fold(UBig::ONE, |common, (chance, _)| (*chance * &common).denominator() * common);
    let weighted = parts.map(|(chance, roll)| (weight_over(chance, &common), roll));
    Estimate::mixture(&weighted, budget)
}

impl Attacks {
    pub(crate) fn chances(
        &self,
        armor_class: Option<i64>,
        budget: &Budget,
    ) -> Result<Vec<Chances>, Error> {
        self.attack_rolls
            .iter()
            .map(|attack_roll| attack_roll.chances(armor_class, budget))
            .collect()
    }

    /// Returns the mean damage of a round, much more quickly than [`round`](Self::round) can.
    pub fn mean(&self, armor_class: Option<i64>, budget: &Budget) -> Result<Figure, Error> {
        let all = self.chances(armor_class, budget)?;
        let mut total = Figure::from(RBig::ZERO);
        let mut none_has_hit = RBig::ONE;
        for attack in 0..self.count.max() {
            let chances = &all[to_usize(attack).min(all.len() - 1)];
            let happens = &if attack < self.count.min() {
                RBig::ONE
            } else {
                budget.spend(reading_cost(&self.count.clone().into()))?;
                self.count.chance(attack + 1..)
            };
            let words = total.value.denominator().limb_count() as u64;
            budget.spend(WORK_PER_ATTACK + WORK_PER_SQUARED_WORD * words * words)?;
            let mut add = |chance: RBig, dealt: &Damage| {
                total.is_exact &= chances.is_exact && (dealt.mean.is_exact || chance.is_zero());
                total.value += chance * happens * &dealt.mean.value;
            };
            add(chances.miss.clone(), &self.miss);
            for (kind, chance) in [&chances.hit, &chances.critical].into_iter().enumerate() {
                let is_first =
                    self.first_hits.as_ref().map_or(RBig::ZERO, |_| chance * &none_has_hit);
                add(chance - &is_first, &self.hits[kind]);
                if let Some(first) = &self.first_hits {
                    add(is_first, &first[kind]);
                }
            }
            if self.first_hits.is_some() {
                none_has_hit *= &chances.miss;
            }
        }
        Ok(total)
    }

    /// Returns the damage of a round.
    pub fn round(&self, armor_class: Option<i64>, budget: &Budget) -> Result<Estimate, Error> {
        let all = self.chances(armor_class, budget)?;
        let leading = &all[..all.len() - 1];
        let last = &all[all.len() - 1];
        // The round is built from its last attack back. The attacks that share the last attack roll
        // are alike, so their number is the only thing that the roll of the count changes.
        let mut rest = RemainingDamage { before_a_hit: 0.into(), after_a_hit: 0.into() };
        let mut made = leading.len() as i64;
        let mut befores = Vec::new();
        let mut afters = Vec::new();
        for count in self.count.outcomes() {
            if self.first_hits.is_none() && count.value() > made + 1 {
                let more =
                    self.one(last, budget)?.sum_of(&(count.value() - made).into(), budget)?;
                rest.after_a_hit = more.apply(Operation::Add, &rest.after_a_hit, budget)?;
                made = count.value();
            }
            while made < count.value() {
                rest = self.one_before(&rest, last, budget)?;
                made += 1;
            }
            befores.push((count.weight(), rest.before_a_hit.clone()));
            afters.push((count.weight(), rest.after_a_hit.clone()));
        }
        if befores.len() > 1 {
            rest.before_a_hit = Estimate::mixture(&befores, budget)?;
            rest.after_a_hit = Estimate::mixture(&afters, budget)?;
        }
        for chances in leading.iter().rev() {
            rest = self.one_before(&rest, chances, budget)?;
        }
        let round = if self.first_hits.is_some() { rest.before_a_hit } else { rest.after_a_hit };
        // A hit that rests on a bonus cut short could have gone either way.
        let is_exact = all.iter().all(|chances| chances.is_exact);
        Ok(if is_exact { round } else { round.in_doubt_as_a_count() })
    }

    /// Puts one more attack in front of the rest.
    fn one_before(
        &self,
        rest: &RemainingDamage,
        chances: &Chances,
        budget: &Budget,
    ) -> Result<RemainingDamage, Error> {
        let Chances { miss, hit, critical, .. } = chances;
        let plus = |dealt: &Damage, rest: &Estimate| dealt.roll.apply(Operation::Add, rest, budget);
        let before_a_hit = match &self.first_hits {
            Some([first, first_critical]) => one_of(
                [
                    (miss, plus(&self.miss, &rest.before_a_hit)?),
                    (hit, plus(first, &rest.after_a_hit)?),
                    (critical, plus(first_critical, &rest.after_a_hit)?),
                ],
                budget,
            )?,
            None => 0.into(),
        };
        let after_a_hit =
            self.one(chances, budget)?.apply(Operation::Add, &rest.after_a_hit, budget)?;
        Ok(RemainingDamage { before_a_hit, after_a_hit })
    }

    /// Returns the damage of an attack that is not the first hit.
    fn one(&self, chances: &Chances, budget: &Budget) -> Result<Estimate, Error> {
        let Chances { miss, hit, critical, .. } = chances;
        let [on_a_hit, on_a_critical] = self.hits.each_ref().map(|damage| damage.roll.clone());
        one_of([(miss, self.miss.roll.clone()), (hit, on_a_hit), (critical, on_a_critical)], budget)
    }
}

/// What the remaining attacks of a round deal, if none has hit yet and if one has.
struct RemainingDamage {
    /// This is only worked out if the first hit differs from the others.
    before_a_hit: Estimate,
    after_a_hit: Estimate,
}

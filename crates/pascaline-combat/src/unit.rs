//! Attacks on a unit of several models.
//!
//! A unit's *losses* are the hit points of its slain models and the wounds of the next one. An
//! attack adds its damage to them, but never past the end of that model.

use crate::attacks::{Attacks, Damage, weight_over};
use crate::hitting::Chances;
use pascaline_dice::{
    Budget, Countdown, Distribution, Error, Estimate, Limbs, Operation, RBig, UBig, to_usize,
};
use std::collections::BTreeMap;
use std::num::NonZeroU32;

/// What it costs to add one product to a map, beside its words.
const WORK_PER_ENTRY: u64 = 100;
const WORK_PER_ENTRY_WORD: u64 = 3;
const BYTES_PER_ENTRY: u64 = 80;
const BYTES_PER_WORD: u64 = 8;
/// Adding one outcome's chance costs a fixed part, and a part that grows as the square of its
/// words.
const WORK_PER_OUTCOME: u64 = 1000;
const WORK_PER_SQUARED_WORD: u64 = 50;

/// Models that are alike. Damage goes to the wounded one, and what an attack deals beyond its hit
/// points is lost.
///
/// ```
/// use pascaline_combat::{Target, Unit, Weapon};
/// use pascaline_dice::Budget;
///
/// let budget = Budget::default();
/// let mut gun = Weapon::new(2.into());
/// gun.attacks = 5.into();
/// let unit = Unit::new(10.try_into()?, 3.try_into()?).unwrap();
/// let slain = unit.slain(&gun.against(&Target::default(), &budget)?, None, &budget)?;
/// assert_eq!(slain.mean().value.to_string(), "2");
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Copy, Debug)]
pub struct Unit {
    /// The hit points of one model.
    each: NonZeroU32,
    /// The hit points of all of them.
    all: NonZeroU32,
}

/// Maps each amount of losses, or of damage, to its weight.
type WeightMap = BTreeMap<i64, UBig>;

/// One attack's damage, as weights over one denominator.
struct AttackWeights {
    miss: WeightMap,
    hit: WeightMap,
    first_hit: WeightMap,
    denominator: UBig,
    is_exact: bool,
}

impl Unit {
    /// Makes a unit of `models` models with `hit_points` each. Returns `None` if they have 2³² hit
    /// points or more in all.
    pub fn new(models: NonZeroU32, hit_points: NonZeroU32) -> Option<Self> {
        Some(Self { each: hit_points, all: models.checked_mul(hit_points)? })
    }

    /// Returns the number of models that one round slays, if none was wounded before.
    pub fn slain(
        &self,
        attacks: &Attacks,
        armor_class: Option<i64>,
        budget: &Budget,
    ) -> Result<Estimate, Error> {
        let attack_weights = self.attack_weights(attacks, armor_class, budget)?;
        let losses = self.round(attacks, &attack_weights, 0, budget)?;
        let each = i64::from(self.each.get());
        Ok(with_exactness(losses.map(budget, |losses| Ok(losses / each))?, &attack_weights))
    }

    /// Returns the countdown of rounds until every model is slain. Wounds carry over between
    /// rounds.
    pub fn countdown(
        &self,
        attacks: &Attacks,
        armor_class: Option<i64>,
        budget: &Budget,
    ) -> Result<Countdown, Error> {
        if self.each == self.all {
            return Countdown::new(&attacks.round(armor_class, budget)?, self.all, budget);
        }
        let attack_weights = self.attack_weights(attacks, armor_class, budget)?;
        let each = i64::from(self.each.get());
        let mut steps = Vec::new();
        for left in 1..=each {
            let losses = self.round(attacks, &attack_weights, each - left, budget)?;
            let step =
                losses.apply(Operation::Subtract, &Distribution::constant(each - left), budget)?;
            // A round that cannot finish this model loses nothing, however much more it has left.
            let is_last = step.max() < left;
            steps.push(with_exactness(step, &attack_weights));
            if is_last {
                break;
            }
        }
        Countdown::in_stages(&steps, self.each, self.all, budget)
    }

    fn attack_weights(
        &self,
        attacks: &Attacks,
        armor_class: Option<i64>,
        budget: &Budget,
    ) -> Result<Vec<AttackWeights>, Error> {
        let all = attacks.chances(armor_class, budget)?;
        all.iter().map(|chances| self.weights_of_attack(attacks, chances, budget)).collect()
    }

    fn weights_of_attack(
        &self,
        attacks: &Attacks,
        chances: &Chances,
        budget: &Budget,
    ) -> Result<AttackWeights, Error> {
        let first_hits = attacks.first_hits.as_ref().unwrap_or(&attacks.hits);
        let mut is_exact = chances.is_exact;
        let mut mix = |parts: &[(&RBig, &Damage)]| -> Result<BTreeMap<i64, RBig>, Error> {
            let mut sums = BTreeMap::new();
            for (chance, dealt) in parts.iter().filter(|(chance, _)| !chance.is_zero()) {
                let most = i64::from(self.each.get()).into();
                let damage = dealt.roll.apply(Operation::Min, &most, budget)?;
                is_exact &= damage.is_exact();
                let words = damage.distribution().denominator().limb_count() as u64;
                for outcome in damage.distribution().outcomes() {
                    budget.spend(WORK_PER_OUTCOME + WORK_PER_SQUARED_WORD * words * words)?;
                    *sums.entry(outcome.value()).or_default() += *chance * outcome.chance();
                }
            }
            Ok(sums)
        };
        // Each of these maps an amount of damage to its chance.
        let by_kind = [
            mix(&[(&chances.miss, &attacks.miss)])?,
            mix(&[(&chances.hit, &attacks.hits[0]), (&chances.critical, &attacks.hits[1])])?,
            mix(&[(&chances.hit, &first_hits[0]), (&chances.critical, &first_hits[1])])?,
        ];
        let denominator = (by_kind.iter().flat_map(BTreeMap::values))
            .fold(UBig::ONE, |common, chance| (chance * &common).denominator() * common);
        let weight = |chance: RBig| weight_over(&chance, &denominator);
        let [miss, hit, first_hit] = by_kind.map(|chances| {
            chances.into_iter().map(|(damage, chance)| (damage, weight(chance))).collect()
        });
        Ok(AttackWeights { miss, hit, first_hit, denominator, is_exact })
    }

    /// Returns the losses after one round that begins with `start` losses.
    fn round(
        &self,
        attacks: &Attacks,
        attack_weights: &[AttackWeights],
        start: i64,
        budget: &Budget,
    ) -> Result<Distribution, Error> {
        let mut before_a_hit = WeightMap::from([(start, UBig::ONE)]);
        let mut after_a_hit = WeightMap::new();
        let mut made = 0;
        let mut parts = Vec::new();
        for count in attacks.count.outcomes() {
            while made < count.value() {
                let attack = &attack_weights[to_usize(made).min(attack_weights.len() - 1)];
                let hit = [
                    (&before_a_hit, &attack.first_hit),
                    (&after_a_hit, &attack.miss),
                    (&after_a_hit, &attack.hit),
                ];
                after_a_hit = self.after_attack(&hit, &attack.denominator, budget)?;
                before_a_hit = self.after_attack(
                    &[(&before_a_hit, &attack.miss)],
                    &attack.denominator,
                    budget,
                )?;
                made += 1;
            }
            let weights = before_a_hit.iter().chain(&after_a_hit);
            let losses = weights.map(|(&losses, weight)| (losses, weight.clone()));
            parts.push((count.weight(), Distribution::weighted(losses, budget)?));
        }
        Distribution::mixture(&parts, budget)
    }

    /// Deals each pair's damage on top of its losses, and adds up the weights of the new losses.
    fn after_attack(
        &self,
        pairs: &[(&WeightMap, &WeightMap)],
        denominator: &UBig,
        budget: &Budget,
    ) -> Result<WeightMap, Error> {
        let (each, all) = (i64::from(self.each.get()), i64::from(self.all.get()));
        let mut next = WeightMap::new();
        let mut held = budget.hold(0)?;
        for (states, damages) in pairs {
            for (&losses, weight) in *states {
                let words = weight.limb_count() as u64 * denominator.limb_count() as u64;
                budget
                    .spend(damages.len() as u64 * (WORK_PER_ENTRY + WORK_PER_ENTRY_WORD * words))?;
                // The old map lives as long as the new one, so each entry is counted twice.
                let entries = 2 * (next.len() + damages.len()) as u64;
                held.raise_to(entries * (BYTES_PER_ENTRY + BYTES_PER_WORD * words))?;
                let end_of_model = ((losses / each + 1) * each).min(all);
                for (damage, ways) in *damages {
                    *next.entry((losses + damage).min(end_of_model)).or_default() += weight * ways;
                }
            }
        }
        Ok(next)
    }
}

fn with_exactness(count: Distribution, attack_weights: &[AttackWeights]) -> Estimate {
    let count = Estimate::from(count);
    if attack_weights.iter().all(|attack| attack.is_exact) {
        count
    } else {
        count.in_doubt_as_a_count()
    }
}

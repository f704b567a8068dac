//! Seeded random weapons against a fight played out roll by roll.

use pascaline_combat::{HeadToHead, Target, Weapon};
use pascaline_dice::{Approx, Budget, Countdown, Distribution, Estimate, Figure, RBig};
use rand::{Rng, SeedableRng};
use rand_chacha::ChaCha8Rng;
use std::collections::BTreeMap;

type Chances = BTreeMap<i64, RBig>;

fn chances(roll: &Estimate) -> Chances {
    roll.distribution().outcomes().map(|outcome| (outcome.value(), outcome.chance())).collect()
}

fn fraction(numerator: i32, denominator: u32) -> RBig {
    RBig::from_parts(numerator.into(), denominator.into())
}

fn random_fight(random: &mut ChaCha8Rng) -> (Weapon, Target, Option<i64>) {
    let budget = Budget::default();
    let mut roll = |highest: i64| {
        let low = random.random_range(-1..=highest);
        Estimate::from(
            Distribution::uniform(low..=low + random.random_range(0..2), &budget).unwrap(),
        )
    };
    let (mut weapon, mut target) = (Weapon::new(roll(4)), Target::default());
    (weapon.critical_damage, weapon.miss, weapon.to_hit, target.armor) =
        (roll(7), roll(0), vec![roll(8), roll(3)], roll(1));
    let riders = (roll(2), roll(4));
    if random.random() {
        (weapon.once, weapon.critical_once) = riders;
    }
    weapon.to_hit.truncate(random.random_range(0..3));
    weapon.roll = random.random_bool(0.3).then(|| Distribution::die(12, &budget).unwrap());
    weapon.critical_from = random.random_bool(0.4).then(|| random.random_range(10..21));
    weapon.hit_chance = random.random_bool(0.2).then(|| fraction(random.random_range(0..=3), 3));
    weapon.attacks = fraction(random.random_range(1..8), 2);
    target.resists = random.random_bool(0.3);
    (weapon, target, random.random_bool(0.8).then(|| random.random_range(0..30)))
}

/// 0 for a miss, 1 for a hit, 2 for a critical hit.
fn kinds(weapon: &Weapon, attack: usize, armor_class: Option<i64>) -> Vec<(usize, RBig)> {
    let (None, Some(armor_class)) = (&weapon.hit_chance, armor_class) else {
        let chance = weapon.hit_chance.clone().unwrap_or(RBig::ONE);
        return vec![(0, RBig::ONE - &chance), (1, chance)];
    };
    let sides = weapon.roll.as_ref().map_or(20, Distribution::max);
    let bonus = weapon.to_hit.get(attack).or(weapon.to_hit.last()).cloned().unwrap_or(0.into());
    let critical_from = weapon.critical_from.unwrap_or(20);
    let kind = |natural, bonus| match natural {
        1 if sides == 20 => 0,
        _ if natural >= critical_from => 2,
        _ => usize::from(natural + bonus >= armor_class),
    };
    let mut kinds = vec![(0, RBig::ZERO), (1, RBig::ZERO), (2, RBig::ZERO)];
    (1..=sides).for_each(|natural| {
        chances(&bonus)
            .into_iter()
            .for_each(|(bonus, chance)| kinds[kind(natural, bonus)].1 += chance / RBig::from(sides))
    });
    kinds
}

fn played_round(weapon: &Weapon, target: &Target, armor_class: Option<i64>) -> Chances {
    let mut states = BTreeMap::from([((0, false), RBig::ONE)]);
    for attack in 0..4 {
        let happens = (weapon.attacks_a_round() - RBig::from(attack)).clamp(RBig::ZERO, RBig::ONE);
        for ((total, has_hit), chance) in std::mem::take(&mut states) {
            *states.entry((total, has_hit)).or_default() += &chance * (RBig::ONE - &happens);
            for (kind, p) in kinds(weapon, attack, armor_class) {
                let rider = if kind == 0 || has_hit {
                    &0.into()
                } else {
                    [&weapon.once, &weapon.critical_once][kind - 1]
                };
                let [damages, riders, armors] = [
                    [&weapon.miss, &weapon.damage, &weapon.critical_damage][kind],
                    rider,
                    &target.armor,
                ]
                .map(chances);
                for ((damage, q), (rider, r)) in damages
                    .iter()
                    .flat_map(|damage| riders.iter().map(move |rider| (damage, rider)))
                {
                    for (armor, s) in &armors {
                        let dealt =
                            (damage + rider - armor).max(0) / if target.resists { 2 } else { 1 };
                        *states.entry((total + dealt, has_hit || kind > 0)).or_default() +=
                            &chance * &happens * &p * q * r * s;
                    }
                }
            }
        }
    }
    let mut totals = Chances::new();
    states
        .into_iter()
        .filter(|(_, chance)| !chance.is_zero())
        .for_each(|((total, _), chance)| *totals.entry(total).or_default() += chance);
    totals
}

fn random_round(random: &mut ChaCha8Rng) -> Estimate {
    let ((weapon, target, armor_class), budget) = (random_fight(random), Budget::default());
    weapon.against(&target, &budget).unwrap().round(armor_class, &budget).unwrap()
}

#[test]
fn a_round_and_its_mean_agree_with_playing_it_out() {
    let (mut random, budget) = (ChaCha8Rng::seed_from_u64(1), Budget::default());
    for case in 0..150 {
        let (weapon, target, armor_class) = random_fight(&mut random);
        let attacks = weapon.against(&target, &budget).unwrap();
        let round = attacks.round(armor_class, &budget).unwrap();
        assert_eq!(chances(&round), played_round(&weapon, &target, armor_class), "case {case}");
        assert_eq!(attacks.mean(armor_class, &budget).unwrap(), round.mean(), "case {case}");
    }
}

/// The chance of still standing after 0, 1, 2… rounds.
fn survival(round: &Estimate, hit_points: u32) -> Vec<f64> {
    let steps: Vec<_> =
        round.distribution().rows().map(|row| (row.value as usize, row.equal.to_f64())).collect();
    let taken = std::iter::successors(Some(vec![1.0]), |taken: &Vec<f64>| {
        let mut next = vec![0.0; hit_points as usize];
        for ((before, p), (step, q)) in
            taken.iter().enumerate().flat_map(|before| steps.iter().map(move |step| (before, step)))
        {
            next.get_mut(before + step).into_iter().for_each(|chance| *chance += p * q);
        }
        Some(next)
    });
    taken.take(3000).map(|taken| taken.iter().sum()).collect()
}

#[test]
fn kills_and_duels_agree_with_summing_over_rounds_exactly_and_in_floating_point() {
    let (mut random, mut seen) = (ChaCha8Rng::seed_from_u64(2), [0; 2]);
    for case in 0..60 {
        let sides = [(); 2].map(|()| (random_round(&mut random), random.random_range(1..25_u32)));
        let [first, second] =
            sides.each_ref().map(|(round, hit_points)| survival(round, *hit_points));
        let [own, rival] = sides.map(|(round, hit_points)| {
            Countdown::new(&round, hit_points.try_into().unwrap(), &Budget::default()).unwrap()
        });
        if first[2999] + second[2999] > 1e-14 {
            continue;
        }
        for work in [Budget::DEFAULT_WORK, 40_000] {
            let mut check = |figure: &Figure, expected: f64| {
                assert!(
                    (Approx::from(&figure.value).to_f64() - expected).abs()
                        < 1e-9 * expected.max(1.0),
                    "case {case}"
                );
                seen[usize::from(figure.is_exact)] += 1;
            };
            let budget = || Budget::new(work, 1 << 30);
            check(&own.mean_rolls(&budget()).unwrap().unwrap(), first.iter().sum());
            check(&own.chances_by_roll(9, &budget()).unwrap()[8], 1.0 - first[9]);
            check(
                &own.against(&rival, &budget()).unwrap()[0],
                (1..3000).map(|round| (first[round - 1] - first[round]) * second[round - 1]).sum(),
            );
        }
    }
    assert!(seen[0] > 20 && seen[1] > 100, "{seen:?}");
}

#[test]
fn leads_agree_with_the_chance_at_every_threshold() {
    let mut random = ChaCha8Rng::seed_from_u64(3);
    for case in 0..100 {
        let [first, second] = [(); 2].map(|()| random_round(&mut random));
        let leads = HeadToHead::new(&first, &second, &Budget::default()).unwrap().leads;
        for threshold in 0..60 {
            let order = first.chance(threshold..).value.cmp(&second.chance(threshold..).value);
            let lead = leads.iter().find(|lead| lead.thresholds.contains(&threshold));
            assert!(
                order.is_eq() || lead.is_some_and(|lead| lead.is_first == order.is_gt()),
                "case {case}"
            );
        }
        assert!(leads.windows(2).all(|pair| pair[0].is_first != pair[1].is_first));
    }
}

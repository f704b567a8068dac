//! Seeded random weapons against a fight played out roll by roll.

use pascaline_combat::{HeadToHead, Target, Unit, Weapon};
use pascaline_dice::{
    Approx, Budget, Countdown, Distribution, Estimate, Explosion, ExplosionKind, Figure, Pool, RBig,
};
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
    let mut weapon = Weapon::new(roll(4));
    let mut target = Target::default();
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
    if random.random_bool(0.3) {
        let least = random.random_range(-1..3);
        weapon.rolled_attacks = Some(Distribution::uniform(least..=least + 2, &budget).unwrap());
    }
    if random.random_bool(0.4) {
        weapon.critical_margin = random.random_range(1..12_u32).try_into().ok();
    }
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
    let by_degrees = |natural: i64, bonus: i64, margin: i64| {
        let over = natural + bonus - armor_class;
        let degree = i64::from(over > -margin) + i64::from(over >= 0) + i64::from(over >= margin);
        let degree = match natural {
            1 if sides == 20 => degree - 1,
            20 if sides == 20 => degree + 1,
            _ if degree == 2 && weapon.critical_from.is_some_and(|from| natural >= from) => 3,
            _ => degree,
        };
        (degree.clamp(1, 3) - 1) as usize
    };
    let kind = |natural, bonus| match natural {
        _ if let Some(margin) = weapon.critical_margin => {
            by_degrees(natural, bonus, margin.get().into())
        }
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

/// The chance of each number of attacks.
fn counts(weapon: &Weapon) -> Chances {
    let mut counts = Chances::new();
    let least = if weapon.to_hit.len() > 1 { weapon.to_hit.len() as i64 } else { 0 };
    let whole = i64::try_from(weapon.attacks.floor()).unwrap();
    let fixed = [(whole, RBig::ONE - weapon.attacks.fract()), (whole + 1, weapon.attacks.fract())];
    let all = weapon.rolled_attacks.clone().map_or(fixed.into(), |rolled| chances(&rolled.into()));
    all.into_iter()
        .for_each(|(count, chance)| *counts.entry(count.max(least)).or_default() += chance);
    counts
}

fn played_round(weapon: &Weapon, target: &Target, armor_class: Option<i64>) -> Chances {
    played_from(0, |total, dealt| total + dealt, weapon, target, armor_class)
}

/// `after` gives the total once an attack has dealt so much.
fn played_from(
    start: i64,
    after: impl Fn(i64, i64) -> i64,
    weapon: &Weapon,
    target: &Target,
    armor_class: Option<i64>,
) -> Chances {
    let mut states: BTreeMap<_, _> =
        counts(weapon).into_iter().map(|(count, chance)| ((start, false, count), chance)).collect();
    for attack in 0..4 {
        for ((total, has_hit, count), chance) in std::mem::take(&mut states) {
            if count <= attack as i64 {
                *states.entry((total, has_hit, count)).or_default() += chance;
                continue;
            }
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
                        *states
                            .entry((after(total, dealt), has_hit || kind > 0, count))
                            .or_default() += &chance * &p * q * r * s;
                    }
                }
            }
        }
    }
    let mut totals = Chances::new();
    states
        .into_iter()
        .filter(|(_, chance)| !chance.is_zero())
        .for_each(|((total, ..), chance)| *totals.entry(total).or_default() += chance);
    totals
}

fn random_round(random: &mut ChaCha8Rng) -> Estimate {
    let (weapon, target, armor_class) = random_fight(random);
    let budget = Budget::default();
    weapon.against(&target, &budget).unwrap().round(armor_class, &budget).unwrap()
}

#[test]
fn a_round_and_its_mean_agree_with_playing_it_out() {
    let mut random = ChaCha8Rng::seed_from_u64(1);
    let budget = Budget::default();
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
    let mut random = ChaCha8Rng::seed_from_u64(2);
    let mut seen = [0; 2];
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

#[test]
fn a_unit_loses_models_as_when_it_is_played_out() {
    let mut random = ChaCha8Rng::seed_from_u64(4);
    let budget = Budget::default();
    for case in 0..40 {
        let (weapon, target, armor_class) = random_fight(&mut random);
        let (models, each) = (random.random_range(1..4_u32), random.random_range(1..6_u32));
        let unit = Unit::new(models.try_into().unwrap(), each.try_into().unwrap()).unwrap();
        let (all, each) = (i64::from(models * each), i64::from(each));
        let after = |lost: i64, dealt: i64| (lost + dealt.min(each - lost % each)).min(all);
        let rounds: Vec<_> =
            (0..all).map(|lost| played_from(lost, after, &weapon, &target, armor_class)).collect();

        let attacks = weapon.against(&target, &budget).unwrap();
        let mut slain = Chances::new();
        rounds[0]
            .iter()
            .for_each(|(lost, chance)| *slain.entry(lost / each).or_default() += chance);
        assert_eq!(chances(&unit.slain(&attacks, armor_class, &budget).unwrap()), slain, "{case}");

        let countdown = unit.countdown(&attacks, armor_class, &budget).unwrap();
        if rounds[0].keys().eq([&0]) {
            assert_eq!(countdown.mean_rolls(&budget), Ok(None));
            continue;
        }
        let mut means = BTreeMap::from([(all, RBig::ZERO)]);
        for lost in (0..all).rev() {
            let onwards = || rounds[lost as usize].range(lost + 1..);
            let moving = onwards().fold(RBig::ZERO, |sum, (_, chance)| sum + chance);
            let sum = onwards().fold(RBig::ONE, |sum, (next, chance)| sum + chance * &means[next]);
            means.insert(lost, sum / moving);
        }
        assert_eq!(countdown.mean_rolls(&budget).unwrap().unwrap().value, means[&0], "{case}");
        let nearly = countdown.mean_rolls_nearly(&budget).unwrap().unwrap();
        assert!(is_close(&nearly.value, &means[&0]), "case {case}");
        let at_once = rounds[0].get(&all).cloned().unwrap_or_default();
        assert_eq!(countdown.chances_by_roll(1, &budget).unwrap()[0].value, at_once, "{case}");
    }
}

fn is_close(rounded: &RBig, exact: &RBig) -> bool {
    (Approx::from(&(rounded / exact)).to_f64() - 1.0).abs() < 1e-11
}

#[test]
fn a_long_mean_in_floating_point_agrees_with_the_exact_one() {
    let mut random = ChaCha8Rng::seed_from_u64(5);
    let budget = Budget::default();
    for goal in [1, 70, 5000_u32] {
        let step = Distribution::uniform(random.random_range(0..9)..=60, &budget).unwrap();
        let countdown = Countdown::new(&step.into(), goal.try_into().unwrap(), &budget).unwrap();
        let exact = countdown.mean_rolls_exactly(&budget).unwrap().unwrap();
        let nearly = countdown.mean_rolls_nearly(&budget).unwrap().unwrap();
        assert!(exact.is_exact && !nearly.is_exact && is_close(&nearly.value, &exact.value));
    }
}

/// The last case is a chance of about 1e-480, far under the smallest double.
#[test]
fn the_loser_of_a_floating_point_duel_keeps_the_digits_of_their_chance() {
    let budget = Budget::default();
    let side = |misses: u64, hits: u64| {
        let step = Distribution::weighted([(0, misses), (1, hits)], &budget).unwrap();
        Countdown::new(&step.into(), 40.try_into().unwrap(), &budget).unwrap()
    };
    for misses in [3, 1000, 1_000_000_000_000] {
        let (weak, strong) = (side(misses, 1), side(1, 9));
        for [first, second] in [[&weak, &strong], [&strong, &weak]] {
            let exact = first.against(second, &budget).unwrap();
            let nearly = first.against(second, &Budget::new(400_000, 1 << 30)).unwrap();
            for (exact, nearly) in exact.iter().zip(&nearly) {
                assert!(
                    exact.is_exact && !nearly.is_exact && is_close(&nearly.value, &exact.value)
                );
            }
        }
    }
}

#[test]
fn what_only_a_cut_explosion_kept_from_happening_is_not_exact() {
    let budget = Budget::default();
    let d6 = Distribution::die(6, &budget).unwrap();
    let explosion = Explosion::endless(d6.clone(), (6..).into(), ExplosionKind::Extra, 1e-3);
    let exploding = Pool::of(1, d6).explode(explosion.unwrap()).sum(&budget).unwrap();

    let mut armored = Target::default();
    armored.armor = 100.into();
    let attacks = Weapon::new(exploding.clone()).against(&armored, &budget).unwrap();
    let round = attacks.round(None, &budget).unwrap();
    let side = Countdown::new(&round, 1.try_into().unwrap(), &budget).unwrap();
    assert!(side.against(&side, &budget).unwrap().iter().all(|chance| !chance.is_exact));

    let mut weapon = Weapon::new(5.into());
    weapon.roll = Some(Distribution::constant(0));
    weapon.to_hit = vec![exploding];
    let attacks = weapon.against(&Target::default(), &budget).unwrap();
    assert!(!attacks.round(Some(100), &budget).unwrap().chance(5..).is_exact);
}

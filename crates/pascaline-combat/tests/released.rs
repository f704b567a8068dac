//! A program written against the first release of this library.
//!
//! This file must never be edited to suit a change: if it no longer compiles or passes, the change
//! breaks the programs of those who depend on the library, and it is the change that must be fixed.
//! Test a later addition in another file. Expected values are worked out from the rules, or known.

use pascaline_combat::{Attacks, HeadToHead, Lead, Target, Weapon};
use pascaline_dice::{Budget, Countdown, Distribution, Error, Estimate, Figure, RBig};
use std::fmt::Debug;

type Checked = Result<(), Box<dyn std::error::Error>>;

fn exactly(numerator: i64, denominator: u64) -> Figure {
    RBig::from_parts(numerator.into(), denominator.into()).into()
}

fn dice(count: u64, sides: i64) -> Result<Estimate, Error> {
    let budget = Budget::default();
    Ok(Distribution::die(sides, &budget)?.sum_of(count, &budget)?.into())
}

/// Gives the mean of a round, and checks that the whole distribution has the same one.
fn mean(weapon: &Weapon, target: &Target, armor_class: Option<i64>) -> Result<Figure, Error> {
    let budget = Budget::default();
    let attacks: Attacks = weapon.against(target, &budget)?;
    let mean = attacks.mean(armor_class, &budget)?;
    assert_eq!(attacks.round(armor_class, &budget)?.mean(), mean);
    Ok(mean)
}

#[test]
fn types_keep_their_traits() {
    fn shared<T: Clone + Debug + Send + Sync + 'static>() {}
    fn sent<T: Send + Sync + 'static>() {}
    fn compared<T: Eq>() {}
    shared::<(Weapon, Target, HeadToHead, Lead)>();
    sent::<Attacks>();
    compared::<Lead>();
}

#[test]
fn an_attack_roll_misses_hits_or_is_critical() -> Checked {
    let target = Target::default();
    let mut sword = Weapon::new(dice(1, 8)?);
    assert_eq!(mean(&sword, &target, None)?, exactly(9, 2));
    // With +5 against 15, ten faces deal 4.5 and one deals 9.
    sword.to_hit = vec![Estimate::from(5)];
    sword.critical_damage = dice(2, 8)?;
    assert_eq!(mean(&sword, &target, Some(15))?, exactly(54, 20));
    // Nine faces deal 4.5 and two deal 9.
    sword.critical_from = Some(19_i64);
    assert_eq!(mean(&sword, &target, Some(15))?, exactly(117, 40));
    // The nine faces that miss now deal 2.
    sword.miss = Estimate::from(2);
    assert_eq!(mean(&sword, &target, Some(15))?, exactly(153, 40));
    // A d10 with +5 only reaches 15 on a 10.
    sword.roll = Some(Distribution::die(10, &Budget::default())?);
    assert_eq!(mean(&sword, &target, Some(15))?, exactly(9, 4));
    Ok(())
}

#[test]
fn a_round_has_several_attacks() -> Checked {
    let target = Target::default();
    let mut dagger = Weapon::new(Estimate::from(4));
    dagger.damage = Estimate::from(2);
    dagger.hit_chance = Some(exactly(1, 2).value);
    dagger.attacks = exactly(3, 2).value;
    assert_eq!(mean(&dagger, &target, None)?, exactly(3, 2));
    // At least one of two attacks hits three times in four, and then adds 8.
    dagger.attacks = RBig::from(2);
    dagger.once = Estimate::from(8);
    dagger.critical_once = Estimate::from(16);
    assert_eq!(mean(&dagger, &target, None)?, exactly(8, 1));
    Ok(())
}

#[test]
fn armour_and_resistance_reduce_damage() -> Checked {
    let budget = Budget::default();
    let club = Weapon::new(dice(1, 6)?);
    let mut target = Target::default();
    // The six faces deal 0, 0, 1, 2, 3 and 4.
    target.armor = Estimate::from(2);
    assert_eq!(mean(&club, &target, None)?, exactly(10, 6));
    // With m(h) the mean number of rounds for h hit points: m(1) = 3/2, m(2) = 15/8, m(3) = 75/32.
    let round = club.against(&target, &budget)?.round(None, &budget)?;
    let kill = Countdown::new(&round, 3.try_into()?, &budget)?;
    assert_eq!(kill.mean_rolls(&budget)?, Some(exactly(75, 32)));
    // Halved, they deal 0, 0, 0, 1, 1 and 2.
    target.resists = true;
    assert_eq!(mean(&club, &target, None)?, exactly(4, 6));
    Ok(())
}

#[test]
fn two_rolls_are_compared() -> Checked {
    // A d12 equals any total of 2d6 one time in 12, and is under it (7 - 1) times in 12.
    let HeadToHead { win, tie, lose, leads, .. } =
        HeadToHead::new(&dice(2, 6)?, &dice(1, 12)?, &Budget::default())?;
    assert_eq!([win, tie, lose], [exactly(6, 12), exactly(1, 12), exactly(5, 12)]);
    // Both reach 8 with a chance of 5/12.
    let leads: Vec<_> = leads.into_iter().map(|lead| (lead.is_first, lead.thresholds)).collect();
    assert_eq!(leads, [(true, 2..=7_i64), (false, 9..=12)]);
    Ok(())
}

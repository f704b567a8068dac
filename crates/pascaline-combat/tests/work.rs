//! Pins the work that one fight is charged, which decides whether a budget admits it.
//!
//! A refactoring leaves these figures as they are; a change to an algorithm or to a cost declares
//! its new figures here.

use pascaline_combat::{Target, Unit, Weapon};
use pascaline_dice::{Budget, Countdown, Distribution, Error};

fn work_of<T>(job: impl FnOnce(&Budget) -> Result<T, Error>) -> u64 {
    let budget = Budget::default();
    job(&budget).unwrap();
    budget.spent()
}

#[test]
fn a_fixed_fight_is_charged_the_same_work() -> Result<(), Box<dyn std::error::Error>> {
    let setup = Budget::default();
    let d6 = Distribution::die(6, &setup)?;
    let mut sword = Weapon::new(d6.sum_of(2, &setup)?.into());
    sword.critical_damage = d6.sum_of(4, &setup)?.into();
    sword.once = d6.into();
    sword.to_hit = vec![7.into(), 2.into()];
    sword.attacks = "5/2".parse()?;
    let mut target = Target::default();
    target.armor = 1.into();
    let armor_class = Some(15);

    let attacks = sword.against(&target, &setup)?;
    let round = attacks.round(armor_class, &setup)?;
    let kill = Countdown::new(&round, 60.try_into()?, &setup)?;
    let long_kill = Countdown::new(&round, 100_000.try_into()?, &setup)?;
    let unit = Unit::new(5.try_into()?, 8.try_into()?).unwrap();

    let charged = [
        ("attacks", work_of(|budget| sword.against(&target, budget))),
        ("mean", work_of(|budget| attacks.mean(armor_class, budget))),
        ("round", work_of(|budget| attacks.round(armor_class, budget))),
        ("rounds to kill", work_of(|budget| kill.mean_rolls(budget))),
        ("rounds to kill, rounded", work_of(|budget| long_kill.mean_rolls_nearly(budget))),
        ("kill by round", work_of(|budget| kill.chances_by_roll(8, budget))),
        ("duel", work_of(|budget| kill.against(&kill, budget))),
        ("slain", work_of(|budget| unit.slain(&attacks, armor_class, budget))),
    ];
    let pinned = [
        ("attacks", 10_590),
        ("mean", 6_588),
        ("round", 25_525),
        ("rounds to kill", 576_968),
        ("rounds to kill, rounded", 4_302_160),
        ("kill by round", 1_824_118),
        ("duel", 242_292_881),
        ("slain", 129_952),
    ];
    assert_eq!(charged, pinned);
    Ok(())
}

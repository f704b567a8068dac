//! Rounds to kill, which are only worked out once every weapon is ranked.
//!
//! Every weapon first gets them in floating point, which is cheap. What is then left of the budget
//! makes them exact, from the best weapon down.

use super::profile::{Kill, Opposition, Profile};
use super::report::{DETAILED, Soonest, are_level};
use pascaline_combat::Unit;
use pascaline_dice::{Approx, Budget, Countdown, Error, Figure, RBig};
use std::num::NonZeroU32;

const WORK_PER_SORTED_WEAPON: u64 = 2000;
const MOST_USUAL_ROUNDS: usize = 200;
/// Past the best few, exact fractions may take one such part of the work that is left.
const PARTS_FOR_THE_REST: u64 = 4;

/// The target's life: so many models, of so many hit points each.
#[derive(Clone, Copy)]
pub struct Life {
    pub unit: Unit,
    pub models: u32,
    pub hit_points: NonZeroU32,
}

/// `None` if the budget does not allow it.
fn if_affordable<T>(result: Result<T, Error>) -> Result<Option<T>, Error> {
    match result {
        Err(error) if error.is_over_budget() => Ok(None),
        result => result.map(Some),
    }
}

impl Kill {
    fn new(
        profile: &Profile,
        class: Option<i64>,
        life: Life,
        budget: &Budget,
    ) -> Result<Self, Error> {
        let attacks = profile.attacks(budget)?;
        let (countdown, in_one_round) = match &profile.models_slain {
            Some(slain) => {
                let countdown = life.unit.countdown(&attacks, class, budget)?;
                (countdown, slain.chance(i64::from(life.models)..))
            }
            None => {
                let round = attacks.round(class, budget)?;
                let countdown = Countdown::new(&round, life.hit_points, budget)?;
                (countdown, round.chance(i64::from(life.hit_points.get())..))
            }
        };
        let rounds = countdown.mean_rolls_nearly(budget)?;
        Ok(Self { countdown, in_one_round, rounds, by_round: Vec::new() })
    }

    fn make_exact(&mut self, budget: &Budget) -> Result<(), Error> {
        if let Some(exact) = if_affordable(self.countdown.mean_rolls_exactly(budget))? {
            self.rounds = exact;
        }
        Ok(())
    }
}

/// `profiles` come best first. If the budget runs out, the last ones are left without a kill; if it
/// does not reach the first, or if `rounds` were asked for, the request is refused.
pub fn add(
    profiles: &mut [&mut Profile],
    class: Option<i64>,
    life: Life,
    rounds: Option<usize>,
    wants_rounds: bool,
    budget: &Budget,
) -> Result<(), Error> {
    for (rank, profile) in profiles.iter_mut().enumerate() {
        match Kill::new(profile, class, life, budget) {
            Err(error) if error.is_over_budget() && rank > 0 && rounds.is_none() => break,
            kill => profile.kill = Some(kill?),
        }
    }
    let mut kills: Vec<_> =
        profiles.iter_mut().filter_map(|profile| profile.kill.as_mut()).collect();
    let count = kills.len();
    for (rank, kill) in kills.iter_mut().enumerate() {
        let parts =
            if rank < DETAILED { 2 } else { PARTS_FOR_THE_REST * (count - DETAILED) as u64 };
        kill.make_exact(&budget.share(parts))?;
    }
    match rounds {
        Some(rounds) => kills.iter_mut().enumerate().try_for_each(|(rank, kill)| {
            // Half of a share is tried for exact fractions, and floating point may take any rest.
            let share = budget.share((count - rank) as u64);
            let chances = if_affordable(kill.countdown.chances_by_roll(rounds, &share))?;
            kill.by_round =
                chances.map_or_else(|| kill.countdown.chances_by_roll(rounds, budget), Ok)?;
            Ok(())
        }),
        None if wants_rounds => add_usual_rounds(&mut kills[..count.min(DETAILED)], budget),
        None => Ok(()),
    }
}

/// These were not asked for, so they are left out if they are too dear.
fn add_usual_rounds(kills: &mut [&mut Kill], budget: &Budget) -> Result<(), Error> {
    let means =
        kills.iter().filter_map(|kill| Some(Approx::from(&kill.rounds.as_ref()?.value).to_f64()));
    // One feeble weapon must not squeeze the others into the first rows.
    let slowest = means.clone().fold(0.0, f64::max).min(2.0 * means.fold(f64::INFINITY, f64::min));
    let usual = (slowest + 2.0 * slowest.sqrt()).ceil() as usize;
    for kill in kills.iter_mut().filter(|_| usual <= MOST_USUAL_ROUNDS) {
        let chances = kill.countdown.chances_by_roll(usual, &budget.share(4));
        kill.by_round = if_affordable(chances)?.unwrap_or_default();
    }
    Ok(())
}

/// For each group and each armour class of the sweep, or for none if that is too dear. A group has
/// the index and the profile of each of its weapons.
pub fn soonest(
    groups: &[Vec<(usize, &Profile)>],
    opposition: &Opposition,
    life: Life,
    budget: &Budget,
) -> Result<Vec<Soonest>, Error> {
    let cases = groups
        .iter()
        .flat_map(|group| opposition.sweep.iter().enumerate().map(move |at| (group, at)));
    let budget = budget.half();
    let parts = 2 * (groups.len() * opposition.sweep.len()) as u64;
    let soonest =
        cases.map(|(group, (index, &class))| soonest_at(group, index, class, life, parts, &budget));
    Ok(if_affordable(soonest.collect())?.unwrap_or_default())
}

/// By Wald's identity no weapon needs fewer rounds than the hit points over its mean damage, so
/// the search stops at the first weapon for which that is already too many.
fn soonest_at(
    group: &[(usize, &Profile)],
    index: usize,
    class: i64,
    life: Life,
    parts: u64,
    budget: &Budget,
) -> Result<Soonest, Error> {
    let damage = |profile: &Profile| profile.by_armor_class[index].damage.value.clone();
    budget.spend(WORK_PER_SORTED_WEAPON * group.len() as u64)?;
    let mut order = group.to_vec();
    order.sort_by_cached_key(|(_, profile)| std::cmp::Reverse(damage(profile)));
    let hit_points = RBig::from(life.hit_points.get()) * RBig::from(life.models);
    let margin = RBig::from_parts(1001.into(), 1000_u32.into());
    let mut weapons = Vec::new();
    let mut best: Option<(Figure, Countdown)> = None;
    for (weapon, profile) in order {
        if best
            .as_ref()
            .is_some_and(|(rounds, _)| &rounds.value * damage(profile) * &margin < hit_points)
        {
            break;
        }
        let countdown = life.unit.countdown(&profile.attacks(budget)?, Some(class), budget)?;
        let Some(rounds) = countdown.mean_rolls_nearly(budget)? else { continue };
        match &best {
            Some((least, _)) if are_level(&rounds, least) => weapons.push(weapon),
            Some((least, _)) if rounds.value > least.value => {}
            _ => {
                weapons = vec![weapon];
                best = Some((rounds, countdown));
            }
        }
    }
    weapons.sort_unstable();
    let Some((nearly, countdown)) = best else { return Ok(Soonest { weapons, rounds: None }) };
    let exactly = if_affordable(countdown.mean_rolls_exactly(&budget.share(parts)))?;
    Ok(Soonest { weapons, rounds: exactly.flatten().or(Some(nearly)) })
}

//! Games in which a call needs its own results for more than a sum.
//!
//! The unknowns are the chances of each result of each node. They are approached from below in
//! floating point. If the results are finitely many and no two unknowns of a cycle are multiplied,
//! they are then solved for exactly.

use super::linear::System;
use super::{Kind, Number, Play, Sorted};
use crate::diagnostics::ErrorKind;
use crate::game::link::Link;
use crate::game::stop::Done;
use crate::game::store::{Store, Value};
use crate::syntax::Aim;
use pascaline_dice::{RBig, short_index};
use rustc_hash::FxHashMap;

/// A result is dropped while its chance is under this.
const RAREST: f64 = 1e-18;
const WORK_PER_TERM: u64 = 15;

/// Results in order, with their chances. These add up to less than 1 until the game is solved.
pub(crate) type Spread = Vec<(Value, f64)>;

/// What some sweeps over a graph found.
#[derive(Default)]
pub(crate) struct Progress {
    /// The most that a node of a cycle changed in the last sweep.
    pub change: f64,
    pub has_new_results: bool,
    pub has_dropped_results: bool,
}

fn chance_of<N>(spread: &[(Value, N)], value: Value) -> Option<usize> {
    spread.binary_search_by_key(&value, |known| known.0).ok()
}

/// Returns the mean of the numbers that a link has been found to give, or NaN if there are none.
pub(crate) fn mean_so_far(spreads: &[Spread], link: Link, store: &Store) -> Done<f64> {
    let (mut sum, mut mass) = (0.0, 0.0);
    for &(value, chance) in spreads[link.index()].iter().filter(|known| !known.0.is_cut()) {
        sum += chance * store.one(value)?.number()? as f64;
        mass += chance;
    }
    Ok(link.offset as f64 + if link.sign < 0 { -sum } else { sum } / mass)
}

impl Sorted {
    /// Goes over each cycle so many times, and over the other nodes once.
    pub(crate) fn approach(
        &self,
        spreads: &mut [Spread],
        play: &mut Play,
        sweeps: usize,
        store: &mut Store,
    ) -> Done<Progress> {
        let mut progress = Progress::default();
        let mut held = store.meter.hold(0, 0)?;
        for part in self.parts() {
            let sweeps = if self.is_a_cycle(&part) { sweeps } else { 1 };
            for sweep in 1..=sweeps {
                for node in part.clone() {
                    let mut spread = self.spread(node, spreads, play, store)?;
                    let count = spread.len();
                    spread.retain(|known| known.1 >= RAREST);
                    progress.has_dropped_results |= spread.len() < count;
                    let old = std::mem::replace(&mut spreads[node], spread);
                    if sweep == sweeps && sweeps > 1 {
                        for &(value, chance) in &spreads[node] {
                            let before = chance_of(&old, value).map(|at| old[at].1);
                            progress.has_new_results |= before.is_none();
                            progress.change =
                                progress.change.max((chance - before.unwrap_or(0.0)).abs());
                        }
                    }
                }
            }
            held.grow_by(spreads[part].iter().map(|spread| size_of_val(&spread[..]) as u64).sum())?;
        }
        Ok(progress)
    }

    /// Returns 1 for each node that the play can reach, and 0 for the others.
    pub(crate) fn reached(&self, play: &Play) -> Vec<f64> {
        let mut reached = vec![0.0; self.len()];
        let mut pending = vec![self.len() - 1];
        while let Some(node) = pending.pop() {
            if std::mem::replace(&mut reached[node], 1.0) == 0.0 {
                pending.extend(play.links(self, node).iter().map(|link| link.index()));
            }
        }
        reached
    }

    fn spread(
        &self,
        node: usize,
        spreads: &[Spread],
        play: &mut Play,
        store: &mut Store,
    ) -> Done<Spread> {
        let links = self.links(node);
        let ways: Vec<(f64, Link)> = match self.kind(node) {
            Kind::Known(table) => {
                return Ok(table.values().zip(table.chances().iter().copied()).collect());
            }
            Kind::Then(values) => {
                let first = &spreads[links[0].index()];
                let way = |(&value, &link)| Some((first[chance_of(first, value)?].1, link));
                values.iter().zip(&links[1..]).filter_map(way).collect()
            }
            Kind::Choice(aim, _) => {
                let sign = if *aim == Aim::Highest { 1.0 } else { -1.0 };
                let signed =
                    |link: Link| Ok((sign * mean_so_far(spreads, link, store)?).max(f64::MIN));
                play.culprit = Some(node);
                let means = links.iter().map(|&link| signed(link)).collect::<Done<Vec<_>>>()?;
                let mut taken = play.options[node] as usize;
                for (option, mean) in means.iter().enumerate() {
                    taken = if mean.is_above(&means[taken], 1.0) { option } else { taken };
                }
                play.options[node] = short_index(taken);
                vec![(1.0, links[taken])]
            }
            _ => (0..)
                .zip(links)
                .map(|(outcome, &link)| (self.chance(node, outcome), link))
                .collect(),
        };
        let mut sums: FxHashMap<Value, f64> = FxHashMap::default();
        for (chance, link) in ways {
            store.meter.spend_each(spreads[link.index()].len() + 4, WORK_PER_TERM)?;
            for &(value, own) in &spreads[link.index()] {
                let value =
                    if value.is_cut() { Value::Unknown } else { link.applied(value, store)? };
                *sums.entry(value).or_default() += chance * own;
            }
        }
        let mut spread: Spread = sums.into_iter().collect();
        spread.sort_unstable_by_key(|known| known.0);
        Ok(spread)
    }

    /// Returns the exact chances of the root, given every result that each node can have. The answer
    /// is `None` if the equations are not linear.
    pub(crate) fn solved(
        &self,
        spreads: &[Spread],
        store: &mut Store,
    ) -> Done<Option<Vec<(Value, RBig)>>> {
        // Each node has one unknown for each of its results.
        let mut firsts = vec![0];
        spreads.iter().for_each(|spread| firsts.push(firsts[firsts.len() - 1] + spread.len()));
        let unknown = |node: usize, value| Some(firsts[node] + chance_of(&spreads[node], value)?);
        let mut chances: Vec<RBig> = Vec::new();
        let mut system = System::<RBig>::default();
        for part in self.parts() {
            let first = firsts[part.start];
            system.clear();
            system.values.resize(firsts[part.end] - first, RBig::ZERO);
            for node in part {
                let links = self.links(node);
                // Each way on has a constant chance, or that of an unknown.
                let ways: Vec<(RBig, Option<usize>, Link)> = match self.kind(node) {
                    Kind::Known(table) => {
                        system.values =
                            (0..table.outcomes.len()).map(|it| Number::chance(table, it)).collect();
                        continue;
                    }
                    Kind::Then(values) => {
                        let way = |(&value, &link)| {
                            Some((RBig::ONE, Some(unknown(links[0].index(), value)?), link))
                        };
                        values.iter().zip(&links[1..]).filter_map(way).collect()
                    }
                    Kind::Choice(..) => return Ok(None),
                    _ => (0..)
                        .zip(links)
                        .map(|(it, &link)| (self.chance(node, it), None, link))
                        .collect(),
                };
                for (chance, condition, link) in ways {
                    for (index, &(value, _)) in spreads[link.index()].iter().enumerate() {
                        let value = if value.is_cut() {
                            Value::Unknown
                        } else {
                            link.applied(value, store)?
                        };
                        let Some(row) = unknown(node, value) else { return Ok(None) };
                        let factors = condition.into_iter().chain([firsts[link.index()] + index]);
                        let (known, open): (Vec<_>, Vec<_>) = factors.partition(|&it| it < first);
                        let factor = known
                            .iter()
                            .fold(chance.clone(), |product, &it| product * &chances[it]);
                        store.meter.spend(factor.work())?;
                        match open[..] {
                            [] => system.values[row - first] += factor,
                            [only] => system.terms.push((row - first, only - first, factor)),
                            _ => return Ok(None),
                        }
                    }
                }
            }
            system.solve(&mut store.meter)?;
            chances.append(&mut system.values);
        }
        let root = self.len() - 1;
        let chances = chances.split_off(firsts[root]);
        if chances.iter().fold(RBig::ZERO, |sum, chance| sum + chance) != RBig::ONE {
            return Err(ErrorKind::MayNeverEnd.into());
        }
        Ok(Some(spreads[root].iter().map(|known| known.0).zip(chances).collect()))
    }
}

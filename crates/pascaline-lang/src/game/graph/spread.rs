//! The chances of a game's results under a play, found by following chance forwards from the root.

use super::linear::System;
use super::number::Pace;
use super::play::Rivals;
use super::rebuilt::Rebuilt;
use super::{Kind, Number, Play, Sorted};
use crate::game::link::Link;
use crate::game::meter::Meter;
use crate::game::stop::Done;
use crate::game::store::{Store, Value};
use crate::game::table::Table;
use pascaline_dice::{IBig, RBig, UBig};
use rustc_hash::FxHashMap;
use std::rc::Rc;

/// A sum that keeps growing is first followed up to this.
const FIRST_LIMIT: u64 = 32;
/// In an answer that is cut anyway, a result rarer than this is left out.
const RAREST_LISTED: f64 = 1e-18;

/// How often each node is met on average, and the chance that the game ends on each link to a leaf.
pub(crate) struct Visits<N> {
    pub times: Vec<N>,
    landings: FxHashMap<Link, N>,
}

pub(crate) fn visits<N: Number>(
    sorted: &Sorted,
    play: &Play,
    meter: &mut Meter,
) -> Done<Visits<N>> {
    let mut times = vec![N::default(); sorted.len()];
    let mut landings: FxHashMap<Link, N> = FxHashMap::default();
    times[sorted.len() - 1] = N::whole(1);
    let mut system = System::default();
    let mut pace = Pace::new::<N>(sorted.len(), meter)?;
    for part in sorted.parts().rev() {
        if times[part.clone()].iter().all(N::is_zero) {
            continue;
        }
        if sorted.is_a_cycle(&part) {
            system.clear();
            for node in part.clone() {
                system.values.push(std::mem::take(&mut times[node]));
                for (outcome, link) in play.links(sorted, node).iter().enumerate() {
                    if let Some(row) = link.index().checked_sub(part.start) {
                        system.terms.push((row, node - part.start, sorted.chance(node, outcome)));
                    }
                }
            }
            system.solve(meter)?;
            times[part.clone()].swap_with_slice(&mut system.values);
        }
        for node in part.clone() {
            let links = play.links(sorted, node).iter().enumerate();
            for (outcome, &link) in links.filter(|(_, link)| link.index() < part.start) {
                let flow = times[node].times(&sorted.chance(node, outcome));
                let sum = match sorted.kind(link.index()) {
                    Kind::Known(_) => landings.entry(link).or_default(),
                    _ => &mut times[link.index()],
                };
                sum.add(&flow);
                meter.spend(sum.work())?;
            }
        }
        pace.check(sorted.len() - part.start, &times[part], meter)?;
    }
    Ok(Visits { times, landings })
}

/// A game whose choices are made, and whose shifts are all on the links to its leaves.
pub(crate) struct Chain {
    sorted: Sorted,
    /// The bounds of the results that were cut, if any were.
    cut: Option<[Option<i64>; 2]>,
}

impl Chain {
    /// A sum that can grow for ever is cut where the chance of going on is under `tolerance`.
    pub(crate) fn new(game: &Sorted, play: &Play, tolerance: f64, store: &mut Store) -> Done<Self> {
        let (mut limit, rivals) = (FIRST_LIMIT, Rivals::default());
        loop {
            let mut rebuilt = Rebuilt::new(game, play, &rivals, Some(limit), store)?;
            let mut chain = Self { sorted: rebuilt.sorted(store)?, cut: None };
            if rebuilt.cuts.is_empty() {
                return Ok(chain);
            }
            let (_, cut) = chain.chances::<f64>(store)?;
            if cut < tolerance {
                let ranges = ranges(game, play, store)?;
                let cuts = rebuilt.cuts.iter().map(|&link| shifted(ranges[link.index()], link));
                chain.cut = Some(cuts.fold(NO_RANGE, hull).map(|end| end.try_into().ok()));
                return Ok(chain);
            }
            // The chance of going on falls about as fast from here as it has so far.
            let growth = (1.02 * tolerance.ln() / cut.min(0.5).ln()).clamp(1.05, 4.0);
            limit = u64::try_from(
                (RBig::try_from(growth).unwrap_or_default() * UBig::from(limit)).ceil(),
            )
            .map_err(|_| pascaline_dice::Error::Overflow)?;
        }
    }

    pub(crate) fn is_cut(&self) -> bool {
        self.cut.is_some()
    }

    /// Returns the chance of each result, and that of being cut.
    fn chances<N: Number>(&self, store: &mut Store) -> Done<(Vec<(Value, N)>, N)> {
        let sorted = &self.sorted;
        let mut chances: FxHashMap<Value, N> = FxHashMap::default();
        let mut cut = N::default();
        for (link, chance) in visits::<N>(sorted, &Play::new(sorted), &mut store.meter)?.landings {
            let Kind::Known(table) = sorted.kind(link.index()) else { continue };
            if sorted.origin[link.index()] == u32::MAX {
                cut.add(&chance);
                continue;
            }
            for (outcome, value) in table.values().enumerate() {
                let sum = chances.entry(link.applied(value, store)?).or_default();
                sum.add(&chance.times(&N::chance(table, outcome)));
                store.meter.spend(20 + sum.work())?;
            }
        }
        Ok((chances.into_iter().collect(), cut))
    }

    pub(crate) fn exact(&self, game: &Sorted, play: &Play, store: &mut Store) -> Done<Rc<Table>> {
        let (mut chances, cut) = self.chances::<RBig>(store)?;
        chances.push((Value::Unknown, cut));
        let mut outcomes = store.whole_weights(chances)?;
        let mut cut = outcomes.pop().map(|last| last.1).unwrap_or_default();
        let Some(mut ends) = self.cut else { return store.table(outcomes) };
        if outcomes.iter().any(|outcome| !matches!(outcome.0, Value::Number(_) | Value::Tail(_))) {
            outcomes.push((Value::Unknown, cut));
            return store.table(outcomes);
        }
        for (tail, weight) in outcomes.extract_if(.., |outcome| outcome.0.is_cut()) {
            let tail = store.estimate(tail)?;
            ends = [
                ends[0].zip(tail.min()).map(|(a, b)| a.min(b)),
                ends[1].zip(tail.max()).map(|(a, b)| a.max(b)),
            ];
            cut += weight;
        }
        let mean = play.exact_mean(game, store)?;
        store.with_tail(outcomes, cut, ends, mean)
    }

    pub(crate) fn rounded(&self, store: &mut Store) -> Done<Rc<Table>> {
        let (mut chances, cut) = self.chances::<f64>(store)?;
        if let Some(ends) = self.cut {
            chances.push((store.tail(ends, None)?, cut));
        }
        rounded_table(chances, store)
    }
}

/// Builds a table from chances in floating point. Its total is a power of two, so that tables of
/// this kind mix without their weights growing.
pub(crate) fn rounded_table(mut chances: Vec<(Value, f64)>, store: &mut Store) -> Done<Rc<Table>> {
    if chances.iter().any(|chance| chance.0 == Value::Unknown) {
        for (value, chance) in &mut chances {
            *chance = if value.is_cut() { chance.max(RAREST_LISTED) } else { *chance };
            *value = if *chance < RAREST_LISTED { Value::Unknown } else { *value };
        }
    }
    chances.sort_by(|a, b| b.1.total_cmp(&a.1));
    let sum: f64 = chances.iter().map(|chance| chance.1).sum();
    let fraction =
        |chance: f64| RBig::try_from((chance / sum).max(f64::MIN_POSITIVE)).unwrap_or_default();
    let mut chances: Vec<_> =
        chances.into_iter().map(|(value, it)| (value, fraction(it))).collect();
    let total =
        chances.iter().map(|chance| chance.1.denominator()).max().cloned().unwrap_or(UBig::ONE);
    let mut outcomes = Vec::new();
    let mut left = IBig::from(total.clone());
    while let Some((value, chance)) = chances.pop() {
        let weight = if chances.is_empty() { left.clone() } else { (chance * &total).floor() };
        left -= &weight;
        outcomes.push((value, weight.into_parts().1));
    }
    store.table(outcomes)
}

/// The lowest and the highest result. An end past 64 bits is unknown.
type Range = [i128; 2];
const FAR: i128 = 1 << 100;
const NO_RANGE: Range = [FAR, -FAR];

fn hull(a: Range, b: Range) -> Range {
    [a[0].min(b[0]), a[1].max(b[1])]
}

fn shifted([low, high]: Range, link: Link) -> Range {
    if link.sign < 0 { [-high, -low] } else { [low, high] }.map(|end| end + i128::from(link.offset))
}

/// Bounds the results of each node.
fn ranges(sorted: &Sorted, play: &Play, store: &Store) -> Done<Vec<Range>> {
    let mut ranges = vec![NO_RANGE; sorted.len()];
    for part in sorted.parts() {
        let mut range = NO_RANGE;
        for node in part.clone() {
            if let Kind::Known(table) = sorted.kind(node) {
                for known in table.values().map(|value| store.estimate(value).ok()) {
                    let [low, high] = known.map_or([None; 2], |known| [known.min(), known.max()]);
                    range =
                        hull(range, [low.map_or(-FAR, i128::from), high.map_or(FAR, i128::from)]);
                }
            }
            for &link in play.links(sorted, node) {
                if link.index() < part.start {
                    range = hull(range, shifted(ranges[link.index()], link));
                    continue;
                }
                range[0] = if link.sign < 0 || link.offset < 0 { -FAR } else { range[0] };
                range[1] = if link.sign < 0 || link.offset > 0 { FAR } else { range[1] };
            }
        }
        ranges[part].fill(range);
    }
    Ok(ranges)
}

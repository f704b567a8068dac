//! The exact chances of some values.

use super::link::Link;
use super::stop::Done;
use super::store::{Store, Value};
use pascaline_dice::{Approx, Distribution, Estimate, Figure, Limbs, RBig, Reservation, UBig};
use pascaline_dice::{common_factor, to_usize};
use rustc_hash::FxHashMap;
use std::cell::OnceCell;
use std::rc::Rc;

const WORK_PER_TABLE: u64 = 150;
const WORK_PER_OUTCOME: u64 = 60;
const BYTES_PER_OUTCOME: usize = 56;
/// The part of a roll that its explosions leave in doubt becomes a tail if its chance is under this.
const RAREST_DOUBT: f64 = 1e-14;
/// The explosions of a term are cut short with a chance under 1 in 2 to this power.
pub(super) const EXPLOSION_BITS: u8 = 60;

pub(crate) type Outcomes = Vec<(Value, UBig)>;

/// What an expression gives.
#[derive(Clone)]
pub(crate) enum Rolled {
    Sure(Value),
    Table(Rc<Table>),
    /// It depends on a call or a choice that is not solved yet.
    Open(Link),
}

pub(crate) struct Table {
    /// They are in order, and at most the last is cut. No weight is 0.
    pub outcomes: Outcomes,
    pub total: UBig,
    chances: OnceCell<Vec<f64>>,
    _held: Reservation,
}

impl From<Rc<Table>> for Rolled {
    fn from(table: Rc<Table>) -> Self {
        if let [(only, _)] = table.outcomes[..] { Self::Sure(only) } else { Self::Table(table) }
    }
}

impl Table {
    #[inline]
    pub(super) fn chances(&self) -> &[f64] {
        let chance = |(_, weight): &(Value, UBig)| Approx::ratio(weight, &self.total).to_f64();
        self.chances.get_or_init(|| self.outcomes.iter().map(chance).collect())
    }

    pub(super) fn values(&self) -> impl Iterator<Item = Value> + Clone {
        self.outcomes.iter().map(|outcome| outcome.0)
    }

    pub(super) fn cut(&self) -> Option<&(Value, UBig)> {
        self.outcomes.last().filter(|last| last.0.is_cut())
    }

    /// Returns the outcomes that are not cut.
    pub(super) fn sure_outcomes(&self) -> &[(Value, UBig)] {
        &self.outcomes[..self.outcomes.len() - usize::from(self.cut().is_some())]
    }
}

/// Returns what a product of two weights costs.
pub(super) fn product_work(left: &UBig, right: &UBig) -> u64 {
    let (left, right) = (left.limb_count() as u64, right.limb_count() as u64);
    if left + right <= 2 { 10 } else { 40 + left * right + 2 * (left + right) }
}

/// Returns what it costs to reduce a fraction whose terms take so many words.
pub(super) fn reduction_work(words: usize) -> u64 {
    let words = words as u64;
    120 * words + 3 * words * words
}

impl Store {
    /// Builds the table of a value that always comes up.
    pub(super) fn sure(&mut self, value: Value) -> Done<Rc<Table>> {
        self.table(vec![(value, UBig::ONE)])
    }

    /// Builds a table from outcomes in any order, which may repeat.
    pub(super) fn table(&mut self, mut outcomes: Outcomes) -> Done<Rc<Table>> {
        outcomes.retain(|outcome| !outcome.1.is_zero());
        outcomes.sort_by_key(|outcome| outcome.0);
        let first_cut = outcomes.partition_point(|outcome| !outcome.0.is_cut());
        if outcomes.len() > first_cut + 1 {
            let cut = self.merged_tails(&outcomes.split_off(first_cut))?;
            outcomes.push(cut);
        }
        outcomes.dedup_by(|next, kept| {
            if next.0 == kept.0 {
                kept.1 += &next.1;
            }
            next.0 == kept.0
        });
        self.as_listed(outcomes)
    }

    /// Builds a table that keeps the outcomes as they are.
    pub(super) fn as_listed(&mut self, outcomes: Outcomes) -> Done<Rc<Table>> {
        let total: UBig = outcomes.iter().map(|outcome| &outcome.1).sum();
        let words = total.limb_count();
        self.meter
            .spend(WORK_PER_TABLE + outcomes.len() as u64 * (WORK_PER_OUTCOME + words as u64))?;
        let _held = self.meter.hold(outcomes.len() + 2, BYTES_PER_OUTCOME + 8 * words)?;
        Ok(Rc::new(Table { outcomes, total, chances: OnceCell::new(), _held }))
    }

    fn merged_tails(&mut self, tails: &[(Value, UBig)]) -> Done<(Value, UBig)> {
        let weight = tails.iter().map(|tail| &tail.1).sum();
        if tails.iter().any(|tail| tail.0 == Value::Unknown) {
            return Ok((Value::Unknown, weight));
        }
        let parts = tails.iter().map(|(tail, weight)| Ok((weight.clone(), self.estimate(*tail)?)));
        let merged = Estimate::mixture(&parts.collect::<Done<Vec<_>>>()?, &self.meter.budget)?;
        Ok((self.tail_like(&merged)?, weight))
    }

    /// Mixes sure values and tables, each of which is picked with the chance of an outcome of `by`.
    pub(super) fn mixture(&mut self, by: &Table, parts: &[Rolled]) -> Done<Rolled> {
        // Each part's share is its weight over its own total, in lowest terms.
        let mut shares = Vec::with_capacity(parts.len());
        let mut common = UBig::ONE;
        for ((_, weight), part) in by.outcomes.iter().zip(parts) {
            let Rolled::Table(table) = part else { continue };
            let (share, under) = if *weight == table.total {
                (UBig::ONE, UBig::ONE)
            } else {
                self.meter
                    .spend(reduction_work(weight.limb_count().min(table.total.limb_count())))?;
                let factor = common_factor(weight, &table.total);
                (weight / &factor, &table.total / factor)
            };
            if under != common && !(&common % &under).is_zero() {
                self.meter.spend(reduction_work(common.limb_count().max(under.limb_count())))?;
                common *= &under / common_factor(&common, &under);
            }
            shares.push((share, under));
        }
        let mut shares = shares.into_iter();
        let mut sums: FxHashMap<Value, UBig> = FxHashMap::default();
        let mut held = self.meter.hold(0, 0)?;
        let bytes_each = BYTES_PER_OUTCOME + 8 * (by.total.limb_count() + common.limb_count());
        for ((_, weight), part) in by.outcomes.iter().zip(parts) {
            match (part, matches!(part, Rolled::Table(_)).then(|| shares.next()).flatten()) {
                (Rolled::Table(table), Some((share, under))) => {
                    let factor = share * (&common / &under);
                    let work = WORK_PER_OUTCOME + product_work(&factor, &table.total);
                    self.meter.spend_each(table.outcomes.len() + 2, work)?;
                    for (value, weight) in &table.outcomes {
                        *sums.entry(*value).or_default() += weight * &factor;
                    }
                    held.raise_to(sums.len() as u64 * bytes_each as u64)?;
                }
                (Rolled::Sure(value), _) => {
                    self.meter.spend(WORK_PER_OUTCOME + product_work(weight, &common))?;
                    *sums.entry(*value).or_default() += weight * &common;
                }
                _ => unreachable!("open parts are mixed in the graph"),
            }
        }
        match sums.keys().next() {
            Some(&only) if sums.len() == 1 => Ok(Rolled::Sure(only)),
            _ => self.table(sums.into_iter().collect()).map(Rolled::Table),
        }
    }

    /// Returns the mean of a table, or `None` if it holds anything but numbers and pools of them.
    /// What is unknown counts as 0.
    pub(super) fn mean(
        &mut self,
        outcomes: &[(Value, UBig)],
        total: &UBig,
    ) -> Done<Option<Figure>> {
        let words = total.limb_count();
        self.meter
            .spend(outcomes.len() as u64 * (20 + 2 * words as u64) + reduction_work(words))?;
        let mut sum = pascaline_dice::IBig::ZERO;
        let mut tail = Figure::from(RBig::ZERO);
        for (value, weight) in outcomes {
            match self.one(*value)? {
                Value::Number(number) => sum += pascaline_dice::IBig::from(number) * weight,
                Value::Unknown => tail.is_exact = false,
                Value::Tail(_) => {
                    let mean = self.estimate(*value)?.mean();
                    tail.value += mean.value * weight;
                    tail.is_exact &= mean.is_exact;
                }
                _ => return Ok(None),
            }
        }
        Ok(Some(Figure { value: (tail.value + sum) / total, is_exact: tail.is_exact }))
    }

    /// Builds a table of numbers and a tail. The tail's mean follows from that of the whole.
    pub(super) fn with_tail(
        &mut self,
        mut numbers: Outcomes,
        weight: UBig,
        ends: [Option<i64>; 2],
        whole_mean: Option<RBig>,
    ) -> Done<Rc<Table>> {
        let total = numbers.iter().map(|outcome| &outcome.1).sum::<UBig>() + &weight;
        let others = self.mean(&numbers, &total)?.filter(|_| !weight.is_zero());
        let mean =
            whole_mean.zip(others).map(|(whole, others)| (whole - others.value) * total / &weight);
        numbers.push((self.tail(ends, mean)?, weight));
        self.table(numbers)
    }

    /// Converts a roll that the engine of single rolls worked out.
    pub(super) fn table_of(&mut self, estimate: &Estimate) -> Done<Rc<Table>> {
        let distribution = estimate.distribution();
        let total = distribution.denominator();
        self.meter
            .hold(distribution.outcomes().count(), BYTES_PER_OUTCOME + 8 * total.limb_count())?;
        let all = distribution.outcomes().map(|it| (Value::Number(it.value()), it.weight()));
        let is_sure = |value: Value| value.number().is_ok_and(|it| estimate.is_exact_for(it..=it));
        let (sure, doubtful): (Outcomes, Outcomes) = all.partition(|outcome| is_sure(outcome.0));
        let weight: UBig = doubtful.iter().map(|outcome| &outcome.1).sum();
        let Some((_, doubt)) =
            estimate.cases().find(|case| !estimate.is_exact() && !case.1.is_exact())
        else {
            return self.table([sure, doubtful].concat());
        };
        if Approx::ratio(&weight, total).to_f64() < RAREST_DOUBT {
            let mean = estimate.mean();
            let mean = mean.is_exact.then_some(mean.value);
            return self.with_tail(sure, weight, [doubt.min(), doubt.max()], mean);
        }
        let scaled =
            |(value, weight): (Value, UBig)| (value, weight << usize::from(EXPLOSION_BITS - 1));
        let all = sure.into_iter().chain(doubtful).map(scaled);
        self.table(all.chain([(Value::Unknown, total.clone())]).collect())
    }

    /// Converts outcomes for the engine of single rolls, unless one is not a number.
    pub(super) fn distribution(&self, outcomes: &[(Value, UBig)]) -> Done<Option<Distribution>> {
        let (Some((Value::Number(low), first)), Some((Value::Number(high), _))) =
            (outcomes.first(), outcomes.last())
        else {
            return Ok(None);
        };
        let budget = &self.meter.budget;
        if to_usize(high.abs_diff(*low)) == outcomes.len() - 1
            && outcomes.iter().all(|it| it.1 == *first)
        {
            return Ok(Some(Distribution::uniform(*low..=*high, budget)?));
        }
        let faces = outcomes
            .iter()
            .filter_map(|(value, weight)| Some((value.number().ok()?, weight.clone())));
        Ok(Some(Distribution::weighted(faces, budget)?))
    }

    /// Builds a table from exact chances.
    pub(super) fn whole_weights(&mut self, chances: Vec<(Value, RBig)>) -> Done<Outcomes> {
        let mut common = UBig::ONE;
        for (_, chance) in &chances {
            self.meter.spend(2 * reduction_work(common.limb_count()))?;
            common *= chance.denominator() / common_factor(&common, chance.denominator());
        }
        self.meter.hold(chances.len(), 8 * common.limb_count())?;
        let weight = |chance: RBig| {
            let (numerator, denominator) = chance.into_parts();
            numerator.into_parts().1 * (&common / denominator)
        };
        Ok(chances.into_iter().map(|(value, chance)| (value, weight(chance))).collect())
    }
}

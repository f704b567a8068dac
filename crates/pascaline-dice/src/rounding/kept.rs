//! The rounded total of the highest, lowest or middle of many like dice.
//!
//! Call the face of the lowest kept die the *floor*. Each die above it adds its excess over the
//! floor, so the total is a sum of a rolled number of dice. Among many dice, few floors are likely.

use super::binomial::{Binomial, UNLIKELY};
use super::table::{self, BITS, Table};
use crate::big::Limbs;
use crate::budget::Budget;
use crate::casts::whole_part;
use crate::distribution::Distribution;
use crate::error::{Error, Result};
use crate::operation::Operation;
use dashu_int::UBig;
use std::ops::Range;

/// Finding out whether a face is a likely floor costs this, and this for each word of its weight.
const WORK_PER_FACE: f64 = 300.0;
const WORK_PER_FACE_WORD: f64 = 10.0;

pub(super) struct Dice<'a> {
    pub count: u64,
    pub die: Distribution,
    pub score: &'a dyn Fn(i64) -> i64,
}

/// A face, with the weights of the faces under it and of those up to it.
struct Floor {
    face: i64,
    under: UBig,
    through: UBig,
}

impl Dice<'_> {
    /// Lends the same dice with their order reversed.
    pub(super) fn mirrored<T>(
        &self,
        budget: &Budget,
        user: impl FnOnce(&Dice<'_>) -> Result<T>,
    ) -> Result<T> {
        let die = self.die.map(budget, |face| Ok(!face))?;
        user(&Dice { count: self.count, die, score: &|face| (self.score)(!face) })
    }

    /// Lists the faces that the die of one rank is at all likely to show.
    fn floors(&self, rank: u64, budget: &Budget) -> Result<Vec<Floor>> {
        let all = self.die.denominator();
        let work = WORK_PER_FACE + WORK_PER_FACE_WORD * all.limb_count() as f64;
        budget.charge(work * self.die.slots() as f64)?;
        let likely = |weight: &UBig| Binomial::new(self.count, weight, all).likely();
        let mut floors = Vec::new();
        let mut under = UBig::ZERO;
        for outcome in self.die.outcomes() {
            let through = &under + outcome.weight();
            if *likely(&under).start() <= rank && *likely(&through).end() > rank {
                floors.push(Floor { face: outcome.value(), under, through: through.clone() });
            }
            under = through;
        }
        Ok(floors)
    }

    /// Returns `None` if dice are dropped at both ends, and neither end has one likely face.
    pub(super) fn total(&self, ranks: Range<u64>, budget: &Budget) -> Result<Option<Table>> {
        let dropped = self.count - ranks.end;
        let ceiling = match &self.floors(ranks.end - 1, budget)?[..] {
            _ if dropped == 0 => self.die.max(),
            [only] => only.face,
            _ if ranks.start > 0 && self.floors(ranks.start, budget)?.len() > 1 => return Ok(None),
            _ => {
                let ranks = dropped..self.count - ranks.start;
                return self.mirrored(budget, |dice| dice.total(ranks, budget));
            }
        };
        // Once no die is over the ceiling, every die that is dropped at the top shows it.
        let lowered = Dice { die: self.die.map(budget, |face| Ok(face.min(ceiling)))?, ..*self };
        let total = lowered.highest(ranks.start, budget)?.less_sure_by(2.0 * UNLIKELY);
        let excess = self.times(dropped, ceiling)?;
        total.apply(Operation::Subtract, &excess, BITS, budget).map(Some)
    }

    fn times(&self, dice: u64, face: i64) -> Result<Table> {
        let total = i128::from(dice) * i128::from((self.score)(face));
        Ok(Table::constant(total.try_into().or(Err(Error::Overflow))?))
    }

    fn highest(&self, dropped: u64, budget: &Budget) -> Result<Table> {
        let kept = self.count - dropped;
        let floors = match dropped {
            0 => Vec::new(),
            _ => self.floors(dropped, budget)?,
        };
        if floors.len() < 2 {
            let floor = floors.first().map_or(self.die.min(), |floor| floor.face);
            let raised = self.die.map(budget, |face| Ok((self.score)(face.max(floor))))?;
            let total = table::power(&raised, self.count, budget)?.less_sure_by(2.0 * UNLIKELY);
            return total.apply(Operation::Subtract, &self.times(dropped, floor)?, BITS, budget);
        }
        let mut parts = Vec::new();
        let mut error = 2.0 * UNLIKELY;
        for floor in floors {
            let (counts, counts_error) = self.counts_above(&floor, dropped, budget)?;
            error += counts_error;
            let weight: UBig = counts.iter().map(|&(_, weight)| UBig::from(weight)).sum();
            if !weight.is_zero() {
                let excess = self.excess(floor.face, counts, budget)?;
                parts.push((weight, excess.plus(&self.times(kept, floor.face)?, budget)?));
            }
        }
        // The weights are scaled to add up to 1, which may move them as far again.
        Ok(Table::mixture(parts, budget)?.less_sure_by(2.0 * error))
    }

    /// Weighs each number of dice above a face, jointly with that face being the floor. The weights
    /// are chances in units of `1 / 2^BITS`, and come with a bound on their total error.
    fn counts_above(
        &self,
        floor: &Floor,
        dropped: u64,
        budget: &Budget,
    ) -> Result<(Vec<(i64, u64)>, f64)> {
        let all = self.die.denominator();
        let above = Binomial::new(self.count, &(all - &floor.through), all);
        let under = Binomial::new(self.count, &floor.under, &floor.through);
        let unit = (1_u64 << BITS) as f64;
        let mut counts = Vec::new();
        for (count, chance) in above.chances(budget)? {
            if count < self.count - dropped {
                let fits =
                    under.with_dice(self.count - count).chance_of_at_most(dropped, budget)?;
                counts.push((count.cast_signed(), whole_part(chance * fits * unit)));
            }
        }
        let error = above.error() + under.error() + counts.len() as f64 / unit;
        Ok((counts, error))
    }

    /// Sums what the dice above the floor score more than it.
    fn excess(&self, floor: i64, counts: Vec<(i64, u64)>, budget: &Budget) -> Result<Table> {
        if floor == self.die.max() {
            return Ok(Table::constant(0));
        }
        let excess = |face| Operation::Subtract.on((self.score)(face), (self.score)(floor));
        let die = self.die.given(budget, |face| face > floor)?.map(budget, excess)?;
        let counts = Table { distribution: Distribution::weighted(counts, budget)?, error: 0.0 };
        table::sum_of(&die, &counts, budget)
    }
}

//! Dice that bring more dice.

use super::cases::{Case, Cut};
use super::facts::{self, Question};
use super::fixed::FixedPool;
use super::measure::Scoring;
use super::{Measure, Node, Pool};
use crate::approx::Approx;
use crate::budget::Budget;
use crate::casts::whole_part;
use crate::distribution::Distribution;
use crate::error::{Error, Result};
use crate::estimate::{Bounds, Estimate};
use crate::faces::Faces;
use crate::operation::Operation;
use crate::powers::power_of_chance;
use crate::weights::{checked_power, width_for};
use dashu_int::UBig;
use dashu_ratio::RBig;

/// Splitting a die tests each of its faces about this many times.
const TESTS_PER_FACE: f64 = 6.0;
/// Each extra roll of an explosion's depth is expected to cost at least this.
const WORK_PER_DEPTH: f64 = 2000.0;
/// What one way to explode takes in a list, beside the words of its weight.
const WORDS_PER_CASE: f64 = 100.0;

/// What becomes of the extra roll.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum ExplosionKind {
    /// It is another die of the pool.
    Extra,
    /// It is added into the die that exploded.
    Compound,
    /// It is another die, and counts one less than it shows.
    Penetrating,
}

/// The rule by which some faces bring another roll, which may explode in turn.
///
/// ```
/// use pascaline_dice::{Budget, Distribution, Explosion, ExplosionKind, Pool};
///
/// let budget = Budget::default();
/// let d6 = Distribution::die(6, &budget)?;
/// let sixes = Explosion::endless(d6.clone(), (6..).into(), ExplosionKind::Extra, 1e-12)?;
/// let total = Pool::of(1, d6).explode(sixes).sum(&budget)?;
/// assert_eq!((total.mean().value.to_string(), total.max()), ("21/5".to_owned(), None));
/// assert!(total.chance(7..).is_exact && !total.variance().is_exact);
/// # Ok::<(), pascaline_dice::Error>(())
/// ```
#[derive(Clone, Debug)]
pub struct Explosion {
    die: Distribution,
    faces: Faces,
    kind: ExplosionKind,
    /// The most extra rolls that are computed for one die.
    depth: u64,
    is_endless: bool,
}

/// A die split into the faces that do not explode and those that do, each part with its weight.
struct SplitDie {
    calm: Option<(UBig, Distribution)>,
    exploding: Option<(UBig, Distribution)>,
}

impl Explosion {
    /// Rolling one of `faces` brings a roll of `die`, at most `depth` times in a row.
    pub fn limited(die: Distribution, faces: Faces, kind: ExplosionKind, depth: u64) -> Self {
        Self { die, faces, kind, depth, is_endless: false }
    }

    /// Works like [`limited`](Self::limited), but without a limit. It is computed to the least
    /// depth at which a die is cut short with a chance under `tolerance`. The error is
    /// [`Error::NoFaces`] if every face explodes.
    pub fn endless(
        die: Distribution,
        faces: Faces,
        kind: ExplosionKind,
        tolerance: f64,
    ) -> Result<Self> {
        let calm =
            Approx::ratio(&die.weight_where(|face| !faces.contains(face)), die.denominator());
        if calm.is_zero() {
            return Err(Error::NoFaces);
        }
        let mut explosion = Self { die, faces, kind, depth: 0, is_endless: true };
        let rarity =
            if calm.to_f64() < 0.5 { -(-calm.to_f64()).ln_1p() } else { -explosion.chance().ln() };
        // The nudge settles a tie, as with a d10 and 1e-12, the same way on every platform.
        explosion.depth = whole_part(-tolerance.ln() / rarity + 1e-9).max(1);
        Ok(explosion)
    }

    fn chance(&self) -> f64 {
        Approx::ratio(
            &self.die.weight_where(|face| self.faces.contains(face)),
            self.die.denominator(),
        )
        .to_f64()
    }

    /// Returns the chance that one die is cut short; 0 if the depth is part of the rule.
    pub fn cut_chance(&self) -> f64 {
        if self.is_endless {
            power_of_chance(self.chance(), self.depth.saturating_add(1))
        } else {
            0.0
        }
    }

    pub(super) fn kind(&self) -> ExplosionKind {
        self.kind
    }

    fn penalty(&self) -> i64 {
        (self.kind == ExplosionKind::Penetrating).into()
    }

    /// Returns how many extra rolls one die can really bring, and what each is worth.
    pub(super) fn extras(&self) -> (Bounds, Bounds) {
        let rolls = if self.is_endless { Bounds::ANY_COUNT } else { Bounds::new(0, self.depth) };
        (rolls, Bounds::new(self.die.min(), self.die.max()) + Bounds::point(-self.penalty()))
    }

    /// Splits a die by whether it explodes, and replaces each face by what it is worth.
    fn halves(
        &self,
        die: &Distribution,
        worth: &dyn Fn(i64) -> Result<i64>,
        budget: &Budget,
    ) -> Result<SplitDie> {
        budget.charge(die.slots() as f64 * TESTS_PER_FACE * self.faces.cost() as f64)?;
        let half = |explodes: bool| {
            let test = |face| self.faces.contains(face) == explodes;
            let weight = die.weight_where(test);
            if weight.is_zero() {
                Ok(None)
            } else {
                Ok(Some((weight, die.given(budget, test)?.map(budget, worth)?)))
            }
        };
        Ok(SplitDie { calm: half(false)?, exploding: half(true)? })
    }

    fn extra_face(&self, face: i64) -> Result<i64> {
        Operation::Subtract.on(face, self.penalty())
    }

    /// Returns the total score of the extra rolls, given that a die has exploded.
    fn tail(&self, scoring: &Scoring, budget: &Budget) -> Result<Estimate> {
        let halves =
            self.halves(&self.die, &|face| Ok(scoring.of(self.extra_face(face)?)), budget)?;
        let beyond = match (&halves.calm, &halves.exploding) {
            (Some((calm_weight, calm)), Some((weight, exploding))) if self.is_endless => {
                let span = |half: &Distribution| Bounds::new(half.min(), half.max());
                let real = Bounds::ANY_COUNT * span(exploding) + span(calm);
                let mean = calm.mean()
                    + exploding.mean()
                        * RBig::from_parts(weight.clone().into(), calm_weight.clone());
                Estimate::doubting(
                    Distribution::constant(0),
                    Some(real.hull(Bounds::point(0))),
                    || Some(mean),
                )
            }
            _ => 0.into(),
        };
        let depth = if halves.exploding.is_some() { self.depth } else { self.depth.min(1) };
        budget.foresee(WORK_PER_DEPTH * depth as f64)?;
        (0..depth).try_fold(beyond, |tail, _| halves.followed_by(&tail, budget))
    }

    /// Returns the total score of a die and its extra rolls, when each roll is scored on its own.
    fn chain(&self, first: &Distribution, scoring: &Scoring, budget: &Budget) -> Result<Estimate> {
        self.halves(first, &|face| Ok(scoring.of(face)), budget)?
            .followed_by(&self.tail(scoring, budget)?, budget)
    }

    /// Returns the total of `pool` once exploded, or `None` if that needs the pool to be split into
    /// cases.
    pub(super) fn total(
        &self,
        pool: &Pool,
        scoring: &Scoring,
        budget: &Budget,
    ) -> Result<Option<Estimate>> {
        let scores_each_roll = self.kind != ExplosionKind::Compound || scoring.is_the_face();
        match &*pool.0 {
            Node::Dice { count, die } if die.is_exact() => {
                let one = if scores_each_roll {
                    self.chain(die.distribution(), scoring, budget)?
                } else {
                    scoring.of_die(
                        &self.chain(die.distribution(), &Scoring::default(), budget)?,
                        budget,
                    )?
                };
                one.sum_of(count, budget).map(Some)
            }
            _ if scores_each_roll => {
                let explosions = Measure::Count(vec![(self.faces.clone(), 1)]).reading();
                let questions =
                    [scoring.reading(), explosions].map(|reading| Question { keeps: &[], reading });
                let tail = self.tail(scoring, budget)?;
                let mut parts = Vec::new();
                let mut tails = std::collections::BTreeMap::new();
                for (weight, answers) in facts::several(pool, &questions, budget)? {
                    let (total, count) = (&answers[0], &answers[1]);
                    let key = (count.distribution().min(), count.doubt());
                    if let std::collections::btree_map::Entry::Vacant(entry) = tails.entry(key) {
                        entry.insert(tail.sum_of(count, budget)?);
                    }
                    parts.push((weight, total.apply(Operation::Add, &tails[&key], budget)?));
                }
                Estimate::mixture(&parts, budget).map(Some)
            }
            _ => Ok(None),
        }
    }

    /// Works like [`cases`](Self::cases) for a pool of which only the `kept` highest dice matter.
    /// It gives `None` unless the top face alone explodes, without end.
    ///
    /// Each chain then ends on one calm die, so the pool is `count` calm dice and some top faces.
    /// More of those than are kept change nothing, so they are one case, and nothing is cut.
    pub(super) fn cases_of_highest(
        &self,
        count: u64,
        first: &Distribution,
        kept: u64,
        budget: &Budget,
    ) -> Result<Option<Vec<Case>>> {
        let has_fewer_cases = kept <= count.saturating_mul(self.depth);
        let is_plain = self.is_endless && self.kind == ExplosionKind::Extra && *first == self.die;
        if !is_plain || !has_fewer_cases {
            return Ok(None);
        }
        let SplitDie { calm: Some((calm_weight, calm)), exploding: Some((top_weight, top)) } =
            self.halves(first, &Ok, budget)?
        else {
            return Ok(None);
        };
        if top.as_constant() != Some(first.max()) {
            return Ok(None);
        }
        let sides = first.denominator();
        let mut left = checked_power(sides, count.saturating_add(kept), budget)?;
        let words = width_for(&left) as f64 + WORDS_PER_CASE;
        super::cases::charge_for_list(kept as f64 + 1.0, words, budget)?;
        let (calm, top) = (Estimate::from(calm), Estimate::from(top));
        let case = |weight, tops| {
            let groups = [FixedPool::Dice(count, calm.clone()), FixedPool::Dice(tops, top.clone())];
            Case { weight, dice: FixedPool::Joined(groups.into()), cut: Cut::No }
        };
        // The number of top faces follows a negative binomial law.
        let mut weight =
            checked_power(&calm_weight, count, budget)? * checked_power(sides, kept, budget)?;
        let mut cases = Vec::new();
        for tops in 0..kept {
            left -= &weight;
            let next = &weight * &top_weight * (count + tops) / (sides * (tops + 1));
            cases.push(case(std::mem::replace(&mut weight, next), tops));
        }
        cases.push(case(left, kept));
        Ok(Some(cases))
    }

    /// Returns the ways for `count` dice like `first` to explode, each with a fixed number of dice.
    pub(super) fn cases(
        &self,
        count: u64,
        first: &Distribution,
        budget: &Budget,
    ) -> Result<Vec<Case>> {
        if self.kind == ExplosionKind::Compound {
            let dice = FixedPool::Dice(count, self.chain(first, &Scoring::default(), budget)?);
            return Ok(vec![Case { weight: UBig::ONE, dice, cut: Cut::No }]);
        }
        let firsts = self.halves(first, &Ok, budget)?;
        let extras = self.halves(&self.die, &|face| self.extra_face(face), budget)?;
        // One number tells how many rolls exploded, how many chains they were in, and how many of
        // those ended on an exploding roll: these are its digits in base `count + 1`.
        let base = i64::try_from(count + 1)
            .ok()
            .filter(|&base| base < 1 << 20)
            .ok_or(Error::TooMuchWork)?;
        let firsts_differ = self.kind == ExplosionKind::Penetrating || *first != self.die;
        let roll = base * base;
        let chain = if firsts_differ { base } else { 0 };
        let encode = |halves: &SplitDie, code: i64, rest: &Estimate| {
            let constant = |half: &Option<(UBig, Distribution)>, code| {
                half.as_ref().map(|(weight, _)| (weight.clone(), Distribution::constant(code)))
            };
            SplitDie {
                calm: constant(&halves.calm, 0),
                exploding: constant(&halves.exploding, code),
            }
            .followed_by(rest, budget)
        };
        budget.foresee(WORK_PER_DEPTH * self.depth as f64)?;
        let tail =
            (0..self.depth).try_fold(Estimate::from(1), |rest, _| encode(&extras, roll, &rest))?;
        let codes = encode(&firsts, roll + chain, &tail)?.distribution().sum_of(count, budget)?;
        super::cases::charge_for_list(
            codes.slots() as f64,
            codes.width() as f64 + WORDS_PER_CASE,
            budget,
        )?;
        let case = |outcome: crate::Outcome<'_>| {
            let code = outcome.value();
            let [rolls, chains, unfinished] =
                [code / roll, code / base % base, code % base].map(|digit| digit as u64);
            let groups = if firsts_differ {
                vec![
                    (count - chains, &firsts.calm),
                    (chains, &firsts.exploding),
                    (rolls - chains, &extras.exploding),
                    (chains - unfinished, &extras.calm),
                ]
            } else {
                vec![(count - unfinished, &firsts.calm), (rolls, &firsts.exploding)]
            };
            let dice = groups.into_iter().filter_map(|(count, half)| {
                Some(FixedPool::Dice(count, half.as_ref()?.1.clone().into()))
            });
            let cut = if unfinished > 0 && self.is_endless { Cut::MoreDice } else { Cut::No };
            Case { weight: outcome.weight(), dice: FixedPool::Joined(dice.collect()), cut }
        };
        Ok(codes.outcomes().map(case).collect())
    }
}

impl SplitDie {
    /// Returns the result of one roll, plus `tail` if it explodes.
    fn followed_by(&self, tail: &Estimate, budget: &Budget) -> Result<Estimate> {
        let mut parts =
            Vec::from_iter(self.calm.clone().map(|(weight, calm)| (weight, calm.into())));
        if let Some((weight, exploding)) = self.exploding.clone() {
            parts.push((weight, Estimate::from(exploding).apply(Operation::Add, tail, budget)?));
        }
        Estimate::mixture(&parts, budget)
    }
}

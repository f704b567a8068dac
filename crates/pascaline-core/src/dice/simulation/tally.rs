//! Throws a roll again and again, and keeps only how often each result came up.

use super::sums::SumThrower;
use pascaline_dice::{Budget, Reservation};
use pascaline_lang::{Error, Thrower, Value};
use rand_chacha::ChaCha8Rng;
use rand_chacha::rand_core::RngCore;
use std::collections::{BTreeSet, HashMap};

/// The running frequency is noted at so many evenly spaced throws.
const POINTS: u64 = 200;
const LAST_THROWS: u64 = 10;
const THROWS_BETWEEN_CHARGES: u64 = 1 << 16;
/// After so many throws, the cost of the others can be told.
const THROWS_BEFORE_FORESEEING: u64 = 1000;
const WORK_PER_RESULT: u64 = 100;
pub(super) const BYTES_PER_RESULT: u64 = 160;

pub(super) enum Stop {
    Budget(pascaline_dice::Error),
    Roll(Error),
}

impl From<pascaline_dice::Error> for Stop {
    fn from(error: pascaline_dice::Error) -> Self {
        Self::Budget(error)
    }
}

pub(super) trait Tally {
    /// Throws once or more, and gives the last result.
    fn throw(&mut self, times: u64, budget: &Budget) -> Result<Value, Stop>;
    fn count(&self, value: &Value) -> u64;
    /// Gives the results that came up. Their order depends on the throws alone.
    fn counts(&self) -> Vec<(Value, u64)>;
}

pub(super) struct OfSum {
    thrower: SumThrower,
    counts: Vec<u64>,
}

impl OfSum {
    pub fn new(thrower: SumThrower) -> Self {
        Self { counts: vec![0; thrower.totals], thrower }
    }
}

impl Tally for OfSum {
    fn throw(&mut self, times: u64, budget: &Budget) -> Result<Value, Stop> {
        budget.spend(times * self.thrower.work_per_throw())?;
        self.thrower.tally(times - 1, &mut self.counts);
        let last = self.thrower.throw();
        self.counts[(last - self.thrower.lowest) as usize] += 1;
        Ok(Value::Number(last))
    }

    fn count(&self, value: &Value) -> u64 {
        let Value::Number(total) = value else { return 0 };
        let place = usize::try_from(total.saturating_sub(self.thrower.lowest)).ok();
        place.and_then(|place| self.counts.get(place)).copied().unwrap_or(0)
    }

    fn counts(&self) -> Vec<(Value, u64)> {
        let all = (self.thrower.lowest..).map(Value::Number).zip(self.counts.iter().copied());
        all.filter(|(_, count)| *count > 0).collect()
    }
}

pub(super) struct OfAnyRoll<'a, 't> {
    thrower: &'a mut Thrower<'t>,
    random: ChaCha8Rng,
    /// Each result has its rank among those that came up, and its count.
    counts: HashMap<Value, (usize, u64)>,
    held: Reservation,
}

impl<'a, 't> OfAnyRoll<'a, 't> {
    pub fn new(
        thrower: &'a mut Thrower<'t>,
        random: ChaCha8Rng,
        budget: &Budget,
    ) -> Result<Self, Stop> {
        Ok(Self { thrower, random, counts: HashMap::new(), held: budget.hold(0)? })
    }
}

impl Tally for OfAnyRoll<'_, '_> {
    fn throw(&mut self, times: u64, budget: &Budget) -> Result<Value, Stop> {
        let mut last = Value::Number(0);
        for _ in 0..times {
            budget.spend(WORK_PER_RESULT)?;
            last = (self.thrower)(&mut || self.random.next_u64()).map_err(Stop::Roll)?.value;
            if let Some((_, count)) = self.counts.get_mut(&last) {
                *count += 1;
            } else {
                self.held.grow_by(BYTES_PER_RESULT * last.to_string().len().div_ceil(8) as u64)?;
                self.counts.insert(last.clone(), (self.counts.len(), 1));
            }
        }
        Ok(last)
    }

    fn count(&self, value: &Value) -> u64 {
        self.counts.get(value).map_or(0, |(_, count)| *count)
    }

    fn counts(&self) -> Vec<(Value, u64)> {
        let mut all: Vec<_> = self.counts.iter().collect();
        all.sort_by_key(|(_, (rank, _))| *rank);
        all.into_iter().map(|(value, (_, count))| (value.clone(), *count)).collect()
    }
}

/// What was seen on the way.
pub struct Course {
    /// The running frequency is that of this result.
    pub followed: Value,
    /// Each is a number of throws, and how many of them gave that result.
    pub running: Vec<(u64, u64)>,
    pub last_results: Vec<Value>,
}

/// Makes the throws. With no result to follow, the first is followed.
pub(super) fn run(
    tally: &mut dyn Tally,
    times: u64,
    followed: Option<Value>,
    budget: &Budget,
) -> Result<Course, Stop> {
    let first_of_the_last = times.saturating_sub(LAST_THROWS) + 1;
    let mut noted = BTreeSet::from_iter((1..=POINTS).map(|point| (times * point).div_ceil(POINTS)));
    noted.extend((1..=times.ilog10()).map(|power| 10_u64.pow(power)));
    let stops = noted.iter().copied().chain(first_of_the_last..=times).chain([1]);

    let spent_before = budget.spent();
    let mut course = Course { followed: Value::Number(0), running: vec![], last_results: vec![] };
    let mut done = 0;
    for stop in BTreeSet::from_iter(stops) {
        while done < stop {
            let more = (stop - done).min(THROWS_BETWEEN_CHARGES);
            let last = tally.throw(more, budget)?;
            done += more;
            if done == 1 {
                course.followed = followed.clone().unwrap_or_else(|| last.clone());
            }
            if done >= first_of_the_last {
                course.last_results.push(last);
            }
        }
        if done == THROWS_BEFORE_FORESEEING {
            let each = (budget.spent() - spent_before) as f64 / done as f64;
            budget.foresee(each * (times - done) as f64)?;
        }
        if noted.contains(&done) {
            course.running.push((done, tally.count(&course.followed)));
        }
    }
    Ok(course)
}

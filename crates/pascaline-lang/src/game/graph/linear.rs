//! Sparse systems of equations of the form `x = Ax + b`.

use super::Number;
use super::number::Pace;
use crate::game::meter::Meter;
use crate::game::stop::Done;
use std::cmp::Reverse;
use std::collections::BinaryHeap;

/// In floating point, elimination first gets this many steps for each term of the system.
const FIRST_STEPS_PER_TERM: usize = 100;
const WORK_PER_TERM: u64 = 8;

/// One system serves for many, so that its lists are made once.
#[derive(Default)]
pub(super) struct System<N> {
    /// Each term is a row, a column and a coefficient. Terms of one place add up.
    pub terms: Vec<(usize, usize, N)>,
    /// It holds `b` before solving and `x` after it.
    pub values: Vec<N>,
    /// Each row, once it is expressed in the later unknowns alone.
    reduced: Vec<(usize, N)>,
    starts: Vec<usize>,
    row: Vec<Option<N>>,
    earlier: BinaryHeap<Reverse<usize>>,
    later: Vec<usize>,
}

impl<N: Number> System<N> {
    pub(super) fn clear(&mut self) {
        self.terms.clear();
        self.values.clear();
    }

    /// Elimination is quick when few links point forwards, and iteration when the game soon ends.
    /// In floating point they take turns, with more steps each time.
    pub(super) fn solve(&mut self, meter: &mut Meter) -> Done {
        meter.spend_each(self.terms.len(), WORK_PER_TERM)?;
        if !self.terms.is_sorted_by_key(|term| term.0) {
            self.terms.sort_by_key(|term| term.0);
        }
        let constants = if N::IS_EXACT { Vec::new() } else { self.values.clone() };
        let mut guess = Vec::new();
        let mut steps =
            if N::IS_EXACT { usize::MAX } else { FIRST_STEPS_PER_TERM * (self.terms.len() + 1) };
        while !self.eliminate(steps, meter)? {
            guess.resize(constants.len(), N::default());
            if self.iterate(&constants, &mut guess, 4 * steps, meter)? {
                self.values = guess;
                break;
            }
            self.values.clone_from(&constants);
            steps = steps.saturating_mul(4);
        }
        Ok(())
    }

    #[inline]
    fn add_to_row(&mut self, row: usize, column: usize, coefficient: N) {
        match &mut self.row[column] {
            Some(known) => known.add(&coefficient),
            empty => {
                *empty = Some(coefficient);
                if column < row {
                    self.earlier.push(Reverse(column));
                } else if column > row {
                    self.later.push(column);
                }
            }
        }
    }

    /// Runs Gaussian elimination, and returns false if that takes more than so many steps.
    fn eliminate(&mut self, mut steps: usize, meter: &mut Meter) -> Done<bool> {
        let count = self.values.len();
        self.reduced.clear();
        self.starts.clear();
        self.starts.push(0);
        self.row.clear();
        self.row.resize(count, None);
        let mut held = None;
        let mut pace = Pace::new::<N>(count, meter)?;
        let (mut next_term, mut bytes) = (0, 0);
        for row in 0..count {
            while let Some((_, column, coefficient)) =
                self.terms.get(next_term).filter(|it| it.0 == row)
            {
                self.add_to_row(row, *column, coefficient.clone());
                next_term += 1;
            }
            while let Some(Reverse(column)) = self.earlier.pop() {
                let factor = self.row[column].take().unwrap_or_default();
                let terms = self.starts[column]..self.starts[column + 1];
                meter.spend(factor.work().max(self.values[column].work()))?;
                steps = steps.saturating_sub(terms.len());
                for term in terms {
                    let (later, coefficient) = &self.reduced[term];
                    let (later, term) = (*later, factor.times(coefficient));
                    meter.spend(term.work())?;
                    self.add_to_row(row, later, term);
                }
                let constant = factor.times(&self.values[column]);
                self.values[row].add(&constant);
            }
            let pivot = self.row[row].take().map(|own| {
                let mut pivot = N::whole(1);
                pivot.add(&own.negated());
                pivot
            });
            let scaled =
                |number: N| pivot.as_ref().map(|pivot| number.over(pivot)).unwrap_or(number);
            self.values[row] = scaled(std::mem::take(&mut self.values[row]));
            for column in self.later.drain(..) {
                let coefficient = scaled(self.row[column].take().unwrap_or_default());
                meter.spend(coefficient.work())?;
                bytes += 2 * size_of::<(usize, N)>() + coefficient.extra_bytes();
                self.reduced.push((column, coefficient));
            }
            self.starts.push(self.reduced.len());
            if bytes > 1 << 20 {
                held.take();
                held = Some(meter.hold(bytes, 1)?);
            }
            pace.check(row + 1, &self.values[row..=row], meter)?;
            if steps == 0 {
                return Ok(false);
            }
        }
        for row in (0..count).rev() {
            for (column, coefficient) in &self.reduced[self.starts[row]..self.starts[row + 1]] {
                let term = coefficient.times(&self.values[*column]);
                meter.spend(term.work())?;
                self.values[row].add(&term);
            }
        }
        Ok(true)
    }

    /// Improves a guess by Gauss and Seidel's method, and returns whether it has stopped changing.
    fn iterate(
        &self,
        constants: &[N],
        guess: &mut [N],
        steps: usize,
        meter: &mut Meter,
    ) -> Done<bool> {
        for _ in 0..=steps / self.terms.len() {
            meter.spend_each(self.terms.len(), 2)?;
            let mut terms = self.terms.iter().peekable();
            let (mut change, mut largest) = (0.0_f64, 0.0_f64);
            for (row, constant) in constants.iter().enumerate() {
                let mut value = constant.clone();
                while let Some((_, column, coefficient)) = terms.next_if(|term| term.0 == row) {
                    value.add(&coefficient.times(&guess[*column]));
                }
                change = change.max((value.approx() - guess[row].approx()).abs());
                largest = largest.max(value.approx().abs());
                guess[row] = value;
            }
            if change <= f64::EPSILON * largest {
                return Ok(true);
            }
        }
        Ok(false)
    }
}

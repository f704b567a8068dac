//! From syntax to a distribution. The engine does the arithmetic; this decides what to ask of it.

mod capped;
mod chains;
mod dice;
mod fractions;
mod named;
mod pooling;
mod readings;

pub(crate) use dice::{faces_of, shape_die};

use crate::diagnostics::{Error, Span, Warning, WarningKind, WithSpan};
use crate::syntax::{Expression, Kind, Named, Pool, Reading, Source, Unary};
use crate::{Odds, Roll};
use named::Binding;
use pascaline_dice::{Approx, Budget, Comparison, Estimate, Operation, Rounder};
use std::collections::HashMap;

/// What it costs to look at one expression.
const WORK_PER_EXPRESSION: u64 = 150;

type Evaluated<T = Estimate> = Result<T, Error>;

struct Evaluator<'a> {
    roll: &'a Roll,
    budget: &'a Budget,
    rounder: &'a Rounder,
    /// Whether the rounder has changed any chance.
    is_rounded: bool,
    /// The chance that any die is cut short stays under this.
    tolerance: f64,
    /// The value of each enclosing `let`, indexed by its level.
    bindings: Vec<Binding>,
    /// This caches the expressions inside a `let` that use no name, with their cut chances. The key
    /// is the expression's address and `repeats`.
    cache: HashMap<(*const Expression, u64), (Estimate, f64)>,
    /// How many times at most the current expression is rolled for one roll of the whole.
    repeats: f64,
    /// The mean number of dice cut short so far, which bounds the chance that any is. What rounding
    /// loses is counted in the same way.
    cut_chance: f64,
    warnings: Vec<Warning>,
}

/// Works out an expression that is no game, by the rules of `roll`.
pub(crate) fn odds(
    expression: &Expression,
    roll: &Roll,
    tolerance: f64,
    rounder: &Rounder,
    budget: &Budget,
) -> Result<Odds, Error> {
    let mut evaluator = Evaluator {
        roll,
        budget,
        rounder,
        is_rounded: false,
        tolerance,
        bindings: Vec::new(),
        cache: HashMap::new(),
        repeats: 1.0,
        cut_chance: 0.0,
        warnings: roll.warnings.clone(),
    };
    let (estimate, cut_chance) =
        evaluator.with_own_cut_chance(|evaluator| evaluator.number(expression))?;
    let mut odds = Odds { warnings: evaluator.warnings, ..Odds::of(estimate) };
    if odds.estimate.is_exact() {
        return Ok(odds);
    }
    odds.has_chances = !rounder.has_lost_chances();
    odds.is_rounded = evaluator.is_rounded || !odds.has_chances;
    if odds.has_chances {
        // Rounded chances are shown as `f64`s alone, which adds their own error.
        let shown = if odds.is_rounded { f64::EPSILON } else { 0.0 };
        odds.error_bound = (cut_chance + shown).max(f64::MIN_POSITIVE);
    } else if !odds.estimate.variance().is_exact {
        return Err(pascaline_dice::Error::TooMuchWork).at(&expression.span);
    }
    Ok(odds)
}

impl Evaluator<'_> {
    fn number(&mut self, expression: &Expression) -> Evaluated {
        if self.bindings.is_empty()
            || expression.outermost_name.is_some()
            || matches!(expression.kind, Kind::Number(_))
        {
            return self.evaluate(expression);
        }
        self.cached(expression)
    }

    #[inline(never)]
    fn cached(&mut self, expression: &Expression) -> Evaluated {
        let key = (std::ptr::from_ref(expression), self.repeats.to_bits());
        if !self.cache.contains_key(&key) {
            let result = self.with_own_cut_chance(|evaluator| evaluator.evaluate(expression))?;
            self.cache.insert(key, result);
        }
        let (estimate, cut_chance) = &self.cache[&key];
        self.cut_chance += cut_chance;
        Ok(estimate.clone())
    }

    /// Evaluates something whose cut chance the caller will weigh and add.
    fn with_own_cut_chance<T>(
        &mut self,
        work: impl FnOnce(&mut Self) -> Evaluated<T>,
    ) -> Evaluated<(T, f64)> {
        self.count_rounding();
        let before = std::mem::take(&mut self.cut_chance);
        let result = work(self)?;
        self.count_rounding();
        Ok((result, std::mem::replace(&mut self.cut_chance, before)))
    }

    fn count_rounding(&mut self) {
        let error = self.rounder.take_error();
        self.is_rounded |= error > 0.0;
        self.cut_chance += error;
    }

    #[inline(always)]
    fn evaluate(&mut self, expression: &Expression) -> Evaluated {
        match &expression.kind {
            Kind::Chain(first, rest) if !fractions::are_needed(first, rest) => {
                self.chain(first, rest, &expression.span)
            }
            _ => self.term(expression),
        }
    }

    #[inline(never)]
    fn term(&mut self, expression: &Expression) -> Evaluated {
        let budget = self.budget;
        let span = &expression.span;
        budget.spend(WORK_PER_EXPRESSION).at(span)?;
        match &expression.kind {
            Kind::Number(number) => Ok((*number).into()),
            Kind::Name(name) => Ok(self.bindings[name.level].number()),
            Kind::Read(pool, reading) => self.read(pool, reading),
            Kind::Unary(Unary::Negate, operand) => Estimate::from(0)
                .apply(Operation::Subtract, &self.number(operand)?, budget)
                .at(span),
            Kind::Unary(Unary::Not, operand) => {
                let numerator = self.fraction(operand)?.numerator;
                numerator.apply(Operation::Compare(Comparison::Equal), &0.into(), budget).at(span)
            }
            Kind::Unary(Unary::Abs, operand) => self.number(operand)?.abs(budget).at(span),
            Kind::Unary(rounding, operand) => self.rounded(*rounding, operand),
            Kind::Decimal(..) => {
                unreachable!("the parser rounds a fraction where a whole is needed")
            }
            Kind::Chain(first, rest) => {
                self.fraction_chain(first, rest).map(|whole| whole.numerator)
            }
            Kind::If(parts) => self.branch(parts),
            Kind::Game(_) => unreachable!("a game goes to its solver"),
            Kind::Let(name, named, body) => {
                let cases = match &**named {
                    Named::Number(number) => {
                        named::of_number(&self.number(number)?, budget).at(&number.span)?
                    }
                    Named::Pool(pool) => {
                        let dice = self.pool(pool)?;
                        named::of_pool(&dice, name, body, self.rounder, budget).at(&pool.span)?
                    }
                };
                self.for_each_case(cases, body)
            }
        }
    }

    fn warn(&mut self, kind: WarningKind, span: &Span) {
        let warning = Warning { kind, span: span.clone(), mend: None };
        if !self.warnings.contains(&warning) {
            self.warnings.push(warning);
        }
    }

    fn branch(&mut self, [condition, then, otherwise]: &[Expression; 3]) -> Evaluated {
        let truth = self.number(condition)?.truth(self.budget).at(&condition.span)?;
        match (truth.min(), truth.max()) {
            (Some(1), _) => self.number(then),
            (_, Some(0)) => self.number(otherwise),
            _ => {
                let (yes, yes_cut) =
                    self.with_own_cut_chance(|evaluator| evaluator.number(then))?;
                let (no, no_cut) =
                    self.with_own_cut_chance(|evaluator| evaluator.number(otherwise))?;
                let chance = Approx::ratio(
                    &truth.distribution().weight_of(1..),
                    truth.distribution().denominator(),
                )
                .to_f64();
                self.cut_chance += chance * yes_cut + (1.0 - chance) * no_cut;
                truth.choose(yes, no, self.budget).at(&(condition.span.start..otherwise.span.end))
            }
        }
    }

    fn read(&mut self, pool: &Pool, reading: &Reading) -> Evaluated {
        if let Some(answer) = self.named_fact(pool, reading) {
            return Ok(answer);
        }
        match (&pool.source, reading) {
            (Source::Dice(..), Reading::Count(counts)) => self.count_dice(pool, counts),
            (_, Reading::Score(rules)) => self.score(pool, rules),
            (_, Reading::Union(union)) => self.union(pool, union),
            (_, Reading::Sets(size, condition)) => self.sets(pool, *size, condition.as_ref()),
            _ => {
                let dice = self.pool(pool)?;
                self.rounder
                    .measure(&dice, &dice::measure(reading, (0, 0)), self.budget)
                    .at(&pool.span)
            }
        }
    }

    fn pool(&mut self, pool: &Pool) -> Evaluated<pascaline_dice::Pool> {
        use pascaline_dice::Pool as Dice;
        let dice = match &pool.source {
            Source::Dice(..) => return self.dice(pool).map(|rolled| rolled.pool),
            Source::Totals(totals) => Dice::joined(
                totals
                    .iter()
                    .map(|total| Ok(Dice::of(1, self.number(total)?)))
                    .collect::<Evaluated<Vec<_>>>()?,
            ),
            Source::Joined(pools) => Dice::joined(
                pools.iter().map(|pool| self.pool(pool)).collect::<Evaluated<Vec<_>>>()?,
            ),
            Source::Value(_) => unreachable!("a game goes to its solver"),
            Source::Name(name) => self.bindings[name.level].dice(),
            Source::Repeat(count, each) => {
                let count = self.count(count)?;
                let outer = self.repeats;
                self.repeats *= count.distribution().max().max(1) as f64;
                let (each, cut_chance) =
                    self.with_own_cut_chance(|evaluator| evaluator.number(each))?;
                self.repeats = outer;
                self.cut_chance += cut_chance * mean_of(&count);
                Dice::of(count, each)
            }
        };
        Ok(pool.steps.iter().filter_map(dice::keep).fold(dice, Dice::keep))
    }

    fn count(&mut self, count: &Expression) -> Evaluated {
        let number = self.number(count)?;
        if number.min().is_some_and(|min| min >= 0) {
            Ok(number)
        } else {
            Err(pascaline_dice::Error::NegativeCount).at(&count.span)
        }
    }
}

fn mean_of(count: &Estimate) -> f64 {
    Approx::from(&count.distribution().mean()).to_f64()
}

//! The chances of one roll: what `pascaline.Die` holds.

use crate::convert::{self, Object};
use crate::errors::{self, locale};
use crate::work;
use pascaline_core::dice::RollReport;
use pascaline_dice::{
    Budget, Comparison, Distribution, Error, Estimate, Fallback, Keep, Measure, Operation, Pool,
    RBig, Rounder, Rounding,
};
use pascaline_lang::{Odds, Value};
use pascaline_report::say;
use pascaline_report::text::shortened;
use pyo3::exceptions::PyValueError;
use pyo3::prelude::*;
use std::collections::HashMap;
use std::sync::OnceLock;

#[pyclass(frozen, module = "pascaline._engine")]
pub struct Law {
    #[pyo3(get)]
    pub name: String,
    /// AnyDice's empty die has none.
    pub roll: Option<RollReport>,
    /// It gives the outcome that stands for each label or tuple.
    outcomes: OnceLock<HashMap<Value, i64>>,
}

/// A pickle holds this beside the results and their weights. Fractions are written out.
type Accuracy = (Option<[Option<i64>; 2]>, [Option<String>; 2], f64, bool);
type Condition = Option<(String, bool)>;
type State<'py> = (String, Vec<Object<'py>>, Vec<Object<'py>>, Vec<String>, Accuracy, Condition);

fn operation(sign: &str) -> PyResult<Operation> {
    Ok(match sign {
        "+" => Operation::Add,
        "-" => Operation::Subtract,
        "*" => Operation::Multiply,
        "//" => Operation::Divide(Rounding::Down),
        "min" => Operation::Min,
        "max" => Operation::Max,
        "==" => Operation::Compare(Comparison::Equal),
        "!=" => Operation::Compare(Comparison::NotEqual),
        "<" => Operation::Compare(Comparison::Less),
        "<=" => Operation::Compare(Comparison::AtMost),
        ">" => Operation::Compare(Comparison::Greater),
        ">=" => Operation::Compare(Comparison::AtLeast),
        _ => return Err(PyValueError::new_err("this is not an operation")),
    })
}

impl Law {
    pub fn new(name: String, roll: Option<RollReport>) -> Self {
        Self { name, roll, outcomes: OnceLock::new() }
    }

    pub fn of(name: String, odds: Odds) -> Self {
        let roll =
            RollReport { name: name.clone(), notation: None, setting: vec![], roll: None, odds };
        Self::new(name, Some(roll))
    }

    /// Its chances are off by no more than `error_bound`, if they are not exact.
    pub fn odds_of(estimate: Estimate, error_bound: f64, is_rounded: bool) -> Odds {
        let mut odds = Odds::from(estimate.distribution().clone());
        if !estimate.is_exact() {
            (odds.error_bound, odds.is_rounded) = (error_bound.min(1.0), is_rounded);
        }
        odds.estimate = estimate;
        odds
    }

    pub fn odds(&self) -> PyResult<&Odds> {
        let empty = || errors::of_message(say!(locale(), "dice-empty", name = &self.name));
        self.roll.as_ref().map(|roll| &roll.odds).ok_or_else(empty)
    }

    fn numbers(&self) -> PyResult<&Estimate> {
        let odds = Some(self.odds()?).filter(|odds| odds.values.is_empty());
        let labels = || errors::of_message(say!(locale(), "python-not-numbers"));
        odds.map(|odds| &odds.estimate).ok_or_else(labels)
    }

    fn outcome_of(&self, value: Value) -> Option<i64> {
        let roll = self.roll.as_ref()?;
        if roll.gives_numbers() {
            return if let Value::Number(number) = value { Some(number) } else { None };
        }
        let listed = || roll.listed().map(|(value, it)| (value.clone(), it.value())).collect();
        self.outcomes.get_or_init(listed).get(&value).copied()
    }

    /// Each source comes with how many times it may be rolled, which multiplies its error.
    fn computed(
        py: Python<'_>,
        sources: &[(&Self, f64)],
        job: impl Fn(&Rounder, &Budget) -> Result<Estimate, Error> + Send + Sync,
    ) -> PyResult<Self> {
        let (mut error_bound, mut is_rounded) = (0.0, false);
        for (source, times) in sources {
            error_bound += times * source.odds()?.error_bound;
            is_rounded |= source.odds()?.is_rounded;
        }
        let with_error =
            |rounder: &Rounder, budget: &Budget| Ok((job(rounder, budget)?, rounder.take_error()));
        let rounded = |budget: &Budget| {
            Ok(Rounder::run(
                Fallback::Rounded,
                budget,
                |it: &Error| it.is_over_budget(),
                with_error,
            )?)
        };
        let (estimate, error) = work::run_small(py, rounded, |(_, error)| *error == 0.0)?;
        if error > 0.0 {
            error_bound += error + f64::EPSILON;
            is_rounded = true;
        }
        Ok(Self::of(String::new(), Self::odds_of(estimate, error_bound, is_rounded)))
    }
}

#[pymethods]
impl Law {
    #[staticmethod]
    fn uniform(py: Python<'_>, lowest: &Object<'_>, highest: &Object<'_>) -> PyResult<Self> {
        let ends = (convert::read_value(lowest), convert::read_value(highest));
        let (Ok(Value::Number(lowest)), Ok(Value::Number(highest))) = ends else {
            return Err(errors::of_message(say!(locale(), "python-not-faces")));
        };
        let die = |budget: &Budget| Ok(Distribution::uniform(lowest..=highest, budget)?);
        let name = if lowest == 1 { format!("d{highest}") } else { String::new() };
        Ok(Self::of(name, work::run_small(py, die, |_| true)?.into()))
    }

    #[getter]
    fn is_exact(&self) -> bool {
        self.roll.as_ref().is_none_or(|roll| roll.odds.estimate.is_exact())
    }

    #[getter]
    fn error_bound(&self) -> f64 {
        self.roll.as_ref().map_or(0.0, |roll| roll.odds.error_bound)
    }

    #[getter]
    fn gives_numbers(&self) -> bool {
        self.roll.as_ref().is_none_or(RollReport::gives_numbers)
    }

    fn __len__(&self) -> usize {
        self.roll.iter().flat_map(|roll| roll.distribution().outcomes()).count()
    }

    fn __bool__(&self) -> PyResult<bool> {
        let note = pascaline_report::Note::new(say!(locale(), "python-no-truth"));
        Err(errors::of_note(note.hint(say!(locale(), "python-no-truth-hint"))))
    }

    fn results<'py>(&self, py: Python<'py>) -> PyResult<Vec<Object<'py>>> {
        let Some(roll) = &self.roll else { return Ok(Vec::new()) };
        let result = |(index, number)| {
            convert::value(py, roll.odds.values.get(index).unwrap_or(&Value::Number(number)))
        };
        roll.distribution().outcomes().map(|it| it.value()).enumerate().map(result).collect()
    }

    fn probabilities(&self) -> Vec<f64> {
        let outcomes = self.roll.iter().flat_map(|roll| roll.distribution().outcomes());
        outcomes.map(|outcome| outcome.probability().to_f64()).collect()
    }

    fn denominator<'py>(&self, py: Python<'py>) -> PyResult<Option<Object<'py>>> {
        let estimate = Some(&self.odds()?.estimate).filter(|estimate| estimate.is_exact());
        estimate.map(|it| convert::natural(py, it.distribution().denominator())).transpose()
    }

    fn chance<'py>(&self, result: &Object<'py>) -> PyResult<Object<'py>> {
        let figure = match self.outcome_of(convert::read_value(result)?) {
            Some(outcome) => self.odds()?.estimate.chance(outcome..=outcome),
            None => pascaline_dice::Figure { value: RBig::ZERO, is_exact: self.is_exact() },
        };
        convert::figure(result.py(), &figure)
    }

    fn between<'py>(&self, py: Python<'py>, low: i64, high: i64) -> PyResult<Object<'py>> {
        convert::figure(py, &self.numbers()?.chance(low..=high))
    }

    fn mean<'py>(&self, py: Python<'py>) -> PyResult<Object<'py>> {
        convert::figure(py, &self.numbers()?.mean())
    }

    fn variance<'py>(&self, py: Python<'py>) -> PyResult<Object<'py>> {
        convert::figure(py, &self.numbers()?.variance())
    }

    fn condition<'py>(&self, py: Python<'py>) -> PyResult<Option<Object<'py>>> {
        self.odds()?.given.as_ref().map(|given| convert::figure(py, given)).transpose()
    }

    fn median(&self) -> PyResult<i64> {
        Ok(self.numbers()?.distribution().median())
    }

    fn modes(&self) -> PyResult<Vec<i64>> {
        Ok(self.numbers()?.distribution().modes().collect())
    }

    fn ends(&self) -> PyResult<(Option<i64>, Option<i64>)> {
        self.numbers().map(|estimate| (estimate.min(), estimate.max()))
    }

    /// Refuses a die that gives anything but 0 and 1.
    fn chance_of_yes<'py>(&self, py: Python<'py>) -> PyResult<Object<'py>> {
        let distribution = self.numbers()?.distribution();
        match (distribution.min(), distribution.max()) {
            (0.., ..=1) => self.between(py, 1, i64::MAX),
            _ => Err(errors::of_message(say!(locale(), "python-not-a-question"))),
        }
    }

    fn warning_of_label(&self, label: &str) -> Option<String> {
        let is_unknown = self.outcome_of(Value::Label(label.to_owned())).is_none();
        is_unknown.then(|| say!(locale(), "python-unknown-label", label = shortened(label, 40)))
    }

    fn apply(&self, py: Python<'_>, sign: &str, other: &Self) -> PyResult<Self> {
        let (operation, left, right) = (operation(sign)?, self.numbers()?, other.numbers()?);
        Self::computed(py, &[(self, 1.0), (other, 1.0)], |rounder, budget| {
            rounder.apply(left, operation, right, budget)
        })
    }

    fn absolute(&self, py: Python<'_>) -> PyResult<Self> {
        let estimate = self.numbers()?;
        Self::computed(py, &[(self, 1.0)], |_, budget| estimate.abs(budget))
    }

    fn sum_of(&self, py: Python<'_>, count: &Self) -> PyResult<Self> {
        let (die, counts) = (self.numbers()?, count.numbers()?);
        let sources = [(self, counts.distribution().max() as f64), (count, 1.0)];
        Self::computed(py, &sources, |rounder, budget| rounder.sum_of(die, counts, budget))
    }

    fn keep(&self, py: Python<'_>, is_highest: bool, kept: i64, of: i64) -> PyResult<Self> {
        let die = self.numbers()?;
        Self::computed(py, &[(self, of as f64)], |rounder, budget| {
            let kept = u64::try_from(kept).or(Err(Error::NegativeCount))?;
            let keep = if is_highest { Keep::Highest(kept) } else { Keep::Lowest(kept) };
            rounder.measure(&Pool::of(of, die.clone()).keep(keep), &Measure::Sum, budget)
        })
    }

    fn state<'py>(&self, py: Python<'py>) -> PyResult<State<'py>> {
        let Some(RollReport { odds, .. }) = &self.roll else {
            return Ok((self.name.clone(), vec![], vec![], vec![], Accuracy::default(), None));
        };
        let outcomes = odds.estimate.distribution().outcomes();
        let weights =
            outcomes.map(|it| convert::natural(py, &it.weight())).collect::<PyResult<_>>()?;
        let doubt = odds.estimate.ends_of_doubt();
        let known = |figure: fn(&Estimate) -> pascaline_dice::Figure| {
            let figure = doubt.map(|_| figure(&odds.estimate)).filter(|figure| figure.is_exact);
            figure.map(|it| it.value.to_string())
        };
        let moments = [known(Estimate::mean), known(Estimate::variance)];
        let accuracy = (doubt, moments, odds.error_bound, odds.is_rounded);
        let condition = odds.given.as_ref().map(|it| (it.value.to_string(), it.is_exact));
        Ok((self.name.clone(), self.results(py)?, weights, odds.parts.clone(), accuracy, condition))
    }

    #[staticmethod]
    fn restore(py: Python<'_>, state: State<'_>) -> PyResult<Self> {
        let (name, results, weights, parts, (doubt, moments, error_bound, is_rounded), condition) =
            state;
        if results.is_empty() {
            return Ok(Self::new(name, None));
        }
        let mut values = results.iter().map(convert::read_value).collect::<PyResult<Vec<_>>>()?;
        let number = |value: &Value| if let Value::Number(it) = value { Some(*it) } else { None };
        let outcomes = match values.iter().map(number).collect::<Option<Vec<_>>>() {
            Some(numbers) => {
                values.clear();
                numbers
            }
            None => (0..values.len() as i64).collect(),
        };
        let weights = weights.iter().map(convert::read_natural).collect::<PyResult<Vec<_>>>()?;
        let faces = outcomes.into_iter().zip(weights);
        let distribution = work::run(py, |budget| Ok(Distribution::weighted(faces, budget)?))?;
        let [mean, variance] =
            moments.map(|it| it.as_deref().map(convert::read_fraction).transpose());
        let estimate = match doubt {
            Some(ends) => Estimate::cut(distribution, ends, mean?).with_variance(variance?),
            None => distribution.into(),
        };
        let mut odds = Self::odds_of(estimate, error_bound, is_rounded);
        (odds.values, odds.parts) = (values, parts);
        if let Some((chance, is_exact)) = condition {
            odds.given =
                Some(pascaline_dice::Figure { value: convert::read_fraction(&chance)?, is_exact });
        }
        Ok(Self::of(name, odds))
    }
}

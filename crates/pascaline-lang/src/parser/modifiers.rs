//! Modifiers, sorted into their three stages.

use super::operators::{chain, comparison};
use super::spellings::{self, Meaning};
use super::{Parsed, Parser};
use crate::Dialect;
use crate::diagnostics::{Error, ErrorKind, Expected, Span, Warning, WarningKind};
use crate::syntax::{
    Condition, Explode, Expression, Kind, Operator, Pool, Reading, Shaping, Source, Step, Test,
};
use pascaline_dice::{Comparison, ExplosionKind, Keep, Operation};

#[derive(Default)]
struct Stages {
    shapings: Vec<Shaping>,
    steps: Vec<Step>,
    counts: Vec<(Condition, i32)>,
}

impl Stages {
    fn shape(&mut self, shaping: Shaping) {
        match (self.shapings.last_mut(), shaping) {
            (Some(Shaping::Reroll(known)), Shaping::Reroll(more))
            | (Some(Shaping::RerollOnce(known)), Shaping::RerollOnce(more)) => known.extend(more),
            (_, shaping) => self.shapings.push(shaping),
        }
    }

    /// False if the term already has an explosion that this one does not merge with.
    fn explode(&mut self, explosion: Explode, goes_first: bool) -> bool {
        let is_last = |at: usize| at + 1 == self.steps.len();
        match self
            .steps
            .iter()
            .position(|step| matches!(step, Step::Explode(_)))
            .map(|at| (at, goes_first || is_last(at)))
        {
            None => self
                .steps
                .insert(if goes_first { 0 } else { self.steps.len() }, Step::Explode(explosion)),
            Some((at, is_adjacent)) => match &mut self.steps[at] {
                Step::Explode(known)
                    if is_adjacent
                        && (known.kind, known.once) == (explosion.kind, explosion.once) =>
                {
                    known.conditions.extend(explosion.conditions);
                }
                _ => return false,
            },
        }
        true
    }
}

impl Parser<'_> {
    /// The longest spelling that comes next.
    fn next_spelling(&self) -> Option<(&'static str, Meaning)> {
        let dialect = self.rules.dialect;
        let bare_count = dialect == Dialect::Roll20
            && matches!(self.cursor.peek(), Some('<' | '>' | '=' | '≤' | '≥'));
        let spellings = spellings::of(dialect).filter(|(spelling, _)| self.cursor.sees(spelling));
        spellings
            .max_by_key(|(spelling, _)| spelling.len())
            .or(bare_count.then_some(("", Meaning::Count(1))))
    }

    pub(super) fn sees_modifier(&self) -> bool {
        self.next_spelling().is_some()
    }

    /// Reads the modifiers after a term that starts at `start`.
    pub(super) fn modified(&mut self, mut source: Source, start: usize) -> Parsed {
        let (mut stages, is_dice) = (Stages::default(), matches!(source, Source::Dice(..)));
        let mut count = 0;
        loop {
            let (end, steps_before) = (self.cursor.at, stages.steps.len());
            while self.cursor.skip_label() {}
            let is_comparison = self.cursor.sees("==") || (self.cursor.sees("!=") && !is_dice);
            match self.next_spelling().filter(|_| !is_comparison) {
                Some((spelling, meaning)) => {
                    self.modifier(spelling, meaning, is_dice, &mut stages)?
                }
                None => {
                    self.cursor.at = end;
                    break;
                }
            }
            if let (
                Source::Dice(Expression { kind: Kind::Number(dice @ 1..), .. }, ..),
                [Step::Keep(keep @ (Keep::DropLowest(_) | Keep::DropHighest(_)))],
            ) = (&source, &stages.steps[..])
                && steps_before == 0
                && keep.ranks(0..dice.unsigned_abs()).is_empty()
            {
                let written = self.cursor.text(end..self.cursor.at);
                let mend =
                    super::names::is_dice(&written.to_lowercase()).then(|| format!("+{written}"));
                self.warnings.push(Warning {
                    kind: WarningKind::DropsEveryDie,
                    span: end..self.cursor.at,
                    mend,
                });
            }
            count += 1;
            if count > crate::Roll::DEEPEST {
                return Err(Error::new(ErrorKind::TooDeep, end..self.cursor.at));
            }
        }
        self.refuse_unknown_modifier()?;
        if let Source::Dice(.., shapings) = &mut source {
            *shapings = stages.shapings;
        }
        let is_endless = |step: &Step| matches!(step, Step::Explode(Explode { once: false, .. }));
        self.endless_terms += usize::from(stages.steps.iter().any(is_endless));
        let span = start..self.cursor.at;
        let pool = match source {
            // Counted one by one, named pools need not list their dice.
            Source::Joined(pools)
                if stages.steps.is_empty()
                    && !stages.counts.is_empty()
                    && are_several_with_a_name(&pools) =>
            {
                return Ok(counted_apart(pools, &stages.counts, span));
            }
            // Braces around a single pool add nothing to it.
            Source::Joined(mut pools)
                if pools.len() == 1 && pools[0].steps.len() < crate::Roll::DEEPEST =>
            {
                let mut pool = pools.remove(0);
                pool.steps.extend(stages.steps);
                Pool { span: span.clone(), ..pool }
            }
            source => Pool { source, steps: stages.steps, span: span.clone() },
        };
        let reading =
            if stages.counts.is_empty() { Reading::Sum } else { Reading::Count(stages.counts) };
        Ok(Expression::new(Kind::Read(Box::new(pool), reading), span))
    }

    /// Letters stuck to a term are a modifier, unless they are the `x` of a product.
    fn refuse_unknown_modifier(&mut self) -> Parsed<()> {
        let start = self.cursor.at;
        let letters = if self.cursor.sees("!") && !self.cursor.sees("!=") {
            self.cursor.take_while(|c| c == '!')
        } else {
            self.cursor.take_while(char::is_alphabetic)
        };
        let span = start..self.cursor.at;
        let has_operand = self
            .cursor
            .attempt(|cursor| {
                cursor.peek().filter(|&next| next.is_alphanumeric() || "({-".contains(next))
            })
            .is_some();
        self.cursor.at = start;
        if letters.is_empty() || (matches!(&*letters, "x" | "xd") && has_operand) {
            return Ok(());
        }
        let error = Error::new(ErrorKind::UnknownModifier, span);
        Err(
            match spellings::translation(&letters)
                .filter(|_| self.rules.dialect == Dialect::Pascaline)
            {
                Some(ours) => error.mend(ours),
                None => error,
            },
        )
    }

    fn modifier(
        &mut self,
        spelling: &str,
        meaning: Meaning,
        is_dice: bool,
        stages: &mut Stages,
    ) -> Parsed<()> {
        let (start, dialect) = (self.cursor.at, self.rules.dialect);
        if self.cursor.sees("!=") {
            self.cursor.take("!=");
            let negative = self.cursor.sees("-");
            let error = Error::new(ErrorKind::ExplosionOrComparison, start..self.cursor.at);
            return Err(if negative { error.mend("!<=") } else { error.mend("!") }.mend(" != "));
        }
        self.cursor.take(spelling);
        let before = (stages.shapings.len(), stages.steps.len(), stages.counts.len());
        let mut stage = 1;
        let mut draws_dice = false;
        match meaning {
            Meaning::Lacking => {
                return Err(Error::new(ErrorKind::UnknownModifier, start..self.cursor.at));
            }
            Meaning::Ignored => return self.condition(start, Some(Test::Highest)).map(drop),
            Meaning::Reroll | Meaning::RerollOnce => {
                let conditions = vec![self.condition(start, Some(Test::Lowest))?];
                draws_dice = true;
                stages.shape(if matches!(meaning, Meaning::Reroll) {
                    Shaping::Reroll(conditions)
                } else {
                    Shaping::RerollOnce(conditions)
                });
            }
            Meaning::AtLeast | Meaning::AtMost => {
                let face = self
                    .modifier_number(true)?
                    .ok_or_else(|| self.cursor.expected(Expected::Number))?;
                stages.shape(if matches!(meaning, Meaning::AtLeast) {
                    Shaping::AtLeast(face)
                } else {
                    Shaping::AtMost(face)
                });
            }
            Meaning::Rank(keep) => {
                stage = 2;
                stages.steps.push(Step::Keep(keep(
                    self.modifier_number(false)?.unwrap_or(1).unsigned_abs(),
                )));
            }
            Meaning::KeepIf | Meaning::DropIf => {
                stage = 2;
                let condition = self.condition(start, None)?;
                stages.steps.push(if matches!(meaning, Meaning::KeepIf) {
                    Step::KeepIf(condition)
                } else {
                    Step::DropIf(condition)
                });
            }
            Meaning::Explode(_) | Meaning::ExplodeOnce => {
                (stage, draws_dice) = (2, true);
                let (kind, once) = if let Meaning::Explode(kind) = meaning {
                    (kind, false)
                } else {
                    (ExplosionKind::Extra, true)
                };
                let explosion = Explode {
                    kind,
                    once,
                    conditions: vec![self.condition(start, Some(Test::Highest))?],
                };
                if !stages.explode(explosion, dialect == Dialect::Roll20) {
                    return Err(
                        Error::new(ErrorKind::SecondExplosion, start..self.cursor.at).mend("")
                    );
                }
            }
            Meaning::Count(_) | Meaning::CountFailures => {
                stage = 3;
                let points = if let Meaning::Count(points) = meaning { points } else { 1 };
                let usual =
                    if matches!(meaning, Meaning::Count(1)) { Test::Highest } else { Test::Lowest };
                let condition = self
                    .condition(start, (is_dice && dialect == Dialect::Foundry).then_some(usual))?;
                stages.counts.push((condition, points));
            }
        }
        let span = start..self.cursor.at;
        if !is_dice && (stage == 1 || draws_dice) {
            return Err(Error::new(ErrorKind::DiceOnlyModifier, span));
        }
        if matches!(dialect, Dialect::Foundry | Dialect::Avrae) {
            let replaces_count = matches!(meaning, Meaning::CountFailures) && before.2 > 0;
            if (stage < 2 && before.1 > 0) || (stage < 3 && before.2 > 0) || replaces_count {
                return Err(Error::new(ErrorKind::UnsupportedOrder, span));
            }
            if draws_dice && before.0 > 0 {
                self.warnings.push(Warning {
                    kind: WarningKind::NewDiceAreShaped,
                    span,
                    mend: None,
                });
            }
        }
        Ok(())
    }

    /// The condition of a modifier that starts at `start`; `usual` if none is written.
    fn condition(&mut self, start: usize, usual: Option<Test>) -> Parsed<Condition> {
        let middle = self.cursor.at;
        let follows_comparison =
            ["==", "!=", "≠", "<>"].iter().any(|symbol| self.cursor.sees(symbol))
                && usual.is_some();
        let operator = if follows_comparison { None } else { comparison(&mut self.cursor) };
        let number = self.modifier_number(operator.is_some())?;
        let test = match (operator, number, usual) {
            (Some((_, Comparison::Less)), Some(number), _)
                if self.rules.dialect == Dialect::Roll20 =>
            {
                Test::Is(Comparison::AtMost, number)
            }
            (Some((_, Comparison::Greater)), Some(number), _)
                if self.rules.dialect == Dialect::Roll20 =>
            {
                Test::Is(Comparison::AtLeast, number)
            }
            (_, Some(number), _) => {
                Test::Is(operator.map_or(Comparison::Equal, |(_, comparison)| comparison), number)
            }
            (None, None, Some(usual)) => usual,
            _ => {
                return Err(self.missing_condition(
                    middle,
                    operator.map(|(symbol, _)| symbol),
                    usual.is_some(),
                ));
            }
        };
        let bare = self.cursor.text(start..middle);
        let as_comparison = operator
            .zip(number)
            .filter(|_| usual.is_some())
            .map(|((symbol, _), number)| format!("{bare} {symbol} {number}"));
        Ok(Condition { test, span: start..self.cursor.at, as_comparison })
    }

    /// `cs >= 8` and `!>= 5` have a space too many, or one too few.
    fn missing_condition(
        &mut self,
        start: usize,
        symbol: Option<&str>,
        may_be_bare: bool,
    ) -> Error {
        let symbol = symbol.or_else(|| self.cursor.attempt(comparison).map(|(symbol, _)| symbol));
        let Some(number) = self.cursor.attempt(|cursor| cursor.number(true).ok()) else {
            return self.cursor.expected(Expected::Number);
        };
        let symbol = symbol.unwrap_or(if number < 0 { "=" } else { "" });
        let error = Error::new(ErrorKind::Expected(Expected::Number), start..self.cursor.at)
            .mend(format!("{symbol}{number}"));
        if may_be_bare { error.mend(format!(" {symbol} {number}")) } else { error }
    }
}

fn are_several_with_a_name(pools: &[Pool]) -> bool {
    matches!(pools, [Pool { source: Source::Joined(parts), steps, .. }] if steps.is_empty() && parts.iter().any(|part| matches!(part.source, Source::Name(_))))
}

fn counted_apart(pools: Vec<Pool>, counts: &[(Condition, i32)], span: Span) -> Expression {
    let parts = pools
        .into_iter()
        .flat_map(|pool| if let Source::Joined(parts) = pool.source { parts } else { Vec::new() });
    let counted = |part| {
        Expression::new(Kind::Read(Box::new(part), Reading::Count(counts.to_vec())), span.clone())
    };
    let mut terms: Vec<_> =
        parts.map(|part| (Operator::Plain(Operation::Add), counted(part))).collect();
    chain(terms.remove(0).1, terms)
}

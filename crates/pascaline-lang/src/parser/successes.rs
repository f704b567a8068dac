//! Roll20's successes with a bonus, which goes to each die before it is compared.

use super::modifiers::{Action, Modifier};
use super::terms::into_pool;
use super::{Parsed, Parser};
use crate::diagnostics::{Error, ErrorKind};
use crate::exact;
use crate::syntax::{Expression, Kind, Operator, Pool, Reading, Source, Test};
use pascaline_dice::Operation;

/// Returns the terms of a sum, each with whether it is subtracted.
fn terms(sum: &Expression) -> Vec<(bool, &Expression)> {
    let sign = |operator: &Operator| match operator {
        Operator::Plain(Operation::Add) => Some(false),
        Operator::Plain(Operation::Subtract) => Some(true),
        _ => None,
    };
    let Kind::Chain(first, rest) = &sum.kind else { return vec![(false, sum)] };
    let rest = rest.iter().map(|(operator, term)| Some((sign(operator)?, term)));
    [Some((false, &**first))]
        .into_iter()
        .chain(rest)
        .collect::<Option<_>>()
        .unwrap_or(vec![(false, sum)])
}

/// Returns the one term of dice in a sum, and the total of its whole numbers.
fn dice_and_bonus(sum: &Expression) -> Option<(Pool, i64)> {
    let mut dice = None;
    let mut bonus = 0_i64;
    for (is_subtracted, term) in terms(sum) {
        match exact::constant(term) {
            Some(number) if is_subtracted => bonus = bonus.checked_sub(exact::whole(&number)?)?,
            Some(number) => bonus = bonus.checked_add(exact::whole(&number)?)?,
            None if is_subtracted || dice.is_some() => return None,
            None => dice = Some(into_pool(term.clone()).ok()?),
        }
    }
    Some((dice?, bonus))
}

impl Parser<'_> {
    /// Applies the modifiers that come next to a sum such as `3d20+5`, which starts at `start`.
    pub(super) fn with_bonus(&mut self, sum: Expression, start: usize) -> Parsed {
        let mut modifiers = self.modifiers(false)?;
        let span = start..self.cursor.at;
        let Some(first) = modifiers.first() else { return Ok(Expression { span, ..sum }) };
        // In round brackets, it is the total that is compared.
        let as_a_total = format!(
            "({}){}",
            self.cursor.text(sum.span.clone()),
            self.cursor.text(first.span.start..span.end)
        );
        let refusal = Error::new(ErrorKind::MixedSuccesses, span);
        let Some((dice, bonus)) = dice_and_bonus(&sum) else {
            return Err(refusal.suggest(as_a_total));
        };
        for Modifier { action, .. } in &mut modifiers {
            match action {
                Action::Count(condition, _) => {
                    if let Test::Is(_, target) = &mut condition.test {
                        *target = target.saturating_sub(bonus);
                    }
                }
                _ => return Err(Error { kind: ErrorKind::NotAPool, span: sum.span, ..refusal }),
            }
        }
        self.applied(modifiers, Source::Joined(vec![dice]), start)
    }

    /// Refuses `1d20+1d4>15` and `5+1d20>15`, which would add successes to a sum. Roll20 does not
    /// define that.
    pub(super) fn refuse_mixed_successes(&self, sum: &Expression) -> Parsed<()> {
        let is_count = |term: &Expression| matches!(term.kind, Kind::Read(_, Reading::Count(_)));
        let is_dice = |term: &Expression| matches!(term.kind, Kind::Read(_, Reading::Sum));
        let terms = terms(sum);
        let ends_a_sum = matches!(&terms[..], [(_, first), .., (_, last)]
            if !is_count(first) && is_count(last) && !self.cursor.text(last.span.clone()).starts_with(['(', '[', '{']));
        let has = |test: &dyn Fn(&Expression) -> bool| terms.iter().any(|(_, term)| test(term));
        if !(ends_a_sum || (has(&is_count) && has(&is_dice))) {
            return Ok(());
        }
        let written = self.cursor.text(sum.span.clone());
        let error = Error::new(ErrorKind::MixedSuccesses, sum.span.clone());
        match written.find(['<', '>', '=']) {
            Some(at) if ends_a_sum => {
                Err(error.suggest(format!("({}){}", &written[..at], &written[at..])))
            }
            _ => Err(error),
        }
    }
}

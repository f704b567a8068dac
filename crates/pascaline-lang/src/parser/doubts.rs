//! Warnings about games that are valid, and are probably not what was meant.

use super::Parser;
use crate::diagnostics::{Span, WarningKind};
use crate::syntax::{Expression, Form, Kind, PoolFunction, Reading, Source};

/// What has been met so far that may earn a warning once the whole roll is read.
#[derive(Default)]
pub(super) struct Doubts {
    pub has_a_chance: bool,
    /// The first quotient such as `1/3` that is outside a chance.
    pub quotient_of_zero: Option<Span>,
    /// How many times each label is written.
    pub mentions: Vec<usize>,
    /// The labels that something is tested against.
    tested: Vec<(usize, Span)>,
}

fn label_of(expression: &Expression) -> Option<usize> {
    let Kind::Game(form) = &expression.kind else { return None };
    if let Form::Label(label) = **form { Some(label) } else { None }
}

impl Parser<'_> {
    /// Checks a value that another is tested to equal, by `==`, `!=` or `count`.
    pub(super) fn doubt_tested(&mut self, value: &Expression) {
        self.doubts.tested.extend(label_of(value).map(|label| (label, value.span.clone())));
        if let Kind::Read(pool, Reading::Sum) = &value.kind
            && let Source::Totals(totals) = &pool.source
            && totals.len() > 1
            && totals.iter().all(|total| matches!(total.kind, Kind::Number(_)))
            && pool.steps.is_empty()
            && self.is_ours()
        {
            self.warn(WarningKind::PoolIsItsSum, value.span.clone(), None);
        }
    }

    /// Warns of `2d6 + d8` where a pool is wanted, since outside braces it is one number.
    pub(super) fn doubt_pool(&mut self, pool: &Expression) {
        if matches!(pool.kind, Kind::Chain(..)) && super::terms::is_pool(pool) {
            let joined = format!("{{{}}}", self.cursor.text(pool.span.clone()));
            self.warn(WarningKind::AddsPools, pool.span.clone(), Some(joined));
        }
    }

    pub(super) fn doubt_arguments(&mut self, function: PoolFunction, arguments: &[Expression]) {
        let pools = arguments.iter().zip(function.arguments()).filter(|(_, is_a_pool)| **is_a_pool);
        pools.for_each(|(pool, _)| self.doubt_pool(pool));
        let (PoolFunction::Count | PoolFunction::Nth, [first, second]) = (function, arguments)
        else {
            return;
        };
        if (matches!(first.kind, Kind::Number(_)) || label_of(first).is_some())
            && second.may_be_a_pool()
        {
            let swapped =
                [second, first].map(|argument| self.cursor.text(argument.span.clone())).join(", ");
            self.warn(
                WarningKind::PoolComesFirst,
                first.span.start..second.span.end,
                Some(swapped),
            );
        } else if function == PoolFunction::Count {
            self.doubt_tested(second);
        }
    }

    /// Warns of a condition that shares no name with its result, as in `2d6 given 2d6 > 7`.
    pub(super) fn doubt_condition(&mut self, result: &Expression, condition: &Expression) {
        let is_apart = result.outermost_name.is_none() || condition.outermost_name.is_none();
        if self.scope.is_empty() || (is_apart && self.calls.is_empty()) {
            self.warn(WarningKind::IdleCondition, condition.span.clone(), None);
        }
    }

    /// Warns of `0,7` as the weight of a face. The cursor is after its `0`.
    pub(super) fn doubt_weight(&mut self, weight: &Expression) {
        let goes_on = self.cursor.sees(",")
            && self.cursor.ahead().nth(1).is_some_and(|it| it.is_ascii_digit());
        let is_said =
            self.warnings.last().is_some_and(|last| last.kind == WarningKind::DecimalComma);
        if matches!(weight.kind, Kind::Number(0)) && goes_on && !is_said && self.is_ours() {
            let digits = self.cursor.ahead().skip(1).take_while(char::is_ascii_digit).count();
            self.warn(
                WarningKind::DecimalComma,
                weight.span.start..self.cursor.at + 1 + digits,
                None,
            );
        }
    }

    pub(super) fn doubt_the_whole(&mut self) {
        let Doubts { has_a_chance, quotient_of_zero, mentions, tested } =
            std::mem::take(&mut self.doubts);
        if let Some(span) = quotient_of_zero.filter(|_| has_a_chance) {
            self.warn(WarningKind::QuotientIsZero, span, None);
        }
        // A shared function may test a label that this roll never gives.
        let start = self.start;
        for (_, span) in
            tested.into_iter().filter(|(label, span)| mentions[*label] == 1 && span.start >= start)
        {
            self.warn(WarningKind::LoneLabel, span, None);
        }
    }
}

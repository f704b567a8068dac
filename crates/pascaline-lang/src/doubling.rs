//! Every die rolled twice, as a critical hit asks.

use crate::syntax::{Expression, Form, Kind, Operator, Pool, Source};
use pascaline_dice::Operation;

fn twice(term: &Expression) -> Expression {
    let again = vec![(Operator::Plain(Operation::Add), term.clone())];
    Expression::new(Kind::Chain(Box::new(term.clone()), again), term.span.clone())
}

pub(crate) fn doubled(expression: &Expression) -> Option<Expression> {
    let kind = match &expression.kind {
        _ if expression.is_question() => return Some(expression.clone()),
        Kind::Number(_) | Kind::Decimal(..) | Kind::Name(_) => return Some(expression.clone()),
        Kind::Game(form)
            if matches!(**form, Form::Binomial(..) | Form::OfPools(..) | Form::Modified(..)) =>
        {
            return Some(twice(expression));
        }
        Kind::Let(..) | Kind::Game(_) => return None,
        Kind::Unary(unary, inner) => Kind::Unary(*unary, Box::new(doubled(inner)?)),
        Kind::Chain(first, rest) => {
            let rest = rest.iter().map(|(operator, term)| Some((*operator, doubled(term)?)));
            Kind::Chain(Box::new(doubled(first)?), rest.collect::<Option<_>>()?)
        }
        Kind::If(parts) => {
            Kind::If(Box::new([parts[0].clone(), doubled(&parts[1])?, doubled(&parts[2])?]))
        }
        Kind::Read(pool, reading) => {
            let source = match &pool.source {
                Source::Totals(totals) => {
                    Source::Totals(totals.iter().map(doubled).collect::<Option<_>>()?)
                }
                Source::Repeat(count, each) => Source::Repeat(count.clone(), doubled(each)?),
                _ => return Some(twice(expression)),
            };
            Kind::Read(Box::new(Pool { source, ..Pool::clone(pool) }), reading.clone())
        }
    };
    Some(Expression::new(kind, expression.span.clone()))
}

//! Says in words how a roll was read.

mod games;
mod pools;
mod results;

use crate::i18n::Locale;
use crate::say;
use pascaline_dice::{Comparison, Operation, Rounding};
use pascaline_lang::Roll;
use pascaline_lang::syntax::*;

/// A longer reading is cut where it is shown.
pub const LONGEST: usize = 2000;
const LONGEST_GAME: usize = 240;

pub fn of(roll: &Roll, explode_depth: Option<u64>, locale: Locale) -> String {
    let (functions, labels) = roll.definitions();
    let reader = Reader { locale, explode_depth, functions, labels };
    let mut asked = roll.expression();
    let mut words = reader.number(asked);
    // A long game says only what is asked.
    if asked.is_a_game && (!functions.is_empty() || words.len() > LONGEST_GAME) {
        while let Kind::Let(.., body) = &asked.kind {
            asked = body;
        }
        words = reader.number(asked);
    }
    let key =
        if roll.expression().is_question() { "reading-question" } else { "reading-statement" };
    say!(locale, key, words = words)
}

struct Reader<'a> {
    locale: Locale,
    explode_depth: Option<u64>,
    functions: &'a [Function],
    labels: &'a [String],
}

fn operator_key(operator: Operator) -> &'static str {
    match operator {
        Operator::And => "reading-and",
        Operator::Over => "reading-over",
        Operator::Modulo | Operator::Remainder => "reading-modulo",
        Operator::Power => "reading-power",
        Operator::Plain(Operation::Add) => "reading-plus",
        Operator::Plain(Operation::Subtract) => "reading-minus",
        Operator::Plain(Operation::Multiply) => "reading-times",
        Operator::Plain(Operation::Divide(Rounding::Down)) => "reading-over-down",
        Operator::Plain(Operation::Divide(Rounding::Up)) => "reading-over-up",
        Operator::Plain(Operation::Divide(_)) => "reading-over-nearest",
        Operator::Plain(Operation::Compare(comparison)) => match comparison {
            Comparison::Equal => "reading-is",
            Comparison::NotEqual => "reading-is-not",
            Comparison::Less => "reading-is-less",
            Comparison::AtMost => "reading-is-at-most",
            Comparison::Greater => "reading-is-greater",
            Comparison::AtLeast => "reading-is-at-least",
        },
        _ => "reading-or",
    }
}

fn unary_key(unary: Unary) -> &'static str {
    match unary {
        Unary::Negate => "reading-negative",
        Unary::Not => "reading-not",
        Unary::Abs => "reading-abs",
        Unary::RoundTotal | Unary::Round(Rounding::Down) => "reading-rounded-down",
        Unary::Round(Rounding::Up) => "reading-rounded-up",
        Unary::Round(_) => "reading-rounded-nearest",
        Unary::Truncate => "reading-truncated",
    }
}

fn is_of_a_product(operator: Operator) -> bool {
    use Operator::{Modulo, Over, Plain, Power, Remainder};
    matches!(
        operator,
        Plain(Operation::Multiply | Operation::Divide(_)) | Over | Modulo | Remainder | Power
    )
}

impl Reader<'_> {
    fn number(&self, expression: &Expression) -> String {
        let locale = self.locale;
        match &expression.kind {
            Kind::Number(number) => number.to_string(),
            Kind::Name(name) => name.text.clone(),
            Kind::Read(pool, reading) => self.read(pool, reading),
            Kind::Game(form) => self.form(form),
            Kind::Decimal(digits, places) => {
                let digits = format!("{digits:0width$}", width = *places as usize + 1);
                let (whole, part) = digits.split_at(digits.len() - *places as usize);
                say!(locale, "reading-decimal", whole = whole, part = part)
            }
            Kind::Unary(unary, inner) => {
                say!(locale, unary_key(*unary), of = self.operand(inner))
            }
            Kind::Chain(first, rest) => match rest.first() {
                Some((Operator::Plain(extreme @ (Operation::Min | Operation::Max)), _)) => {
                    let all: Vec<_> = [&**first]
                        .into_iter()
                        .chain(rest.iter().map(|link| &link.1))
                        .map(|one| self.operand(one))
                        .collect();
                    say!(
                        locale,
                        if *extreme == Operation::Min { "reading-min" } else { "reading-max" },
                        of = locale.list(&all)
                    )
                }
                Some((Operator::Over, Expression { kind: Kind::Number(100), span, .. }))
                    if rest.len() == 1 && span.len() == 1 =>
                {
                    say!(locale, "reading-percent", number = self.operand(first))
                }
                Some((operator, _)) if is_of_a_product(*operator) => {
                    let factor = |factor: &Expression| {
                        if matches!(factor.kind, Kind::Read(..)) {
                            format!("({})", self.number(factor))
                        } else {
                            self.operand(factor)
                        }
                    };
                    rest.iter().fold(factor(first), |words, (operator, right)| {
                        words + " " + &say!(locale, operator_key(*operator), right = factor(right))
                    })
                }
                _ => rest.iter().fold(self.operand(first), |words, (operator, right)| {
                    words
                        + " "
                        + &say!(locale, operator_key(*operator), right = self.operand(right))
                }),
            },
            Kind::If(parts) => say!(
                locale,
                "reading-if",
                test = self.number(&parts[0]),
                yes = self.number(&parts[1]),
                no = self.number(&parts[2])
            ),
            Kind::Let(name, named, body) => {
                let value = match &**named {
                    Named::Number(number) => self.number(number),
                    Named::Pool(pool) => self.pool(pool),
                };
                say!(
                    locale,
                    "reading-let",
                    name = &name.text,
                    value = value,
                    body = self.number(body)
                )
            }
        }
    }

    /// In brackets, unless it is plain where it ends.
    fn operand(&self, expression: &Expression) -> String {
        let words = self.number(expression);
        let is_compound = matches!(
            expression.kind,
            Kind::Chain(..) | Kind::If(_) | Kind::Let(..) | Kind::Unary(..)
        );
        let is_a_call =
            matches!(&expression.kind, Kind::Game(form) if matches!(**form, Form::Call(..)));
        if is_compound || (words.contains(", ") && !is_a_call) {
            format!("({words})")
        } else {
            words
        }
    }
}

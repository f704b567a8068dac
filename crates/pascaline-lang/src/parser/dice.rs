//! A dice term, up to its modifiers.

use super::cursor::is_in_word;
use super::modifiers::{Action, Modifier};
use super::names::is_dice;
use super::{Parsed, Parser, faces, in_order, terms};
use crate::Dialect;
use crate::diagnostics::{Error, ErrorKind, Expected, Span, WarningKind};
use crate::syntax::{Expression, Form, Kind, Sides, Source, Unary};
use pascaline_dice::{Keep, Rounding};

impl Parser<'_> {
    /// Returns whether `d` and its sides come next.
    pub(super) fn sees_dice(&self) -> bool {
        let start: Vec<char> = self.cursor.ahead().take(3).collect();
        let word: String =
            start.iter().copied().take_while(|&character| is_in_word(character)).collect();
        let is_a_coin = self.rules.dialect == Dialect::Foundry && matches!(&*word, "dc" | "dcc");
        is_dice(&word)
            || is_a_coin
            || matches!(
                start[..],
                ['d' | 'w', '%' | '(' | '{', ..] | ['d', '[', '['] | ['d', '@' | '?', ..]
            )
    }

    pub(super) fn dice(&mut self, count: Expression) -> Parsed {
        let start = count.span.start;
        let dialect = self.rules.dialect;
        let count = match dialect {
            Dialect::Roll20 => terms::rounded(count, Unary::Round(Rounding::Nearest)),
            _ => self.never_a_fraction(count)?,
        };
        self.cursor.advance();
        if dialect == Dialect::Foundry && self.cursor.take("c") {
            return self.coins(count);
        }
        let sides = if self.cursor.take("{") {
            let faces = self.listed_faces()?;
            let Some(sides) = faces::plain_sides(&faces) else {
                let dice = Expression::game(Form::Dice(count, faces), start..self.cursor.at);
                return self.modified(Source::Value(dice), start);
            };
            sides
        } else {
            self.sides(&count)?
        };
        if let Sides::UpTo(Expression { kind: Kind::Number(66 | 666), span, .. }) = &sides
            && !self.cursor.text(span.clone()).starts_with('(')
        {
            self.warn_of_digits(start..span.end);
        }
        let modifiers = self.modifiers(true)?;
        self.with_advantage(count, sides, modifiers, start)
    }

    fn sides(&mut self, count: &Expression) -> Parsed<Sides> {
        let start = self.cursor.at;
        let number = |number, end| Sides::UpTo(Expression::new(Kind::Number(number), start..end));
        if self.cursor.take("%") {
            let tens = (0..10).map(|digit| (10 * digit..=10 * digit, 1));
            let is_avrae = self.rules.dialect == Dialect::Avrae;
            return Ok(if is_avrae {
                Sides::Listed(tens.collect())
            } else {
                number(100, self.cursor.at)
            });
        }
        if self.cursor.take("f") {
            return Ok(Sides::Fudge);
        }
        let sides = self.count()?.ok_or_else(|| self.missing_sides())?;
        Ok(match (&count.kind, &sides.kind) {
            // Roll20 needs `0d0` to put a plain number among rolls.
            (Kind::Number(0), Kind::Number(0)) if self.rules.dialect != Dialect::Pascaline => {
                number(1, self.cursor.at)
            }
            _ => Sides::UpTo(self.never_a_fraction(sides)?),
        })
    }

    /// Refuses a number that may be a fraction. A constant that comes to a whole number is let
    /// through.
    fn never_a_fraction(&self, number: Expression) -> Parsed {
        if !number.is_fractional {
            return Ok(number);
        }
        if let Some(whole) = crate::exact::constant(&number).as_ref().and_then(crate::exact::whole)
        {
            return Ok(Expression::new(Kind::Number(whole), number.span));
        }
        let written = self.cursor.text(number.span.clone());
        Err(Error::new(ErrorKind::FractionNotAllowed, number.span)
            .suggest(format!("(floor({written}))")))
    }

    fn warn_of_digits(&mut self, span: Span) {
        let suggestion = match self.cursor.text(span.clone()).to_lowercase().trim_start_matches('1')
        {
            "d66" => Some("(10*d6+d6)"),
            "d666" => Some("(100*d6+10*d6+d6)"),
            _ => None,
        };
        self.warn(WarningKind::DiceAsDigits, span, suggestion.map(str::to_owned));
    }

    /// Reads what follows Foundry's `dc`, which tosses coins. Tails is 0 and heads is 1.
    fn coins(&mut self, count: Expression) -> Parsed {
        let start = count.span.start;
        let source = Source::Dice(count, Sides::Listed(vec![(0..=1, 1)]), Vec::new());
        let at = self.cursor.at;
        let calls_tails = !self.cursor.take("c1") && self.cursor.take("c0");
        let side = i64::from(!calls_tails);
        in_order::coin_call(side, at..self.cursor.at).applied_to(source, start..self.cursor.at)
    }

    pub(super) fn lone_d20(&mut self, span: Span) -> Parsed {
        let [count, sides] =
            [1, 20].map(|number| Expression::new(Kind::Number(number), span.clone()));
        self.with_advantage(count, Sides::UpTo(sides), Vec::new(), span.start)
    }

    /// Avrae's `adv` and `dis` act on the roll's first term, and only if it is one d20.
    fn with_advantage(
        &mut self,
        mut count: Expression,
        sides: Sides,
        mut modifiers: Vec<Modifier>,
        start: usize,
    ) -> Parsed {
        let is_a_d20 = matches!(
            (&count.kind, &sides),
            (Kind::Number(1), Sides::UpTo(Expression { kind: Kind::Number(20), .. }))
        );
        if let Some(advantage) = self.advantage.take_if(|advantage| {
            is_a_d20
                && is_first_term(
                    self.cursor.text(self.start..start),
                    self.cursor.text(advantage.clone()),
                )
        }) {
            let keep = if self.cursor.text(advantage.clone()) == "adv" {
                Keep::Highest(1)
            } else {
                Keep::Lowest(1)
            };
            if let Some(first) = modifiers
                .iter()
                .find(|modifier| !matches!(modifier.action, Action::AtLeast(_) | Action::AtMost(_)))
            {
                return Err(Error::new(ErrorKind::UnsupportedOrder, first.span.clone()));
            }
            count.kind = Kind::Number(2);
            modifiers.insert(
                0,
                Modifier { action: Action::Rank(keep), span: start..start, rolled: None },
            );
        }
        self.applied(modifiers, Source::Dice(count, sides, Vec::new()), start)
    }

    /// Returns the error for a `d` that has no sides. The cursor is just after the `d`.
    pub(super) fn missing_sides(&mut self) -> Error {
        let start = self.cursor.at;
        let spaced = self.cursor.attempt(|cursor| cursor.number(false).ok());
        let word = self.cursor.take_while(is_in_word);
        let error = Error::new(ErrorKind::Expected(Expected::Sides), start..self.cursor.at);
        match spaced {
            Some(sides) => error.suggest(format!("{sides}{word}")),
            None if self.look_up(&word, &error.span).is_some() => {
                error.suggest(format!("({word})"))
            }
            None if self.cursor.sees("-") && word.is_empty() => error,
            None if self.cursor.sees("[") || !word.is_empty() => error,
            None => error.suggest("6"),
        }
    }

    /// Reads a number as modifiers and faces take it: digits, or an expression in brackets.
    pub(super) fn modifier_number(&mut self, signed: bool) -> Parsed<Option<i64>> {
        let start = self.cursor.at;
        if let Some(number) = self.in_square_brackets(|parser| parser.cursor.number(signed))? {
            return Ok(Some(number));
        }
        let is_bracketed = self.cursor.sees("(")
            || (self.rules.dialect == Dialect::Roll20 && self.cursor.sees("[["));
        if let Some(number) =
            if is_bracketed { Some(self.bracketed_number()?) } else { self.reference()? }
        {
            let negative = Error::new(
                ErrorKind::Engine(pascaline_dice::Error::NegativeCount),
                start..self.cursor.at,
            );
            return if signed || number >= 0 { Ok(Some(number)) } else { Err(negative) };
        }
        (self.cursor.sees_digit() || (signed && self.cursor.sees("-")))
            .then(|| self.cursor.number(signed))
            .transpose()
    }
}

/// Returns whether only signs, brackets and Avrae's `adv` or `dis` come `before` a term.
fn is_first_term(before: &str, advantage: &str) -> bool {
    before.replace(advantage, "").chars().all(|sign| sign.is_whitespace() || "(+-".contains(sign))
}

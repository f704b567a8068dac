//! Calls, cards, chances, conditions and choices.

use super::cursor::label_length;
use super::words::Builtin;
use super::{Parsed, Parser};
use crate::Roll;
use crate::diagnostics::{Error, ErrorKind, Expected, Span};
use crate::syntax::{Expression, Form, Kind, Options, Source};

/// A report shows this many characters of an option, or of a part of a tuple.
const LONGEST_TEXT: usize = 60;

impl Parser<'_> {
    /// Reads a whole roll, or the body of its outermost `let`s, which may end with a condition.
    pub(super) fn with_condition(&mut self) -> Parsed {
        self.cursor.skip_blanks();
        let start = self.cursor.at;
        if self.leading_word("let") {
            return self.nested(|parser| parser.binding(start, Self::with_condition));
        }
        let result = self.whole_number()?;
        if !self.word_token("given") {
            return Ok(result);
        }
        // French writes "sachant que".
        if !self.is_a_name("que") {
            self.cursor.token("que");
        }
        let condition = self.expression()?;
        self.doubt_condition(&result, &condition);
        Ok(Expression::game(Form::Given(result, condition), start..self.cursor.at))
    }

    /// Reads things between commas, and the round bracket that ends them.
    pub(super) fn separated<T>(
        &mut self,
        mut read: impl FnMut(&mut Self) -> Parsed<T>,
    ) -> Parsed<Vec<T>> {
        let mut all = vec![read(self)?];
        while self.cursor.token(",") {
            if all.len() == Roll::DEEPEST {
                return Err(Error::new(ErrorKind::TooDeep, self.cursor.at - 1..self.cursor.at));
            }
            all.push(read(self)?);
        }
        self.cursor.expect(")")?;
        Ok(all)
    }

    fn arguments(&mut self) -> Parsed<Vec<Expression>> {
        self.cursor.expect("(")?;
        if self.cursor.token(")") { Ok(Vec::new()) } else { self.separated(Self::expression) }
    }

    /// Reads the arguments of one of the roll's own functions.
    pub(super) fn own_call(&mut self, function: usize, start: usize) -> Parsed {
        let arguments = self.arguments()?;
        let span = start..self.cursor.at;
        self.calls.push((function, arguments.len(), span.clone()));
        Ok(Expression::game(Form::Call(function, arguments), span))
    }

    /// Checks what can only be checked once every function has been read.
    pub(super) fn check_calls(&self) -> Parsed<()> {
        for (function, given, span) in &self.calls {
            let wanted = self.functions[*function].parameters.len();
            if wanted != *given {
                return Err(Error::new(ErrorKind::Arguments(wanted), span.clone()));
            }
        }
        Ok(())
    }

    pub(super) fn builtin(&mut self, builtin: Builtin, start: usize) -> Parsed {
        let form = match builtin {
            Builtin::OfPools(function) => {
                let arguments = self.arguments()?;
                let wanted = function.arguments();
                if arguments.len() != wanted.len() {
                    let kind = ErrorKind::Arguments(wanted.len());
                    return Err(Error::new(kind, start..self.cursor.at));
                }
                self.doubt_arguments(function, &arguments);
                Form::OfPools(function, arguments)
            }
            Builtin::Deck => {
                self.cursor.expect("{")?;
                Form::Deck(self.cards()?)
            }
            Builtin::Each => {
                self.cursor.expect("(")?;
                let (name, _) = self.new_name()?;
                self.expect_word("in")?;
                let pool = self.expression()?;
                self.doubt_pool(&pool);
                let (name, body) = self.body_with(name)?;
                Form::Each(name, pool, body)
            }
            Builtin::Chance | Builtin::Binomial => {
                self.cursor.expect("(")?;
                let mut tries = Expression::new(Kind::Number(1), start..start);
                if builtin == Builtin::Binomial {
                    tries = self.expression()?;
                    self.cursor.expect(",")?;
                }
                Form::Binomial(tries, self.chance()?)
            }
            Builtin::Choice(aim) => Form::Choice(aim, self.options(start)?),
        };
        let takes_modifiers = !matches!(form, Form::Choice(..));
        let result = Expression::game(form, start..self.cursor.at);
        if takes_modifiers && result.may_be_a_pool() {
            return self.modified(Source::Value(result), start);
        }
        Ok(result)
    }

    /// Reads a chance, in which a quotient is exact, and the bracket that ends it.
    fn chance(&mut self) -> Parsed {
        self.doubts.has_a_chance = true;
        self.is_in_a_chance = true;
        let chance = self.expression()?;
        self.is_in_a_chance = false;
        if self.cursor.sees(",") {
            let error = self.cursor.expected(Expected::Text(")"));
            return Err(if self.cursor.sees_digit() { error.suggest(".") } else { error });
        }
        self.cursor.expect(")")?;
        Ok(chance)
    }

    pub(super) fn outside_a_chance<T>(
        &mut self,
        read: impl FnOnce(&mut Self) -> Parsed<T>,
    ) -> Parsed<T> {
        let was_in_a_chance = std::mem::take(&mut self.is_in_a_chance);
        let result = read(self);
        self.is_in_a_chance = was_in_a_chance;
        result
    }

    /// Reads the `, body)` that ends `each` or a choice, with one more name in force.
    fn body_with(&mut self, name: String) -> Parsed<(crate::syntax::Name, Expression)> {
        self.cursor.expect(",")?;
        let name = self.give(name, true, false);
        let body = self.expression()?;
        self.scope.pop();
        self.cursor.expect(")")?;
        Ok((name, body))
    }

    fn options(&mut self, start: usize) -> Parsed<Options> {
        self.cursor.expect("(")?;
        let first = self.cursor.at;
        if let Ok((name, _)) = self.new_name() {
            if self.word_token("in") {
                let low = self.option()?;
                self.cursor.expect("..")?;
                let high = self.option()?;
                let (name, body) = self.body_with(name)?;
                return Ok(Options::Range(name, [low, high], body));
            }
            if self.word_token("of") {
                let pool = self.option()?;
                self.doubt_pool(&pool.0);
                let (name, body) = self.body_with(name)?;
                return Ok(Options::Parts(name, pool, body));
            }
        }
        self.cursor.at = first;
        let rolls = self.separated(Self::option)?;
        if rolls.len() < 2 {
            return Err(Error::new(ErrorKind::OneOption, start..self.cursor.at));
        }
        Ok(Options::Listed(rolls))
    }

    fn option(&mut self) -> Parsed<(Expression, String)> {
        self.expression().map(|roll| self.with_text(roll))
    }

    /// Returns a roll with its text, on one line and cut short, to head a column of a report.
    pub(super) fn with_text(&self, roll: Expression) -> (Expression, String) {
        let words = self.cursor.text(roll.span.clone()).split_whitespace();
        let mut signs = words.flat_map(|word| [" ", word]).skip(1).flat_map(str::chars);
        let mut text: String = signs.by_ref().take(LONGEST_TEXT).collect();
        text.extend(signs.next().map(|_| '…'));
        (roll, text)
    }

    /// Reads a label in quotes, if one comes next, and returns its index.
    pub(super) fn quoted(&mut self) -> Option<usize> {
        let start = self.cursor.at;
        self.cursor.at += label_length(self.cursor.rest()).filter(|_| self.is_ours())?;
        let mut inside = self.cursor.text(start..self.cursor.at).chars();
        inside.next();
        inside.next_back();
        Some(self.label(inside.as_str().trim()))
    }

    /// Returns the index of a label, which keeps the letter case in which it is first written.
    pub(super) fn label(&mut self, text: &str) -> usize {
        let label = *self.label_indexes.entry(text.to_lowercase()).or_insert_with(|| {
            self.labels.push(text.to_owned());
            self.labels.len() - 1
        });
        self.doubts.mentions.resize(self.labels.len(), 0);
        self.doubts.mentions[label] += 1;
        label
    }

    pub(super) fn symbol(&mut self, span: Span) -> Expression {
        Expression::game(Form::Label(self.label(self.cursor.text(span.clone()))), span)
    }
}

//! The forms of whole games. A function is named, and its body is left unsaid.

use super::{Reader, operator_key};
use crate::say;
use pascaline_dice::{Comparison, Operation};
use pascaline_lang::syntax::*;

fn key(function: PoolFunction) -> &'static str {
    match function {
        PoolFunction::Size => "reading-size",
        PoolFunction::Count => "reading-count-of",
        PoolFunction::Nth => "reading-nth",
        PoolFunction::Unique => "reading-unique",
        PoolFunction::Sets => "reading-set-sizes",
        PoolFunction::Without => "reading-without",
        PoolFunction::Common => "reading-common",
        PoolFunction::Beats => "reading-beats",
        PoolFunction::Draw => "reading-draw",
    }
}

impl Reader<'_> {
    /// Says something that is not added up, if it is dice.
    pub(super) fn unsummed(&self, expression: &Expression) -> String {
        let Kind::Read(pool, Reading::Sum) = &expression.kind else {
            return self.operand(expression);
        };
        let words = self.pool(pool);
        if words.contains(", ") { format!("({words})") } else { words }
    }

    pub(super) fn form(&self, form: &Form) -> String {
        let locale = self.locale;
        let list = |all: &[(Expression, String)]| {
            all.iter().map(|it| self.operand(&it.0)).collect::<Vec<_>>()
        };
        let aim = |aim: &Aim| {
            say!(locale, if *aim == Aim::Highest { "reading-aim-high" } else { "reading-aim-low" })
        };
        match form {
            Form::Label(label) => say!(locale, "reading-label", label = &self.labels[*label]),
            Form::Tuple(parts) => say!(locale, "reading-tuple", parts = locale.list(&list(parts))),
            Form::Parts(names, tuple, body) => {
                let names: Vec<_> = names.iter().map(|name| &*name.text).collect();
                let name = format!("({})", names.join(", "));
                say!(
                    locale,
                    "reading-let",
                    name = name,
                    value = self.number(tuple),
                    body = self.number(body)
                )
            }
            Form::Call(function, arguments) => {
                let arguments: Vec<_> = arguments.iter().map(|it| self.unsummed(it)).collect();
                format!("{}({})", self.functions[*function].name, arguments.join(", "))
            }
            Form::OfPools(function, arguments) => {
                let [first, second] =
                    [0, arguments.len() - 1].map(|index| self.unsummed(&arguments[index]));
                say!(locale, key(*function), first = first, second = second)
            }
            Form::Each(name, pool, body) => {
                say!(
                    locale,
                    "reading-each",
                    name = &name.text,
                    pool = self.unsummed(pool),
                    body = self.unsummed(body)
                )
            }
            Form::Comparisons(tests, sides) if tests[..] == [Comparison::AtMost; 2] => {
                let [low, value, high] = [0, 1, 2].map(|side| self.operand(&sides[side]));
                say!(locale, "reading-between", value = value, low = low, high = high)
            }
            Form::Comparisons(tests, sides) => {
                let links = tests.iter().zip(&sides[1..]).map(|(test, right)| {
                    let key = operator_key(Operator::Plain(Operation::Compare(*test)));
                    say!(locale, key, right = self.operand(right))
                });
                let links = links.reduce(|left, right| {
                    say!(locale, "reading-which", left = left, right = right)
                });
                format!("{} {}", self.operand(&sides[0]), links.unwrap_or_default())
            }
            Form::Binomial(tries, chance) => {
                say!(
                    locale,
                    "reading-binomial",
                    count = self.count(tries),
                    chance = self.number(chance)
                )
            }
            Form::Given(result, condition) => {
                say!(
                    locale,
                    "reading-given",
                    result = self.number(result),
                    condition = self.number(condition)
                )
            }
            Form::Choice(wanted, Options::Listed(rolls)) => {
                say!(
                    locale,
                    "reading-choice",
                    options = locale.alternatives(&list(rolls)),
                    aim = aim(wanted)
                )
            }
            Form::Choice(wanted, Options::Range(name, ends, body)) => {
                let [low, high] = ends.each_ref().map(|end| self.operand(&end.0));
                let (body, aim) = (self.operand(body), aim(wanted));
                say!(
                    locale,
                    "reading-choice-of-number",
                    name = &name.text,
                    low = low,
                    high = high,
                    body = body,
                    aim = aim
                )
            }
            Form::Choice(wanted, Options::Parts(name, (pool, _), body)) => {
                let (pool, body, aim) = (self.unsummed(pool), self.operand(body), aim(wanted));
                say!(
                    locale,
                    "reading-choice-of-part",
                    name = &name.text,
                    pool = pool,
                    body = body,
                    aim = aim
                )
            }
            Form::Dice(count, faces) => {
                say!(
                    locale,
                    "reading-listed",
                    count = self.count(count),
                    faces = self.faces(faces, "reading-weight")
                )
            }
            Form::Deck(cards) if cards.is_empty() => say!(locale, "reading-empty"),
            Form::Deck(cards) => {
                say!(locale, "reading-deck", cards = self.faces(cards, "reading-copies"))
            }
            Form::Modified((_, text), _) => say!(locale, "reading-rolled-modifier", text = text),
        }
    }

    /// `key` says how a face with a weight other than 1 is put.
    fn faces(&self, faces: &[Face], key: &str) -> String {
        let symbol = |&(label, count): &(usize, u64)| match count {
            1 => self.labels[label].clone(),
            _ => format!("{count}×{}", self.labels[label]),
        };
        let face = |Face { marks, weight }: &Face| {
            let faces = match marks {
                Marks::Number(number) => self.operand(number),
                Marks::Range(low, high) => say!(
                    self.locale,
                    "reading-range",
                    low = self.operand(low),
                    high = self.operand(high)
                ),
                Marks::Symbols(symbols) => symbols.iter().map(symbol).collect::<Vec<_>>().join("+"),
            };
            match weight.kind {
                Kind::Number(1) => faces,
                _ => say!(self.locale, key, faces = faces, weight = self.operand(weight)),
            }
        };
        self.locale.list(&faces.iter().map(face).collect::<Vec<_>>())
    }
}

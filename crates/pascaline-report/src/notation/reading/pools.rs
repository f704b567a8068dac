//! Dice and their modifiers.

use super::Reader;
use crate::say;
use pascaline_dice::{Comparison, ExplosionKind, Keep};
use pascaline_lang::syntax::*;

impl Reader<'_> {
    pub(super) fn pool(&self, pool: &Pool) -> String {
        let locale = self.locale;
        let bracketed = |pool: &Pool| {
            Some(self.pool(pool))
                .map(|words| if words.contains(", ") { format!("({words})") } else { words })
        };
        let mut clauses = match &pool.source {
            Source::Dice(count, sides, shapings) => [self.dice(count, sides)]
                .into_iter()
                .chain(shapings.iter().map(|shaping| self.shaping(shaping)))
                .collect(),
            Source::Totals(totals) => vec![say!(
                locale,
                "reading-totals",
                of = locale
                    .list(&totals.iter().map(|total| self.operand(total)).collect::<Vec<_>>())
            )],
            Source::Joined(pools) => {
                vec![locale.list(&pools.iter().filter_map(bracketed).collect::<Vec<_>>())]
            }
            Source::Repeat(count, each) => vec![say!(
                locale,
                "reading-repeat",
                count = self.count(count),
                of = format!("({})", self.number(each))
            )],
            Source::Value(value) => vec![self.number(value)],
            Source::Name(name) => vec![name.text.clone()],
        };
        clauses.extend(pool.steps.iter().map(|step| self.step(step)));
        clauses.join(", ")
    }

    /// A number where it is one, so that the catalogue can choose singular or plural.
    pub(super) fn count(&self, count: &Expression) -> fluent_bundle::FluentValue<'static> {
        match count.kind {
            Kind::Number(number @ 0..=1) => number.into(),
            Kind::Number(_) | Kind::Name(_) => self.number(count).into(),
            _ => format!("({})", self.number(count)).into(),
        }
    }

    fn dice(&self, count: &Expression, sides: &Sides) -> String {
        let locale = self.locale;
        let count = self.count(count);
        match sides {
            Sides::UpTo(sides) => {
                say!(locale, "reading-dice", count = count, sides = self.count(sides))
            }
            Sides::Listed(faces) => {
                let describe = |(range, weight): &(std::ops::RangeInclusive<i64>, u64)| {
                    let low = range.start().to_string();
                    let high = range.end().to_string();
                    let faces = if low == high {
                        low
                    } else {
                        say!(locale, "reading-range", low = low, high = high)
                    };
                    if *weight == 1 {
                        faces
                    } else {
                        say!(locale, "reading-weight", faces = faces, weight = weight.to_string())
                    }
                };
                say!(
                    locale,
                    "reading-listed",
                    count = count,
                    faces = locale.list(&faces.iter().map(describe).collect::<Vec<_>>())
                )
            }
            Sides::Fudge => say!(locale, "reading-fudge", count = count),
        }
    }

    pub(super) fn test(&self, condition: &Condition) -> String {
        let (key, face) = match condition.test {
            Test::Is(Comparison::Equal, face) => return face.to_string(),
            Test::Is(Comparison::NotEqual, face) => ("reading-face-not", face),
            Test::Is(Comparison::Less, face) => ("reading-face-less", face),
            Test::Is(Comparison::AtMost, face) => ("reading-face-at-most", face),
            Test::Is(Comparison::Greater, face) => ("reading-face-greater", face),
            Test::Is(Comparison::AtLeast, face) => ("reading-face-at-least", face),
            Test::Lowest => ("reading-face-lowest", 0),
            Test::Highest => ("reading-face-highest", 0),
        };
        say!(self.locale, key, face = face.to_string())
    }

    pub(super) fn tests(&self, conditions: &[Condition]) -> String {
        self.locale.alternatives(
            &conditions.iter().map(|condition| self.test(condition)).collect::<Vec<_>>(),
        )
    }

    fn shaping(&self, shaping: &Shaping) -> String {
        match shaping {
            Shaping::Reroll(conditions) => {
                say!(self.locale, "reading-reroll", faces = self.tests(conditions))
            }
            Shaping::RerollOnce(conditions) => {
                say!(self.locale, "reading-reroll-once", faces = self.tests(conditions))
            }
            Shaping::AtLeast(face) => say!(self.locale, "reading-raise", face = face.to_string()),
            Shaping::AtMost(face) => say!(self.locale, "reading-lower", face = face.to_string()),
        }
    }

    fn step(&self, step: &Step) -> String {
        let locale = self.locale;
        match step {
            Step::Keep(Keep::Highest(count)) => {
                say!(locale, "reading-keep-highest", count = count)
            }
            Step::Keep(Keep::Lowest(count)) => say!(locale, "reading-keep-lowest", count = count),
            Step::Keep(Keep::DropHighest(count)) => {
                say!(locale, "reading-drop-highest", count = count)
            }
            Step::Keep(Keep::DropLowest(count)) => {
                say!(locale, "reading-drop-lowest", count = count)
            }
            Step::KeepIf(conditions) => {
                say!(locale, "reading-keep-if", faces = self.tests(conditions))
            }
            Step::Capped(Capped { most, condition, replaces, repeats }) => {
                let key = match (replaces, repeats) {
                    (true, true) => "reading-reroll",
                    (true, false) => "reading-reroll-once",
                    (false, true) => "reading-explode",
                    (false, false) => "reading-explode-first",
                };
                let words = say!(locale, key, faces = self.test(condition));
                say!(locale, "reading-capped", words = words, most = most)
            }
            Step::DropIf(condition) => {
                say!(locale, "reading-drop-if", faces = self.test(condition))
            }
            Step::Explode(explode) => {
                let key = match explode.kind {
                    ExplosionKind::Extra => "reading-explode",
                    ExplosionKind::Compound => "reading-compound",
                    _ => "reading-penetrate",
                };
                let words = say!(locale, key, faces = self.tests(&explode.conditions));
                let depth =
                    [self.explode_depth, explode.once.then_some(1)].into_iter().flatten().min();
                depth.map_or(words.clone(), |depth| {
                    say!(locale, "reading-depth", words = words, depth = depth)
                })
            }
            Step::Keep(_) => unreachable!("the notation has its own steps for keeping by face"),
        }
    }
}

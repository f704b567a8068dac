//! How a number is read from dice.

use super::Reader;
use crate::say;
use pascaline_lang::syntax::*;

impl Reader<'_> {
    pub(super) fn read(&self, pool: &Pool, reading: &Reading) -> String {
        let locale = self.locale;
        let dice = self.pool(pool);
        let is_single = matches!(
            &pool.source,
            Source::Dice(Expression { kind: Kind::Number(1), .. }, ..)
                | Source::Name(_)
                | Source::Value(_)
        );
        match reading {
            Reading::Sum if is_single && pool.steps.is_empty() => dice,
            Reading::Sum => say!(locale, "reading-sum", of = dice),
            Reading::Count(counts) => {
                let point = |(condition, points): &(Condition, i32)| {
                    let key = if *points > 0 { "reading-success" } else { "reading-failure" };
                    say!(locale, key, faces = self.test(condition))
                };
                let points = locale.list(&counts.iter().map(point).collect::<Vec<_>>());
                say!(locale, "reading-count", of = dice, points = points)
            }
            Reading::Score(rules) => {
                rules.iter().fold(say!(locale, "reading-sum", of = dice), |words, rule| {
                    format!("{words}, {}", self.scoring(rule))
                })
            }
            Reading::Union(union) => {
                say!(locale, "reading-union", of = dice, kept = self.union(union))
            }
            Reading::Sets(size, None) => say!(locale, "reading-sets", of = dice, size = size),
            Reading::Sets(size, Some(condition)) => {
                say!(
                    locale,
                    "reading-sets-of",
                    of = dice,
                    size = size,
                    faces = self.test(condition)
                )
            }
            Reading::Matching => say!(locale, "reading-matching", of = dice),
            Reading::Straight => say!(locale, "reading-straight", of = dice),
        }
    }

    fn scoring(&self, rule: &Scoring) -> String {
        let locale = self.locale;
        let on = |key, condition| say!(locale, key, faces = self.test(condition));
        match rule {
            Scoring::Successes(condition) => on("reading-score-successes", condition),
            Scoring::Failures(condition) => on("reading-score-failures", condition),
            Scoring::Parity(0) => say!(locale, "reading-score-even"),
            Scoring::Parity(_) => say!(locale, "reading-score-odd"),
            Scoring::Deduct(Some(condition)) => on("reading-deduct-on", condition),
            Scoring::Deduct(None) => say!(locale, "reading-deduct"),
            Scoring::Subtract(Some(condition)) => on("reading-subtract-on", condition),
            Scoring::Subtract(None) => say!(locale, "reading-subtract"),
            Scoring::AtLeast(face) => say!(locale, "reading-raise", face = face.to_string()),
            Scoring::AtMost(face) => say!(locale, "reading-lower", face = face.to_string()),
        }
    }

    fn union(&self, Union { highest, lowest, conditions }: &Union) -> String {
        let locale = self.locale;
        let ends = [("reading-keep-highest", highest), ("reading-keep-lowest", lowest)];
        let ends = ends.into_iter().filter(|(_, count)| **count > 0);
        let mut kept: Vec<_> = ends.map(|(key, count)| say!(locale, key, count = count)).collect();
        if !conditions.is_empty() {
            kept.push(say!(locale, "reading-keep-if", faces = self.tests(conditions)));
        }
        locale.list(&kept)
    }
}

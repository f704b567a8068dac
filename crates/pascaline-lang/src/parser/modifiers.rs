//! Reads the modifiers of a term.

use super::spellings::{self, Meaning};
use super::stages::Stages;
use super::{Parsed, Parser};
use crate::Dialect;
use crate::diagnostics::{Error, ErrorKind, Expected, Warning, WarningKind};
use crate::syntax::{Explode, Expression, Kind, Shaping, Source, Step, Test};
use pascaline_dice::{ExplosionKind, Keep};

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
    pub(super) fn modified(&mut self, source: Source, start: usize) -> Parsed {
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
            if steps_before == 0 {
                self.warn_if_all_are_dropped(&source, &stages.steps, end);
            }
            count += 1;
            if count > crate::Roll::DEEPEST {
                return Err(Error::new(ErrorKind::TooDeep, end..self.cursor.at));
            }
        }
        self.refuse_unknown_modifier()?;
        let is_endless = |step: &Step| matches!(step, Step::Explode(Explode { once: false, .. }));
        self.endless_terms += usize::from(stages.steps.iter().any(is_endless));
        Ok(stages.applied_to(source, start..self.cursor.at))
    }

    /// The modifier just read began at `start`.
    fn warn_if_all_are_dropped(&mut self, source: &Source, steps: &[Step], start: usize) {
        if let (
            Source::Dice(Expression { kind: Kind::Number(dice @ 1..), .. }, ..),
            [Step::Keep(keep @ (Keep::DropLowest(_) | Keep::DropHighest(_)))],
        ) = (source, steps)
            && keep.ranks(0..dice.unsigned_abs()).is_empty()
        {
            let written = self.cursor.text(start..self.cursor.at);
            let mend =
                super::names::is_dice(&written.to_lowercase()).then(|| format!("+{written}"));
            self.warnings.push(Warning {
                kind: WarningKind::DropsEveryDie,
                span: start..self.cursor.at,
                mend,
            });
        }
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
        if self.rules.constants.iter().any(|(name, _)| *name == letters) {
            return Err(error.mend(format!("({letters})")));
        }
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
            Meaning::Sorts => return Ok(()),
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
}

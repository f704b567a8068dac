//! Reads the modifiers of a term, as they are written.

use super::spellings::{self, Meaning};
use super::stages::Stages;
use super::{Parsed, Parser};
use crate::Dialect;
use crate::diagnostics::{Error, ErrorKind, Expected, Span};
use crate::syntax::{Condition, Explode, Expression, Form, Scoring, Source, Test};
use pascaline_dice::{Comparison, ExplosionKind, Keep};

pub(super) struct Modifier {
    pub action: Action,
    pub span: Span,
    /// Its number, if that is rolled.
    pub rolled: Option<Expression>,
}

pub(super) enum Action {
    /// `most` limits the new dice of the whole term.
    Reroll {
        condition: Condition,
        repeats: bool,
        most: Option<u64>,
    },
    Explode {
        explode: Explode,
        most: Option<u64>,
    },
    AtLeast(i64),
    AtMost(i64),
    Rank(Keep),
    KeepIf(Condition),
    DropIf(Condition),
    /// These points are added to those of any other count.
    Count(Condition, i32),
    Score(Scoring),
    /// By how much the total passes the condition's number.
    Margin(Condition),
    Sets(u64, Option<Condition>),
    /// It only changes how its table shows the dice.
    Nothing,
}

impl Action {
    fn stage(&self) -> u8 {
        match self {
            Self::Reroll { .. } | Self::AtLeast(_) | Self::AtMost(_) => 1,
            Self::Rank(_) | Self::Explode { .. } => 2,
            _ => 3,
        }
    }

    fn needs_dice(&self) -> bool {
        match self {
            Self::Rank(_) | Self::KeepIf(_) | Self::DropIf(_) | Self::Count(..) | Self::Nothing => {
                false
            }
            Self::Score(scoring) => {
                !matches!(scoring, Scoring::Successes(_) | Scoring::Failures(_))
            }
            _ => true,
        }
    }
}

impl Parser<'_> {
    /// Returns the longest spelling that comes next.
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
        let modifiers = self.modifiers(matches!(source, Source::Dice(..)))?;
        self.applied(modifiers, source, start)
    }

    pub(super) fn applied(
        &mut self,
        mut modifiers: Vec<Modifier>,
        mut source: Source,
        start: usize,
    ) -> Parsed {
        let span = start..self.cursor.at;
        let mut in_stages: Vec<_> = modifiers.iter_mut().collect();
        in_stages.sort_by_key(|modifier| modifier.action.stage());
        let numbered = in_stages.into_iter().enumerate();
        let rolled: Vec<_> =
            numbered.filter_map(|(at, modifier)| Some((at, modifier.rolled.take()?))).collect();
        if !rolled.is_empty() && matches!(source, Source::Joined(_)) {
            // This keeps the modifiers apart from those inside the braces, so their indexes hold.
            source = Source::Value(Stages::default().applied_to(source, span.clone())?);
        }
        let stages = match self.rules.dialect {
            Dialect::Foundry | Dialect::Avrae => self.in_order(modifiers, &source)?,
            _ => Stages::sorted(modifiers, self.rules.dialect == Dialect::Roll20)?,
        };
        self.endless_terms += stages.endless_explosions();
        if !rolled.is_empty() {
            let term = stages.applied_to(source, span.clone())?;
            return Ok(Expression::game(Form::Modified(self.with_text(term), rolled), span));
        }
        self.warnings.extend(stages.drop_of_every_die(&source, self.cursor.text(0..span.end)));
        stages.applied_to(source, span)
    }

    pub(super) fn modifiers(&mut self, is_dice: bool) -> Parsed<Vec<Modifier>> {
        let mut modifiers: Vec<Modifier> = Vec::new();
        loop {
            let end = self.cursor.at;
            while self.cursor.skip_label() {}
            let is_comparison = self.cursor.sees("==")
                || (self.cursor.sees("!=") && !(is_dice && self.sees_modifier()));
            let Some((spelling, meaning)) = self.next_spelling().filter(|_| !is_comparison) else {
                self.cursor.at = end;
                self.refuse_unknown_modifier()?;
                return Ok(modifiers);
            };
            let start = self.cursor.at;
            let action = self.action(spelling, meaning, is_dice)?;
            let span = start..self.cursor.at;
            if !is_dice && action.needs_dice() {
                return Err(Error::new(ErrorKind::DiceOnlyModifier, span));
            }
            modifiers.push(Modifier { action, span, rolled: self.rolled.take() });
            if modifiers.len() > crate::Roll::DEEPEST {
                return Err(Error::new(ErrorKind::TooDeep, end..self.cursor.at));
            }
        }
    }

    /// Letters stuck to a term are a modifier, unless they are the `x` of a product.
    fn refuse_unknown_modifier(&mut self) -> Parsed<()> {
        let start = self.cursor.at;
        let letters = if self.cursor.sees("!") && !self.cursor.sees("!=") {
            self.cursor.take_while(|sign| sign == '!')
        } else {
            self.cursor.take_while(char::is_alphabetic)
        };
        let span = start..self.cursor.at;
        let starts_an_operand = |next: &char| next.is_alphanumeric() || "({-".contains(*next);
        let has_operand =
            self.cursor.attempt(|cursor| cursor.peek().filter(starts_an_operand)).is_some();
        self.cursor.at = start;
        if letters.is_empty() || (self.is_ours() && matches!(&*letters, "x" | "xd") && has_operand)
        {
            return Ok(());
        }
        let error = Error::new(ErrorKind::UnknownModifier, span);
        if self.rules.constants.iter().any(|(name, _)| *name == letters) {
            return Err(error.suggest(format!("({letters})")));
        }
        Err(self.with_translation(error, &letters))
    }

    /// Suggests this dialect's spelling of a modifier that comes from another, if it has one.
    fn with_translation(&self, error: Error, letters: &str) -> Error {
        match spellings::translation(letters, self.rules.dialect) {
            Some(spelling) => error.suggest(spelling),
            None => error,
        }
    }

    fn action(&mut self, spelling: &str, meaning: Meaning, is_dice: bool) -> Parsed<Action> {
        let start = self.cursor.at;
        if self.cursor.take("!=") {
            let error = Error::new(ErrorKind::ExplosionOrComparison, start..self.cursor.at);
            return Err(error
                .suggest(if self.cursor.sees("-") { "!<=" } else { "!" })
                .suggest(" != "));
        }
        self.cursor.take(spelling);
        let is_foundry = self.rules.dialect == Dialect::Foundry;
        // Foundry rerolls 1 by default, even on a Fate die.
        let lowest = if is_foundry { Test::Is(Comparison::Equal, 1) } else { Test::Lowest };
        Ok(match meaning {
            Meaning::Lacking => {
                let error = Error::new(ErrorKind::UnknownModifier, start..self.cursor.at);
                return Err(self.with_translation(error, spelling));
            }
            Meaning::Sorts => Action::Nothing,
            Meaning::Colours => {
                self.condition(start, Some(Test::Highest))?;
                Action::Nothing
            }
            Meaning::Reroll | Meaning::RerollOnce => {
                let most = self.cap(start)?;
                let repeats = matches!(meaning, Meaning::Reroll);
                Action::Reroll { condition: self.condition(start, Some(lowest))?, repeats, most }
            }
            Meaning::Explode(kind) => self.explosion(start, kind, false, None)?,
            Meaning::ExplodeOnce => self.explosion(start, ExplosionKind::Extra, true, None)?,
            Meaning::ExplodeOneDie => self.explosion(start, ExplosionKind::Extra, true, Some(1))?,
            Meaning::AtLeast | Meaning::AtMost => {
                let face = self
                    .modifier_number(true)?
                    .ok_or_else(|| self.cursor.expected(Expected::Number))?;
                if matches!(meaning, Meaning::AtLeast) {
                    Action::AtLeast(face)
                } else {
                    Action::AtMost(face)
                }
            }
            Meaning::Rank(keep) => {
                let count = self.modifier_number(false)?.filter(|&count| count > 0 || !is_foundry);
                Action::Rank(keep(count.unwrap_or(1).unsigned_abs()))
            }
            Meaning::KeepIf => Action::KeepIf(self.condition(start, None)?),
            Meaning::DropIf => Action::DropIf(self.condition(start, None)?),
            Meaning::Count(points) => Action::Count(self.condition(start, None)?, points),
            Meaning::Successes => Action::Score(Scoring::Successes(
                self.condition(start, is_dice.then_some(Test::Highest))?,
            )),
            Meaning::Failures => {
                Action::Score(Scoring::Failures(self.condition(start, is_dice.then_some(lowest))?))
            }
            Meaning::Parity(remainder) => Action::Score(Scoring::Parity(remainder)),
            Meaning::Deduct => Action::Score(Scoring::Deduct(self.any_condition(start)?)),
            Meaning::Subtract => Action::Score(Scoring::Subtract(self.any_condition(start)?)),
            Meaning::Margin => Action::Margin(self.condition(start, None)?),
            Meaning::Matches | Meaning::Sets => {
                let size = self.modifier_number(false)?.unwrap_or(2).unsigned_abs();
                let condition = self.any_condition(start)?;
                if matches!(meaning, Meaning::Sets) {
                    Action::Sets(size.max(1), condition)
                } else {
                    Action::Nothing
                }
            }
        })
    }

    fn explosion(
        &mut self,
        start: usize,
        kind: ExplosionKind,
        once: bool,
        most: Option<u64>,
    ) -> Parsed<Action> {
        let most = self.cap(start)?.or(most);
        let conditions = vec![self.condition(start, Some(Test::Highest))?];
        Ok(Action::Explode { explode: Explode { kind, once, conditions }, most })
    }

    /// Reads a limit on new dice, such as the 5 of Foundry's `x5=10`. It also refuses Avrae's
    /// `rol1`, whose dice go by rank.
    fn cap(&mut self, start: usize) -> Parsed<Option<u64>> {
        let digits = self.cursor.ahead().take_while(char::is_ascii_digit).count();
        match (self.rules.dialect, self.cursor.ahead().nth(digits)) {
            (Dialect::Foundry, Some('<' | '>' | '=')) if digits > 0 => {
                Ok(Some(self.cursor.number(false)?.unsigned_abs()))
            }
            (Dialect::Avrae, Some('h' | 'l')) if digits == 0 => {
                self.cursor.advance();
                self.cursor.take_while(|digit| digit.is_ascii_digit());
                Err(Error::new(ErrorKind::RankSelector, start..self.cursor.at))
            }
            _ => Ok(None),
        }
    }
}

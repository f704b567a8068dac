//! Foundry and Avrae apply modifiers as they are written. This finds the stages that give the same
//! result, or refuses.

use super::modifiers::{Action, Modifier};
use super::stages::Stages;
use super::{Parsed, Parser};
use crate::Dialect;
use crate::diagnostics::{Error, ErrorKind, Span, WarningKind};
use crate::syntax::{
    Capped, Condition, Explode, Kind, Reading, Scoring, Shaping, Sides, Source, Step, Test, Union,
};
use pascaline_dice::{Comparison, Keep};

/// A term, as far as its modifiers have been read.
#[derive(Default)]
struct PartialTerm {
    stages: Stages,
    scorings: Vec<Scoring>,
    /// At least this many dice are left.
    fewest_dice: u64,
    /// Whether exactly that many are left, whatever is rolled.
    is_count_fixed: bool,
}

impl PartialTerm {
    fn keep(&mut self, keep: Keep) {
        let ranks = keep.ranks(0..self.fewest_dice);
        self.fewest_dice = ranks.end - ranks.start;
        self.stages.steps.push(Step::Keep(keep));
    }

    /// Adds a limited reroll or explosion. Returns false if the term already has something that it
    /// cannot follow.
    fn cap(&mut self, capped: Capped) -> bool {
        let fits =
            self.stages.steps.is_empty() && (self.stages.shapings.is_empty() || !capped.repeats);
        self.is_count_fixed &= capped.replaces;
        self.stages.steps.push(Step::Capped(capped));
        fits
    }

    /// Returns the stages, with the scorings turned into the simplest equivalent reading.
    fn finish(mut self) -> Stages {
        let has_new_dice =
            self.stages.steps.iter().any(|step| matches!(step, Step::Explode(_) | Step::Capped(_)));
        let tests_faces = self.stages.steps.iter().any(|step| !matches!(step, Step::Keep(_)));
        let is_a_count =
            |scoring: &Scoring| matches!(scoring, Scoring::Successes(_) | Scoring::Failures(_));
        match &self.scorings[..] {
            [] => {}
            [.., Scoring::Successes(last) | Scoring::Failures(last)]
                if self.scorings.iter().all(is_a_count) =>
            {
                self.stages.reading = Some(Reading::Count(vec![(last.clone(), 1)]));
            }
            [Scoring::AtLeast(face)] if !has_new_dice && !tests_faces => {
                self.stages.shapings.push(Shaping::AtLeast(*face))
            }
            [Scoring::AtMost(face)] if !has_new_dice && !tests_faces => {
                self.stages.shapings.push(Shaping::AtMost(*face))
            }
            _ => self.stages.reading = Some(Reading::Score(self.scorings)),
        }
        self.stages
    }
}

/// Gives the number of dice, if it is written as a plain number.
fn number_of_dice(source: &Source) -> Option<u64> {
    match source {
        Source::Dice(count, ..) => match count.kind {
            Kind::Number(count) => Some(count.unsigned_abs()),
            _ => None,
        },
        Source::Totals(totals) => Some(totals.len() as u64),
        _ => None,
    }
}

impl Parser<'_> {
    pub(super) fn in_order(&mut self, modifiers: Vec<Modifier>, source: &Source) -> Parsed<Stages> {
        let count = number_of_dice(source);
        let mut term = PartialTerm {
            fewest_dice: count.unwrap_or(0),
            is_count_fixed: count.is_some(),
            ..PartialTerm::default()
        };
        let spans: Vec<_> = modifiers.iter().map(|modifier| modifier.span.clone()).collect();
        let mut modifiers = modifiers.into_iter().enumerate().peekable();
        while let Some((index, modifier)) = modifiers.next() {
            let fits = match self.rules.dialect {
                Dialect::Foundry => {
                    self.refuse_glued(&spans[..=index])?;
                    self.foundry(modifier, source, &mut term)?
                }
                _ => {
                    let kind = selection(&modifier.action);
                    let mut group = vec![modifier];
                    let is_alike = |(_, next): &(usize, Modifier)| {
                        kind.is_some() && selection(&next.action) == kind
                    };
                    group.extend(
                        std::iter::from_fn(|| modifiers.next_if(is_alike)).map(|(_, next)| next),
                    );
                    self.avrae(group, &mut term)?
                }
            };
            if !fits {
                return Err(self.out_of_order(&spans[..=index]));
            }
        }
        Ok(term.finish())
    }

    /// Returns the error for modifiers in an unsupported order, and suggests moving the last one to
    /// the front.
    fn out_of_order(&self, spans: &[Span]) -> Error {
        let (first, last) = (&spans[0], &spans[spans.len() - 1]);
        let error = Error::new(ErrorKind::UnsupportedOrder, first.start..last.end);
        error.suggest(
            [self.cursor.text(last.clone()), self.cursor.text(first.start..last.start)].concat(),
        )
    }

    /// Refuses a modifier whose number Foundry would ignore: it reads `xkh3` as a bare `x` and a
    /// bare `kh`.
    fn refuse_glued(&self, spans: &[Span]) -> Parsed<()> {
        let [.., before, last] = spans else { return Ok(()) };
        let is_bare = |span: &Span| self.cursor.text(span.clone()).ends_with(char::is_alphabetic);
        if before.end == last.start && is_bare(before) && !is_bare(last) {
            return Err(Error::new(ErrorKind::GluedModifiers, before.start..last.end));
        }
        Ok(())
    }

    /// Adds one of Foundry's modifiers to the term. Returns false if it cannot follow those before
    /// it.
    fn foundry(
        &mut self,
        Modifier { action, span, .. }: Modifier,
        source: &Source,
        term: &mut PartialTerm,
    ) -> Parsed<bool> {
        let is_plain_die = matches!(source, Source::Dice(_, Sides::UpTo(_), _));
        if matches!(source, Source::Dice(..))
            && !is_plain_die
            && !matches!(action, Action::Rank(_) | Action::Reroll { .. })
        {
            return Err(Error::new(ErrorKind::UnknownModifier, span));
        }
        let is_unscored = term.scorings.is_empty();
        match action {
            Action::Reroll { condition, repeats, most: Some(most) } => {
                return Ok(
                    is_unscored && term.cap(Capped { most, condition, replaces: true, repeats })
                );
            }
            Action::Reroll { condition, repeats, most: None } => {
                term.stages.reroll(condition, repeats, false);
                return Ok(is_unscored && term.stages.steps.is_empty());
            }
            Action::Explode { explode, most } => {
                return Ok(is_unscored && explode_in_order(explode, most, span, term)?);
            }
            Action::Rank(Keep::DropLowest(count) | Keep::DropHighest(count))
                if count >= term.fewest_dice =>
            {
                // Foundry drops nothing when it is asked to drop every die.
                if !term.is_count_fixed {
                    return Err(Error::new(ErrorKind::NeedsTheTable, span));
                }
                self.warn(WarningKind::IgnoredByTheTable, span, None);
            }
            Action::Rank(keep) => term.keep(keep),
            Action::AtLeast(face) => term.scorings.push(Scoring::AtLeast(face)),
            Action::AtMost(face) => term.scorings.push(Scoring::AtMost(face)),
            Action::Score(scoring) => {
                self.warn_of_bare_scoring(&scoring, span, &term.scorings);
                term.scorings.push(scoring);
            }
            Action::Margin(condition) => {
                return Ok(term.stages.margin.replace(condition).is_none());
            }
            _ => return Ok(false),
        }
        Ok(true)
    }

    fn warn_of_bare_scoring(&mut self, scoring: &Scoring, span: Span, earlier: &[Scoring]) {
        let marks_failures =
            |scoring: &Scoring| !matches!(scoring, Scoring::AtLeast(_) | Scoring::AtMost(_));
        match scoring {
            Scoring::Successes(_) | Scoring::Failures(_) if span.len() == 2 => {
                self.warn(WarningKind::BareCount, span, None)
            }
            Scoring::Deduct(None) | Scoring::Subtract(None)
                if !earlier.iter().any(marks_failures) =>
            {
                let suggestion = format!("{}1", self.cursor.text(span.clone()));
                self.warn(WarningKind::IgnoredByTheTable, span, Some(suggestion));
            }
            _ => {}
        }
    }

    /// Takes neighbouring modifiers of one kind, which Avrae makes into one.
    fn avrae(&mut self, group: Vec<Modifier>, term: &mut PartialTerm) -> Parsed<bool> {
        let span = group[0].span.start..group[group.len() - 1].span.end;
        let kind = selection(&group[0].action);
        let is_last_clamp = |action: &Action| match (action, &term.scorings[..]) {
            (Action::AtLeast(least), [Scoring::AtMost(most)])
            | (Action::AtMost(most), [Scoring::AtLeast(least)]) => least <= most,
            (_, scorings) => scorings.is_empty(),
        };
        if term.stages.reading.is_some() || !is_last_clamp(&group[0].action) {
            return Ok(false);
        }
        let is_first_stage = term.stages.steps.is_empty();
        let mut union = Union::default();
        let mut explosion: Option<(Explode, Option<u64>)> = None;
        for (index, Modifier { action, .. }) in group.into_iter().enumerate() {
            match action {
                Action::Reroll { condition, repeats, .. } if is_first_stage => {
                    term.stages.reroll(condition, repeats, index > 0)
                }
                Action::AtLeast(face) if is_first_stage => {
                    term.stages.shapings.push(Shaping::AtLeast(face))
                }
                Action::AtMost(face) if is_first_stage => {
                    term.stages.shapings.push(Shaping::AtMost(face))
                }
                Action::AtLeast(face) => term.scorings.push(Scoring::AtLeast(face)),
                Action::AtMost(face) => term.scorings.push(Scoring::AtMost(face)),
                Action::Explode { explode, most } => match &mut explosion {
                    Some((known, None)) => known.conditions.extend(explode.conditions),
                    Some(_) => return Ok(false),
                    None => explosion = Some((explode, most)),
                },
                Action::Rank(Keep::Highest(count) | Keep::DropHighest(count)) => {
                    union.highest = union.highest.max(count)
                }
                Action::Rank(Keep::Lowest(count) | Keep::DropLowest(count)) => {
                    union.lowest = union.lowest.max(count)
                }
                Action::KeepIf(condition) | Action::DropIf(condition) => {
                    union.conditions.push(condition)
                }
                _ => return Ok(false),
            }
        }
        if union.highest > 0 && union.lowest > 0 {
            self.warn(WarningKind::TiedEnds, span.clone(), None);
        }
        match (kind, explosion) {
            (_, Some((explode, most))) => return explode_in_order(explode, most, span, term),
            (Some(Selection::Keep), _) => keep_union(union, term),
            (Some(Selection::Drop), _) => drop_union(union, term),
            _ => {}
        }
        Ok(true)
    }
}

/// The kinds of Avrae's modifiers that merge with a neighbour of the same kind.
#[derive(Clone, Copy, PartialEq)]
enum Selection {
    Keep,
    Drop,
    Reroll { repeats: bool },
    Explode { once: bool },
}

fn selection(action: &Action) -> Option<Selection> {
    match action {
        Action::Rank(Keep::Highest(_) | Keep::Lowest(_)) | Action::KeepIf(_) => {
            Some(Selection::Keep)
        }
        Action::Rank(_) | Action::DropIf(_) => Some(Selection::Drop),
        Action::Reroll { repeats, .. } => Some(Selection::Reroll { repeats: *repeats }),
        Action::Explode { explode, .. } => Some(Selection::Explode { once: explode.once }),
        _ => None,
    }
}

fn keep_union(union: Union, term: &mut PartialTerm) {
    match (union.highest, union.lowest, union.conditions.is_empty()) {
        (highest, 0, true) => term.keep(Keep::Highest(highest)),
        (0, lowest, true) => term.keep(Keep::Lowest(lowest)),
        (0, 0, false) => term.stages.steps.push(Step::KeepIf(union.conditions)),
        _ => term.stages.reading = Some(Reading::Union(union)),
    }
}

/// Adds Avrae's merged drops to the term. Drops by rank go first, since the ranks are those of the
/// whole pool.
fn drop_union(Union { highest, lowest, conditions }: Union, term: &mut PartialTerm) {
    let ranks = [(highest, Keep::DropHighest(highest)), (lowest, Keep::DropLowest(lowest))];
    ranks.into_iter().filter(|&(count, _)| count > 0).for_each(|(_, keep)| term.keep(keep));
    term.stages.steps.extend(conditions.into_iter().map(Step::DropIf));
}

/// Adds an explosion to the term. A second explosion may only follow one that cannot go on for
/// ever. Returns false if a limited one cannot follow what the term has.
fn explode_in_order(
    mut explode: Explode,
    most: Option<u64>,
    span: Span,
    term: &mut PartialTerm,
) -> Parsed<bool> {
    if let Some(most) = most {
        let condition: Condition = explode.conditions.remove(0);
        return Ok(term.cap(Capped { most, condition, replaces: false, repeats: !explode.once }));
    }
    let earlier =
        term.stages.steps.iter().filter(|step| matches!(step, Step::Explode(_) | Step::Capped(_)));
    if !matches!(earlier.collect::<Vec<_>>()[..], [] | [Step::Explode(Explode { once: true, .. })])
    {
        return Err(Error::new(ErrorKind::SecondExplosion, span));
    }
    term.is_count_fixed = false;
    term.stages.steps.push(Step::Explode(explode));
    Ok(true)
}

/// Returns the stages that count the side of a coin that Foundry's `c0` or `c1` calls.
pub(super) fn coin_call(side: i64, span: Span) -> Stages {
    let condition =
        Condition { test: Test::Is(Comparison::Equal, side), span, as_comparison: None };
    Stages { reading: Some(Reading::Count(vec![(condition, 1)])), ..Stages::default() }
}

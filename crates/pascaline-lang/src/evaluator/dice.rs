//! A dice term: the die as its modifiers shape it, and the pool of those dice.

use super::{Evaluated, Evaluator, mean_of};
use crate::diagnostics::{Error, ErrorKind, Span, WarningKind, WithSpan};
use crate::syntax::{Condition, Explode, Pool, Reading, Shaping, Sides, Source, Step, Test};
use pascaline_dice::{
    Approx, Budget, Comparison, Distribution, Estimate, Explosion, ExplosionKind, Faces, Keep,
    Measure, UBig,
};

/// A term costs this for each number of sides that its dice may have.
const WORK_PER_DIE_SIZE: u64 = 5000;
/// What it costs to check that some face of one die meets a condition.
const WORK_PER_CONDITION: u64 = 100;

/// The lowest and highest faces of a die.
type Ends = (i64, i64);

pub(super) struct DiceTerm {
    pub pool: pascaline_dice::Pool,
    pub count: Estimate,
    /// The die before and after its shaping, for each number of sides that it may have.
    pub dice: Vec<[Distribution; 2]>,
}

pub(crate) fn faces_of(conditions: &[Condition], ends: Ends) -> Faces {
    conditions
        .iter()
        .fold(Faces::default(), |faces, condition| faces.or(&condition.test.faces(ends)))
}

pub(super) fn ends(die: &Distribution) -> Ends {
    (die.min(), die.max())
}

fn any_face(die: &Distribution, test: impl Fn(i64) -> bool) -> bool {
    die.outcomes().any(|face| test(face.value()))
}

pub(super) fn measure(reading: &Reading, ends: Ends) -> Measure {
    match reading {
        Reading::Sum => Measure::Sum,
        Reading::Count(counts) => Measure::Count(
            counts
                .iter()
                .map(|(condition, points)| (condition.test.faces(ends), *points))
                .collect(),
        ),
        Reading::Matching => Measure::Matching,
        Reading::Straight => Measure::Straight,
        Reading::Score(_) | Reading::Union(_) | Reading::Sets(..) => {
            unreachable!("these are made of several measures, and are never read from a name")
        }
    }
}

/// Returns `None` for a step that adds dice.
pub(super) fn keep(step: &Step) -> Option<Keep> {
    use Comparison::*;
    match step {
        Step::Keep(keep) => Some(keep.clone()),
        Step::KeepIf(conditions) => Some(Keep::Only(faces_of(conditions, (0, 0)))),
        Step::DropIf(Condition { test: Test::Is(comparison, face), .. }) => {
            let opposite = match comparison {
                Equal => NotEqual,
                NotEqual => Equal,
                Less => AtLeast,
                AtLeast => Less,
                Greater => AtMost,
                AtMost => Greater,
            };
            Some(Keep::Only(Test::Is(opposite, *face).faces((0, 0))))
        }
        Step::DropIf(_) | Step::Explode(_) | Step::Capped(_) => None,
    }
}

fn span_of(conditions: &[Condition]) -> Span {
    conditions.first().map_or(0, |first| first.span.start)
        ..conditions.last().map_or(0, |last| last.span.end)
}

/// Returns the total weight of the faces that are among `faces`, and a die of those faces alone. If
/// `is_among` is false, it does so for the other faces.
pub(super) fn half(
    die: &Distribution,
    faces: &Faces,
    is_among: bool,
    budget: &Budget,
) -> Result<(UBig, Distribution), pascaline_dice::Error> {
    let is_wanted = |face| faces.contains(face) == is_among;
    match die.given(budget, is_wanted) {
        // With a weight of 0, any die will do.
        Err(pascaline_dice::Error::NoFaces) => Ok((UBig::ZERO, die.clone())),
        half => {
            let wanted = die.outcomes().filter(|face| is_wanted(face.value()));
            Ok((wanted.map(|face| face.weight()).sum(), half?))
        }
    }
}

/// Returns the die, with `new` rolled in its place when it shows one of `faces`.
fn replaced(
    die: &Distribution,
    faces: &Faces,
    new: Distribution,
    budget: &Budget,
) -> Result<Distribution, pascaline_dice::Error> {
    let kept = half(die, faces, false, budget)?;
    Distribution::mixture(&[(die.denominator() - &kept.0, new), kept], budget)
}

/// Returns the die before any shaping, and then after each one.
pub(crate) fn shape_die(
    sides: &Sides,
    highest: i64,
    shapings: &[Shaping],
    new_dice_are_plain: bool,
    span: &Span,
    budget: &Budget,
) -> Evaluated<Vec<Distribution>> {
    let plain = match sides {
        Sides::UpTo(_) => Distribution::die(highest, budget),
        Sides::Fudge => Distribution::uniform(-1..=1, budget),
        Sides::Listed(faces) => match &faces[..] {
            [(range, 1..)] => Distribution::uniform(range.clone(), budget),
            _ => Distribution::weighted(
                faces.iter().flat_map(|(range, weight)| range.clone().map(|face| (face, *weight))),
                budget,
            ),
        },
    };
    let mut dice = vec![plain.at(span)?];
    for shaping in shapings {
        let die = &dice[dice.len() - 1];
        let shaped = match shaping {
            Shaping::Reroll(conditions) | Shaping::RerollOnce(conditions)
                if new_dice_are_plain && dice.len() > 1 =>
            {
                let faces = faces_of(conditions, ends(&dice[0]));
                let new = match shaping {
                    Shaping::Reroll(_) => dice[0].given(budget, |face| !faces.contains(face)),
                    _ => Ok(dice[0].clone()),
                };
                match new {
                    Err(pascaline_dice::Error::NoFaces) => {
                        return Err(Error::new(ErrorKind::NeverEnds, span_of(conditions)));
                    }
                    new => new.and_then(|new| replaced(die, &faces, new, budget)),
                }
            }
            Shaping::Reroll(conditions) => {
                let faces = faces_of(conditions, ends(die));
                match die.given(budget, |face| !faces.contains(face)) {
                    Err(pascaline_dice::Error::NoFaces) => {
                        return Err(Error::new(ErrorKind::NeverEnds, span_of(conditions)));
                    }
                    shaped => shaped,
                }
            }
            Shaping::RerollOnce(conditions) => {
                let faces = faces_of(conditions, ends(die));
                die.rerolled_once(budget, |face| faces.contains(face))
            }
            Shaping::AtLeast(least) => die.map(budget, |face| Ok(face.max(*least))),
            Shaping::AtMost(most) => die.map(budget, |face| Ok(face.min(*most))),
        };
        dice.push(shaped.at(span)?);
    }
    Ok(dice)
}

impl Evaluator<'_> {
    pub(super) fn dice(&mut self, term: &Pool) -> Evaluated<DiceTerm> {
        let Source::Dice(count, sides, shapings) = &term.source else {
            unreachable!("only called on dice")
        };
        let count = self.count(count)?;
        let highest = if let Sides::UpTo(highest) = sides {
            self.number(highest)?
        } else {
            Estimate::from(1)
        };
        if highest.min().is_none_or(|min| min < 1) {
            return Err(pascaline_dice::Error::NoFaces).at(&term.span);
        }
        let mut shapes = Vec::new();
        let mut cut_chance = 0.0;
        let mut chances =
            highest.distribution().outcomes().map(|sides| Approx::to_f64(sides.probability()));
        let pool = pascaline_dice::Pool::by_sides(&highest, |highest| {
            self.budget.spend(WORK_PER_DIE_SIZE).at(&term.span)?;
            let are_plain = self.roll.new_dice_are_plain;
            let shaped = shape_die(sides, highest, shapings, are_plain, &term.span, self.budget)?;
            let die = &shaped[shaped.len() - 1];
            let new_die = if are_plain { &shaped[0] } else { die };
            let chance = chances.next().unwrap_or(1.0);
            let mut pool = pascaline_dice::Pool::of(count.clone(), die.clone());
            // How many dice at most each of the first ones has become.
            let mut growth = 1;
            for step in &term.steps {
                if let Step::Capped(capped) = step {
                    pool = super::capped::pool(capped, &count, [die, new_die], self.budget)?;
                }
                if let Step::Explode(explode) = step {
                    // A shaped die may start its explosions more often than a plain one.
                    let start = if are_plain && shaped.len() > 1 { highest.max(10) } else { 1 };
                    let weight = start.saturating_mul(growth);
                    let most_dice = count.distribution().max().saturating_mul(weight);
                    let explosion = self.explosion(explode, new_die, most_dice)?;
                    cut_chance += chance * weight as f64 * explosion.cut_chance();
                    pool = pool.explode(explosion);
                    growth *= 2;
                }
                if let Some(keep) = keep(step) {
                    pool = pool.keep(keep);
                }
            }
            shapes.push(shaped);
            Ok(pool)
        })?;
        if cut_chance > 0.0 {
            self.cut_chance += cut_chance * mean_of(&count);
        }
        // A modifier may be idle for one value of a name and not for another.
        if !matches!(sides, Sides::UpTo(highest) if highest.outermost_name.is_some()) {
            self.check_conditions(shapings, &term.steps, &shapes)?;
        }
        let both =
            |shaped: Vec<Distribution>| [shaped[0].clone(), shaped[shaped.len() - 1].clone()];
        Ok(DiceTerm { pool, count, dice: shapes.into_iter().map(both).collect() })
    }

    fn explosion(
        &self,
        explode: &Explode,
        die: &Distribution,
        most_dice: i64,
    ) -> Evaluated<Explosion> {
        let faces = faces_of(&explode.conditions, ends(die));
        let limit =
            [self.roll.explode_depth, explode.once.then_some(1)].into_iter().flatten().min();
        let tolerance = self.tolerance
            / (self.roll.endless_terms as f64 * self.repeats * most_dice.max(1) as f64);
        match limit {
            Some(depth) => Ok(Explosion::limited(die.clone(), faces, explode.kind, depth)),
            None => Explosion::endless(die.clone(), faces, explode.kind, tolerance)
                .map_err(|_| Error::new(ErrorKind::NeverEnds, span_of(&explode.conditions))),
        }
    }

    /// Warns of a condition that no face meets, since it is probably a mistake. It is an error if
    /// it may be meant as a comparison.
    fn check_conditions(
        &mut self,
        shapings: &[Shaping],
        steps: &[Step],
        shapes: &[Vec<Distribution>],
    ) -> Evaluated<()> {
        let rerolls = shapings.iter().enumerate().filter_map(|(stage, shaping)| match shaping {
            Shaping::Reroll(conditions) | Shaping::RerollOnce(conditions) => {
                Some((stage, conditions))
            }
            _ => None,
        });
        let explosions = steps.iter().filter_map(|step| {
            if let Step::Explode(explode) = step {
                Some((shapings.len(), &explode.conditions))
            } else {
                None
            }
        });
        for (stage, conditions) in rerolls.chain(explosions) {
            for condition in conditions {
                let stages = [stage, if self.roll.new_dice_are_plain { 0 } else { stage }];
                let dice = shapes.iter().flat_map(|shaped| stages.map(|stage| &shaped[stage]));
                if self.is_met(condition, dice)? {
                    continue;
                }
                if stage == shapings.len() || condition.as_comparison.is_some() {
                    return Err(Error {
                        mends: Vec::from_iter(condition.as_comparison.clone()),
                        ..Error::new(ErrorKind::NoFaceMeets, condition.span.clone())
                    });
                }
                self.warn(WarningKind::IdleModifier, &condition.span);
            }
        }
        Ok(())
    }

    fn is_met<'d>(
        &self,
        condition: &Condition,
        dice: impl Iterator<Item = &'d Distribution>,
    ) -> Evaluated<bool> {
        for die in dice {
            let faces = condition.test.faces(ends(die));
            self.budget.spend(WORK_PER_CONDITION).at(&condition.span)?;
            if faces.contains(die.min())
                || faces.contains(die.max())
                || any_face(die, |face| faces.contains(face))
            {
                return Ok(true);
            }
        }
        Ok(false)
    }

    /// Returns the dice whose faces can be in the pool.
    pub(super) fn possible<'d>(
        &self,
        dice: &'d [[Distribution; 2]],
    ) -> impl Iterator<Item = &'d Distribution> + use<'d> {
        let first = usize::from(!self.roll.new_dice_are_plain);
        dice.iter().flat_map(move |both| &both[first..])
    }

    /// Returns what "lowest" and "highest" mean for this die.
    pub(super) fn ends(&self, [plain, shaped]: &[Distribution; 2]) -> Ends {
        ends(if self.roll.new_dice_are_plain { plain } else { shaped })
    }

    pub(super) fn count_dice(&mut self, term: &Pool, counts: &[(Condition, i32)]) -> Evaluated {
        let DiceTerm { pool, dice, .. } = self.dice(term)?;
        let changes_faces = term.steps.iter().any(
            |step| matches!(step, Step::Explode(explode) if explode.kind != ExplosionKind::Extra),
        );
        for (condition, _) in counts {
            // "The highest face" would differ from one die to the next.
            if dice.len() > 1 && !matches!(condition.test, Test::Is(..)) {
                return Err(Error::new(
                    ErrorKind::Expected(crate::Expected::Number),
                    condition.span.clone(),
                ));
            }
            if !changes_faces
                && self.bindings.is_empty()
                && !self.is_met(condition, self.possible(&dice))?
            {
                self.warn(WarningKind::IdleModifier, &condition.span);
            }
        }
        let measure = measure(&Reading::Count(counts.to_vec()), self.ends(&dice[0]));
        self.rounder.measure(&pool, &measure, self.budget).at(&term.span)
    }
}

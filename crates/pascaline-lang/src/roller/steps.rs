//! What happens to real dice once they are on the table.

use super::{Die, Rolled, Roller, ShapedDie};
use crate::diagnostics::{Span, WithSpan};
use crate::evaluator::faces_of;
use crate::syntax::{Capped, Explode, Step, Union};
use pascaline_dice::{ExplosionKind, Operation};

impl Roller<'_> {
    /// Applies a limited reroll or explosion. New dice go to the end, where they are looked at in
    /// their turn if the rule repeats.
    pub(super) fn capped(
        &mut self,
        dice: &mut Vec<Die>,
        capped: &Capped,
        shaped: &ShapedDie<'_>,
        span: &Span,
    ) -> Rolled<()> {
        let faces = capped.condition.test.faces(shaped.ends[0]);
        let new_die = shaped.new_die(shaped.shapings.len());
        let first_dice = dice.len();
        let mut index = 0;
        while index < if capped.repeats { dice.len() } else { first_dice }
            && ((dice.len() - first_dice) as u64) < capped.most
        {
            if faces.contains(dice[index].value) {
                dice[index].dropped = capped.replaces;
                dice[index].exploded = !capped.replaces;
                dice.push(self.roll_one(&new_die, span)?);
            }
            index += 1;
        }
        Ok(())
    }

    pub(super) fn exploded(
        &mut self,
        dice: Vec<Die>,
        explode: &Explode,
        shaped: &ShapedDie<'_>,
        span: &Span,
    ) -> Rolled<Vec<Die>> {
        let faces = faces_of(&explode.conditions, shaped.ends_at(shaped.shapings.len()));
        let new_die = shaped.new_die(shaped.shapings.len());
        let depth = self.roll.explode_depth.unwrap_or(u64::MAX).min(if explode.once {
            1
        } else {
            u64::MAX
        });
        let mut all = Vec::new();
        for mut die in dice {
            let mut face = die.value;
            let mut extras = 0;
            while !die.dropped && faces.contains(face) && extras < depth {
                let mut extra = self.roll_one(&new_die, span)?;
                face = extra.value;
                extras += 1;
                die.exploded = true;
                if explode.kind == ExplosionKind::Compound {
                    if extras == 1 {
                        die.compounded.push(die.value);
                    }
                    die.compounded.push(face);
                    die.replaced.append(&mut extra.replaced);
                    die.value = Operation::Add.on(die.value, face).at(span)?;
                } else {
                    extra.value = Operation::Subtract
                        .on(face, (explode.kind == ExplosionKind::Penetrating).into())
                        .at(span)?;
                    all.push(std::mem::replace(&mut die, extra));
                }
            }
            all.push(die);
        }
        Ok(all)
    }
}

pub(super) fn drop_some(dice: &mut [Die], step: &Step) {
    let mut ranked: Vec<_> = dice.iter_mut().filter(|die| !die.dropped).collect();
    ranked.sort_by_key(|die| die.value);
    let count = ranked.len() as u64;
    for (rank, die) in (0..).zip(ranked) {
        die.dropped = match step {
            Step::Keep(keep) => !keep.ranks(0..count).contains(&rank),
            Step::KeepIf(conditions) => !faces_of(conditions, (0, 0)).contains(die.value),
            Step::DropIf(condition) => condition.test.faces((0, 0)).contains(die.value),
            Step::Explode(_) | Step::Capped(_) => false,
        };
    }
}

pub(super) fn keep_union(dice: &mut [Die], Union { highest, lowest, conditions }: &Union) {
    let faces = faces_of(conditions, (0, 0));
    let mut ranked: Vec<_> = dice.iter_mut().filter(|die| !die.dropped).collect();
    ranked.sort_by_key(|die| die.value);
    let count = ranked.len() as u64;
    for (rank, die) in (0..).zip(ranked) {
        die.dropped = !(rank < *lowest || count - rank <= *highest || faces.contains(die.value));
    }
}

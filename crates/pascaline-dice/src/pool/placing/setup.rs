//! Sorts a pool's dice into groups and trays, before the first face.

use super::{Group, Hand, Placing, Tray, merge};
use crate::budget::Budget;
use crate::error::Result;
use crate::pool::fixed::Fixed;
use crate::weights::{checked_power, reduction_cost, width_for};
use dashu_int::UBig;
use rustc_hash::FxHashMap;

impl<'a> Placing<'a> {
    pub(in crate::pool) fn new(dice: &Fixed, budget: &'a Budget) -> Result<Self> {
        // Standard dice only merge on the way down, so going up must be much shorter to pay.
        let descending = match dice {
            Fixed::Window(all, ranks) => {
                (all.size() - ranks.start) / dice.groups().len().min(2) as u64 <= ranks.end
            }
            _ => true,
        };
        let faces: f64 = dice.groups().iter().map(|(_, die)| die.distribution().size()).sum();
        budget.charge(20.0 * faces + 1000.0)?;
        let (hands, _held) = (vec![Hand::new()], budget.reserve(24.0 * faces)?);
        let mut placing = Self {
            groups: Vec::new(),
            root: Tray::default(),
            hands,
            descending,
            drops_dice: false,
            denominator: UBig::ONE,
            budget,
            _held,
        };
        let mut root = Tray { kept: dice.size(), ..Tray::default() };
        placing.fill(&mut root, 0, dice)?;
        placing.root = root;
        placing.name_face_lists();
        let merges = placing.merges();
        merge(&mut placing.hands[0], &merges);
        Ok(placing)
    }

    fn fill(&mut self, tray: &mut Tray, tray_id: usize, dice: &Fixed) -> Result<()> {
        match dice {
            Fixed::Dice(0, _) => {}
            Fixed::Dice(count, die) => {
                let die = die.distribution().reduced(self.budget)?;
                let mut faces: Vec<_> =
                    die.outcomes().map(|face| (face.value(), face.weight(), 0)).collect();
                if !self.descending {
                    faces.reverse();
                }
                self.denominator *= checked_power(die.denominator(), *count, self.budget)?;
                self.budget.foresee(reduction_cost(width_for(&self.denominator) as f64))?;
                tray.groups.push(self.groups.len());
                tray.dice = tray
                    .dice
                    .checked_add(*count)
                    .filter(|&dice| dice < 1 << 48)
                    .ok_or(crate::Error::TooMuchWork)?;
                self.hands[0].push(*count);
                self.groups.push(Group { faces, mass: die.denominator().clone(), tray: tray_id });
            }
            Fixed::Joined(parts) => {
                parts.iter().try_for_each(|part| self.fill(tray, tray_id, part))?
            }
            Fixed::Window(all, ranks) => {
                let skipped = if self.descending { all.size() - ranks.end } else { ranks.start };
                let mut inner = Tray { skipped, kept: dice.size(), ..Tray::default() };
                self.drops_dice = true;
                self.fill(&mut inner, std::ptr::from_ref(dice).addr(), all)?;
                tray.inner.push(inner);
            }
        }
        Ok(())
    }

    /// Equal lists of faces get equal names.
    fn name_face_lists(&mut self) {
        let mut names = FxHashMap::default();
        let several = self.groups.len() > 1;
        for group in self.groups.iter_mut().filter(|_| several) {
            let mut rest = 0;
            for (face, weight, name) in &mut group.faces {
                let fresh = names.len() + 1;
                rest = *names.entry((*face, weight.clone(), rest)).or_insert(fresh);
                *name = rest;
            }
        }
    }
}

//! Sorts a pool's dice into groups and keep nodes, before the first face.

use super::{Group, KeepNode, Placer, Remainder, merge};
use crate::budget::Budget;
use crate::error::Result;
use crate::pool::fixed::FixedPool;
use crate::weights::{checked_power, reduction_cost, width_for};
use dashu_int::UBig;
use rustc_hash::FxHashMap;

// Setting up costs a fixed part, and work and memory in proportion to the size of the dice.
const WORK_PER_SETUP: f64 = 1000.0;
const WORK_PER_FACE_WORD: f64 = 20.0;
const BYTES_PER_FACE_WORD: f64 = 24.0;

impl<'a> Placer<'a> {
    pub(in crate::pool) fn new(dice: &FixedPool, budget: &'a Budget) -> Result<Self> {
        // Standard dice of different sizes only merge on the way down, so sweeping upwards pays
        // only if it ends much sooner.
        let descending = match dice {
            FixedPool::Window(all, ranks) => {
                (all.size() - ranks.start) / dice.groups().len().min(2) as u64 <= ranks.end
            }
            _ => true,
        };
        let faces: f64 = dice.groups().iter().map(|(_, die)| die.distribution().size()).sum();
        budget.charge(WORK_PER_FACE_WORD * faces + WORK_PER_SETUP)?;
        let remainders = vec![Remainder::new()];
        let _held = budget.reserve(BYTES_PER_FACE_WORD * faces)?;
        let mut placer = Self {
            groups: Vec::new(),
            root: KeepNode::default(),
            remainders,
            descending,
            drops_dice: false,
            denominator: UBig::ONE,
            budget,
            _held,
        };
        let mut root = KeepNode { kept: dice.size(), ..KeepNode::default() };
        placer.fill(&mut root, 0, dice)?;
        placer.root = root;
        placer.name_face_lists();
        let merges = placer.merges();
        merge(&mut placer.remainders[0], &merges);
        Ok(placer)
    }

    fn fill(&mut self, node: &mut KeepNode, node_id: usize, dice: &FixedPool) -> Result<()> {
        match dice {
            FixedPool::Dice(0, _) => {}
            FixedPool::Dice(count, die) => {
                let die = die.distribution().reduced(self.budget)?;
                let mut faces: Vec<_> =
                    die.outcomes().map(|face| (face.value(), face.weight(), 0)).collect();
                if !self.descending {
                    faces.reverse();
                }
                self.denominator *= checked_power(die.denominator(), *count, self.budget)?;
                self.budget.foresee(reduction_cost(width_for(&self.denominator) as f64))?;
                node.groups.push(self.groups.len());
                node.dice = node
                    .dice
                    .checked_add(*count)
                    .filter(|&dice| dice < 1 << 48)
                    .ok_or(crate::Error::TooMuchWork)?;
                self.remainders[0].push(*count);
                self.groups.push(Group { faces, mass: die.denominator().clone(), node: node_id });
            }
            FixedPool::Joined(parts) => {
                parts.iter().try_for_each(|part| self.fill(node, node_id, part))?
            }
            FixedPool::Window(all, ranks) => {
                let skipped = if self.descending { all.size() - ranks.end } else { ranks.start };
                let mut inner = KeepNode { skipped, kept: dice.size(), ..KeepNode::default() };
                self.drops_dice = true;
                self.fill(&mut inner, std::ptr::from_ref(dice).addr(), all)?;
                node.inner.push(inner);
            }
        }
        Ok(())
    }

    /// Numbers the lists of faces to come, so that equal lists get equal numbers.
    fn name_face_lists(&mut self) {
        if self.groups.len() < 2 {
            return;
        }
        let mut names = FxHashMap::default();
        for group in &mut self.groups {
            let mut rest = 0;
            for (face, weight, name) in &mut group.faces {
                let fresh = names.len() + 1;
                rest = *names.entry((*face, weight.clone(), rest)).or_insert(fresh);
                *name = rest;
            }
        }
    }
}

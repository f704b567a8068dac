//! The boxes of a score sheet, and what each needs and pays.

use super::card::boxes_in;
use crate::Dice;
use crate::lattice::FIVE_DICE;
use crate::turn::GoalTurn;
use pascaline_dice::RBig;
use serde::{Deserialize, Serialize};
use std::collections::BTreeSet;

pub(super) const MOST_BOUNDS: usize = 4;

/// Validated rules.
#[derive(Clone, Debug)]
pub struct Sheet {
    pub(super) name: String,
    pub(super) categories: Vec<Category>,
    pub(super) threshold: usize,
    pub(super) bonus: u32,
    /// Whether the bonus also pays what the subtotal has over the threshold.
    pub(super) pays_excess: bool,
    pub(super) repeat: Option<Repeat>,
    pub(super) bounds: Vec<Bound>,
}

/// One box must hold more than another. Whichever is filled second takes a 0 if it breaks that.
#[derive(Clone, Copy, Debug)]
pub(super) struct Bound {
    pub higher: usize,
    pub lower: usize,
}

impl Bound {
    /// Returns the box that is filled, if the other is not.
    pub fn setter(&self, filled: usize) -> Option<usize> {
        match [self.higher, self.lower].map(|index| filled >> index & 1) {
            [1, 0] => Some(self.higher),
            [0, 1] => Some(self.lower),
            _ => None,
        }
    }

    /// `first` is what the box that was filled first holds.
    pub fn forbids(&self, first: u32, category: usize, points: u32) -> bool {
        let is_too_low = category == self.higher && points <= first;
        let is_too_high = category == self.lower && points >= first;
        first > 0 && (is_too_low || is_too_high)
    }
}

/// What five alike earns once its box is filled.
#[derive(Clone, Copy, Debug)]
pub(super) struct Repeat {
    pub category: usize,
    /// The bonus, which is only paid if that box holds points.
    pub points: u32,
    pub joker: Joker,
}

/// Where a repeated five alike may go.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize, Serialize)]
#[serde(rename_all = "kebab-case")]
#[non_exhaustive]
pub enum Joker {
    /// In the upper box of its face; else in a lower box, which it fits; else anywhere, for 0.
    Forced,
    /// Anywhere; it fits every lower box if the upper box of its face is filled.
    Free,
    /// Anywhere, as ordinary dice.
    BonusOnly,
    /// Anywhere, as ordinary dice, and without the bonus.
    None,
}

/// One box.
#[derive(Clone, Debug)]
pub struct Category {
    pub(super) name: String,
    pub(super) needs: Needs,
    pub(super) points: u32,
    pub(super) dice: Paid,
    pub(super) takes_five_alike: bool,
}

/// What dice must show to fit a box.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub enum Needs {
    /// An upper box.
    Face(u8),
    /// Groups of different faces, each of at least the given number of dice. The chance box has no
    /// group.
    Alike(Vec<u8>),
    /// This many faces in a row.
    Run(u8),
    /// These very faces.
    Faces(Dice),
}

/// Which dice a box pays the sum of.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Deserialize, Serialize)]
#[serde(rename_all = "lowercase")]
#[non_exhaustive]
pub enum Paid {
    /// No dice.
    #[default]
    None,
    /// Those that meet its need.
    Matching,
    /// All five.
    All,
}

fn total(dice: Dice) -> u32 {
    dice.faces().map(u32::from).sum()
}

/// Returns the highest sum of dice that make the groups.
fn grouped(dice: Dice, groups: &[u8]) -> Option<u32> {
    let Some((&size, others)) = groups.split_first() else { return Some(0) };
    let with_face = |face: u8| {
        let mut rest = dice;
        rest.0[usize::from(face) - 1] = 0;
        Some(u32::from(face * size) + grouped(rest, others)?)
    };
    (1..=6).filter(|&face| dice.count(face) >= size).filter_map(with_face).max()
}

impl Category {
    /// Returns the name as the rule file spells it.
    pub fn name(&self) -> &str {
        &self.name
    }

    /// Returns what fits it.
    #[doc(hidden)]
    pub fn needs(&self) -> &Needs {
        &self.needs
    }

    /// Returns whether five alike fits it too.
    #[doc(hidden)]
    pub fn takes_five_alike(&self) -> bool {
        self.takes_five_alike
    }

    /// Returns its fixed points, and the dice that it adds to them.
    #[doc(hidden)]
    pub fn pays(&self) -> (u32, Paid) {
        (self.points, self.dice)
    }

    /// Returns the face of an upper box.
    pub fn face(&self) -> Option<u8> {
        if let Needs::Face(face) = self.needs { Some(face) } else { None }
    }

    /// Returns whether it is a lower box that some dice do not fit.
    #[doc(hidden)]
    pub fn is_combination(&self) -> bool {
        self.face().is_none() && !matches!(&self.needs, Needs::Alike(groups) if groups.is_empty())
    }

    /// Returns the sum of the dice that fit, if any do.
    fn matching(&self, dice: Dice) -> Option<u32> {
        match &self.needs {
            _ if self.takes_five_alike && dice.0.contains(&5) => Some(total(dice)),
            Needs::Face(face) => Some(u32::from(face * dice.count(*face))),
            Needs::Alike(groups) => grouped(dice, groups),
            Needs::Run(length) => (1..=7 - length)
                .rev()
                .map(|low| low..low + length)
                .find(|run| run.clone().all(|face| dice.count(face) > 0))
                .map(|run| run.map(u32::from).sum()),
            Needs::Faces(faces) => dice.contains(*faces).then(|| total(*faces)),
        }
    }

    pub(super) fn score(&self, dice: Dice, is_joker: bool) -> u32 {
        let fits_as_joker = (is_joker && self.face().is_none()).then(|| total(dice));
        let Some(matching) = self.matching(dice).or(fits_as_joker) else { return 0 };
        let from_dice = match self.dice {
            Paid::None => 0,
            Paid::Matching => matching,
            Paid::All => total(dice),
        };
        self.points + from_dice
    }

    /// Returns all that the box can hold, from 0 up.
    #[doc(hidden)]
    pub fn scores(&self) -> Vec<u32> {
        let scores = |&dice: &Dice| [false, dice.0.contains(&5)].map(|it| self.score(dice, it));
        let all: BTreeSet<_> = FIVE_DICE.hands().iter().flat_map(scores).chain([0]).collect();
        all.into_iter().collect()
    }

    /// Returns the chance that the box fits after 1, 2 and 3 more throws, when aiming only at it
    /// from the dice `held`. Five dice are a hand, of which the best may be kept; fewer stay for
    /// the first throw. The result is `None` for more than five.
    pub fn chances(&self, held: Dice) -> Option<[RBig; 3]> {
        if held.len() > 5 {
            return None;
        }
        let goal_turn = GoalTurn::new(&FIVE_DICE, 4, |dice| self.matching(dice).is_some());
        Some(
            [1, 2, 3].map(|throws| {
                goal_turn.chance(goal_turn.turn.value(held, throws + held.len() / 5))
            }),
        )
    }
}

impl Sheet {
    /// The French sheet, as a rule file.
    pub const YAMS: &str = include_str!("../../sheets/yams.toml");
    /// Yahtzee, with the forced joker.
    pub const YAHTZEE: &str = include_str!("../../sheets/yahtzee.toml");
    /// Scandinavian Yatzy.
    pub const YATZY: &str = include_str!("../../sheets/yatzy.toml");
    /// The most boxes that a sheet may have. Each extra box doubles the work of solving.
    pub const MOST_CATEGORIES: usize = 18;
    /// The most boxes that may have to be above another.
    #[doc(hidden)]
    pub const MOST_BOUNDS: usize = MOST_BOUNDS;

    /// Returns the title of the sheet.
    pub fn name(&self) -> &str {
        &self.name
    }

    /// Returns the boxes, in order. Elsewhere a box is its index here.
    pub fn categories(&self) -> &[Category] {
        &self.categories
    }

    /// Returns the upper subtotal that earns the bonus, and the bonus.
    pub fn bonus(&self) -> (usize, u32) {
        (self.threshold, self.bonus)
    }

    /// Returns whether the bonus also pays what the subtotal has over the threshold.
    #[doc(hidden)]
    pub fn pays_excess(&self) -> bool {
        self.pays_excess
    }

    /// Returns the box that this one must be above.
    #[doc(hidden)]
    pub fn box_below(&self, category: usize) -> Option<usize> {
        self.bounds.iter().find(|bound| bound.higher == category).map(|bound| bound.lower)
    }

    /// Returns the most that the upper boxes among these bits can add up to.
    pub(super) fn reach(&self, boxes: usize) -> usize {
        let faces = boxes_in(boxes).filter_map(|index| self.categories[index].face());
        faces.map(|face| 5 * usize::from(face)).sum()
    }

    /// Returns the box that decides on the bonus for a repeated five alike, if there is such a
    /// rule.
    #[doc(hidden)]
    pub fn repeat_category(&self) -> Option<usize> {
        self.repeat.map(|repeat| repeat.category)
    }

    /// Returns the bonus for a repeated five alike, and where the dice may go.
    #[doc(hidden)]
    pub fn repeat(&self) -> Option<(u32, Joker)> {
        self.repeat.map(|repeat| (repeat.points, repeat.joker))
    }

    /// Changes the joker rule, or returns `None` if the sheet has no rule for a repeated five
    /// alike.
    pub fn with_joker(self, joker: Joker) -> Option<Self> {
        Some(Self { repeat: Some(Repeat { joker, ..self.repeat? }), ..self })
    }
}

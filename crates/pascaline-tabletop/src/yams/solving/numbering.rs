//! The cards that one column can come to from a first card, each with a number.

use crate::yams::card::boxes_in;
use crate::yams::pad::Order;
use crate::yams::sheet::MOST_BOUNDS;
use crate::yams::{Card, Category, Sheet};

/// Five dice of each face add up to 105, so a subtotal is a bit of a `u128`.
const SUBTOTALS: usize = 106;

/// Says which cards a column can come to, and counts them without listing them.
pub(super) struct Reachable<'a> {
    sheet: &'a Sheet,
    order: Order,
    root: Card,
    /// It has a bit for each upper box.
    upper_boxes: usize,
}

impl<'a> Reachable<'a> {
    pub fn new(sheet: &'a Sheet, order: Order, root: Card) -> Self {
        let is_upper = |&index: &usize| sheet.categories[index].face().is_some();
        let upper_boxes = (0..sheet.categories.len()).filter(is_upper).map(|it| 1 << it).sum();
        Self { sheet, order, root, upper_boxes }
    }

    /// Returns each set of boxes that can be the filled ones.
    fn filled_sets(&self) -> impl Iterator<Item = usize> {
        let open = self.sheet.open_boxes(self.root);
        let more = move |&added: &usize| match self.order {
            _ if added == open => None,
            Order::Free => Some(added.wrapping_sub(open) & open),
            order => Some(added | order.allowed(open & !added)),
        };
        std::iter::successors(Some(0), more).map(|added| self.root.filled | added)
    }

    /// Returns what `earns_repeats` can be.
    fn repeats(&self, filled: usize) -> &'static [bool] {
        let five_alike = self.sheet.repeat_category().filter(|_| self.sheet.repeat_pays());
        match five_alike {
            _ if self.root.earns_repeats => &[true],
            Some(index) if (filled & !self.root.filled) >> index & 1 == 1 => &[false, true],
            _ => &[false],
        }
    }

    /// Returns the box that sets each bound, if it was filled since the root.
    fn setters(&self, filled: usize) -> impl Iterator<Item = (usize, usize)> {
        let bounds = self.sheet.bounds.iter().enumerate();
        let setters = bounds.filter_map(move |(index, bound)| Some((index, bound.setter(filled)?)));
        setters.filter(|&(_, setter)| self.root.is_open(setter))
    }

    /// Subtotals below this can no longer earn anything, and all are taken as 0.
    fn lowest_hopeful(&self, filled: usize) -> usize {
        match self.sheet.reach(self.upper_boxes & !filled) {
            0 => SUBTOTALS,
            reach => self.sheet.threshold.saturating_sub(reach),
        }
    }

    /// Returns a bit for each subtotal that can occur.
    fn subtotals(&self, filled: usize) -> u128 {
        let added = boxes_in(filled & !self.root.filled & self.upper_boxes);
        let faces = added.filter_map(|index| self.sheet.categories[index].face());
        let sums = faces.fold(1_u128 << self.root.upper, |sums, face| {
            (0..=5).fold(0, |more, count| more | sums << (count * face))
        });
        let below = |subtotal: usize| (1_u128 << subtotal) - 1;
        let threshold = self.sheet.threshold;
        let capped = sums & below(threshold) | u128::from(sums >> threshold != 0) << threshold;
        let hopeless = below(self.lowest_hopeful(filled));
        capped & !hopeless | u128::from(capped & hopeless != 0)
    }

    /// Counts the cards without their subtotals, and then with them.
    pub fn counts(&self, scores: &[Vec<u32>]) -> [f64; 2] {
        self.filled_sets().fold([0.0; 2], |[without, with], filled| {
            let bounds: f64 = self.setters(filled).map(|it| scores[it.1].len() as f64).product();
            let cards = bounds * self.repeats(filled).len() as f64;
            [without + cards, with + cards * f64::from(self.subtotals(filled).count_ones())]
        })
    }
}

/// The subtotals that go with one set of filled upper boxes.
struct Subtotals {
    /// It is indexed by subtotal.
    ranks: [u8; SUBTOTALS],
    all: Vec<usize>,
}

impl Subtotals {
    fn new(bits: u128, lowest_hopeful: usize) -> Self {
        let rank = |subtotal: usize| {
            if subtotal < lowest_hopeful { 0 } else { (bits & ((1 << subtotal) - 1)).count_ones() }
        };
        Self {
            ranks: std::array::from_fn(|subtotal| rank(subtotal) as u8),
            all: (0..SUBTOTALS).filter(|subtotal| bits >> subtotal & 1 == 1).collect(),
        }
    }
}

/// The cards that have the same filled boxes and the same `earns_repeats`.
#[derive(Clone, Copy, Default)]
struct Group {
    first_number: u32,
    /// It is an index in `Numbering::subtotals`.
    subtotals: u8,
    /// For each bound that tells these cards apart, this is the box that sets it.
    setters: [Option<u8>; MOST_BOUNDS],
}

pub(super) struct Numbering {
    /// They are indexed by number.
    pub cards: Vec<Card>,
    groups: Vec<Group>,
    subtotals: Vec<Subtotals>,
    /// For each box, all that it can hold.
    scores: Vec<Vec<u32>>,
}

fn group_index(card: Card) -> usize {
    2 * card.filled + usize::from(card.earns_repeats)
}

impl Numbering {
    /// Without `has_subtotals`, cards that differ only by their subtotal share a number.
    pub fn new(reachable: &Reachable<'_>, has_subtotals: bool) -> Self {
        let Reachable { sheet, root, upper_boxes, .. } = *reachable;
        let mut numbering = Self {
            cards: Vec::new(),
            groups: vec![Group::default(); 2 << sheet.categories.len()],
            subtotals: Vec::new(),
            scores: sheet.categories.iter().map(Category::scores).collect(),
        };
        let mut upper_sets = Vec::new();
        for filled in reachable.filled_sets() {
            let upper_set = if has_subtotals { filled & upper_boxes } else { 0 };
            let known = upper_sets.iter().position(|&other| other == upper_set);
            let subtotals = known.unwrap_or(upper_sets.len());
            if known.is_none() {
                upper_sets.push(upper_set);
                numbering.subtotals.push(if has_subtotals {
                    Subtotals::new(reachable.subtotals(filled), reachable.lowest_hopeful(filled))
                } else {
                    Subtotals::new(1, SUBTOTALS)
                });
            }
            let mut group = Group { subtotals: subtotals as u8, ..Group::default() };
            reachable.setters(filled).for_each(|it| group.setters[it.0] = Some(it.1 as u8));
            let mut card = Card { filled, ..root };
            for (bound, first) in sheet.bounds.iter().zip(&mut card.bounds) {
                *first = bound.setter(filled).map_or(0, |_| *first);
            }
            for &earns_repeats in reachable.repeats(filled) {
                card.earns_repeats = earns_repeats;
                group.first_number = numbering.cards.len() as u32;
                numbering.groups[group_index(card)] = group;
                numbering.list(card, group, 0);
            }
        }
        numbering
    }

    /// Lists the cards of a group in the order of their numbers, from one of its bounds on.
    fn list(&mut self, mut card: Card, group: Group, bound: usize) {
        match group.setters.get(bound) {
            Some(&Some(setter)) => {
                for rank in 0..self.scores[usize::from(setter)].len() {
                    card.bounds[bound] = self.scores[usize::from(setter)][rank] as u16;
                    self.list(card, group, bound + 1);
                }
            }
            Some(None) => self.list(card, group, bound + 1),
            None => {
                for &upper in &self.subtotals[usize::from(group.subtotals)].all {
                    self.cards.push(Card { upper, ..card });
                }
            }
        }
    }

    /// The card must be one that the column can come to.
    #[inline]
    pub fn number(&self, card: Card) -> usize {
        let group = self.groups[group_index(card)];
        let mut rank = 0;
        for (setter, first) in group.setters.into_iter().zip(card.bounds) {
            if let Some(setter) = setter {
                let scores = &self.scores[usize::from(setter)];
                rank = rank * scores.len() + scores.partition_point(|&it| it < first.into());
            }
        }
        let subtotals = &self.subtotals[usize::from(group.subtotals)];
        let subtotal = usize::from(subtotals.ranks[card.upper]);
        group.first_number as usize + rank * subtotals.all.len() + subtotal
    }
}

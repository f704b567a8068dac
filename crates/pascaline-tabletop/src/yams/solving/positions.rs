//! The positions of a pad between turns, and the ways in which a turn leads from one to another.
//!
//! A position is a card for each column. Its number has a digit for each, the first column lowest.

use super::numbering::{Numbering, Reachable};
use crate::lattice::FIVE_DICE;
use crate::yams::card::boxes_in;
use crate::yams::{Card, Category, Pad, Placement};
use std::collections::BTreeMap;
use std::sync::LazyLock;

static EVERY_HAND: LazyLock<Vec<u8>> = LazyLock::new(|| hands_that(|_| true));
pub(super) static FIVE_ALIKE: LazyLock<Vec<u8>> = LazyLock::new(|| hands_that(|it| it == 5));

/// Lists the hands by a test on the most dice that they have alike.
fn hands_that(test: impl Fn(u8) -> bool) -> Vec<u8> {
    let hands = (0..=u8::MAX).zip(FIVE_DICE.hands());
    hands.filter(|(_, dice)| dice.0.into_iter().max().is_some_and(&test)).map(|it| it.0).collect()
}

#[derive(Clone, Copy, PartialEq)]
pub(super) enum Kind {
    /// It is a zero that is no better than anything else that its box could hold. So every hand is
    /// worth at least this much, and its own hands need no visit.
    Floor,
    Ordinary,
    /// It is for five alike where the rules differ for it. No other kind then holds for that hand.
    Repeat,
}

/// One way to end a turn, for some hands.
#[derive(Clone, Copy)]
pub(super) struct Exit<'a> {
    pub hands: &'a [u8],
    pub kind: Kind,
    /// This is the number of the position afterwards.
    pub next: usize,
    /// These are the points and the bonuses, but for the upper bonus of the column in the lanes.
    pub gain: u32,
    /// The subtotal of the column in the lanes grows by this much.
    pub advance: u32,
}

/// How many positions there are, which is known before any is listed.
pub(super) struct Census {
    /// For each column, its cards without their subtotals and with them.
    counts: Vec<[f64; 2]>,
}

impl Census {
    pub fn new(pad: &Pad, root: &[Card]) -> Self {
        let scores: Vec<_> = pad.sheet.categories.iter().map(Category::scores).collect();
        Self { counts: reachable(pad, root).map(|column| column.counts(&scores)).collect() }
    }

    /// Returns the column whose subtotals add the most positions.
    pub fn richest_column(&self) -> usize {
        let growth = |column: usize| self.counts[column][1] / self.counts[column][0];
        (0..self.counts.len()).max_by(|&a, &b| growth(a).total_cmp(&growth(b))).unwrap_or(0)
    }

    pub fn positions(&self, in_lanes: Option<usize>) -> f64 {
        let counts = self.counts.iter().enumerate();
        counts.map(|(column, counts)| counts[usize::from(Some(column) != in_lanes)]).product()
    }
}

fn reachable<'a>(pad: &'a Pad, root: &[Card]) -> impl Iterator<Item = Reachable<'a>> {
    let columns = pad.columns.iter().zip(root);
    columns.map(|(column, &card)| Reachable::new(&pad.sheet, column.order, card))
}

pub(super) struct Positions {
    pub pad: Pad,
    pub root: Vec<Card>,
    /// The subtotal of this column is no part of a position, since the lanes of a vector count it.
    pub in_lanes: Option<usize>,
    pub columns: Vec<Numbering>,
    /// For each box, each number of points that it pays, with the hands that get it.
    payouts: Vec<Vec<(u32, Vec<u8>)>>,
}

fn payouts(category: &Category) -> Vec<(u32, Vec<u8>)> {
    let mut by_points = BTreeMap::<u32, Vec<u8>>::new();
    for (hand, &dice) in (0..=u8::MAX).zip(FIVE_DICE.hands()) {
        by_points.entry(category.score(dice, false)).or_default().push(hand);
    }
    by_points.into_iter().collect()
}

impl Positions {
    /// Lists the positions that can follow the `root`. A [`Census`] must have found them few enough.
    pub fn new(pad: &Pad, root: &[Card], in_lanes: Option<usize>) -> Self {
        let numbering = |(column, cards)| Numbering::new(&cards, Some(column) != in_lanes);
        Self {
            pad: pad.clone(),
            root: root.to_vec(),
            in_lanes,
            columns: reachable(pad, root).enumerate().map(numbering).collect(),
            payouts: pad.sheet.categories.iter().map(payouts).collect(),
        }
    }

    pub fn count(&self) -> usize {
        self.columns.iter().map(|column| column.cards.len()).product()
    }

    /// Returns the number of each column's card.
    pub fn digits(&self, mut position: usize) -> impl Iterator<Item = usize> {
        self.columns.iter().map(move |column| {
            let digit = position % column.cards.len();
            position /= column.cards.len();
            digit
        })
    }

    pub fn cards(&self, position: usize) -> impl Iterator<Item = Card> {
        self.digits(position).zip(&self.columns).map(|(digit, column)| column.cards[digit])
    }

    pub fn number(&self, cards: &[Card]) -> usize {
        let digits = self.columns.iter().zip(cards).rev();
        digits.fold(0, |number, (column, &card)| number * column.cards.len() + column.number(card))
    }

    /// Returns how many boxes are still empty.
    pub fn turns_left(&self, position: usize) -> usize {
        self.cards(position).map(|it| self.pad.sheet.open_boxes(it).count_ones() as usize).sum()
    }

    /// Calls `visit` on each way to end a turn, by column, by box, and from the fewest points up.
    /// `is_dry` says whether the last throw was of all five dice.
    #[inline]
    pub fn exits<'a>(&'a self, position: usize, is_dry: bool, mut visit: impl FnMut(Exit<'a>)) {
        let sheet = &self.pad.sheet;
        let has_repeats = sheet
            .repeat_category()
            .is_some_and(|five_alike| self.cards(position).any(|card| !card.is_open(five_alike)));
        let mut stride = 1;
        for (column, digit) in self.digits(position).enumerate() {
            let numbering = &self.columns[column];
            let card = numbering.cards[digit];
            let is_in_lanes = self.in_lanes == Some(column);
            let exit = |hands, kind, placement: Placement| {
                let is_upper = sheet.categories[placement.category].face().is_some();
                Exit {
                    hands,
                    kind,
                    next: position - digit * stride + numbering.number(placement.next) * stride,
                    gain: placement.gain() - if is_in_lanes { placement.upper_bonus } else { 0 },
                    advance: if is_in_lanes && is_upper { placement.points } else { 0 },
                }
            };
            let allowed = self.pad.allowed(column, card);
            let pays = is_dry || !self.pad.columns[column].is_dry;
            for category in boxes_in(allowed) {
                if !pays {
                    visit(exit(&EVERY_HAND, Kind::Floor, sheet.write(card, category, 0)));
                    continue;
                }
                // A zero sets no bound, so it can be better than some points.
                let after = Card { filled: card.filled | 1 << category, ..card };
                let sets_bound = sheet.sets_bound(after, category);
                for (points, hands) in &self.payouts[category] {
                    let placement = sheet.write(card, category, *points);
                    let is_floor = placement.points == 0 && !sets_bound;
                    let kind = if is_floor { Kind::Floor } else { Kind::Ordinary };
                    visit(exit(hands, kind, placement));
                }
            }
            for hand in FIVE_ALIKE.chunks(1).filter(|_| has_repeats) {
                let dice = pays.then_some(FIVE_DICE.hands()[usize::from(hand[0])]);
                for placement in sheet.placements_among(allowed, card, dice) {
                    visit(exit(hand, Kind::Repeat, placement));
                }
            }
            stride *= numbering.cards.len();
        }
    }
}

//! A score pad: one sheet of boxes, in one column or several.

use super::{Card, Joker, Placement, Sheet};
use crate::Dice;
use crate::lattice::FIVE_DICE;
use serde::{Deserialize, Serialize};

/// Validated rules of any version. A player's part of a game is a card for each column.
#[derive(Clone, Debug)]
pub struct Pad {
    pub(super) sheet: Sheet,
    pub(super) columns: Vec<Column>,
}

/// One column. The only column of a plain sheet has an empty name.
#[derive(Clone, Debug, Default)]
pub struct Column {
    /// It is the name as the rule file spells it.
    pub name: String,
    /// Which of its boxes may be filled.
    pub order: Order,
    /// Whether its boxes only pay after a throw of all five dice.
    pub is_dry: bool,
}

/// Which empty box of a column may be filled.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Deserialize, Serialize)]
#[serde(rename_all = "lowercase")]
pub enum Order {
    /// Any.
    #[default]
    Free,
    /// The first.
    Down,
    /// The last.
    Up,
}

/// The dice on the table.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Throw {
    /// What they show.
    pub dice: Dice,
    /// Whether all five were thrown last.
    pub is_dry: bool,
}

/// One box of one column.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Slot {
    /// The column, counted from 0.
    pub column: usize,
    /// The box, counted from 0.
    pub category: usize,
}

/// What is written at the end of a turn.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Entry {
    /// The column, counted from 0.
    pub column: usize,
    /// The box and its points.
    pub placement: Placement,
}

impl Entry {
    /// Returns where it is written.
    pub fn slot(&self) -> Slot {
        Slot { column: self.column, category: self.placement.category }
    }

    /// Returns the cards once it is written.
    pub fn after(&self, cards: &[Card]) -> Vec<Card> {
        let mut next = cards.to_vec();
        next[self.column] = self.placement.next;
        next
    }
}

impl Order {
    /// Keeps the bits of the boxes that may be filled, among those that are `open`.
    pub(super) fn allowed(self, open: usize) -> usize {
        match self {
            Self::Free => open,
            Self::Down => open & open.wrapping_neg(),
            Self::Up => open.checked_ilog2().map_or(0, |last| 1 << last),
        }
    }
}

impl From<Sheet> for Pad {
    fn from(sheet: Sheet) -> Self {
        Self { sheet, columns: vec![Column::default()] }
    }
}

impl Pad {
    /// The French pad of one column, as a rule file.
    pub const ONE_COLUMN: &str = include_str!("../../sheets/pad.toml");
    /// The French pad of four columns.
    pub const FOUR_COLUMNS: &str = include_str!("../../sheets/pad4.toml");
    /// The most columns that a pad may have.
    pub const MOST_COLUMNS: usize = 8;

    /// Returns the boxes that each column has.
    pub fn sheet(&self) -> &Sheet {
        &self.sheet
    }

    /// Returns the columns, of which there is at least one.
    pub fn columns(&self) -> &[Column] {
        &self.columns
    }

    /// Returns whether some column only pays after a throw of all five dice.
    pub fn has_dry_column(&self) -> bool {
        self.columns.iter().any(|column| column.is_dry)
    }

    /// Returns every box of every column, a column after another.
    pub fn slots(&self) -> impl Iterator<Item = Slot> + use<> {
        let boxes = self.sheet.categories.len();
        (0..self.columns.len())
            .flat_map(move |column| (0..boxes).map(move |category| Slot { column, category }))
    }

    /// Returns the cards before the first turn.
    pub fn empty_cards(&self) -> Vec<Card> {
        vec![Card::EMPTY; self.columns.len()]
    }

    /// Works like [`Sheet::with_joker`].
    pub fn with_joker(self, joker: Joker) -> Option<Self> {
        Some(Self { sheet: self.sheet.with_joker(joker)?, ..self })
    }

    /// Returns a bit for each box of a column that its order lets a player fill.
    pub(super) fn allowed(&self, column: usize, card: Card) -> usize {
        self.columns[column].order.allowed(self.sheet.open_boxes(card))
    }

    /// Returns whether a box is empty, and next in its column's order.
    pub fn can_fill(&self, cards: &[Card], slot: Slot) -> bool {
        self.allowed(slot.column, cards[slot.column]) >> slot.category & 1 == 1
    }

    /// Returns every box that a throw may go in. There is none if the pad is full.
    pub fn entries(&self, cards: &[Card], throw: Throw) -> impl Iterator<Item = Entry> {
        cards.iter().enumerate().flat_map(move |(column, &card)| {
            let pays = throw.is_dry || !self.columns[column].is_dry;
            let dice = pays.then_some(throw.dice);
            let placements = self.sheet.placements_among(self.allowed(column, card), card, dice);
            placements.map(move |placement| Entry { column, placement })
        })
    }

    /// Returns all that some dice could write in a box, or that crossing it out does, from the
    /// fewest points up. There is nothing if the box cannot be filled.
    pub fn possible_entries(&self, cards: &[Card], slot: Slot) -> Vec<Entry> {
        if !self.can_fill(cards, slot) {
            return Vec::new();
        }
        let card = cards[slot.column];
        let allowed = self.allowed(slot.column, card);
        let throws = FIVE_DICE.hands().iter().copied().map(Some).chain([None]);
        let mut placements: Vec<_> = throws
            .flat_map(|dice| self.sheet.placements_among(allowed, card, dice))
            .filter(|placement| placement.category == slot.category)
            .collect();
        placements.sort_by_key(|placement| (placement.points, placement.repeat_bonus));
        placements.dedup();
        placements.into_iter().map(|placement| Entry { column: slot.column, placement }).collect()
    }
}

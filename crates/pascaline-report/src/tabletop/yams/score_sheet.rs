//! The score sheet: a row for each box and each sum, with a cell for each column of each player.

use crate::i18n::Locale;
use crate::say;
use pascaline_core::tabletop::boxes;
use pascaline_tabletop::yams::{Entry, Game, Joker, Order, Pad, Placement, Slot};

#[derive(Default, serde::Serialize)]
pub struct Cell {
    pub points: Option<u32>,
    /// The player to move can fill this box.
    pub offer: Option<Offer>,
}

#[derive(serde::Serialize)]
pub struct Offer {
    /// It is the name of the box in moves.
    pub name: String,
    label: String,
    /// The dice on the table would score this there.
    pub points: Option<u32>,
    /// In a game with no dice, it can hold these points, each with its bonus for five alike again.
    entries: Vec<(u32, u32)>,
}

#[derive(serde::Serialize)]
pub struct SheetRow {
    pub label: String,
    pub is_sum: bool,
    /// They are indexed by player, and then by column.
    pub cells: Vec<Vec<Cell>>,
}

/// A pad of one column has no label for it.
pub fn column_labels(pad: &Pad, locale: Locale) -> Vec<String> {
    let columns = pad.columns().iter().filter(|_| pad.columns().len() > 1);
    columns.map(|column| boxes::column_label(&column.name, locale.language)).collect()
}

fn offer(game: &Game, slot: Slot, has_no_dice: bool, locale: Locale) -> Option<Offer> {
    let pad = game.pad();
    let points = game.offers().find(|offer| offer.slot() == slot).map(|it| it.placement.points);
    let entries = if has_no_dice { pad.possible_entries(game.cards(), slot) } else { Vec::new() };
    let written = |Entry { placement, .. }: &Entry| (placement.points, placement.repeat_bonus);
    (points.is_some() || !entries.is_empty()).then(|| {
        let name = boxes::name_of(slot, pad);
        let label = boxes::label(&name, locale.language);
        Offer { name, label, points, entries: entries.iter().map(written).collect() }
    })
}

/// The upper boxes come first, unless the order of the boxes is a rule.
fn boxes_in_order(pad: &Pad) -> Vec<usize> {
    let categories = pad.sheet().categories();
    let mut order: Vec<_> = (0..categories.len()).collect();
    if pad.columns().iter().all(|column| column.order == Order::Free) {
        order.sort_by_key(|&index| categories[index].face().is_none());
    }
    order
}

pub fn rows(game: &Game, has_no_dice: bool, locale: Locale) -> Vec<SheetRow> {
    let pad = game.pad();
    let sheet = pad.sheet();
    let is_upper = |index: usize| sheet.categories()[index].face().is_some();
    let cells = |cell: &dyn Fn(usize, usize) -> Cell| {
        let of_player = |player| (0..pad.columns().len()).map(|it| cell(player, it)).collect();
        (0..game.players()).map(of_player).collect()
    };
    let sum = |label: String, part: &dyn Fn(&Placement) -> u32| {
        let cell = |player, column| {
            let entries = game.turns_of(player).filter(|entry| entry.column == column);
            Cell { points: Some(entries.map(|entry| part(&entry.placement)).sum()), offer: None }
        };
        SheetRow { label, is_sum: true, cells: cells(&cell) }
    };
    let category = |&category: &usize| {
        let cell = |player, column| {
            let slot = Slot { column, category };
            let entry = game.turns_of(player).find(|entry| entry.slot() == slot);
            Cell {
                points: entry.map(|entry| entry.placement.points),
                offer: (player == game.player())
                    .then(|| offer(game, slot, has_no_dice, locale))
                    .flatten(),
            }
        };
        let label = boxes::label(sheet.categories()[category].name(), locale.language);
        SheetRow { label, is_sum: false, cells: cells(&cell) }
    };
    let order = boxes_in_order(pad);
    let mut rows: Vec<_> = order.iter().map(category).collect();
    if let ((threshold @ 1.., _), Some(last)) =
        (sheet.bonus(), order.iter().rposition(|&index| is_upper(index)))
    {
        let label = say!(locale, "yams-subtotal", threshold = threshold);
        let subtotal = sum(label, &|it| if is_upper(it.category) { it.points } else { 0 });
        let bonus = sum(say!(locale, "yams-bonus"), &|placement| placement.upper_bonus);
        rows.splice(last + 1..last + 1, [subtotal, bonus]);
    }
    if sheet.repeat().is_some_and(|(points, joker)| points > 0 && joker != Joker::None) {
        rows.push(sum(say!(locale, "yams-repeats"), &|placement| placement.repeat_bonus));
    }
    rows.push(sum(say!(locale, "yams-total"), &Placement::gain));
    rows
}

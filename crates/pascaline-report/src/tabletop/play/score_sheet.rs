//! The score sheet: a row for each box and each sum, and those rows as lines of text.

use super::line::Line;
use crate::i18n::Locale;
use crate::say;
use crate::tabletop::yams::rules::title;
use crate::text::{padded, shortened, start_of};
use pascaline_core::tabletop::{Move, boxes};
use pascaline_tabletop::yams::{Game, Joker, Placement};
use unicode_width::UnicodeWidthStr;

const WIDEST_LABEL: usize = 15;
const NARROWEST_CELL: usize = 3;

#[derive(serde::Serialize)]
pub(super) struct SheetRow {
    label: String,
    /// It is the name of the box in the rule file. A sum has none.
    name: Option<String>,
    /// Each player has written this there.
    points: Vec<Option<u32>>,
    /// The dice on the table would score this there.
    offer: Option<u32>,
}

pub(super) fn rows(game: &Game, players: usize, locale: Locale) -> Vec<SheetRow> {
    let sheet = game.sheet();
    let sum = |label: String, total: &dyn Fn(usize) -> u32| SheetRow {
        label,
        name: None,
        points: (0..players).map(|player| Some(total(player))).collect(),
        offer: None,
    };
    let sum_of = |key, points: fn(&Placement) -> u32| {
        sum(say!(locale, key), &|player| game.turns_of(player).map(points).sum())
    };
    let category = |index: usize| {
        let name = sheet.categories()[index].name();
        let written = |player| game.turns_of(player).find(|placement| placement.category == index);
        SheetRow {
            label: boxes::label(name, locale.language),
            name: Some(name.to_owned()),
            points: (0..players).map(|player| Some(written(player)?.points)).collect(),
            offer: game.offers().find(|offer| offer.category == index).map(|offer| offer.points),
        }
    };
    let is_upper = |index: usize| sheet.categories()[index].face().is_some();
    let (upper, lower): (Vec<_>, Vec<_>) =
        (0..sheet.categories().len()).partition(|&index| is_upper(index));
    let mut rows: Vec<_> = upper.into_iter().map(category).collect();
    if let (threshold @ 1.., _) = sheet.bonus() {
        let label = say!(locale, "yams-subtotal", threshold = threshold);
        rows.push(sum(label, &|player| game.upper_total(player)));
        rows.push(sum_of("yams-bonus", |placement| placement.upper_bonus));
    }
    rows.extend(lower.into_iter().map(category));
    if sheet.repeat().is_some_and(|(points, joker)| points > 0 && joker != Joker::None) {
        rows.push(sum_of("yams-repeats", |placement| placement.repeat_bonus));
    }
    rows.push(sum_of("yams-total", Placement::gain));
    rows
}

fn first_letters(name: &str, width: usize) -> String {
    start_of(name, width).trim_end().to_owned()
}

/// A name that is too long keeps its first letters. Where that makes two alike, or loses the number
/// in "Player 2", they are followed by the seat.
pub(super) fn headings(names: &[String], width: usize) -> Vec<String> {
    let cut: Vec<_> = names.iter().map(|name| first_letters(name, width)).collect();
    let heading = |(seat, (name, start)): (usize, (&String, &String))| {
        let is_shared = cut.iter().filter(|other| *other == start).count() > 1;
        if name != start && name.ends_with(&format!(" {seat}")) {
            format!("{}{seat}", first_letters(name, 1))
        } else if is_shared {
            format!("{}{seat}", first_letters(name, width - 1))
        } else {
            start.clone()
        }
    };
    (1..).zip(names.iter().zip(&cut)).map(heading).collect()
}

pub(super) fn lines(game: &Game, names: &[String], width: usize, locale: Locale) -> Vec<Line> {
    let room = width.saturating_sub(WIDEST_LABEL) / names.len();
    let headings = headings(names, room.saturating_sub(1).max(NARROWEST_CELL));
    let text = |label: &str, cells: &[String]| {
        let aligned = |(cell, heading): (&String, &String)| {
            let width = heading.width().max(NARROWEST_CELL) + 1;
            " ".repeat(width.saturating_sub(cell.width())) + cell
        };
        let cells: String = cells.iter().zip(&headings).map(aligned).collect();
        padded(&shortened(label, WIDEST_LABEL), WIDEST_LABEL) + &cells
    };
    let line = |row: SheetRow| {
        let cell = |(player, points): (usize, &Option<u32>)| match (points, row.offer) {
            (Some(points), _) => points.to_string(),
            (None, Some(offer)) if player == game.player() => format!("→{offer}"),
            _ => "·".to_owned(),
        };
        Line {
            text: text(&row.label, &Vec::from_iter(row.points.iter().enumerate().map(cell))),
            is_strong: row.name.is_none(),
            offer: row.offer.and(row.name).map(Move::Score),
        }
    };
    let header = Line::new(text(&title(game.sheet().name(), locale), &headings), true);
    [header].into_iter().chain(rows(game, names.len(), locale).into_iter().map(line)).collect()
}

#[test]
fn six_narrow_headings_tell_the_players_apart() {
    let names = ["Anne", "Annick", "Player 3", "Computer 4", "Éloïse", "Bo"].map(str::to_owned);
    assert_eq!(headings(&names, 3), ["An1", "An2", "P3", "C4", "Élo", "Bo"]);
    assert_eq!(headings(&names, 10), names);
}

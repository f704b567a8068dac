//! The score sheet as lines of text.

use super::line::Line;
use crate::i18n::Locale;
use crate::say;
use crate::tabletop::yams::rules::title;
use crate::tabletop::yams::score_sheet::{Cell, SheetRow, column_labels, rows};
use crate::text::{padded, shortened, start_of};
use pascaline_core::tabletop::Move;
use pascaline_tabletop::yams::{Game, Order};
use std::ops::Range;
use unicode_width::UnicodeWidthStr;

const WIDEST_LABEL: usize = 15;
const NARROWEST_CELL: usize = 3;
const WIDEST_COLUMN: usize = 8;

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

fn cell_width(heading: &str) -> usize {
    heading.width().max(NARROWEST_CELL) + 1
}

fn right_aligned(text: &str, width: usize) -> String {
    " ".repeat(width.saturating_sub(text.width())) + text
}

fn labelled(label: &str) -> String {
    padded(&shortened(label, WIDEST_LABEL), WIDEST_LABEL)
}

pub(super) struct SheetLines<'a> {
    pub game: &'a Game,
    pub names: &'a [String],
    pub has_no_dice: bool,
    pub locale: Locale,
}

impl SheetLines<'_> {
    /// Gives the longest headings of the columns that fit, an arrow standing for an order. There
    /// are none if the shortest do not fit.
    fn column_headings(&self, room: usize) -> Option<Vec<String>> {
        let pad = self.game.pad();
        let labels = column_labels(pad, self.locale);
        let within = |width: usize| {
            let short = |(label, order): (&String, Order)| match order {
                Order::Down if label.width() > width => "↓".to_owned(),
                Order::Up if label.width() > width => "↑".to_owned(),
                _ => label.clone(),
            };
            let orders = pad.columns().iter().map(|column| column.order);
            headings(&Vec::from_iter(labels.iter().zip(orders).map(short)), width)
        };
        let fits = |all: &Vec<String>| all.iter().map(|it| cell_width(it)).sum::<usize>() <= room;
        (NARROWEST_CELL..=WIDEST_COLUMN).rev().map(within).find(fits)
    }

    /// `headings` has one for each cell of the players in `shown`.
    fn table(&self, corner: &str, shown: Range<usize>, headings: &[String]) -> Vec<Line> {
        let line = |row: SheetRow| {
            let mut line = Line::new(labelled(&row.label), row.is_sum);
            let cells = row.cells.into_iter().take(shown.end).skip(shown.start).flatten();
            for (Cell { points, offer }, heading) in cells.zip(headings) {
                let text = match (points, offer.as_ref().and_then(|offer| offer.points)) {
                    (Some(points), _) => points.to_string(),
                    (None, Some(offered)) => format!("→{offered}"),
                    (None, None) if offer.is_some() => "_".to_owned(),
                    (None, None) => "·".to_owned(),
                };
                let start = line.text.width();
                line.text += &right_aligned(&text, cell_width(heading));
                line.offers
                    .extend(offer.map(|it| (start..line.text.width(), Move::Score(it.name))));
            }
            if let ([(place, _)], 1) = (&mut line.offers[..], self.game.pad().columns().len()) {
                *place = 0..line.text.width();
            }
            line
        };
        let cells: String = headings.iter().map(|it| right_aligned(it, cell_width(it))).collect();
        let rows = rows(self.game, self.has_no_dice, self.locale).into_iter().map(line);
        [Line::new(labelled(corner) + &cells, true)].into_iter().chain(rows).collect()
    }

    /// Shows the columns of some players side by side, each with a grand total.
    fn side_by_side(&self, shown: Range<usize>, columns: &[String]) -> Vec<Line> {
        let width = columns.iter().map(|heading| cell_width(heading)).sum::<usize>();
        let across = |label: &str, text: &dyn Fn(usize) -> String| {
            let cell = |player| right_aligned(&shortened(&text(player), width - 1), width);
            Line::new(labelled(label) + &String::from_iter(shown.clone().map(cell)), true)
        };
        let title = title(self.game.pad().sheet().name(), self.locale);
        let total = say!(self.locale, "yams-grand-total");
        let mut lines = vec![across(&title, &|player| self.names[player].clone())];
        lines.extend(self.table("", shown.clone(), &vec![columns; shown.len()].concat()));
        lines.push(across(&total, &|player| self.game.total(player).to_string()));
        lines
    }

    /// Where several columns leave room for one player only, it shows the one to move and the totals
    /// of the others, or else everyone in turn if `is_whole`.
    pub fn lines(&self, width: usize, is_whole: bool) -> Vec<Line> {
        let players = self.names.len();
        let room = width.saturating_sub(WIDEST_LABEL);
        if self.game.pad().columns().len() == 1 {
            let widest = (room / players).saturating_sub(1).max(NARROWEST_CELL);
            let title = title(self.game.pad().sheet().name(), self.locale);
            return self.table(&title, 0..players, &headings(self.names, widest));
        }
        if let Some(columns) = self.column_headings(room / players) {
            return self.side_by_side(0..players, &columns);
        }
        let narrowest = (NARROWEST_CELL + 1) * self.game.pad().columns().len();
        let columns = self.column_headings(room.max(narrowest)).unwrap_or_default();
        let alone = |player: usize| self.side_by_side(player..player + 1, &columns);
        if is_whole {
            return (0..players).flat_map(alone).collect();
        }
        let mut lines = alone(self.game.player());
        let width = lines[0].text.width() - WIDEST_LABEL;
        for other in (0..players).filter(|&other| other != self.game.player()) {
            let total = right_aligned(&self.game.total(other).to_string(), width);
            lines.push(Line::new(labelled(&self.names[other]) + &total, false));
        }
        lines
    }
}

#[test]
fn six_narrow_headings_tell_the_players_apart() {
    let names = ["Anne", "Annick", "Player 3", "Computer 4", "Éloïse", "Bo"].map(str::to_owned);
    assert_eq!(headings(&names, 3), ["An1", "An2", "P3", "C4", "Élo", "Bo"]);
    assert_eq!(headings(&names, 10), names);
}

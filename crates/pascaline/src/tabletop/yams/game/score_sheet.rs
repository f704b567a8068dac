//! The score sheet, a line for each box.

use super::{Yams, title};
use crate::say;
use crate::tabletop::boxes;
use crate::tabletop::moves::Move;
use crate::tabletop::play::game::Row;
use crate::terminal::shortened;
use crate::terminal::table::padded;
use pascaline_tabletop::yams::{Joker, Placement};
use unicode_width::UnicodeWidthStr;

const WIDEST_LABEL: usize = 15;

impl Yams {
    /// Names cut to fit, or their seats where that makes two alike.
    fn headings(&self, room: usize) -> Vec<String> {
        let cut: Vec<_> = self
            .names
            .iter()
            .map(|name| shortened(name, (room / self.names.len()).max(4) - 1))
            .collect();
        let is_clear = |heading: &String| cut.iter().filter(|other| *other == heading).count() == 1;
        (1..)
            .zip(&cut)
            .map(
                |(number, heading)| {
                    if is_clear(heading) { heading.clone() } else { format!("#{number}") }
                },
            )
            .collect()
    }

    pub(super) fn score_sheet(&self, width: usize) -> Vec<Row> {
        let (sheet, language) = (self.solver.sheet(), self.language);
        let headings = self.headings(width.saturating_sub(WIDEST_LABEL));
        let line = |label: &str, cell: &dyn Fn(usize) -> String| {
            let cells = headings
                .iter()
                .enumerate()
                .map(|(player, heading)| (cell(player), heading.width().max(3) + 1));
            let cells: String = cells
                .map(|(cell, width)| " ".repeat(width.saturating_sub(cell.width())) + &cell)
                .collect();
            format!("{}{cells}", padded(&shortened(label, WIDEST_LABEL), WIDEST_LABEL))
        };
        let sum = |label: String, points: &dyn Fn(&Placement) -> u32| {
            Row::new(
                line(&label, &|player| self.turns_of(player).map(points).sum::<u32>().to_string()),
                true,
            )
        };
        let category = |index: usize| {
            let (name, offer) = (sheet.categories()[index].name(), self.offer(index));
            let written =
                |player| self.turns_of(player).find(|placement| placement.category == index);
            let cell = |player| match (written(player), offer) {
                (Some(written), _) => written.points.to_string(),
                (None, Some(offer)) if player == self.player() => format!("→{}", offer.points),
                _ => "·".to_owned(),
            };
            let text = line(&boxes::label(name, language), &cell);
            Row { text, is_strong: false, offer: offer.map(|_| Move::Score(name.to_owned())) }
        };
        let is_upper = |index: usize| sheet.categories()[index].face().is_some();
        let (upper, lower): (Vec<_>, Vec<_>) =
            (0..sheet.categories().len()).partition(|&index| is_upper(index));
        let mut rows =
            vec![Row::new(line(&title(sheet, language), &|player| headings[player].clone()), true)];
        rows.extend(upper.into_iter().map(category));
        if let (threshold @ 1.., _) = sheet.bonus() {
            rows.push(sum(say!(language, "yams-subtotal", threshold = threshold), &|placement| {
                if is_upper(placement.category) { placement.points } else { 0 }
            }));
        }
        rows.extend(
            (sheet.bonus().0 > 0)
                .then(|| sum(say!(language, "yams-bonus"), &|placement| placement.upper_bonus)),
        );
        rows.extend(lower.into_iter().map(category));
        if sheet.repeat().is_some_and(|(points, joker)| points > 0 && joker != Joker::None) {
            rows.push(sum(say!(language, "yams-repeats"), &|placement| placement.repeat_bonus));
        }
        rows.push(sum(say!(language, "yams-total"), &Placement::gain));
        rows
    }
}

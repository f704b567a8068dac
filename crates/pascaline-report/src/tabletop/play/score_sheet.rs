//! The score sheet, a line for each box.

use super::line::Line;
use crate::i18n::Locale;
use crate::say;
use crate::tabletop::yams::rules::title;
use crate::text::padded;
use crate::text::shortened;
use pascaline_core::tabletop::{Move, boxes};
use pascaline_tabletop::yams::{Game, Joker, Placement};
use unicode_width::UnicodeWidthStr;

const WIDEST_LABEL: usize = 15;

/// Cuts the names to fit, and gives their seats instead where that makes two alike.
fn headings(names: &[String], room: usize) -> Vec<String> {
    let cut: Vec<_> =
        names.iter().map(|name| shortened(name, (room / names.len()).max(4) - 1)).collect();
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

pub(super) fn score_sheet(
    game: &Game,
    names: &[String],
    width: usize,
    locale: Locale,
) -> Vec<Line> {
    let sheet = game.sheet();
    let headings = headings(names, width.saturating_sub(WIDEST_LABEL));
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
        Line::new(
            line(&label, &|player| game.turns_of(player).map(points).sum::<u32>().to_string()),
            true,
        )
    };
    let category = |index: usize| {
        let name = sheet.categories()[index].name();
        let offer = game.offers().find(|offer| offer.category == index);
        let written = |player| game.turns_of(player).find(|placement| placement.category == index);
        let cell = |player| match (written(player), offer) {
            (Some(written), _) => written.points.to_string(),
            (None, Some(offer)) if player == game.player() => format!("→{}", offer.points),
            _ => "·".to_owned(),
        };
        let text = line(&boxes::label(name, locale.language), &cell);
        Line { text, is_strong: false, offer: offer.map(|_| Move::Score(name.to_owned())) }
    };
    let is_upper = |index: usize| sheet.categories()[index].face().is_some();
    let (upper, lower): (Vec<_>, Vec<_>) =
        (0..sheet.categories().len()).partition(|&index| is_upper(index));
    let mut rows = vec![Line::new(
        line(&title(sheet.name(), locale), &|player| headings[player].clone()),
        true,
    )];
    rows.extend(upper.into_iter().map(category));
    if let (threshold @ 1.., _) = sheet.bonus() {
        let label = say!(locale, "yams-subtotal", threshold = threshold);
        rows.push(Line::new(line(&label, &|player| game.upper_total(player).to_string()), true));
    }
    rows.extend(
        (sheet.bonus().0 > 0)
            .then(|| sum(say!(locale, "yams-bonus"), &|placement| placement.upper_bonus)),
    );
    rows.extend(lower.into_iter().map(category));
    if sheet.repeat().is_some_and(|(points, joker)| points > 0 && joker != Joker::None) {
        rows.push(sum(say!(locale, "yams-repeats"), &|placement| placement.repeat_bonus));
    }
    rows.push(sum(say!(locale, "yams-total"), &Placement::gain));
    rows
}

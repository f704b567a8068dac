//! What rolls and rows are called.

use crate::blocks::{Column, Document};
use crate::i18n::Locale;
use crate::say;
use crate::text::distinct_within;
use pascaline_core::dice::grouping::Bin;
use pascaline_core::dice::{Layout, Report, RollReport, View};
use pascaline_dice::{RBig, UBig};

pub fn view_title(view: View) -> &'static str {
    match view {
        View::AtLeast => "dice-at-least",
        View::AtMost => "dice-at-most",
        _ => "dice-result",
    }
}

pub fn fraction_title(report: &Report, locale: Locale) -> String {
    say!(locale, if report.has_counts { "counting-ways" } else { "dice-fraction" })
}

/// Writes the exact chance of a weight: as ways out of all if they are counted, or else reduced.
pub fn fraction(weight: &UBig, roll: &RollReport, report: &Report, doc: &Document<'_>) -> String {
    let all = roll.distribution().denominator();
    match report.has_counts {
        true => doc.locale.ways(weight, all, doc.detail.whole_fractions),
        false => RBig::from_parts(weight.clone().into(), all.clone()).to_string(),
    }
}

/// The outputs of a program have nothing but their names to tell them apart, so they get more room.
pub fn short_labels(report: &Report, doc: &Document<'_>) -> Vec<String> {
    let width = match report.layout {
        Layout::SideBySide => doc.room_for_a_name(24),
        _ => 24.max(doc.width / 2),
    };
    distinct_within(&report.labels(), width)
}

pub fn name_column(title: String, report: &Report, doc: &Document<'_>) -> Column {
    Column::left(title, short_labels(report, doc))
}

/// `goes_on` says whether the row also stands for an endless tail below it, and above it.
pub fn bin_label(bin: &Bin, report: &Report, goes_on: [bool; 2], locale: Locale) -> String {
    let low = bin.start().to_string();
    let high = bin.end().to_string();
    match (report.view, goes_on) {
        (View::AtLeast, _) => low,
        (View::AtMost, _) => high,
        _ if low == high => low,
        (_, [true, _]) => format!("≤ {high}"),
        (_, [_, true]) => format!("≥ {low}"),
        _ => say!(locale, "dice-range", low = low, high = high),
    }
}

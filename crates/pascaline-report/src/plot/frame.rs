//! Where the parts of a chart go, at a given width.

use super::axis::Axis;
use super::{Chart, Marks};
use crate::i18n::Locale;
use crate::text::{distinct_within, shortened};

/// About how wide a character is.
pub const CHARACTER: f64 = 7.8;
/// On a narrower chart the legend goes underneath.
const WIDE: f64 = 640.0;
const LEGEND_LINE: f64 = 22.0;

pub struct Frame {
    pub width: f64,
    pub height: f64,
    pub left: f64,
    pub right: f64,
    pub top: f64,
    pub bottom: f64,
    pub x: Axis,
    pub y: Axis,
    pub y_labels: Vec<(f64, String)>,
    /// The names of the lines, and where each goes.
    pub legend: Vec<(String, f64, f64)>,
    largest_x: f64,
}

fn extent(values: impl Iterator<Item = f64>) -> (f64, f64) {
    values.fold((f64::INFINITY, f64::NEG_INFINITY), |(low, high), value| {
        (low.min(value), high.max(value))
    })
}

impl Frame {
    pub fn new(chart: &Chart, width: f64, locale: Locale) -> Self {
        let top = 52.0;
        let bottom = (0.5 * width).max(230.0);
        let points = || chart.series.iter().flat_map(|series| &series.points);
        let (lowest, highest) = extent(points().map(|point| point.1).chain([0.0]));
        let y = Axis::new(
            (lowest, if highest > lowest + 1e-300 { highest } else { lowest + 1.0 }),
            bottom,
            top,
        );
        let y_step = y.step((bottom - top) / 36.0);
        let y = y.rounded(y_step);
        let label = |tick: f64| chart.unit.label(tick, locale);
        let y_labels: Vec<_> = y.ticks(y_step).map(|tick| (tick, label(tick))).collect();
        let widest = |texts: &mut dyn Iterator<Item = &String>| {
            CHARACTER * texts.map(|text| text.chars().count()).max().unwrap_or(0) as f64
        };
        let left = 32.0 + widest(&mut y_labels.iter().map(|label| &label.1));

        let lines =
            chart.series.iter().filter(|_| chart.marks == Marks::Lines || chart.series.len() > 1);
        let names = distinct_within(lines.map(|series| &series.name), 28);
        let is_beside = width >= WIDE && !names.is_empty();
        let right = width - if is_beside { 66.0 + widest(&mut names.iter()) } else { 18.0 };
        let (x, y_first, apart) = match is_beside {
            true => (
                right + 16.0,
                top + 6.0,
                ((bottom + 40.0 - top) / names.len() as f64).min(LEGEND_LINE),
            ),
            false => (left, bottom + 66.0, LEGEND_LINE),
        };
        let height = bottom + 56.0 + if is_beside { 0.0 } else { LEGEND_LINE * names.len() as f64 };
        let legend = names
            .into_iter()
            .zip(0..)
            .map(|(name, index)| (name, x, y_first + apart * f64::from(index)))
            .collect();

        let (first, last) = extent(points().map(|point| point.0));
        let margin = match chart.marks {
            Marks::Bars(apart) => 0.6 * apart,
            Marks::Groups => 0.6,
            Marks::Lines => 0.3,
        };
        let x = Axis::new((first - margin, last + margin), left, right);
        Self {
            width,
            height,
            left,
            right,
            top,
            bottom,
            x,
            y,
            y_labels,
            legend,
            largest_x: first.abs().max(last.abs()),
        }
    }

    /// As many as fit. A long name takes two lines, if no title is under them.
    pub fn x_labels(&self, chart: &Chart, locale: Locale) -> Vec<(f64, String)> {
        let letters = (self.right - self.left) / CHARACTER;
        if chart.categories.is_empty() {
            let widest = locale.decimal(self.largest_x.round().into()).len() as f64 + 2.0;
            let ticks = self.x.ticks(self.x.step(letters / widest).max(1.0));
            return ticks.map(|tick| (tick, locale.decimal(tick.into()))).collect();
        }
        let longest = chart.categories.iter().map(|name| name.chars().count()).max().unwrap_or(0);
        let every =
            chart.categories.len().div_ceil((letters as usize / (longest.min(3) + 1)).clamp(1, 25));
        let fitting = (letters as usize * every / chart.categories.len()).max(3) - 1;
        // The last name is always shown, since it often stands for all the rest.
        let last = chart.categories.len() - 1;
        let is_shown =
            |index: usize| index == last || (index.is_multiple_of(every) && index + every <= last);
        let named = chart.categories.iter().enumerate().filter(|(index, _)| is_shown(*index));
        let short = distinct_within(&chart.categories, fitting);
        let label = |index: usize, name: &str| match name
            .match_indices(' ')
            .map(|(at, _)| at)
            .min_by_key(|&at| at.abs_diff(name.len() / 2))
        {
            Some(at)
                if name.chars().count() > fitting
                    && chart.x_title.is_empty()
                    && name[at..].chars().count() <= fitting + 1 =>
            {
                [&name[..at], &name[at + 1..]].map(|line| shortened(line, fitting)).join("\n")
            }
            _ => short[index].clone(),
        };
        named.map(|(index, name)| (index as f64, label(index, name))).collect()
    }
}

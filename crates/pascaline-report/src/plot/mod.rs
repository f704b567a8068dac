//! Charts, and their SVG.

mod axis;
mod frame;
pub mod svg;

use crate::i18n::Locale;
use crate::note::Note;
use crate::say;
use pascaline_dice::Approx;

const FILE_WIDTH: f64 = 900.0;

#[derive(Default)]
pub struct Chart {
    pub title: String,
    pub x_title: String,
    pub y_title: String,
    pub unit: Unit,
    pub marks: Marks,
    /// If not empty, the names of the positions 0, 1, 2… along the x axis.
    pub categories: Vec<String>,
    pub series: Vec<Series>,
    /// Each point stands for so many results around it, if it is not just one.
    pub group: Option<f64>,
    /// These places on the x axis are marked. They are in order.
    pub targets: Vec<f64>,
    /// This height is marked by a line across the chart.
    pub level: Option<f64>,
}

pub struct Series {
    pub name: String,
    pub points: Vec<(f64, f64)>,
}

#[derive(Clone, Copy, Default, PartialEq)]
pub enum Unit {
    Plain,
    #[default]
    Percent,
}

#[derive(Clone, Copy, Default, PartialEq)]
pub enum Marks {
    /// The first series is drawn as bars so far apart. Any other is a line over them.
    Bars(f64),
    /// Every series is drawn as bars, which stand side by side in each category.
    Groups,
    #[default]
    Lines,
}

/// A chance that is too small for a double gets the smallest one, so that only what is impossible is 0.
pub(crate) fn height(value: Approx) -> f64 {
    match value.to_f64() {
        0.0 if !value.is_zero() => f64::MIN_POSITIVE,
        height => height,
    }
}

pub(crate) fn too_many_series(locale: Locale) -> Note {
    Note::new(say!(locale, "error-too-many-series", limit = svg::MOST_SERIES))
}

/// Draws a chart as an SVG file.
pub fn drawn(chart: Option<Chart>, locale: Locale) -> Result<String, Note> {
    match chart {
        None => Err(Note::new(say!(locale, "dice-nothing-to-draw"))),
        Some(chart) if chart.series.len() > svg::MOST_SERIES => Err(too_many_series(locale)),
        Some(chart) => Ok(svg::draw(&chart, FILE_WIDTH, locale).svg),
    }
}

impl Unit {
    fn label(self, height: f64, locale: Locale) -> String {
        match self {
            Self::Percent => locale.decimal((100.0 * height).into()) + " %",
            Self::Plain => locale.decimal(height.into()),
        }
    }
}

impl Marks {
    /// Bars side by side differ only by their colours, so more series than that are lines.
    pub fn side_by_side(series: usize) -> Self {
        if series <= svg::COLOURS.len() { Self::Groups } else { Self::Lines }
    }
}

impl Chart {
    /// A bar for each name, as high as its chance.
    pub fn of_chances(title: String, bars: Vec<(String, f64)>, locale: Locale) -> Self {
        let points = (0..).map(f64::from).zip(bars.iter().map(|bar| bar.1)).collect();
        Self {
            title,
            y_title: say!(locale, "dice-chance"),
            marks: Marks::Bars(1.0),
            categories: bars.into_iter().map(|bar| bar.0).collect(),
            series: vec![Series { name: String::new(), points }],
            ..Self::default()
        }
    }
}

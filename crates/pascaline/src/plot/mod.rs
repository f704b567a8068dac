//! Charts, saved as SVG or PNG.

mod axis;
mod frame;
pub mod svg;

use crate::cli::values::BadValue;
use crate::failure::{Failure, Outcome};
use crate::i18n::Language;
use crate::say;
use crate::terminal::{Console, Note};
use resvg::{tiny_skia, usvg};
use std::path::PathBuf;

/// A PNG has this many pixels for each unit of the drawing.
const PNG_SCALE: f32 = 2.0;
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
    /// A place on the x axis to mark.
    pub target: Option<f64>,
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
    /// So far apart, for the first series. Any other is a line over them.
    Bars(f64),
    #[default]
    Lines,
}

#[derive(Clone)]
pub struct PlotFile {
    path: PathBuf,
    is_png: bool,
}

impl PlotFile {
    pub fn parse(text: &str) -> Result<Self, BadValue> {
        let path = PathBuf::from(text);
        match path.extension().map(|extension| extension.to_ascii_lowercase()) {
            Some(extension) if extension == "svg" || extension == "png" => {
                Ok(Self { is_png: extension == "png", path })
            }
            _ => Err(BadValue::new("usage-want-picture")),
        }
    }

    pub fn save(&self, chart: Option<Chart>, console: &Console) -> Outcome {
        let (svg, file) = (drawn(chart, console)?, self.path.display().to_string());
        let cannot = |cause: String| {
            Note::new(say!(console.language, "error-cannot-write", file = &file, cause = cause))
        };
        let contents = if self.is_png {
            png(&svg).map_err(|error| Failure::Broken(console.error(&cannot(error.to_string()))))?
        } else {
            svg.into_bytes()
        };
        Ok(crate::output::write_atomically(&self.path, &contents)
            .map_err(|error| cannot(console.cause(&error)))?)
    }
}

/// As an SVG file.
pub fn drawn(chart: Option<Chart>, console: &Console) -> Outcome<String> {
    let language = console.language;
    match chart {
        None => Err(console.refuse(say!(language, "dice-nothing-to-draw"))),
        Some(chart) if chart.series.len() > svg::MOST_SERIES => {
            Err(console.refuse(say!(language, "error-too-many-series", limit = svg::MOST_SERIES)))
        }
        Some(chart) => Ok(svg::draw(&chart, FILE_WIDTH, language).svg),
    }
}

impl Chart {
    /// A bar for each name, as high as its chance.
    pub fn of_chances(title: String, bars: Vec<(String, f64)>, language: Language) -> Self {
        let points = (0..).map(f64::from).zip(bars.iter().map(|bar| bar.1)).collect();
        Self {
            title,
            y_title: say!(language, "dice-chance"),
            marks: Marks::Bars(1.0),
            categories: bars.into_iter().map(|bar| bar.0).collect(),
            series: vec![Series { name: String::new(), points }],
            ..Self::default()
        }
    }
}

/// The font is built in, so the picture is the same on every machine.
fn png(svg: &str) -> Result<Vec<u8>, Box<dyn std::error::Error>> {
    let mut options = usvg::Options::default();
    options.fontdb_mut().load_font_data(dejavu::sans::regular().to_vec());
    let tree = usvg::Tree::from_str(svg, &options)?;
    let size = tree.size().to_int_size().scale_by(PNG_SCALE).ok_or("no size")?;
    let mut pixels = tiny_skia::Pixmap::new(size.width(), size.height()).ok_or("no size")?;
    resvg::render(
        &tree,
        tiny_skia::Transform::from_scale(PNG_SCALE, PNG_SCALE),
        &mut pixels.as_mut(),
    );
    Ok(pixels.encode_png()?)
}

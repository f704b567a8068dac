//! Charts, saved as SVG or PNG.

mod axis;
mod svg;

use crate::cli::values::BadValue;
use crate::failure::{Failure, Outcome};
use crate::say;
use crate::terminal::{Console, Note};
use resvg::{tiny_skia, usvg};
use std::path::PathBuf;

/// Beyond this, lines cannot be told apart.
const MOST_SERIES: usize = 24;
/// A PNG has this many pixels for each unit of the drawing.
const PNG_SCALE: f32 = 2.0;

pub struct Chart {
    pub title: String,
    pub x_title: String,
    pub y_title: String,
    pub unit: Unit,
    pub marks: Marks,
    /// If not empty, the names of the positions 0, 1, 2… along the x axis.
    pub categories: Vec<String>,
    pub series: Vec<Series>,
}

pub struct Series {
    pub name: String,
    pub points: Vec<(f64, f64)>,
}

#[derive(Clone, Copy, PartialEq)]
pub enum Unit {
    Plain,
    Percent,
}

#[derive(Clone, Copy, PartialEq)]
pub enum Marks {
    /// So far apart.
    Bars(f64),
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

    pub fn save(&self, chart: &Chart, console: &Console) -> Outcome {
        let (language, file) = (console.language, self.path.display().to_string());
        if chart.series.len() > MOST_SERIES {
            return Err(console.refuse(say!(
                language,
                "error-too-many-series",
                limit = MOST_SERIES
            )));
        }
        let svg = svg::draw(chart, language);
        let cannot = |cause: String| {
            console.error(&Note::new(say!(
                language,
                "error-cannot-write",
                file = &file,
                cause = cause
            )))
        };
        let contents = if self.is_png {
            png(&svg).map_err(|error| Failure::Broken(cannot(error.to_string())))?
        } else {
            svg.into_bytes()
        };
        crate::output::write_atomically(&self.path, &contents)
            .map_err(|error| Failure::Refused(cannot(console.cause(&error))))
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

//! Saves a chart as SVG or PNG.

use crate::failure::{Failure, Outcome};
use crate::files::write_atomically;
use crate::terminal::Console;
use pascaline_report::plot::{self, Chart};
use resvg::{tiny_skia, usvg};
use std::path::Path;

/// A PNG has this many pixels for each unit of the drawing.
const PNG_SCALE: f32 = 2.0;

pub fn save(chart: Option<Chart>, path: &Path, console: &Console) -> Outcome {
    let svg = plot::drawn(chart, console.locale)?;
    let contents = match path.extension() {
        Some(extension) if extension.eq_ignore_ascii_case("png") => png(&svg).map_err(|error| {
            Failure::Broken(console.error(&console.cannot_write(path, error.to_string())))
        })?,
        _ => svg.into_bytes(),
    };
    Ok(write_atomically(path, &contents)
        .map_err(|error| console.cannot_write(path, console.cause(&error)))?)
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

//! The styles of an xlsx workbook, as far as they change what a cell says.

use super::number_format::NumberFormat;
use super::xml::{Archive, Attributes, Xml};
use crate::weapons::import::error::ImportError;
use crate::weapons::import::meter::Meter;
use std::collections::HashMap;

const BYTES_PER_STYLE: u64 = 500;

#[derive(Clone, Default)]
pub struct Style {
    pub format: NumberFormat,
    pub is_struck: bool,
}

/// An element such as `<strike/>` is on unless its value says otherwise.
pub fn is_on(attributes: Attributes<'_>) -> bool {
    !attributes.is_any("val", &["0", "false", "baseline"])
}

/// Gives the styles in the order by which cells refer to them.
pub fn read(
    archive: &mut Archive<'_>,
    part: &str,
    meter: &mut Meter<'_>,
) -> Result<Vec<Style>, ImportError> {
    let mut styles = Vec::new();
    let mut formats = HashMap::new();
    let mut struck_fonts = Vec::new();
    // Conditional formats have fonts and formats too, in a list of their own.
    let mut list = String::new();
    archive.walk(part, meter, |event, meter| {
        let Xml::Open(name, attributes) = event else { return Ok(()) };
        match (list.as_str(), name) {
            (_, "numFmts" | "fonts" | "cellStyleXfs" | "cellXfs" | "dxfs") => {
                list = name.to_owned()
            }
            ("numFmts", "numFmt") => {
                meter.hold(BYTES_PER_STYLE)?;
                let format = NumberFormat::of_code(&attributes.text("formatCode"));
                formats.insert(attributes.number("numFmtId").unwrap_or(0), format);
            }
            ("fonts", "font") => struck_fonts.push(false),
            ("fonts", "strike") => {
                struck_fonts.iter_mut().rev().take(1).for_each(|is| *is = is_on(attributes))
            }
            ("cellXfs", "xf") => {
                meter.hold(BYTES_PER_STYLE)?;
                let id = attributes.number("numFmtId").unwrap_or(0);
                let font = attributes.number("fontId").unwrap_or(0);
                styles.push(Style {
                    format: formats.get(&id).cloned().unwrap_or(NumberFormat::built_in(id)),
                    is_struck: struck_fonts.get(font) == Some(&true),
                });
            }
            _ => {}
        }
        Ok(())
    })?;
    Ok(styles)
}

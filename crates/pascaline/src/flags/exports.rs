//! The flags that ask for CSV or for a picture.

use super::values::BadValue;
use pascaline_report::csv::Style;
use std::path::PathBuf;

#[derive(clap::Args, Default)]
pub struct CsvFlags {
    #[arg(long, conflicts_with = "json")]
    csv: bool,
    #[arg(long, conflicts_with = "json")]
    decimal_comma: bool,
    #[arg(long, conflicts_with = "json")]
    french_titles: bool,
}

impl CsvFlags {
    pub fn is_asked(&self) -> bool {
        self.csv || self.decimal_comma || self.french_titles
    }

    pub fn style(&self) -> Style {
        Style { decimal_comma: self.decimal_comma, french_titles: self.french_titles }
    }
}

#[derive(clap::Args, Default)]
pub struct Exports {
    #[command(flatten)]
    pub csv: CsvFlags,
    #[arg(long, value_name = "FILE", value_parser = picture_file)]
    pub plot: Option<PathBuf>,
}

fn picture_file(text: &str) -> Result<PathBuf, BadValue> {
    let path = PathBuf::from(text);
    let extension = path.extension().unwrap_or_default().to_ascii_lowercase();
    if extension == "svg" || extension == "png" { Ok(path) } else { Err(BadValue::NotAPicture) }
}

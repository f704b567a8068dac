//! A report that the command line and the web page can both show.

use super::{Csv, CsvFlags};
use crate::cli::Common;
use crate::failure::Outcome;
use crate::i18n::Language;
use crate::plot::{Chart, PlotFile};
use crate::terminal::{Console, Note, tell};
use std::io::{self, Write};

/// Beyond this, warnings are only in the JSON.
const MOST_WARNINGS: usize = 20;

pub trait Answer {
    fn write_text(&self, out: &mut dyn Write, console: &Console) -> io::Result<()>;

    fn write_json(&self, out: &mut dyn Write) -> io::Result<()>;

    fn write_csv(&self, csv: &mut Csv<'_>) -> io::Result<()>;

    /// `None` if there is nothing to draw.
    fn chart(&self, _language: Language) -> Option<Chart> {
        None
    }

    fn warnings(&self) -> &[Note] {
        &[]
    }

    /// What the text says and CSV cannot.
    fn write_aside(&self, _out: &mut dyn Write, _console: &Console) -> io::Result<()> {
        Ok(())
    }

    fn first_warnings(&self) -> &[Note] {
        &self.warnings()[..self.warnings().len().min(MOST_WARNINGS)]
    }
}

#[derive(clap::Args)]
pub struct Exports {
    #[command(flatten)]
    pub csv: CsvFlags,
    #[arg(long, value_name = "FILE", value_parser = PlotFile::parse)]
    pub plot: Option<PlotFile>,
}

impl Exports {
    pub fn show(
        &self,
        answer: &dyn Answer,
        common: &Common,
        console: &Console,
        out: &mut dyn Write,
    ) -> Outcome {
        answer.first_warnings().iter().for_each(|warning| tell(&console.warning(warning)));
        if let Some(file) = &self.plot {
            file.save(answer.chart(console.language), console)?;
        }
        self.csv.write(answer, common, console, out)
    }
}

impl CsvFlags {
    /// In the one form that is asked for.
    pub fn write(
        &self,
        answer: &dyn Answer,
        common: &Common,
        console: &Console,
        out: &mut dyn Write,
    ) -> Outcome {
        Ok(match self.writer(out) {
            Some(mut csv) => {
                answer.write_aside(&mut io::stderr(), console).unwrap_or_default();
                answer.write_csv(&mut csv)
            }
            None if common.json => answer.write_json(out),
            None => answer.write_text(out, console),
        }?)
    }
}

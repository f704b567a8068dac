//! A report that the command line and the web page can both show.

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

    fn write_csv(&self, out: &mut dyn Write) -> io::Result<()>;

    /// `None` if there is nothing to draw.
    fn chart(&self, language: Language) -> Option<Chart>;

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
    #[arg(long, conflicts_with = "json")]
    pub csv: bool,
    #[arg(long, value_name = "FILE", alias = "graphique", value_parser = PlotFile::parse)]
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
        if common.json {
            answer.write_json(out)?;
        } else if self.csv {
            answer.write_aside(&mut io::stderr(), console).unwrap_or_default();
            answer.write_csv(out)?;
        } else {
            answer.write_text(out, console)?;
        }
        Ok(())
    }
}

//! `yams odds`.

use super::sheets::Choice;
use crate::cli::Common;
use crate::failure::Outcome;
use crate::i18n::Language;
use crate::output::json::{self, Quantity, keyed};
use crate::output::{Answer, Cell, Csv, Exports};
use crate::plot::Chart;
use crate::say;
use crate::tabletop::{boxes, dice_of, odds_footnote, spaced};
use crate::terminal::table::Column;
use crate::terminal::{BOLD, Console, DIM};
use pascaline_dice::{Approx, RBig};
use pascaline_tabletop::Dice;
use pascaline_tabletop::yams::Category;
use std::io::{self, Write};

#[derive(clap::Args)]
pub struct Arguments {
    #[arg(long, value_name = "DICE", alias = "held")]
    dice: Option<String>,
    #[arg(long)]
    exact: bool,
    #[arg(long, value_name = "RULES", default_value = "yams")]
    rules: String,
    #[command(flatten)]
    exports: Exports,
}

pub struct Report {
    held: Dice,
    every_fraction: bool,
    /// Each box with its chance after each throw that is left.
    combinations: Vec<(String, Vec<RBig>)>,
}

impl Report {
    pub fn new(arguments: &Arguments, console: &Console) -> Outcome<Self> {
        let held = dice_of("dice", arguments.dice.as_deref().unwrap_or_default(), 0..=5, console)?;
        let sheet = Choice::named(&arguments.rules).sheet(console)?;
        let throws = if held.is_empty() { 3 } else { 2 };
        let chances = |category: &Category| {
            (
                category.name().to_owned(),
                category.chances(held).into_iter().flatten().take(throws).collect(),
            )
        };
        Ok(Self {
            every_fraction: arguments.exact,
            held,
            combinations: sheet
                .categories()
                .iter()
                .filter(|category| category.is_combination())
                .map(chances)
                .collect(),
        })
    }

    fn title(&self, language: Language) -> String {
        let key = if self.held.is_empty() { "yams-odds-title" } else { "yams-odds-title-held" };
        say!(language, key, dice = spaced(self.held))
    }
}

impl Answer for Report {
    fn write_csv(&self, csv: &mut Csv<'_>) -> io::Result<()> {
        csv.header("name throws by_throw", [])?;
        self.combinations.iter().try_for_each(|(name, chances)| {
            let mut rows = (1_i64..).zip(chances);
            rows.try_for_each(|(throws, chance)| {
                csv.row([Cell::Text(name), throws.into(), chance.into()])
            })
        })
    }

    fn chart(&self, language: Language) -> Option<Chart> {
        let bar = |(name, chances): &(String, Vec<RBig>)| {
            Some((boxes::label(name, language), Approx::from(chances.last()?).to_f64()))
        };
        let bars: Vec<_> = self.combinations.iter().filter_map(bar).collect();
        (!bars.is_empty()).then(|| Chart::of_chances(self.title(language), bars, language))
    }

    fn write_json(&self, out: &mut dyn Write) -> io::Result<()> {
        let combination = |(name, chances): &(String, Vec<RBig>)| {
            let by_throw: Vec<_> = chances.iter().map(Quantity::from).collect();
            serde_json::json!({ "name": name, "chance": by_throw.last(), "by_throw": by_throw })
        };
        json::write(
            out,
            &keyed("combinations", self.combinations.iter().map(combination).collect::<Vec<_>>()),
            &[],
        )
    }

    fn write_text(&self, out: &mut dyn Write, console: &Console) -> io::Result<()> {
        let (language, rows) = (console.language, &self.combinations);
        console.paragraph(out, &self.title(language), BOLD)?;
        writeln!(out)?;
        let throws = rows.first().map_or(0, |row| row.1.len());
        let group = |throw: usize| {
            let chances = || rows.iter().map(|row| &row.1[throw]);
            let percents = Column::right(
                say!(language, "yams-after-throws", throws = throw + 1),
                chances().map(|chance| language.percent(Approx::from(chance))),
            );
            let fractions =
                Column::left(say!(language, "dice-fraction"), chances().map(RBig::to_string));
            if self.every_fraction || throw + 1 == throws {
                vec![percents, fractions]
            } else {
                vec![percents]
            }
        };
        console.tables(
            out,
            &Column::left(String::new(), rows.iter().map(|row| boxes::label(&row.0, language))),
            (0..throws).map(group).collect(),
        )?;
        writeln!(out)?;
        console.paragraph(out, &odds_footnote(language), DIM)
    }
}

pub fn run(
    arguments: &Arguments,
    common: &Common,
    console: &Console,
    out: &mut dyn Write,
) -> Outcome {
    arguments.exports.show(&Report::new(arguments, console)?, common, console, out)
}

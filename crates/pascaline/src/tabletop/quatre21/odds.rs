//! `421 odds`.

use super::rules::{Cafe, NenetteRule};
use super::{Aim, MOST_THROWS, USUAL_THROWS, goal_in_words};
use crate::cli::Common;
use crate::cli::values::whole;
use crate::failure::Outcome;
use crate::i18n::Language;
use crate::output::json::{self, Quantity};
use crate::output::{Answer, Csv, Exports};
use crate::plot::Chart;
use crate::say;
use crate::tabletop::odds_footnote;
use crate::terminal::table::Column;
use crate::terminal::{BOLD, Console, DIM};
use anstyle::Style;
use pascaline_dice::{Approx, RBig};
use pascaline_tabletop::quatre21::{Goal, Law};
use std::io::{self, Write};

#[derive(clap::Args)]
pub struct Arguments {
    #[arg(long, value_name = "K", default_value_t = USUAL_THROWS, value_parser = whole(1, MOST_THROWS))]
    throws: u8,
    #[command(flatten)]
    aim: Aim,
    #[arg(long)]
    exact: bool,
    #[arg(long, value_name = "RULE", default_value = "penalty")]
    nenette: NenetteRule,
    #[command(flatten)]
    exports: Exports,
}

pub struct Report {
    goal: Goal,
    /// The chance within 1, 2, … throws.
    within: Vec<RBig>,
    law: Option<Law>,
    whole_fractions: bool,
}

impl Report {
    pub fn new(arguments: &Arguments, console: &Console) -> Outcome<Self> {
        let goal = arguments.aim.goal(Cafe::with(arguments.nenette), console)?;
        let law = if let Goal::Make(hand) = goal { Some(Law::of(hand)) } else { None };
        Ok(Self {
            goal,
            within: goal.chances_by_throw(arguments.throws),
            law,
            whole_fractions: arguments.exact,
        })
    }
}

impl Answer for Report {
    fn write_csv(&self, csv: &mut Csv<'_>) -> io::Result<()> {
        let exactly = self.law.as_ref().map(|law| law.on_each_throw(self.within.len() as u8));
        csv.header("throws by_throw", exactly.as_ref().map(|_| "on_throw".to_owned()))?;
        self.within.iter().enumerate().try_for_each(|(index, chance)| {
            let exactly = exactly.as_ref().map(|chances| (&chances[index]).into());
            csv.row([(index as i64 + 1).into(), chance.into()].into_iter().chain(exactly))
        })
    }

    fn chart(&self, language: Language) -> Option<Chart> {
        let bars = (1..)
            .zip(&self.within)
            .map(|(throws, chance)| (format!("{throws}"), Approx::from(chance).to_f64()));
        let title =
            say!(language, "quatre21-odds-chart", goal = goal_in_words(self.goal, language));
        Some(Chart {
            x_title: say!(language, "game-throws"),
            ..Chart::of_chances(title, bars.collect(), language)
        })
    }

    fn write_json(&self, out: &mut dyn Write) -> io::Result<()> {
        let mut body = serde_json::json!({
            "chance": self.within.last().map(Quantity::from),
            "by_throw": self.within.iter().map(Quantity::from).collect::<Vec<_>>(),
        });
        if let Some(law) = &self.law {
            body["on_throw"] = serde_json::to_value(
                law.on_each_throw(self.within.len() as u8)
                    .iter()
                    .map(Quantity::from)
                    .collect::<Vec<_>>(),
            )?;
            body["mean_throws"] = serde_json::to_value(Quantity::from(&law.mean))?;
            body["variance_throws"] = serde_json::to_value(Quantity::from(&law.variance))?;
        }
        json::write(out, &body, &[])
    }

    fn write_text(&self, out: &mut dyn Write, console: &Console) -> io::Result<()> {
        let (language, throws) = (console.language, self.within.len());
        let percent = |chance: &RBig| language.percent(Approx::from(chance));
        let fraction = |chance: &RBig| language.fraction(chance, self.whole_fractions);
        let (goal, chance) = (goal_in_words(self.goal, language), &self.within[throws - 1]);
        console.paragraph(
            out,
            &say!(
                language,
                "quatre21-chance",
                goal = goal,
                throws = throws,
                chance = percent(chance)
            ),
            BOLD,
        )?;
        writeln!(out)?;
        let mut groups = vec![vec![
            Column::right(say!(language, "quatre21-within"), self.within.iter().map(percent)),
            Column::left(String::new(), self.within.iter().map(fraction)),
        ]];
        if let Some(law) = &self.law {
            let each = law.on_each_throw(throws as u8);
            groups.push(vec![
                Column::right(say!(language, "quatre21-exactly"), each.iter().map(percent)),
                Column::left(String::new(), each.iter().map(fraction)),
            ]);
        }
        console.tables(
            out,
            &Column::right(
                say!(language, "game-throws"),
                (1..=throws).map(|throws| throws.to_string()),
            ),
            groups,
        )?;
        writeln!(out)?;
        if let Some(law) = &self.law {
            let [mean, variance] = [&law.mean, &law.variance]
                .map(|figure| language.figure(&figure.clone().into(), true));
            console.paragraph(
                out,
                &say!(language, "quatre21-law", mean = mean, variance = variance),
                Style::new(),
            )?;
            writeln!(out)?;
        }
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

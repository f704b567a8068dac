//! The report for spreadsheets.

use super::View;
use super::report::Report;
use crate::output::csv_text;
use pascaline_dice::{Approx, Row};
use std::io::{self, Write};

pub fn write(out: &mut dyn Write, report: &Report) -> io::Result<()> {
    if report.view == View::Summary {
        return summaries(out, report);
    }
    writeln!(out, "roll,value,probability,at_least,at_most")?;
    for roll in &report.rolls {
        let name = csv_text(&roll.full_name());
        for Row { value, equal, at_least, at_most, .. } in roll.distribution().rows() {
            writeln!(out, "{name},{value},{equal},{at_least},{at_most}")?;
        }
    }
    Ok(())
}

fn summaries(out: &mut dyn Write, report: &Report) -> io::Result<()> {
    writeln!(
        out,
        "roll,min,max,mean,variance,std_dev,median,error_bound{}",
        if report.target.is_some() { ",target,equal,at_least,at_most" } else { "" }
    )?;
    for roll in &report.rolls {
        let estimate = &roll.odds.estimate;
        let [min, max] = [estimate.min(), estimate.max()]
            .map(|end| end.map_or(String::new(), |end| end.to_string()));
        let [mean, variance] =
            [estimate.mean(), estimate.variance()].map(|figure| Approx::from(&figure.value));
        let (name, median, error) = (
            csv_text(&roll.full_name()),
            roll.distribution().median(),
            Approx::from(roll.odds.error_bound),
        );
        write!(out, "{name},{min},{max},{mean},{variance},{},{median},{error}", variance.sqrt())?;
        if let Some(target) = report.target {
            let [equal, at_least, at_most] =
                roll.against(target).map(|chance| Approx::from(&chance.value));
            write!(out, ",{target},{equal},{at_least},{at_most}")?;
        }
        writeln!(out)?;
    }
    Ok(())
}

//! The report for spreadsheets.

use super::report::{Layout, Report};
use super::{View, grouping};
use crate::output::csv_text;
use pascaline_dice::{Approx, Row};
use std::io::{self, Write};

pub fn write(out: &mut dyn Write, report: &Report) -> io::Result<()> {
    if report.view == View::Summary {
        return summaries(out, report);
    }
    if report.layout == Layout::Transposed {
        return transposed(out, report);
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

/// A column for each value, which holds the chance that the view asks for.
fn transposed(out: &mut dyn Write, report: &Report) -> io::Result<()> {
    let values: Vec<_> = grouping::values(&report.distributions()).collect();
    write!(out, "roll")?;
    values.iter().try_for_each(|value| write!(out, ",{value}"))?;
    for (name, roll) in report.entries() {
        write!(out, "\n{}", csv_text(&name))?;
        let Some(roll) = roll else {
            write!(out, "{}", ",".repeat(values.len()))?;
            continue;
        };
        let none = Approx::from(0.0);
        let (mut rows, mut at_most) = (roll.distribution().rows().peekable(), none);
        for &value in &values {
            let at_least = rows.peek().map_or(none, |row| row.at_least);
            let own = rows.next_if(|row| row.value == value);
            at_most = own.map_or(at_most, |row| row.at_most);
            let chance = match report.view {
                View::AtLeast => at_least,
                View::AtMost => at_most,
                _ => own.map_or(none, |row| row.equal),
            };
            write!(out, ",{chance}")?;
        }
    }
    writeln!(out)
}

fn summaries(out: &mut dyn Write, report: &Report) -> io::Result<()> {
    writeln!(
        out,
        "roll,min,max,mean,variance,std_dev,median,error_bound{}",
        if report.target.is_some() { ",target,equal,at_least,at_most" } else { "" }
    )?;
    for (name, roll) in report.entries() {
        let name = csv_text(&name);
        let Some(roll) = roll else {
            writeln!(out, "{name}{}", ",".repeat(if report.target.is_some() { 11 } else { 7 }))?;
            continue;
        };
        let estimate = &roll.odds.estimate;
        let [min, max] = [estimate.min(), estimate.max()]
            .map(|end| end.map_or(String::new(), |end| end.to_string()));
        let [mean, variance] =
            [estimate.mean(), estimate.variance()].map(|figure| Approx::from(&figure.value));
        let (median, error) = (roll.distribution().median(), Approx::from(roll.odds.error_bound));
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

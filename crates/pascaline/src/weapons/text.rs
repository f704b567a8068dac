//! The comparison for people.

use super::remarks::{rules, write_skipped};
use super::report::{DETAILED, Rated, Report, reigns};
use super::sentences::{changes_of_leader, formula, head_to_head, names, quickest, verdict};
use crate::dice::statistics::{most_likely, range};
use crate::i18n::Language;
use crate::say;
use crate::terminal::table::{Column, width_of};
use crate::terminal::{BOLD, Console, DIM, printable, shortened};
use anstyle::Style;
use pascaline_dice::{Approx, Figure};
use std::io::{self, Write};

const MOST_ROUND_ROWS: usize = 12;
/// No figure that is not exact is off by more.
const DOUBT: f64 = 1e-12;

pub fn percent(chance: &Figure, language: Language) -> String {
    language.percent_within(Approx::from(&chance.value), if chance.is_exact { 0.0 } else { DOUBT })
}

pub fn write(
    out: &mut dyn Write,
    report: &Report,
    remarks: &[String],
    console: &Console,
) -> io::Result<()> {
    let language = console.language;
    let section = |out: &mut dyn Write, sentences: Vec<String>, style| {
        sentences.first().map_or(Ok(()), |_| writeln!(out))?;
        sentences
            .iter()
            .try_for_each(|sentence| console.paragraph(out, &printable(sentence), style))
    };
    let sentences: Vec<_> = [
        changes_of_leader(report, language),
        Some(verdict(report, language)),
        quickest(report, language),
    ]
    .into_iter()
    .flatten()
    .collect();
    console.paragraph(out, &sentences.join(" "), BOLD)?;
    writeln!(out)?;
    ranking(out, report, console)?;
    if report.weapons.len() <= DETAILED {
        let mut formulas: Vec<_> =
            report.weapons.iter().filter_map(|weapon| formula(weapon, language)).collect();
        formulas.dedup();
        section(out, formulas, Style::new())?;
    }
    section(
        out,
        report
            .head_to_head
            .iter()
            .flat_map(|(given, rolls)| {
                head_to_head(given.map(|index| &report.weapons[index]), rolls, language)
            })
            .collect(),
        Style::new(),
    )?;
    by_round(out, report, console)?;
    by_armor_class(out, report, console)?;
    write_skipped(out, report, console)?;
    section(out, [rules(report, language), remarks.to_vec()].concat(), DIM)
}

fn ranking(out: &mut dyn Write, report: &Report, console: &Console) -> io::Result<()> {
    let (language, weapons) = (console.language, &report.weapons);
    let column = |key, cell: &dyn Fn(&Rated) -> String| {
        Column::right(say!(language, key), weapons.iter().map(cell))
    };
    let differs =
        weapons.iter().any(|weapon| weapon.per_round != weapon.forged.damage.estimate.mean());
    let mut columns = vec![
        Column::left(
            say!(language, "weapons-damage"),
            weapons.iter().map(|weapon| shortened(&weapon.forged.notation, 20)),
        ),
        column(if differs { "weapons-mean-hit" } else { "weapons-mean" }, &|weapon| {
            language.rounded(&weapon.forged.damage.estimate.mean())
        }),
        column("dice-modes", &|weapon| most_likely(&weapon.forged.damage.estimate, language)),
        column("dice-extent", &|weapon| range(&weapon.forged.damage.estimate, language)),
        column("weapons-spread", &|weapon| {
            format!(
                "± {}",
                language.decimal(weapon.forged.damage.estimate.distribution().standard_deviation())
            )
        }),
    ];
    let mut dealt = Vec::new();
    if differs {
        dealt.push(column("weapons-per-round", &|weapon| language.rounded(&weapon.per_round)));
    }
    if report.hit_points.is_some() {
        let rounds = |weapon: &Rated| {
            weapon.kill.as_ref()?.rounds.as_ref().map(|rounds| language.rounded(rounds))
        };
        dealt.push(column("weapons-kill-chance", &|weapon| {
            weapon.kill.as_ref().map_or(String::new(), |kill| percent(&kill.in_one_round, language))
        }));
        dealt.push(column("weapons-rounds", &|weapon| {
            rounds(weapon).unwrap_or_else(|| say!(language, "weapons-never-kills"))
        }));
    }
    let (digits, room) = (
        weapons.len().to_string().len(),
        console.width.saturating_sub(width_of(&columns) + 4).clamp(18, 32),
    );
    let ranked = (1..)
        .zip(weapons)
        .map(|(rank, weapon)| format!("{rank:>digits$} {}", shortened(&weapon.forged.name, room)));
    let labels =
        Column::left(format!("{:digits$} {}", "", say!(language, "weapons-weapon")), ranked);
    let mut groups: Vec<_> = columns.drain(..).map(|column| vec![column]).collect();
    groups.extend((!dealt.is_empty()).then_some(dealt));
    console.tables(out, &labels, groups)
}

fn by_round(out: &mut dyn Write, report: &Report, console: &Console) -> io::Result<()> {
    let language = console.language;
    let shown = report
        .weapons
        .iter()
        .take(DETAILED)
        .filter_map(|weapon| Some((weapon, &weapon.kill.as_ref()?.by_round)));
    let shown: Vec<_> = shown.filter(|(_, chances)| !chances.is_empty()).collect();
    let (Some((_, first)), Some(points)) = (shown.first(), report.hit_points) else {
        return Ok(());
    };
    let is_under = |round: usize, limit: f64| {
        shown.iter().all(|(_, chances)| Approx::from(&chances[round].value).to_f64() < limit)
    };
    let start = (0..first.len()).take_while(|&round| is_under(round, 1e-4)).last().unwrap_or(0);
    let end = (start..first.len())
        .find(|&round| shown.iter().all(|(_, chances)| chances[round].value.is_one()))
        .map_or(first.len(), |round| round + 1);
    let mut rounds: Vec<_> =
        (start..end).rev().step_by((end - start).div_ceil(MOST_ROUND_ROWS)).collect();
    rounds.reverse();
    writeln!(out, "\n{}", say!(language, "weapons-by-round", points = points.get()))?;
    let columns = shown.iter().map(|(weapon, chances)| {
        vec![Column::right(
            shortened(&weapon.forged.name, 16),
            rounds.iter().map(|&round| percent(&chances[round], language)),
        )]
    });
    console.tables(
        out,
        &Column::right(
            say!(language, "weapons-round"),
            rounds.iter().map(|round| (round + 1).to_string()),
        ),
        columns.collect(),
    )
}

fn by_armor_class(out: &mut dyn Write, report: &Report, console: &Console) -> io::Result<()> {
    let (language, leaders) = (console.language, report.leaders());
    let reigns = reigns(&leaders);
    if reigns.is_empty() {
        return Ok(());
    }
    let (span, ends) = (
        |low, high| language.span(low, high),
        || reigns.iter().map(|&[first, last]| (first, last)),
    );
    writeln!(out)?;
    console.fitted(
        out,
        vec![
            Column::right(
                say!(language, "weapons-armor-class"),
                ends().map(|(first, last)| span(first.0.to_string(), last.0.to_string())),
            ),
            Column::left(
                say!(language, "weapons-best"),
                ends().map(|(first, _)| names(&first.2, language)),
            ),
            Column::left(
                say!(language, "weapons-per-round"),
                ends()
                    .map(|(first, last)| span(language.rounded(first.1), language.rounded(last.1))),
            ),
        ],
    )
}

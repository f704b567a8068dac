//! The comparison for people.

use super::files;
use super::labels::{Labels, shortened_names};
use super::remarks::{cautions, rules, write_skipped};
use super::sentences::{self, formula, head_to_head, percent};
use crate::blocks::{Column, Document, TableRole, width_of};
use crate::notation::figures::{most_likely, range};
use crate::say;
use crate::text::as_a_sentence;
use crate::text::{printable, shortened};
use pascaline_core::notation::sweep::described;
use pascaline_core::weapons::{DETAILED, Rated, Report, Stretch};
use pascaline_dice::{Approx, Estimate};
use std::io::{self};

const MOST_ROUND_ROWS: usize = 12;

fn verdict(
    report: &Report,
    verdict_by_setting: Option<&str>,
    best_stretches: &[Stretch<'_>],
    labels: &Labels,
    doc: &mut Document<'_>,
) -> io::Result<()> {
    let locale = doc.locale;
    let sentences = match verdict_by_setting {
        Some(verdict) => {
            let at = |class: i64| say!(locale, "weapons-verdict-at", class = class.to_string());
            vec![report.armor_class.map(at), Some(verdict.to_owned())]
        }
        None => vec![
            sentences::changes_of_leader(best_stretches, labels, locale)
                .filter(|_| report.settings.is_empty()),
            Some(sentences::verdict(report, labels, locale)),
            sentences::quickest(report, labels, locale),
        ],
    };
    doc.verdict(&sentences.into_iter().flatten().collect::<Vec<_>>().join(" "))?;
    for caution in cautions(report, locale) {
        doc.body(&printable(&as_a_sentence(&caution.clauses(locale))))?;
    }
    doc.gap()
}

fn section(sentences: &[String], doc: &mut Document<'_>) -> io::Result<()> {
    if !sentences.is_empty() {
        doc.gap()?;
    }
    sentences.iter().try_for_each(|sentence| doc.body(&printable(sentence)))
}

pub fn write(report: &Report, doc: &mut Document<'_>) -> io::Result<()> {
    let locale = doc.locale;
    let labels = &Labels::new(report);
    let best_stretches = report.best_stretches();
    let verdict_by_setting = sentences::verdict_by_setting(report, locale);
    verdict(report, verdict_by_setting.as_deref(), &best_stretches, labels, doc)?;
    if verdict_by_setting.is_some() {
        by_setting(report, labels, doc)?;
    }
    ranking(report, doc)?;
    if report.weapons.len() <= DETAILED {
        let mut formulas: Vec<_> =
            report.weapons.iter().filter_map(|weapon| formula(weapon, locale)).collect();
        formulas.dedup();
        section(&formulas, doc)?;
    }
    if let Some((given, rolls)) = &report.head_to_head {
        section(
            &head_to_head(given.map(|index| &report.weapons[index]), rolls, labels, locale),
            doc,
        )?;
    }
    models_slain(report, doc)?;
    by_round(report, doc)?;
    by_armor_class(&best_stretches, ["weapons-best", score_title(report)], labels, doc)?;
    by_armor_class(
        &report.soonest_stretches(),
        ["weapons-soonest", "weapons-rounds"],
        labels,
        doc,
    )?;
    write_skipped(report, doc)?;
    doc.gap()?;
    let notes = [rules(report, labels, locale), files::remarks(&report.findings, locale)].concat();
    notes.iter().try_for_each(|note| doc.note(&printable(note)))
}

fn ranking(report: &Report, doc: &mut Document<'_>) -> io::Result<()> {
    let locale = doc.locale;
    let weapons = &report.weapons;
    let column = |key, cell: &dyn Fn(&Rated) -> String| {
        Column::right(say!(locale, key), weapons.iter().map(cell))
    };
    let differs = weapons
        .iter()
        .any(|weapon| weapon.profile.means.damage != weapon.profile.built.damage.estimate.mean());
    let mut columns = vec![
        Column::left(
            say!(locale, "weapons-damage"),
            weapons.iter().map(|weapon| shortened(&weapon.profile.built.notation, 20)),
        ),
        column(if differs { "weapons-mean-hit" } else { "weapons-mean" }, &|weapon| {
            locale.rounded(&weapon.profile.built.damage.estimate.mean())
        }),
        column("dice-modes", &|weapon| most_likely(&weapon.profile.built.damage.estimate, locale)),
        column("dice-extent", &|weapon| range(&weapon.profile.built.damage.estimate, locale)),
        column("weapons-spread", &|weapon| {
            format!(
                "± {}",
                locale.decimal(
                    weapon.profile.built.damage.estimate.distribution().standard_deviation()
                )
            )
        }),
    ];
    let mut dealt = Vec::new();
    if differs {
        dealt.push(column("weapons-per-round", &|weapon| {
            locale.rounded(&weapon.profile.means.damage)
        }));
    }
    if report.models.is_some() {
        dealt.push(column("weapons-slain", &|weapon| locale.rounded(weapon.score())));
    }
    if report.hit_points.is_some() {
        let title =
            if report.models.is_some() { "weapons-slays-all" } else { "weapons-kill-chance" };
        dealt.push(column(title, &|weapon| {
            let kill = weapon.profile.kill.as_ref();
            kill.map_or("?".to_owned(), |kill| percent(&kill.in_one_round, locale))
        }));
        dealt.push(column("weapons-rounds", &|weapon| match weapon
            .profile
            .kill
            .as_ref()
            .map(|kill| &kill.rounds)
        {
            Some(Some(rounds)) => locale.rounded(rounds),
            Some(None) => say!(locale, "weapons-never-kills"),
            None => "?".to_owned(),
        }));
    }
    columns[1].decides = !differs;
    dealt.iter_mut().for_each(|column| column.decides = true);
    let digits = weapons.len().to_string().len();
    let room = doc.width.saturating_sub(width_of(&columns) + 4).clamp(18, 32);
    let ranked = (1..)
        .zip(shortened_names(weapons.iter(), room))
        .map(|(rank, label)| format!("{rank:>digits$} {label}"));
    let labels = Column::left(format!("{:digits$} {}", "", say!(locale, "weapons-weapon")), ranked);
    let mut groups: Vec<_> = columns.drain(..).map(|column| vec![column]).collect();
    groups.extend((!dealt.is_empty()).then_some(dealt));
    doc.grouped(TableRole::Ranking, labels, groups)
}

fn by_round(report: &Report, doc: &mut Document<'_>) -> io::Result<()> {
    let locale = doc.locale;
    let shown = report
        .weapons
        .iter()
        .take(DETAILED)
        .filter_map(|weapon| Some((weapon, &weapon.profile.kill.as_ref()?.by_round)));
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
    doc.gap()?;
    doc.line(&sentences::by_round_title(report, points, locale))?;
    let labels = shortened_names(shown.iter().map(|&(weapon, _)| weapon), doc.room_for_a_name(16));
    let columns = shown.iter().zip(labels).map(|((_, chances), label)| {
        vec![Column::right(label, rounds.iter().map(|&round| percent(&chances[round], locale)))]
    });
    doc.grouped(
        TableRole::Figures,
        Column::right(
            say!(locale, "weapons-round"),
            rounds.iter().map(|round| (round + 1).to_string()),
        ),
        columns.collect(),
    )
}

fn score_title(report: &Report) -> &'static str {
    if report.models.is_some() { "weapons-slain" } else { "weapons-per-round" }
}

/// The chance of each number of models, or of each stretch of numbers if there are many.
fn models_slain(report: &Report, doc: &mut Document<'_>) -> io::Result<()> {
    let locale = doc.locale;
    let best = &report.weapons[..report.weapons.len().min(DETAILED)];
    let slain: Vec<&Estimate> =
        best.iter().flat_map(|weapon| &weapon.profile.models_slain).collect();
    let Some(most) = slain.iter().map(|slain| slain.distribution().max()).max() else {
        return Ok(());
    };
    let least = slain.iter().map(|slain| slain.distribution().min()).min().unwrap_or(0);
    let step = (most - least) / MOST_ROUND_ROWS as i64 + 1;
    let rows =
        (least..=most).step_by(step as usize).map(|first| first..=most.min(first + step - 1));
    doc.gap()?;
    doc.line(&say!(locale, "weapons-slain-in-a-round"))?;
    let column = |(slain, label): (&&Estimate, String)| {
        vec![Column::right(
            label,
            rows.clone().map(|models| percent(&slain.chance(models), locale)),
        )]
    };
    let columns = slain
        .iter()
        .zip(shortened_names(best.iter(), doc.room_for_a_name(16)))
        .map(column)
        .collect();
    let counts =
        rows.clone().map(|row| locale.span(row.start().to_string(), row.end().to_string()));
    doc.grouped(TableRole::Figures, Column::right(say!(locale, "weapons-models"), counts), columns)
}

fn by_setting(report: &Report, labels: &Labels, doc: &mut Document<'_>) -> io::Result<()> {
    let locale = doc.locale;
    let leaders = report.leaders_by_setting();
    let settings =
        leaders.iter().map(|(setting, _)| printable(&described(setting).unwrap_or_default()));
    let best = leaders.iter().map(|(_, leaders)| labels.list(&leaders.weapons, locale));
    let scores = leaders.iter().map(|(_, leaders)| locale.rounded(leaders.means.score()));
    let columns = vec![
        Column::left(say!(locale, "weapons-for"), settings),
        Column::left(say!(locale, "weapons-best"), best),
        Column::right(say!(locale, score_title(report)), scores),
    ];
    doc.table(TableRole::Figures, columns)?;
    doc.gap()
}

/// `titles` are the keys of the weapons' column and of the figures'.
fn by_armor_class(
    stretches: &[Stretch<'_>],
    titles: [&str; 2],
    labels: &Labels,
    doc: &mut Document<'_>,
) -> io::Result<()> {
    let locale = doc.locale;
    if stretches.is_empty() {
        return Ok(());
    }
    let span = |[first, last]: [String; 2]| locale.span(first, last);
    let classes =
        stretches.iter().map(|stretch| span(stretch.classes.map(|class| class.to_string())));
    let weapons = stretches.iter().map(|stretch| labels.list(&stretch.weapons, locale));
    let figures =
        stretches.iter().map(|stretch| span(stretch.figures.map(|figure| locale.rounded(figure))));
    doc.gap()?;
    let columns = vec![
        Column::right(say!(locale, "weapons-armor-class"), classes),
        Column::left(say!(locale, titles[0]), weapons),
        Column::left(say!(locale, titles[1]), figures),
    ];
    doc.table(TableRole::Figures, columns)
}

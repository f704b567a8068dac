//! What a comparison comes to, in sentences.

use super::labels::Labels;
use crate::i18n::Locale;
use crate::say;
use crate::text::shortened;
use pascaline_combat::{HeadToHead, Lead};
use pascaline_core::weapons::{Rated, Report, Stretch};
use pascaline_dice::{Approx, Figure};
use std::num::NonZeroU32;

/// No chance that rests on a cut explosion is off by more.
const DOUBT: f64 = 1e-12;

pub fn percent(chance: &Figure, locale: Locale) -> String {
    locale.percent_within(Approx::from(&chance.value), if chance.is_exact { 0.0 } else { DOUBT })
}

/// `None` unless the leader changes over a range of armour classes, a few times.
pub fn changes_of_leader(
    stretches: &[Stretch<'_>],
    labels: &Labels,
    locale: Locale,
) -> Option<String> {
    let said = |Stretch { classes: [first, last], weapons, .. }: &Stretch<'_>| {
        let amounts = locale.span(first.to_string(), last.to_string());
        say!(locale, "weapons-lead", name = labels.list(weapons, locale), amounts = amounts)
    };
    let leads = || stretches.iter().map(said).collect::<Vec<_>>().join(locale.semicolon());
    (2..=4).contains(&stretches.len()).then(|| say!(locale, "weapons-leaders", leads = leads()))
}

/// With `for`, weapons are only compared for the same values.
pub fn verdict_by_setting(report: &Report, locale: Locale) -> Option<String> {
    let leaders = report.leaders_by_setting();
    let (_, first) =
        leaders.first().filter(|_| leaders.len() > 1 && report.weapons.len() > leaders.len())?;
    let always_leads = |name: &&String| {
        leaders
            .iter()
            .all(|(_, leaders)| leaders.weapons.iter().any(|weapon| weapon.name == **name))
    };
    let names = first.weapons.iter().take(4).map(|weapon| &weapon.name).filter(always_leads);
    let names: Vec<_> = names.map(|name| shortened(name, 60)).collect();
    Some(match names.len() {
        0 => say!(locale, "weapons-verdict-depends"),
        count => {
            say!(locale, "weapons-verdict-always", count = count, names = locale.list(&names))
        }
    })
}

pub fn verdict(report: &Report, labels: &Labels, locale: Locale) -> String {
    let best = &report.weapons[0];
    let unit = if report.models.is_some() { "weapons-mean-slain" } else { "weapons-mean-damage" };
    let mean = say!(locale, unit, mean = locale.rounded(best.score()));
    let tied: Vec<_> = report.best().iter().collect();
    let verdict = match (report.weapons.get(tied.len()), report.lead_in_percent()) {
        _ if best.profile.means.damage.value.is_zero() => {
            say!(locale, "weapons-verdict-harmless")
        }
        _ if tied.len() > 1 => {
            say!(locale, "weapons-verdict-tie", names = labels.list(&tied, locale), mean = mean)
        }
        (None, _) => say!(locale, "weapons-verdict-alone", name = labels.of(best), mean = mean),
        (Some(_), None) => {
            let key = if report.models.is_some() {
                "weapons-verdict-only-slays"
            } else {
                "weapons-verdict-only"
            };
            say!(locale, key, name = labels.of(best), mean = mean)
        }
        (Some(next), Some(gain)) => {
            say!(
                locale,
                "weapons-verdict",
                name = labels.of(best),
                mean = mean,
                gain = locale.decimal(Approx::from(&gain)),
                next = labels.of(next),
                other = locale.rounded(next.score())
            )
        }
    };
    match report.armor_class {
        Some(class) => {
            say!(locale, "weapons-verdict-against", verdict = verdict, class = class.to_string())
        }
        None => verdict + ".",
    }
}

pub fn by_round_title(report: &Report, hit_points: NonZeroU32, locale: Locale) -> String {
    match report.models {
        Some(_) => say!(locale, "weapons-unit-by-round"),
        None => say!(locale, "weapons-by-round", points = hit_points.get()),
    }
}

pub fn formula(weapon: &Rated, locale: Locale) -> Option<String> {
    let (count, sides, bonus) = weapon.profile.built.plain_form()?;
    let bonus = if bonus == 0 {
        String::new()
    } else {
        format!(" {} {}", if bonus < 0 { '−' } else { '+' }, bonus.unsigned_abs())
    };
    let mean = locale.rounded(&weapon.profile.built.damage.estimate.mean());
    Some(say!(
        locale,
        "weapons-formula",
        dice = &weapon.profile.built.notation,
        sum = format!("{count} × ({sides} + 1) / 2{bonus} = {mean}")
    ))
}

pub fn head_to_head(
    [first, second]: [&Rated; 2],
    rolls: &HeadToHead,
    labels: &Labels,
    locale: Locale,
) -> [String; 2] {
    let [win, tie, lose] =
        [&rolls.win, &rolls.tie, &rolls.lose].map(|chance| percent(chance, locale));
    let leader = |lead: &Lead| labels.of(if lead.is_first { first } else { second });
    let stretch = |lead: &Lead| {
        let low = lead.thresholds.start().to_string();
        let high = lead.thresholds.end().to_string();
        say!(locale, "weapons-lead", name = leader(lead), amounts = locale.span(low, high))
    };
    let thresholds = match &rolls.leads[..] {
        [] => say!(locale, "weapons-same-chances"),
        [only] => say!(locale, "weapons-dominates", name = leader(only)),
        leads => {
            let stretches: Vec<_> = leads
                .iter()
                .take(6)
                .map(stretch)
                .chain((leads.len() > 6).then(|| "…".to_owned()))
                .collect();
            say!(locale, "weapons-crosses", leads = stretches.join(locale.semicolon()))
        }
    };
    [
        say!(
            locale,
            "weapons-head-to-head",
            first = labels.of(first),
            second = labels.of(second),
            win = win,
            tie = tie,
            lose = lose
        ),
        thresholds,
    ]
}

pub fn quickest(report: &Report, labels: &Labels, locale: Locale) -> Option<String> {
    let (weapon, rounds) = report.quickest()?;
    let key = if weapon.rank == 0 { "weapons-kills-in" } else { "weapons-kills-sooner" };
    Some(say!(locale, key, name = labels.of(weapon), rounds = locale.figure(rounds, false)))
}

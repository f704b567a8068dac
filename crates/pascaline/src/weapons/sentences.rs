//! What a comparison comes to, in sentences.

use super::report::{Leaders, Rated, Report, reigns};
use super::text::percent;
use crate::i18n::Language;
use crate::say;
use crate::terminal::shortened;
use pascaline_combat::{HeadToHead, Lead};
use pascaline_dice::{Approx, Operation, RBig};
use pascaline_lang::syntax::{Expression, Kind, Operator, Reading, Sides, Source};

pub fn name(weapon: &Rated) -> String {
    shortened(&weapon.forged.name, 32)
}

pub fn names(weapons: &[&Rated], language: Language) -> String {
    let mut names: Vec<_> = weapons.iter().take(4).map(|weapon| name(weapon)).collect();
    names.extend(
        (weapons.len() > 4).then(|| say!(language, "weapons-others", count = weapons.len() - 4)),
    );
    language.list(&names)
}

/// `None` unless the best weapon changes over a range of armour classes, a few times.
pub fn changes_of_leader(report: &Report, language: Language) -> Option<String> {
    let said = |[first, last]: [&Leaders<'_>; 2]| {
        let amounts = language.span(first.0.to_string(), last.0.to_string());
        say!(language, "weapons-lead", name = names(&first.2, language), amounts = amounts)
    };
    let leads: Vec<_> = reigns(&report.leaders()).into_iter().map(said).collect();
    (2..=4)
        .contains(&leads.len())
        .then(|| say!(language, "weapons-leaders", leads = leads.join(language.semicolon())))
}

pub fn verdict(report: &Report, language: Language) -> String {
    let (best, mean) = (&report.weapons[0], language.rounded(&report.weapons[0].per_round));
    let tied: Vec<_> = report
        .weapons
        .iter()
        .take_while(|weapon| weapon.per_round.value == best.per_round.value)
        .collect();
    let verdict = match report.weapons.get(tied.len()) {
        _ if best.per_round.value.is_zero() => say!(language, "weapons-verdict-harmless"),
        _ if tied.len() > 1 => {
            say!(language, "weapons-verdict-tie", names = names(&tied, language), mean = mean)
        }
        None => say!(language, "weapons-verdict-alone", name = name(best), mean = mean),
        Some(next) if next.per_round.value.is_zero() => {
            say!(language, "weapons-verdict-only", name = name(best), mean = mean)
        }
        Some(next) => {
            let gain = language.decimal(Approx::from(
                &((&best.per_round.value / &next.per_round.value - RBig::ONE) * RBig::from(100)),
            ));
            say!(
                language,
                "weapons-verdict",
                name = name(best),
                mean = mean,
                gain = gain,
                next = name(next),
                other = language.rounded(&next.per_round)
            )
        }
    };
    match report.armor_class {
        Some(class) => {
            say!(language, "weapons-verdict-against", verdict = verdict, class = class.to_string())
        }
        None => verdict + ".",
    }
}

/// `(a, b, c)` if the roll is a plain `aDb+c`.
fn plain_form(expression: &Expression) -> Option<(i64, i64, i64)> {
    let number = |expression: &Expression| {
        if let Kind::Number(number) = expression.kind { Some(number) } else { None }
    };
    match &expression.kind {
        Kind::Read(pool, Reading::Sum) if pool.steps.is_empty() => match &pool.source {
            Source::Dice(count, Sides::UpTo(sides), shapings) if shapings.is_empty() => {
                Some((number(count)?, number(sides)?, 0))
            }
            _ => None,
        },
        Kind::Chain(dice, rest) => {
            rest.iter().try_fold(plain_form(dice)?, |(count, sides, bonus), (operator, term)| {
                match operator {
                    Operator::Plain(operation @ (Operation::Add | Operation::Subtract)) => {
                        Some((count, sides, operation.on(bonus, number(term)?).ok()?))
                    }
                    _ => None,
                }
            })
        }
        _ => None,
    }
}

pub fn formula(weapon: &Rated, language: Language) -> Option<String> {
    let (count, sides, bonus) = plain_form(weapon.forged.roll.expression())?;
    let bonus = if bonus == 0 {
        String::new()
    } else {
        format!(" {} {}", if bonus < 0 { '−' } else { '+' }, bonus.unsigned_abs())
    };
    let mean = language.rounded(&weapon.forged.damage.estimate.mean());
    Some(say!(
        language,
        "weapons-formula",
        dice = &weapon.forged.notation,
        sum = format!("{count} × ({sides} + 1) / 2{bonus} = {mean}")
    ))
}

pub fn head_to_head(
    [first, second]: [&Rated; 2],
    rolls: &HeadToHead,
    language: Language,
) -> [String; 2] {
    let [win, tie, lose] =
        [&rolls.win, &rolls.tie, &rolls.lose].map(|chance| percent(chance, language));
    let leader = |lead: &Lead| name(if lead.is_first { first } else { second });
    let stretch = |lead: &Lead| {
        let (low, high) = (lead.thresholds.start().to_string(), lead.thresholds.end().to_string());
        say!(language, "weapons-lead", name = leader(lead), amounts = language.span(low, high))
    };
    let thresholds = match &rolls.leads[..] {
        [] => say!(language, "weapons-same-chances"),
        [only] => say!(language, "weapons-dominates", name = leader(only)),
        leads => {
            let stretches: Vec<_> = leads
                .iter()
                .take(6)
                .map(stretch)
                .chain((leads.len() > 6).then(|| "…".to_owned()))
                .collect();
            say!(language, "weapons-crosses", leads = stretches.join(language.semicolon()))
        }
    };
    [
        say!(
            language,
            "weapons-head-to-head",
            first = name(first),
            second = name(second),
            win = win,
            tie = tie,
            lose = lose
        ),
        thresholds,
    ]
}

pub fn quickest(report: &Report, language: Language) -> Option<String> {
    let (weapon, rounds) = report.quickest()?;
    let key = if std::ptr::eq(weapon, &report.weapons[0]) {
        "weapons-kills-in"
    } else {
        "weapons-kills-sooner"
    };
    Some(say!(language, key, name = name(weapon), rounds = language.figure(rounds, false)))
}

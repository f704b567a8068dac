//! The rules that a result rests on, in words.

use crate::i18n::Locale;
use crate::say;
use crate::text::shortened;
use pascaline_core::weapons::values::{self, Critical, critical};
use pascaline_core::weapons::{Built, Key, Settings};

/// How one weapon attacks. Weapons that are used alike get the same sentence.
pub fn of_weapon(built: &Built, meets_armor_class: bool, locale: Locale) -> String {
    let Built { settings, weapon, .. } = built;
    let text = |key| settings.get(&key).map(|text| shortened(text, 60));
    let attacks = match weapon.to_hit.len() {
        listed @ 2.. => weapon.attacks.clone().max(listed.into()),
        _ => weapon.attacks.clone(),
    };
    let count = match text(Key::Attacks).filter(|_| weapon.rolled_attacks.is_some()) {
        Some(roll) => roll,
        None => locale.rounded(&attacks.into()),
    };
    let mut clauses = vec![say!(locale, "weapons-rule-attacks", count = count)];
    if let Some(chance) = text(Key::HitChance) {
        clauses.push(say!(locale, "weapons-rule-chance", chance = chance));
    } else if meets_armor_class {
        clauses.extend(attack_roll(built, locale));
    } else {
        let is_idle = Key::OF_THE_ATTACK_ROLL.iter().any(|key| settings.contains_key(key));
        clauses.push(say!(
            locale,
            if is_idle { "weapons-rule-always-for-want" } else { "weapons-rule-always" }
        ));
    }
    clauses.extend(text(Key::Miss).map(|roll| say!(locale, "weapons-rule-miss", roll = roll)));
    clauses.extend(text(Key::Once).map(|roll| say!(locale, "weapons-rule-once", roll = roll)));
    clauses.join(locale.semicolon())
}

fn attack_roll(Built { settings, weapon, .. }: &Built, locale: Locale) -> Vec<String> {
    let is_d20 = weapon.roll.as_ref().is_none_or(|die| (die.min(), die.max()) == (1, 20));
    let die = settings.get(&Key::Roll).map_or("d20".to_owned(), |die| shortened(die, 60));
    let bonuses = settings.get(&Key::ToHit).map_or(vec!["0"], |list| values::bonuses(list));
    let bonuses: Vec<_> = bonuses.into_iter().filter_map(values::bare_bonus).collect();
    let bonus = shortened(&bonuses.join(", "), 60);
    let mut clauses = vec![say!(locale, "weapons-rule-roll", die = die, bonus = bonus)];
    let effect = match critical(settings) {
        Critical::Dice => say!(locale, "weapons-rule-crit-dice"),
        Critical::Times(1) => say!(locale, "weapons-rule-crit-none"),
        Critical::Times(times) => say!(locale, "weapons-rule-crit-times", times = times),
        Critical::Added(roll) => {
            say!(locale, "weapons-rule-crit-added", roll = shortened(roll, 60))
        }
        Critical::Replaced(roll) => {
            say!(locale, "weapons-rule-crit-roll", roll = shortened(roll, 60))
        }
    };
    if let Some(margin) = weapon.critical_margin {
        clauses.push(say!(
            locale,
            "weapons-rule-margin",
            margin = margin.to_string(),
            effect = effect
        ));
        clauses.extend(is_d20.then(|| say!(locale, "weapons-rule-degrees")));
        let keen = |from: i64| say!(locale, "weapons-rule-keen", from = from.to_string());
        clauses.extend(weapon.critical_from.map(keen));
        return clauses;
    }
    clauses.extend(is_d20.then(|| say!(locale, "weapons-rule-natural-one")));
    clauses.push(match weapon.critical_from.or(is_d20.then_some(20)) {
        Some(20) if is_d20 => say!(locale, "weapons-rule-crit-top", from = "20", effect = effect),
        Some(from) => say!(locale, "weapons-rule-crit", from = from.to_string(), effect = effect),
        None => say!(locale, "weapons-rule-no-crit"),
    });
    clauses
}

pub fn of_target(
    settings: &Settings,
    models: Option<u32>,
    armor_class: Option<i64>,
    resists: bool,
    locale: Locale,
) -> String {
    let clauses = [
        armor_class.map(|class| say!(locale, "weapons-rule-class", class = class.to_string())),
        settings.get(&Key::HitPoints).map(|points| {
            let points = say!(locale, "weapons-rule-points", points = points);
            let unit = |models: u32| {
                say!(locale, "weapons-rule-models", models = models, points = &points)
            };
            models.map(unit).unwrap_or(points.clone())
        }),
        settings
            .get(&Key::Armor)
            .map(|roll| say!(locale, "weapons-rule-armor", roll = shortened(roll, 60))),
        Some(say!(locale, "weapons-rule-floor")),
        resists.then(|| say!(locale, "weapons-rule-resist")),
    ];
    clauses.into_iter().flatten().collect::<Vec<_>>().join(locale.semicolon())
}

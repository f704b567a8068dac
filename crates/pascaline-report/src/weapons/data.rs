//! The comparison as JSON and as CSV.

use super::faults;
use crate::csv::{Cell, Csv};
use crate::dice;
use crate::i18n::Locale;
use crate::json::{self, Lazy, Quantity};
use crate::note::Note;
use crate::refusals::Allowance;
use pascaline_core::notation::Setting;
use pascaline_core::weapons::import::Place;
use pascaline_core::weapons::{AtArmorClass, Leaders, Rated, Report, WeaponError};
use pascaline_dice::Estimate;
use serde::Serialize;
use serde_json::{Value, json};
use std::collections::BTreeMap;
use std::io::{self, Write};

#[derive(Serialize)]
struct Body<T> {
    weapons: T,
    skipped: Vec<Value>,
    #[serde(skip_serializing_if = "Option::is_none")]
    head_to_head: Option<Value>,
    #[serde(skip_serializing_if = "Vec::is_empty")]
    by_ac: Vec<Value>,
    #[serde(skip_serializing_if = "Vec::is_empty")]
    by_for: Vec<Value>,
}

#[derive(Serialize)]
struct Weapon<'a, T> {
    name: String,
    #[serde(rename = "for", skip_serializing_if = "BTreeMap::is_empty")]
    setting: BTreeMap<&'a str, i64>,
    damage: T,
    per_round: Quantity,
    #[serde(skip_serializing_if = "Option::is_none")]
    models_slain: Option<Quantity>,
    #[serde(skip_serializing_if = "Option::is_none")]
    models_slain_chances: Option<Vec<Quantity>>,
    #[serde(skip_serializing_if = "Option::is_none")]
    kill_chance: Option<Quantity>,
    #[serde(skip_serializing_if = "Option::is_none")]
    rounds_to_kill: Option<Option<Quantity>>,
    #[serde(skip_serializing_if = "Option::is_none")]
    kill_by_round: Option<Vec<Quantity>>,
}

pub fn by_name(setting: &Setting) -> BTreeMap<&str, i64> {
    setting.iter().map(|(name, value)| (name.as_str(), *value)).collect()
}

fn weapon(rated: &Rated, by_round: bool) -> impl Serialize {
    let profile = &rated.profile;
    let kill = profile.kill.as_ref();
    let chances = |slain: &Estimate| {
        (0..=slain.distribution().max())
            .map(|models| (&slain.chance(models..=models)).into())
            .collect()
    };
    let notation = profile.built.notation.clone();
    Weapon {
        name: rated.full_name(),
        setting: by_name(&rated.setting),
        damage: dice::json::roll(notation, &profile.built.damage, Default::default(), true),
        per_round: (&profile.means.damage).into(),
        models_slain: profile.means.models_slain.as_ref().map(Quantity::from),
        models_slain_chances: profile.models_slain.as_ref().map(chances),
        kill_chance: kill.map(|kill| (&kill.in_one_round).into()),
        rounds_to_kill: kill.map(|kill| kill.rounds.as_ref().map(Quantity::from)),
        kill_by_round: kill
            .filter(|_| by_round)
            .map(|kill| kill.by_round.iter().map(Quantity::from).collect()),
    }
}

fn names(weapons: &[&Rated]) -> Vec<String> {
    weapons.iter().map(|weapon| weapon.full_name()).collect()
}

fn leaders(Leaders { means, weapons }: &Leaders<'_>) -> Value {
    let mut value = json!({ "best": names(weapons), "per_round": Quantity::from(&means.damage) });
    if let Some(first) = weapons.first().filter(|first| !first.setting.is_empty()) {
        value["for"] = json!(by_name(&first.setting));
    }
    if let Some(slain) = &means.models_slain {
        value["models_slain"] = json!(Quantity::from(slain));
    }
    value
}

fn by_armor_class(report: &Report) -> Vec<Value> {
    let at_class = |AtArmorClass { class, best, soonest }: AtArmorClass<'_>| {
        let mut value = leaders(&best);
        value["ac"] = class.into();
        if let Some(soonest) = soonest {
            value["soonest"] = names(&report.weapons_of(soonest)).into();
            value["rounds_to_kill"] = json!(soonest.rounds.as_ref().map(Quantity::from));
        }
        value
    };
    report.by_armor_class().into_iter().map(at_class).collect()
}

pub fn write_json(
    out: &mut dyn Write,
    report: &Report,
    warnings: &[Note],
    locale: Locale,
) -> io::Result<()> {
    let skipped = |(Place { line, sheet, name }, error): &(Place, WeaponError)| {
        let reason = faults::error(error, Allowance::USUAL, locale).sentence();
        json!({ "line": line, "sheet": sheet, "name": name, "reason": reason })
    };
    let head_to_head = report.head_to_head.as_ref().map(|(_, rolls)| {
        let [win, tie, lose] = [&rolls.win, &rolls.tie, &rolls.lose].map(Quantity::from);
        json!({ "win": win, "tie": tie, "lose": lose })
    });
    let body = Body {
        weapons: Lazy(|| report.weapons.iter().map(|rated| weapon(rated, report.lists_rounds))),
        skipped: report.skipped.iter().map(skipped).collect(),
        head_to_head,
        by_ac: by_armor_class(report),
        by_for: report.leaders_by_setting().iter().map(|(_, best)| leaders(best)).collect(),
    };
    json::write(out, &body, warnings)
}

pub fn write_csv(csv: &mut Csv<'_>, report: &Report) -> io::Result<()> {
    let best = &report.weapons[0];
    let first_kill = best.profile.kill.as_ref();
    let rounds = first_kill.filter(|_| report.lists_rounds).map_or(0, |kill| kill.by_round.len());
    let mut more = Vec::new();
    more.extend(
        first_kill.iter().flat_map(|_| ["kill_chance", "rounds_to_kill"].map(str::to_owned)),
    );
    more.extend((1..=rounds).map(|round| format!("kill_by_round_{round}")));
    more.extend(report.sweep.iter().map(|class| format!("per_round_ac_{class}")));
    if report.models.is_some() {
        more.push("models_slain".to_owned());
        more.extend(report.sweep.iter().map(|class| format!("models_slain_ac_{class}")));
    }
    more.extend(best.setting.iter().map(|(name, _)| format!("for_{name}")));
    csv.header("name damage min max mean std_dev median per_round", more)?;
    for weapon in &report.weapons {
        let profile = &weapon.profile;
        let damage = &profile.built.damage.estimate;
        let name = weapon.full_name();
        let mut cells = vec![
            Cell::Text(&name),
            Cell::Text(&profile.built.notation),
            damage.min().into(),
            damage.max().into(),
            (&damage.mean()).into(),
            damage.distribution().standard_deviation().into(),
            damage.distribution().median().into(),
            (&profile.means.damage).into(),
        ];
        match &profile.kill {
            Some(kill) => {
                cells.push((&kill.in_one_round).into());
                cells.push(kill.rounds.as_ref().map_or(Cell::Empty, Cell::from));
                cells.extend(kill.by_round.iter().take(rounds).map(Cell::from));
            }
            None => cells.extend(first_kill.iter().flat_map(|_| [Cell::Empty, Cell::Empty])),
        }
        cells.extend(profile.by_armor_class.iter().map(|means| Cell::from(&means.damage)));
        let all_means = [&profile.means].into_iter().chain(&profile.by_armor_class);
        cells.extend(all_means.flat_map(|means| &means.models_slain).map(Cell::from));
        cells.extend(weapon.setting.iter().map(|&(_, value)| Cell::from(value)));
        csv.row(cells)?;
    }
    Ok(())
}

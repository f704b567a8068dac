//! The route that tells the page about a pad: its boxes, its rule file, and its blank form.

use crate::i18n::Locale;
use crate::tabletop::yams::score_sheet::column_labels;
use crate::tabletop::yams::{Blank, explained};
use pascaline_core::input::Keys;
use pascaline_core::tabletop::{boxes, yams::SheetRequest};
use pascaline_core::{Error, Fault, Part, Refusal};
use pascaline_tabletop::yams::{Category, Needs, Pad, Slot};
use serde_json::{Value, json};

/// Whether advice needs to know what a filled box holds, which no other field of its form tells.
fn needs_points(pad: &Pad, category: usize) -> bool {
    let sheet = pad.sheet();
    let mut all = 0..sheet.categories().len();
    let is_bounded = sheet.box_below(category).is_some()
        || all.any(|other| sheet.box_below(other) == Some(category));
    let earns_bonus = sheet.categories()[category].face().is_some() && sheet.bonus().0 > 0;
    let has_field = pad.columns().len() == 1;
    is_bounded || (!has_field && (earns_bonus || sheet.repeat_category() == Some(category)))
}

/// Gives the rules with the keys of a rule file, for the form that edits them.
fn keys_of(pad: &Pad, locale: Locale) -> Value {
    let sheet = pad.sheet();
    let name = |category: usize| sheet.categories()[category].name();
    let category = |(index, category): (usize, &Category)| {
        let (points, dice) = category.pays();
        let mut keys = match category.needs() {
            Needs::Face(face) => json!({ "face": face }),
            Needs::Alike(groups) if !groups.is_empty() => json!({ "alike": groups }),
            Needs::Run(length) => json!({ "run": length }),
            Needs::Faces(faces) => json!({ "faces": faces.to_string() }),
            _ => json!({}),
        };
        keys["name"] = name(index).into();
        keys["label"] = boxes::label(name(index), locale.language).into();
        keys["above"] = sheet.box_below(index).map(name).into();
        if category.face().is_none() {
            keys["points"] = points.into();
            keys["dice"] = json!(dice);
            keys["or_five_alike"] = category.takes_five_alike().into();
        }
        keys
    };
    let columns = pad.columns().iter().filter(|column| !column.name.is_empty()).map(|it| {
        let label = boxes::column_label(&it.name, locale.language);
        json!({ "name": it.name, "label": label, "order": it.order, "dry": it.is_dry })
    });
    let (threshold, points) = sheet.bonus();
    let bonus = json!({ "threshold": threshold, "points": points, "excess": sheet.pays_excess() });
    let repeat = sheet.repeat_category().zip(sheet.repeat()).map(|(category, (points, joker))| {
        json!({ "box": name(category), "points": points, "joker": joker })
    });
    json!({
        "name": sheet.name(),
        "bonus": (threshold > 0).then_some(bonus),
        "repeat": repeat,
        "box": Value::from_iter(sheet.categories().iter().enumerate().map(category)),
        "column": Value::from_iter(columns),
    })
}

pub(super) fn answer(mut keys: Keys, locale: Locale) -> Result<Value, Error> {
    if !Part::Tabletop.is_built() {
        return Err(Refusal::LeftOut);
    }
    let request: SheetRequest = keys.read()?;
    let source = request.source(None).map_err(|refusal| refusal.map(Fault::Tabletop))?;
    let pad = source.pad().map_err(|fault| Refusal::Fault(Fault::Tabletop(fault)))?;
    let described = |slot: Slot| {
        let own_name = pad.sheet().categories()[slot.category].name();
        json!({
            "name": boxes::name_of(slot, &pad),
            "label": boxes::label(own_name, locale.language),
            "column": slot.column,
            "needs_points": needs_points(&pad, slot.category),
        })
    };
    Ok(json!({
        "boxes": Value::from_iter(pad.slots().map(described)),
        "columns": column_labels(&pad, locale),
        "text": request.rules.is_some().then(|| explained(&source.text, locale)),
        "rules": keys_of(&pad, locale),
        "blank": Blank::new(&pad, locale),
    }))
}

//! `for`: a roll for each value of a name.

use crate::input::{Field, Invalid, Wanted, numbers};
use pascaline_lang::Rules;

/// A request has at most so many rolls, with every value of `for` counted.
pub(crate) const MOST_ROLLS: u64 = 1000;

/// It holds a value for each name of `for`.
pub type Setting = Vec<(String, i64)>;

struct Sweep {
    name: String,
    values: Vec<i64>,
}

/// A table's `@{str}` or `@abilities.str.mod` may be named with or without its marks.
pub(crate) fn name(text: &str) -> Option<&str> {
    let name = text.trim().trim_start_matches('@').trim_matches(['{', '}']);
    Rules::is_free_name(&name.replace(['.', '|', '-'], "_")).then_some(name)
}

/// Reads `n=1..10` or `n=4,6,8..12`.
fn read(text: &str) -> Option<Sweep> {
    let (name, lists) = text.split_once('=')?;
    let mut values = Vec::new();
    for list in lists.split(',') {
        values.extend(numbers::range(list, MOST_ROLLS)?);
        // One value too many is enough for the request to be refused.
        values.truncate(MOST_ROLLS as usize + 1);
    }
    Some(Sweep { name: self::name(name)?.to_owned(), values })
}

/// Gives every combination of the values, unless so many rolls for each would be too many.
pub(crate) fn settings(texts: &[String], rolls: usize) -> Result<Vec<Setting>, Invalid> {
    let read = |text: &String| {
        read(text).ok_or_else(|| Field("for").refuse(text, Wanted::Sweep(MOST_ROLLS)))
    };
    let sweeps: Vec<_> = texts.iter().map(read).collect::<Result<_, _>>()?;
    let sizes = sweeps.iter().map(|sweep| sweep.values.len() as u64);
    if sizes.fold(rolls as u64, u64::saturating_mul) > MOST_ROLLS {
        return Err(Invalid::TooManyRolls(MOST_ROLLS));
    }
    let mut names = std::collections::HashSet::new();
    if let Some(again) = sweeps.iter().find(|sweep| !names.insert(sweep.name.to_lowercase())) {
        return Err(Invalid::SweptTwice(again.name.clone()));
    }
    Ok(combinations(&sweeps))
}

fn combinations(sweeps: &[Sweep]) -> Vec<Setting> {
    sweeps.iter().fold(vec![Setting::new()], |settings, sweep| {
        let with =
            |setting: &Setting, value| [&setting[..], &[(sweep.name.clone(), value)]].concat();
        let each = |setting| sweep.values.iter().map(move |&value| with(setting, value));
        settings.iter().flat_map(each).collect()
    })
}

pub(crate) fn rules_with<'a>(
    rules: Rules,
    setting: impl IntoIterator<Item = &'a (String, i64)>,
) -> Rules {
    setting.into_iter().fold(rules, |rules, (name, value)| rules.constant(name, *value))
}

/// Writes a setting as `n=3, m=2`, unless it is empty.
pub fn described(setting: &Setting) -> Option<String> {
    let parts: Vec<_> = setting.iter().map(|(name, value)| format!("{name}={value}")).collect();
    (!parts.is_empty()).then(|| parts.join(", "))
}

pub fn full_name(name: &str, setting: &Setting) -> String {
    described(setting).map_or_else(|| name.to_owned(), |setting| format!("{name} ({setting})"))
}

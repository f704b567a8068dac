//! The language of the locale in force.

use pascaline_core::input::Language;

/// Follows gettext. The first of three variables that is set names the locale, and `LANGUAGE` may
/// list preferences before it, unless that locale is the plain C.
fn named_by(variable: impl Fn(&str) -> Option<String>) -> Option<Vec<String>> {
    let set = |name| variable(name).filter(|value| !value.is_empty());
    let locale = ["LC_ALL", "LC_MESSAGES", "LANG"].into_iter().find_map(set)?;
    if matches!(locale.split('.').next(), Some("C" | "POSIX")) {
        return Some(Vec::new());
    }
    let preferred = set("LANGUAGE").unwrap_or_default();
    Some(preferred.split(':').map(str::to_owned).chain([locale]).collect())
}

/// Gives the first language that the system names and we have, or else English.
pub fn system_language() -> Language {
    let names = named_by(|name| std::env::var(name).ok())
        .unwrap_or_else(|| sys_locale::get_locales().collect());
    names.iter().find_map(|name| Language::of_code(name)).unwrap_or(Language::English)
}

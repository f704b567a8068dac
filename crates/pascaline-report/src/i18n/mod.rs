//! The two languages, and their catalogues under `locales/`.

mod fields;
mod grammar;
mod numbers;
#[cfg(test)]
mod tests;

pub use fields::{english_flag, flag_name};
pub use fluent_bundle::FluentArgs;

use fluent_bundle::concurrent::FluentBundle;
use fluent_bundle::{FluentResource, FluentValue};
use pascaline_core::Part;
use pascaline_core::input::Language;
use std::collections::BTreeMap;
use std::sync::OnceLock;

/// How a host names the fields of a request.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Naming {
    /// A field is a flag, such as `--to-hit` or `--toucher`.
    Flags,
    /// A field is a key, such as `to_hit`.
    Keys,
    /// A field is the label of its box on the web page, or its key if it has no box.
    Labels,
}

/// Whom a sentence is for.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Locale {
    pub language: Language,
    pub naming: Naming,
}

macro_rules! topics {
    ($($topic:literal $(if $is_needed:expr)?),* $(,)?) => {
        [$(($topic, match () {
            $(() if !$is_needed => ["", ""],)?
            () => [
                include_str!(concat!("../../locales/en/", $topic, ".ftl")),
                include_str!(concat!("../../locales/fr/", $topic, ".ftl")),
            ],
        })),*]
    };
}

const IS_NATIVE: bool = cfg!(not(target_family = "wasm"));

/// A key starts with the name of its topic. A topic is only parsed when it is first used, which
/// keeps a quick command quick. A build of the site leaves out those that it has no use for.
const TOPICS: &[(&str, [&str; 2])] = &topics![
    "anydice",
    "classics" if Part::Classics.is_built(),
    "connect4" if Part::Connect4.is_built(),
    "counting" if Part::Dice.is_built(),
    "dice",
    "error",
    "fault",
    "game",
    "help" if IS_NATIVE,
    "import" if Part::Weapons.is_built(),
    "page",
    "play" if IS_NATIVE,
    "prompt" if IS_NATIVE,
    "python" if IS_NATIVE,
    "quatre21" if Part::Tabletop.is_built(),
    "reading",
    "simulation" if Part::Dice.is_built(),
    "tabletop" if Part::Tabletop.is_built(),
    "usage",
    "weapons" if Part::Weapons.is_built(),
    "web",
    "yams" if Part::Tabletop.is_built(),
];

/// Words a message, as in `say!(locale, "key", name = value, …)`.
#[macro_export]
macro_rules! say {
    ($locale:expr, $key:expr $(, $name:ident = $value:expr)* $(,)?) => {{
        #[allow(unused_mut)]
        let mut arguments = $crate::i18n::FluentArgs::new();
        $(arguments.set(stringify!($name), $value);)*
        $locale.message($key, &arguments)
    }};
}

impl Locale {
    fn bundle(self, key: &str) -> Option<&'static FluentBundle<FluentResource>> {
        type Bundles = [[OnceLock<FluentBundle<FluentResource>>; 3]; 2];
        static BUNDLES: [Bundles; TOPICS.len()] =
            [const { [const { [const { OnceLock::new() }; 3] }; 2] }; TOPICS.len()];
        let topic = TOPICS.iter().position(|(topic, _)| key.split('-').next() == Some(topic))?;
        Some(BUNDLES[topic][self.language as usize][self.naming as usize].get_or_init(|| {
            let mut bundle =
                FluentBundle::new_concurrent(Vec::from_iter(self.language.code().parse()));
            bundle.set_use_isolating(false);
            self.add_functions(&mut bundle);
            let source = TOPICS[topic].1[self.language as usize].to_owned();
            bundle.add_resource_overriding(
                FluentResource::try_new(source).unwrap_or_else(|(partial, _)| partial),
            );
            bundle
        }))
    }

    /// A message may say `{FIELD("to_hit")}`, `{COUNT($mean, "point", "points")}` or
    /// `{NAMED($name, "Le")}`. A new bundle has no function for them to clash with.
    fn add_functions(self, bundle: &mut FluentBundle<FluentResource>) {
        use FluentValue::{Error, Number, String};
        let _ = bundle.add_function("FIELD", move |arguments, _| match arguments {
            [String(key)] => self.field(key).into(),
            _ => Error,
        });
        let _ = bundle.add_function("COUNT", move |arguments, _| {
            let (amount, one, several) = match arguments {
                [String(amount), String(one), String(several)] => (amount.clone(), one, several),
                [Number(amount), String(one), String(several)] => {
                    (amount.as_string(), one, several)
                }
                _ => return Error,
            };
            grammar::counted(&amount, [one, several], self.language).into()
        });
        let _ = bundle.add_function("NAMED", |arguments, _| match arguments {
            [String(name), String(article)] => grammar::named(name, article).into(),
            _ => Error,
        });
    }

    /// Every message of a topic whose messages take no arguments.
    pub fn messages(self, topic: &str) -> BTreeMap<&'static str, String> {
        let lines = TOPICS
            .iter()
            .filter(|(name, _)| *name == topic)
            .flat_map(|(_, sources)| sources[0].lines());
        let keys =
            lines.filter(|line| line.starts_with(topic)).filter_map(|line| line.split(' ').next());
        keys.map(|key| (key, say!(self, key))).collect()
    }

    pub fn has(self, key: &str) -> bool {
        self.bundle(key).is_some_and(|bundle| bundle.has_message(key))
    }

    /// Advice about flags has a twin for the page's boxes, whose key ends in `-on-page`.
    pub fn message(self, key: &str, arguments: &FluentArgs<'_>) -> String {
        let twin = (self.naming == Naming::Labels).then(|| format!("{key}-on-page"));
        let key = twin.as_deref().filter(|twin| self.has(twin)).unwrap_or(key);
        let mut errors = Vec::new();
        let format = |bundle: &FluentBundle<_>| {
            Some(
                bundle
                    .format_pattern(bundle.get_message(key)?.value()?, Some(arguments), &mut errors)
                    .into_owned(),
            )
        };
        let message = self.bundle(key).and_then(format);
        debug_assert!(message.is_some() && errors.is_empty(), "{key}: {errors:?}");
        message.unwrap_or_else(|| key.to_owned())
    }

    /// Writes "a, b and c".
    pub fn list(self, items: &[String]) -> String {
        self.joined(items, ["and", "et"])
    }

    /// Writes "a, b or c".
    pub fn alternatives(self, items: &[String]) -> String {
        self.joined(items, ["or", "ou"])
    }

    /// Writes "3 to 6", or just "3".
    pub fn span(self, low: String, high: String) -> String {
        if low == high { low } else { say!(self, "dice-range", low = low, high = high) }
    }

    pub fn semicolon(self) -> &'static str {
        if self.language == Language::French { " ; " } else { "; " }
    }

    fn joined(self, items: &[String], word: [&str; 2]) -> String {
        match items {
            [others @ .., last] if !others.is_empty() => {
                format!("{} {} {last}", others.join(", "), word[self.language as usize])
            }
            _ => items.concat(),
        }
    }
}

//! The words of the notation, in English and in French.

use crate::syntax::{Aim, PoolFunction};

/// No name can be one of these.
pub(super) const KEYWORDS: [&str; 8] = ["let", "in", "if", "then", "else", "and", "or", "not"];
/// Every dialect has these functions.
pub(super) const FUNCTIONS: [&str; 9] =
    ["abs", "min", "max", "floor", "ceil", "round", "repeat", "matching", "straight"];

const FRENCH: &[(&str, &[&str])] = &[
    ("let", &["soit", "soient"]),
    ("in", &["dans"]),
    ("if", &["si"]),
    ("then", &["alors"]),
    ("else", &["sinon"]),
    ("and", &["et"]),
    ("or", &["ou"]),
    ("not", &["non"]),
    ("given", &["sachant"]),
    ("of", &["de", "parmi"]),
    ("floor", &["plancher"]),
    ("ceil", &["plafond"]),
    ("round", &["arrondi"]),
    ("repeat", &["répéter", "repeter"]),
    ("matching", &["identiques"]),
    ("straight", &["suite"]),
    ("size", &["taille"]),
    ("count", &["compter", "compte"]),
    ("nth", &["rang"]),
    ("unique", &["distincts"]),
    ("sets", &["groupes"]),
    ("without", &["sans"]),
    ("common", &["communs"]),
    ("beats", &["bat"]),
    ("draw", &["piocher", "pioche", "tirer"]),
    ("each", &["chaque"]),
    ("deck", &["paquet"]),
    ("binomial", &["binomiale"]),
    ("best", &["meilleur"]),
    ("worst", &["pire"]),
];

/// A function that only our own notation has.
#[derive(Clone, Copy, PartialEq)]
pub(super) enum Builtin {
    OfPools(PoolFunction),
    Each,
    Deck,
    Chance,
    Binomial,
    Choice(Aim),
}

pub(super) const BUILTINS: [(&str, Builtin); 15] = [
    ("size", Builtin::OfPools(PoolFunction::Size)),
    ("count", Builtin::OfPools(PoolFunction::Count)),
    ("nth", Builtin::OfPools(PoolFunction::Nth)),
    ("unique", Builtin::OfPools(PoolFunction::Unique)),
    ("sets", Builtin::OfPools(PoolFunction::Sets)),
    ("without", Builtin::OfPools(PoolFunction::Without)),
    ("common", Builtin::OfPools(PoolFunction::Common)),
    ("beats", Builtin::OfPools(PoolFunction::Beats)),
    ("draw", Builtin::OfPools(PoolFunction::Draw)),
    ("each", Builtin::Each),
    ("deck", Builtin::Deck),
    ("chance", Builtin::Chance),
    ("binomial", Builtin::Binomial),
    ("best", Builtin::Choice(Aim::Highest)),
    ("worst", Builtin::Choice(Aim::Lowest)),
];

/// Translates a word in lower case, if it is one of the French ones.
pub(super) fn in_english(word: &str) -> &str {
    FRENCH.iter().find(|(_, french)| french.contains(&word)).map_or(word, |(english, _)| english)
}

pub(super) fn in_french(word: &str) -> &'static [&'static str] {
    FRENCH.iter().find(|(english, _)| *english == word).map_or(&[], |(_, french)| french)
}

pub(super) fn builtin(word: &str) -> Option<Builtin> {
    let word = in_english(word);
    BUILTINS.iter().find(|(name, _)| *name == word).map(|&(_, builtin)| builtin)
}

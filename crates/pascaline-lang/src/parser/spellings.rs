//! What each dialect calls its modifiers.

use crate::Dialect;
use pascaline_dice::{ExplosionKind, Keep};

#[derive(Clone, Copy)]
pub(super) enum Meaning {
    Reroll,
    RerollOnce,
    AtLeast,
    AtMost,
    Rank(fn(u64) -> Keep),
    KeepIf,
    DropIf,
    Explode(ExplosionKind),
    ExplodeOnce,
    /// The points for each die that meets the condition.
    Count(i32),
    /// Foundry's `cf`: a count like `cs`, by default of the lowest face.
    CountFailures,
    /// Only colours the dice at its table.
    Ignored,
    /// Only orders them.
    Sorts,
    /// A longer spelling that must not be read as a shorter one.
    Lacking,
}

use Meaning::*;

const KEEPS: &[(&str, Meaning)] = &[("kh", Rank(Keep::Highest)), ("kl", Rank(Keep::Lowest))];
const DROPS: &[(&str, Meaning)] = &[
    ("k", Rank(Keep::Highest)),
    ("dh", Rank(Keep::DropHighest)),
    ("dl", Rank(Keep::DropLowest)),
    ("d", Rank(Keep::DropLowest)),
];
const BANGS: &[(&str, Meaning)] = &[
    ("!", Explode(ExplosionKind::Extra)),
    ("!!", Explode(ExplosionKind::Compound)),
    ("!p", Explode(ExplosionKind::Penetrating)),
    ("r", Reroll),
    ("ro", RerollOnce),
    ("f", Count(-1)),
];
const CLAMPS: &[(&str, Meaning)] =
    &[("rr", Reroll), ("min", AtLeast), ("max", AtMost), ("cs", Count(1))];
const PASCALINE: &[(&str, Meaning)] = &[("!o", ExplodeOnce)];
const ROLL20: &[(&str, Meaning)] = &[
    ("cs", Ignored),
    ("cf", Ignored),
    ("rr", Lacking),
    ("s", Sorts),
    ("sa", Sorts),
    ("sd", Sorts),
];
const FOUNDRY: &[(&str, Meaning)] = &[
    ("r", RerollOnce),
    ("x", Explode(ExplosionKind::Extra)),
    ("xo", ExplodeOnce),
    ("df", Count(-1)),
    ("cf", CountFailures),
    ("ro", Lacking),
];
const AVRAE: &[(&str, Meaning)] = &[
    ("rr", Reroll),
    ("ro", RerollOnce),
    ("e", Explode(ExplosionKind::Extra)),
    ("mi", AtLeast),
    ("ma", AtMost),
    ("ph", Rank(Keep::DropHighest)),
    ("pl", Rank(Keep::DropLowest)),
    ("k", KeepIf),
    ("p", DropIf),
    ("min", Lacking),
    ("max", Lacking),
];

pub(super) fn of(dialect: Dialect) -> impl Iterator<Item = (&'static str, Meaning)> {
    let tables: &[&[_]] = match dialect {
        Dialect::Pascaline => &[KEEPS, DROPS, BANGS, CLAMPS, PASCALINE],
        Dialect::Roll20 => &[KEEPS, DROPS, BANGS, ROLL20],
        Dialect::Foundry => &[KEEPS, DROPS, CLAMPS, FOUNDRY],
        Dialect::Avrae => &[KEEPS, AVRAE],
    };
    tables.iter().copied().flatten().copied()
}

/// Our spelling of a modifier that people bring from another table.
pub(super) fn translation(letters: &str) -> Option<&'static str> {
    Some(match letters {
        "e" | "x" => "!",
        "xo" => "!o",
        "mi" => "min",
        "ma" => "max",
        "pl" => "dl",
        "ph" => "dh",
        "cf" => "cs",
        "h" | "b" => "kh",
        "l" => "kl",
        _ => return None,
    })
}

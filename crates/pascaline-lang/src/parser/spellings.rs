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
    /// Avrae's `ra`.
    ExplodeOneDie,
    /// Foundry's `cs`, `cf`, `even` and `odd`, `df`, `sf` and `ms`.
    Successes,
    Failures,
    Parity(i64),
    Deduct,
    Subtract,
    Margin,
    /// Roll20's `m`, which only shows the dice that match, and `mt`, which counts their sets.
    Matches,
    Sets,
    /// The modifier only colours the dice at its table.
    Colours,
    /// The modifier only sorts the dice at its table.
    Sorts,
    /// The dialect lacks this modifier. It is listed so that it is not read as a shorter one.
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
const CLAMPS: &[(&str, Meaning)] = &[("rr", Reroll), ("min", AtLeast), ("max", AtMost)];
const PASCALINE: &[(&str, Meaning)] = &[("!o", ExplodeOnce), ("cs", Count(1))];
const ROLL20: &[(&str, Meaning)] = &[
    ("cs", Colours),
    ("cf", Colours),
    ("rr", Lacking),
    ("s", Sorts),
    ("sa", Sorts),
    ("sd", Sorts),
    ("m", Matches),
    ("mt", Sets),
    ("min", Lacking),
    ("max", Lacking),
];
const FOUNDRY: &[(&str, Meaning)] = &[
    ("r", RerollOnce),
    ("x", Explode(ExplosionKind::Extra)),
    ("xo", ExplodeOnce),
    ("cs", Successes),
    ("cf", Failures),
    ("even", Parity(0)),
    ("odd", Parity(1)),
    ("df", Deduct),
    ("sf", Subtract),
    ("ms", Margin),
    ("ro", Lacking),
];
const AVRAE: &[(&str, Meaning)] = &[
    ("rr", Reroll),
    ("ro", RerollOnce),
    ("e", Explode(ExplosionKind::Extra)),
    ("ra", ExplodeOneDie),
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

/// What each modifier is called in our notation, Roll20, Foundry and Avrae, where it exists. The
/// spellings after those four belong to none of them.
const TRANSLATIONS: &[&[&str]] = &[
    &["!", "!", "x", "e"],
    &["!o", "", "xo", ""],
    &["ro", "ro", "r", "ro"],
    &["rr", "r", "rr", "rr"],
    &["min", "", "min", "mi"],
    &["max", "", "max", "ma"],
    &["dl", "dl", "dl", "pl", "d"],
    &["dh", "dh", "dh", "ph"],
    &["cs", "", "cs", "", "cf"],
    &["kh", "kh", "kh", "kh", "h", "b"],
    &["kl", "kl", "kl", "kl", "l"],
];

/// Returns the dialect's own spelling of a modifier that people bring from another table.
pub(super) fn translation(letters: &str, dialect: Dialect) -> Option<&'static str> {
    let spellings = TRANSLATIONS.iter().find(|spellings| spellings.contains(&letters))?;
    Some(spellings[dialect as usize]).filter(|ours| !ours.is_empty() && *ours != letters)
}

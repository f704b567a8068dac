//! The closed list of words that may stand beside an amount without changing it.
//!
//! They are written as tokens are keyed, with no capitals or accents. A hyphen reads as a space.

use std::collections::HashMap;
use std::sync::LazyLock;

/// The most tokens in one entry.
pub const LONGEST_PHRASE: usize = 4;

#[derive(Clone, Copy, PartialEq)]
pub enum Class {
    /// It describes an amount. After `+` it could be a character's score, as `force` is.
    Type,
    /// It may also come after `+`, as in `1d8 + stun`.
    Effect,
}

const TYPES: &str = "
    acid, arcane, ballistic, bashing, bludgeon, bludgeoning, blunt, chaos, chaotic, cold, crush,
    crushing, cut, cutting, dark, earth, electric, electrical, electricity, energy, force, frost,
    heat, holy, ice, impact, impaling, kinetic, laser, lethal, lightning, magic, magical, mental,
    necrotic, non lethal, nonlethal, normal, physical, pierce, piercing, plasma, precision,
    psychic, radiant, radiation, shadow, slash, slashing, sonic, spirit, stabbing, subdual,
    thunder, unholy, vitality, void, water, wind,
    acide, cinetique, contondant, coupant, eau, ecrasant, electricite, electrique, energie, estoc,
    foudre, froid, glace, letal, letaux, magie, magique, necrotique, non letal, non letaux, ombre,
    percant, perforant, physique, psychique, radieux, sacre, sonore, taille, temporaire, tonnerre,
    tranchant,
    b, c, e, i, p, r, s, t, blud, bludg, cr, elec, mag, phy, phys, pi, pierc, prc, slsh,
    cont, perf, temp, tranch,
    adamantine, argent, cold iron, fer froid, silver, silvered,
    damage, degat, dm, dmg, dommage, hp, point, pt, pts, pv,
    1 h, 1 hand, 1 handed, 2 h, 2 hands, 2 handed, one hand, one handed, two hands, two handed,
    melee, ranged, thrown, versatile,
    1 main, 2 mains, a 1 main, a 2 mains, a deux mains, a une main, deux mains, une main,
    polyvalent";

const EFFECTS: &str = "
    ap, armor piercing, armour piercing, bleed, bleeding, blind, burn, burning, daze, disarm,
    disease, entangle, fire, flame, grab, grapple, impale, knockback, knockdown, paralysis,
    paralyze, poison, prone, shock, sleep, slow, stun, stunned, stunning, trip, venom,
    assomme, assommant, aveuglement, brulure, choc, empalement, enchevetrement, etourdi,
    etourdissant, etourdissement, etourdit, feu, flamme, maladie, paralysie, perce armure,
    renversement, saignement, sommeil, venin";

/// These may join two entries, as in `phy or mag` and `points de dégâts`.
pub const JOINERS: &[&str] =
    &["/", ",", "&", "-", "'", ".", "or", "ou", "and", "et", "of", "de", "d"];

pub const UNITS: &[&str] = &[
    "m", "mm", "km", "ft", "foot", "feet", "yd", "yds", "yard", "yards", "meter", "meters",
    "metre", "metres", "pied", "pieds", "square", "squares", "case", "cases",
];

/// These may follow a distance, as in `5 m radius`.
pub const SHAPES: &[&str] =
    &[".", "de", "radius", "rayon", "cone", "line", "ligne", "range", "portee", "blast", "burst"];

static CLASSES: LazyLock<HashMap<&str, Class>> = LazyLock::new(|| {
    let entries = |list: &'static str, class| list.split(',').map(move |word| (word.trim(), class));
    entries(TYPES, Class::Type).chain(entries(EFFECTS, Class::Effect)).collect()
});

/// Plural and feminine endings are allowed on words of four letters or more.
pub fn class(phrase: &str) -> Option<Class> {
    let stems = ["s", "e", "es"].into_iter().filter_map(|ending| phrase.strip_suffix(ending));
    let mut spellings = [phrase].into_iter().chain(stems.filter(|stem| stem.len() >= 4));
    spellings.find_map(|spelling| CLASSES.get(spelling).copied())
}

/// Whether a word is known to bear on the amount, so that ignoring it is never suggested.
pub fn changes_the_amount(word: &str) -> bool {
    const STEMS: [&str; 9] =
        ["doubl", "tripl", "explo", "halv", "multipl", "maxim", "minim", "reroll", "relanc"];
    const WORDS: [&str; 22] = [
        "per", "par", "each", "every", "chaque", "twice", "times", "fois", "half", "moitie", "max",
        "min", "minus", "moins", "str", "dex", "for", "mod", "bonus", "level", "niveau", "ace",
    ];
    STEMS.iter().any(|stem| word.starts_with(stem))
        || WORDS.contains(&word)
        || UNITS.contains(&word)
}

/// Whether a text is something that a table says of a weapon, in place of an amount.
pub fn is_said_of_weapons(text: &str) -> bool {
    const WORDS: [&str; 12] = [
        "special", "speciale", "none", "aucun", "aucune", "varies", "variable", "see", "voir",
        "no", "yes", "oui",
    ];
    let words = crate::input::plain_words(text);
    let is_an_effect = class(&words.join(" ")) == Some(Class::Effect);
    is_an_effect || words.first().is_some_and(|first| WORDS.contains(&first.as_str()))
}

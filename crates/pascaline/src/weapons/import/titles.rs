//! What people call their columns.

use crate::i18n::plain_words;

pub const DAMAGE: &[&str] =
    &["damage", "damages", "dmg", "degats", "degat", "dommages", "dommage", "dm", "dgt", "dgts"];
pub const DICE: &[&str] = &[
    "dice",
    "des",
    "damagedice",
    "damageroll",
    "dmgdice",
    "desdedegats",
    "dededegats",
    "jetdedegats",
];
pub const NAME: &[&str] = &["name", "nom", "weaponname", "nomdelarme", "nomarme"];
pub const WEAPON: &[&str] = &["weapon", "arme", "weapons", "armes", "item", "objet"];
pub const COUNT: &[&str] = &[
    "count",
    "dice",
    "des",
    "number",
    "nombre",
    "nb",
    "n",
    "a",
    "numdice",
    "dicecount",
    "numberofdice",
    "nombrededes",
    "nbdes",
    "nbdedes",
];
pub const SIDES: &[&str] = &[
    "sides",
    "faces",
    "die",
    "de",
    "b",
    "dicesides",
    "diesize",
    "dicesize",
    "nombredefaces",
    "nbfaces",
    "nbdefaces",
];
pub const BONUS: &[&str] = &["bonus", "modifier", "mod", "modificateur", "plus", "c"];
pub const DAMAGE_BONUS: &[&str] = &[
    "damagebonus",
    "dmgbonus",
    "bonusdamage",
    "damagemodifier",
    "bonusdegats",
    "bonusdedegats",
    "bonusauxdegats",
];
pub fn is_one_of(title: &str, names: &[&str]) -> bool {
    let mut words = plain_words(title);
    words.dedup();
    names.contains(&&*words.concat())
}

pub fn mentions(title: &str, names: &[&str]) -> bool {
    let words = plain_words(title);
    words.iter().any(|word| names.contains(&&**word))
        && !words.iter().any(|word| word.starts_with("type"))
}

pub fn names_damage(title: &str) -> bool {
    [DAMAGE, DICE, SIDES].iter().any(|names| is_one_of(title, names)) && title.len() > 2
}

pub fn names_name(title: &str) -> bool {
    is_one_of(title, NAME) || is_one_of(title, WEAPON)
}

//! What people call their columns. A title is read as a set of ideas, in any order and either
//! language, so that `Nb attaques` and `attacks_per_round` need no entry of their own.

use crate::input::plain_words;
use crate::weapons::settings::Key;

/// The work of reading one title.
pub const WORK: u64 = 3000;
/// A longer text is a sentence.
const LONGEST_TITLE: usize = 100;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Meaning {
    Name,
    Weapon,
    /// Such as `English name`.
    OtherName,
    Damage,
    /// Such as `Dmg (S)` or `two_handed_damage`.
    OtherDamage,
    /// Whole rolls, a number of dice or a kind of die, as its cells will show.
    Dice,
    DiceCount,
    /// It counts dice only if there are sides beside it.
    Count,
    Sides,
    DamageBonus,
    /// It could add to the attack or to the damage.
    Bonus,
    Min,
    Max,
    Setting(Key),
    /// `Attack` may hold names, bonuses or numbers of attacks.
    Attack,
    /// It bears on a fight, in a way that the title does not settle.
    Combat,
    /// The same, even if its cells are words.
    Rune,
    Unknown,
}

impl Meaning {
    pub fn gives_damage(self) -> bool {
        matches!(self, Self::Damage | Self::OtherDamage | Self::Dice | Self::Sides)
    }

    pub fn changes_the_result(self) -> bool {
        matches!(self, Self::Setting(_) | Self::DamageBonus | Self::Bonus)
    }

    /// Whether it needs no title above it to be understood.
    pub fn is_its_own_subject(self) -> bool {
        matches!(self, Self::Name | Self::Weapon | Self::Damage | Self::Setting(_))
    }
}

const NAME: u32 = 1;
const WEAPON: u32 = 1 << 1;
const DAMAGE: u32 = 1 << 2;
const DICE: u32 = 1 << 3;
const COUNT: u32 = 1 << 4;
const SIDES: u32 = 1 << 5;
const BONUS: u32 = 1 << 6;
const MIN: u32 = 1 << 7;
const MAX: u32 = 1 << 8;
const ATTACK: u32 = 1 << 9;
const ATTACKS: u32 = 1 << 10;
const HIT: u32 = 1 << 11;
const CRIT: u32 = 1 << 12;
const RANGE: u32 = 1 << 13;
const FACTOR: u32 = 1 << 14;
const CHANCE: u32 = 1 << 15;
const ROUND: u32 = 1 << 16;
const ROLL: u32 = 1 << 17;
const SIZE: u32 = 1 << 18;
const TYPE: u32 = 1 << 19;
const MEAN: u32 = 1 << 20;
const SPEED: u32 = 1 << 21;
const RUNE: u32 = 1 << 22;
const OTHER: u32 = 1 << 23;

fn idea(word: &str) -> u32 {
    match word {
        "name" | "nom" | "names" | "noms" => NAME,
        "weapon" | "weapons" | "arme" | "armes" | "item" | "objet" => WEAPON,
        "damage" | "damages" | "dmg" | "dam" | "degats" | "degat" | "dommages" | "dommage"
        | "dm" | "dgt" | "dgts" | "deg" => DAMAGE,
        "dice" | "die" => DICE,
        "count" | "number" | "num" | "nombre" | "nb" | "nbr" | "nbre" => COUNT,
        "sides" | "side" | "faces" | "denomination" => SIDES,
        "bonus" | "modifier" | "mod" | "modificateur" | "plus" | "adds" => BONUS,
        "min" | "minimum" | "mini" => MIN,
        "max" | "maximum" | "maxi" => MAX,
        "attack" | "attaque" | "atk" | "att" => ATTACK,
        "attacks" | "attaques" => ATTACKS,
        "hit" | "tohit" | "toucher" | "touche" => HIT,
        "crit" | "critical" | "critique" | "critiques" | "crits" => CRIT,
        "range" | "threat" | "threshold" | "seuil" | "zone" | "plage" => RANGE,
        "multiplier" | "mult" | "multiplicateur" => FACTOR,
        "chance" | "chances" | "probability" | "probabilite" => CHANCE,
        "round" | "turn" | "tour" => ROUND,
        "roll" | "jet" => ROLL,
        "size" | "taille" => SIZE,
        "type" | "types" | "kind" => TYPE,
        "average" | "avg" | "mean" | "moyenne" | "moyen" | "moyens" | "moy" => MEAN,
        "rune" | "runes" => RUNE,
        "hits" | "coups" | "frappes" | "strikes" | "cdt" | "accuracy" | "precision" | "rof"
        | "cadence" | "shots" | "tirs" | "blows" | "swings" | "speed" | "vitesse" | "ap"
        | "penetration" | "bs" | "ws" | "ct" | "cc" => SPEED,
        "of" | "per" | "to" | "the" | "du" | "la" | "au" | "aux" | "par" | "pour" | "base"
        | "value" | "valeur" | "formula" | "formule" | "amount" | "system" | "data" | "stats" => 0,
        _ => OTHER,
    }
}

/// Splits `dmgDiceNum`, `dmg_dice_num` and `dmg1` too. Numbers are dropped.
fn words(title: &str) -> Vec<String> {
    let mut spaced = String::new();
    for character in title.chars() {
        if character.is_uppercase() && spaced.ends_with(char::is_lowercase) {
            spaced.push(' ');
        }
        spaced.push(if character.is_numeric() { ' ' } else { character });
    }
    // Without their accents, the French for dice are the French for "of".
    let spaced = spaced.to_lowercase().replace('#', " number ");
    let words = spaced.split(|sign: char| sign.is_whitespace() || "_.-/()".contains(sign));
    let marked = words.map(|word| if matches!(word, "dé" | "dés") { "dice" } else { word });
    plain_words(&marked.collect::<Vec<_>>().join(" "))
}

/// Titles that are written as one word, such as `damagebonus`, are read as two.
fn glued(word: &str) -> Option<u32> {
    let halves = (2..word.len().saturating_sub(2)).filter_map(|at| word.split_at_checked(at));
    let mut ideas = halves.map(|(first, second)| (idea(first), idea(second)));
    ideas.find(|&(first, second)| first != OTHER && second != OTHER).map(|ideas| ideas.0 | ideas.1)
}

fn ideas(words: &[String]) -> u32 {
    let of_word = |(index, word): (usize, &String)| {
        let is_inner = index > 0 && index + 1 < words.len();
        match word.as_str() {
            "de" | "des" if !is_inner => DICE,
            "de" | "des" | "d" | "l" if is_inner => 0,
            word if idea(word) == OTHER => glued(word).unwrap_or(OTHER),
            word => idea(word),
        }
    };
    words.iter().enumerate().map(of_word).fold(0, |all, idea| all | idea)
}

pub fn meaning(title: &str) -> Meaning {
    if title.len() > LONGEST_TITLE {
        return Meaning::Unknown;
    }
    let words = words(title);
    let all = ideas(&words);
    if all == WEAPON {
        return Meaning::Weapon;
    }
    let all = all & !WEAPON;
    let is_of_damage = all & DAMAGE != 0;
    let is = |ideas: u32| all == ideas;
    let is_part = |ideas: u32| all & !(DAMAGE | DICE) == ideas;
    let has = |ideas: u32| all & ideas != 0;
    let meanings = [
        (is(NAME) || is(NAME | ATTACK), Meaning::Name),
        (is(DAMAGE) || is(DAMAGE | ROLL) || is(DAMAGE | RANGE), Meaning::Damage),
        (is(DICE) || is(DICE | DAMAGE) || is(DICE | ROLL), Meaning::Dice),
        (is(COUNT), Meaning::Count),
        (is_part(COUNT), Meaning::DiceCount),
        (is_part(SIDES) || is_part(SIDES | COUNT), Meaning::Sides),
        (has(DICE) && (is_part(SIZE) || is_part(TYPE)), Meaning::Sides),
        (is(BONUS), Meaning::Bonus),
        (is_part(BONUS), Meaning::DamageBonus),
        (is_part(MIN), Meaning::Min),
        (is_part(MAX), Meaning::Max),
        (is(HIT) && words.concat() != "hit", Meaning::Setting(Key::ToHit)),
        (is(HIT | BONUS) || is(ATTACK | BONUS), Meaning::Setting(Key::ToHit)),
        (is(HIT | CHANCE), Meaning::Setting(Key::HitChance)),
        (is(CRIT) || is(CRIT | FACTOR) || is(CRIT | HIT), Meaning::Setting(Key::Crit)),
        (is(CRIT | RANGE), Meaning::Setting(Key::CritRange)),
        (all & !(COUNT | ROUND) == ATTACKS, Meaning::Setting(Key::Attacks)),
        (is(ATTACK | COUNT) || is(ATTACK | ROUND), Meaning::Setting(Key::Attacks)),
        (is(ATTACK) || is(HIT) || is(ATTACK | ROLL), Meaning::Attack),
    ];
    if let Some((_, meaning)) = meanings.into_iter().find(|(fits, _)| *fits) {
        return meaning;
    }
    if let Some(key) =
        [Key::Roll, Key::Miss, Key::Once].into_iter().find(|key| key.is_spelled(title))
    {
        Meaning::Setting(key)
    } else if has(NAME) && !is_of_damage {
        Meaning::OtherName
    } else if has(RUNE) {
        Meaning::Rune
    } else if has(TYPE | MEAN) {
        Meaning::Unknown
    } else if is_of_damage && !has(CRIT | BONUS | MIN | MAX | FACTOR | COUNT | SIDES) {
        Meaning::OtherDamage
    } else if has(DAMAGE | BONUS | ATTACK | ATTACKS | HIT | CRIT | FACTOR | SPEED | ROUND) {
        Meaning::Combat
    } else {
        Meaning::Unknown
    }
}

/// Whether the title says that its criticals are factors, so that `3` is `x3`.
pub fn names_a_factor(title: &str) -> bool {
    ideas(&words(title)) & FACTOR != 0
}

/// Whether the title names one die, so that `8` under it is `d8`.
pub fn names_one_die(title: &str) -> bool {
    let lower = title.to_lowercase();
    lower
        .split(|sign: char| !sign.is_alphabetic())
        .any(|word| matches!(word, "die" | "dé" | "damagedie"))
}

/// Titles of one letter only mean something together: `a`, `b` and `c` are those of `aDb+c`, and
/// a wargame's profile has attacks under `A`, strength under `S` or `F`, and damage under `D`.
pub fn meanings(header: &[&str]) -> Vec<Meaning> {
    let has = |letter: &str| header.iter().any(|title| title.eq_ignore_ascii_case(letter));
    let of_title = |title: &&str| match title.to_ascii_lowercase().as_str() {
        "a" if has("b") => Meaning::DiceCount,
        "b" if has("a") => Meaning::Sides,
        "c" if has("a") && has("b") => Meaning::DamageBonus,
        "n" => Meaning::Count,
        "d" if has("n") => Meaning::Sides,
        "d" => Meaning::Dice,
        "a" | "shots" | "tirs" if has("d") => Meaning::Setting(Key::Attacks),
        "s" | "f" | "pa" if has("d") => Meaning::Combat,
        _ => meaning(title),
    };
    header.iter().map(of_title).collect()
}

#[test]
fn titles_are_read_by_their_ideas() {
    let cases: [(Meaning, &[&str]); 12] = [
        (Meaning::Name, &["Nom de l’arme", "weaponName", "NAME"]),
        (Meaning::Damage, &["DÉGÂTS", "Jet de dégâts", "dmg1", "system.damage.value", "Damage*"]),
        (Meaning::Dice, &["Dés de dégâts", "des", "damage.damage_dice", "damagedice"]),
        (Meaning::DiceCount, &["Nombre de dés", "dmg_dice_num", "numdice", "# dice"]),
        (Meaning::Sides, &["Nb de faces", "dmg_dice_size", "Type de dé"]),
        (Meaning::DamageBonus, &["Bonus aux dégâts", "dmgbonus"]),
        (Meaning::OtherDamage, &["Dmg (M)", "two_handed_damage.damage_dice"]),
        (Meaning::Setting(Key::ToHit), &["To hit", "Toucher", "Bonus d’attaque", "attackBonus"]),
        (Meaning::Setting(Key::Attacks), &["Nb attaques", "Attacks per round", "Attaques/tour"]),
        (Meaning::Setting(Key::CritRange), &["crit-range", "Seuil critique"]),
        (Meaning::Combat, &["Crit damage", "Max hit", "Accuracy"]),
        (Meaning::Unknown, &["Type des dégâts", "damagetype", "Average damage", "Range", "Size"]),
    ];
    for (expected, titles) in cases {
        for title in titles {
            assert_eq!(meaning(title), expected, "{title}");
        }
    }
}

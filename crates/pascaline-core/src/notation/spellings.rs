//! Spellings that people bring from elsewhere, and ours for them.

use crate::input::rewritten;
use pascaline_lang::{Roll, Rules};
use regex_lite::{Captures, Regex};

/// Longer texts are not worth rewriting.
pub const LONGEST: usize = 200;
const REWRITES: &[(&str, &str)] = &[
    (r"\b1?d20(adv|avantage)\b", "2d20kh1"),
    (r"\b1?d20(dis|désavantage)\b", "2d20kl1"),
    (r"(\d) *d[ée]s? +(?:(?:à|a|de) +)?(\d+)(?: +faces)?", "${1}d$2"),
    (r"(\d|\b)d\[([-\d, .]+)\]", "${1}d{$2}"),
    (r"d(\d+) +e(\d+)\b", "d$1!$2"),
    (r"\b1?d20\b(.*?) +(adv|advantage|avantage)$", "2d20kh1$1"),
    (r"\b1?d20\b(.*?) +(dis|disadvantage|désavantage)$", "2d20kl1$1"),
    (r"(d\d+) *(-L\b|drop( the)? lowest)", "${1}dl1"),
    (r"(d\d+) *(-H\b|drop( the)? highest)", "${1}dh1"),
    (r"^(\d+)[kg](\d+)", "${1}d10!!kh$2"),
    (r"\(([^()]*)\)([kd][hl]|cs)", "{$1}$2"),
    (r"(\d) (\d{3})", "$1$2"),
    (r"^(\d+)[.,]5 *[*x×] *(.+)", "($2) * ${1}5 / 10"),
    (r"[*x×] *(\d+)[.,]5$", "* ${1}5 / 10"),
    (r"=>", ">="),
    (r"=<", "<="),
    (r"\|\|", "or"),
    (r"&&", "and"),
];

/// Rewrites a faulty roll, if that makes it sound.
pub fn respelled(text: &str, rules: &Rules) -> Option<String> {
    let ours = without_usual_faces(&rewritten(text, REWRITES, true)?)?;
    (ours != text && Roll::parse(&ours, rules).is_ok()).then_some(ours)
}

/// `3d8!8` becomes `3d8!`.
fn without_usual_faces(text: &str) -> Option<String> {
    let explosion = Regex::new(r"[dD](\d+)!(\d+)").ok()?;
    let shorter = |found: &Captures<'_>| {
        if found[1] == found[2] { format!("d{}!", &found[1]) } else { found[0].to_owned() }
    };
    Some(explosion.replace_all(text, shorter).into_owned())
}

pub fn is_versus(word: &str) -> bool {
    ["vs", "vs.", "versus", "contre"].iter().any(|known| known.eq_ignore_ascii_case(word))
}

/// The two sides of `2d6 vs 1d12+1`, if both are rolls of dice.
pub fn two_rolls(text: &str, rules: &Rules) -> Option<[String; 2]> {
    let words: Vec<_> = text.split_whitespace().collect();
    let at = words.iter().position(|word| is_versus(word))?;
    let sides = [words[..at].join(" "), words[at + 1..].join(" ")];
    let is_a_roll = |side: &String| side.contains(['d', 'D']) && Roll::parse(side, rules).is_ok();
    sides.iter().all(is_a_roll).then_some(sides)
}

#[test]
fn spellings_are_recognised() {
    let spellings = [
        ("1d20 + 5 adv", "2d20kh1 + 5"),
        ("4d6-L", "4d6dl1"),
        ("4d6 drop lowest", "4d6dl1"),
        ("6k3", "6d10!!kh3"),
        ("(2d6)kh1", "{2d6}kh1"),
        ("1 000d6", "1000d6"),
        ("1,5*d6", "(d6) * 15 / 10"),
        ("si d6=>3 alors 1 sinon 0", "si d6>=3 alors 1 sinon 0"),
        ("1d[0,0,4]", "1d{0,0,4}"),
        ("3d8 e8", "3d8!"),
        ("3d8 e7", "3d8!7"),
        ("1d20adv+2", "2d20kh1+2"),
        ("2 dés 6", "2d6"),
        ("3 dés à 8 faces", "3d8"),
    ];
    for (theirs, ours) in spellings {
        assert_eq!(respelled(theirs, &Rules::default()).as_deref(), Some(ours));
    }
}

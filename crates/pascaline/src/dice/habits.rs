//! Spellings that people bring from elsewhere, and ours for them.

use crate::habits::rewritten;
use pascaline_lang::{Roll, Rules};

const REWRITES: [(&str, &str); 18] = [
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
    (r" *#.*", ""),
    (r"\bsi\b", "if"),
    (r"\balors\b", "then"),
    (r"\bsinon\b", "else"),
    (r"\bou\b|\|\|", "or"),
    (r"\bet\b|&&", "and"),
    (r"\bnon\b", "not"),
];

/// A faulty roll rewritten, if that makes it sound.
pub fn respelled(text: &str, rules: &Rules) -> Option<String> {
    rewritten(text, &REWRITES, true).filter(|ours| ours != text && Roll::parse(ours, rules).is_ok())
}

#[test]
fn habits_are_recognised() {
    let habits = [
        ("1d20 + 5 adv", "2d20kh1 + 5"),
        ("4d6-L", "4d6dl1"),
        ("4d6 drop lowest", "4d6dl1"),
        ("6k3", "6d10!!kh3"),
        ("(2d6)kh1", "{2d6}kh1"),
        ("1 000d6", "1000d6"),
        ("1,5*d6", "(d6) * 15 / 10"),
        ("si d6=>3 alors 1 sinon 0 # essai", "if d6>=3 then 1 else 0"),
    ];
    for (theirs, ours) in habits {
        assert_eq!(respelled(theirs, &Rules::default()).as_deref(), Some(ours));
    }
}

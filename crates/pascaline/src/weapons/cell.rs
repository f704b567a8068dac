//! Damage as tables write it, turned into plain notation.

use regex_lite::{Captures, Regex};
use std::sync::LazyLock;

/// One reading of a cell.
#[derive(Clone)]
pub struct Damage {
    pub notation: String,
    /// The range that it was written as, such as `2-12`.
    pub range: Option<String>,
}

macro_rules! pattern {
    ($pattern:literal) => {{
        static PATTERN: LazyLock<Regex> =
            LazyLock::new(|| Regex::new($pattern).expect("the pattern is valid"));
        &*PATTERN
    }};
}

/// Words that change the amount, or belong to the notation, so are not a damage type.
const MEANINGFUL: [&str; 32] = [
    "str", "dex", "x", "per", "par", "each", "every", "chaque", "twice", "fois", "times", "minus",
    "moins", "half", "moitié", "double", "max", "min", "or", "ou", "k", "kh", "kl", "dh", "dl",
    "ro", "rr", "cs", "to", "à", "d", "df",
];

pub fn has_dice(text: &str) -> bool {
    pattern!(r"(?i)(^|[^a-z])[dw]([0-9%{(]|f\b)").is_match(text)
}

fn range(text: &str) -> Option<Captures<'_>> {
    pattern!(r"^(\d{1,9}) *(?:-|–|−|to|à) *(\d{1,9})( *\+.*| +[^ \d*/x+-].*|[ *§†‡]*)$")
        .captures(text.trim())
}

/// Whether a cell is more likely damage than anything else.
pub fn looks_like_damage(text: &str) -> bool {
    let starts_well = pattern!(r"(?i)^[ (\[{*]*(\d+ *\()?\d* ?[dw] ?([0-9%{(]|f\b)").is_match(text);
    starts_well || range(text).is_some()
}

/// As a spreadsheet saves a range that it took for a date: `08-Jan`, `2-déc.`
pub fn looks_like_date(text: &str) -> bool {
    pattern!(r"(?i)^\d\d?-(jan|feb|fév|mar|apr|avr|ma[iy]|ju[inl]|aug|aoû|sep|oct|nov|d[eé]c)[a-z]{0,2}\.?$").is_match(text)
}

/// The lowest critical roll and the multiplier of `19-20`, `19-20/x2` or `20/x3`.
pub fn threat(text: &str) -> Option<(String, String)> {
    let found = pattern!(r"(?i)^(?:(1\d) *[-–] *20|(20)) *(?:[/,]? *([x×] *\d))?$")
        .captures(text.trim())?;
    let lowest = found.get(1).or(found.get(2).filter(|_| found.get(3).is_some()))?;
    Some((
        lowest.as_str().to_owned(),
        found.get(3).map_or("dice", |times| times.as_str()).to_owned(),
    ))
}

/// Each alternative of a cell; none if it holds no number at all. `values` are those of `--set`.
pub fn read(cell: &str, values: &[(String, String)]) -> Vec<Damage> {
    let spaced: String = cell
        .chars()
        .map(|character| if character.is_whitespace() { ' ' } else { character })
        .collect();
    let text = substituted(&spaced, values);
    if !text.contains(|character: char| character.is_ascii_digit()) && !has_dice(&text) {
        return Vec::new();
    }
    if pattern!(r"(?i)\b(let|if)\b").is_match(&text) {
        return vec![Damage { notation: text.trim().to_owned(), range: None }];
    }
    // `12 (2d6 + 5)` gives the average, then the dice.
    let text = pattern!(r"(?i)(^|[^a-z0-9*/+-] *)\d+ *\((\d*[dw]\d[^()]*)\)")
        .replace_all(text.trim(), "$1$2");
    let text = pattern!(r"(?i)\bplus\b").replace_all(&text, "+");
    let text = pattern!(r"(?i)\b(\d+) ?([dw]) ?(\d)").replace_all(&text, "$1$2$3");
    // `1d8 (1d10)` and `2d6 (+1d6 fire)` offer a second roll.
    let text = pattern!(r"(?i)^([^()]*[dw]\d+(?: *[+-] *\d+)?) +\((\d*[dw]\d[^()]*)\)$")
        .replace(&text, "$1 / $2");
    let text = pattern!(r"(?i)^([^()]*[dw]\d+(?: *[+-] *\d+)?) +\((\+ *\d*[dw]\d[^()]*)\)$")
        .replace(&text, "$1 / $1$2");
    alternatives(&text).into_iter().map(one).collect()
}

pub fn substituted(text: &str, values: &[(String, String)]) -> String {
    let is_in_word = |character: char| character.is_alphanumeric() || character == '_';
    let mut result = String::new();
    for piece in text.split_inclusive(|character| !is_in_word(character)) {
        let word = piece.trim_end_matches(|character| !is_in_word(character));
        match values.iter().rfind(|(name, _)| *name == word.to_lowercase()) {
            Some((_, value)) => result += &format!("({value}){}", &piece[word.len()..]),
            None => result += piece,
        }
    }
    result
}

/// A slash before dice or a range offers another roll; before anything else it divides.
fn alternatives(text: &str) -> Vec<&str> {
    let (mut parts, mut start) = (Vec::new(), 0);
    for separator in pattern!(r"(?i)/| or | ou ").find_iter(text) {
        let (before, after) = (&text[start..separator.start()], &text[separator.end()..]);
        let is_outside_brackets =
            before.matches(['(', '{', '[']).count() == before.matches([')', '}', ']']).count();
        let next = after.split('/').next().unwrap_or_default();
        let is_another = looks_like_damage(next)
            || (separator.as_str() != "/"
                && next.trim().starts_with(|first: char| first.is_ascii_digit()));
        if is_outside_brackets && is_another {
            parts.push(before);
            start = separator.end();
        }
    }
    parts.push(&text[start..]);
    parts
}

fn one(text: &str) -> Damage {
    let Some(found) = range(text) else { return Damage { notation: bare(text), range: None } };
    let [low, high] = [1, 2].map(|group| found[group].parse::<i64>().unwrap_or(0));
    let dice = match high - low {
        // Not a range, and never a subtraction: as listed faces it is refused with its mend.
        ..0 => format!("d{{{low}..{high}}}"),
        0 => low.to_string(),
        _ if low > 0 && high % low == 0 => format!("{low}d{}", high / low),
        width => format!("1d{}{:+}", width + 1, low - 1),
    };
    Damage { notation: bare(&(dice + &found[3])), range: Some(format!("{low}-{high}")) }
}

/// Without footnote marks, and the words that follow a number, which name a type of damage.
fn bare(text: &str) -> String {
    let mut kept: Vec<&str> = Vec::new();
    let text = text.trim().trim_end_matches(|mark| "*§†‡¹²³⁴⁵⁶⁷⁸⁹ ".contains(mark));
    for word in text.split(' ').filter(|word| !word.is_empty()) {
        let letters = word.trim_matches(['(', ')', ',', '.', '*']).to_lowercase();
        let is_type = !letters.is_empty()
            && letters
                .chars()
                .all(|character| character.is_alphabetic() || "/'’".contains(character));
        let follows_number = kept.last().is_some_and(|last| {
            last.ends_with(|end: char| end.is_alphanumeric() || ")}]!%".contains(end))
                && !MEANINGFUL.contains(last)
        });
        let closes_more = word.ends_with(')')
            && !word.starts_with('(')
            && kept.iter().any(|earlier| earlier.contains('('));
        if !is_type || !follows_number || closes_more || MEANINGFUL.contains(&&*letters) {
            kept.push(word);
        }
    }
    kept.join(" ")
}

#[test]
fn cells_are_read_as_tables_mean_them() {
    let cases: &[(&str, &[&str])] = &[
        ("1d8 tranchant", &["1d8"]),
        ("1 piercing", &["1"]),
        ("1d3 *", &["1d3"]),
        ("1d2§", &["1d2"]),
        ("1d6 B/P (cold iron)", &["1d6"]),
        ("2 D 6\u{a0}+ 1", &["2D6 + 1"]),
        ("12 (2d6 + 5) slashing damage plus 3 (1d6) fire", &["2d6 + 5 + 1d6"]),
        ("1d6 / 1d8", &["1d6", "1d8"]),
        ("2D10 ou 3D10+2", &["2D10", "3D10+2"]),
        ("1-6/2-8", &["1d6", "2d4"]),
        ("1d8 (1d10)", &["1d8", "1d10"]),
        ("2d6 (+1d6 feu)", &["2d6", "2d6+1d6"]),
        ("1d8 STR", &["1d8 STR"]),
        ("2d6/2", &["2d6/2"]),
        ("2*(1d6)", &["2*(1d6)"]),
        ("1-8", &["1d8"]),
        ("2–12 fire", &["2d6"]),
        ("2-7", &["1d6+1"]),
        ("0-3", &["1d4-1"]),
        ("1D6+Imp", &["1D6+(1d4)"]),
        ("1d6 + STR", &["1d6 + STR"]),
        ("1d6 per level", &["1d6 per level"]),
        ("2d6 x 2", &["2d6 x 2"]),
        ("-", &[]),
        ("stun", &[]),
    ];
    for (cell, expected) in cases {
        let notations: Vec<_> = read(cell, &[("imp".to_owned(), "1d4".to_owned())])
            .into_iter()
            .map(|damage| damage.notation)
            .collect();
        assert_eq!(notations, *expected, "{cell}");
    }
}

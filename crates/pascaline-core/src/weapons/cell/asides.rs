//! What may follow an amount and is not part of it. Each function gives the number of tokens that
//! its aside takes from the start of `tokens`.

use super::Vocabulary;
use super::tokens::{Kind, Token, has, number_at};
use super::words::{self, Class, JOINERS, LONGEST_PHRASE, SHAPES, UNITS};

/// `*`, `†`, `²` or `[1]`. A star before an amount multiplies.
pub fn footnote(tokens: &[Token]) -> Option<usize> {
    let next = tokens.get(1);
    if has(tokens, 0, &["*"]) {
        let multiplies = next.is_some_and(|next| match next.kind {
            Kind::Word => words::class(&next.key).is_none() && !next.is_any(&["or", "ou", "plus"]),
            Kind::Sign if next.is("(") => !has_only_words(&tokens[2..]),
            Kind::Sign if next.is("-") => tokens.get(2).is_some_and(|number| !number.is_spaced),
            Kind::Sign => next.is("{"),
            _ => next.is_amount(),
        });
        return (!multiplies).then_some(1);
    }
    if has(tokens, 0, &["†", "‡", "§", "¶", "°"]) {
        return Some(1);
    }
    let is_mark = next.is_some_and(|mark| mark.kind != Kind::Sign && mark.key.len() == 1);
    (has(tokens, 0, &["["]) && is_mark && has(tokens, 2, &["]"])).then_some(3)
}

fn has_only_words(tokens: &[Token]) -> bool {
    let inside = tokens.iter().take_while(|token| !token.is(")"));
    !inside.take(20).any(Token::is_amount)
}

/// One entry of the closed list, the longest that fits.
fn phrase(tokens: &[Token], vocabulary: &Vocabulary) -> Option<(usize, Class)> {
    let mut text = String::new();
    let mut found = None;
    for (index, token) in tokens.iter().take(LONGEST_PHRASE).enumerate() {
        match token.kind {
            Kind::Sign if index > 0 && token.is("-") => continue,
            Kind::Word | Kind::Number if index == 0 => text += &token.key,
            Kind::Word | Kind::Number => text = text + " " + &token.key,
            _ => break,
        }
        let ignored = vocabulary
            .ignored
            .iter()
            .any(|word| word.chars().eq(text.chars().filter(|&sign| sign != ' ')))
            .then_some(Class::Effect);
        found = ignored.or(words::class(&text)).map(|class| (index + 1, class)).or(found);
    }
    // With a number or a test stuck to it, it is a modifier of the dice, as in `4d6p1`.
    let is_modifier = |next: &Token| {
        !next.is_spaced && (next.is_amount() || next.is_any(&["<", ">", "=", "(", "!"]))
    };
    found.filter(|&(length, _)| !tokens.get(length).is_some_and(is_modifier))
}

/// Entries of the closed list and what joins them, and the class of the last one.
fn phrases(tokens: &[Token], vocabulary: &Vocabulary) -> Option<(usize, Class)> {
    let (mut end, mut class) = phrase(tokens, vocabulary)?;
    loop {
        let joiners = tokens[end..].iter().take(2).take_while(|token| token.is_any(JOINERS));
        let start = end + joiners.count();
        let Some((length, next)) = phrase(&tokens[start..], vocabulary) else { break };
        (end, class) = (start + length, next);
    }
    Some((end + usize::from(has(tokens, end, &["."])), class))
}

/// Words before an amount, as in `versatile 1d10`.
pub fn leading_words(tokens: &[Token], vocabulary: &Vocabulary) -> Option<usize> {
    let (length, _) = phrases(tokens, vocabulary)?;
    let length = length + usize::from(has(tokens, length, &[":"]));
    tokens.get(length).is_some_and(|next| next.kind == Kind::Dice).then_some(length)
}

/// `slashing`, `(cold iron)`, `[fire]`, `de feu` or `+ stun`.
pub fn description(tokens: &[Token], vocabulary: &Vocabulary) -> Option<usize> {
    let first = tokens.first()?;
    if first.is_any(&["(", "["]) {
        let start = 1 + usize::from(has(tokens, 1, &["+"]));
        let (length, class) = phrases(&tokens[start..], vocabulary)?;
        let is_closed = has(tokens, start + length, &[")", "]"]);
        return (is_closed && (start == 1 || class == Class::Effect)).then_some(start + length + 1);
    }
    let is_added = first.is_any(&["+", "plus", "and", "et", "&", "-"]);
    let start = match first.key.as_str() {
        "d" if has(tokens, 1, &["'"]) => 2,
        "," | ";" | "de" | "of" => 1,
        _ => usize::from(is_added),
    };
    // A long dash parts two facts, and so does any dash in `1d8 - 2 hands`.
    let only_parts =
        first.is("-") && first.is_spaced && (first.text == "—" || number_at(tokens, 1).is_some());
    if is_added && phrase(&tokens[start..], vocabulary)?.1 != Class::Effect && !only_parts {
        return None;
    }
    // Stuck to dice, these letters explode and reroll them.
    if !first.is_spaced && first.is_any(&["e", "r"]) && first.text == first.key {
        return None;
    }
    let (length, class) = phrases(&tokens[start..], vocabulary)?;
    let end = start + length;
    // In `AP -2` and `stun +1` the number rates the effect, and is no damage.
    let is_rated = class == Class::Effect
        && has(tokens, end, &["+", "-"])
        && number_at(tokens, end + 1).is_some()
        && !tokens[end - 1].is_any(&["fire", "feu", "poison"]);
    (!is_rated).then_some(end)
}

/// `/3 yards`, `- 5 m radius` or `(30 ft.)`.
pub fn distance(tokens: &[Token]) -> Option<usize> {
    let first = tokens.first()?;
    let is_parted = first.is_any(&["/", ",", ";", "("]) || (first.is("-") && first.is_spaced);
    let start = usize::from(is_parted);
    number_at(tokens, start).filter(|_| is_parted || first.is_spaced)?;
    let has_decimals =
        has(tokens, start + 1, &[".", ","]) && number_at(tokens, start + 2).is_some();
    let unit = start + if has_decimals { 3 } else { 1 };
    if !has(tokens, unit, UNITS) {
        return None;
    }
    let end = unit + 1 + tokens[unit + 1..].iter().take_while(|word| word.is_any(SHAPES)).count();
    if first.is("(") { has(tokens, end, &[")"]).then_some(end + 1) } else { Some(end) }
}

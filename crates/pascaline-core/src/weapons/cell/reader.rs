//! Walks through a cell, leaves its asides out, and parts its alternatives.

use super::critical::{self, Threat};
use super::tokens::{self, Kind, Token, has};
use super::{CellError, CellErrorKind, Doubt, Origin, Vocabulary, asides};

/// A bracket that restates or replaces an amount closes within so many tokens.
const LONGEST_BRACKET: usize = 40;

/// One alternative of a cell.
#[derive(Clone, Default)]
pub struct Part {
    pub tokens: Vec<Token>,
    pub threat: Option<Threat>,
    pub doubts: Vec<Doubt>,
    has_dice: bool,
    /// Whether dice have come since the last `+` or `-`. Looking back would be slow in a long cell.
    last_term_has_dice: bool,
    /// Whether something has ended it, so that nothing more may be added.
    is_closed: bool,
}

struct Reader<'a> {
    tokens: &'a [Token],
    at: usize,
    origin: Origin,
    vocabulary: &'a Vocabulary,
    earlier: Vec<Part>,
    part: Part,
    /// How many of the brackets that were kept are open.
    depth: isize,
    /// Closing brackets to leave out, by index, and whether each one ends the part.
    closings: Vec<(usize, bool)>,
    /// Whether something was left out since the last token that was kept.
    has_gap: bool,
    /// In a comparison, `and` is the notation's own word.
    has_comparison: bool,
}

pub fn alternatives(
    tokens: &[Token],
    origin: Origin,
    vocabulary: &Vocabulary,
) -> Result<Vec<Part>, CellError> {
    let mut reader = Reader {
        tokens,
        at: 0,
        origin,
        vocabulary,
        earlier: Vec::new(),
        part: Part::default(),
        depth: 0,
        closings: Vec::new(),
        has_gap: false,
        has_comparison: tokens.iter().any(|token| token.is_any(&["<", ">", "=", "≤", "≥"])),
    };
    while reader.at < tokens.len() {
        let left_out = match reader.is_after_an_amount() {
            true => reader.after_an_amount(),
            false => reader.before_an_amount()?,
        };
        match left_out {
            Some(length) => {
                reader.at += length;
                reader.has_gap = true;
            }
            None => reader.keep()?,
        }
    }
    // A threat that only comes at the end is that of every alternative.
    if reader.earlier.iter().all(|part| part.threat.is_none()) {
        reader.earlier.iter_mut().for_each(|part| part.threat = reader.part.threat);
    }
    reader.earlier.push(reader.part);
    Ok(reader.earlier)
}

impl Reader<'_> {
    fn is_after_an_amount(&self) -> bool {
        match &self.part.tokens[..] {
            [] => false,
            // The word is a modifier, as in `4d6kh`.
            [.., before, last] if last.kind == Kind::Word => {
                let follows_dice = before.is_amount() || before.is("!");
                !last.is_spaced && follows_dice && !last.is_any(&["x", "d"])
            }
            [.., last] => last.is_amount() || last.is_any(&[")", "}", "]", "!", "%"]),
        }
    }

    /// Gives the number of tokens to leave out, if the next one is not to be kept.
    fn after_an_amount(&mut self) -> Option<usize> {
        if let Some((_, ends_part)) = self.closings.pop_if(|closing| closing.0 == self.at) {
            self.part.is_closed |= ends_part;
            return Some(1);
        }
        let rest = &self.tokens[self.at..];
        let is_after_a_modifier = self.part.tokens.last()?.kind == Kind::Word && !rest[0].is_spaced;
        if is_after_a_modifier && rest[0].is_any(&["(", "["]) {
            return None;
        }
        let penetrates = self.part.tokens.last()?.is("!") && rest[0].is("p") && !rest[0].is_spaced;
        if penetrates {
            return None;
        }
        let aside = asides::footnote(rest).or_else(|| asides::description(rest, self.vocabulary));
        let doubt = aside.and_then(|_| self.doubt_about_a_letter(rest));
        self.part.doubts.extend(doubt.filter(|doubt| !self.part.doubts.contains(doubt)));
        if aside.is_some() || self.depth != 0 {
            return aside;
        }
        if rest[0].is("#") && rest[0].is_spaced {
            return Some(rest.len());
        }
        if let Some((length, threat)) = critical::suffix(rest).filter(|_| self.part.has_dice) {
            let is_doubtful = rest[0].is("(") && threat.from.is_none() && length == 4;
            self.part.doubts.extend(threat.factor.filter(|_| is_doubtful).map(Doubt::Critical));
            self.part.is_closed = true;
            return self.part.threat.replace(threat).is_none().then_some(length);
        }
        if let Some(length) = asides::distance(rest) {
            let distance = tokens::joined(&rest[..length]);
            let distance = distance.trim_matches(|sign: char| !sign.is_alphanumeric());
            self.part.doubts.push(Doubt::Distance(distance.to_owned()));
            self.part.is_closed = true;
            return Some(length);
        }
        self.next_alternative(rest).or_else(|| self.is_idle(rest).then_some(1))
    }

    /// A few letters are both types of damage and modifiers, when they are stuck to dice.
    fn doubt_about_a_letter(&self, rest: &[Token]) -> Option<Doubt> {
        let letter = match rest {
            [first, ..] if first.is_spaced || !self.part.last_term_has_dice => return None,
            [first, ..] if first.is_any(&["p", "r", "e"]) => first,
            [bracket, letter, ..] if bracket.is("[") && letter.is("p") => letter,
            _ => return None,
        };
        Some(if letter.is("p") { Doubt::Piercing } else { Doubt::Capital(letter.text.clone()) })
    }

    /// Whether the next token is a final full stop, or a line break that parts nothing.
    fn is_idle(&self, rest: &[Token]) -> bool {
        rest[0].kind == Kind::LineBreak || (rest[0].is(".") && rest.len() == 1)
    }

    fn next_alternative(&mut self, rest: &[Token]) -> Option<usize> {
        let first = &rest[0];
        let is_bracket = first.is("(");
        let is_word = first.is_any(&["or", "ou"]);
        if !(is_bracket || is_word || first.is_any(&["/", "|"]) || first.kind == Kind::LineBreak) {
            return None;
        }
        let mut start = 1 + usize::from(is_bracket && has(rest, 1, &["or", "ou"]));
        start += rest[start..].iter().take_while(|token| token.kind == Kind::LineBreak).count();
        start += asides::leading_words(&rest[start..], self.vocabulary).unwrap_or(0);
        // `2d6 (+1d6 fire)` offers the sum as a second roll.
        let is_added = is_bracket && has(rest, start, &["+"]);
        let next = &rest[start + usize::from(is_added)..];
        let is_number = next.first().is_some_and(|token| token.kind == Kind::Number);
        let is_range = tokens::range(next).is_some() && !is_bracket;
        let is_another = starts_with_dice(next) || is_range || (is_word && is_number);
        if !is_another || (is_bracket && !self.part.has_dice) {
            return None;
        }
        if is_bracket {
            self.closings.push((self.at + closing(rest)?, true));
        }
        let mut part = Part::default();
        if is_added {
            part = Part { is_closed: false, ..self.part.clone() };
        }
        if first.kind == Kind::LineBreak {
            part.doubts.push(Doubt::Lines);
        }
        self.earlier.push(std::mem::replace(&mut self.part, part));
        Some(start)
    }

    fn before_an_amount(&mut self) -> Result<Option<usize>, CellError> {
        let rest = &self.tokens[self.at..];
        if rest[0].kind == Kind::LineBreak {
            return Ok(Some(1));
        }
        let last = self.part.tokens.last();
        if last.is_none() && self.origin == Origin::Table {
            let words = asides::leading_words(rest, self.vocabulary);
            if words.is_some() {
                return Ok(words);
            }
        }
        // `3-18 (3d6)` gives the range of its dice first.
        if let Some(bounds) = tokens::range(rest).filter(|_| last.is_none() && has(rest, 3, &["("]))
            && let Some(end) = closing(&rest[3..]).map(|length| 3 + length)
            && twice_the_mean(&rest[4..end]) == Some(i128::from(bounds.0) + i128::from(bounds.1))
        {
            self.closings.push((self.at + end, false));
            return Ok(Some(4));
        }
        if last.is_none_or(|last| last.is("+")) { self.stat_block(rest) } else { Ok(None) }
    }

    /// Leaves out the mean and the brackets of `12 (2d6 + 5)`.
    fn stat_block(&mut self, rest: &[Token]) -> Result<Option<usize>, CellError> {
        let (Some(stated), true) = (rest[0].number(), has(rest, 1, &["("])) else {
            return Ok(None);
        };
        let Some(end) = closing(&rest[1..]).map(|length| 1 + length) else { return Ok(None) };
        let Some(twice) = twice_the_mean(&rest[2..end]) else { return Ok(None) };
        let is_multiplied = has(rest, end + 1, &["*", "x"]) && rest.len() > end + 2;
        if (2 * i128::from(stated) - twice).abs() > 1 || is_multiplied {
            let span = rest[0].span.start..rest[end].span.end;
            return Err(CellError { kind: CellErrorKind::NotTheMean, span });
        }
        if !rest[1].is_spaced {
            self.part.doubts.push(Doubt::Mean(stated.to_string()));
        }
        self.closings.push((self.at + end, false));
        Ok(Some(2))
    }

    fn keep(&mut self) -> Result<(), CellError> {
        let mut token = self.tokens[self.at].clone();
        let span = token.span.clone();
        if self.part.is_closed {
            return Err(CellError { kind: CellErrorKind::Unexpected, span });
        }
        if token.kind == Kind::Word && token.key.starts_with('@') {
            return Err(CellError { kind: CellErrorKind::UnsetName, span });
        }
        let adds = token.is("plus") || (token.is_any(&["and", "et", "&"]) && !self.has_comparison);
        if adds && self.is_after_an_amount() {
            token = Token { kind: Kind::Sign, text: "+".to_owned(), key: "+".to_owned(), ..token };
        }
        // What stood on both sides of a gap must not be glued into one number.
        let is_after_a_space = self.part.tokens.last().is_some_and(|last| last.is_spaced);
        token.is_spaced |= self.has_gap
            && (self.is_after_an_amount() && token.kind != Kind::Sign
                || !self.is_after_an_amount() && is_after_a_space);
        self.has_gap = false;
        self.depth += token.depth_change();
        self.part.has_dice |= token.kind == Kind::Dice;
        self.part.last_term_has_dice &= !token.is_any(&["+", "-"]);
        self.part.last_term_has_dice |= token.kind == Kind::Dice;
        self.part.tokens.push(token);
        self.at += 1;
        Ok(())
    }
}

fn starts_with_dice(tokens: &[Token]) -> bool {
    let is_stat_block = tokens::number_at(tokens, 0).is_some() && has(tokens, 1, &["("]);
    let start = if is_stat_block { 2 } else { usize::from(has(tokens, 0, &["("])) };
    tokens.get(start).is_some_and(|token| token.kind == Kind::Dice)
}

/// The index of the bracket that closes the one which the tokens start with.
fn closing(tokens: &[Token]) -> Option<usize> {
    let mut depth = 0;
    tokens.iter().take(LONGEST_BRACKET).position(|token| {
        depth += token.depth_change();
        depth == 0
    })
}

/// `None` unless the tokens add and subtract dice and numbers, and start with dice.
fn twice_the_mean(tokens: &[Token]) -> Option<i128> {
    let twice = |term: &Token| match term.key.split_once(['d', 'w']) {
        Some((count, sides)) if term.kind == Kind::Dice => {
            let count: u32 = if count.is_empty() { 1 } else { count.parse().ok()? };
            Some(i128::from(count) * (1 + i128::from(sides.parse::<u32>().ok()?)))
        }
        _ => Some(2 * i128::from(term.number()?)),
    };
    let (first, rest) = tokens.split_first().filter(|(first, _)| first.kind == Kind::Dice)?;
    rest.chunks(2).try_fold(twice(first)?, |sum, pair| match pair {
        [sign, term] if sign.is("+") => Some(sum + twice(term)?),
        [sign, term] if sign.is("-") => Some(sum - twice(term)?),
        _ => None,
    })
}

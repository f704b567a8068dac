//! Tells arithmetic from what only looks like it: ranges, dates and lists.

use super::reader::Part;
use super::tokens::{self, Kind, Token, has, joined, number_at};
use super::{CellError, CellErrorKind, Damage, Doubt, Origin};

const MONTHS: &[&str] = &[
    "jan", "janv", "feb", "fev", "fevr", "mar", "mars", "apr", "avr", "may", "mai", "jun", "juin",
    "jul", "juil", "aug", "aout", "sep", "sept", "oct", "nov", "dec",
];

/// `02/12/2026`, `2026-01-06` or `08-Jan`: spreadsheets turn `1-8` into these.
pub fn is_date(tokens: &[Token], origin: Origin) -> bool {
    if tokens.len() <= 6 && tokens.iter().any(|token| token.is_any(MONTHS)) {
        return true;
    }
    let [day, sign, month, same_sign, year, ..] = tokens else { return false };
    let has_a_year = day.text.len() == 4 || year.text.len() == 4;
    [day, month, year].iter().all(|token| token.kind == Kind::Number)
        && sign.is_any(&["/", "-", "."])
        && same_sign.key == sign.key
        && (has_a_year || origin == Origin::Table)
}

pub fn damage(part: Part, origin: Origin) -> Result<Damage, CellError> {
    let Part { tokens, threat, mut doubts, .. } = part;
    let range = tokens::range(&tokens).filter(|_| tokens.len() == 3 || has(&tokens, 3, &["+"]));
    let notation = match range {
        Some((low, high)) if low > high => {
            let span = tokens[0].span.start..tokens[2].span.end;
            return Err(CellError { kind: CellErrorKind::BackwardsRange, span });
        }
        Some((low, high)) => {
            doubts.push(Doubt::Range(format!("{low}-{high}")));
            dice_of_range(low, high) + &joined(&tokens[3..])
        }
        None => joined(&tokens),
    };
    if origin == Origin::Table {
        doubts.extend(table_doubts(&tokens, if range.is_some() { 3 } else { 0 })?);
    }
    Ok(Damage { notation, threat, doubts })
}

fn dice_of_range(low: i64, high: i64) -> String {
    if low == high {
        low.to_string()
    } else if low > 0 && high % low == 0 {
        format!("{low}d{}", high / low)
    } else {
        format!("1d{}{:+}", (high - low).saturating_add(1), low - 1)
    }
}

fn sides(dice: &Token) -> Option<&str> {
    dice.key.split_once('d').map(|(_, sides)| sides)
}

/// Refuses what the notation would accept with a meaning that a table is unlikely to give it.
fn table_doubts(tokens: &[Token], start: usize) -> Result<Vec<Doubt>, CellError> {
    let has_dice = tokens.iter().any(|token| token.kind == Kind::Dice);
    let mut doubts = Vec::new();
    let mut depth = 0;
    for (index, token) in tokens.iter().enumerate().skip(start) {
        let refuse = |kind| Err(CellError { kind, span: token.span.clone() });
        let next = tokens.get(index + 1);
        let is_before_dice = next.is_some_and(|next| next.kind == Kind::Dice);
        let is_factor = token.is_spaced
            && next.is_some_and(|next| !next.is_spaced)
            && matches!(number_at(tokens, index + 1), Some(2..=4));
        depth += token.depth_change();
        match token.key.as_str() {
            "+" | "-" if index == 0 && !has_dice => return refuse(CellErrorKind::BonusAlone),
            ":" | "#" => return refuse(CellErrorKind::Unexpected),
            "[" if !has(tokens, index + 1, &["<", ">", "=", "≤", "≥"]) => {
                let label = &tokens[index..];
                let end = label.iter().find(|token| token.is("]")).unwrap_or(token).span.end;
                let span = token.span.start..end;
                return Err(CellError { kind: CellErrorKind::Unexpected, span });
            }
            "," | ";" if depth == 0 && is_before_dice => {
                return refuse(CellErrorKind::SeveralAmounts);
            }
            "/" | "-" if depth == 0 && !has_dice => return refuse(CellErrorKind::SeveralAmounts),
            "x" if is_factor && has_dice => return refuse(CellErrorKind::FactorOrCritical),
            "/" | "x" if depth == 0 => doubts.push(Doubt::Arithmetic(token.text.clone())),
            // `1-5d6` and `6d6-4d6` run from one number of dice to another.
            "-" if is_before_dice
                && index == 1
                && [None, sides(&tokens[2])].contains(&sides(&tokens[0]))
                && tokens[0].kind != Kind::Name =>
            {
                return refuse(CellErrorKind::SeveralAmounts);
            }
            "-" if depth == 0 && is_before_dice => {
                doubts.push(Doubt::Arithmetic(token.text.clone()));
            }
            _ if token.is_amount()
                && next.is_some_and(|next| next.is_amount() && next.is_spaced) =>
            {
                return refuse(CellErrorKind::SeveralAmounts);
            }
            _ => {}
        }
    }
    doubts.dedup();
    Ok(doubts)
}

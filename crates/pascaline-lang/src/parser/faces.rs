//! The faces that a die lists, and the cards of a deck.

use super::cursor::is_in_word;
use super::names::is_dice;
use super::operators::chain;
use super::{Parsed, Parser};
use crate::diagnostics::{Error, ErrorKind, Expected};
use crate::syntax::{Expression, Face, Kind, Marks, Operator, Sides};
use pascaline_dice::Operation;

/// Returns the sides of a die, unless its faces hold symbols or depend on a roll.
pub(super) fn plain_sides(faces: &[Face]) -> Option<Sides> {
    let constant = |number: &Expression| match number.kind {
        Kind::Number(number) => Some(number),
        _ => None,
    };
    let plain = |face: &Face| {
        let range = match &face.marks {
            Marks::Number(number) => constant(number)?..=constant(number)?,
            Marks::Range(first, last) => constant(first)?..=constant(last)?,
            Marks::Symbols(_) => return None,
        };
        Some((range, constant(&face.weight)?.unsigned_abs()))
    };
    faces.iter().map(plain).collect::<Option<_>>().map(Sides::Listed)
}

/// Multiplies every weight by the power of ten that makes them all whole.
fn with_whole_weights(mut faces: Vec<Face>) -> Parsed<Vec<Face>> {
    let places =
        |face: &Face| if let Kind::Decimal(_, places) = face.weight.kind { places } else { 0 };
    let most = faces.iter().map(places).max().unwrap_or(0);
    for face in faces.iter_mut().filter(|_| most > 0) {
        let (factor, span) = (10_i64.pow(most - places(face)), face.weight.span.clone());
        let number = |number| Expression::new(Kind::Number(number), span.clone());
        face.weight = match face.weight.kind {
            Kind::Number(digits) | Kind::Decimal(digits, _) => number(
                digits
                    .checked_mul(factor)
                    .ok_or(Error::new(ErrorKind::NumberTooLarge, span.clone()))?,
            ),
            _ => chain(
                face.weight.clone(),
                vec![(Operator::Plain(Operation::Multiply), number(factor))],
            ),
        };
    }
    Ok(faces)
}

impl Parser<'_> {
    /// Reads the list that follows `d{`.
    pub(super) fn listed_faces(&mut self) -> Parsed<Vec<Face>> {
        with_whole_weights(self.faces(true)?)
    }

    /// Reads the list that follows `deck{`.
    pub(super) fn cards(&mut self) -> Parsed<Vec<Face>> {
        self.faces(false)
    }

    fn faces(&mut self, is_a_die: bool) -> Parsed<Vec<Face>> {
        let mut faces = Vec::new();
        loop {
            self.cursor.skip_blanks();
            let start = self.cursor.at;
            let marks = self.marks()?;
            let span = start..self.cursor.at;
            if matches!(&marks, Marks::Symbols(all) if !is_a_die && !matches!(all[..], [(_, 1)])) {
                return Err(Error::new(ErrorKind::CardOfSeveralSymbols, span));
            }
            let weight = if self.cursor.token(":") {
                self.weight(is_a_die)?
            } else {
                Expression::new(Kind::Number(1), span)
            };
            faces.push(Face { marks, weight });
            if !self.cursor.token(",") {
                self.cursor.expect("}")?;
                return Ok(faces);
            }
        }
    }

    fn weight(&mut self, is_a_die: bool) -> Parsed {
        self.cursor.skip_blanks();
        let start = self.cursor.at;
        if !is_a_die || !self.is_ours() {
            return self.face_number(false);
        }
        let mut weight = match self.cursor.decimal()? {
            Some((digits, places)) => {
                Expression::new(Kind::Decimal(digits, places), start..self.cursor.at)
            }
            None => self.face_number(false)?,
        };
        self.doubt_weight(&weight);
        match weight.kind {
            Kind::Number(digits) if self.cursor.token("%") => {
                weight.kind = Kind::Decimal(digits, 2)
            }
            Kind::Decimal(digits, places @ ..=16) if self.cursor.token("%") => {
                weight.kind = Kind::Decimal(digits, places + 2);
            }
            _ => {}
        }
        Ok(weight)
    }

    fn marks(&mut self) -> Parsed<Marks> {
        let start = self.cursor.at;
        if let Some(first) = self.repeated_symbol()? {
            let mut symbols = vec![first];
            while self.cursor.token("+") {
                self.cursor.skip_blanks();
                let next = self.repeated_symbol()?;
                symbols.push(next.ok_or_else(|| self.cursor.expected(Expected::Symbol))?);
            }
            return Ok(Marks::Symbols(symbols));
        }
        let first = self.face_number(true)?;
        if !self.cursor.token("..") {
            return Ok(Marks::Number(first));
        }
        let last = self.face_number(true)?;
        match (&first.kind, &last.kind) {
            (Kind::Number(first), Kind::Number(last)) if last < first => {
                Err(Error::new(ErrorKind::BackwardsRange, start..self.cursor.at)
                    .suggest(format!("{last}..{first}")))
            }
            _ => Ok(Marks::Range(first, last)),
        }
    }

    /// Reads `hit` or `2*hit`, if that comes next.
    fn repeated_symbol(&mut self) -> Parsed<Option<(usize, u64)>> {
        if !self.is_ours() {
            return Ok(None);
        }
        let times = self.cursor.attempt(|cursor| {
            let times = cursor.sees_digit().then(|| cursor.number(false).ok())??;
            cursor.token("*").then_some(times.unsigned_abs())
        });
        self.cursor.skip_blanks();
        let start = self.cursor.at;
        let label = match self.quoted() {
            Some(label) => label,
            None if self.cursor.peek().is_some_and(char::is_alphabetic) => {
                if is_dice(&self.cursor.take_while(is_in_word)) {
                    return Err(Error::new(ErrorKind::ReservedName, start..self.cursor.at));
                }
                self.label(self.cursor.text(start..self.cursor.at))
            }
            None if times.is_some() => return Err(self.cursor.expected(Expected::Symbol)),
            None => return Ok(None),
        };
        Ok(Some((label, times.unwrap_or(1))))
    }

    fn face_number(&mut self, signed: bool) -> Parsed {
        self.cursor.skip_blanks();
        let start = self.cursor.at;
        self.cursor.take("+");
        let number =
            self.modifier_number(signed)?.ok_or_else(|| self.cursor.expected(Expected::Number))?;
        let constant = || Expression::new(Kind::Number(number), start..self.cursor.at);
        Ok(self.rolled.take().unwrap_or_else(constant))
    }
}

//! From text to syntax, by recursive descent. Dialects are translated here and nowhere else.
//!
//! ```text
//! roll       = [name ":"] expression ["#" comment]
//! expression = and {"or" and}
//! and        = not {"and" not}
//! not        = "not" not | sum [comparison sum]
//! sum        = product {("+" | "-") product}
//! product    = unary {("*" | "x" | "/") unary}
//! unary      = ("-" | "+") unary | term
//! term       = "let" name "=" expression "in" expression
//!            | "if" expression "then" expression "else" expression
//!            | [count] ("d" | "w") sides {modifier}
//!            | ("{" expression {"," expression} "}" | "repeat" arguments) {modifier}
//!            | function arguments | name | count
//! count      = number | "(" expression ")"
//! sides      = count | "%" | "f" | "{" faces {"," faces} "}"
//! faces      = integer [".." integer] [":" number]
//! ```
//!
//! A dialect adds what its table has: a command and a comment around the roll, fractions,
//! references to a character's values, and its own modifiers.

mod chat;
mod comments;
mod conditions;
mod cursor;
mod dice;
mod groups;
mod in_order;
mod modifiers;
mod names;
mod operators;
mod references;
mod spellings;
mod stages;
mod successes;
mod terms;

pub(crate) use chat::split_name;
pub(crate) use names::is_free_name;

use crate::diagnostics::{Error, ErrorKind, Span, Warning, WarningKind};
use crate::syntax::{Expression, Kind, Unary};
use crate::{Dialect, Roll, Rules};
use cursor::Cursor;
use std::collections::HashSet;

type Parsed<T = Expression> = Result<T, Error>;

struct Parser<'a> {
    cursor: Cursor<'a>,
    rules: &'a Rules,
    /// Where the roll starts, after any name and command.
    start: usize,
    /// The names in force, outermost first, and whether each holds dice.
    scope: Vec<(String, bool)>,
    depth: usize,
    endless_terms: usize,
    warnings: Vec<Warning>,
    /// Avrae's `adv` or `dis`, until the first term has been read.
    advantage: Option<Span>,
    /// The places of the square brackets that hold a modifier's number, and are no labels.
    bracketed_numbers: HashSet<usize>,
}

pub(crate) fn parse(text: &str, rules: &Rules) -> Parsed<Roll> {
    if text.len() > Roll::LONGEST {
        let end = text.floor_char_boundary(Roll::LONGEST);
        return Err(Error::new(ErrorKind::TooLong, end..end));
    }
    let dialect = rules.dialect;
    let (name, rest) = split_name(text, dialect);
    let after_name = text.len() - rest.len();
    let inline = chat::inline_roll(text, after_name, dialect)?;
    let message = inline.clone().unwrap_or(after_name..text.len());
    let command = chat::command_length(&text[message.clone()], dialect);
    let start = message.start + command.unwrap_or(0);
    let end = chat::comment_start(&text[start..message.end]).map_or(message.end, |at| start + at);
    let advantage = chat::advantage_word(&text[..end], start).filter(|_| dialect == Dialect::Avrae);
    let mut parser = Parser {
        cursor: Cursor::new(&text[..end], start, dialect == Dialect::Roll20, advantage.clone()),
        rules,
        start,
        scope: Vec::new(),
        depth: 0,
        endless_terms: 0,
        warnings: Vec::new(),
        advantage,
        bracketed_numbers: HashSet::new(),
    };
    let expression = parser.whole_roll(command.is_some())?;
    parser.warn_of_labels(start..parser.cursor.at);
    let has_a_comment = parser.comment()? || inline.is_some();
    if name.is_some_and(chat::has_dice) && matches!(expression.kind, Kind::Number(_)) {
        let suggestion = name.is_some_and(|name| !name.contains(' ')).then(|| "/".to_owned());
        parser.warn(WarningKind::NameIsARoll, after_name - 1..after_name, suggestion);
    }
    Ok(Roll {
        name: name.map(str::to_owned),
        expression,
        warnings: parser.warnings,
        explode_depth: rules.explode_depth,
        endless_terms: parser.endless_terms,
        new_dice_are_plain: matches!(dialect, Dialect::Foundry | Dialect::Avrae),
        has_a_comment,
    })
}

impl Parser<'_> {
    fn whole_roll(&mut self, has_a_command: bool) -> Parsed {
        self.cursor.skip_blanks();
        let here = self.cursor.at..self.cursor.at;
        let expression = match self.cursor.peek() {
            Some(_) => self.whole_number()?,
            // Avrae's command alone rolls a d20.
            None if has_a_command && self.rules.dialect == Dialect::Avrae => self.lone_d20(here)?,
            None => return Err(Error::new(ErrorKind::Empty, here)),
        };
        if let Some(advantage) = self.advantage.take() {
            self.warn(WarningKind::IgnoredByTheTable, advantage, None);
        }
        Ok(expression)
    }

    /// Reads an expression. If it may be a fraction, it is rounded as its table rounds a total.
    fn whole_number(&mut self) -> Parsed {
        let is_avrae = self.rules.dialect == Dialect::Avrae;
        Ok(terms::rounded(
            self.expression()?,
            if is_avrae { Unary::Truncate } else { Unary::RoundTotal },
        ))
    }

    fn warn(&mut self, kind: WarningKind, span: Span, suggestion: Option<String>) {
        self.warnings.push(Warning { kind, span, mend: suggestion });
    }

    fn nested<T>(&mut self, read: impl FnOnce(&mut Self) -> Parsed<T>) -> Parsed<T> {
        if self.depth > Roll::DEEPEST {
            return Err(Error::new(ErrorKind::TooDeep, self.cursor.at..self.cursor.at));
        }
        self.depth += 1;
        let result = read(self);
        self.depth -= 1;
        result
    }
}

//! From text to syntax, by recursive descent. Dialects are translated here and nowhere else.
//!
//! ```text
//! roll       = [name ":"] expression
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

mod conditions;
mod cursor;
mod dice;
mod modifiers;
mod names;
mod operators;
mod spellings;
mod stages;
mod terms;

pub(crate) use names::is_free_name;

use crate::diagnostics::{Error, ErrorKind, Expected, Warning, WarningKind};
use crate::syntax::{Expression, Kind};
use crate::{Dialect, Roll, Rules};
use cursor::Cursor;

type Parsed<T = Expression> = Result<T, Error>;

struct Parser<'a> {
    cursor: Cursor<'a>,
    rules: &'a Rules,
    /// The names in force, outermost first, and whether each holds dice.
    scope: Vec<(String, bool)>,
    depth: usize,
    endless_terms: usize,
    warnings: Vec<Warning>,
}

pub(crate) fn parse(text: &str, rules: &Rules) -> Parsed<Roll> {
    if text.len() > Roll::LONGEST {
        let end = text.floor_char_boundary(Roll::LONGEST);
        return Err(Error::new(ErrorKind::TooLong, end..end));
    }
    let mut parser = Parser {
        cursor: Cursor::new(text),
        rules,
        scope: Vec::new(),
        depth: 0,
        endless_terms: 0,
        warnings: Vec::new(),
    };
    let (name, rest) = Roll::split_name(text);
    parser.cursor.at = text.len() - rest.len();
    let (expression, name) = (parser.whole_roll()?, name.map(str::to_owned));
    if let (Some(name), Kind::Number(_)) = (&name, &expression.kind)
        && names::is_dice(
            name.to_lowercase()
                .trim_start_matches(|first: char| first.is_ascii_digit() || first == '('),
        )
    {
        let colon = text.len() - rest.len() - 1;
        parser.warnings.push(Warning {
            kind: WarningKind::NameIsARoll,
            span: colon..colon + 1,
            mend: Some("/".to_owned()),
        });
    }
    let Parser { warnings, endless_terms, .. } = parser;
    Ok(Roll { name, expression, warnings, explode_depth: rules.explode_depth, endless_terms })
}

/// The last colon that is not among listed faces or in a label.
pub(crate) fn name_end(text: &str) -> Option<usize> {
    let (mut depth, last_label_end) = (0_usize, text.rfind(']'));
    let outside = text.char_indices().filter(|&(at, character)| {
        match character {
            '[' if last_label_end < Some(at) => {}
            '{' | '[' => depth += 1,
            '}' | ']' => depth = depth.saturating_sub(1),
            _ => {}
        }
        character == ':' && depth == 0
    });
    outside.last().map(|(at, _)| at)
}

impl Parser<'_> {
    fn whole_roll(&mut self) -> Parsed {
        let commands: &[&str] = match self.rules.dialect {
            Dialect::Pascaline => &[],
            Dialect::Roll20 | Dialect::Foundry => &["/roll", "/r", "/gmroll", "/gr", "/gmr"],
            Dialect::Avrae => &["!roll", "!r"],
        };
        commands.iter().any(|command| self.cursor.token(command));
        self.cursor.skip_blanks();
        if self.cursor.peek().is_none() {
            return Err(Error::new(ErrorKind::Empty, self.cursor.at..self.cursor.at));
        }
        let expression = self.expression()?;
        let end = self.cursor.at;
        self.cursor.skip_blanks();
        if self.cursor.peek().is_none() { Ok(expression) } else { Err(self.leftover(end)) }
    }

    /// The error for text after a whole expression that ends at `end`, with the likely mend.
    fn leftover(&mut self, end: usize) -> Error {
        let start = self.cursor.at;
        let rest = self.cursor.rest().trim_end();
        let are_words =
            rest.len() > 2 && rest.chars().all(|c| c.is_alphabetic() || " '’".contains(c));
        let starts_value = self.cursor.sees_digit() || self.sees_dice();
        let (opens, is_modifier) = (self.cursor.sees("("), self.sees_modifier());
        let error = self.cursor.expected(Expected::Operator);
        let found = self.cursor.text(error.span.clone());
        match found {
            ")" | "}" => error.mend(""),
            _ if opens => error.mend("*("),
            _ if starts_value && start > end => {
                let error =
                    Error { span: end..error.span.end, ..error }.mend(format!(" + {found}"));
                let is_count = self
                    .cursor
                    .text(0..end)
                    .rsplit(|c: char| !cursor::is_in_word(c))
                    .next()
                    .is_some_and(|last| last.parse::<u64>().is_ok());
                if is_count && !found.starts_with(|c: char| c.is_ascii_digit()) {
                    error.mend(found)
                } else {
                    error
                }
            }
            // Words after a roll are a comment in a chat.
            _ if start > end && are_words && self.rules.dialect != Dialect::Pascaline => {
                Error { span: start..start + rest.len(), ..error }.mend(format!("[{rest}]"))
            }
            _ if is_modifier && start > end => {
                Error { span: end..error.span.end, ..error }.mend(found)
            }
            _ => error,
        }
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

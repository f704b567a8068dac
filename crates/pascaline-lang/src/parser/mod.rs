//! From text to syntax, by recursive descent. Dialects are translated here and nowhere else.
//!
//! ```text
//! roll       = [name ":"] ending
//! ending     = "let" definitions "in" ending | expression ["given" expression]
//! expression = and {"or" and}
//! and        = not {"and" not}
//! not        = "not" not | sum {comparison sum}
//! sum        = product {("+" | "-") product}
//! product    = unary {("*" | "x" | "/" | "%" | "mod") unary}
//! unary      = ("-" | "+") unary | term
//! term       = "let" definitions "in" expression
//!            | "if" expression "then" expression "else" expression
//!            | [count] ("d" | "w") sides {modifier}
//!            | ("{" [expression {"," expression}] "}" | "deck" faces) {modifier}
//!            | function arguments {modifier} | name | label | count
//! count      = number | "(" expression {"," expression} ")"
//! sides      = count | "%" | "f" | faces
//! faces      = "{" face {"," face} "}"
//! face       = (integer [".." integer] | symbols {"+" symbols}) [":" number]
//! symbols    = [number "*"] (word | label)
//! definitions = definition {"," definition}
//! definition = (name | [name] "(" [name {"," name}] ")") "=" expression
//! ```
//!
//! A dialect adds what its table has: a command and a comment around the roll, fractions,
//! references to a character's values, and its own modifiers.

mod chat;
mod comments;
mod conditions;
mod cursor;
mod definitions;
mod dice;
mod doubts;
mod faces;
mod games;
mod groups;
mod in_order;
mod lists;
mod modifiers;
mod names;
mod operators;
mod outline;
mod references;
mod spellings;
mod stages;
mod successes;
mod terms;
mod words;

pub(crate) use chat::split_name;
pub(crate) use lists::list;
pub(crate) use names::is_free_name;

use crate::diagnostics::{Error, ErrorKind, Span, Warning, WarningKind};
use crate::syntax::{Expression, Function, Kind, Name, Unary};
use crate::{Dialect, Roll, Rules};
use cursor::{Cursor, LINE_ENDS};
use rustc_hash::{FxHashMap, FxHashSet};

type Parsed<T = Expression> = Result<T, Error>;

struct Parser<'a> {
    cursor: Cursor<'a>,
    rules: &'a Rules,
    /// Where the roll starts, after any name and command.
    start: usize,
    /// The names in force, outermost first, and whether each is sure to hold dice.
    scope: Vec<(Name, bool)>,
    names_given: usize,
    depth: usize,
    endless_terms: usize,
    warnings: Vec<Warning>,
    /// Avrae's `adv` or `dis`, until the first term has been read.
    advantage: Option<Span>,
    /// The places of the square brackets that hold a modifier's number, and are no labels.
    bracketed_numbers: FxHashSet<usize>,
    /// The number of the modifier or face that is being read, if it depends on a roll.
    rolled: Option<Expression>,
    functions: Vec<Function>,
    /// The indexes of the functions in force, outermost first.
    callable: Vec<usize>,
    /// Each call's function, its number of arguments and its place.
    calls: Vec<(usize, usize, Span)>,
    labels: Vec<String>,
    label_indexes: FxHashMap<String, usize>,
    /// The words that the roll's faces declare, in lower case.
    symbols: FxHashSet<String>,
    is_in_a_chance: bool,
    doubts: doubts::Doubts,
}

/// Reads the roll at `place` in the text, with the functions that the `shared` places give.
pub(crate) fn roll(text: &str, shared: &[Span], place: Span, rules: &Rules) -> Parsed<Roll> {
    let text = &text[..place.end];
    if place.len() > Roll::LONGEST {
        let end = text.floor_char_boundary(place.start + Roll::LONGEST);
        return Err(Error::new(ErrorKind::TooLong, end..end));
    }
    let dialect = rules.dialect;
    let (name, rest) = split_name(&text[place.clone()], dialect);
    let after_name = text.len() - rest.len();
    let inline = chat::inline_roll(text, after_name, dialect)?;
    let message = inline.clone().unwrap_or(after_name..text.len());
    let command = chat::command_length(&text[message.clone()], dialect);
    let start = message.start + command.unwrap_or(0);
    // In our notation, the cursor skips the comments of the other lines.
    let last_line =
        text[start..message.end].rfind(LINE_ENDS).filter(|_| dialect == Dialect::Pascaline);
    let last_line = last_line.map_or(start, |at| start + at);
    let comment = chat::comment_start(&text[last_line..message.end], dialect);
    let end = comment.map_or(message.end, |at| last_line + at);
    let mut parser = Parser::after(text, shared, start..end, rules)?;
    let expression =
        parser.whole_roll(command.is_some()).map_err(|error| misplaced(error, text))?;
    parser.warn_of_labels(start..parser.cursor.at);
    let has_a_comment = parser.comment().map_err(|error| misplaced(error, text))?;
    parser.check_calls()?;
    parser.doubt_the_whole();
    if name.is_some_and(chat::has_dice) && matches!(expression.kind, Kind::Number(_)) {
        let suggestion = name.is_some_and(|name| !name.contains(' ')).then(|| "/".to_owned());
        parser.warn(WarningKind::NameIsARoll, after_name - 1..after_name, suggestion);
    }
    Ok(Roll {
        name: name.map(str::to_owned),
        bytes_read: place.len(),
        place,
        expression,
        functions: parser.functions,
        labels: parser.labels,
        names: parser.names_given,
        warnings: parser.warnings,
        explode_depth: rules.explode_depth,
        endless_terms: parser.endless_terms,
        new_dice_are_plain: matches!(dialect, Dialect::Foundry | Dialect::Avrae),
        has_a_comment: has_a_comment || inline.is_some(),
    })
}

/// Names the cause of an error that is at a `given`.
fn misplaced(error: Error, text: &str) -> Error {
    let found = text[error.span.clone()].to_lowercase();
    match (error.kind, words::in_english(&found)) {
        (ErrorKind::Expected(_), "given") => Error::new(ErrorKind::MisplacedCondition, error.span),
        _ => error,
    }
}

impl<'a> Parser<'a> {
    /// Reads the `shared` functions, and returns a parser that is ready for the roll at `place`.
    fn after(text: &'a str, shared: &[Span], place: Span, rules: &'a Rules) -> Parsed<Self> {
        let dialect = rules.dialect;
        let roll = &text[..place.end];
        let advantage =
            chat::advantage_word(roll, place.start).filter(|_| dialect == Dialect::Avrae);
        let parts = shared.iter().chain([&place]).filter(|_| dialect == Dialect::Pascaline);
        let cursor = Cursor::new(roll, place.start, dialect, advantage.clone());
        let mut parser = Self {
            cursor: Cursor::new("", 0, dialect, None),
            rules,
            start: place.start,
            scope: Vec::new(),
            names_given: 0,
            depth: 0,
            endless_terms: 0,
            warnings: Vec::new(),
            advantage,
            bracketed_numbers: FxHashSet::default(),
            rolled: None,
            functions: Vec::new(),
            callable: Vec::new(),
            calls: Vec::new(),
            labels: Vec::new(),
            label_indexes: FxHashMap::default(),
            symbols: parts.flat_map(|part| outline::symbols(&text[part.clone()])).collect(),
            is_in_a_chance: false,
            doubts: doubts::Doubts::default(),
        };
        for part in shared {
            parser.cursor = Cursor::new(&text[..part.end], part.start, dialect, None);
            parser.shared_functions()?;
        }
        parser.cursor = cursor;
        Ok(parser)
    }

    /// Returns whether the text is in our own notation, which alone has the forms of games.
    fn is_ours(&self) -> bool {
        self.rules.dialect == Dialect::Pascaline
    }

    fn whole_roll(&mut self, has_a_command: bool) -> Parsed {
        self.cursor.skip_blanks();
        let here = self.cursor.at..self.cursor.at;
        let expression = match self.cursor.peek() {
            Some(_) => self.with_condition()?,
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

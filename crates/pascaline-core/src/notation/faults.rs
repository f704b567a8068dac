//! A roll's errors and warnings, with what was probably meant.

use super::elsewhere::{self, Elsewhere};
use super::spellings;
use pascaline_lang::{Error, ErrorKind, Roll, Rules, Span, Warning, WarningKind};

const LONGEST_SUGGESTION: usize = 200;
/// A roll shows only so many warnings, since each holds its line.
pub(crate) const MOST_WARNINGS: usize = 20;
const MOST_CORRECTIONS: usize = 4;

#[derive(Clone, Debug)]
pub struct RollError {
    pub text: String,
    pub kind: ErrorKind,
    pub span: Span,
    /// Whether the parser knew of something that could stand at that place.
    pub has_a_guess: bool,
    /// Each of these is the whole roll corrected, or its line in a list, and can be read.
    pub suggestions: Vec<String>,
    pub misreading: Option<Misreading>,
    pub elsewhere: Option<Elsewhere>,
    /// The calls that led there, the last one first.
    pub calls: Vec<String>,
}

/// It explains the whole text, so the usual advice for the kind of error would mislead.
#[derive(Clone, Debug, PartialEq)]
pub enum Misreading {
    /// The roll is spelled as another tool or a book would.
    Spelling,
    /// Two rolls are compared, as in `2d6 vs 1d12`.
    TwoRolls([String; 2]),
}

#[derive(Clone, Debug)]
pub struct RollWarning {
    /// The line that it is about, and the number of that line.
    pub text: String,
    pub line: usize,
    pub kind: WarningKind,
    pub span: Span,
    /// This is the whole roll, written for the other reading.
    pub suggestion: Option<String>,
}

fn replaced(text: &str, span: &Span, replacement: &str) -> String {
    format!("{}{replacement}{}", &text[..span.start], &text[span.end..])
        .replace("  ", " ")
        .trim()
        .to_owned()
}

/// Returns the line on which a span starts, and the part of the span that is in that line.
fn line_around(text: &str, span: &Span) -> (Span, Span) {
    const ENDS: [char; 2] = ['\n', '\r'];
    let start = text[..span.start].rfind(ENDS).map_or(0, |end| end + 1);
    let end = text[span.start..].find(ENDS).map_or(text.len(), |length| span.start + length);
    (start..end, span.start - start..span.end.min(end) - start)
}

/// Follows the parser's first guess at each fault, until the text can be read.
fn corrected(mut text: String, rules: &Rules) -> Option<String> {
    for _ in 0..MOST_CORRECTIONS {
        if text.len() > LONGEST_SUGGESTION {
            return None;
        }
        let Err(error) = Roll::parse(&text, rules) else { return Some(text) };
        text = replaced(&text, &error.span, error.mends.first()?);
    }
    None
}

/// Any other fault is in a text that is understood, and another dialect would change its meaning.
fn is_of_spelling(kind: ErrorKind) -> bool {
    use ErrorKind::*;
    matches!(kind, Expected(_) | UnknownModifier | UnknownName | NotWhole | NotAQuotient | NotAPool)
}

impl RollError {
    pub(crate) fn new(error: &Error, text: &str, rules: &Rules) -> Self {
        let guesses = error.mends.iter().map(|guess| replaced(text, &error.span, guess));
        let mut found = Self {
            text: text.to_owned(),
            kind: error.kind,
            span: error.span.clone(),
            has_a_guess: !error.mends.is_empty(),
            suggestions: guesses.filter_map(|guess| corrected(guess, rules)).collect(),
            misreading: None,
            elsewhere: None,
            calls: error.calls.clone(),
        };
        if text.len() > spellings::LONGEST || Roll::parse(text, rules).is_ok() {
            return found;
        }
        if let Some(respelled) = spellings::respelled(text, rules) {
            found.misreading = Some(Misreading::Spelling);
            found.suggestions = vec![respelled];
        } else if let Some(rolls) = spellings::two_rolls(text, rules) {
            found.misreading = Some(Misreading::TwoRolls(rolls));
            found.suggestions.clear();
        }
        if is_of_spelling(error.kind) || error.kind == ErrorKind::Empty {
            found.elsewhere = elsewhere::other_reading(text, rules);
        }
        found
    }

    /// A line that is faulty on its own gets the advice of a single roll.
    pub(crate) fn in_a_list(error: &Error, text: &str, rules: &Rules) -> Self {
        let (line, span) = line_around(text, &error.span);
        let alone = Roll::parse(&text[line.clone()], rules).err();
        let advised = match alone.filter(|alone| (alone.kind, &alone.span) == (error.kind, &span)) {
            Some(alone) => Self::new(&alone, &text[line.clone()], rules),
            None => Self { misreading: None, elsewhere: None, ..Self::new(error, text, rules) },
        };
        let mut suggestions = advised.suggestions;
        if suggestions.is_empty() || suggestions.iter().any(|whole| whole.contains('\n')) {
            let is_read = |mend: &&String| {
                let mended = [&text[..error.span.start], mend, &text[error.span.end..]].concat();
                Roll::parse_list(&mended, rules).is_ok()
            };
            let lines = error
                .mends
                .iter()
                .filter(is_read)
                .map(|mend| replaced(&text[line.clone()], &span, mend));
            suggestions = lines.filter(|line| line.len() <= LONGEST_SUGGESTION).collect();
        }
        Self { text: text.to_owned(), span: error.span.clone(), suggestions, ..advised }
    }

    /// The name that `for` would give a value to, if the fault is a reference that has none.
    /// `@{selected|str}` is named `selected_str`, and `?{Bonus|one|two}` is named `bonus`.
    pub fn name_of_reference(&self) -> String {
        let reference = &self.text[self.span.clone()];
        let inside = reference.trim_matches(['@', '?', '{', '}', ' ']);
        let name =
            inside.split('|').next().filter(|_| reference.starts_with('?')).unwrap_or(inside);
        let plain = |sign: char| if sign.is_alphanumeric() || sign == '.' { sign } else { '_' };
        name.trim().to_lowercase().chars().map(plain).collect()
    }
}

impl RollWarning {
    pub(crate) fn all(warnings: &[Warning], text: &str) -> impl Iterator<Item = Self> {
        warnings.iter().take(MOST_WARNINGS).map(|warning| Self::new(warning, text))
    }

    fn new(warning: &Warning, text: &str) -> Self {
        let (place, span) = line_around(text, &warning.span);
        let line = &text[place.clone()];
        let mend = warning.mend.as_ref().filter(|_| warning.span.end <= place.end);
        let suggestion = mend.map(|other| replaced(line, &span, other));
        Self {
            text: line.to_owned(),
            line: 1 + text[..place.start].matches('\n').count(),
            kind: warning.kind,
            span,
            suggestion: suggestion.filter(|whole| whole.len() <= LONGEST_SUGGESTION),
        }
    }
}

/// Each of these rolls is mistyped by one character in every way, in every dialect.
#[test]
fn every_roll_that_is_suggested_can_be_read() {
    use pascaline_lang::Dialect::*;
    let rolls = [
        "4d6r1kh3+2",
        "{2d6, d8}cs>=3",
        "max(d4!, 2)",
        "6d10>8f1",
        "3d6x6df1/2",
        "(d4, 2)pl1",
        "d66",
        "let p=2d6 in p",
    ];
    let typos = |roll: &'static str| {
        let at = move |at: usize| {
            ["", " ", "(", "}", "+", "!", "e", "."]
                .map(|typo| format!("{}{typo}{}", &roll[..at], &roll[at + 1..]))
        };
        (0..roll.len()).flat_map(at)
    };
    let mut count = 0;
    for rules in
        [Pascaline, Roll20, Foundry, Avrae].map(|dialect| Rules::default().dialect(dialect))
    {
        for text in rolls.into_iter().flat_map(typos) {
            let budget = pascaline_dice::Budget::new(1_000_000, 1 << 20);
            let suggestions = match Roll::parse(&text, &rules).and_then(|roll| roll.odds(&budget)) {
                Ok(odds) => RollWarning::all(&odds.warnings, &text)
                    .filter_map(|warning| warning.suggestion)
                    .collect(),
                Err(error) => RollError::new(&error, &text, &rules).suggestions,
            };
            for suggestion in suggestions {
                assert!(Roll::parse(&suggestion, &rules).is_ok(), "{text}: {suggestion}");
                count += 1;
            }
        }
    }
    assert!(count > 200, "{count}");
}

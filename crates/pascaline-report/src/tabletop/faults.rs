//! Why a request about 421 or Yams was refused, in words.

use super::words::box_choices;
use crate::i18n::Locale;
use crate::i18n::Naming;
use crate::note::Note;
use crate::say;
use crate::text::shortened;
use pascaline_core::games::players::MOST_PLAYERS;
use pascaline_core::input::Field;
use pascaline_core::tabletop::boxes::BoxError;
use pascaline_core::tabletop::yams::LARGEST_RULE_FILE;
use pascaline_core::tabletop::{DiceError, DiceProblem, Fault};
use pascaline_tabletop::yams::{BadSheet, Sheet, SheetFault};

pub fn dice(error: &DiceError, locale: Locale) -> Note {
    let message = match &error.problem {
        DiceProblem::NotAFace => {
            say!(locale, "tabletop-not-a-face", text = &error.text[error.span.clone()])
        }
        DiceProblem::Miscounted { wanted, found } => {
            let key = if wanted.start() == wanted.end() {
                "tabletop-wrong-count"
            } else {
                "tabletop-too-many"
            };
            say!(locale, key, wanted = *wanted.end(), found = *found)
        }
    };
    Note::new(message).at(&error.text, error.span.clone())
}

pub fn unknown_box(error: &BoxError, locale: Locale) -> String {
    let key = if error.is_ambiguous { "yams-ambiguous-box" } else { "yams-unknown-box" };
    say!(
        locale,
        key,
        text = shortened(&error.text, 24),
        boxes = box_choices(&error.choices, locale).to_lowercase()
    )
}

/// The page's box for `dice` has a label to suit each tool, so there it is marked and not named.
fn in_field(field: Field, note: Note, locale: Locale) -> Note {
    if locale.naming == Naming::Labels && field == Field("dice") {
        return note;
    }
    Note {
        message: say!(
            locale,
            "tabletop-in-flag",
            flag = locale.field(field.0),
            message = &note.message
        ),
        ..note
    }
}

/// The TOML parser only speaks English, so its words are sorted into a few cases.
fn syntax(words: &str, locale: Locale) -> String {
    let quoted: Vec<_> =
        words.split('`').skip(1).step_by(2).map(|word| format!("`{word}`")).collect();
    let key = match words.split(' ').take(2).collect::<Vec<_>>()[..] {
        ["unknown", "field" | "variant"] => "yams-file-unknown",
        ["missing", "field"] => "yams-file-missing",
        ["invalid", "type:" | "value:"] => "yams-file-value",
        ["duplicate", _] => "yams-file-twice",
        _ => "yams-file-syntax",
    };
    say!(
        locale,
        key,
        word = quoted.first().map_or("", String::as_str),
        choices = locale.alternatives(quoted.get(1..).unwrap_or_default())
    )
}

#[deny(clippy::wildcard_enum_match_arm)]
fn rule_file(bad: &BadSheet, text: &str, locale: Locale) -> Note {
    let said = |key| say!(locale, key, most = Sheet::MOST_CATEGORIES);
    let message = match &bad.fault {
        SheetFault::Syntax(words) => syntax(words, locale),
        SheetFault::Version => said("yams-file-version"),
        SheetFault::BoxCount => said("yams-file-box-count"),
        SheetFault::Name => said("yams-file-name"),
        SheetFault::Needs => said("yams-file-needs"),
        SheetFault::Pays => said("yams-file-pays"),
        SheetFault::Threshold => said("yams-file-threshold"),
        SheetFault::Repeat => said("yams-file-repeat"),
        _ => said("error-unknown"),
    };
    let start = text.floor_char_boundary(bad.span.start);
    let line_start = text[..start].rfind('\n').map_or(0, |at| at + 1);
    let line = text[line_start..].lines().next().unwrap_or_default();
    let span =
        [start, bad.span.end].map(|at| line.floor_char_boundary(at.saturating_sub(line_start)));
    Note::new(message)
        .on_line(text[..start].matches('\n').count() + 1, line, span[0]..span[1])
        .hint(say!(locale, "yams-file-hint"))
}

pub fn fault(fault: &Fault, locale: Locale) -> Note {
    Note::new(match fault {
        Fault::Dice(field, error) => return in_field(*field, dice(error, locale), locale),
        Fault::Box { field, list, span, error } => {
            return in_field(
                *field,
                Note::new(unknown_box(error, locale)).at(list, span.clone()),
                locale,
            );
        }
        Fault::RuleFile(bad, text) => return rule_file(bad, text, locale),
        Fault::RuleFileTooLarge => {
            say!(locale, "yams-file-too-large", limit = LARGEST_RULE_FILE >> 10)
        }
        Fault::FiveBoxValue(points) => say!(locale, "yams-five-box-value", points = *points),
        Fault::ImpossibleUpper(upper) => say!(locale, "yams-impossible-upper", upper = *upper),
        Fault::WrongTokens(most) => say!(locale, "quatre21-wrong-tokens", most = *most),
        Fault::PlayerCount => say!(locale, "tabletop-player-count", most = MOST_PLAYERS),
        Fault::IdleLevel => say!(locale, "tabletop-idle-level"),
        Fault::NoJoker => say!(locale, "yams-no-joker"),
        Fault::NothingOpen => say!(locale, "yams-nothing-open"),
        Fault::FiveBoxIdle => say!(locale, "yams-five-box-idle"),
        Fault::FiveBoxOpen => say!(locale, "yams-five-box-open"),
        Fault::IdleStakes => say!(locale, "quatre21-idle-options"),
        Fault::TooManyRerolls => say!(locale, "quatre21-too-many-rerolls"),
        Fault::TraceOfManyGames => say!(locale, "quatre21-trace-one"),
        Fault::MixedVariants => say!(locale, "quatre21-wrong-options"),
    })
}

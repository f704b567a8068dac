//! Why a request about 421 or Yams was refused, in words.

use super::words::{box_choices, possible_points};
use super::yams;
use crate::i18n::Locale;
use crate::i18n::Naming;
use crate::note::Note;
use crate::say;
use crate::text::shortened;
use pascaline_core::games::players::MOST_PLAYERS;
use pascaline_core::input::Field;
use pascaline_core::tabletop::boxes::{self, BoxError};
use pascaline_core::tabletop::yams::LARGEST_RULE_FILE;
use pascaline_core::tabletop::{DiceError, DiceProblem, Fault};

/// A longer list of boxes would not be read.
const MOST_CHOICES: usize = 8;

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
    let key = match (error.is_ambiguous, error.is_column) {
        (true, _) if error.choices.len() > MOST_CHOICES => "yams-which-box",
        (true, _) => "yams-ambiguous-box",
        (false, true) => "yams-unknown-column",
        (false, false) => "yams-unknown-box",
    };
    let column = |name: &String| boxes::column_label(name, locale.language);
    let choices = if error.is_column {
        locale.alternatives(&Vec::from_iter(error.choices.iter().map(column)))
    } else {
        box_choices(
            &error.choices[..if key == "yams-which-box" { 1 } else { error.choices.len() }],
            locale,
        )
    };
    say!(locale, key, text = shortened(&error.text, 24), boxes = choices.to_lowercase())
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

pub fn fault(fault: &Fault, locale: Locale) -> Note {
    let label = |name: &str| boxes::label(name, locale.language);
    Note::new(match fault {
        Fault::Dice(field, error) => return in_field(*field, dice(error, locale), locale),
        Fault::Box { field, list, span, error } => {
            return in_field(
                *field,
                Note::new(unknown_box(error, locale)).at(list, span.clone()),
                locale,
            );
        }
        Fault::RuleFile(bad, text) => return yams::file::refusal(bad, text, locale),
        Fault::RuleFileTooLarge => {
            say!(locale, "yams-file-too-large", limit = LARGEST_RULE_FILE >> 10)
        }
        Fault::BoxPoints { category, points, possible } => say!(
            locale,
            "yams-wrong-points",
            category = label(category),
            points = *points,
            possible = possible_points(possible, locale)
        ),
        Fault::PointsInOpenBox(name) => say!(locale, "yams-points-open", category = label(name)),
        Fault::PointsTwice(name) => say!(locale, "yams-points-twice", category = label(name)),
        Fault::PointsNeeded(name) => {
            let typed = label(name).to_lowercase().replace(['(', ')'], "");
            say!(locale, "yams-points-needed", category = label(name), typed = typed)
        }
        Fault::SubtotalNeeded(None) => say!(locale, "yams-subtotal-partial"),
        Fault::SubtotalNeeded(Some(column)) => {
            let column = boxes::column_label(column, locale.language).to_lowercase();
            say!(locale, "yams-subtotal-needed", column = column)
        }
        Fault::NoDryColumn => say!(locale, "yams-no-dry-column"),
        Fault::PadTooLarge => {
            return Note::new(say!(locale, "yams-too-large"))
                .hint(say!(locale, "yams-too-large-hint"));
        }
        Fault::AimTooLarge => say!(locale, "yams-aim-too-large"),
        Fault::ComputerWithoutDice => say!(locale, "yams-computer-without-dice"),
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

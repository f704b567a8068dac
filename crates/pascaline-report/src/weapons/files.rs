//! Why a file was refused, and how it was read.

use crate::i18n::{Locale, Naming};
use crate::note::Note;
use crate::refusals::Allowance;
use crate::say;
use crate::text::{printable, shortened, shortened_apart};
use pascaline_core::input::Choice;
use pascaline_core::weapons::import::{
    self, Caution, ColumnProblem, Findings, ImportError, Place, Preview, Reading, Rejected, Role,
    TablePlace,
};

/// Longer lists are cut, with a count of the rest.
const LONGEST_LIST: usize = 8;

/// Lists at most `LONGEST_LIST` items, then how many more there are.
pub fn listed(items: impl ExactSizeIterator<Item = String>, locale: Locale) -> String {
    let more = items.len().saturating_sub(LONGEST_LIST);
    let more = (more > 0).then(|| say!(locale, "weapons-others", count = more));
    locale.list(&items.take(LONGEST_LIST).chain(more).collect::<Vec<_>>())
}

/// A column without a title has its number for a label.
fn quoted(labels: &[String], locale: Locale) -> String {
    let labels = shortened_apart(&labels.iter().map(String::as_str).collect::<Vec<_>>(), 40);
    let shown = |label: String| match label.parse::<usize>() {
        Ok(number) => say!(locale, "import-column-number", number = number),
        Err(_) => format!("`{label}`"),
    };
    listed(labels.into_iter().map(shown), locale)
}

fn numbers(numbers: &[usize], sheet: &Option<String>, locale: Locale) -> String {
    let numbers = listed(numbers.iter().map(usize::to_string), locale);
    sheet.iter().fold(numbers, |numbers, sheet| format!("{numbers} ({})", shortened(sheet, 20)))
}

/// Gives the number of a line, with its sheet if there are several.
pub fn line(place: &Place) -> String {
    let sheet = place.sheet.as_ref().map(|sheet| format!(" ({})", shortened(sheet, 20)));
    format!("{}{}", place.line, sheet.unwrap_or_default())
}

fn table_at(place: &TablePlace, locale: Locale) -> String {
    say!(locale, "import-at", line = numbers(&[place.line], &place.sheet, locale))
}

pub fn table_caption(preview: &Preview, locale: Locale) -> String {
    let line = numbers(&[preview.place.line], &preview.place.sheet, locale);
    say!(locale, "import-preview", line = line, count = preview.row_count)
}

fn choices(key: &str, values: &[String], locale: Locale) -> String {
    let flag = locale.field(key);
    if locale.naming == Naming::Labels {
        let advice = if key == "sheet" { "import-choose-sheet" } else { "import-choose-column" };
        return say!(locale, advice, names = quoted(values, locale));
    }
    let choice = |value: &String| format!("`{flag} \"{}\"`", printable(value));
    let choices: Vec<_> = values.iter().take(12).map(choice).collect();
    say!(locale, "usage-choices", choices = locale.alternatives(&choices))
}

fn column_problem(place: &TablePlace, problem: &ColumnProblem, locale: Locale) -> Note {
    let place = table_at(place, locale);
    let note = |key| Note::new(say!(locale, key, place = &place));
    let pair_hint =
        |labels: &[String]| (labels.len() > 1).then(|| say!(locale, "import-pair-hint"));
    match problem {
        ColumnProblem::Several(Role::Name, labels) => {
            note("import-several-names").hint(choices("name_column", labels, locale))
        }
        ColumnProblem::Several(_, labels) => {
            note("import-several-damages").hint(choices("damage_column", labels, locale))
        }
        ColumnProblem::NoSuchColumn(asked, labels) => {
            let name = shortened(asked, 40);
            Note::new(say!(locale, "import-no-such-column", place = &place, name = name))
                .hint(say!(locale, "import-columns-hint", columns = quoted(labels, locale)))
        }
        ColumnProblem::NoDamage(labels) => {
            let choices = (!labels.is_empty()).then(|| choices("damage_column", labels, locale));
            choices
                .into_iter()
                .chain(pair_hint(labels))
                .fold(note("import-no-damage-column"), Note::hint)
        }
        ColumnProblem::HalfAPair => Note::new(say!(locale, "import-half-a-pair")),
        ColumnProblem::Untitled => note("import-untitled"),
    }
}

pub fn refusal(
    refusal: &Rejected,
    name: Option<&str>,
    allowance: Allowance,
    locale: Locale,
) -> Note {
    let file = name.map_or_else(|| say!(locale, "import-the-table"), str::to_owned);
    let unreadable =
        |cause: String| Note::new(say!(locale, "error-cannot-read", file = &file, cause = cause));
    let note = match &refusal.error {
        ImportError::OverBudget(error) => return allowance.refusal(*error, locale),
        ImportError::TooLarge => {
            unreadable(say!(locale, "import-too-large", limit = import::LARGEST_FILE_MB))
        }
        ImportError::UnpacksTooLarge => {
            unreadable(say!(locale, "import-unpacks", limit = import::LARGEST_UNPACKED_MB))
        }
        ImportError::TooManyRows => {
            let [rows, cells] =
                [import::MOST_ROWS, import::MOST_CELLS].map(|most| locale.count(most as u64));
            unreadable(say!(locale, "import-too-many", rows = rows, cells = cells))
        }
        ImportError::TooDeep => {
            unreadable(say!(locale, "import-too-deep", limit = import::DEEPEST))
        }
        ImportError::OldExcel => unreadable(say!(locale, "import-old-excel")),
        ImportError::NotText => unreadable(say!(locale, "import-not-text")),
        ImportError::BadWorkbook => unreadable(say!(locale, "import-bad-workbook")),
        ImportError::UnknownFormat => unreadable(say!(locale, "import-unknown-format"))
            .hint(say!(locale, "import-formats-hint")),
        ImportError::Syntax { format, line, column } => {
            let format = format.name().to_uppercase();
            unreadable(say!(
                locale,
                "import-syntax",
                format = format,
                line = *line,
                column = *column
            ))
        }
        ImportError::Empty => Note::new(say!(locale, "import-empty", file = &file)),
        ImportError::NoSuchSheet(asked, sheets) => {
            let note =
                unreadable(say!(locale, "import-no-such-sheet", name = shortened(asked, 40)));
            if sheets.is_empty() { note } else { note.hint(choices("sheet", sheets, locale)) }
        }
        ImportError::NoSuchLine(line) => {
            unreadable(say!(locale, "import-no-such-line", line = *line))
        }
        ImportError::Columns(place, problem) => column_problem(place, problem, locale),
    };
    let left_out = cautions(&refusal.findings, true, locale);
    Note { trail: left_out.iter().map(Note::sentence).collect(), ..note }
}

fn caution(caution: &Caution, locale: Locale) -> Note {
    let titled = |key, hint, title: &str| {
        let title = shortened(title, 40);
        Note::new(say!(locale, key, title = &title)).hint(say!(locale, hint, title = &title))
    };
    let numbered = |key, list: &[usize], sheet| {
        Note::new(say!(locale, key, count = list.len(), numbers = numbers(list, sheet, locale)))
    };
    let named = |key, names: &[String]| {
        Note::new(say!(locale, key, count = names.len(), names = quoted(names, locale)))
    };
    match caution {
        Caution::HiddenSheets(names) => named("import-hidden-sheets", names),
        Caution::HiddenRows(sheet, lines) => numbered("import-hidden-rows", lines, sheet),
        Caution::HiddenColumns(sheet, columns) => numbered("import-hidden-columns", columns, sheet),
        Caution::TooManyColumns => {
            Note::new(say!(locale, "import-too-wide", limit = import::MOST_COLUMNS))
        }
        Caution::StrayRows(lines) => numbered("import-stray-rows", lines, &None),
        Caution::PassedOver(place, problem) => {
            let reason = column_problem(place, problem, locale).message;
            Note::new(say!(locale, "import-passed-over", reason = reason))
        }
        Caution::GuessedDamage(title) => {
            Note::new(say!(locale, "import-guessed", title = shortened(title, 40)))
        }
        Caution::UnusedColumns(labels) => {
            named("import-unused", labels).hint(say!(locale, "import-unused-hint"))
        }
        Caution::UnusedBonus(title) => {
            titled("import-unused-bonus", "import-unused-bonus-hint", title)
        }
        Caution::PlainCritical(title) => {
            titled("import-plain-critical", "import-plain-critical-hint", title)
        }
    }
}

pub fn cautions(findings: &Findings, has_armor_class: bool, locale: Locale) -> Vec<Note> {
    let shown = findings.cautions.iter().take(LONGEST_LIST);
    let mut notes: Vec<_> = shown.map(|found| caution(found, locale)).collect();
    let idle = &findings.attack_roll_columns;
    if !has_armor_class && !idle.is_empty() {
        notes.push(Note::new(say!(
            locale,
            "import-idle",
            count = idle.len(),
            names = quoted(idle, locale)
        )));
    }
    let more = findings.cautions.len().saturating_sub(LONGEST_LIST) + findings.more;
    notes.extend((more > 0).then(|| Note::new(say!(locale, "import-more-cautions", count = more))));
    notes
}

pub fn remarks(findings: &Findings, locale: Locale) -> Vec<String> {
    let mut remarks = Vec::new();
    for Reading { damage, others, unused } in findings.readings.iter().take(LONGEST_LIST) {
        let [damage, others, unused] =
            [damage, others, unused].map(|labels| quoted(labels, locale));
        let key = if others.is_empty() { "import-column-read" } else { "import-columns-read" };
        remarks.push(say!(locale, key, damage = damage, others = others));
        remarks.extend(
            (!unused.is_empty()).then(|| say!(locale, "import-columns-unused", columns = unused)),
        );
    }
    if !findings.titles.is_empty() {
        let title = |(line, text): &(usize, String)| {
            say!(locale, "import-title", line = *line, text = shortened(text, 30))
        };
        let titles = listed(findings.titles.iter().map(title), locale);
        remarks.push(say!(locale, "import-titles", titles = titles));
    }
    if !findings.other_tables.is_empty() {
        let tables =
            listed(findings.other_tables.iter().map(|place| table_at(place, locale)), locale);
        remarks.push(say!(locale, "import-others", tables = tables));
    }
    let mut said = std::collections::HashSet::new();
    remarks.retain(|remark| said.insert(remark.clone()));
    remarks
}

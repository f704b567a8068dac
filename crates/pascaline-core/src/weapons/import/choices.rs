//! The part of a request that corrects how a table is read.

use crate::input::{Field, Invalid, Wanted, choice, plain_words};
use crate::weapons::settings::Key;

const LAST_HEADER_LINE: usize = 100_000_000;

choice! {
    /// The formats that are text. A workbook is always known by its first bytes.
    pub enum Format {
        Csv = "csv",
        List = "list" | "liste",
        Markdown = "markdown",
        Html = "html",
        Json = "json",
        Yaml = "yaml",
        Toml = "toml",
        Angband = "angband",
    }
}

/// What a column can be used for.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Role {
    Name,
    Damage,
    Count,
    Sides,
    Bonus,
    Min,
    Max,
    Setting(Key),
}

/// Each role that is not a setting, with its English and French names.
const ROLES: [(Role, [&str; 2]); 7] = [
    (Role::Name, ["name", "nom"]),
    (Role::Damage, ["damage", "dégâts"]),
    (Role::Count, ["count", "nombre"]),
    (Role::Sides, ["sides", "faces"]),
    (Role::Bonus, ["bonus", "bonus"]),
    (Role::Min, ["min", "min"]),
    (Role::Max, ["max", "max"]),
];

impl Role {
    /// The key `column` takes this name.
    pub fn name(self) -> &'static str {
        match self {
            Self::Setting(key) => key.field().0,
            _ => ROLES.iter().find(|(role, _)| *role == self).map_or("", |(_, names)| names[0]),
        }
    }
}

#[derive(Clone, Default, serde::Deserialize)]
pub struct Request {
    pub name_column: Option<String>,
    pub damage_column: Option<String>,
    /// Each is a role and a column, as in `attacks=Swings`.
    pub column: Vec<String>,
    pub header_line: Option<i64>,
    pub sheet: Option<String>,
    pub file_format: Option<Format>,
    pub separator: Option<String>,
}

/// It is a [`Request`] that has been checked.
#[derive(Default)]
pub struct Choices {
    columns: Vec<(Role, String)>,
    pub(super) header_line: Option<usize>,
    pub(super) sheet: Option<String>,
    pub(super) file_format: Option<Format>,
    pub(super) separator: Option<u8>,
}

impl Request {
    /// The first field that was given. It would do nothing without a table.
    pub(crate) fn first_given(&self) -> Option<Field> {
        let fields = [
            ("name_column", self.name_column.is_some()),
            ("damage_column", self.damage_column.is_some()),
            ("column", !self.column.is_empty()),
            ("header_line", self.header_line.is_some()),
            ("sheet", self.sheet.is_some()),
            ("file_format", self.file_format.is_some()),
            ("separator", self.separator.is_some()),
        ];
        fields.into_iter().find(|&(_, is_given)| is_given).map(|(key, _)| Field(key))
    }

    pub(crate) fn choices(&self) -> Result<Choices, Invalid> {
        let mut columns = Vec::new();
        columns.extend(self.name_column.clone().map(|asked| (Role::Name, asked)));
        columns.extend(self.damage_column.clone().map(|asked| (Role::Damage, asked)));
        for text in &self.column {
            columns.push(column(text).ok_or_else(|| Field("column").refuse(text, Wanted::Column))?);
        }
        let separator = |text: &str| {
            separator(text).ok_or_else(|| Field("separator").refuse(text, Wanted::Separator))
        };
        Ok(Choices {
            columns,
            header_line: Field("header_line").optional(self.header_line, 1..=LAST_HEADER_LINE)?,
            sheet: self.sheet.clone(),
            file_format: self.file_format,
            separator: self.separator.as_deref().map(separator).transpose()?,
        })
    }
}

impl Choices {
    /// Each role that was given a column, by title or number. An empty one gives it none.
    pub(super) fn columns(&self) -> impl Iterator<Item = (Role, &str)> {
        self.columns.iter().map(|(role, asked)| (*role, asked.as_str()))
    }
}

/// Reads `attacks=Swings`, or `crit=` for no column.
fn column(text: &str) -> Option<(Role, String)> {
    let (name, asked) = text.split_once('=')?;
    let words = plain_words(name);
    let own = ROLES.iter().find(|(_, names)| names.iter().any(|own| plain_words(own) == words));
    let setting = Key::of_weapons().find(|key| key.is_spelled(name)).map(Role::Setting);
    Some((own.map(|&(role, _)| role).or(setting)?, asked.trim().to_owned()))
}

fn separator(text: &str) -> Option<u8> {
    match (text, text.as_bytes()) {
        ("tab" | "\\t", _) => Some(b'\t'),
        (_, &[sign]) if !sign.is_ascii_alphanumeric() && !b"\"\n\r".contains(&sign) => Some(sign),
        _ => None,
    }
}

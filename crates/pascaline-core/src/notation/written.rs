//! The rolls of a request, which are given one by one, as a list in one text, or both.

use super::RollError;
use crate::input::{Field, Invalid};
use pascaline_dice::Budget;
use pascaline_lang::{Error, Roll, Rules};

const LONGEST_JOINED: usize = 70;

/// One text of a request.
#[derive(Clone, Copy)]
pub(crate) struct Written<'a> {
    pub text: &'a str,
    is_a_list: bool,
}

impl<'a> Written<'a> {
    pub(crate) fn all(rolls: &'a [String], list: Option<&'a str>) -> Result<Vec<Self>, Invalid> {
        let rolls = if list.is_some() { rolls } else { Field("rolls").at_least_one(rolls)? };
        let list = list.map(|text| Self { text, is_a_list: true });
        Ok(list
            .into_iter()
            .chain(rolls.iter().map(|text| Self { text, is_a_list: false }))
            .collect())
    }

    pub(crate) fn rolls(self, rules: &Rules) -> Result<Vec<Roll>, Error> {
        if self.is_a_list {
            Roll::parse_list(self.text, rules)
        } else {
            Roll::parse(self.text, rules).map(|it| vec![it])
        }
    }

    /// Charges for reading the text. The outer error is the budget's.
    pub(crate) fn paid_rolls(
        self,
        rules: &Rules,
        budget: &Budget,
    ) -> Result<Result<Vec<Roll>, Error>, pascaline_dice::Error> {
        let once = Roll::WORK_PER_BYTE * self.text.len() as u64;
        budget.spend(once)?;
        let rolls = self.rolls(rules);
        let in_all: u64 = rolls.iter().flatten().map(Roll::work_of_reading).sum();
        budget.spend(in_all.saturating_sub(once)).map(|()| rolls)
    }

    pub(crate) fn error(self, error: &Error, rules: &Rules) -> Box<RollError> {
        let new = if self.is_a_list { RollError::in_a_list } else { RollError::new };
        Box::new(new(error, self.text, rules))
    }
}

/// Returns a roll's text on one line. Of several lines, it gives what follows a last `in`, which is
/// what is asked, or else the first.
pub(crate) fn title(text: &str) -> String {
    let lines = text.split(['\n', '\r']).map(str::trim);
    let lines: Vec<_> = lines.filter(|line| !line.is_empty() && !line.starts_with('#')).collect();
    let asked = lines
        .iter()
        .skip(1)
        .last()
        .and_then(|last| last.strip_prefix("in ").or(last.strip_prefix("dans ")));
    match (asked, lines.join(" ")) {
        (Some(asked), _) => asked.to_owned(),
        (_, joined)
            if lines.len() > 1 && (joined.len() > LONGEST_JOINED || joined.contains('#')) =>
        {
            format!("{} …", lines[0])
        }
        (_, joined) if joined.is_empty() => text.trim().to_owned(),
        (_, joined) => joined,
    }
}

/// A roll that was given no name goes by its title. Its places count in `text`.
pub(crate) fn name_of(roll: &Roll, text: &str) -> String {
    roll.name().map_or_else(|| title(&text[roll.place()]), str::to_owned)
}

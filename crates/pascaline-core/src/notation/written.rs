//! The rolls of a request, which are given one by one, as a list in one text, or both.

use super::RollError;
use crate::input::{Field, Invalid};
use pascaline_dice::Budget;
use pascaline_lang::{Error, Roll, Rules};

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

/// Returns a roll's text on one line. A text of several lines is cut down to its last line, which
/// says what is asked.
pub(crate) fn title(text: &str) -> String {
    let mut lines = text
        .split(['\n', '\r'])
        .map(str::trim)
        .filter(|line| !line.is_empty() && !line.starts_with('#'));
    match (lines.next(), lines.next_back()) {
        (Some(_), Some(last)) => match last.split_once(' ') {
            Some(("in" | "dans", asked)) => asked.to_owned(),
            _ => format!("… {last}"),
        },
        (only, _) => only.unwrap_or(text.trim()).to_owned(),
    }
}

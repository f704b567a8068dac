//! Advice for a turn of 421.

use super::rules::goal_in_words;
use crate::blocks::Document;
use crate::i18n::Locale;
use crate::json;
use crate::present::Present;
use crate::say;
use crate::tabletop::advice;
use pascaline_core::tabletop::quatre21::advise::{Meaning, Report};
use std::io::{self, Write};

impl Present for Report {
    fn write_blocks(&self, doc: &mut Document<'_>) -> io::Result<()> {
        let locale = doc.locale;
        let meaning = match self.meaning {
            Meaning::Goal(goal) => {
                say!(locale, "quatre21-meaning-goal", goal = goal_in_words(goal, locale))
            }
            Meaning::Match { tokens, pot, is_leader } => {
                let key =
                    if is_leader { "quatre21-meaning-leader" } else { "quatre21-meaning-follower" };
                say!(locale, key, tokens = tokens, pot = pot)
            }
        };
        advice::write(&self.advice, &meaning, doc)
    }

    fn write_json(&self, out: &mut dyn Write, _: Locale) -> io::Result<()> {
        json::write(out, &advice::to_json(&self.advice), &[])
    }
}

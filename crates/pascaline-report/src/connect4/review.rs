//! The mistakes of a game, for people and for programs.

use super::words;
use crate::blocks::{Block, Document};
use crate::i18n::Locale;
use crate::json;
use crate::present::Present;
use crate::say;
use pascaline_connect4::{Column, Outcome};
use pascaline_core::connect4::moves::{self, player_number};
use pascaline_core::connect4::review::Report;
use pascaline_core::connect4::{Mistake, MistakeKind};
use serde_json::json;
use std::io::{self, Write};

/// Says what went wrong, and what was better.
pub(super) fn explained(mistake: &Mistake, locale: Locale) -> String {
    let key = match (mistake.kind, mistake.had, mistake.left) {
        (MistakeKind::MissedWin, ..) => "connect4-mistake-missed-win",
        (MistakeKind::MissedBlock, ..) => "connect4-mistake-missed-block",
        (MistakeKind::UnderThreat, ..) => "connect4-mistake-under-threat",
        (MistakeKind::WorseOutcome, Outcome::Win, Outcome::Draw) => "connect4-mistake-win-to-draw",
        (MistakeKind::WorseOutcome, Outcome::Win, _) => "connect4-mistake-win-to-loss",
        (MistakeKind::WorseOutcome, ..) => "connect4-mistake-draw-to-loss",
    };
    say!(
        locale,
        key,
        column = mistake.played.number(),
        better = words::columns(&mistake.better, locale)
    )
}

pub(super) fn sentence(mistake: &Mistake, locale: Locale) -> String {
    say!(
        locale,
        "connect4-mistake",
        number = mistake.number,
        symbol = words::symbol(mistake.player),
        mistake = explained(mistake, locale)
    )
}

pub fn sentences(mistakes: &[Mistake], locale: Locale) -> Vec<String> {
    if mistakes.is_empty() {
        vec![say!(locale, "connect4-no-mistake")]
    } else {
        mistakes.iter().map(|mistake| sentence(mistake, locale)).collect()
    }
}

impl Present for Report {
    fn write_blocks(&self, doc: &mut Document<'_>) -> io::Result<()> {
        doc.push(Block::Board { rows: words::grid(moves::after(&self.moves)) })?;
        sentences(&self.mistakes, doc.locale).iter().try_for_each(|sentence| doc.body(sentence))
    }

    fn write_json(&self, out: &mut dyn Write, _: Locale) -> io::Result<()> {
        let described = |mistake: &Mistake| {
            let kind = match mistake.kind {
                MistakeKind::MissedWin => "missed_win",
                MistakeKind::MissedBlock => "missed_block",
                MistakeKind::UnderThreat => "under_threat",
                MistakeKind::WorseOutcome => "worse_outcome",
            };
            json!({
                "move": mistake.number,
                "player": player_number(mistake.player),
                "column": mistake.played.number(),
                "kind": kind,
                "before": words::outcome_name(mistake.had),
                "after": words::outcome_name(mistake.left),
                "better": Vec::from_iter(mistake.better.iter().copied().map(Column::number)),
            })
        };
        let mistakes: Vec<_> = self.mistakes.iter().map(described).collect();
        json::write(out, &json::keyed("mistakes", mistakes), &[])
    }
}

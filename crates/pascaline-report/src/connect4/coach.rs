//! What the coach says during a game: a hint before a move, and its cost after it.

use super::review::explained;
use super::words::{columns, verdict};
use crate::comment::Comment;
use crate::i18n::Locale;
use crate::say;
use crate::text::as_a_sentence;
use pascaline_connect4::{Column, Outcome, Position};
use pascaline_core::connect4::threats::winning_columns;
use pascaline_core::connect4::{Goal, Hint, Mistake, Reason, Scores};

pub fn hint(hint: &Hint, position: Position, locale: Locale) -> String {
    let best = columns(&hint.columns, locale);
    let moves = hint.score.moves_to_win(position).unwrap_or(0);
    let advice = if hint.score.outcome() == Outcome::Loss {
        say!(locale, "connect4-hint-lost", column = best)
    } else {
        let verdict = verdict(hint.score, position, locale);
        say!(locale, "connect4-hint", columns = best, verdict = verdict)
    };
    let why = match hint.reason {
        Reason::MakesFour => "connect4-why-makes-four",
        Reason::Blocks => "connect4-why-blocks",
        Reason::DoubleThreat => "connect4-why-double-threat",
        Reason::KeepsTheWin => "connect4-why-keeps-win",
        Reason::FastestWin => "connect4-why-fastest",
        Reason::KeepsTheDraw => "connect4-why-keeps-draw",
        Reason::AllAlike => "connect4-why-all-alike",
        Reason::HoldsOut => "connect4-why-holds-out",
        Reason::TooLate => "connect4-why-too-late",
    };
    let mut sentences = vec![advice, say!(locale, why, moves = moves)];
    if !hint.traps.is_empty() {
        sentences.push(say!(locale, "connect4-traps", columns = columns(&hint.traps, locale)));
    }
    sentences.join(" ")
}

/// `scores` are those of the position in which the column was played. A puzzle is only told whether
/// it is on its way, which leaves its solution to be found.
pub fn comment(
    position: Position,
    played: Column,
    scores: &Scores,
    goal: Option<Goal>,
    locale: Locale,
) -> Option<Comment> {
    let score = scores.0[played.index()]?;
    let column = played.number();
    if let Some(goal) = goal {
        let is_mistake = !goal.is_kept(position, score);
        let key = if is_mistake { "connect4-puzzle-wrong" } else { "connect4-puzzle-right" };
        return Some(Comment { text: say!(locale, key, column = column), is_mistake });
    }
    if let Some(mistake) = Mistake::of(position, played, scores) {
        return Some(Comment {
            text: as_a_sentence(&explained(&mistake, locale)),
            is_mistake: true,
        });
    }
    let best = scores.best_score()?;
    let completes = |player| winning_columns(position, player).contains(&played);
    let is_saved = score.moves_to_win(position) != Some(1);
    let key = match score.outcome() {
        _ if completes(position.turn()) => "connect4-cost-makes-four",
        _ if completes(position.turn().opponent()) && is_saved => "connect4-cost-blocks",
        Outcome::Loss => "connect4-cost-lost",
        _ if score == best => "connect4-cost-none",
        _ => "connect4-cost-slower",
    };
    let text = say!(
        locale,
        key,
        column = column,
        verdict = verdict(score, position, locale),
        better = columns(&scores.best_columns(), locale),
        best = verdict(best, position, locale)
    );
    Some(Comment { text, is_mistake: false })
}

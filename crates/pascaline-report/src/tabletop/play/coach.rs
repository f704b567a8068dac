//! What the coach says during a game: a hint before a choice, and its cost after it.

use super::narrator::Narrator;
use crate::comment::Comment;
use crate::i18n::Locale;
use crate::say;
use crate::tabletop::advice;
use crate::tabletop::words::{amount, chosen};
use pascaline_core::tabletop::play::{Decision, Reason};
use pascaline_core::tabletop::{Unit, boxes};

fn why(reason: &Reason, locale: Locale) -> String {
    let label = |name: &str| boxes::label(name, locale.language);
    let percent = |chance: f64| locale.percent(chance.into());
    match *reason {
        Reason::LikelyBoxes { ref boxes, zero } => {
            let said =
                |(name, chance): &(String, f64)| format!("{} ({})", label(name), percent(*chance));
            let boxes: Vec<_> = boxes.iter().map(said).collect();
            let key = if zero.is_some() { "yams-why-likely-or-zero" } else { "yams-why-likely" };
            let zero = zero.map(percent).unwrap_or_default();
            say!(locale, key, boxes = locale.alternatives(&boxes), zero = zero)
        }
        Reason::Scores { points, later } => {
            say!(locale, "yams-why-scores", points = points, later = locale.fixed(later, 1))
        }
        Reason::SavesBox { ref category, points, loss } => say!(
            locale,
            "yams-why-saves",
            category = label(category),
            points = points,
            loss = locale.fixed(loss, 1)
        ),
        Reason::Beats { hand, chance } => {
            say!(locale, "quatre21-why-beats", hand = hand.to_string(), chance = percent(chance))
        }
        Reason::Improves { hand, chance } => {
            say!(locale, "quatre21-why-improves", hand = hand.to_string(), chance = percent(chance))
        }
        Reason::AlreadyAhead(hand) => say!(locale, "quatre21-why-ahead", hand = hand.to_string()),
        Reason::NotLast(hand) => say!(locale, "quatre21-why-not-last", hand = hand.to_string()),
        Reason::HardToBeat { throws, chance } => {
            say!(locale, "quatre21-why-hard-to-beat", throws = throws, chance = percent(chance))
        }
        Reason::NotWorthTheRisk => say!(locale, "quatre21-why-risk"),
        Reason::PartOf421(count) => say!(locale, "quatre21-why-part", count = count),
    }
}

/// Gives what a decision gave up, with its unit.
pub(super) fn cost(decision: &Decision, locale: Locale) -> String {
    let key = match decision.unit {
        Unit::Chance => "tabletop-cost-chance",
        Unit::Points => "tabletop-cost-points",
        Unit::Tokens => "tabletop-cost-tokens",
        Unit::Estimate => "yams-cost-estimate",
    };
    say!(locale, key, amount = amount(decision.cost, decision.unit, locale))
}

impl Narrator<'_> {
    /// Gives the best few choices, a line each, then the reason for the first.
    pub fn hint(&self) -> Vec<String> {
        let mut lines = advice::hint(&self.session.advice(), self.locale);
        lines.extend(self.session.reason().map(|reason| why(&reason, self.locale)));
        lines
    }

    /// Gives the best few choices for winning at Yams, or the usual hint if they are not known yet.
    pub fn hint_to_win(&self) -> Vec<String> {
        let locale = self.locale;
        let Some(advice) = self.session.advice_to_win() else {
            let key = if self.names.len() == 1 { "yams-win-alone" } else { "yams-win-too-early" };
            return [vec![say!(locale, key)], self.hint()].concat();
        };
        let for_mean = self.session.best_move();
        let cost = advice.cost(&for_mean);
        let beside_mean = say!(
            locale,
            if cost > 0.0 { "yams-win-differs" } else { "yams-win-agrees" },
            chosen = chosen(&for_mean, locale),
            chance = locale.percent((advice.options[0].1 - cost).into())
        );
        let mut lines = vec![say!(locale, "tabletop-hint-chance")];
        lines.extend(advice::best_few(&advice, locale));
        lines.push(format!("{beside_mean} {}", say!(locale, "yams-win-supposes")));
        lines
    }

    /// It is `None` unless the last move was a choice, and in a fair game.
    pub fn comment(&self) -> Option<Comment> {
        let locale = self.locale;
        let decision = &self.session.last_decision().filter(|_| !self.session.view().is_fair)?;
        let key = match (decision.cost > 0.0, decision.unit) {
            _ if decision.plays_to_win => "yams-comment-to-win",
            (true, _) => "tabletop-comment-cost",
            (false, Unit::Tokens | Unit::Estimate) => "tabletop-comment-probably-best",
            (false, _) => "tabletop-comment-best",
        };
        let text = say!(
            locale,
            key,
            chosen = chosen(&decision.chosen, locale),
            better = chosen(&decision.best, locale),
            cost = cost(decision, locale)
        );
        Some(Comment { text, is_mistake: decision.cost > 0.0 && !decision.plays_to_win })
    }
}

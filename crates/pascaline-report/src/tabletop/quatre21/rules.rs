//! The rules, hands and goals of 421, in words.

use crate::i18n::Locale;
use crate::say;
use pascaline_core::tabletop::quatre21::Rank;
use pascaline_tabletop::quatre21::{Goal, Hand, Nenette, Rules};

pub fn in_words(rules: Rules, locale: Locale) -> Vec<String> {
    let nenette = match rules.nenette {
        Nenette::Plain => "quatre21-nenette-none",
        Nenette::Flat => "quatre21-nenette-flat",
        Nenette::Strong => "quatre21-nenette-strong",
        Nenette::Penalty => "quatre21-nenette-penalty",
        _ => "error-unknown",
    };
    vec![
        say!(locale, "quatre21-rules", pot = rules.pot, throws = rules.charge_throws),
        say!(locale, "quatre21-hands", best = rules.best_hand_tokens)
            + " "
            + &say!(locale, nenette),
    ]
}

/// Writes a hand with its name, as in `611 (fiche)`.
pub fn named(hand: Hand, locale: Locale) -> String {
    let key = match hand.dice().faces().collect::<Vec<_>>()[..] {
        [2, 2, 1] => "quatre21-nenette",
        [high, _, low] if high == low => "quatre21-triple",
        [_, 1, 1] => "quatre21-two-aces",
        [high, middle, low] if high == middle + 1 && middle == low + 1 => "quatre21-run",
        _ => return hand.to_string(),
    };
    format!("{hand} ({})", say!(locale, key))
}

/// Writes "making 421" or "beating 666".
pub fn goal_in_words(goal: Goal, locale: Locale) -> String {
    match goal {
        Goal::Beat(hand, _) => say!(locale, "quatre21-beating", hand = hand.to_string()),
        Goal::Make(hand) => say!(locale, "quatre21-making", hand = hand.to_string()),
        _ => String::new(),
    }
}

/// Lists the hands of a rank, with their names as `name` writes them. Of many, only the ends are given.
pub fn rank_in_words(rank: &Rank, name: impl Fn(Hand) -> String) -> String {
    match rank.hands[..] {
        [first, _, _, _, .., last] => format!("{first}…{last}"),
        [fiche, brelan] => format!("{} {}", name(fiche), name(brelan)),
        [ref others @ .., last] => {
            others.iter().map(|hand| format!("{hand} ")).collect::<String>() + &name(last)
        }
        [] => String::new(),
    }
}

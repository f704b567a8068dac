//! A café's rules: as options, as they are saved, and in words.

use crate::cli::values::whole;
use crate::failure::Outcome;
use crate::i18n::Language;
use crate::say;
use crate::terminal::Console;
use pascaline_tabletop::quatre21::{Hand, Nenette, Rules};

const LARGEST_POT: u8 = 61;
const DEAREST_421: u8 = 21;

#[derive(Clone, Copy, PartialEq, clap::Args, serde::Serialize, serde::Deserialize)]
pub struct Cafe {
    #[arg(long, value_name = "N", default_value_t = Self::default().pot, value_parser = whole(1, LARGEST_POT))]
    pot: u8,
    #[arg(long, value_name = "N", default_value_t = Self::default().value_421, value_parser = whole(1, DEAREST_421))]
    value_421: u8,
    #[arg(long, value_name = "RULE", default_value = "penalty")]
    nenette: NenetteRule,
    #[arg(long, value_name = "N", default_value_t = Self::default().charge_throws, value_parser = whole(1_u8, 3))]
    charge_throws: u8,
}

#[derive(Clone, Copy, PartialEq, clap::ValueEnum, serde::Serialize, serde::Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum NenetteRule {
    #[value(aliases = ["pénalité", "penalite"])]
    Penalty,
    #[value(alias = "aucune")]
    None,
    #[value(alias = "fixe")]
    Flat,
    #[value(alias = "forte")]
    Strong,
}

impl Default for Cafe {
    fn default() -> Self {
        let Rules { pot, best_hand_tokens, charge_throws, .. } = Rules::default();
        Self { pot, value_421: best_hand_tokens, nenette: NenetteRule::Penalty, charge_throws }
    }
}

impl Cafe {
    pub fn with(nenette: NenetteRule) -> Self {
        Self { nenette, ..Self::default() }
    }

    pub fn is_valid(self) -> bool {
        (1..=LARGEST_POT).contains(&self.pot)
            && (1..=DEAREST_421).contains(&self.value_421)
            && (1..=3).contains(&self.charge_throws)
    }

    /// Outside a match only the order of hands matters.
    pub fn refuse_stakes(self, console: &Console) -> Outcome {
        let is_idle = self != Self::with(self.nenette);
        if is_idle {
            Err(console.refuse(say!(console.language, "quatre21-idle-options")))
        } else {
            Ok(())
        }
    }

    pub fn rules(self) -> Rules {
        let mut rules = Rules::default();
        (rules.pot, rules.best_hand_tokens, rules.charge_throws) =
            (self.pot, self.value_421, self.charge_throws);
        rules.nenette = [Nenette::Penalty, Nenette::Plain, Nenette::Flat, Nenette::Strong]
            [self.nenette as usize];
        rules
    }
}

pub fn in_words(rules: Rules, language: Language) -> Vec<String> {
    let nenette = match rules.nenette {
        Nenette::Plain => "quatre21-nenette-none",
        Nenette::Flat => "quatre21-nenette-flat",
        Nenette::Strong => "quatre21-nenette-strong",
        _ => "quatre21-nenette-penalty",
    };
    vec![
        say!(language, "quatre21-rules", pot = rules.pot, throws = rules.charge_throws),
        say!(language, "quatre21-hands", best = rules.best_hand_tokens)
            + " "
            + &say!(language, nenette),
    ]
}

/// `611 (fiche)`
pub fn named(hand: Hand, language: Language) -> String {
    let key = match hand.dice().faces().collect::<Vec<_>>()[..] {
        [2, 2, 1] => "quatre21-nenette",
        [high, _, low] if high == low => "quatre21-triple",
        [_, 1, 1] => "quatre21-two-aces",
        [high, middle, low] if high == middle + 1 && middle == low + 1 => "quatre21-run",
        _ => return hand.to_string(),
    };
    format!("{hand} ({})", say!(language, key))
}

use super::{Locale, Naming, TOPICS, flag_name};
use crate::say;
use fluent_syntax::ast::Entry;
use pascaline_core::input::Language;
use pascaline_dice::{Approx, UBig};
use std::collections::{BTreeMap, BTreeSet};

const ENGLISH: Locale = Locale { language: Language::English, naming: Naming::Flags };
const FRENCH: Locale = Locale { language: Language::French, naming: Naming::Flags };

/// Each key with the variables that its message uses.
fn keys(source: &str) -> BTreeMap<&str, BTreeSet<String>> {
    let resource =
        fluent_syntax::parser::parse(source).unwrap_or_else(|(_, errors)| panic!("{errors:?}"));
    let messages = resource
        .body
        .into_iter()
        .filter_map(|entry| if let Entry::Message(message) = entry { Some(message) } else { None });
    let variables = |tree: String| {
        tree.split("VariableReference")
            .skip(1)
            .map(|rest| rest.split('"').nth(1).unwrap().to_owned())
            .collect()
    };
    messages.map(|message| (message.id.name, variables(format!("{message:?}")))).collect()
}

#[test]
fn both_catalogues_have_the_same_keys_and_variables() {
    for (topic, [english, french]) in TOPICS {
        assert_eq!(keys(english), keys(french), "{topic}");
        assert!(keys(english).keys().all(|key| ENGLISH.has(key)), "{topic}");
    }
}

#[test]
fn a_chance_is_only_shown_as_none_or_all_when_it_is() {
    let all = UBig::from(6_u8).pow(1000);
    let percent = |weight: UBig| ENGLISH.percent(Approx::ratio(&weight, &all));
    assert_eq!(
        [UBig::ZERO, UBig::ONE, &all - 1_u8, all.clone()].map(percent),
        ["0 %", "7.1e-777 %", ">99.99 %", "100 %"]
    );
    assert_eq!(
        [1.0 / 6.0, 1.0 / 32.0, 1.0 / 46656.0].map(|chance| FRENCH.percent(chance.into())),
        ["16,67 %", "3,13 %", "0,0021 %"]
    );
    assert_eq!(
        [0.0, 1.0].map(|chance| ENGLISH.percent_within(chance.into(), 4e-13)),
        ["<4.2e-11 %", ">99.99 %"]
    );
}

#[test]
fn french_messages_name_flags_in_french() {
    for (topic, [_, french]) in TOPICS {
        for rest in french.split("--").skip(1) {
            let name = rest.split(|end: char| !end.is_alphanumeric() && end != '-').next().unwrap();
            assert_eq!(flag_name(name, Language::French), name, "{topic}");
        }
    }
}

#[test]
fn a_message_names_a_field_as_its_host_does() {
    let said = |naming| say!(Locale { naming, ..FRENCH }, "weapons-want-depth");
    assert!(said(Naming::Flags).contains("`--explosions-max`"));
    assert!(said(Naming::Keys).contains("`explode_depth`"));
    assert!(said(Naming::Labels).contains("`Explosions au plus`"));
}

/// A weapon's settings are read by the core, which has its own French names for them.
#[test]
fn each_setting_of_a_weapon_is_read_by_the_name_of_its_flag() {
    for key in pascaline_core::weapons::Key::of_fighters() {
        for locale in [ENGLISH, FRENCH] {
            assert!(key.is_spelled(&locale.field(key.field().0)), "{key:?}");
        }
    }
}

#[test]
fn french_keeps_the_singular_under_two() {
    let said = |locale: Locale, amount| say!(locale, "tabletop-cost-points", amount = amount);
    for amount in ["0", "0,64", "≈ 1,99", "3/2 = 1,5", "1,2e-9"] {
        assert_eq!(said(FRENCH, amount), format!("{amount} point en moyenne"));
    }
    for amount in ["2", "10,5", "1\u{a0}000", "1,2e15", "1d4"] {
        assert_eq!(said(FRENCH, amount), format!("{amount} points en moyenne"));
    }
    assert_eq!(said(ENGLISH, "1"), "1 point on average");
    assert_eq!(said(ENGLISH, "1,000"), "1,000 points on average");
}

#[test]
fn the_computer_and_a_numbered_player_take_an_article_in_french() {
    for (winner, loser, sentence) in [
        ("Ordinateur", "Joueur 1", "→ L’ordinateur passe 1 jeton au joueur 1."),
        ("Joueur 2", "Ordinateur 3", "→ Le joueur 2 passe 1 jeton à l’ordinateur 3."),
        ("Anne", "Joueur Fou", "→ Anne passe 1 jeton à Joueur Fou."),
    ] {
        let said = say!(FRENCH, "quatre21-gives", winner = winner, loser = loser, tokens = 1);
        assert_eq!(said, sentence);
    }
}

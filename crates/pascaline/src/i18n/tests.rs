use super::Language::{English, French};
use super::TOPICS;
use fluent_syntax::ast::Entry;
use pascaline_dice::{Approx, UBig};
use std::collections::{BTreeMap, BTreeSet};
use std::path::Path;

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
        assert!(keys(english).keys().all(|key| English.has(key)), "{topic}");
    }
}

fn source_under(folder: &Path) -> String {
    let read = |path: std::path::PathBuf| {
        if path.is_dir() { source_under(&path) } else { std::fs::read_to_string(path).unwrap() }
    };
    folder.read_dir().unwrap().map(|entry| read(entry.unwrap().path())).collect()
}

#[test]
fn every_key_in_the_source_has_a_message_and_every_message_is_used() {
    let source = source_under(&Path::new(env!("CARGO_MANIFEST_DIR")).join("src"));
    // Help is found by the names of commands and arguments, and has a test of its own.
    for (topic, [english, _]) in TOPICS.iter().filter(|(topic, _)| *topic != "help") {
        let opening = format!("\"{topic}-");
        let used: BTreeSet<_> = source
            .split(&opening)
            .skip(1)
            .map(|rest| format!("{topic}-{}", rest.split('"').next().unwrap()))
            .collect();
        assert_eq!(used, keys(english).into_keys().map(str::to_owned).collect(), "{topic}");
    }
}

#[test]
fn a_chance_is_only_shown_as_none_or_all_when_it_is() {
    let all = UBig::from(6_u8).pow(1000);
    let percent = |weight: UBig| English.percent(Approx::ratio(&weight, &all));
    assert_eq!(
        [UBig::ZERO, UBig::ONE, &all - 1_u8, all.clone()].map(percent),
        ["0 %", "7.1e-777 %", ">99.99 %", "100 %"]
    );
    assert_eq!(
        [1.0 / 6.0, 1.0 / 32.0, 1.0 / 46656.0].map(|chance| French.percent(chance.into())),
        ["16,67 %", "3,13 %", "0,0021 %"]
    );
    assert_eq!(
        [0.0, 1.0].map(|chance| English.percent_within(chance.into(), 4e-13)),
        ["<4.2e-11 %", ">99.99 %"]
    );
}

#[test]
fn french_messages_name_flags_in_french() {
    for (topic, [_, french]) in TOPICS {
        for rest in french.split("--").skip(1) {
            let name = rest.split(|end: char| !end.is_alphanumeric() && end != '-').next().unwrap();
            assert_eq!(French.flag_name(name), name, "{topic}");
        }
    }
}

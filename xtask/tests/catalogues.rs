//! The catalogues against the source of every crate that words something.

use std::collections::BTreeSet;
use std::fs;
use std::path::{Path, PathBuf};

fn crate_folder(name: &str) -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).join("../crates").join(name)
}

fn text_under(path: &Path) -> String {
    if !path.is_dir() {
        return fs::read_to_string(path).unwrap();
    }
    path.read_dir().unwrap().map(|entry| text_under(&entry.unwrap().path())).collect()
}

/// Gives what stands between each `opening` and the next double quote.
fn quoted_after<'a>(text: &'a str, opening: &'a str) -> impl Iterator<Item = &'a str> {
    text.split(opening).skip(1).map(|rest| rest.split('"').next().unwrap())
}

#[test]
fn every_key_in_the_source_has_a_message_and_every_message_is_used() {
    let source = [
        "pascaline/src",
        "pascaline-py/src",
        "pascaline-report/src",
        "pascaline-wasm/src",
        "pascaline-wasm/site",
    ]
    .map(|folder| text_under(&crate_folder(folder)))
    .concat();
    for file in crate_folder("pascaline-report/locales/en").read_dir().unwrap() {
        let path = file.unwrap().path();
        let topic = path.file_stem().unwrap().to_str().unwrap();
        // Help is found by the names of commands and flags, and has a test of its own.
        if topic == "help" {
            continue;
        }
        let messages = text_under(&path);
        let keys = messages.lines().filter(|line| line.starts_with(topic));
        let keys: BTreeSet<_> = keys
            .map(|line| line.split(' ').next().unwrap().trim_end_matches("-on-page").to_owned())
            .collect();
        let opening = format!("\"{topic}-");
        let used: BTreeSet<_> =
            quoted_after(&source, &opening).map(|rest| format!("{topic}-{rest}")).collect();
        assert_eq!(used.symmetric_difference(&keys).collect::<Vec<_>>(), [""; 0]);
    }
}

#[test]
fn both_languages_name_the_same_fields() {
    let fields = |language| {
        let messages = text_under(&crate_folder("pascaline-report/locales").join(language));
        quoted_after(&messages, "FIELD(\"").map(str::to_owned).collect::<BTreeSet<_>>()
    };
    assert!(fields("en").contains("ac"));
    assert_eq!(fields("en"), fields("fr"));
}

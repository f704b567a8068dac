use super::writers::{ods_of, xlsx_of};
use super::{archive, refusal, with_file};
use crate::{ENGLISH, ask, read};
use pascaline_core::{Command, Limits};
use pascaline_report::say;
use serde_json::json;

#[test]
fn oversized_files_are_refused_by_their_limit() {
    let files = [
        ("a,d6\n".repeat(100_010).into_bytes(), "100,000 rows"),
        (vec![b' '; 21 << 20], "20 MB"),
        (archive(&[("content.xml", &" ".repeat(101 << 20))]), "100 MB"),
    ];
    for (file, limit) in files {
        let refusal = refusal(file, &[]);
        assert!(refusal.contains(limit), "{refusal}");
    }
}

#[test]
fn repeated_cells_count_as_unpacked() {
    let content = format!(
        r#"<d><table><table-row number-rows-repeated="5000"><table-cell number-columns-repeated="500"><p>{}</p></table-cell></table-row></table></d>"#,
        "x".repeat(400)
    );
    let refusal = refusal(archive(&[("content.xml", &content)]), &[]);
    assert!(refusal.contains("100 MB"), "{refusal}");
}

#[test]
fn deep_nesting_is_refused_in_every_format() {
    let aliases: String =
        (0..200).map(|level| format!("a{}: &a{0}\n  b: *a{level}\n", level + 1)).collect();
    let files = [
        ods_of(&"<span>".repeat(50_000)),
        xlsx_of(r#"<sheet name="One" r:id="a"/>"#, &"<row>".repeat(50_000), ""),
        "<table><td>".repeat(50_000).into_bytes(),
        format!("<table><td>{}", "<b>".repeat(50_000)).into_bytes(),
        "[".repeat(50_000).into_bytes(),
        format!("a0: &a0\n  b: 1\n{aliases}").into_bytes(),
    ];
    for file in files {
        assert!(refusal(file, &[]).contains("100 levels"));
    }
    let toml = format!("a = {}", "[".repeat(50_000));
    assert!(refusal(toml, &[]).contains("TOML is broken"));
}

#[test]
fn alternatives_count_towards_the_limit_on_weapons() {
    let table = format!("x,{}d6\n", "d6/".repeat(59)).repeat(2000);
    assert!(refusal(table, &[]).contains("limit of 100,000"));
}

#[test]
fn what_a_small_file_repeats_is_charged_each_time() {
    let sheets = r#"<sheet name="Again" r:id="a"/>"#.repeat(2000);
    let one_part = xlsx_of(&sheets, &format!("<worksheet>{}</worksheet>", " ".repeat(1 << 20)), "");
    let empty_strings = xlsx_of("", "", &"<si/>".repeat(200_000));
    let message = |file, limits| with_file(file, &[], limits).err().unwrap().message;
    assert_eq!(
        message(one_part, Limits { work: 1, ..Limits::USUAL }),
        say!(ENGLISH, "fault-work", limit = 1)
    );
    assert_eq!(
        message(empty_strings, Limits { memory: 5, ..Limits::USUAL }),
        say!(ENGLISH, "fault-memory", limit = 5)
    );
}

#[test]
fn a_long_roll_is_charged_for_each_value_before_it_is_read() {
    let roll = "n+".repeat(33_000) + "1";
    for (command, key) in [(Command::Dice, "rolls"), (Command::Weapons, "weapons")] {
        let request = read(command, json!({ key: roll, "for": "n=1..1000" }));
        let note = ask(&request, Limits { work: 1, ..Limits::USUAL }, ENGLISH).err().unwrap();
        assert_eq!(note.message, say!(ENGLISH, "fault-work", limit = 1));
    }
}

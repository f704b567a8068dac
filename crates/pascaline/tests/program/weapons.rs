use crate::{User, json};
use serde_json::Value;

#[test]
fn every_flag_of_a_table_reaches_the_core() {
    let flags = "weapons -f - --json --file-format csv --separator : --header-line 2 --name-column B \
        --damage-column A --colonne attacks=C --ignore wucht,hieb";
    let words: Vec<_> = flags.split_whitespace().collect();
    let done = User::new().types(&words, "Title\nA:B:C\nd6 hieb:Axe:2\n");
    let weapon = &serde_json::from_str::<Value>(&done.out).unwrap()["weapons"][0];
    assert_eq!([&weapon["name"], &weapon["per_round"]["exact"]], ["Axe", "7"]);
}

#[test]
fn a_setting_means_the_same_as_a_flag_and_inside_a_weapon() {
    let mean = |words: &[&str]| {
        json(&[&["weapons", "--ac", "12"], words].concat())["weapons"][0]["per_round"]["exact"]
            .take()
    };
    let plain = mean(&["d6"]);
    for (key, value) in [
        ("to-hit", "3"),
        ("roll", "d30"),
        ("hit-chance", "1/7"),
        ("crit-range", "18"),
        ("crit-margin", "5"),
        ("crit", "x3"),
        ("miss", "1"),
        ("attacks", "2"),
        ("once", "4"),
    ] {
        let own = mean(&[&format!("d6; {key}={value}")]);
        assert_eq!(mean(&["d6", &format!("--{key}"), value]), own, "{key}");
        assert_ne!(own, plain, "{key}");
    }
}

#[test]
fn what_a_table_lost_is_said_beside_json_and_csv() {
    for form in ["--json", "--csv"] {
        let done =
            User::new().types(&["weapons", "-f", "-", form], "Name,Damage\nAxe,d8\nNet,2d\n");
        assert!(done.status == 0 && done.errors.contains("3 (Net `2d`)"), "{}", done.errors);
    }
}

use pascaline_tabletop::yams::{Pad, SheetFault};

const ENGLISH: &str = r#"version = 2
name = "Les dés = la vie"
bonus = { threshold = 18, points = 30, excess = true }
repeat = { box = "Yam's", points = 100, joker = "forced" }
box = [
    { name = "six", face = 6 },
    { name = "plus", dice = "all", above = "moins" },
    { name = "moins", dice = "all" },
    { name = "carré", alike = [4], or_five_alike = true, dice = "matching" },
    { name = "grande suite", run = 5, points = 40 },
    { name = "Yam's", alike = [5], points = 50 },
]
column = [{ name = "montée", order = "up" }, { name = "sec", dry = true }]
"#;

const FRENCH: &str = r#"version = 2
nom = "Les dés = la vie"
prime = { seuil = 18, points = 30, excédent = true }
[répétition]
case = "yam’s"
points = 100
joker = "forcé"
[[case]]
nom = "Six"
face = 6
[[box]]
nom = "Plus"
dés = "tous"
supérieur_à = "Moins"
[[case]]
nom = "Moins"
des = "tous"
[[case]]
nom = "Carré"
identiques = [4]
ou_yams = true
"dés" = "retenus"
[[box]]
name = "Grande suite"
suite = 5
points = 40
[[case]]
nom = "Yam’s"
identiques = [5]
points = 50
[[colonne]]
nom = "Montée"
ordre = "montée"
[[colonne]]
nom = "Sec"
sec = true
"#;

#[test]
fn a_file_means_the_same_in_french_with_or_without_accents() {
    let read = |text: &str| format!("{:?}", Pad::from_toml(text).unwrap());
    assert_eq!(read(FRENCH), read(ENGLISH));
    let decomposed = FRENCH.replace('é', "e\u{301}").replace('à', "a\u{300}");
    // A title is only shown, and stays as it is written.
    assert_eq!(read(&decomposed.replace("Les de\u{301}s", "Les dés")), read(ENGLISH));
    assert_eq!(read(&FRENCH.replace('\n', "\r\n")), read(ENGLISH));
}

#[test]
fn a_faulty_file_is_refused_at_its_place() {
    let syntax = |words: &str| SheetFault::Syntax(words.to_owned());
    let columns: String = (0..7).map(|it| format!("\n[[colonne]]\nnom = 'c{it}'")).collect();
    let faults = [
        ("version = 2", "version = 3", SheetFault::Version, "3"),
        ("version = 2", "version = 1", SheetFault::NewerKey, "nom"),
        ("à = \"Moins\"", "à = \"minus\"", SheetFault::Above, "\"minus\""),
        ("à = \"Moins\"", "à = \"plus\"", SheetFault::Above, "\"plus\""),
        ("des = ", "above = 'plus'\ndes = ", SheetFault::Above, "'plus'"),
        ("\"Sec\"", "\"montée\"", SheetFault::ColumnName, "\"montée\""),
        ("\"Sec\"", "\"a/b\"", SheetFault::ColumnName, "\"a/b\""),
        ("sec = true", &columns, SheetFault::ColumnCount, "'c6'"),
        ("suite = 5", "suite = 5\nrun = 4", syntax("duplicate key"), "suite"),
    ];
    for (good, bad, fault, place) in faults {
        let text = FRENCH.replace(good, bad);
        let error = Pad::from_toml(&text).unwrap_err();
        assert_eq!((error.fault, &text[error.span]), (fault, place));
    }
    for (good, bad) in [("ou_yams", "sans_yams"), ("\"retenus\"", "\"gardés\""), ("true", "oui")] {
        let text = FRENCH.replacen(good, bad, 1);
        assert_eq!(&text[Pad::from_toml(&text).unwrap_err().span], bad);
    }
    let chain =
        (0..6).map(|it| format!("[[box]]\nname = 'b{it}'\npoints = 1\nabove = 'b{}'\n", it + 1));
    let error = Pad::from_toml(&format!("version = 2\n{}", String::from_iter(chain))).unwrap_err();
    assert_eq!(error.fault, SheetFault::BoundCount);
}

use super::*;

fn vocabulary() -> Vocabulary {
    let values = [("imp", "1d4"), ("mod", "3")];
    Vocabulary {
        values: values.map(|(name, value)| (name.to_owned(), value.to_owned())).to_vec(),
        ignored: vec!["gloom".to_owned()],
    }
}

fn notations(cell: &str, origin: Origin) -> Result<Vec<String>, CellErrorKind> {
    let all = read(cell, origin, &vocabulary()).map_err(|error| error.kind)?;
    Ok(all.into_iter().map(|damage| damage.notation).collect())
}

#[test]
fn cells_are_read_as_tables_mean_them() {
    let cases: &[(&str, &[&str])] = &[
        ("1d8 tranchants", &["1d8"]),
        ("1 piercing", &["1"]),
        ("2d6 points de dégâts d’acide", &["2d6"]),
        ("1d3 *", &["1d3"]),
        ("1d2§", &["1d2"]),
        ("1d6²", &["1d6"]),
        ("1d6[2]", &["1d6"]),
        ("1d6* fire", &["1d6"]),
        ("1d6 B/P (cold iron)", &["1d6"]),
        ("8d6AP", &["8d6"]),
        ("d10+2 phy or mag", &["d10+2"]),
        ("1D8 + stun", &["1D8"]),
        ("1d8 + gloom", &["1d8"]),
        ("1d8[slashing] + @mod", &["1d8 + (3)"]),
        ("1d8+1\n2 hands", &["1d8+1"]),
        ("1d8\n+ 1d6 fire", &["1d8+ 1d6"]),
        ("2 D 6\u{a0}+ 1", &["2D6 + 1"]),
        ("12 (2d6 + 5) slashing damage plus 3 (1d6) fire", &["2d6 + 5 + 1d6"]),
        ("1d6 piercing and 1d4 poison", &["1d6 + 1d4"]),
        ("1d6 / 1d8", &["1d6", "1d8"]),
        ("1d6 fire or 1d8 cold", &["1d6", "1d8"]),
        ("2D10 ou 3D10+2", &["2D10", "3D10+2"]),
        ("1-6/2-8", &["1d6", "2d4"]),
        ("1d8 (1d10)", &["1d8", "1d10"]),
        ("1d8 slashing (versatile 1d10)", &["1d8", "1d10"]),
        ("2d6 (+1d6 feu)", &["2d6", "2d6+1d6"]),
        ("4D6/3 yards", &["4D6"]),
        ("3d6 - 5 m radius", &["3d6"]),
        ("1d8/19-20", &["1d8"]),
        ("1d4+1 (19-20/×2)", &["1d4+1"]),
        ("2d6/2", &["2d6/2"]),
        ("2*(1d6)", &["2*(1d6)"]),
        ("2d6 x 2", &["2d6 x 2"]),
        ("4d6kh3 cold", &["4d6kh3"]),
        ("3-18 (3d6)", &["3d6"]),
        ("1d10+2 R", &["1d10+2"]),
        ("1d8 — slashing", &["1d8"]),
        ("1d8 - 2 mains", &["1d8"]),
        ("4D6+1 (12mm)", &["4D6+1"]),
        ("1d6r", &["1d6r"]),
        ("d6!p+d4!P", &["d6!p+d4!P"]),
        ("2d8!p slashing", &["2d8!p"]),
        ("2d8! P", &["2d8!"]),
        ("1-8", &["1d8"]),
        ("2–12 fire", &["2d6"]),
        ("2 à 7", &["1d6+1"]),
        ("0-3", &["1d4-1"]),
        ("1D6+Imp", &["1D6+(1d4)"]),
    ];
    for (cell, expected) in cases {
        assert_eq!(notations(cell, Origin::Table).unwrap_or_default(), *expected, "{cell}");
    }
}

#[test]
fn a_letter_that_could_modify_the_dice_is_in_doubt() {
    let doubts = |cell| read(cell, Origin::Table, &vocabulary()).unwrap().remove(0).doubts;
    for cell in ["2d8p", "2d6[p]", "d6p+d4p", "2d4P+1"] {
        assert_eq!(doubts(cell), [Doubt::Piercing], "{cell}");
    }
    for (cell, letter) in [("1d10R", "R"), ("4d6k3R", "R"), ("1d10E+2", "E")] {
        assert_eq!(doubts(cell), [Doubt::Capital(letter.to_owned())], "{cell}");
    }
    for cell in ["1d10+2R", "1d8 P", "1d8 (P)", "1d8[piercing]", "1d8s", "1d8+1p", "2d8!p"] {
        assert_eq!(doubts(cell), [], "{cell}");
    }
}

#[test]
fn a_word_that_is_not_listed_stays_for_the_notation_to_refuse() {
    let cells = [
        "1d8 STR",
        "1d6 + force",
        "1d6 + S",
        "1d6 per level",
        "2d6 doubled",
        "1d6 exploding",
        "1d6 AP -2",
        "1d6 + special",
        "12 m radius",
        "1d6 (double vs undead)",
    ];
    for cell in cells {
        let notation = notations(cell, Origin::Table).unwrap().remove(0);
        assert!(pascaline_lang::Roll::parse(&notation, &Default::default()).is_err(), "{cell}");
    }
}

#[test]
fn what_only_looks_like_arithmetic_is_refused_in_a_table() {
    use CellErrorKind::*;
    let cases = [
        (" ", Blank),
        ("-", NoAmount),
        ("stun", NoAmount),
        ("02/12/2026", Date),
        ("2026-01-06 00:00", Date),
        ("2-déc.", Date),
        ("12-2", BackwardsRange),
        ("2(1d6+1)", NotTheMean),
        ("13 (2d6+3)", NotTheMean),
        ("4/6", SeveralAmounts),
        ("1d8 slashing, 1d6 fire", SeveralAmounts),
        ("1d6 d4", SeveralAmounts),
        ("1d6² 2", SeveralAmounts),
        ("+2", BonusAlone),
        ("1d8 x3", FactorOrCritical),
        ("1d8 + @prof", UnsetName),
        ("1d6 [doubled]", Unexpected),
        ("1d8 [+2]", Unexpected),
        ("1-5d6", SeveralAmounts),
        ("6d6-4d6", SeveralAmounts),
        ("charge: 2d6", Unexpected),
        ("1d8 (1d10) + 3", Unexpected),
    ];
    for (cell, kind) in cases {
        assert_eq!(notations(cell, Origin::Table), Err(kind), "{cell}");
    }
}

#[test]
fn typed_notation_is_left_whole() {
    let rolls = [
        "2d6ro<=2+14",
        "{1d1+3, 1d1}kh1",
        "4d6kh(1d2)",
        "1d6[any label]",
        "10/2",
        "3d6!p",
        "max(1d6, 2) * 2",
        "d6 > 3 and d6 > 3",
        "let p = d6 in p + p",
    ];
    for roll in rolls {
        assert_eq!(notations(roll, Origin::Typed), Ok(vec![roll.to_owned()]));
    }
}

#[test]
fn threats_are_read_beside_the_damage_and_alone() {
    let threat = |from, factor| Threat { from, factor };
    let beside = |cell| read(cell, Origin::Table, &vocabulary()).unwrap().remove(0).threat;
    assert_eq!(beside("2d6/x3"), Some(threat(None, Some(3))));
    assert_eq!(beside("1d8/1d6 18–20/×2"), Some(threat(Some(18), Some(2))));
    assert_eq!(critical::threats("19-20/x3"), Some(vec![threat(Some(19), Some(3))]));
    assert_eq!(critical::threats("x3/x4").map(|threats| threats.len()), Some(2));
    assert_eq!(critical::threats("19+ (x3)"), critical::threats("19-20/x3"));
    assert_eq!(critical::threats("19+1d6"), None);
    assert_eq!(critical::threats("19"), None);
}

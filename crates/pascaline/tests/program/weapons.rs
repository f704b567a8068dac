use crate::{Run, User, json, run};
use serde_json::Value;
use std::io::{Cursor, Write};

fn with_file(contents: impl AsRef<[u8]>, flags: &[&str]) -> Run {
    User::new().types(&[&["weapons", "--file", "-", "--json"], flags].concat(), contents)
}

/// Each weapon with its mean per round, then the skipped lines.
fn summary(contents: impl AsRef<[u8]>, flags: &[&str]) -> String {
    let done = with_file(contents, flags);
    let report: Value =
        serde_json::from_str(&done.out).unwrap_or_else(|_| panic!("{}", done.errors));
    let weapons = report["weapons"]
        .as_array()
        .unwrap()
        .iter()
        .map(|weapon| format!("{}={}", weapon["name"], weapon["per_round"]["exact"]));
    let skipped =
        report["skipped"].as_array().unwrap().iter().map(|row| format!("!{}", row["line"]));
    weapons.chain(skipped).collect::<Vec<_>>().join(" ").replace('"', "")
}

fn archive(parts: &[(&str, &str)]) -> Vec<u8> {
    let mut archive = zip::ZipWriter::new(Cursor::new(Vec::new()));
    for (name, text) in parts {
        archive.start_file(*name, zip::write::SimpleFileOptions::default()).unwrap();
        archive.write_all(text.as_bytes()).unwrap();
    }
    archive.finish().unwrap().into_inner()
}

#[test]
fn one_table_reads_alike_in_every_form() {
    let forms: [&[u8]; 14] = [
        b"Mes armes;;\r\n\r\nArme;Type de d\xe9g\xe2ts;D\xc9G\xc2TS\r\nLourdes;;\r\n\xc9p\xe9e;t;2d6+1\r\nDague;p;1d4\r\n",
        "Épée\t1,5\t2D6 + 1\rDague\t0,5\t1-4".as_bytes(),
        "sep=|\nname|damagetype|dmg\nÉpée|fire|8 (2d6+1)\nname|damagetype|dmg\nDague|cold|1d4 *".as_bytes(),
        "Nom,Nombre de dés,Faces,Bonus\nÉpée,2.0,6,1\nDague,1,d4,".as_bytes(),
        "Weapon,Dice,Bonus\n\"Épée\",2d6,+1\nDague, \"1d4\",0".as_bytes(),
        "Épée: 2d6+1\n\nDague: 1d4; to-hit=2".as_bytes(),
        "a|b\n-|-\n1|2\n\nText.\n\n| Nom | Dégâts |\n|:-|-|\n| **Lames** | |\n| [Épée](#e) | `2d6+1` |\n| *Dague* | 1d4 perforant |".as_bytes(),
        r#"{"v": 1, "meta": {"by": "x"}, "a": [{"name": "Épée", "damage": {"dice": "2d6+1"}}], "b": [{"name": "Dague", "damage": {"dice": "1d4"}}]}"#.as_bytes(),
        r#"{"Épée": "2d6+1", "Dague": "1d4"}"#.as_bytes(),
        r#"{"weapons": {"Épée": {"damage": "2d6+1"}, "Dague": {"damage": "1d4"}}}"#.as_bytes(),
        r#"{"name": ["Épée", "Dague"], "damage": ["2d6+1", "1d4"]}"#.as_bytes(),
        r#"[["Épée", "2d6+1"], ["Dague", "1d4"]]"#.as_bytes(),
        "{\"nom\": \"Épée\", \"dégâts\": \"2d6+1\"}\n{\"nom\": \"Dague\", \"dégâts\": \"1d4\"}".as_bytes(),
        "name:& Épée~\ntype:sword\nattack:2d6+1:0:0\nname:Wand\ntype:wand\nattack:1d1:0:0\nname:Dague~\ntype:digger\nattack:1d4:0:0".as_bytes(),
    ];
    for form in forms {
        assert_eq!(summary(form, &[]), "Épée=8 Dague=5/2", "{}", String::from_utf8_lossy(form));
    }
    let utf16: Vec<u8> =
        "Épée\t2d6+1\r\nDague\t1d4".encode_utf16().flat_map(u16::to_be_bytes).collect();
    assert_eq!(summary(utf16, &[]), "Épée=8 Dague=5/2");
}

#[test]
fn workbooks_keep_their_lines_and_a_date_is_not_damage() {
    let text = |text: &str| format!("<t:table-cell><p>{text}</p></t:table-cell>");
    let content = format!(
        r#"<d xmlns:t="t"><t:table><t:table-row>{}{}</t:table-row><t:table-row t:number-rows-repeated="900000"><t:table-cell t:number-columns-repeated="16000"/></t:table-row>
        <t:table-row>{}{}</t:table-row><t:table-row>{}<t:table-cell t:value-type="date"><p>1-8</p></t:table-cell></t:table-row></t:table></d>"#,
        text("Nom"),
        text("Dégâts"),
        text("É<span>pée</span>"),
        text("2d6"),
        text("Arc")
    );
    assert_eq!(summary(archive(&[("content.xml", &content)]), &[]), "Épée=7 !900003");

    let text =
        |at: &str, text: &str| format!(r#"<c r="{at}" t="inlineStr"><is><t>{text}</t></is></c>"#);
    let sheet = format!(
        r#"<worksheet><sheetData><row r="2">{}{}</row><row r="3">{}<c r="C3"><v>2</v></c></row><row r="4">{}<c r="C4" s="1"><v>46030</v></c></row><row r="1048576">{}</row></sheetData></worksheet>"#,
        text("B2", "Name"),
        text("C2", "Damage"),
        text("B3", "Dart"),
        text("B4", "Bow"),
        text("XFD1048576", "stray")
    );
    let relation = |kind: &str, target: &str| {
        format!(
            r#"<Relationships><Relationship Id="a" Type="http://schemas.openxmlformats.org/officeDocument/2006/relationships/{kind}" Target="{target}"/></Relationships>"#
        )
    };
    let xlsx = archive(&[
        ("_rels/.rels", &relation("officeDocument", "xl/workbook.xml")),
        (
            "xl/workbook.xml",
            r#"<workbook xmlns:r="r"><sheets><sheet name="One" sheetId="1" r:id="a"/></sheets></workbook>"#,
        ),
        ("xl/_rels/workbook.xml.rels", &relation("worksheet", "worksheets/one.xml")),
        (
            "xl/styles.xml",
            r#"<styleSheet><cellXfs><xf numFmtId="0"/><xf numFmtId="16"/></cellXfs></styleSheet>"#,
        ),
        ("xl/worksheets/one.xml", &sheet),
    ]);
    assert_eq!(summary(xlsx, &[]), "Dart=2 !4");
}

#[test]
fn bad_rows_are_listed_and_hide_nothing() {
    let table = "Name,Damage,Attacks\n\nA,1D6+IMP,\nB,99999d99999,\n\"C,2d6,2\nD,d4,many\nE,stun,1\nF,d2,\n";
    assert_eq!(summary(table, &[]), "\\C=14 F=3/2 !3 !4 !6 !7");
    assert!(summary(table, &["--set", "imp=1d4"]).contains("A=6"));
}

#[test]
fn a_doubtful_column_is_named_and_can_be_chosen() {
    let table = "Weapon,Dmg (S),Dmg (M)\nAxe,1d6,1d8";
    let refusal = with_file(table, &[]);
    assert!(refusal.status == 2 && refusal.errors.contains("--damage-column \"Dmg (M)\""));
    assert_eq!(
        [summary(table, &["--damage-column", "dmg m"]), summary(table, &["--damage-column", "2"])],
        ["Axe=9/2", "Axe=7/2"]
    );
}

#[test]
fn oversized_files_are_refused_by_their_limit() {
    let files = [
        ("a,d6\n".repeat(100_010).into_bytes(), "100,000 rows"),
        (vec![b' '; 21 << 20], "20 MB"),
        (archive(&[("content.xml", &" ".repeat(101 << 20))]), "100 MB"),
    ];
    for (file, limit) in files {
        let refusal = with_file(file, &[]);
        assert!(refusal.status == 2 && refusal.errors.contains(limit), "{}", refusal.errors);
    }
}

/// Against armour class 99 only a natural 20 hits, so a round is a twentieth of a critical hit.
#[test]
fn each_critical_rule_treats_dice_bonuses_and_riders_as_stated() {
    let cases = [
        ("2d6+3; once=d4+1", "23/20"),
        ("2d6+3; once=d4+1; crit=total", "27/20"),
        ("2d6+3; once=d4+1; crit=none", "27/40"),
        ("2d6+3; once=d4+1; crit=20", "47/40"),
        ("{1d1+3, 1d1}kh1", "1/4"),
        ("d6!", "21/50"),
    ];
    for (weapon, mean) in cases {
        assert_eq!(
            json(&["weapons", weapon, "--ac", "99"])["weapons"][0]["per_round"]["exact"],
            mean,
            "{weapon}"
        );
    }
    assert_eq!(run(&["weapons", "let a = d6 in a + a", "--ac", "10"]).status, 2);
}

#[test]
fn what_cannot_hurt_never_kills_and_a_long_duel_is_marked() {
    assert!(
        json(&["weapons", "d4", "--armor", "4", "--hp", "1"])["weapons"][0]["rounds_to_kill"]
            .is_null()
    );
    assert!(run(&["duel", "0", "0", "--hp", "5"]).out.contains("never ends"));
    let long = json(&["duel", "2d6", "2d6", "--hp", "700", "--hit-chance", "65%"]);
    assert!(
        long["first_wins"]["exact"].is_null()
            && (0.5..0.55).contains(&long["first_wins"]["approx"].as_f64().unwrap())
    );
}

#[test]
fn a_column_of_criticals_is_read_as_tables_write_it_or_doubted() {
    let table = |cell: &str| {
        let words = ["weapons", "--file", "-", "--ac", "12", "--json"];
        let out = User::new().types(&words, format!("Nom;Dégâts;Critique\nÉpée;1d8;{cell}\n")).out;
        serde_json::from_str::<serde_json::Value>(&out).unwrap()
    };
    let typed = json(&["weapons", "Épée: 1d8; crit-range=19; crit=x3", "--ac", "12"]);
    assert_eq!(table("19-20/x3"), typed);
    assert!(table("19")["warnings"][0].as_str().unwrap().contains("crit-range"));
}

#[test]
fn advantage_is_a_weapons_own_and_an_idle_flag_is_pointed_out() {
    let own = json(&["weapons", "d6; advantage", "--ac", "11"]);
    // It hits 3 times in 4, and is critical 39 times in 400.
    assert_eq!(own["weapons"][0]["per_round"]["exact"], "2373/800");
    assert!(run(&["weapons", "d6", "--advantage"]).errors.contains("change nothing"));
}

#[test]
fn repeated_cells_count_as_unpacked() {
    let content = format!(
        r#"<d><table><table-row number-rows-repeated="5000"><table-cell number-columns-repeated="500"><p>{}</p></table-cell></table-row></table></d>"#,
        "x".repeat(400)
    );
    let refusal = with_file(archive(&[("content.xml", &content)]), &[]);
    assert!(refusal.status == 2 && refusal.errors.contains("100 MB"), "{}", refusal.errors);
}

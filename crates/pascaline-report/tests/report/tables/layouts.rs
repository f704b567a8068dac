use super::writers::{ods_of, xlsx_of};
use super::{archive, refusal, summary, warnings};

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
    let table = "Name,Damage,Attacks\n\nA,1D6+IMP,\nB,2d,\n\"C,2d6,2\nD,d4,many\nE,stun,1\nF,d2,\n";
    assert_eq!(summary(table, &[]), "\\C=14 F=3/2 !3 !4 !6 !7");
    assert!(summary(table, &[("set", "imp=1d4")]).contains("A=6"));
}

#[test]
fn a_doubtful_column_is_named_and_can_be_chosen() {
    let table = "Weapon,Dmg (S),Dmg (M)\nAxe,1d6,1d8";
    assert!(refusal(table, &[]).contains("--damage-column \"Dmg (M)\""));
    assert_eq!(
        [summary(table, &[("damage_column", "dmg m")]), summary(table, &[("damage_column", "2")])],
        ["Axe=9/2", "Axe=7/2"]
    );
}

#[test]
fn a_way_of_giving_the_damage_can_be_ruled_out() {
    let table = "Name,Damage,Min,Max\nAxe,1d8,2,4";
    assert_eq!(summary(table, &[]), "Axe=9/2");
    assert_eq!(summary(table, &[("column", "damage=")]), "Axe=3");
    let neither = [("column", "damage="), ("column", "max=")];
    assert!(refusal(table, &neither).contains("no column that looks like damage"));
    let dice = "Name,Count,Sides\nMaul,2,6";
    assert_eq!(summary(dice, &[("column", "count=")]), "Maul=7/2");
    assert!(refusal(dice, &[("column", "sides=")]).contains("no column that looks like damage"));
}

#[test]
fn a_row_over_the_budget_refuses_the_table_and_is_named() {
    assert!(refusal("Name,Damage\nSmall,d6\nHuge,99999d99999\n", &[]).contains("line 3, Huge"));
}

#[test]
fn headers_are_found_wherever_they_are() {
    let cases = [
        ("Nom;Dégâts;;Nom;Dégâts\nÉpée;1d8;;Arc;1d6\nDague;1d4;;;", "Épée=9/2 Arc=7/2 Dague=5/2"),
        ("Nom;Dégâts;Poids\nÉpée;1d8;2\nNom;CA;Poids\nCotte;16;20", "Épée=9/2"),
        ("d4,Weapon,Damage\n1,Axe,1d8\n2,Bow,1d6", "Axe=9/2 Bow=7/2"),
        (",Damage,\nName,Min,Max\nAxe,2,8\nBow,1,6", "Axe=5 Bow=7/2"),
        ("Name,Melee damage,Ranged damage\nAxe,1d8,-\nBow,,1d6", "Axe=9/2 Bow=7/2"),
        ("Name,Damage,Damage bonus\nAxe,1d8/1d10,-1", "Axe (1d10-1)=9/2 Axe (1d8-1)=7/2"),
        ("Name,Damage,Wear\nAxe,4,d20\nTotal,4,", "Axe=4 !3"),
        ("Name,Damage,Cost\nAxe,1d8,2\n\nPotion,Healing,Price\nMajor,8d6,9", "Axe=9/2"),
        ("Arme;Dégâts;Prix\nDague;1d4;2\nArmure;Protection;Prix\nPlaques;8;90", "Dague=5/2"),
        ("Name,Damage\nAxe,1d8\n\nNet,special\nBow,1d6", "Axe=9/2 Bow=7/2 !4"),
        ("Name,Axe,Bow\nCost,10,20\nDamage,1d8,1d6", "Axe=9/2 Bow=7/2"),
        ("Name,Damage die\nAxe,8", "Axe=9/2"),
        (
            "| | | | |\n|-|-|-|-|\n|Guns|A|S|D|\n|Big|3|9|2|\n|Blades|A|S|D|\n|Axe|2|4|1|",
            "Big=6 Axe=2",
        ),
        ("Weapon,A,S,D\nGun,D3,4,2", "Gun=4"),
        ("Name,Damage\nAxe,1d8\nBow,46030\nSword, long,12", "Axe=9/2 !3 !4"),
    ];
    for (table, expected) in cases {
        assert_eq!(summary(table, &[]), expected, "{table}");
    }
}

#[test]
fn what_is_left_unused_is_in_the_warnings_and_a_flag_uses_it() {
    let table = "Name,Damage,Swings,Bonus\nAxe,1d8,2,+1\nNet,-,1,";
    let said = warnings(table, &[]);
    assert!(
        ["1 row was skipped", "`Swings`", "`Bonus`"].iter().all(|words| said.contains(words)),
        "{said}"
    );
    let keys = [("column", "attacks=Swings"), ("column", "bonus=4")];
    assert_eq!(summary(table, &keys), "Axe=11 !3");
    assert_eq!(summary("Name,Damage,Attacks\nAxe,1d8,2", &[("column", "attacks=")]), "Axe=9/2");
    let pair = [("column", "count=damage.1"), ("column", "sides=damage.2")];
    assert_eq!(summary(r#"[{"name": "Maul", "damage": [2, 6, "fire"]}]"#, &pair), "Maul=7");
    assert_eq!(
        summary(
            "Was:Wieviel\nAxt:1d8 Wucht",
            &[("separator", ":"), ("header_line", "1"), ("ignore", "wucht")]
        ),
        "Axt=9/2"
    );
}

#[test]
fn a_side_column_only_drops_a_row_if_the_question_uses_it() {
    let table = "Name,Damage,To hit,Critical\nAxe,1d8,high,special\nBow,1d6,1d20+2,x3";
    assert_eq!(summary(table, &[]), "Axe=9/2 Bow=7/2");
    // The bow hits on 10 to 19, and deals three times as much on 20.
    assert_eq!(summary(table, &[("ac", "12")]), "Bow=91/40 !2");
}

#[test]
fn a_file_that_is_no_table_says_why() {
    let cases = [
        ("Name,Damage\n", "is empty"),
        ("[]", "is empty"),
        ("It was a dark night.\nShe rolled 2d6, and lost.\nThe end.", "no known format"),
        ("- name: Axe\n  damage: [1d8\n", "YAML is broken at line 3"),
        ("[[weapon]]\nname = \"Axe\"\ndamage = 1d8\n", "TOML is broken at line 3"),
        ("Name,Price,Power\nAxe,10,4", "`--damage-column \"Power\"`"),
    ];
    for (file, cause) in cases {
        let said = refusal(file, &[]);
        assert!(said.contains(cause) && !said.contains("Price"), "{said}");
    }
}

#[test]
fn pages_are_read_as_they_show() {
    let page = "<table><tr><th>Name<th>Damage<th>Attacks\n\
        <tr><td>Axe<td><span style='display: none'>9</span>1d8<td rowspan=2>2\n\
        <tr><td>Bow<td>1d6<script>'<td>9'</script>\n\
        <tr hidden><td>Old<td>9d6\n\
        <tr><td><s>Gone</s><td>8d6\n\
        <tr><td>Odd<td>1d6<sup>+1</sup>\n\
        <tr><td>Icon<td>2<img src=die.png>\n\
        <tr><td>Club<td>1<img alt=d4></table>";
    assert_eq!(summary(page, &[]), "Axe=9 Bow=7 Club=5/2 !5 !6 !7");
    assert!(warnings(page, &[]).contains("hidden line 4"));
    let broken = "| Name | Damage |\n|-|-|\n| Axe | 1d8 |\n\n| Maul | 2d6 |";
    assert!(warnings(broken, &[]).contains("line 5 has dice"));
}

#[test]
fn what_a_workbook_hides_is_left_out_and_named() {
    let text = |text: &str| format!(r#"<c t="inlineStr"><is><t>{text}</t></is></c>"#);
    let row =
        |marks: &str, cells: [&str; 2]| format!("<row {marks}>{}</row>", cells.map(text).concat());
    let rows =
        [row("", ["Name", "Damage"]), row("", ["Axe", "1d8"]), row("hidden='1'", ["Old", "9d6"])];
    let sheet = format!("<worksheet><sheetData>{}</sheetData></worksheet>", rows.concat());
    let xlsx = xlsx_of(
        r#"<sheet name="New" r:id="a"/><sheet name="Draft" state="hidden" r:id="a"/>"#,
        &sheet,
        "",
    );
    let row = |marks: &str, cells: [&str; 2]| {
        let cells = cells.map(|text| {
            format!("<table-cell><p>{text}</p><annotation><p>9</p></annotation></table-cell>")
        });
        format!("<table-row {marks}>{}</table-row>", cells.concat())
    };
    let rows = [
        row("", ["Name", "Damage"]),
        row("", ["Axe", "1d8"]),
        row("visibility='collapse'", ["Old", "9d6"]),
    ]
    .concat();
    let ods = ods_of(&format!(
        "<table name='New'>{rows}</table><table name='Draft' style-name='off'>{rows}</table>"
    ));
    for workbook in [xlsx, ods] {
        assert_eq!(summary(&workbook, &[]), "Axe=9/2");
        let said = warnings(&workbook, &[]);
        assert!(said.contains("hidden line 3") && said.contains("hidden sheet `Draft`"), "{said}");
        assert_eq!(summary(&workbook, &[("sheet", "draft")]), "Axe=9/2");
        assert!(refusal(&workbook, &[("sheet", "Old")]).contains("`--sheet \"New\"`"));
    }
}

#[test]
fn a_foundry_pack_is_read_as_it_stands_after_its_last_line() {
    let pack = [
        r#"{"_id":"a","name":"Axe","type":"weapon","data":{"damage":{"parts":[["1d4","slashing"]]}}}"#,
        r#"{"_id":"b","name":"Gone","type":"weapon","data":{"damage":{"parts":[["9d6","fire"]]}}}"#,
        r#"{"_id":"a","name":"Axe","type":"weapon","data":{"damage":{"parts":[["1d8 + @mod","slashing"],["1d6","fire"]]}}}"#,
        r#"{"_id":"b","$$deleted":true}"#,
        r#"{"_id":"c","name":"Fireball","type":"spell","data":{"damage":{"parts":[["8d6","fire"]]}}}"#,
        r#"{"_id":"d","name":"Maul","type":"weapon","system":{"damage":{"base":{"number":2,"denomination":6,"bonus":"1"}}}}"#,
    ];
    assert_eq!(summary(pack.join("\n"), &[("set", "@mod=2")]), "Axe=10 Maul=8 !5");
    assert_eq!(summary(pack.join("\n"), &[]), "Maul=8 !3 !5");
}

#[test]
fn yaml_follows_its_aliases_and_merges() {
    let table = "Axe: &axe\n  damage: 1d8\n  attacks: 2\nGreat axe:\n  <<: *axe\n  damage: 1d12\n";
    assert_eq!(summary(table, &[]), "Great axe=13 Axe=9");
}

#[test]
fn what_is_nested_in_a_weapon_keeps_its_name_and_its_settings() {
    let cases = [
        (
            r#"[{"name": "Gun", "attacks": 2, "profiles": [{"name": "hot", "damage": 3}]}]"#,
            "hot (Gun)=6",
        ),
        (r#"{"name": "Punch", "data": {"range": {"normal": {"damage": "1d3"}}}}"#, "Punch=2"),
        (
            "Rifle:\n  Single: {damage: 3}\nPistol:\n  Single: {damage: 2}",
            "Single (Rifle)=3 Single (Pistol)=2",
        ),
        (r#"[{"name": "Swords", "weapons": {"Rapier": {"damage": "1d8"}}}]"#, "Rapier=9/2"),
        (
            "- name: Twin\n  effects: [{roll: d6}, {roll: d4}]\n- name: One\n  effects: [{roll: d6}]",
            "One=7/2 !1",
        ),
        (
            r#"{"name": "Runed", "system": {"damage": {"dice": 1, "die": "d6"}, "runes": {"striking": 2}}}"#,
            "Runed=21/2",
        ),
    ];
    for (file, expected) in cases {
        assert_eq!(summary(file, &[]), expected, "{file}");
    }
    let defaults = "[defaults]\nattacks = 2\n[[weapon]]\nname = 'Axe'\ndamage = 'd8'";
    assert!(warnings(defaults, &[]).contains("defaults.attacks"));
}

#[test]
fn an_attack_roll_is_read_once_and_a_signed_critical_is_added() {
    let table =
        "Name,Damage,To hit,Critical\nA,2,1d20,+4\nB,2,0+d20,x3\nC,2,2d20kh1,\nD,2,+0 to hit,6";
    // Each hits on 11 to 19, and deals 6 on 20.
    assert_eq!(summary(table, &[("ac", "11")]), "A=6/5 B=6/5 D=6/5 !4");
    assert_eq!(summary("Gun,BS,D\nBolter,3+,3", &[("column", "hit-chance=BS")]), "Bolter=2");
}

#[test]
fn a_column_of_criticals_is_read_as_tables_write_it_or_doubted() {
    let table = |cell: &str| {
        super::report(format!("Nom;Dégâts;Critique\nÉpée;1d8;{cell}\n"), &[("ac", "12")])
    };
    assert_eq!(
        table("19-20/x3"),
        super::report("Épée: 1d8; crit-range=19; crit=x3", &[("ac", "12")])
    );
    assert!(table("19")["warnings"][0].as_str().unwrap().contains("crit-range"));
}

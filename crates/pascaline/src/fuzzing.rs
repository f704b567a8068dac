//! What each fuzz target does with its bytes: read them, answer, and write every form of that.

use crate::terminal::Console;
use pascaline_core::input::Language;
use pascaline_core::input::{Contents, Keys};
use pascaline_core::tabletop::play::{Kind, Session};
use pascaline_core::tabletop::yams::Source;
use pascaline_core::{Command, Error, Fault, Form, Refusal, Report, connect4};
use pascaline_core::{Engine, Request};
use pascaline_dice::Budget;
use pascaline_report::Allowance;
use pascaline_report::blocks::Detail;
use pascaline_report::csv::{Csv, Style};
use pascaline_report::tabletop::play::Narrator;
use pascaline_report::{plot, presented};
use pascaline_tabletop::yams::Means;
use serde_json::{Value, json};
use std::io::Write;

/// It is small, so that many inputs are tried.
fn budget() -> Budget {
    Budget::new(2_000_000, 8 << 20)
}

/// The length of the input picks the language and the flags, which leaves it readable.
fn console(data: &[u8]) -> Console {
    Console::new([Language::English, Language::French][data.len() % 2])
}

/// Reads a request as a route would, from one of `options` and one more key.
fn request(data: &[u8], command: Command, options: &[Value], key: &str, value: Value) -> Request {
    let mut values =
        options[data.len() / 2 % options.len()].as_object().cloned().unwrap_or_default();
    values.insert(key.to_owned(), value);
    command.read(&mut Keys::new(values)).expect("the keys have the right types")
}

/// A refusal must be printable too.
fn accepted<T>(result: Result<T, Error>, console: &Console) -> Option<T> {
    if let Err(error) = &result {
        let note = pascaline_report::error(error, Allowance::USUAL, console.locale);
        assert!(
            !console.error(&note).contains('\u{1b}') || console.colour,
            "users' text reaches the terminal"
        );
    }
    result.ok()
}

fn write_all(mut request: Request, budget: &Budget, console: &Console) -> bool {
    request.prepare_for(Form::Blocks);
    let Some(report) = accepted(Engine::default().answer(&request, budget), console) else {
        return false;
    };
    let report = presented(&report);
    let locale = console.locale;
    let mut room = vec![0; 1 << 15];
    let _ = console.show(&mut &mut room[..], Detail::default(), |doc| report.write_blocks(doc));
    let every_fraction = Detail { every_row: true, whole_fractions: true };
    let _ = console.show(&mut &mut room[..], every_fraction, |doc| report.write_blocks(doc));
    let style = Style { decimal_comma: true, french_titles: true };
    let _ = report.write_csv(&mut Csv::new(&mut &mut room[..], style));
    let mut json = std::io::Cursor::new(&mut room[..]);
    if let (Ok(()), length) = (report.write_json(&mut json, locale), json.position() as usize) {
        serde_json::from_slice::<serde::de::IgnoredAny>(&room[..length]).expect("it is JSON");
    }
    report.first_warnings(locale).iter().for_each(|warning| drop(console.warning(warning)));
    if let Ok(svg) = plot::drawn(report.chart(locale), locale) {
        roxmltree::Document::parse(&svg).expect("it is XML");
    }
    true
}

/// Each target gives whether its input was accepted. This one reads a roll.
pub fn notation(data: &[u8]) -> bool {
    let text = String::from_utf8_lossy(data);
    let thrown = request(data, Command::Roll, &[json!({ "seed": 0 })], "rolls", json!(text));
    if let Ok(Report::Roll(report)) = Engine::default().answer(&thrown, &budget())
        && let Err(thrown) = report.each_throw(Err)
        && let Ok(odds) = thrown.roll.odds(&budget())
        && odds.values.is_empty()
    {
        assert!(odds.estimate.min().is_none_or(|min| min <= thrown.throw.total));
        assert!(odds.estimate.max().is_none_or(|max| thrown.throw.total <= max));
    }
    let options = [
        json!({}),
        json!({ "dialect": "roll20", "target": 3 }),
        json!({ "dialect": "foundry", "view": "at-least" }),
        json!({ "dialect": "avrae" }),
        json!({ "for": "n=0..1", "explode_depth": 2 }),
    ];
    let as_a_list = [json!({ "advice": true }), json!({ "for": ["n=0..1", "m=1..2"] })];
    let requests = [(&options[..], "rolls"), (&as_a_list[..], "list")];
    let [alone, listed] = requests.map(|(options, key)| {
        write_all(
            request(data, Command::Dice, options, key, json!(text)),
            &budget(),
            &console(data),
        )
    });
    alone || listed
}

/// Reads a program.
pub fn anydice(data: &[u8]) -> bool {
    let options =
        [json!({}), json!({ "transposed": true, "view": "at-most" }), json!({ "target": 2 })];
    let program = json!(String::from_utf8_lossy(data));
    write_all(request(data, Command::Run, &options, "program", program), &budget(), &console(data))
}

/// A fuzzer cannot find a valid archive or a long file by itself. So what stands between two
/// bytes of value 1 is repeated, and XML that starts with `<ods` or `<xlsx` is packed. The parts
/// of an xlsx are its sheet, its strings and its styles, between form feeds.
fn table_file(data: &[u8]) -> Vec<u8> {
    let pieces = data.splitn(3, |&byte| byte == 1).zip([1, 5000, 1]);
    let text: Vec<u8> = pieces
        .flat_map(|(piece, times)| piece[..piece.len().min(100_000 / times)].repeat(times))
        .collect();
    let relation = |kind, target| format!("<Relationship Id='a' Type='{kind}' Target='{target}'/>");
    let root = relation("officeDocument", "xl/book.xml");
    let sheet = relation("worksheet", "sheet.xml");
    let parts: Vec<(&str, &[u8])> = if text.starts_with(b"<ods") {
        vec![("content.xml", &text)]
    } else if text.starts_with(b"<xlsx") {
        let frame: [(&str, &[u8]); 3] = [
            ("_rels/.rels", root.as_bytes()),
            ("xl/_rels/book.xml.rels", sheet.as_bytes()),
            ("xl/book.xml", b"<workbook><sheet name='One' id='a'/></workbook>"),
        ];
        let names = ["xl/sheet.xml", "xl/sharedStrings.xml", "xl/styles.xml"];
        names.into_iter().zip(text.split(|&byte| byte == b'\x0c')).chain(frame).collect()
    } else {
        return text;
    };
    let mut archive = zip::ZipWriter::new(std::io::Cursor::new(Vec::new()));
    let stored =
        zip::write::SimpleFileOptions::default().compression_method(zip::CompressionMethod::Stored);
    for (name, contents) in parts {
        archive.start_file(name, stored).expect("it is in memory");
        archive.write_all(contents).expect("it is in memory");
    }
    archive.finish().expect("it is in memory").into_inner()
}

/// Reads a table in any format.
pub fn weapons(data: &[u8]) -> bool {
    let options = [
        json!({}),
        json!({ "ac": 12, "hp": 9 }),
        json!({ "ac": "5..7", "armor": "d2", "resist": true, "set": ["imp=d4", "mod=2"] }),
        json!({ "ac": "9..10", "hp": 3, "models": 2, "crit_margin": 5, "for": "n=1..2" }),
    ];
    let mut request = request(data, Command::Weapons, &options, "table", Value::Null);
    if let Request::Weapons(request) = &mut request {
        request.table = Contents(Some(table_file(data)));
    }
    // This is enough to reach the limits on nesting and size.
    write_all(request, &Budget::new(30_000_000, 32 << 20), &console(data))
}

/// Reads a Connect Four position, or the dice of 421 and Yams.
pub fn moves(data: &[u8]) -> bool {
    let text = String::from_utf8_lossy(data);
    let console = console(data);
    if let Ok(dice) = text.parse::<pascaline_tabletop::Dice>() {
        assert_eq!(dice.to_string().parse(), Ok(dice));
    }
    let position = connect4::moves::position(&text, &text);
    accepted(position.map_err(|bad| Refusal::from(bad).map(Fault::Connect4)), &console)
        .inspect(|position| assert!(position.tokens() <= 42))
        .is_some()
}

/// Reads a Yams sheet, which is solved if it is small.
pub fn rule_file(data: &[u8]) -> bool {
    let source = Source { text: String::from_utf8_lossy(data).into_owned(), joker: None };
    let pad = source.pad().map_err(|fault| Refusal::Fault(Fault::Tabletop(fault)));
    let Some(pad) = accepted(pad, &console(data)) else { return false };
    let cards = pad.empty_cards();
    if let Ok(means) = Means::solve(&pad, &cards, 1, &budget()) {
        let chances = means.final_scores(&cards, &Budget::default()).expect("it is small");
        let mean: f64 =
            chances.iter().zip(0..).map(|(chance, score)| chance * f64::from(score)).sum();
        assert!((mean - means.mean(&cards)).abs() < 1e-6);
    }
    true
}

/// Reads a save of any of the three games, and draws it.
pub fn saved_game(data: &[u8]) -> bool {
    let text = String::from_utf8_lossy(data);
    let locale = console(data).locale;
    if let Ok(mut session) = connect4::Session::read(&text) {
        let _ = session.play(connect4::Action::Undo);
        let _ = session.play(connect4::Action::Redo);
        assert_eq!(session.view().position.tokens(), session.view().moves.len());
        return true;
    }
    let record = Kind::Quatre21.read(&text).or_else(|_| Kind::Yams.read(&text));
    let open = |record| Session::open(record, &Engine::default(), &Budget::default()).ok()?;
    let Some(session) = record.ok().and_then(open) else { return false };
    let narrator = Narrator::new(&session, locale);
    assert!(!narrator.lines(40, false).is_empty() && !narrator.rules().is_empty());
    assert_eq!(narrator.ending().is_empty(), !narrator.question().is_empty());
    drop(narrator.events(session.view().journal));
    drop((narrator.hint(), narrator.comment(), narrator.scene(), session.computers_move()));
    true
}

/// The seeds include every input that once failed.
#[test]
fn no_seed_fails_and_each_target_accepts_one() {
    let targets = [
        ("notation", notation as fn(&[u8]) -> bool),
        ("anydice", anydice),
        ("weapons", weapons),
        ("moves", moves),
        ("rule_file", rule_file),
        ("saved_game", saved_game),
    ];
    for (name, target) in targets {
        let folder =
            std::path::Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/seeds").join(name);
        let seeds =
            folder.read_dir().unwrap().map(|seed| std::fs::read(seed.unwrap().path()).unwrap());
        assert!(seeds.filter(|seed| target(seed)).count() > 0, "{name}");
    }
}

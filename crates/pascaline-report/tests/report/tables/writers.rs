//! Writes one table in each format, sharing nothing with the readers.

use super::archive;

#[derive(Clone, Default)]
pub struct Cell {
    pub text: String,
    /// An older value, struck through.
    pub struck: Option<&'static str>,
    pub has_footnote: bool,
    pub is_bold: bool,
}

pub struct Table {
    /// Lines of prose above the table.
    pub preamble: Vec<&'static str>,
    pub header: Vec<&'static str>,
    /// A row of one cell is a title.
    pub rows: Vec<Vec<Cell>>,
}

pub type Writer = fn(&Table) -> Vec<u8>;

pub const FORMATS: [(&str, Writer); 12] = [
    ("CSV", |table| delimited(table, ",", "\n").into_bytes()),
    ("French CSV", |table| {
        encoding_rs::WINDOWS_1252.encode(&delimited(table, ";", "\r\n")).0.into()
    }),
    ("UTF-16 TSV", |table| {
        let text = format!("\u{feff}{}", delimited(table, "\t", "\r\n"));
        text.encode_utf16().flat_map(u16::to_le_bytes).collect()
    }),
    ("Markdown", |table| markdown(table).into_bytes()),
    ("HTML", |table| format!("<!doctype html><body>{}", html(table)).into_bytes()),
    ("HTML in Markdown", |table| format!("# Arms\n\n{}", html(table)).into_bytes()),
    ("JSON", |table| {
        format!("{{\"v\": 1, \"arms\": [{}]}}", objects(table).join(",\n")).into_bytes()
    }),
    ("JSON lines", |table| objects(table).join("\n").into_bytes()),
    ("YAML", |table| records(table, "- ", ": ", "\n  ").into_bytes()),
    ("TOML", |table| records(table, "[[arm]]\n", " = ", "\n").into_bytes()),
    ("xlsx", xlsx),
    ("ods", ods),
];

impl Table {
    fn lines(&self) -> Vec<Vec<Cell>> {
        let cell = |text: &&str| Cell { text: (*text).to_owned(), ..Cell::default() };
        let preamble = self.preamble.iter().map(|line| vec![cell(line)]);
        preamble.chain([self.header.iter().map(cell).collect()]).chain(self.rows.clone()).collect()
    }
}

fn escaped(text: &str) -> String {
    text.replace('&', "&amp;").replace('<', "&lt;")
}

/// `marks` surround struck text, bold text and a footnote.
fn marked(cell: &Cell, text: String, marks: [[&str; 2]; 3]) -> String {
    let around = |text: &str, [open, close]: [&str; 2]| format!("{open}{text}{close}");
    let struck = cell.struck.map_or(String::new(), |old| around(old, marks[0]) + " ");
    let text = if cell.is_bold && !text.is_empty() { around(&text, marks[1]) } else { text };
    struck + &text + &if cell.has_footnote { around("2", marks[2]) } else { String::new() }
}

fn delimited(table: &Table, separator: &str, line_end: &str) -> String {
    let cell = |cell: &Cell| {
        let text = format!("{}{}", cell.text, if cell.has_footnote { "²" } else { "" });
        let needs_quotes = text.contains(separator) || text.contains('"');
        if needs_quotes { format!("\"{}\"", text.replace('"', "\"\"")) } else { text }
    };
    let line =
        |cells: &Vec<Cell>| cells.iter().map(cell).collect::<Vec<_>>().join(separator) + line_end;
    table.lines().iter().map(line).collect()
}

fn markdown(table: &Table) -> String {
    let cell =
        |cell: &Cell| marked(cell, escaped(&cell.text), [["~~", "~~"], ["**", "**"], ["[^", "]"]]);
    let line = |cells: Vec<String>| format!("| {} |\n", cells.join(" | "));
    let rows: String = table.rows.iter().map(|row| line(row.iter().map(cell).collect())).collect();
    let header = line(table.header.iter().map(|&title| title.to_owned()).collect());
    let rule = line(vec![":-:".to_owned(); table.header.len()]);
    format!("{}\n\n{header}{rule}{rows}\n[^2]: A note.\n", table.preamble.join("\n\n"))
}

fn html(table: &Table) -> String {
    let marks = [["<del>", "</del>"], ["<b>", "</b>"], ["<sup><a href=#n>[", "]</a></sup>"]];
    let row = |cells: &Vec<Cell>| {
        let span = if cells.len() == 1 { table.header.len() } else { 1 };
        let cell = |cell: &Cell| {
            format!("<td colspan={span}>{}", marked(cell, escaped(&cell.text), marks))
        };
        format!("<tr>{}\n", cells.iter().map(cell).collect::<String>())
    };
    format!("<table>\n{}</table>\n", table.lines().iter().map(row).collect::<String>())
}

/// Each record's keys and values, as strings that JSON, YAML and TOML all accept.
fn fields(table: &Table, sign: &str) -> Vec<Vec<String>> {
    let field = |(title, cell): (&&str, &Cell)| {
        format!("{}{sign}{}", serde_json::json!(title), serde_json::json!(cell.text))
    };
    let weapons = table.rows.iter().filter(|row| row.len() > 1);
    weapons.map(|row| table.header.iter().zip(row).map(field).collect()).collect()
}

fn objects(table: &Table) -> Vec<String> {
    fields(table, ": ").iter().map(|fields| format!("{{{}}}", fields.join(", "))).collect()
}

fn records(table: &Table, start: &str, sign: &str, between: &str) -> String {
    let comments = table.preamble.iter().map(|line| format!("# {line}\n"));
    let records =
        fields(table, sign).into_iter().map(|fields| format!("{start}{}\n", fields.join(between)));
    comments.chain(records).collect()
}

/// A workbook whose sheets all refer to one part, as `a`.
pub fn xlsx_of(sheets: &str, sheet: &str, strings: &str) -> Vec<u8> {
    let relation = |kind, target| {
        format!(
            r#"<Relationships><Relationship Id="a" Type="x/{kind}" Target="{target}"/></Relationships>"#
        )
    };
    archive(&[
        ("_rels/.rels", &relation("officeDocument", "xl/workbook.xml")),
        ("xl/workbook.xml", &format!("<workbook><sheets>{sheets}</sheets></workbook>")),
        ("xl/_rels/workbook.xml.rels", &relation("worksheet", "one.xml")),
        ("xl/one.xml", sheet),
        ("xl/sharedStrings.xml", &format!("<sst>{strings}</sst>")),
    ])
}

fn xlsx(table: &Table) -> Vec<u8> {
    let run = |look: &str, text: &str| format!("<r><rPr>{look}</rPr><t>{}</t></r>", escaped(text));
    let mut strings = Vec::new();
    let mut rows = String::new();
    for cells in table.lines() {
        rows += "<row>";
        for cell in cells {
            if cell.text.parse::<u32>().is_ok() && !cell.has_footnote && cell.struck.is_none() {
                rows += &format!("<c><v>{}</v></c>", cell.text);
                continue;
            }
            rows += &format!(r#"<c t="s"><v>{}</v></c>"#, strings.len());
            let struck = cell.struck.map(|old| run("<strike/>", old));
            let note = cell.has_footnote.then(|| run(r#"<vertAlign val="superscript"/>"#, "2"));
            let runs = [struck, Some(run("<b/>", &cell.text)), note];
            strings.push(format!("<si>{}</si>", runs.into_iter().flatten().collect::<String>()));
        }
        rows += "</row>";
    }
    let sheet = format!("<worksheet><sheetData>{rows}</sheetData></worksheet>");
    xlsx_of(r#"<sheet name="Arms" r:id="a"/>"#, &sheet, &strings.concat())
}

/// A spreadsheet with the styles `old`, `up` and `off`.
pub fn ods_of(tables: &str) -> Vec<u8> {
    let styles = "<style name='old'><text-properties text-line-through-style='solid'/></style>\
        <style name='up'><text-properties text-position='super 58%'/></style>\
        <style name='off'><table-properties display='false'/></style>";
    archive(&[("content.xml", &format!("<document>{styles}{tables}</document>"))])
}

fn ods(table: &Table) -> Vec<u8> {
    let marks = ["<span style-name='old'>", "<span>", "<span style-name='up'>"]
        .map(|open| [open, "</span>"]);
    let cell = |cell: &Cell| {
        format!("<table-cell><p>{}</p></table-cell>", marked(cell, escaped(&cell.text), marks))
    };
    let row = |cells: &Vec<Cell>| {
        format!("<table-row>{}</table-row>", cells.iter().map(cell).collect::<String>())
    };
    ods_of(&format!("<table>{}</table>", table.lines().iter().map(row).collect::<String>()))
}

//! Markdown by GitHub's rules. It is turned into HTML, so that the HTML inside it is read too.

use super::html;
use crate::weapons::cell::has_dice;
use crate::weapons::import::error::ImportError;
use crate::weapons::import::findings::Caution;
use crate::weapons::import::grid::Document;
use crate::weapons::import::meter::Meter;
use pulldown_cmark::{Event, Options, Parser, Tag, TagEnd};

const WORK_PER_BYTE: u64 = 60;
/// The parser makes a node of about 50 bytes for each line and each sign that could be markup.
const BYTES_PER_SIGN: u64 = 120;

/// Whether there is a line such as `|---|:-:|`, which every table has under its header.
pub fn has_a_rule(text: &str) -> bool {
    let is_rule = |line: &str| {
        line.contains('|')
            && line.contains('-')
            && line.chars().all(|sign| "|-:> \t".contains(sign))
    };
    text.lines().any(is_rule)
}

pub fn is_likely(text: &str) -> bool {
    let opens_a_table = |line: &str| line.trim_start().starts_with('<') && html::has_a_table(line);
    has_a_rule(text) || text.lines().any(opens_a_table)
}

pub fn read(text: &str, meter: &mut Meter<'_>) -> Result<Document, ImportError> {
    let signs = text.bytes().filter(|byte| b"\n|*_~`[]<>&\\!-+".contains(byte)).count() as u64;
    meter.spend(WORK_PER_BYTE * text.len() as u64)?;
    let _nodes = meter.borrow(BYTES_PER_SIGN * signs)?;
    let options = Options::ENABLE_TABLES
        | Options::ENABLE_STRIKETHROUGH
        | Options::ENABLE_OLD_FOOTNOTES
        | Options::ENABLE_WIKILINKS;
    let line_ends: Vec<_> = text.match_indices('\n').map(|(at, _)| at).collect();
    let line_at = |at: usize| 1 + line_ends.partition_point(|&end| end < at);
    let reader = html::Reader::new(meter);
    let mut is_in_a_table = vec![false; line_ends.len() + 2];
    let mut piece = String::new();
    for (event, span) in Parser::new_ext(text, options).into_offset_iter() {
        let line = line_at(span.start);
        if let Event::Start(Tag::TableHead | Tag::TableRow) | Event::Html(_) = event {
            is_in_a_table[line] = true;
        }
        piece.clear();
        write_html(event, &mut piece);
        reader.feed(&piece, line)?;
    }
    let mut document = reader.finish()?;
    let is_a_row = |line: &str| line.trim_start().starts_with('|') && has_dice(line);
    let stray = (1..).zip(text.lines()).filter(|&(at, line)| !is_in_a_table[at] && is_a_row(line));
    let stray: Vec<_> = stray.map(|(line, _)| line).collect();
    document.left_out.extend((!stray.is_empty()).then_some(Caution::StrayRows(stray)));
    Ok(document)
}

/// Writes only what bears on a table's text.
fn write_html(event: Event<'_>, html: &mut String) {
    let tag = match event {
        Event::Text(_) | Event::Code(_) | Event::Html(_) | Event::InlineHtml(_) => {
            return pulldown_cmark::html::push_html(html, std::iter::once(event));
        }
        Event::Start(Tag::Table(_)) => "<table>",
        Event::End(TagEnd::Table) => "</table>",
        Event::Start(Tag::TableHead | Tag::TableRow) => "<tr>",
        Event::Start(Tag::TableCell) => "<td>",
        Event::Start(Tag::Strong) => "<b>",
        Event::End(TagEnd::Strong) => "</b>",
        Event::Start(Tag::Strikethrough) => "<s>",
        Event::End(TagEnd::Strikethrough) => "</s>",
        Event::Start(Tag::Image { .. }) => "<span hidden>",
        Event::End(TagEnd::Image) => "</span>",
        Event::FootnoteReference(_) | Event::SoftBreak => " ",
        Event::HardBreak | Event::End(TagEnd::Paragraph | TagEnd::Item) => "<br>",
        _ => "",
    };
    html.push_str(tag);
}

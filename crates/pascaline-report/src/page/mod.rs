//! A report as the web page is sent it: blocks, warnings, and a chart with its place.

pub mod aids;

use crate::blocks::{Block, Detail, Document, TableRole};
use crate::i18n::Locale;
use crate::note::Note;
use crate::plot::{self, svg};
use crate::present::Present;
use aids::Aids;
use std::io;

/// A page wraps and scrolls by itself, so it counts as very wide.
const WIDTH: usize = 10_000;
/// The chart comes before a table that has more rows than this.
const SHORT_TABLE: usize = 12;

#[derive(serde::Serialize)]
pub struct Page {
    pub blocks: Vec<Block>,
    pub warnings: Vec<Note>,
    pub charts: Vec<svg::Drawing>,
    /// The charts go before the block that has this index.
    pub chart_at: usize,
    pub aids: Aids,
}

/// `admit` sees each block, and can stop a page that grows too large.
pub fn page(
    report: &dyn Present,
    aids: Aids,
    locale: Locale,
    detail: Detail,
    chart_width: f64,
    admit: &mut dyn FnMut(&Block) -> io::Result<()>,
) -> io::Result<Page> {
    let mut blocks = Vec::new();
    let mut sink = |block: Block| {
        if !matches!(block, Block::Gap) {
            admit(&block)?;
            blocks.push(block);
        }
        Ok(())
    };
    report.write_blocks(&mut Document { locale, width: WIDTH, detail, sink: &mut sink })?;
    let mut warnings = report.first_warnings(locale);
    let mut chart = report.chart(locale);
    if chart.take_if(|chart| chart.series.len() > svg::MOST_SERIES).is_some() {
        warnings.push(plot::too_many_series(locale));
    }
    let charts = chart.into_iter().chain(report.second_chart(locale));
    Ok(Page {
        chart_at: place_of_chart(&blocks),
        blocks,
        warnings,
        aids,
        charts: charts.map(|chart| svg::draw(&chart, chart_width, locale)).collect(),
    })
}

/// The chart comes after the first table if that is short, and after any facts that follow it.
fn place_of_chart(blocks: &[Block]) -> usize {
    let first_table = blocks.iter().enumerate().find_map(|(index, block)| match block {
        Block::Table { columns, .. } => Some((index, columns[0].cells.len())),
        _ => None,
    });
    match first_table {
        None => blocks.len(),
        Some((index, rows)) if rows > SHORT_TABLE => index,
        Some((index, _)) => match blocks.get(index + 1) {
            Some(Block::Table { role: TableRole::Facts, .. }) => index + 2,
            _ => index + 1,
        },
    }
}

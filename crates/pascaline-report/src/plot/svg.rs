//! Draws a chart.

use super::frame::{CHARACTER, Frame};
use super::{Chart, Marks, Unit};
use crate::i18n::Locale;
use crate::text::{distinct_within, printable, shortened};

/// Beyond this, lines cannot be told apart.
pub const MOST_SERIES: usize = 24;
/// Okabe and Ito's colours, which stay apart with any colour blindness; less their pale yellow.
pub(super) const COLOURS: [&str; 7] =
    ["#0072B2", "#D55E00", "#009E73", "#CC79A7", "#E69F00", "#56B4E9", "#000000"];
const DASHES: [&str; 4] = ["none", "8 4", "2 3", "8 3 2 3"];
/// Lines also differ by their markers, for print in grey.
const MARKERS: [&str; 4] = [
    "m-3.5 0a3.5 3.5 0 1 0 7 0a3.5 3.5 0 1 0-7 0",
    "m-3.2-3.2h6.4v6.4h-6.4z",
    "m0-4.5 4.3 7.8h-8.6z",
    "m0-4.6 4.6 4.6-4.6 4.6-4.6-4.6z",
];
const MOST_MARKERS: usize = 60;
const LONGEST_NAME: usize = 60;

/// Places are shares of the width and height. Classes let the web page change the colours.
#[derive(serde::Serialize)]
pub struct Drawing {
    pub svg: String,
    top: f64,
    bottom: f64,
    stops: Vec<Stop>,
}

/// What to say when the pointer is at one place on the x axis.
#[derive(serde::Serialize)]
struct Stop {
    x: f64,
    title: String,
    values: Vec<StopValue>,
}

#[derive(serde::Serialize)]
struct StopValue {
    text: String,
    name: Option<String>,
    /// It is an index among the colours.
    colour: usize,
}

fn text(x: f64, y: f64, anchor: &str, more: &str, content: &str) -> String {
    let content =
        printable(content).replace('&', "&amp;").replace('<', "&lt;").replace('>', "&gt;");
    format!("<text x=\"{x:.1}\" y=\"{y:.1}\" text-anchor=\"{anchor}\"{more}>{content}</text>\n")
}

fn rule((x1, y1): (f64, f64), (x2, y2): (f64, f64), class: &str) -> String {
    let colour = match class {
        "grid" => "#ddd",
        "axis" => "#444",
        _ => COLOURS[1],
    };
    format!(
        "<path d=\"M{x1:.1} {y1:.1}L{x2:.1} {y2:.1}\" class=\"{class}\" stroke=\"{colour}\"/>\n"
    )
}

fn line(index: usize, points: &[(f64, f64)], marked: &[(f64, f64)]) -> String {
    let colour = COLOURS[index % COLOURS.len()];
    let dash = DASHES[index / COLOURS.len() % DASHES.len()];
    let marker = MARKERS[index % MARKERS.len()];
    let class = index % COLOURS.len();
    let path: String = points.iter().map(|(x, y)| format!("{x:.1},{y:.1} ")).collect();
    let markers: String = marked.iter().map(|(x, y)| format!("M{x:.1} {y:.1}{marker}")).collect();
    format!(
        "<polyline class=\"series-{class}\" points=\"{path}\" fill=\"none\" stroke=\"{colour}\" stroke-width=\"2\" stroke-dasharray=\"{dash}\"/>\n<path class=\"series-{class}\" d=\"{markers}\" fill=\"{colour}\"/>\n"
    )
}

/// Draws the series of this index, whose bars are so far apart.
fn bars(chart: &Chart, index: usize, apart: f64, Frame { x, y, .. }: &Frame) -> String {
    let points = &chart.series[index].points;
    let side_by_side = if chart.marks == Marks::Groups { chart.series.len() as f64 } else { 1.0 };
    let first = points.first().map_or(0.0, |point| point.0);
    let pitch = x.place(first + apart) - x.place(first);
    let whole = if pitch > 5.0 { 0.82 * pitch } else { pitch.max(1.0) };
    let width = whole / side_by_side;
    let ground = y.place(0.0);
    let path = |is_target: bool, class: &str, colour: &str| {
        let chosen = points.iter().filter(|point| chart.targets.contains(&point.0) == is_target);
        let bar = |&(value, height): &(f64, f64)| {
            format!(
                "M{:.2} {ground:.1}V{:.2}h{width:.2}V{ground:.1}z",
                x.place(value) - whole / 2.0 + index as f64 * width,
                y.place(height)
            )
        };
        format!(
            "<path class=\"{class}\" d=\"{}\" fill=\"{colour}\"/>\n",
            chosen.map(bar).collect::<String>()
        )
    };
    let class = index % COLOURS.len();
    path(false, &format!("series-{class}"), COLOURS[class]) + &path(true, "target", COLOURS[1])
}

fn axes(chart: &Chart, frame: &Frame, locale: Locale) -> String {
    let &Frame { width, left, right, top, bottom, ref x, ref y, .. } = frame;
    // A title that does not fit is made smaller, and starts at the edge, before it is cut.
    let fits = 1.2 * CHARACTER * (chart.title.chars().count() as f64) < width - left;
    let mut svg = match fits {
        true => text(left, 24.0, "start", " font-size=\"16\"", &chart.title),
        false => {
            text(4.0, 24.0, "start", "", &shortened(&chart.title, (width / CHARACTER) as usize))
        }
    };
    svg += &text(left.midpoint(right), bottom + 44.0, "middle", "", &chart.x_title);
    let y_title = shortened(&chart.y_title, ((bottom + top) / 6.8) as usize);
    svg += &text(-top.midpoint(bottom), 15.0, "middle", " transform=\"rotate(-90)\"", &y_title);
    for (tick, label) in &frame.y_labels {
        svg += &rule(
            (left, y.place(*tick)),
            (right, y.place(*tick)),
            if *tick == 0.0 { "axis" } else { "grid" },
        );
        svg += &text(left - 6.0, y.place(*tick) + 4.5, "end", "", label);
    }
    for (tick, label) in frame.x_labels(chart, locale) {
        svg += &rule((x.place(tick), bottom), (x.place(tick), bottom + 5.0), "axis");
        svg.extend(
            label
                .lines()
                .zip([21.0, 37.0])
                .map(|(line, below)| text(x.place(tick), bottom + below, "middle", "", line)),
        );
    }
    svg
}

fn landmarks(chart: &Chart, frame: &Frame, locale: Locale) -> String {
    let &Frame { left, right, top, bottom, ref x, ref y, .. } = frame;
    let look = format!(" class=\"target\" fill=\"{}\" font-weight=\"bold\"", COLOURS[1]);
    let mut svg = String::new();
    for &target in chart.targets.iter().filter(|&&it| (left..=right).contains(&x.place(it))) {
        let place = x.place(target);
        // The labels of close neighbours lean away from each other.
        let mut others = chart.targets.iter().filter(|&&other| other != target);
        let (anchor, shift) =
            match others.find(|&&it| (x.place(it) - place).abs() < 3.0 * CHARACTER) {
                Some(&other) if other > target => ("end", 1.0),
                Some(_) => ("start", -1.0),
                None => ("middle", 0.0),
            };
        svg += &rule((place, top - 5.0), (place, bottom), "target-line");
        svg += &text(place + shift, top - 9.0, anchor, &look, &locale.decimal(target.into()));
    }
    if let Some(level) = chart.level {
        svg += &rule((left, y.place(level)), (right, y.place(level)), "target-line");
        svg += &text(
            left.midpoint(right),
            y.place(level) - 6.0,
            "middle",
            &look,
            &chart.unit.label(level, locale),
        );
    }
    svg
}

fn stops(chart: &Chart, frame: &Frame, locale: Locale) -> Vec<Stop> {
    let names = distinct_within(chart.series.iter().map(|series| &series.name), LONGEST_NAME);
    let categories = distinct_within(&chart.categories, LONGEST_NAME);
    let mut points = Vec::new();
    for (index, series) in chart.series.iter().enumerate() {
        points.extend(series.points.iter().map(|&(x, y)| (x, y, index)));
    }
    points.sort_by(|a, b| a.0.total_cmp(&b.0));
    let value = |&(_, y, index): &(f64, f64, usize)| StopValue {
        text: match chart.unit {
            Unit::Percent if y == f64::MIN_POSITIVE => "≈ 0 %".to_owned(),
            Unit::Percent => locale.percent(y.into()),
            Unit::Plain => locale.decimal(y.into()),
        },
        name: (chart.series.len() > 1).then(|| names[index].clone()),
        colour: index % COLOURS.len(),
    };
    let stop = |same: &[(f64, f64, usize)]| {
        let x = same[0].0;
        let place = match (categories.get(x as usize), chart.group) {
            (Some(name), _) => name.clone(),
            (None, Some(size)) => {
                let [low, high] = [x - (size - 1.0) / 2.0, x + (size - 1.0) / 2.0];
                locale.span(locale.decimal(low.into()), locale.decimal(high.into()))
            }
            (None, None) => locale.decimal(x.into()),
        };
        Stop {
            x: frame.x.place(x) / frame.width,
            title: format!("{} {place}", chart.x_title),
            values: same.iter().map(value).collect(),
        }
    };
    points.chunk_by(|a, b| a.0 == b.0).map(stop).collect()
}

pub fn draw(chart: &Chart, width: f64, locale: Locale) -> Drawing {
    let frame = Frame::new(chart, width, locale);
    let height = frame.height;
    let mut svg = format!(
        "<svg xmlns=\"http://www.w3.org/2000/svg\" width=\"{width}\" height=\"{height}\" viewBox=\"0 0 {width} {height}\" role=\"img\" \
         font-family=\"DejaVu Sans, Verdana, sans-serif\" font-size=\"13\" fill=\"#222\">\n<rect class=\"paper\" width=\"100%\" height=\"100%\" fill=\"#fff\"/>\n"
    );
    svg += &axes(chart, &frame, locale);
    svg += &landmarks(chart, &frame, locale);
    let (with_bars, apart) = match chart.marks {
        Marks::Bars(apart) => (1, apart),
        Marks::Groups => (chart.series.len(), 1.0),
        Marks::Lines => (0, 0.0),
    };
    svg.extend((0..with_bars).map(|index| bars(chart, index, apart, &frame)));
    for (index, (series, &(ref name, x, y))) in chart.series.iter().zip(&frame.legend).enumerate() {
        svg += &text(x + 39.0, y + 4.5, "start", "", name);
        if index < with_bars {
            let class = index % COLOURS.len();
            let colour = COLOURS[class];
            svg += &format!(
                "<path class=\"series-{class}\" d=\"M{x:.1} {y:.1}m0-6h32v12h-32z\" fill=\"{colour}\"/>\n"
            );
            continue;
        }
        let placed: Vec<_> = series
            .points
            .iter()
            .map(|point| (frame.x.place(point.0), frame.y.place(point.1)))
            .collect();
        let every = if placed.len() <= MOST_MARKERS { 1 } else { placed.len() / 15 };
        svg += &line(index, &placed, &placed.iter().copied().step_by(every).collect::<Vec<_>>());
        svg += &line(index, &[(x, y), (x + 32.0, y)], &[(x + 16.0, y)]);
    }
    Drawing {
        svg: svg + "</svg>\n",
        top: frame.top / height,
        bottom: frame.bottom / height,
        stops: stops(chart, &frame, locale),
    }
}

//! Draws a chart.

use super::axis::Axis;
use super::{Chart, Marks, Series, Unit};
use crate::i18n::Language;
use crate::terminal::shortened;

const WIDTH: f64 = 900.0;
const HEIGHT: f64 = 520.0;
const LEFT: f64 = 90.0;
const TOP: f64 = 60.0;
const BOTTOM: f64 = HEIGHT - 64.0;
/// About how wide a character is.
const CHARACTER: f64 = 7.8;
/// Okabe and Ito's colours, which stay apart with any colour blindness; less their pale yellow.
const COLOURS: [&str; 7] =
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

fn text(x: f64, y: f64, anchor: &str, more: &str, content: &str) -> String {
    let content = content.replace('&', "&amp;").replace('<', "&lt;").replace('>', "&gt;");
    format!("<text x=\"{x:.1}\" y=\"{y:.1}\" text-anchor=\"{anchor}\"{more}>{content}</text>\n")
}

fn rule((x1, y1): (f64, f64), (x2, y2): (f64, f64), colour: &str) -> String {
    format!("<path d=\"M{x1:.1} {y1:.1}L{x2:.1} {y2:.1}\" stroke=\"{colour}\"/>\n")
}

fn line(index: usize, points: &[(f64, f64)], marked: &[(f64, f64)]) -> String {
    let (colour, dash, marker) = (
        COLOURS[index % COLOURS.len()],
        DASHES[index / COLOURS.len() % DASHES.len()],
        MARKERS[index % MARKERS.len()],
    );
    let path: String = points.iter().map(|(x, y)| format!("{x:.1},{y:.1} ")).collect();
    let markers: String = marked.iter().map(|(x, y)| format!("M{x:.1} {y:.1}{marker}")).collect();
    format!(
        "<polyline points=\"{path}\" fill=\"none\" stroke=\"{colour}\" stroke-width=\"2\" stroke-dasharray=\"{dash}\"/>\n<path d=\"{markers}\" fill=\"{colour}\"/>\n"
    )
}

fn extent(values: impl Iterator<Item = f64>) -> (f64, f64) {
    values.fold((f64::INFINITY, f64::NEG_INFINITY), |(low, high), value| {
        (low.min(value), high.max(value))
    })
}

pub fn draw(chart: &Chart, language: Language) -> String {
    let names: Vec<_> = chart.series.iter().map(|series| shortened(&series.name, 28)).collect();
    let longest =
        names.iter().map(|name| name.chars().count()).max().filter(|_| chart.marks == Marks::Lines);
    let right = WIDTH - longest.map_or(30.0, |longest| 70.0 + CHARACTER * longest as f64);
    let points = || chart.series.iter().flat_map(|series| &series.points);
    let ((first, last), margin) = (
        extent(points().map(|point| point.0)),
        if let Marks::Bars(apart) = chart.marks { 0.6 * apart } else { 0.3 },
    );
    let x = Axis::new((first - margin, last + margin), LEFT, right);
    let (lowest, highest) = extent(points().map(|point| point.1).chain([0.0]));
    let y = Axis::new(
        (lowest, if highest > lowest + 1e-300 { highest } else { lowest + 1.0 }),
        BOTTOM,
        TOP,
    );
    let y_step = y.step(8.0);
    let y = y.rounded(y_step);

    let mut svg = format!(
        "<svg xmlns=\"http://www.w3.org/2000/svg\" width=\"{WIDTH}\" height=\"{HEIGHT}\" viewBox=\"0 0 {WIDTH} {HEIGHT}\" role=\"img\" \
         font-family=\"DejaVu Sans, Verdana, sans-serif\" font-size=\"13\" fill=\"#222\">\n<rect width=\"100%\" height=\"100%\" fill=\"#fff\"/>\n"
    );
    svg += &text(LEFT, 34.0, "start", " font-size=\"19\"", &shortened(&chart.title, 68));
    svg += &text((LEFT + right) / 2.0, HEIGHT - 16.0, "middle", "", &chart.x_title);
    svg +=
        &text(-(TOP + BOTTOM) / 2.0, 22.0, "middle", " transform=\"rotate(-90)\"", &chart.y_title);
    for tick in y.ticks(y_step) {
        let label = if chart.unit == Unit::Percent {
            language.decimal((100.0 * tick).into()) + " %"
        } else {
            language.decimal(tick.into())
        };
        svg += &rule(
            (LEFT, y.place(tick)),
            (right, y.place(tick)),
            if tick == 0.0 { "#444" } else { "#ddd" },
        );
        svg += &text(LEFT - 8.0, y.place(tick) + 4.5, "end", "", &label);
    }
    for (tick, label) in x_labels(chart, &x, right - LEFT, first.abs().max(last.abs()), language) {
        svg += &rule((x.place(tick), BOTTOM), (x.place(tick), BOTTOM + 5.0), "#444");
        svg += &text(x.place(tick), BOTTOM + 21.0, "middle", "", &label);
    }
    for (index, (series, name)) in chart.series.iter().zip(&names).enumerate() {
        if let Marks::Bars(apart) = chart.marks {
            svg += &bars(series, apart, &x, &y);
            continue;
        }
        let placed: Vec<_> =
            series.points.iter().map(|point| (x.place(point.0), y.place(point.1))).collect();
        let marked: Vec<_> = placed
            .iter()
            .copied()
            .step_by(if placed.len() <= MOST_MARKERS { 1 } else { placed.len() / 15 })
            .collect();
        let key = TOP + 6.0 + index as f64 * (400.0 / names.len() as f64).min(22.0);
        svg += &line(index, &placed, &marked);
        svg += &line(index, &[(right + 16.0, key), (right + 48.0, key)], &[(right + 32.0, key)]);
        svg += &text(right + 55.0, key + 4.5, "start", "", name);
    }
    svg + "</svg>\n"
}

/// As many as fit in `room`.
fn x_labels(
    chart: &Chart,
    x: &Axis,
    room: f64,
    largest: f64,
    language: Language,
) -> Vec<(f64, String)> {
    if chart.categories.is_empty() {
        let widest = language.decimal(largest.round().into()).len() as f64 + 3.0;
        return x
            .ticks(x.step(room / (CHARACTER * widest)).max(1.0))
            .map(|tick| (tick, language.decimal(tick.into())))
            .collect();
    }
    let every = chart.categories.len().div_ceil(14);
    let fitting = (room / CHARACTER) as usize * every / chart.categories.len() - 1;
    chart
        .categories
        .iter()
        .enumerate()
        .step_by(every)
        .map(|(index, name)| (index as f64, shortened(name, fitting)))
        .collect()
}

fn bars(series: &Series, apart: f64, x: &Axis, y: &Axis) -> String {
    let pitch = (x.place(series.points.first().map_or(0.0, |point| point.0) + apart) - LEFT) / 1.6;
    let width = if pitch > 5.0 { 0.82 * pitch } else { pitch.max(1.0) };
    let bar = |&(value, height): &(f64, f64)| {
        format!(
            "M{:.2} {:.1}V{:.2}h{width:.2}V{:.1}z",
            x.place(value) - width / 2.0,
            y.place(0.0),
            y.place(height),
            y.place(0.0)
        )
    };
    format!(
        "<path d=\"{}\" fill=\"{}\"/>\n",
        series.points.iter().map(bar).collect::<String>(),
        COLOURS[0]
    )
}

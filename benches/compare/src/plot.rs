//! Plots a history: a row for each commit, and a panel for each benchmark.

use itertools::Itertools;
use svg::{
    Document, Node,
    node::element::{Circle, Group, Line, Polyline, Rectangle, Style, Text},
};

use crate::{
    ratio::{Ratio, SMALL},
    row::Entry,
};

const ROW: f64 = 24.0;
const SUBJECTS: f64 = 450.0;
const PANEL: f64 = 280.0;
/// Room at the right of a panel for the figures.
const FIGURES: f64 = 70.0;

const STYLE: &str = "text { font: 12px monospace; fill: #222 } .title { font-weight: bold } \
    .band { fill: #eee } polyline { fill: none; stroke: #aaa } line { stroke-width: 2 } \
    .slower { fill: #c33; stroke: #c33 } .faster { fill: #287; stroke: #287 } \
    .same, .inconclusive { fill: #555; stroke: #555 }";

pub fn plot(title: &str, entries: &[Entry], benches: &[&str]) -> String {
    let (width, height) = (SUBJECTS + PANEL * benches.len().max(2) as f64, y(entries.len() + 1));
    let legend = "Left is faster. Bars are 99% intervals, and the grey band is no change.";
    let mut plot = Document::new()
        .set("viewBox", (0, 0, width, height))
        .add(Style::new(STYLE))
        .add(Rectangle::new().set("width", width).set("height", height).set("fill", "white"))
        .add(text(title, 10.0, ROW * 0.7).set("class", "title"))
        .add(text(legend, 10.0, y(entries.len()) + 6.0));
    for (at, bench) in benches.iter().enumerate() {
        let left = SUBJECTS + PANEL * at as f64;
        plot.append(panel(entries, bench).set("transform", format!("translate({left})")));
    }
    for (at, entry) in entries.iter().enumerate() {
        plot.append(text(&format!("{:.56}", entry.commit.to_string()), 10.0, y(at)));
        if let Err(cause) = &entry.rows {
            plot.append(text(&format!("{cause:.70}"), SUBJECTS, y(at)));
        }
    }
    format!("{plot}\n")
}

fn panel(entries: &[Entry], bench: &str) -> Group {
    let ratio = |entry: &Entry| Some(entry.row(bench)?.result.as_ref().ok()?.ratio);
    let points: Vec<(f64, Ratio)> =
        entries.iter().enumerate().filter_map(|(at, it)| Some((y(at), ratio(it)?))).collect();
    // On a logarithmic scale, twice as fast is as far as twice as slow.
    let least = points.iter().map(|(_, ratio)| ratio.low).fold(1.0 / 1.1, f64::min);
    let most = points.iter().map(|(_, ratio)| ratio.high).fold(1.1, f64::max);
    let x = |ratio: f64| (PANEL - FIGURES) * (ratio / least).log(most / least);

    let band = Rectangle::new().set("x", x(1.0 / SMALL)).set("y", y(0) - ROW / 2.0);
    let band = band.set("width", x(SMALL) - x(1.0 / SMALL));
    let trend = points.iter().map(|(y, ratio)| format!("{},{y}", x(ratio.middle))).join(" ");
    let mut panel = Group::new()
        .add(text(bench, 0.0, y(0) - ROW).set("class", "title"))
        .add(band.set("height", ROW * entries.len() as f64).set("class", "band"))
        .add(Polyline::new().set("points", trend));
    for (y, ratio) in points {
        let bar = Line::new().set("x1", x(ratio.low)).set("x2", x(ratio.high));
        let dot = Circle::new().set("cx", x(ratio.middle)).set("cy", y).set("r", 3);
        let mark = Group::new().add(bar.set("y1", y).set("y2", y)).add(dot);
        panel.append(mark.set("class", ratio.verdict().to_string()));
        panel.append(text(&format!("{:.2}", ratio.middle), PANEL - FIGURES + 10.0, y));
    }
    panel
}

fn y(row: usize) -> f64 {
    ROW * (row as f64 + 3.0)
}

fn text(words: &str, x: f64, y: f64) -> Text {
    Text::new(words).set("x", x).set("y", y + 4.0)
}

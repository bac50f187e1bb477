//! Mazes and places as the commands print them.

use std::io::{self, Write};

use anstyle::{AnsiColor, Style};
use cli::Output;
use day16::{Route, explain::Sketch};
use grid::{Point, Rect};
use serde_json::{Value, json};

pub fn paint(sketch: &Sketch, out: &mut Output) -> io::Result<()> {
    out.paint(&sketch.to_string(), style_of)
}

/// Prints a part of a maze under a line that says where it is, and what its marks mean.
pub fn paint_crop(sketch: &Sketch, legend: &str, out: &mut Output) -> io::Result<()> {
    let Rect { first, last } = sketch.window();
    let (top, bottom, left, right) = (first.y + 1, last.y + 1, first.x + 1, last.x + 1);
    writeln!(out, "\nRows {top} to {bottom}, columns {left} to {right} ({legend}):")?;
    paint(sketch, out)
}

fn style_of(character: char) -> Style {
    let colour = match character {
        '#' | '.' => return Style::new().dimmed(),
        'S' | 'E' => AnsiColor::Magenta,
        'O' | 'o' => AnsiColor::Yellow,
        'X' | '?' => AnsiColor::Red,
        _ => AnsiColor::Green,
    };
    colour.on_default().bold()
}

/// A tile as `[row, column]`, from 1.
pub fn tile_json(tile: Point) -> Value {
    json!([tile.y + 1, tile.x + 1])
}

pub fn tiles_json<'a>(tiles: impl IntoIterator<Item = &'a Point>) -> Value {
    tiles.into_iter().copied().map(tile_json).collect()
}

pub fn route_json(route: &Route) -> Value {
    json!({
        "score": route.score(), "steps": route.steps(), "turns": route.turns(),
        "tiles": tiles_json(route.tiles()),
    })
}

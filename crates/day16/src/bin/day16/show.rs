//! Mazes and places as the commands print them.

use std::io::{self, Write};

use anstyle::{AnsiColor, Style};
use cli::Output;
use day16::{Route, explain::Sketch};
use grid::{Point, Rect};
use serde_json::{Value, json};

/// Prints a maze. One that a terminal would wrap comes in strips that fit, one below another.
pub fn paint(sketch: &Sketch, out: &mut Output) -> io::Result<()> {
    let (text, Rect { first, last }) = (sketch.to_string(), sketch.window());
    let (left, width) = (first.x as usize + 1, (last.x - first.x) as usize + 1);
    let Some(columns) = out.columns().filter(|&columns| columns < width) else {
        return out.paint(&text, style_of);
    };
    let strip = width.div_ceil(width.div_ceil(columns));
    for (from, to) in (0..width).step_by(strip).map(|from| (from, width.min(from + strip))) {
        writeln!(out, "\nColumns {} to {}:", left + from, left + to - 1)?;
        text.lines().try_for_each(|row| out.paint(&format!("{}\n", &row[from..to]), style_of))?;
    }
    Ok(())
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

//! Burrows and moves as the commands print them.

use std::io::{self, Write};

use anstyle::{AnsiColor, Style};
use cli::Output;
use day23::{Burrow, Kind, rules::Move};
use itertools::Itertools;
use serde_json::{Value, json};

/// Prints a text, with colour in its diagrams.
pub fn paint(text: &str, out: &mut Output) -> io::Result<()> {
    text.split_inclusive('\n').try_for_each(|line| match line.contains('#') {
        true => out.paint(line, style_of),
        false => out.write_all(line.as_bytes()),
    })
}

fn style_of(character: char) -> Style {
    let colours = [AnsiColor::Yellow, AnsiColor::Green, AnsiColor::Blue, AnsiColor::Magenta];
    match Kind::from_letter(character) {
        Some(kind) => colours[kind as usize].on_default().bold(),
        None if character == '#' => Style::new().dimmed(),
        None => Style::new(),
    }
}

/// The hallway, and then each room from the top down: `...B....... BA CD .C DA`.
pub fn on_one_line(burrow: &Burrow) -> String {
    let letter = |cell: Option<&Kind>| cell.map_or('.', |kind| kind.letter());
    let hallway: String = burrow.hallway().iter().map(|cell| letter(cell.as_ref())).collect();
    let levels = || (0..burrow.layout().depth()).rev();
    let room = |room| String::from_iter(levels().map(|level| letter(burrow.room(room).get(level))));
    format!("{hallway} {}", Kind::ALL.map(room).iter().format(" "))
}

/// A move, the burrow after it, and the energy spent by then.
pub fn turn_json((made, burrow, spent): (Move, Burrow, u32)) -> Value {
    json!({
        "kind": made.kind.to_string(), "from": made.from.to_string(), "to": made.to.to_string(),
        "steps": made.steps, "energy": made.energy(), "spent": spent, "burrow": burrow.to_string(),
    })
}

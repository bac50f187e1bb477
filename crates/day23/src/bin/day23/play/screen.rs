//! The burrow with a panel beside it, which together fit 80 columns and 24 lines.

use std::io::{self, Write};

use cli::Output;
use day23::{Burrow, Kind, Spot, rules::Move};
use itertools::Itertools;

use crate::show;

/// The moves are listed in up to three columns, so the most that a burrow can have take 16 lines.
const COLUMNS: usize = 3;
const COLUMN_WIDTH: usize = 20;

/// Prints the burrow, with its hallway cells numbered above and its rooms named below.
pub fn draw(burrow: &Burrow, panel: &[String], out: &mut Output) -> io::Result<()> {
    let layout = burrow.layout();
    let labels = |label: &dyn Fn(usize) -> Option<char>| {
        format!(" {}", (0..layout.hallway()).map(|cell| label(cell).unwrap_or(' ')).join(""))
    };
    let tens = labels(&|cell| (cell + 1 >= 10).then_some('1'));
    let units = labels(&|cell| char::from_digit((cell as u32 + 1) % 10, 10));
    let rooms = labels(&|cell| layout.room_below(cell).map(Kind::letter));
    let board = format!("{tens}\n{units}\n{burrow}{rooms}");
    for both in board.lines().zip_longest(panel.iter().map(String::as_str)) {
        let (left, right) = both.or("", "");
        let width = if right.is_empty() { 0 } else { layout.hallway() + 4 };
        show::paint(&format!("{:width$}", left.trim_end()), out)?;
        writeln!(out, "{right}")?;
    }
    Ok(())
}

/// The legal moves, numbered down each column.
pub fn list(burrow: &Burrow) -> Vec<String> {
    let name = |spot| match spot {
        Spot::Hallway(cell) => (cell + 1).to_string(),
        Spot::Room(room) => room.to_string(),
    };
    let entries = Vec::from_iter((1..).zip(burrow.moves()).map(|(number, legal): (u8, Move)| {
        let Move { kind, from, to, .. } = legal;
        let entry =
            format!("{number:>2}. {kind}: {}→{} ({})", name(from), name(to), legal.energy());
        format!("{entry:COLUMN_WIDTH$}")
    }));
    let height = entries.len().div_ceil(COLUMNS).max(burrow.layout().depth() + 5);
    let line = |first| entries[first..].iter().step_by(height).join("").trim_end().to_owned();
    let heading = match entries.is_empty() {
        true => "No move is legal: `hint` says how far to undo.",
        false => "Who moves: from→to (energy)",
    };
    [heading.to_owned()].into_iter().chain((0..height.min(entries.len())).map(line)).collect()
}

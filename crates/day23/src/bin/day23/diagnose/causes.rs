//! Where a mistake strikes, as text and as JSON.

use std::io::Write;

use anyhow::Result;
use cli::Output;
use day23::{
    Burrow,
    diagnose::{Cause, Slip, steps_worth},
};
use itertools::Itertools;
use search::{Budget, Found};
use serde_json::{Value, json};

use crate::show;

/// How many characters wide a row of diagrams may be.
const WIDTH: usize = 80;

fn slip(cause: &Cause, start: Burrow, budget: Budget) -> Found<Slip> {
    cause.replay.as_ref().map_or(Ok(None), |replay| replay.slip(start, budget))
}

pub fn print_slip(cause: &Cause, start: Burrow, budget: Budget, out: &mut Output) -> Result<()> {
    let Some(Slip { event, pictures, .. }) = slip(cause, start, budget)? else { return Ok(()) };
    writeln!(out, "Where: {event}.")?;
    print_side_by_side(&pictures, out)
}

/// Prints diagrams of one shape in rows, each under its caption.
pub fn print_side_by_side(pictures: &[(impl ToString, Burrow)], out: &mut Output) -> Result<()> {
    let width = pictures[0].1.layout().hallway() + 5;
    for row in pictures.chunks(WIDTH / width) {
        let texts = row.iter().map(|(caption, it)| format!("{}\n{it}", caption.to_string()));
        let texts = texts.collect_vec();
        for line in 0..texts[0].lines().count() {
            let cells = texts.iter().filter_map(|text| text.lines().nth(line));
            let line = cells.map(|cell| format!("{cell:width$}")).join("");
            show::paint(&format!("{}\n", line.trim_end()), out)?;
        }
    }
    Ok(())
}

/// The gap to the right answer, as in `2 steps of D and 1 step of A`.
pub fn difference(claimed: u64, right: u64) -> Option<String> {
    let plural = |steps| if steps == 1 { "" } else { "s" };
    let words = |(kind, steps)| format!("{steps} step{} of {kind}", plural(steps));
    let mut all = steps_worth(claimed.abs_diff(right)).into_iter().map(words).collect_vec();
    let last = all.pop()?;
    Some(if all.is_empty() { last } else { format!("{} and {last}", all.join(", ")) })
}

pub fn json(cause: &Cause, is_finding: bool, start: Burrow, budget: Budget) -> Result<Value> {
    let moves = cause.replay.as_ref().map(|replay| {
        let turns = replay.moves.iter().scan((replay.start, 0), |(burrow, spent), &made| {
            (*burrow, *spent) = (burrow.after(made), *spent + made.energy());
            Some(show::turn_json((made, *burrow, *spent)))
        });
        Value::from_iter(turns)
    });
    let (place, event) = slip(cause, start, budget)?.map(|it| (it.number, it.event)).unzip();
    Ok(json!({
        "mistake": cause.mistake.key, "name": cause.mistake.name, "fix": cause.mistake.fix,
        "place": place, "event": event, "moves": moves,
        "certainty": if is_finding { "finding" } else { "lead" },
    }))
}

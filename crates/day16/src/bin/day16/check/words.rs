//! The verdict in words, with excerpts of the maze.

use std::io::{Result, Write};

use cli::Output;
use day16::{
    Route,
    explain::{Check, Detour, Gap, Marked, Reading, Sketch},
};
use grid::{Point, printable};
use itertools::Itertools;

use crate::show::paint_crop;

/// How many tiles a list names. JSON has them all.
const LISTED: usize = 40;
/// How many characters a list names.
const QUOTED: usize = 10;

pub fn print(
    marked: &Marked,
    reading: Option<&Reading>,
    check: &Check,
    out: &mut Output,
) -> Result<()> {
    reading.map_or(Ok(()), |reading| print_reading(reading, out))?;
    for (letter, corner) in &marked.assumed {
        writeln!(
            out,
            "{letter} is not drawn, so it is taken to be in its usual corner, at {corner}."
        )?;
    }
    let sketch = || Sketch::new(&marked.maze).fill(marked.tiles.points(), 'o');
    let Some(best) = &check.best else {
        return writeln!(out, "The marks are not connected, and {}.", crate::NO_ROUTE);
    };
    match &check.route {
        Ok(route) => print_score(route, best.score, check, out)?,
        &Err(Gap { stops, resumes }) => {
            writeln!(out, "The marks are not connected from S to E. The best is {}.", best.score)?;
            writeln!(out, "They stop at {stops}, and go on at {resumes}.")?;
            let gap = sketch().fill([stops, resumes], 'X');
            for excerpt in gap.excerpts([stops, resumes], [], 4) {
                paint_crop(&excerpt, "X is each side of the gap", out)?;
            }
        }
    }
    if let Some(tile) = check.wrong_arrow {
        let route = if check.is_set { "every best route" } else { "the route" };
        writeln!(out, "The arrow at {tile} points against {route}.")?;
    }
    if let Some(detour) = &check.detour {
        print_detour(detour, sketch(), out)?;
    }

    let (missing, extra) = (&check.missing, &check.extra);
    if check.is_set {
        let (marks, best) = (marked.tiles.count(), best.tiles.count());
        writeln!(
            out,
            "\nAs a set of best tiles, it has {marks} with S and E, and should have {best}."
        )?;
        writeln!(out, "Missing: {}\nExtra: {}", list(missing), list(extra))?;
        if let Some(&first) = missing.first().or(extra.first()) {
            let wrong =
                sketch().fill(missing.iter().copied(), '?').fill(extra.iter().copied(), 'X');
            let wrong = wrong.crop(first, missing.iter().chain(extra).copied(), 2);
            paint_crop(&wrong, "? is missing, X is extra", out)?;
        }
    } else if check.is_right() && !missing.is_empty() {
        writeln!(out, "It is one best route of several. Missing for part 2: {}", list(missing))?;
    }
    Ok(())
}

fn print_reading(reading: &Reading, out: &mut Output) -> Result<()> {
    let Reading { line, is_repeated, wall, floor, marks, is_guess } = reading;
    if *is_repeated {
        writeln!(out, "The maze is printed more than once, so this is the last with marks.")?;
    }
    let colour =
        if marks.iter().any(|mark| floor.contains(mark)) { " in another colour" } else { "" };
    let [wall, floor, marks] = [&[*wall][..], floor, marks].map(quoted);
    writeln!(
        out,
        "The drawing on line {line} has {wall} for wall, {floor} for floor and {marks}{colour} for marks."
    )?;
    if *is_guess {
        writeln!(out, "That floor is a guess: it is the commonest. Draw it as `.` to be sure.")?;
    }
    Ok(())
}

fn quoted(characters: &[char]) -> String {
    let shown = printable(characters.iter().copied().take(QUOTED));
    match characters {
        [] => "nothing".to_owned(),
        [' '] => "spaces".to_owned(),
        _ => format!("`{shown}`{}", if characters.len() > QUOTED { " and more" } else { "" }),
    }
}

fn print_score(route: &Route, best: u64, check: &Check, out: &mut Output) -> Result<()> {
    let subject = match (check.is_set, check.is_in_arrows) {
        (true, true) => "The arrows lead from S to E, and score",
        (true, false) => "The marks connect S to E, and the best route on them scores",
        (false, _) => "The route is connected, and scores",
    };
    writeln!(out, "{subject} {route}.")?;
    match route.score() - best {
        0 if check.is_right() => writeln!(out, "That is the best."),
        0 => writeln!(out, "No route scores less, but the drawing is wrong."),
        loss => writeln!(out, "The best is {best}, which is {loss} less."),
    }
}

fn print_detour(detour: &Detour, sketch: Sketch, out: &mut Output) -> Result<()> {
    let Detour { step, fork, taken, better, scores: [yours, cheaper] } = detour;
    let way = |from: Point, to: Point| from.direction_to(to).unwrap_or_default();
    let (wrong, right) = (way(taken[0], taken[1]), way(better[0], better[1]));
    let (fork, meeting) = (fork.tile, better[better.len() - 1]);
    writeln!(
        out,
        "Step {step} is the first that loses: from {fork} it goes {wrong}, and {right} is cheaper."
    )?;
    writeln!(out, "From there to {meeting}:")?;
    writeln!(out, "  your way scores {yours}\n  the detour scores {cheaper}")?;
    let arrows = better.iter().tuple_windows().map(|(&from, &to)| (from, way(from, to).arrow()));
    let both_ways = taken.iter().chain(better).copied();
    for excerpt in sketch.draw(arrows).excerpts([fork, meeting], both_ways, 1) {
        paint_crop(&excerpt, "o is yours, arrows are the detour", out)?;
    }
    Ok(())
}

fn list(tiles: &[Point]) -> String {
    let named = tiles.iter().take(LISTED).format_with("", |tile, f| f(&format_args!("\n  {tile}")));
    match tiles.len() {
        0 => "none".to_owned(),
        count @ ..=LISTED => format!("{count}{named}"),
        count => format!("{count}{named}\n  and {} more, which `--json` lists", count - LISTED),
    }
}

//! `day16 check`: the verdict on a drawn route, or on a set of best tiles.

use std::io::Write;

use anyhow::Result;
use cli::{Common, Outcome, Output, Source};
use day16::{
    DEFAULT_BUDGET, Route,
    explain::{Check, Detour, Gap, Marked, Sketch},
};
use grid::Point;
use itertools::Itertools;
use serde_json::{Value, json};

use crate::show::{self, tile_json, tiles_json};

/// How many tiles a list names. JSON has them all.
const LISTED: usize = 40;

#[derive(clap::Args)]
pub struct Arguments {
    #[command(flatten)]
    source: Source,
    #[command(flatten)]
    common: Common,
}

pub fn run(args: &Arguments, out: &mut Output) -> Result<Outcome> {
    let marked = args.source.read()?.parse(Marked::parse)?;
    let check = marked.check(args.common.cap.budget(DEFAULT_BUDGET))?;
    match args.common.json {
        true => writeln!(out, "{}", json(&check))?,
        false => print(&marked, &check, out)?,
    }
    Ok(Outcome::good_if(check.is_right()))
}

fn print(marked: &Marked, check: &Check, out: &mut Output) -> Result<()> {
    let sketch = || Sketch::new(&marked.maze).fill(marked.tiles.points(), 'o');
    let Some(best) = &check.best else {
        return Ok(writeln!(out, "The marks are not connected, and {}.", crate::NO_ROUTE)?);
    };
    match &check.route {
        Ok(route) => print_score(route, best.score, check.is_set, out)?,
        &Err(Gap { stops, resumes }) => {
            writeln!(out, "The marks are not connected from S to E. The best is {}.", best.score)?;
            writeln!(out, "They stop at {stops}, and go on at {resumes}.")?;
            let gap = sketch().fill([stops, resumes], 'X').crop(stops, [resumes], 4);
            show::paint_crop(&gap, "X is each side of the gap", out)?;
        }
    }
    if let Some(tile) = check.wrong_arrow {
        writeln!(out, "The arrow at {tile} points against the route.")?;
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
            show::paint_crop(&wrong, "? is missing, X is extra", out)?;
        }
    } else if check.is_right() && !missing.is_empty() {
        writeln!(out, "It is one best route of several. Missing for part 2: {}", list(missing))?;
    }
    Ok(())
}

fn print_score(route: &Route, best: u64, is_set: bool, out: &mut Output) -> Result<()> {
    let subject = match is_set {
        true => "The marks connect S to E, and the best route on them scores",
        false => "The route is connected, and scores",
    };
    writeln!(out, "{subject} {route}.")?;
    Ok(match route.score() - best {
        0 => writeln!(out, "That is the best."),
        loss => writeln!(out, "The best is {best}, which is {loss} less."),
    }?)
}

fn print_detour(detour: &Detour, sketch: Sketch, out: &mut Output) -> Result<()> {
    let Detour { step, fork, taken, better, scores: [yours, cheaper] } = detour;
    let way = |from: Point, to: Point| from.direction_to(to).unwrap_or_default();
    let (wrong, right) = (way(taken[0], taken[1]), way(better[0], better[1]));
    writeln!(
        out,
        "Step {step} is the first that loses: from {} it goes {wrong}, and {right} is cheaper.",
        fork.tile
    )?;
    writeln!(out, "From there to {}:", better[better.len() - 1])?;
    writeln!(out, "  your way scores {yours}\n  the detour scores {cheaper}")?;
    let arrows = better.iter().tuple_windows().map(|(&from, &to)| (from, way(from, to).arrow()));
    let crop = sketch.draw(arrows).crop(fork.tile, taken.iter().chain(better).copied(), 1);
    Ok(show::paint_crop(&crop, "o is yours, arrows are the detour", out)?)
}

fn list(tiles: &[Point]) -> String {
    let named = tiles.iter().take(LISTED).format_with("", |tile, f| f(&format_args!("\n  {tile}")));
    match tiles.len() {
        0 => "none".to_owned(),
        count @ ..=LISTED => format!("{count}{named}"),
        count => format!("{count}{named}\n  and {} more, which `--json` lists", count - LISTED),
    }
}

fn json(check: &Check) -> Value {
    let detour = check.detour.as_ref().map(|Detour { step, fork, taken, better, scores }| {
        json!({
            "step": step, "from": tile_json(fork.tile),
            "taken": { "score": scores[0].total(), "tiles": tiles_json(taken) },
            "better": { "score": scores[1].total(), "tiles": tiles_json(better) },
        })
    });
    let gap =
        |gap: &Gap| json!({ "stops": tile_json(gap.stops), "resumes": tile_json(gap.resumes) });
    json!({
        "ok": check.is_right(),
        "marks": if check.is_set { "set" } else { "route" },
        "connected": check.route.is_ok(),
        "gap": check.route.as_ref().err().map(gap),
        "score": check.route.as_ref().ok().map(Route::score),
        "best": check.best.as_ref().map(|best| best.score),
        "wrong_arrow": check.wrong_arrow.map(tile_json),
        "detour": detour,
        "missing": tiles_json(&check.missing),
        "extra": tiles_json(&check.extra),
    })
}

//! `day16 diagnose`: the known mistake behind the user's numbers, or in their solver.

mod numbers;

use std::fmt::Display;

use anyhow::Result;
use cli::{Common, Outcome, Output, PictureFile, Source};
use day16::{
    DEFAULT_BUDGET, Maze,
    explain::diagnose::{Cause, Diagnosis, Mistake, diagnose},
};
use serde_json::{Value, json};

use crate::{
    picture::{Picture, RED, YELLOW, line, tiles},
    show,
};

#[derive(clap::Args)]
pub struct Arguments {
    #[command(flatten)]
    source: Source,
    /// The lowest score that your solver gives
    #[arg(long, value_name = "N", required_unless_present = "part2")]
    part1: Option<u64>,
    /// The number of best tiles that your solver gives
    #[arg(long, value_name = "N")]
    part2: Option<u64>,
    /// Save a picture of the right solution, with the place of each mistake
    #[arg(long, value_name = "FILE")]
    svg: Option<PictureFile>,
    #[command(flatten)]
    common: Common,
}

pub fn run(args: &Arguments, out: &mut Output) -> Result<Outcome> {
    let input = args.source.read()?;
    let (maze, budget) = (input.parse(Maze::parse)?, args.common.cap.budget(DEFAULT_BUDGET));
    let save = |maze: &Maze, found: Option<&Diagnosis>, out: &mut Output| match &args.svg {
        Some(file) => file.save(picture(maze, found), &[&input], out),
        None => Ok(()),
    };
    let claim = [args.part1, args.part2];
    let found = diagnose(&maze, claim, Mistake::all(), budget)?;
    let outcome = numbers::report(&maze, claim, found.as_ref(), args.common.json, out)?;
    save(&maze, found.as_ref(), out)?;
    Ok(outcome)
}

fn picture(maze: &Maze, found: Option<&Diagnosis>) -> impl Display + use<> {
    let Some(Diagnosis { right, causes }) = found else {
        return Picture::new(maze).titled("No route leads from S to E");
    };
    let (count, places) = (right.best.tiles.count(), causes.iter().flatten().map(|it| it.place));
    let mut picture = Picture::new(maze)
        .layer(tiles(right.best.tiles.points()), YELLOW, format!("{count} best tiles"))
        .layer(line(right.route.tiles()), RED, "a best route");
    if places.clone().next().is_some() {
        picture = picture.layer(tiles(places), "#1f6feb", "where a mistake shows");
    }
    picture.titled(&format!("The lowest score is {}", right.route))
}

fn cause_json(Cause { mistake, place, event, doubt }: &Cause) -> Value {
    json!({
        "mistake": mistake.key(), "name": mistake.to_string(), "fix": mistake.fix(),
        "alike": mistake.alike(), "place": show::tile_json(*place), "event": event,
        "certainty": if doubt.is_some() { "lead" } else { "finding" },
    })
}

//! `day16 diagnose`: the known mistake behind the user's numbers, or in their solver.

mod mazes;
mod numbers;

use std::{fmt::Display, io};

use anyhow::Result;
use cli::{Common, Outcome, Output, PictureFile, Source, solver};
use day16::{
    DEFAULT_BUDGET, Maze, Solution,
    explain::{
        Sketch,
        diagnose::{Cause, Diagnosis, Mistake, diagnose},
    },
};
use grid::Point;
use serde_json::{Value, json};

pub use self::mazes::Mazes;
use crate::{
    picture::{BLUE, Picture, RED, YELLOW, line, tiles},
    show,
};

#[derive(clap::Args)]
#[command(group = one_required(["part1", "part2", "command"]))]
#[command(override_usage = "day16 diagnose [OPTIONS] [FILE] -- <CMD>...
       day16 diagnose [OPTIONS] [FILE] [--part1 <N>] [--part2 <N>]")]
pub struct Arguments {
    #[command(flatten)]
    source: Source,
    /// The lowest score that your solver gives
    #[arg(long, value_name = "N", conflicts_with = "command")]
    part1: Option<u64>,
    /// The number of best tiles that your solver gives
    #[arg(long, value_name = "N", conflicts_with = "command")]
    part2: Option<u64>,
    /// Save a picture of the right solution, with the place of each mistake
    #[arg(long, value_name = "FILE")]
    svg: Option<PictureFile>,
    #[command(flatten)]
    common: Common,
    #[command(flatten)]
    solver: solver::Flags,
}

fn one_required(arguments: [&'static str; 3]) -> clap::ArgGroup {
    clap::ArgGroup::new("answers").args(arguments).required(true).multiple(true)
}

pub fn run(args: &Arguments, out: &mut Output) -> Result<Outcome> {
    let input = args.source.read()?;
    let (maze, budget) = (input.parse(Maze::parse)?, args.common.cap.budget(DEFAULT_BUDGET));
    let (claim, is_json) = ([args.part1, args.part2], args.common.json);
    let on_own = || diagnose(&maze, claim, Mistake::all(), budget);
    let (outcome, drawn, found) = if args.solver.has_command() {
        let mazes = Mazes::new(&maze, budget);
        let outcome = solver::diagnose(&mazes, maze.clone(), &input, &args.solver, is_json, out)?;
        match mazes.reported.into_inner() {
            Some((smallest, found)) => (outcome, smallest, Some(found)),
            None => (outcome, maze.clone(), on_own()?),
        }
    } else {
        let found = on_own()?;
        (numbers::report(&maze, claim, found.as_ref(), is_json, out)?, maze, found)
    };
    if let Some(file) = &args.svg {
        file.save(picture(&drawn, found.as_ref()), &[&input], out)?;
    }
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
        picture =
            picture.layer(tiles(places.clone()), BLUE, "where a mistake shows").ringing(places);
    }
    picture.titled(&format!("The lowest score is {}", right.route))
}

/// Prints the right solution around the place of a mistake.
fn paint_place(maze: &Maze, right: &Solution, place: Point, out: &mut Output) -> io::Result<()> {
    let sketch = Sketch::solved(maze, &right.route, &right.best).fill([place], 'X');
    show::paint_crop(&sketch.crop(place, [], 5), &legend(maze, place), out)
}

fn legend(maze: &Maze, place: Point) -> String {
    let spot = Some(maze.character(place)).filter(|&it| it != '.').unwrap_or('X');
    format!("{spot} is the place; arrows and O are best tiles")
}

fn cause_json(Cause { mistake, place, event, doubt }: &Cause) -> Value {
    json!({
        "mistake": mistake.key(), "name": mistake.to_string(), "fix": mistake.fix(),
        "alike": mistake.alike(), "place": show::tile_json(*place), "event": event,
        "certainty": if doubt.is_some() { "lead" } else { "finding" },
    })
}

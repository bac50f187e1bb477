//! `day16 check`: the verdict on a drawn route, or on a set of best tiles.

mod json;
mod words;

use std::{fmt::Display, io::Write};

use anyhow::Result;
use cli::{Common, Outcome, Output, PictureFile, Source};
use day16::{
    DEFAULT_BUDGET, Maze,
    explain::{Check, Gap, Marked},
};

use crate::picture::{BLUE, Picture, RED, YELLOW, line, tiles};

const TWO_FILES: &str = "to check a solver's output in any form, run `day16 check MAZE OUTPUT`";
const PALE_BLUE: &str = "#a9d1ff";
const PALE_RED: &str = "#ff9d8a";

#[derive(clap::Args)]
pub struct Arguments {
    #[command(flatten)]
    source: Source,
    /// What your solver printed for the maze in FILE, in any characters, or `-` for standard input
    output: Option<std::path::PathBuf>,
    /// Draw the marks and what is wrong with them, as SVG; `-` is standard output
    #[arg(long, value_name = "FILE")]
    svg: Option<PictureFile>,
    #[command(flatten)]
    common: Common,
}

pub fn run(args: &Arguments, out: &mut Output) -> Result<Outcome> {
    let input = args.source.read()?;
    let output = args.output.clone().map(|file| Source::from(file).read()).transpose()?;
    let (marked, reading) = match &output {
        None => {
            (input.parse(|text| Marked::parse(text).map_err(|it| it.with_help(TWO_FILES)))?, None)
        }
        Some(output) => {
            let maze = input.parse(Maze::parse)?;
            let (marked, reading) = output.parse(|text| Marked::find(&maze, text))?;
            (marked, Some(reading))
        }
    };
    let check = marked.check(args.common.cap.budget(DEFAULT_BUDGET))?;
    if let Some(file) = &args.svg {
        file.save(
            picture(&marked, &check),
            &Vec::from_iter([&input].into_iter().chain(&output)),
            out,
        )?;
    }
    match args.common.json {
        true => writeln!(out, "{}", json::verdict(&marked, reading.as_ref(), &check))?,
        false => words::print(&marked, reading.as_ref(), &check, out)?,
    }
    Ok(Outcome::good_if(check.is_right()))
}

fn picture(marked: &Marked, check: &Check) -> impl Display + use<> {
    let mut picture =
        Picture::new(&marked.maze).layer(tiles(marked.tiles.points()), YELLOW, "your marks");
    let gap = check.route.as_ref().err().map(|&Gap { stops, resumes }| vec![stops, resumes]);
    let fork = check.detour.as_ref().map(|detour| detour.fork.tile);
    picture = picture.ringing(gap.iter().flatten().copied().chain(fork).chain(check.wrong_arrow));
    let of_a_set = |tiles: &[_]| if check.is_set { tiles.to_vec() } else { Vec::new() };
    for (faulty, colour, words) in [
        (of_a_set(&check.missing), PALE_BLUE, "missing"),
        (of_a_set(&check.extra), PALE_RED, "extra"),
        (gap.unwrap_or_default(), RED, "each side of the gap"),
        (Vec::from_iter(check.wrong_arrow), RED, "a wrong arrow"),
    ] {
        if !faulty.is_empty() {
            picture = picture.layer(tiles(faulty), colour, words);
        }
    }
    if let Some(detour) = &check.detour {
        let [yours, cheaper] = detour.scores.map(|score| score.total());
        picture = picture.layer(line(&detour.taken), RED, format!("your way: {yours}"));
        picture = picture.layer(line(&detour.better), BLUE, format!("the detour: {cheaper}"));
    }
    let verdict = if check.is_right() { "Right" } else { "Wrong" };
    picture.titled(&match (&check.route, &check.best) {
        (Ok(route), Some(best)) => {
            let score = format!(
                "{verdict}: the score is {}, and the best is {}",
                route.score(),
                best.score
            );
            let (marks, best) = (marked.tiles.count(), best.tiles.count());
            let set = format!("{verdict}: {marks} tiles are marked, and {best} are best tiles");
            if check.is_set && check.detour.is_none() { set } else { score }
        }
        _ => format!("{verdict}: the marks are not connected from S to E"),
    })
}

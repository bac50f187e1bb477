//! `day16 shrink`: a small maze on which the user's solver is still wrong.

use std::io::Write;

use anyhow::{Context, Result};
use cli::{
    Outcome, Output, Source,
    solver::{self, Shrunk},
};
use day16::{DEFAULT_BUDGET, Maze};
use search::Budget;
use serde_json::{Number, json};

use crate::diagnose::Mazes;

#[derive(clap::Args)]
#[command(mut_arg("timeout", |timeout| timeout.default_value("10")))]
#[command(mut_arg("command", |command| command.required(true)))]
pub struct Arguments {
    #[command(flatten)]
    source: Source,
    /// Print JSON
    #[arg(long)]
    json: bool,
    #[command(flatten)]
    solver: solver::Flags,
}

pub fn run(args: &Arguments, out: &mut Output) -> Result<Outcome> {
    let file = args.source.read()?;
    let whole = file.parse(Maze::parse)?;
    day16::answers(&whole)?
        .context(format!("{}, so there is no answer to keep wrong", crate::NO_ROUTE))?;
    let mazes = Mazes::new(&whole, Budget::states(DEFAULT_BUDGET));
    let Shrunk { input: maze, wrong_part, right, given, runs } =
        solver::shrink(&mazes, whole.clone(), &file, &args.solver)?;
    if wrong_part.is_some() {
        cli::note(format_args!("Shrunk from {} to {} in {runs} runs.", size(&whole), size(&maze)));
    }

    if args.json {
        let part = |part: usize| json!({ "right": right[part], "solver": given[part].and_then(Number::from_i128) });
        let (maze, wrong) = (wrong_part.map(|_| maze.to_string()), wrong_part.map(|part| part + 1));
        let json = json!({ "maze": maze, "wrong_part": wrong, "part1": part(0), "part2": part(1) });
        writeln!(out, "{json}")?;
    } else {
        match wrong_part {
            Some(_) => writeln!(out, "{maze}")?,
            None => {
                writeln!(out, "The solver is right on this maze, so there is nothing to shrink.")?
            }
        }
        for (part, (right, given)) in (1..).zip(right.iter().flatten().zip(given)) {
            let given = given.map_or(String::new(), |it| format!(", and the solver says {it}"));
            writeln!(out, "Part {part}: {right}{given}")?;
        }
    }
    Ok(Outcome::good_if(wrong_part.is_some()))
}

fn size(maze: &Maze) -> String {
    format!("{}x{}", maze.open().width(), maze.open().height())
}

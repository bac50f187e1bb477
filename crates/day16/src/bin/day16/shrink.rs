//! `day16 shrink`: a small maze on which the user's solver is still wrong.

use std::io::Write;

use anyhow::{Context, Result};
use cli::{
    Outcome, Output, Source,
    solver::{self, Shrunk},
};
use day16::Maze;
use serde_json::{Number, json};

struct Mazes([usize; 2]);

impl Mazes {
    fn new(own: &Maze) -> Self {
        Self([own.open().width(), own.open().height()])
    }
}

impl solver::Puzzle for Mazes {
    type Input = Maze;
    type Mistake = std::convert::Infallible;
    const NOUN: &str = "maze";

    fn text(&self, maze: &Maze) -> String {
        maze.to_string()
    }
    fn answers(&self, maze: &Maze) -> Result<[Option<u64>; 2]> {
        Ok(day16::answers(maze)?.map_or([None; 2], |it| it.numbers().map(Some)))
    }
    fn trials(&self) -> impl Iterator<Item = Maze> {
        use day16::generate::{Shape, generate};
        let sizes = [[15, 15]; 20].into_iter().chain([self.0; 20]);
        sizes.zip(0..).filter_map(|([x, y], seed)| generate(x, y, Shape::Maze, seed).ok())
    }
    fn mistakes(&self, _: usize) -> Vec<Self::Mistake> {
        Vec::new()
    }
    fn words(&self, mistake: &Self::Mistake) -> solver::Words {
        match *mistake {}
    }
    fn mistaken(&self, mistake: &Self::Mistake, _: &Maze, _: usize) -> Result<Vec<u64>> {
        match *mistake {}
    }
    fn cut(&self, maze: &mut Maze, part: usize, judge: &mut solver::Judge<Maze>) -> Result<()> {
        day16::explain::shrink::shrink(maze, part, judge)
    }
    fn show(&self, _: &solver::Wrong<Self>, _: &mut Output) -> Result<()> {
        Ok(())
    }
}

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
    let Shrunk { input: maze, wrong_part, right, given, runs } =
        solver::shrink(&Mazes::new(&whole), whole.clone(), &file, &args.solver)?;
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

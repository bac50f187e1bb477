//! The `day16` command.

mod check;
mod diagnose;
mod generate;
mod picture;
mod replay;
mod show;
mod shrink;
mod solve;

use std::process::ExitCode;

use cli::{Lookalike, Puzzle, Sample};
use day16::Maze;

#[derive(clap::Subcommand)]
enum Command {
    /// Check a route or a set of best tiles, drawn on the maze or printed by your solver
    Check(check::Arguments),
    /// Find the mistake in your solver, by running it or from its wrong number
    Diagnose(diagnose::Arguments),
    /// Cut a maze down while your own solver stays wrong on it
    Shrink(shrink::Arguments),
    /// Print a maze made from a seed
    Generate(generate::Arguments),
}

const NO_ROUTE: &str = "no route leads from S to E";
const SAMPLE: Sample = Sample {
    name: "the bundled sample, a generated 141x141 maze",
    text: include_str!("../../../../../inputs/day16/sample.txt"),
};
const BURROW: Lookalike = Lookalike {
    has: "ABCD",
    lacks: "SE",
    message: "this is an amphipod burrow, not a maze: give it to `day23`",
};

fn main() -> ExitCode {
    let plain = cli::puzzle!(SAMPLE, Maze::parse);
    let puzzle = Puzzle { no_solution: NO_ROUTE, lookalike: Some(BURROW), ..plain };
    puzzle.run_with(solve::run, |command, out| match command {
        Command::Check(args) => check::run(&args, out),
        Command::Diagnose(args) => diagnose::run(&args, out),
        Command::Shrink(args) => shrink::run(&args, out),
        Command::Generate(args) => generate::run(&args, out),
    })
}

//! The `day23` command.

mod check;
mod diagnose;
mod frames;
mod play;
mod show;
mod solve;

use std::process::ExitCode;

use cli::{Lookalike, Puzzle, Sample};
use day23::Burrow;

#[derive(clap::Subcommand)]
enum Command {
    /// Find the mistake behind a wrong answer, from your solver or from its numbers
    Diagnose(diagnose::Arguments),
    /// Check a recorded game: the first broken rule, or what each move lost
    Check(check::Arguments),
    /// Play by hand, with hints and undo
    Play(play::Arguments),
}

const SAMPLE: Sample = Sample {
    name: "the bundled sample, the puzzle's example",
    text: include_str!("../../../../../inputs/day23/example.txt"),
};
const MAZE: Lookalike = Lookalike {
    has: "SE",
    lacks: "ABCD",
    message: "this is a reindeer maze, not a burrow: give it to `day16`",
};

fn main() -> ExitCode {
    let plain = cli::puzzle!(SAMPLE, Burrow::parse);
    let no_solution = "the amphipods cannot all get home";
    let puzzle = Puzzle { no_solution, lookalike: Some(MAZE), ..plain };
    puzzle.run_with(solve::run, |command, out| match command {
        Command::Diagnose(args) => diagnose::run(&args, out),
        Command::Check(args) => check::run(&args, out),
        Command::Play(args) => play::run(&args, out),
    })
}

//! The `day23` command.

mod check;
mod frames;
mod play;
mod show;
mod solve;

use std::process::ExitCode;

use clap::{Parser, Subcommand};

const SAMPLE: cli::Sample = cli::Sample {
    name: "the bundled sample, the puzzle's example",
    text: include_str!("../../../../../inputs/day23/example.txt"),
};

/// Amphipod: the least energy that gets every amphipod home
#[derive(Parser)]
#[command(name = "day23", version, args_conflicts_with_subcommands = true)]
struct Arguments {
    #[command(subcommand)]
    command: Option<Command>,
    #[command(flatten)]
    solving: cli::Solving,
}

#[derive(Subcommand)]
enum Command {
    /// Check a recorded game: the first broken rule, or what each move lost
    Check(check::Arguments),
    /// Play by hand, with hints and undo
    Play(play::Arguments),
    /// Print a completion script for a shell
    Completions { shell: cli::Shell },
}

fn main() -> ExitCode {
    let Arguments { command, solving } = Arguments::parse();
    cli::run(|out| match command {
        None => solve::run(&solving, out),
        Some(Command::Check(args)) => check::run(&args, out),
        Some(Command::Play(args)) => play::run(&args, out),
        Some(Command::Completions { shell }) => cli::print_completions::<Arguments>(shell, out),
    })
}

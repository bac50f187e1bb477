//! The `day16` command.

mod generate;
mod solve;

use std::process::ExitCode;

use clap::{Parser, Subcommand};

/// Reindeer Maze: the lowest score, and how many tiles lie on the best routes
#[derive(Parser)]
#[command(name = "day16", version, args_conflicts_with_subcommands = true)]
struct Arguments {
    #[command(subcommand)]
    command: Option<Command>,
    #[command(flatten)]
    solving: cli::Solving,
}

#[derive(Subcommand)]
enum Command {
    /// Print a maze made from a seed
    Generate(generate::Arguments),
    /// Print a completion script for a shell
    Completions { shell: cli::Shell },
}

fn main() -> ExitCode {
    let Arguments { command, solving } = Arguments::parse();
    cli::run(|out| match command {
        None => solve::run(&solving, out),
        Some(Command::Generate(args)) => generate::run(&args, out),
        Some(Command::Completions { shell }) => cli::print_completions::<Arguments>(shell, out),
    })
}

//! The `day16` command.

mod check;
mod diagnose;
mod generate;
mod show;
mod shrink;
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
    /// Check a route or a set of best tiles, drawn on the maze in `o`, `O` or `^>v<`
    Check(check::Arguments),
    /// Name the known mistakes that give your wrong number
    Diagnose(diagnose::Arguments),
    /// Cut a maze down while your own solver stays wrong on it
    Shrink(shrink::Arguments),
    /// Print a maze made from a seed
    Generate(generate::Arguments),
    /// Print a completion script for a shell
    Completions { shell: cli::Shell },
}

const NO_ROUTE: &str = "no route leads from S to E";

fn main() -> ExitCode {
    let Arguments { command, solving } = Arguments::parse();
    cli::run(|out| match command {
        None => solve::run(&solving, out),
        Some(Command::Check(args)) => check::run(&args, out),
        Some(Command::Diagnose(args)) => diagnose::run(&args, out),
        Some(Command::Shrink(args)) => shrink::run(&args, out),
        Some(Command::Generate(args)) => generate::run(&args, out),
        Some(Command::Completions { shell }) => cli::print_completions::<Arguments>(shell, out),
    })
}

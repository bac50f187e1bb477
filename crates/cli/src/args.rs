//! The flags that both binaries have.

use std::io::Write;

use clap::{Args, CommandFactory, ValueEnum};
use search::Budget;

use crate::{Outcome, Output, Source, progress};

/// The flags of every command that searches.
#[derive(Args, Debug)]
#[command(about = None, long_about = None)]
pub struct Common {
    /// Print JSON
    #[arg(long)]
    pub json: bool,
    /// Give up after a search has reached this many states
    #[arg(long, value_name = "N")]
    max_states: Option<usize>,
}

impl Common {
    /// The budget for each search, which also shows its progress.
    pub fn budget(&self, default: usize) -> Budget<'static> {
        Budget::states(self.max_states.unwrap_or(default)).watched_by(&progress::searching)
    }
}

/// The arguments for solving a puzzle.
#[derive(Args, Debug)]
#[command(about = None, long_about = None)]
#[allow(missing_docs, reason = "a flattened field has no help of its own")]
pub struct Solving {
    #[command(flatten)]
    pub source: Source,
    /// Solve only this part
    #[arg(long, value_name = "1|2", value_parser = clap::value_parser!(u8).range(1..=2))]
    pub part: Option<u8>,
    /// How to search
    #[arg(long, value_enum, default_value_t)]
    pub algorithm: Algorithm,
    /// Also print the states expanded and the time of each phase
    #[arg(long)]
    pub stats: bool,
    #[command(flatten)]
    pub common: Common,
}

/// A way to search.
#[derive(ValueEnum, Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Algorithm {
    /// The tuned search
    #[default]
    Fast,
    /// A* on the literal rules
    Astar,
    /// Dijkstra's algorithm on the literal rules
    Dijkstra,
}

/// Prints a shell's completion script for the command line `Arguments`.
pub fn print_completions<Arguments: CommandFactory>(
    shell: clap_complete::Shell,
    output: &mut Output,
) -> anyhow::Result<Outcome> {
    let (mut command, mut script) = (Arguments::command(), Vec::new());
    let name = command.get_name().to_owned();
    // The generator panics on a failed write, so it gets a buffer.
    clap_complete::generate(shell, &mut command, name, &mut script);
    output.write_all(&script)?;
    Ok(Outcome::Good)
}

//! The flags that both binaries have.

use std::{io::Write, path::PathBuf};

use clap::{Args, CommandFactory, ValueEnum};
use search::Budget;

use crate::{Outcome, Output, Source, progress};

/// The flags of every command that searches.
#[derive(Args, Debug)]
#[command(about = None, long_about = None)]
#[allow(missing_docs, reason = "a flattened field has no help of its own")]
pub struct Common {
    /// Print JSON
    #[arg(long)]
    pub json: bool,
    #[command(flatten)]
    pub cap: Cap,
}

/// The flag that sets the budget of states.
#[derive(Args, Debug)]
#[command(about = None, long_about = None)]
pub struct Cap {
    /// Give up after a search has reached this many states
    #[arg(long, value_name = "N")]
    max_states: Option<usize>,
}

impl Cap {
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
    /// Draw the solution
    #[arg(long)]
    pub show: bool,
    /// Save a picture of the solution
    #[arg(long, value_name = "FILE", value_parser = picture_file)]
    pub svg: Option<PathBuf>,
    /// Print each expansion of the literal search: A*, or Dijkstra's if that is the algorithm
    #[arg(long)]
    pub trace: bool,
    /// Stop each trace after this many expansions
    #[arg(long, value_name = "N", requires = "trace")]
    pub limit: Option<usize>,
    #[command(flatten)]
    pub common: Common,
}

/// `--svg input.txt` is an easy slip, and must not cost the input.
fn picture_file(name: &str) -> Result<PathBuf, &'static str> {
    let file = PathBuf::from(name);
    let is_picture = file.extension().is_some_and(|it| it.eq_ignore_ascii_case("svg"));
    match file.metadata() {
        Ok(old) if old.is_file() && old.len() > 0 && !is_picture => {
            Err("that file would be overwritten, and its name does not end in `.svg`")
        }
        _ => Ok(file),
    }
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

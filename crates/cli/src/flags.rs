//! The groups of flags that a puzzle can choose from.

use clap::{ArgMatches, Args, Command, FromArgMatches, ValueEnum};
use search::Budget;

use crate::{PictureFile, Tracing, progress};

/// The flags that a puzzle's `solve` takes: `()`, [`Searching`], [`Pictures`], [`Tracing`], or a
/// tuple of these. The command has those flags and no others, so none can be accepted and ignored.
pub trait Flags: Sized {
    /// Adds the flags to a command line.
    fn add_to(command: Command) -> Command;

    /// Reads them from a command line to which they were added.
    fn read(matches: &ArgMatches) -> Result<Self, clap::Error>;
}

macro_rules! groups {
    ($($Group:ty),*) => {$(
        impl Flags for $Group {
            fn add_to(command: Command) -> Command {
                Self::augment_args(command)
            }

            fn read(matches: &ArgMatches) -> Result<Self, clap::Error> {
                Self::from_arg_matches(matches)
            }
        }
    )*};
}

macro_rules! tuples {
    ($(($($Group:ident),*)),*) => {$(
        impl<$($Group: Flags),*> Flags for ($($Group,)*) {
            fn add_to(command: Command) -> Command {
                $(let command = $Group::add_to(command);)*
                command
            }

            fn read(matches: &ArgMatches) -> Result<Self, clap::Error> {
                Ok(($($Group::read(matches)?,)*))
            }
        }
    )*};
}

groups!((), Cap, Searching, Pictures, Tracing);
tuples!((First, Second), (First, Second, Third));

/// The flags of every further command that searches: `--json` and `--max-states`.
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

/// `--max-states`.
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

/// `--algorithm` and `--max-states`, for a puzzle that has a tuned search beside its literal rules.
#[derive(Args, Debug)]
#[command(about = None, long_about = None)]
#[allow(missing_docs, reason = "a flattened field has no help of its own")]
pub struct Searching {
    /// How to search
    #[arg(long, value_enum, default_value_t)]
    pub algorithm: Algorithm,
    #[command(flatten)]
    pub cap: Cap,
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

impl Algorithm {
    /// Whether a search of the literal rules, such as for a trace, is led by their heuristic.
    pub fn is_guided(self) -> bool {
        self != Self::Dijkstra
    }
}

/// `--show` and `--svg`.
#[derive(Args, Debug)]
#[command(about = None, long_about = None)]
pub struct Pictures {
    /// Draw the solution
    #[arg(long)]
    pub show: bool,
    /// Save a picture of the solution, or print it with `-`
    #[arg(long, value_name = "FILE")]
    pub svg: Option<PictureFile>,
}

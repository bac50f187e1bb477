//! Amphipod (Advent of Code 2021, day 23): the least energy that gets every amphipod home.
//!
//! ```
//! let text = "\
//! ##############
//! #...........#
//! ####B#C#B#D###
//!   #A#D#C#A#
//!   ##########";
//! let answers = day23::solve(text)?;
//! assert_eq!(answers, day23::Answers::Parts([Some(12521), Some(44169)]));
//! # Ok::<(), day23::Error>(())
//! ```
//!
//! [`rules`] is the puzzle taken literally, and the place to start reading. [`fast`] gives the
//! same answers from far fewer states. [`explain`] checks games, and [`diagnose`] finds
//! the mistake behind a wrong answer.

mod burrow;
pub mod diagnose;
pub mod explain;
pub mod fast;
mod parse;
pub mod rules;

pub use burrow::{Burrow, Kind, Layout, Spot};
use search::{Budget, Found};

/// How many states a search may reach unless it is told otherwise.
pub const DEFAULT_BUDGET: usize = 7_000_000;

/// The least energy for a diagram. `None` means that the amphipods cannot all get home.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Answers {
    /// A standard opening has two parts: two deep, and unfolded.
    Parts([Option<u32>; 2]),
    /// Any other burrow is solved as it is drawn.
    AsDrawn(Option<u32>),
}

/// Why there is no answer.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum Error {
    /// The text is not a burrow.
    #[error(transparent)]
    Parse(#[from] grid::ParseError),
    /// The search gave up. That says nothing about whether a solution exists.
    #[error(transparent)]
    Search(#[from] search::Error),
}

/// Reads a diagram and solves it on the fast path, within the [default budget](DEFAULT_BUDGET).
pub fn solve(text: &str) -> Result<Answers, Error> {
    let burrow = Burrow::parse(text)?;
    Ok(match burrow.parts() {
        Some([folded, unfolded]) => {
            Answers::Parts([least_energy(&folded)?, least_energy(&unfolded)?])
        }
        None => Answers::AsDrawn(least_energy(&burrow)?),
    })
}

/// Solves one burrow as it stands, on the fast path and within the default budget.
pub fn least_energy(burrow: &Burrow) -> Found<u32> {
    fast::least_energy(burrow, Budget::states(DEFAULT_BUDGET)).map(|searched| searched.answer)
}

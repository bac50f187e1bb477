//! Reindeer Maze (Advent of Code 2024, day 16): the lowest score, and the tiles on the best routes.
//!
//! ```
//! let answers = day16::solve("...E\n.##.\nS...")?;
//! assert_eq!(answers, Some(day16::Answers { score: 1005, tiles: 6 }));
//! # Ok::<(), day16::Error>(())
//! ```
//!
//! [`rules`] is the puzzle taken literally, and the place to start reading. [`fast`] gives the
//! same answers from far fewer states. [`explain`] draws routes and finds what is wrong with them.

pub mod explain;
pub mod fast;
pub mod generate;
mod literal;
mod maze;
mod parse;
mod route;
pub mod rules;

pub use maze::{BestTiles, MAX_TILES, Maze, Solution};
pub use route::{Route, Score};
use search::{Budget, Found};

/// How many states a search may reach unless it is told otherwise: all that a maze can have.
///
/// No maze meets it. A* and Dijkstra's algorithm expand each tile and facing at most once. The fast
/// path's graph has a state for at most about one tile in ten, and expands those five times at most.
pub const DEFAULT_BUDGET: usize = 4 * MAX_TILES;

/// Both answers.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Answers {
    /// Part 1: the lowest score.
    pub score: u64,
    /// Part 2: how many tiles lie on at least one best route.
    pub tiles: usize,
}

impl Answers {
    /// Part 1 and part 2, for code that treats them alike.
    pub fn numbers(self) -> [u64; 2] {
        [self.score, self.tiles as u64]
    }
}

/// Why there is no answer.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum Error {
    /// The text is not a maze.
    #[error(transparent)]
    Parse(#[from] grid::ParseError),
    /// The search gave up. That says nothing about whether a route exists.
    #[error(transparent)]
    Search(#[from] search::Error),
}

/// Reads a maze and solves it on the fast path. `None` means that no route leads from `S` to `E`.
pub fn solve(text: &str) -> Result<Option<Answers>, Error> {
    Ok(answers(&Maze::parse(text)?)?)
}

/// Solves a maze on the fast path, within the [default budget](DEFAULT_BUDGET).
pub fn answers(maze: &Maze) -> Found<Answers> {
    Ok(fast::answers(maze, Budget::states(DEFAULT_BUDGET))?.answer)
}

#[cfg(doctest)]
#[doc = include_str!("../../../docs/a-star.md")]
struct Lesson;

//! Breadth-first search, Dijkstra and A* over any state space.
//!
//! A quick puzzle takes one call, with closures for its moves and its goal:
//!
//! ```
//! // Get from 1 to 100, where adding one costs 1 and doubling costs 3.
//! let moves = |&n: &u32| [(n + 1, 1), (n * 2, 3)];
//! let path = search::dijkstra(1, moves, |&n| n == 100)?.expect("100 can be reached");
//! assert_eq!(path.cost, 18);
//! # Ok::<(), search::Error>(())
//! ```
//!
//! | To get | Call |
//! |---|---|
//! | A path with the fewest steps | [`bfs`] |
//! | A cheapest path | [`dijkstra`], or [`astar`] with a heuristic |
//! | All the cheapest paths | [`best_paths`] |
//! | Every state that can be reached | [`reachable`] |
//! | The lowest cost to every state | [`distances`] |
//! | Any of those from several starts | [`from_any`], as in `from_any(starts).bfs(…)` |
//! | Any of those, with no hashing | [`Starts::numbered`], as in `from(start).numbered(…).bfs(…)` |
//!
//! For more, describe the puzzle as a [`Space`] and give it to a [`Search`].
//!
//! | To get | Use |
//! |---|---|
//! | The lowest cost, or one best path | [`Search::best_cost`], [`Search::best_path`], [`Search::retrace`] |
//! | The states on all best paths, and how many paths | [`Search::best_paths`], [`Search::walk_back`] |
//! | One expansion at a time | [`Search::step`], or a [`Trace`] for what became of each move |
//! | The cost to go from every state | [`CostsToGo`] |
//! | A state where a heuristic is wrong | [`audit`] |
//! | A limit on memory, or progress reports | [`Budget`] |
//! | The last of the speed | [`Dense`] for a bare array of costs, [`Rounds`] for delta-stepping |
//!
//! The `examples` folder solves a weighted grid, a crucible and a sliding-tile puzzle.

mod audit;
mod backwards;
mod best_paths;
mod breadth_first;
mod budget;
mod calls;
mod closures;
mod cost;
mod costs_to_go;
mod distances;
mod engine;
mod frontier;
mod slots;
mod space;
mod starts;
mod store;
mod trace;

pub use audit::{Flaw, audit};
pub use best_paths::{BestPaths, PathCount};
pub use budget::Budget;
pub use calls::{astar, best_paths, bfs, dijkstra, distances, reachable};
pub use closures::Closures;
pub use cost::Cost;
pub use costs_to_go::CostsToGo;
pub use distances::Distances;
pub use engine::{Expansion, Path, Search, Searched, Stats};
pub use frontier::{Frontier, Ordered, Rounds};
pub use space::{Reversible, Space};
pub use starts::{Starts, from, from_any};
pub use store::{ByHash, ByNumber, Dense, Hashed, Index, KeepsPaths, Listed, Store};
pub use trace::{Neighbour, Outcome, Step, Trace};

use sealed::Sealed;

mod sealed {
    /// Other crates cannot name this trait, so they cannot implement one that requires it.
    pub trait Sealed {}
}

/// What a search gives. "No path" is an answer, and not an error: it is `Ok(None)`.
pub type Found<Answer> = Result<Option<Answer>, Error>;

/// Why a search ended without an answer.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub enum Error {
    /// The search reached more states than its [`Budget`] allows.
    #[error("the search gave up at its budget of {0} states")]
    OutOfBudget(usize),
    /// The answer may lie on a path whose cost does not fit the cost type. The type's largest
    /// value does not fit either, since it stands for "cannot be reached".
    #[error("a path costs more than the cost type can hold")]
    Overflow,
    /// The search met a move with a negative price, so a cheaper path could lie behind any other.
    #[error("a move has a negative price")]
    NegativePrice,
    /// The best paths could not be found again, because the moves were different the second time.
    #[error("the moves of a state changed between two calls")]
    ChangedMoves,
    /// [`Reversible::predecessors`] does not list the moves that [`Space::successors`] does.
    #[error("the predecessors of a state on a best path do not match the moves into it")]
    WrongPredecessors,
}

//! The states that a search has reached and has yet to expand.

mod ordered;
mod pile;
mod rounds;

pub use ordered::Ordered;
pub use rounds::Rounds;

use crate::{Sealed, Store};

/// A queue of states to expand: [`Ordered`] or [`Rounds`].
///
/// Both take priorities in any order, so no heuristic is a bad pairing for either.
pub trait Frontier<Key, C>: Sealed {
    /// Queues a state reached at `cost`, if that beats what was `known` before. Its priority is the
    /// cost plus its `heuristic`.
    fn offer(&mut self, key: Key, cost: C, known: C, heuristic: impl FnOnce(&Key) -> C);

    /// The next state to expand, or `None` once no priority is below `limit`. An entry whose cost
    /// is above the one in the `store` is out of date, and may be dropped.
    fn pop<State>(&mut self, limit: C, store: &impl Store<State, C, Key = Key>) -> Option<Key>;
}

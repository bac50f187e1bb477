//! The states that a search has reached and has yet to expand.

mod backlog;
mod ordered;
mod rounds;

pub use ordered::Ordered;
pub use rounds::Rounds;

/// A queue of states to expand: [`Ordered`] or [`Rounds`].
///
/// Both take priorities in any order, so no heuristic is a bad pairing for either.
pub trait Frontier<Key, C> {
    /// Queues a state reached at `cost`, if that beats what was `known` before. Its priority is the
    /// cost plus its `heuristic`.
    fn offer(&mut self, key: Key, cost: C, known: C, heuristic: impl FnOnce(&Key) -> C);

    /// The next state to expand, or `None` once no priority is below `limit`. An entry whose cost
    /// is above its state's `lowest_cost` is out of date, and may be dropped.
    fn pop(&mut self, limit: C, lowest_cost: impl Fn(&Key) -> C) -> Option<Key>;
}

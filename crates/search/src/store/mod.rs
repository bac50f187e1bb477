//! Where a search keeps the lowest cost that it knows for each state.

mod dense;
mod index;
mod listed;
mod packer;

use std::iter;

pub use dense::Dense;
pub use index::{ByHash, ByNumber, Index};
pub use listed::{Hashed, Listed};
pub(crate) use listed::{List, NO_PARENT};

use crate::{Path, Sealed};

/// A table of the lowest known costs: [`Hashed`] or [`Dense`].
pub trait Store<State, C>: Sealed {
    /// A handle on a state that the frontier can hold.
    type Key: Clone;

    /// Records a path of finite `cost` to `state` if it beats the best known. Returns the state's
    /// key and the cost that was known before, which is infinite for a new state.
    fn improve(&mut self, state: State, cost: C, parent: Option<&Self::Key>) -> (Self::Key, C);

    /// The key of a state that has been reached.
    fn find(&self, state: &State) -> Option<Self::Key>;

    /// The state behind a key.
    fn state<'a>(&'a self, key: &'a Self::Key) -> &'a State;

    /// The lowest known cost of reaching a state.
    fn cost(&self, key: &Self::Key) -> C;

    /// A state's own number, below [`slots`](Self::slots).
    fn slot(&self, key: &Self::Key) -> usize;

    /// How many numbers the states are spread over.
    fn slots(&self) -> usize;

    /// How many states there can ever be, if that is fixed.
    fn table_size(&self) -> Option<usize> {
        None
    }

    /// How many states have been reached.
    fn reached(&self) -> usize;

    /// How many states a [`Budget`](crate::Budget) is charged for, after this many expansions.
    fn charge(&self, expanded: usize) -> usize;
}

/// A store that also remembers how each state was reached.
pub trait KeepsPaths<State, C>: Store<State, C> {
    /// The state before this one on the best known path. A start has none.
    fn parent(&self, key: &Self::Key) -> Option<Self::Key>;

    /// The best known path to a state.
    fn path_to(&self, key: Self::Key) -> Path<State, C>
    where
        State: Clone,
    {
        let cost = self.cost(&key);
        let keys = iter::successors(Some(key), |key| self.parent(key));
        let mut states = Vec::with_capacity(16);
        states.extend(keys.map(|key| self.state(&key).clone()));
        states.reverse();
        Path { cost, states }
    }
}

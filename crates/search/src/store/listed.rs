use std::hash::Hash;

use super::index::{ByHash, Index};
use crate::{Cost, KeepsPaths, Sealed, Store};

/// Each state once, in order of arrival, with a note. A state is known by its place in that order.
pub(crate) struct List<State, Note, By> {
    pub records: Vec<(State, Note)>,
    index: By,
}

impl<State, Note, By: Index<State>> List<State, Note, By> {
    pub fn new(mut index: By, capacity: usize) -> Self {
        // However large a state is, the first reservation is one that any system grants.
        let most = (64 << 20) / size_of::<(State, Note)>().max(1);
        Self { records: Vec::with_capacity(index.prepare(capacity).min(most)), index }
    }

    #[inline]
    pub fn find(&self, state: &State) -> Option<u32> {
        self.index.find(state, &self.records)
    }

    /// Gives the place of a state that is already listed, or else adds it at the end.
    #[inline(always)]
    pub fn find_or_add(&mut self, state: State, note: Note) -> Option<u32> {
        let place = self.index.find_or_expect(&state, &self.records);
        if place.is_none() {
            if self.records.len() == self.records.capacity() {
                self.grow();
            }
            self.records.push((state, note));
        }
        place
    }

    /// While memory is no concern the list grows fourfold, which saves copying.
    #[cold]
    fn grow(&mut self) {
        let states = self.records.len();
        self.records.reserve(if states < 1 << 20 { 3 * states } else { 1 });
    }
}

/// The store that lists states as they arrive, and finds them again through an [`Index`].
pub struct Listed<State, C, By>(pub(crate) List<State, Arrival<C>, By>);

/// The store for any state that can be hashed. [`Search::new`](crate::Search::new) uses it.
pub type Hashed<State, C> = Listed<State, C, ByHash>;

/// The cheapest known way to a state.
pub(crate) struct Arrival<C> {
    pub cost: C,
    /// The place of the state before, or [`NO_PARENT`].
    parent: u32,
}

/// The parent of a start.
pub(crate) const NO_PARENT: u32 = u32::MAX;

impl<State: Eq + Hash, C> Hashed<State, C> {
    /// An empty store that takes this many states before it has to grow.
    pub fn with_capacity(states: usize) -> Self {
        Self(List::new(ByHash::default(), states))
    }
}

impl<State, C, By> Sealed for Listed<State, C, By> {}

impl<State, C: Cost, By: Index<State>> Store<State, C> for Listed<State, C, By> {
    type Key = u32;

    #[inline(always)]
    fn improve(&mut self, state: State, cost: C, parent: Option<&u32>) -> (u32, C) {
        let (end, parent) = (self.0.records.len() as u32, *parent.unwrap_or(&NO_PARENT));
        let Some(place) = self.0.find_or_add(state, Arrival { cost, parent }) else {
            return (end, C::INFINITE);
        };
        let arrival = &mut self.0.records[place as usize].1;
        let known = arrival.cost;
        if cost < known {
            *arrival = Arrival { cost, parent };
        }
        (place, known)
    }

    fn find(&self, state: &State) -> Option<u32> {
        self.0.find(state)
    }

    #[inline]
    fn state(&self, &place: &u32) -> &State {
        &self.0.records[place as usize].0
    }

    #[inline]
    fn cost(&self, &place: &u32) -> C {
        self.0.records[place as usize].1.cost
    }

    fn slot(&self, &place: &u32) -> usize {
        place as usize
    }

    fn slots(&self) -> usize {
        self.0.records.len()
    }

    fn reached(&self) -> usize {
        self.0.records.len()
    }

    fn charge(&self, _expanded: usize) -> usize {
        self.0.records.len()
    }
}

impl<State, C: Cost, By: Index<State>> KeepsPaths<State, C> for Listed<State, C, By> {
    fn parent(&self, &place: &u32) -> Option<u32> {
        Some(self.0.records[place as usize].1.parent).filter(|&parent| parent != NO_PARENT)
    }
}

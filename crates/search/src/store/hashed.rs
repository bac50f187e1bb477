use std::hash::Hash;

use ahash::RandomState;
use hashbrown::{HashTable, hash_table::Entry};

use crate::{Cost, KeepsPaths, Sealed, Store};

/// The store for any state that can be hashed. [`Search::new`](crate::Search::new) uses it.
///
/// Each state is kept once, in order of arrival, and is known by its place in that order.
pub struct Hashed<State, C> {
    records: Vec<Record<State, C>>,
    index: HashTable<Tag>,
    hasher: RandomState,
}

struct Record<State, C> {
    state: State,
    cost: C,
    /// A start is its own parent.
    parent: u32,
}

/// A record's place, with enough of its hash that the index can grow without reading any state.
#[derive(Clone, Copy)]
struct Tag {
    place: u32,
    hash: u32,
}

/// The table reads both ends of a hash.
fn spread(hash: u32) -> u64 {
    u64::from(hash) << 32 | u64::from(hash)
}

impl<State, C> Hashed<State, C> {
    /// An empty store that takes this many states before it has to grow.
    pub fn with_capacity(states: usize) -> Self {
        Self {
            records: Vec::with_capacity(states),
            index: HashTable::with_capacity(states),
            hasher: RandomState::new(),
        }
    }

    /// While memory is no concern the index grows fourfold, which saves rehashing and collisions.
    #[cold]
    fn grow(&mut self) {
        let more = if self.index.len() < 1 << 20 { 3 * self.index.len() } else { 1 };
        self.index.reserve(more, |tag| spread(tag.hash));
    }
}

impl<State, C> Sealed for Hashed<State, C> {}

impl<State: Eq + Hash, C: Cost> Store<State, C> for Hashed<State, C> {
    type Key = u32;

    #[inline(always)]
    fn improve(&mut self, state: State, cost: C, parent: Option<&u32>) -> (u32, C) {
        if self.index.len() == self.index.capacity() {
            self.grow();
        }
        let hash = self.hasher.hash_one(&state) as u32;
        let is_state = |tag: &Tag| self.records[tag.place as usize].state == state;
        match self.index.entry(spread(hash), is_state, |tag| spread(tag.hash)) {
            Entry::Occupied(entry) => {
                let place = entry.get().place;
                let record = &mut self.records[place as usize];
                let known = record.cost;
                if cost < known {
                    (record.cost, record.parent) = (cost, *parent.unwrap_or(&place));
                }
                (place, known)
            }
            Entry::Vacant(entry) => {
                let place = self.records.len() as u32;
                entry.insert(Tag { place, hash });
                self.records.push(Record { state, cost, parent: *parent.unwrap_or(&place) });
                (place, C::INFINITE)
            }
        }
    }

    fn find(&self, state: &State) -> Option<u32> {
        let hash = spread(self.hasher.hash_one(state) as u32);
        self.index.find(hash, |tag| self.state(&tag.place) == state).map(|tag| tag.place)
    }

    fn state(&self, &place: &u32) -> &State {
        &self.records[place as usize].state
    }

    fn cost(&self, &place: &u32) -> C {
        self.records[place as usize].cost
    }

    fn slot(&self, &place: &u32) -> usize {
        place as usize
    }

    fn slots(&self) -> usize {
        self.records.len()
    }

    fn reached(&self) -> usize {
        self.records.len()
    }

    fn charge(&self, _expanded: usize) -> usize {
        self.records.len()
    }
}

impl<State: Eq + Hash, C: Cost> KeepsPaths<State, C> for Hashed<State, C> {
    fn parent(&self, &place: &u32) -> Option<u32> {
        Some(self.records[place as usize].parent).filter(|&parent| parent != place)
    }
}

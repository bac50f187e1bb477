//! The two ways to find a state's place in a list: by its hash, or by its number.

use std::{fmt::Debug, hash::Hash};

use super::{dense::share_a_number, packer::hash_of};
use crate::Sealed;

/// How a search recognises a state that it has seen: [`ByHash`] or [`ByNumber`].
pub trait Index<State>: Sealed {
    /// Gets ready for about this many states. Returns how many the list should have room for.
    fn prepare(&mut self, states: usize) -> usize;

    /// The place of a state in the `list`.
    fn find<Note>(&self, state: &State, list: &[(State, Note)]) -> Option<u32>;

    /// Like [`find`](Self::find), but a new state is remembered as the next to join the list.
    fn find_or_expect<Note>(&mut self, state: &State, list: &[(State, Note)]) -> Option<u32>;
}

/// The index for any state that can be hashed: a hash table with linear probing.
///
/// A cell is one `u32`, so that the table stays in the processor's cache. With 2ⁿ cells, a hash's
/// low *n* bits choose where to look. The cell keeps the hash's other bits, by which most wrong
/// states are passed over unread, and uses its low *n* bits for the place, counted from 1.
#[derive(Default)]
pub struct ByHash {
    cells: Vec<u32>,
    /// How many states it takes before it grows.
    room: usize,
}

const VACANT: u32 = 0;

impl ByHash {
    /// Probes from a hash's own cell. Gives the first place that `is_state`, or else a vacant cell.
    #[inline(always)]
    fn probe(&self, hash: u32, is_state: impl Fn(u32) -> bool) -> Result<u32, usize> {
        let low_bits = self.cells.len() - 1;
        let mut at = hash as usize & low_bits;
        loop {
            let cell = self.cells[at];
            if cell == VACANT {
                return Err(at);
            }
            let place = (cell & low_bits as u32) - 1;
            if (cell ^ hash) as usize <= low_bits && is_state(place) {
                return Ok(place);
            }
            at = (at + 1) & low_bits;
        }
    }

    #[inline(always)]
    fn fill(&mut self, vacant: usize, hash: u32, place: usize) {
        self.cells[vacant] = hash & !((self.cells.len() - 1) as u32) | (place as u32 + 1);
    }

    /// Makes the table anew from the `list`, with room for at least this many states.
    #[cold]
    fn rebuild<State: Hash, Note>(&mut self, states: usize, list: &[(State, Note)]) {
        assert!(states <= 1 << 31, "a search can hash at most 2³¹ states");
        self.room = states.next_power_of_two();
        // The old table is freed first, to lower the peak of memory.
        self.cells = Vec::new();
        self.cells.resize(self.room * self.slack(), VACANT);
        for (place, (state, _)) in list.iter().enumerate() {
            let hash = hash_of(state);
            if let Err(vacant) = self.probe(hash, |_| false) {
                self.fill(vacant, hash, place);
            }
        }
    }

    /// How many cells there are for each state. More means fewer collisions, but a large table is
    /// fresh memory, whose page faults cost more than they do. So a large one also grows more slowly.
    fn slack(&self) -> usize {
        if self.room <= 1 << 15 { 4 } else { 2 }
    }
}

impl Sealed for ByHash {}

impl<State: Eq + Hash> Index<State> for ByHash {
    fn prepare(&mut self, states: usize) -> usize {
        self.rebuild::<State, ()>(states, &[]);
        states
    }

    #[inline]
    fn find<Note>(&self, state: &State, list: &[(State, Note)]) -> Option<u32> {
        self.probe(hash_of(state), |place| list[place as usize].0 == *state).ok()
    }

    #[inline(always)]
    fn find_or_expect<Note>(&mut self, state: &State, list: &[(State, Note)]) -> Option<u32> {
        if list.len() == self.room {
            self.rebuild(self.room * if self.room < 1 << 13 { 4 } else { 2 }, list);
        }
        let hash = hash_of(state);
        let found = self.probe(hash, |place| list[place as usize].0 == *state);
        found.map_err(|vacant| self.fill(vacant, hash, list.len())).ok()
    }
}

/// The index for states that can be [numbered](crate::Starts::numbered): a plain array.
pub struct ByNumber<Number> {
    /// One more than the place of the state with each number, or 0 if it has not been seen.
    places: Vec<u32>,
    number: Number,
}

impl<Number> ByNumber<Number> {
    pub(crate) fn new(states: usize, number: Number) -> Self {
        assert!(states < u32::MAX as usize, "a search can number fewer than 2³² states");
        Self { places: vec![0; states], number }
    }
}

impl<Number> Sealed for ByNumber<Number> {}

impl<State: Clone + PartialEq + Debug, Number: Fn(&State) -> usize> Index<State>
    for ByNumber<Number>
{
    /// Room that is never written to costs nothing, and growing costs a copy.
    fn prepare(&mut self, _states: usize) -> usize {
        self.places.len().min(1 << 20)
    }

    #[inline]
    fn find<Note>(&self, state: &State, list: &[(State, Note)]) -> Option<u32> {
        let place = self.places.get((self.number)(state))?.checked_sub(1)?;
        (list[place as usize].0 == *state).then_some(place)
    }

    #[inline(always)]
    fn find_or_expect<Note>(&mut self, state: &State, list: &[(State, Note)]) -> Option<u32> {
        let (number, states) = ((self.number)(state), self.places.len());
        let Some(cell) = self.places.get_mut(number) else {
            out_of_range(state.clone(), number, states)
        };
        let Some(place) = cell.checked_sub(1) else {
            *cell = list.len() as u32 + 1;
            return None;
        };
        let first = &list[place as usize].0;
        if first != state {
            share_a_number(first, &state.clone(), number);
        }
        Some(place)
    }
}

#[cold]
fn out_of_range(state: impl Debug, number: usize, states: usize) -> ! {
    panic!("{state:?} is numbered {number}, but the numbers must be below {states}")
}

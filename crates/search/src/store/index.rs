//! The two ways to find a state's place in a list: by its hash, or by its number.

use std::{fmt::Debug, hash::Hash};

use ahash::RandomState;

use super::dense::share_a_number;
use crate::Sealed;

/// How a search recognises a state that it has seen: [`ByHash`] or [`ByNumber`].
///
/// An index holds places in a list of states, and reads that list through `listed`.
pub trait Index<State>: Sealed {
    /// The place of a state that is in the list.
    fn find<'a>(&self, state: &'a State, listed: impl Fn(u32) -> &'a State) -> Option<u32>;

    /// Like [`find`](Self::find), but a new state is noted as being at `end`.
    fn find_or_note<'a>(
        &mut self,
        state: &'a State,
        end: u32,
        listed: impl Fn(u32) -> &'a State,
    ) -> Option<u32>;
}

/// The index for any state that can be hashed: a hash table with linear probing.
pub struct ByHash {
    /// A power of two in length.
    cells: Vec<Cell>,
    /// How many states it takes before it grows.
    room: usize,
}

/// A state's place, with 32 bits of its hash. With those, the table can grow without reading any
/// state, and all but never compares two states that differ.
#[derive(Clone, Copy)]
struct Cell {
    hash: u32,
    place: u32,
}

const VACANT: Cell = Cell { hash: 0, place: u32::MAX };

/// Fixed keys cost nothing to set up, which matters in a tiny search. These are digits of pi.
const HASHER: RandomState = RandomState::with_seeds(31_415, 92_653, 58_979, 32_384);

impl ByHash {
    /// Below this many cells memory is no concern, so the table is kept sparse and grows fourfold.
    const SMALL: usize = 1 << 20;

    pub(crate) fn with_capacity(states: usize) -> Self {
        Self::of((4 * states).next_power_of_two().max(16))
    }

    fn of(cells: usize) -> Self {
        Self { cells: vec![VACANT; cells], room: cells / if cells < Self::SMALL { 4 } else { 2 } }
    }

    /// Probes from a hash's own cell. Gives the first place that `is_state`, or else a vacant cell.
    #[inline(always)]
    fn probe(&self, hash: u32, is_state: impl Fn(u32) -> bool) -> Result<u32, usize> {
        let mut at = hash as usize;
        loop {
            at &= self.cells.len() - 1;
            let cell = self.cells[at];
            if cell.place == VACANT.place {
                return Err(at);
            } else if cell.hash == hash && is_state(cell.place) {
                return Ok(cell.place);
            }
            at += 1;
        }
    }

    #[cold]
    fn grow(&mut self) {
        let cells = self.cells.len();
        let mut old =
            std::mem::replace(self, Self::of(cells * if cells < Self::SMALL { 4 } else { 2 }))
                .cells;
        // Whether a cell is vacant is a coin toss, so the full ones are gathered without a branch.
        let mut full = 0;
        for at in 0..cells {
            old[full] = old[at];
            full += usize::from(old[at].place != VACANT.place);
        }
        for &cell in &old[..full] {
            if let Err(vacant) = self.probe(cell.hash, |_| false) {
                self.cells[vacant] = cell;
            }
        }
    }
}

impl Sealed for ByHash {}

impl<State: Eq + Hash> Index<State> for ByHash {
    #[inline]
    fn find<'a>(&self, state: &'a State, listed: impl Fn(u32) -> &'a State) -> Option<u32> {
        self.probe(HASHER.hash_one(state) as u32, |place| listed(place) == state).ok()
    }

    #[inline(always)]
    fn find_or_note<'a>(
        &mut self,
        state: &'a State,
        end: u32,
        listed: impl Fn(u32) -> &'a State,
    ) -> Option<u32> {
        let hash = HASHER.hash_one(state) as u32;
        match self.probe(hash, |place| listed(place) == state) {
            Ok(place) => Some(place),
            Err(vacant) => {
                self.cells[vacant] = Cell { hash, place: end };
                if end as usize >= self.room {
                    self.grow();
                }
                None
            }
        }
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
        Self { places: vec![0; states], number }
    }
}

impl<Number> Sealed for ByNumber<Number> {}

impl<State: PartialEq + Debug, Number: Fn(&State) -> usize> Index<State> for ByNumber<Number> {
    #[inline]
    fn find<'a>(&self, state: &'a State, listed: impl Fn(u32) -> &'a State) -> Option<u32> {
        let place = self.places.get((self.number)(state))?.checked_sub(1)?;
        (listed(place) == state).then_some(place)
    }

    #[inline(always)]
    fn find_or_note<'a>(
        &mut self,
        state: &'a State,
        end: u32,
        listed: impl Fn(u32) -> &'a State,
    ) -> Option<u32> {
        let (number, states) = ((self.number)(state), self.places.len());
        let Some(noted) = self.places.get_mut(number) else {
            panic!("{state:?} is numbered {number}, but the numbers must be below {states}")
        };
        let place = noted.checked_sub(1);
        match place {
            None => *noted = end + 1,
            Some(place) if listed(place) != state => share_a_number(listed(place), state, number),
            Some(_) => {}
        }
        place
    }
}

use std::fmt::Debug;

use crate::{Cost, KeepsPaths, Sealed, Store};

/// The store for states that can be numbered: a plain array, with no hashing.
///
/// ```
/// use search::{Closures, Dense, Ordered, Search};
///
/// // Round a clock face, five hours at a time.
/// let clock = Closures::new([0], |&hour| [((hour + 5) % 12, 1u32)], |&hour| hour == 3);
/// let store = Dense::new(12, |&hour: &usize| hour);
/// let path = Search::with(clock, store, Ordered::default()).best_path()?;
/// assert_eq!(path.unwrap().states, [0, 5, 10, 3]);
/// # Ok::<(), search::Error>(())
/// ```
///
/// # Panics
///
/// Two states that share a number would share a cost, and the answer could be wrong. So a debug
/// build keeps a copy of the state that has each number, and panics with both states if another
/// arrives. [`unchecked`](Self::unchecked) saves that memory.
pub struct Dense<State, C, Number, const PATHS: bool> {
    costs: Vec<C>,
    parents: Vec<Option<State>>,
    number: Number,
    /// The state that has each number, if the numbering is checked.
    owners: Option<Vec<Option<State>>>,
}

impl<State, C: Cost, Number, const PATHS: bool> Dense<State, C, Number, PATHS> {
    fn of(states: usize, parents: Vec<Option<State>>, number: Number) -> Self {
        Self { costs: vec![C::INFINITE; states], parents, number, owners: Some(Vec::new()) }
    }

    /// The same store, trusting even in a debug build that no two states share a number.
    pub fn unchecked(self) -> Self {
        Self { owners: None, ..self }
    }
}

impl<State: Clone, C: Cost, Number: Fn(&State) -> usize> Dense<State, C, Number, true> {
    /// A store in which `number` gives each state its own number. The search panics on a number
    /// that is not below `states`.
    pub fn new(states: usize, number: Number) -> Self {
        Self::of(states, vec![None; states], number)
    }
}

impl<State, C: Cost, Number: Fn(&State) -> usize> Dense<State, C, Number, false> {
    /// Like [`new`](Dense::new), but smaller and faster, and so with
    /// [`retrace`](crate::Search::retrace) in place of [`best_path`](crate::Search::best_path).
    pub fn costs_only(states: usize, number: Number) -> Self {
        Self::of(states, Vec::new(), number)
    }
}

impl<State, C, Number, const PATHS: bool> Sealed for Dense<State, C, Number, PATHS> {}

impl<State, C: Cost, Number, const PATHS: bool> Store<State, C> for Dense<State, C, Number, PATHS>
where
    State: Clone + PartialEq + Debug,
    Number: Fn(&State) -> usize,
{
    type Key = State;

    /// Without paths this has no branch: whether a cost improves is a coin toss to the processor.
    #[inline(always)]
    fn improve(&mut self, state: State, cost: C, parent: Option<&State>) -> (State, C) {
        let slot = self.slot(&state);
        let known = self.costs[slot];
        if cfg!(debug_assertions)
            && let Some(owners) = &mut self.owners
        {
            owners.resize(self.costs.len(), None);
            let owner = owners[slot].get_or_insert_with(|| state.clone());
            if *owner != state {
                share_a_number(owner, &state, slot);
            }
        }
        let is_better = cost < known;
        if !PATHS || is_better {
            self.costs[slot] = cost.min(known);
        }
        if PATHS && is_better {
            self.parents[slot] = parent.cloned();
        }
        (state, known)
    }

    #[inline]
    fn find(&self, state: &State) -> Option<State> {
        (self.cost(state) < C::INFINITE).then(|| state.clone())
    }

    fn state<'a>(&self, state: &'a State) -> &'a State {
        state
    }

    #[inline]
    fn cost(&self, state: &State) -> C {
        self.costs[self.slot(state)]
    }

    #[inline]
    fn slot(&self, state: &State) -> usize {
        (self.number)(state)
    }

    fn slots(&self) -> usize {
        self.costs.len()
    }

    fn table_size(&self) -> Option<usize> {
        Some(self.costs.len())
    }

    fn reached(&self) -> usize {
        self.costs.iter().filter(|&&cost| cost < C::INFINITE).count()
    }

    /// Reaching a state takes no memory here, and counting each would slow the search.
    fn charge(&self, expanded: usize) -> usize {
        expanded
    }
}

impl<State: Clone + PartialEq + Debug, C: Cost, Number: Fn(&State) -> usize> KeepsPaths<State, C>
    for Dense<State, C, Number, true>
{
    fn parent(&self, state: &State) -> Option<State> {
        self.parents[self.slot(state)].clone()
    }
}

#[cold]
pub(super) fn share_a_number<State: Debug>(one: &State, other: &State, number: usize) -> ! {
    panic!("{one:?} and {other:?} are both numbered {number}: give each state a number of its own")
}

use std::cell::RefCell;

use crate::{Cost, Space};

/// A [`Space`] made of closures, for any number of starts and goals.
///
/// ```
/// use search::{Closures, Search};
///
/// // From 3 or from 20, in steps of 4, to a multiple of 7.
/// let space = Closures::new([3, 20], |&n| [(n + 4, 1u32)], |&n| n % 7 == 0);
/// assert_eq!(Search::new(space).best_path()?.unwrap().states, [3, 7]);
/// # Ok::<(), search::Error>(())
/// ```
#[derive(Clone)]
pub struct Closures<State, Successors, Goal, Heuristic> {
    starts: Vec<State>,
    // A `Space` is called through `&self`, and the cells let these closures be `FnMut`.
    successors: RefCell<Successors>,
    is_goal: RefCell<Goal>,
    heuristic: Heuristic,
}

impl<State, Successors, Goal> Closures<State, Successors, Goal, ()> {
    /// A space with no heuristic.
    pub fn new<C: Cost, Moves: IntoIterator<Item = (State, C)>>(
        starts: impl IntoIterator<Item = State>,
        successors: Successors,
        is_goal: Goal,
    ) -> Self
    where
        Successors: FnMut(&State) -> Moves,
        Goal: FnMut(&State) -> bool,
    {
        let starts = starts.into_iter().collect();
        let (successors, is_goal) = (RefCell::new(successors), RefCell::new(is_goal));
        Closures { starts, successors, is_goal, heuristic: () }
    }
}

impl<State, Successors, Goal, Old> Closures<State, Successors, Goal, Old> {
    /// The same space with a [heuristic](Space::heuristic).
    pub fn led_by<C, Heuristic: FnMut(&State) -> C>(
        self,
        heuristic: Heuristic,
    ) -> Closures<State, Successors, Goal, RefCell<Heuristic>> {
        let Self { starts, successors, is_goal, .. } = self;
        Closures { starts, successors, is_goal, heuristic: RefCell::new(heuristic) }
    }
}

impl<State, C, Moves, Successors, Goal, Heuristic> Space
    for Closures<State, Successors, Goal, Heuristic>
where
    State: Clone,
    C: Cost,
    Moves: IntoIterator<Item = (State, C)>,
    Successors: FnMut(&State) -> Moves,
    Goal: FnMut(&State) -> bool,
    Heuristic: Guide<State, C>,
{
    type State = State;
    type Cost = C;

    fn starts(&self, visit: impl FnMut(State)) {
        self.starts.iter().cloned().for_each(visit);
    }

    #[inline(always)]
    fn successors(&self, state: &State, mut visit: impl FnMut(State, C)) {
        let moves = self.successors.borrow_mut()(state);
        // A fold is faster than a `for` loop over a chain, and unlike `for_each` it is inlined.
        moves.into_iter().fold(
            (),
            #[inline(always)]
            |(), (next, price)| visit(next, price),
        );
    }

    #[inline]
    fn is_goal(&self, state: &State) -> bool {
        self.is_goal.borrow_mut()(state)
    }

    #[inline]
    fn heuristic(&self, state: &State) -> C {
        self.heuristic.estimate(state)
    }
}

/// A heuristic closure, or `()` for none, which leaves no trace in the search's machine code.
pub trait Guide<State, C> {
    fn estimate(&self, state: &State) -> C;
}

impl<State, C: Cost> Guide<State, C> for () {
    fn estimate(&self, _: &State) -> C {
        C::ZERO
    }
}

impl<State, C, Heuristic: FnMut(&State) -> C> Guide<State, C> for RefCell<Heuristic> {
    #[inline]
    fn estimate(&self, state: &State) -> C {
        self.borrow_mut()(state)
    }
}

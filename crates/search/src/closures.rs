//! The one-call entry points, and the space made of closures that is behind them.

use std::hash::Hash;

use crate::{Cost, Found, Path, Search, Space};

/// Finds a cheapest path from `start` to a goal. The [crate's first example](crate) uses it.
pub fn dijkstra<State: Clone + Eq + Hash, C: Cost, Moves: IntoIterator<Item = (State, C)>>(
    start: State,
    successors: impl Fn(&State) -> Moves,
    is_goal: impl Fn(&State) -> bool,
) -> Found<Path<State, C>> {
    astar(start, successors, |_| C::ZERO, is_goal)
}

/// Finds a cheapest path from `start` to a goal, led by a `heuristic` that never overestimates.
///
/// ```
/// // A knight crosses the board. No leap gains more than three squares.
/// let leaps = |&(x, y): &(i32, i32)| {
///     [(1, 2), (2, 1), (-1, 2), (-2, 1), (1, -2), (2, -1), (-1, -2), (-2, -1)]
///         .map(|(dx, dy)| ((x + dx, y + dy), 1))
/// };
/// let at_least = |&(x, y): &(i32, i32)| (x.abs_diff(7) + y.abs_diff(7)) / 3;
/// let path = search::astar((0, 0), leaps, at_least, |&square| square == (7, 7))?;
/// assert_eq!(path.map(|path| path.cost), Some(6));
/// # Ok::<(), search::Error>(())
/// ```
pub fn astar<State: Clone + Eq + Hash, C: Cost, Moves: IntoIterator<Item = (State, C)>>(
    start: State,
    successors: impl Fn(&State) -> Moves,
    heuristic: impl Fn(&State) -> C,
    is_goal: impl Fn(&State) -> bool,
) -> Found<Path<State, C>> {
    Search::new(Closures::new([start], successors, is_goal).led_by(heuristic)).best_path()
}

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
    successors: Successors,
    is_goal: Goal,
    heuristic: Heuristic,
}

impl<State, Successors, Goal> Closures<State, Successors, Goal, ()> {
    /// A space with no heuristic.
    pub fn new<C: Cost, Moves: IntoIterator<Item = (State, C)>>(
        starts: impl IntoIterator<Item = State>,
        successors: Successors,
        is_goal: Goal,
    ) -> Closures<State, Successors, Goal, impl Fn(&State) -> C + Copy>
    where
        Successors: Fn(&State) -> Moves,
        Goal: Fn(&State) -> bool,
    {
        let starts = starts.into_iter().collect();
        Closures { starts, successors, is_goal, heuristic: |_: &State| C::ZERO }
    }
}

impl<State, Successors, Goal, Old> Closures<State, Successors, Goal, Old> {
    /// The same space with a [heuristic](Space::heuristic).
    pub fn led_by<C, Heuristic: Fn(&State) -> C>(
        self,
        heuristic: Heuristic,
    ) -> Closures<State, Successors, Goal, Heuristic> {
        let Self { starts, successors, is_goal, .. } = self;
        Closures { starts, successors, is_goal, heuristic }
    }
}

impl<State, C, Moves, Successors, Goal, Heuristic> Space
    for Closures<State, Successors, Goal, Heuristic>
where
    State: Clone,
    C: Cost,
    Moves: IntoIterator<Item = (State, C)>,
    Successors: Fn(&State) -> Moves,
    Goal: Fn(&State) -> bool,
    Heuristic: Fn(&State) -> C,
{
    type State = State;
    type Cost = C;

    fn starts(&self, visit: impl FnMut(State)) {
        self.starts.iter().cloned().for_each(visit);
    }

    #[inline(always)]
    fn successors(&self, state: &State, mut visit: impl FnMut(State, C)) {
        for (next, cost) in (self.successors)(state) {
            visit(next, cost);
        }
    }

    fn is_goal(&self, state: &State) -> bool {
        (self.is_goal)(state)
    }

    fn heuristic(&self, state: &State) -> C {
        (self.heuristic)(state)
    }
}

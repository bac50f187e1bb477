//! A search that reports what became of each move.

use crate::{Cost, Found, Frontier, Search, Space, Store, slots::Slots};

/// A [`Search`] taken one expansion at a time, with a full account of each.
///
/// ```
/// use search::{Closures, Outcome, Search, Trace};
///
/// // The direct road from town 0 to town 2 is slower than the one through town 1.
/// let roads = [vec![(1, 1), (2, 5)], vec![(0, 1), (2, 1)]];
/// let towns = Closures::new([0], |&town: &usize| roads[town].clone(), |&town| town == 2);
/// let mut trace = Trace::new(Search::new(towns));
/// assert_eq!(trace.step()?.unwrap().open, 2);
/// let second = trace.step()?.unwrap();
/// let outcomes = Vec::from_iter(second.neighbours.iter().map(|next| next.outcome));
/// assert_eq!(outcomes, [Outcome::Rejected { known: 0 }, Outcome::Improved { was: 5 }]);
/// assert_eq!(second.open, 1);
/// # Ok::<(), search::Error>(())
/// ```
pub struct Trace<'a, Puzzle: Space, Costs: Store<Puzzle::State, Puzzle::Cost>, Queue> {
    search: Search<'a, Puzzle, Costs, Queue>,
    open: Slots,
    open_count: usize,
}

/// One expansion in a [`Trace`].
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Step<State, C> {
    /// The state that was expanded.
    pub state: State,
    /// The lowest known cost of reaching it: A*'s *g*.
    pub cost: C,
    /// The heuristic there: A*'s *h*.
    pub heuristic: C,
    /// Whether it is a goal, and so has no neighbours.
    pub is_goal: bool,
    /// Its moves, in the order that the space gave them.
    pub neighbours: Vec<Neighbour<State, C>>,
    /// The size of the open set afterwards: how many different states wait to be expanded.
    pub open: usize,
}

/// One move in a [`Step`].
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Neighbour<State, C> {
    /// Where it leads.
    pub state: State,
    /// The cost of this move alone.
    pub price: C,
    /// What the search did with it.
    pub outcome: Outcome<C>,
}

/// What a search did with a move.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Outcome<C> {
    /// The state is new, and was queued.
    Queued,
    /// This is a cheaper way to a known state, which was queued at its new cost.
    Improved {
        /// The state's cost before.
        was: C,
    },
    /// The state already has a way that is no dearer.
    Rejected {
        /// The cost of that way.
        known: C,
    },
    /// The heuristic calls the state a dead end, or its cost does not fit the cost type.
    Dropped,
}

impl<'a, Puzzle, Costs, Queue> Trace<'a, Puzzle, Costs, Queue>
where
    Puzzle: Space,
    Costs: Store<Puzzle::State, Puzzle::Cost>,
    Queue: Frontier<Costs::Key, Puzzle::Cost>,
{
    /// Traces a search from its beginning. It panics if the search has already begun.
    pub fn new(search: Search<'a, Puzzle, Costs, Queue>) -> Self {
        assert_eq!(search.expanded, 0, "a trace needs a search that has not begun");
        let (mut open, mut open_count) = (Slots::default(), 0);
        for start in search.start_keys() {
            if search.space.heuristic(search.store.state(&start)) != Puzzle::Cost::INFINITE {
                open_count += usize::from(open.insert(search.store.slot(&start)));
            }
        }
        Self { search, open, open_count }
    }

    /// Expands one state. Returns `None` once the lowest cost is certain, or there is no path.
    pub fn step(&mut self) -> Found<Step<Puzzle::State, Puzzle::Cost>> {
        let mut moves = Vec::new();
        let expanded = self.search.expand_below(self.search.best, |store, next, price| {
            moves.push((next.clone(), price, store.find(next).map(|key| store.cost(&key))));
        })?;
        let Some((key, cost)) = expanded else { return Ok(None) };
        let Search { space, store, .. } = &self.search;
        self.open_count -= usize::from(self.open.remove(store.slot(&key)));

        let mut neighbours = Vec::with_capacity(moves.len());
        for (state, price, known) in moves {
            let cost = cost.plus(price);
            let outcome = match known {
                Some(known) if known <= cost => Outcome::Rejected { known },
                _ if cost.plus(space.heuristic(&state).max(Cost::ZERO)) == Cost::INFINITE => {
                    Outcome::Dropped
                }
                Some(was) => Outcome::Improved { was },
                None => Outcome::Queued,
            };
            if let Outcome::Queued | Outcome::Improved { .. } = outcome
                && let Some(key) = store.find(&state)
            {
                self.open_count += usize::from(self.open.insert(store.slot(&key)));
            }
            neighbours.push(Neighbour { state, price, outcome });
        }
        let state = store.state(&key).clone();
        let (heuristic, is_goal) = (space.heuristic(&state), space.is_goal(&state));
        Ok(Some(Step { state, cost, heuristic, is_goal, neighbours, open: self.open_count }))
    }
}

use std::hash::Hash;

use crate::{Budget, Closures, Cost, Dense, Error, Hashed, Ordered, Search, Space, Store};

/// The exact cost of finishing from every state that a start leads to.
///
/// ```
/// use search::{Budget, Closures, CostsToGo};
///
/// // Count down to exactly 0 by threes and fives.
/// let take = |&n: &u32| [3, 5].into_iter().filter_map(move |k| Some((n.checked_sub(k)?, 1u32)));
/// let to_go = CostsToGo::new(&Closures::new([11], take, |&n| n == 0), Budget::UNLIMITED)?;
/// assert_eq!((to_go.get(&11), to_go.get(&5), to_go.get(&2)), (Some(3), Some(1), None));
/// # Ok::<(), search::Error>(())
/// ```
pub struct CostsToGo<State, C> {
    states: Hashed<State, C>,
    to_go: Vec<Option<C>>,
}

impl<State: Clone + Eq + Hash, C: Cost> CostsToGo<State, C> {
    /// Maps the whole space, then searches it backwards from all its goals at once.
    pub fn new(space: &impl Space<State = State, Cost = C>, budget: Budget) -> Result<Self, Error> {
        let mut states = Hashed::with_capacity(0);
        space.starts(|start| _ = states.improve(start, C::ZERO, None));
        let (mut moves, mut goals) = (Vec::new(), Vec::new());
        let (mut from, mut checkpoint) = (0, 0);
        while (from as usize) < states.reached() {
            if states.reached() > checkpoint {
                checkpoint = budget.check(states.reached())?;
            }
            let state = states.state(&from).clone();
            if space.is_goal(&state) {
                goals.push(from);
            } else {
                space.successors(&state, |next, price| {
                    moves.push((states.improve(next, C::ZERO, None).0, from, price));
                });
            }
            from += 1;
        }

        moves.sort_unstable_by_key(|&(to, ..)| to);
        let moves_into = |&state: &u32| {
            let first = moves.partition_point(|&(to, ..)| to < state);
            let into = moves[first..].iter().take_while(move |&&(to, ..)| to == state);
            into.map(|&(_, from, price)| (from, price))
        };
        let store = Dense::costs_only(states.reached(), |&state: &u32| state as usize);
        let backwards = Closures::new(goals, moves_into, |_| false);
        let mut search = Search::with(backwards, store, Ordered::default());
        search.best_cost()?;
        Ok(Self { to_go: (0..from).map(|state| search.cost_so_far(&state)).collect(), states })
    }

    /// The cost of finishing from `state`: `None` for a dead end, or if no start leads there.
    pub fn get(&self, state: &State) -> Option<C> {
        self.to_go[self.states.find(state)? as usize]
    }

    /// Every state with its cost of finishing, those fewest moves from a start first.
    pub fn iter(&self) -> impl Iterator<Item = (State, Option<C>)> {
        (0..).zip(&self.to_go).map(|(place, &cost)| (self.states.state(&place).clone(), cost))
    }
}

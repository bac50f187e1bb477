//! All the best paths at once, without listing them.
//!
//! Call a move *tight* if it costs exactly the difference between the lowest costs of its two
//! ends. The best paths are the chains of tight moves from a start to a best goal.

use crate::{Cost, Found, Frontier, Search, Space, Store, slots::Slots};

/// What all the best paths have in common.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct BestPaths<State, C> {
    /// The cost of each.
    pub cost: C,
    /// Every state that lies on at least one, once, in no particular order.
    pub states: Vec<State>,
    /// How many there are. Two moves between the same states make two paths.
    pub count: PathCount,
}

/// A number of paths.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum PathCount {
    /// This many.
    Exactly(u128),
    /// Finite, but more than a `u128` holds.
    Vast,
    /// Endless, because a best path can go round a loop of free moves.
    Infinite,
}

impl<Puzzle, Costs, Queue> Search<'_, Puzzle, Costs, Queue>
where
    Puzzle: Space,
    Costs: Store<Puzzle::State, Puzzle::Cost>,
    Queue: Frontier<Costs::Key, Puzzle::Cost>,
{
    /// The states on all best paths and the number of such paths, or `None` if no path exists.
    ///
    /// ```
    /// use search::{Closures, PathCount, Search};
    ///
    /// // Cross 20 by 20 city blocks, going only east or south.
    /// let streets = |&(x, y): &(u8, u8)| [((x + 1, y), 1u32), ((x, y + 1), 1)];
    /// let city = Closures::new([(0, 0)], streets, |&corner| corner == (20, 20));
    /// let best = Search::new(city).best_paths()?.unwrap();
    /// assert_eq!((best.cost, best.states.len()), (40, 21 * 21));
    /// assert_eq!(best.count, PathCount::Exactly(137_846_528_820));
    /// # Ok::<(), search::Error>(())
    /// ```
    pub fn best_paths(&mut self) -> Found<BestPaths<Puzzle::State, Puzzle::Cost>> {
        let Some(cost) = self.settle_ties()? else { return Ok(None) };
        let store = &self.store;
        let mut sources = vec![Vec::new(); store.slots()];
        self.flood(self.start_keys(), |key, follow| {
            if !self.space.is_goal(store.state(key)) {
                self.space.successors(store.state(key), |next, price| {
                    if let Some(next) = store.find(&next).filter(|n| self.is_tight(key, price, n)) {
                        sources[store.slot(&next)].push(key.clone());
                        follow(next);
                    }
                });
            }
        });

        let (mut states, mut exits) = (Vec::new(), vec![0; store.slots()]);
        self.flood(self.goals.clone(), |key, follow| {
            states.push(store.state(key).clone());
            for source in &sources[store.slot(key)] {
                exits[store.slot(source)] += 1;
                follow(source.clone());
            }
        });
        let count = self.count_paths(&sources, exits);
        Ok(Some(BestPaths { cost, states, count }))
    }

    pub(crate) fn start_keys(&self) -> Vec<Costs::Key> {
        let mut starts = Vec::new();
        self.space.starts(|start| starts.extend(self.store.find(&start)));
        starts
    }

    /// Searches on until every state on a best path has its lowest cost.
    pub(crate) fn settle_ties(&mut self) -> Found<Puzzle::Cost> {
        self.run(Puzzle::Cost::narrow(1))
    }

    pub(crate) fn is_tight(&self, from: &Costs::Key, price: Puzzle::Cost, to: &Costs::Key) -> bool {
        self.store.cost(from).plus(price) == self.store.cost(to)
    }

    /// Calls `visit` once on each of `pending`, and once on each state that it asks to follow.
    pub(crate) fn flood(
        &self,
        mut pending: Vec<Costs::Key>,
        mut visit: impl FnMut(&Costs::Key, &mut dyn FnMut(Costs::Key)),
    ) {
        let mut seen = Slots::below(self.store.slots());
        while let Some(key) = pending.pop() {
            if seen.insert(self.store.slot(&key)) {
                visit(&key, &mut |next| pending.push(next));
            }
        }
    }

    /// Sums the ways to finish from each state, once all its `exits` have been summed.
    fn count_paths(&self, sources: &[Vec<Costs::Key>], mut exits: Vec<usize>) -> PathCount {
        let add = |a: Option<u128>, b: Option<u128>| a?.checked_add(b?);
        let mut ways = vec![Some(0); sources.len()];
        let mut ready = Vec::new();
        self.flood(self.goals.clone(), |goal, _| {
            ways[self.store.slot(goal)] = Some(1);
            ready.push(self.store.slot(goal));
        });
        while let Some(slot) = ready.pop() {
            for source in sources[slot].iter().map(|key| self.store.slot(key)) {
                ways[source] = add(ways[source], ways[slot]);
                exits[source] -= 1;
                if exits[source] == 0 {
                    ready.push(source);
                }
            }
        }
        if exits.iter().any(|&left| left > 0) {
            return PathCount::Infinite;
        }
        let mut total = Some(0);
        self.flood(self.start_keys(), |start, _| total = add(total, ways[self.store.slot(start)]));
        total.map_or(PathCount::Vast, PathCount::Exactly)
    }
}

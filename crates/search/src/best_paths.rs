//! All the best paths at once, without listing them.
//!
//! Call a move *tight* if it costs exactly the difference between the lowest costs of its two
//! ends. The best paths are the chains of tight moves from a start to a best goal.

use ahash::AHashSet;

use crate::{Cost, Found, Frontier, Path, Reversible, Search, Space, Store};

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

    /// Visits each move on any best path as `(from, to, cost)`, and returns the lowest cost.
    ///
    /// Unlike [`best_paths`](Self::best_paths) this looks only at the best paths themselves. It
    /// works from the goals: each move ends at a goal, or where an earlier one began.
    pub fn walk_back(
        &mut self,
        mut visit: impl FnMut(&Puzzle::State, &Puzzle::State, Puzzle::Cost),
    ) -> Found<Puzzle::Cost>
    where
        Puzzle: Reversible,
    {
        let best = self.settle_ties()?;
        self.flood(self.goals.clone(), |key, follow| {
            self.tight_moves_into(key, |source, price| {
                visit(self.store.state(&source), self.store.state(key), price);
                follow(source);
            });
        });
        Ok(best)
    }

    /// One best path, found from the costs alone, so that the store need not keep paths.
    pub fn retrace(&mut self) -> Found<Path<Puzzle::State, Puzzle::Cost>>
    where
        Puzzle: Reversible,
    {
        let Some(cost) = self.best_cost()? else { return Ok(None) };
        let store = &self.store;
        let starts: AHashSet<_> = self.start_keys().iter().map(|key| store.slot(key)).collect();
        let mut seen = Slots::new(store.slots());
        let mut trail = self.goals[..1].to_vec();
        while let Some(key) = trail.last().filter(|key| !starts.contains(&store.slot(key))) {
            seen.insert(store.slot(key));
            let mut before = None;
            self.tight_moves_into(key, |source, _| {
                if !seen.contains(store.slot(&source)) {
                    before = Some(source);
                }
            });
            match before {
                Some(source) => trail.push(source),
                // A loop of free moves has led the trail back on itself.
                None => drop(trail.pop()),
            }
        }
        let states = trail.iter().rev().map(|key| store.state(key).clone()).collect();
        Ok(Some(Path { cost, states }))
    }

    fn start_keys(&self) -> Vec<Costs::Key> {
        let mut starts = Vec::new();
        self.space.starts(|start| starts.extend(self.store.find(&start)));
        starts
    }

    fn tight_moves_into(&self, key: &Costs::Key, mut visit: impl FnMut(Costs::Key, Puzzle::Cost))
    where
        Puzzle: Reversible,
    {
        self.space.predecessors(self.store.state(key), |from, price| {
            if let Some(source) = self.store.find(&from)
                && self.is_tight(&source, price, key)
                && !self.space.is_goal(&from)
            {
                visit(source, price);
            }
        });
    }

    /// Searches on until every state on a best path has its lowest cost.
    fn settle_ties(&mut self) -> Found<Puzzle::Cost> {
        self.run(Puzzle::Cost::narrow(1))
    }

    fn is_tight(&self, from: &Costs::Key, price: Puzzle::Cost, to: &Costs::Key) -> bool {
        self.store.cost(from).plus(price) == self.store.cost(to)
    }

    /// Calls `visit` once on each of `pending`, and once on each state that it asks to follow.
    fn flood(
        &self,
        mut pending: Vec<Costs::Key>,
        mut visit: impl FnMut(&Costs::Key, &mut dyn FnMut(Costs::Key)),
    ) {
        let mut seen = Slots::new(self.store.slots());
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

/// A set of a store's slots, at one bit each.
struct Slots(Vec<u64>);

impl Slots {
    fn new(slots: usize) -> Self {
        Self(vec![0; slots.div_ceil(64)])
    }

    #[inline]
    fn contains(&self, slot: usize) -> bool {
        self.0[slot / 64] >> (slot % 64) & 1 == 1
    }

    /// Returns whether the slot is new.
    #[inline]
    fn insert(&mut self, slot: usize) -> bool {
        let is_new = !self.contains(slot);
        self.0[slot / 64] |= 1 << (slot % 64);
        is_new
    }
}

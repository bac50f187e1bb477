//! All the best paths at once, in far less room than a list of them would take.
//!
//! Call a move *tight* if it costs exactly the difference between the lowest costs of its two
//! ends. The best paths are the chains of tight moves from a start to a best goal.

use std::iter;

use ahash::AHashMap;

use crate::{Cost, Error, Found, Frontier, Path, Search, Space, Store, slots::Slots};

/// All the best paths: what they have in common, and a way to [list](Self::iter) them.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct BestPaths<State, C> {
    /// The cost of each.
    pub cost: C,
    /// Every state that lies on at least one, once, in no particular order.
    pub states: Vec<State>,
    /// How many there are. Two moves between the same states make two paths.
    pub count: PathCount,
    /// Holds its own copy of the states, so that a caller is free to sort or take `states`.
    graph: Graph<State>,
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

/// The states on best paths, goals first, and the tight moves between them.
#[derive(Clone, Debug, PartialEq, Eq)]
struct Graph<State> {
    nodes: Vec<Node<State>>,
    goals: usize,
}

#[derive(Clone, Debug, PartialEq, Eq)]
struct Node<State> {
    state: State,
    is_start: bool,
    /// The node at the other end of each tight move into this one.
    sources: Vec<usize>,
}

impl<State: Clone, C: Cost> BestPaths<State, C> {
    /// Lists the paths lazily, in no particular order. If the [`count`](Self::count) is infinite,
    /// it lists only those that visit no state twice.
    pub fn iter(&self) -> impl Iterator<Item = Path<State, C>> {
        let nodes = &self.graph.nodes;
        let (mut goals, mut blocked) = (0..self.graph.goals, Slots::below(nodes.len()));
        // A depth-first walk back from a goal: each node, with the sources that it has yet to try.
        let mut trail: Vec<(usize, std::slice::Iter<usize>)> = Vec::new();
        // Among free moves the trail can cut a node off from every start. Such a dead end stays
        // blocked until the walk backs into the part of the trail that the last path shared.
        let (mut dead_ends, mut shared) = (Vec::new(), 0);
        iter::from_fn(move || {
            loop {
                let next = match trail.last_mut() {
                    None => Some(goals.next()?),
                    Some((_, sources)) => sources.find(|&&it| !blocked.contains(it)).copied(),
                };
                let Some(next) = next else {
                    dead_ends.push(trail.pop()?.0);
                    if trail.len() < shared {
                        shared = trail.len();
                        dead_ends.drain(..).for_each(|node| _ = blocked.remove(node));
                    }
                    continue;
                };
                blocked.insert(next);
                trail.push((next, nodes[next].sources.iter()));
                if nodes[next].is_start {
                    shared = trail.len();
                    let states = trail.iter().rev().map(|&(at, _)| nodes[at].state.clone());
                    return Some(Path { cost: self.cost, states: states.collect() });
                }
            }
        })
    }
}

impl<State> Graph<State> {
    /// Sums the ways to finish from each node, once the ways from all its exits have been summed.
    fn count_paths(&self) -> PathCount {
        let add = |a: Option<u128>, b: Option<u128>| a?.checked_add(b?);
        let mut exits = vec![0; self.nodes.len()];
        self.nodes.iter().flat_map(|node| &node.sources).for_each(|&source| exits[source] += 1);
        let mut ways = vec![Some(0); self.nodes.len()];
        ways[..self.goals].fill(Some(1));
        let (mut ready, mut total) = (Vec::from_iter(0..self.goals), Some(0));
        while let Some(at) = ready.pop() {
            if self.nodes[at].is_start {
                total = add(total, ways[at]);
            }
            for &source in &self.nodes[at].sources {
                ways[source] = add(ways[source], ways[at]);
                exits[source] -= 1;
                if exits[source] == 0 {
                    ready.push(source);
                }
            }
        }
        // The nodes of a loop wait for each other, and are never ready.
        if exits.iter().any(|&left| left > 0) {
            return PathCount::Infinite;
        }
        total.map_or(PathCount::Vast, PathCount::Exactly)
    }
}

impl<Puzzle, Costs, Queue> Search<'_, Puzzle, Costs, Queue>
where
    Puzzle: Space,
    Costs: Store<Puzzle::State, Puzzle::Cost>,
    Queue: Frontier<Costs::Key, Puzzle::Cost>,
{
    /// All the best paths, or `None` if no path exists.
    ///
    /// This lists the moves of a state a second time, and they must be the same as before.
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
        let mut has_negative = false;
        self.flood(&self.start_keys(), |key, flood| {
            if !self.space.is_goal(store.state(key)) {
                self.space.successors(store.state(key), |next, price| {
                    has_negative |= price < Puzzle::Cost::ZERO;
                    if let Some(next) = store.find(&next).filter(|n| self.is_tight(key, price, n)) {
                        sources[store.slot(&next)].push(key.clone());
                        flood.add(store.slot(&next), next);
                    }
                });
            }
        });

        if has_negative {
            return Err(Error::NegativePrice);
        }

        // Of those tight moves, keep the ones that lead on to a goal.
        let (mut keys, mut node_of) = (Vec::new(), AHashMap::new());
        let mut number = |key: &Costs::Key, keys: &mut Vec<_>| {
            *node_of.entry(store.slot(key)).or_insert_with(|| {
                keys.push(key.clone());
                keys.len() - 1
            })
        };
        self.goals.iter().for_each(|goal| _ = number(goal, &mut keys));
        let (mut graph, starts) =
            (Graph { nodes: Vec::new(), goals: keys.len() }, self.start_slots());
        while let Some(key) = keys.get(graph.nodes.len()) {
            let (state, slot) = (store.state(key).clone(), store.slot(key));
            let sources = sources[slot].iter().map(|source| number(source, &mut keys)).collect();
            graph.nodes.push(Node { state, is_start: starts.contains(slot), sources });
        }
        if !graph.nodes.iter().any(|node| node.is_start) {
            return Err(Error::ChangedMoves);
        }
        let states = graph.nodes.iter().map(|node| node.state.clone()).collect();
        Ok(Some(BestPaths { cost, states, count: graph.count_paths(), graph }))
    }

    pub(crate) fn start_slots(&self) -> Slots {
        let mut slots = Slots::default();
        self.start_keys().iter().for_each(|key| _ = slots.insert(self.store.slot(key)));
        slots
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
        (price >= Puzzle::Cost::ZERO) & (self.store.cost(from).plus(price) == self.store.cost(to))
    }

    /// Visits each of `first` once, and with them each state that `visit` adds to the flood.
    #[inline(always)]
    pub(crate) fn flood(
        &self,
        first: &[Costs::Key],
        mut visit: impl FnMut(&Costs::Key, &mut Flood<Costs::Key>),
    ) {
        let seen = Slots::below(self.store.slots());
        let mut flood = Flood { pending: Vec::with_capacity(64), seen };
        first.iter().for_each(|key| flood.add(self.store.slot(key), key.clone()));
        while let Some(key) = flood.pending.pop() {
            visit(&key, &mut flood);
        }
    }
}

/// The states that are still to be visited, each of which is taken only once.
pub(crate) struct Flood<Key> {
    pending: Vec<Key>,
    seen: Slots,
}

impl<Key> Flood<Key> {
    #[inline(always)]
    pub fn add(&mut self, slot: usize, key: Key) {
        if self.seen.insert(slot) {
            self.pending.push(key);
        }
    }
}

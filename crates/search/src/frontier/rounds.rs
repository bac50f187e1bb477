use super::pile::Pile;
use crate::{Cost, Frontier, Ordered, Sealed, Store, slots::Slots};

/// The frontier of delta-stepping: states are taken in rounds of similar cost, in no order within
/// a round.
///
/// Nothing is sorted and no branch depends on a cost, so the processor overlaps many expansions.
/// A state that is taken too early is taken again when its cost falls, and a search ends only
/// between rounds, so answers are exact at any width. It is fastest when few moves cost less than
/// the width and few cost many times more. It uses the heuristic only to drop dead ends.
///
/// ```
/// use search::{Closures, Dense, Rounds, Search};
///
/// // Make 63 pence from the fewest coins, at a fee of 10 a coin.
/// let add_coin = |&sum: &usize| [1, 2, 5, 10, 20].map(|coin| ((sum + coin).min(64), 10u32));
/// let purse = Closures::new([0], add_coin, |&sum| sum == 63);
/// let store = Dense::costs_only(65, |&sum: &usize| sum);
/// assert_eq!(Search::with(purse, store, Rounds::new(10)).best_cost(), Ok(Some(50)));
/// ```
///
/// # Worst case
///
/// Left alone, delta-stepping can take quadratic time in two ways. Rounds that are too wide expand
/// the same states again and again, and rounds that are too narrow look again and again at states
/// that are still far off. So both kinds of work are counted, and when they pass twice the number
/// of states, the search finishes in the strict order of [`Ordered`].
///
/// For a store of *n* states, that makes at most 5*n* + 1,000 expansions, and O(*n*) work on the
/// rounds on top of one run of Dijkstra's algorithm.
pub struct Rounds<Key, C> {
    /// This round: every cost is below `horizon`.
    near: Pile<Key>,
    /// Later rounds: each state once, from when it is first reached at or past the horizon.
    far: Pile<Key>,
    horizon: C,
    width: C,
    /// How many times a state in `far` has been looked at.
    looks: usize,
    /// Takes over for good when the rounds have done too much work.
    strict: Option<Box<Strict<Key, C>>>,
}

struct Strict<Key, C> {
    queue: Ordered<Key, C>,
    /// The rounds may hand a state over many times, and it is expanded only once.
    expanded: Slots,
}

/// An expansion takes about as long as this many looks at a far state.
const LOOKS_PER_EXPANSION: usize = 8;

impl<Key: Copy + Default, C: Cost> Rounds<Key, C> {
    /// A frontier in which each round spans `width` in cost.
    pub fn new(width: C) -> Self {
        Self {
            near: Pile::new(),
            far: Pile::new(),
            horizon: C::ZERO,
            width: width.max(C::narrow(1)),
            looks: 0,
            strict: None,
        }
    }

    /// Moves the horizon on, and brings near the states that it passes. A far state below the old
    /// horizon has since been reached more cheaply and expanded, so it is dropped.
    #[inline(always)]
    fn next_round<State>(&mut self, store: &impl Store<State, C, Key = Key>) {
        let (done, horizon) = (self.horizon, self.horizon.plus(self.width));
        let far = self.far.waiting();
        let near = self.near.refill(far.len());
        let (mut brought, mut kept, mut nearest) = (0, 0, C::INFINITE);
        for place in 0..far.len() {
            let key = far[place];
            let cost = store.cost(&key);
            (near[brought], far[kept]) = (key, key);
            brought += usize::from((done <= cost) & (cost < horizon));
            kept += usize::from(horizon <= cost);
            nearest = nearest.min(cost);
        }
        self.looks += far.len();
        self.near.keep(brought);
        self.far.keep(kept);
        self.horizon = horizon.max(nearest);
    }

    /// Pops as Dijkstra's algorithm does. With an infinite horizon every improved state is put in
    /// `near`, which stays paused, so that each pop comes here to move them to the strict queue.
    #[inline(always)]
    fn pop_strictly<State>(
        &mut self,
        limit: C,
        store: &impl Store<State, C, Key = Key>,
    ) -> Option<Key> {
        let Strict { queue, expanded } = &mut **self.strict.get_or_insert_with(Strict::new);
        if !self.near.is_paused() {
            self.near.refill(0);
        }
        for &key in self.near.waiting().iter().chain(&*self.far.waiting()) {
            queue.offer(key, store.cost(&key), C::INFINITE, |_| C::ZERO);
        }
        self.near.refill(0);
        self.near.pause();
        self.far.keep(0);
        self.horizon = C::INFINITE;
        loop {
            let key = queue.pop(limit, store)?;
            if expanded.insert(store.slot(&key)) {
                return Some(key);
            }
        }
    }
}

impl<Key, C: Cost> Strict<Key, C> {
    #[cold]
    fn new() -> Box<Self> {
        Box::new(Self { queue: Ordered::default(), expanded: Slots::default() })
    }
}

impl<Key, C> Sealed for Rounds<Key, C> {}

impl<Key: Copy + Default, C: Cost> Frontier<Key, C> for Rounds<Key, C> {
    #[inline(always)]
    fn offer(&mut self, key: Key, cost: C, known: C, heuristic: impl FnOnce(&Key) -> C) {
        // For a space with no heuristic, this test compiles to nothing.
        if cost < known && heuristic(&key) == C::INFINITE {
            return;
        }
        let horizon = self.horizon;
        self.near.push_if(cost < known.min(horizon), key);
        self.far.push_if((known == C::INFINITE) & (horizon <= cost), key);
    }

    #[inline(always)]
    fn pop<State>(&mut self, limit: C, store: &impl Store<State, C, Key = Key>) -> Option<Key> {
        loop {
            if let Some(key) = self.near.pop() {
                return Some(key);
            }
            let work = self.near.pushed() + self.looks / LOOKS_PER_EXPANSION;
            if work > 2 * store.slots() + 256 || self.strict.is_some() {
                seldom();
                return self.pop_strictly(limit, store);
            } else if self.near.is_paused() {
                self.near.resume();
            } else if self.horizon < limit && !self.far.waiting().is_empty() {
                self.next_round(store);
            } else {
                // What follows a search, such as walking back, can use this memory.
                self.near.release();
                return None;
            }
        }
    }
}

/// Tells the compiler to lay out the code and its registers for the other branches.
#[cold]
fn seldom() {}

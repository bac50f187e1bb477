use crate::{Cost, Frontier};

/// A frontier that takes states in rounds of similar cost, in no order within a round.
///
/// Nothing is sorted and no branch depends on a cost, so the processor overlaps many expansions.
/// A state that is taken too early is taken again when its cost falls, and a search ends only
/// between rounds, so answers are exact at any width. It is fastest when few moves cost less than
/// the width and few cost many times more. It does not consult the heuristic.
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
pub struct Rounds<Key, C> {
    /// This round: every cost is below `horizon`.
    near: Pile<Key>,
    /// Later rounds: each state once, from when it is first reached at or past the horizon.
    far: Pile<Key>,
    horizon: C,
    width: C,
}

impl<Key: Copy + Default, C: Cost> Rounds<Key, C> {
    /// A frontier in which each round spans `width` in cost.
    pub fn new(width: C) -> Self {
        Self {
            near: Pile::new(),
            far: Pile::new(),
            horizon: C::ZERO,
            width: width.max(C::narrow(1)),
        }
    }

    /// Moves the horizon on and brings near what it passes.
    #[inline(always)]
    fn next_round(&mut self, lowest_cost: impl Fn(&Key) -> C) {
        let (done, horizon) = (self.horizon, self.horizon.plus(self.width));
        let waiting = &mut self.far.items[..self.far.len];
        if self.near.items.len() < waiting.len() {
            self.near.items.resize(waiting.len(), Key::default());
        }
        let near = &mut self.near.items[..waiting.len()];
        let (mut brought, mut kept, mut nearest) = (0, 0, C::INFINITE);
        for place in 0..waiting.len() {
            let key = waiting[place];
            let cost = lowest_cost(&key);
            (near[brought], waiting[kept]) = (key, key);
            brought += usize::from((done <= cost) & (cost < horizon));
            kept += usize::from(horizon <= cost);
            nearest = nearest.min(cost);
        }
        (self.near.taken, self.near.len, self.far.len) = (0, brought, kept);
        self.horizon = horizon.max(nearest);
    }
}

impl<Key: Copy + Default, C: Cost> Frontier<Key, C> for Rounds<Key, C> {
    #[inline(always)]
    fn offer(&mut self, key: Key, cost: C, known: C, _: impl FnOnce(&Key) -> C) {
        let horizon = self.horizon;
        self.near.push_if(cost < known.min(horizon), key);
        self.far.push_if((known == C::INFINITE) & (horizon <= cost), key);
    }

    #[inline(always)]
    fn pop(&mut self, limit: C, lowest_cost: impl Fn(&Key) -> C) -> Option<Key> {
        while self.near.taken == self.near.len {
            if self.horizon >= limit || self.far.len == 0 {
                // What follows a search, such as walking back, can use this memory.
                self.near = Pile { items: Vec::new(), taken: 0, len: 0 };
                return None;
            }
            self.next_round(&lowest_cost);
        }
        self.near.taken += 1;
        Some(self.near.items[self.near.taken - 1])
    }
}

/// A queue, from `taken` to `len`, that can take an item or leave it without a branch.
struct Pile<Item> {
    items: Vec<Item>,
    taken: usize,
    len: usize,
}

impl<Item: Copy + Default> Pile<Item> {
    fn new() -> Self {
        Self { items: vec![Item::default(); 256], taken: 0, len: 0 }
    }

    /// Always writes the item. An unwanted one is overwritten by the next.
    #[inline(always)]
    fn push_if(&mut self, wanted: bool, item: Item) {
        match self.items.get_mut(self.len) {
            Some(place) => *place = item,
            None => {
                self.items = with_room(std::mem::take(&mut self.items), self.taken, item);
                (self.len, self.taken) = (self.len - self.taken, 0);
            }
        }
        self.len += usize::from(wanted);
    }
}

/// Drops what is taken and adds room. It works by value, so that no pile's address escapes.
#[cold]
fn with_room<Item: Copy>(mut items: Vec<Item>, taken: usize, filler: Item) -> Vec<Item> {
    items.drain(..taken);
    items.resize(items.len() + items.len() / 16 + 256, filler);
    items
}

use super::Entry;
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
    /// This round, from `taken` on: every cost is below `horizon`.
    near: Pile<Key>,
    taken: usize,
    /// Later rounds: no cost is below `horizon`.
    far: Pile<Entry<Key, C>>,
    horizon: C,
    width: C,
}

impl<Key: Copy + Default, C: Cost> Rounds<Key, C> {
    /// A frontier in which each round spans `width` in cost.
    pub fn new(width: C) -> Self {
        Self {
            near: Pile::of(Key::default()),
            taken: 0,
            far: Pile::of(Entry { key: Key::default(), cost: C::ZERO }),
            horizon: C::ZERO,
            width: width.max(C::narrow(1)),
        }
    }

    /// Moves the horizon on and brings near what is then below it.
    #[inline(always)]
    fn next_round(&mut self, lowest_cost: impl Fn(&Key) -> C) {
        self.horizon = self.horizon.plus(self.width);
        (self.near.len, self.taken) = (0, 0);
        let (mut kept, mut nearest) = (0, C::INFINITE);
        let waiting = &mut self.far.items[..self.far.len];
        for place in 0..waiting.len() {
            let Entry { key, cost } = waiting[place];
            let is_near = cost < self.horizon;
            self.near.push_if(is_near & (cost == lowest_cost(&key)), key);
            waiting[kept] = Entry { key, cost };
            kept += usize::from(!is_near);
            nearest = nearest.min(cost);
        }
        self.far.len = kept;
        self.horizon = self.horizon.max(nearest);
    }
}

impl<Key: Copy + Default, C: Cost> Frontier<Key, C> for Rounds<Key, C> {
    #[inline(always)]
    fn offer(&mut self, key: Key, cost: C, is_better: bool, _: impl FnOnce(&Key) -> C) {
        let is_near = cost < self.horizon;
        self.near.push_if(is_better & is_near, key);
        self.far.push_if(is_better & !is_near, Entry { key, cost });
    }

    #[inline(always)]
    fn pop(&mut self, limit: C, lowest_cost: impl Fn(&Key) -> C) -> Option<Key> {
        while self.taken == self.near.len {
            if self.horizon >= limit || self.far.len == 0 {
                return None;
            }
            self.next_round(&lowest_cost);
        }
        self.taken += 1;
        Some(self.near.items[self.taken - 1])
    }
}

/// A list that can take an item or leave it without a branch.
struct Pile<Item> {
    items: Vec<Item>,
    len: usize,
}

impl<Item: Clone> Pile<Item> {
    fn of(filler: Item) -> Self {
        Self { items: vec![filler; 256], len: 0 }
    }

    /// Always writes the item. An unwanted one is overwritten by the next.
    #[inline(always)]
    fn push_if(&mut self, wanted: bool, item: Item) {
        match self.items.get_mut(self.len) {
            Some(place) => *place = item,
            None => self.items = grown(std::mem::take(&mut self.items), item),
        }
        self.len += usize::from(wanted);
    }
}

/// Takes the list by value, so that a pile's fields can stay in registers around the call.
#[cold]
fn grown<Item: Clone>(mut items: Vec<Item>, filler: Item) -> Vec<Item> {
    items.resize(items.len() + items.len() / 4, filler);
    items
}

/// A first-in, first-out queue that can take an item or leave it without a branch.
///
/// ```text
/// items   [ taken already | waiting | spare room ]
///                         ^ taken   ^ len
/// ```
///
/// When it runs out of room it *pauses*: it still takes items, but gives none until it is resumed.
/// That lets its owner check on a long run now and then, with no test of its own in the loop.
pub struct Pile<Item> {
    items: Vec<Item>,
    /// [`PAUSED`] in a paused pile, whose waiting items begin at 0.
    taken: usize,
    len: usize,
    /// How many items have been taken and then cleared away.
    cleared: usize,
}

const PAUSED: usize = usize::MAX;

impl<Item: Copy + Default> Pile<Item> {
    pub fn new() -> Self {
        Self { items: vec![Item::default(); 256], taken: 0, len: 0, cleared: 0 }
    }

    /// Always writes the item. An unwanted one is overwritten by the next.
    #[inline(always)]
    pub fn push_if(&mut self, wanted: bool, item: Item) {
        match self.items.get_mut(self.len) {
            Some(place) => *place = item,
            None => {
                let taken = if self.is_paused() { 0 } else { self.taken };
                self.items = with_room(std::mem::take(&mut self.items), taken, item);
                (self.len, self.cleared) = (self.len - taken, self.cleared + taken);
                self.pause();
            }
        }
        self.len += usize::from(wanted);
    }

    /// The oldest waiting item, unless the pile is paused.
    #[inline(always)]
    pub fn pop(&mut self) -> Option<Item> {
        (self.taken < self.len).then(|| {
            self.taken += 1;
            self.items[self.taken - 1]
        })
    }

    /// How many items it has ever held.
    #[inline(always)]
    pub fn pushed(&self) -> usize {
        self.cleared + self.len
    }

    #[inline(always)]
    pub fn is_paused(&self) -> bool {
        self.taken == PAUSED
    }

    /// Pauses a pile from which nothing has been taken.
    #[inline(always)]
    pub fn pause(&mut self) {
        self.taken = PAUSED;
    }

    #[inline(always)]
    pub fn resume(&mut self) {
        self.taken = 0;
    }

    /// The items of a pile from which nothing has been taken.
    #[inline(always)]
    pub fn waiting(&mut self) -> &mut [Item] {
        &mut self.items[..self.len]
    }

    /// Empties the pile and gives room for `count` items, to write in and then [`keep`](Self::keep).
    #[inline(always)]
    pub fn refill(&mut self, count: usize) -> &mut [Item] {
        (self.cleared, self.taken, self.len) = (self.pushed(), 0, 0);
        if self.items.len() < count {
            self.items.resize(count, Item::default());
        }
        &mut self.items[..count]
    }

    /// Makes the first `count` items the waiting ones.
    #[inline(always)]
    pub fn keep(&mut self, count: usize) {
        self.len = count;
    }

    /// Empties the pile and gives its memory back.
    #[inline(always)]
    pub fn release(&mut self) {
        *self = Self { items: Vec::new(), taken: 0, len: 0, cleared: self.pushed() };
    }
}

/// Clears away the first `taken` items and adds room. Passing the vector by value lets the compiler
/// keep the pile's fields in registers, which it cannot do once a call has their address.
#[cold]
fn with_room<Item: Copy>(mut items: Vec<Item>, taken: usize, filler: Item) -> Vec<Item> {
    items.drain(..taken);
    items.resize(items.len() + items.len() / 16 + 256, filler);
    items
}

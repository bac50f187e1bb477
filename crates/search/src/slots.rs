/// A set of a store's slots, at one bit each. It grows as needed.
#[derive(Default)]
pub struct Slots(Vec<u64>);

impl Slots {
    /// An empty set that takes the slots below `slots` without growing.
    pub fn below(slots: usize) -> Self {
        Self(vec![0; slots.div_ceil(64)])
    }

    #[inline]
    pub fn contains(&self, slot: usize) -> bool {
        self.0.get(slot / 64).is_some_and(|word| word >> (slot % 64) & 1 == 1)
    }

    /// Returns whether the slot is new.
    #[inline]
    pub fn insert(&mut self, slot: usize) -> bool {
        if slot / 64 >= self.0.len() {
            self.grow(slot);
        }
        let (word, bit) = (&mut self.0[slot / 64], 1 << (slot % 64));
        std::mem::replace(word, *word | bit) & bit == 0
    }

    #[cold]
    fn grow(&mut self, slot: usize) {
        self.0.resize(slot / 64 + 1, 0);
    }

    /// Returns whether the slot was there.
    pub fn remove(&mut self, slot: usize) -> bool {
        let was_there = self.contains(slot);
        if was_there {
            self.0[slot / 64] ^= 1 << (slot % 64);
        }
        was_there
    }
}

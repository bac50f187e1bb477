use super::backlog::Backlog;
use crate::{Cost, Frontier, Sealed, Store};

const RING: usize = u64::BITS as usize;

/// The default frontier: always the lowest priority first.
///
/// In most puzzles a move raises the priority by little, so the 64 priorities from the current one
/// up each have a bucket. Only the rest need a priority queue.
pub struct Ordered<Key, C> {
    /// Priority `p` is in bucket `p % RING`, for `floor <= p < floor + RING`.
    ring: [Vec<Entry<Key, C>>; RING],
    /// Bit `i` is set if the bucket of priority `floor + i` holds anything.
    filled: u64,
    floor: u64,
    backlog: Backlog<Entry<Key, C>, C>,
    popped: usize,
}

impl<Key, C: Cost> Default for Ordered<Key, C> {
    fn default() -> Self {
        Self {
            ring: [const { Vec::new() }; RING],
            filled: 0,
            floor: 0,
            backlog: Backlog::new(),
            popped: 0,
        }
    }
}

impl<Key, C: Cost> Ordered<Key, C> {
    #[inline(always)]
    fn pop_below(&mut self, limit: u64) -> Option<Entry<Key, C>> {
        let in_ring = match self.filled {
            0 => u64::MAX,
            filled => self.floor + u64::from(filled.trailing_zeros()),
        };
        let in_backlog = self.backlog.lowest().widen();
        let lowest = in_ring.min(in_backlog);
        if lowest >= limit {
            return None;
        }
        if lowest > self.floor {
            self.filled >>= (lowest - self.floor) % RING as u64;
            self.floor = lowest;
            self.break_ties();
        }
        self.popped += 1;
        if in_backlog < in_ring {
            return self.backlog.pop();
        }
        let bucket = &mut self.ring[lowest as usize % RING];
        if bucket.len() == 1 {
            self.filled &= !1;
        }
        bucket.pop()
    }

    /// Of equal priorities, the highest cost is nearest a goal. Sorting for that pays only when the
    /// bucket is a real share of all the work.
    #[inline]
    fn break_ties(&mut self) {
        let bucket = &mut self.ring[self.floor as usize % RING];
        if 8 * bucket.len() > self.popped {
            bucket.sort_unstable_by_key(|entry| entry.cost);
        }
    }
}

impl<Key, C> Sealed for Ordered<Key, C> {}

impl<Key, C: Cost> Frontier<Key, C> for Ordered<Key, C> {
    #[inline(always)]
    fn offer(&mut self, key: Key, cost: C, known: C, heuristic: impl FnOnce(&Key) -> C) {
        if cost >= known {
            return;
        }
        let priority = cost.plus(heuristic(&key));
        if priority == C::INFINITE {
            return;
        }
        let entry = Entry { key, cost };
        match priority.widen().checked_sub(self.floor) {
            Some(ahead) if ahead < RING as u64 => {
                self.ring[priority.widen() as usize % RING].push(entry);
                self.filled |= 1 << ahead;
            }
            _ => self.backlog.push(priority, entry),
        }
    }

    #[inline(always)]
    fn pop<State>(&mut self, limit: C, store: &impl Store<State, C, Key = Key>) -> Option<Key> {
        loop {
            let Entry { key, cost } = self.pop_below(limit.widen())?;
            if cost == store.cost(&key) {
                return Some(key);
            }
        }
    }
}

struct Entry<Key, C> {
    key: Key,
    cost: C,
}

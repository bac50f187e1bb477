use std::{cmp::Ordering, collections::BinaryHeap, mem};

use super::ones::{BASE, DIGIT_BITS, Ones};
use crate::{Cost, Frontier, Sealed, Store};

/// The default frontier: always the lowest priority first.
///
/// It is a radix heap in base 64, which files entries in buckets and never compares them. The
/// *floor* is the priority being expanded. An entry is filed by the highest digit in which its
/// priority differs from the floor. In base 10, with a floor of 352:
///
/// ```text
/// level 0   352  353  354 … 359     a bucket for each priority
/// level 1   36_  37_  38_  39_      a bucket for each ten
/// level 2   4__  5__  6__ … 9__     a bucket for each hundred
/// ```
///
/// When level 0 is empty, the floor rises to the first bucket in use, whose entries are filed again
/// on lower levels. So an entry moves at most once for each digit, and with small prices seldom at
/// all. The newest entry in a bucket comes out first, which leads A* straight on through ties.
pub struct Ordered<Key, C> {
    floor: u64,
    /// How many times the floor has risen.
    rises: usize,
    ones: Ones<(Key, C)>,
    /// Level 1 and up, as far as they have been needed.
    higher: Vec<Level<Key, C>>,
    /// The entries that fit no bucket: those below the floor, which only an inconsistent heuristic
    /// gives, and those of 64 bits or more.
    strays: BinaryHeap<Entry<Key, C>>,
}

const FEW_FLOORS: usize = 16;

struct Level<Key, C> {
    buckets: [Vec<Entry<Key, C>>; BASE as usize],
    /// A bit for each bucket that holds entries.
    in_use: u64,
}

impl<Key, C: Cost> Default for Ordered<Key, C> {
    fn default() -> Self {
        Self {
            floor: 0,
            rises: 0,
            ones: Ones::new(),
            higher: Vec::new(),
            strays: BinaryHeap::new(),
        }
    }
}

impl<Key: Clone, C: Cost> Ordered<Key, C> {
    /// Files an entry whose priority is neither below the floor nor too large.
    #[inline(always)]
    fn file(&mut self, entry: Entry<Key, C>) {
        let priority = entry.priority.widen();
        if priority ^ self.floor < BASE {
            return self.ones.push(priority % BASE, (entry.key, entry.cost));
        }
        let height = (priority ^ self.floor).ilog2() / DIGIT_BITS;
        if self.higher.len() < height as usize {
            self.add_levels(height as usize);
        }
        let level = &mut self.higher[height as usize - 1];
        let digit = (priority >> (height * DIGIT_BITS)) % BASE;
        level.in_use |= 1 << digit;
        let bucket = &mut level.buckets[digit as usize];
        if bucket.len() == bucket.capacity() {
            bucket.reserve(16);
        }
        bucket.push(entry);
    }

    #[cold]
    fn add_levels(&mut self, levels: usize) {
        self.higher.resize_with(levels, || Level { buckets: [const { Vec::new() }; _], in_use: 0 });
    }

    /// Raises the floor to the lowest priority in any bucket. Returns false if all are empty.
    #[inline(always)]
    fn raise_floor(&mut self) -> bool {
        let digit = loop {
            match self.ones.lowest_after(self.floor % BASE) {
                Some(digit) => break digit % BASE,
                None if self.spread_a_bucket() => {}
                None => return false,
            }
        };
        self.floor = self.floor / BASE * BASE + digit;
        self.rises += 1;
        // Of equal priorities, the highest cost has least left to go. Taking it first saves work
        // only on the last floor, so sorting pays only while the floors are few.
        let is_guided = |(_, cost): &(Key, C)| cost.widen() != self.floor;
        if self.rises <= FEW_FLOORS && self.ones.peek(digit).is_some_and(is_guided) {
            self.ones.sort(digit, |&(_, cost)| cost);
        }
        true
    }

    /// Raises the floor to the first bucket in use above level 0, and files its entries again.
    /// Returns false if there is none.
    fn spread_a_bucket(&mut self) -> bool {
        let Some(at) = self.higher.iter().position(|level| level.in_use != 0) else { return false };
        let (level, shift) = (&mut self.higher[at], (at as u32 + 1) * DIGIT_BITS);
        let digit = level.in_use.trailing_zeros();
        level.in_use &= !(1 << digit);
        self.floor = ((self.floor >> shift) / BASE * BASE + u64::from(digit)) << shift;

        let mut bucket = mem::take(&mut level.buckets[digit as usize]);
        while let Some(entry) = bucket.pop() {
            self.file(entry);
        }
        self.higher[at].buckets[digit as usize] = bucket;
        true
    }

    /// Takes the key and cost with the lowest priority, if that is below `limit`.
    #[inline(always)]
    fn take_below(&mut self, limit: C) -> Option<(Key, C)> {
        if self.strays.peek().is_some_and(|stray| stray.priority.widen() < self.floor) {
            return self.take_stray_below(limit);
        }
        if self.ones.peek(self.floor % BASE).is_none() && !self.raise_floor() {
            return self.take_stray_below(limit);
        }
        (self.floor < limit.widen()).then(|| self.ones.pop(self.floor % BASE))
    }

    #[cold]
    fn add_stray(&mut self, entry: Entry<Key, C>) {
        self.strays.push(entry);
    }

    #[cold]
    fn take_stray_below(&mut self, limit: C) -> Option<(Key, C)> {
        self.strays.peek().filter(|stray| stray.priority < limit)?;
        self.strays.pop().map(|stray| (stray.key, stray.cost))
    }
}

impl<Key, C> Sealed for Ordered<Key, C> {}

impl<Key: Clone, C: Cost> Frontier<Key, C> for Ordered<Key, C> {
    #[inline(always)]
    fn offer(&mut self, key: Key, cost: C, known: C, heuristic: impl FnOnce(&Key) -> C) {
        if cost >= known {
            return;
        }
        let priority = cost.plus(heuristic(&key));
        if priority == C::INFINITE {
            return;
        }
        match (self.floor..u64::MAX).contains(&priority.widen()) {
            true => self.file(Entry { key, cost, priority }),
            false => self.add_stray(Entry { key, cost, priority }),
        }
    }

    #[inline(always)]
    fn pop<State>(&mut self, limit: C, store: &impl Store<State, C, Key = Key>) -> Option<Key> {
        loop {
            let (key, cost) = self.take_below(limit)?;
            if cost == store.cost(&key) {
                return Some(key);
            }
        }
    }
}

/// Sorts the lowest priority to the top of a heap.
struct Entry<Key, C> {
    key: Key,
    cost: C,
    priority: C,
}

impl<Key, C: Ord> Ord for Entry<Key, C> {
    fn cmp(&self, other: &Self) -> Ordering {
        other.priority.cmp(&self.priority)
    }
}

impl<Key, C: Ord> PartialOrd for Entry<Key, C> {
    fn partial_cmp(&self, other: &Self) -> Option<Ordering> {
        Some(self.cmp(other))
    }
}

impl<Key, C: Ord> PartialEq for Entry<Key, C> {
    fn eq(&self, other: &Self) -> bool {
        self.priority == other.priority
    }
}

impl<Key, C: Ord> Eq for Entry<Key, C> {}

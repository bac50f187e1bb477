use std::{cmp::Reverse, collections::BinaryHeap, iter, mem};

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
/// all. A bucket is a stack. Of the ties that one expansion adds, the one with the highest cost goes on
/// top, since it has the least left to go. That leads A* straight on through ties.
pub struct Ordered<Key, C> {
    /// Each bucket is a linked list through these, so that no bucket allocates.
    entries: Vec<Entry<Key, C>>,
    /// The list of entries that can be used again.
    spare: u32,
    floor: u64,
    /// How many times the floor has risen.
    rises: usize,
    /// How many entries have been taken.
    taken: usize,
    ones: Level,
    /// Level 1 and up, as far as they have been needed.
    higher: Vec<Level>,
    /// The entries that fit no bucket: those below the floor, which only an inconsistent heuristic
    /// gives, and those of 64 bits or more.
    strays: BinaryHeap<(Reverse<C>, u32)>,
}

struct Entry<Key, C> {
    key: Key,
    cost: C,
    priority: C,
    next: u32,
}

/// Ends a list. It is never the place of an entry.
const END: u32 = u32::MAX;

/// The order of ties saves work only on the last floor, so sorting pays only while floors are few.
const FEW_FLOORS: usize = 16;
/// It also pays once this many entries wait, if that is more than have been taken.
const MANY_ENTRIES: usize = 512;

const DIGIT_BITS: u32 = 6;
const BASE: u64 = 1 << DIGIT_BITS;

/// A bucket for each value of one digit.
#[derive(Clone)]
struct Level {
    firsts: [u32; BASE as usize],
    /// A bit for each bucket that may hold entries.
    in_use: u64,
}

impl Level {
    const EMPTY: Self = Self { firsts: [END; BASE as usize], in_use: 0 };

    /// Puts an entry first in the bucket of a number's last digit. Returns what was first.
    #[inline(always)]
    fn push(&mut self, number: u64, place: u32) -> u32 {
        self.in_use |= 1 << (number % BASE);
        mem::replace(&mut self.firsts[(number % BASE) as usize], place)
    }
}

impl<Key, C: Cost> Default for Ordered<Key, C> {
    fn default() -> Self {
        Self {
            entries: Vec::with_capacity(64),
            spare: END,
            floor: 0,
            rises: 0,
            taken: 0,
            ones: Level::EMPTY,
            higher: Vec::new(),
            strays: BinaryHeap::new(),
        }
    }
}

impl<Key, C: Cost> Ordered<Key, C> {
    /// Puts an entry first in its bucket, and returns the one that must follow it.
    #[inline(always)]
    fn file(&mut self, priority: C, place: u32) -> u32 {
        let number = priority.widen();
        if number < self.floor || number == u64::MAX {
            self.add_stray(priority, place);
            return END;
        }
        if number ^ self.floor < BASE {
            return self.ones.push(number, place);
        }
        let level = (number ^ self.floor).ilog2() / DIGIT_BITS;
        if self.higher.len() < level as usize {
            self.add_levels(level as usize);
        }
        self.higher[level as usize - 1].push(number >> (level * DIGIT_BITS), place)
    }

    /// The top of the floor's bucket, if a new entry belongs just under it.
    #[inline(always)]
    fn deeper_tie(&mut self, cost: C, priority: C) -> Option<&mut Entry<Key, C>> {
        if cost == priority || priority.widen() != self.floor {
            return None;
        }
        let top = self.entries.get_mut(self.ones.firsts[(self.floor % BASE) as usize] as usize)?;
        (top.cost > cost).then_some(top)
    }

    #[cold]
    fn add_stray(&mut self, priority: C, place: u32) {
        self.strays.push((Reverse(priority), place));
    }

    #[cold]
    fn add_levels(&mut self, levels: usize) {
        self.higher.resize(levels, Level::EMPTY);
    }

    /// Raises the floor to the lowest priority in any bucket. Returns false if all are empty.
    #[inline(always)]
    fn raise_floor(&mut self) -> bool {
        self.ones.in_use &= !(1 << (self.floor % BASE));
        while self.ones.in_use == 0 {
            if !self.spread_a_bucket() {
                return false;
            }
        }
        self.floor = self.floor / BASE * BASE + u64::from(self.ones.in_use.trailing_zeros());
        self.rises += 1;
        if self.rises <= FEW_FLOORS || self.entries.len() > self.taken.max(MANY_ENTRIES) {
            self.break_ties();
        }
        true
    }

    /// Puts the highest costs first in the floor's bucket, since they have the least left to go.
    fn break_ties(&mut self) {
        let (first, entries) =
            (&mut self.ones.firsts[(self.floor % BASE) as usize], &mut self.entries);
        let Entry { cost, priority, next, .. } = entries[*first as usize];
        // With no heuristic, all the costs are equal.
        if cost == priority || next == END {
            return;
        }
        let after = |&place: &u32| Some(entries[place as usize].next).filter(|&next| next != END);
        let mut places = Vec::with_capacity(entries.len().min(MANY_ENTRIES));
        places.extend(iter::successors(Some(*first), after));
        places.sort_by_key(|&place| Reverse(entries[place as usize].cost));
        *first = END;
        for place in places.into_iter().rev() {
            entries[place as usize].next = mem::replace(first, place);
        }
    }

    /// Raises the floor to the first bucket in use above level 0, and files its entries again.
    fn spread_a_bucket(&mut self) -> bool {
        let mut levels = (1..).zip(&mut self.higher);
        let Some((height, level)) = levels.find(|(_, it)| it.in_use != 0) else { return false };
        let digit = level.in_use.trailing_zeros();
        level.in_use &= !(1 << digit);
        let shift = height * DIGIT_BITS;
        self.floor = ((self.floor >> shift) / BASE * BASE + u64::from(digit)) << shift;

        let mut place = mem::replace(&mut level.firsts[digit as usize], END);
        while place != END {
            let Entry { priority, next, .. } = self.entries[place as usize];
            self.entries[place as usize].next = self.file(priority, place);
            place = next;
        }
        true
    }

    /// Unlinks the entry with the lowest priority, if that is below `limit`.
    #[inline(always)]
    fn take_below(&mut self, limit: C) -> Option<u32> {
        if let Some(&(Reverse(stray), _)) = self.strays.peek()
            && stray.widen() < self.floor
        {
            return self.take_stray_below(limit);
        }
        if self.ones.firsts[(self.floor % BASE) as usize] == END && !self.raise_floor() {
            return self.take_stray_below(limit);
        }
        let first = &mut self.ones.firsts[(self.floor % BASE) as usize];
        let entry = &self.entries[*first as usize];
        (entry.priority < limit).then(|| mem::replace(first, entry.next))
    }

    #[cold]
    fn take_stray_below(&mut self, limit: C) -> Option<u32> {
        self.strays.peek().filter(|(Reverse(priority), _)| *priority < limit)?;
        self.strays.pop().map(|(_, place)| place)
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
        let place = self.spare.min(self.entries.len() as u32);
        let next = match self.deeper_tie(cost, priority) {
            Some(top) => mem::replace(&mut top.next, place),
            None => self.file(priority, place),
        };
        let entry = Entry { key, cost, priority, next };
        match self.entries.get_mut(place as usize) {
            Some(spare) => self.spare = mem::replace(spare, entry).next,
            None => self.entries.push(entry),
        }
    }

    #[inline(always)]
    fn pop<State>(&mut self, limit: C, store: &impl Store<State, C, Key = Key>) -> Option<Key> {
        loop {
            let place = self.take_below(limit)?;
            self.taken += 1;
            let entry = &mut self.entries[place as usize];
            entry.next = mem::replace(&mut self.spare, place);
            if entry.cost == store.cost(&entry.key) {
                return Some(entry.key.clone());
            }
        }
    }
}

use std::{
    cmp::Ordering,
    collections::{BinaryHeap, VecDeque},
};

use crate::Cost;

/// A priority queue that is quickest when items come in order, as they do from a move with a fixed
/// price. Those wait in a plain queue, and only the others in a heap.
pub struct Backlog<Item, C> {
    queue: VecDeque<Ranked<Item, C>>,
    heap: BinaryHeap<Ranked<Item, C>>,
    /// The lowest priority in either.
    lowest: C,
}

impl<Item, C: Cost> Backlog<Item, C> {
    pub fn new() -> Self {
        Self { queue: VecDeque::new(), heap: BinaryHeap::new(), lowest: C::INFINITE }
    }

    /// The lowest priority, which is infinite if there is no item.
    #[inline(always)]
    pub fn lowest(&self) -> C {
        self.lowest
    }

    #[inline]
    pub fn push(&mut self, priority: C, item: Item) {
        self.lowest = self.lowest.min(priority);
        match self.queue.back().is_none_or(|last| last.priority <= priority) {
            true => self.queue.push_back(Ranked { priority, item }),
            false => self.heap.push(Ranked { priority, item }),
        }
    }

    #[inline]
    pub fn pop(&mut self) -> Option<Item> {
        let priority =
            |ranked: Option<&Ranked<Item, C>>| ranked.map_or(C::INFINITE, |it| it.priority);
        let first = match priority(self.heap.peek()) == self.lowest {
            true => self.heap.pop(),
            false => self.queue.pop_front(),
        };
        self.lowest = priority(self.heap.peek()).min(priority(self.queue.front()));
        first.map(|ranked| ranked.item)
    }
}

/// Sorts the lowest priority to the top of the heap.
struct Ranked<Item, C> {
    priority: C,
    item: Item,
}

impl<Item, C: Ord> Ord for Ranked<Item, C> {
    fn cmp(&self, other: &Self) -> Ordering {
        other.priority.cmp(&self.priority)
    }
}

impl<Item, C: Ord> PartialOrd for Ranked<Item, C> {
    fn partial_cmp(&self, other: &Self) -> Option<Ordering> {
        Some(self.cmp(other))
    }
}

impl<Item, C: Ord> PartialEq for Ranked<Item, C> {
    fn eq(&self, other: &Self) -> bool {
        self.priority == other.priority
    }
}

impl<Item, C: Ord> Eq for Ranked<Item, C> {}

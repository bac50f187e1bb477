//! Level 0 of the radix heap in [`Ordered`](crate::Ordered): a stack for each last digit.

use std::mem;

pub const DIGIT_BITS: u32 = 6;
pub const BASE: u64 = 1 << DIGIT_BITS;

/// The stacks are linked lists through one vector, so that a tiny search allocates only once.
pub struct Ones<Item> {
    /// Each item, with the place of the one below it.
    links: Vec<(Item, u32)>,
    tops: [u32; BASE as usize],
    /// The top of the stack of links that can be used again.
    spare: u32,
    /// A bit for each stack that holds items, and perhaps for the one just emptied.
    in_use: u64,
}

/// What is below the bottom of a stack.
const END: u32 = u32::MAX;

impl<Item> Ones<Item> {
    pub fn new() -> Self {
        Self { links: Vec::with_capacity(64), tops: [END; _], spare: END, in_use: 0 }
    }

    /// The item on top of a stack.
    #[inline(always)]
    pub fn peek(&self, digit: u64) -> Option<&Item> {
        self.links.get(self.tops[digit as usize] as usize).map(|(item, _)| item)
    }

    /// The lowest digit whose stack holds items, once that of `emptied` holds none.
    #[inline(always)]
    pub fn lowest_after(&mut self, emptied: u64) -> Option<u64> {
        self.in_use &= !(u64::from(self.peek(emptied).is_none()) << emptied);
        (self.in_use != 0).then(|| self.in_use.trailing_zeros().into())
    }

    /// Puts the items with the highest `rank` on top of a stack that holds some.
    #[cold]
    pub fn sort<Rank: Ord>(&mut self, digit: u64, rank: impl Fn(&Item) -> Rank)
    where
        Item: Clone,
    {
        if self.links[self.tops[digit as usize] as usize].1 == END {
            return;
        }
        let mut items = Vec::with_capacity(self.links.len());
        while self.peek(digit).is_some() {
            items.push(self.pop(digit));
        }
        items.reverse();
        items.sort_by_key(rank);
        items.into_iter().for_each(|item| self.push(digit, item));
    }

    #[inline(always)]
    pub fn push(&mut self, digit: u64, item: Item) {
        self.in_use |= 1 << digit;
        let place = self.spare.min(self.links.len() as u32);
        let link = (item, mem::replace(&mut self.tops[digit as usize], place));
        match self.links.get_mut(place as usize) {
            Some(spare) => self.spare = mem::replace(spare, link).1,
            None => self.links.push(link),
        }
    }

    /// Takes the newest item from a stack that holds some.
    #[inline(always)]
    pub fn pop(&mut self, digit: u64) -> Item
    where
        Item: Clone,
    {
        let top = &mut self.tops[digit as usize];
        let (item, below) = &mut self.links[*top as usize];
        let place = mem::replace(top, *below);
        *below = mem::replace(&mut self.spare, place);
        item.clone()
    }
}

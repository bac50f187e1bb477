//! The bound in vector form, with a lane for each handover.
//!
//! **A parking is judged before it is made.** Most lead to a dead end, and then need no shoving,
//! hashing or storing. The bound does not ask where anyone stands, only how high in its stack, so
//! all that a parking changes is one room's count and one stack's top:
//!
//! ```text
//! #...B.......#        #.B.D.......#    Room B has one leaver fewer, and the left stack has a D at
//! ###A#D#C#.###   ->   ###A#.#C#.###    height 2. That B was shoved makes no difference.
//! ```

use fearless_simd::{dispatch, prelude::*, u8x32, u16x32};
use grid::Vectors;

use super::{
    lanes::{HANDOVERS_OF, SPANS, WAITS},
    tables::{Capacity, Remainder},
};
use crate::{
    Kind,
    fast::{
        plays::Board,
        position::{Leavers, Play, Plays, Position},
        stack::{Side, Stack},
    },
};

/// The bound for one burrow.
pub struct Bound {
    /// By the count of leavers, and by room.
    remainders: Vec<[Remainder; 4]>,
    /// By the last leaver's way, and by side.
    capacities: [[Capacity; 2]; 2],
    stops: usize,
    vectors: Vectors,
}

/// What each parking from a position leads to.
#[derive(Clone, Copy, Default)]
pub struct Outlook {
    /// The parkings that there is space for, and after which some order still fits.
    pub parkings: Plays,
    /// By room and side: the bound after each of those.
    pub least_detours: [[u16; 2]; 4],
}

/// In place of the detours, where no order fits.
const DEAD_END: u16 = u16::MAX;

impl Bound {
    pub fn new(board: &Board, vectors: Vectors) -> Self {
        Self {
            remainders: Remainder::all(board),
            capacities: Side::BOTH
                .map(|way| Side::BOTH.map(|side| Capacity::new(board, way, side))),
            stops: board.stops[0].count,
            vectors,
        }
    }

    /// Judges every parking from a position.
    pub fn outlook(&self, position: &Position) -> Outlook {
        dispatch!(self.vectors.level(), simd => {
            let (leavers, stacks) = (position.leavers, self.profiles(simd, position));
            let mut with_space = Plays::default();
            for room in Kind::ALL {
                for side in Side::BOTH {
                    let [left, right] = self.room(leavers, room).blocked_at[side as usize];
                    let has_space = (stacks[0].height < left) & (stacks[1].height < right);
                    with_space.add_if(has_space, Play::Park(room, side));
                }
            }
            let mut outlook = Outlook::default();
            while let Some(play @ Play::Park(room, side)) = with_space.next() {
                let raised = stacks[side as usize].with(self.room(leavers, room).top);
                let other = stacks[side.other() as usize];
                let least = self.judge(leavers.less_one(room), side, [raised, other]);
                outlook.least_detours[room as usize][side as usize] = least;
                outlook.parkings.add_if(least != DEAD_END, play);
            }
            outlook
        })
    }

    /// The bound on a position itself, or `None` if no order fits.
    #[cfg(test)]
    pub fn least_detours(&self, position: &Position) -> Option<u32> {
        let least = dispatch!(self.vectors.level(), simd => {
            self.judge(position.leavers, Side::Left, self.profiles(simd, position))
        });
        (least != DEAD_END).then_some(least.into())
    }

    #[inline(always)]
    fn room(&self, leavers: Leavers, room: Kind) -> &Remainder {
        &self.remainders[leavers.of(room)][room as usize]
    }

    #[inline(always)]
    fn profiles<S: Simd>(&self, simd: S, position: &Position) -> [Profile<S>; 2] {
        let [left, right] = position.stacks;
        [Profile::new(simd, left, self.stops), Profile::new(simd, right, self.stops)]
    }

    /// The least detours of any order that fits. The first of the `stacks` is on this `side`.
    #[inline(always)]
    fn judge<S: Simd>(&self, leavers: Leavers, side: Side, stacks: [Profile<S>; 2]) -> u16 {
        let (simd, sides) = (stacks[0].taken.simd, [side as usize, side.other() as usize]);
        let rooms = Kind::ALL.map(|room| self.room(leavers, room));

        // Rule 7: a stack stays whole where its top is buried.
        let mut taken = [stacks[0].taken, stacks[1].taken];
        for (this, other) in [(0, 1), (1, 0)] {
            let Profile { top, height, .. } = stacks[this];
            let beneath = stacks[other].taken.max(u8x32::splat(simd, stacks[other].height_of(top)));
            let overflows_at = self.room(leavers, top).overflows_at[sides[other]];
            let is_buried = beneath.simd_ge(u8x32::load_array(simd, overflows_at));
            taken[this] = is_buried.select(u8x32::splat(simd, height), taken[this]);
        }

        // Rules 5 and 6: for each way of the last leaver, not zero where the hallway is short.
        let mut short = [u8x32::splat(simd, 0); 2];
        for span in 0..SPANS {
            let mut needed = u8x32::splat(simd, 0);
            for room in rooms {
                needed += u8x32::load_array(simd, room.needs[span]);
            }
            for (short, capacities) in short.iter_mut().zip(&self.capacities) {
                let mut unmet = needed;
                for (side, taken) in sides.into_iter().zip(taken) {
                    let outside = u8x32::load_array(simd, capacities[side].outside[span]);
                    unmet = unmet.saturating_sub(outside.saturating_sub(taken));
                }
                *short |= unmet;
            }
        }
        for (short, capacities) in short.iter_mut().zip(&self.capacities) {
            for (side, taken) in sides.into_iter().zip(taken) {
                *short |=
                    (taken + 1).saturating_sub(u8x32::load_array(simd, capacities[side].too_high));
            }
        }

        // Rule 8, over the orders that have no crowded handover still to come.
        let (mut detours, mut to_come) = (u16x32::splat(simd, 0), 0);
        for room in rooms {
            detours += u16x32::load_array(simd, room.detours);
            to_come |= room.to_come;
        }
        let crowded = short[0].min(short[1]).simd_ne(0).to_bitmask() as u32 & to_come;
        let low = u16x32::load_array(simd, HANDOVERS_OF[0]) & crowded as u16;
        let high = u16x32::load_array(simd, HANDOVERS_OF[1]) & (crowded >> 16) as u16;
        (low | high).simd_eq(0).select(detours, u16x32::splat(simd, DEAD_END)).reduce_min()
    }
}

/// All that the bound asks about a stack.
#[derive(Clone, Copy)]
struct Profile<S: Simd> {
    /// At each handover: the height of the topmost amphipod that is still waiting.
    taken: u8x32<S>,
    /// A byte for each kind: the height of its topmost, or 0.
    heights: u32,
    height: u8,
    /// Any kind will do for an empty stack, which takes no stops whether it is buried or not.
    top: Kind,
}

impl<S: Simd> Profile<S> {
    #[inline(always)]
    fn new(simd: S, stack: Stack, stops: usize) -> Self {
        let top = stack.top().map_or(Kind::A, |top| top.kind);
        let mut profile = Self { taken: u8x32::splat(simd, 0), heights: 0, height: 0, top };
        for kind in Kind::ALL {
            profile = profile.reaching(kind, stack.height_of(kind, stops));
        }
        profile
    }

    #[inline(always)]
    fn height_of(self, kind: Kind) -> u8 {
        (self.heights >> (8 * kind as u32)) as u8
    }

    /// The stack with one more on top.
    #[inline(always)]
    fn with(self, top: Kind) -> Self {
        Self { top, ..self.reaching(top, self.height + 1) }
    }

    /// The stack with the topmost of this kind at a new height, which is no lower than before.
    #[inline(always)]
    fn reaching(self, kind: Kind, height: u8) -> Self {
        let while_waiting = u8x32::load_array(self.taken.simd, WAITS[kind as usize]) & height;
        let rise = u32::from(height - self.height_of(kind));
        Self {
            taken: self.taken.max(while_waiting),
            heights: self.heights + (rise << (8 * kind as u32)),
            height: self.height.max(height),
            top: self.top,
        }
    }
}

//! The bound in vector form: all handovers at once, for a position and its eight parkings.
//!
//! **What the leavers need is added up once for each burrow.** A room always loses its leavers from
//! the top, so one running sum for each room serves every position.
//!
//! **A parking is judged before it is made.** Most are dead ends, and their counts differ little
//! from those of the position before:
//!
//! ```text
//! #.B.........#      #BD.........#    At each handover where D is still waiting, one leaver fewer
//! ###.#D#C#A###  ->  ###.#.#C#A###    needs a stop and the left stack takes 2. No other changes.
//! ```
//!
//! So the free stops are counted three times: as they are, and with either stack one higher.

use fearless_simd::{dispatch, prelude::*, u8x32, u16x32};
use grid::Vectors;

use super::{
    lanes::{HANDOVERS_OF, SPANS, WAITS},
    tables::{Capacity, Remainder, remainders},
};
use crate::{
    Kind,
    fast::{
        plays::Board,
        position::{Play, Plays, Position},
        stack::Side,
    },
};

/// The bound for one burrow.
pub struct Bound {
    /// By room, and by how many leavers it has left.
    remainders: [Vec<Remainder>; 4],
    /// By the last leaver's way, and by side.
    capacities: [[Capacity; 2]; 2],
    stops: usize,
    vectors: Vectors,
}

/// The bound on a position, and on those that are one play on.
#[derive(Clone, Copy)]
pub struct Outlook {
    now: u16,
    /// By room and side.
    parked: [[u16; 2]; 4],
    /// The parkings that there is space for, and after which some order still fits.
    pub parkings: Plays,
}

/// In place of the detours, where no order fits.
const DEAD_END: u16 = u16::MAX;

impl Outlook {
    /// The least detours from the position itself, or `u32::MAX` if no order fits.
    #[inline]
    pub fn now(&self) -> u32 {
        if self.now == DEAD_END { u32::MAX } else { self.now.into() }
    }

    /// The least detours after one of the `parkings`, or after a homecoming. The bound expects
    /// whoever can go home to do so at no cost, so that changes nothing.
    #[inline]
    pub fn after(&self, play: Play) -> u32 {
        match play {
            Play::Park(room, side) => self.parked[room as usize][side as usize].into(),
            Play::Cross(_) | Play::Return(_) => self.now(),
        }
    }
}

impl Bound {
    pub fn new(board: &Board, vectors: Vectors) -> Self {
        Self {
            remainders: Kind::ALL.map(|room| remainders(board, room)),
            capacities: Side::BOTH
                .map(|way| Side::BOTH.map(|side| Capacity::new(board, way, side))),
            stops: board.stops[0].count,
            vectors,
        }
    }

    pub fn outlook(&self, position: &Position) -> Outlook {
        dispatch!(self.vectors.level(), simd => self.outlook_with(simd, position))
    }

    #[inline(always)]
    fn outlook_with<S: Simd>(&self, simd: S, position: &Position) -> Outlook {
        let mut rooms = [&self.remainders[0][0]; 4];
        let (mut detours, mut to_come) = (u16x32::splat(simd, 0), 0);
        for room in Kind::ALL {
            let remainder = &self.remainders[room as usize][position.leavers.of(room)];
            detours += u16x32::load_array(simd, remainder.detours);
            to_come |= remainder.to_come;
            rooms[room as usize] = remainder;
        }

        let (mut taken, mut heights) = ([u8x32::splat(simd, 0); 2], [0; 2]);
        for side in 0..2 {
            for kind in Kind::ALL {
                let height = position.stacks[side].height_of(kind, self.stops);
                let while_waiting = u8x32::load_array(simd, WAITS[kind as usize]) & height;
                taken[side] = taken[side].max(while_waiting);
                heights[side] = heights[side].max(height);
            }
        }
        let raised = [u8x32::splat(simd, heights[0] + 1), u8x32::splat(simd, heights[1] + 1)];
        let left = Shortages::new(&self.capacities[0], &rooms, taken, raised);
        let right = Shortages::new(&self.capacities[1], &rooms, taken, raised);
        let crowded = short_either_way(left.now, right.now);

        let now = least_that_fits(detours, crowded & to_come);
        let mut outlook = Outlook { now, parked: [[DEAD_END; 2]; 4], parkings: Plays::default() };
        for (room, remainder) in Kind::ALL.into_iter().zip(rooms) {
            let detours = detours - u16x32::load_array(simd, remainder.top_detours);
            let others = !u8x32::load_array(simd, remainder.top_spans);
            let (waits, to_come) = (remainder.top_waits, to_come & !remainder.top_hands_over);
            for side in Side::BOTH {
                let at = side as usize;
                let raised = short_either_way(left.raised[at] & others, right.raised[at] & others);
                let least = least_that_fits(detours, (raised & waits | crowded & !waits) & to_come);
                let too_high = remainder.too_high[at];
                let has_space = (heights[0] < too_high[0]) & (heights[1] < too_high[1]);
                outlook.parked[room as usize][at] = least;
                outlook.parkings.add_if(has_space & (least != DEAD_END), Play::Park(room, side));
            }
        }
        outlook
    }
}

/// Where the hallway is short of stops at each handover, if the last leaver goes one way.
struct Shortages<S: Simd> {
    /// Not zero where it is short as the stacks stand.
    now: u8x32<S>,
    /// By side, once that stack is one higher: the bit set of the spans that are short by one stop.
    /// All eight bits are set where that is not the worst of it, so that no parking can help.
    raised: [u8x32<S>; 2],
}

impl<S: Simd> Shortages<S> {
    #[inline(always)]
    fn new(
        capacities: &[Capacity; 2],
        rooms: &[&Remainder; 4],
        taken: [u8x32<S>; 2],
        raised: [u8x32<S>; 2],
    ) -> Self {
        let simd = taken[0].simd;
        let none = u8x32::splat(simd, 0);
        let (mut now, mut spans, mut worst) = (none, [none; 2], [none; 2]);
        for span in (0..SPANS).rev() {
            let mut needed = none;
            for room in rooms {
                needed += u8x32::load_array(simd, room.needs[span]);
            }
            let left = u8x32::load_array(simd, capacities[0].outside[span]);
            let right = u8x32::load_array(simd, capacities[1].outside[span]);
            let (outside, free) =
                ([left, right], [left.saturating_sub(taken[0]), right.saturating_sub(taken[1])]);
            now |= needed.saturating_sub(free[1]).saturating_sub(free[0]);
            for side in 0..2 {
                let for_this_side = needed.saturating_sub(free[1 - side]);
                let short =
                    for_this_side.saturating_sub(outside[side].saturating_sub(raised[side]));
                // This shifts in one bit. If `short` is more than 1, the lane is replaced below.
                spans[side] = spans[side] + spans[side] + short;
                worst[side] = worst[side].max(short);
            }
        }
        for side in 0..2 {
            let own = u8x32::load_array(simd, capacities[side].too_high);
            let other = u8x32::load_array(simd, capacities[1 - side].too_high);
            let other_is_in_the_way = taken[1 - side].simd_ge(other);
            let is_lost = other_is_in_the_way | raised[side].simd_ge(own) | worst[side].simd_ge(2);
            now = other_is_in_the_way.select(!none, now);
            spans[side] = is_lost.select(!none, spans[side]);
        }
        Self { now, raised: spans }
    }
}

/// The bit set of the handovers that are short of stops whichever way the last leaver goes.
#[inline(always)]
fn short_either_way<S: Simd>(left: u8x32<S>, right: u8x32<S>) -> u32 {
    left.min(right).simd_ne(0).to_bitmask() as u32
}

/// The least detours of any order that has no crowded handover.
#[inline(always)]
fn least_that_fits<S: Simd>(detours: u16x32<S>, crowded: u32) -> u16 {
    let simd = detours.simd;
    let low = u16x32::load_array(simd, HANDOVERS_OF[0]) & crowded as u16;
    let high = u16x32::load_array(simd, HANDOVERS_OF[1]) & (crowded >> 16) as u16;
    (low | high).simd_eq(0).select(detours, u16x32::splat(simd, DEAD_END)).reduce_min()
}

//! A lower bound on the detours to come, from the order in which the rooms open.
//!
//! **5. Drop a position in which no order of opening the rooms fits the hallway.**
//!
//! At the moment that a room opens, everyone who has left a room and whose home is still closed is
//! parked. Each stands clear of its own way home, and of the door just used:
//!
//! ```text
//! #AB.........#    Room A cannot open first. Its three Ds must park clear of all four doors,
//! ###D#.#.#C###    and only the two stops at the right end are both clear and free.
//!   #D#B#C#A#
//!   #D#B#C#A#
//! ```
//!
//! So for each *span* of doors, those who must keep clear of it are counted against the free stops
//! outside it. An order fits if every count does, at each of its four openings.
//!
//! **6. Whoever leaves before its home opens must park,** at least one cell off its way.
//!
//! ```text
//! ###B#A#C#D###    If room A opens first, B parks and spends 20 more. If room B does, A spends 2.
//! ```
//!
//! The cheapest order that fits is the heuristic.

use std::array;

use fearless_simd::{prelude::*, u8x32, u16x32};

use super::{
    openings::{
        ByOpening, ByOrder, KEEPS_CLEAR, OPENINGS_OF, PARKS, ROOMS, SPAN_ENDS, SPANS, WAITS,
        lanes_of_room,
    },
    plays::Board,
    position::Position,
    stack::{Side, detour},
};
use crate::Kind;

/// What those who must still leave one room will need.
#[derive(Clone, Copy, Default)]
#[repr(align(64))]
struct Needs {
    detours: ByOrder,
    /// By span: how many stops outside it.
    stops: [ByOpening; SPANS],
}

/// The tables for one burrow.
pub struct Orders {
    /// By room, and by how many must still leave it.
    needs: [Vec<Needs>; 4],
    /// By side and span: the stops outside it.
    outside: [[ByOpening; SPANS]; 2],
    /// By side: the stops past the opening room's door.
    past_door: [ByOpening; 2],
    stops: usize,
}

impl Orders {
    pub fn new(board: &Board) -> Self {
        let needs = Kind::ALL.map(|room| {
            let mut sums = vec![Needs::default(); board.leavers(room).len() + 1];
            for (below, &kind) in board.leavers(room).iter().enumerate() {
                let (Needs { detours, stops }, least) = (sums[below], detour(kind, 1) as u16);
                let parks = PARKS[room as usize][kind as usize];
                let keeps_clear = &KEEPS_CLEAR[room as usize][kind as usize];
                sums[below + 1] = Needs {
                    detours: array::from_fn(|order| detours[order] + parks[order] * least),
                    stops: array::from_fn(|span| {
                        array::from_fn(|lane| stops[span][lane] + keeps_clear[span][lane])
                    }),
                };
            }
            sums
        });
        let stops = board.stops[0].count;
        let past = |side: Side, rooms: ByOpening| {
            let by_room = Kind::ALL.map(|room| stops - board.stops[side as usize].past_door(room));
            rooms.map(|room| by_room[usize::from(room) % 4] as u8)
        };
        let outside = Side::BOTH.map(|side| SPAN_ENDS[side as usize].map(|ends| past(side, ends)));
        Self { needs, outside, past_door: Side::BOTH.map(|side| past(side, ROOMS)), stops }
    }

    /// How full the hallway will be at each opening.
    #[inline(always)]
    pub fn outlook<S: Simd>(&self, simd: S, position: &Position) -> Outlook<'_, S> {
        let none = u8x32::splat(simd, 0);
        let mut outlook = Outlook {
            orders: self,
            simd,
            needed: [none; SPANS],
            taken: [none; 2],
            heights: [0; 2],
            detours: u16x32::splat(simd, 0),
            to_come: 0,
        };
        for room in Kind::ALL {
            let needs = &self.needs[room as usize][position.leavers.of(room)];
            outlook.to_come |=
                u64::from(!position.leavers.is_open(room)) * lanes_of_room(room as usize);
            outlook.detours += u16x32::load_array(simd, needs.detours);
            for (needed, &stops) in outlook.needed.iter_mut().zip(&needs.stops) {
                *needed += u8x32::load_array(simd, stops);
            }
        }
        for side in Side::BOTH {
            for kind in Kind::ALL {
                outlook.take(
                    side,
                    kind,
                    position.stacks[side as usize].height_of(kind, self.stops),
                );
            }
        }
        outlook
    }
}

/// What a position asks of the hallway, with a lane for each opening.
#[derive(Clone, Copy)]
pub struct Outlook<'a, S: Simd> {
    orders: &'a Orders,
    simd: S,
    /// By span: the stops outside it that are needed by those who have yet to park.
    needed: [u8x32<S>; SPANS],
    /// By side: the stops, counted from the hallway's end, that its stack will still take up.
    taken: [u8x32<S>; 2],
    heights: [u8; 2],
    /// By order: the least that its detours add up to.
    detours: u16x32<S>,
    /// The bit set of the openings whose room is still closed.
    to_come: u64,
}

impl<S: Simd> Outlook<'_, S> {
    /// The least that the detours from here can add up to, or `u32::MAX` if no order fits.
    #[inline(always)]
    pub fn least_detours(&self) -> u32 {
        match self
            .fitting_orders()
            .select(self.detours, u16x32::splat(self.simd, u16::MAX))
            .reduce_min()
        {
            u16::MAX => u32::MAX,
            least => least.into(),
        }
    }

    /// Whether some order fits once this amphipod has left its room and parked on that side.
    #[inline(always)]
    pub fn allows_parking(mut self, kind: Kind, room: Kind, side: Side) -> bool {
        for (needed, &met) in self.needed.iter_mut().zip(&KEEPS_CLEAR[room as usize][kind as usize])
        {
            *needed -= u8x32::load_array(self.simd, met);
        }
        self.take(side, kind, self.heights[side as usize] + 1);
        self.fitting_orders().any_true()
    }

    /// An amphipod holds a stack at its own height for as long as its home is closed.
    #[inline(always)]
    fn take(&mut self, side: Side, kind: Kind, height: u8) {
        let waiting = u8x32::load_array(self.simd, WAITS[kind as usize]) & height;
        self.taken[side as usize] = self.taken[side as usize].max(waiting);
        self.heights[side as usize] = self.heights[side as usize].max(height);
    }

    #[inline(always)]
    fn fitting_orders(&self) -> fearless_simd::mask16x32<S> {
        let Self { orders, simd, taken: [left, right], .. } = *self;
        let mut short = left.saturating_sub(u8x32::load_array(simd, orders.past_door[0]))
            | right.saturating_sub(u8x32::load_array(simd, orders.past_door[1]));
        for (span, needed) in self.needed.iter().enumerate() {
            let free = u8x32::load_array(simd, orders.outside[0][span]).saturating_sub(left)
                + u8x32::load_array(simd, orders.outside[1][span]).saturating_sub(right);
            short |= needed.saturating_sub(free);
        }
        let crowded = short.simd_ne(0).to_bitmask() & self.to_come;
        let low = u16x32::load_array(simd, OPENINGS_OF[0]) & crowded as u16;
        let high = u16x32::load_array(simd, OPENINGS_OF[1]) & (crowded >> 16) as u16;
        (low | high).simd_eq(0)
    }
}

//! What the vector form works out once for each burrow.
//!
//! A room loses its leavers from the top, so all that matters of it is how many it has left. One
//! running sum for each room therefore serves every position:
//!
//! ```text
//! #B#    with 3 left: what D, C and B need
//! #C#    with 2 left: what D and C need
//! #D#    with 1 left: what D needs
//! ```

use std::array;

use super::lanes::{
    ByHandover, ByOrder, KEEPS_CLEAR, LANES, PARKS, SPAN_ENDS, SPANS, WAITS, lanes_of_room,
};
use crate::{
    Kind,
    fast::{
        plays::Board,
        stack::{Side, detour},
    },
};

/// A room with some number of leavers left.
#[derive(Clone, Copy)]
#[repr(C, align(32))]
pub struct Remainder {
    /// By span: how many stops they need outside it (rule 5).
    pub needs: [ByHandover; SPANS],
    /// By side: the height at which its stack cannot take all who will be waiting (rule 7).
    pub overflows_at: [ByHandover; 2],
    /// The least that their detours add up to (rule 8).
    pub detours: ByOrder,
    /// The bit set of this room's handovers, unless it is ready.
    pub to_come: u32,
    /// The next to leave, if anybody is left.
    pub top: Kind,
    /// By the side on which the top parks: the height of each stack that leaves it no space.
    pub blocked_at: [[u8; 2]; 2],
}

impl Remainder {
    const READY: Self = Self {
        needs: [[0; LANES]; SPANS],
        overflows_at: [[u8::MAX; LANES]; 2],
        detours: [0; LANES],
        to_come: 0,
        top: Kind::A,
        blocked_at: [[0; 2]; 2],
    };

    /// By count and room: the room with only its lowest leavers left, as many as the count.
    pub fn all(board: &Board) -> Vec<[Self; 4]> {
        let leavers = Kind::ALL.map(|room| board.leavers(&board.start, room));
        let most = leavers.iter().fold(0, |most, leavers| most.max(leavers.len()));
        let mut all = vec![[Self::READY; 4]; most + 1];
        for (room, leavers) in Kind::ALL.into_iter().zip(leavers) {
            for (below, &kind) in leavers.iter().enumerate() {
                all[below + 1][room as usize] = all[below][room as usize];
                all[below + 1][room as usize].add_on_top(board, room, kind);
            }
        }
        all
    }

    fn add_on_top(&mut self, board: &Board, room: Kind, kind: Kind) {
        let (from, home, lanes) = (room as usize, kind as usize, lanes_of_room(room as usize));
        for (needs, keeps_clear) in self.needs.iter_mut().zip(&KEEPS_CLEAR[from][home]) {
            *needs = array::from_fn(|lane| needs[lane] + keeps_clear[lane]);
            // At its own room's handover, the last leaver's stop comes out of the capacity instead.
            if self.to_come == 0 {
                needs[lanes.clone()].fill(0);
            }
        }
        let (parks, least) = (&PARKS[from][home], detour(kind, 1) as u16);
        self.detours = array::from_fn(|order| self.detours[order] + parks[order] * least);
        (self.to_come, self.top) = (0xff << lanes.start, kind);

        for side in Side::BOTH {
            let (own, other) = (side as usize, side.other() as usize);
            let outside = Kind::ALL.map(|door| board.stops[own].outside(door) as u8);
            let clear_of_its_way = outside[from].min(outside[home]);
            self.blocked_at[own][own] = clear_of_its_way;
            self.blocked_at[own][other] = board.stops[other].outside(room) as u8 + 1;

            // It needs a stop of its own, and those below it in the room land one higher.
            let (clear_of_door, before) = (by_room(outside), self.overflows_at[own]);
            self.overflows_at[own] = array::from_fn(|lane| {
                let raised = before[lane].saturating_sub(1);
                let with_it = raised.min(clear_of_its_way).min(clear_of_door[lane]);
                if WAITS[home][lane] == 0 { before[lane] } else { with_it }
            });
        }
    }
}

/// Spreads a count for each room over that room's handovers.
fn by_room(counts: [u8; 4]) -> ByHandover {
    let mut lanes = [0; LANES];
    (0..4).for_each(|room| lanes[lanes_of_room(room)].fill(counts[room]));
    lanes
}

/// The stops on one side of the hallway at each handover, given the last leaver's way (rule 6).
#[derive(Clone, Copy, Default)]
#[repr(align(32))]
pub struct Capacity {
    /// By span: the stops outside it.
    pub outside: [ByHandover; SPANS],
    /// The height at which this side's stack is in the last leaver's way.
    pub too_high: ByHandover,
}

impl Capacity {
    pub fn new(board: &Board, way: Side, side: Side) -> Self {
        let outside = Kind::ALL.map(|door| board.stops[side as usize].outside(door) as u8);
        let mut capacity = Self::default();
        for room in Kind::ALL {
            let past_door = outside[room as usize];
            let last = board.leavers(&board.start, room).first().filter(|_| side == way);
            for lane in lanes_of_room(room as usize) {
                capacity.too_high[lane] = last.map_or(past_door + 1, |&last| {
                    let past_home = outside[last as usize];
                    let goes_home = WAITS[last as usize][lane] == 0 && past_home < past_door;
                    past_door.min(past_home) + u8::from(goes_home)
                });
            }
        }
        let caps = capacity.too_high.map(|height| height.saturating_sub(1));
        for (span, capped) in capacity.outside.iter_mut().enumerate() {
            let stops =
                by_room(array::from_fn(|room| outside[SPAN_ENDS[room][span][side as usize]]));
            *capped = array::from_fn(|lane| stops[lane].min(caps[lane]));
        }
        capacity
    }
}

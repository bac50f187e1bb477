//! What the vector form works out once for each burrow.
//!
//! A room loses its leavers from the top, so all that matters of it is how many it has left. One
//! running sum for each room therefore serves every position:
//!
//! ```text
//! #B#    with 2 left: the needs of C and D, and what changes when C parks
//! #C#    with 1 left: the needs of D, and what changes when D parks
//! #D#    with 0 left: nothing
//! ```

use std::array;

use super::lanes::{
    ByHandover, ByOrder, KEEPS_CLEAR, PARKS, SPAN_ENDS, SPANS, SPANS_KEPT_CLEAR, WAITS, WAITS_BITS,
    lanes_of_room,
};
use crate::{
    Kind,
    fast::{
        plays::Board,
        stack::{Side, detour},
    },
};

/// A room with some number of leavers left.
#[derive(Clone, Copy, Default)]
#[repr(C, align(32))]
pub struct Remainder {
    /// The least that their detours add up to (rule 7).
    pub detours: ByOrder,
    /// By span: how many stops they need outside it (rule 5).
    pub needs: [ByHandover; SPANS],
    /// The part of `detours` that is the top leaver's.
    pub top_detours: ByOrder,
    /// The bit set of the spans in which the top leaver is among the `needs`.
    pub top_spans: ByHandover,
    /// The bit set of the handovers at which the top leaver will be waiting.
    pub top_waits: u32,
    /// The bit set of this room's handovers, unless it is ready.
    pub to_come: u32,
    /// The same, if the top leaver is the last.
    pub top_hands_over: u32,
    /// By the side on which the top leaver parks: the height of each stack that leaves no space.
    pub too_high: [[u8; 2]; 2],
}

/// The room with none of its leavers, with the lowest, with the lowest two, and so on.
pub fn remainders(board: &Board, room: Kind) -> Vec<Remainder> {
    let (leavers, lanes) = (board.leavers(&board.start, room), lanes_of_room(room as usize));
    let outside = |side: Side, door: Kind| board.stops[side as usize].outside(door) as u8;
    let mut remainders = vec![Remainder::default(); leavers.len() + 1];
    for (count, &kind) in (1..).zip(leavers) {
        let [below, this] = &mut remainders[count - 1..=count] else { unreachable!() };
        let (from, home, least) = (room as usize, kind as usize, detour(kind, 1) as u16);
        this.top_detours = array::from_fn(|order| PARKS[from][home][order] * least);
        this.detours = array::from_fn(|order| below.detours[order] + this.top_detours[order]);
        for (span, keeps_clear) in KEEPS_CLEAR[from][home].iter().enumerate() {
            this.needs[span] = array::from_fn(|lane| below.needs[span][lane] + keeps_clear[lane]);
        }
        (this.top_spans, this.top_waits) = (SPANS_KEPT_CLEAR[from][home], WAITS_BITS[home]);
        this.to_come = 0xff << lanes.start;
        if count == 1 {
            // At its own room's handover, the last leaver's stop comes out of the capacity instead.
            this.needs.iter_mut().for_each(|needs| needs[lanes.clone()].fill(0));
            this.top_hands_over = this.to_come;
        }
        for side in Side::BOTH {
            let too_high = &mut this.too_high[side as usize];
            too_high[side as usize] = outside(side, room).min(outside(side, kind));
            too_high[side.other() as usize] = outside(side.other(), room) + 1;
        }
    }
    remainders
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
            let (lanes, past_door) = (lanes_of_room(room as usize), outside[room as usize]);
            for (stops, ends) in capacity.outside.iter_mut().zip(&SPAN_ENDS[room as usize]) {
                stops[lanes.clone()].fill(outside[ends[side as usize]]);
            }
            let last = board.leavers(&board.start, room).first().filter(|_| side == way);
            for lane in lanes {
                capacity.too_high[lane] = last.map_or(past_door + 1, |&last| {
                    let past_home = outside[last as usize];
                    let goes_home = WAITS[last as usize][lane] == 0 && past_home < past_door;
                    past_door.min(past_home) + u8::from(goes_home)
                });
            }
        }
        let caps = capacity.too_high.map(|height| height.saturating_sub(1));
        for stops in &mut capacity.outside {
            *stops = array::from_fn(|lane| stops[lane].min(caps[lane]));
        }
        capacity
    }
}

//! The tables that lay the bound out in vector lanes. They are worked out at compile time.
//!
//! A handover is a room together with the set of rooms that were ready before it. There are 4 rooms
//! and 8 sets of the other three, so a vector of 32 bytes holds one count for every handover:
//!
//! ```text
//! lane      0  1  2  3   4  5   6   7     8  9  10  ...  31
//! room      A  A  A  A   A  A   A   A     B  B  B   ...  D
//! earlier   -  B  C  BC  D  BD  CD  BCD   -  A  C   ...  ABC
//! ```
//!
//! An order is four of those lanes. For example, B A C D is lanes 8, 1, 19 and 31. A second kind of
//! vector has a lane for each of the 24 orders.

use std::ops::Range;

pub const LANES: usize = 32;
const ORDERS: usize = 24;
/// The spans that hold one door. For door B they begin at A or B and end at B, C or D, which makes
/// six. Doors A and D are in only four, so they list two of them twice.
pub const SPANS: usize = 6;

/// A count for each handover.
pub type ByHandover = [u8; LANES];
/// A number for each order. The spare lanes repeat the first orders.
pub type ByOrder = [u16; LANES];

/// The lanes of one room's handovers.
pub const fn lanes_of_room(room: usize) -> Range<usize> {
    8 * room..8 * room + 8
}

/// The moment at which `room` becomes ready, after the rooms in the bit set `earlier`.
#[derive(Clone, Copy)]
struct Handover {
    room: usize,
    earlier: usize,
}

impl Handover {
    const fn in_lane(lane: usize) -> Self {
        // The lane has three bits for the other rooms. A zero goes in for the room itself.
        let (room, others) = (lane / 8, lane % 8);
        let below = (1 << room) - 1;
        Self { room, earlier: others & below | (others & !below) << 1 }
    }

    const fn follows(self, room: usize) -> bool {
        self.earlier >> room & 1 == 1
    }

    /// Whether a leaver of `room` is waiting for `home` by now, and must keep clear of a span.
    const fn keeps_clear(self, span: usize, room: usize, home: usize) -> bool {
        let [first, last] = span_around(self.room, span);
        let is_waiting = (room == self.room || self.follows(room)) && !self.follows(home);
        let covers_first = room <= first || home <= first || self.room == first;
        let covers_last = room >= last || home >= last || self.room == last;
        is_waiting && covers_first && covers_last
    }
}

/// The leftmost and the rightmost door of one of the spans that hold this door.
const fn span_around(door: usize, span: usize) -> [usize; 2] {
    let firsts = door + 1;
    [span % firsts, door + span / firsts % (4 - door)]
}

/// Builds an array at compile time, where there are no closures: `table![i < 4 => i * i]`.
macro_rules! table {
    ($index:ident < $len:expr => $value:expr) => {{
        let mut $index = 0;
        let mut table = [$value; $len];
        while $index < $len {
            table[$index] = $value;
            $index += 1;
        }
        table
    }};
}

/// By door, span and side: the door that ends the span on that side.
pub static SPAN_ENDS: [[[usize; 2]; SPANS]; 4] =
    table![door < 4 => table![span < SPANS => span_around(door, span)]];

/// By room, home and span: 1 at each handover where such a leaver must keep clear of the span.
pub static KEEPS_CLEAR: [[[ByHandover; SPANS]; 4]; 4] = table![room < 4 => table![home < 4 =>
    table![span < SPANS => table![lane < LANES =>
        Handover::in_lane(lane).keeps_clear(span, room, home) as u8]]]];

/// By kind: all ones at each handover where it is still waiting for its home.
pub static WAITS: [ByHandover; 4] = table![home < 4 => table![lane < LANES =>
    if Handover::in_lane(lane).follows(home) { 0 } else { u8::MAX }]];

/// The lanes of each order's four handovers, as the low and the high half of a bit set.
pub static HANDOVERS_OF: [ByOrder; 2] = table![half < 2 => table![order < LANES =>
    (lanes_of(earlier_rooms(order % ORDERS)) >> (16 * half)) as u16]];

/// By room and home: 1 in each order where such a leaver must park.
pub static PARKS: [[ByOrder; 4]; 4] = table![room < 4 => table![home < 4 => table![order < LANES =>
    (earlier_rooms(order % ORDERS)[room] >> home & 1 == 0) as u16]]];

/// By room: the bit set of those that come before it in an order. The order's number picks one of
/// four rooms, then one of the other three, and so on.
const fn earlier_rooms(mut order: usize) -> [usize; 4] {
    let (mut unpicked, mut left) = ([0, 1, 2, 3], 4);
    let (mut earlier, mut picked) = ([0; 4], 0);
    while left > 0 {
        let room = unpicked[order % left];
        unpicked[order % left] = unpicked[left - 1];
        (order, left) = (order / left, left - 1);
        earlier[room] = picked;
        picked |= 1 << room;
    }
    earlier
}

/// The bit set of the lanes in which each room has these earlier rooms.
const fn lanes_of(earlier: [usize; 4]) -> u32 {
    let (mut lanes, mut lane) = (0, 0);
    while lane < LANES {
        let handover = Handover::in_lane(lane);
        lanes |= ((handover.earlier == earlier[handover.room]) as u32) << lane;
        lane += 1;
    }
    lanes
}

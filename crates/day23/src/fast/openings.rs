//! The geometry behind [`orders`](super::orders), worked out at compile time.
//!
//! Only 32 *openings* can occur: a room, and which of the other three opened before it. Each is a
//! lane of a vector, so all are checked at once. So is each of the 24 *orders* of the four rooms.

pub const LANES: usize = 32;
const ORDERS: usize = 24;
/// A door in the middle lies in 2 x 3 spans. One at an end repeats some of its 4.
pub const SPANS: usize = 6;

/// A count for each opening.
pub type ByOpening = [u8; LANES];
/// A number for each order. The spare lanes repeat the first orders.
pub type ByOrder = [u16; LANES];

/// The moment at which `room` opens, after the rooms in the bit set `earlier`.
#[derive(Clone, Copy)]
struct Opening {
    room: usize,
    earlier: usize,
}

impl Opening {
    const fn in_lane(lane: usize) -> Self {
        let (room, others) = (lane / 8, lane % 8);
        let below = (1 << room) - 1;
        Self { room, earlier: others & below | (others & !below) << 1 }
    }

    const fn follows(self, room: usize) -> bool {
        self.earlier >> room & 1 == 1
    }

    /// The first and last door of one of the spans around this room's door.
    const fn span(self, span: usize) -> [usize; 2] {
        let firsts = self.room + 1;
        [span % firsts, self.room + span / firsts % (4 - self.room)]
    }

    /// Whether an amphipod from this room, and with this home, is parked clear of the span.
    const fn keeps_clear(self, span: usize, room: usize, home: usize) -> bool {
        let [first, last] = self.span(span);
        let is_parked = (room == self.room || self.follows(room)) && !self.follows(home);
        let covers_first = room <= first || home <= first || self.room == first;
        let covers_last = room >= last || home >= last || self.room == last;
        is_parked && covers_first && covers_last
    }
}

/// The bit set of the lanes in which this room opens.
pub const fn lanes_of_room(room: usize) -> u64 {
    0xff << (8 * room)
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

/// By room, home and span: 1 in each lane where such an amphipod keeps clear of the span.
pub static KEEPS_CLEAR: [[[ByOpening; SPANS]; 4]; 4] = table![room < 4 => table![home < 4 =>
    table![span < SPANS => table![lane < LANES =>
        Opening::in_lane(lane).keeps_clear(span, room, home) as u8]]]];

/// By kind: all ones in each lane where its home is still closed.
pub static WAITS: [ByOpening; 4] = table![home < 4 => table![lane < LANES =>
    if Opening::in_lane(lane).follows(home) { 0 } else { u8::MAX }]];

/// By side and span: the room whose door ends the span on that side.
pub static SPAN_ENDS: [[ByOpening; SPANS]; 2] = table![side < 2 => table![span < SPANS =>
    table![lane < LANES => Opening::in_lane(lane).span(span)[side] as u8]]];

/// The room that opens.
pub static ROOMS: ByOpening = table![lane < LANES => Opening::in_lane(lane).room as u8];

/// The lanes of each order's four openings, as the low and the high half of a bit set.
pub static OPENINGS_OF: [ByOrder; 2] = table![half < 2 => table![order < LANES =>
    (lanes_of(earlier_rooms(order % ORDERS)) >> (16 * half)) as u16]];

/// By room and home: 1 in each order where such an amphipod must park.
pub static PARKS: [[ByOrder; 4]; 4] = table![room < 4 => table![home < 4 => table![order < LANES =>
    (earlier_rooms(order % ORDERS)[room] >> home & 1 == 0) as u16]]];

/// By room: those that open before it. `order` is a choice among four rooms, then three, then two.
const fn earlier_rooms(mut order: usize) -> [usize; 4] {
    let (mut closed, mut left) = ([0, 1, 2, 3], 4);
    let (mut earlier, mut open) = ([0; 4], 0);
    while left > 0 {
        let room = closed[order % left];
        closed[order % left] = closed[left - 1];
        (order, left) = (order / left, left - 1);
        earlier[room] = open;
        open |= 1 << room;
    }
    earlier
}

const fn lanes_of(earlier: [usize; 4]) -> u32 {
    let (mut lanes, mut lane) = (0, 0);
    while lane < LANES {
        let opening = Opening::in_lane(lane);
        lanes |= ((opening.earlier == earlier[opening.room]) as u32) << lane;
        lane += 1;
    }
    lanes
}

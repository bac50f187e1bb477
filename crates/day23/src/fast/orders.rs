//! A lower bound on the detours to come, from the order in which the rooms open.
//!
//! **5. Drop a position in which no order of opening the rooms fits the hallway.**
//!
//! At the moment that a room opens, everyone who has left a room and whose home is still closed is
//! parked. Each stands clear of its own way home, and of the door just used:
//!
//! ```text
//! #AB.........#    Room C cannot open first. Its A, A and B need stops that are off their way.
//! ###C#D#A#D###    Those on the left are taken but one, which only B can use. That leaves the
//!   #C#D#A#B#      three on the right. Had room D's amphipods to wait too, they would not fit.
//! ```
//!
//! So for each *span* of doors, those who must keep clear of it are counted against the free stops
//! outside it. An order fits if every count does, at each of its four openings.
//!
//! **6. Whoever leaves before its home opens must park,** at least one cell off its way. The
//! cheapest order that fits is the heuristic.
//!
//! Only 32 openings can occur: a room, and which of the other three opened before it. Each is a
//! lane of a small array, so the compiler checks them all at once with vector instructions.

use std::array;

use super::{
    plays::{Board, Position},
    stack::{Side, Stack, detour},
};
use crate::Kind;

const OPENINGS: usize = 32;
const ORDERS: usize = 24;
/// A door in the middle lies in 2 x 3 spans. One at an end repeats some of its 4.
const SPANS: usize = 6;

/// A number for each opening.
type Lanes = [u8; OPENINGS];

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
static KEEPS_CLEAR: [[[Lanes; SPANS]; 4]; 4] = table![room < 4 => table![home < 4 =>
    table![span < SPANS => table![lane < OPENINGS =>
        Opening::in_lane(lane).keeps_clear(span, room, home) as u8]]]];

/// By kind: all ones in each lane where its home is still closed.
static WAITS: [Lanes; 4] = table![home < 4 => table![lane < OPENINGS =>
    if Opening::in_lane(lane).follows(home) { 0 } else { u8::MAX }]];

/// By order and room: the bit set of the rooms that open before it.
static EARLIER: [[usize; 4]; ORDERS] = table![order < ORDERS => earlier_rooms(order)];

/// By order: the bit set of the lanes of its four openings.
static LANES_OF: [u32; ORDERS] = table![order < ORDERS => lanes_of(EARLIER[order])];

/// By room and home: 1 in each order where such an amphipod must park.
static PARKS: [[[u16; ORDERS]; 4]; 4] = table![room < 4 => table![home < 4 =>
    table![order < ORDERS => (EARLIER[order][room] >> home & 1 == 0) as u16]]];

/// Reads `order` as a choice among four rooms, then three, then two.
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
    while lane < OPENINGS {
        let opening = Opening::in_lane(lane);
        lanes |= ((opening.earlier == earlier[opening.room]) as u32) << lane;
        lane += 1;
    }
    lanes
}

/// What those who must still leave one room will need.
#[derive(Clone, Copy, Default)]
struct Needs {
    stops: [Lanes; SPANS],
    detours: [u16; ORDERS],
}

/// The tables for one burrow.
pub struct Orders {
    /// By room, and by how many must still leave it.
    needs: [Vec<Needs>; 4],
    /// By side and span: the stops outside it.
    outside: [[Lanes; SPANS]; 2],
    /// By side: the stops past the opening room's door.
    past_door: [Lanes; 2],
    stops: usize,
}

impl Orders {
    pub fn new(board: &Board) -> Self {
        let needs = Kind::ALL.map(|room| {
            let mut sums = Vec::with_capacity(board.leavers(room).len() + 1);
            let mut sum = Needs::default();
            sums.push(sum);
            for &kind in board.leavers(room) {
                let (room, home) = (room as usize, kind as usize);
                sum.stops = zip(sum.stops, KEEPS_CLEAR[room][home], |a, b| zip(a, b, |a, b| a + b));
                let least = detour(kind, 1) as u16;
                sum.detours = zip(sum.detours, PARKS[room][home], |sum, parks| sum + parks * least);
                sums.push(sum);
            }
            sums
        });
        let stops = board.stops[0].count;
        let past = |side: Side, room: usize| {
            (stops - board.stops[side as usize].past_door(Kind::ALL[room])) as u8
        };
        let outside = Side::BOTH.map(|side| {
            array::from_fn(|span| {
                array::from_fn(|lane| past(side, SPAN_ENDS[span][lane][side as usize]))
            })
        });
        let past_door = Side::BOTH.map(|side| array::from_fn(|lane| past(side, lane / 8)));
        Self { needs, outside, past_door, stops }
    }

    /// The least that the detours from here can add up to, or `u32::MAX` if no order fits.
    #[inline]
    pub fn least_detours(&self, position: &Position) -> u32 {
        let needs: [_; 4] = array::from_fn(|r| &self.needs[r][usize::from(position.leavers[r])]);
        let [left, right] = position.stacks.map(|stack| self.taken(stack));

        let mut short = [0; OPENINGS];
        for lane in 0..OPENINGS {
            short[lane] = left[lane].saturating_sub(self.past_door[0][lane])
                | right[lane].saturating_sub(self.past_door[1][lane]);
        }
        for span in 0..SPANS {
            for lane in 0..OPENINGS {
                let free = self.outside[0][span][lane].saturating_sub(left[lane])
                    + self.outside[1][span][lane].saturating_sub(right[lane]);
                let needed: u8 = needs.iter().map(|needs| needs.stops[span][lane]).sum();
                short[lane] |= needed.saturating_sub(free);
            }
        }
        let mut blocked = 0;
        for lane in 0..OPENINGS {
            blocked |= u32::from(short[lane] != 0) << lane;
        }
        for room in 0..4 {
            blocked &= !((u32::from(position.leavers[room] == 0) * 0xff) << (8 * room));
        }

        let mut least = u16::MAX;
        for order in 0..ORDERS {
            let detours: u16 = needs.iter().map(|needs| needs.detours[order]).sum();
            least = least.min(if blocked & LANES_OF[order] == 0 { detours } else { u16::MAX });
        }
        if least == u16::MAX { u32::MAX } else { least.into() }
    }

    /// How many stops, counted from the hallway's end, a stack still takes up at each opening.
    #[inline]
    fn taken(&self, mut stack: Stack) -> Lanes {
        let (mut taken, mut height) = ([0; OPENINGS], 0);
        while let Some(parked) = stack.bottom() {
            height = if parked.is_pinned { (self.stops - parked.place) as u8 } else { height + 1 };
            taken =
                zip(taken, WAITS[parked.kind as usize], |taken, waits| taken.max(waits & height));
            stack = stack.without(parked);
        }
        taken
    }
}

static SPAN_ENDS: [[[usize; 2]; OPENINGS]; SPANS] =
    table![span < SPANS => table![lane < OPENINGS => Opening::in_lane(lane).span(span)]];

#[inline(always)]
fn zip<Item: Copy, const LEN: usize>(
    a: [Item; LEN],
    b: [Item; LEN],
    combine: impl Fn(Item, Item) -> Item,
) -> [Item; LEN] {
    array::from_fn(|at| combine(a[at], b[at]))
}

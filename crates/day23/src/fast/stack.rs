//! The amphipods that are parked at one end of the hallway.

use crate::{Kind, Layout, burrow::MAX_HALLWAY};

/// The most cells on which an amphipod may stop: all but the four doors.
pub const MAX_STOPS: usize = MAX_HALLWAY - 4;

/// An end of the hallway.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Side {
    Left,
    Right,
}

impl Side {
    pub const BOTH: [Self; 2] = [Self::Left, Self::Right];

    pub fn other(self) -> Self {
        Self::BOTH[1 - self as usize]
    }
}

/// The hallway's stops, numbered towards one end, so that the same code serves both ends.
///
/// ```text
///  65 4 3 2 10     places for the left side
/// #...........#
///  01 2 3 4 56     places for the right side
/// ```
pub struct Stops {
    pub count: usize,
    /// The hallway cell at each place.
    cells: [u8; 16],
    past_door: [u8; 4],
}

impl Stops {
    pub fn towards(side: Side, layout: Layout) -> Self {
        let mut stops = Self { count: 0, cells: [0; 16], past_door: [0; 4] };
        for step in 0..layout.hallway() {
            let cell = if side == Side::Right { step } else { layout.hallway() - 1 - step };
            match layout.room_below(cell) {
                Some(room) => stops.past_door[room as usize] = stops.count as u8,
                None => {
                    stops.cells[stops.count] = cell as u8;
                    stops.count += 1;
                }
            }
        }
        stops
    }

    pub fn cell(&self, place: usize) -> usize {
        self.cells[place % 16].into()
    }

    /// How many stops lie between a room's door and this end of the hallway.
    pub fn outside(&self, room: Kind) -> usize {
        self.count - self.past_door(room)
    }

    /// The first place past a room's door.
    pub fn past_door(&self, room: Kind) -> usize {
        self.past_door[room as usize].into()
    }
}

/// An amphipod in the hallway.
#[derive(Clone, Copy, Debug)]
pub struct Parked {
    pub kind: Kind,
    pub place: usize,
    /// It was drawn in the hallway, so where it stands is not ours to choose.
    pub is_pinned: bool,
}

/// Parked amphipods, four bits to a place: two for the kind, and a flag each for pinned and taken.
///
/// Place 0 has the lowest bits, so the top of the stack, which is the amphipod furthest from this
/// end of the hallway, is found by counting trailing zeros.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Stack(u64);

const KIND: u64 = 0b0011;
const PINNED: u64 = 0b0100;
const TAKEN: u64 = 0b1000;
/// The lowest bit of every place. Multiplying by it copies four bits into all places.
const EACH_PLACE: u64 = u64::MAX / 0b1111;

impl Stack {
    /// How many of the low bits of [`bits`](Self::bits) can be set.
    pub const BITS: usize = 4 * MAX_STOPS;

    pub fn bits(self) -> u64 {
        self.0
    }

    pub fn is_empty(self) -> bool {
        self.0 == 0
    }

    /// Whether nobody stands before this place.
    #[inline]
    pub fn is_clear_to(self, place: usize) -> bool {
        self.0.trailing_zeros() as usize >= 4 * place
    }

    #[inline]
    fn at(self, place: usize) -> Parked {
        let bits = self.0 >> (4 * place);
        Parked { kind: Kind::ALL[(bits & KIND) as usize], place, is_pinned: bits & PINNED != 0 }
    }

    #[inline]
    pub fn top(self) -> Option<Parked> {
        (!self.is_empty()).then(|| self.at(self.0.trailing_zeros() as usize / 4))
    }

    /// The *height* of the topmost of this kind, or 0 if there is none: how many stops it and those
    /// beneath it take up, once they are shoved as far out as they go.
    ///
    /// ```text
    /// B . A .      From the top to the hallway's end. Shoved, this is `. . B A`: A has height 1,
    ///              and B has 2. If A is a pin, it cannot move: A has height 2, and B has 3.
    /// ```
    #[inline(always)]
    pub fn height_of(self, kind: Kind, stops: usize) -> u8 {
        // Each of these sets of places has the low bit of a place's four.
        let differs = self.0 ^ ((TAKEN | kind as u64) * EACH_PLACE);
        let of_kind = !(differs | differs >> 1 | differs >> 3) & EACH_PLACE;
        // Drop the places above the topmost of this kind, or all of them if there is none.
        let above = (of_kind | 1 << Self::BITS).trailing_zeros();
        let (staying, places) = (self.0 >> above, EACH_PLACE >> (64 - 4 * stops) >> above);
        // No shove gets past a pin, so the stops beyond one are as good as taken while it stays.
        let pins = staying >> 2 & EACH_PLACE;
        // `x | -x` sets every bit from the lowest set bit of `x` upwards.
        let beyond_pins = pins | pins.wrapping_neg();
        ((staying >> 3 | beyond_pins) & places).count_ones() as u8
    }

    #[inline]
    pub fn with(self, Parked { kind, place, is_pinned }: Parked) -> Self {
        Self(self.0 | (TAKEN | (PINNED * u64::from(is_pinned)) | kind as u64) << (4 * place))
    }

    #[inline]
    pub fn without(self, parked: Parked) -> Self {
        Self(self.0 & !((TAKEN | PINNED | KIND) << (4 * parked.place)))
    }

    /// Both stacks as one. They must not share a place.
    pub fn merged(self, other: Self) -> Self {
        Self(self.0 | other.0)
    }

    /// The stack shoved outwards just enough to be clear up to `place`, and the detours that adds.
    /// It is `None` if that would move a pin, or push somebody off the end.
    #[inline]
    pub fn cleared_to(mut self, mut place: usize, stops: &Stops) -> Option<(Self, u32)> {
        let (mut shoved, mut detours) = (Self::default(), 0);
        while let Some(top) = self.top().filter(|top| top.place < place) {
            if top.is_pinned || place >= stops.count {
                return None;
            }
            detours += detour(top.kind, stops.cell(place).abs_diff(stops.cell(top.place)));
            (self, shoved) = (self.without(top), shoved.with(Parked { place, ..top }));
            place += 1;
        }
        Some((self.merged(shoved), detours))
    }
}

/// The energy of going this many cells out of one's way, and back.
#[inline]
pub fn detour(kind: Kind, cells: usize) -> u32 {
    2 * cells as u32 * kind.energy()
}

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
    /// The first place past each room's door.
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

/// Parked amphipods, four bits to a place. The top of the stack is the one nearest the rooms.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Stack(u64);

const KIND: u64 = 0b0011;
const PINNED: u64 = 0b0100;
const TAKEN: u64 = 0b1000;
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

    /// How many stops, from the hallway's end, are taken up to the topmost of this kind once the
    /// stack is shoved as far out as it goes. 0 if there is none.
    #[inline(always)]
    pub fn height_of(self, kind: Kind, stops: usize) -> u8 {
        let and_beyond = |places: u64| places | places.wrapping_neg();
        let differs = self.0 ^ ((TAKEN | kind as u64) * EACH_PLACE);
        let of_kind = !(differs | differs >> 1 | differs >> 3) & EACH_PLACE;
        let staying = and_beyond(of_kind);
        // No shove gets past a pin, so the stops beyond one are as good as taken while it stays. A
        // pin above this kind may go home first, and then they can be used again.
        let beyond_pins = and_beyond(self.0 & staying & (PINNED * EACH_PLACE)) >> 2;
        let taken = (self.0 >> 3 | beyond_pins) & EACH_PLACE & ((1 << (4 * stops)) - 1);
        (taken & staying).count_ones() as u8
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

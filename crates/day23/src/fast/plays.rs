//! The few moves that are worth trying. Each rule keeps at least one best solution.
//!
//! **1. While an amphipod is parked, play only on the side of it where its home is.**
//!
//! ```text
//! #.....D.....#    Nothing gets past D, so the two sides cannot affect each other, and only
//!   wait | play    the right side can let D go. Moves on the left can as well come after that.
//! ```
//!
//! **2. Never park on the way home.**
//!
//! ```text
//! #.....D.....#    By rule 1, nothing happens at room A until this D is home. So D can as well
//! ###.#B#C#A###    wait in room A, and walk home in one go when its turn comes.
//! ```
//!
//! So each amphipod parks outside the rooms in play, and those parked form two *stacks* that grow
//! inwards from the hallway's ends. Only the top of a stack goes home.
//!
//! **3. Park as near as possible, and pay for more distance when it turns out to be needed.**
//!
//! ```text
//! #...B.......#        #.B.C.......#    C needs B's stop, so B is *shoved*: we pretend that it
//! ###A#C#D#.###   ->   ###A#.#D#.###    had walked further in the first place, and charge that.
//! ```
//!
//! The pretence is sound: all that lies further out is the rest of the stack, which was there all
//! along and is shoved too. No stop is ever chosen, only a side.
//!
//! **4. Whoever can go home with no shove does so at once.**
//!
//! ```text
//! #.A.........#    That walk costs the same whenever it is made, and it only frees cells.
//! ###.#C#B#D###
//! ```

use std::hash::{Hash, Hasher};

use super::stack::{Parked, Side, Stack, Stops, detour};
use crate::{Burrow, Kind, burrow::MAX_DEPTH};

/// All that matters of a burrow in play.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Position {
    pub stacks: [Stack; 2],
    /// How many must still leave each room. At none, the room is *open* to its kind.
    pub leavers: [u8; 4],
    /// How many of [`Board::stretches`] are still to come into play.
    stretches: u8,
}

impl Position {
    pub fn is_organized(&self) -> bool {
        *self == Self::default()
    }

    #[inline]
    pub fn is_open(&self, room: Kind) -> bool {
        self.leavers[room as usize] == 0
    }
}

impl Hash for Position {
    #[inline]
    fn hash<State: Hasher>(&self, hasher: &mut State) {
        let [left, right] = self.stacks.map(|stack| u128::from(stack.bits()));
        let leavers = u128::from(u32::from_le_bytes(self.leavers));
        hasher.write_u128((leavers << Stack::BITS | left) << Stack::BITS | right);
    }
}

/// A move, without the stops that rule 3 leaves open.
#[derive(Clone, Copy, Debug)]
pub enum Play {
    /// The top of a stack goes home.
    Return(Side),
    /// The top of a room goes straight home.
    Cross(Kind),
    /// The top of a room parks.
    Park(Kind, Side),
}

/// What stays the same throughout one search.
pub struct Board {
    pub start: Position,
    pub stops: [Stops; 2],
    /// Those who must leave each room, from the bottom up.
    leavers: [[Kind; MAX_DEPTH]; 4],
    /// The amphipods that were drawn in the hallway, as pairs of stacks from right to left.
    ///
    /// ```text
    /// #D..A...D..A#    Rule 1 gives two stretches here: between the first D and A, and between
    ///  [  ]   [  ]     the second. The right one comes into play when the first A is home.
    /// ```
    stretches: Vec<[Stack; 2]>,
}

impl Board {
    pub fn new(burrow: &Burrow) -> Self {
        let layout = burrow.layout();
        let stops = Side::BOTH.map(|side| Stops::towards(side, layout));
        let (mut start, mut leavers) = (Position::default(), [[Kind::A; MAX_DEPTH]; 4]);
        for room in Kind::ALL {
            let kinds = burrow.leavers(room);
            leavers[room as usize][..kinds.len()].copy_from_slice(kinds);
            start.leavers[room as usize] = kinds.len() as u8;
        }

        let mut stretches: Vec<[Stack; 2]> = Vec::new();
        let [leftwards, _] = &stops;
        for place in 0..leftwards.count {
            let cell = leftwards.cell(place);
            let Some(kind) = burrow.hallway()[cell] else { continue };
            let (side, place) = match cell < layout.door(kind) {
                true => (Side::Left, place),
                false => (Side::Right, leftwards.count - 1 - place),
            };
            if stretches.last().is_none_or(|[left, _]| side == Side::Right && !left.is_empty()) {
                stretches.push(Default::default());
            }
            let stack = &mut stretches.last_mut().expect("there is one by now")[side as usize];
            *stack = stack.with(Parked { kind, place, is_pinned: true });
        }
        start.stacks = stretches.pop().unwrap_or_default();
        start.stretches = stretches.len() as u8;
        Self { start, stops, leavers, stretches }
    }

    /// Those who must leave a room at the start, from the bottom up.
    pub fn leavers(&self, room: Kind) -> &[Kind] {
        &self.leavers[room as usize][..self.start.leavers[room as usize].into()]
    }

    /// The next to leave a room.
    #[inline]
    pub fn top(&self, position: &Position, room: Kind) -> Option<Kind> {
        let level = position.leavers[room as usize].checked_sub(1)?;
        Some(self.leavers[room as usize][usize::from(level) % MAX_DEPTH])
    }

    /// Visits each possible play, with the position after it and the detours that it adds.
    #[inline(always)]
    pub fn plays(&self, position: &Position, mut visit: impl FnMut(Play, Position, u32)) {
        let mut attempt = |play| {
            if let Some((next, detours)) = self.after(*position, play) {
                visit(play, next, detours);
            }
        };
        self.homecomings(position, |play, _| {
            attempt(play);
            false
        });
        for room in Kind::ALL {
            Side::BOTH.into_iter().for_each(|side| attempt(Play::Park(room, side)));
        }
    }

    /// Applies rule 4 for as long as it applies, and tells `log` of each play before making it.
    #[inline(always)]
    pub fn settle(&self, mut position: Position, mut log: impl FnMut(&Position, Play)) -> Position {
        while let Some(play) = self.homecomings(&position, |_, is_clear| is_clear) {
            log(&position, play);
            position = self.after(position, play).expect("the way is clear").0;
        }
        position
    }

    /// The first play into an open room that `pick` takes. It is told whether the way is clear.
    #[inline(always)]
    fn homecomings(
        &self,
        position: &Position,
        mut pick: impl FnMut(Play, bool) -> bool,
    ) -> Option<Play> {
        if !position.leavers.contains(&0) {
            return None;
        }
        let is_clear = |side: Side, room, home| {
            position.stacks[side as usize].is_clear_to(self.past(side, room, home))
        };
        for side in Side::BOTH {
            if let Some(Parked { kind, .. }) = position.stacks[side as usize].top()
                && position.is_open(kind)
                && pick(Play::Return(side), is_clear(side.other(), kind, kind))
            {
                return Some(Play::Return(side));
            }
        }
        for room in Kind::ALL {
            if let Some(kind) = self.top(position, room)
                && position.is_open(kind)
                && pick(Play::Cross(room), Side::BOTH.iter().all(|&s| is_clear(s, room, kind)))
            {
                return Some(Play::Cross(room));
            }
        }
        None
    }

    /// The first place on a side that is past both doors.
    #[inline]
    fn past(&self, side: Side, room: Kind, home: Kind) -> usize {
        let stops = &self.stops[side as usize];
        stops.past_door(room).max(stops.past_door(home))
    }

    #[inline(always)]
    fn after(&self, mut position: Position, play: Play) -> Option<(Position, u32)> {
        let Position { mut stacks, .. } = position;
        let mut clear = |side: Side, place| {
            let (stack, detours) =
                stacks[side as usize].cleared_to(place, &self.stops[side as usize])?;
            stacks[side as usize] = stack;
            Some(detours)
        };
        let mut detours;
        match play {
            Play::Return(side) => {
                let top = position.stacks[side as usize].top()?;
                detours = clear(side.other(), self.past(side.other(), top.kind, top.kind))?;
                stacks[side as usize] = stacks[side as usize].without(top);
                if position.stretches > 0 && stacks[Side::Right as usize].is_empty() {
                    position.stretches -= 1;
                    let [left, right] = self.stretches[usize::from(position.stretches)];
                    stacks = [stacks[Side::Left as usize].merged(left), right];
                }
            }
            Play::Cross(room) => {
                let kind = self.top(&position, room)?;
                detours = clear(Side::Left, self.past(Side::Left, room, kind))?;
                detours += clear(Side::Right, self.past(Side::Right, room, kind))?;
                position.leavers[room as usize] -= 1;
            }
            Play::Park(room, side) => {
                let kind = self.top(&position, room)?;
                let place = self.past(side, room, kind);
                if place >= self.stops[side as usize].count {
                    return None;
                }
                detours = clear(side, place + 1)?;
                detours += clear(side.other(), self.past(side.other(), room, room))?;
                // Rooms have walls between them, so the first stop past a door is next to it.
                detours += detour(kind, 1);
                let parked = Parked { kind, place, is_pinned: false };
                stacks[side as usize] = stacks[side as usize].with(parked);
                position.leavers[room as usize] -= 1;
            }
        }
        Some((Position { stacks, ..position }, detours))
    }
}

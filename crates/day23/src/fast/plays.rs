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
//!
//! All such walks together are the one move from their position. So they are worked out only when
//! the search gets there, which for most positions near the end of a game is never.

use search::Space;

use super::{
    position::{Leavers, Play, Plays, Position, seen_from},
    stack::{Parked, Side, Stack, Stops, detour},
};
use crate::{Burrow, Kind, burrow::MAX_DEPTH};

/// What stays the same throughout one search.
pub struct Board {
    pub start: Position,
    pub stops: [Stops; 2],
    /// Those who must leave each room, from the bottom up.
    leavers: [[Kind; MAX_DEPTH]; 4],
    /// The pins that are not yet in play, as a pair of stacks for each *stretch*, rightmost first.
    ///
    /// ```text
    /// #D..A...D..A#    A pin that is bound rightwards is in a left stack, and vice versa.
    ///  [  ]   [  ]     Here that makes two pairs, and each closes off a stretch of the hallway.
    /// ```
    ///
    /// Nothing crosses the first A or the second D, so the stretches cannot affect each other, and
    /// they can as well be played from left to right. When the right stack has gone home, the next
    /// stretch's right pins replace it, and its left pins go on top of all that remains on the
    /// left.
    stretches: Vec<[Stack; 2]>,
}

/// Rules 1 to 4 are a whole state space, whose costs are the detours.
impl Space for Board {
    type State = Position;
    type Cost = u32;

    fn starts(&self, mut visit: impl FnMut(Position)) {
        visit(self.start);
    }

    fn successors(&self, &position: &Position, mut visit: impl FnMut(Position, u32)) {
        if let Some(settled) = self.settled(position, |_, _| {}) {
            return visit(settled, 0);
        }
        let unblocked = self.plays(&position).filter_map(|play| self.after(position, play));
        unblocked.for_each(|(next, detours)| visit(next, detours));
    }

    fn is_goal(&self, position: &Position) -> bool {
        position.is_organized()
    }
}

impl Board {
    pub fn new(burrow: &Burrow) -> Self {
        let layout = burrow.layout();
        let stops = Side::BOTH.map(|side| Stops::towards(side, layout));
        let (mut start, mut leavers) = (Position::default(), [[Kind::A; MAX_DEPTH]; 4]);
        for room in Kind::ALL {
            let kinds = burrow.leavers(room);
            leavers[room as usize][..kinds.len()].copy_from_slice(kinds);
        }
        start.leavers = Leavers::new(Kind::ALL.map(|room| burrow.leavers(room).len() as u8));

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
        start.stretches = stretches.len() as u32;
        Self { start, stops, leavers, stretches }
    }

    /// The leavers that a room still has, from the bottom up.
    pub fn leavers(&self, position: &Position, room: Kind) -> &[Kind] {
        &self.leavers[room as usize][..position.leavers.of(room)]
    }

    /// The next to leave a room.
    #[inline]
    pub fn top(&self, position: &Position, room: Kind) -> Option<Kind> {
        let level = position.leavers.of(room).checked_sub(1)?;
        Some(self.leavers[room as usize][level % MAX_DEPTH])
    }

    /// The plays that somebody is there to make. The way may yet be blocked.
    pub fn plays(&self, position: &Position) -> Plays {
        let mut plays = self.homecomings(position).0;
        for (room, side) in itertools::iproduct!(Kind::ALL, Side::BOTH) {
            plays.add_if(!position.leavers.is_ready(room), Play::Park(room, side));
        }
        plays
    }

    /// The position once rule 4 no longer applies, or `None` if it does not apply now. It tells
    /// `log` of each play before making it.
    #[inline]
    pub fn settled(
        &self,
        start: Position,
        mut log: impl FnMut(&Position, Play),
    ) -> Option<Position> {
        let mut position = start;
        while let Some(play) = self.homecomings(&position).1.next() {
            log(&position, play);
            position = self.after(position, play).expect("the way is clear").0;
        }
        (position != start).then_some(position)
    }

    /// The plays into a ready room, and those of them that need no shove (rule 4).
    #[inline(always)]
    pub fn homecomings(&self, position: &Position) -> (Plays, Plays) {
        let (mut all, mut clear) = (Plays::default(), Plays::default());
        if !position.leavers.is_any_ready() {
            return (all, clear);
        }
        let is_clear = |side: Side, room, home| {
            position.stacks[side as usize].is_clear_to(self.past(side, room, home))
        };
        for side in Side::BOTH {
            if let Some(Parked { kind, .. }) = position.stacks[side as usize].top() {
                all.add_if(position.leavers.is_ready(kind), Play::Return(side));
                clear.add_if(
                    position.leavers.is_ready(kind) & is_clear(side.other(), kind, kind),
                    Play::Return(side),
                );
            }
        }
        for room in Kind::ALL {
            if let Some(kind) = self.top(position, room) {
                all.add_if(position.leavers.is_ready(kind), Play::Cross(room));
                clear.add_if(
                    position.leavers.is_ready(kind)
                        & is_clear(Side::Left, room, kind)
                        & is_clear(Side::Right, room, kind),
                    Play::Cross(room),
                );
            }
        }
        (all, clear)
    }

    /// The first place on a side that is past both doors.
    #[inline]
    fn past(&self, side: Side, room: Kind, home: Kind) -> usize {
        let stops = &self.stops[side as usize];
        stops.past_door(room).max(stops.past_door(home))
    }

    /// The position after a play and the detours that it adds, or `None` if the way is blocked.
    #[inline(always)]
    pub fn after(&self, position: Position, play: Play) -> Option<(Position, u32)> {
        match play {
            Play::Return(side) => self.after_return(position, side),
            Play::Cross(room) => self.after_crossing(position, room),
            Play::Park(room, side) => self.after_parking(position, room, side),
        }
    }

    #[inline(always)]
    fn after_return(&self, mut position: Position, side: Side) -> Option<(Position, u32)> {
        let [own, other] = seen_from(side, position.stacks);
        let top = own.top()?;
        let (other, detours) = self.cleared(other, side.other(), top.kind, top.kind)?;
        position.stacks = seen_from(side, [own.without(top), other]);
        let [left, right] = position.stacks;
        if position.stretches > 0 && right.is_empty() {
            position.stretches -= 1;
            let [next_left, next_right] = self.stretches[position.stretches as usize];
            position.stacks = [left.merged(next_left), next_right];
        }
        Some((position, detours))
    }

    #[inline(always)]
    fn after_crossing(&self, position: Position, room: Kind) -> Option<(Position, u32)> {
        let (kind, [left, right]) = (self.top(&position, room)?, position.stacks);
        let (left, leftwards) = self.cleared(left, Side::Left, room, kind)?;
        let (right, rightwards) = self.cleared(right, Side::Right, room, kind)?;
        let leavers = position.leavers.less_one(room);
        Some((Position { stacks: [left, right], leavers, ..position }, leftwards + rightwards))
    }

    #[inline(always)]
    fn after_parking(&self, position: Position, room: Kind, side: Side) -> Option<(Position, u32)> {
        let (kind, [own, other]) = (self.top(&position, room)?, seen_from(side, position.stacks));
        let (stops, place) = (&self.stops[side as usize], self.past(side, room, kind));
        if place >= stops.count {
            return None;
        }
        let (own, ahead) = own.cleared_to(place + 1, stops)?;
        let (other, behind) = self.cleared(other, side.other(), room, room)?;
        let stacks = seen_from(side, [own.with(Parked { kind, place, is_pinned: false }), other]);
        let next = Position { stacks, leavers: position.leavers.less_one(room), ..position };
        // Rooms have walls between them, so the first stop past a door is next to it.
        Some((next, ahead + behind + detour(kind, 1)))
    }

    /// A stack shoved past both doors.
    #[inline(always)]
    fn cleared(&self, stack: Stack, side: Side, room: Kind, home: Kind) -> Option<(Stack, u32)> {
        stack.cleared_to(self.past(side, room, home), &self.stops[side as usize])
    }
}

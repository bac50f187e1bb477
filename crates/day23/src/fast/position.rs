//! A state of the tuned search, and the plays that lead from one to the next.

use std::{
    hash::{Hash, Hasher},
    hint::select_unpredictable,
};

use super::stack::{Side, Stack};
use crate::Kind;

/// All that matters of a burrow in play.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Position {
    /// The left stack and the right.
    pub stacks: [Stack; 2],
    pub leavers: Leavers,
    /// How many of the [board's](super::plays::Board) stretches have yet to come into play.
    pub stretches: u32,
}

impl Position {
    pub fn is_organized(&self) -> bool {
        *self == Self::default()
    }
}

/// Hashes one number, where the derived form would take four.
impl Hash for Position {
    #[inline]
    fn hash<State: Hasher>(&self, hasher: &mut State) {
        let [left, right] = self.stacks.map(|stack| u128::from(stack.bits()));
        hasher
            .write_u128((u128::from(self.leavers.0) << Stack::BITS | left) << Stack::BITS | right);
    }
}

/// Turns `[left, right]` into `[this side, the other]`, and back, so that one piece of code serves
/// both sides.
#[inline(always)]
pub fn seen_from(side: Side, [left, right]: [Stack; 2]) -> [Stack; 2] {
    let is_left = side == Side::Left;
    [select_unpredictable(is_left, left, right), select_unpredictable(is_left, right, left)]
}

/// How many leavers each room still has, a byte for each. At none, the room is ready.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Leavers(u32);

impl Leavers {
    pub fn new(counts: [u8; 4]) -> Self {
        Self(u32::from_le_bytes(counts))
    }

    #[inline(always)]
    pub fn of(self, room: Kind) -> usize {
        usize::from((self.0 >> (8 * room as u32)) as u8)
    }

    #[inline(always)]
    pub fn is_ready(self, room: Kind) -> bool {
        self.of(room) == 0
    }

    #[inline(always)]
    pub fn is_any_ready(self) -> bool {
        // Taking one from each count sets a top bit only if some count was zero.
        self.0.wrapping_sub(0x0101_0101) & 0x8080_8080 != 0
    }

    #[inline(always)]
    pub fn less_one(self, room: Kind) -> Self {
        Self(self.0 - (1 << (8 * room as u32)))
    }
}

/// A move that does not name its stop, since later shoves may yet change that.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Play {
    /// The top of a stack goes home.
    Return(Side),
    /// The top of a room goes straight home.
    Cross(Kind),
    /// The top of a room parks.
    Park(Kind, Side),
}

/// A set of plays, with a bit for each. Which plays are possible is hard for the processor to
/// predict, so they are gathered here without branches and then visited in one loop.
#[derive(Clone, Copy, Default)]
pub struct Plays(u32);

impl Plays {
    /// The plays that are in either set.
    #[inline]
    pub fn or(self, others: Self) -> Self {
        Self(self.0 | others.0)
    }

    #[inline(always)]
    pub fn add_if(&mut self, is_wanted: bool, play: Play) {
        let bit = match play {
            Play::Park(room, side) => 2 * room as u32 + side as u32,
            Play::Cross(room) => 8 + room as u32,
            Play::Return(side) => 12 + side as u32,
        };
        self.0 |= u32::from(is_wanted) << bit;
    }
}

impl Iterator for Plays {
    type Item = Play;

    #[inline(always)]
    fn next(&mut self) -> Option<Play> {
        let bit = self.0.trailing_zeros() as usize;
        self.0 &= self.0.wrapping_sub(1);
        match bit {
            0..8 => Some(Play::Park(Kind::ALL[bit / 2], Side::BOTH[bit % 2])),
            8..12 => Some(Play::Cross(Kind::ALL[bit % 4])),
            12..14 => Some(Play::Return(Side::BOTH[bit % 2])),
            _ => None,
        }
    }
}

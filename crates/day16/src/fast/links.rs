//! The numbers that the graph is made of: its states, their ports, and the links between those.

use std::{
    cell::Cell as Shared,
    ops::{Add, Mul},
};

use crate::rules::{STEP, TURN};

/// A state of the search: the reindeer is on a junction, and is moving along one axis.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Crossing(u32);

impl Crossing {
    /// Where a walled side leads. It is on no tile, and has no way out.
    pub const NOWHERE: Self = Self(0);

    #[inline(always)]
    pub const fn numbered(number: usize) -> Self {
        Self(number as u32)
    }

    #[inline(always)]
    pub const fn number(&self) -> usize {
        self.0 as usize
    }

    /// The port of one of its ways out.
    #[inline(always)]
    pub const fn port(self, way: usize) -> Port {
        Port(PORTS * self.number() + way)
    }
}

/// A crossing's ways out are, in this order: back along its axis (west or north), on along its
/// axis (east or south), and a quarter turn.
pub const WAYS: usize = 3;
pub const BACK: usize = 0;
pub const ON: usize = 1;
pub const ASIDE: usize = 2;

/// The ports set aside for each crossing. One is spare, so that a shift finds a port's crossing.
pub const PORTS: usize = WAYS.next_power_of_two();

/// A place where a corridor ends, as an index into the table of links.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Port(pub usize);

/// A corridor as seen from one end: the port at its far end, and the [`Length`] of the way there.
///
/// ```text
/// | turns: 16 bits | steps: 16 bits | far port: 32 bits |
/// ```
///
/// All three share a word, so that one addition makes a corridor longer.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Link(u64);

/// Steps and turns, in the bits where a [`Link`] keeps them. The steps of a half-built corridor may
/// be below zero. They then borrow from the turns, and repay them when the corridor is finished.
#[derive(Clone, Copy)]
pub struct Length(u64);

impl Length {
    pub const STEP: Self = Self(1 << 32);
    pub const TURN: Self = Self(1 << 48);

    /// The most steps, and the most turns, that fit.
    pub const MOST: usize = u16::MAX as usize;
}

impl Link {
    /// The link at a walled side.
    pub const NOWHERE: Self = Self::to(Crossing::NOWHERE.port(0));

    /// A link of no length.
    #[inline(always)]
    pub const fn to(port: Port) -> Self {
        Self(port.0 as u64)
    }

    /// A link that is one turn long.
    #[inline(always)]
    pub const fn turning_to(port: Port) -> Self {
        Self(port.0 as u64 + Length::TURN.0)
    }

    #[inline(always)]
    pub fn port(self) -> Port {
        Port(self.0 as u32 as usize)
    }

    #[inline(always)]
    pub fn crossing(self) -> Crossing {
        Crossing(self.0 as u32 / PORTS as u32)
    }

    #[inline(always)]
    pub fn steps(self) -> usize {
        usize::from((self.0 / Length::STEP.0) as u16)
    }

    #[inline(always)]
    pub fn score(self) -> u64 {
        STEP * self.steps() as u64 + TURN * (self.0 / Length::TURN.0)
    }

    /// The same link, to the port that is this many further on in the table.
    #[inline(always)]
    pub fn shifted(self, ports: usize) -> Self {
        Self(self.0.wrapping_add(ports as u64))
    }
}

/// Joins two corridors with a piece `between` them. It takes the link along each, away from that
/// piece, and links their far ports to each other.
#[inline(always)]
pub fn tie(links: &[Shared<Link>], one: Link, between: Length, other: Link) {
    // The sum has the whole length and both ports. Less either port, it is the link to the other.
    let sum = one.0.wrapping_add(between.0).wrapping_add(other.0);
    for Port(port) in [one.port(), other.port()] {
        links[port].set(Link(sum.wrapping_sub(port as u64)));
    }
}

impl Add<Length> for Link {
    type Output = Self;

    #[inline(always)]
    fn add(self, length: Length) -> Self {
        Self(self.0.wrapping_add(length.0))
    }
}

impl Mul<isize> for Length {
    type Output = Self;

    #[inline(always)]
    fn mul(self, times: isize) -> Self {
        Self(self.0.wrapping_mul(times as u64))
    }
}

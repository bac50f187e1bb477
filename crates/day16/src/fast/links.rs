//! The numbers that the graph of junctions is made of.

use grid::Direction;

use crate::rules::TURN;

/// A junction, crossed along one axis: a state of the search.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Crossing(u32);

impl Crossing {
    pub fn number(&self) -> usize {
        self.0 as usize
    }

    pub fn junction(self) -> usize {
        self.number() / 2
    }

    /// Whether this is where [`Link::NOWHERE`] leads.
    pub fn is_nowhere(self) -> bool {
        self.junction() == 0
    }

    /// The same junction on the other axis.
    pub fn turned(self) -> Self {
        Self(self.0 ^ 1)
    }

    /// The two ways out along its axis.
    pub fn ports(self) -> [Port; 2] {
        [Port(2 * self.number()), Port(2 * self.number() + 1)]
    }
}

/// A place where a corridor can end: one side of a junction.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Port(usize);

impl Port {
    /// The sides, so ordered that a crossing's two ports are neighbours.
    const SIDES: [Direction; 4] =
        [Direction::East, Direction::West, Direction::South, Direction::North];

    #[inline(always)]
    pub fn of(junction: usize, side: Direction) -> Self {
        Self::numbered(4 * junction + [0, 2, 1, 3][side as usize])
    }

    #[inline(always)]
    pub fn numbered(number: usize) -> Self {
        Self(number)
    }

    pub fn number(self) -> usize {
        self.0
    }

    pub fn side(self) -> Direction {
        Self::SIDES[self.number() % 4]
    }

    pub fn crossing(self) -> Crossing {
        Crossing((self.0 / 2) as u32)
    }
}

/// One end of a corridor: the port at its other end, and the score for walking there.
///
/// Both share a word, so that adding to the score is one instruction. While a corridor is being
/// built its score may be below zero, and wraps.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Link(u64);

impl Link {
    /// What a walled side links to. Junction 0 is on no tile, and has no way out.
    pub const NOWHERE: Self = Self(0);

    /// Leads nowhere too, but is not taken for a wall.
    pub const BLIND: Self = Self(1);

    /// A link of no length.
    #[inline(always)]
    pub fn to(port: Port) -> Self {
        Self(port.0 as u64)
    }

    /// Whether just one of an axis's two links is not a wall, and that link.
    #[inline(always)]
    pub fn stem([one, other]: [Self; 2]) -> (bool, Self) {
        ((one == Self::NOWHERE) != (other == Self::NOWHERE), Self(one.0 | other.0))
    }

    /// The same link, ending on the other axis of its junction.
    #[inline(always)]
    pub fn turned(self) -> Self {
        Self(self.0 ^ 2).plus(TURN)
    }

    #[inline(always)]
    pub fn port(self) -> Port {
        Port(self.0 as u32 as usize)
    }

    #[inline(always)]
    pub fn crossing(self) -> Crossing {
        self.port().crossing()
    }

    #[inline(always)]
    pub fn score(self) -> u64 {
        self.0 >> u32::BITS
    }

    #[inline(always)]
    pub fn plus(self, score: u64) -> Self {
        Self(self.0.wrapping_add(score << u32::BITS))
    }

    #[inline(always)]
    pub fn minus(self, score: u64) -> Self {
        self.plus(score.wrapping_neg())
    }
}

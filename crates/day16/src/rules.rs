//! The puzzle taken literally: the reindeer steps forward, or turns on the spot.

use std::fmt;

use grid::{Direction, Point};
use search::{Reversible, Space};

use crate::Maze;

/// The score for a step forward.
pub const STEP: u64 = 1;
/// The score for a quarter turn.
pub const TURN: u64 = 1000;

/// Where the reindeer is. Its facing is part of that, since it sets the price of the next step.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Reindeer {
    /// The tile that it stands on.
    pub tile: Point,
    /// The way that it faces.
    pub facing: Direction,
}

impl Reindeer {
    /// A reindeer on this tile with each of the four facings.
    pub fn all_on(tile: Point) -> [Self; 4] {
        Direction::ALL.map(|facing| Self { tile, facing })
    }

    /// A reindeer starts facing east.
    pub fn starting_on(tile: Point) -> Self {
        Self { tile, facing: Direction::East }
    }

    /// The reindeer one step on.
    pub fn forward(self) -> Self {
        Self { tile: self.tile.step(self.facing), ..self }
    }

    /// The reindeer one step ago, if it has not turned since.
    pub fn backward(self) -> Self {
        Self { tile: self.tile.step(self.facing.reverse()), ..self }
    }

    /// The reindeer after it has turned to `facing` and taken a step, and the score for that.
    pub fn heading(self, facing: Direction) -> (Self, u64) {
        (Self { facing, ..self }.forward(), TURN * u64::from(self.facing.turns_to(facing)) + STEP)
    }

    /// The reindeer after a quarter turn each way.
    pub fn turned(self) -> [Self; 2] {
        [self.facing.left(), self.facing.right()].map(|facing| Self { facing, ..self })
    }

    /// Each step that it can take next, with its score. The turns before a step are part of it.
    #[inline]
    pub fn steps(self, maze: &Maze) -> impl Iterator<Item = (Self, u64)> {
        let ways = [self.facing, self.facing.left(), self.facing.right(), self.facing.reverse()];
        ways.into_iter()
            .map(move |way| self.heading(way))
            .filter(|(next, _)| maze.open.get(next.tile))
    }

    /// Each reindeer that has this one among its [`steps`](Self::steps), with that step's score.
    pub fn steps_into(self, maze: &Maze) -> impl Iterator<Item = (Self, u64)> {
        let before = Self::all_on(self.backward().tile).into_iter();
        before.filter(|it| maze.open.get(it.tile)).map(move |it| (it, it.heading(self.facing).1))
    }
}

impl fmt::Display for Reindeer {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        write!(f, "{}, facing {}", self.tile, self.facing)
    }
}

/// The literal puzzle as a state space.
#[derive(Clone, Copy, Debug)]
pub struct Rules<'a> {
    /// The maze.
    pub maze: &'a Maze,
    /// Whether the Manhattan distance to `E` guides the search (A*) or nothing does (Dijkstra).
    pub guided: bool,
}

impl Space for Rules<'_> {
    type State = Reindeer;
    type Cost = u64;

    fn starts(&self, mut visit: impl FnMut(Reindeer)) {
        visit(Reindeer::starting_on(self.maze.start));
    }

    #[inline]
    fn successors(&self, reindeer: &Reindeer, mut visit: impl FnMut(Reindeer, u64)) {
        if self.maze.open.get(reindeer.forward().tile) {
            visit(reindeer.forward(), STEP);
        }
        reindeer.turned().into_iter().for_each(|turned| visit(turned, TURN));
    }

    fn is_goal(&self, reindeer: &Reindeer) -> bool {
        reindeer.tile == self.maze.end
    }

    fn heuristic(&self, reindeer: &Reindeer) -> u64 {
        if self.guided { STEP * u64::from(reindeer.tile.distance(self.maze.end)) } else { 0 }
    }
}

impl Reversible for Rules<'_> {
    fn predecessors(&self, reindeer: &Reindeer, mut visit: impl FnMut(Reindeer, u64)) {
        if self.maze.open.get(reindeer.backward().tile) {
            visit(reindeer.backward(), STEP);
        }
        reindeer.turned().into_iter().for_each(|turned| visit(turned, TURN));
    }
}

use std::fmt;

use grid::{Direction, Point};
use itertools::Itertools;

use crate::rules::{Reindeer, STEP, TURN};

/// The tiles that the reindeer walks, from `S` on. It displays as its score in steps and turns.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Route {
    tiles: Vec<Point>,
}

impl Route {
    /// Takes tiles that are each next to the last. A tile may be repeated for a turn on the spot.
    pub(crate) fn through(tiles: impl IntoIterator<Item = Point>) -> Self {
        Self { tiles: tiles.into_iter().dedup().collect() }
    }

    /// Its tiles in order.
    pub fn tiles(&self) -> &[Point] {
        &self.tiles
    }

    /// The direction of each step.
    pub fn directions(&self) -> impl Iterator<Item = Direction> {
        let steps = self.tiles.iter().tuple_windows();
        steps.map(|(from, &to)| from.direction_to(to).expect("a route has no gaps"))
    }

    /// The reindeer as it arrives on each tile, with the score so far.
    pub fn arrivals(&self) -> impl Iterator<Item = (Reindeer, u64)> {
        let mut directions = self.directions();
        std::iter::successors(
            Some((Reindeer::starting_on(self.tiles[0]), 0)),
            move |&(at, score)| {
                let (next, cost) = at.heading(directions.next()?);
                Some((next, score + cost))
            },
        )
    }

    /// Each tile but the last, with an arrow to the next.
    pub fn arrows(&self) -> impl Iterator<Item = (Point, char)> {
        self.tiles.iter().copied().zip(self.directions().map(Direction::arrow))
    }

    /// How many steps it takes.
    pub fn steps(&self) -> u64 {
        self.tiles.len() as u64 - 1
    }

    /// How many quarter turns it takes.
    pub fn turns(&self) -> u64 {
        Score::of(self.score(), self.steps()).turns
    }

    /// Its score.
    pub fn score(&self) -> u64 {
        self.arrivals().last().map_or(0, |(_, score)| score)
    }
}

impl fmt::Display for Route {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        Score { steps: self.steps(), turns: self.turns() }.fmt(f)
    }
}

/// A score and what it is made of. It displays as `1021 = 21 steps + 1 turn`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Score {
    /// The steps forward.
    pub steps: u64,
    /// The quarter turns.
    pub turns: u64,
}

impl Score {
    /// Splits a `total` score, given how many `steps` it took.
    pub(crate) fn of(total: u64, steps: u64) -> Self {
        Self { steps, turns: (total - STEP * steps) / TURN }
    }

    /// The score as one number.
    pub fn total(self) -> u64 {
        STEP * self.steps + TURN * self.turns
    }
}

impl fmt::Display for Score {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        let (steps, turns) = (counted(self.steps, "step"), counted(self.turns, "turn"));
        write!(f, "{} = {steps} + {turns}", self.total())
    }
}

/// Such as `1 turn` or `2 turns`.
pub(crate) fn counted(count: u64, thing: &str) -> String {
    format!("{count} {thing}{}", if count == 1 { "" } else { "s" })
}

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

    /// The way of each step.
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
                let facing = directions.next()?;
                let cost = TURN * u64::from(at.facing.turns_to(facing)) + STEP;
                Some((Reindeer { facing, ..at }.forward(), score + cost))
            },
        )
    }

    /// How many steps it takes.
    pub fn steps(&self) -> u64 {
        self.tiles.len() as u64 - 1
    }

    /// How many quarter turns it takes.
    pub fn turns(&self) -> u64 {
        (self.score() - STEP * self.steps()) / TURN
    }

    /// Its score.
    pub fn score(&self) -> u64 {
        self.arrivals().last().map_or(0, |(_, score)| score)
    }
}

impl fmt::Display for Route {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        write!(f, "{} = {}", self.score(), steps_and_turns(self.steps(), self.turns()))
    }
}

/// Such as `21 steps + 1 turn`.
pub(crate) fn steps_and_turns(steps: u64, turns: u64) -> String {
    let plural = |count| if count == 1 { "" } else { "s" };
    format!("{steps} step{} + {turns} turn{}", plural(steps), plural(turns))
}

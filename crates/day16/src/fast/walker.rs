//! Turns links back into tiles.

use std::hint::select_unpredictable;

use grid::Point;

use super::{
    corridors::Corridors,
    links::{Crossing, Link, Port},
};
use crate::{
    Maze,
    rules::{STEP, TURN},
};

/// Walks corridors from `E` back, and learns where each junction is as it gets there.
pub struct Walker<'a> {
    corridors: &'a Corridors,
    start: Point,
    width: usize,
    /// By junction: its tile's number in reading order.
    tiles: Vec<u32>,
}

impl<'a> Walker<'a> {
    pub fn new(maze: &Maze, corridors: &'a Corridors) -> Self {
        let tiles = vec![0; corridors.crossings() / 2];
        let mut walker = Self { corridors, start: maze.start, width: maze.open.width(), tiles };
        walker.note(corridors.end, maze.end);
        walker
    }

    /// Visits the tiles of each corridor with this score that leads from `known` to `other`.
    #[inline(always)]
    pub fn walk_all(
        &mut self,
        known: Crossing,
        other: Crossing,
        score: u64,
        mut visit: impl FnMut(Point),
    ) {
        self.ways(known, other, score).for_each(|(port, link)| self.walk(port, link, &mut visit));
    }

    /// Visits the tiles of one such corridor, in order.
    pub fn walk_one(
        &mut self,
        known: Crossing,
        other: Crossing,
        score: u64,
        visit: impl FnMut(Point),
    ) {
        if let Some((port, link)) = self.ways(known, other, score).next() {
            self.walk(port, link, visit);
        }
    }

    #[inline(always)]
    fn ways(
        &self,
        known: Crossing,
        other: Crossing,
        score: u64,
    ) -> impl Iterator<Item = (Port, Link)> + use<> {
        let ways = known.ports().into_iter().zip(self.corridors.links(known));
        ways.filter(move |(_, link)| link.crossing() == other && link.score() == score)
    }

    #[inline(always)]
    fn walk(&mut self, port: Port, link: Link, mut visit: impl FnMut(Point)) {
        let open = &self.corridors.open;
        let number = self.tiles[port.crossing().junction()] as usize;
        let mut tile = Point::new((number % self.width) as i32, (number / self.width) as i32);
        let (mut heading, mut left) = (port.side(), link.score());
        loop {
            tile = tile.step(heading);
            visit(tile);
            left -= STEP;
            // What is left on `S` is the price of the about-turn.
            if left == 0 || tile == self.start {
                return self.note(link.crossing(), tile);
            }
            if !open.get(tile.step(heading)) {
                let goes_left = open.get(tile.step(heading.left()));
                heading = select_unpredictable(goes_left, heading.left(), heading.right());
                left -= TURN;
            }
        }
    }

    fn note(&mut self, crossing: Crossing, tile: Point) {
        self.tiles[crossing.junction()] = (tile.y as usize * self.width + tile.x as usize) as u32;
    }
}

use std::fmt;

use grid::{BitGrid, Point, Vectors};

use crate::{Answers, Route};

/// The most tiles that a maze may have, walls included.
pub const MAX_TILES: usize = 25_000_000;

/// A maze. It displays as the puzzle draws it.
#[derive(Clone, Debug)]
pub struct Maze {
    pub(crate) open: BitGrid,
    pub(crate) start: Point,
    pub(crate) end: Point,
    pub(crate) vectors: Vectors,
}

impl Maze {
    /// A maze with these open tiles, and with `start` and `end` opened too.
    pub(crate) fn new(mut open: BitGrid, start: Point, end: Point) -> Self {
        open.extend([start, end]);
        Self { open, start, end, vectors: Vectors::detect() }
    }

    /// The tiles that are not wall.
    pub fn open(&self) -> &BitGrid {
        &self.open
    }

    /// Where `S` is.
    pub fn start(&self) -> Point {
        self.start
    }

    /// Where `E` is.
    pub fn end(&self) -> Point {
        self.end
    }

    /// The character for a tile: `#`, `.`, `S` or `E`.
    pub fn character(&self, tile: Point) -> char {
        match tile {
            _ if tile == self.start => 'S',
            _ if tile == self.end => 'E',
            _ if self.open.get(tile) => '.',
            _ => '#',
        }
    }
}

impl fmt::Display for Maze {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        self.open.bounds().rows().try_for_each(|row| {
            writeln!(f, "{}", row.map(|tile| self.character(tile)).collect::<String>())
        })
    }
}

/// The lowest score, and every tile that lies on a route with that score.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct BestTiles {
    /// The lowest score.
    pub score: u64,
    /// The tiles, with `S` and `E`.
    pub tiles: BitGrid,
}

impl BestTiles {
    /// The two numbers that the puzzle asks for.
    pub fn answers(&self) -> Answers {
        Answers { score: self.score, tiles: self.tiles.count() }
    }
}

/// All that a drawing of a solved maze shows.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Solution {
    /// The lowest score, and the tiles on all the routes that have it.
    pub best: BestTiles,
    /// One of those routes.
    pub route: Route,
}

use std::{fmt, num::NonZeroU8};

use grid::{Grid, Point, Rect};

use crate::{BestTiles, Maze, Route};

/// How far a crop reaches from its centre at most, in columns and in rows.
const REACH: Point = Point::new(36, 14);

/// A maze as text, with marks on it. `S` and `E` always show.
pub struct Sketch<'a> {
    maze: &'a Maze,
    marks: Grid<Option<NonZeroU8>>,
    window: Rect,
}

impl<'a> Sketch<'a> {
    /// The whole maze, with no marks.
    pub fn new(maze: &'a Maze) -> Self {
        let marks = Grid::new(maze.open.width(), maze.open.height(), None);
        Self { maze, marks, window: maze.open.bounds() }
    }

    /// The whole maze, with a best route in arrows and the other best tiles as `O`.
    pub fn solved(maze: &'a Maze, route: &Route, best: &BestTiles) -> Self {
        Self::new(maze).fill(best.tiles.points(), 'O').draw(route.arrows())
    }

    /// Draws ASCII characters on tiles, over any that are there.
    pub fn draw(mut self, marks: impl IntoIterator<Item = (Point, char)>) -> Self {
        marks.into_iter().for_each(|(tile, mark)| self.marks[tile] = NonZeroU8::new(mark as u8));
        self
    }

    /// Draws one character on all these tiles.
    pub fn fill(self, tiles: impl IntoIterator<Item = Point>, mark: char) -> Self {
        self.draw(tiles.into_iter().map(|tile| (tile, mark)))
    }

    /// Keeps `centre` and as much of `tiles` as fits on a screen, with a `margin`.
    pub fn crop(self, centre: Point, tiles: impl IntoIterator<Item = Point>, margin: i32) -> Self {
        let corners =
            [-1, 1].map(|way| Point::new(centre.x + way * REACH.x, centre.y + way * REACH.y));
        let screen = self.window.crop(corners, 0);
        Self { window: screen.crop(tiles.into_iter().chain([centre]), margin), ..self }
    }

    /// The part of the maze that is drawn.
    pub fn window(&self) -> Rect {
        self.window
    }
}

impl fmt::Display for Sketch<'_> {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        let character = |tile| match (self.maze.character(tile), self.marks[tile]) {
            ('.', Some(mark)) => char::from(mark.get()),
            (plain, _) => plain,
        };
        self.window
            .rows()
            .try_for_each(|row| writeln!(f, "{}", String::from_iter(row.map(character))))
    }
}

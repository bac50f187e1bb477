use std::{fmt, num::NonZeroU8};

use grid::{Grid, Point, Rect};

use crate::{BestTiles, Maze, Route};

/// How far a crop reaches from its centre at most, in columns and in rows.
const REACH: Point = Point::new(36, 14);

/// A maze as text, with marks on it. `S` and `E` always show.
#[derive(Clone)]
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
        let screen = self.window.crop([centre - REACH, centre + REACH], 0);
        Self { window: screen.crop(tiles.into_iter().chain([centre]), margin), ..self }
    }

    /// [Crops](Self::crop) that show both `ends` of these `tiles`: one, or else one for each end if
    /// they are too far apart for a screen.
    pub fn excerpts(
        self,
        [from, to]: [Point; 2],
        tiles: impl IntoIterator<Item = Point>,
        margin: i32,
    ) -> Vec<Self> {
        let all = self.window.crop(tiles.into_iter().chain([from, to]), 0);
        let around = |centre| self.clone().crop(centre, [all.first, all.last], margin);
        let middle =
            |Rect { first, last }| Point::new((first.x + last.x) / 2, (first.y + last.y) / 2);
        let shows_both = |it: &Self| {
            let ends = self.window.crop([from, to], margin);
            it.window.contains(ends.first) && it.window.contains(ends.last)
        };
        let centres = [middle(all), middle(Rect { first: from, last: to })];
        let single = centres.into_iter().map(around).find(shows_both);
        single.map_or_else(|| vec![around(from), around(to)], |excerpt| vec![excerpt])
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

//! Ways to make a maze smaller.

use grid::{BitGrid, Direction, Point};
use itertools::Itertools;

use crate::Maze;

#[derive(Clone, Copy)]
pub enum Lines {
    Rows,
    Columns,
}

impl Lines {
    pub fn number(self, tile: Point) -> i32 {
        match self {
            Self::Rows => tile.y,
            Self::Columns => tile.x,
        }
    }

    /// Removes `length` lines from `first` on, unless that removes `S` or `E`.
    pub fn remove(self, maze: &Maze, first: i32, length: i32) -> Option<Maze> {
        rearranged(maze, maze.open.bounds().last, |tile| self.moved(tile, first, length))
    }

    /// Removes those lines, and presses the part of `route` that they held onto a line beside them.
    /// The route stays connected, and `S` and `E` stay in their corners. An odd line is chosen,
    /// since the corridors of a real maze run along those.
    pub fn squash(self, maze: &Maze, route: &[Point], first: i32, length: i32) -> Option<Maze> {
        let last = self.moved(maze.open.bounds().last, first, length)?;
        let line = if first % 2 == 1 && first < self.number(last) { first } else { first - 1 };
        let place = |tile| self.moved(tile, first, length).unwrap_or(self.on_line(tile, line));
        let mut open = BitGrid::new(last.x as usize + 1, last.y as usize + 1);
        open.extend(maze.open.points().filter_map(|tile| self.moved(tile, first, length)));
        open.extend(route.iter().copied().map(place));
        let (start, end) = (place(maze.start), place(maze.end));
        (line > 0 && start != end).then(|| Maze::new(open, start, end))
    }

    /// Where a tile is once those lines have gone, unless it has gone with them.
    fn moved(self, tile: Point, first: i32, length: i32) -> Option<Point> {
        match self.number(tile) {
            line if line < first => Some(tile),
            line if line < first + length => None,
            line => Some(self.on_line(tile, line - length)),
        }
    }

    fn on_line(self, tile: Point, line: i32) -> Point {
        match self {
            Self::Rows => Point { y: line, ..tile },
            Self::Columns => Point { x: line, ..tile },
        }
    }
}

/// Drops the solid wall around the open tiles, but for a border.
pub fn trimmed(maze: &Maze) -> Maze {
    let kept = maze.open.bounds().crop(maze.open.points(), 1);
    let shift = |tile: Point| Some(Point::new(tile.x - kept.first.x, tile.y - kept.first.y));
    rearranged(maze, kept.last, shift).expect("no open tile is dropped")
}

/// Moves or drops each tile, unless that drops `S` or `E`. `last` becomes the bottom right tile.
fn rearranged(maze: &Maze, last: Point, place: impl Fn(Point) -> Option<Point>) -> Option<Maze> {
    let (start, end, last) = (place(maze.start)?, place(maze.end)?, place(last)?);
    let mut open = BitGrid::new(last.x as usize + 1, last.y as usize + 1);
    open.extend(maze.open.points().filter_map(place));
    Some(Maze::new(open, start, end))
}

/// Keeps the tiles that can be reached from `S` and lead on somewhere.
pub fn without_dead_ends(maze: Maze) -> Maze {
    let mut open = maze.open.blank();
    let mut pending = vec![maze.start];
    while let Some(tile) = pending.pop() {
        if maze.open.get(tile) && !open.get(tile) {
            open.set(tile, true);
            pending.extend(Direction::ALL.map(|way| tile.step(way)));
        }
    }
    pending.extend(open.points());
    while let Some(tile) = pending.pop() {
        let around = Direction::ALL.into_iter().map(|way| tile.step(way));
        if let Ok(way_out) = around.filter(|&next| open.get(next)).at_most_one().map_err(drop)
            && maze.character(tile) == '.'
            && open.get(tile)
        {
            open.set(tile, false);
            pending.extend(way_out);
        }
    }
    Maze::new(open, maze.start, maze.end)
}

//! What all real mazes have in common, and a solver may therefore rely on.
//!
//! **A cut keeps each feature until the solver has shown that it can do without.** Otherwise the
//! small maze would show only that the solver assumes it, and not the fault that was sought.

use grid::{
    BitGrid,
    Direction::{East, North},
    Point,
};

use crate::{
    Maze,
    generate::{is_cell, with_open_cells},
};

#[derive(Clone, Copy)]
pub struct Features {
    /// `S` is at the bottom left, and `E` at the top right.
    pub corners: bool,
    /// The sides are odd. Tiles at odd `x` and `y` are open, and those at even `x` and `y` are wall.
    pattern: bool,
    square: bool,
}

impl Features {
    /// The features that `maze` has and the solver needs. `gap` gives its error on a maze.
    ///
    /// Each feature is broken in a maze of one corridor. The solver can do without the feature if its
    /// error there is the same as in a like corridor that has them all.
    pub fn needed<Failure>(
        maze: &Maze,
        mut gap: impl FnMut(&Maze) -> Result<Option<i128>, Failure>,
    ) -> Result<Self, Failure> {
        let plain = with_open_cells(corridor([4, 2, 2, 4]));
        let usual = gap(&plain)?;
        let mut trips = |odd: Maze| Ok(usual.is_none() || gap(&odd)? != usual);
        let off_corners = Maze::new(plain.open.clone(), Point::new(1, 5), Point::new(5, 1));
        Ok(Self {
            corners: has_corners(maze) && trips(off_corners)?,
            pattern: has_pattern(maze)
                && *maze.open() == with_open_cells(maze.clone()).open
                && trips(corridor([3, 3, 2, 2]))?,
            square: maze.open.width() == maze.open.height()
                && (trips(with_open_cells(corridor([2, 2, 2, 6])))?
                    || trips(with_open_cells(corridor([6, 2, 2, 2])))?),
        })
    }

    /// Whether [`dress`](Self::dress) can give a maze every feature.
    pub fn allow(self, maze: &Maze) -> bool {
        (!self.corners || has_corners(maze)) && (!self.pattern || has_pattern(maze))
    }

    /// Pads a maze to a square and opens its cells, as far as the solver needs that.
    pub fn dress(self, maze: &Maze) -> Maze {
        let mut maze = maze.clone();
        if self.square {
            let side = maze.open.width().max(maze.open.height());
            let (mut open, mut start, mut end) = (BitGrid::new(side, side), maze.start, maze.end);
            open.extend(maze.open.points());
            if self.corners {
                let last = side as i32 - 2;
                open.extend((start.y..last).map(|y| Point::new(1, y)));
                open.extend((end.x..last).map(|x| Point::new(x, 1)));
                (start.y, end.x) = (last, last);
            }
            maze = Maze::new(open, start, end);
        }
        if self.pattern { with_open_cells(maze) } else { maze }
    }
}

fn has_corners(maze: &Maze) -> bool {
    let last = maze.open.bounds().last;
    (maze.start, maze.end) == (Point::new(1, last.y - 1), Point::new(last.x - 1, 1))
}

/// The pattern, but for cells that have been walled up.
fn has_pattern(maze: &Maze) -> bool {
    let is_pillar = |tile: Point| (tile.x | tile.y) % 2 == 0;
    is_pillar(maze.open.bounds().last)
        && is_cell(&maze.start)
        && is_cell(&maze.end)
        && !maze.open.points().any(is_pillar)
}

/// A maze of one corridor from corner to corner, whose legs go north, east, north and east.
fn corridor(legs: [usize; 4]) -> Maze {
    let mut open = BitGrid::new(legs[1] + legs[3] + 3, legs[0] + legs[2] + 3);
    let start = Point::new(1, open.height() as i32 - 2);
    let mut tile = start;
    for (leg, way) in legs.into_iter().zip([North, East, North, East]) {
        for _ in 0..leg {
            tile = tile.step(way);
            open.set(tile, true);
        }
    }
    Maze::new(open, start, tile)
}

//! Turns links back into tiles, for drawing.

use std::iter;

use grid::{Direction, Point, ones};

use super::{
    cells::Cell,
    corridors::Corridors,
    junctions::{Junctions, Sides},
    links::Crossing,
};

/// Walks the corridors that a search has chosen.
pub struct Walker<'a> {
    corridors: &'a Corridors,
    /// By crossing: its junction. The first is for [`Crossing::NOWHERE`].
    junctions: Vec<Cell>,
}

impl<'a> Walker<'a> {
    pub fn new(corridors: &'a Corridors) -> Self {
        let Junctions { all, forks } = &corridors.junctions;
        let mut junctions = Vec::with_capacity(corridors.crossings());
        junctions.push(Cell(0));
        for (word, &cells) in all.iter().enumerate() {
            for cell in ones(cells).map(|bit| Cell(64 * word + bit)) {
                junctions.extend(iter::repeat_n(cell, 2 - usize::from(cell.is_in(forks))));
            }
        }
        Self { corridors, junctions }
    }

    /// Visits the tile after each step on one way out of a crossing.
    pub fn walk(&self, crossing: Crossing, way: usize, mut visit: impl FnMut(Point)) {
        let Some(mut facing) = self.side(crossing, way) else { return };
        let (cells, mut cell) = (&self.corridors.cells, self.junctions[crossing.number()]);
        let mut tile = cells.tile(cell);
        for _ in 0..self.corridors.links(crossing)[way].steps() / cells.spacing {
            (cell, facing) = [facing, facing.left(), facing.right()]
                .into_iter()
                .find_map(|facing| Some((cells.beyond(cell, facing)?, facing)))
                .expect("a corridor leads on to a junction");
            for _ in 0..cells.spacing {
                tile = tile.step(facing);
                visit(tile);
            }
        }
    }

    /// The side by which a way leaves its junction. A turn on the spot has none.
    fn side(&self, crossing: Crossing, way: usize) -> Option<Direction> {
        use Direction::*;
        let Corridors { cells, junctions, .. } = self.corridors;
        let cell = self.junctions[crossing.number()];
        let is_second = self.junctions[crossing.number() - 1] == cell;
        let port = Crossing::numbered(is_second.into()).port(way);
        let is_open = |side| cells.beyond(cell, side).is_some();
        let is_fork = cell.is_in(&junctions.forks);
        let Sides { west, east, north, south } =
            *Sides::of(is_fork, is_fork && is_open(North) && is_open(South));
        [(West, west), (East, east), (North, north), (South, south)]
            .into_iter()
            .find_map(|(side, link)| (link.port() == port && is_open(side)).then_some(side))
    }
}

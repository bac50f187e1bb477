//! The search with the commonest mistake: one cost for each tile, whatever the facing.
//!
//! ```text
//!   ^        Arriving from the west may be the cheaper way to +, and the dearer way to go on
//! >>+        north, for it still has a turn to pay. With one cost per tile, the arrival from
//!   ^        the south is dropped.
//! ```
//!
//! This search goes on with both facings where two tie. A solver that keeps only one gets the same
//! scores: facings at right angles differ by a turn, so short of 1000 steps only opposite ones tie.

use std::cell::RefCell;

use grid::{Grid, Point};
use search::{Budget, Dense, Error, Ordered, Search, Space};

use super::scores::{Course, RIGHT_PRICES, Repriced, Scores};
use crate::{Maze, explain::ways::Ways, rules::Reindeer};

/// The right steps, searched with a tile for a state.
struct PerTile<'a> {
    rules: Repriced<'a>,
    /// Each tile's lowest score so far, and the facings that have it.
    table: RefCell<Grid<(u64, Ways)>>,
}

pub(super) fn scores<'a>(maze: &'a Maze, budget: Budget) -> Result<Scores<'a>, Error> {
    let rules = Repriced { maze, course: Course::Forward, prices: RIGHT_PRICES };
    let (width, height) = (maze.open.width(), maze.open.height());
    let mut table = Grid::new(width, height, (u64::MAX, Ways::default()));
    rules.starts(|start| table[start.tile] = (0, Ways::of([start.facing])));

    let solver = PerTile { rules, table: RefCell::new(table) };
    let number = |tile: &Point| tile.y as usize * width + tile.x as usize;
    let store = Dense::costs_only(width * height, number);
    Search::with(&solver, store, Ordered::default()).within(budget).best_cost()?;

    let table = solver.table.into_inner();
    let arrival = move |at: Reindeer| {
        let (score, facings) = table[at.tile];
        facings.has(at.facing).then_some(score)
    };
    Ok(Scores { rules, arrival: Box::new(arrival) })
}

impl Space for &PerTile<'_> {
    type State = Point;
    type Cost = u64;

    fn starts(&self, mut visit: impl FnMut(Point)) {
        visit(self.rules.maze.start);
    }

    #[inline]
    fn successors(&self, &tile: &Point, mut visit: impl FnMut(Point, u64)) {
        let mut table = self.table.borrow_mut();
        let (score, facings) = table[tile];
        for facing in facings.ways() {
            self.rules.successors(&Reindeer { tile, facing }, |next, price| {
                let known = &mut table[next.tile];
                if score + price < known.0 {
                    *known = (score + price, Ways::of([next.facing]));
                    visit(next.tile, price);
                } else if score + price == known.0 {
                    known.1.add(next.facing);
                }
            });
        }
    }

    fn is_goal(&self, _: &Point) -> bool {
        false
    }
}

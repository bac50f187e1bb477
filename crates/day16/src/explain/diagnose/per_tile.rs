//! The search with the commonest mistake: one cost for each tile, whatever the facing.
//!
//! ```text
//!   ^        Arriving from the west may be the cheaper way to +, and the dearer way to go on
//! >>+        north, for it still has a turn to pay. With one cost per tile, the arrival from
//!   ^        the south is dropped.
//! ```

use std::cell::RefCell;

use grid::{Direction, Direction::*, Grid, Point};
use search::{Budget, Dense, Error, Ordered, Search, Space};

use super::scores::{Course, RIGHT_PRICES, Repriced, Scores};
use crate::{Maze, explain::ways::Ways, rules::Reindeer};

/// When two facings reach a tile with the same score, a solver goes on with both (`None`), or with
/// the one that comes first in some order, as when a heap compares tuples.
pub(super) type Tie = Option<[Direction; 4]>;

/// Both facings first. Then the orders round the compass, and those of the pairs `(dx, dy)` and
/// `(dy, dx)`, each way round.
pub(super) fn ties() -> impl Iterator<Item = Tie> {
    let orders = [
        [East, South, West, North],
        [North, East, South, West],
        [West, North, South, East],
        [North, West, East, South],
    ];
    let both_ways = |[a, b, c, d]: [Direction; 4]| [Some([a, b, c, d]), Some([d, c, b, a])];
    [None].into_iter().chain(orders.into_iter().flat_map(both_ways))
}

/// The right steps, searched with a tile for a state.
struct PerTile<'a> {
    rules: Repriced<'a>,
    tie: Tie,
    /// Each tile's lowest score so far, and the facings that it goes on with.
    table: RefCell<Grid<(u64, Ways)>>,
}

pub(super) fn scores<'a>(maze: &'a Maze, tie: Tie, budget: Budget) -> Result<Scores<'a>, Error> {
    let rules = Repriced { maze, course: Course::Forward, prices: RIGHT_PRICES };
    let (width, height) = (maze.open.width(), maze.open.height());
    let mut table = Grid::new(width, height, (u64::MAX, Ways::default()));
    rules.starts(|start| table[start.tile] = (0, Ways::of([start.facing])));

    let solver = PerTile { rules, tie, table: RefCell::new(table) };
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
                    if let Some(order) = self.tie {
                        known.1 = Ways::of(order.into_iter().find(|&way| known.1.has(way)));
                    }
                }
            });
        }
    }

    fn is_goal(&self, _: &Point) -> bool {
        false
    }
}

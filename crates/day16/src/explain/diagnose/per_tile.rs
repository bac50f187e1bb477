//! Replays the commonest mistake: one cost for each tile, whatever the facing.
//!
//! ```text
//!   ^        Arriving from the west may be the cheaper way to +, and the dearer way to go on
//! >>+        north, for it still has a turn to pay. With one cost per tile, the arrival from
//!   ^        the south is dropped.
//! ```

use std::cell::RefCell;

use grid::{BitGrid, Direction, Grid};
use search::{Budget, Found, Reversible, Space};

use crate::{BestTiles, Maze, explain::ways::Ways, literal, rules::Reindeer};

/// Which of two facings a solver keeps when they reach a tile with equal scores.
#[derive(Clone, Copy)]
pub(super) enum Tie {
    Both,
    First,
    Last,
    /// The one that comes first here, as when a heap orders tuples.
    Ranked([Direction; 4]),
}

impl Tie {
    /// The orders are those round the compass, and those of the pairs `(dx, dy)` and `(dy, dx)`.
    pub fn all() -> impl Iterator<Item = Self> {
        use Direction::*;
        let orders = [
            [East, South, West, North],
            [North, East, South, West],
            [West, North, South, East],
            [North, West, East, South],
        ];
        let both_ways = |[a, b, c, d]: [Direction; 4]| [[a, b, c, d], [d, c, b, a]];
        [Self::Both, Self::First, Self::Last]
            .into_iter()
            .chain(orders.into_iter().flat_map(both_ways).map(Self::Ranked))
    }

    fn keep(self, mut old: Ways, new: Direction) -> Ways {
        match self {
            Self::First => {}
            Self::Both => old.add(new),
            Self::Last => old = Ways::of([new]),
            Self::Ranked(order) => {
                old = Ways::of(order.into_iter().find(|&way| way == new || old.has(way)));
            }
        }
        old
    }
}

/// The flawed solver's table: each tile's lowest score, and the facings that it goes on with.
pub(super) struct PerTile<'a> {
    maze: &'a Maze,
    tie: Tie,
    table: RefCell<Grid<(u64, Ways)>>,
}

impl<'a> PerTile<'a> {
    pub fn new(maze: &'a Maze, tie: Tie) -> Self {
        let mut table =
            Grid::new(maze.open.width(), maze.open.height(), (u64::MAX, Ways::default()));
        table[maze.start] = (0, Ways::of([Direction::East]));
        Self { maze, tie, table: RefCell::new(table) }
    }

    /// Runs the flawed solver, which fills its table.
    pub fn best_tiles(&self, budget: Budget) -> Found<BestTiles> {
        literal::tiles_of(self.maze, &mut literal::search(self.maze, self, budget))
    }

    /// The score that the table holds for a reindeer's tile, if it goes on with that facing.
    fn kept(&self, reindeer: &Reindeer) -> Option<u64> {
        let (score, facings) = self.table.borrow()[reindeer.tile];
        facings.has(reindeer.facing).then_some(score)
    }

    /// Whether two facings were kept on any of these tiles.
    pub fn has_tie_on(&self, tiles: &BitGrid) -> bool {
        tiles.points().any(|tile| self.table.borrow()[tile].1.ways().count() > 1)
    }

    /// The rival, and its score, for whose sake this arrival was dropped.
    pub fn rival_of(&self, arrival: Reindeer) -> Option<(Direction, u64)> {
        let (score, facings) = self.table.borrow()[arrival.tile];
        Some((facings.ways().next().filter(|_| !facings.has(arrival.facing))?, score))
    }
}

impl Space for &PerTile<'_> {
    type State = Reindeer;
    type Cost = u64;

    fn starts(&self, mut visit: impl FnMut(Reindeer)) {
        visit(Reindeer::starting_on(self.maze.start));
    }

    fn successors(&self, reindeer: &Reindeer, mut visit: impl FnMut(Reindeer, u64)) {
        let Some(score) = self.kept(reindeer) else { return };
        let steps = Direction::ALL.into_iter().map(|way| reindeer.heading(way));
        for (next, price) in steps.filter(|(next, _)| self.maze.open.get(next.tile)) {
            let (known, facings) = &mut self.table.borrow_mut()[next.tile];
            if score + price <= *known {
                let is_tie = score + price == *known;
                *facings = if is_tie {
                    self.tie.keep(*facings, next.facing)
                } else {
                    Ways::of([next.facing])
                };
                *known = score + price;
                visit(next, price);
            }
        }
    }

    fn is_goal(&self, reindeer: &Reindeer) -> bool {
        reindeer.tile == self.maze.end && self.kept(reindeer).is_some()
    }
}

impl Reversible for &PerTile<'_> {
    fn predecessors(&self, reindeer: &Reindeer, mut visit: impl FnMut(Reindeer, u64)) {
        let tile = reindeer.tile.step(reindeer.facing.reverse());
        let facings = self.table.borrow().get(tile).map_or(Ways::default(), |entry| entry.1);
        for before in facings.ways().map(|facing| Reindeer { tile, facing }) {
            visit(before, before.heading(reindeer.facing).1);
        }
    }
}

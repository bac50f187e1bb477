//! **A large room has nothing to fold, and is searched tile by tile with A\*.**
//!
//! ```text
//! S..E....     Every tile of a room is a junction. Its graph would take more memory than the
//! ........     literal rules do, and all of it would be built for a route that A* walks straight
//! ........     along.
//! ```
//!
//! Here too a state has an axis and not a facing: east stands for level, and south for upright.
//! With half the states and a closer heuristic, this never expands more than `--algorithm astar`.

use grid::Direction::{East, South, West};
use search::{Budget, Dense, Ordered, Reversible, Search, Space};

use crate::{
    Maze,
    literal::ReindeerSearch,
    rules::{Reindeer, STEP, TURN},
};

/// A maze as tiles and axes.
pub struct Room<'a>(&'a Maze);

pub fn search<'a>(
    maze: &'a Maze,
    budget: Budget<'a>,
) -> ReindeerSearch<'a, Room<'a>, impl Fn(&Reindeer) -> usize> {
    let (width, height) = (maze.open.width(), maze.open.height());
    let number = move |&Reindeer { tile, facing }: &Reindeer| {
        2 * (tile.y as usize * width + tile.x as usize) + usize::from(facing == South)
    };
    let scores = Dense::costs_only(2 * width * height, number).unchecked();
    Search::with(Room(maze), scores, Ordered::default()).within(budget)
}

impl Space for Room<'_> {
    type State = Reindeer;
    type Cost = u64;

    fn starts(&self, mut visit: impl FnMut(Reindeer)) {
        visit(Reindeer::starting_on(self.0.start));
    }

    #[inline]
    fn successors(&self, &reindeer: &Reindeer, mut visit: impl FnMut(Reindeer, u64)) {
        let Maze { open, start, .. } = self.0;
        let (back, on) = (reindeer.backward(), reindeer.forward());
        for (next, ends) in [(back, [back.tile, reindeer.tile]), (on, [reindeer.tile, on.tile])] {
            if open.get(next.tile) {
                let is_about_turn = ends == [start.step(West), *start];
                visit(next, STEP + 2 * TURN * u64::from(is_about_turn));
            }
        }
        let facing = if reindeer.facing == East { South } else { East };
        visit(Reindeer { facing, ..reindeer }, TURN);
    }

    fn is_goal(&self, reindeer: &Reindeer) -> bool {
        reindeer.tile == self.0.end
    }

    /// The steps to `E`, and a turn unless `E` is on the reindeer's axis.
    fn heuristic(&self, &Reindeer { tile, facing }: &Reindeer) -> u64 {
        let end = self.0.end;
        let must_turn = if facing == East { tile.y != end.y } else { tile.x != end.x };
        STEP * u64::from(tile.distance(end)) + TURN * u64::from(must_turn)
    }
}

/// Every move runs both ways at the same price.
impl Reversible for Room<'_> {
    fn predecessors(&self, reindeer: &Reindeer, visit: impl FnMut(Reindeer, u64)) {
        self.successors(reindeer, visit);
    }
}

#[cfg(test)]
mod tests {
    use fastrand::Rng;
    use grid::{BitGrid, Point};

    use super::*;
    use crate::{literal::solution_of, rules::Rules};

    /// Only large mazes come here, so the agreement tests reach few of the odd corners.
    #[test]
    fn small_mazes_agree_with_astar_in_no_more_expansions() {
        let rng = &mut Rng::with_seed(1);
        for _ in 0..10_000 {
            let mut open = BitGrid::new(rng.usize(2..8), rng.usize(1..8));
            let mut tiles: Vec<Point> = open.bounds().points().collect();
            rng.shuffle(&mut tiles);
            open.extend(tiles[..rng.usize(tiles.len() / 2..=tiles.len())].iter().copied());
            let maze = &Maze::new(open, tiles[0], tiles[1]);
            let astar = Rules { maze, guided: true }.best_tiles(Budget::UNLIMITED).unwrap();
            let found =
                search(maze, Budget::UNLIMITED).counting(|it| solution_of(maze, it)).unwrap();
            assert!(found.stats.expanded <= astar.stats.expanded, "\n{maze}");
            let right = astar.answer.map(|best| (best.score, best));
            assert_eq!(found.answer.map(|it| (it.route.score(), it.best)), right, "\n{maze}");
        }
    }
}

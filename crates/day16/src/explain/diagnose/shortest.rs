//! The routes that a breadth-first search would find.

use std::iter::successors;

use grid::{Direction, Point};
use itertools::Itertools;
use search::{Budget, Closures, Dense, Error, Ordered, Search};

use crate::{Maze, Route};

/// A route with the fewest steps for each order in which a solver can try the four directions.
/// Breadth-first search finds the one that takes the earliest direction at its first choice.
pub(super) fn shortest_routes(
    maze: &Maze,
    budget: Budget,
) -> Result<impl Iterator<Item = Route>, Error> {
    let steps = |tile: &Point| {
        let around = Direction::ALL.map(|way| (tile.step(way), 1u32));
        around.into_iter().filter(|&(next, _)| maze.open.get(next))
    };
    let (width, height) = (maze.open.width(), maze.open.height());
    let store = Dense::costs_only(width * height, move |tile: &Point| {
        tile.y as usize * width + tile.x as usize
    });
    let from_end = Closures::new([maze.end], steps, |&tile| tile == maze.start);
    let mut search = Search::with(from_end, store, Ordered::default()).within(budget);
    search.best_cost()?;

    Ok(Direction::ALL.into_iter().permutations(4).map(move |order| {
        Route::through(successors(Some(maze.start), |tile| {
            let nearer = search.cost_so_far(tile)?.checked_sub(1)?;
            let mut around = order.iter().map(|&way| tile.step(way));
            around.find(|next| maze.open.get(*next) && search.cost_so_far(next) == Some(nearer))
        }))
    }))
}

//! Searches the literal [rules](crate::rules), or a variation of them, with a score for each tile
//! and facing.

use search::{Budget, Dense, Error, Found, Ordered, Reversible, Search, Searched, Space};

use crate::{
    BestTiles, Maze, Route, Solution,
    rules::{Reindeer, Rules},
};

/// A search of a maze's reindeer, with a score for each tile and facing.
pub type ReindeerSearch<'a, Puzzle, Number> =
    Search<'a, Puzzle, Dense<Reindeer, u64, Number, false>, Ordered<Reindeer, u64>>;

pub(crate) fn search<'a, Puzzle: Space<State = Reindeer, Cost = u64>>(
    maze: &Maze,
    space: Puzzle,
    budget: Budget<'a>,
) -> ReindeerSearch<'a, Puzzle, impl Fn(&Reindeer) -> usize + use<Puzzle>> {
    let (width, height) = (maze.open.width(), maze.open.height());
    let number = move |&Reindeer { tile, facing }: &Reindeer| {
        4 * (tile.y as usize * width + tile.x as usize) + facing as usize
    };
    let store = Dense::costs_only(4 * width * height, number).unchecked();
    Search::with(space, store, Ordered::default()).within(budget)
}

/// The lowest score that a search finds, and the tiles on all its best routes.
pub(crate) fn tiles_of(
    maze: &Maze,
    search: &mut ReindeerSearch<
        impl Reversible<State = Reindeer, Cost = u64>,
        impl Fn(&Reindeer) -> usize,
    >,
) -> Found<BestTiles> {
    let mut tiles = maze.open.blank();
    let score = search.walk_back(|from, to, _| tiles.extend([from.tile, to.tile]))?;
    Ok(score.map(|score| BestTiles { score, tiles }))
}

/// One best route that a search finds.
fn route_of(
    search: &mut ReindeerSearch<
        impl Reversible<State = Reindeer, Cost = u64>,
        impl Fn(&Reindeer) -> usize,
    >,
) -> Found<Route> {
    let path = search.retrace()?;
    Ok(path.map(|path| Route::through(path.states.iter().map(|reindeer| reindeer.tile))))
}

/// The best tiles that a search finds, and one best route.
pub(crate) fn solution_of(
    maze: &Maze,
    search: &mut ReindeerSearch<
        impl Reversible<State = Reindeer, Cost = u64>,
        impl Fn(&Reindeer) -> usize,
    >,
) -> Found<Solution> {
    let both = tiles_of(maze, search)?.zip(route_of(search)?);
    Ok(both.map(|(best, route)| Solution { best, route }))
}

impl<'a> Rules<'a> {
    /// The search itself, to step through or to ask for scores.
    pub fn search(
        self,
        budget: Budget<'a>,
    ) -> ReindeerSearch<'a, Self, impl Fn(&Reindeer) -> usize + use<'a>> {
        search(self.maze, self, budget)
    }

    /// Part 1: the lowest score, if any route reaches `E`.
    pub fn lowest_score(self, budget: Budget) -> Result<Searched<u64>, Error> {
        self.search(budget).counting(Search::best_cost)
    }

    /// Both parts: the lowest score, and the tiles on all the routes that have it.
    pub fn best_tiles(self, budget: Budget) -> Result<Searched<BestTiles>, Error> {
        self.search(budget).counting(|search| tiles_of(self.maze, search))
    }

    /// One route with the lowest score.
    pub fn best_route(self, budget: Budget) -> Found<Route> {
        route_of(&mut self.search(budget))
    }

    /// The best tiles and one best route, from one search.
    pub fn solution(self, budget: Budget) -> Result<Searched<Solution>, Error> {
        self.search(budget).counting(|search| solution_of(self.maze, search))
    }
}

//! The puzzle taken literally: the reindeer steps forward, or turns on the spot.

use std::fmt;

use grid::{BitGrid, Direction, Point};
use search::{Budget, Dense, Error, Found, Ordered, Reversible, Search, Space, Stats};

use crate::{BestTiles, Maze, Route};

/// The score for a step forward.
pub const STEP: u64 = 1;
/// The score for a quarter turn.
pub const TURN: u64 = 1000;

/// Where the reindeer is. Its facing is part of that, since it sets the price of the next step.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Reindeer {
    /// The tile that it stands on.
    pub tile: Point,
    /// The way that it faces.
    pub facing: Direction,
}

impl Reindeer {
    /// A reindeer starts facing east.
    pub fn starting_on(tile: Point) -> Self {
        Self { tile, facing: Direction::East }
    }

    /// The reindeer one step on.
    pub fn forward(self) -> Self {
        Self { tile: self.tile.step(self.facing), ..self }
    }

    /// The reindeer after it has turned to `facing` and taken a step, and the score for that.
    pub fn heading(self, facing: Direction) -> (Self, u64) {
        (Self { facing, ..self }.forward(), TURN * u64::from(self.facing.turns_to(facing)) + STEP)
    }

    /// The reindeer after a quarter turn each way.
    pub fn turned(self) -> [Self; 2] {
        [self.facing.left(), self.facing.right()].map(|facing| Self { facing, ..self })
    }
}

impl fmt::Display for Reindeer {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        write!(f, "{}, facing {}", self.tile, self.facing)
    }
}

/// The literal puzzle as a state space.
#[derive(Clone, Copy, Debug)]
pub struct Rules<'a> {
    /// The maze.
    pub maze: &'a Maze,
    /// Whether the Manhattan distance to `E` guides the search (A*) or nothing does (Dijkstra).
    pub guided: bool,
}

impl Space for Rules<'_> {
    type State = Reindeer;
    type Cost = u64;

    fn starts(&self, mut visit: impl FnMut(Reindeer)) {
        visit(Reindeer::starting_on(self.maze.start));
    }

    #[inline]
    fn successors(&self, reindeer: &Reindeer, mut visit: impl FnMut(Reindeer, u64)) {
        if self.maze.open.get(reindeer.forward().tile) {
            visit(reindeer.forward(), STEP);
        }
        reindeer.turned().into_iter().for_each(|turned| visit(turned, TURN));
    }

    fn is_goal(&self, reindeer: &Reindeer) -> bool {
        reindeer.tile == self.maze.end
    }

    fn heuristic(&self, reindeer: &Reindeer) -> u64 {
        if self.guided { STEP * u64::from(reindeer.tile.distance(self.maze.end)) } else { 0 }
    }
}

impl Reversible for Rules<'_> {
    fn predecessors(&self, reindeer: &Reindeer, mut visit: impl FnMut(Reindeer, u64)) {
        let behind = reindeer.tile.step(reindeer.facing.reverse());
        if self.maze.open.get(behind) {
            visit(Reindeer { tile: behind, ..*reindeer }, STEP);
        }
        reindeer.turned().into_iter().for_each(|turned| visit(turned, TURN));
    }
}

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
    let store = Dense::costs_only(4 * width * height, number);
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

impl<'a> Rules<'a> {
    /// The search itself, to step through or to ask for scores.
    pub fn search(
        self,
        budget: Budget<'a>,
    ) -> ReindeerSearch<'a, Self, impl Fn(&Reindeer) -> usize + use<'a>> {
        search(self.maze, self, budget)
    }

    /// The tiles that the search stands on before it is sure of the lowest score.
    pub fn explored(self, budget: Budget) -> Result<BitGrid, Error> {
        let (mut search, mut tiles) = (self.search(budget), self.maze.open.blank());
        while let Some(expansion) = search.step()? {
            tiles.set(expansion.state.tile, true);
        }
        Ok(tiles)
    }

    /// Part 1: the lowest score, if any route reaches `E`.
    pub fn lowest_score(self, budget: Budget, stats: &mut Stats) -> Found<u64> {
        let mut search = self.search(budget);
        let score = search.best_cost();
        *stats += search.stats();
        score
    }

    /// Both parts: the lowest score, and the tiles on all the routes that have it.
    pub fn best_tiles(self, budget: Budget, stats: &mut Stats) -> Found<BestTiles> {
        let mut search = self.search(budget);
        let best = tiles_of(self.maze, &mut search);
        *stats += search.stats();
        best
    }

    /// One route with the lowest score.
    pub fn best_route(self, budget: Budget) -> Found<Route> {
        let path = self.search(budget).retrace()?;
        Ok(path.map(|path| Route::through(path.states.iter().map(|reindeer| reindeer.tile))))
    }
}

//! Holds the marks on a maze against the best routes.

use grid::{BitGrid, Point};
use search::{Budget, Error};

use super::{Detour, Marked};
use crate::{BestTiles, Maze, Route, fast, rules::Rules};

/// What is right and wrong with the marks on a maze.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Check {
    /// The right answers, if any route reaches `E`.
    pub best: Option<BestTiles>,
    /// Whether the marks are a set of tiles, and not one route.
    pub is_set: bool,
    /// The route that is drawn, or the best one that keeps to a set of tiles.
    pub route: Result<Route, Gap>,
    /// An arrow that points against the route.
    pub wrong_arrow: Option<Point>,
    /// Where the route first loses.
    pub detour: Option<Detour>,
    /// The best tiles that are not marked.
    pub missing: Vec<Point>,
    /// The marked tiles that lie on no best route.
    pub extra: Vec<Point>,
}

/// Where the marks fail to join `S` to `E`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Gap {
    /// The last tile that marks lead to from `S`.
    pub stops: Point,
    /// The nearest mark beyond it, or `E`.
    pub resumes: Point,
}

impl Check {
    /// Whether the marks are one best route, or exactly the best tiles.
    pub fn is_right(&self) -> bool {
        let is_whole = !self.is_set || self.missing.is_empty() && self.extra.is_empty();
        self.route.is_ok() && self.detour.is_none() && self.wrong_arrow.is_none() && is_whole
    }
}

impl Marked {
    /// Checks the marks.
    pub fn check(&self, budget: Budget) -> Result<Check, Error> {
        let best = fast::best_tiles(&self.maze, budget)?.answer;
        let best_tiles = best.as_ref().map_or(self.tiles.blank(), |best| best.tiles.clone());
        let (missing, extra) =
            (without(&best_tiles, &self.tiles), without(&self.tiles, &best_tiles));

        // Tied routes that run side by side could also be read as one route that snakes.
        let is_every_best_tile = missing.is_empty() && extra.is_empty() && self.forks();
        let drawn = self.route().filter(|_| !is_every_best_tile);
        let wrong_arrow = drawn.as_ref().and_then(|route| self.arrow_against(route));
        let (route, is_set) = match drawn {
            Some(route) => (Ok(route), false),
            None => {
                let route = self.best_route_within(budget)?;
                let is_set = route.is_ok() || self.forks();
                (route, is_set)
            }
        };
        let detour = match (&route, &best) {
            (Ok(route), Some(best)) if route.score() > best.score => {
                Detour::first(&self.maze, route, budget)?
            }
            _ => None,
        };
        Ok(Check { best, is_set, route, wrong_arrow, detour, missing, extra })
    }

    fn best_route_within(&self, budget: Budget) -> Result<Result<Route, Gap>, Error> {
        let maze = &Maze::new(self.tiles.clone(), self.maze.start, self.maze.end);
        if let Some(route) = fast::best_route(maze, budget)? {
            return Ok(Ok(route));
        }
        let mut search = Rules { maze, guided: false }.search(budget);
        let (mut unreached, mut stops) = (self.tiles.clone(), maze.start);
        while let Some(tile) = search.step()?.map(|expansion| expansion.state.tile) {
            if unreached.get(tile) {
                unreached.set(tile, false);
                stops = tile;
            }
        }
        let resumes = unreached.points().min_by_key(|tile| tile.distance(stops));
        Ok(Err(Gap { stops, resumes: resumes.unwrap_or(maze.end) }))
    }
}

fn without(all: &BitGrid, others: &BitGrid) -> Vec<Point> {
    all.points().filter(|&tile| !others.get(tile)).collect()
}

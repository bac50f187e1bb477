//! Holds the marks on a maze against the best routes.

use grid::{BitGrid, Grid, Point};
use itertools::Itertools;
use search::{Budget, Error};

use super::{Detour, Marked, ways::Ways};
use crate::{BestTiles, Maze, Route, fast, rules::Rules};

/// What is right and wrong with the marks on a maze.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Check {
    /// The right answers, if any route reaches `E`.
    pub best: Option<BestTiles>,
    /// Whether the marks are a set of tiles, and not one route.
    pub is_set: bool,
    /// Whether the arrows make a route by themselves. Any other marks then make it a set as well.
    pub is_in_arrows: bool,
    /// The route that is drawn, or else the best one that keeps to a set of tiles.
    pub route: Result<Route, Gap>,
    /// The first arrow that points against the route or, in a set, against every best route.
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

        // Tied routes that run side by side could also be read as one route that snakes. Only
        // arrows can show that the snake is what was meant.
        let is_every_best_tile = missing.is_empty() && extra.is_empty() && self.forks();
        let in_arrows = self.route_of_arrows();
        let is_in_arrows = in_arrows.is_some();
        let drawn = in_arrows.or_else(|| (!is_every_best_tile).then(|| self.route_of_tiles())?);
        let (route, is_set, wrong_arrow) = match drawn {
            Some(route) => {
                let steps = route.tiles().iter().copied().tuple_windows();
                let (is_set, wrong_arrow) =
                    (route.tiles().len() < self.tiles.count(), self.arrow_against(steps));
                (Ok(route), is_set, wrong_arrow)
            }
            None => {
                let route = self.best_route_within(budget)?;
                let is_set = route.is_ok() || self.forks();
                let has_arrows_to_check = is_set && self.arrows().next().is_some();
                let steps = match has_arrows_to_check {
                    true => self.best_steps(best_tiles, budget)?,
                    false => Vec::new(),
                };
                (route, is_set, self.arrow_against(steps))
            }
        };
        let detour = match (&route, &best) {
            (Ok(route), Some(best)) if route.score() > best.score => {
                Detour::first(&self.maze, route, budget)?
            }
            _ => None,
        };
        Ok(Check { best, is_set, is_in_arrows, route, wrong_arrow, detour, missing, extra })
    }

    /// The first arrow on the tiles of these steps that points along no step into or out of its tile.
    fn arrow_against(&self, steps: impl IntoIterator<Item = (Point, Point)>) -> Option<Point> {
        let mut taken = Grid::new(self.tiles.width(), self.tiles.height(), Ways::default());
        for (from, to) in steps {
            let way = from.direction_to(to).expect("a step is to a neighbour");
            taken[from].add(way);
            taken[to].add(way);
        }
        let is_against =
            |&(tile, way): &(Point, _)| !taken[tile].is_empty() && !taken[tile].has(way);
        self.arrows()
            .chain(self.arrows_on_ends.iter().copied())
            .find(is_against)
            .map(|(tile, _)| tile)
    }

    /// Each step of each best route, as the tiles that it leaves and enters.
    fn best_steps(
        &self,
        best_tiles: BitGrid,
        budget: Budget,
    ) -> Result<Vec<(Point, Point)>, Error> {
        let maze = &Maze::new(best_tiles, self.maze.start, self.maze.end);
        let mut steps = Vec::new();
        Rules { maze, guided: false }.search(budget).walk_back(|from, to, _| {
            steps.extend((from.tile != to.tile).then_some((from.tile, to.tile)));
        })?;
        Ok(steps)
    }

    fn best_route_within(&self, budget: Budget) -> Result<Result<Route, Gap>, Error> {
        let maze = &Maze::new(self.tiles.clone(), self.maze.start, self.maze.end);
        if let Some(route) = fast::best_route(maze, budget)? {
            return Ok(Ok(route));
        }
        // Tiles come in order of their distance from `S`, so the last is where the marks stop.
        let (mut unreached, mut stops) = (self.tiles.clone(), maze.start);
        for tile in search::reachable(maze.start, |&tile| self.neighbours(tile)) {
            unreached.set(tile, false);
            stops = tile;
        }
        let resumes = unreached.points().min_by_key(|tile| tile.distance(stops));
        Ok(Err(Gap { stops, resumes: resumes.unwrap_or(maze.end) }))
    }
}

fn without(all: &BitGrid, others: &BitGrid) -> Vec<Point> {
    all.points().filter(|&tile| !others.get(tile)).collect()
}

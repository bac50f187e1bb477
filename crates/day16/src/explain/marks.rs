//! Reads the marks on a maze, and threads them into a route where they make one.

use grid::{BitGrid, Direction, Grid, ParseError, Point, Vectors};

use super::ways::Ways;
use crate::{Maze, Route, parse};

/// A maze with a route or a set of tiles drawn on it in `o`, `O` or `^>v<`.
#[derive(Clone, Debug)]
pub struct Marked {
    /// The maze under the marks.
    pub maze: Maze,
    /// The marked tiles, with `S` and `E`.
    pub tiles: BitGrid,
    arrows: Grid<Option<Direction>>,
}

impl Marked {
    /// Reads a text that holds one maze with marks.
    pub fn parse(text: &str) -> Result<Self, ParseError> {
        let mut marks = Vec::new();
        let maze = parse::read(text, Vectors::detect(), |tile, arrow| marks.push((tile, arrow)))?;
        if marks.is_empty() && maze.start.distance(maze.end) > 1 {
            let message = "no route is drawn on this maze: mark its tiles with `o`, `O` or `^>v<`";
            return Err(ParseError::new(message));
        }
        let mut tiles = maze.open.blank();
        let mut arrows = Grid::new(tiles.width(), tiles.height(), None);
        for (tile, arrow) in marks.into_iter().chain([(maze.start, None), (maze.end, None)]) {
            tiles.set(tile, true);
            arrows[tile] = arrow;
        }
        Ok(Self { maze, tiles, arrows })
    }

    /// The route that passes every mark once, if the drawing leaves no doubt about it.
    pub(super) fn route(&self) -> Option<Route> {
        let Maze { start, end, .. } = self.maze;
        let ahead = |tile: Point| Some(tile.step(self.arrows[tile]?));
        let behind = |tile: Point| Some(tile.step(self.arrows[tile]?.reverse()));
        // An arrow shows the way that the reindeer leaves its tile, or else the way that it came.
        let leaving =
            self.neighbours(start).find_map(|next| self.thread([start, next], |_, at| ahead(at)));
        let arriving = || {
            let thread = |next| self.thread([end, next], |_, at| behind(at));
            self.neighbours(end).find_map(thread).map(|tiles| tiles.into_iter().rev().collect())
        };
        let forced = || {
            let links = self.links();
            let next = |before, at: Point| {
                links[at].ways().map(|way| at.step(way)).find(|&to| to != before)
            };
            self.thread([start, next(start, start)?], next)
        };
        leaving.or_else(arriving).or_else(forced).map(Route::through)
    }

    /// The first arrow that points neither the way that `route` comes nor the way that it goes.
    pub(super) fn arrow_against(&self, route: &Route) -> Option<Point> {
        let bends = route.directions().zip(route.directions().skip(1));
        let is_against = |&(&tile, (comes, goes)): &(&Point, _)| {
            self.arrows[tile].is_some_and(|way| way != comes && way != goes)
        };
        route.tiles()[1..].iter().zip(bends).find(is_against).map(|(&tile, _)| tile)
    }

    /// Whether some mark has more marks beside it than a tile of one route needs.
    pub(super) fn forks(&self) -> bool {
        self.tiles.points().any(|tile| self.neighbours(tile).count() > self.links_needed(tile))
    }

    pub(super) fn neighbours(&self, tile: Point) -> impl Iterator<Item = Point> {
        Direction::ALL.into_iter().map(move |way| tile.step(way)).filter(|&it| self.tiles.get(it))
    }

    fn links_needed(&self, tile: Point) -> usize {
        if self.maze.character(tile) == '.' { 2 } else { 1 }
    }

    /// Follows `next` from a first step, if that passes every mark once and ends on `S` or `E`.
    fn thread(
        &self,
        first: [Point; 2],
        next: impl Fn(Point, Point) -> Option<Point>,
    ) -> Option<Vec<Point>> {
        let (mut tiles, mut unseen) = (first.to_vec(), self.tiles.clone());
        unseen.set(first[0], false);
        while let [.., before, at] = tiles[..]
            && unseen.get(at)
        {
            unseen.set(at, false);
            if self.links_needed(at) == 1 {
                return (unseen.count() == 0).then_some(tiles);
            }
            tiles.push(next(before, at)?);
        }
        None
    }

    /// Works out the links that any route through all the marks must use.
    ///
    /// ```text
    /// Soo     A corner has two neighbours, so it is linked to both. A tile that has its two
    /// Eoo     links takes no third, which leaves its other neighbours with fewer choices.
    /// ```
    fn links(&self) -> Grid<Ways> {
        let mut links = Grid::new(self.tiles.width(), self.tiles.height(), Ways::default());
        let mut pending = Vec::from_iter(self.tiles.points());
        while let Some(tile) = pending.pop() {
            let lacking = |at| self.links_needed(at) - links[at].ways().count();
            let is_choice = |&way: &Direction| {
                let next = tile.step(way);
                let joins_the_ends = self.links_needed(tile) + self.links_needed(next) == 2;
                !links[tile].has(way)
                    && self.tiles.get(next)
                    && lacking(next) > 0
                    && !joins_the_ends
            };
            let choices = Ways::of(Direction::ALL.into_iter().filter(is_choice));
            if choices.ways().count() == lacking(tile) {
                for way in choices.ways() {
                    links[tile].add(way);
                    links[tile.step(way)].add(way.reverse());
                    pending.extend(self.neighbours(tile).chain(self.neighbours(tile.step(way))));
                }
            }
        }
        links
    }
}

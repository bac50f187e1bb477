//! Reads the marks on a maze, and threads them into a route where they make one.

use grid::{BitGrid, Direction, Grid, ParseError, Point, Vectors};

use super::ways::Ways;
use crate::{Maze, Route, parse::Draft};

/// A marked tile, with the way that it points if it is an arrow.
pub(super) type Mark = (Point, Option<Direction>);

/// A maze with a route or a set of tiles drawn on it.
#[derive(Clone, Debug)]
pub struct Marked {
    /// The maze under the marks.
    pub maze: Maze,
    /// The marked tiles, with `S` and `E`.
    pub tiles: BitGrid,
    /// Each of `S` and `E` that was not drawn, and the corner where it is taken to be.
    pub assumed: Vec<(char, Point)>,
    arrows: Grid<Option<Direction>>,
    /// The arrows that hide `S` or `E`. They do not decide the route, but must not contradict it.
    pub(super) arrows_on_ends: Vec<(Point, Direction)>,
}

impl Marked {
    /// Reads a text that holds one maze with marks in `o`, `O` or `^>v<`.
    pub fn parse(text: &str) -> Result<Self, ParseError> {
        let mut marks = Vec::new();
        let mut draft = Draft::read(text, Vectors::detect(), |tile, way| marks.push((tile, way)))?;
        let assumed = draft.assume_corners(|corner| marks.iter().any(|mark| mark.0 == corner));
        // `>` on `S` may show the start facing, whichever way the route goes.
        let is_telling = |tile, way| {
            assumed.contains(&('E', tile))
                || assumed.contains(&('S', tile)) && way != Direction::East
        };
        let arrows = marks.iter().filter_map(|&(tile, way)| Some((tile, way?)));
        let arrows_on_ends = arrows.filter(|&(tile, way)| is_telling(tile, way)).collect();
        let marked = Self { assumed, arrows_on_ends, ..Self::new(draft.finish()?, marks) };
        let message = "no route is drawn on this maze: mark its tiles with `o`, `O` or `^>v<`";
        if marked.is_blank() { Err(ParseError::new(message)) } else { Ok(marked) }
    }

    /// Any marks on `S` and `E` are left out.
    pub(super) fn new(maze: Maze, marks: impl IntoIterator<Item = Mark>) -> Self {
        let mut tiles = maze.open.blank();
        let mut arrows = Grid::new(tiles.width(), tiles.height(), None);
        for (tile, arrow) in marks.into_iter().chain([(maze.start, None), (maze.end, None)]) {
            tiles.set(tile, true);
            arrows[tile] = arrow;
        }
        Self { maze, tiles, assumed: Vec::new(), arrows, arrows_on_ends: Vec::new() }
    }

    /// Whether nothing is marked, though `S` and `E` are too far apart to need no marks.
    pub(super) fn is_blank(&self) -> bool {
        self.tiles.count() == 2 && self.maze.start.distance(self.maze.end) > 1
    }

    /// The tiles that show an arrow, in reading order.
    pub(super) fn arrows(&self) -> impl Iterator<Item = (Point, Direction)> {
        self.tiles.points().filter_map(|tile| Some((tile, self.arrows[tile]?)))
    }

    /// The route from `S` to `E` that the arrows make by themselves, if they make one.
    ///
    /// Each arrow shows the way that the reindeer leaves its tile, or else each shows the way that
    /// it came. If both readings work, the cheaper one counts.
    pub(super) fn route_of_arrows(&self) -> Option<Route> {
        let Maze { start, end, .. } = self.maze;
        self.arrows().next()?;
        let mut all = self.tiles.blank();
        all.extend(self.arrows().map(|(tile, _)| tile).chain([start, end]));
        let follow = |from: Point, sense: i32| {
            let next = |_, at: Point| Some(at + self.arrows[at]? * sense);
            self.neighbours(from).find_map(|first| self.thread(&all, [from, first], next))
        };
        let leaving = follow(start, 1).map(Route::through);
        let arriving = follow(end, -1).map(|tiles| Route::through(tiles.into_iter().rev()));
        leaving.into_iter().chain(arriving).min_by_key(Route::score)
    }

    /// The route that passes every mark once, if their places leave no doubt about it.
    pub(super) fn route_of_tiles(&self) -> Option<Route> {
        let (start, links) = (self.maze.start, self.links());
        let next =
            |before, at: Point| links[at].ways().map(|way| at + way).find(|&to| to != before);
        self.thread(&self.tiles, [start, next(start, start)?], next).map(Route::through)
    }

    /// Whether some mark has more marks beside it than a tile of one route needs.
    pub(super) fn forks(&self) -> bool {
        self.tiles.points().any(|tile| self.neighbours(tile).count() > self.links_needed(tile))
    }

    /// The marks beside a tile.
    pub(super) fn neighbours(&self, tile: Point) -> impl Iterator<Item = Point> {
        tile.neighbours().into_iter().filter(|&next| self.tiles.get(next))
    }

    /// A route joins `S` and `E` to one tile each, and every other tile to two.
    fn links_needed(&self, tile: Point) -> usize {
        if self.maze.character(tile) == '.' { 2 } else { 1 }
    }

    /// The tiles that `next` leads through from a first step, given each tile and the one before it,
    /// if they are `all` these tiles, once each, and end on `S` or `E`.
    fn thread(
        &self,
        all: &BitGrid,
        first: [Point; 2],
        next: impl Fn(Point, Point) -> Option<Point>,
    ) -> Option<Vec<Point>> {
        let (mut tiles, mut unseen) = (first.to_vec(), all.clone());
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

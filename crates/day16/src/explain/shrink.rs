//! Cuts a maze down while a solver stays wrong on it.
//!
//! Running someone's solver is slow, so every kind of cut is tried large before small, and only on
//! mazes that have a route and have not been tried before.

use ahash::AHashSet;
use grid::{BitGrid, Direction, Point};
use itertools::Itertools;
use search::Budget;

use crate::{Answers, Maze, fast};

/// The smallest maze found for which `is_wrong` holds. It is given each maze with its right
/// answers. Cuts keep the wall border, and a route from `S` to `E`.
pub fn shrink<Failure: From<search::Error>>(
    maze: &Maze,
    is_wrong: impl FnMut(&Maze, Answers) -> Result<bool, Failure>,
) -> Result<Maze, Failure> {
    let mut shrinker = Shrinker { maze: maze.clone(), tried: AHashSet::new(), is_wrong };
    loop {
        let before = size(&shrinker.maze);
        shrinker.shorten(|route, steps| (route[0], route[route.len() - 1 - steps]))?;
        shrinker.shorten(|route, steps| (route[steps], route[route.len() - 1]))?;
        shrinker.wall_up()?;
        shrinker.remove_lines(Lines::Rows)?;
        shrinker.remove_lines(Lines::Columns)?;
        if size(&shrinker.maze) == before {
            return Ok(shrinker.maze);
        }
    }
}

struct Shrinker<Test> {
    maze: Maze,
    /// Hashes of the mazes on which the solver was right.
    tried: AHashSet<u64>,
    is_wrong: Test,
}

impl<Failure: From<search::Error>, Test: FnMut(&Maze, Answers) -> Result<bool, Failure>>
    Shrinker<Test>
{
    /// Takes a cut if the solver is still wrong after it.
    fn attempt(&mut self, cut: Maze) -> Result<bool, Failure> {
        let cut = trimmed(&cut);
        if size(&cut) >= size(&self.maze) {
            return Ok(false);
        }
        let Some(answers) = crate::answers(&cut)? else { return Ok(false) };
        let hash = self.tried.hasher().hash_one((&cut.open, cut.start, cut.end));
        let is_taken = self.tried.insert(hash) && (self.is_wrong)(&cut, answers)?;
        if is_taken {
            self.maze = cut;
        }
        Ok(is_taken)
    }

    /// Moves `S` or `E` some steps along a best route.
    fn shorten(&mut self, ends: impl Fn(&[Point], usize) -> (Point, Point)) -> Result<(), Failure> {
        for steps in halvings(self.route()?.len()) {
            while let route = self.route()?
                && steps + 1 < route.len()
            {
                let (start, end) = ends(&route, steps);
                if !self.attempt(without_dead_ends(Maze::new(
                    self.maze.open.clone(),
                    start,
                    end,
                )))? {
                    break;
                }
            }
        }
        Ok(())
    }

    /// Walls up runs of tiles, in reading order, and spares one best route.
    fn wall_up(&mut self) -> Result<(), Failure> {
        // Most faults do not need the dead ends that a cut leaves, and then one run clears them too.
        for tidy in [without_dead_ends, std::convert::identity] {
            for length in halvings(2 * self.spare_tiles()?.len()) {
                let (mut first, mut spare) = (0, self.spare_tiles()?);
                while first < spare.len() {
                    let mut cut = self.maze.clone();
                    spare[first..].iter().take(length).for_each(|&tile| cut.open.set(tile, false));
                    match self.attempt(tidy(cut))? {
                        true => spare = self.spare_tiles()?,
                        false => first += length,
                    }
                }
            }
        }
        Ok(())
    }

    fn remove_lines(&mut self, lines: Lines) -> Result<(), Failure> {
        let count = |maze: &Maze| lines.number(maze.open.bounds().last) + 1;
        for length in halvings(count(&self.maze) as usize).map(|length| length as i32) {
            let mut first = 1;
            while first + length < count(&self.maze) {
                let cut = lines.remove(&self.maze, first, length);
                if !cut.map_or(Ok(false), |cut| self.attempt(cut))? {
                    first += (length / 2).max(1);
                }
            }
        }
        Ok(())
    }

    fn route(&self) -> Result<Vec<Point>, search::Error> {
        let route = fast::best_route(&self.maze, Budget::UNLIMITED)?;
        Ok(route.map_or(Vec::new(), |route| route.tiles().to_vec()))
    }

    fn spare_tiles(&self) -> Result<Vec<Point>, search::Error> {
        let mut spare = self.maze.open.clone();
        self.route()?.into_iter().for_each(|tile| spare.set(tile, false));
        Ok(spare.points().collect())
    }
}

/// What every cut must lower: the tiles, or else the open tiles.
fn size(maze: &Maze) -> (usize, usize) {
    (maze.open.width() * maze.open.height(), maze.open.count())
}

/// The powers of two below `limit`, largest first.
fn halvings(limit: usize) -> impl Iterator<Item = usize> {
    (0..usize::BITS).rev().map(|power| 1 << power).filter(move |&length| length < limit)
}

#[derive(Clone, Copy)]
enum Lines {
    Rows,
    Columns,
}

impl Lines {
    fn number(self, tile: Point) -> i32 {
        match self {
            Self::Rows => tile.y,
            Self::Columns => tile.x,
        }
    }

    fn remove(self, maze: &Maze, first: i32, length: i32) -> Option<Maze> {
        rearranged(maze, maze.open.bounds().last, |tile| match (self.number(tile) - first, self) {
            (..0, _) => Some(tile),
            (past, _) if past < length => None,
            (_, Self::Rows) => Some(Point { y: tile.y - length, ..tile }),
            (_, Self::Columns) => Some(Point { x: tile.x - length, ..tile }),
        })
    }
}

/// Drops the solid wall around the open tiles, but for a border.
fn trimmed(maze: &Maze) -> Maze {
    let kept = maze.open.bounds().crop(maze.open.points(), 1);
    let shift = |tile: Point| Some(Point::new(tile.x - kept.first.x, tile.y - kept.first.y));
    rearranged(maze, kept.last, shift).expect("no open tile is dropped")
}

/// Moves or drops each tile, unless that drops `S` or `E`. `last` becomes the bottom right tile.
fn rearranged(maze: &Maze, last: Point, place: impl Fn(Point) -> Option<Point>) -> Option<Maze> {
    let (start, end, last) = (place(maze.start)?, place(maze.end)?, place(last)?);
    let mut open = BitGrid::new(last.x as usize + 1, last.y as usize + 1);
    open.extend(maze.open.points().filter_map(place));
    Some(Maze::new(open, start, end))
}

/// Keeps the tiles that can be reached from `S` and lead on somewhere.
fn without_dead_ends(maze: Maze) -> Maze {
    let mut open = maze.open.blank();
    let mut pending = vec![maze.start];
    while let Some(tile) = pending.pop() {
        if maze.open.get(tile) && !open.get(tile) {
            open.set(tile, true);
            pending.extend(Direction::ALL.map(|way| tile.step(way)));
        }
    }
    pending.extend(open.points());
    while let Some(tile) = pending.pop() {
        let around = Direction::ALL.into_iter().map(|way| tile.step(way));
        if let Ok(way_out) = around.filter(|&next| open.get(next)).at_most_one().map_err(drop)
            && maze.character(tile) == '.'
            && open.get(tile)
        {
            open.set(tile, false);
            pending.extend(way_out);
        }
    }
    Maze::new(open, maze.start, maze.end)
}

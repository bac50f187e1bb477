//! Cuts a maze down while a solver stays wrong on it.
//!
//! Running someone's solver is slow, so every kind of cut is tried large before small, and only on
//! mazes that have a route and have not been tried before.

mod cuts;

use ahash::AHashSet;
use grid::Point;
use search::Budget;

use self::cuts::{Lines, trimmed, without_dead_ends};
use crate::{Answers, Maze, fast};

/// The smallest maze found for which `is_wrong` holds. It is given each maze with its right
/// answers. Cuts keep the wall border, and a route from `S` to `E`.
pub fn shrink<Failure: From<search::Error>>(
    maze: &Maze,
    is_wrong: impl FnMut(&Maze, Answers) -> Result<bool, Failure>,
) -> Result<Maze, Failure> {
    let (tried, needs) = (AHashSet::new(), Needs::default());
    let mut shrinker = Shrinker { maze: maze.clone(), tried, needs, is_wrong };
    shrinker.learn_needs()?;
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
    needs: Needs,
    is_wrong: Test,
}

/// What the fault cannot do without. Knowing it saves most runs.
#[derive(Default)]
struct Needs {
    /// If not, each cut also clears the dead ends that it leaves.
    dead_ends: bool,
    /// If so, no cut is tried that leaves only one route.
    second_route: bool,
}

impl<Failure: From<search::Error>, Test: FnMut(&Maze, Answers) -> Result<bool, Failure>>
    Shrinker<Test>
{
    fn learn_needs(&mut self) -> Result<(), Failure> {
        let has_dead_ends = size(&without_dead_ends(self.maze.clone())) < size(&self.maze);
        self.needs.dead_ends = has_dead_ends && !self.attempt(self.maze.clone())?;
        let mut lone_route = self.maze.clone();
        self.spare_tiles()?.into_iter().for_each(|tile| lone_route.open.set(tile, false));
        self.needs.second_route =
            size(&lone_route) < size(&self.maze) && !self.attempt(lone_route)?;
        Ok(())
    }

    /// Takes a cut if the solver is still wrong after it.
    fn attempt(&mut self, cut: Maze) -> Result<bool, Failure> {
        let cut = trimmed(&if self.needs.dead_ends { cut } else { without_dead_ends(cut) });
        if size(&cut) >= size(&self.maze) {
            return Ok(false);
        }
        let Some(answers) = crate::answers(&cut)? else { return Ok(false) };
        if self.needs.second_route && route_of(&cut)?.len() == cut.open.count() {
            return Ok(false);
        }
        let hash = self.tried.hasher().hash_one((&cut.open, cut.start, cut.end));
        let is_taken = self.tried.insert(hash) && (self.is_wrong)(&cut, answers)?;
        if is_taken {
            self.maze = cut;
        }
        Ok(is_taken)
    }

    /// Moves `S` or `E` some steps along a best route.
    fn shorten(&mut self, ends: impl Fn(&[Point], usize) -> (Point, Point)) -> Result<(), Failure> {
        for steps in halvings(route_of(&self.maze)?.len()) {
            while let route = route_of(&self.maze)?
                && steps + 1 < route.len()
            {
                let (start, end) = ends(&route, steps);
                if !self.attempt(Maze::new(self.maze.open.clone(), start, end))? {
                    break;
                }
            }
        }
        Ok(())
    }

    /// Walls up runs of tiles, in reading order, and spares one best route.
    fn wall_up(&mut self) -> Result<(), Failure> {
        let mut spare = self.spare_tiles()?;
        for length in halvings(spare.len() + 1) {
            let mut first = 0;
            while first < spare.len() {
                let mut cut = self.maze.clone();
                spare[first..].iter().take(length).for_each(|&tile| cut.open.set(tile, false));
                match self.attempt(cut)? {
                    true => spare = self.spare_tiles()?,
                    false => first += length,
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

    fn spare_tiles(&self) -> Result<Vec<Point>, search::Error> {
        let mut spare = self.maze.open.clone();
        route_of(&self.maze)?.into_iter().for_each(|tile| spare.set(tile, false));
        Ok(spare.points().collect())
    }
}

fn route_of(maze: &Maze) -> Result<Vec<Point>, search::Error> {
    let route = fast::best_route(maze, Budget::UNLIMITED)?;
    Ok(route.map_or(Vec::new(), |route| route.tiles().to_vec()))
}

/// What every cut must lower: the tiles, or else the open tiles.
fn size(maze: &Maze) -> (usize, usize) {
    (maze.open.width() * maze.open.height(), maze.open.count())
}

/// The powers of two below `limit`, largest first.
fn halvings(limit: usize) -> impl Iterator<Item = usize> {
    (0..usize::BITS).rev().map(|power| 1 << power).filter(move |&length| length < limit)
}

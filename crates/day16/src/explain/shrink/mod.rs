//! Cuts a maze down while a solver stays wrong on it.
//!
//! Running someone's solver is slow, so every kind of cut is tried large before small, and only on
//! mazes that have a route.

mod cuts;
mod features;

use std::cmp::Ordering;

use grid::Point;
use search::Budget;

use self::{
    cuts::{Lines, trimmed, without_dead_ends},
    features::Features,
};
use crate::{Maze, fast, rules::TURN};

/// Cuts `maze` down while a solver stays wrong on it in the same way, in `part` 0 or 1.
///
/// `gap` gives the solver's answer minus the right one, or `None` for no answer. It may be asked
/// twice about one maze. If it fails, `maze` is left as the smallest so far.
///
/// Cuts keep the wall border and a route. They also keep the corners, the pattern and the square
/// of a real maze, unless the solver shows that it does not need them.
pub fn shrink<Failure: From<search::Error>>(
    maze: &mut Maze,
    part: usize,
    mut gap: impl FnMut(&Maze) -> Result<Option<i128>, Failure>,
) -> Result<(), Failure> {
    let Some(fault) = gap(maze)?.and_then(|gap| Fault::of(gap, part)) else { return Ok(()) };
    let (bare, features) = (maze.clone(), Features::needed(maze, &mut gap)?);
    let is_wrong = |cut: &Maze| -> Result<bool, Failure> {
        let cut = features.dress(cut);
        let is_wrong = gap(&cut)?.and_then(|gap| Fault::of(gap, part)) == Some(fault);
        if is_wrong {
            *maze = cut;
        }
        Ok(is_wrong)
    };
    let mut shrinker = Shrinker { maze: bare, features, needs: Needs::default(), is_wrong };
    shrinker.learn_needs()?;
    loop {
        let before = size(&shrinker.maze);
        if !features.corners {
            shrinker.shorten(|route, steps| (route[0], route[route.len() - 1 - steps]))?;
            shrinker.shorten(|route, steps| (route[steps], route[route.len() - 1]))?;
        }
        shrinker.wall_up()?;
        shrinker.remove_lines()?;
        if size(&shrinker.maze) == before {
            return Ok(());
        }
    }
}

/// How an answer is wrong. A cut must keep this, or it may have swapped the fault for another.
#[derive(Clone, Copy, PartialEq, Eq)]
struct Fault {
    side: Ordering,
    /// Whether a score is off by turns, and not only by steps.
    is_turns: bool,
}

impl Fault {
    fn of(gap: i128, part: usize) -> Option<Self> {
        let is_turns = part == 0 && gap.unsigned_abs() >= u128::from(TURN / 2);
        (gap != 0).then_some(Self { side: gap.cmp(&0), is_turns })
    }
}

struct Shrinker<Test> {
    /// The smallest maze so far, before [`Features::dress`] pads it for the solver.
    maze: Maze,
    features: Features,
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

impl<Failure: From<search::Error>, Test: FnMut(&Maze) -> Result<bool, Failure>> Shrinker<Test> {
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
        if size(&cut) >= size(&self.maze) || !self.features.allow(&cut) {
            return Ok(false);
        }
        let on_route = route_of(&cut)?.len();
        let is_worth_a_run =
            on_route > 0 && !(self.needs.second_route && on_route == cut.open.count());
        let is_taken = is_worth_a_run && (self.is_wrong)(&cut)?;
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

    /// Removes bands of rows and of columns, wide ones first.
    fn remove_lines(&mut self) -> Result<(), Failure> {
        let widest = self.maze.open.width().max(self.maze.open.height());
        for length in halvings(widest).map(|length| length as i32) {
            for lines in [Lines::Rows, Lines::Columns] {
                let mut first = 1;
                while first + length <= lines.number(self.maze.open.bounds().last) {
                    if !self.remove_band(lines, first, length)? {
                        first += (length / 2).max(1);
                    }
                }
            }
        }
        Ok(())
    }

    fn remove_band(&mut self, lines: Lines, first: i32, length: i32) -> Result<bool, Failure> {
        let cut = match lines.remove(&self.maze, first, length) {
            Some(cut) if !route_of(&cut)?.is_empty() => Some(cut),
            _ => lines.squash(&self.maze, &route_of(&self.maze)?, first, length),
        };
        cut.map_or(Ok(false), |cut| self.attempt(cut))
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

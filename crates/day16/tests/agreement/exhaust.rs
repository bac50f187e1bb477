//! Holds the fast path to the literal rules on whole families of mazes. The `exhaust` example runs
//! this too.

use std::fmt::Debug;

use day16::{BestTiles, Maze, Route, fast, rules::Rules};
use grid::Point;
use itertools::Itertools;
use search::Budget;

const ANY: Budget = Budget::UNLIMITED;

/// The literal answer, or what the fast path gets wrong.
pub fn compare(maze: &Maze) -> Result<Option<BestTiles>, String> {
    let best = Rules { maze, guided: false }.best_tiles(ANY).unwrap().answer;
    let score = best.as_ref().map(|best| best.score);
    let solution = fast::solution(maze, ANY).unwrap().answer;
    let answers = fast::answers(maze, ANY).unwrap().answer;
    same("score", fast::lowest_score(maze, ANY).unwrap().answer, score)?;
    same("answers", answers, best.as_ref().map(BestTiles::answers))?;
    same("best tiles", solution.as_ref().map(|it| &it.best), best.as_ref())?;
    same("replayed score", solution.and_then(|it| replay(maze, &it.route)), score)?;
    Ok(best)
}

fn same<Answer: PartialEq + Debug>(name: &str, fast: Answer, right: Answer) -> Result<(), String> {
    (fast == right).then_some(()).ok_or_else(|| format!("{name}: {fast:?} in place of {right:?}"))
}

/// The score of a route, if it goes from `S` to `E` over open tiles, a step at a time.
pub fn replay(maze: &Maze, route: &Route) -> Option<u64> {
    let tiles = route.tiles();
    let is_step = |(from, to): (&Point, &Point)| from.distance(*to) == 1 && maze.open().get(*to);
    let has_both_ends = tiles.first() == Some(&maze.start()) && tiles.last() == Some(&maze.end());
    (has_both_ends && tiles.iter().tuple_windows().all(is_step)).then(|| route.score())
}

/// All the mazes that fit a pattern. In it, `*` may be any tile, `?` is wall or floor, and `.` is
/// floor, `S` or `E`.
pub struct Family(String);

impl Family {
    /// Every maze of this size.
    pub fn of_size(width: usize, height: usize) -> Self {
        Self(format!("{}\n", "*".repeat(width)).repeat(height))
    }

    /// Every bordered maze of this many cells that is laid out like a real input. The fast path
    /// treats those apart, and a 4x4 maze is too small to be one of any interest.
    pub fn lattice(width: usize, height: usize) -> Self {
        let border = format!("{}\n", "#".repeat(2 * width + 1));
        let cells = format!("#{}.#\n", ".?".repeat(width - 1));
        let gaps = format!("#{}\n", "?#".repeat(width));
        Self(format!("{border}{}{border}", vec![cells; height].join(&gaps)))
    }

    /// Compares every `step`th maze from the `first`. Returns how many that was, and how many of
    /// them have a route.
    pub fn compare(&self, first: usize, step: usize) -> Result<[usize; 2], String> {
        let places =
            |text: &[u8], of: &[u8]| text.iter().positions(|it| of.contains(it)).collect_vec();
        let (mut skip, mut compared, mut solvable) = (first, 0, 0);
        for ends in places(self.0.as_bytes(), b"*.").into_iter().permutations(2) {
            let mut text = self.0.clone().into_bytes();
            (text[ends[0]], text[ends[1]]) = (b'S', b'E');
            let free = places(&text, b"*?");
            let mut walls = skip;
            while walls < 1 << free.len() {
                free.iter().enumerate().for_each(|(bit, &at)| text[at] = b".#"[walls >> bit & 1]);
                let text = str::from_utf8(&text).unwrap();
                let maze = Maze::parse(text).map_err(|error| error.to_string());
                let best = maze.and_then(|maze| compare(&maze));
                solvable += usize::from(best.map_err(|why| format!("{text}{why}"))?.is_some());
                (compared, walls) = (compared + 1, walls + step);
            }
            skip = walls - (1 << free.len());
        }
        Ok([compared, solvable])
    }
}

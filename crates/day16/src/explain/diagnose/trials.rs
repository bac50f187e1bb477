//! The mazes on which a user's solver is tried, the cheapest and most telling first.

use fastrand::Rng;
use grid::{BitGrid, Direction, Point, Rect};
use itertools::{Itertools, chain};

use crate::{
    Maze,
    generate::{is_cell, with_loops, with_open_cells},
};

/// Sizes and seeds of mazes with only one route, which most solvers get right.
const PLAIN: [(usize, u64); 4] = [(7, 0), (9, 1), (11, 2), (13, 3)];

/// Sizes and seeds of small mazes, chosen from some thousands so that many mistakes show on each,
/// and with different numbers.
#[rustfmt::skip]
const TELLING: [(usize, u64); 24] = [
    (7, 47), (9, 834), (9, 194), (11, 1082), (11, 721), (11, 429), (11, 1343), (11, 1144),
    (9, 839), (11, 647), (11, 550), (11, 256), (13, 50), (11, 43), (11, 1258), (13, 62),
    (13, 377), (13, 395), (11, 201), (11, 795), (13, 299), (13, 526), (11, 746), (11, 1075),
];

/// The largest maze that is worth making in the size of the user's own.
const LARGEST: usize = 301;

/// Whether a maze has the form of a real input: square, odd, walled, with a pillar on every second
/// tile of every second row, and with `S` and `E` in their corners.
pub fn looks_real(maze: &Maze) -> bool {
    let (size, last) = (maze.open.width(), maze.open.width() as i32 - 2);
    let may_be_open = |Point { x, y }| x.min(y) >= 1 && x.max(y) <= last && (x | y) % 2 == 1;
    (size % 2, maze.open.height()) == (1, size)
        && (maze.start, maze.end) == (Point::new(1, last), Point::new(last, 1))
        && maze.open.points().all(may_be_open)
}

/// The trials for a solver that is meant to solve `own`.
///
/// They [look real](looks_real), since a solver may fairly rely on that. Only if `own` has `S` or
/// `E` out of its corner must the solver cope with that too, and then some trials move them.
pub fn trials(own: &Maze) -> impl Iterator<Item = Maze> + use<> {
    let (width, height) = (own.open.width(), own.open.height());
    let corners = (Point::new(1, height as i32 - 2), Point::new(width as i32 - 2, 1));
    let moved = if (own.start, own.end) == corners { 0 } else { 40 };
    let moved = (0..moved).map(|n| with_ends_moved(with_loops(7 + n / 20 * 2, 3, n as u64), n));
    let plain = PLAIN.into_iter().map(|(size, seed)| with_loops(size, i32::MAX, seed));
    let telling = TELLING.into_iter().map(|(size, seed)| with_loops(size, 3, seed));
    // From 9x9 to 37x37, with ever fewer loops, so that the number of best routes stays small.
    let random = (0..150).map(|n| with_loops(9 + n / 10 * 2, 3 + n as i32 / 30, !(n as u64)));
    // These are all that a solver can be tried on if it has the size written into it.
    let small = chain!(plain.clone(), telling.clone()).filter(move |it| it.open.width() <= width);
    let same_size = chain!(
        small.map(move |maze| in_corner(&maze, width)),
        (0..6).map(move |seed| with_loops(width, 10, seed)),
    );
    let same_size = (looks_real(own) && width <= LARGEST).then_some(same_size);
    chain!(plain, telling.interleave(moved), random, same_size.into_iter().flatten())
}

/// A maze of this size with a `small` one in its top right corner. The one way there is north from
/// `S` and then east, so the reindeer enters the small maze as if it started there.
fn in_corner(small: &Maze, size: usize) -> Maze {
    let shift = Point::new((size - small.open.width()) as i32, 0);
    let (start, door) = (Point::new(1, size as i32 - 2), small.start + shift);
    let corner = Point::new(1, door.y);
    let mut open = BitGrid::new(size, size);
    open.extend(Rect { first: corner, last: start }.points());
    open.extend(Rect { first: corner, last: door }.points());
    open.extend(small.open.points().map(|tile| tile + shift));
    with_open_cells(Maze::new(open, start, small.end + shift))
}

/// Moves `S` and `E` at random, with `S` where an about-turn leads somewhere.
fn with_ends_moved(maze: Maze, seed: usize) -> Maze {
    let mut cells = maze.open.points().filter(is_cell).collect_vec();
    Rng::with_seed(seed as u64).shuffle(&mut cells);
    let start = cells[1..].iter().find(|cell| maze.open.get(cell.step(Direction::West)));
    Maze::new(maze.open.clone(), *start.unwrap_or(&cells[1]), cells[0])
}

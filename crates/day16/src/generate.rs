//! Makes mazes from a seed. The same size, shape and seed always give the same maze.

use fastrand::Rng;
use grid::{BitGrid, Direction, Point, Rect};

use crate::{MAX_TILES, Maze};

/// What is inside the border.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Shape {
    /// Winding corridors with loops and a few long straights, like a real input.
    Maze,
    /// One open room.
    Room,
    /// A room with a pillar on every second tile of every second row.
    Pillars,
    /// A room in which a quarter of the tiles are wall, at random, with a way through.
    Scatter,
}

impl Shape {
    /// Every shape, with its name.
    pub const ALL: [(&str, Self); 4] = [
        ("maze", Self::Maze),
        ("room", Self::Room),
        ("pillars", Self::Pillars),
        ("scatter", Self::Scatter),
    ];
}

/// A size that cannot be generated.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub enum SizeError {
    /// There is no room for a border, `S` and `E`.
    #[error("a generated maze is at least 5x5")]
    TooSmall,
    /// It could not be solved.
    #[error("that size is past the limit of {MAX_TILES} tiles")]
    TooLarge,
}

/// A solvable maze with a border, `S` at the bottom left and `E` at the top right.
///
/// ```
/// use day16::generate::{Shape, generate};
///
/// let maze = generate(5, 5, Shape::Pillars, 0)?;
/// assert_eq!(maze.to_string(), "#####\n#..E#\n#.#.#\n#S..#\n#####\n");
/// # Ok::<(), day16::generate::SizeError>(())
/// ```
pub fn generate(width: usize, height: usize, shape: Shape, seed: u64) -> Result<Maze, SizeError> {
    if width.min(height) < 5 {
        return Err(SizeError::TooSmall);
    }
    if width.saturating_mul(height) > MAX_TILES {
        return Err(SizeError::TooLarge);
    }
    let mut site = Site::new(width, height, seed);
    let inside = site.inside;
    match shape {
        Shape::Maze => site.dig_maze(CELLS_PER_LOOP),
        Shape::Room => site.open.extend(inside.points()),
        Shape::Pillars => site.open.extend(inside.points().filter(|p| (p.x | p.y) % 2 == 1)),
        Shape::Scatter => {
            site.open.extend(inside.points().filter(|_| site.rng.u32(..4) > 0));
            site.dig_staircase();
        }
    }
    Ok(site.finish())
}

/// A square [`Shape::Maze`] with one loop for every `cells_per_loop` cells.
pub(crate) fn with_loops(size: usize, cells_per_loop: i32, seed: u64) -> Maze {
    let mut site = Site::new(size, size, seed);
    site.dig_maze(cells_per_loop);
    site.finish()
}

/// Whether a tile is at odd `x` and odd `y`. In a real maze, all those are open.
pub(crate) fn is_cell(tile: &Point) -> bool {
    tile.x & tile.y & 1 == 1
}

/// Opens every walled-up cell as part of a dead end. Like a real maze, the result has no tile that
/// is sealed off, and its best routes are the same as before.
pub(crate) fn with_open_cells(mut maze: Maze) -> Maze {
    let open = &mut maze.open;
    let flood = search::from_any(Vec::from_iter(open.points().filter(is_cell)));
    let dig_around = |&cell: &Point| {
        let dug = Direction::ALL.into_iter().filter_map(|way| {
            let next =
                Some(cell + way * 2).filter(|&it| open.bounds().contains(it) && !open.get(it))?;
            // A cell beside an open gap is joined by that, and a second gap would make a loop.
            let is_joined = Direction::ALL.iter().any(|&side| open.get(next.step(side)));
            open.extend([next].into_iter().chain((!is_joined).then(|| cell.step(way))));
            Some(next)
        });
        Vec::from_iter(dug)
    };
    flood.reachable(dig_around).for_each(drop);
    maze
}

/// A maze being built. Tiles at odd `x` and odd `y` are *cells*, with a wall or a gap between each
/// two.
struct Site {
    open: BitGrid,
    inside: Rect,
    rng: Rng,
}

/// These three are set so that a 141x141 maze has the counts of a real one.
const CELLS_PER_LOOP: i32 = 15;
const CELLS_PER_STRAIGHT: i32 = 160;
const LONGEST_STRAIGHT: i32 = 14;

impl Site {
    fn new(width: usize, height: usize, seed: u64) -> Self {
        let last = Point::new(width as i32 - 2, height as i32 - 2);
        let inside = Rect { first: Point::new(1, 1), last };
        Self { open: BitGrid::new(width, height), inside, rng: Rng::with_seed(seed) }
    }

    /// Where `S` and `E` go.
    fn corners(&self) -> (Point, Point) {
        (Point::new(1, self.inside.last.y), Point::new(self.inside.last.x, 1))
    }

    fn finish(self) -> Maze {
        let (start, end) = self.corners();
        Maze::new(self.open, start, end)
    }

    fn cells(&self) -> i32 {
        ((self.inside.last.x + 1) / 2) * ((self.inside.last.y + 1) / 2)
    }

    fn any_cell(&mut self) -> Point {
        let mut odd_to = |last: i32| 2 * self.rng.i32(0..(last + 1) / 2) + 1;
        Point::new(odd_to(self.inside.last.x), odd_to(self.inside.last.y))
    }

    fn any_direction(&mut self) -> Direction {
        Direction::ALL[self.rng.u32(..4) as usize]
    }

    /// Opens the way to the next cell, if there is one.
    fn dig(&mut self, cell: Point, direction: Direction) -> Option<Point> {
        let next = cell.step(direction).step(direction);
        self.inside.contains(next).then(|| {
            self.open.extend([cell.step(direction), next]);
            next
        })
    }

    fn dig_maze(&mut self, cells_per_loop: i32) {
        self.dig_corridors();
        self.cut_straights();
        self.knock_through(cells_per_loop);
    }

    /// A random walk that backs up when it is stuck, which joins all cells with no loop.
    fn dig_corridors(&mut self) {
        let mut trail = vec![self.any_cell()];
        self.open.set(trail[0], true);
        while let Some(&cell) = trail.last() {
            let mut untouched = Direction::ALL.into_iter().filter(|&direction| {
                let next = cell.step(direction).step(direction);
                self.inside.contains(next) && !self.open.get(next)
            });
            let choices = untouched.clone().count() as u32;
            match untouched.nth(self.rng.u32(..choices.max(1)) as usize) {
                Some(direction) => trail.extend(self.dig(cell, direction)),
                None => drop(trail.pop()),
            }
        }
    }

    /// Opens walls at random until there are enough loops. With no loop, the cells are joined by
    /// one gap fewer than there are cells, and each further gap makes a loop.
    fn knock_through(&mut self, cells_per_loop: i32) {
        let mut loops = self.open.count() as i32 - (2 * self.cells() - 1);
        for _ in 0..self.cells() {
            let (cell, direction) = (self.any_cell(), self.any_direction());
            if loops < self.cells() / cells_per_loop && !self.open.get(cell.step(direction)) {
                loops += i32::from(self.dig(cell, direction).is_some());
            }
        }
    }

    fn cut_straights(&mut self) {
        for _ in 0..self.cells() / CELLS_PER_STRAIGHT {
            let (cell, direction) = (self.any_cell(), self.any_direction());
            let length = self.rng.i32(2..=LONGEST_STRAIGHT);
            (0..length).try_fold(cell, |cell, _| self.dig(cell, direction));
        }
    }

    /// Opens a random way from `S` to `E` that goes only north and east.
    fn dig_staircase(&mut self) {
        let (mut tile, end) = self.corners();
        while tile != end {
            let goes_east = self.rng.u32(..tile.distance(end)) < tile.x.abs_diff(end.x);
            tile = tile.step(if goes_east { Direction::East } else { Direction::North });
            self.open.set(tile, true);
        }
    }
}

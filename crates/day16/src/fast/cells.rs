//! The maze as *cells*, where the reindeer can turn, and the *passages* between them, 64 to a word.
//!
//! **If every tile in an even row and an even column is wall, the maze is a *lattice*,** and a
//! quarter of its tiles will do. Rows and columns are counted from 0.
//!
//! ```text
//! #######
//! #.....#      o-o-o      A tile between two such walls can only be walked straight through. So
//! #.###.#  ->  |   |      the cells are the tiles in odd rows and odd columns, and each passage
//! #...#.#      o-o o      is two steps long.
//! #######
//! ```
//!
//! The puzzle's inputs are lattices. In any other maze, or if `S` or `E` is between two cells, each
//! tile is a cell and a passage is one step. The later stages are the same for both.

use grid::{Around, BitGrid, Direction, Point};
use itertools::izip;

use crate::Maze;

/// A cell, as the number of its bit.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Cell(pub usize);

impl Cell {
    /// Whether the cell is in a set that is laid out like [`Cells::blank`].
    pub fn is_in(self, set: &[u64]) -> bool {
        set[self.0 / 64] >> (self.0 % 64) & 1 == 1
    }

    /// How many cells of such a set come before this one in reading order.
    #[inline(always)]
    pub fn count_before(self, set: &[u64]) -> usize {
        let (word, earlier) = (self.0 / 64, (1 << (self.0 % 64)) - 1);
        let mut count = (set[word] & earlier).count_ones() as usize;
        set[..word].iter().for_each(|word| count += word.count_ones() as usize);
        count
    }

    /// Adds the cell to such a set, or removes it.
    #[inline(always)]
    pub fn put(self, set: &mut [u64], is_in: bool) {
        let (word, bit) = (&mut set[self.0 / 64], self.0 % 64);
        *word = *word & !(1 << bit) | u64::from(is_in) << bit;
    }
}

/// Which of 64 cells have a passage on each side. Bit 0 is the westernmost.
#[derive(Clone, Copy)]
pub struct Exits {
    pub west: u64,
    pub east: u64,
    pub north: u64,
    pub south: u64,
}

/// The cells of a maze, row by row, between two blank rows.
pub struct Cells {
    /// The steps from one cell to the next.
    pub spacing: usize,
    /// The words in a row.
    pub stride: usize,
    /// The cells with a passage to the west.
    west: Vec<u64>,
    /// The cells with a passage to the north.
    north: Vec<u64>,
}

const EVEN_BITS: u64 = 0x5555_5555_5555_5555;

impl Cells {
    #[inline(always)]
    pub fn of(maze: &Maze) -> Self {
        let Maze { open, start, end, .. } = maze;
        let is_walled = |y| open.row(y).words().iter().all(|word| word & EVEN_BITS == 0);
        let is_lattice = start.x & start.y & end.x & end.y & 1 == 1
            && (0..open.height()).step_by(2).all(is_walled);
        let spacing = 1 + usize::from(is_lattice);
        let stride = open.width() / spacing / 64 + 1;
        let [west, north] = if is_lattice { gaps(open, stride) } else { neighbours(open, stride) };
        Self { spacing, stride, west, north }
    }

    /// An empty set of cells.
    #[inline(always)]
    pub fn blank(&self) -> Vec<u64> {
        vec![0; self.west.len()]
    }

    /// The cell on a tile.
    #[inline(always)]
    pub fn on(&self, Point { x, y }: Point) -> Cell {
        Cell(64 * self.stride * (y as usize / self.spacing + 1) + x as usize / self.spacing)
    }

    /// The tile of a cell.
    pub fn tile(&self, Cell(cell): Cell) -> Point {
        let spread = |place| (self.spacing * (place + 1) - 1) as i32;
        Point::new(spread(cell % (64 * self.stride)), spread(cell / (64 * self.stride) - 1))
    }

    /// The next cell on one side, if a passage leads there.
    #[inline]
    pub fn beyond(&self, cell: Cell, side: Direction) -> Option<Cell> {
        let (passages, next) = match side {
            Direction::West => (&self.west, cell.0 - 1),
            Direction::East => (&self.west, cell.0 + 1),
            Direction::North => (&self.north, cell.0 - 64 * self.stride),
            Direction::South => (&self.north, cell.0 + 64 * self.stride),
        };
        Cell(cell.0.max(next)).is_in(passages).then_some(Cell(next))
    }

    /// The exits of each word, from the first row that is not blank. A passage to the east or south
    /// is the next cell's passage to the west or north.
    #[inline(always)]
    pub fn exits(&self) -> impl Iterator<Item = Exits> {
        let (west, north) = (&self.west[self.stride..], &self.north[self.stride..]);
        izip!(west, &west[1..], north, &north[self.stride..]).map(
            |(&west, &next, &north, &south)| Exits {
                west,
                east: west >> 1 | next << 63,
                north,
                south,
            },
        )
    }

    /// Fills `set` with the cells whose exits `pick` accepts.
    #[inline(always)]
    pub fn mark(&self, set: &mut [u64], pick: impl Fn(Exits) -> u64) {
        set[self.stride..]
            .iter_mut()
            .zip(self.exits())
            .for_each(|(word, exits)| *word = pick(exits));
    }

    /// Closes each passage unless the cells at both its ends are `kept`.
    #[inline(always)]
    pub fn retain(&mut self, kept: &[u64]) {
        let stride = self.stride;
        let passages = izip!(&mut self.west[stride..], &mut self.north[stride..]);
        for ((west, north), &here, &before, &above) in
            izip!(passages, &kept[stride..], &kept[stride - 1..], kept)
        {
            *west &= here & (here << 1 | before >> 63);
            *north &= here & above;
        }
    }
}

/// The passages west and north where each tile is a cell.
#[inline(always)]
fn neighbours(open: &BitGrid, stride: usize) -> [Vec<u64>; 2] {
    let [mut west, mut north] = [(); 2].map(|()| vec![0; (open.height() + 2) * stride]);
    for y in 0..open.height() {
        for word in 0..stride {
            let (around, at) = (open.row(y).around(word), (y + 1) * stride + word);
            (west[at], north[at]) = (around.here & around.west, around.here & around.north);
        }
    }
    [west, north]
}

/// The passages west and north in a lattice: the gaps between walls that have both ends open.
#[inline(always)]
fn gaps(open: &BitGrid, stride: usize) -> [Vec<u64>; 2] {
    let mut gaps = open.blank();
    gaps.derive_from(open, |Around { east, south, west, north, .. }| west & east | north & south);
    // A cell's gap to the west is on an even bit of its own row, and its gap to the north on an odd
    // bit of the row above. So one word takes both for 32 cells.
    let mut both = vec![0; (open.height() / 2 + 2) * 2 * stride];
    for (row, y) in both[2 * stride..].chunks_exact_mut(2 * stride).zip(0..open.height() / 2) {
        for (word, own, above) in izip!(row, gaps.row(2 * y + 1).words(), gaps.row(2 * y).words()) {
            *word = own & EVEN_BITS | above & !EVEN_BITS;
        }
    }
    // Move the gaps to the west into the low half of each word, then join the halves in pairs.
    both.iter_mut().for_each(|word| *word = even_bits(*word) | even_bits(*word >> 1) << 32);
    let pairs = both.as_chunks::<2>().0.iter();
    let west = pairs.clone().map(|[left, right]| left << 32 >> 32 | right << 32);
    let north = pairs.map(|[left, right]| left >> 32 | right >> 32 << 32);
    [west.collect(), north.collect()]
}

/// Packs bits 0, 2, 4 and so on into the low half: first in twos, then in fours, and so on.
#[inline(always)]
fn even_bits(word: u64) -> u64 {
    let word = word & EVEN_BITS;
    let word = (word | word >> 1) & 0x3333_3333_3333_3333;
    let word = (word | word >> 2) & 0x0f0f_0f0f_0f0f_0f0f;
    let word = (word | word >> 4) & 0x00ff_00ff_00ff_00ff;
    let word = (word | word >> 8) & 0x0000_ffff_0000_ffff;
    (word | word >> 16) & 0x0000_0000_ffff_ffff
}

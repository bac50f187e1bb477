//! **Only junctions need states.** Between two of them the reindeer has no choice to make.
//!
//! ```text
//! +...#        +         A corridor of 8 steps and 2 bends
//! ###.#   ->    \  2008  is one link with a score of 2008.
//! ###...+        +
//! ```
//!
//! **A state needs an axis, and not a facing.** The axis is *level* or *upright*.
//!
//! ```text
//! >>>>+     Going on west from + is priced as if no turn were needed. But such a route walks
//! <<<<      straight back over its last step, and is beaten by the same route without the two.
//! ```
//!
//! The one about-turn that can pay is on `S`, and `corridors` adds its price to the way west.
//!
//! **A *fork*, where three corridors meet, needs only one state.**
//!
//! ```text
//! ...+...      Whoever comes up the *stem* has to turn, and so has whoever goes down it. So that
//!    .         turn is part of the stem's link, and the one state is on the axis of the *bar*.
//! ```
//!
//! Any other junction has a level state and then an upright one, with a turn between them. That
//! goes for `S` and `E` whatever their shape, since a route begins or ends there without turning.
//!
//! In a large maze, the cells on a few evenly spaced lines, the *fences*, count as junctions too.
//! They cut long corridors, so that the steps and turns of every link fit its bits.

use grid::Direction;

use super::{
    cells::{Cell, Cells, Exits},
    links::{ASIDE, BACK, Crossing, Length, Link, ON},
};

/// The junctions among the cells. Their crossings are numbered in reading order, from 1.
pub struct Junctions {
    /// The cells where corridors meet or end.
    pub all: Vec<u64>,
    /// Those of them that have one state.
    pub forks: Vec<u64>,
}

impl Junctions {
    #[inline(always)]
    pub fn of(cells: &Cells, start_and_end: [Cell; 2]) -> Self {
        let (mut all, mut forks) = (cells.blank(), cells.blank());
        cells.mark(&mut all, has_one_three_or_four_exits);
        cells.mark(&mut forks, has_three_exits);
        fences(cells, all.len()).for_each(|cell| cell.put(&mut all, true));
        for cell in start_and_end {
            cell.put(&mut all, true);
            cell.put(&mut forks, false);
        }
        Self { all, forks }
    }

    /// How many crossings there are, with [`Crossing::NOWHERE`].
    #[inline(always)]
    pub fn crossings(&self) -> usize {
        // The last cell is in the blank row, past every junction.
        self.first_crossing(Cell(64 * self.all.len() - 1)).number()
    }

    /// The first crossing of the junction on this cell.
    #[inline(always)]
    pub fn first_crossing(&self, cell: Cell) -> Crossing {
        let (all, forks) = (cell.count_before(&self.all), cell.count_before(&self.forks));
        Crossing::numbered(1 + 2 * all - forks)
    }
}

/// For each side of a junction, a link to the port where that side's corridor ends. The ports are
/// counted from the first port of the junction.
#[derive(Clone, Copy)]
pub struct Sides {
    pub west: Link,
    pub east: Link,
    pub north: Link,
    pub south: Link,
}

impl Sides {
    /// The sides of a junction with two states, a fork with a level bar, and one with an upright bar.
    const SHAPES: [Self; 3] = {
        let (first, second) = (Crossing::numbered(0), Crossing::numbered(1));
        let (back, on) = (Link::to(first.port(BACK)), Link::to(first.port(ON)));
        let (north, south) = (Link::to(second.port(BACK)), Link::to(second.port(ON)));
        let stem = Link::turning_to(first.port(ASIDE));
        [
            Self { west: back, east: on, north, south },
            Self { west: back, east: on, north: stem, south: stem },
            Self { west: stem, east: stem, north: back, south: on },
        ]
    };

    /// The sides of a junction of this shape. Only a fork has a bar.
    #[inline(always)]
    pub fn of(is_fork: bool, has_upright_bar: bool) -> &'static Self {
        &Self::SHAPES[usize::from(is_fork) + usize::from(has_upright_bar)]
    }
}

/// How many cells apart [`fences`] are.
const FENCE_GAP: usize = 180;
const _: () = assert!(2 * (FENCE_GAP + 1).pow(2) <= Length::MOST);

/// The cells on a few rows and columns. They count as junctions, so a corridor stays within one
/// square between them, and is short enough for a [`Link`].
fn fences(cells: &Cells, words: usize) -> impl Iterator<Item = Cell> {
    let (width, height) = (64 * cells.stride, words / cells.stride - 1);
    let lines = |length| (FENCE_GAP..length).step_by(FENCE_GAP);
    let upright = lines(width).flat_map(move |x| (1..height).map(move |y| (x, y)));
    let level = lines(height).flat_map(move |y| (0..width).map(move |x| (x, y)));
    let is_open =
        |&cell: &Cell| Direction::ALL.iter().any(|&side| cells.beyond(cell, side).is_some());
    upright.chain(level).map(move |(x, y)| Cell(width * y + x)).filter(is_open)
}

#[inline(always)]
fn has_one_three_or_four_exits(Exits { west, east, north, south }: Exits) -> u64 {
    (west ^ east ^ north ^ south) | west & east & north & south
}

#[inline(always)]
fn has_three_exits(Exits { west, east, north, south }: Exits) -> u64 {
    west & east & (north ^ south) | north & south & (west ^ east)
}

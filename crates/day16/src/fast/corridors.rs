//! **Only junctions need states.** Between two of them the reindeer has no choice to make.
//!
//! ```text
//! +...#        +         A corridor of 6 steps and 2 bends
//! ###.#   ->    \  2006  is one link with a score of 2006.
//! ###...+        +
//! ```
//!
//! One sweep in reading order builds all the links, and never follows a corridor. The corridors
//! above the sweep hang down into it as *loose ends*, at most one to a column, and each loose end
//! has a port like a junction's. A bend ties the end that comes from the west to the one in its
//! column, or starts new ones. Straight tiles are never visited: an end has its coordinate taken
//! off its score when it comes loose, and the new one added when it is tied.
//!
//! The shape of the next bend cannot be predicted, so the sweep selects and does not branch.

use std::hint::select_unpredictable as select;

use grid::{Around, BitGrid, Direction::*, Point, ones};

use super::{
    dead_ends,
    links::{Crossing, Link, Port},
};
use crate::{
    Maze,
    rules::{STEP, TURN},
};

/// A maze as junctions and the links between them.
pub struct Corridors {
    /// The open tiles that are left.
    pub open: BitGrid,
    /// By port.
    links: Vec<Link>,
    /// `S` and `E`, crossed from west to east. Both count as junctions.
    pub start: Crossing,
    pub end: Crossing,
}

impl Corridors {
    pub fn of(maze: &Maze) -> Self {
        maze.vectors.run(
            #[inline(always)]
            || Self::build(maze),
        )
    }

    pub fn crossings(&self) -> usize {
        self.links.len() / 2
    }

    #[inline(always)]
    pub fn links(&self, crossing: Crossing) -> [Link; 2] {
        self.links.as_chunks().0[crossing.number()]
    }

    #[inline(always)]
    fn build(maze: &Maze) -> Self {
        let open = dead_ends::filled(maze);
        let (mut junctions, mut stops) = (open.blank(), open.blank());
        junctions.derive_from(&open, |around| !(bends(around) | straights(around)));
        stops.derive_from(&open, |around| !straights(around));
        for tile in [maze.start, maze.end].into_iter().chain(fences(&open)) {
            junctions.set(tile, true);
            stops.set(tile, true);
        }

        let ports = 4 * (1 + junctions.count());
        let mut links = vec![Link::NOWHERE; ports + open.width()];
        let mut sweep =
            Sweep { links: &mut links, columns: ports, junction: 1, west: Link::NOWHERE };
        for y in 0..open.height() {
            let (open, junctions, stops, y) =
                (open.row(y), junctions.row(y), stops.row(y), y as u64);
            let mut junction = sweep.junction;
            for (word, &junctions) in junctions.words().iter().enumerate() {
                for bit in ones(junctions) {
                    sweep.tie_upright(junction, open.around(word), bit, 64 * word + bit, y);
                    junction += 1;
                }
            }
            for (word, &stops) in stops.words().iter().enumerate() {
                let (junctions, around) = (junctions.words()[word], open.around(word));
                for bit in ones(stops) {
                    sweep.tie_across(has(junctions, bit), around, bit, 64 * word + bit, y);
                }
            }
        }
        links.truncate(ports);
        links[..4].fill(Link::NOWHERE);

        let port = |tile: Point, side| Port::of(1 + junctions.count_before(tile), side);
        let behind_start = port(maze.start, West);
        let behind = links[behind_start.number()];
        if !behind.crossing().is_nowhere() {
            tie(&mut links, Link::to(behind_start).plus(2 * TURN), behind);
        }
        Self { start: behind_start.crossing(), end: port(maze.end, West).crossing(), open, links }
    }
}

/// How far apart [`fences`] are. A corridor of nothing but bends between them scores under 2³².
const FENCE_GAP: usize = 2048;
const _: () = assert!((STEP + TURN) * (FENCE_GAP * FENCE_GAP) as u64 <= u32::MAX as u64);

/// Tiles that count as junctions only so that the score of every link fits 32 bits.
fn fences(open: &BitGrid) -> impl Iterator<Item = Point> {
    let (width, height) = (open.width() as i32, open.height() as i32);
    let lines = |length| (0..length).step_by(FENCE_GAP).skip(1);
    let upright = lines(width).flat_map(move |x| (0..height).map(move |y| Point::new(x, y)));
    let across = lines(height).flat_map(move |y| (0..width).map(move |x| Point::new(x, y)));
    upright.chain(across).filter(|&tile| open.get(tile))
}

#[inline(always)]
fn bends(Around { east, south, west, north, .. }: Around) -> u64 {
    (east ^ west) & (north ^ south)
}

#[inline(always)]
fn straights(Around { east, south, west, north, .. }: Around) -> u64 {
    east & west & !(north | south) | north & south & !(east | west)
}

/// Joins two corridors end to end, given the link from the joint along each.
#[inline(always)]
fn tie(links: &mut [Link], one: Link, other: Link) {
    links[one.port().number()] = other.plus(one.score());
    links[other.port().number()] = one.plus(other.score());
}

struct Sweep<'a> {
    links: &'a mut [Link],
    /// The port of the loose end in column 0.
    columns: usize,
    /// The next junction's number.
    junction: usize,
    /// The loose end that runs east along this row.
    west: Link,
}

impl Sweep<'_> {
    /// Ties a junction's north and south sides. A whole row of these comes first, so that nothing
    /// moves the far end of [`west`](Self::west) while it is held here.
    #[inline(always)]
    fn tie_upright(&mut self, junction: usize, around: Around, bit: usize, x: usize, y: u64) {
        let column = Port::numbered(self.columns + x);
        let above = self.links[column.number()].plus(y);
        let north = select(has(around.north, bit), above, Link::NOWHERE);
        tie(self.links, north, Link::to(Port::of(junction, North)));
        let south = select(has(around.south, bit), Link::to(column).minus(y), Link::NOWHERE);
        tie(self.links, south, Link::to(Port::of(junction, South)));
    }

    /// Ties the end from the west to a junction or a bend, and takes up the end that runs east.
    #[inline(always)]
    fn tie_across(&mut self, is_junction: bool, around: Around, bit: usize, x: usize, y: u64) {
        let column = Port::numbered(self.columns + x);
        let above = self.links[column.number()].plus(y);
        let bend = select(has(around.north, bit), above, Link::to(column).minus(y)).plus(TURN);

        let arriving = select(is_junction, Link::to(Port::of(self.junction, West)), bend);
        let leaving = select(is_junction, Link::to(Port::of(self.junction, East)), bend);
        // A bend that opens east is tied to nowhere here, and properly at the next stop.
        let west = select(has(around.west, bit), self.west.plus(x as u64), Link::NOWHERE);
        tie(self.links, west, arriving);
        self.west = leaving.minus(x as u64);
        self.junction += usize::from(is_junction);
    }
}

#[inline(always)]
fn has(tiles: u64, bit: usize) -> bool {
    tiles >> bit & 1 == 1
}

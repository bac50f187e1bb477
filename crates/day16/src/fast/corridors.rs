//! **Only junctions need states.** Between two of them the reindeer has no choice to make.
//!
//! ```text
//! +...#        +         A corridor of 6 steps and 2 bends
//! ###.#   ->    \  2006  is one link with a score of 2006.
//! ###...+        +
//! ```
//!
//! **An axis with one way out, a *stem*, needs no state.**
//!
//! ```text
//! ...+...      Whoever comes up the stem has to turn, and so has whoever goes down it. So the
//!    .         turn is part of the stem's link, and the junction is one state with three links.
//! ```
//!
//! `S` and `E` keep both states, since a route can begin or end there without the turn.

use std::hint::select_unpredictable as select;

use grid::{Around, BitGrid, Direction::*, Point};
use prefetch_index::prefetch_index;

use super::{
    dead_ends,
    links::{Crossing, Link, Port},
    sweep::{self, tie},
};
use crate::{
    Maze,
    rules::{STEP, TURN},
};

/// Half a megabyte of links.
const PORTS_IN_CACHE: usize = 1 << 16;

/// A maze as junctions and the links between them.
pub struct Corridors {
    /// The open tiles that are left.
    pub open: BitGrid,
    /// Those of them where corridors meet or end.
    pub junctions: BitGrid,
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

    /// The three links from a state: both ways along its axis, and then a turn.
    #[inline(always)]
    pub fn links(&self, crossing: Crossing) -> [Link; 3] {
        let [ahead, behind] = self.along(crossing);
        let (is_stem, stem) = Link::stem(self.along(crossing.turned()));
        let aside = select(is_stem, stem, Link::to(crossing.turned().ports()[0]));
        [ahead, behind, aside.plus(TURN)]
    }

    /// The port by which each of those links leaves.
    #[inline(always)]
    pub fn ports(&self, crossing: Crossing) -> [Port; 3] {
        let ([ahead, behind], [one, other]) = (crossing.ports(), crossing.turned().ports());
        [ahead, behind, select(self.links[one.number()] == Link::NOWHERE, other, one)]
    }

    /// Starts to fetch what lies at the end of some links, if the graph is too large for the cache.
    #[inline(always)]
    pub fn look_ahead(&self, links: [Link; 3]) {
        if self.links.len() > PORTS_IN_CACHE {
            for first in links.map(|link| 4 * link.crossing().junction()) {
                prefetch_index(&self.links, first);
                prefetch_index(&self.links, first + 3);
            }
        }
    }

    #[inline(always)]
    fn along(&self, crossing: Crossing) -> [Link; 2] {
        let axes: &[[Link; 2]] = self.links.as_chunks().0;
        axes.as_chunks::<2>().0[crossing.junction()][crossing.number() % 2]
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

        let mut links = sweep::links(&open, &junctions, &stops);
        let [start, end] = [maze.start, maze.end].map(|tile| 1 + junctions.count_before(tile));
        let behind_start = Port::of(start, West);
        let behind = links[behind_start.number()];
        if behind != Link::NOWHERE {
            tie(&mut links, Link::to(behind_start).plus(2 * TURN), behind);
        }
        turn_at_stems(&mut links, [start, end]);
        links[..4].fill(Link::NOWHERE);
        let [start, end] = [start, end].map(|junction| Port::of(junction, West).crossing());
        Self { open, junctions, links, start, end }
    }
}

/// Leads each link that ends in a stem on to the other axis, but for the `spared` junctions.
#[inline(always)]
fn turn_at_stems(links: &mut [Link], spared: [usize; 2]) {
    let junctions = links.as_chunks_mut::<4>().0;
    for junction in spared {
        let walls = junctions[junction].iter_mut().filter(|link| **link == Link::NOWHERE);
        walls.for_each(|wall| *wall = Link::BLIND);
    }
    // Where both axes are stems, the level one keeps its state.
    let far_end = |&[east, west, south, north]: &[Link; 4]| {
        let [(is_level, level), (is_upright, upright)] =
            [[east, west], [south, north]].map(Link::stem);
        let stem = select(is_upright, upright, select(is_level, level, Link::NOWHERE));
        stem.port().number() as u32
    };
    for port in Vec::from_iter(junctions[1..].iter().map(far_end)) {
        links[port as usize] = links[port as usize].turned();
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

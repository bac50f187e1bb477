//! Builds all the links in one sweep in reading order, and never follows a corridor.
//!
//! The corridors above the sweep hang down into it as *loose ends*, at most one to a column, and
//! each loose end has a port like a junction's. Straight tiles are never visited: an end has its
//! coordinate taken off its score when it comes loose, and the new one added when it is tied.
//!
//! ```text
//! |   |          Each level stretch of a row ties its two ends together. An end is a junction, a
//! '---+--.       bend that takes up the loose end above it, or a bend that lets a new one hang.
//!        |
//! ```
//!
//! The shape of the next bend cannot be predicted, so the sweep selects and does not branch.

use std::hint::select_unpredictable as select;

use grid::{
    Around, BitGrid,
    Direction::{self, *},
    ones,
};

use super::links::{Link, Port};
use crate::rules::TURN;

/// The link at each port. `stops` are the junctions and the bends.
#[inline(always)]
pub fn links(open: &BitGrid, junctions: &BitGrid, stops: &BitGrid) -> Vec<Link> {
    let ports = 4 * (1 + junctions.count());
    // A word with no stretch left to begin reads the column just past its end.
    let mut links = vec![Link::NOWHERE; ports + open.width() + 65];
    let mut sweep = Sweep { links: &mut links, columns: ports, west: Link::NOWHERE };
    let mut junction = 1;
    for y in 0..open.height() {
        let (open, junctions, stops, y) = (open.row(y), junctions.row(y), stops.row(y), y as u64);
        let mut first_junction = junction;
        for (word, &junctions) in junctions.words().iter().enumerate() {
            let north = open.around(word).north;
            for bit in ones(junctions) {
                sweep.tie_upright(junction, north >> bit & 1 == 1, 64 * word + bit, y);
                junction += 1;
            }
        }
        for (word, &stops) in stops.words().iter().enumerate().filter(|(_, stops)| **stops != 0) {
            let (junctions, around) = (junctions.words()[word], open.around(word));
            sweep.tie_across(stops, &Word { around, junctions, first_junction, x: 64 * word, y });
            first_junction += junctions.count_ones() as usize;
        }
    }
    links.truncate(ports);
    links
}

/// Joins two corridors end to end, given the link from the joint along each.
#[inline(always)]
pub fn tie(links: &mut [Link], one: Link, other: Link) {
    links[one.port().number()] = other.plus(one.score());
    links[other.port().number()] = one.plus(other.score());
}

struct Sweep<'a> {
    links: &'a mut [Link],
    /// The port of the loose end in column 0.
    columns: usize,
    /// The west end of the next level stretch.
    west: Link,
}

/// 64 tiles of a row.
struct Word {
    around: Around,
    junctions: u64,
    /// The number of the first of those.
    first_junction: usize,
    x: usize,
    y: u64,
}

impl Sweep<'_> {
    /// Ties a junction's north and south sides. A whole row of these comes first, so that nothing
    /// moves the far end of [`west`](Self::west) while it is held here.
    #[inline(always)]
    fn tie_upright(&mut self, junction: usize, is_open_north: bool, x: usize, y: u64) {
        let above = self.links[self.columns + x].plus(y);
        // With a wall to the south, nothing will ever take this end up.
        self.links[self.columns + x] = Link::to(Port::of(junction, South)).minus(y);
        let north = select(is_open_north, above, Link::NOWHERE);
        tie(self.links, north, Link::to(Port::of(junction, North)));
    }

    /// Ties each level stretch that ends in this word.
    #[inline(always)]
    fn tie_across(&mut self, stops: u64, word: &Word) {
        let (mut begins, mut ends) = (stops & word.around.east, stops & word.around.west);
        let began_earlier = ends & first(stops) != 0;
        self.west = select(began_earlier, self.west, self.end(word, begins, East));
        begins = select(began_earlier, begins, rest(begins));
        while ends != 0 {
            let east = self.end(word, ends, West);
            tie(self.links, self.west, east);
            self.west = self.end(word, begins, East);
            (begins, ends) = (rest(begins), rest(ends));
        }
    }

    /// The end of a stretch on the first of `tiles`, which the stretch leaves by `side`.
    #[inline(always)]
    fn end(&self, word: &Word, tiles: u64, side: Direction) -> Link {
        let (tile, x) = (first(tiles), word.x + tiles.trailing_zeros() as usize);
        let earlier = (word.junctions & tile.wrapping_sub(1)).count_ones() as usize;
        let junction = Link::to(Port::of(word.first_junction + earlier, side));
        let column = Port::numbered(self.columns + x);
        let above = self.links[column.number()].plus(word.y + TURN);
        let below = Link::to(column).minus(word.y).plus(TURN);

        let new = select(word.junctions & tile != 0, junction, below);
        let end = select(word.around.north & !word.junctions & tile != 0, above, new);
        if side == East { end.minus(x as u64) } else { end.plus(x as u64) }
    }
}

/// The westernmost of some tiles.
#[inline(always)]
fn first(tiles: u64) -> u64 {
    tiles & tiles.wrapping_neg()
}

/// All but the westernmost.
#[inline(always)]
fn rest(tiles: u64) -> u64 {
    tiles & tiles.wrapping_sub(1)
}

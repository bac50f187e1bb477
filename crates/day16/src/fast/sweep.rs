//! **One sweep down the rows builds all the links,** and never follows a corridor.
//!
//! Following a corridor would mispredict a branch at most bends. The sweep takes the bends in
//! reading order, and selects among their shapes without branching.
//!
//! A corridor that comes down from the rows above hangs in its column as a *loose end*. Each column
//! has a port, so a half-built corridor is a pair of links like any other. A *stretch* is a level
//! run from one bend or junction to the next, and each stretch ties two corridors into one:
//!
//! ```text
//!   a b c d e   The stretch               The corridor that it makes, and its steps
//! 1 J-+   +-+   J to b, which hangs       J to b   1 level, -1 hung                          =  0
//!     |   | |   d to e, and both hang     d to e   1 level, -1 hung twice                    = -1
//! 2   +---+ |   takes up b and d          J to e   2 level, +2 taken twice, with 0 and -1    =  5
//!           |
//! 3       K-+   K to e, which it takes    J to K   1 level, +3 taken, with 5                 =  9
//! ```
//!
//! Upright runs are never visited. The number of the row is subtracted where an end is hung and
//! added where it is taken up, and the difference is the length of the run. Each bend adds a turn.

use std::{cell::Cell as Shared, hint::select_unpredictable as select};

use grid::ones;
use itertools::izip;

use super::{
    cells::{Cells, Exits},
    junctions::{Junctions, Sides},
    links::{ASIDE, Length, Link, PORTS, Port, tie},
};

/// The link at each port of this many crossings.
#[inline(always)]
pub fn links(cells: &Cells, junctions: &Junctions, crossings: usize) -> Vec<Link> {
    // After the crossings' own ports come those of one more, which writes past the last junction may
    // land in. Then come the ports that hold loose ends: the seam's, and one for each column.
    let (stride, seam) = (cells.stride, Port(PORTS * (crossings + 1)));
    let mut links = vec![Link::NOWHERE; seam.0 + 1 + 64 * stride];
    let mut sweep = Sweep {
        links: Shared::from_mut(&mut links[..]).as_slice_of_cells(),
        passage: Length::STEP * cells.spacing as isize,
        seam,
        next_port: PORTS,
        west_sides: [Link::NOWHERE; 64],
        east_sides: [Link::NOWHERE; 64],
    };
    let (mut x, mut y) = (0, 0);
    for (exits, &junctions, &forks) in
        izip!(cells.exits(), &junctions.all[stride..], &junctions.forks[stride..])
    {
        if exits.west | exits.east | junctions != 0 {
            let first_column = Port(seam.0 + 1 + x);
            let columns = sweep.links[first_column.0..].first_chunk().expect("columns have ports");
            let (taken_up, hung) = (sweep.passage * y, sweep.passage * -y);
            let word = Word { exits, junctions, first_column, columns, taken_up, hung };
            sweep.tie_junctions(&word, forks);
            sweep.tie_stretches(&word);
        }
        (x, y) = if x + 64 == 64 * stride { (0, y + 1) } else { (x + 64, y) };
    }
    links.truncate(PORTS * crossings);
    // To save a branch, walled sides were tied to the crossing that is nowhere.
    links[..PORTS].fill(Link::NOWHERE);
    links
}

struct Sweep<'a> {
    links: &'a [Shared<Link>],
    /// From one cell to the next.
    passage: Length,
    /// Holds the end of a stretch that runs on into the next word, as a column holds a loose end.
    seam: Port,
    /// The first port of the next junction.
    next_port: usize,
    /// By bit of the current word: the link to each level side of a junction there.
    west_sides: [Link; 64],
    east_sides: [Link; 64],
}

/// 64 cells of a row.
struct Word<'a> {
    exits: Exits,
    junctions: u64,
    first_column: Port,
    /// By bit: the link from the loose end in that column.
    columns: &'a [Shared<Link>; 64],
    /// What an end adds to its corridor if it is taken up in this row, and if it is left hanging.
    taken_up: Length,
    hung: Length,
}

impl Sweep<'_> {
    /// Gives each junction its ports. Its north side takes up the loose end above, and its south
    /// side hangs in that end's place. Under a wall, nothing will ever take that side up.
    #[inline(always)]
    fn tie_junctions(&mut self, word: &Word, forks: u64) {
        let Exits { north, south, .. } = word.exits;
        for bit in ones(word.junctions) {
            // To save a branch, every junction is written as two states with a turn between them.
            // A fork has only one: its stem later takes the place of that turn, and the next
            // junction is written over its second state.
            let first = self.next_port;
            let (level, upright) = (first + ASIDE, first + PORTS + ASIDE);
            self.links[upright].set(Link::turning_to(Port(level)));
            self.links[level].set(Link::turning_to(Port(upright)));
            self.next_port += PORTS * (2 - usize::from(has(forks, bit)));

            let sides = Sides::of(has(forks, bit), has(forks & north & south, bit));
            self.west_sides[bit] = sides.west.shifted(first);
            self.east_sides[bit] = sides.east.shifted(first);
            let above = word.columns[bit].replace(sides.south.shifted(first) + word.hung);
            let above = select(has(north, bit), above, Link::NOWHERE + word.hung);
            tie(self.links, above, word.taken_up, sides.north.shifted(first));
        }
    }

    /// Ties the stretches from west to east. The first may run in from the word before, and the
    /// last may run out into the word after.
    #[inline(always)]
    fn tie_stretches(&self, word: &Word) {
        let Exits { west, east, .. } = word.exits;
        let ends = (west ^ east) | word.junctions;
        let (mut west_ends, mut east_ends) = (ends & east, ends & west);

        let runs_in = has(west, 0);
        let mut from = select(runs_in, 0, first(west_ends));
        let from_seam = self.links[self.seam.0].get();
        let mut behind = select(runs_in, from_seam, word.beyond(from, &self.east_sides));
        west_ends = select(runs_in, west_ends, rest(west_ends));
        while east_ends != 0 {
            let to = first(east_ends);
            let stretch = self.passage * (to as isize - from as isize);
            tie(self.links, behind, stretch, word.beyond(to, &self.west_sides));
            from = first(west_ends);
            behind = word.beyond(from, &self.east_sides);
            (west_ends, east_ends) = (rest(west_ends), rest(east_ends));
        }
        let behind = select(has(east, 63), behind, Link::NOWHERE);
        tie(self.links, behind, self.passage * (64 - from as isize), Link::to(self.seam));
    }
}

impl Word<'_> {
    /// The link from the end of a stretch on to what lies beyond it.
    ///
    /// ```text
    ///                                             |
    /// --J  A side of     --+  A bend that       --+  A bend that takes
    ///      a junction.     |  leaves an end.         up a loose end.
    /// ```
    #[inline(always)]
    fn beyond(&self, bit: usize, sides: &[Link; 64]) -> Link {
        let hangs = (Link::turning_to(self.first_column) + self.hung).shifted(bit);
        let takes_up = self.columns[bit].get() + self.taken_up + Length::TURN;
        let new_end = select(has(self.junctions, bit), sides[bit], hangs);
        select(has(self.exits.north & !self.junctions, bit), takes_up, new_end)
    }
}

#[inline(always)]
fn has(cells: u64, bit: usize) -> bool {
    cells >> bit & 1 == 1
}

/// The westernmost of some cells, or any bit if there is none.
#[inline(always)]
fn first(cells: u64) -> usize {
    cells.trailing_zeros() as usize % 64
}

/// All but the westernmost of some cells.
#[inline(always)]
fn rest(cells: u64) -> u64 {
    cells & cells.wrapping_sub(1)
}

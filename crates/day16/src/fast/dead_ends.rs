//! **No best route enters a dead end,** unless `S` or `E` is in it.
//!
//! ```text
//! #####      #####     A route that enters must come back over the same tiles. Turning on the
//! #...#  ->  #####     spot in the mouth would do the same for less.
//! #.###      #####
//! .....      .....
//! ```

use grid::{Around, BitGrid};

use crate::Maze;

/// Each pass fills one more tile of every dead end. Most are short, and the search copes with what
/// is left, so more passes than this cost more than they save.
const PASSES: usize = 16;

/// The open tiles, less most of the dead ends.
#[inline(always)]
pub fn filled(maze: &Maze) -> BitGrid {
    let (mut open, mut next) = (maze.open.clone(), maze.open.blank());
    for _ in 0..PASSES {
        let has_changed = next.derive_from(&open, has_two_exits);
        next.extend([maze.start, maze.end]);
        std::mem::swap(&mut open, &mut next);
        if !has_changed {
            break;
        }
    }
    open
}

#[inline(always)]
fn has_two_exits(Around { east, south, west, north, .. }: Around) -> u64 {
    east & west | north & south | (east | west) & (north | south)
}

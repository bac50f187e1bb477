//! **No best route enters a dead end,** unless `S` or `E` is in it.
//!
//! ```text
//! #####      #####     A route that enters must come back over the same tiles. Turning on the
//! #...#  ->  #####     spot in the mouth would do the same for less.
//! #.###      #####
//! .....      .....
//! ```

use super::cells::{Cell, Cells, Exits};

/// Each pass fills one more cell of every dead end. Most are short, and the search copes with what
/// is left, so more passes than this cost more than they save.
const PASSES: usize = 12;

/// Fills most of the dead ends, but never the `spared` cells.
#[inline(always)]
pub fn fill(cells: &mut Cells, spared: [Cell; 2]) {
    let mut kept = cells.blank();
    for _ in 0..PASSES {
        cells.mark(&mut kept, has_a_way_through);
        spared.into_iter().for_each(|cell| cell.put(&mut kept, true));
        cells.retain(&kept);
    }
}

/// Two exits or more.
#[inline(always)]
fn has_a_way_through(Exits { west, east, north, south }: Exits) -> u64 {
    west & east | north & south | (west | east) & (north | south)
}

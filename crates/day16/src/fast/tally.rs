//! **Part 2 needs no walk over tiles.** Each link knows its steps.
//!
//! ```text
//! S..+....       The two best routes use corridors of 3, 6, 6 and 2 steps. Those have
//!    .   .       2 + 5 + 5 + 1 tiles between their ends. With the 4 junctions, that makes 17.
//!    ....+.E
//! ```

use std::hint::select_unpredictable as select;

use grid::ones;

use super::{
    corridors::Corridors,
    links::{ASIDE, Crossing},
};

/// Counts the tiles of the moves on the best routes.
pub struct Tally<'a> {
    corridors: &'a Corridors,
    /// By crossing: a bit for each way out that is counted, and [`JUNCTION`].
    counted: Vec<u8>,
    pub tiles: usize,
}

/// Set on a junction's first crossing once its own tile is counted.
const JUNCTION: u8 = 1 << 7;

impl<'a> Tally<'a> {
    pub fn new(corridors: &'a Corridors) -> Self {
        let mut tally = Self { corridors, counted: vec![0; corridors.crossings()], tiles: 0 };
        tally.add_junction(corridors.start);
        tally
    }

    /// Counts the tiles of a move, up to the junction that it ends on, unless they are counted.
    #[inline(always)]
    pub fn add(&mut self, from: Crossing, to: Crossing, score: u64) {
        let (links, counted) = (self.corridors.links(to), &mut self.counted[to.number()]);
        let ways = self.corridors.ways(to, from, score) & !*counted;
        *counted |= ways;
        for way in ones(ways.into()) {
            self.tiles += links[way].steps().saturating_sub(1);
        }
        self.add_junction(to);
    }

    #[inline(always)]
    fn add_junction(&mut self, crossing: Crossing) {
        // A turn with no steps leads to the junction's other crossing.
        let aside = self.corridors.links(crossing)[ASIDE];
        let twin = select(aside.steps() == 0, aside.crossing(), crossing);
        let counted = &mut self.counted[crossing.number().min(twin.number())];
        self.tiles += usize::from(*counted & JUNCTION == 0);
        *counted |= JUNCTION;
    }
}

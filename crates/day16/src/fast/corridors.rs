//! The graph of junctions and corridors, as a state space.

use std::cell::Cell as Shared;

use search::{Reversible, Space};

use super::{
    cells::Cells,
    dead_ends,
    junctions::Junctions,
    links::{BACK, Crossing, Length, Link, PORTS, WAYS, tie},
    sweep,
};
use crate::Maze;

/// A graph may have one crossing for this many tiles, and a denser maze is left to `rooms`. Even
/// the slowest search of such a graph takes little longer than A* needs to set up its table.
const TILES_PER_CROSSING: usize = 10;

/// A graph of this many crossings takes a few milliseconds at most, whatever the maze.
const FEW_CROSSINGS: usize = 1 << 14;

/// A maze as junctions and the links between them.
pub struct Corridors {
    pub cells: Cells,
    pub junctions: Junctions,
    /// By crossing, and then by way out.
    links: Vec<Link>,
    /// `S`, on the level axis.
    pub start: Crossing,
    /// `E`, on the level axis. The next crossing is `E` too.
    end: Crossing,
}

impl Corridors {
    /// The graph, unless the maze is large and has too little to fold.
    pub fn of(maze: &Maze) -> Option<Self> {
        maze.vectors.run(
            #[inline(always)]
            || Self::build(maze),
        )
    }

    #[inline(always)]
    fn build(maze: &Maze) -> Option<Self> {
        let most = maze.open.width() * maze.open.height() / TILES_PER_CROSSING + FEW_CROSSINGS;
        // Every pass spends a whole word on each row, so a tall and narrow maze is too slow to fold.
        if maze.open.height() > most {
            return None;
        }
        let mut cells = Cells::of(maze);
        let (start, end) = (cells.on(maze.start), cells.on(maze.end));
        dead_ends::fill(&mut cells, [start, end]);
        let junctions = Junctions::of(&cells, [start, end]);
        let crossings = junctions.crossings();
        if crossings > most {
            return None;
        }
        let mut links = sweep::links(&cells, &junctions, crossings);
        let (start, end) = (junctions.first_crossing(start), junctions.first_crossing(end));

        // The reindeer starts facing east, so going west from `S` takes two turns.
        let west = links[start.port(BACK).0];
        if west.crossing() != Crossing::NOWHERE {
            let slots = Shared::from_mut(&mut links[..]).as_slice_of_cells();
            tie(slots, Link::to(start.port(BACK)), Length::TURN * 2, west);
        }
        Some(Self { cells, junctions, links, start, end })
    }

    pub fn crossings(&self) -> usize {
        self.links.len() / PORTS
    }

    /// The link for each way out of a crossing.
    #[inline(always)]
    pub fn links(&self, crossing: Crossing) -> [Link; WAYS] {
        let [back, on, aside, _spare] = self.links.as_chunks().0[crossing.number()];
        [back, on, aside]
    }

    /// A bit for each way out of `crossing` that leads to `other` with this score. Two corridors
    /// between the same crossings can tie.
    #[inline(always)]
    pub fn ways(&self, crossing: Crossing, other: Crossing, score: u64) -> u8 {
        let links = self.links(crossing);
        let fits = |link: Link| (link.crossing() == other) & (link.score() == score);
        (0..WAYS).fold(0, |ways, way| ways | u8::from(fits(links[way])) << way)
    }
}

impl Space for &Corridors {
    type State = Crossing;
    type Cost = u64;

    fn starts(&self, mut visit: impl FnMut(Crossing)) {
        visit(self.start);
    }

    #[inline(always)]
    fn successors(&self, &crossing: &Crossing, mut visit: impl FnMut(Crossing, u64)) {
        let [back, on, aside] = self.links(crossing);
        visit(back.crossing(), back.score());
        visit(on.crossing(), on.score());
        visit(aside.crossing(), aside.score());
    }

    #[inline(always)]
    fn is_goal(&self, crossing: &Crossing) -> bool {
        let past_the_end = crossing.number().wrapping_sub(self.end.number());
        past_the_end < 2
    }
}

/// Every link runs both ways at the same price.
impl Reversible for &Corridors {
    #[inline(always)]
    fn predecessors(&self, crossing: &Crossing, mut visit: impl FnMut(Crossing, u64)) {
        self.successors(
            crossing,
            #[inline(always)]
            |other, score| {
                if other != Crossing::NOWHERE {
                    visit(other, score);
                }
            },
        );
    }
}

//! Turns links back into tiles.

use std::hint::select_unpredictable;

use grid::{Bit, ones};

use super::{
    corridors::Corridors,
    links::{Crossing, Port},
};
use crate::Maze;

/// Walks corridors from `E` back, and learns where each junction is as it gets there.
pub struct Walker<'a> {
    corridors: &'a Corridors,
    /// By junction: its tile's number.
    tiles: Vec<u32>,
}

impl<'a> Walker<'a> {
    pub fn new(maze: &Maze, corridors: &'a Corridors) -> Self {
        let mut tiles = vec![0; corridors.crossings() / 2];
        tiles[corridors.end.junction()] = maze.open.bit_of(maze.end).0 as u32;
        Self { corridors, tiles }
    }

    /// The ports of the corridors with this score that lead from `known` to `other`. A turn on the
    /// spot has none.
    #[inline(always)]
    pub fn ways(
        &self,
        known: Crossing,
        other: Crossing,
        score: u64,
    ) -> impl Iterator<Item = Port> + use<> {
        let (links, ports) = (self.corridors.links(known), self.corridors.ports(known));
        let fits = |way: usize| (links[way].crossing() == other) & (links[way].score() == score);
        let ways = (0..3).fold(0, |ways, way| ways | u64::from(fits(way)) << way);
        let is_walk = other.junction() != known.junction();
        ones(if is_walk { ways } else { 0 }).map(move |way| ports[way])
    }

    /// Visits the tiles of a corridor in order, from a known junction's `port` to `other`.
    #[inline(always)]
    pub fn walk(&mut self, port: Port, other: Crossing, mut visit: impl FnMut(Bit)) {
        let Corridors { open, junctions, .. } = self.corridors;
        let (mut tile, mut heading) =
            (Bit(self.tiles[port.crossing().junction()] as usize), port.side());
        let mut stride = open.stride_to(heading);
        loop {
            tile = tile + stride;
            visit(tile);
            if junctions.has(tile) {
                self.tiles[other.junction()] = tile.0 as u32;
                return;
            }
            if !open.has(tile + stride) {
                let goes_left = open.has(tile + open.stride_to(heading.left()));
                heading = select_unpredictable(goes_left, heading.left(), heading.right());
                stride = open.stride_to(heading);
            }
        }
    }
}

//! A lower bound on the detours to come, as a layer over the [plays](super::plays).
//!
//! Read `plain` first: it defines the bound with ordinary loops, and draws and argues each rule.
//! `vector` works out the same numbers faster, from the fixed tables in `lanes` and those that
//! `tables` makes for each burrow.

mod lanes;
#[cfg(test)]
mod plain;
mod tables;
#[cfg(test)]
mod tests;
mod vector;

use std::hash::{Hash, Hasher};

use grid::Vectors;
use search::Space;

use self::vector::Bound;
use super::{
    plays::Board,
    position::{Play, Position},
};

/// The space of the plays, less the positions that the bound shows to be dead ends.
pub struct Bounded<'a> {
    board: &'a Board,
    bound: Bound,
}

impl<'a> Bounded<'a> {
    pub fn new(board: &'a Board, vectors: Vectors) -> Self {
        Self { board, bound: Bound::new(board, vectors) }
    }
}

/// A position with its bound, which was worked out along with those of all its siblings.
///
/// Any bound on a position is as valid as another, so the position alone tells states apart.
#[derive(Clone, Copy, Debug)]
pub struct Estimated {
    pub position: Position,
    least_detours: u32,
}

impl PartialEq for Estimated {
    #[inline]
    fn eq(&self, other: &Self) -> bool {
        self.position == other.position
    }
}

impl Eq for Estimated {}

impl Hash for Estimated {
    #[inline]
    fn hash<State: Hasher>(&self, hasher: &mut State) {
        self.position.hash(hasher);
    }
}

impl Space for Bounded<'_> {
    type State = Estimated;
    type Cost = u32;

    fn starts(&self, mut visit: impl FnMut(Estimated)) {
        visit(Estimated { position: self.board.start, least_detours: 0 });
    }

    #[inline]
    fn successors(&self, state: &Estimated, mut visit: impl FnMut(Estimated, u32)) {
        if let Some(position) = self.board.settled(state.position, |_, _| {}) {
            return visit(Estimated { position, ..*state }, 0);
        }
        let outlook = self.bound.outlook(&state.position);
        for play in self.board.homecomings(&state.position).0.or(outlook.parkings) {
            let least_detours = match play {
                Play::Park(room, side) => {
                    outlook.least_detours[room as usize][side as usize].into()
                }
                // The bound counts only parkings, and a homecoming leaves all of them to come.
                Play::Cross(_) | Play::Return(_) => state.least_detours,
            };
            if let Some((position, detours)) = self.board.after(state.position, play) {
                visit(Estimated { position, least_detours }, detours);
            }
        }
    }

    fn is_goal(&self, state: &Estimated) -> bool {
        state.position.is_organized()
    }

    fn heuristic(&self, state: &Estimated) -> u32 {
        state.least_detours
    }
}

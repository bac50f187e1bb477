//! The rules with one small change, as a state space.
//!
//! A diagnosis searches it many times, so it leaves out moves that no best game needs. An amphipod
//! that is home for good never leaves, and one that can go home for good goes before anyone else
//! moves. While amphipods [stand firm](Bent::stands_firm), the first two rules of the fast path
//! hold too: play stays in one [stretch] of the hallway, and nobody parks on the way home.

use std::ops::Range;

use itertools::Itertools;
use search::{Budget, Found, Search, Space};

use crate::{
    Burrow, Kind, Spot,
    rules::{Move, Refusal},
};

/// How a solver's rules differ from the [real](Self::REAL) ones.
#[derive(Clone, Copy, Debug)]
pub(super) struct Bent {
    /// Whether it overlooks this rule on a move between these spots.
    pub waives: fn(&Burrow, [Spot; 2], Refusal) -> bool,
    /// Whether a parked amphipod stays where it is, and blocks the hallway, until it goes home.
    pub stands_firm: bool,
    /// Whether an amphipod in a room goes home as soon as it can, as one in the hallway always does.
    pub hurries: bool,
    /// How many cells it lacks at the left and at the right end of the hallway.
    pub lacks: [usize; 2],
}

impl Bent {
    pub const REAL: Self =
        Self { waives: |_, _, _| false, stands_firm: true, hurries: true, lacks: [0, 0] };

    /// A best game under these rules, unless every game costs more than `most`.
    pub fn best_moves(self, start: Burrow, most: u64, budget: Budget) -> Found<Vec<Move>> {
        let games = Games { rules: self, start };
        let mut search = Search::new(games).within(budget);
        while let Some(next) = search.step()? {
            if u64::from(next.cost + games.heuristic(&next.state)) > most {
                return Ok(None);
            }
        }
        Ok(search.best_path()?.map(|path| games.moves_along(path.states)))
    }
}

/// The games that some rules allow from a start.
#[derive(Clone, Copy)]
pub(super) struct Games {
    pub rules: Bent,
    pub start: Burrow,
}

impl Games {
    /// Visits the moves that are worth trying.
    pub fn moves(&self, burrow: &Burrow, mut visit: impl FnMut(Move)) {
        let Bent { waives, stands_firm, hurries, lacks: [left, right] } = self.rules;
        let layout = burrow.layout();
        let judge =
            |from, to| burrow.judge_waiving(from, to, |rule| waives(burrow, [from, to], rule)).ok();
        let leavers = Kind::ALL.map(|room| burrow.leavers(room).last().copied());
        let is_open = |room: Kind| leavers[room as usize].is_none();
        let mut movers = Vec::with_capacity(layout.hallway());
        for (cell, &kind) in burrow.hallway().iter().enumerate() {
            movers.extend(kind.map(|kind| (Spot::Hallway(cell), kind)));
        }
        let parked = movers.len();
        for (room, kind) in Kind::ALL.into_iter().zip(leavers) {
            // Under bent rules, someone may stand right outside the room.
            let can_leave = burrow.hallway()[layout.door(room)].is_none();
            movers.extend(kind.filter(|_| can_leave).map(|kind| (Spot::Room(room), kind)));
        }

        for &(from, kind) in if hurries { &movers } else { &movers[..parked] } {
            if is_open(kind)
                && let Some(homecoming) = judge(from, Spot::Room(kind))
            {
                return visit(homecoming);
            }
        }
        let in_play = if stands_firm { stretch(burrow) } else { 0..layout.hallway() };
        let mut attempt = |from, to| judge(from, to).into_iter().for_each(&mut visit);
        for &(from, kind) in &movers {
            let (here, home) = (layout.cell_at(from), layout.door(kind));
            if !in_play.contains(&here) {
                continue;
            }
            // Two parked amphipods that must pass each other never will.
            let is_head_on = |cell| {
                movers[..parked].iter().any(|&(spot, other)| {
                    let there = layout.cell_at(spot);
                    is_between(there, [cell, home]) && is_between(cell, [there, layout.door(other)])
                })
            };
            for cell in in_play.start.max(left)..in_play.end.min(layout.hallway() - right) {
                let is_futile = || is_between(cell, [here, home]) || is_head_on(cell);
                if burrow.hallway()[cell].is_none() && !(stands_firm && is_futile()) {
                    attempt(from, Spot::Hallway(cell));
                }
            }
            attempt(from, Spot::Room(kind));
        }
    }

    /// The moves that lead through burrows that are each one move from the last.
    pub fn moves_along(&self, burrows: impl IntoIterator<Item = Burrow>) -> Vec<Move> {
        let mut moves = Vec::new();
        for (before, after) in burrows.into_iter().tuple_windows() {
            self.moves(&before, |made| moves.extend((before.after(made) == after).then_some(made)));
        }
        moves
    }
}

/// The cells from one parked amphipod to the next, where both have their homes inwards.
///
/// ```text
/// #.C.B.....A.#    Nothing outside the stretch from B to A can affect what happens inside it, and
///     [     ]      something must happen there. So that can as well come first.
/// ```
fn stretch(burrow: &Burrow) -> Range<usize> {
    let mut left = 0;
    for (cell, kind) in burrow.hallway().iter().enumerate() {
        match kind {
            Some(kind) if burrow.layout().door(*kind) <= cell => return left..cell + 1,
            Some(_) => left = cell,
            None => {}
        }
    }
    left..burrow.hallway().len()
}

fn is_between(cell: usize, [first, last]: [usize; 2]) -> bool {
    (first.min(last)..=first.max(last)).contains(&cell)
}

impl Space for Games {
    type State = Burrow;
    type Cost = u32;

    fn starts(&self, mut visit: impl FnMut(Burrow)) {
        visit(self.start);
    }

    fn successors(&self, burrow: &Burrow, mut visit: impl FnMut(Burrow, u32)) {
        self.moves(burrow, |made| visit(burrow.after(made), made.energy()));
    }

    fn is_goal(&self, burrow: &Burrow) -> bool {
        burrow.is_organized()
    }

    /// Everyone walks home, and one that has to leave its own room also steps aside and back.
    fn heuristic(&self, burrow: &Burrow) -> u32 {
        let steps_aside = |room: Kind| {
            let owners = burrow.leavers(room).iter().filter(|&&kind| kind == room);
            2 * owners.count() as u32 * room.energy()
        };
        burrow.unobstructed_energy() + Kind::ALL.into_iter().map(steps_aside).sum::<u32>()
    }
}

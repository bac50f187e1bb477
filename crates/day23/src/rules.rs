//! The puzzle taken literally: every legal move, wise or not.

use std::{fmt, ops::Range};

use itertools::Itertools;
use search::{Budget, Error, Search, Searched, Space};

use crate::{Burrow, Kind, Spot};

/// One amphipod's walk, from where it stood to where it stops.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Move {
    /// Who walks.
    pub kind: Kind,
    /// Where it stood.
    pub from: Spot,
    /// Where it stops.
    pub to: Spot,
    /// How far it walks.
    pub steps: u32,
}

impl Move {
    /// The energy that it spends.
    pub fn energy(self) -> u32 {
        self.steps * self.kind.energy()
    }
}

impl fmt::Display for Move {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        write!(f, "{} moves from {} to {}", self.kind, self.from, self.to)
    }
}

/// The rule that forbids a move.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[allow(missing_docs, reason = "each message says it")]
pub enum Refusal {
    #[error("this burrow has no {0}")]
    NoSuchSpot(Spot),
    #[error("there is no amphipod in {0}")]
    Nobody(Spot),
    #[error("a move has to end somewhere else")]
    GoesNowhere,
    #[error("an amphipod never stops on the cell right outside a room, here room {0}")]
    StopsOnDoor(Kind),
    #[error("an amphipod enters no room but its own, and room {room} is not {kind}'s")]
    WrongRoom { kind: Kind, room: Kind },
    #[error("an amphipod enters no room that holds another kind, and room {room} holds {stranger}")]
    StrangerInRoom { room: Kind, stranger: Kind },
    #[error("an amphipod that has stopped in the hallway moves next only into its room")]
    StaysInHallway,
    #[error("an amphipod cannot pass through another, and {by} stands in {at}")]
    Blocked { by: Kind, at: Spot },
}

impl Burrow {
    /// The move from one spot to another, or the rule that forbids it.
    pub fn judge(&self, from: Spot, to: Spot) -> Result<Move, Refusal> {
        self.judge_waiving(from, to, |_| false)
    }

    /// The same, for a solver that overlooks some rules. Two amphipods still never share a cell.
    #[inline]
    pub(crate) fn judge_waiving(
        &self,
        from: Spot,
        to: Spot,
        waives: impl Fn(Refusal) -> bool,
    ) -> Result<Move, Refusal> {
        let layout = self.layout();
        if let Some(spot) = [from, to].into_iter().find(|&s| layout.cell_at(s) >= layout.hallway())
        {
            return Err(Refusal::NoSuchSpot(spot));
        }
        let kind = self.amphipod_at(from).ok_or(Refusal::Nobody(from))?;
        if from == to {
            return Err(Refusal::GoesNowhere);
        }
        let refuse = |rule| if waives(rule) && self.has_space(to) { Ok(()) } else { Err(rule) };
        let steps_down = match to {
            Spot::Room(room) if room != kind => return Err(Refusal::WrongRoom { kind, room }),
            Spot::Room(room) => {
                if let Some(&stranger) = self.leavers(room).first() {
                    refuse(Refusal::StrangerInRoom { room, stranger })?;
                }
                layout.depth() - self.room(room).len()
            }
            Spot::Hallway(cell) => {
                if let Some(room) = layout.room_below(cell) {
                    refuse(Refusal::StopsOnDoor(room))?;
                }
                if let Spot::Hallway(_) = from {
                    refuse(Refusal::StaysInHallway)?;
                }
                0
            }
        };
        let steps_up = match from {
            Spot::Room(room) => layout.depth() + 1 - self.room(room).len(),
            Spot::Hallway(_) => 0,
        };
        let (first, last) = (layout.cell_at(from), layout.cell_at(to));
        for step in 1..=first.abs_diff(last) {
            let cell = if first < last { first + step } else { first - step };
            if let Some(by) = self.hallway()[cell] {
                refuse(Refusal::Blocked { by, at: Spot::Hallway(cell) })?;
            }
        }
        Ok(Move { kind, from, to, steps: (steps_up + first.abs_diff(last) + steps_down) as u32 })
    }

    /// Every legal move.
    pub fn moves(&self) -> impl Iterator<Item = Move> {
        let amphipods = self.layout().spots().filter_map(|at| Some((at, self.amphipod_at(at)?)));
        amphipods.flat_map(move |(from, kind)| {
            let cells = match from {
                Spot::Room(room) => self.free_cells_around(self.layout().door(room)),
                Spot::Hallway(_) => 0..0,
            };
            let ends = cells.map(Spot::Hallway).chain([Spot::Room(kind)]);
            ends.filter_map(move |to| self.judge(from, to).ok())
        })
    }

    fn free_cells_around(&self, door: usize) -> Range<usize> {
        let (left, right) = self.hallway().split_at(door);
        let is_free = |cell: &&Option<Kind>| cell.is_none();
        door - left.iter().rev().take_while(is_free).count()
            ..door + right.iter().take_while(is_free).count()
    }

    /// The burrow after one of its legal [`moves`](Self::moves).
    pub fn after(mut self, legal: Move) -> Self {
        self.take(legal.from);
        self.put(legal.to, legal.kind);
        self
    }

    /// The energy that getting everyone home would take if amphipods could pass through each other.
    pub fn unobstructed_energy(&self) -> u32 {
        let layout = self.layout();
        let walk = |kind: Kind, steps_up: usize, cell: usize| {
            (steps_up + cell.abs_diff(layout.door(kind))) as u32 * kind.energy()
        };
        let hallway = self.hallway().iter().enumerate();
        let mut energy = hallway.filter_map(|(cell, &kind)| Some(walk(kind?, 0, cell))).sum();
        for room in Kind::ALL {
            let leavers = self.leavers(room);
            let unsettled = layout.depth() + leavers.len() - self.room(room).len();
            for (level, &kind) in leavers.iter().enumerate() {
                energy += walk(kind, unsettled - level, layout.door(room));
            }
            let steps_down = unsettled * (unsettled + 1) / 2;
            energy += steps_down as u32 * room.energy();
        }
        energy
    }
}

/// The literal puzzle as a state space.
#[derive(Clone, Copy, Debug)]
pub struct Rules {
    /// Where play begins.
    pub start: Burrow,
    /// Whether each amphipod's distance from home guides the search (A*) or nothing does (Dijkstra).
    pub guided: bool,
}

impl Space for Rules {
    type State = Burrow;
    type Cost = u32;

    fn starts(&self, mut visit: impl FnMut(Burrow)) {
        visit(self.start);
    }

    fn successors(&self, burrow: &Burrow, mut visit: impl FnMut(Burrow, u32)) {
        burrow.moves().for_each(|legal| visit(burrow.after(legal), legal.energy()));
    }

    fn is_goal(&self, burrow: &Burrow) -> bool {
        burrow.is_organized()
    }

    fn heuristic(&self, burrow: &Burrow) -> u32 {
        if self.guided { burrow.unobstructed_energy() } else { 0 }
    }
}

impl Rules {
    /// Moves that get everyone home with the least energy, if any do.
    pub fn best_moves(self, budget: Budget) -> Result<Searched<Vec<Move>>, Error> {
        let path = Search::new(self).within(budget).counting(Search::best_path)?;
        Ok(path.map(|path| moves_along(&path.states)))
    }
}

/// The moves that lead through burrows that are each one move from the last.
pub(crate) fn moves_along(burrows: &[Burrow]) -> Vec<Move> {
    let between = |(before, after): (&Burrow, &Burrow)| {
        before.moves().find(|&legal| before.after(legal) == *after).expect("one move apart")
    };
    burrows.iter().tuple_windows().map(between).collect()
}

/// The energy that these moves spend together.
pub fn energy_of(moves: &[Move]) -> u32 {
    moves.iter().map(|legal| legal.energy()).sum()
}

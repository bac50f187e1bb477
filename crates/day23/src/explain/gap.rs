//! Finds the moves between two diagrams of a game, or the rule that one of them must have broken.

use itertools::{Itertools, iproduct};
use search::{Budget, Error, Search, Space};

use crate::{
    Burrow, Kind, Spot, fast,
    rules::{Move, Refusal, moves_along},
};

/// Why no legal moves lead from one diagram to the next.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub enum Breach {
    /// The diagrams show which rule it is.
    #[error(transparent)]
    Rule(Refusal),
    /// Each amphipod could get to its place, but they cannot all get there.
    #[error("an amphipod cannot pass through another, and in any order of these moves one would")]
    NoOrder,
}

/// Two diagrams of one layout. As a space, it has the legal moves that serve the second one.
#[derive(Clone, Copy)]
pub(super) struct Gap {
    pub from: Burrow,
    pub to: Burrow,
}

impl Space for Gap {
    type State = Burrow;
    type Cost = u32;

    fn starts(&self, mut visit: impl FnMut(Burrow)) {
        visit(self.from);
    }

    /// An amphipod that went home and came out again, unseen, would excuse a shuffle along the
    /// hallway. So rooms change only as the second diagram needs them to.
    fn successors(&self, burrow: &Burrow, mut visit: impl FnMut(Burrow, u32)) {
        for legal in burrow.moves() {
            let next = burrow.after(legal);
            let must_leave = !matches!(legal.from, Spot::Room(room) if self.fits(burrow, room));
            let may_stay = !matches!(legal.to, Spot::Room(room) if !self.fits(&next, room));
            if must_leave && may_stay {
                visit(next, legal.energy());
            }
        }
    }

    fn is_goal(&self, burrow: &Burrow) -> bool {
        *burrow == self.to
    }

    fn heuristic(&self, burrow: &Burrow) -> u32 {
        burrow.unobstructed_energy().saturating_sub(self.to.unobstructed_energy())
    }
}

impl Gap {
    /// The cheapest moves across the gap.
    pub fn moves(self, budget: Budget) -> Result<Result<Vec<Move>, Breach>, Error> {
        if let Some(refusal) = self.plain_to_see() {
            return Ok(Err(Breach::Rule(refusal)));
        }
        let moves = match self.to.is_organized() {
            true => fast::best_moves(&self.from, budget)?.answer,
            false => {
                Search::new(self).within(budget).best_path()?.map(|it| moves_along(&it.states))
            }
        };
        Ok(moves.ok_or_else(|| self.obstacle()))
    }

    /// Whether all who are in this room of `burrow` are there in the second diagram too.
    fn fits(&self, burrow: &Burrow, room: Kind) -> bool {
        self.to.room(room).starts_with(burrow.room(room))
    }

    /// A rule that forbids where someone has stopped, however they got there.
    fn plain_to_see(&self) -> Option<Refusal> {
        let on_door = self.to.outside_a_room().map(|(_, room)| Refusal::StopsOnDoor(room));
        on_door.or_else(|| {
            Kind::ALL.into_iter().find_map(|room| {
                let (before, after) = (self.from.room(room), self.to.room(room));
                let unmoved = before.iter().zip(after).take_while(|(a, b)| a == b).count();
                let is_stranger = |&&kind: &&Kind| kind != room;
                if let Some(&kind) = after[unmoved..].iter().find(is_stranger) {
                    return Some(Refusal::WrongRoom { kind, room });
                }
                let &stranger = after.iter().find(is_stranger).filter(|_| unmoved < after.len())?;
                Some(Refusal::StrangerInRoom { room, stranger })
            })
        })
    }

    /// Sends amphipods straight to their new places while any can go, and sees what stops the rest.
    fn obstacle(&self) -> Breach {
        let mut burrow = self.from;
        loop {
            let (legal, refused): (Vec<_>, Vec<_>) = self.errands(&burrow).partition_result();
            let Some(&legal) = legal.first() else {
                let blocked = refused.iter().find(|it| matches!(it, Refusal::Blocked { .. }));
                let shuffle = refused.iter().find(|&&it| it == Refusal::StaysInHallway);
                return blocked.or(shuffle).map_or(Breach::NoOrder, |&rule| Breach::Rule(rule));
            };
            burrow = burrow.after(legal);
        }
    }

    /// Judges each walk from a spot that has to be left to one that awaits that kind.
    fn errands(&self, burrow: &Burrow) -> impl Iterator<Item = Result<Move, Refusal>> {
        let is_settled = move |spot| match spot {
            Spot::Room(room) => self.fits(burrow, room),
            Spot::Hallway(_) => burrow.amphipod_at(spot) == self.to.amphipod_at(spot),
        };
        let awaited = move |spot| match spot {
            Spot::Room(room) if is_settled(spot) => {
                self.to.room(room).get(burrow.room(room).len()).copied()
            }
            Spot::Hallway(_) if !is_settled(spot) => self.to.amphipod_at(spot),
            _ => None,
        };
        let spots = burrow.layout().spots();
        iproduct!(spots.clone(), spots).filter_map(move |(from, to)| {
            let kind = burrow.amphipod_at(from).filter(|_| !is_settled(from))?;
            (awaited(to) == Some(kind)).then(|| burrow.judge(from, to))
        })
    }
}

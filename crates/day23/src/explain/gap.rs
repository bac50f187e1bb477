//! The gap between two diagrams of a game, and the rule that was broken if no moves join them.

use itertools::{Itertools, iproduct};
use search::Error;

use super::{Coach, Evidence};
use crate::{
    Burrow, Kind, Spot,
    rules::{Move, Refusal},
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

/// Two diagrams of one layout.
#[derive(Clone, Copy)]
pub(super) struct Gap {
    pub from: Burrow,
    pub to: Burrow,
}

impl Gap {
    /// The moves across the gap, or the rule that forbids them.
    pub fn moves(self, coach: &mut Coach) -> Result<Result<(Vec<Move>, Evidence), Breach>, Error> {
        if let Some(legal) = self.one_move() {
            return Ok(Ok((vec![legal], Evidence::Seen)));
        }
        if let Some(refusal) = self.plain_to_see() {
            return Ok(Err(Breach::Rule(refusal)));
        }
        Ok(self.join(coach)?.ok_or_else(|| self.obstacle()))
    }

    /// The move, if the diagrams are just one apart.
    pub fn one_move(self) -> Option<Move> {
        self.from.moves().find(|&legal| self.from.after(legal) == self.to)
    }

    /// Whether all who are in this room of `burrow` are there in the second diagram too.
    fn fits(&self, burrow: &Burrow, room: Kind) -> bool {
        self.to.room(room).starts_with(burrow.room(room))
    }

    /// A rule that forbids where someone has stopped, however they got there.
    pub fn plain_to_see(&self) -> Option<Refusal> {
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

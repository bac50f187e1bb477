//! Turns a path of positions into real moves.

use itertools::Itertools;

use super::{
    plays::Board,
    position::{Play, Position},
};
use crate::{Burrow, Spot, rules::Move};

/// The legal moves that a path through the tuned space stands for.
///
/// An amphipod's stop is known only when it goes home, after its last shove. So its move out is
/// written down without an end, which its move home fills in.
pub fn moves(burrow: &Burrow, board: &Board, path: impl Iterator<Item = Position>) -> Vec<Move> {
    let mut walks: Vec<[Spot; 2]> = Vec::new();
    let mut unfinished = [Vec::new(), Vec::new()];
    let mut log = |before: &Position, play| match play {
        Play::Park(room, side) => {
            unfinished[side as usize].push(walks.len());
            walks.push([Spot::Room(room); 2]);
        }
        Play::Cross(room) => {
            let kind = board.top(before, room).expect("somebody crosses");
            walks.push([room, kind].map(Spot::Room));
        }
        Play::Return(side) => {
            let parked = before.stacks[side as usize].top().expect("somebody returns");
            let stop = Spot::Hallway(board.stops[side as usize].cell(parked.place));
            if !parked.is_pinned {
                walks[unfinished[side as usize].pop().expect("it has parked")][1] = stop;
            }
            walks.push([stop, Spot::Room(parked.kind)]);
        }
    };

    for (before, after) in path.tuple_windows() {
        if board.settled(before, &mut log).is_none() {
            let priced =
                |play| Some((board.after(before, play).filter(|it| it.0 == after)?.1, play));
            let cheapest = board.plays(&before).filter_map(priced).min_by_key(|it| it.0);
            log(&before, cheapest.expect("they are one play apart").1);
        }
    }

    let mut burrow = *burrow;
    let make = |[from, to]: [Spot; 2]| {
        let legal = burrow.judge(from, to).expect("plays are legal moves");
        burrow = burrow.after(legal);
        legal
    };
    walks.into_iter().map(make).collect()
}

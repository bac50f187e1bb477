//! Turns a path of positions into real moves.

use itertools::Itertools;

use super::{
    plays::Board,
    position::{Play, Position},
};
use crate::{Burrow, Spot, rules::Move};

/// An amphipod's stop is known only when it goes home, after its last shove. So its move out is
/// written down without an end, which its move home fills in.
pub fn moves(burrow: &Burrow, board: &Board, path: &[Position]) -> Vec<Move> {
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

    board.settle(board.start, &mut log);
    for (before, &after) in path.iter().tuple_windows() {
        let mut ways = Vec::new();
        board.plays(
            before,
            |_, _, _| true,
            |play, next, detours| {
                if board.settle(next, |_, _| {}) == after {
                    ways.push((detours, play, next));
                }
            },
        );
        let (_, play, next) = ways.into_iter().min_by_key(|way| way.0).expect("one play apart");
        log(before, play);
        board.settle(next, &mut log);
    }

    let mut burrow = *burrow;
    let make = |[from, to]: [Spot; 2]| {
        let legal = burrow.judge(from, to).expect("plays are legal moves");
        burrow = burrow.after(legal);
        legal
    };
    walks.into_iter().map(make).collect()
}

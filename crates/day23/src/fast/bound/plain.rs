//! The definition of the bound. Only tests run it: they hold the vector form to it.
//!
//! The four rooms become ready in one of 24 *orders*. Nobody knows yet in which, so each order is
//! judged as if it were the one, and the bound is the least detours of any order that fits.
//!
//! **5. An order fits only if the hallway can hold everyone at each of its handovers.**
//!
//! At a room's handover, it and the earlier rooms have lost all their leavers. Those whose home is
//! not one of the earlier rooms are *waiting* in the hallway. By rule 2 each stands outside its own
//! way home, and it also stands outside the door that has just been used. So each must keep clear
//! of a *span* of doors:
//!
//! ```text
//! #AB.........#    Room A cannot be first. Its three Ds must keep clear of the span from door A
//! ###D#.#.#C###    to door D, and only the two stops at the right end are outside it and free.
//!   #D#B#C#A#
//!   #D#B#C#A#
//! ```
//!
//! For every span, those who must keep clear of it are counted against the free stops outside it.
//! The room's last leaver, here the third D, is counted apart, by rule 6.
//!
//! **6. A room's last leaver must get out, to the left or to the right.**
//!
//! ```text
//! #DD.D.....CB#    Room A is ready, but room D cannot be next. Rule 5 does not count the A in it,
//! ###.#C#D#A###    which need not wait. But Ds block its way home, and the right end is full.
//! ```
//!
//! On the side that it takes, everyone must stand beyond both its room and its home, and leave it a
//! stop unless it can walk straight home. That caps the stops on this side in all the counts of
//! rule 5. The handover fits if it does with either of the two *ways*.
//!
//! **7. A stack cannot shrink if its top is sure to be *buried*.**
//!
//! ```text
//! #.A.......B.#    A goes home only after both Ds have left room A. While B waits, the right end
//! ###.#.#B#C###    has a stop for just one of them, so the other lands on top of A. Then A is
//!   #D#C#B#A#      stuck for as long as that D waits, even though its own home is ready.
//!   #D#B#A#C#
//! ```
//!
//! So take the leavers of the top's home that will be waiting at a handover. If they cannot all go
//! on the other stack, this whole stack is still there at that handover. Only the top is asked
//! about, so the bound can fall when somebody else parks there: it is admissible, but not
//! consistent.
//!
//! **8. Whoever leaves before its home is ready must park,** at least one cell off its way.
//!
//! ```text
//! #...........#    If room A is first, B parks and spends 20 more. If room B is first, A
//! ###B#A#C#D###    parks and spends 2 more.
//! ```
//!
//! # Stretches
//!
//! ```text
//! #.....B.D...#    Only B is in a stack so far. D comes into play once B is home.
//!  [    ] [  ]
//! ```
//!
//! The pins of later stretches are left out of every count. They can only take stops away,
//! so an order that does not fit without them does not fit with them.

use itertools::{Itertools, iproduct};

use crate::{
    Kind,
    fast::{
        plays::Board,
        position::Position,
        stack::{Side, Stack, detour},
    },
};

/// The least that the detours from a position can add up to, or `None` if no order fits.
pub fn least_detours(board: &Board, position: &Position) -> Option<u32> {
    let judge = |order: Vec<Kind>| {
        let mut detours = 0;
        for (turn, &room) in order.iter().enumerate() {
            let earlier = &order[..turn];
            if !fits(board, position, room, earlier) {
                return None;
            }
            let parking = board.leavers(position, room).iter().filter(|it| !earlier.contains(it));
            detours += parking.map(|&kind| detour(kind, 1)).sum::<u32>();
        }
        Some(detours)
    };
    Kind::ALL.into_iter().permutations(4).filter_map(judge).min()
}

/// Whether the hallway can hold everyone at the handover of `room`, after the `earlier` rooms.
fn fits(board: &Board, position: &Position, room: Kind, earlier: &[Kind]) -> bool {
    let Some((&last, others)) = board.leavers(position, room).split_first() else { return true };
    let waits = |kind: Kind| !earlier.contains(&kind);

    // Rule 5: the span of each who has yet to park and will be waiting, but for the last leaver.
    let rooms = earlier.iter().map(|&from| (from, board.leavers(position, from)));
    let mut spans = Vec::new();
    for (from, leavers) in rooms.chain([(room, others)]) {
        for &home in leavers.iter().filter(|&&home| waits(home)) {
            let doors = [from, home, room].map(|door| door as usize);
            spans.push(doors.into_iter().minmax().into_option().expect("there are three"));
        }
    }
    let outside = |side: Side, door: Kind| board.stops[side as usize].outside(door) as i32;

    let height = |side: Side, stays: &dyn Fn(Kind) -> bool| {
        taken(position.stacks[side as usize], board.stops[0].count, stays) as i32
    };
    // Rule 7.
    let is_buried = |side: Side| {
        let Some(top) = position.stacks[side as usize].top() else { return false };
        // The top's kind cannot leave the other stack either, until these leavers have all parked.
        let beneath = height(side.other(), &|kind| waits(kind) || kind == top.kind);
        let leavers = board.leavers(position, top.kind).iter().rev().filter(|&&it| waits(it));
        leavers.zip(beneath + 1..).any(|(&home, height)| {
            [top.kind, home, room].into_iter().any(|door| height > outside(side.other(), door))
        })
    };
    let taken = Side::BOTH.map(|side| {
        let is_buried = is_buried(side);
        height(side, &|kind| is_buried || waits(kind))
    });

    // Rule 6, with the counts of rule 5 for each way.
    Side::BOTH.into_iter().any(|way| {
        let goes_home = !waits(last) && outside(way, last) < outside(way, room);
        let mut caps = Side::BOTH.map(|side| outside(side, room));
        caps[way as usize] = outside(way, room).min(outside(way, last)) - i32::from(!goes_home);

        let free = |side: Side, door: usize| {
            let stops = outside(side, Kind::ALL[door]).min(caps[side as usize]);
            (stops - taken[side as usize]).max(0) as usize
        };
        let holds = |(left, right): (usize, usize)| {
            let needed = spans.iter().filter(|span| span.0 <= left && right <= span.1).count();
            needed <= free(Side::Left, left) + free(Side::Right, right)
        };
        (0..2).all(|side| taken[side] <= caps[side])
            && iproduct!(0..=room as usize, room as usize..4).all(holds)
    })
}

/// How many stops at its end of the hallway a stack will still take up at a handover.
///
/// Only the top of a stack goes home, so all up to the topmost amphipod that `stays` are still
/// there. At best they have been shoved tight against the end. But a pin stays where it is, and
/// nobody gets past it to the stops beyond, so those count as taken for as long as the pin is
/// there.
///
/// ```text
/// #.B.C.......#    B and C take 2 stops, or 3 if C is a pin. If C goes home before the handover
///                  and B waits, B can still be shoved to the end, and takes 1 whatever C was.
/// ```
fn taken(mut stack: Stack, stops: usize, stays: impl Fn(Kind) -> bool) -> usize {
    while let Some(top) = stack.top().filter(|top| !stays(top.kind)) {
        stack = stack.without(top);
    }
    let mut unpinned = 0;
    while let Some(top) = stack.top() {
        if top.is_pinned {
            return unpinned + stops - top.place;
        }
        (stack, unpinned) = (stack.without(top), unpinned + 1);
    }
    unpinned
}

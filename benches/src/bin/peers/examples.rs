//! The examples of `search` against `pathfinding`: the same moves and heuristic, and one best path.

#![allow(dead_code, reason = "each example has a `main` of its own")]

#[path = "../../../../crates/search/examples/crucible.rs"]
mod crucible;
#[path = "../../../../crates/search/examples/sliding_tiles.rs"]
mod sliding_tiles;
#[path = "../../../../crates/search/examples/weighted_grid.rs"]
mod weighted_grid;

use benches::Bench;
use pathfinding::prelude::astar;
use search::{Closures, Dense, Found, Ordered, Path, Search};

use self::{crucible::City, sliding_tiles::Tray, weighted_grid::Cave};

/// Both sides must find the cost that `pathfinding` found before the race.
fn compare<Puzzle: 'static>(
    work: &str,
    puzzle: fn(u64) -> Puzzle,
    ours: fn(&Puzzle) -> Option<u32>,
    theirs: fn(&Puzzle) -> Option<u32>,
) {
    let cases = || (0..16).map(puzzle).map(|puzzle| (theirs(&puzzle), puzzle)).map(|(a, b)| (b, a));
    let peer = Bench::new("pathfinding astar", cases(), theirs);
    crate::compare(work, &Bench::new(work, cases(), ours), &peer);
}

/// The cave and the city have methods of the same names.
macro_rules! compare_both_stores {
    ($work:literal, $map:ident, $size:literal) => {
        let random = |seed| $map::random($size, seed);
        let theirs = |map: &$map| {
            let (moves, at_least) = (|at: &_| map.moves(at), |at: &_| map.at_least(at));
            let path = astar(&Default::default(), moves, at_least, |at| at_least(at) == 0);
            path.map(|path| path.1)
        };
        let hashed = |map: &$map| {
            let (moves, at_least) = (|at: &_| map.moves(at), |at: &_| map.at_least(at));
            cost(search::astar(Default::default(), moves, at_least, |at| at_least(at) == 0))
        };
        let dense = |map: &$map| {
            let (moves, at_least) = (|at: &_| map.moves(at), |at: &_| map.at_least(at));
            let space = Closures::new([Default::default()], moves, |at| at_least(at) == 0);
            let store = Dense::new(map.states(), |at| map.number(at));
            cost(Search::with(space.led_by(at_least), store, Ordered::default()).best_path())
        };
        compare(concat!($work, ", hashed"), random, hashed, theirs);
        compare(concat!($work, ", dense"), random, dense, theirs);
    };
}

fn cost<State>(path: Found<Path<State, u32>>) -> Option<u32> {
    path.expect("there is no budget").map(|path| path.cost)
}

pub fn compare_all() {
    compare_both_stores!("weighted grid", Cave, 200);
    compare_both_stores!("crucible", City, 100);
    compare(
        "sliding tiles, hashed",
        |seed| Tray::shuffled(150, seed),
        |tray| cost(search::astar(*tray, Tray::moves, Tray::at_least, |it| *it == Tray::SOLVED)),
        |tray| {
            astar(tray, Tray::moves, Tray::at_least, |it| *it == Tray::SOLVED).map(|path| path.1)
        },
    );
}

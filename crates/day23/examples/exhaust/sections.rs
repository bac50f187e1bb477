//! The sets of positions on which the fast path is held to the literal rules.

use std::{
    iter::{from_fn, repeat_with},
    num::NonZero,
    sync::atomic::{AtomicUsize, Ordering},
    thread,
};

use day23::Burrow;
use fastrand::Rng;
use itertools::Itertools;

use super::{
    sketch::Sketch,
    table::{Tally, compare, least_energies},
};

/// The standard burrow, two deep and empty.
fn standard() -> Sketch {
    Sketch::empty(11, [3, 5, 7, 9], 2)
}

/// The 2,520 ways to put two amphipods of each kind in a row.
fn lineups() -> Vec<Vec<u8>> {
    b"AABBCCDD".iter().copied().permutations(8).unique().collect()
}

/// Every way to draw the eight amphipods in the standard burrow, whether play can reach it or not.
pub fn two_deep() -> Tally {
    let (lineups, mut positions) = (lineups(), Vec::new());
    for fills in itertools::repeat_n(0..=2, 4).multi_cartesian_product() {
        let rooms = (0..4).flat_map(|room| vec![room; fills[room]]).collect_vec();
        for stops in standard().stops().into_iter().combinations(8 - rooms.len()) {
            positions.extend(lineups.iter().map(|lineup| {
                let (mut sketch, (lodged, parked)) = (standard(), lineup.split_at(rooms.len()));
                rooms.iter().zip(lodged).for_each(|(&room, &letter)| sketch.lodge(room, letter));
                stops.iter().zip(parked).for_each(|(&stop, &letter)| sketch.park(stop, letter));
                sketch.burrow()
            }));
        }
    }
    let table = least_energies(&positions);
    let shares = positions.chunks(lineups.len()).collect_vec();
    on_all_cores(&shares, |share| share.iter().map(|&it| compare((it, table.get(&it)))).sum())
}

/// Every position that legal play reaches from each of `count` unfolded openings.
pub fn unfolded(count: usize) -> Tally {
    let mut openings = lineups();
    Rng::with_seed(1).shuffle(&mut openings);
    on_all_cores(&openings[..count], |lineup| {
        let mut sketch = standard();
        lineup.iter().enumerate().for_each(|(at, &letter)| sketch.lodge(at % 4, letter));
        let [_, unfolded] = sketch.burrow().parts().expect("it is a standard opening");
        least_energies(&[unfolded]).iter().map(compare).sum()
    })
}

/// The hallway's length, the rooms' depth, and how many rows begin at home. The deeper the rooms,
/// the shorter the hallway, or one table would not fit in memory.
pub type Size = (usize, usize, usize);

/// Every position that legal play reaches from random starts, on a random layout of each size.
///
/// A layout gets `count` starts that are [split](is_split), which is the fast path's hardest case,
/// and a tenth as many with any number of amphipods in the hallway.
pub fn layouts(sizes: &[Size], count: usize, first_seed: u64) -> Tally {
    let jobs = sizes.iter().copied().zip(first_seed..).collect_vec();
    on_all_cores(&jobs, |&((hallway, depth, settled), seed)| {
        let rng = &mut Rng::with_seed(seed);
        let empty = Sketch::of_any_layout(rng, hallway, depth);
        let mut draw = |most_parked| empty.filled(rng, settled, most_parked).burrow();
        let mut starts = repeat_with(|| draw(2)).filter(is_split).take(count).collect_vec();
        starts.extend(repeat_with(|| draw(hallway)).take(count / 10));
        least_energies(&starts).iter().map(compare).sum()
    })
}

/// Whether two amphipods wait back to back in the hallway, each for a home that holds a stranger.
/// The left one is bound leftwards and the right one rightwards, which splits the burrow in two.
pub fn is_split(burrow: &Burrow) -> bool {
    let parked = burrow.hallway().iter().enumerate().filter_map(|(cell, &it)| Some((cell, it?)));
    let waiting = parked.filter(|&(_, kind)| !burrow.leavers(kind).is_empty());
    let goes_left = waiting.map(|(cell, kind)| burrow.layout().door(kind) < cell);
    goes_left.tuple_windows().any(|(first, second)| first && !second)
}

fn on_all_cores<Job: Sync>(jobs: &[Job], work: impl Fn(&Job) -> Tally + Sync) -> Tally {
    let taken = AtomicUsize::new(0);
    let take_jobs = || -> Tally {
        from_fn(|| jobs.get(taken.fetch_add(1, Ordering::Relaxed))).map(&work).sum()
    };
    thread::scope(|scope| {
        let cores = thread::available_parallelism().map_or(1, NonZero::get);
        let workers = (0..cores).map(|_| scope.spawn(take_jobs)).collect_vec();
        workers.into_iter().map(|worker| worker.join().expect("no comparison panics")).sum()
    })
}

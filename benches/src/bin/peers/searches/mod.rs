//! Races the one-call searches against `pathfinding`, with the same closures on both sides.
//!
//! `search` is tuned on the puzzles in `tuned` only. Those in `held_out` confirm the result.

mod held_out;
mod puzzle;
mod tuned;

use std::rc::Rc;

use benches::{Bench, race};
use pathfinding::prelude as peer;
use search::{Found, Index, Path, Starts};

use self::{
    held_out::{Blizzard, City, Hills, Tray, Vault},
    puzzle::{Numbered, Puzzle},
    tuned::{Cave, Knight, Maze, Pancakes, Roads},
};

#[derive(Clone, Copy, Debug)]
enum Call {
    Dijkstra,
    Astar,
    Bfs,
    Reachable,
    Distances,
}

/// Runs the races whose names contain `filter`, such as "search roads dijkstra, numbered".
pub fn compare_all(filter: &str) {
    use Call::*;
    let mut table = Table { filter, ratios: Vec::new() };
    table.both::<Cave>(&[Dijkstra, Astar, Distances]);
    table.both::<Maze>(&[Dijkstra, Reachable, Distances]);
    table.both::<Roads>(&[Dijkstra, Bfs, Reachable, Distances]);
    table.both::<Knight>(&[Dijkstra, Astar, Bfs]);
    table.hashed::<Pancakes>(&[Astar, Bfs, Reachable]);

    let tuned = table.ratios.len();
    table.both::<City>(&[Dijkstra, Astar]);
    table.both::<Hills>(&[Dijkstra, Bfs, Reachable, Distances]);
    table.both::<Vault>(&[Dijkstra, Bfs, Reachable]);
    table.both::<Blizzard>(&[Astar, Bfs]);
    table.hashed::<Tray>(&[Astar]);
    assert!(!table.ratios.is_empty(), "no race has `{filter}` in its name");
    summarise("All", &table.ratios);
    summarise("Held out from tuning", &table.ratios[tuned..]);
}

const GROUPS: [&str; 3] = ["dijkstra and astar", "bfs, reachable and distances", "numbered states"];

struct Table<'a> {
    filter: &'a str,
    /// Each race's group, name, and how many times faster `search` was.
    ratios: Vec<(&'static str, String, f64)>,
}

impl Table<'_> {
    fn hashed<P: Puzzle>(&mut self, calls: &[Call]) {
        for &call in calls {
            let group = GROUPS[usize::from(!matches!(call, Call::Dijkstra | Call::Astar))];
            self.time::<P>(group, "hashed", call, move |it| {
                ours(it, call, search::from(it.start()))
            });
        }
    }

    fn both<P: Numbered>(&mut self, calls: &[Call]) {
        self.hashed::<P>(calls);
        for &call in calls {
            self.time::<P>(GROUPS[2], "numbered", call, move |puzzle| {
                let starts = search::from(puzzle.start());
                ours(puzzle, call, starts.numbered(puzzle.states(), |at| puzzle.number(at)))
            });
        }
    }

    /// Every answer of ours is checked against that of `pathfinding`.
    fn time<P: Puzzle>(
        &mut self,
        group: &'static str,
        kind: &str,
        call: Call,
        ours: impl Fn(&P) -> Option<usize> + 'static,
    ) {
        let name = format!("search {} {call:?}, {kind}", P::NAME).to_lowercase();
        if !name.contains(self.filter) {
            return;
        }
        let puzzles = (0..P::INPUTS).map(P::random);
        let cases = Vec::from_iter(puzzles.map(|it| (theirs(&it, call), Rc::new(it))));
        let cases = || cases.iter().map(|(answer, puzzle)| (Rc::clone(puzzle), *answer));
        let ours = Bench::new(&name, cases(), move |puzzle| ours(puzzle));
        let theirs = Bench::new("pathfinding", cases(), move |puzzle| theirs(&**puzzle, call));
        let [our_time, their_time] = race([&ours, &theirs], 9);
        let ratio = their_time.div_duration_f64(our_time);
        println!("{name:<40}{:<14}{our_time:>10.1?}{their_time:>10.1?}{ratio:>8.2}x", theirs.name);
        self.ratios.push((group, name, ratio));
    }
}

fn summarise(title: &str, ratios: &[(&str, String, f64)]) {
    println!("\n{title}");
    for group in GROUPS {
        let rows = Vec::from_iter(ratios.iter().filter(|row| row.0 == group));
        if let Some((_, worst, least)) = rows.iter().min_by(|a, b| a.2.total_cmp(&b.2)) {
            let mean = (rows.iter().map(|row| row.2.ln()).sum::<f64>() / rows.len() as f64).exp();
            println!("{group}: geometric mean {mean:.2}x, worst {least:.2}x ({worst})");
        }
    }
}

/// The cost of a path, the number of states, or the sum of their distances.
fn ours<P: Puzzle>(
    puzzle: &P,
    call: Call,
    starts: Starts<P::State, impl Index<P::State>>,
) -> Option<usize> {
    fn cost<State, C>(path: Found<Path<State, C>>) -> Option<C> {
        path.expect("every cost fits").map(|path| path.cost)
    }
    let (moves, next) = (|at: &_| puzzle.moves(at), |at: &_| puzzle.neighbours(at));
    let (at_least, is_goal) = (|at: &_| puzzle.at_least(at), |at: &_| puzzle.is_goal(at));
    match call {
        Call::Dijkstra => cost(starts.dijkstra(moves, is_goal)).map(|cost| cost as usize),
        Call::Astar => cost(starts.astar(moves, at_least, is_goal)).map(|cost| cost as usize),
        Call::Bfs => cost(starts.bfs(next, is_goal)),
        Call::Reachable => Some(starts.reachable(next).count()),
        Call::Distances => Some(starts.distances(moves).ok()?.iter().map(|it| it.1 as usize).sum()),
    }
}

fn theirs<P: Puzzle>(puzzle: &P, call: Call) -> Option<usize> {
    let (moves, next) = (|at: &_| puzzle.moves(at), |at: &_| puzzle.neighbours(at));
    let (at_least, is_goal) = (|at: &_| puzzle.at_least(at), |at: &_| puzzle.is_goal(at));
    let start = puzzle.start();
    match call {
        Call::Dijkstra => peer::dijkstra(&start, moves, is_goal).map(|path| path.1 as usize),
        Call::Astar => peer::astar(&start, moves, at_least, is_goal).map(|path| path.1 as usize),
        Call::Bfs => peer::bfs(&start, next, is_goal).map(|path| path.len() - 1),
        Call::Reachable => Some(peer::bfs_reach(start, next).count()),
        Call::Distances => {
            Some(peer::dijkstra_all(&start, moves).values().map(|it| it.1 as usize).sum())
        }
    }
}

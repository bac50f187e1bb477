//! Holds each one-call search, hashed and numbered, to `pathfinding` on seeded random graphs.

use std::collections::{BTreeMap, BTreeSet};

use fastrand::Rng;
use pathfinding::prelude as peer;
use search::{Cost, Path, PathCount, from, from_any};

/// The moves from each state, no two of which lead to the same place.
struct Graph<C>(Vec<BTreeMap<usize, C>>);

impl<C: Cost> Graph<C> {
    fn random(seed: u64, price: impl Fn(&mut Rng) -> C) -> Self {
        let mut rng = Rng::with_seed(seed);
        let size = rng.usize(2..if seed.is_multiple_of(10) { 1000 } else { 30 });
        let moves = |_| (0..rng.usize(..5)).map(|_| (rng.usize(..size), price(&mut rng))).collect();
        Self((0..size).map(moves).collect())
    }

    fn moves(&self, &state: &usize) -> impl Iterator<Item = (usize, C)> + use<'_, C> {
        self.0[state].iter().map(|(&next, &price)| (next, price))
    }

    fn neighbours(&self, &state: &usize) -> impl Iterator<Item = usize> + use<'_, C> {
        self.0[state].keys().copied()
    }

    /// A path's ends and cost, once its moves are seen to exist and to add up.
    fn replay(&self, Path { cost, states }: Path<usize, C>) -> (usize, usize, C) {
        let prices = states.windows(2).map(|pair| self.0[pair[0]][&pair[1]]);
        assert_eq!(prices.fold(C::ZERO, C::plus), cost);
        (states[0], states[states.len() - 1], cost)
    }
}

#[test]
fn bfs_takes_the_fewest_steps_from_any_start() {
    for graph in (0..300).map(|seed| Graph::random(seed, |_| 1)) {
        let (next, is_goal) = (|at: &_| graph.neighbours(at), |&at: &usize| at == 1);
        let steps = |start| peer::bfs(&start, next, is_goal).map(|path| path.len() - 1);
        let found = search::bfs(0, next, is_goal).unwrap();
        assert_eq!(found.map(|path| graph.replay(path)), steps(0).map(|steps| (0, 1, steps)));

        let starts = [0, graph.0.len() - 1, 0];
        let found = from_any(starts).numbered(graph.0.len(), |&at| at).bfs(next, is_goal).unwrap();
        let fewest = starts.into_iter().filter_map(steps).min();
        assert_eq!(found.map(|path| graph.replay(path).2), fewest);
    }
}

#[test]
fn reachable_lists_states_in_breadth_first_order() {
    for graph in (0..300).map(|seed| Graph::random(seed, |_| 1)) {
        let next = |at: &_| graph.neighbours(at);
        assert!(search::reachable(0, next).eq(peer::bfs_reach(0, next)));
        let numbered = from(0).numbered(graph.0.len(), |&at| at);
        assert!(numbered.reachable(next).eq(peer::bfs_reach(0, next)));
    }
}

#[test]
fn reachable_expands_a_state_only_when_the_next_is_asked_for() {
    let mut expanded = Vec::new();
    let children = |&n: &u32| {
        expanded.push(n);
        [2 * n, 2 * n + 1]
    };
    assert!(search::reachable(1, children).take(5).eq(1..=5));
    assert_eq!(expanded, [1, 2, 3, 4]);
}

macro_rules! costs_match {
    ($($name:ident: $price:expr;)*) => {$(
        #[test]
        fn $name() {
            for graph in (0..100).map(|seed| Graph::random(seed, $price)) {
                let (moves, is_goal) = (|at: &_| graph.moves(at), |&at: &usize| at == 1);
                let numbered = || from(0).numbered(graph.0.len(), |&at| at);
                let best = peer::dijkstra(&0, moves, is_goal).map(|(_, cost)| (0, 1, cost));
                for found in [search::dijkstra(0, moves, is_goal), numbered().dijkstra(moves, is_goal)] {
                    assert_eq!(found.unwrap().map(|path| graph.replay(path)), best);
                }

                let all = peer::dijkstra_reach(&0, moves).map(|it| (it.node, it.total_cost));
                let all = BTreeMap::from_iter(all);
                let hashed = search::distances(0, moves).unwrap();
                let numbered = numbered().distances(moves).unwrap();
                assert_eq!(BTreeMap::from_iter(hashed.iter().map(|(&at, cost)| (at, cost))), all);
                for at in 0..=graph.0.len() {
                    let cost = all.get(&at).copied();
                    assert_eq!([hashed.get(&at), numbered.get(&at)], [cost; 2]);
                    let path = hashed.path_to(&at).map(|path| graph.replay(path));
                    assert_eq!(path, cost.map(|cost| (0, at, cost)));
                }
            }
        }
    )*};
}

costs_match! {
    small_signed_costs_match: |rng| rng.i16(0..10);
    costs_of_any_size_up_to_64_bits_match: |rng| rng.u64(..) >> rng.u32(6..64);
    costs_on_both_sides_of_64_bits_match: |rng| rng.i128(0..1 << 70) >> rng.u32(..16);
}

#[test]
fn the_listed_best_paths_are_the_same() {
    for graph in (0..500).map(|seed| Graph::random(seed, |rng| rng.u8(1..3))) {
        let (moves, is_goal) = (|at: &_| graph.moves(at), |&at: &usize| at % 16 == 15);
        let sorted = |mut paths: Vec<Vec<usize>>| {
            paths.sort_unstable();
            paths
        };
        let ours = search::best_paths(0, moves, is_goal).unwrap();
        assert_eq!(
            ours.map(|best| (sorted(best.iter().map(|path| path.states).collect()), best.cost)),
            peer::astar_bag_collect(&0, moves, |_| 0, is_goal)
                .map(|(all, cost)| (sorted(all), cost))
        );
    }
}

#[test]
fn listing_best_paths_is_lazy_and_skips_free_loops() {
    let moves = |&n: &u32| [(n + 1, 1), (n + 1, 1)];
    let vast = search::best_paths(0, moves, |&n| n == 200).unwrap().unwrap();
    assert_eq!((vast.count, vast.iter().take(3).count()), (PathCount::Vast, 3));

    let moves = |&n: &u32| [(n ^ 1, 0), (2, 1)];
    let endless = search::best_paths(0, moves, |&n| n == 2).unwrap().unwrap();
    assert_eq!((endless.count, endless.iter().count()), (PathCount::Infinite, 2));
}

#[test]
fn closures_may_change_what_they_capture_and_states_may_own_memory() {
    let (mut expanded, mut guessed, mut tested) = (0, 0, 0);
    let path = search::astar(
        String::new(),
        |word| {
            expanded += 1;
            ["a", "b"].map(|letter| (word.clone() + letter, 1))
        },
        |word| {
            guessed += 1;
            if "ab".starts_with(word) { 0 } else { 9 }
        },
        |word| {
            tested += 1;
            word == "ab"
        },
    );
    assert_eq!(path.unwrap().unwrap().states, ["", "a", "ab"]);
    assert_eq!((expanded, guessed, tested), (2, 5, 3));
}

#[test]
fn among_free_moves_every_path_without_a_loop_is_listed_once() {
    fn count(graph: &Graph<u8>, trail: &mut Vec<usize>, left: u8) -> usize {
        let at = trail[trail.len() - 1];
        if at == 1 {
            return 1;
        }
        let mut paths = 0;
        for (next, price) in graph.moves(&at) {
            if price <= left && !trail.contains(&next) {
                trail.push(next);
                paths += count(graph, trail, left - price);
                trail.pop();
            }
        }
        paths
    }
    let graphs = (0..2000).map(|seed| Graph::random(seed, |rng| rng.u8(..5) / 4));
    for graph in graphs.filter(|graph| graph.0.len() < 20) {
        if let Some(best) = search::best_paths(0, |at| graph.moves(at), |&at| at == 1).unwrap() {
            let listed = Vec::from_iter(best.iter().map(|path| path.states));
            assert_eq!(listed.len(), count(&graph, &mut vec![0], best.cost));
            assert_eq!(listed.len(), BTreeSet::from_iter(&listed).len());
        }
    }
}

#[test]
fn listing_does_not_wander_in_a_room_of_free_moves() {
    // The only door is where the path starts, so no walk through the room is a path.
    let moves = |&at: &u32| (0..50).map(|next| (next, 0)).chain((at == 0).then_some((99, 1)));
    let best = search::best_paths(0, moves, |&at| at == 99).unwrap().unwrap();
    assert_eq!(best.iter().count(), 1);
}

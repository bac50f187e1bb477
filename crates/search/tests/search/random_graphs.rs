//! Holds every store and frontier to Bellman-Ford and to `pathfinding`, on seeded random graphs.

use std::collections::{BTreeMap, BTreeSet};

use fastrand::Rng;
use search::*;

#[derive(Clone, Debug)]
struct Graph {
    size: usize,
    edges: Vec<(usize, usize, u32)>,
    starts: Vec<usize>,
    goals: Vec<usize>,
    estimates: Vec<u32>,
}

impl Graph {
    /// A graph with free moves, ties, and a heuristic that is admissible but seldom consistent.
    fn random(seed: u64, cheapest: u32) -> Self {
        let mut rng = Rng::with_seed(seed);
        let size = rng.usize(2..25);
        let dearest = [3, 100, 5000][rng.usize(..3)];
        let edge = |_| (rng.usize(..size), rng.usize(..size), rng.u32(cheapest..dearest));
        let edges = (0..3 * size).map(edge).collect();
        let [starts, goals] = [(); 2].map(|()| vec![rng.usize(..size), rng.usize(..size)]);
        let mut graph = Self { size, edges, starts, goals, estimates: Vec::new() };
        graph.estimates = graph.to_go().iter().map(|&to_go| rng.u32(..=to_go.min(9999))).collect();
        graph
    }

    fn moves(&self) -> impl Iterator<Item = (usize, usize, u32)> {
        self.edges.iter().copied().filter(|(from, ..)| !self.goals.contains(from))
    }

    fn bellman_ford(&self, sources: &[usize], backwards: bool) -> Vec<u32> {
        let mut costs = vec![u32::MAX; self.size];
        sources.iter().for_each(|&source| costs[source] = 0);
        for (from, to, cost) in (0..self.size).flat_map(|_| self.moves()) {
            let (from, to) = if backwards { (to, from) } else { (from, to) };
            costs[to] = costs[to].min(costs[from].saturating_add(cost));
        }
        costs
    }

    fn to_go(&self) -> Vec<u32> {
        self.bellman_ford(&self.goals, true)
    }

    fn best(&self) -> Option<u32> {
        self.starts.iter().map(|&start| self.to_go()[start]).min().filter(|&cost| cost < u32::MAX)
    }

    fn best_states(&self) -> BTreeSet<usize> {
        let (so_far, to_go) = (self.bellman_ford(&self.starts, false), self.to_go());
        let best = self.best();
        (0..self.size).filter(|&s| Some(so_far[s].saturating_add(to_go[s])) == best).collect()
    }
}

impl Space for &Graph {
    type State = usize;
    type Cost = u32;

    fn starts(&self, visit: impl FnMut(usize)) {
        self.starts.iter().copied().for_each(visit);
    }

    fn successors(&self, &state: &usize, mut visit: impl FnMut(usize, u32)) {
        self.edges.iter().filter(|edge| edge.0 == state).for_each(|edge| visit(edge.1, edge.2));
    }

    fn is_goal(&self, state: &usize) -> bool {
        self.goals.contains(state)
    }

    fn heuristic(&self, &state: &usize) -> u32 {
        self.estimates[state]
    }
}

impl Reversible for &Graph {
    fn predecessors(&self, &state: &usize, mut visit: impl FnMut(usize, u32)) {
        self.edges.iter().filter(|edge| edge.1 == state).for_each(|edge| visit(edge.0, edge.2));
    }
}

fn check<Costs: KeepsPaths<usize, u32>>(
    graph: &Graph,
    store: Costs,
    frontier: impl Frontier<Costs::Key, u32>,
) {
    let mut search = Search::with(graph, store, frontier);
    let path = search.best_path().unwrap();
    assert_eq!(path.as_ref().map(|path| path.cost), graph.best(), "{graph:?}");
    let Some(path) = path else { return };
    let price = |pair: &[usize]| {
        graph.moves().filter(|edge| [edge.0, edge.1] == pair).map(|edge| edge.2).min().unwrap()
    };
    for Path { cost, states } in [path, search.retrace().unwrap().unwrap()] {
        assert_eq!(states.windows(2).map(price).sum::<u32>(), cost);
        assert!(graph.starts.contains(&states[0]) && graph.goals.contains(states.last().unwrap()));
    }

    let mut found = search.best_paths().unwrap().unwrap().states;
    found.sort_unstable();
    assert_eq!(found, Vec::from_iter(graph.best_states()), "{graph:?}");

    let mut walked: BTreeSet<_> =
        graph.starts.iter().copied().filter(|start| graph.goals.contains(start)).collect();
    search.walk_back(|&from, &to, _| walked.extend([from, to])).unwrap();
    assert_eq!(walked, graph.best_states(), "{graph:?}");
}

#[test]
fn every_store_and_frontier_finds_the_best_paths() {
    for seed in 0..700 {
        let graph = Graph::random(seed, 0);
        let dense = || Dense::new(graph.size, |&state: &usize| state);
        check(&graph, Hashed::with_capacity(0), Ordered::default());
        check(&graph, dense(), Ordered::default());
        check(&graph, Hashed::with_capacity(0), Rounds::new(50));
        for width in [0, 2, 1000, u32::MAX] {
            check(&graph, dense(), Rounds::new(width));
        }
    }
}

#[test]
fn path_counts_match_a_listing() {
    for seed in 0..1000 {
        let mut graph = Graph::random(seed, 1);
        graph.starts.truncate(1);
        graph.edges.sort_unstable();
        graph.edges.dedup();
        let moves = |&s: &usize| graph.moves().filter(move |e| e.0 == s).map(|e| (e.1, e.2));
        let is_goal = |state: &usize| graph.goals.contains(state);
        let listed = pathfinding::prelude::astar_bag(&graph.starts[0], moves, |_| 0, is_goal);
        let counted = Search::new(&graph).best_paths().unwrap();
        assert_eq!(
            counted.map(|best| (best.count, best.cost)),
            listed.map(|(paths, cost)| (PathCount::Exactly(paths.count() as u128), cost))
        );
    }
}

#[test]
fn costs_to_go_are_exact() {
    for graph in (0..500).map(|seed| Graph::random(seed, 0)) {
        let (so_far, exact) = (graph.bellman_ford(&graph.starts, false), graph.to_go());
        let to_go = CostsToGo::new(&&graph, Budget::UNLIMITED).unwrap();
        for state in 0..graph.size {
            let is_known = so_far[state].max(exact[state]) < u32::MAX;
            assert_eq!(to_go.get(&state), is_known.then_some(exact[state]));
        }
    }
}

#[test]
fn the_audit_tells_good_heuristics_from_bad() {
    let mut inconsistent = 0;
    for mut graph in (0..500).map(|seed| Graph::random(seed, 0)) {
        match audit(&&graph, Budget::UNLIMITED).unwrap() {
            Some(Flaw::Inconsistent { from, to, cost }) => {
                assert!(graph.estimates[from] > cost + graph.estimates[to]);
                inconsistent += 1;
            }
            other => assert_eq!(other, None),
        }
        graph.estimates = graph.to_go();
        assert_eq!(audit(&&graph, Budget::UNLIMITED), Ok(None));

        let (state, actual) = (graph.starts[0], graph.estimates[graph.starts[0]]);
        if let Some(estimate) = actual.checked_add(1) {
            graph.estimates[state] = estimate;
            let flaw = Flaw::Overestimates { state, estimate, actual };
            assert_eq!(audit(&&graph, Budget::UNLIMITED), Ok(Some(flaw)));
        }
    }
    assert!(inconsistent > 100);
}

#[test]
fn a_trace_keeps_the_same_books_as_a_textbook_search() {
    for graph in (0..500).map(|seed| Graph::random(seed, 0)) {
        let mut known = BTreeMap::from_iter(graph.starts.iter().map(|&start| (start, 0)));
        let mut open = BTreeSet::from_iter(known.keys().copied());
        let mut trace = Trace::new(Search::new(&graph));
        while let Some(step) = trace.step().unwrap() {
            let lowest = open.iter().map(|&state| known[&state] + graph.estimates[state]).min();
            assert_eq!(Some(step.cost + step.heuristic), lowest);
            assert!(open.remove(&step.state));
            assert_eq!(
                step.neighbours.len(),
                graph.moves().filter(|it| it.0 == step.state).count()
            );
            for Neighbour { state, price, outcome } in step.neighbours {
                match known.get(&state).copied() {
                    Some(known) if known <= step.cost + price => {
                        assert_eq!(outcome, Outcome::Rejected { known });
                    }
                    was => {
                        assert_eq!(
                            outcome,
                            was.map_or(Outcome::Queued, |was| Outcome::Improved { was })
                        );
                        known.insert(state, step.cost + price);
                        open.insert(state);
                    }
                }
            }
            assert_eq!(step.open, open.len());
        }
    }
}

//! Finds the first step of a route that loses, and the cheaper way round.

use ahash::AHashMap;
use grid::Point;
use itertools::Itertools;
use search::{Budget, Found, Reversible, Space};

use crate::{
    Maze, Route, Score, literal,
    rules::{Reindeer, Rules},
};

/// A stretch of a route, and a cheaper one between the same two places.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Detour {
    /// The first step after which the lowest score is out of reach, from 1.
    pub step: usize,
    /// The reindeer just before that step.
    pub fork: Reindeer,
    /// The route's tiles from the fork until the two ways have met.
    pub taken: Vec<Point>,
    /// The cheaper way's tiles.
    pub better: Vec<Point>,
    /// The scores of those two stretches.
    pub scores: [Score; 2],
}

/// The rules run backwards from `E`, so that a cost is the score still to come.
struct Backwards<'a>(Rules<'a>);

impl Space for Backwards<'_> {
    type State = Reindeer;
    type Cost = u64;

    fn starts(&self, visit: impl FnMut(Reindeer)) {
        Reindeer::all_on(self.0.maze.end).into_iter().for_each(visit);
    }

    fn successors(&self, reindeer: &Reindeer, visit: impl FnMut(Reindeer, u64)) {
        self.0.predecessors(reindeer, visit);
    }

    fn is_goal(&self, reindeer: &Reindeer) -> bool {
        *reindeer == Reindeer::starting_on(self.0.maze.start)
    }
}

impl Detour {
    /// The first detour that would lower the score of a route from `S` to `E`.
    pub fn first(maze: &Maze, route: &Route, budget: Budget) -> Found<Self> {
        let rules = Rules { maze, guided: false };
        let mut backwards = literal::search(maze, Backwards(rules), budget);
        // The search stops at `S`. By then every reindeer on a best route has its final cost.
        let Some(best) = backwards.best_cost()? else { return Ok(None) };
        // A reindeer can still get the best score if its score so far and to come add up to that.
        let is_best = |(at, score): (Reindeer, u64)| {
            backwards.cost_so_far(&at).is_some_and(|to_go| score + to_go == best)
        };

        let arrivals = route.arrivals().collect_vec();
        let Some(step) = arrivals.iter().position(|&it| !is_best(it)) else { return Ok(None) };
        let later: AHashMap<_, _> = (step..arrivals.len()).map(|at| (arrivals[at].0, at)).collect();

        // From the last arrival that was still best, take best steps until they meet the route.
        let (fork, so_far) = arrivals[step - 1];
        let (mut at, mut score, mut better) = (fork, so_far, vec![fork.tile]);
        let meeting = loop {
            let onward =
                at.steps(maze).map(|(to, price)| (to, score + price)).find(|&it| is_best(it));
            (at, score) = onward.expect("a best route goes on to `E`");
            better.push(at.tile);
            match later.get(&at) {
                Some(&meeting) => break meeting,
                None if at.tile == maze.end => break arrivals.len() - 1,
                None => {}
            }
        };
        let taken = route.tiles()[step - 1..=meeting].to_vec();
        let scores = [(arrivals[meeting].1, &taken), (score, &better)]
            .map(|(total, tiles)| Score::of(total - so_far, tiles.len() as u64 - 1));
        Ok(Some(Self { step, fork, taken, better, scores }))
    }
}

//! A solver's table of scores, filled by a search of rules that may be slightly wrong.

use std::iter::successors;

use fastrand::Rng;
use grid::{Direction, Point};
use itertools::{Itertools, iproduct};
use search::{Budget, Error, Space};

use crate::{
    Maze, Route, literal,
    rules::{Reindeer, STEP, TURN},
};

/// The price of a step after no turn, a quarter turn and an about-turn.
pub(super) type Prices = [u64; 3];
pub(super) const RIGHT_PRICES: Prices = [STEP, TURN + STEP, 2 * TURN + STEP];

/// Where a search starts, and which steps it leaves out.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Course {
    /// From `S`. It turns about only there, and does not go on through `E`.
    Forward,
    /// From `S`, with every step.
    Roaming,
    /// From `E` with any facing, and with no about-turn. A route costs the same both ways, so this
    /// one search prices every way of setting out from `S`.
    Backward,
}

/// The reindeer's [steps](Reindeer::steps) at any prices. It has no goal, so a search scores all.
#[derive(Clone, Copy)]
pub(super) struct Repriced<'a> {
    pub maze: &'a Maze,
    pub course: Course,
    pub prices: Prices,
}

impl Repriced<'_> {
    /// The price of one of the reindeer's steps, unless the course leaves it out.
    #[inline]
    pub fn price(&self, from: Reindeer, to: Reindeer) -> Option<u64> {
        let (turns, Maze { start, end, .. }) = (from.facing.turns_to(to.facing), self.maze);
        let is_taken = match self.course {
            Course::Forward => from.tile != *end && (turns < 2 || from.tile == *start),
            Course::Roaming => true,
            Course::Backward => turns < 2,
        };
        is_taken.then_some(self.prices[turns as usize])
    }
}

impl Space for Repriced<'_> {
    type State = Reindeer;
    type Cost = u64;

    fn starts(&self, mut visit: impl FnMut(Reindeer)) {
        match self.course {
            Course::Backward => Reindeer::all_on(self.maze.end).into_iter().for_each(visit),
            _ => visit(Reindeer::starting_on(self.maze.start)),
        }
    }

    #[inline]
    fn successors(&self, &at: &Reindeer, mut visit: impl FnMut(Reindeer, u64)) {
        at.steps(self.maze).for_each(|(next, _)| {
            if let Some(price) = self.price(at, next) {
                visit(next, price);
            }
        });
    }

    fn is_goal(&self, _: &Reindeer) -> bool {
        false
    }
}

/// What a finished search knows.
pub(super) struct Scores<'a> {
    pub rules: Repriced<'a>,
    /// The score with which the reindeer steps onto its tile, with its facing.
    pub arrival: Box<dyn Fn(Reindeer) -> Option<u64> + 'a>,
}

impl<'a> Scores<'a> {
    pub fn search(rules: Repriced<'a>, budget: Budget<'a>) -> Result<Self, Error> {
        let mut search = literal::search(rules.maze, rules, budget);
        search.best_cost()?;
        Ok(Self { rules, arrival: Box::new(move |at| search.cost_so_far(&at)) })
    }

    /// Each arrival on a tile, with its score.
    pub fn arrivals_on(&self, tile: Point) -> impl Iterator<Item = (Reindeer, u64)> {
        Reindeer::all_on(tile).into_iter().filter_map(|at| Some((at, (self.arrival)(at)?)))
    }

    /// A tile's lowest score, whatever the facing.
    pub fn lowest(&self, tile: Point) -> Option<u64> {
        self.arrivals_on(tile).map(|(_, score)| score).min()
    }

    /// A reindeer's lowest score if it may have turned on the spot since it arrived.
    pub fn standing(&self, at: Reindeer) -> Option<u64> {
        let turns = |arrival: Reindeer| u64::from(arrival.facing.turns_to(at.facing));
        self.arrivals_on(at.tile).map(|(arrival, score)| score + TURN * turns(arrival)).min()
    }

    /// For a backward search: the price of reaching `E` from `at`, if the first step goes `way`.
    pub fn to_go(&self, at: Reindeer, way: Direction) -> Option<u64> {
        let prices = self.rules.prices;
        let turning = prices[at.facing.turns_to(way) as usize] - prices[0];
        Some((self.arrival)(Reindeer { facing: way.reverse(), ..at })? + turning)
    }

    /// For a backward search: a sample of its cheapest routes from `S`.
    ///
    /// A breadth-first search breaks ties by the order in which it tries the directions. So each
    /// order gives a route by the compass, and one as the reindeer sees them (ahead, right, behind
    /// and left). A heap breaks ties in no such order, so a third route takes them at random.
    pub fn routes(&self) -> impl Iterator<Item = Route> {
        let (maze, mut rng) = (self.rules.maze, Rng::with_seed(0));
        let tiles = move |(ranks, view): (Vec<usize>, usize)| {
            let onward = |&at: &Reindeer| {
                let first = [0, at.facing as usize, rng.u8(..4).into()][view];
                let choices = at.steps(maze).filter_map(|(next, _)| {
                    let rank = ranks[(4 + next.facing as usize - first) % 4];
                    Some((next, (self.to_go(at, next.facing)?, rank)))
                });
                Some(choices.min_by_key(|&(_, order)| order).filter(|_| at.tile != maze.end)?.0)
            };
            let start = Some(Reindeer::starting_on(maze.start));
            successors(start, onward).map(|at| at.tile).collect_vec()
        };
        iproduct!((0..4).permutations(4), 0..3).map(tiles).unique().map(Route::through)
    }
}

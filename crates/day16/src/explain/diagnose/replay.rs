//! Solves a maze as a solver with a known mistake would.

use std::{
    cell::{Cell, OnceCell},
    ops::RangeInclusive,
    rc::Rc,
};

use grid::{BitGrid, Direction};
use itertools::Itertools;
use search::{Budget, Error};

use super::{
    mistake::{Counted, Mistake, Moves, Slack},
    per_tile,
    scores::{Course, Prices, RIGHT_PRICES, Repriced, Scores},
    walk::{Visit, Walk, Walked},
};
use crate::{
    Maze, Solution,
    rules::{Reindeer, STEP, TURN},
};

/// What one solver with a mistake finds.
pub(super) struct Replay<'a> {
    pub score: u64,
    pub tiles: &'a BitGrid,
    /// What it may give for part 2, which need not be the number of its tiles.
    pub counts: RangeInclusive<u64>,
    /// Its table, if that has one cost per tile.
    pub per_tile: Option<&'a Scores<'a>>,
}

impl<'a> Replay<'a> {
    fn new(score: u64, tiles: &'a BitGrid) -> Self {
        Self::counting(score, tiles, tiles.count() as u64)
    }

    fn counting(score: u64, tiles: &'a BitGrid, count: u64) -> Self {
        Self { score, tiles, counts: count..=count, per_tile: None }
    }
}

type Report<'a> = &'a mut dyn FnMut(Replay) -> Result<(), Error>;

/// A maze with its right solution, and the searches that several mistakes share.
pub(super) struct Replayer<'a> {
    pub maze: &'a Maze,
    pub right: &'a Solution,
    budget: Budget<'a>,
    /// A count of tiles above this is of no interest, and may be cut short.
    most_tiles: u64,
    last: Cell<Option<Rc<Scores<'a>>>>,
    per_tile: OnceCell<Result<Scores<'a>, Error>>,
}

impl<'a> Replayer<'a> {
    pub fn new(maze: &'a Maze, right: &'a Solution, most_tiles: u64, budget: Budget<'a>) -> Self {
        let (last, per_tile) = Default::default();
        Self { maze, right, budget, most_tiles, last, per_tile }
    }

    /// Reports what a solver with this mistake finds, once for each way that it may break ties.
    pub fn replay(&self, mistake: Mistake, report: Report) -> Result<(), Error> {
        let Solution { best, route } = self.right;
        let (score, tiles, count) = (best.score, &best.tiles, best.tiles.count() as u64);
        let turning = |from: Direction, to| TURN * u64::from(from.turns_to(to));
        let from_east = |way| turning(Direction::East, way);
        match mistake {
            Mistake::CostPerTile => self.one_cost_per_tile(report),
            Mistake::FewestTurns => self.ordered_by([0, 1, 2], report),
            Mistake::FewestMoves => self.ordered_by([1, 2, 3], report),
            Mistake::FewestSteps => self.ordered_by([1, 1, 1], report),
            Mistake::TurnsFree => self.priced_at([STEP; 3], report),
            Mistake::TurnSwallowsStep => self.priced_at([STEP, TURN, 2 * TURN], report),

            Mistake::StartFacing(facing) => self.leaving(|way| Some(turning(facing, way)), report),
            Mistake::AnyStartFacing => self.leaving(|_| Some(0), report),
            Mistake::CheapAboutTurn => self.leaving(|way| Some(from_east(way).min(TURN)), report),
            Mistake::NoAboutTurn => {
                self.leaving(|way| Some(from_east(way)).filter(|&price| price <= TURN), report)
            }
            Mistake::EndFacing(facing, moves) => {
                let may_turn = moves == Moves::StepsAndTurns;
                let extra = |way| (may_turn || way == facing).then(|| turning(way, facing));
                self.finish(&*self.forward()?, extra, report)
            }

            Mistake::StartScored => report(Replay::new(score + STEP, tiles)),
            Mistake::EndsUncounted(ends) => report(Replay::counting(score, tiles, count - ends)),
            Mistake::OneRoute => report(Replay::new(score, &self.grid_of(route.tiles()))),
            Mistake::AllEndFacings(moves) => self.all_end_facings(moves, report),
            Mistake::StalePredecessors(stale, moves) => {
                let scores = self.forward()?;
                let (walk, ends) = self.walk(&scores, moves);
                [true, false].into_iter().try_for_each(|is_first| {
                    report(Replay::new(score, &walk.stale(&ends, stale, is_first).tiles))
                })
            }
            Mistake::StatesCounted(counted) => {
                let moves = if let Counted::States(moves) = counted { moves } else { Moves::Steps };
                let states = self.best_visits(moves)?.visits.len() as u64;
                let least = if counted == Counted::SomeBranches { count } else { states };
                report(Replay { counts: least..=states, ..Replay::new(score, tiles) })
            }
            Mistake::WalkBackPerTile(slack) => self.walk_back_per_tile(slack, report),
        }
    }

    /// Every state on a best route, with its score.
    pub fn best_visits(&self, moves: Moves) -> Result<Walked, Error> {
        let scores = self.forward()?;
        let (walk, ends) = self.walk(&scores, moves);
        Ok(Walk { most_tiles: u64::MAX, ..walk }.exact(&ends))
    }

    /// Searches, unless the last search was the same. Only one is kept, for they can be huge.
    fn search(&self, course: Course, prices: Prices) -> Result<Rc<Scores<'a>>, Error> {
        let is_same = |it: &Rc<Scores>| (it.rules.course, it.rules.prices) == (course, prices);
        let rules = Repriced { maze: self.maze, course, prices };
        let scores = match self.last.take().filter(is_same) {
            Some(scores) => scores,
            None => Rc::new(Scores::search(rules, self.budget)?),
        };
        self.last.set(Some(Rc::clone(&scores)));
        Ok(scores)
    }

    fn forward(&self) -> Result<Rc<Scores<'a>>, Error> {
        self.search(Course::Forward, RIGHT_PRICES)
    }

    fn per_tile(&self) -> Result<&Scores<'a>, Error> {
        let scores = self.per_tile.get_or_init(|| per_tile::scores(self.maze, self.budget));
        scores.as_ref().map_err(Clone::clone)
    }

    fn grid_of(&self, route: &[grid::Point]) -> BitGrid {
        let mut tiles = self.maze.open.blank();
        tiles.extend(route.iter().copied());
        tiles
    }

    /// A walk over these scores, and the cheapest arrivals on `E` for it to start from.
    fn walk<'w>(&self, scores: &'w Scores<'a>, moves: Moves) -> (Walk<'w>, Vec<Visit>) {
        let ends = scores.arrivals_on(self.maze.end).min_set_by_key(|&(_, score)| score);
        (Walk { scores, moves, most_tiles: self.most_tiles }, ends)
    }

    /// Ends a search at its far end, where each facing has an `extra` price, or does not count.
    fn finish(
        &self,
        scores: &Scores<'a>,
        extra: impl Fn(Direction) -> Option<u64>,
        report: Report,
    ) -> Result<(), Error> {
        let is_backward = scores.rules.course == Course::Backward;
        let arrivals =
            scores.arrivals_on(if is_backward { self.maze.start } else { self.maze.end });
        let totals = arrivals.filter_map(|end| Some((end.1 + extra(end.0.facing)?, end)));
        let (totals, ends): (Vec<_>, Vec<_>) =
            totals.min_set_by_key(|&(total, _)| total).into_iter().unzip();
        let Some(&score) = totals.first() else { return Ok(()) };
        report(Replay::new(score, &self.walk(scores, Moves::Steps).0.exact(&ends).tiles))
    }

    /// The right search, but for the `price` of turning on `S` to leave it each way.
    fn leaving(
        &self,
        price: impl Fn(Direction) -> Option<u64>,
        report: Report,
    ) -> Result<(), Error> {
        let scores = self.search(Course::Backward, RIGHT_PRICES)?;
        self.finish(&scores, |facing| price(facing.reverse()), report)
    }

    fn priced_at(&self, prices: Prices, report: Report) -> Result<(), Error> {
        self.finish(&*self.search(Course::Forward, prices)?, |_| Some(0), report)
    }

    /// The queue is ordered by other prices, and the first route to arrive is scored rightly.
    fn ordered_by(&self, prices: Prices, report: Report) -> Result<(), Error> {
        let scores = self.search(Course::Backward, prices)?;
        let mut routes = scores.routes().filter(|it| it.tiles().last() == Some(&self.maze.end));
        routes
            .try_for_each(|route| report(Replay::new(route.score(), &self.grid_of(route.tiles()))))
    }

    fn one_cost_per_tile(&self, report: Report) -> Result<(), Error> {
        // A depth-first or breadth-first solver may try the dearer arrival first, and be right.
        let best = &self.right.best;
        report(Replay::new(best.score, &best.tiles))?;
        let scores = self.per_tile()?;
        let (walk, ends) = self.walk(scores, Moves::Steps);
        let walk = Walk { most_tiles: u64::MAX, ..walk };
        // A solver that keeps one facing where two tie is left with one route.
        [walk.exact(&ends), walk.one_route(ends[0])].iter().try_for_each(|walked| {
            report(Replay { per_tile: Some(scores), ..Replay::new(ends[0].1, &walked.tiles) })
        })
    }

    /// The scores may come from a right search, or from one with one cost per tile. The strictest
    /// walk over the second kind adds no mistake to that search's own.
    fn walk_back_per_tile(&self, slack: Slack, report: Report) -> Result<(), Error> {
        let flawed = (slack != Slack::TurnBelow).then(|| self.per_tile()).transpose()?;
        for scores in [&*self.forward()?].into_iter().chain(flawed) {
            let (walk, ends) = self.walk(scores, Moves::Steps);
            let score = ends[0].1;
            let ends = Reindeer::all_on(self.maze.end).map(|end| (end, score));
            report(Replay::new(score, &walk.per_tile(&ends, slack).tiles))?;
        }
        Ok(())
    }

    /// A solver that turns on the spot reaches most facings by turning on `E`, which adds no tile.
    /// One that does not may reach them by going on through `E` and coming back.
    fn all_end_facings(&self, moves: Moves, report: Report) -> Result<(), Error> {
        let roaming = (moves == Moves::Steps).then_some(Course::Roaming);
        for course in [Course::Forward].into_iter().chain(roaming) {
            let scores = &*self.search(course, RIGHT_PRICES)?;
            let is_kept =
                |&(end, score): &Visit| roaming.is_some() || scores.standing(end) == Some(score);
            let ends = scores.arrivals_on(self.maze.end).filter(is_kept).collect_vec();
            let tiles = self.walk(scores, Moves::Steps).0.exact(&ends).tiles;
            report(Replay::new(self.right.best.score, &tiles))?;
        }
        Ok(())
    }
}

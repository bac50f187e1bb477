//! Part 2's walk back from `E` over a table of scores, done rightly or wrongly.

use ahash::AHashSet;
use grid::BitGrid;
use search::Reversible;

use super::{
    mistake::{Moves, Slack, Stale},
    scores::Scores,
};
use crate::rules::{Reindeer, Rules, STEP, TURN};

/// A reindeer, and the score that the walk takes it to have there.
pub(super) type Visit = (Reindeer, u64);

/// What a walk has passed.
pub(super) struct Walked {
    pub visits: AHashSet<Visit>,
    pub tiles: BitGrid,
}

#[derive(Clone, Copy)]
pub(super) struct Walk<'a> {
    pub scores: &'a Scores<'a>,
    pub moves: Moves,
    /// The walk gives up once it has passed more tiles than this.
    pub most_tiles: u64,
}

impl Walk<'_> {
    fn score(&self, at: Reindeer) -> Option<u64> {
        match self.moves {
            Moves::Steps => (self.scores.arrival)(at),
            Moves::StepsAndTurns => self.scores.standing(at),
        }
    }

    fn moves_into(&self, to: Reindeer) -> Vec<(Reindeer, u64)> {
        let (rules, mut moves) = (self.scores.rules, Vec::new());
        match self.moves {
            Moves::Steps => moves.extend(
                to.steps_into(rules.maze)
                    .filter_map(|(from, _)| Some((from, rules.price(from, to)?))),
            ),
            Moves::StepsAndTurns => Rules { maze: rules.maze, guided: false }
                .predecessors(&to, |from, price| moves.push((from, price))),
        }
        moves
    }

    /// Walks back from `ends`. Given a visit and a move into it, `follow` says with what score the
    /// walk goes back over that move, if it does.
    fn back(&self, ends: &[Visit], follow: impl Fn(Visit, Reindeer, u64) -> Option<u64>) -> Walked {
        let flood = search::from_any(ends.iter().copied()).reachable(|&to: &Visit| {
            let (moves, follow) = (self.moves_into(to.0).into_iter(), &follow);
            moves.filter_map(move |(from, price)| Some((from, follow(to, from, price)?)))
        });
        let (mut tiles, mut count) = (self.scores.rules.maze.open.blank(), 0);
        let visits = flood.take_while(|&(at, _)| {
            count += u64::from(!tiles.get(at.tile));
            tiles.set(at.tile, true);
            count <= self.most_tiles
        });
        Walked { visits: visits.collect(), tiles }
    }

    /// The right walk follows a move if its price is the difference between the scores of its ends.
    pub fn exact(&self, ends: &[Visit]) -> Walked {
        self.back(ends, |(_, score), from, price| self.score(from).filter(|it| it + price == score))
    }

    /// Follows only the first of the moves that the right walk would.
    pub fn one_route(&self, end: Visit) -> Walked {
        self.back(&[end], |(to, score), from, price| {
            let mut moves = self.moves_into(to).into_iter();
            let first =
                moves.find(|&(it, price)| self.score(it).is_some_and(|it| it + price == score))?;
            score.checked_sub(price).filter(|_| first.0 == from)
        })
    }

    /// Follows every move that a search would have listed as a predecessor. It expands states in
    /// order of score, and `is_first` says which of two with the same score is ahead.
    pub fn stale(&self, ends: &[Visit], stale: Stale, is_first: bool) -> Walked {
        self.back(ends, |(to, score), from, price| {
            let before = self.score(from)?;
            let is_earlier = |other: u64| other + u64::from(is_first) <= before;
            let is_beaten = |(rival, rivals_price)| {
                self.score(rival)
                    .is_some_and(|it| is_earlier(it) && it + rivals_price < before + price)
            };
            let is_listed = match stale {
                Stale::NotCleared => !self.moves_into(to).into_iter().any(is_beaten),
                Stale::NotCompared => !is_earlier(score),
            };
            is_listed.then_some(before)
        })
    }

    /// Knows only each tile's lowest score, and so allows for a turn that it cannot see.
    pub fn per_tile(&self, ends: &[Visit], slack: Slack) -> Walked {
        let mut walked = self.back(ends, |(_, score), from, price| {
            let (lowest, left) = (self.scores.lowest(from.tile)?, score.checked_sub(price));
            let is_a_step_below =
                |score: u64| [STEP, TURN + STEP].contains(&score.wrapping_sub(lowest));
            match slack {
                Slack::TurnBelow => is_a_step_below(score).then_some(lowest),
                Slack::TurnEitherWay => {
                    (is_a_step_below(score) || lowest + STEP == score + TURN).then_some(lowest)
                }
                Slack::CountedDown | Slack::WholeRoutes => {
                    left.filter(|&left| left == lowest || left == lowest + TURN)
                }
                Slack::AnyLower => left.filter(|&left| lowest <= left),
            }
        });
        if slack == Slack::WholeRoutes {
            let maze = self.scores.rules.maze;
            let from_start = search::reachable(
                (Reindeer::starting_on(maze.start), 0),
                |&(at, score): &Visit| {
                    let onward = at.steps(maze).map(move |(next, price)| (next, score + price));
                    onward.filter(|visit| walked.visits.contains(visit))
                },
            );
            let mut tiles = maze.open.blank();
            tiles.extend(from_start.map(|(at, _)| at.tile));
            walked.tiles = tiles;
        }
        walked
    }
}

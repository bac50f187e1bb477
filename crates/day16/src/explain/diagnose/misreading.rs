//! Solves a maze by rules that are slightly wrong.

use grid::Direction;
use search::{Budget, Found, Reversible, Space};

use super::Mistake;
use crate::{
    BestTiles, Maze,
    explain::ways::Ways,
    literal,
    rules::{Reindeer, Rules, STEP, TURN},
};

/// The puzzle as most solvers write it, with a turn and its step as one move.
#[derive(Clone, Copy)]
pub(super) struct Misreading<'a> {
    maze: &'a Maze,
    start_facings: Ways,
    /// The price of a step after no turn, a quarter turn and an about-turn.
    prices: [Option<u64>; 3],
    end_facings: Ways,
    turns_on_end: bool,
}

impl<'a> Misreading<'a> {
    /// Every misreading, with the mistake that it makes.
    pub fn all(maze: &'a Maze) -> Vec<(Mistake, Self)> {
        let [step, turn, about_turn] = [STEP, TURN + STEP, 2 * TURN + STEP].map(Some);
        let right = Self {
            maze,
            start_facings: Ways::of([Direction::East]),
            prices: [step, turn, about_turn],
            end_facings: Ways::of(Direction::ALL),
            turns_on_end: false,
        };
        let mut all = vec![
            (Mistake::CheapAboutTurn, Self { prices: [step, turn, turn], ..right }),
            (Mistake::NoAboutTurn, Self { prices: [step, turn, None], ..right }),
            (
                Mistake::TurnSwallowsStep,
                Self { prices: [step, Some(TURN), Some(2 * TURN)], ..right },
            ),
            (Mistake::FewestSteps, Self { prices: [step; 3], ..right }),
            (Mistake::AnyStartFacing, Self { start_facings: Ways::of(Direction::ALL), ..right }),
        ];
        for way in Direction::ALL {
            let only = Ways::of([way]);
            if way != Direction::East {
                all.push((Mistake::StartFacing(way), Self { start_facings: only, ..right }));
            }
            let ending = |turns_on_end| Self { end_facings: only, turns_on_end, ..right };
            all.extend([true, false].map(|turns| (Mistake::EndFacing(way), ending(turns))));
        }
        all
    }

    /// Whether its score could be `claimed`, so that the search is worth running.
    pub fn may_score(&self, mistake: Mistake, claimed: u64, best: u64) -> bool {
        let Maze { open, start, end, .. } = self.maze;
        match mistake {
            Mistake::CheapAboutTurn | Mistake::NoAboutTurn
                if !open.get(start.step(Direction::West)) =>
            {
                false
            }
            Mistake::EndFacing(way) if !self.turns_on_end && !open.get(end.step(way.reverse())) => {
                false
            }
            Mistake::CheapAboutTurn | Mistake::AnyStartFacing | Mistake::StartFacing(_) => {
                claimed.abs_diff(best) <= 2 * TURN
            }
            Mistake::EndFacing(_) if self.turns_on_end => {
                (best..=best + 2 * TURN).contains(&claimed)
            }
            Mistake::TurnSwallowsStep | Mistake::FewestSteps => claimed <= best,
            _ => claimed >= best,
        }
    }

    pub fn best_tiles(self, budget: Budget) -> Found<BestTiles> {
        literal::tiles_of(self.maze, &mut literal::search(self.maze, self, budget))
    }

    fn price(&self, from: Direction, to: Direction) -> Option<u64> {
        self.prices[from.turns_to(to) as usize]
    }

    fn turn_on_end(&self, reindeer: &Reindeer, mut visit: impl FnMut(Reindeer, u64)) {
        if self.turns_on_end && reindeer.tile == self.maze.end {
            reindeer.turned().into_iter().for_each(|turned| visit(turned, TURN));
        }
    }
}

impl Space for Misreading<'_> {
    type State = Reindeer;
    type Cost = u64;

    fn starts(&self, visit: impl FnMut(Reindeer)) {
        self.start_facings
            .ways()
            .map(|facing| Reindeer { tile: self.maze.start, facing })
            .for_each(visit);
    }

    fn successors(&self, reindeer: &Reindeer, mut visit: impl FnMut(Reindeer, u64)) {
        for way in Direction::ALL {
            let (next, _) = reindeer.heading(way);
            if let Some(price) =
                self.price(reindeer.facing, way).filter(|_| self.maze.open.get(next.tile))
            {
                visit(next, price);
            }
        }
        self.turn_on_end(reindeer, visit);
    }

    fn is_goal(&self, reindeer: &Reindeer) -> bool {
        reindeer.tile == self.maze.end && self.end_facings.has(reindeer.facing)
    }

    fn heuristic(&self, reindeer: &Reindeer) -> u64 {
        Rules { maze: self.maze, guided: true }.heuristic(reindeer)
    }
}

impl Reversible for Misreading<'_> {
    fn predecessors(&self, reindeer: &Reindeer, mut visit: impl FnMut(Reindeer, u64)) {
        let tile = reindeer.tile.step(reindeer.facing.reverse());
        for facing in Direction::ALL.into_iter().filter(|_| self.maze.open.get(tile)) {
            if let Some(price) = self.price(facing, reindeer.facing) {
                visit(Reindeer { tile, facing }, price);
            }
        }
        self.turn_on_end(reindeer, visit);
    }
}

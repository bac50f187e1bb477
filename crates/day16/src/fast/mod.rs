//! The fast path: the same answers as the [rules](crate::rules), from a graph of junctions.
//!
//! 1. `dead_ends` fills in tiles that no best route can use, 64 at a time.
//! 2. `corridors` folds each stretch between two junctions, bends and all, into one link,
//!    which `sweep` builds.
//! 3. The search here runs on those links, with a state for each junction and *axis*.
//! 4. `walker` finds the tiles of only those corridors that lie on best routes.
//!
//! **A state needs an axis, and not a facing.**
//!
//! ```text
//! >>>>+     Going on west from + is priced as if no turn were needed. But such a route walks
//! <<<<      straight back over its last step, and is beaten by the same route without the two.
//! ```
//!
//! The one about-turn that can pay is on `S`, and `corridors` adds its price to the way west.

mod corridors;
mod dead_ends;
mod links;
mod sweep;
mod walker;

use std::marker::PhantomData;

use itertools::Itertools;
use search::{Budget, Cost, Dense, Error, Found, Reversible, Rounds, Search, Searched, Space};

use self::{corridors::Corridors, links::Crossing, walker::Walker};
use crate::{Answers, BestTiles, Maze, Route, Solution, rules::TURN};

/// Part 1: the lowest score, if any route reaches `E`.
pub fn lowest_score(maze: &Maze, budget: Budget) -> Result<Searched<u64>, Error> {
    search(&Corridors::of(maze), Retrace::Nothing, budget, |_, _, _| {})
}

/// Both parts as numbers.
pub fn answers(maze: &Maze, budget: Budget) -> Result<Searched<Answers>, Error> {
    Ok(best_tiles(maze, budget)?.map(|best| best.answers()))
}

/// The best tiles and one best route.
pub fn solution(maze: &Maze, budget: Budget) -> Result<Searched<Solution>, Error> {
    let (Searched { answer, stats }, route) =
        (best_tiles(maze, budget)?, best_route(maze, budget)?);
    Ok(Searched { answer: answer.zip(route).map(|(best, route)| Solution { best, route }), stats })
}

/// Both parts: the lowest score, and the tiles on all the routes that have it.
pub fn best_tiles(maze: &Maze, budget: Budget) -> Result<Searched<BestTiles>, Error> {
    let corridors = Corridors::of(maze);
    let mut tiles = maze.open.blank();
    tiles.set(maze.end, true);
    let mut walker = Walker::new(maze, &corridors);
    let score = search(&corridors, Retrace::AllRoutes, budget, |from, to, score| {
        for port in walker.ways(to, from, score) {
            walker.walk(port, from, |tile| tiles.add(tile));
        }
    })?;
    Ok(score.map(|score| BestTiles { score, tiles }))
}

/// One route with the lowest score.
pub fn best_route(maze: &Maze, budget: Budget) -> Found<Route> {
    let corridors = Corridors::of(maze);
    let mut backwards = vec![maze.end];
    let mut walker = Walker::new(maze, &corridors);
    let score = search(&corridors, Retrace::OneRoute, budget, |from, to, score| {
        if let Some(port) = walker.ways(to, from, score).next() {
            walker.walk(port, from, |tile| backwards.push(maze.open.point_of(tile)));
        }
    })?;
    Ok(score.answer.map(|_| Route::through(backwards.into_iter().rev())))
}

/// Which best moves to visit after the search, from `E` back.
#[derive(Clone, Copy)]
enum Retrace {
    Nothing,
    OneRoute,
    AllRoutes,
}

/// Searches with 32-bit scores, which take half the memory, and again with 64 if they overflow.
fn search(
    corridors: &Corridors,
    retrace: Retrace,
    budget: Budget,
    mut visit: impl FnMut(Crossing, Crossing, u64),
) -> Result<Searched<u64>, Error> {
    match search_in::<u32>(corridors, retrace, budget, &mut visit) {
        Err(Error::Overflow) => search_in::<u64>(corridors, retrace, budget, visit),
        outcome => outcome,
    }
}

fn search_in<Score: Cost>(
    corridors: &Corridors,
    retrace: Retrace,
    budget: Budget,
    mut visit: impl FnMut(Crossing, Crossing, u64),
) -> Result<Searched<u64>, Error> {
    let space = Junctions::<Score> { corridors, score: PhantomData };
    let store = Dense::costs_only(corridors.crossings(), Crossing::number);
    let mut search =
        Search::with(space, store, Rounds::new(Score::narrow(2 * TURN))).within(budget);
    let score = match retrace {
        Retrace::Nothing => search.best_cost()?,
        Retrace::AllRoutes => {
            search.walk_back(|&from, &to, score| visit(from, to, score.widen()))?
        }
        Retrace::OneRoute => search.retrace()?.map(|path| {
            let score_at = |crossing| search.cost_so_far(crossing).map_or(0, Cost::widen);
            for (to, from) in path.states.iter().rev().tuple_windows() {
                visit(*from, *to, score_at(to) - score_at(from));
            }
            path.cost
        }),
    };
    Ok(Searched { answer: score.map(Cost::widen), stats: search.stats() })
}

/// The tuned state space.
struct Junctions<'a, Score> {
    corridors: &'a Corridors,
    score: PhantomData<Score>,
}

impl<Score: Cost> Space for Junctions<'_, Score> {
    type State = Crossing;
    type Cost = Score;

    fn starts(&self, mut visit: impl FnMut(Crossing)) {
        visit(self.corridors.start);
    }

    #[inline(always)]
    fn successors(&self, &crossing: &Crossing, mut visit: impl FnMut(Crossing, Score)) {
        let [ahead, behind, aside] = self.corridors.links(crossing);
        self.corridors.look_ahead([ahead, behind, aside]);
        visit(ahead.crossing(), Score::narrow(ahead.score()));
        visit(behind.crossing(), Score::narrow(behind.score()));
        visit(aside.crossing(), Score::narrow(aside.score()));
    }

    #[inline(always)]
    fn is_goal(&self, crossing: &Crossing) -> bool {
        crossing.junction() == self.corridors.end.junction()
    }
}

/// Every link runs both ways at the same price.
impl<Score: Cost> Reversible for Junctions<'_, Score> {
    #[inline(always)]
    fn predecessors(&self, crossing: &Crossing, mut visit: impl FnMut(Crossing, Score)) {
        self.successors(crossing, |other, score| {
            if !other.is_nowhere() {
                visit(other, score);
            }
        });
    }
}

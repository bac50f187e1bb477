//! The fast path: the same answers as the [rules](crate::rules), from a graph of junctions.
//!
//! Read its modules in this order. Each opens with its rule, and most with a diagram.
//!
//! | Module | Job |
//! |---|---|
//! | `cells` | Keeps the tiles where the reindeer can turn, and the passages between them, as bits. |
//! | `dead_ends` | Closes passages that no best route can use. |
//! | `junctions` | Finds where the reindeer has a choice, and gives each such cell one state or two. |
//! | `links`, `sweep` | Fold each corridor between two junctions, bends and all, into one link. |
//! | `corridors` | Offers those links to `search`. |
//! | `tally`, `walker` | Count the tiles of the best links, or list them. |
//! | `rooms` | Searches a large maze that has too few corridors to fold. |
//!
//! | Word | Meaning |
//! |---|---|
//! | Cell | A tile on which the reindeer can turn. |
//! | Junction | A cell where corridors meet or end. |
//! | Crossing | A junction, crossed along one axis: a state of the search. |
//! | Port | One of a crossing's ways out: on, back, or aside. |
//! | Link | What lies behind a port: the port at the corridor's other end, and its steps and turns. |
//!
//! The 40,000 literal states of a real input become about 600.

mod cells;
mod corridors;
mod dead_ends;
mod junctions;
mod links;
mod rooms;
mod sweep;
mod tally;
mod walker;

use grid::ones;
use itertools::Itertools;
use search::{Budget, Dense, Error, Found, Rounds, Search, Searched};

use self::{corridors::Corridors, links::Crossing, tally::Tally, walker::Walker};
use crate::{
    Answers, BestTiles, Maze, Route, Solution,
    literal::{solution_of, tiles_of},
    rules::TURN,
};

/// Part 1: the lowest score, if any route reaches `E`.
pub fn lowest_score(maze: &Maze, budget: Budget) -> Result<Searched<u64>, Error> {
    let Some(corridors) = Corridors::of(maze) else {
        return rooms::search(maze, budget).counting(Search::best_cost);
    };
    search(&corridors, budget).counting(Search::best_cost)
}

/// Both parts as numbers. This is the quickest way to them.
pub fn answers(maze: &Maze, budget: Budget) -> Result<Searched<Answers>, Error> {
    let Some(corridors) = Corridors::of(maze) else {
        let best = rooms::search(maze, budget).counting(|search| tiles_of(maze, search))?;
        return Ok(best.map(|best| best.answers()));
    };
    search(&corridors, budget).counting(|search| {
        let mut tally = Tally::new(&corridors);
        let score = search.walk_back(|&from, &to, score| tally.add(from, to, score))?;
        Ok(score.map(|score| Answers { score, tiles: tally.tiles }))
    })
}

/// The best tiles and one best route, from one search.
pub fn solution(maze: &Maze, budget: Budget) -> Result<Searched<Solution>, Error> {
    let Some(corridors) = Corridors::of(maze) else {
        return rooms::search(maze, budget).counting(|search| solution_of(maze, search));
    };
    search(&corridors, budget).counting(|search| {
        let Some(path) = search.retrace()? else { return Ok(None) };
        let walker = Walker::new(&corridors);
        let ways = |from, to, score| ones(corridors.ways(from, to, score).into());
        let mut tiles = maze.open.blank();
        tiles.set(maze.start, true);
        search.walk_back(|&from, &to, score| {
            ways(from, to, score)
                .for_each(|way| walker.walk(from, way, |tile| tiles.set(tile, true)));
        })?;
        let score_at = |crossing| search.cost_so_far(&crossing).unwrap_or_default();
        let mut route = vec![maze.start];
        for (from, to) in path.states.into_iter().tuple_windows() {
            let way = ways(from, to, score_at(to) - score_at(from)).next();
            walker.walk(from, way.expect("a path follows links"), |tile| route.push(tile));
        }
        let route = Route::through(route);
        Ok(Some(Solution { best: BestTiles { score: path.cost, tiles }, route }))
    })
}

/// The lowest score, and the tiles on all the routes that have it.
pub fn best_tiles(maze: &Maze, budget: Budget) -> Result<Searched<BestTiles>, Error> {
    Ok(solution(maze, budget)?.map(|solution| solution.best))
}

/// One route with the lowest score.
pub fn best_route(maze: &Maze, budget: Budget) -> Found<Route> {
    Ok(solution(maze, budget)?.answer.map(|solution| solution.route))
}

type Scores<Number> = Dense<Crossing, u64, Number, false>;

/// Searches by delta-stepping, in rounds that span two turns. Most links have about that many, so
/// a crossing is seldom expanded before its score is the lowest.
fn search<'a>(
    corridors: &'a Corridors,
    budget: Budget<'a>,
) -> Search<'a, &'a Corridors, Scores<impl Fn(&Crossing) -> usize>, Rounds<Crossing, u64>> {
    let scores = Dense::costs_only(corridors.crossings(), Crossing::number).unchecked();
    Search::with(corridors, scores, Rounds::new(2 * TURN)).within(budget)
}

//! Names the mistake behind a wrong number, by making each known mistake on the same maze.

mod misreading;
mod mistake;
mod per_tile;
mod shortest;

use grid::Point;
use itertools::Itertools;
pub use mistake::Mistake;
use search::{Budget, Error, Found};

use self::{
    misreading::Misreading,
    per_tile::{PerTile, Tie},
    shortest::shortest_routes,
};
use crate::{
    BestTiles, Maze, Route, fast,
    route::counted,
    rules::{Reindeer, Rules, TURN},
};

/// The numbers that a solver gave for part 1 and part 2.
pub type Claim = [Option<u64>; 2];

/// A mistake that gives exactly the claimed number on this maze.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Cause {
    /// What the solver may be doing.
    pub mistake: Mistake,
    /// Where that goes wrong.
    pub place: Point,
    /// What happens there.
    pub event: String,
}

/// The right answers, and the causes that fit a claim.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Diagnosis {
    /// The lowest score and the best tiles.
    pub best: BestTiles,
    /// One best route.
    pub route: Route,
    /// For each part, the causes of its wrong number. A right number has none.
    pub causes: [Vec<Cause>; 2],
}

/// Replays the known mistakes. `None` means that no route leads from `S` to `E`.
pub fn diagnose(maze: &Maze, claim: Claim, budget: Budget) -> Found<Diagnosis> {
    let best = fast::best_tiles(maze, budget)?.answer;
    let Some((best, route)) = best.zip(fast::best_route(maze, budget)?) else { return Ok(None) };
    let found = Diagnosis { best, route, causes: Default::default() };
    let mut replays = Replays { maze, claim, budget, found };
    replays.one_cost_per_tile()?;
    replays.misreadings()?;
    replays.shortest_routes()?;
    replays.miscounts();
    Ok(Some(replays.found))
}

/// What the gap between two scores is worth, such as `1 more turn and 2 fewer steps`.
pub fn difference(claimed: u64, best: u64) -> String {
    let (gap, turn) = (i128::from(claimed) - i128::from(best), i128::from(TURN));
    let turns = (gap + turn / 2).div_euclid(turn);
    let words = |count: i128, thing| match count {
        0 => format!("no more {thing}s"),
        1.. => counted(count as u64, &format!("more {thing}")),
        _ => counted(-count as u64, &format!("fewer {thing}")),
    };
    format!("{} and {}", words(turns, "turn"), words(gap - turns * turn, "step"))
}

struct Replays<'a> {
    maze: &'a Maze,
    claim: Claim,
    budget: Budget<'a>,
    found: Diagnosis,
}

impl Replays<'_> {
    /// Whether a part is wrong, and this mistake is not yet known to explain it.
    fn is_open(&self, part: usize, mistake: Mistake) -> bool {
        let right = self.found.best.answers().numbers()[part];
        self.claim[part].is_some_and(|claimed| claimed != right)
            && self.found.causes[part].iter().all(|cause| cause.mistake != mistake)
    }

    /// The parts that a replay explains. It must fit part 1 to explain part 2, since a count of
    /// tiles alone could fit by chance.
    fn explained(&self, mistake: Mistake, replay: &BestTiles) -> Vec<usize> {
        let fits = |part: usize| self.claim[part] == Some(replay.answers().numbers()[part]);
        let is_credible = self.claim[0].is_none() || fits(0);
        (0..2).filter(|&part| is_credible && fits(part) && self.is_open(part, mistake)).collect()
    }

    fn add(&mut self, parts: &[usize], mistake: Mistake, (place, event): (Point, String)) {
        for &part in parts {
            self.found.causes[part].push(Cause { mistake, place, event: event.clone() });
        }
    }

    /// Adds a mistake that gives `number` for one part.
    fn offer(&mut self, part: usize, number: u64, mistake: Mistake, place: Point, event: &str) {
        if self.claim[part] == Some(number) && self.is_open(part, mistake) {
            self.add(&[part], mistake, (place, event.to_owned()));
        }
    }

    fn is_worth_replaying(&self, mistake: Mistake, may_score: impl Fn(u64) -> bool) -> bool {
        (0..2).any(|part| self.is_open(part, mistake)) && self.claim[0].is_none_or(may_score)
    }

    fn one_cost_per_tile(&mut self) -> Result<(), Error> {
        let (mistake, best) = (Mistake::CostPerTile, self.found.best.score);
        for tie in Tie::all() {
            if !self.is_worth_replaying(mistake, |claimed| claimed >= best) {
                break;
            }
            let solver = PerTile::new(self.maze, tie);
            let Some(replay) = solver.best_tiles(self.budget)? else { continue };
            let parts = self.explained(mistake, &replay);
            if !parts.is_empty() {
                let place = self.dropped_arrival(&solver, &replay)?;
                self.add(&parts, mistake, place);
            }
            // With no tie on a route that is right, the way of breaking ties has nothing to spoil.
            if matches!(tie, Tie::Both) && replay.score == best && !solver.has_tie_on(&replay.tiles)
            {
                break;
            }
        }
        Ok(())
    }

    /// The first arrival of a best route that the flawed solver's table has no room for.
    fn dropped_arrival(
        &self,
        solver: &PerTile,
        replay: &BestTiles,
    ) -> Result<(Point, String), Error> {
        let mut arrivals = self.found.route.arrivals().collect_vec();
        if replay.score == self.found.best.score {
            // The score survives, so the loss is on some other best route, where it joins.
            let mut search = Rules { maze: self.maze, guided: true }.search(self.budget);
            let mut joins = Vec::new();
            search.walk_back(|from, to, _| {
                joins.extend(
                    (!replay.tiles.get(from.tile) && replay.tiles.get(to.tile)).then_some(*to),
                );
            })?;
            let scored = joins.into_iter().filter_map(|at| Some((at, search.cost_so_far(&at)?)));
            arrivals = scored.sorted_by_key(|&(_, score)| score).collect();
        }
        let dropped = arrivals.into_iter().find_map(|(at, score): (Reindeer, u64)| {
            let (rival, held) = solver.rival_of(at)?;
            let event = format!(
                "a best route arrives facing {} with {score}, and is dropped for an arrival facing {rival} with {held}",
                at.facing
            );
            Some((at.tile, event))
        });
        Ok(dropped.unwrap_or_else(|| self.parting(|tile| replay.tiles.get(tile))))
    }

    fn misreadings(&mut self) -> Result<(), Error> {
        let (start, end, best) = (self.maze.start, self.maze.end, self.found.best.score);
        for (mistake, misreading) in Misreading::all(self.maze) {
            if !self
                .is_worth_replaying(mistake, |claimed| misreading.may_score(mistake, claimed, best))
            {
                continue;
            }
            let Some(replay) = misreading.best_tiles(self.budget)? else { continue };
            let route = &self.found.route;
            let (first, last) = (route.directions().next(), route.directions().last());
            let (first, last) = (first.unwrap_or_default(), last.unwrap_or_default());
            let place = match mistake {
                Mistake::EndFacing(_) => (end, format!("a best route arrives facing {last}")),
                Mistake::FewestSteps => self.parting(|tile| replay.tiles.get(tile)),
                Mistake::TurnSwallowsStep => {
                    let turn =
                        route.arrivals().tuple_windows().find(|(a, b)| a.0.facing != b.0.facing);
                    (
                        turn.map_or(start, |(at, _)| at.0.tile),
                        "a best route makes its first turn".to_owned(),
                    )
                }
                _ => (start, format!("the reindeer faces east, and a best route leaves {first}")),
            };
            self.add(&self.explained(mistake, &replay), mistake, place);
        }
        Ok(())
    }

    /// A solver may find the fewest steps, and then score that route by the right rules.
    fn shortest_routes(&mut self) -> Result<(), Error> {
        let (mistake, best) = (Mistake::FewestSteps, self.found.best.score);
        if !self.is_worth_replaying(mistake, |claimed| claimed > best) {
            return Ok(());
        }
        for route in shortest_routes(self.maze, self.budget)?.filter(|route| route.score() > best) {
            let mut tiles = self.maze.open.blank();
            tiles.extend(route.tiles().iter().copied());
            let replay = BestTiles { score: route.score(), tiles };
            let place = self.parting(|tile| replay.tiles.get(tile));
            self.add(&self.explained(mistake, &replay), mistake, place);
        }
        Ok(())
    }

    /// Where the best route first leaves the tiles that a replay takes.
    fn parting(&self, is_taken: impl Fn(Point) -> bool) -> (Point, String) {
        let route = &self.found.route;
        match route
            .tiles()
            .iter()
            .zip(route.directions())
            .find(|(at, way)| !is_taken(at.step(*way)))
        {
            Some((&tile, way)) => {
                (tile, format!("a best route goes {way}, and this solver does not"))
            }
            None => (
                self.maze.start,
                format!(
                    "a best route sets out, with {} to pay for",
                    counted(route.turns(), "turn")
                ),
            ),
        }
    }

    /// Mistakes made after a search that was right.
    fn miscounts(&mut self) {
        let (start, [score, tiles]) = (self.maze.start, self.found.best.answers().numbers());
        self.offer(0, score + 1, Mistake::StartScored, start, "the score should still be 0");
        let event = "every best route begins, so it counts, and so does E";
        self.offer(1, tiles - 1, Mistake::OneEndUncounted, start, event);
        self.offer(1, tiles - 2, Mistake::BothEndsUncounted, start, event);

        let mut others = self.found.best.tiles.clone();
        self.found.route.tiles().iter().for_each(|&tile| others.set(tile, false));
        let is_fork =
            |tile: &Point| grid::Direction::ALL.iter().any(|&way| others.get(tile.step(way)));
        if let Some(fork) = self.found.route.tiles().iter().copied().find(is_fork) {
            let one_route = self.found.route.steps() + 1;
            self.offer(
                1,
                one_route,
                Mistake::OneRoute,
                fork,
                "two routes part that score the same",
            );
        }
    }
}

//! Finds where on the maze a mistake goes wrong.

use grid::{Direction, Point};
use itertools::{Itertools, iproduct};
use search::Error;

use super::{
    mistake::{Mistake, Moves},
    replay::{Replay, Replayer},
    scores::Scores,
};
use crate::{route::counted, rules::TURN};

/// A tile, and what happens there.
type Place = (Point, String);

impl Replayer<'_> {
    pub fn place(&self, mistake: Mistake, replay: &Replay) -> Result<Place, Error> {
        use Mistake::*;
        let (start, end, route) = (self.maze.start, self.maze.end, &self.right.route);
        let (first, last) = (route.directions().next(), route.directions().last());
        let (first, last) = (first.unwrap_or_default(), last.unwrap_or_default());
        let own = match (mistake, replay.per_tile) {
            (_, Some(scores)) => self.dropped_arrival(scores, replay)?,
            (StartFacing(_) | AnyStartFacing | CheapAboutTurn | NoAboutTurn, _) => {
                Some((start, format!("the reindeer faces east, and a best route leaves {first}")))
            }
            (EndFacing(..), _) => Some((end, format!("a best route arrives facing {last}"))),
            (StartScored, _) => Some((start, "the score should still be 0".into())),
            (EndsUncounted(_), _) => {
                Some((start, "every best route begins, so it counts, and so does E".into()))
            }
            (StatesCounted(_), _) => self.tile_with_two_facings()?,
            _ => None,
        };
        let turns = counted(route.turns(), "turn");
        let setting_out = (start, format!("a best route sets out, with {turns} to pay for"));
        Ok(own.or_else(|| self.parting(replay)).unwrap_or(setting_out))
    }

    /// An arrival on a best route that a table of one cost per tile has no room for.
    fn dropped_arrival(&self, scores: &Scores, replay: &Replay) -> Result<Option<Place>, Error> {
        let best = self.best_visits(Moves::Steps)?.visits.into_iter();
        let dropped = best.filter(|&(at, _)| (scores.arrival)(at).is_none());
        let beaten = dropped.filter_map(|(at, score)| {
            let (rival, held) = scores.arrivals_on(at.tile).find(|&(_, held)| held <= score)?;
            Some((at, score, rival.facing, held))
        });
        // A rival that ties, or is a whole turn ahead, may go on as cheaply, and so loses only
        // tiles. The others lose score, so they are named first.
        let worst = beaten.min_by_key(|&(at, score, _, held)| {
            let is_counted = replay.tiles.get(at.backward().tile);
            ((score - held) % TURN == 0, is_counted, score, at.tile, at.facing)
        });
        Ok(worst.map(|(at, score, rival, held)| {
            let ours = format!("a best route arrives facing {} with {score}", at.facing);
            (at.tile, format!("{ours}, and is dropped for an arrival facing {rival} with {held}"))
        }))
    }

    /// A tile where best routes meet, or failing that, where one turns.
    fn tile_with_two_facings(&self) -> Result<Option<Place>, Error> {
        for (moves, event) in
            [(Moves::Steps, "two best routes meet"), (Moves::StepsAndTurns, "a best route turns")]
        {
            let tiles = self.best_visits(moves)?.visits.into_iter().map(|(at, _)| at.tile);
            if let Some(tile) = tiles.duplicates().min() {
                return Ok(Some((tile, format!("{event}, so one tile has two facings"))));
            }
        }
        Ok(None)
    }

    /// Where the replay's tiles part from the best ones.
    fn parting(&self, replay: &Replay) -> Option<Place> {
        let best = &self.right.best.tiles;
        let tiles = self.right.route.tiles().iter().copied().chain(best.points());
        let mut sides = iproduct!(tiles.filter(|&tile| replay.tiles.get(tile)), Direction::ALL);
        let (tile, way) =
            sides.find(|&(at, way)| best.get(at.step(way)) != replay.tiles.get(at.step(way)))?;
        let event = if best.get(tile.step(way)) {
            format!("this solver leaves out the best tile to the {way}")
        } else {
            format!("this solver takes in the tile to the {way}, which is on no best route")
        };
        Some((tile, event))
    }
}

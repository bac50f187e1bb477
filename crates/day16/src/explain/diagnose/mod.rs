//! Names the mistake behind a wrong number, by making each known mistake on the same maze.
//!
//! A mistake changes the search (`scores`, `per_tile`) or the walk back from `E` (`walk`), and
//! `replay` joins the two. [`Mistake::answers`] asks what one mistake gives, and [`diagnose`] asks
//! which mistakes give one number.

mod mistake;
mod per_tile;
mod place;
mod replay;
mod scores;
mod trials;
mod walk;

use grid::Point;
use itertools::Itertools;
pub use mistake::{Counted, Mistake, Moves, Slack, Stale};
use search::{Budget, Error, Found};
pub use trials::{looks_real, trials};

use self::replay::Replayer;
use crate::{Maze, Solution, fast, route::counted, rules::TURN};

/// The numbers that a solver gave for part 1 and part 2.
pub type Claim = [Option<u64>; 2];

/// In each part, all sorts of slips give a number that is out by less than this.
const TELLING_GAP: [u64; 2] = [2, 10];

/// A mistake that gives exactly the claimed number on this maze.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Cause {
    /// What the solver may be doing.
    pub mistake: Mistake,
    /// Where that goes wrong.
    pub place: Point,
    /// What happens there.
    pub event: String,
    /// Why the match could be chance. With a doubt it is a lead, and with none a finding.
    pub doubt: Option<&'static str>,
}

/// The right solution, and the causes that fit a claim.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Diagnosis {
    /// The lowest score, the best tiles and one best route.
    pub right: Solution,
    /// For each part, the causes of its wrong number. A right number has none.
    pub causes: [Vec<Cause>; 2],
}

impl Mistake {
    /// For each part, every answer that a solver with this mistake may give, in order. There are
    /// several if ties matter, and none if it finds no route.
    pub fn answers(self, maze: &Maze, budget: Budget) -> Result<[Vec<u64>; 2], Error> {
        let [mut scores, mut counts] = [vec![], vec![]];
        if let Some(right) = fast::solution(maze, budget)?.answer {
            Replayer::new(maze, &right, u64::MAX, budget).replay(self, &mut |replay| {
                scores.push(replay.score);
                counts.extend(replay.counts);
                Ok(())
            })?;
        }
        Ok([scores, counts].map(|answers| answers.into_iter().sorted().dedup().collect()))
    }

    /// Whether it could give this score, so that it is worth replaying.
    fn may_score(self, claimed: u64, best: u64) -> bool {
        use Mistake::*;
        match self {
            FewestTurns | FewestMoves | FewestSteps => claimed > best,
            TurnsFree | TurnSwallowsStep => claimed < best,
            StartFacing(_) | AnyStartFacing | CheapAboutTurn => claimed.abs_diff(best) <= 2 * TURN,
            CostPerTile | NoAboutTurn | EndFacing(..) => claimed >= best,
            StalePredecessors(..) | AllEndFacings(_) => claimed == best,
            _ => true,
        }
    }

    /// Whether it leaves a solver so many choices that one of them often fits.
    pub fn is_loose(self) -> bool {
        use Mistake::*;
        matches!(self, FewestTurns | FewestMoves | FewestSteps)
            || self == StatesCounted(Counted::SomeBranches)
    }
}

/// Replays the `suspects`, such as [`Mistake::all`]. `None` means that no route leads to `E`.
pub fn diagnose(
    maze: &Maze,
    claim: Claim,
    suspects: impl IntoIterator<Item = Mistake>,
    budget: Budget,
) -> Found<Diagnosis> {
    let Some(right) = fast::solution(maze, budget)?.answer else { return Ok(None) };
    let causes =
        causes(&Replayer::new(maze, &right, claim[1].unwrap_or(0), budget), claim, suspects)?;
    Ok(Some(Diagnosis { right, causes }))
}

fn causes(
    replayer: &Replayer,
    claim: Claim,
    suspects: impl IntoIterator<Item = Mistake>,
) -> Result<[Vec<Cause>; 2], Error> {
    let right = replayer.right.best.answers().numbers();
    let wrong = [0, 1].map(|part| claim[part].filter(|&claimed| claimed != right[part]));
    let mut causes: [Vec<Cause>; 2] = Default::default();
    for mistake in suspects {
        let may_spoil = wrong[1].is_some() || wrong[0].is_some() && mistake.spoils_score();
        if !may_spoil || claim[0].is_some_and(|claimed| !mistake.may_score(claimed, right[0])) {
            continue;
        }
        replayer.replay(mistake, &mut |replay| {
            let fits_score = claim[0] == Some(replay.score);
            // A slip in counting may come on top of a wrong score that has another cause.
            let may_count = fits_score || claim[0].is_none() || !mistake.spoils_score();
            let fits = [
                wrong[0].filter(|_| fits_score && mistake.spoils_score()),
                wrong[1].filter(|claimed| may_count && replay.counts.contains(claimed)),
            ];
            for (part, claimed) in (0..2).filter_map(|part| Some((part, fits[part]?))) {
                if causes[part].iter().any(|it| it.mistake.to_string() == mistake.to_string()) {
                    continue;
                }
                let is_telling =
                    |part: usize, claimed: u64| claimed.abs_diff(right[part]) >= TELLING_GAP[part];
                let doubt = if !fits_score {
                    Some("a count of tiles can match by chance, and no part 1 bears it out")
                } else if mistake.is_loose() {
                    Some("this mistake can give many numbers")
                } else if !is_telling(part, claimed) && !fits[0].is_some_and(|it| is_telling(0, it))
                {
                    Some("many slips give a number so near the right one")
                } else {
                    None
                };
                let (place, event) = replayer.place(mistake, &replay)?;
                causes[part].push(Cause { mistake, place, event, doubt });
            }
            Ok(())
        })?;
    }
    // Whatever is in doubt for the score is no surer for the tiles that follow from it.
    let has_rivals = |causes: &[Cause]| !causes.iter().map(|it| it.mistake.key()).all_equal();
    let rivals = [has_rivals(&causes[0]), causes.iter().any(|causes| has_rivals(causes))];
    for part in (0..2).filter(|&part| rivals[part]) {
        for cause in &mut causes[part] {
            cause.doubt.get_or_insert("another mistake fits too");
        }
    }
    Ok(causes)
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

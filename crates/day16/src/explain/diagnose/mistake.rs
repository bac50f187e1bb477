//! The known mistakes, in words. `replay` makes them.

use std::fmt;

use grid::Direction;
use itertools::{chain, iproduct};

/// A mistake that solvers are known to make. It displays as its name.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Mistake {
    /// One cost is kept for each tile, whatever the facing.
    CostPerTile,
    /// The queue is ordered by turns alone, and the first arrival wins.
    FewestTurns,
    /// The search is breadth first, with a turn as one move and a step as another.
    FewestMoves,
    /// The search is breadth first, with a turn and its step as one move.
    FewestSteps,
    /// Only the steps are scored.
    TurnsFree,
    /// A turn and the step after it cost 1000 together.
    TurnSwallowsStep,
    /// The reindeer starts with this facing.
    StartFacing(Direction),
    /// The reindeer starts with whichever facing suits it.
    AnyStartFacing,
    /// An about-turn costs one turn.
    CheapAboutTurn,
    /// There is no about-turn.
    NoAboutTurn,
    /// Only this facing counts at `E`.
    EndFacing(Direction, Moves),
    /// `S` is scored as a step.
    StartScored,
    /// Part 2 walks back over each tile's lowest score.
    WalkBackPerTile(Slack),
    /// Part 2 walks back over predecessors that are not the cheapest.
    StalePredecessors(Stale, Moves),
    /// Part 2 counts some tiles more than once.
    StatesCounted(Counted),
    /// Part 2 walks back from every facing at `E`, whatever its score.
    AllEndFacings(Moves),
    /// Part 2 counts one best route.
    OneRoute,
    /// Part 2 leaves out this many of `S` and `E`.
    EndsUncounted(u64),
}

/// What a solver takes for one move. Both are right, but some mistakes work out differently.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Moves {
    /// A step, with any turn before it.
    Steps,
    /// A step forward, or a turn on the spot.
    StepsAndTurns,
}

/// Which neighbours a walk back follows, when it knows only each tile's lowest score.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Slack {
    /// Those that are lower by 1 or 1001.
    TurnBelow,
    /// Those, and any that is higher by 999.
    TurnEitherWay,
    /// It counts the score down as it goes, and follows a tile that has that score or 1000 less.
    CountedDown,
    /// The same, but a branch that does not reach `S` is not counted.
    WholeRoutes,
    /// It counts the score down as it goes, and follows a tile that has that score or any less.
    AnyLower,
}

/// How a state comes to list a predecessor that is not the cheapest.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Stale {
    /// The list is not cleared when the state's score falls.
    NotCleared,
    /// Every move into the state is listed, until the state is expanded.
    NotCompared,
}

/// What is counted in place of tiles.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Counted {
    /// Each pair of a tile and a facing.
    States(Moves),
    /// The tiles, and again any of those where two branches meet.
    SomeBranches,
}

impl Mistake {
    /// Every mistake, with those that share a search next to each other.
    pub fn all() -> impl Iterator<Item = Self> {
        use {Mistake::*, Slack::*, Stale::*};
        let moves = [Moves::StepsAndTurns, Moves::Steps];
        chain!(
            [CostPerTile],
            [TurnBelow, TurnEitherWay, CountedDown, WholeRoutes, AnyLower].map(WalkBackPerTile),
            iproduct!([NotCleared, NotCompared], moves).map(|(a, b)| StalePredecessors(a, b)),
            chain!(moves.map(Counted::States), [Counted::SomeBranches]).map(StatesCounted),
            iproduct!(Direction::ALL, moves).map(|(way, moves)| EndFacing(way, moves)),
            moves.map(AllEndFacings),
            [FewestTurns, FewestMoves, FewestSteps, TurnsFree, TurnSwallowsStep],
            [Direction::North, Direction::South, Direction::West].map(StartFacing),
            [AnyStartFacing, CheapAboutTurn, NoAboutTurn],
            [StartScored, OneRoute, EndsUncounted(1), EndsUncounted(2)],
        )
    }

    /// Whether it can spoil part 1. The others are made in counting tiles, after the search.
    pub fn spoils_score(self) -> bool {
        use Mistake::*;
        !matches!(
            self,
            WalkBackPerTile(_)
                | StalePredecessors(..)
                | StatesCounted(_)
                | AllEndFacings(_)
                | OneRoute
                | EndsUncounted(_)
        )
    }

    /// Its name in JSON. Several mistakes that have the same fix may share one.
    pub fn key(self) -> &'static str {
        self.key_and_fix().0
    }

    /// The key of another mistake that can give the same answers on every trial maze. The fix
    /// covers both.
    pub fn alike(self) -> Option<&'static str> {
        match self {
            Self::CostPerTile | Self::FewestSteps => Some(Self::FewestTurns.key()),
            Self::FewestMoves => Some(Self::FewestSteps.key()),
            _ => None,
        }
    }

    /// How to mend it.
    pub fn fix(self) -> &'static str {
        self.key_and_fix().1
    }

    fn key_and_fix(self) -> (&'static str, &'static str) {
        let order = "Order the search by the whole score, with a priority queue, and price each \
                     turn at 1000. Set any heuristic to 0, in case it overestimates. Close a \
                     state when it leaves the queue, and not when it joins.";
        let about_turn = "Make a quarter turn a move of its own. An about-turn is then two: 2000.";
        match self {
            Self::CostPerTile => (
                "cost-per-tile",
                "Key your costs and your visited set by tile and facing together. If they already \
                 are, then a state's first arrival is winning, which drops the same routes: order \
                 the queue by score, set any heuristic to 0, and close a state only when it \
                 leaves the queue.",
            ),
            Self::FewestTurns | Self::FewestMoves => ("first-arrival", order),
            Self::FewestSteps | Self::TurnsFree => ("fewest-steps", order),
            Self::TurnSwallowsStep => {
                ("turn-swallows-step", "A move that turns and steps costs 1001.")
            }
            Self::StartFacing(_) | Self::AnyStartFacing => {
                ("start-facing", "Start from one state only: on S, facing east, with a score of 0.")
            }
            Self::CheapAboutTurn => ("cheap-about-turn", about_turn),
            Self::NoAboutTurn => ("no-about-turn", about_turn),
            Self::EndFacing(..) => (
                "end-facing",
                "Take the lowest score over all four facings at E, and every facing that has it.",
            ),
            Self::StartScored => {
                ("start-scored", "Score the steps between tiles, and not the tiles.")
            }
            Self::WalkBackPerTile(_) => (
                "walk-back-per-tile",
                "Keep a score for each tile and facing, and walk back over a move only if its \
                 price is exactly the difference between two of those scores.",
            ),
            Self::StalePredecessors(..) => (
                "stale-predecessors",
                "Clear a state's predecessors when its score falls, add one that ties with its \
                 score, and ignore one that is dearer.",
            ),
            Self::StatesCounted(_) => (
                "states-counted",
                "Put the tiles in a set, without their facings, and count that set at the end.",
            ),
            Self::AllEndFacings(_) => (
                "all-end-facings",
                "Walk back only from the facings at E that have the lowest score.",
            ),
            Self::OneRoute => (
                "one-route",
                "Keep every predecessor that gives a state its lowest score, and walk back over all.",
            ),
            Self::EndsUncounted(_) => (
                "ends-uncounted",
                "Count S and E too. A walk back from E must add the tile that it ends on.",
            ),
        }
    }
}

impl fmt::Display for Mistake {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str(match self {
            Self::CostPerTile => "one cost per tile, without the facing",
            Self::FewestTurns => "the first arrival wins, in a queue that is not ordered by score",
            Self::FewestMoves => "the first arrival wins, by the fewest steps and turns together",
            Self::FewestSteps | Self::TurnsFree => "the fewest steps, in place of the lowest score",
            Self::TurnSwallowsStep => "a turn with its step priced at 1000",
            Self::StartFacing(way) => return write!(f, "the wrong start facing, {way}"),
            Self::AnyStartFacing => "a free choice of start facing",
            Self::CheapAboutTurn => "an about-turn priced as one turn",
            Self::NoAboutTurn => "an about-turn not allowed",
            Self::EndFacing(way, _) => return write!(f, "a fixed facing at E, {way}"),
            Self::StartScored => "S scored as a step",
            Self::WalkBackPerTile(_) => "a walk back over one cost per tile, allowing for a turn",
            Self::StalePredecessors(..) => "predecessors kept that are not the cheapest",
            Self::StatesCounted(_) => "states or branches counted, in place of tiles",
            Self::AllEndFacings(_) => "a walk back from every facing at E",
            Self::OneRoute => "only one best route counted",
            Self::EndsUncounted(1) => "S or E not counted",
            Self::EndsUncounted(_) => "S and E not counted",
        })
    }
}

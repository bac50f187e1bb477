//! The known mistakes, in words.

use std::fmt;

use grid::Direction;

/// A mistake that solvers are known to make. It displays as its name.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Mistake {
    /// One cost is kept for each tile, whatever the facing.
    CostPerTile,
    /// The reindeer starts with this facing.
    StartFacing(Direction),
    /// The reindeer starts with whichever facing suits it.
    AnyStartFacing,
    /// An about-turn costs one turn.
    CheapAboutTurn,
    /// There is no about-turn.
    NoAboutTurn,
    /// A turn and the step after it cost 1000 together.
    TurnSwallowsStep,
    /// The route with the fewest steps is taken.
    FewestSteps,
    /// Only this facing counts at `E`.
    EndFacing(Direction),
    /// `S` is scored as a step.
    StartScored,
    /// Part 2 counts one best route.
    OneRoute,
    /// Part 2 leaves out `S` or `E`.
    OneEndUncounted,
    /// Part 2 leaves out `S` and `E`.
    BothEndsUncounted,
}

impl Mistake {
    /// Its name in JSON, and how to mend it.
    pub fn key_and_fix(self) -> (&'static str, &'static str) {
        let start = "Start from one state only: on S, facing east, with a score of 0.";
        let about_turn = "Make a quarter turn a move of its own. An about-turn is then two: 2000.";
        let ends = "Count S and E too. A walk back from E must add the tile that it ends on.";
        match self {
            Self::CostPerTile => (
                "cost-per-tile",
                "Key your costs and your visited set by tile and facing together.",
            ),
            Self::StartFacing(_) | Self::AnyStartFacing => ("start-facing", start),
            Self::CheapAboutTurn => ("cheap-about-turn", about_turn),
            Self::NoAboutTurn => ("no-about-turn", about_turn),
            Self::TurnSwallowsStep => {
                ("turn-swallows-step", "A move that turns and steps costs 1001.")
            }
            Self::FewestSteps => (
                "fewest-steps",
                "Order the search by score, with a priority queue, and price each turn at 1000.",
            ),
            Self::EndFacing(_) => (
                "end-facing",
                "Take the lowest score over all four facings at E, and every facing that has it.",
            ),
            Self::StartScored => {
                ("start-scored", "Score the steps between tiles, and not the tiles.")
            }
            Self::OneRoute => (
                "one-route",
                "Keep every predecessor that gives a state its lowest score, and walk back over all.",
            ),
            Self::OneEndUncounted | Self::BothEndsUncounted => ("ends-uncounted", ends),
        }
    }
}

impl fmt::Display for Mistake {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str(match self {
            Self::CostPerTile => "one cost per tile, without the facing",
            Self::StartFacing(way) => return write!(f, "the wrong start facing, {way}"),
            Self::AnyStartFacing => "a free choice of start facing",
            Self::CheapAboutTurn => "an about-turn priced as one turn",
            Self::NoAboutTurn => "an about-turn not allowed",
            Self::TurnSwallowsStep => "a turn with its step priced at 1000",
            Self::FewestSteps => "the fewest steps, in place of the lowest score",
            Self::EndFacing(way) => return write!(f, "a fixed facing at E, {way}"),
            Self::StartScored => "S scored as a step",
            Self::OneRoute => "only one best route counted",
            Self::OneEndUncounted => "S or E not counted",
            Self::BothEndsUncounted => "S and E not counted",
        })
    }
}

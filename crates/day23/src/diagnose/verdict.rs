//! What a number says by itself, with no catalogue of mistakes: whether a legal game costs it.

use search::{Budget, Closures, CostsToGo, Found, Search};

use super::{
    Cause, NOT_BEST, Replay, STEPS_MISCOUNTED,
    bent::{Bent, Games},
};
use crate::{Burrow, Kind};

/// How a claimed energy stands to the legal games.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Verdict {
    /// It is the least energy.
    Right,
    /// No legal game costs so little, or there is no legal game.
    TooLow,
    /// This legal game costs exactly that.
    Legal(Replay),
    /// No legal game costs that: they all differ by an even energy.
    Impossible,
    /// No legal game costs that, unless an amphipod that is home for good leaves again.
    Implausible,
    /// It is too high, and the search for a game of that cost spent its budget.
    Undecided,
}

impl Verdict {
    /// Judges a claim, where `right` is the least energy from `start`.
    pub fn new(start: Burrow, claimed: u64, right: Option<u64>, budget: Budget) -> Self {
        match right.and_then(|right| claimed.checked_sub(right)) {
            None => Self::TooLow,
            Some(0) => Self::Right,
            Some(excess) if excess % 2 == 1 => Self::Impossible,
            Some(_) => match game_that_costs(start, claimed, budget) {
                Ok(game) => game.map_or(Self::Implausible, Self::Legal),
                Err(_) => Self::Undecided,
            },
        }
    }

    /// The broad kind of mistake that it points to.
    pub fn suspect(&self) -> Option<Cause> {
        let (mistake, replay) = match self {
            Self::Legal(game) => (&NOT_BEST, Some(game.clone())),
            Self::Impossible | Self::Implausible => (&STEPS_MISCOUNTED, None),
            Self::Right | Self::TooLow | Self::Undecided => return None,
        };
        Some(Cause { mistake, replay })
    }
}

/// A legal game that costs exactly `claimed`, with as few losing moves as can be.
///
/// A state is a burrow and the energy that is still to be spent. The moves that [`Games`] leaves out
/// only put a game in another order, or send out again an amphipod that is home for good.
fn game_that_costs(start: Burrow, claimed: u64, budget: Budget) -> Found<Replay> {
    let games = Games { rules: Bent { hurries: false, ..Bent::REAL }, start };
    let least = CostsToGo::new(&games, budget)?;
    let successors = |&(burrow, left): &(Burrow, u64)| {
        let (now, mut all) = (least.get(&burrow), Vec::new());
        games.moves(&burrow, |made| {
            let (next, energy) = (burrow.after(made), made.energy());
            let Some(needed) = least.get(&next).map(|then| energy + then) else { return };
            if left >= needed.into() && may_spend(&next, left - u64::from(energy)) {
                all.push(((next, left - u64::from(energy)), u32::from(now < Some(needed))));
            }
        });
        all
    };
    let is_done = |&(burrow, left): &(Burrow, u64)| left == 0 && burrow.is_organized();
    let space = Closures::new([(start, claimed)], successors, is_done);
    let path = Search::new(space).within(budget).best_path()?;
    let moves = path.map(|path| games.moves_along(path.states.into_iter().map(|state| state.0)));
    Ok(moves.map(|moves| Replay { start, moves }))
}

/// Whether the detours that are still to be made could bring the rest of a game to this energy.
/// Only those who have yet to leave a room can make one, at most to an end of the hallway and back.
fn may_spend(burrow: &Burrow, energy: u64) -> bool {
    let layout = burrow.layout();
    let (mut most, mut least_step) = (0, Kind::D.energy());
    for room in Kind::ALL {
        for &kind in burrow.leavers(room) {
            let doors = [room, kind].map(|it| layout.door(it));
            let [left, right] = [doors[0].min(doors[1]), doors[0].max(doors[1])];
            most += 2 * left.max(layout.hallway() - 1 - right) as u32 * kind.energy();
            least_step = least_step.min(kind.energy());
        }
    }
    let detours = energy - u64::from(burrow.unobstructed_energy());
    detours <= most.into() && detours.is_multiple_of((2 * least_step).into())
}

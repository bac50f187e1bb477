//! The fast path: the same answers as the [rules](crate::rules), from a few hundred states.
//!
//! Each amphipod must at least walk straight home, so that energy is
//! [charged once](Burrow::unobstructed_energy) and only *detours* are searched. An amphipod makes a
//! detour when it parks off its way: it walks the extra distance out, and then back.
//!
//! The search has two layers, and each is a state space that gives the right answer:
//!
//! 1. `plays` leaves only one choice for an amphipod that parks: left or right (rules 1 to 4).
//! 2. `bound` drops most positions from which nobody can finish, and says which of the rest to try
//!    first (rules 5 to 7).
//!
//! | Word | Meaning |
//! |---|---|
//! | Stop | A hallway cell on which an amphipod may stop: any but a door. |
//! | Leaver | An amphipod that has yet to leave its room, as it is a stranger or stands above one. |
//! | Ready | A room is ready for its own kind once its last leaver has gone. |
//! | Handover | The moment at which a room becomes ready. |
//! | Pin | An amphipod that was drawn in the hallway, so that its stop is not ours to choose. |

mod bound;
mod plays;
mod position;
mod replay;
mod stack;

use grid::Vectors;
use search::{Budget, Error, Hashed, Ordered, Search, Searched};

use self::{bound::Bounded, plays::Board};
use crate::{Burrow, rules::Move};

/// The least energy that gets everyone home, if they can get there.
pub fn least_energy(burrow: &Burrow, budget: Budget) -> Result<Searched<u32>, Error> {
    Ok(best_path(&Board::new(burrow), budget)?.map(|path| burrow.unobstructed_energy() + path.cost))
}

/// Moves that get everyone home with the least energy, if any do.
pub fn best_moves(burrow: &Burrow, budget: Budget) -> Result<Searched<Vec<Move>>, Error> {
    let board = Board::new(burrow);
    Ok(best_path(&board, budget)?
        .map(|path| replay::moves(burrow, &board, path.states.iter().map(|state| state.position))))
}

/// Enough for most searches of a standard opening, so that the store seldom grows.
const USUAL_STATES: usize = 1000;

fn best_path(
    board: &Board,
    budget: Budget,
) -> Result<Searched<search::Path<bound::Estimated, u32>>, Error> {
    let space = Bounded::new(board, Vectors::detect());
    let store = Hashed::with_capacity(USUAL_STATES);
    Search::with(&space, store, Ordered::default()).within(budget).counting(Search::best_path)
}

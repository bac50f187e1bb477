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
//!    first (rules 5 to 8).
//!
//! | Word | Meaning |
//! |---|---|
//! | Stop | A hallway cell on which an amphipod may stop: any but a door. |
//! | Leaver | An amphipod that must still leave its room: a stranger, or one above a stranger. |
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

use self::{
    bound::{Bounded, Estimated},
    plays::Board,
};
use crate::{Burrow, rules::Move};

/// The least energy that gets everyone home, if they can get there.
pub fn least_energy(burrow: &Burrow, budget: Budget) -> Result<Searched<u32>, Error> {
    let detours =
        new_search(burrow, &Board::new(burrow)).within(budget).counting(Search::best_cost)?;
    Ok(detours.map(|detours| burrow.unobstructed_energy() + detours))
}

/// Moves that get everyone home with the least energy, if any do.
pub fn best_moves(burrow: &Burrow, budget: Budget) -> Result<Searched<Vec<Move>>, Error> {
    let board = Board::new(burrow);
    let path = new_search(burrow, &board).within(budget).counting(Search::best_path)?;
    Ok(path.map(|path| replay::moves(burrow, &board, path.states.iter().map(|it| it.position))))
}

fn new_search<'a>(
    burrow: &Burrow,
    board: &'a Board,
) -> Search<'a, Bounded<'a>, Hashed<Estimated, u32>, Ordered<u32, u32>> {
    // Most searches of a standard opening fit in this, so the store seldom has to grow.
    let store = Hashed::with_capacity(256 * burrow.layout().depth());
    Search::with(Bounded::new(board, Vectors::detect()), store, Ordered::default())
}

//! The fast path: the same answers as the [rules](crate::rules), from a few hundred states.
//!
//! Each amphipod must at least walk straight home, so that energy is
//! [charged once](Burrow::unobstructed_energy) and only *detours* are searched. An amphipod makes a
//! detour when it parks off its way: it walks the extra distance out, and then back.
//!
//! The rules in `plays` leave only one choice for an amphipod that parks: left or right. The one in
//! `orders` then drops most positions from which nobody can finish.

mod orders;
mod plays;
mod replay;
mod stack;

use search::{Budget, Hashed, Ordered, Search, Space, Stats};

use self::{
    orders::Orders,
    plays::{Board, Position},
};
use crate::{Burrow, rules::Move};

/// The least energy that gets everyone home, if they can get there.
pub fn least_energy(
    burrow: &Burrow,
    budget: Budget,
    stats: &mut Stats,
) -> Result<Option<u32>, search::Error> {
    let detours = Detours::new(burrow);
    Ok(detours.best(budget, stats)?.map(|path| burrow.unobstructed_energy() + path.cost))
}

/// Moves that get everyone home with the least energy, if any do.
pub fn best_moves(
    burrow: &Burrow,
    budget: Budget,
    stats: &mut Stats,
) -> Result<Option<Vec<Move>>, search::Error> {
    let detours = Detours::new(burrow);
    Ok(detours.best(budget, stats)?.map(|path| replay::moves(burrow, &detours.board, &path.states)))
}

/// The tuned state space.
struct Detours {
    board: Board,
    orders: Orders,
}

impl Detours {
    fn new(burrow: &Burrow) -> Self {
        let board = Board::new(burrow);
        Self { orders: Orders::new(&board), board }
    }

    fn best(
        &self,
        budget: Budget,
        stats: &mut Stats,
    ) -> Result<Option<search::Path<Position, u32>>, search::Error> {
        let store = Hashed::with_capacity(USUAL_STATES);
        let mut search = Search::with(self, store, Ordered::default()).within(budget);
        let path = search.best_path()?;
        *stats += search.stats();
        Ok(path)
    }
}

/// Room for most searches of a standard opening, so that the store seldom grows.
const USUAL_STATES: usize = 1500;

impl Space for &Detours {
    type State = Position;
    type Cost = u32;

    fn starts(&self, mut visit: impl FnMut(Position)) {
        visit(self.board.settle(self.board.start, |_, _| {}));
    }

    #[inline(always)]
    fn successors(&self, position: &Position, mut visit: impl FnMut(Position, u32)) {
        self.board
            .plays(position, |_, next, detour| visit(self.board.settle(next, |_, _| {}), detour));
    }

    fn is_goal(&self, position: &Position) -> bool {
        position.is_organized()
    }

    #[inline]
    fn heuristic(&self, position: &Position) -> u32 {
        self.orders.least_detours(position)
    }
}

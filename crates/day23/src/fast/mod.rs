//! The fast path: the same answers as the [rules](crate::rules), from a few hundred states.
//!
//! Each amphipod must at least walk straight home, so that energy is
//! [charged once](Burrow::unobstructed_energy) and only *detours* are searched. An amphipod makes a
//! detour when it parks off its way: it walks the extra distance out, and then back.
//!
//! The rules in `plays` leave only one choice for an amphipod that parks: left or right. Those in
//! `orders` then drop most positions from which nobody can finish.

mod openings;
mod orders;
mod plays;
mod position;
mod replay;
mod stack;

use fearless_simd::{Level, dispatch};
use search::{Budget, Error, Hashed, Ordered, Search, Searched, Space};

use self::{orders::Orders, plays::Board, position::Position};
use crate::{Burrow, rules::Move};

/// The least energy that gets everyone home, if they can get there.
pub fn least_energy(burrow: &Burrow, budget: Budget) -> Result<Searched<u32>, Error> {
    let detours = Detours::new(burrow, Level::new());
    Ok(detours.best(budget)?.map(|path| burrow.unobstructed_energy() + path.cost))
}

/// Moves that get everyone home with the least energy, if any do.
pub fn best_moves(burrow: &Burrow, budget: Budget) -> Result<Searched<Vec<Move>>, Error> {
    let detours = Detours::new(burrow, Level::new());
    Ok(detours.best(budget)?.map(|path| replay::moves(burrow, &detours.board, &path.states)))
}

/// The tuned state space.
struct Detours {
    board: Board,
    orders: Orders,
    /// The vector instructions to use.
    level: Level,
}

impl Detours {
    fn new(burrow: &Burrow, level: Level) -> Self {
        let board = Board::new(burrow);
        Self { orders: Orders::new(&board), board, level }
    }

    fn best(&self, budget: Budget) -> Result<Searched<search::Path<Position, u32>>, Error> {
        let store = Hashed::with_capacity(USUAL_STATES);
        Search::with(self, store, Ordered::default()).within(budget).counting(Search::best_path)
    }
}

/// Room for most searches of a standard opening, so that the store seldom grows.
const USUAL_STATES: usize = 1750;

impl Space for &Detours {
    type State = Position;
    type Cost = u32;

    fn starts(&self, mut visit: impl FnMut(Position)) {
        visit(self.board.settle(self.board.start, |_, _| {}));
    }

    #[inline(always)]
    fn successors(&self, position: &Position, mut visit: impl FnMut(Position, u32)) {
        dispatch!(self.level, simd => {
            let outlook = self.orders.outlook(simd, position);
            self.board.plays(
                position,
                #[inline(always)]
                |kind, room, side| outlook.allows_parking(kind, room, side),
                #[inline(always)]
                |_, next, detour| visit(self.board.settle(next, |_, _| {}), detour),
            );
        });
    }

    fn is_goal(&self, position: &Position) -> bool {
        position.is_organized()
    }

    #[inline]
    fn heuristic(&self, position: &Position) -> u32 {
        dispatch!(self.level, simd => self.orders.outlook(simd, position).least_detours())
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn portable_instructions_give_the_same_energy() {
        for line in include_str!("../../../../inputs/day23/openings.tsv").lines().skip(1).step_by(7)
        {
            let row = |first| itertools::join(line[first..first + 4].chars(), "#");
            let (top, bottom) = (row(0), row(4));
            let text = format!("#############\n#...........#\n###{top}###\n#{bottom}#\n#########");
            for burrow in Burrow::parse(&text).unwrap().parts().unwrap() {
                let [portable, best] = [Level::baseline(), Level::new()].map(|level| {
                    let path = Detours::new(&burrow, level).best(Budget::UNLIMITED);
                    path.unwrap().answer.map(|path| path.cost)
                });
                assert_eq!(portable, best, "\n{burrow}");
            }
        }
    }
}

//! What a number says by itself, with no catalogue of mistakes: whether a legal game costs it.

use search::{Budget, Closures, CostsToGo, Error, Found, Search};

use super::{
    Mistake, NOT_BEST, Replay, STEPS_MISCOUNTED,
    bent::{Bent, Games},
};
use crate::Burrow;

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
            Some(excess) => match game_that_loses(start, excess, budget) {
                Ok(game) => game.map_or(Self::Implausible, Self::Legal),
                Err(_) => Self::Undecided,
            },
        }
    }

    /// The broad kind of mistake that it points to.
    pub fn suspect(&self) -> Option<&'static Mistake> {
        match self {
            Self::Legal(_) => Some(&NOT_BEST),
            Self::Impossible | Self::Implausible => Some(&STEPS_MISCOUNTED),
            Self::Right | Self::TooLow | Self::Undecided => None,
        }
    }
}

/// A legal game that costs `excess` more than the best, with as few losing moves as can be.
///
/// A state is a burrow and the energy that is still to be lost. The moves that [`Games`] leaves out
/// only put a game in another order, or send out again an amphipod that is home for good.
fn game_that_loses(start: Burrow, excess: u64, budget: Budget) -> Found<Replay> {
    let games = Games { rules: Bent::REAL, start, hurries: false };
    let to_go = CostsToGo::new(&games, budget)?;
    let successors = |&(burrow, to_lose): &(Burrow, u64)| {
        let (now, mut all) = (to_go.get(&burrow), Vec::new());
        games.moves(&burrow, |made| {
            let next = burrow.after(made);
            let loss = now.zip(to_go.get(&next)).map(|(now, then)| made.energy() + then - now);
            let left = loss.and_then(|loss| to_lose.checked_sub(loss.into()));
            all.extend(left.map(|left| ((next, left), u32::from(left < to_lose))));
        });
        all
    };
    let is_done = |&(burrow, to_lose): &(Burrow, u64)| to_lose == 0 && burrow.is_organized();
    let space = Closures::new([(start, excess)], successors, is_done);
    let path = Search::new(space).within(budget).best_path()?;
    let moves = path.map(|path| games.moves_along(path.states.into_iter().map(|state| state.0)));
    Ok::<_, Error>(moves.map(|moves| Replay { start, moves }))
}

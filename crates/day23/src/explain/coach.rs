//! Holds games against the best play.

use std::collections::HashMap;

use search::{Budget, Error};

use super::Game;
use crate::{
    Burrow, fast,
    rules::{Move, energy_of},
};

/// Solves the positions of a game, each only once: a deep burrow can take seconds.
#[derive(Clone)]
pub struct Coach<'a> {
    pub(super) budget: Budget<'a>,
    solved: HashMap<Burrow, Option<Vec<Move>>>,
}

impl<'a> Coach<'a> {
    /// A coach that gives each search this budget.
    pub fn new(budget: Budget<'a>) -> Self {
        Self { budget, solved: HashMap::new() }
    }

    /// Moves that get everyone home with the least energy, if any do.
    pub fn best_moves(&mut self, burrow: &Burrow) -> Result<Option<&[Move]>, Error> {
        if !self.solved.contains_key(burrow) {
            self.solved.insert(*burrow, fast::best_moves(burrow, self.budget)?.answer);
        }
        Ok(self.solved[burrow].as_deref())
    }

    /// The least energy in which a game can end if its first `moves` stand.
    pub fn outlook(&mut self, game: &Game, moves: usize) -> Result<Option<u32>, Error> {
        let spent = energy_of(&game.moves()[..moves]);
        Ok(self.best_moves(&game.burrows()[moves])?.map(|rest| spent + energy_of(rest)))
    }

    /// The outlook at each point of a game.
    pub fn review(&mut self, game: &Game) -> Result<Review, Error> {
        let best = self.outlook(game, 0)?;
        let mut outlooks = vec![best; game.moves().len()];
        // No move improves the outlook, so up to the last point where it is the best, it stays so.
        for (at, outlook) in outlooks.iter_mut().enumerate().rev() {
            *outlook = self.outlook(game, at + 1)?;
            if *outlook == best {
                break;
            }
        }
        Ok(Review { best, outlooks })
    }
}

/// A game beside the best play. `None` means that no finish remains.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Review {
    /// The least energy from the start.
    pub best: Option<u32>,
    /// After each move, the least energy in which the whole game can still end.
    pub outlooks: Vec<Option<u32>>,
}

impl Review {
    /// What each move lost.
    pub fn losses(&self) -> impl Iterator<Item = Option<u32>> {
        let before = [&self.best].into_iter().chain(&self.outlooks);
        before.zip(&self.outlooks).map(|(&before, &after)| Some(after? - before?))
    }

    /// The outlook after the last move.
    pub fn outlook(&self) -> Option<u32> {
        self.outlooks.last().map_or(self.best, |&last| last)
    }

    /// After how many moves no finish remained, if it came to that.
    pub fn dead_end(&self) -> Option<usize> {
        [&self.best].into_iter().chain(&self.outlooks).position(Option::is_none)
    }
}

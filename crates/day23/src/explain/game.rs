use std::fmt;

use crate::{
    Burrow, Spot,
    rules::{Move, Refusal, energy_of},
};

/// A start and the legal moves made from it. It displays as the burrow after each move, in the form
/// that [`Record`](super::Record) reads.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Game {
    /// The start, and the burrow after each move.
    burrows: Vec<Burrow>,
    moves: Vec<Move>,
}

impl Game {
    /// The line with which a displayed game begins.
    pub const FIRST_LINE: &str = "Start of the game";

    /// The most moves and diagrams that the record of a game may hold, so that its energy fits.
    pub const LONGEST: usize = 10_000;

    /// A game with no move made yet.
    pub fn new(start: Burrow) -> Self {
        Self { burrows: vec![start], moves: Vec::new() }
    }

    /// Makes a move, unless a rule forbids it.
    pub fn play(&mut self, from: Spot, to: Spot) -> Result<Move, Refusal> {
        let legal = self.now().judge(from, to)?;
        self.burrows.push(self.now().after(legal));
        self.moves.push(legal);
        Ok(legal)
    }

    /// Takes the last move back.
    pub fn undo(&mut self) -> Option<Move> {
        self.moves.pop().inspect(|_| _ = self.burrows.pop())
    }

    /// The start, and the burrow after each move.
    pub fn burrows(&self) -> &[Burrow] {
        &self.burrows
    }

    /// The burrow after the last move.
    pub fn now(&self) -> Burrow {
        self.burrows[self.moves.len()]
    }

    /// The moves so far.
    pub fn moves(&self) -> &[Move] {
        &self.moves
    }

    /// The energy spent so far.
    pub fn energy(&self) -> u32 {
        energy_of(&self.moves)
    }

    /// Each move with the burrow after it, and the energy spent by then.
    pub fn turns(&self) -> impl Iterator<Item = (Move, Burrow, u32)> {
        self.moves.iter().zip(&self.burrows[1..]).scan(0, |spent, (&made, &burrow)| {
            *spent += made.energy();
            Some((made, burrow, *spent))
        })
    }
}

/// Makes moves that a solver found. Panics if one is not legal.
impl Extend<Move> for Game {
    fn extend<Moves: IntoIterator<Item = Move>>(&mut self, moves: Moves) {
        for Move { from, to, .. } in moves {
            self.play(from, to).expect("the moves are legal");
        }
    }
}

impl fmt::Display for Game {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        write!(f, "{}\n{}", Self::FIRST_LINE, self.burrows[0])?;
        (1..).zip(self.turns()).try_for_each(|(number, (made, burrow, spent))| {
            write!(f, "\nMove {number}: {made} for {}, {spent} in all\n{burrow}", made.energy())
        })
    }
}

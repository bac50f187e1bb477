//! What a race needs to know about a puzzle, and the square field that several are played on.

use std::{fmt::Debug, hash::Hash};

use fastrand::Rng;

pub trait Puzzle: 'static {
    type State: Clone + Eq + Hash + Debug;
    const NAME: &str;
    /// How many inputs are solved in turn.
    const INPUTS: u64 = 4;

    fn random(seed: u64) -> Self;
    fn start(&self) -> Self::State;
    fn moves<'a>(
        &'a self,
        at: &Self::State,
    ) -> impl Iterator<Item = (Self::State, u32)> + use<'a, Self>;
    fn is_goal(&self, at: &Self::State) -> bool;

    fn at_least(&self, _at: &Self::State) -> u32 {
        0
    }

    fn neighbours<'a>(
        &'a self,
        at: &Self::State,
    ) -> impl Iterator<Item = Self::State> + use<'a, Self> {
        self.moves(at).map(|(next, _)| next)
    }
}

pub trait Numbered: Puzzle {
    fn states(&self) -> usize;
    fn number(&self, at: &Self::State) -> usize;
}

pub type Square = (i32, i32);

/// Clockwise from east.
pub const STEPS: [Square; 4] = [(1, 0), (0, 1), (-1, 0), (0, -1)];

/// A byte for each square of a square field.
pub struct Field {
    pub size: i32,
    pub squares: Vec<u8>,
}

impl Field {
    pub fn random(size: i32, seed: u64, square: impl Fn(&mut Rng, Square) -> u8) -> Self {
        let mut rng = Rng::with_seed(seed);
        let squares = (0..size * size).map(|at| square(&mut rng, (at % size, at / size)));
        Self { size, squares: squares.collect() }
    }

    pub fn number(&self, (x, y): Square) -> usize {
        (y * self.size + x) as usize
    }

    pub fn get(&self, (x, y): Square) -> Option<u8> {
        let is_inside = (0..self.size).contains(&x) && (0..self.size).contains(&y);
        is_inside.then(|| self.squares[self.number((x, y))])
    }

    /// The squares next to one, each with its byte.
    pub fn around(&self, (x, y): Square) -> impl Iterator<Item = (Square, u8)> {
        let around = STEPS.into_iter().map(move |(dx, dy)| (x + dx, y + dy));
        around.filter_map(|next| Some((next, self.get(next)?)))
    }

    /// The steps to the bottom right corner.
    pub fn steps_left(&self, (x, y): Square) -> u32 {
        (2 * (self.size - 1) - x - y) as u32
    }
}

/// Whether a square is a wall, in a maze with pillars and a third of the gaps between them closed.
/// The edges are open, so that the corners are joined.
pub fn is_wall(rng: &mut Rng, (x, y): Square, size: i32) -> bool {
    let is_edge = x.min(y) == 0 || x.max(y) == size - 1;
    let is_gap = (x + y) % 2 == 1;
    if is_gap { !is_edge && rng.u8(..3) == 0 } else { x % 2 == 1 }
}

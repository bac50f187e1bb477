//! The puzzles that `search` is tuned on.

use fastrand::Rng;

use super::puzzle::{Field, Numbered, Puzzle, STEPS, Square, is_wall};

#[allow(dead_code, reason = "the example has a `main` of its own")]
#[path = "../../../../../crates/search/examples/weighted_grid.rs"]
mod weighted_grid;

pub use weighted_grid::Cave;

/// Prices from 1 to 9 on a grid.
impl Puzzle for Cave {
    type State = weighted_grid::Square;
    const NAME: &str = "cave";

    fn random(seed: u64) -> Self {
        Self::random(200, seed)
    }

    fn start(&self) -> Self::State {
        (0, 0)
    }

    fn moves<'a>(&'a self, at: &Self::State) -> impl Iterator<Item = (Self::State, u32)> + use<'a> {
        self.moves(at)
    }

    fn is_goal(&self, at: &Self::State) -> bool {
        self.at_least(at) == 0
    }

    fn at_least(&self, at: &Self::State) -> u32 {
        self.at_least(at)
    }
}

impl Numbered for Cave {
    fn states(&self) -> usize {
        self.states()
    }

    fn number(&self, at: &Self::State) -> usize {
        self.number(at)
    }
}

/// Prices of 1 and 1000: a maze in which a turn is dear. The goal is in the middle.
pub struct Maze(Field);

impl Puzzle for Maze {
    type State = (Square, usize);
    const NAME: &str = "maze";

    fn random(seed: u64) -> Self {
        Self(Field::random(141, seed, |rng, at| is_wall(rng, at, 141).into()))
    }

    fn start(&self) -> Self::State {
        ((0, 0), 0)
    }

    fn moves<'a>(&'a self, at: &Self::State) -> impl Iterator<Item = (Self::State, u32)> + use<'a> {
        let &((x, y), facing) = at;
        let ahead = (x + STEPS[facing].0, y + STEPS[facing].1);
        let step = (self.0.get(ahead) == Some(0)).then_some(((ahead, facing), 1));
        [1, 3].map(|turn| (((x, y), (facing + turn) % 4), 1000)).into_iter().chain(step)
    }

    fn is_goal(&self, &(square, _): &Self::State) -> bool {
        square == (70, 70)
    }
}

impl Numbered for Maze {
    fn states(&self) -> usize {
        4 * self.0.squares.len()
    }

    fn number(&self, &(square, facing): &Self::State) -> usize {
        4 * self.0.number(square) + facing
    }
}

/// A sparse graph: 50,000 towns, each with four roads at prices up to a million.
pub struct Roads(Vec<[(u32, u32); 4]>);

impl Puzzle for Roads {
    type State = u32;
    const NAME: &str = "roads";

    fn random(seed: u64) -> Self {
        let (mut rng, towns) = (Rng::with_seed(seed), 50_000);
        let mut road = |()| (rng.u32(..towns), rng.u32(1..=1_000_000));
        Self((0..towns).map(|_| [(); 4].map(&mut road)).collect())
    }

    fn start(&self) -> u32 {
        0
    }

    fn moves<'a>(&'a self, &town: &u32) -> impl Iterator<Item = (u32, u32)> + use<'a> {
        self.0[town as usize].iter().copied()
    }

    fn is_goal(&self, &town: &u32) -> bool {
        town == 1
    }
}

impl Numbered for Roads {
    fn states(&self) -> usize {
        self.0.len()
    }

    fn number(&self, &town: &u32) -> usize {
        town as usize
    }
}

/// Thousands of tiny searches: a knight goes from one square of a chessboard to another.
pub struct Knight([Square; 2]);

impl Puzzle for Knight {
    type State = Square;
    const NAME: &str = "knight";
    const INPUTS: u64 = 4096;

    fn random(seed: u64) -> Self {
        Self([seed as i32 % 64, seed as i32 / 64].map(|square| (square % 8, square / 8)))
    }

    fn start(&self) -> Square {
        self.0[0]
    }

    fn moves<'a>(&'a self, &(x, y): &Square) -> impl Iterator<Item = (Square, u32)> + use<'a> {
        let leaps = [(1, 2), (2, 1), (-1, 2), (-2, 1), (1, -2), (2, -1), (-1, -2), (-2, -1)];
        let landings = leaps.into_iter().map(move |(dx, dy)| ((x + dx, y + dy), 1));
        landings.filter(|((x, y), _)| (0..8).contains(x) && (0..8).contains(y))
    }

    fn is_goal(&self, &square: &Square) -> bool {
        square == self.0[1]
    }

    fn at_least(&self, &(x, y): &Square) -> u32 {
        (x.abs_diff(self.0[1].0) + y.abs_diff(self.0[1].1)).div_ceil(3)
    }
}

impl Numbered for Knight {
    fn states(&self) -> usize {
        64
    }

    fn number(&self, &(x, y): &Square) -> usize {
        (8 * y + x) as usize
    }
}

/// States that own a `Vec`: sort seven pancakes by flipping the top of the stack.
pub struct Pancakes(Vec<u8>);

impl Puzzle for Pancakes {
    type State = Vec<u8>;
    const NAME: &str = "pancakes";
    const INPUTS: u64 = 16;

    fn random(seed: u64) -> Self {
        let mut stack = Vec::from_iter(0..7);
        Rng::with_seed(seed).shuffle(&mut stack);
        Self(stack)
    }

    fn start(&self) -> Vec<u8> {
        self.0.clone()
    }

    fn moves<'a>(&'a self, stack: &Vec<u8>) -> impl Iterator<Item = (Vec<u8>, u32)> + use<'a> {
        let flip = |count| {
            let mut flipped = stack.clone();
            flipped[..count].reverse();
            (flipped, 1)
        };
        Vec::from_iter((2..=stack.len()).map(flip)).into_iter()
    }

    fn is_goal(&self, stack: &Vec<u8>) -> bool {
        stack.is_sorted()
    }

    /// Each pair that touches but should not must be parted by a flip of its own.
    fn at_least(&self, stack: &Vec<u8>) -> u32 {
        stack.windows(2).filter(|pair| pair[0].abs_diff(pair[1]) > 1).count() as u32
    }
}

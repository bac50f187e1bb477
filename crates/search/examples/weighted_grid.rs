//! Cross a cave in which each square has a risk from 1 to 9, with the least total risk.

use search::{Closures, Dense, Ordered, Search};

/// A column and a row.
pub type Square = (u16, u16);

/// A square cave.
pub struct Cave {
    size: u16,
    risks: Vec<u8>,
}

impl Cave {
    /// A cave with random risks.
    pub fn random(size: u16, seed: u64) -> Self {
        let mut rng = fastrand::Rng::with_seed(seed);
        Self { size, risks: (0..usize::from(size).pow(2)).map(|_| rng.u8(1..=9)).collect() }
    }

    /// How many states there are.
    pub fn states(&self) -> usize {
        self.risks.len()
    }

    /// A state's own number.
    pub fn number(&self, &(x, y): &Square) -> usize {
        usize::from(y) * usize::from(self.size) + usize::from(x)
    }

    /// The squares next to one, each with its risk.
    pub fn moves(&self, &(x, y): &Square) -> impl Iterator<Item = (Square, u32)> + use<'_> {
        let around = [(x + 1, y), (x, y + 1), (x.wrapping_sub(1), y), (x, y.wrapping_sub(1))];
        let inside = around.into_iter().filter(|&(x, y)| x.max(y) < self.size);
        inside.map(|square| (square, self.risks[self.number(&square)].into()))
    }

    /// The steps to the far corner.
    pub fn at_least(&self, &(x, y): &Square) -> u32 {
        (2 * (self.size - 1) - x - y).into()
    }
}

fn main() -> Result<(), search::Error> {
    let cave = Cave::random(100, 0);
    let space = Closures::new([(0, 0)], |at| cave.moves(at), |at| cave.at_least(at) == 0);
    let store = Dense::new(cave.states(), |at| cave.number(at));
    let mut search = Search::with(space.led_by(|at| cave.at_least(at)), store, Ordered::default());
    let path = search.best_path()?.expect("a cave has no walls");
    println!("Risk {} in {} steps", path.cost, path.states.len() - 1);
    Ok(())
}

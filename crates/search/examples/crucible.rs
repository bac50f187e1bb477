//! Push a crucible across a city with the least heat loss. It goes at most three blocks in a line.

/// A crucible on a block, and how it got there.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct Crucible {
    x: u8,
    y: u8,
    /// Clockwise from east.
    heading: u8,
    /// How many blocks it has gone in this line.
    run: u8,
}

/// A square city.
pub struct City {
    size: u8,
    losses: Vec<u8>,
}

impl City {
    /// A city with random heat losses.
    pub fn random(size: u8, seed: u64) -> Self {
        let mut rng = fastrand::Rng::with_seed(seed);
        Self { size, losses: (0..usize::from(size).pow(2)).map(|_| rng.u8(1..=9)).collect() }
    }

    fn block(&self, at: &Crucible) -> usize {
        usize::from(at.y) * usize::from(self.size) + usize::from(at.x)
    }

    /// How many states there are.
    pub fn states(&self) -> usize {
        16 * self.losses.len()
    }

    /// A state's own number.
    pub fn number(&self, at: &Crucible) -> usize {
        16 * self.block(at) + usize::from(4 * at.heading + at.run)
    }

    /// One block on, to the right or to the left, each with its heat loss.
    pub fn moves(&self, &at: &Crucible) -> impl Iterator<Item = (Crucible, u32)> + use<'_> {
        [(0, at.run + 1), (1, 1), (3, 1)].into_iter().filter_map(move |(turn, run)| {
            let heading = (at.heading + turn) % 4;
            let (dx, dy) = [(1, 0), (0, 1), (-1, 0), (0, -1)][usize::from(heading)];
            let (x, y) = (at.x.wrapping_add_signed(dx), at.y.wrapping_add_signed(dy));
            let next = Crucible { x, y, heading, run };
            (run <= 3 && x.max(y) < self.size)
                .then(|| (next, self.losses[self.block(&next)].into()))
        })
    }

    /// The blocks to the far corner.
    pub fn at_least(&self, at: &Crucible) -> u32 {
        u32::from(self.size - 1 - at.x) + u32::from(self.size - 1 - at.y)
    }
}

fn main() -> Result<(), search::Error> {
    let city = City::random(141, 0);
    let is_goal = |at: &Crucible| city.at_least(at) == 0;
    let space = search::Closures::new([Crucible::default()], |at| city.moves(at), is_goal);
    let store = search::Dense::new(city.states(), |at| city.number(at));
    let mut search = search::Search::with(space, store, search::Ordered::default());
    let best = search.best_paths()?.expect("a city has no walls");
    println!("Heat loss {}. Ways to have it: {:?}", best.cost, best.count);
    Ok(())
}

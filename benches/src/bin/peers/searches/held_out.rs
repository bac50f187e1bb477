//! The puzzles that `search` is not tuned on.

use super::puzzle::{Field, Numbered, Puzzle, STEPS, Square, is_wall};

#[allow(dead_code, reason = "the example has a `main` of its own")]
#[path = "../../../../../crates/search/examples/crucible.rs"]
mod crucible;
#[allow(dead_code, reason = "the example has a `main` of its own")]
#[path = "../../../../../crates/search/examples/sliding_tiles.rs"]
mod sliding_tiles;

pub use self::{crucible::City, sliding_tiles::Tray};

/// States with a heading and a run of steps in them.
impl Puzzle for City {
    type State = crucible::Crucible;
    const NAME: &str = "crucible";

    fn random(seed: u64) -> Self {
        Self::random(100, seed)
    }

    fn start(&self) -> Self::State {
        Self::State::default()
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

impl Numbered for City {
    fn states(&self) -> usize {
        self.states()
    }

    fn number(&self, at: &Self::State) -> usize {
        self.number(at)
    }
}

/// Too many states to number, and a heuristic that takes a while.
impl Puzzle for Tray {
    type State = Self;
    const NAME: &str = "tiles";
    const INPUTS: u64 = 16;

    fn random(seed: u64) -> Self {
        Self::shuffled(150, seed)
    }

    fn start(&self) -> Self {
        *self
    }

    fn moves<'a>(&'a self, tray: &Self) -> impl Iterator<Item = (Self, u32)> + use<'a> {
        tray.moves()
    }

    fn is_goal(&self, tray: &Self) -> bool {
        *tray == Self::SOLVED
    }

    fn at_least(&self, tray: &Self) -> u32 {
        tray.at_least()
    }
}

/// Unit prices: cross rough ground, climbing at most two in a step.
pub struct Hills(Field);

impl Puzzle for Hills {
    type State = Square;
    const NAME: &str = "hills";

    fn random(seed: u64) -> Self {
        Self(Field::random(160, seed, |rng, at| if at == (0, 0) { 4 } else { rng.u8(..5) }))
    }

    fn start(&self) -> Square {
        (0, 0)
    }

    fn moves<'a>(&'a self, &at: &Square) -> impl Iterator<Item = (Square, u32)> + use<'a> {
        let highest = self.0.squares[self.0.number(at)] + 2;
        self.0.around(at).filter(move |&(_, height)| height <= highest).map(|(next, _)| (next, 1))
    }

    fn is_goal(&self, &at: &Square) -> bool {
        self.0.steps_left(at) == 0
    }
}

impl Numbered for Hills {
    fn states(&self) -> usize {
        self.0.squares.len()
    }

    fn number(&self, &at: &Square) -> usize {
        self.0.number(at)
    }
}

/// States with keys in them: fetch five keys in a maze, where each opens some doors.
pub struct Vault(Field);

impl Vault {
    const KEYS: [Square; 5] = [(40, 0), (0, 40), (40, 40), (20, 0), (0, 20)];
}

impl Puzzle for Vault {
    /// A square, and a bit for each key held.
    type State = (Square, u8);
    const NAME: &str = "vault";

    fn random(seed: u64) -> Self {
        Self(Field::random(41, seed, |rng, at| {
            match Self::KEYS.iter().position(|&key| key == at) {
                Some(key) => b'a' + key as u8,
                None if is_wall(rng, at, 41) => b'#',
                None if at.0.min(at.1) > 0 && rng.u8(..20) == 0 => rng.u8(b'A'..=b'E'),
                None => b'.',
            }
        }))
    }

    fn start(&self) -> Self::State {
        ((0, 0), 0)
    }

    fn moves<'a>(&'a self, at: &Self::State) -> impl Iterator<Item = (Self::State, u32)> + use<'a> {
        let &(square, keys) = at;
        self.0.around(square).filter_map(move |(next, tile)| match tile {
            b'#' => None,
            b'A'..=b'E' if keys >> (tile - b'A') & 1 == 0 => None,
            b'a'..=b'e' => Some(((next, keys | 1 << (tile - b'a')), 1)),
            _ => Some(((next, keys), 1)),
        })
    }

    fn is_goal(&self, &(_, keys): &Self::State) -> bool {
        keys == 0b11111
    }
}

impl Numbered for Vault {
    fn states(&self) -> usize {
        32 * self.0.squares.len()
    }

    fn number(&self, &(square, keys): &Self::State) -> usize {
        usize::from(keys) * self.0.squares.len() + self.0.number(square)
    }
}

/// States with time in them: cross a valley whose blizzards blow in lines and wrap round.
pub struct Blizzard {
    /// The squares under a blizzard, in each minute of their cycle.
    minutes: Vec<Field>,
}

impl Blizzard {
    const SIZE: i32 = 50;
}

impl Puzzle for Blizzard {
    type State = (Square, usize);
    const NAME: &str = "blizzard";

    fn random(seed: u64) -> Self {
        let winds = Field::random(Self::SIZE, seed, |rng, _| rng.u8(..6));
        let is_hit = |(x, y): Square, minute: i32| {
            (0..).zip(STEPS).any(|(wind, (dx, dy))| {
                let [x, y] = [x - dx * minute, y - dy * minute].map(|it| it.rem_euclid(Self::SIZE));
                winds.get((x, y)) == Some(wind)
            })
        };
        let is_sheltered = |at| at == (0, 0) || winds.steps_left(at) == 0;
        let field = |minute| {
            Field::random(Self::SIZE, 0, |_, at| (is_hit(at, minute) && !is_sheltered(at)).into())
        };
        Self { minutes: (0..Self::SIZE).map(field).collect() }
    }

    fn start(&self) -> Self::State {
        ((0, 0), 0)
    }

    fn moves<'a>(&'a self, at: &Self::State) -> impl Iterator<Item = (Self::State, u32)> + use<'a> {
        let (square, minute) = (at.0, (at.1 + 1) % Self::SIZE as usize);
        let field = &self.minutes[minute];
        let choices = field.around(square).chain(field.get(square).map(|hit| (square, hit)));
        choices.filter(|&(_, hit)| hit == 0).map(move |(next, _)| ((next, minute), 1))
    }

    fn is_goal(&self, at: &Self::State) -> bool {
        self.at_least(at) == 0
    }

    fn at_least(&self, &(square, _): &Self::State) -> u32 {
        self.minutes[0].steps_left(square)
    }
}

impl Numbered for Blizzard {
    fn states(&self) -> usize {
        Self::SIZE.pow(3) as usize
    }

    fn number(&self, &(square, minute): &Self::State) -> usize {
        minute * Self::SIZE.pow(2) as usize + self.minutes[0].number(square)
    }
}

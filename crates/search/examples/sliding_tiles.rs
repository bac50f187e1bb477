//! Solve the 15-puzzle in the fewest slides. Its states are too many to number, so they are hashed.

/// The tile on each square, in reading order. 0 is the gap.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Tray([u8; 16]);

fn distance(square: usize, other: usize) -> u32 {
    ((square % 4).abs_diff(other % 4) + (square / 4).abs_diff(other / 4)) as u32
}

impl Tray {
    /// Each tile on the square with its number.
    pub const SOLVED: Self = Self([0, 1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14, 15]);

    /// The solved tray after this many random slides.
    pub fn shuffled(slides: usize, seed: u64) -> Self {
        let mut rng = fastrand::Rng::with_seed(seed);
        (0..slides)
            .fold(Self::SOLVED, |tray, _| tray.moves().nth(rng.usize(..4)).map_or(tray, |it| it.0))
    }

    /// Each slide of a tile into the gap.
    pub fn moves(&self) -> impl Iterator<Item = (Self, u32)> + use<> {
        let (tiles, gap) = (self.0, self.0.iter().position(|&tile| tile == 0).unwrap_or(0));
        let around = [gap + 1, gap + 4, gap.wrapping_sub(1), gap.wrapping_sub(4)].into_iter();
        around.filter(move |&square| square < 16 && distance(square, gap) == 1).map(move |square| {
            let mut next = tiles;
            next.swap(square, gap);
            (Self(next), 1)
        })
    }

    /// The slides that the tiles would need if none were in another's way.
    pub fn at_least(&self) -> u32 {
        let tiles = self.0.iter().enumerate().filter(|&(_, &tile)| tile != 0);
        tiles.map(|(square, &tile)| distance(square, tile.into())).sum()
    }
}

fn main() -> Result<(), search::Error> {
    let is_solved = |tray: &Tray| *tray == Tray::SOLVED;
    let path = search::astar(Tray::shuffled(150, 0), Tray::moves, Tray::at_least, is_solved)?;
    println!("{} slides", path.expect("slides can be undone").cost);
    Ok(())
}

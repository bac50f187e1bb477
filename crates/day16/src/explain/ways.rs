use grid::Direction;

/// A set of directions, in one byte.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(super) struct Ways(u8);

impl Ways {
    pub fn of(ways: impl IntoIterator<Item = Direction>) -> Self {
        let mut set = Self::default();
        ways.into_iter().for_each(|way| set.add(way));
        set
    }

    pub fn add(&mut self, way: Direction) {
        self.0 |= 1 << way as u8;
    }

    pub fn is_empty(self) -> bool {
        self.0 == 0
    }

    pub fn has(self, way: Direction) -> bool {
        self.0 & 1 << way as u8 != 0
    }

    pub fn ways(self) -> impl Iterator<Item = Direction> {
        grid::ones(self.0.into()).map(|number| Direction::ALL[number])
    }
}

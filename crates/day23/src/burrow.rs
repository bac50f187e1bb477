//! The burrow and who is where in it.

use std::fmt;

use grid::{Grid, Point};

/// The deepest that rooms may be.
pub const MAX_DEPTH: usize = 8;
/// The most cells that a hallway may have.
pub const MAX_HALLWAY: usize = 16;

/// A kind of amphipod. Each room is known by the kind that belongs in it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Kind {
    /// Amber: 1 energy a step, and the first room.
    A,
    /// Bronze: 10 energy a step.
    B,
    /// Copper: 100 energy a step.
    C,
    /// Desert: 1000 energy a step, and the last room.
    D,
}

impl Kind {
    /// The kinds in the order of their rooms.
    pub const ALL: [Self; 4] = [Self::A, Self::B, Self::C, Self::D];

    /// The energy of one step.
    pub fn energy(self) -> u32 {
        [1, 10, 100, 1000][self as usize]
    }

    /// Its letter in a diagram.
    pub fn letter(self) -> char {
        char::from(b'A' + self as u8)
    }

    /// The kind with this letter, in either case.
    pub fn from_letter(letter: char) -> Option<Self> {
        Self::ALL.into_iter().find(|kind| kind.letter().eq_ignore_ascii_case(&letter))
    }
}

impl fmt::Display for Kind {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        write!(f, "{}", self.letter())
    }
}

/// Where a move begins or ends.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Spot {
    /// A hallway cell, from 0 at the left. It displays from 1.
    Hallway(usize),
    /// A room. The top amphipod leaves it, and one that enters goes as deep as it can.
    Room(Kind),
}

impl fmt::Display for Spot {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        match self {
            Self::Hallway(cell) => write!(f, "hallway {}", cell + 1),
            Self::Room(room) => write!(f, "room {room}"),
        }
    }
}

/// The shape of a burrow.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Layout {
    pub(crate) hallway: u8,
    pub(crate) doors: [u8; 4],
    pub(crate) depth: u8,
}

impl Layout {
    const fn standard(depth: u8) -> Self {
        Self { hallway: 11, doors: [2, 4, 6, 8], depth }
    }

    /// How many cells the hallway has.
    pub fn hallway(self) -> usize {
        self.hallway.into()
    }

    /// How many cells each room has.
    pub fn depth(self) -> usize {
        self.depth.into()
    }

    /// The hallway cell right outside a room.
    pub fn door(self, room: Kind) -> usize {
        self.doors[room as usize].into()
    }

    /// The room that a hallway cell is right outside of.
    pub fn room_below(self, cell: usize) -> Option<Kind> {
        Kind::ALL.into_iter().find(|&room| self.door(room) == cell)
    }

    /// The hallway cell at a spot, or right outside it.
    pub fn cell_at(self, spot: Spot) -> usize {
        match spot {
            Spot::Hallway(cell) => cell,
            Spot::Room(room) => self.door(room),
        }
    }

    /// The hallway cells from left to right, then the rooms.
    pub fn spots(self) -> impl Iterator<Item = Spot> + Clone {
        (0..self.hallway()).map(Spot::Hallway).chain(Kind::ALL.map(Spot::Room))
    }
}

/// A burrow at one moment. It displays as the puzzle's diagram.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Burrow {
    layout: Layout,
    hallway: [Option<Kind>; MAX_HALLWAY],
    /// Each room from the bottom up: the first `filled` cells count, and the rest hold `A`.
    rooms: [[Kind; MAX_DEPTH]; 4],
    filled: [u8; 4],
}

/// The rows that part 2 folds out, lower one first.
const FOLDED_ROWS: [[Kind; 4]; 2] = {
    use Kind::*;
    [[D, B, A, C], [D, C, B, A]]
};

impl Burrow {
    pub(crate) fn empty(layout: Layout) -> Self {
        let rooms = [[Kind::A; MAX_DEPTH]; 4];
        Self { layout, hallway: [None; MAX_HALLWAY], rooms, filled: [0; 4] }
    }

    /// A burrow of the puzzle's own shape whose rooms are filled with these rows, lowest first.
    pub(crate) fn with_rows(rows: &[[Kind; 4]]) -> Self {
        let mut burrow = Self::empty(Layout::standard(rows.len() as u8));
        for (room, &kind) in rows.iter().flat_map(|row| Kind::ALL.into_iter().zip(row)) {
            burrow.put(Spot::Room(room), kind);
        }
        burrow
    }

    /// The same burrow, with a full room's amphipods all turned into its own kind.
    pub(crate) fn with_finished(mut self, room: Kind) -> Self {
        self.rooms[room as usize][..self.layout.depth()].fill(room);
        self
    }

    /// One row across full rooms, from 0 at the bottom.
    pub(crate) fn row(&self, level: usize) -> [Kind; 4] {
        self.rooms.map(|room| room[level])
    }

    /// Its shape.
    pub fn layout(&self) -> Layout {
        self.layout
    }

    /// The hallway's cells, from the left.
    pub fn hallway(&self) -> &[Option<Kind>] {
        &self.hallway[..self.layout.hallway()]
    }

    /// Those in a room, from the bottom up.
    pub fn room(&self, room: Kind) -> &[Kind] {
        &self.rooms[room as usize][..self.filled[room as usize].into()]
    }

    /// Those who have to leave a room, from the bottom up: the lowest stranger and all above it.
    pub fn leavers(&self, room: Kind) -> &[Kind] {
        let all = self.room(room);
        &all[all.iter().take_while(|&&kind| kind == room).count()..]
    }

    /// The amphipod that could move from a spot.
    pub fn amphipod_at(&self, spot: Spot) -> Option<Kind> {
        match spot {
            Spot::Hallway(cell) => *self.hallway().get(cell)?,
            Spot::Room(room) => self.room(room).last().copied(),
        }
    }

    /// Whether one more amphipod fits in a spot.
    pub(crate) fn has_space(&self, spot: Spot) -> bool {
        match spot {
            Spot::Hallway(cell) => self.hallway[cell].is_none(),
            Spot::Room(room) => self.room(room).len() < self.layout.depth(),
        }
    }

    /// An amphipod that stands right outside a room, against the rules, and that room.
    pub(crate) fn outside_a_room(&self) -> Option<(Kind, Kind)> {
        Kind::ALL.into_iter().find_map(|room| Some((self.hallway[self.layout.door(room)]?, room)))
    }

    /// Whether every amphipod is home.
    pub fn is_organized(&self) -> bool {
        let is_done = |room| self.room(room) == &[room; MAX_DEPTH][..self.layout.depth()];
        Kind::ALL.into_iter().all(is_done)
    }

    pub(crate) fn put(&mut self, spot: Spot, kind: Kind) {
        match spot {
            Spot::Hallway(cell) => self.hallway[cell] = Some(kind),
            Spot::Room(room) => {
                let filled = &mut self.filled[room as usize];
                self.rooms[room as usize][usize::from(*filled)] = kind;
                *filled += 1;
            }
        }
    }

    pub(crate) fn take(&mut self, spot: Spot) {
        match spot {
            Spot::Hallway(cell) => self.hallway[cell] = None,
            Spot::Room(room) => {
                let filled = &mut self.filled[room as usize];
                *filled -= 1;
                self.rooms[room as usize][usize::from(*filled)] = Kind::A;
            }
        }
    }

    /// The burrows of part 1 and part 2, if this is a standard opening in either form.
    pub fn parts(&self) -> Option<[Self; 2]> {
        if self.hallway().iter().any(Option::is_some) {
            return None;
        }
        let (bottom, top) = (self.row(0), self.row(self.layout.depth() - 1));
        let [lower, upper] = FOLDED_ROWS;
        let parts = [&[bottom, top][..], &[bottom, lower, upper, top]].map(Self::with_rows);
        parts.contains(self).then_some(parts)
    }

    /// The diagram, a character for each point.
    pub fn diagram(&self) -> Grid<char> {
        let layout = self.layout;
        let mut diagram = Grid::new(layout.hallway() + 2, layout.depth() + 3, '#');
        let rooms = layout.door(Kind::A)..=layout.door(Kind::D) + 2;
        for point in diagram.bounds().points() {
            if point.y > 2 && !rooms.contains(&(point.x as usize)) {
                diagram[point] = ' ';
            }
        }
        let mut draw = |cell: usize, row: usize, kind: Option<Kind>| {
            diagram[Point::new(cell as i32 + 1, row as i32 + 1)] = kind.map_or('.', Kind::letter);
        };
        self.hallway().iter().enumerate().for_each(|(cell, &kind)| draw(cell, 0, kind));
        for (room, level) in itertools::iproduct!(Kind::ALL, 0..layout.depth()) {
            draw(layout.door(room), layout.depth() - level, self.room(room).get(level).copied());
        }
        diagram
    }
}

/// Hashes the cells in two pieces, where the derived form would take them one by one.
impl std::hash::Hash for Burrow {
    fn hash<Hasher: std::hash::Hasher>(&self, hasher: &mut Hasher) {
        hasher.write(&self.hallway.map(|cell| cell.map_or(4, |kind| kind as u8)));
        hasher.write(self.rooms.map(|room| room.map(|kind| kind as u8)).as_flattened());
    }
}

impl fmt::Display for Burrow {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        let diagram = self.diagram();
        diagram.bounds().rows().try_for_each(|row| {
            writeln!(f, "{}", row.map(|point| diagram[point]).collect::<String>().trim_end())
        })
    }
}

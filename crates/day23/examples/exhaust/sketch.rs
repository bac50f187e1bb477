//! Burrows to compare: drawn as text, so that they come through the parser like anyone's.

use fastrand::Rng;

use super::Burrow;

/// A diagram that is being drawn. Columns count from the left wall, as in the text.
#[derive(Clone)]
pub struct Sketch {
    rows: Vec<Vec<u8>>,
    doors: [usize; 4],
}

impl Sketch {
    /// A burrow with nobody in it.
    pub fn empty(hallway: usize, doors: [usize; 4], depth: usize) -> Self {
        let mut rows = vec![vec![b'#'; hallway + 2]; depth + 3];
        rows[1][1..=hallway].fill(b'.');
        for row in &mut rows[2..depth + 2] {
            doors.iter().for_each(|&door| row[door] = b'.');
        }
        Self { rows, doors }
    }

    /// An empty burrow with its doors anywhere along the hallway, even at an end.
    pub fn of_any_layout(rng: &mut Rng, hallway: usize, depth: usize) -> Self {
        let mut spare = [(); 4].map(|()| rng.usize(..hallway - 6));
        spare.sort_unstable();
        Self::empty(hallway, std::array::from_fn(|room| spare[room] + 2 * room + 1), depth)
    }

    /// The columns of the hallway's stops.
    pub fn stops(&self) -> Vec<usize> {
        (1..self.rows[1].len() - 1).filter(|column| !self.doors.contains(column)).collect()
    }

    /// Draws an amphipod in the hallway.
    pub fn park(&mut self, stop: usize, letter: u8) {
        self.rows[1][stop] = letter;
    }

    /// Draws an amphipod in the lowest free cell of a room.
    pub fn lodge(&mut self, room: usize, letter: u8) {
        let mut cells = self.rows.iter_mut().map(|row| &mut row[self.doors[room]]);
        *cells.rfind(|cell| **cell == b'.').expect("the room has space") = letter;
    }

    /// This empty burrow with its lowest `settled` rows at home and the rest shuffled. Up to
    /// `most_parked` amphipods are then lifted from the tops of rooms on to any free stops.
    pub fn filled(&self, rng: &mut Rng, settled: usize, most_parked: usize) -> Self {
        let (mut sketch, depth) = (self.clone(), self.rows.len() - 3);
        let mut letters = b"ABCD".repeat(depth);
        rng.shuffle(&mut letters[4 * settled..]);
        letters.into_iter().enumerate().for_each(|(at, letter)| sketch.lodge(at % 4, letter));

        let mut stops = self.stops();
        rng.shuffle(&mut stops);
        for stop in stops.into_iter().take(rng.usize(..=most_parked)) {
            let door = self.doors[rng.usize(..4)];
            if let Some(row) = (2..depth + 2).find(|&row| sketch.rows[row][door] != b'.') {
                let letter = std::mem::replace(&mut sketch.rows[row][door], b'.');
                sketch.park(stop, letter);
            }
        }
        sketch
    }

    /// The diagram.
    pub fn text(&self) -> String {
        String::from_utf8(self.rows.join(&b'\n')).expect("it is ASCII") + "\n"
    }

    /// The burrow that the diagram shows.
    pub fn burrow(&self) -> Burrow {
        let text = self.text();
        Burrow::parse(&text).unwrap_or_else(|error| panic!("{error}\n{text}"))
    }
}

//! Reads diagrams.
//!
//! Doors are read from the first room row, which is as wide as the hallway. Deeper rows are lined
//! up by their walls and not by their indentation, which web pages and editors lose.

mod find;
mod rows;

use grid::ParseError;
use nom::Parser;

pub(crate) use self::find::lines;
use crate::{
    Burrow, Kind, Layout, Spot,
    burrow::{MAX_DEPTH, MAX_HALLWAY},
};

const SHORT_ROW: &str = "a row of the burrow is too short";

impl Burrow {
    /// Reads a text that holds one diagram.
    pub fn parse(text: &str) -> Result<Self, ParseError> {
        let text = text.trim_start_matches('\u{feff}');
        let diagrams = diagrams(text)?;
        if let Some(second) = diagrams.get(1) {
            let error = ParseError::new("there is more than one burrow here");
            let label = "keep one, or run `day23 check` if this is a game";
            return Err(error.at(text, second.hallway, label));
        }
        diagrams[0].as_start(text)
    }
}

/// One diagram. Someone may stand right outside a room: in a game that is a rule to report.
pub(crate) struct Diagram<'a> {
    pub burrow: Burrow,
    /// The hallway's cells, as a slice of the text.
    pub hallway: &'a str,
    /// The number of the hallway's line.
    pub line: usize,
}

impl Diagram<'_> {
    /// The burrow, if play can begin from it.
    pub fn as_start(&self, text: &str) -> Result<Burrow, ParseError> {
        let Some((kind, room)) = self.burrow.outside_a_room() else { return Ok(self.burrow) };
        let error = ParseError::new(format!("{kind} stands right outside room {room}"));
        let door = &self.hallway[self.burrow.layout().door(room)..];
        Err(error.at(text, door, "no amphipod stops here"))
    }
}

/// The diagrams of a text in reading order. There is at least one.
pub(crate) fn diagrams(text: &str) -> Result<Vec<Diagram<'_>>, ParseError> {
    let (mut diagrams, mut below) = (Vec::new(), lines(text));
    let (mut top, mut middle) = (&text[..0], below.next());
    // The rows of rooms that have been read. A long wall in one is not the top of another diagram.
    let mut taken = Vec::<&str>::new();
    let is_within = |part: &str, row: &str| row.as_bytes().as_ptr_range().contains(&part.as_ptr());
    while let Some((line, hallway)) = middle {
        taken.retain(|row| row.as_ptr() >= top.as_ptr());
        middle = below.next();
        let Some((_, upper)) = middle else { break };
        for columns in find::diagrams_in([top, hallway, upper]) {
            if taken.iter().any(|row| is_within(columns.row(top), row)) {
                continue;
            }
            let lines = [top, hallway, upper].into_iter().chain(below.clone().map(|it| it.1));
            let rows = lines.map(|line| columns.row(line)).inspect(|row| {
                taken.extend(row.contains(rows::is_cell).then_some(row));
            });
            diagrams.push(Reader { text, rows, above: text }.diagram(line)?);
        }
        top = hallway;
    }
    if diagrams.is_empty() { Err(why_none(text)) } else { Ok(diagrams) }
}

/// The first fault in whatever begins like a diagram.
fn why_none(text: &str) -> ParseError {
    let Some((_, first)) = lines(text).next() else {
        return ParseError::empty("burrow");
    };
    let mut rows = lines(text).map(|it| it.1.trim()).skip_while(|row| !row.starts_with("#######"));
    let reader =
        rows.next().map(|top| Reader { text, rows: [top].into_iter().chain(rows), above: top });
    reader.and_then(|mut reader| reader.diagram(0).err()).unwrap_or_else(|| {
        let label = "expected a wall of `#`, a hallway and four rooms";
        ParseError::new("there is no burrow in this text").at(text, first, label)
    })
}

/// Reads one diagram from its rows, which are slices of the text.
struct Reader<'a, Rows> {
    text: &'a str,
    rows: Rows,
    /// The last row read.
    above: &'a str,
}

impl<'a, Rows: Iterator<Item = &'a str>> Reader<'a, Rows> {
    fn diagram(&mut self, line: usize) -> Result<Diagram<'a>, ParseError> {
        let top = self.row("a wall")?;
        self.read(top, rows::wall, "the wall above the hallway")?;
        let row = self.row("a hallway")?;
        let hallway = self.read(row, rows::hallway, "a hallway between two walls")?;
        let upper = self.row("rooms")?;
        self.check_widths([top, row, upper])?;
        if hallway.len() > MAX_HALLWAY {
            let message = format!("the hallway is past the limit of {MAX_HALLWAY} cells");
            return Err(self.error(message, &hallway[MAX_HALLWAY..], "too long from here"));
        }

        let mut levels = Vec::with_capacity(MAX_DEPTH);
        levels.push(self.read(upper, rows::upper_rooms, "four rooms with walls around each")?);
        let doors = levels[0].map(|cell| nom::Offset::offset(upper, cell) as u8 - 1);
        let floor = loop {
            let row = self.row("a wall under the rooms")?;
            if let Ok((_, floor)) = rows::wall(row.trim_matches('.')) {
                break floor;
            }
            if levels.len() == MAX_DEPTH {
                let message = format!("the rooms are past the limit of {MAX_DEPTH} deep");
                return Err(self.error(message, row, "expected the wall under them"));
            }
            levels.push(self.read(
                row,
                rows::lower_rooms(doors),
                "the same four rooms as above",
            )?);
        };
        if floor.len() < usize::from(doors[3] - doors[0]) + 3 {
            let label = "this wall does not reach under all the rooms";
            return Err(self.error(SHORT_ROW, &floor[floor.len()..], label));
        }

        let layout = Layout { hallway: hallway.len() as u8, doors, depth: levels.len() as u8 };
        Ok(Diagram { burrow: self.populate(layout, hallway, &levels)?, hallway, line })
    }

    /// The next row, which should be `what`, if it has no stray character.
    fn row(&mut self, what: &str) -> Result<&'a str, ParseError> {
        let Some(row) = self.rows.next() else {
            let label = format!("expected {what} after this row");
            return Err(self.error("the burrow is cut short", self.above, label));
        };
        self.above = row;
        match row.find(|character| !rows::is_cell(character) && !matches!(character, '#' | ' ')) {
            Some(at) => Err(self.stray(&row[at..])),
            None => Ok(row),
        }
    }

    fn read<Output>(
        &self,
        row: &'a str,
        mut grammar: impl Parser<&'a str, Output = Output, Error = nom::error::Error<&'a str>>,
        what: &str,
    ) -> Result<Output, ParseError> {
        let spot = match nom::Finish::finish(grammar.parse_complete(row)) {
            Ok((_, output)) => return Ok(output),
            Err(error) => error.input,
        };
        let label = format!("expected {what}");
        Err(match spot.chars().next() {
            None => self.error(SHORT_ROW, spot, label),
            Some(' ') => self.stray(spot),
            Some(other) => self.error(format!("`{other}` is out of place"), spot, label),
        })
    }

    /// The three rows that span the hallway must agree. The odd one out is blamed.
    fn check_widths(&self, rows: [&str; 3]) -> Result<(), ParseError> {
        let mut widths = rows.map(str::len);
        widths.sort_unstable();
        let width = widths[1];
        let Some(odd) = rows.into_iter().find(|row| row.len() != width) else { return Ok(()) };
        let message = if odd.len() < width { SHORT_ROW } else { "a row of the burrow is too long" };
        let label = format!("this row is {} wide, and should be {width}", odd.len());
        Err(self.error(message, &odd[odd.len().min(width)..], label))
    }

    fn populate(
        &self,
        layout: Layout,
        hallway: &str,
        levels: &[[&str; 4]],
    ) -> Result<Burrow, ParseError> {
        let cells = (0..hallway.len()).map(|cell| (Spot::Hallway(cell), 0, &hallway[cell..]));
        let rooms = levels.iter().rev().enumerate().flat_map(|(level, row)| {
            Kind::ALL.map(|room| (Spot::Room(room), level, row[room as usize]))
        });
        let (mut burrow, mut counts) = (Burrow::empty(layout), [0; 4]);
        let mut surplus = None;
        for (spot, level, cell) in cells.chain(rooms) {
            let Some(kind) = cell.chars().next().and_then(Kind::from_letter) else { continue };
            if matches!(spot, Spot::Room(room) if burrow.room(room).len() < level) {
                let message = format!("{kind} floats above an empty cell of {spot}");
                return Err(self.error(message, cell, "a room fills from the bottom"));
            }
            burrow.put(spot, kind);
            counts[kind as usize] += 1;
            if counts[kind as usize] > layout.depth() {
                surplus = surplus.or(Some(cell));
            }
        }
        if counts == [layout.depth(); 4] {
            return Ok(burrow);
        }
        let [a, b, c, d] = counts;
        let message = format!("the count of amphipods is wrong: {a} A, {b} B, {c} C and {d} D");
        let label = format!("rooms {0} deep need {0} of each kind", layout.depth());
        Err(self.error(message, surplus.unwrap_or(levels[0][0]), label))
    }

    /// The error for the character at the start of `spot`.
    fn stray(&self, spot: &str) -> ParseError {
        ParseError::stray("burrow", self.text, spot, "expected `#`, `.`, `A`, `B`, `C` or `D`")
    }

    fn error(
        &self,
        message: impl Into<String>,
        spot: &str,
        label: impl Into<String>,
    ) -> ParseError {
        ParseError::new(message).at(self.text, spot, label)
    }
}

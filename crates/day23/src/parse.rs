//! Reads diagrams.
//!
//! Doors are read from the first room row, which is as wide as the hallway. Deeper rows are lined
//! up by their walls and not by their indentation, which web pages and editors lose.

use std::iter::Peekable;

use grid::{Drawing, Legend, ParseError};
use nom::{
    IResult, Parser,
    bytes::complete::{take, take_while, take_while1},
    character::complete::{char, satisfy},
    combinator::{eof, recognize},
    sequence::{delimited, preceded, terminated},
};

use crate::{
    Burrow, Kind, Layout, Spot,
    burrow::{MAX_DEPTH, MAX_HALLWAY},
};

const LEGEND: Legend =
    Legend { name: "burrow", characters: "#.ABCDabcd", expected: "`#`, `.`, `A`, `B`, `C` or `D`" };

impl Burrow {
    /// Reads a text that holds one diagram.
    pub fn parse(text: &str) -> Result<Self, ParseError> {
        let mut diagrams = diagrams(text)?;
        let (first, drawing) = (diagrams.first()?, diagrams.drawing);
        if let Some(second) = diagrams.next().transpose()? {
            let label = "keep one, or run `day23 check` if this is a game";
            return Err(drawing.error("there is more than one burrow here", second.hallway, label));
        }
        first.as_start(&drawing)
    }
}

/// One diagram. Someone may stand right outside a room: in a game that is a rule to report.
pub(crate) struct Diagram<'a> {
    pub burrow: Burrow,
    /// The hallway's cells, as a slice of the text.
    pub hallway: &'a str,
}

impl Diagram<'_> {
    /// The burrow, if play can begin from it.
    pub fn as_start(&self, drawing: &Drawing) -> Result<Burrow, ParseError> {
        let Some((kind, room)) = self.burrow.outside_a_room() else { return Ok(self.burrow) };
        let message = format!("{kind} stands right outside room {room}");
        let door = &self.hallway[self.burrow.layout().door(room)..];
        Err(drawing.error(message, door, "no amphipod stops here"))
    }
}

/// The diagrams of a text, one after another.
pub(crate) struct Diagrams<'a, Lines: Iterator<Item = &'a str>> {
    pub drawing: Drawing<'a>,
    lines: Peekable<Lines>,
    /// The last row read.
    above: &'a str,
}

pub(crate) fn diagrams(text: &str) -> Result<Diagrams<'_, impl Iterator<Item = &str>>, ParseError> {
    let drawing = LEGEND.find(text)?;
    Ok(Diagrams { drawing, lines: drawing.rows().peekable(), above: text })
}

impl<'a, Lines: Iterator<Item = &'a str>> Iterator for Diagrams<'a, Lines> {
    type Item = Result<Diagram<'a>, ParseError>;

    fn next(&mut self) -> Option<Self::Item> {
        loop {
            let line = self.lines.find(|line| line.contains('#') && self.drawing.is_row(line))?;
            // A line of `#` with no hallway under it is only a rule between diagrams.
            let may_be_hallway = |next: &&str| !is_wall(next) && self.drawing.is_row(next);
            if !is_wall(line) || self.lines.peek().is_some_and(may_be_hallway) {
                return Some(self.diagram(line));
            }
        }
    }
}

impl<'a, Lines: Iterator<Item = &'a str>> Diagrams<'a, Lines> {
    /// The next diagram, which has to be there.
    pub fn first(&mut self) -> Result<Diagram<'a>, ParseError> {
        let drawing = self.drawing;
        self.next().unwrap_or_else(|| {
            let row = drawing.rows().next().unwrap_or_default();
            Err(drawing.error("the burrow has no hallway", row, "expected one under a wall"))
        })
    }

    fn diagram(&mut self, first_line: &'a str) -> Result<Diagram<'a>, ParseError> {
        let drawing = self.drawing;
        let top = self.checked(first_line)?;
        self.read(top, terminated(walls, eof), "the wall above the hallway")?;
        let row = self.row("a hallway")?;
        let hallway = self.read(row, hallway, "a hallway between two walls")?;
        let upper = self.row("rooms")?;
        self.check_widths([top, row, upper])?;
        if hallway.len() > MAX_HALLWAY {
            let message = format!("the hallway is past the limit of {MAX_HALLWAY} cells");
            return Err(drawing.error(message, &hallway[MAX_HALLWAY..], "too long from here"));
        }

        let mut levels = Vec::with_capacity(MAX_DEPTH);
        levels.push(self.read(upper, upper_rooms, "four rooms with walls around each")?);
        let doors = levels[0].map(|cell| nom::Offset::offset(upper, cell) as u8 - 1);
        let floor = loop {
            let row = self.row("a wall under the rooms")?;
            if is_wall(row.trim_matches('.')) {
                break row.trim_matches('.');
            }
            if levels.len() == MAX_DEPTH {
                let message = format!("the rooms are past the limit of {MAX_DEPTH} deep");
                return Err(drawing.error(message, row, "expected the wall under them"));
            }
            levels.push(self.read(row, lower_rooms(doors), "the same four rooms as above")?);
        };
        if floor.len() < usize::from(doors[3] - doors[0]) + 3 {
            let label = "this wall does not reach under all the rooms";
            return Err(drawing.error(SHORT_ROW, &floor[floor.len()..], label));
        }

        let layout = Layout { hallway: hallway.len() as u8, doors, depth: levels.len() as u8 };
        Ok(Diagram { burrow: self.populate(layout, hallway, &levels)?, hallway })
    }

    /// The next row of the diagram, which should be `what`.
    fn row(&mut self, what: &str) -> Result<&'a str, ParseError> {
        match self.lines.next() {
            Some(line) => self.checked(line),
            None => {
                let label = format!("expected {what} after this row");
                Err(self.drawing.error("the burrow is cut short", self.above, label))
            }
        }
    }

    /// A row without its note, if it has no stray character.
    fn checked(&mut self, line: &'a str) -> Result<&'a str, ParseError> {
        self.above = LEGEND.without_note(line);
        match self.above.find(|c| !LEGEND.has(c) && c != ' ') {
            Some(at) => Err(self.drawing.stray(&line[at..])),
            None => Ok(self.above),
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
            None => self.drawing.error(SHORT_ROW, spot, label),
            Some(' ') => self.drawing.stray(spot),
            Some(other) => self.drawing.error(format!("`{other}` is out of place"), spot, label),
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
        Err(self.drawing.error(message, &odd[odd.len().min(width)..], label))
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
                return Err(self.drawing.error(message, cell, "a room fills from the bottom"));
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
        Err(self.drawing.error(message, surplus.unwrap_or(levels[0][0]), label))
    }
}

const SHORT_ROW: &str = "a row of the burrow is too short";

fn is_wall(line: &str) -> bool {
    line.starts_with('#') && LEGEND.without_note(line).bytes().all(|byte| byte == b'#')
}

fn is_cell(character: char) -> bool {
    character != '#' && character != ' '
}

fn cell(input: &str) -> IResult<&str, &str> {
    recognize(satisfy(is_cell)).parse(input)
}

fn walls(input: &str) -> IResult<&str, &str> {
    take_while1(|c| c == '#')(input)
}

/// `#...A.......#`
fn hallway(input: &str) -> IResult<&str, &str> {
    delimited(char('#'), take_while1(is_cell), (char('#'), eof)).parse(input)
}

/// `###B#C#B#D###`
fn upper_rooms(input: &str) -> IResult<&str, [&str; 4]> {
    let room = || terminated(cell, walls);
    delimited(walls, (room(), room(), room(), room()), eof).map(Into::into).parse(input)
}

/// `#A#D#C#A#`, with dots or more wall around it, and anything but amphipods between its walls.
fn lower_rooms<'a>(doors: [u8; 4]) -> impl Fn(&'a str) -> IResult<&'a str, [&'a str; 4]> {
    move |input| {
        let dots = || take_while(|c| c == '.');
        let next_room = |room: usize| {
            let gap = usize::from(doors[room] - doors[room - 1]) - 1;
            let is_sealed = |gap: &str| {
                gap.starts_with('#') && gap.ends_with('#') && !gap.contains(char::is_alphabetic)
            };
            preceded(nom::combinator::verify(take(gap), is_sealed), cell)
        };
        let rooms = (cell, next_room(1), next_room(2), next_room(3));
        delimited((dots(), walls), rooms, (walls, dots(), eof)).map(Into::into).parse(input)
    }
}

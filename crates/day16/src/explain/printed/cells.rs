//! Lines of output as a terminal shows them: characters in colours, without the escape codes.

use nom::{
    IResult, Offset, Parser,
    branch::alt,
    bytes::complete::{tag, take_while},
    character::complete::{anychar, char},
    sequence::preceded,
};

/// One character as it is shown.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Cell {
    pub character: char,
    /// A hash of the code that set its colour. Colours are only ever compared.
    pub colour: u32,
}

pub const NO_COLOUR: u32 = 0;

/// A line and its cells.
#[derive(Default)]
pub struct Line<'a> {
    text: &'a str,
    pub cells: Vec<Cell>,
}

impl<'a> Line<'a> {
    /// Another line, in this one's memory.
    pub fn with(mut self, text: &'a str) -> Self {
        self.text = text;
        self.cells.clear();
        self.cells.extend(cells(text).map(|(_, cell)| cell));
        self
    }

    /// The cell in a column, from 0. Off either end, a line is spaces.
    pub fn cell(&self, column: isize) -> Cell {
        *self.cells.get(column as usize).unwrap_or(&Cell { character: ' ', colour: NO_COLOUR })
    }

    pub fn place(&self, column: isize) -> Place<'a> {
        Place { line: self.text, column: column.max(0) as usize }
    }
}

/// Where a cell is in the output.
#[derive(Clone, Copy)]
pub struct Place<'a> {
    line: &'a str,
    column: usize,
}

impl<'a> Place<'a> {
    /// The rest of the line from here.
    pub fn spot(self) -> &'a str {
        cells(self.line).nth(self.column).map_or(&self.line[self.line.len()..], |(spot, _)| spot)
    }

    /// The number of its line, from 1.
    pub fn line_number(self, output: &str) -> usize {
        grid::lines(&output[..output.offset(self.line) + self.line.len()]).count()
    }
}

/// Each cell of a line, with the rest of the line from there.
fn cells(mut rest: &str) -> impl Iterator<Item = (&str, Cell)> {
    // This asks for the character before it to be drawn as an emoji, and takes no room.
    const AS_EMOJI: char = '\u{fe0f}';
    let mut colour = NO_COLOUR;
    std::iter::from_fn(move || {
        loop {
            let (spot, mut characters) = (rest, rest.chars());
            let character = characters.next()?;
            rest = characters.as_str();
            match character {
                AS_EMOJI => {}
                '\x1b' => match escape(rest) {
                    Ok((after, (codes, 'm'))) => (rest, colour) = (after, colour_of(codes)),
                    Ok((after, _)) => rest = after,
                    Err(_) => {}
                },
                _ => return Some((spot, Cell { character, colour })),
            }
        }
    })
}

/// What follows the escape character, such as `[1;31m` or `(B`: its codes and its last letter.
fn escape(input: &str) -> IResult<&str, (&str, char), ()> {
    let codes = preceded(char('['), take_while(|c| (' '..='?').contains(&c)));
    (alt((codes, tag("("), tag(""))), anychar).parse(input)
}

fn colour_of(codes: &str) -> u32 {
    let is_reset = |code: &str| matches!(code.parse().unwrap_or(0), 0 | 22..=29 | 39 | 49);
    match codes.split(';').all(is_reset) {
        true => NO_COLOUR,
        false => {
            codes.bytes().fold(1, |hash: u32, byte| hash.wrapping_mul(31).wrapping_add(byte.into()))
        }
    }
}

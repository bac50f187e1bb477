//! Reads mazes. `grid` cuts the rows and sorts wall from floor in bulk; the few other characters
//! are read here.

use grid::{
    BitGrid,
    Direction::{self, East, North, South, West},
    Drawing, Legend, ParseError, Point, Vectors,
};
use nom::{
    IResult, Parser,
    branch::alt,
    character::complete::{anychar, one_of},
    combinator::{map_opt, value},
};

use crate::{MAX_TILES, Maze};

const LEGEND: Legend =
    Legend { name: "maze", characters: "#.SEseoO^>v<-|", expected: "`#`, `.`, `S` or `E`" };

/// What an open tile may show in place of `.`.
#[derive(Clone, Copy)]
enum Sign {
    Start,
    End,
    /// Part of a drawn route, with the way that it points if it is an arrow.
    Mark(Option<Direction>),
    /// `-` and `|`, with which people sketch other ways. They are no part of a route.
    Sketch,
}

fn sign(input: &str) -> IResult<&str, Sign, ()> {
    alt((
        value(Sign::Start, one_of("Ss")),
        value(Sign::End, one_of("Ee")),
        value(Sign::Mark(None), one_of("oO")),
        map_opt(anychar, Direction::from_arrow).map(|way| Sign::Mark(Some(way))),
        value(Sign::Sketch, one_of("-|")),
    ))
    .parse(input)
}

impl Maze {
    /// Reads a text that holds one maze. A route that is drawn on it counts as open tiles.
    pub fn parse(text: &str) -> Result<Self, ParseError> {
        Self::parse_with(text, Vectors::detect())
    }

    /// Like [`parse`](Self::parse), with the instructions to use for this maze from here on.
    pub fn parse_with(text: &str, vectors: Vectors) -> Result<Self, ParseError> {
        Draft::read(text, vectors, |_, _| {})?.finish()
    }
}

/// A maze whose tiles have been read, and whose `S` and `E` have yet to be checked.
pub(crate) struct Draft<'a> {
    drawing: Drawing<'a>,
    open: BitGrid,
    vectors: Vectors,
    starts: Sightings<'a>,
    ends: Sightings<'a>,
}

impl<'a> Draft<'a> {
    /// Reads the tiles, and gives those of a drawn route to `mark`.
    pub fn read(
        text: &'a str,
        vectors: Vectors,
        mut mark: impl FnMut(Point, Option<Direction>),
    ) -> Result<Self, ParseError> {
        let drawing = LEGEND.find(text)?;
        let (mut starts, mut ends) = (Sightings::default(), Sightings::default());
        let open = BitGrid::read(&drawing, vectors, MAX_TILES, |tile, spot| match sign(spot) {
            Ok((_, Sign::Start)) => starts.add(tile, spot),
            Ok((_, Sign::End)) => ends.add(tile, spot),
            Ok((_, Sign::Mark(arrow))) => mark(tile, arrow),
            _ => {}
        })?;
        Ok(Self { drawing, open, vectors, starts, ends })
    }

    /// Puts a missing `S` or `E` in its usual corner, just inside the outer wall, if a mark there
    /// could be hiding it. Returns the letters that it has put.
    pub fn assume_corners(&mut self, is_marked: impl Fn(Point) -> bool) -> Vec<(char, Point)> {
        let last = self.open.bounds().last;
        let corners = [
            ('S', &mut self.starts, Point::new(1, last.y - 1), [West, South]),
            ('E', &mut self.ends, Point::new(last.x - 1, 1), [East, North]),
        ];
        let mut assumed: Vec<(char, Point)> = Vec::new();
        for (letter, seen, corner, outwards) in corners {
            let is_walled = outwards.iter().all(|&way| !self.open.get(corner + way));
            let is_free = assumed.iter().all(|&(_, taken)| taken != corner);
            if seen.first.is_none() && is_walled && is_free && is_marked(corner) {
                seen.add(corner, "");
                assumed.push((letter, corner));
            }
        }
        assumed
    }

    /// The maze, if it has one `S` and one `E`.
    pub fn finish(self) -> Result<Maze, ParseError> {
        let Self { drawing, open, vectors, starts, ends } = self;
        if let (Some(start), Some(end)) = (starts.second, ends.second) {
            let spot = std::cmp::min_by_key(start, end, |spot| spot.as_ptr());
            let label = "a second `S` and a second `E` are drawn; keep one maze";
            return Err(drawing.error("there is more than one maze in this text", spot, label));
        }
        let (start, end) = (starts.only(&drawing, "start", 'S')?, ends.only(&drawing, "end", 'E')?);
        Ok(Maze { open, start, end, vectors })
    }
}

/// Where a letter that should be drawn once was seen.
#[derive(Default)]
struct Sightings<'a> {
    first: Option<(Point, &'a str)>,
    second: Option<&'a str>,
}

impl<'a> Sightings<'a> {
    fn add(&mut self, tile: Point, spot: &'a str) {
        match self.first {
            None => self.first = Some((tile, spot)),
            Some(_) => self.second = self.second.or(Some(spot)),
        }
    }

    fn only(&self, drawing: &Drawing, name: &str, letter: char) -> Result<Point, ParseError> {
        match (self.first, self.second) {
            (Some((tile, _)), None) => Ok(tile),
            (Some((_, first)), Some(second)) => {
                let label = format!("the first is on line {}", drawing.line_of(first));
                Err(drawing.error(
                    format!("the maze has a second {name} `{letter}`"),
                    second,
                    label,
                ))
            }
            (None, _) => {
                let top = drawing.rows().next().unwrap_or_default();
                let label = format!("expected one `{letter}` in the maze that begins here");
                Err(drawing.error(format!("the maze has no {name} `{letter}`"), top, label))
            }
        }
    }
}

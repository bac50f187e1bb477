//! Moves up through a text from its last line, and gives each block that has the maze's walls.

use grid::ParseError;

use super::walls::{Block, Fault, Miss, View};
use crate::Maze;

/// The scan gives up after it has compared this many tiles for each byte of the text.
const PATIENCE: usize = 64;
/// How many tiles may match by chance.
const CHANCE: usize = 7;

pub struct Scan<'a, Lines> {
    maze: &'a Maze,
    output: &'a str,
    unread: Lines,
    view: View<'a>,
    /// The blocks in view that have yet to be given, from left to right.
    found: Vec<Block<'a>>,
    nearest: Option<Miss<'a>>,
    patience: usize,
}

pub fn scan<'a>(maze: &'a Maze, output: &'a str) -> Scan<'a, impl Iterator<Item = &'a str>> {
    // Empty lines are passed over, but one is added so that the top line has a line above it.
    let unread = grid::lines(output).rev().filter(|line| !line.is_empty()).chain([&output[..0]]);
    let patience = PATIENCE.saturating_mul(output.len() + maze.open.width() * maze.open.height());
    let view = View::new(maze, &output[output.len()..]);
    Scan { maze, output, unread, view, found: Vec::new(), nearest: None, patience }
}

impl<'a, Lines: Iterator<Item = &'a str>> Iterator for Scan<'a, Lines> {
    type Item = Block<'a>;

    fn next(&mut self) -> Option<Block<'a>> {
        while self.found.is_empty() {
            self.view.scroll_up(self.unread.next()?);
            self.view.attempts().try_for_each(|attempt| {
                match self.view.fit(attempt) {
                    Ok(block) => self.found.push(block),
                    Err(miss) => {
                        self.patience = self.patience.saturating_sub(miss.matched);
                        if self.nearest.as_ref().is_none_or(|it| miss.matched > it.matched) {
                            self.nearest = Some(miss);
                        }
                    }
                }
                (self.patience > 0).then_some(())
            })?;
        }
        self.found.pop()
    }
}

impl<Lines> Scan<'_, Lines> {
    /// The user means their last drawing, so an earlier `block` must not be judged in its place.
    pub fn refuse_a_later_route_through_a_wall(&self, block: &Block) -> Result<(), ParseError> {
        let (open, top) = (&self.maze.open, block.top_left.line_number(self.output));
        let is_such = |miss: &&Miss| {
            let is_on_a_wall = matches!(miss.fault, Fault::Tile) && !open.get(miss.tile);
            let between =
                grid::lines(self.output).take(miss.place.line_number(self.output)).skip(top);
            let rows_down = between.filter(|line| !line.is_empty()).count();
            let begins_below = rows_down >= open.height() + miss.tile.y as usize;
            is_on_a_wall && miss.matched > open.width() + 1 && begins_below
        };
        let Some(miss) = self.nearest.as_ref().filter(is_such) else { return Ok(()) };
        let error = ParseError::new("the last drawing does not have the walls of the maze");
        let help = format!("to check the drawing on line {top}, cut off what follows it");
        Err(error.at(self.output, miss.place.spot(), self.describe(miss)).with_help(help))
    }

    /// Why no drawing with marks was found, given the last one without any.
    pub fn failure(self, blank: Option<Block>) -> ParseError {
        if self.output.trim().is_empty() {
            return ParseError::new("the output is empty, so it holds no drawing");
        }
        if self.patience == 0 {
            return ParseError::new("this text repeats itself too much to be searched")
                .with_help("keep only the part with the drawing");
        }
        let (width, height) = (self.maze.open.width(), self.maze.open.height());
        let nearest = |tiles| self.nearest.as_ref().filter(|miss| miss.matched > tiles);
        let Some(blank) = blank else {
            let message =
                format!("no part of this text has the walls of the {width}x{height} maze");
            let error = ParseError::new(message);
            // In a narrow maze, half of the top wall is already more than chance.
            let Some(miss) = nearest(CHANCE.min(width / 2)) else {
                return error.with_help(
                    "a drawing needs a line for each row, and one character for each tile",
                );
            };
            let label = format!("the nearest miss: {}", self.describe(miss));
            return error.at(self.output, miss.place.spot(), label);
        };
        let label = "the open tiles of this drawing all look alike";
        let error = ParseError::new("the maze is printed, but no route is drawn on it");
        let error = error.at(self.output, blank.top_left.spot(), label);
        // A miss that gets past the top wall may be the route, drawn through a wall.
        let Some(miss) = nearest(width + 1) else { return error };
        let (line, fault) = (miss.place.line_number(self.output), self.describe(miss));
        error.with_help(format!("the nearest miss is on line {line}: {fault}"))
    }

    fn describe(&self, &Miss { tile, fault, .. }: &Miss) -> String {
        match fault {
            Fault::Tile if self.maze.open.get(tile) => format!("the maze is open at {tile}"),
            Fault::Tile => format!("the maze has a wall at {tile}"),
            Fault::Misplaced(letter) => format!("the maze has no `{letter}` at {tile}"),
            Fault::GoesOn => "the maze ends before this tile".to_owned(),
        }
    }
}

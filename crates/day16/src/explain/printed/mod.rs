//! Finds a maze in whatever a solver printed, and reads the marks on it.
//!
//! **The drawing is the block of text that shows one character at every wall, and nowhere else.**
//! So row numbers, quotes, log lines and the choice of characters need no rules of their own.
//!
//! ```text
//! the maze     the output
//! #####        best 2 ways
//! #S.E#        0 | █████ |
//! #####        1 | █***█ |
//!              2 | █████ |
//! ```

mod cells;
mod floor;
mod scan;
mod walls;

use grid::ParseError;

use super::Marked;
use crate::Maze;
use floor::Palette;

/// Where a drawing was found, and what its characters were taken to mean.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Reading {
    /// The line of its top row, from 1.
    pub line: usize,
    /// Whether the maze is printed more than once. This drawing is then the last with marks.
    pub is_repeated: bool,
    /// The character at the walls.
    pub wall: char,
    /// The characters of the open tiles that are not marked.
    pub floor: Vec<char>,
    /// The characters of the marks. One that is floor too is a mark in another colour.
    pub marks: Vec<char>,
    /// Whether the floor was told from the marks only by being commoner.
    pub is_guess: bool,
}

impl Marked {
    /// Finds the last drawing of `maze` that has marks, in a solver's `output`.
    ///
    /// ```
    /// use day16::{Maze, explain::Marked};
    ///
    /// let maze = Maze::parse("######\n#S..E#\n######")?;
    /// let (marked, reading) = Marked::find(&maze, "3\n0 @@@@@@\n1 @>>>*@\n2 @@@@@@\ndone")?;
    /// assert_eq!((marked.tiles.count(), reading.line, reading.wall), (4, 2, '@'));
    /// # Ok::<(), grid::ParseError>(())
    /// ```
    pub fn find(maze: &Maze, output: &str) -> Result<(Self, Reading), ParseError> {
        let mut blocks = scan::scan(maze, output);
        let mut last_blank = None;
        while let Some(block) = blocks.next() {
            let palette = Palette::of(maze, &block.cells);
            let marked = Self::new(maze.clone(), palette.marks_on(maze, &block.cells));
            if marked.is_blank() {
                last_blank = last_blank.or(Some(block));
                continue;
            }
            blocks.refuse_a_later_route_through_a_wall(&block)?;
            let reading = Reading {
                line: block.top_left.line_number(output),
                is_repeated: last_blank.is_some() || blocks.next().is_some(),
                wall: block.wall,
                floor: palette.characters(false),
                marks: palette.characters(true),
                is_guess: palette.is_guess,
            };
            return Ok((marked, reading));
        }
        Err(blocks.failure(last_blank))
    }
}

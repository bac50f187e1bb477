//! Lays a maze over a few lines of text, to see whether its walls are there.

use std::{cmp::max_by_key, collections::VecDeque};

use ahash::AHashSet;
use grid::{Direction, Grid, Point, Rect};
use itertools::Itertools;

use super::cells::{Cell, Line, Place};
use crate::Maze;

/// The most columns from one tile to the next: 2 in `# # #`, and 5 in `['#', '#']`.
const WIDEST_PITCH: usize = 6;
/// The walls of the smallest maze with a border. Fewer could be matched by chance, so a maze with
/// fewer has to be drawn in `#` and the [usual characters](USUAL), with no spaces.
const TELLING_WALLS: usize = 10;
const USUAL: &str = ".SEoO^>v<-|";

/// A part of the text with the maze's walls.
pub struct Block<'a> {
    pub top_left: Place<'a>,
    pub wall: char,
    pub cells: Grid<Cell>,
}

/// One way in which the maze might lie on the lines in view.
#[derive(Clone, Copy)]
pub struct Attempt {
    /// The column of the maze's first wall.
    anchor: isize,
    /// The columns from one tile to the next.
    pitch: isize,
    wall: char,
}

/// Where an attempt failed, after so many tiles had matched.
pub struct Miss<'a> {
    pub matched: usize,
    pub place: Place<'a>,
    pub tile: Point,
    pub fault: Fault,
}

#[derive(Clone, Copy)]
pub enum Fault {
    /// A wall is drawn on an open tile, or is not drawn.
    Tile,
    /// `S` or `E` is drawn elsewhere.
    Misplaced(char),
    /// The drawing goes on past an open edge of the maze.
    GoesOn,
}

/// A line of text for each row of the maze, with one more above and below.
pub struct View<'a> {
    maze: &'a Maze,
    /// The first wall in reading order, and how many walls in a row begin there.
    first_wall: (Point, usize),
    has_telling_walls: bool,
    lines: VecDeque<Line<'a>>,
    past_the_end: Line<'a>,
}

impl<'a> View<'a> {
    /// A view from just below a text, whose empty `end` this is.
    pub fn new(maze: &'a Maze, end: &'a str) -> Self {
        let (open, bounds) = (&maze.open, maze.open.bounds());
        let is_wall = |&tile: &Point| bounds.contains(tile) && !open.get(tile);
        let first = bounds.points().find(is_wall).unwrap_or_default();
        let walls = (0..).map(|steps| first + Direction::East * steps).take_while(is_wall).count();
        let has_telling_walls = open.width() * open.height() - open.count() >= TELLING_WALLS;
        let (lines, past_the_end) = (VecDeque::new(), Line::default().with(end));
        Self { maze, first_wall: (first, walls.max(1)), has_telling_walls, lines, past_the_end }
    }

    /// Brings one more line in at the top.
    pub fn scroll_up(&mut self, text: &'a str) {
        let is_full = self.lines.len() == self.maze.open.height() + 2;
        let lowest = if is_full { self.lines.pop_back() } else { None };
        self.lines.push_front(lowest.unwrap_or_default().with(text));
    }

    fn line(&self, y: i32) -> &Line<'a> {
        self.lines.get((y + 1) as usize).unwrap_or(&self.past_the_end)
    }

    /// The maze's first stretch of wall must show as a run of one character. It is tried at the
    /// start of each run, and at the end of a longer one, as after a `#` that begins a comment.
    pub fn attempts(&self) -> impl Iterator<Item = Attempt> {
        let (first, walls) = self.first_wall;
        let cells = &self.line(first.y).cells;
        let fits = move |&pitch: &usize| {
            pitch == 1
                || self.has_telling_walls && (self.maze.open.width() - 1) * pitch < cells.len()
        };
        (1..=WIDEST_PITCH).take_while(fits).flat_map(move |pitch| {
            // A run that is too short is tried as well, since it may be the nearest miss.
            runs(cells, pitch, walls.min(4)).flat_map(move |(start, length)| {
                let wall = if self.has_telling_walls { cells[start].character } else { '#' };
                let at_end = (length > walls).then(|| start + (length - walls) * pitch);
                let attempt =
                    move |at| Attempt { anchor: at as isize, pitch: pitch as isize, wall };
                [start].into_iter().chain(at_end).map(attempt)
            })
        })
    }

    pub fn fit(&self, attempt: Attempt) -> Result<Block<'a>, Miss<'a>> {
        let (maze, Attempt { pitch, wall, .. }) = (self.maze, attempt);
        let (width, height) = (maze.open.width(), maze.open.height());
        let lefts = self.line_up(attempt)?;
        // The lines above and below go by the nearest row.
        let left = |y: i32| lefts[y.clamp(0, height as i32 - 1) as usize];
        let column = |at: Point| left(at.y) + at.x as isize * pitch;
        let cell = |at: Point| self.line(at.y).cell(column(at));
        let place = |at: Point| self.line(at.y).place(column(at));

        let cells = Grid::from_fn(width, height, cell);
        match misplaced_end(maze, &cells).or_else(|| way_out(maze, wall, |at| cell(at).character)) {
            Some((tile, fault)) => {
                Err(Miss { matched: cells.len(), place: place(tile), tile, fault })
            }
            None => Ok(Block { top_left: place(Point::default()), wall, cells }),
        }
    }

    /// The column at which each row begins. A row lines up with the one above from the left, or
    /// else from the right, as it does where row numbers grow from 9 to 10.
    fn line_up(&self, attempt: Attempt) -> Result<Vec<isize>, Miss<'a>> {
        let (width, height) = (self.maze.open.width(), self.maze.open.height());
        let length = |y| self.line(y).cells.len() as isize;
        let mut left = attempt.anchor - self.first_wall.0.x as isize * attempt.pitch;
        let mut lefts = Vec::new();
        for y in 0..height as i32 {
            let mut x = self.matching_tiles(attempt, y, left);
            if x < width && y > 0 {
                let shifted = left + length(y) - length(y - 1);
                let from_the_right = (self.matching_tiles(attempt, y, shifted), shifted);
                (x, left) = max_by_key(from_the_right, (x, left), |&(tiles, _)| tiles);
            }
            if x < width {
                let place = self.line(y).place(left + x as isize * attempt.pitch);
                let (matched, tile) = (y as usize * width + x, Point::new(x as i32, y));
                return Err(Miss { matched, place, tile, fault: Fault::Tile });
            }
            lefts.push(left);
        }
        Ok(lefts)
    }

    /// How many tiles of row `y` match before the first that does not, if it begins at `left`.
    fn matching_tiles(
        &self,
        Attempt { anchor, pitch, wall }: Attempt,
        y: i32,
        left: isize,
    ) -> usize {
        let (line, width) = (self.line(y), self.maze.open.width());
        let matches = |&x: &usize| {
            let column = left + x as isize * pitch;
            let shown = line.cell(column).character;
            // Between two tiles there may be spaces, the first tile over again, or the separator
            // that follows the first wall. Anything else would be a tile of a wider maze.
            let is_filler = |after| {
                let filler = line.cell(column + after).character;
                let separator = self.line(self.first_wall.0.y).cell(anchor + after).character;
                filler == ' ' || filler == shown || filler == separator && separator != wall
            };
            let is_tile = match self.maze.open.get(Point::new(x as i32, y)) {
                true => shown != wall && (self.has_telling_walls || USUAL.contains(shown)),
                false => shown == wall,
            };
            is_tile && column >= 0 && (x + 1 == width || (1..pitch).all(is_filler))
        };
        (0..width).take_while(matches).count()
    }
}

/// The start and length of each run of one character, at least so long, in every `pitch`th cell.
fn runs(cells: &[Cell], pitch: usize, shortest: usize) -> impl Iterator<Item = (usize, usize)> {
    let is_same = move |one: usize, other: usize| cells[one].character == cells[other].character;
    // Comparing the two ends of the shortest run first rules out most cells.
    let span = (shortest - 1) * pitch;
    let may_start =
        move |&at: &usize| is_same(at, at + span) && (at < pitch || !is_same(at, at - pitch));
    (0..cells.len().saturating_sub(span)).filter(may_start).filter_map(move |start| {
        let length =
            (start..cells.len()).step_by(pitch).take_while(|&at| is_same(start, at)).count();
        (length >= shortest).then_some((start, length))
    })
}

/// An `S` or an `E` that is drawn once, and not where the maze has it.
fn misplaced_end(maze: &Maze, cells: &Grid<Cell>) -> Option<(Point, Fault)> {
    [('S', maze.start), ('E', maze.end)].into_iter().find_map(|(letter, home)| {
        let drawn = maze.open.points().filter(|&tile| cells[tile].character == letter);
        let tile = drawn.exactly_one().ok().filter(|&tile| tile != home)?;
        Some((tile, Fault::Misplaced(letter)))
    })
}

/// A tile that is drawn just outside an open edge of the maze, in a whole row or column of tiles.
/// The block is then only a part of a larger maze.
fn way_out(maze: &Maze, wall: char, shown: impl Fn(Point) -> char) -> Option<(Point, Fault)> {
    let Rect { first, last } = maze.open.bounds();
    let (top_right, bottom_left) = (Point::new(last.x, 0), Point::new(0, last.y));
    let edges = [(top_right, last), (bottom_left, last), (first, bottom_left), (first, top_right)];
    Direction::ALL.into_iter().zip(edges).find_map(|(out, (first, last))| {
        let edge = || Rect { first, last }.points();
        let exit = edge()
            .find(|&tile| maze.open.get(tile) && ![wall, ' '].contains(&shown(tile + out)))?;
        let inside: AHashSet<char> = maze.open.points().map(&shown).collect();
        let is_tile = |character| {
            character == wall || USUAL.contains(character) || inside.contains(&character)
        };
        edge().all(|tile| is_tile(shown(tile + out))).then_some((exit + out, Fault::GoesOn))
    })
}

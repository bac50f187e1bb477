//! Tells the floor of a drawing from the marks on it.

use std::cmp::Reverse;

use ahash::AHashMap;
use grid::{Direction, Grid, Point};
use itertools::Itertools;

use super::cells::{Cell, NO_COLOUR};
use crate::{Maze, explain::marks::Mark};

/// The characters that people use for an empty tile.
const FAINT: &str = " .·_░";
/// Each way's arrows, clockwise from east.
const ARROWS: [&str; 4] = [">→▶►➡", "v↓▼⬇", "<←◀◄⬅", "^↑▲⬆"];

fn arrow(cell: Cell) -> Option<Direction> {
    Some(Direction::ALL[ARROWS.iter().position(|arrows| arrows.contains(cell.character))?])
}

fn is_faint(cell: Cell) -> bool {
    FAINT.contains(cell.character)
}

fn is_ring(cell: Cell) -> bool {
    matches!(cell.character, 'o' | 'O')
}

fn may_be_floor(cell: Cell) -> bool {
    !is_ring(cell) && arrow(cell).is_none()
}

/// The look that most tiles have. A tie goes the same way on every run.
fn commonest(counts: &AHashMap<Cell, usize>) -> Option<Cell> {
    counts.keys().copied().max_by_key(|&cell| (counts[&cell], Reverse(cell)))
}

/// The open tiles that can show a mark: whatever is drawn on `S` and `E` means nothing.
fn between_the_ends(maze: &Maze) -> impl Iterator<Item = Point> {
    maze.open.points().filter(|&tile| tile != maze.start && tile != maze.end)
}

/// What each look of an open tile means in one drawing.
pub struct Palette {
    is_mark: AHashMap<Cell, bool>,
    /// Whether the floor won only by being commoner than a mark.
    pub is_guess: bool,
}

impl Palette {
    /// Reads the looks in the usual way, unless only [the plainest way](Self::commonest_as_floor)
    /// joins `S` to `E`.
    pub fn of(maze: &Maze, cells: &Grid<Cell>) -> Self {
        let mut counts = AHashMap::<Cell, usize>::new();
        between_the_ends(maze).for_each(|tile| *counts.entry(cells[tile]).or_default() += 1);
        let (usual, plainest) = (Self::usual(&counts), Self::commonest_as_floor(&counts));
        let joins = |palette: &Self| {
            let is_marked = |&tile: &Point| {
                tile == maze.end
                    || tile != maze.start && maze.open.get(tile) && palette.is_mark[&cells[tile]]
            };
            let steps = |tile: &Point| tile.neighbours().into_iter().filter(is_marked);
            search::reachable(maze.start, steps).any(|tile| tile == maze.end)
        };
        match plainest.filter(|it| it.is_mark != usual.is_mark && joins(it)) {
            Some(plainest) if !joins(&usual) => plainest,
            // A floor that is not the commonest look is in doubt if the other reading works too.
            Some(_) => {
                Self { is_guess: usual.is_guess || usual.marks_outnumber_floor(&counts), ..usual }
            }
            None => usual,
        }
    }

    fn marks_outnumber_floor(&self, counts: &AHashMap<Cell, usize>) -> bool {
        commonest(counts).is_some_and(|cell| self.is_mark[&cell])
    }

    /// A guess: the commonest look is the floor, and all the others are marks.
    fn commonest_as_floor(counts: &AHashMap<Cell, usize>) -> Option<Self> {
        let floor = commonest(counts)?;
        let is_mark = counts.keys().map(|&cell| (cell, cell != floor)).collect();
        may_be_floor(floor).then_some(Self { is_mark, is_guess: true })
    }

    /// The floor is faint rather than bold, then plain rather than coloured, and then the commonest.
    fn usual(counts: &AHashMap<Cell, usize>) -> Self {
        let looks = || counts.keys().copied();
        let floor_likeness =
            |cell: Cell| may_be_floor(cell).then_some((is_faint(cell), cell.colour == NO_COLOUR));
        let floor = looks()
            .filter(|&cell| floor_likeness(cell).is_some())
            .max_by_key(|&cell| (floor_likeness(cell), counts[&cell], Reverse(cell)));

        // People draw two layers. Beside a bold route, faint characters show where the search has
        // been, and beside a route of `o`, `-` and `|` show other ways. Neither kind is a mark.
        let has_bold = looks().any(|cell| Some(cell) != floor && !is_faint(cell));
        let has_rings = looks().any(is_ring);
        let is_mark = |cell: Cell| {
            let is_sketch = has_rings && matches!(cell.character, '-' | '|');
            Some(cell) != floor && !(has_bold && is_faint(cell)) && !is_sketch
        };
        let is_rival = |cell| {
            is_mark(cell) && floor.is_some_and(|it| floor_likeness(it) == floor_likeness(cell))
        };
        Self {
            is_guess: looks().any(is_rival),
            is_mark: looks().map(|cell| (cell, is_mark(cell))).collect(),
        }
    }

    pub fn marks_on(&self, maze: &Maze, cells: &Grid<Cell>) -> impl Iterator<Item = Mark> {
        let marked = between_the_ends(maze).filter(|&tile| self.is_mark[&cells[tile]]);
        marked.map(|tile| (tile, arrow(cells[tile])))
    }

    /// The characters of the marks, or else of the floor.
    pub fn characters(&self, of_marks: bool) -> Vec<char> {
        let looks = self.is_mark.iter().filter(|&(_, &is_mark)| is_mark == of_marks);
        looks.map(|(cell, _)| cell.character).sorted().dedup().collect()
    }
}

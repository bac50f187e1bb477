use std::{
    fmt,
    ops::{Index, IndexMut},
};

use itertools::Itertools;

use crate::{ParseError, Point, Rect, error::lines};

/// A value for each point of a rectangle. Indexing outside it panics.
///
/// It displays as its values side by side, with a line break after each row.
///
/// ```
/// use grid::{Grid, Point};
///
/// let mut heights = Grid::new(3, 2, 0);
/// heights[Point::new(2, 1)] = 9;
/// assert_eq!(heights.get(Point::new(2, 1)), Some(&9));
/// assert_eq!(heights.get(Point::new(3, 0)), None);
/// assert_eq!(heights.to_string(), "000\n009\n");
/// ```
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Grid<Value> {
    width: usize,
    height: usize,
    values: Vec<Value>,
}

impl<Value> Grid<Value> {
    /// A grid with the same value everywhere.
    pub fn new(width: usize, height: usize, value: Value) -> Self
    where
        Value: Clone,
    {
        Self { width, height, values: vec![value; width * height] }
    }

    /// A grid with a value worked out for each point, in reading order.
    ///
    /// ```
    /// let board = grid::Grid::from_fn(4, 2, |at| (at.x + at.y) % 2);
    /// assert_eq!(board.to_string(), "0101\n1010\n");
    /// ```
    pub fn from_fn(width: usize, height: usize, value: impl FnMut(Point) -> Value) -> Self {
        Self { width, height, values: Rect::of_size(width, height).points().map(value).collect() }
    }

    /// Reads a text in which each line is a row and each character is a tile. `tile` gives a
    /// character's value, or `None` if it has no place in the grid.
    ///
    /// Line ends of any kind, a byte-order mark and blank lines above or below make no difference.
    /// Nor does white space around a row, unless `tile` takes it. Every other line is a row, so a
    /// title is an error too.
    ///
    /// ```
    /// use grid::Grid;
    ///
    /// let risks = Grid::parse("116\r\n138\r\n\r\n", |c| c.to_digit(10))?;
    /// assert_eq!((risks.width(), risks.height()), (3, 2));
    ///
    /// let error = Grid::parse("116\n1E8\n", |c| c.to_digit(10)).unwrap_err();
    /// assert!(error.to_string().starts_with("unexpected `E` in the grid\n --> input:2:2"));
    /// # Ok::<(), grid::ParseError>(())
    /// ```
    pub fn parse(
        text: &str,
        mut tile: impl FnMut(char) -> Option<Value>,
    ) -> Result<Self, ParseError> {
        let text = text.trim_start_matches('\u{feff}');
        let mut is_padding = |c: char| c.is_whitespace() && tile(c).is_none();
        let lines = lines(text)
            .map(|line| line.trim_end_matches(&mut is_padding).trim_start_matches(&mut is_padding));
        let mut rows = lines.collect_vec();
        let width = commonest_width(rows.iter().copied().filter(|row| !row.trim().is_empty()))
            .or_else(|| commonest_width(rows.iter().copied().filter(|row| !row.is_empty())))
            .ok_or_else(|| ParseError::empty("grid"))?;
        // Where a space is a tile, a line of them is a row if it is as wide as one.
        let is_blank = |row: &str| row.trim().is_empty() && row.chars().count() != width;
        while rows.pop_if(|row| is_blank(row)).is_some() {}
        rows.drain(..rows.iter().take_while(|row| is_blank(row)).count());

        let mut values = Vec::with_capacity(text.len());
        for row in &rows {
            for (at, character) in row.char_indices() {
                let stray = || ParseError::stray("grid", text, &row[at..], "this is not a tile");
                values.push(tile(character).ok_or_else(stray)?);
            }
            if row.chars().count() != width {
                return Err(ParseError::ragged("grid", text, row, width));
            }
        }
        Ok(Self { width, height: rows.len(), values })
    }

    /// A grid of the same size, with each value changed.
    ///
    /// ```
    /// let forest = grid::Grid::parse("#..\n.#.", Some)?;
    /// assert_eq!(forest.map(|&c| u8::from(c == '#')).to_string(), "100\n010\n");
    /// # Ok::<(), grid::ParseError>(())
    /// ```
    pub fn map<Other>(&self, change: impl FnMut(&Value) -> Other) -> Grid<Other> {
        let values = self.values.iter().map(change).collect();
        Grid { width: self.width, height: self.height, values }
    }

    /// The number of columns.
    pub fn width(&self) -> usize {
        self.width
    }

    /// The number of rows.
    pub fn height(&self) -> usize {
        self.height
    }

    /// The number of points.
    pub fn len(&self) -> usize {
        self.values.len()
    }

    /// Whether it has no points.
    pub fn is_empty(&self) -> bool {
        self.values.is_empty()
    }

    /// The rectangle that it covers. `bounds().last` is the bottom right point.
    pub fn bounds(&self) -> Rect {
        Rect::of_size(self.width, self.height)
    }

    /// Whether the point is on the grid.
    pub fn contains(&self, point: Point) -> bool {
        self.bounds().contains(point)
    }

    /// The value at a point, if that is on the grid.
    pub fn get(&self, point: Point) -> Option<&Value> {
        self.contains(point).then(|| &self[point])
    }

    /// A point's place in reading order, from 0 up to but not including [`len`](Self::len). A
    /// search can keep numbered states in an array. Every point off the grid gets `len` itself,
    /// which is out of range for that array, so a look-up there finds nothing.
    ///
    /// ```
    /// use grid::{Direction, Grid, Point};
    ///
    /// let floor = Grid::new(3, 2, '.');
    /// // With a facing there are `4 * floor.len()` states.
    /// let number = |at: Point, facing: Direction| 4 * floor.number(at) + facing as usize;
    /// assert_eq!(number(floor.bounds().last, Direction::North), 4 * floor.len() - 1);
    /// ```
    pub fn number(&self, point: Point) -> usize {
        match self.contains(point) {
            true => point.y as usize * self.width + point.x as usize,
            false => self.len(),
        }
    }

    /// Its points in reading order.
    pub fn points(&self) -> impl Iterator<Item = Point> + use<Value> {
        self.bounds().points()
    }

    /// Its points in reading order, each with its value.
    pub fn iter(&self) -> impl Iterator<Item = (Point, &Value)> {
        self.points().zip(&self.values)
    }

    /// The first point in reading order whose value is `wanted`.
    pub fn find(&self, mut wanted: impl FnMut(&Value) -> bool) -> Option<Point> {
        self.iter().find(|(_, value)| wanted(value)).map(|(point, _)| point)
    }

    /// Those of a point's [four neighbours](Point::neighbours) that are on the grid.
    ///
    /// ```
    /// let depths = grid::Grid::parse("219\n398\n985", |c| c.to_digit(10))?;
    /// let is_low = |&at: &_| depths.neighbours(at).all(|next| depths[next] > depths[at]);
    /// assert!(depths.points().filter(is_low).map(|at| depths[at]).eq([1, 5]));
    /// # Ok::<(), grid::ParseError>(())
    /// ```
    pub fn neighbours(&self, point: Point) -> impl Iterator<Item = Point> + use<Value> {
        let bounds = self.bounds();
        point.neighbours().into_iter().filter(move |&next| bounds.contains(next))
    }

    /// Those of a point's [eight neighbours](Point::eight_neighbours) that are on the grid.
    ///
    /// ```
    /// let field = grid::Grid::parse("*..\n..*", Some)?;
    /// let mines = |at| field.eight_neighbours(at).filter(|&next| field[next] == '*').count();
    /// assert_eq!(grid::Grid::from_fn(3, 2, mines).to_string(), "021\n120\n");
    /// # Ok::<(), grid::ParseError>(())
    /// ```
    pub fn eight_neighbours(&self, point: Point) -> impl Iterator<Item = Point> + use<Value> {
        let bounds = self.bounds();
        point.eight_neighbours().into_iter().filter(move |&next| bounds.contains(next))
    }
}

/// The width that most rows have, or the greater of two that tie. The first row cannot set the
/// width, since it may be the damaged one.
pub(crate) fn commonest_width<'a>(rows: impl Iterator<Item = &'a str>) -> Option<usize> {
    let counts = rows.map(|row| row.chars().count()).counts();
    counts.into_iter().max_by_key(|&(width, rows)| (rows, width)).map(|(width, _)| width)
}

#[cold]
fn off_the_grid(point: Point) -> ! {
    panic!("{point} is off the grid")
}

impl<Value> Index<Point> for Grid<Value> {
    type Output = Value;

    fn index(&self, point: Point) -> &Value {
        self.values.get(self.number(point)).unwrap_or_else(|| off_the_grid(point))
    }
}

impl<Value> IndexMut<Point> for Grid<Value> {
    fn index_mut(&mut self, point: Point) -> &mut Value {
        let number = self.number(point);
        self.values.get_mut(number).unwrap_or_else(|| off_the_grid(point))
    }
}

impl<Value: fmt::Display> fmt::Display for Grid<Value> {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        self.bounds().rows().try_for_each(|mut row| {
            row.try_for_each(|point| self[point].fmt(f))?;
            writeln!(f)
        })
    }
}

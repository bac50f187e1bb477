use std::fmt;

/// A place on a grid. `x` grows to the east and `y` to the south, both from 0.
///
/// It displays as an editor counts, from 1.
///
/// ```
/// use grid::{Direction, Point};
///
/// let below = Point::new(4, 0).step(Direction::East.right());
/// assert_eq!(below.to_string(), "row 2, column 5");
/// ```
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct Point {
    /// The column.
    pub x: i32,
    /// The row.
    pub y: i32,
}

impl Point {
    /// The point in column `x` of row `y`.
    pub const fn new(x: i32, y: i32) -> Self {
        Self { x, y }
    }

    /// The next point in a direction.
    #[inline]
    pub fn step(self, direction: Direction) -> Self {
        let (dx, dy) = [(1, 0), (0, 1), (-1, 0), (0, -1)][direction as usize];
        Self::new(self.x + dx, self.y + dy)
    }

    /// The Manhattan distance to another point.
    pub fn distance(self, other: Self) -> u32 {
        self.x.abs_diff(other.x) + self.y.abs_diff(other.y)
    }

    /// The way to `neighbour`, if it is one step away.
    pub fn direction_to(self, neighbour: Self) -> Option<Direction> {
        Direction::ALL.into_iter().find(|&direction| self.step(direction) == neighbour)
    }
}

impl fmt::Display for Point {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        write!(f, "row {}, column {}", self.y + 1, self.x + 1)
    }
}

/// One of the four ways across a grid, clockwise from east.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub enum Direction {
    /// To the right.
    #[default]
    East,
    /// Down.
    South,
    /// To the left.
    West,
    /// Up.
    North,
}

impl Direction {
    /// All four, in the order of their numbers.
    pub const ALL: [Self; 4] = [Self::East, Self::South, Self::West, Self::North];

    /// A quarter turn clockwise.
    pub fn right(self) -> Self {
        Self::ALL[(self as usize + 1) % 4]
    }

    /// A half turn.
    pub fn reverse(self) -> Self {
        Self::ALL[(self as usize + 2) % 4]
    }

    /// A quarter turn anticlockwise.
    pub fn left(self) -> Self {
        Self::ALL[(self as usize + 3) % 4]
    }

    /// The fewest quarter turns from this direction to another.
    pub fn turns_to(self, other: Self) -> u32 {
        [0, 1, 2, 1][(self as usize).abs_diff(other as usize)]
    }

    /// `>`, `v`, `<` or `^`.
    pub fn arrow(self) -> char {
        ['>', 'v', '<', '^'][self as usize]
    }
}

impl fmt::Display for Direction {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str(["east", "south", "west", "north"][*self as usize])
    }
}

/// A rectangle of points.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Rect {
    /// The top left point.
    pub first: Point,
    /// The bottom right point.
    pub last: Point,
}

impl Rect {
    /// The rectangle of this size whose top left point is the origin.
    pub fn of_size(width: usize, height: usize) -> Self {
        Self { first: Point::default(), last: Point::new(width as i32 - 1, height as i32 - 1) }
    }

    /// Whether the point is in the rectangle.
    pub fn contains(self, Point { x, y }: Point) -> bool {
        (self.first.x..=self.last.x).contains(&x) && (self.first.y..=self.last.y).contains(&y)
    }

    /// The smallest part of this rectangle that holds `points` with a `margin` around them.
    pub fn crop(self, points: impl IntoIterator<Item = Point>, margin: i32) -> Self {
        let (mut first, mut last) = (self.last, self.first);
        for Point { x, y } in points {
            first = Point::new(first.x.min(x - margin), first.y.min(y - margin));
            last = Point::new(last.x.max(x + margin), last.y.max(y + margin));
        }
        Self {
            first: Point::new(first.x.max(self.first.x), first.y.max(self.first.y)),
            last: Point::new(last.x.min(self.last.x), last.y.min(self.last.y)),
        }
    }

    /// The points row by row, from the top.
    pub fn rows(self) -> impl Iterator<Item = impl Iterator<Item = Point>> {
        let Self { first, last } = self;
        (first.y..=last.y).map(move |y| (first.x..=last.x).map(move |x| Point::new(x, y)))
    }

    /// The points in reading order.
    pub fn points(self) -> impl Iterator<Item = Point> {
        self.rows().flatten()
    }
}

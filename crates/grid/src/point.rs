use std::{
    cmp::Ordering,
    fmt,
    ops::{Add, AddAssign, Mul, Sub},
};

/// A place on a grid. `x` grows to the east and `y` to the south, both from 0.
///
/// A point also serves as an offset, to add to another. Points sort in reading order, and display
/// as an editor counts, from 1.
///
/// ```
/// use grid::{Direction, Point};
///
/// let below = Point::new(4, 0).step(Direction::East.right());
/// assert_eq!(below.to_string(), "row 2, column 5");
/// assert_eq!(below + Direction::West * 3, below - Point::new(3, 0));
/// assert!(Point::new(9, 0) < below);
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
        self + Self::from(direction)
    }

    /// The four points that are one step away, clockwise from east.
    #[inline]
    pub fn neighbours(self) -> [Self; 4] {
        Direction::ALL.map(|direction| self + direction)
    }

    /// The eight points around it, clockwise from east.
    #[inline]
    pub fn eight_neighbours(self) -> [Self; 8] {
        [(1, 0), (1, 1), (0, 1), (-1, 1), (-1, 0), (-1, -1), (0, -1), (1, -1)]
            .map(|(x, y)| self + Self::new(x, y))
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

/// The offset of one step.
impl From<Direction> for Point {
    #[inline]
    fn from(direction: Direction) -> Self {
        let (x, y) = [(1, 0), (0, 1), (-1, 0), (0, -1)][direction as usize];
        Self { x, y }
    }
}

/// Adds a [`Point`], or one step in a [`Direction`].
impl<Offset: Into<Self>> Add<Offset> for Point {
    type Output = Self;

    #[inline]
    fn add(self, offset: Offset) -> Self {
        let Self { x, y } = offset.into();
        Self::new(self.x + x, self.y + y)
    }
}

impl<Offset: Into<Self>> AddAssign<Offset> for Point {
    #[inline]
    fn add_assign(&mut self, offset: Offset) {
        *self = *self + offset;
    }
}

impl<Offset: Into<Self>> Sub<Offset> for Point {
    type Output = Self;

    #[inline]
    fn sub(self, offset: Offset) -> Self {
        let Self { x, y } = offset.into();
        Self::new(self.x - x, self.y - y)
    }
}

impl Mul<i32> for Point {
    type Output = Self;

    #[inline]
    fn mul(self, times: i32) -> Self {
        Self::new(self.x * times, self.y * times)
    }
}

impl Ord for Point {
    #[inline]
    fn cmp(&self, other: &Self) -> Ordering {
        (self.y, self.x).cmp(&(other.y, other.x))
    }
}

impl PartialOrd for Point {
    #[inline]
    fn partial_cmp(&self, other: &Self) -> Option<Ordering> {
        Some(self.cmp(other))
    }
}

impl fmt::Display for Point {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        write!(f, "row {}, column {}", self.y + 1, self.x + 1)
    }
}

/// One of the four ways across a grid, clockwise from east.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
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
    #[inline]
    pub fn right(self) -> Self {
        Self::ALL[(self as usize + 1) % 4]
    }

    /// A half turn.
    #[inline]
    pub fn reverse(self) -> Self {
        Self::ALL[(self as usize + 2) % 4]
    }

    /// A quarter turn anticlockwise.
    #[inline]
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

    /// The way that `>`, `v`, `<` or `^` points.
    pub fn from_arrow(arrow: char) -> Option<Self> {
        Self::ALL.into_iter().find(|direction| direction.arrow() == arrow)
    }
}

/// The offset of so many steps.
impl Mul<i32> for Direction {
    type Output = Point;

    #[inline]
    fn mul(self, steps: i32) -> Point {
        Point::from(self) * steps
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
    #[inline]
    pub fn of_size(width: usize, height: usize) -> Self {
        Self { first: Point::default(), last: Point::new(width as i32 - 1, height as i32 - 1) }
    }

    /// Whether the point is in the rectangle.
    #[inline]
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

use std::ops::{Index, IndexMut};

use crate::{Point, Rect};

/// A value for each point of a rectangle. Indexing outside it panics.
///
/// ```
/// use grid::{Grid, Point};
///
/// let mut heights = Grid::new(3, 2, 0);
/// heights[Point::new(2, 1)] = 9;
/// assert_eq!(heights.get(Point::new(2, 1)), Some(&9));
/// assert_eq!(heights.get(Point::new(3, 0)), None);
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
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

    /// The rectangle that it covers.
    pub fn bounds(&self) -> Rect {
        Rect::of_size(self.width, self.height)
    }

    /// The value at a point, if that is on the grid.
    pub fn get(&self, point: Point) -> Option<&Value> {
        self.bounds().contains(point).then(|| &self[point])
    }

    fn offset(&self, point: Point) -> usize {
        assert!(self.bounds().contains(point), "{point} is off the grid");
        point.y as usize * self.width + point.x as usize
    }
}

impl<Value> Index<Point> for Grid<Value> {
    type Output = Value;

    fn index(&self, point: Point) -> &Value {
        &self.values[self.offset(point)]
    }
}

impl<Value> IndexMut<Point> for Grid<Value> {
    fn index_mut(&mut self, point: Point) -> &mut Value {
        let offset = self.offset(point);
        &mut self.values[offset]
    }
}

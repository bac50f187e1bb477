//! Points, directions and neighbours.

use grid::{Direction, Grid, Point};
use itertools::{Itertools, iproduct};

#[test]
fn neighbours_are_the_points_of_the_grid_at_one_step() {
    for (width, height) in iproduct!(1..5, 1..5) {
        let grid = Grid::new(width, height, ());
        for at in iproduct!(-1..6, -1..6).map(|(x, y)| Point::new(x, y)) {
            let beside = grid.points().filter(|next| next.distance(at) == 1);
            assert!(grid.neighbours(at).sorted().eq(beside));
            let touches = |offset: Point| offset.x.abs().max(offset.y.abs()) == 1;
            let around = grid.points().filter(|&next| touches(next - at));
            assert!(grid.eight_neighbours(at).sorted().eq(around));
        }
    }
}

#[test]
fn points_are_numbered_in_reading_order() {
    let grid = Grid::from_fn(5, 3, |at| at);
    assert!(grid.points().map(|at| grid.number(at)).eq(0..grid.len()));
    assert!(grid.iter().all(|(at, &value)| at == value && grid[at] == at));
    assert_eq!(grid.find(|at| at.x + at.y == 5), Some(Point::new(4, 1)));
    assert_eq!(grid.find(|at| at.x == 5), None);
}

#[test]
#[should_panic = "row 1, column 6 is off the grid"]
fn a_point_past_the_end_of_a_row_has_no_value() {
    _ = Grid::new(5, 3, 0)[Point::new(5, 0)];
}

#[test]
fn a_point_off_the_grid_is_numbered_out_of_range() {
    let outside = [Point::new(5, 0), Point::new(-1, 1), Point::new(0, 3), Point::new(0, -1)];
    assert_eq!(outside.map(|at| Grid::new(5, 3, ()).number(at)), [15; 4]);
}

#[test]
fn steps_add_up() {
    let start = Point::new(3, -7);
    assert_eq!(start + Point::new(2, 0), start + Direction::East * 2);
    for way in Direction::ALL {
        let mut at = start;
        (0..3).for_each(|_| at += way);
        assert_eq!(at, start - way.reverse() * 3);
        assert_eq!(start.direction_to(start + way), Some(way));
    }
    assert!(Direction::ALL.is_sorted());
}

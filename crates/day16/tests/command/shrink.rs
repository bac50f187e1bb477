//! `day16 shrink`, and the cuts behind it.

use std::collections::{BTreeSet, HashSet};

use day16::{
    Maze,
    explain::shrink::shrink,
    generate::{Shape, generate},
};
use grid::Point;

use crate::{BINARY, EXAMPLE, run};

/// Dijkstra's algorithm with a visited set that forgets the facing, moving `stride` tiles at once.
fn per_tile(maze: &Maze, start: Point, end: Point, stride: i32) -> Option<i128> {
    let mut queue = BTreeSet::from([(0, start.x, start.y, 1, 0)]);
    let mut visited = HashSet::new();
    loop {
        let (score, x, y, dx, dy) = queue.pop_first()?;
        if Point::new(x, y) == end {
            return Some(score);
        }
        if visited.insert((x, y)) {
            for (dx, dy, turns) in [(dx, dy, 0), (dy, dx, 1), (-dy, -dx, 1), (-dx, -dy, 2)] {
                let next = Point::new(x + stride * dx, y + stride * dy);
                let is_inside = maze.open().bounds().contains(next);
                if is_inside && maze.open().get(Point::new(x + dx, y + dy)) {
                    queue.insert((
                        score + 1000 * turns + i128::from(stride),
                        next.x,
                        next.y,
                        dx,
                        dy,
                    ));
                }
            }
        }
    }
}

/// Shrinks two mazes that a solver gets wrong. Each result must still show the per-tile mistake.
fn shrunk(solver: impl Fn(&Maze) -> Option<i128>) -> Vec<Maze> {
    let right = |maze: &Maze| i128::from(day16::answers(maze).unwrap().unwrap().score);
    let gap = |maze: &Maze| solver(maze).map(|given| given - right(maze));
    let mazes = (0..200).map(|seed| generate(41, 41, Shape::Maze, seed).unwrap());
    let mut mazes = Vec::from_iter(mazes.filter(|maze| gap(maze) != Some(0)).take(2));
    assert_eq!(mazes.len(), 2);
    for maze in &mut mazes {
        shrink::<search::Error>(maze, 0, |maze| Ok(gap(maze))).unwrap();
        assert!(maze.open().width().max(maze.open().height()) <= 15, "\n{maze}");
        assert!(gap(maze) > Some(0), "\n{maze}");
        assert_eq!(solver(maze), per_tile(maze, maze.start(), maze.end(), 1), "\n{maze}");
    }
    mazes
}

fn corners(width: usize, height: usize) -> (Point, Point) {
    (Point::new(1, height as i32 - 2), Point::new(width as i32 - 2, 1))
}

#[test]
fn a_solver_that_assumes_nothing_is_left_with_a_few_tiles() {
    for maze in shrunk(|maze| per_tile(maze, maze.start(), maze.end(), 1)) {
        assert!(maze.open().count() <= 20, "\n{maze}");
    }
}

#[test]
fn the_corners_are_kept_for_a_solver_that_assumes_them() {
    let corners = |maze: &Maze| corners(maze.open().width(), maze.open().height());
    for maze in shrunk(|maze| per_tile(maze, corners(maze).0, corners(maze).1, 1)) {
        assert_eq!((maze.start(), maze.end()), corners(&maze), "\n{maze}");
    }
}

#[test]
fn the_square_and_the_pattern_are_kept_for_a_solver_that_assumes_them() {
    let corners = |maze: &Maze| corners(maze.open().height(), maze.open().height());
    for maze in shrunk(|maze| per_tile(maze, corners(maze).0, corners(maze).1, 2)) {
        assert_eq!(maze.open().width(), maze.open().height(), "\n{maze}");
        let mut lattice = maze.open().bounds().points().filter(|tile| (tile.x + tile.y) % 2 == 0);
        assert!(lattice.all(|tile| maze.open().get(tile) == (tile.x % 2 == 1)), "\n{maze}");
    }
}

#[cfg(unix)]
#[test]
fn a_solver_that_is_one_too_high_is_left_with_two_tiles() {
    let script = r#"echo $(( $("$0" --part 1 | cut -d' ' -f3) + 1 ))"#;
    let small = run(&["shrink", "--json", "--", "sh", "-c", script, BINARY], EXAMPLE).success();
    let small = crate::json(small);
    let maze = small["maze"].as_str().unwrap();
    assert_eq!(maze.matches(['#', '.']).count(), 10, "{maze}");
    let score = day16::solve(maze).unwrap().unwrap().score;
    assert_eq!([&small["part1"]["right"], &small["part1"]["solver"]], [score, score + 1]);
    assert_eq!(small["wrong_part"], 1);
}

#[test]
fn a_right_solver_leaves_nothing_to_shrink() {
    let done = run(&["shrink", "--", BINARY, "{}"], EXAMPLE).code(1);
    done.stdout_eq("The solver is right[..]\nPart 1: 7036, and the solver says 7036\n...\n");
}

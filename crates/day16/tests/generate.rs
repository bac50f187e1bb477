//! Generated mazes are stable, and like real ones.

use day16::generate::{Shape, SizeError, generate};
use grid::Direction;

#[test]
fn a_seed_always_gives_the_same_maze() {
    let sample = include_str!("../../../inputs/day16/sample.txt");
    assert_eq!(generate(141, 141, Shape::Maze, 0).unwrap().to_string(), sample);
    assert_ne!(generate(141, 141, Shape::Maze, 1).unwrap().to_string(), sample);
}

#[test]
fn the_average_maze_has_the_counts_of_a_real_one() {
    let mut totals = [0; 6];
    for seed in 0..20 {
        let maze = generate(141, 141, Shape::Maze, seed).unwrap();
        let open = maze.open();
        let exits = |tile: grid::Point| {
            Direction::ALL.iter().filter(|&&way| open.get(tile.step(way))).count()
        };
        let exits: Vec<_> = open.points().map(exits).collect();
        let dead_ends = exits.iter().filter(|&&exits| exits == 1).count();
        let junctions = exits.iter().filter(|&&exits| exits > 2).count();
        let loops = exits.iter().sum::<usize>() / 2 + 1 - exits.len();
        let best = day16::answers(&maze).unwrap().unwrap();
        let counts = [exits.len(), dead_ends, junctions, loops, best.score as usize, best.tiles];
        totals = std::array::from_fn(|at| totals[at] + counts[at]);
    }
    let real = [10_082..=10_150, 394..=436, 896..=1000, 283..=351, 72_000..=161_000, 420..=700];
    for (total, real) in totals.into_iter().zip(real) {
        assert!(real.contains(&(total / 20)), "{} is not in {real:?}", total / 20);
    }
}

#[test]
fn impossible_sizes_are_refused() {
    assert_eq!(generate(4, 9, Shape::Room, 0).err(), Some(SizeError::TooSmall));
    assert_eq!(generate(5001, 5000, Shape::Room, 0).err(), Some(SizeError::TooLarge));
    assert_eq!(generate(usize::MAX, 9, Shape::Room, 0).err(), Some(SizeError::TooLarge));
}

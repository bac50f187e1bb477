//! Holds `diagnose` and `shrink` to solvers that really make the mistakes.

use std::collections::{BTreeSet, HashSet};

use day16::{
    Maze,
    explain::{
        diagnose::{Mistake, diagnose},
        shrink::shrink,
    },
    generate::{Shape, generate},
};
use grid::{Direction::*, Point};
use search::Budget;

const ANY: Budget = Budget::UNLIMITED;

/// Dijkstra's algorithm as people write it, with a visited set that forgets the facing.
fn per_tile(maze: &Maze) -> u64 {
    let mut queue = BTreeSet::from([(0, maze.start().x, maze.start().y, 1, 0)]);
    let mut visited = HashSet::new();
    loop {
        let (score, x, y, dx, dy) = queue.pop_first().unwrap();
        if Point::new(x, y) == maze.end() {
            return score;
        }
        if maze.open().get(Point::new(x, y)) && visited.insert((x, y)) {
            for (dx, dy, price) in [(dx, dy, 1), (dy, dx, 1001), (-dy, -dx, 1001), (-dx, -dy, 2001)]
            {
                queue.insert((score + price, x + dx, y + dy, dx, dy));
            }
        }
    }
}

/// Mazes like real inputs on which that solver is wrong.
fn hard_mazes(seeds: u64) -> Vec<Maze> {
    let mazes = (0..seeds).map(|seed| generate(141, 141, Shape::Maze, seed).unwrap());
    let is_hard = |maze: &Maze| per_tile(maze) != day16::answers(maze).unwrap().unwrap().score;
    let hard = Vec::from_iter(mazes.filter(is_hard));
    assert!(hard.len() >= 3);
    hard
}

fn causes(maze: &Maze, claim: [Option<u64>; 2]) -> [Vec<Mistake>; 2] {
    let causes = diagnose(maze, claim, ANY).unwrap().unwrap().causes;
    causes.map(|causes| causes.iter().map(|cause| cause.mistake).collect())
}

#[test]
fn the_per_tile_mistake_is_named_wherever_it_shows() {
    for maze in hard_mazes(40) {
        assert!(causes(&maze, [Some(per_tile(&maze)), None])[0].contains(&Mistake::CostPerTile));
    }
}

#[test]
fn the_per_tile_mistake_shrinks_to_a_small_walled_maze() {
    for maze in hard_mazes(13) {
        let is_wrong = |maze: &Maze, right: day16::Answers| Ok(per_tile(maze) != right.score);
        let small = shrink::<search::Error>(&maze, is_wrong).unwrap();
        assert!(small.open().width() <= 30 && small.open().height() <= 30, "\n{small}");
        assert!(per_tile(&small) > day16::answers(&small).unwrap().unwrap().score);
        let inside = small.open().bounds();
        let has_margin = |tile: Point| {
            [East, South, West, North].iter().all(|&way| inside.contains(tile.step(way)))
        };
        assert!(small.open().points().all(has_margin), "\n{small}");
    }
}

#[test]
fn each_mistake_is_named_by_its_number_and_no_other() {
    // Straight west scores 2002. Round the top is 6 steps and 3 turns.
    let ring = "...\n.#.\nE.S";
    // The staircase is 7 steps and 6 turns, and the way round is 11 steps and 2 turns.
    let stairs = "S......\n..####.\n#..###.\n##..E..";
    for (text, claimed, mistake) in [
        (ring, 2, Mistake::StartFacing(West)),
        (ring, 2, Mistake::AnyStartFacing),
        (ring, 1002, Mistake::StartFacing(North)),
        (ring, 1002, Mistake::CheapAboutTurn),
        (ring, 3006, Mistake::NoAboutTurn),
        (ring, 3006, Mistake::EndFacing(South)),
        (ring, 3002, Mistake::EndFacing(North)),
        (ring, 2001, Mistake::TurnSwallowsStep),
        (ring, 2003, Mistake::StartScored),
        (stairs, 7, Mistake::FewestSteps),
        (stairs, 6007, Mistake::FewestSteps),
    ] {
        let maze = Maze::parse(text).unwrap();
        assert!(causes(&maze, [Some(claimed), None])[0].contains(&mistake), "{claimed} {mistake}");
        assert_eq!(causes(&maze, [Some(claimed + 20), None])[0], []);
    }
}

#[test]
fn miscounted_tiles_are_named() {
    let maze = Maze::parse(include_str!("../../../inputs/day16/example-1.txt")).unwrap();
    for (tiles, mistake) in [
        (37, Mistake::OneRoute),
        (37, Mistake::CostPerTile),
        (44, Mistake::OneEndUncounted),
        (43, Mistake::BothEndsUncounted),
    ] {
        let [part1, part2] = causes(&maze, [Some(7036), Some(tiles)]);
        assert!(part1.is_empty() && part2.contains(&mistake), "{tiles}: {part2:?}");
    }
}

//! Holds the fast path to the literal rules, and those to `pathfinding`, on seeded random mazes.

use std::collections::HashSet;

use day16::{
    Answers, Maze, fast,
    generate::{Shape, generate},
    rules::Rules,
};
use fastrand::Rng;
use grid::{Point, Vectors};
use pathfinding::prelude::dijkstra_all;
use search::Budget;

const ANY: Budget = Budget::UNLIMITED;
const WAYS: [(i32, i32); 4] = [(1, 0), (0, 1), (-1, 0), (0, -1)];

/// The lowest score and the best tiles, by code that shares nothing with the crate.
fn independently(text: &str) -> Option<(u64, HashSet<Point>)> {
    let rows: Vec<_> = text.lines().map(str::as_bytes).collect();
    let at =
        |x: i32, y: i32| *rows.get(y as usize).and_then(|r| r.get(x as usize)).unwrap_or(&b'#');
    let scores_from = |letter, facings: &[usize], sign: i32| {
        let y = rows.iter().position(|row| row.contains(&letter)).unwrap();
        let x = rows[y].iter().position(|&tile| tile == letter).unwrap();
        dijkstra_all(&None, |&state: &Option<(i32, i32, usize)>| {
            let Some((x, y, way)) = state else {
                return facings.iter().map(|&way| (Some((x as i32, y as i32, way)), 0)).collect();
            };
            let mut moves = [1, 3].map(|turn| (Some((x, y, (way + turn) % 4)), 1000u64)).to_vec();
            let (x, y) = (x + sign * WAYS[way].0, y + sign * WAYS[way].1);
            moves.extend((at(x, y) != b'#').then_some((Some((x, y, way)), 1)));
            moves
        })
    };
    let (so_far, to_go) = (scores_from(b'S', &[0], 1), scores_from(b'E', &[0, 1, 2, 3], -1));
    let through = |state| Some(so_far[state].1 + to_go.get(state)?.1);
    let best = so_far.keys().filter_map(through).min()?;
    let on_best = so_far.keys().filter(|state| through(state) == Some(best));
    Some((best, on_best.flatten().map(|&(x, y, _)| Point::new(x, y)).collect()))
}

fn check(text: &str) {
    let maze = &Maze::parse(text).unwrap();
    let best = Rules { maze, guided: false }.best_tiles(ANY).unwrap().answer;
    let as_set = best.as_ref().map(|best| (best.score, best.tiles.points().collect()));
    assert_eq!(as_set, independently(text), "\n{text}");

    let (astar, score) = (Rules { maze, guided: true }, best.as_ref().map(|best| best.score));
    let portable = &Maze::parse_with(text, Vectors::portable()).unwrap();
    assert_eq!(astar.best_tiles(ANY).unwrap().answer, best, "\n{text}");
    assert_eq!(fast::best_tiles(maze, ANY).unwrap().answer, best, "\n{text}");
    assert_eq!(fast::best_tiles(portable, ANY).unwrap().answer, best, "\n{text}");
    assert_eq!(fast::lowest_score(maze, ANY).unwrap().answer, score, "\n{text}");
    assert_eq!(astar.lowest_score(ANY).unwrap().answer, score, "\n{text}");

    for route in [fast::best_route(maze, ANY).unwrap(), astar.best_route(ANY).unwrap()] {
        assert_eq!(route.as_ref().map(|route| route.score()), score, "\n{text}");
        if let Some(tiles) = route.as_ref().map(|route| route.tiles()) {
            assert_eq!((tiles[0], tiles[tiles.len() - 1]), (maze.start(), maze.end()));
            assert!(tiles.iter().all(|&tile| maze.open().get(tile)));
        }
    }
}

/// Puts `S` and `E` on any two tiles.
fn with_ends_anywhere(text: &str, rng: &mut Rng) -> String {
    let mut tiles = text.replace(['S', 'E'], ".").into_bytes();
    for letter in *b"SE" {
        let mut places = std::iter::repeat_with(|| rng.usize(..tiles.len()));
        let place = places.find(|&place| b"#.".contains(&tiles[place])).unwrap();
        tiles[place] = letter;
    }
    String::from_utf8(tiles).unwrap()
}

fn noise(width: usize, height: usize, rng: &mut Rng) -> String {
    let walls = rng.u32(..45);
    let mut tile = |_| if rng.u32(..100) < walls { '#' } else { '.' };
    let text: String =
        (0..height).flat_map(|_| Vec::from_iter((0..width).map(&mut tile).chain(['\n']))).collect();
    with_ends_anywhere(&text, rng)
}

#[test]
fn small_mazes_with_no_border_agree() {
    let rng = &mut Rng::with_seed(1);
    for _ in 0..3000 {
        let (width, height) = (rng.usize(1..10), rng.usize(1..10));
        check(&noise(width, height + usize::from(width == 1), rng));
    }
}

#[test]
fn widths_around_a_word_agree() {
    let rng = &mut Rng::with_seed(2);
    for width in (62..=66).chain(126..=130) {
        for _ in 0..20 {
            check(&noise(width, rng.usize(1..12), rng));
        }
    }
}

#[test]
fn every_generated_shape_agrees() {
    let rng = &mut Rng::with_seed(3);
    for (_, shape) in Shape::ALL {
        for width in [5, 6, 21, 63, 64, 65, 66, 127, 128, 129, 141] {
            let text = generate(width, rng.usize(5..40), shape, rng.u64(..)).unwrap().to_string();
            assert!(day16::solve(&text).unwrap().is_some(), "\n{text}");
            check(&text);
            (0..3).for_each(|_| check(&with_ends_anywhere(&text, rng)));
        }
    }
}

#[test]
fn known_mazes_have_their_known_answers() {
    for (text, score, tiles) in [
        (include_str!("../../../inputs/day16/example-1.txt"), 7036, 45),
        (include_str!("../../../inputs/day16/example-2.txt"), 11048, 64),
        (include_str!("../../../inputs/day16/drawn-route.txt"), 4021, 22),
        (include_str!("../../../inputs/day16/more-turns-win.txt"), 4010, 11),
        (include_str!("../../../inputs/day16/turns-tie-with-steps.txt"), 4010, 2016),
        ("SE", 1, 2),
        ("E..S", 2003, 4),
        ("S\nE", 1001, 2),
    ] {
        assert_eq!(day16::solve(text), Ok(Some(Answers { score, tiles })), "\n{text}");
        check(text);
    }
}

#[test]
fn a_score_above_32_bits_is_exact() {
    // One corridor that bends at every chance: down, across, up, across, and so on.
    let repeats = 1_100_000;
    let row = |pattern: &str, first, last| format!("{first}{}{last}\n", pattern.repeat(repeats));
    let text = row(".#..", 'S', 'E') + &row("...#", '#', '#');
    let (steps, turns) = (6 * repeats as u64 + 1, 4 * repeats as u64);
    assert!(1000 * turns > u64::from(u32::MAX));
    let answers = Answers { score: steps + 1000 * turns, tiles: steps as usize + 1 };
    assert_eq!(day16::solve(&text), Ok(Some(answers)));
}

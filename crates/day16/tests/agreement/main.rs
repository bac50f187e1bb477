//! Holds the fast path to the literal rules, and those to `pathfinding`, on every small maze and on
//! seeded random ones.

mod exhaust;
mod hooks;

use std::collections::HashSet;

use day16::{
    Answers, Maze, fast,
    generate::{Shape, generate},
    rules::Rules,
};
use exhaust::{Family, compare, replay};
use fastrand::Rng;
use grid::{Point, Vectors};
use hooks::hooks;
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
    let best = compare(maze).unwrap_or_else(|why| panic!("\n{text}\n{why}"));
    let as_set = best.as_ref().map(|best| (best.score, best.tiles.points().collect()));
    assert_eq!(as_set, independently(text), "\n{text}");

    let portable = &Maze::parse_with(text, Vectors::portable()).unwrap();
    assert_eq!(fast::best_tiles(portable, ANY).unwrap().answer, best, "\n{text}");

    let (astar, score) = (Rules { maze, guided: true }, best.as_ref().map(|best| best.score));
    assert_eq!(astar.best_tiles(ANY).unwrap().answer, best, "\n{text}");
    assert_eq!(astar.lowest_score(ANY).unwrap().answer, score, "\n{text}");
    for route in [fast::best_route(maze, ANY).unwrap(), astar.best_route(ANY).unwrap()] {
        assert_eq!(route.and_then(|route| replay(maze, &route)), score, "\n{text}");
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

/// Walls in every even row and even column, a few more anywhere, and `S` and `E` on two cells.
fn lattice(width: usize, height: usize, rng: &mut Rng) -> String {
    let walls = rng.u32(..25);
    let mut tile = |x: usize, y: usize| {
        if (x | y) & 1 == 0 || rng.u32(..100) < walls { b'#' } else { b'.' }
    };
    let mut rows =
        Vec::from_iter((0..height).map(|y| Vec::from_iter((0..width).map(|x| tile(x, y)))));
    let cells = itertools::iproduct!((1..width).step_by(2), (1..height).step_by(2));
    let mut ends = Vec::from_iter(cells);
    rng.shuffle(&mut ends);
    ends.into_iter().zip(*b"SE").for_each(|((x, y), letter)| rows[y][x] = letter);
    String::from_utf8(rows.join(&b'\n')).unwrap()
}

#[test]
fn every_maze_of_up_to_nine_tiles_agrees() {
    for (width, height) in itertools::iproduct!(1..=4, 1..=4) {
        if let tiles @ 2..=9 = width * height {
            let [compared, _] = Family::of_size(width, height).compare(0, 1).unwrap();
            assert_eq!(compared, (tiles * (tiles - 1)) << (tiles - 2));
        }
    }
}

#[test]
fn a_sample_of_what_is_exhausted_agrees() {
    let compared = |family: Family, step| family.compare(0, step).unwrap()[0];
    assert_eq!(compared(Family::of_size(4, 4), 499), ((16 * 15) << 14) / 499 + 1);
    assert_eq!(compared(Family::lattice(3, 3), 97), ((9 * 8) << 12) / 97 + 1);
}

#[test]
fn lattices_agree() {
    let rng = &mut Rng::with_seed(4);
    for width in (4..=9).chain(63..=66).chain(126..=131).chain(255..=258) {
        for _ in 0..10 {
            check(&lattice(width, rng.usize(2..12), rng));
        }
    }
}

#[test]
fn mazes_that_are_cut_by_fences_agree() {
    let rng = &mut Rng::with_seed(5);
    for (width, height) in [(750, 7), (7, 750)].repeat(6) {
        let maze = generate(width, height, Shape::Maze, rng.u64(..)).unwrap().to_string();
        let texts = [with_ends_anywhere(&maze, rng), noise(width, height, rng), maze];
        for text in texts.into_iter().chain([lattice(width, height, rng)]) {
            compare(&Maze::parse(&text).unwrap()).unwrap_or_else(|why| panic!("\n{text}\n{why}"));
        }
    }
}

#[test]
fn a_corridor_of_more_steps_than_a_link_holds_is_exact() {
    // It winds through every cell of a lattice, from left to right and back.
    let (side, gap) = (401, "#".repeat(399));
    let row = |y| match y % 4 {
        _ if y == 0 || y == side + 1 => format!("##{gap}##\n"),
        0 => format!("#.{gap}##\n"),
        2 => format!("##{gap}.#\n"),
        _ => format!("#{}#\n", ".".repeat(side)),
    };
    let mut text = String::from_iter((0..side + 2).map(row)).replacen('.', "S", 1);
    let last = text.rfind('.').unwrap();
    text.replace_range(last..=last, "E");
    let (tiles, turns) = (201 * 401 + 200, 2 * 200);
    let answers = Answers { score: tiles as u64 - 1 + 1000 * turns, tiles };
    assert_eq!(day16::solve(&text), Ok(Some(answers)));
}

#[test]
fn hooks_do_not_make_the_search_sweep_a_room_again_and_again() {
    let maze = &Maze::parse(&hooks(60, 30)).unwrap();
    let stats = fast::answers(maze, ANY).unwrap().stats;
    assert!(stats.reached < 2 * maze.open().count(), "the graph was not used: {stats:?}");
    assert!(stats.expanded <= 5 * stats.reached, "{stats:?}");
    compare(maze).unwrap();
    assert_eq!(day16::solve(&hooks(350, 1000)), Ok(Some(Answers { score: 6406, tiles: 2407 })));
}

#[test]
fn a_large_room_is_not_searched_for_a_straight_route() {
    let row = format!("{}\n", ".".repeat(300));
    let text = format!("S{}E\n{}", ".".repeat(298), row.repeat(299));
    let maze = &Maze::parse(&text).unwrap();
    assert_eq!(fast::answers(maze, ANY).unwrap().stats.expanded, 300);
    compare(maze).unwrap();
}

/// With that, the default budget of four states for each tile is never met.
#[test]
fn no_search_needs_more_than_four_expansions_for_each_tile() {
    let walled_off = format!("E#.....\n#......\n{}......S", ".......\n".repeat(4));
    for text in [walled_off, hooks(20, 5)] {
        let maze = &Maze::parse(&text).unwrap();
        let budget = Budget::states(4 * maze.open().width() * maze.open().height());
        assert!(fast::answers(maze, budget).is_ok());
        for guided in [false, true] {
            let stats = Rules { maze, guided }.best_tiles(budget).unwrap().stats;
            assert!(stats.expanded <= 4 * maze.open().count(), "{stats:?}");
        }
    }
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
        (include_str!("../../../../inputs/day16/example-1.txt"), 7036, 45),
        (include_str!("../../../../inputs/day16/example-2.txt"), 11048, 64),
        (include_str!("../../../../inputs/day16/drawn-route.txt"), 4021, 22),
        (include_str!("../../../../inputs/day16/more-turns-win.txt"), 4010, 11),
        (include_str!("../../../../inputs/day16/turns-tie-with-steps.txt"), 4010, 2016),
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

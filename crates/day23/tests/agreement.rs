//! Holds the fast path to the literal rules, and those to `pathfinding`, on seeded random burrows.

#[allow(dead_code, reason = "the example runs all of it, and these tests a sample")]
#[path = "../examples/exhaust/sections.rs"]
mod sections;
#[path = "../examples/exhaust/sketch.rs"]
mod sketch;
#[path = "../examples/exhaust/table.rs"]
mod table;

use day23::{
    Answers, Burrow, fast,
    rules::{Rules, energy_of},
};
use fastrand::Rng;
use itertools::Itertools;
use search::Budget;
use sketch::Sketch;

const ANY: Budget = Budget::UNLIMITED;

/// The least energy, by code that shares nothing with the crate: it moves letters about in the text.
fn independently(text: &str) -> Option<u32> {
    let line = text.find('\n').unwrap() + 1;
    let doors = (0..line - 1).filter(|x| text.as_bytes()[2 * line + x] != b'#').collect_vec();
    let room = |kind: u8| {
        let door = doors[usize::from(kind - b'A')];
        (2..text.lines().count() - 1).map(move |y| y * line + door)
    };
    let moves = |map: &Vec<u8>| {
        let mut moves = Vec::new();
        for (from, &kind) in map.iter().enumerate().filter(|(_, kind)| kind.is_ascii_uppercase()) {
            let is_open = room(kind).all(|cell| map[cell] == b'.' || map[cell] == kind);
            let home = room(kind).rfind(|&cell| map[cell] == b'.').filter(|_| is_open);
            let mut walks = vec![(from, from, 0)];
            while let Some((at, before, steps)) = walks.pop() {
                let parks = from / line > 1 && at / line == 1 && !doors.contains(&(at % line));
                if parks || Some(at) == home && at % line != from % line {
                    let mut next = map.clone();
                    next.swap(from, at);
                    moves.push((next, steps * 10u32.pow((kind - b'A').into())));
                }
                let onward = [at - 1, at + 1, at - line, at + line].into_iter();
                let onward = onward.filter(|&to| to != before && map[to] == b'.');
                walks.extend(onward.map(|to| (to, at, steps + 1)));
            }
        }
        moves
    };
    let is_done =
        |map: &Vec<u8>| (b'A'..=b'D').all(|kind| room(kind).all(|cell| map[cell] == kind));
    pathfinding::prelude::dijkstra(&text.as_bytes().to_vec(), moves, is_done).map(|path| path.1)
}

/// Any hallway and doors. The lowest `settled` rows are home, and some may be in the hallway.
fn random_burrow(rng: &mut Rng, depth: usize, settled: usize, most_parked: usize) -> String {
    let hallway = rng.usize(8..=16);
    Sketch::of_any_layout(rng, hallway, depth).filled(rng, settled, most_parked).text()
}

/// Checks the fast path against A* on the rules, replays both, and returns the energy.
fn check(text: &str) -> Option<u32> {
    let start = Burrow::parse(text).unwrap();
    let energy = day23::least_energy(&start).unwrap();
    let literal = Rules { start, guided: true }.best_moves(ANY).map(|searched| searched.answer);
    for moves in [literal.unwrap(), fast::best_moves(&start, ANY).unwrap().answer] {
        assert_eq!(moves.as_deref().map(energy_of), energy, "\n{text}");
        assert!(moves.is_none_or(|moves| table::finish(start, &moves)), "\n{text}");
    }
    energy
}

#[test]
fn all_openings_have_their_known_answers() {
    let table = include_str!("../../../inputs/day23/openings.tsv");
    for line in table.lines().skip(1) {
        let [rows, one, two, _] = line.split('\t').collect_array().unwrap();
        let [top, bottom] = [&rows[..4], &rows[4..]].map(|row| row.chars().join("#"));
        let text = format!("#############\n#...........#\n###{top}###\n#{bottom}#\n#########");
        assert_eq!(day23::solve(&text), Ok(Answers::Parts([one.parse().ok(), two.parse().ok()])));
    }
    assert_eq!(table.lines().count(), 2521);
}

#[test]
fn the_rules_agree_with_an_independent_solver() {
    let rng = &mut Rng::with_seed(1);
    for (depth, count) in [(1, 100), (2, 6)] {
        for _ in 0..count {
            let text = random_burrow(rng, depth, 0, 4 * depth);
            let start = Burrow::parse(&text).unwrap();
            let blind =
                Rules { start, guided: false }.best_moves(ANY).map(|searched| searched.answer);
            let energy = independently(&text);
            assert_eq!(blind.unwrap().as_deref().map(energy_of), energy, "\n{text}");
            assert_eq!(check(&text), energy, "\n{text}");
        }
    }
}

#[test]
fn openings_of_any_layout_agree() {
    let rng = &mut Rng::with_seed(2);
    for (depth, settled, count) in [(1, 0, 300), (2, 0, 12), (3, 1, 4), (8, 7, 12)] {
        let solved = (0..count).filter_map(|_| check(&random_burrow(rng, depth, settled, 0)));
        assert!(solved.count() >= count / 4);
    }
}

#[test]
fn positions_in_mid_game_agree() {
    let rng = &mut Rng::with_seed(3);
    for (depth, settled, count) in [(1, 0, 2000), (2, 0, 200), (3, 1, 30), (4, 3, 30)] {
        let solved = (0..count).filter_map(|_| check(&random_burrow(rng, depth, settled, 9)));
        assert!(solved.count() > count / 10);
    }
}

#[test]
fn all_that_play_reaches_from_split_hallways_agrees() {
    let tally = sections::layouts(&[(10, 2, 0), (9, 3, 1), (12, 1, 0)], 300, 3);
    assert!(tally.disagreements.is_empty(), "\n{}", tally.disagreements.join("\n"));
    assert!(tally.mid_game > tally.positions / 2 && tally.solvable > 10_000);
}

#[test]
fn stops_beyond_a_pin_are_free_again_once_it_is_home() {
    assert_eq!(check(include_str!("../../../inputs/day23/two-pinned.txt")), Some(10994));
    assert_eq!(check(include_str!("../../../inputs/day23/two-pinned-unfolded.txt")), Some(29120));
}

#[test]
fn the_distance_from_home_is_a_consistent_heuristic() {
    let start = Burrow::parse("#############\n#...........#\n###D#A#C#B###\n#########").unwrap();
    assert_eq!(search::audit(&Rules { start, guided: true }, ANY), Ok(None));
}

#[test]
fn a_spent_budget_is_not_called_no_solution() {
    let [_, unfolded] =
        Burrow::parse(include_str!("../../../inputs/day23/example.txt")).unwrap().parts().unwrap();
    let outcome = fast::least_energy(&unfolded, Budget::states(5)).map(|searched| searched.answer);
    assert_eq!(outcome, Err(search::Error::OutOfBudget(5)));
}

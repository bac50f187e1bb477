//! Every drawing on some small mazes, held to a judge that lists all their routes.

use std::collections::{BTreeMap, BTreeSet};

use day16::explain::Marked;
use itertools::Itertools;
use search::Budget;

type Tile = (i32, i32);

struct Walk {
    score: u32,
    /// For each tile between `S` and `E`, the arrows of the step into it and the step out of it.
    arrows: BTreeMap<Tile, [char; 2]>,
}

const STEPS: [(Tile, char); 4] = [((1, 0), '>'), ((0, 1), 'v'), ((-1, 0), '<'), ((0, -1), '^')];

fn tiles(text: &str) -> BTreeMap<Tile, char> {
    let rows = text.lines().zip(0..);
    rows.flat_map(|(row, y)| row.chars().zip(0..).map(move |(tile, x)| ((x, y), tile))).collect()
}

/// Every walk to `E` that begins with these steps and passes no tile twice.
fn walks(maze: &BTreeMap<Tile, char>, so_far: &[(Tile, usize)]) -> Vec<Walk> {
    let ((x, y), _) = so_far[so_far.len() - 1];
    if maze[&(x, y)] == 'E' {
        let steps = || so_far.iter().tuple_windows();
        let score = steps().map(|(a, b)| [1, 1001, 2001, 1001][a.1.abs_diff(b.1)]).sum();
        let arrows = steps().skip(1).map(|(a, b)| (a.0, [STEPS[a.1].1, STEPS[b.1].1])).collect();
        return vec![Walk { score, arrows }];
    }
    let next = STEPS.iter().zip(0..).map(|(((dx, dy), _), way)| ((x + dx, y + dy), way));
    next.filter(|(to, _)| maze.get(to).is_some_and(|&it| it != '#'))
        .filter(|(to, _)| so_far.iter().all(|step| step.0 != *to))
        .flat_map(|step| walks(maze, &[so_far, &[step]].concat()))
        .collect()
}

/// Whether the marks are right, and the score of any route that their arrows spell out.
fn judge(walks: &[Walk], marks: &BTreeMap<Tile, char>) -> (bool, Option<u32>) {
    let lowest = walks.iter().map(|walk| walk.score).min();
    let best = walks.iter().filter(|walk| Some(walk.score) == lowest).collect_vec();
    let arrows = || marks.clone().into_iter().filter(|&(_, mark)| mark != 'o');
    let is_spelt = |walk: &&Walk| {
        let spelling =
            |side: usize| walk.arrows.iter().map(move |(&tile, ways)| (tile, ways[side]));
        !walk.arrows.is_empty() && (arrows().eq(spelling(0)) || arrows().eq(spelling(1)))
    };
    let spelt = walks.iter().filter(is_spelt).map(|walk| walk.score).min();
    let shows = |walks: &[&Walk]| {
        let tiles = BTreeSet::from_iter(walks.iter().flat_map(|walk| walk.arrows.keys()));
        let is_true = |(tile, arrow)| {
            walks
                .iter()
                .any(|walk| walk.arrows.get(&tile).is_some_and(|ways| ways.contains(&arrow)))
        };
        marks.keys().eq(tiles) && arrows().all(is_true)
    };
    let is_right =
        (shows(&best) || best.chunks(1).any(shows)) && (spelt.is_none() || spelt == lowest);
    (is_right, spelt)
}

/// Tries each of `signs` on each open tile, and returns how many drawings were right.
fn exhaust(maze: &str, signs: &str) -> usize {
    let plain = tiles(maze);
    let start = *plain.iter().find(|(_, tile)| **tile == 'S').unwrap().0;
    let walks = walks(&plain, &[(start, 0)]);
    let choices = maze.chars().map(|it| if it == '.' { signs.chars().collect() } else { vec![it] });
    let is_right = |text: &String| {
        let mut marks = tiles(text);
        marks.retain(|_, tile| !"#.SE".contains(*tile));
        if marks.is_empty() {
            return false;
        }
        let check = Marked::parse(text).expect(text).check(Budget::UNLIMITED).unwrap();
        let (is_right, spelt) = judge(&walks, &marks);
        assert_eq!(check.is_right(), is_right, "\n{text}");
        if let Some(score) = spelt {
            assert_eq!(check.route.map(|route| route.score()), Ok(score.into()), "\n{text}");
        }
        is_right
    };
    choices.multi_cartesian_product().map(String::from_iter).filter(is_right).count()
}

#[test]
fn every_drawing_in_a_room_of_six_tiles_is_judged_rightly() {
    let mut right = 0;
    for ends in (0..6).permutations(2) {
        let mut room = ['.'; 6];
        (room[ends[0]], room[ends[1]]) = ('S', 'E');
        let [top, bottom] = [&room[..3], &room[3..]].map(String::from_iter);
        right += exhaust(&format!("{top}#\n{bottom}#"), ".o>v<^");
    }
    assert!(right > 50, "{right}");
}

#[test]
fn every_marking_of_tied_routes_is_judged_rightly() {
    assert!(exhaust("S...#\n#...E", "o>v<^") > 50);
    assert!(exhaust("...#\nS#E#\n...#", ".o>v^") > 50);
}

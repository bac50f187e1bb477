//! `day16 check MAZE OUTPUT`.

use day16::{
    Maze,
    explain::Marked,
    generate::{Shape, generate},
};
use fastrand::Rng;
use grid::{Grid, Point};
use itertools::Itertools;
use serde_json::json;

use super::{input, random_walk};
use crate::{alike, is_refused, run, stdout};

const SMALL: &str = "#######\n#....E#\n#.###.#\n#S....#\n#######\n";
const DRAWN: &str = "#######\n#....E#\n#.###o#\n#Soooo#\n#######\n";

fn find(maze: &str, output: &str) -> Result<(Marked, day16::explain::Reading), String> {
    Marked::find(&Maze::parse(maze).unwrap(), output).map_err(|error| error.to_string())
}

#[test]
fn each_way_of_printing_gets_its_verdict() {
    let maze = input("drawings/maze");
    for (name, line, is_enough_alone) in [
        ("block-walls", 1, false),
        ("colours", 1, false),
        ("log-below", 1, true),
        ("o-over-both-ends", 1, true),
        ("plain-then-drawn", 8, false),
        ("row-numbers", 2, false),
        ("spaces-for-floor", 1, false),
        ("x-marks", 1, false),
    ] {
        let output = input(&format!("drawings/{name}"));
        let verdict = alike::json(run(&["check", "--json", &maze, &output], "").success());
        assert_eq!([&verdict["score"], &verdict["drawing"]["line"]], [1006, line], "{name}");
        assert_eq!(verdict["missing"], json!([]), "{name}");
        match is_enough_alone {
            true => assert!(stdout(run(&["check", &output], "").success()).contains("1006")),
            false => is_refused(run(&["check", &output], ""), "day16 check MAZE OUTPUT"),
        }
    }
    // These rows are found inside their quotes, and have no marks.
    let quoted = input("drawings/quoted-rows");
    is_refused(run(&["check", &maze, &quoted], ""), "is printed, but no route is drawn");
    is_refused(run(&["check", &maze, "-"], ""), "the output is empty");
    run(&["check", &maze, "-"], DRAWN).success();
    let twice = stdout(run(&["check", &maze, &input("drawings/plain-then-drawn")], ""));
    assert!(twice.contains("more than once"), "{twice}");
}

#[test]
fn the_last_drawing_with_marks_counts() {
    let other = "#######\n#ooooE#\n#o###.#\n#S....#\n#######\n";
    let (marked, reading) = find(SMALL, &format!("{DRAWN}{other}{SMALL}")).unwrap();
    assert!(marked.tiles.get(Point::new(1, 1)) && reading.is_repeated && reading.line == 6);
    let beside = DRAWN.lines().zip(other.lines()).map(|(a, b)| format!("{a}   {b}")).join("\n");
    assert!(find(SMALL, &beside).unwrap().0.tiles.get(Point::new(1, 1)));
    assert!(!find(SMALL, DRAWN).unwrap().1.is_repeated);
}

#[test]
fn the_floor_is_told_from_the_marks_or_is_called_a_guess() {
    for (floor, mark, is_guess) in [
        (".", "\x1b[1;32m.\x1b[0m", false),
        (" ", "\x1b[41m \x1b[m", false),
        ("0", "O", false),
        ("\x1b[2m·\x1b[22m", "*", false),
        ("⬜\u{fe0f}", "🦌", true),
        (" ", ".", true),
    ] {
        let maze = "#########\n#......E#\n#.#.###.#\n#.#.###.#\n#S......#\n#########";
        let drawn = "#########\n#......E#\n#.#.###o#\n#.#.###o#\n#Soooooo#\n#########";
        let output = drawn.replace('.', floor).replace('o', mark);
        let (marked, reading) = find(maze, &output).expect(&output);
        assert!(marked.tiles.get(Point::new(2, 4)) && marked.tiles.count() == 10, "\n{output}");
        assert_eq!(reading.is_guess, is_guess, "\n{output}");
    }
}

#[test]
fn a_miss_is_pointed_at() {
    let through_a_wall = DRAWN.replace("#.###o#", "#.#o#.#");
    for (maze, output, place, fault) in [
        (SMALL, through_a_wall.as_str(), ":3:4", "has a wall at row 3, column 4"),
        (SMALL, &format!("{SMALL}{through_a_wall}"), "on line 8", "has a wall at row 3, column 4"),
        (SMALL, &DRAWN.replace("..E", "#.E"), ":2:4", "is open at row 2, column 4"),
        (SMALL, &DRAWN.replace("So", "oS"), ":4:3", "has no `S` at row 4, column 3"),
        (SMALL, &DRAWN[..24], ":4:1", "has a wall at row 4, column 1"),
        ("S..\n.#E", "Soo\n.#E\n...", ":3:1", "ends before this tile"),
        ("#####\n#S.E#\n#####", "#########\n#SoooooE#\n#########", ":2:", "the maze has"),
    ] {
        let message = find(maze, output).expect_err(output);
        assert!(message.contains(place) && message.contains(fault), "{message}");
    }
}

/// The maze as a solver might print it, with these marks, among other text.
fn print(tiles: &Grid<char>, marks: &[Point], random: &mut Rng) -> String {
    let mut pick = |choices: &[&'static str]| *random.choice(choices).unwrap();
    let wall = pick(&["#", "█", "X", "1", "🧱", "\x1b[90m#\x1b[39m"]);
    let floor = pick(&[".", " ", "·", "_"]);
    let mark = pick(&["o", "O", "x", "*", "@", "+", "●", "\x1b[31mO\x1b[0m"]);
    let gap = pick(&["", "", " ", "', '", "\t", "twice"]);
    let before = pick(&["", "", "    ", "// ", "# ", "#", "{} ", "[INFO] row {}: \"", "['"]);
    let after = pick(&["", "", "\",", "']", "  ", " |"]);
    let end = pick(&["\n", "\r\n", "\n\n"]);
    let shows_ends = random.bool();
    let rows = tiles.bounds().rows().zip(1..).map(|(row, number)| {
        let mut row = row.map(|at| match tiles[at] {
            '#' => wall,
            'S' if shows_ends => "S",
            'E' if shows_ends => "E",
            _ if marks.contains(&at) => mark,
            _ => floor,
        });
        let row = if gap == "twice" { row.map(|it| it.repeat(2)).join("") } else { row.join(gap) };
        format!("{}{row}{after}{end}", before.replace("{}", &format!("{number}")))
    });
    let rows = String::from_iter(rows);
    let noise =
        ["Part 1: 7036\n", "#######\n", "...\n", "\x1b[2J\x1b[H", "\n", "SEE o <v>\n", "====\n"];
    let [above, below] =
        [(); 2].map(|()| (0..random.usize(..4)).map(|_| random.choice(noise).unwrap()).join(""));
    format!("{above}{rows}{below}")
}

#[test]
fn a_route_is_found_however_it_is_printed_and_never_on_another_maze() {
    let random = &mut Rng::with_seed(1);
    for seed in 0..600 {
        let (width, height) = (2 * random.usize(3..8) + 1, 2 * random.usize(3..8) + 1);
        let maze = generate(width, height, Shape::ALL[seed % 4].1, seed as u64).unwrap();
        let walk = random_walk(&maze, random);
        if walk.len() == maze.open().count() {
            // With no floor in sight, a mark such as `x` cannot be told from one.
            continue;
        }
        let mut tiles = Grid::parse(&maze.to_string(), Some).unwrap();
        let output = print(&tiles, &walk, random);
        let (marked, reading) =
            Marked::find(&maze, &output).unwrap_or_else(|it| panic!("{it}\n{output}"));
        assert!(marked.tiles.points().eq(walk.iter().copied().sorted()), "\n{output}");
        assert!(!reading.is_repeated, "\n{output}");

        let others = tiles.points().filter(|at| !walk.contains(at)).collect_vec();
        let changed = random.choice(others).unwrap();
        tiles[changed] = if tiles[changed] == '#' { '.' } else { '#' };
        let output = print(&tiles, &walk, random);
        assert!(Marked::find(&maze, &output).is_err(), "\n{maze}\n{output}");
    }
}

#[test]
fn a_route_in_two_kinds_of_mark_or_fainter_than_its_floor_is_read_whole() {
    let maze = day16::Maze::parse("#######\n#...#E#\n#.###.#\n#.....#\n#.###.#\n#S....#\n#######")
        .unwrap();
    let grey = "\x1b[90m.\x1b[0m";
    for [floor, level, corner, upright] in
        [[".", "-", "O", "|"], [" ", ".", "@", "."], [grey, ".", ".", "."]]
    {
        let rows = "#######\n#fff#E#\n#f###u#\n#ffffu#\n#f###u#\n#Slllc#\n#######";
        let drawn =
            rows.replace('f', floor).replace('l', level).replace('c', corner).replace('u', upright);
        let (marked, reading) = day16::explain::Marked::find(&maze, &drawn).unwrap();
        assert_eq!((marked.tiles.count(), reading.is_guess), (9, true), "\n{drawn}");
    }
}

#[test]
fn a_last_drawing_through_a_wall_is_not_passed_over() {
    let maze = day16::Maze::parse("#######\n#....E#\n#.###.#\n#S....#\n#######").unwrap();
    let right = "#######\n#....E#\n#.###o#\n#Soooo#\n#######\n";
    let error = day16::explain::Marked::find(
        &maze,
        &(right.to_owned() + &right.replace("#.###o", "#.#o#o")),
    );
    assert_eq!(error.unwrap_err().place().map(|at| (at.line, at.column)), Some((8, 4)));
}

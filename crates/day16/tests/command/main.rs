//! Runs the `day16` binary as users do.

#[path = "../../../cli/tests/alike/mod.rs"]
mod alike;
mod check;
mod diagnose;
mod shrink;
#[cfg(unix)]
mod solver;

use alike::{is_refused, json, run, stdout};
use day16::{Maze, explain::Marked};

const BINARY: &str = env!("CARGO_BIN_EXE_day16");
const EXAMPLE: &str = include_str!("../../../../inputs/day16/example-1.txt");
const DRAWN_ROUTE: &str = include_str!("../../../../inputs/day16/drawn-route.txt");
const ANSWERS: &str = "Part 1: 7036\nPart 2: 45\n";
const OTHER_PUZZLE: (&str, &str) =
    (include_str!("../../../../inputs/day23/example.txt"), "`day23`");

/// Runs every parser, and solves what they accept.
fn parse(text: &str) -> Result<(), grid::ParseError> {
    if let Ok(marked) = Marked::parse(text) {
        marked.check(search::Budget::UNLIMITED).unwrap();
    }
    Maze::parse(text).map(|maze| _ = day16::answers(&maze).unwrap())
}

#[test]
fn no_route_is_said_in_words() {
    run(&[], "S#E").code(1).stdout_eq("Part 1: no solution, [..]\nPart 2: no solution, [..]\n");
    assert!(json(run(&["--json"], "S#E").code(1))["part1"].is_null());
}

#[test]
fn the_trace_of_part_2_walks_back_over_just_the_best_tiles() {
    let trace = stdout(run(&["--trace", "--json"], EXAMPLE).success());
    let lines = trace.lines().map(|line| line.parse::<serde_json::Value>().unwrap());
    let back = Vec::from_iter(lines.filter(|line| line["back"].is_number()));
    let states = back.iter().flat_map(|line| [&line["state"], &line["from"]]);
    let tiles = states.map(|state| state.as_str().unwrap().split(", facing").next());
    assert_eq!((itertools::Itertools::unique(tiles).count(), &back[0]["g"]), (45, &7036.into()));
    assert!(!stdout(run(&["--trace", "--part=1"], EXAMPLE)).contains("back"));
}

#[test]
fn the_replay_of_any_full_size_maze_is_small_and_has_no_script() {
    for shape in ["maze", "room", "pillars", "scatter"] {
        let maze = stdout(run(&["generate", "--shape", shape], ""));
        let picture = stdout(run(&["--svg", "-"], maze).success());
        assert!(picture.len() < 300_000, "{shape}: {}", picture.len());
        assert!(picture.contains("<animate") && !picture.contains("<script"));
    }
}

#[test]
fn a_maze_needs_one_start_and_one_end() {
    for (from, to, cause) in [
        ("S", ".", "no start"),
        ("E", ".", "no end"),
        ("S.", "SS", "second start"),
        (".E", "EE", "second end"),
    ] {
        is_refused(run(&[], EXAMPLE.replace(from, to)), cause);
    }
}

#[test]
fn a_line_of_text_inside_a_maze_is_a_stray() {
    is_refused(run(&[], "#####\n#S..#\nXXXXX\n#..E#\n#####"), "unexpected `X`");
}

#[test]
fn one_row_past_the_limit_of_tiles_is_refused() {
    let text =
        format!("SE{}\n", ".".repeat(4998)) + &format!("{}\n", ".".repeat(5000)).repeat(5000);
    is_refused(run(&[], text), "limit of 25000000 tiles");
}

#[test]
fn a_row_that_text_touches_and_a_rule_among_rows_give_no_number() {
    let rest = "S###E\n.###.\n.#.#.\n.....";
    let tops =
        ["maze = \"\"\".....", "Input: .....", "// .....", "→→→→↓", "XXXXX", "#####\n\n-----\n"];
    let others = [
        "S###E\n.###.\n.....\"\"\"",
        "S#E\n.#.\n…",
        "S#E\n.#.\n\n---\n\n###",
        "S#E\n.#.\n\n...\n\nmore",
    ];
    for text in tops.map(|top| format!("{top}\n{rest}")).into_iter().chain(others.map(String::from))
    {
        assert!(day16::solve(&text).is_err(), "\n{text}");
    }
}

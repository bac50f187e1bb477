//! Diagnosing a solver by running it. The solver is this test binary, started again.

use std::{env, io};

use day16::{
    Maze,
    explain::diagnose::{Mistake, looks_real, trials},
};
use grid::{Direction, Point};
use itertools::Itertools;
use search::Budget;
use serde_json::{Value, json};
use snapbox::cmd::{Command, OutputAssert};

use super::solvers::{WRONG, solve};
use crate::{BINARY, EXAMPLE, json, stdout};

#[test]
#[ignore = "the other tests run this as their solver"]
fn solver() {
    if let Ok(slips) = env::var("SLIPS") {
        let [score, tiles] = solve(&io::read_to_string(io::stdin()).unwrap(), &slips);
        println!("\nPart 1: {score}\nPart 2: {tiles}");
    }
}

fn try_solver(slips: &str, maze: &str, flags: &[&str]) -> OutputAssert {
    let folder = concat!(env!("CARGO_TARGET_TMPDIR"), "/empty");
    std::fs::create_dir_all(folder).unwrap();
    let command = Command::new(BINARY).args(["diagnose", "-"]).args(flags).arg("--");
    let solver = ["diagnose::trials::solver", "--exact", "--ignored", "--nocapture"];
    let command = command.arg(env::current_exe().unwrap()).args(solver).env("SLIPS", slips);
    command.env_remove("CLICOLOR_FORCE").current_dir(folder).stdin(maze).assert()
}

fn keys(part: &Value) -> Vec<&str> {
    part["causes"].as_array().unwrap().iter().filter_map(|it| it["mistake"].as_str()).collect()
}

#[test]
fn each_slip_is_named_by_its_behaviour_and_no_other_is() {
    for (slips, part, key) in WRONG {
        let report = json(try_solver(slips, EXAMPLE, &["--json", "--runs=20"]).code(1));
        let parts = [&report["part1"], &report["part2"]];
        assert_eq!(keys(parts[part]), [key], "{slips}: {report}");
        assert!(keys(parts[1 - part]).iter().all(|&other| other == key), "{slips}: {report}");

        let smallest = report["smallest_input"].as_str().unwrap();
        let right = day16::solve(smallest).unwrap().unwrap().numbers()[part];
        assert_eq!(parts[part]["right"], right);
        assert_eq!(parts[part]["claimed"], solve(smallest, slips)[part]);
        assert!(smallest.lines().count() <= 13 && parts[part]["causes"][0]["place"].is_array());
    }
}

#[test]
fn closing_a_state_when_it_is_queued_is_named_beside_its_twin() {
    let flags = ["--json", "--runs=20", "--part=1"];
    let report = json(try_solver("closed-when-queued", EXAMPLE, &flags).code(1));
    assert_eq!(keys(&report["part1"]), ["cost-per-tile"]);
    assert_eq!(report["part1"]["causes"][0]["alike"], "first-arrival");
}

#[test]
fn a_right_solver_passes_with_a_word_on_what_was_not_tried() {
    let report = stdout(try_solver("on-the-spot", EXAMPLE, &["--runs=12"]).success());
    assert!(report.contains("Part 2 is right") && report.contains("about-turns"), "{report}");
}

#[test]
fn an_about_turn_is_tried_if_the_users_own_maze_may_need_one() {
    let own = "#######\n#.....#\n#.###.#\n#E...S#\n#######\n";
    let report = json(try_solver("", own, &["--json", "--runs=40", "--part=1"]).code(1));
    assert_eq!(keys(&report["part1"]), ["no-about-turn"], "{report}");
    assert_eq!(report["part1"]["causes"][0]["certainty"], json!("finding"));
}

#[test]
fn the_trials_look_real_and_the_first_few_show_every_mistake_that_such_mazes_can() {
    let trials = trials(&Maze::parse(EXAMPLE).unwrap()).collect_vec();
    assert!(trials.iter().all(looks_real));
    for (open, start) in trials.iter().map(|maze| (maze.open(), maze.start())) {
        let around = |&tile: &Point| Direction::ALL.map(|way| tile.step(way));
        let flood =
            search::reachable(start, |at| around(at).into_iter().filter(|&it| open.get(it)));
        assert_eq!(flood.filter(|it| it.x & it.y & 1 == 1).count(), (open.width() / 2).pow(2));
    }
    let right = |maze| day16::answers(maze).unwrap().unwrap().numbers();
    assert!((0..2).all(|part| trials[..4].iter().map(|maze| right(maze)[part]).all_unique()));

    let shown = Mistake::all().filter(|mistake| {
        let part = usize::from(!mistake.spoils_score());
        let shows = |maze: &&Maze| {
            let answers = &mistake.answers(maze, Budget::UNLIMITED).unwrap()[part];
            answers.iter().any(|&it| it != day16::answers(maze).unwrap().unwrap().numbers()[part])
        };
        trials[..28].iter().filter(shows).nth(5).is_some()
    });
    let shown = shown.map(Mistake::key).collect_vec();
    let unseen = Mistake::all().map(Mistake::key).filter(|key| !shown.contains(key));
    assert_eq!(unseen.collect_vec(), ["cheap-about-turn", "no-about-turn"]);
}

//! What both binaries must do alike. Each puzzle's `tests/command` includes this module, and gives
//! it `BINARY`, `EXAMPLE`, `ANSWERS`, `OTHER_PUZZLE` and `parse`.

mod damage;
mod docs;
mod files;
mod forms;
mod slips;

use std::{
    collections::{HashMap, HashSet},
    process::Stdio,
};

use serde_json::Value;
use snapbox::cmd::{Command, OutputAssert};

use crate::{ANSWERS, BINARY, EXAMPLE};

pub fn run(args: &[&str], input: impl AsRef<[u8]>) -> OutputAssert {
    installed(args).stdin(input.as_ref().to_vec()).assert()
}

/// The binary as it runs away from cargo.
fn installed(args: &[&str]) -> Command {
    Command::new(BINARY).args(args).env_remove("CLICOLOR_FORCE").env_remove("CARGO_PKG_NAME")
}

pub fn stdout(done: OutputAssert) -> String {
    String::from_utf8(done.get_output().stdout.clone()).unwrap()
}

pub fn json(done: OutputAssert) -> Value {
    serde_json::from_str(&stdout(done)).unwrap()
}

/// Asserts exit 2 with no answer, and a message that holds `cause`.
#[track_caller]
pub fn is_refused(done: OutputAssert, cause: &str) {
    let done = done.code(2).stdout_eq("");
    let message = String::from_utf8_lossy(&done.get_output().stderr);
    assert!(message.contains(cause), "expected `{cause}` in:\n{message}");
}

#[test]
fn every_algorithm_gives_the_answers() {
    let part1 = ANSWERS.split_inclusive('\n').next().unwrap();
    run(&["-"], EXAMPLE).success().stdout_eq(ANSWERS).stderr_eq("");
    for algorithm in ["fast", "astar", "dijkstra"] {
        run(&["--part=1", "--algorithm", algorithm], EXAMPLE).success().stdout_eq(part1);
    }
}

#[test]
fn json_has_the_answers_and_the_statistics() {
    let json = json(run(&["--json", "--stats"], EXAMPLE).success());
    assert_eq!(format!("Part 1: {}\nPart 2: {}\n", json["part1"], json["part2"]), ANSWERS);
    assert!(json["stats"][2]["expanded"].as_u64() > Some(0));
}

#[test]
fn with_no_input_the_sample_is_solved_and_named() {
    let done = std::process::Command::new(BINARY).stdin(Stdio::null()).output().unwrap();
    let done = OutputAssert::new(done).success().stdout_eq("Part 1: [..]\nPart 2: [..]\n");
    done.stderr_eq("No input given, so this is the bundled sample[..]\n");
}

#[test]
fn a_spent_budget_is_an_error_and_not_a_missing_solution() {
    for algorithm in ["fast", "astar", "dijkstra"] {
        is_refused(
            run(&["--max-states=2", "--algorithm", algorithm], EXAMPLE),
            "budget of 2 states",
        );
    }
}

#[test]
fn a_trace_is_json_lines_in_order_of_f() {
    let lines = stdout(run(&["--trace", "--limit=30", "--json", "--part=1"], EXAMPLE).success());
    let lines: Vec<Value> = lines.lines().map(|line| serde_json::from_str(line).unwrap()).collect();
    let (answer, expansions) = lines.split_last().unwrap();
    let [g, h, f] = ["g", "h", "f"].map(|key| move |line: &Value| line[key].as_u64().unwrap());
    assert_eq!(expansions.len(), 30);
    assert!(expansions.iter().all(|line| g(line) + h(line) == f(line)));
    assert!(lines[..30].iter().map(f).chain(answer["part1"].as_u64()).is_sorted());
    let mut first_neighbours = lines[0]["neighbours"].as_array().unwrap().iter();
    assert!(
        first_neighbours.any(|it| it["state"] == lines[1]["state"] && it["cost"] == lines[1]["g"])
    );
}

#[test]
fn a_trace_accounts_for_every_neighbour_and_for_the_open_set() {
    let lines = stdout(run(&["--trace", "--limit=150", "--json", "--part=1"], EXAMPLE));
    let (mut known, mut open, mut seen) = (HashMap::new(), 1, HashSet::new());
    for line in lines.lines().take(150).map(|line| line.parse::<Value>().unwrap()) {
        let g = line["g"].as_u64().unwrap();
        known.insert(line["state"].to_string(), g);
        open -= 1;
        for next in line["neighbours"].as_array().unwrap() {
            let (state, g) = (next["state"].to_string(), g + next["cost"].as_u64().unwrap());
            let outcome = match known.get(&state) {
                None => "queued",
                Some(&known) if g < known => "improved",
                Some(_) => "rejected",
            };
            assert_eq!(next["outcome"], outcome);
            known.entry(state).and_modify(|known| *known = g.min(*known)).or_insert(g);
            open += u64::from(outcome == "queued");
            seen.insert(outcome);
        }
        assert_eq!(line["open"], open);
    }
    assert!(seen.contains("queued") && seen.contains("rejected"));
}

#[test]
fn what_is_shown_passes_its_own_check_and_has_no_colour_in_a_pipe() {
    let shown = stdout(run(&["--show"], EXAMPLE).success());
    assert!(!shown.contains('\x1b'));
    run(&["check", "-"], shown).success();
}

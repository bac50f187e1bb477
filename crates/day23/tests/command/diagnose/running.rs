//! Diagnosing a solver by running it. The solver is this test binary, started again.

use std::{env, fs, io};

use day23::diagnose::trials;
use itertools::Itertools;
use serde_json::Value;
use snapbox::cmd::Command;

use super::{
    keys, opening,
    solver::{SLIPS, solve},
};
use crate::{BINARY, alike::json};

#[test]
#[ignore = "the other tests run this as their solver"]
fn as_a_solver() {
    let (Ok(slip), Ok(part)) = (env::var("SLIP"), env::var("PART")) else { return };
    let energy = solve(&io::read_to_string(io::stdin()).unwrap(), part.parse().unwrap(), &slip);
    println!("\nLeast energy: {}", energy.unwrap());
}

fn report_on(slip: &str, part: &str, text: &str, runs: &str, code: i32) -> Value {
    let folder = tempfile::tempdir().unwrap();
    fs::write(folder.path().join("input.txt"), text).unwrap();
    let done = Command::new(BINARY)
        .args(["diagnose", "input.txt", "--json", "--part", part, "--runs", runs, "--"])
        .arg(env::current_exe().unwrap())
        .args(["diagnose::running::as_a_solver", "--exact", "--ignored", "--nocapture"])
        .envs([("SLIP", slip), ("PART", part)])
        .current_dir(folder.path());
    json(done.assert().code(code))
}

#[test]
fn each_slip_is_named_by_its_behaviour_and_no_other_is() {
    for (slip, key) in SLIPS {
        let (part, runs) = if key == "wrong-unfold" { (2, "4") } else { (1, "16") };
        let report = report_on(slip, &part.to_string(), &opening("BACDABCD"), runs, 1);
        let found = &report[format!("part{part}")];
        assert_eq!(keys(found, "finding"), [key], "{slip}: {report}");
        assert!(found["causes"][0]["event"].is_string(), "{slip}: {report}");
        if part == 1 {
            let smallest = report["smallest_input"].as_str().unwrap();
            assert_eq!(found["claimed"].as_u64(), solve(smallest, 1, slip));
            assert_eq!(found["right"].as_u64(), solve(smallest, 1, ""));
        }
    }
}

#[test]
fn a_right_solver_passes() {
    assert_eq!(report_on("", "1", &opening("BACDABCD"), "8", 0)["ok"], true);
}

#[test]
fn trials_are_padded_like_the_users_file() {
    let padded: String = opening("BCBDADCA").lines().map(|row| format!("{row:13}\n")).collect();
    let report = report_on("long-way-out", "1", &padded, "4", 1);
    let smallest = report["smallest_input"].as_str().unwrap();
    let shape = |text: &str| text.replace(['A', 'B', 'C', 'D'], "?");
    assert!(smallest != padded && shape(smallest) == shape(&padded), "{report}");
}

#[test]
fn the_trials_are_different_openings_that_have_both_answers() {
    let table = include_str!("../../../../../inputs/day23/openings.tsv").lines().skip(1);
    let solvable = table.filter(|line| !line.contains("none")).map(|line| opening(&line[..8]));
    let solvable = solvable.collect_vec();
    let tried = trials().take(300).map(|[folded, _]| folded.to_string()).collect_vec();
    assert!(tried.len() == 300 && tried.iter().all_unique());
    assert!(tried.iter().all(|text| solvable.contains(text)));
}

//! Holds `day23 diagnose` to a solver that really makes each mistake.

mod numbers;
mod running;
mod solver;

use serde_json::Value;

/// The standard diagram with these rooms: the top row, and then the bottom row.
fn opening(rows: &str) -> String {
    let [top, bottom] = [&rows[..4], &rows[4..]].map(|row| itertools::join(row.chars(), "#"));
    format!("#############\n#...........#\n###{top}###\n  #{bottom}#\n  #########\n")
}

/// The keys of a part's causes that have this certainty.
fn keys<'a>(part: &'a Value, certainty: &str) -> Vec<&'a str> {
    let causes = part["causes"].as_array().unwrap().iter();
    let causes = causes.filter(|cause| cause["certainty"] == certainty);
    causes.map(|cause| cause["mistake"].as_str().unwrap()).collect()
}

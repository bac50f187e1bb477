//! `day23 check` and `day23 play`.

mod gaps;
mod play;
mod reading;

use serde_json::{Value, json};

use crate::{
    alike::{self, is_refused, run, stdout},
    diagram,
};

fn file(game: &str) -> String {
    format!("../../inputs/day23/games/{game}.txt")
}

/// Some keys of each game's verdict, from a text that gives this exit code.
#[track_caller]
fn verdicts_on(text: &str, code: i32, keys: &[&str]) -> Value {
    let all = alike::json(run(&["check", "--json"], text).code(code));
    let chosen = |game: &Value| Value::from_iter(keys.iter().map(|key| game.pointer(key).cloned()));
    all["games"].as_array().unwrap().iter().map(chosen).collect()
}

#[track_caller]
fn verdicts(game: &str, code: i32, keys: &[&str]) -> Value {
    verdicts_on(&std::fs::read_to_string(file(game)).unwrap(), code, keys)
}

#[test]
fn finished_games_get_their_energies() {
    let keys = ["/finished", "/energy", "/best", "/moves/0/lost", "/assumed"];
    assert_eq!(verdicts("best", 0, &keys), json!([[true, 12521, 12521, 0, 6]]));
    assert_eq!(verdicts("wasteful", 1, &keys), json!([[true, 12561, 12521, 40, 6]]));
    assert_eq!(verdicts("wasteful-with-notes", 1, &keys), json!([[true, 12561, 12521, 40, 6]]));
    assert_eq!(verdicts("in-comments", 1, &keys), json!([[true, 64, 46, 18, 0]]));
}

#[test]
fn unfinished_games_get_their_outlooks() {
    let dead_end = verdicts("dead-end", 1, &["/moves/0/lost", "/dead_end_after", "/outlook"]);
    assert_eq!(dead_end, json!([[8000, 2, null]]));
    let long = verdicts("long-gap", 0, &["/broken_rule", "/energy", "/outlook", "/cheapest"]);
    assert_eq!(long, json!([[null, 75710, 75722, true]]));
}

#[test]
fn a_file_may_hold_both_parts_or_several_attempts() {
    assert_eq!(verdicts("both-parts", 0, &["/best"]), json!([[46], [28220]]));
    let attempts = verdicts("second-attempt", 1, &["/line", "/finished", "/broken_rule"]);
    assert_eq!(attempts, json!([[3, false, null], [22, true, null]]));
}

#[test]
fn only_moves_that_were_seen_are_praised() {
    let report = stdout(run(&["check", &file("first-and-last-only")], "").success());
    for words in ["at least 46 spent", "All 3 moves are assumed", "day23 diagnose FILE --part1"] {
        assert!(report.contains(words), "no `{words}` in:\n{report}");
    }
    assert!(!report.contains(": the best"), "{report}");
}

#[test]
fn an_unseen_trip_home_is_legal_and_pointed_out() {
    assert_eq!(verdicts("one-out-one-in", 1, &["/broken_rule", "/energy"]), json!([[null, 7]]));
    let report = stdout(run(&["check", &file("one-out-one-in")], ""));
    assert!(report.contains("Before line 10, they take an amphipod home"), "{report}");
}

#[test]
fn what_cannot_be_read_gets_no_verdict() {
    is_refused(run(&["check", &file("moves-in-prose")], ""), "no move here that can be read");
    is_refused(run(&["check", &file("space-in-hallway")], ""), "space-in-hallway.txt:8:2");
}

#[test]
fn each_broken_rule_is_named() {
    let rule = "an amphipod never stops on the cell right outside a room, here room";
    let broken = |game| verdicts(game, 1, &["/broken_rule/line", "/broken_rule/rule"]);
    assert_eq!(broken("stops-on-door"), json!([[8, format!("{rule} B")]]));
    assert_eq!(broken("side-by-side"), json!([[2, format!("{rule} A")]]));

    let start = diagram("...B.......", &["BC.D", "ADCA"]);
    for (hallway, rows, rule) in [
        ("...B..C....", ["B..D", "ADCA"], "right outside a room, here room C"),
        ("...B.......", ["BCD.", "ADCA"], "room C is not D's"),
        ("..........C", ["BB.D", "ADCA"], "room B holds D"),
        (".B.........", ["BC.D", "ADCA"], "moves next only into its room"),
        ("C..B.......", ["B..D", "ADCA"], "B stands in hallway 4"),
    ] {
        let report = stdout(run(&["check"], start.clone() + &diagram(hallway, &rows)).code(1));
        assert!(report.contains(rule), "{report}");
    }
    is_refused(run(&["check"], start + &diagram("...........", &["ABCD"])), "changes shape");
}

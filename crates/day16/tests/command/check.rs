//! `day16 check`.

use serde_json::{Value, json};

use crate::{DRAWN_ROUTE, EXAMPLE, alike, is_refused, run, stdout};

fn check(text: &str, code: i32) -> Value {
    alike::json(run(&["check", "--json"], text).code(code))
}

#[test]
fn a_dear_route_gets_its_first_losing_step_and_the_detour() {
    let verdict = check(DRAWN_ROUTE, 1);
    assert_eq!([&verdict["score"], &verdict["best"], &verdict["detour"]["step"]], [4029, 4021, 4]);
    let scores = ["taken", "better"].map(|way| &verdict["detour"][way]["score"]);
    assert_eq!(scores, [3024, 3016]);
    assert!(stdout(run(&["check"], DRAWN_ROUTE)).contains("\n#o...#>>>>>>>>>oo\n"));
}

#[test]
fn arrows_may_show_the_way_out_of_a_tile_or_the_way_in() {
    for text in ["S>>v\nv<<<\n>>>E", "S>>>\n<<<v\nv>>E"] {
        assert_eq!(check(text, 1)["score"], 4011, "{text}");
    }
    assert_eq!(check("S><>E", 1)["wrong_arrow"], json!([1, 3]));
}

#[test]
fn a_route_that_touches_itself_is_scored_as_drawn() {
    let verdict = check("Soo\nEoo", 1);
    assert_eq!((&verdict["marks"], &verdict["score"]), (&json!("route"), &json!(2005)));
}

#[test]
fn a_gap_is_located() {
    assert_eq!(check("Soo.ooE", 1)["gap"], json!({ "stops": [1, 3], "resumes": [1, 5] }));
    assert_eq!(check("So#E", 1)["best"], Value::Null);
}

#[test]
fn a_set_has_its_missing_and_extra_tiles_listed() {
    let shown = stdout(run(&["--show"], EXAMPLE)).replace(['^', '>', 'v', '<'], "O");
    assert_eq!(check(&shown, 0)["marks"], "set");
    let verdict = check(&shown.replacen("#..OO", "#.O.O", 1), 1);
    assert_eq!((&verdict["missing"], &verdict["extra"]), (&json!([[8, 4]]), &json!([[8, 3]])));
}

#[test]
fn a_maze_with_no_marks_is_bad_input() {
    is_refused(run(&["check"], EXAMPLE), "no route is drawn");
}

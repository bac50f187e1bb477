//! Games as people write them down.

use day23::{
    Burrow,
    explain::{Game, Record},
};
use itertools::Itertools;
use search::Budget;
use serde_json::json;

use super::verdicts_on;
use crate::{
    EXAMPLE,
    alike::{is_refused, run, stdout},
    diagram,
};

const SAVED: &str = include_str!("../../../../../inputs/day23/games/saved-v1/finished.txt");

fn games_in(text: &str) -> Vec<Game> {
    let records = Record::parse_all(text).unwrap_or_else(|error| panic!("{text}\n{error}"));
    records.iter().map(|record| record.replay(Budget::UNLIMITED).unwrap().game).collect()
}

fn swap() -> String {
    diagram("...........", &["BACD", "ABCD"])
}

#[test]
fn diagrams_are_found_behind_any_prefix_and_side_by_side() {
    let game = games_in(SAVED);
    let prefixes =
        ["", "# ", "#", "# # ", "//", "\t\t/// ", " * ", "-- ", "REM ", "> ", "    \"", "¦ "];
    let suffixes = ["", "\",", "  2A + 9A", "\t# step 3", " <- here", "\r"];
    for (prefix, suffix) in itertools::iproduct!(prefixes, suffixes) {
        for (across, gap) in [(1, ""), (2, " "), (3, "\t\t"), (11, "  ->  "), (4, "  →  ")] {
            let mut text = "##########\n# Part 1 #\n##########\n".to_owned();
            for (burrows, row) in itertools::iproduct!(game[0].burrows().chunks(across), 0..6) {
                let row_of =
                    |it: &Burrow| it.to_string().lines().nth(row).map(|row| format!("{row:13}"));
                let gap = if gap.contains('→') && row != 2 { "     " } else { gap };
                text +=
                    &format!("{prefix}{}{suffix}\n", burrows.iter().filter_map(row_of).join(gap));
            }
            assert_eq!(games_in(&text), game, "\n{text}");
        }
    }
}

#[test]
fn quotes_around_a_diagram_and_blank_room_cells_do_no_harm() {
    let game = games_in(SAVED);
    let quoted = game[0]
        .burrows()
        .iter()
        .map(|burrow| format!("const NEXT_STEP: &str = r\"{}\";\n", burrow.to_string().trim_end()));
    assert_eq!(games_in(&String::from_iter(quoted)), game);
    assert_eq!(games_in(&SAVED.replace("#.#", "# #")), game);
}

#[test]
fn a_slip_in_any_diagram_of_a_game_is_pointed_at() {
    let mut start = 0;
    for (number, line) in (1..).zip(SAVED.split_inclusive('\n')).take(20) {
        for (column, _) in line.match_indices(['#', '.', 'A', 'B']).filter(|_| line.contains('#')) {
            let mut text = SAVED.to_owned();
            text.replace_range(start + column..=start + column, "x");
            let error = Record::parse_all(&text).expect_err(&text);
            let place = error.place().map(|place| (place.line, place.column));
            assert_eq!(place, Some((number, column + 1)), "\n{text}");
        }
        start += line.len();
    }
}

#[test]
fn a_list_of_moves_is_read_in_any_dress() {
    let end = diagram("...........", &["ABCD", "ABCD"]);
    for list in [
        "B 2\nA B\n2 A\n",
        "Mine:\n- b -> 2\n- a -> b\n\n- 2 -> a\nsum 46\n",
        "// 1. room B to hallway 2 (4)\n// 2. A B # 40\n// 3) 2 A\n",
        "B 2, A B; 2 A",
        &format!("B 2\nA B\n2 A\n{end}A 6\nB 4\n"),
    ] {
        let verdicts = verdicts_on(&(swap() + list), 0, &["/finished", "/energy", "/assumed"]);
        assert_eq!(verdicts, json!([[true, 46, 0]]), "{list}");
    }
}

#[test]
fn a_written_move_against_the_rules_is_named_unless_a_line_was_not_read() {
    let broken = verdicts_on(&(swap() + "B 2\n2 4\n"), 1, &["/broken_rule/line", "/energy"]);
    assert_eq!(broken, json!([[7, 4]]));
    let with_its_end = swap() + "B 3\nA B\n3 A\n" + &diagram("...........", &["ABCD"; 2]);
    assert_eq!(verdicts_on(&with_its_end, 1, &["/broken_rule/line"]), json!([[6]]));
    is_refused(run(&["check"], swap() + "B 2\nA goes over\n2 A\n"), "standard input:7:1");
}

#[test]
fn counts_of_steps_between_diagrams_are_not_taken_for_moves() {
    let text = format!("{}A 4\n{}", swap(), diagram(".A.........", &["B.CD", "ABCD"]));
    let report = stdout(run(&["check"], text).success());
    assert!(report.contains("Line 6 looks like a move but does not fit"), "{report}");
}

#[test]
fn a_fresh_attempt_is_a_game_of_its_own() {
    let keys = ["/line", "/energy", "/broken_rule/line"];
    let lists = format!("{0}B 4\n{0}B 2\nA B\n2 A\n", swap());
    assert_eq!(verdicts_on(&lists, 1, &keys), json!([[2, 2, null], [8, 46, null]]));

    let first_move = diagram(".A.........", &["B.CD", "ABCD"]);
    let start_left_out =
        format!("{}B 2\nA B\n2 A\n{}{first_move}", swap(), diagram("...........", &["ABCD"; 2]));
    assert_eq!(verdicts_on(&start_left_out, 0, &keys), json!([[2, 46, null], [2, 4, null]]));

    let after_a_breach =
        swap() + &diagram("..A........", &["B.CD", "ABCD"]) + &swap() + &first_move;
    assert_eq!(verdicts_on(&after_a_breach, 1, &keys), json!([[2, 0, 7], [12, 4, null]]));

    let wrong_rooms = swap() + &first_move + &diagram("...........", &["ABDC", "ABCD"]);
    assert_eq!(verdicts_on(&wrong_rooms, 1, &keys), json!([[2, 4, 12]]));
}

#[test]
fn a_caption_or_a_tally_is_not_played() {
    let one_move = swap() + &diagram(".A.........", &["B.CD", "ABCD"]);
    let whole = swap() + "B 2\nA B\n2 A\n";
    for note in ["A 4", "A 40", "D 10", "A 6\nB 4", "46 46", "# C 2"] {
        for (game, energy) in [(&one_move, 4), (&whole, 46)] {
            let verdicts = verdicts_on(&format!("{game}{note}\n"), 0, &["/energy"]);
            assert_eq!(verdicts, json!([[energy]]), "{note}");
        }
    }
    is_refused(run(&["check"], swap() + "A 6\nB 4\nB 4\n"), "no move here");
}

#[test]
fn a_move_with_its_cost_beside_it_is_read_or_reported() {
    let costs = swap() + "- B 2: 4\n- A B - 40\n- 2 A = 2\n";
    assert_eq!(verdicts_on(&costs, 0, &["/finished", "/energy"]), json!([[true, 46]]));
    let report = stdout(run(&["check"], swap() + "B 2\nA B for 40\n"));
    assert!(report.contains("Line 7 looks like a move"), "{report}");
}

#[test]
fn a_diagram_that_cannot_follow_is_an_undo_a_breach_or_an_opening() {
    let (keys, out) = (["/energy", "/broken_rule/line"], diagram("...B.......", &["BC.D", "ADCA"]));
    let then = |diagrams: &[&str]| format!("{EXAMPLE}{out}{}", diagrams.concat());
    let [home, goal] =
        [diagram("...B.......", &["B.CD", "ADCA"]), diagram("...........", &["ABCD"; 2])];
    let undone = then(&[&diagram("...B.....D.", &["BC..", "ADCA"]), &out, &home]);
    assert_eq!(verdicts_on(&undone, 0, &keys), json!([[440, null]]));
    let on_a_stranger = then(&[&home, &diagram("...........", &["BBCD", "ADCA"]), &goal]);
    assert_eq!(verdicts_on(&on_a_stranger, 1, &keys)[0], json!([440, 17]));
    let another = goal + &then(&[&diagram("...........", &["DBCA", "CADB"])]);
    assert_eq!(verdicts_on(&another, 0, &keys), json!([[40, null], [0, null]]));
}

#[test]
fn a_game_past_the_limit_is_refused() {
    let text = format!("{EXAMPLE}C 4\nB C\n{}", "C 6\n6 C\n".repeat(Game::LONGEST / 2));
    is_refused(run(&["check"], text), "limit of 10000 moves");
}

//! `day23 check` and `day23 play`.

use std::fs;

use day23::{
    Burrow,
    explain::{Game, Record},
};
use search::Budget;
use serde_json::Value;

use crate::{
    EXAMPLE,
    alike::{is_refused, json, run, stdout},
    diagram,
};

fn verdict(game: &str, code: i32) -> Value {
    let file = format!("../../inputs/day23/games/{game}.txt");
    json(run(&["check", "--json", &file], "").code(code))["games"][0].take()
}

#[test]
fn recorded_games_get_their_verdicts() {
    assert_eq!(verdict("best", 0)["energy"], 12521);
    for game in [verdict("wasteful", 1), verdict("wasteful-with-notes", 1)] {
        assert_eq!([&game["energy"], &game["best"], &game["moves"][0]["lost"]], [12561, 12521, 40]);
    }
    let dead_end = verdict("dead-end", 1);
    assert_eq!([&dead_end["moves"][0]["lost"], &dead_end["dead_end_after"]], [8000, 2]);
    assert_eq!(verdict("stops-on-door", 1)["broken_rule"]["line"], 8);
}

#[test]
fn each_broken_rule_is_named() {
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

#[test]
fn a_legal_game_stays_legal_with_diagrams_left_out() {
    let random = &mut fastrand::Rng::with_seed(1);
    for _ in 0..300 {
        let (mut game, mut text) = (Game::new(Burrow::parse(EXAMPLE).unwrap()), EXAMPLE.to_owned());
        let mut has_left_home = false;
        while let Some(made) = random.choice(Vec::from_iter(game.now().moves()))
            && game.moves().len() < 12
        {
            let is_home = made.from == day23::Spot::Room(made.kind)
                && game.now().leavers(made.kind).is_empty();
            // Leaving home again is legal but pointless, so it is believed only where it is drawn.
            if is_home || has_left_home || random.bool() {
                text += &game.now().to_string();
            }
            has_left_home = is_home;
            game.extend([made]);
        }
        let replay = Record::parse_all(&(text.clone() + &game.now().to_string())).unwrap()[0]
            .replay(Budget::UNLIMITED)
            .unwrap();
        assert_eq!((replay.breach, replay.game.now()), (None, game.now()), "\n{text}");
        assert!(replay.game.energy() <= game.energy());
    }
}

#[test]
fn a_piped_game_is_refused_hinted_undone_saved_and_resumed() {
    let folder = tempfile::tempdir().unwrap();
    let [game, notes] =
        ["game", "notes"].map(|name| folder.path().join(name).display().to_string());
    fs::write(&notes, EXAMPLE).unwrap();
    let commands =
        format!("undo\nA 3\nD 1\nundo\n99\nroom C to hallway 4\nhint\nsave {notes}\nsave {game}\n");
    let replies = stdout(run(&["play"], commands).success());
    for reply in [
        "no move to undo",
        "right outside a room",
        "Undone: D",
        "no such move",
        "still end in 12521",
        "choose another name",
        "Saved.",
    ] {
        assert!(replies.contains(reply), "no `{reply}` in:\n{replies}");
    }
    assert_eq!(fs::read_to_string(notes).unwrap(), EXAMPLE);

    let rest = format!("b c\nb 6\n4 b\na b\nd 8\nd 10\n8 d\n6 d\n10 a\nsave {game}\nquit\n");
    assert!(stdout(run(&["play", &game], rest).success()).contains("home, with the least energy"));
    run(&["check", &game], "").success().stdout_eq("...\nLegal, with 12521 spent: the best.\n");
}

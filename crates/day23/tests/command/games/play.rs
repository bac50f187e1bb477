//! `day23 play`, through a pipe.

use std::fs;

use serde_json::json;

use super::{file, verdicts};
use crate::{
    EXAMPLE,
    alike::{run, stdout},
    diagram,
};

#[track_caller]
fn replies_in_order(args: &[&str], commands: &str, replies: &[&str]) {
    let all = stdout(run(&[&["play"], args].concat(), commands).success());
    replies.iter().fold(all.as_str(), |rest, reply| {
        rest.split_once(reply).unwrap_or_else(|| panic!("no `{reply}` in its place in:\n{all}")).1
    });
}

#[test]
fn a_piped_game_is_refused_hinted_undone_saved_and_resumed() {
    let folder = tempfile::tempdir().unwrap();
    let [game, notes] =
        ["game", "notes"].map(|name| folder.path().join(name).display().to_string());
    fs::write(&notes, EXAMPLE).unwrap();
    let commands =
        format!("undo\nA 3\nD 1\nundo\n99\nroom C to hallway 4\nhint\nsave {notes}\nsave {game}\n");
    let replies = [
        "no move to undo",
        "right outside a room",
        "Undone: D",
        "no such move",
        "still end in 12521",
        "choose another name",
        "Saved.",
    ];
    replies_in_order(&[], &commands, &replies);
    assert_eq!(fs::read_to_string(notes).unwrap(), EXAMPLE);

    let rest = format!("b c\nb 6\n4 b\na b\nd 8\nd 10\n8 d\n6 d\n10 a\nsave {game}\nquit\n");
    replies_in_order(&[&game], &rest, &["home, with the least energy"]);
    run(&["check", &game], "").success().stdout_eq("...\nLegal, with 12521 spent: the best.\n");
}

#[test]
fn in_a_dead_end_a_hint_says_how_far_to_undo() {
    let replies =
        ["since move 2: A", "`undo 2`", "end in 20521", "Undone: 2", "end in 20521", "spent: 0"];
    replies_in_order(&[], "D 4\nD 8\nA 1\nhint\nundo 2\nhint\nrestart\n", &replies);
}

#[test]
fn at_the_end_the_wasteful_moves_are_named() {
    let replies = ["The best is 12521", "Move 1 lost 40: B moves from room C to hallway 2"];
    replies_in_order(&[&file("wasteful")], "", &replies);
}

#[test]
fn the_fullest_screens_fit_80_by_24_and_name_the_rooms() {
    let folder = tempfile::tempdir().unwrap();
    let [largest, wasteful] = ["largest", "wasteful"].map(|name| folder.path().join(name));
    let rows = ["DDDD", "DDDD", "CCCC", "CCCC", "BBBB", "BBBB", "AAAA", "AAAA"];
    fs::write(&largest, diagram("................", &rows)).unwrap();
    let all_but_one = [&[".BCD"][..], &["ABCD"; 7]].concat();
    let to_and_fro = "D 1\n1 D\n".repeat(60);
    fs::write(&wasteful, diagram("...............A", &all_but_one) + &to_and_fro + "16 A").unwrap();
    for (game, commands, last) in
        [(&largest, "", "48. D: D→16"), (&largest, "help", "quit"), (&wasteful, "", "Others lost")]
    {
        let all = stdout(run(&["play", game.to_str().unwrap()], commands).success());
        let screen = all.rsplit("`quit`.\n").find(|screen| !screen.is_empty()).unwrap();
        assert!(screen.contains(last) && screen.contains("\n   A B C D"), "{screen}");
        // Two lines are left for a longer reply and the prompt.
        assert!(screen.lines().count() <= 22, "{screen}");
        assert!(screen.lines().all(|line| line.chars().count() < 80), "{screen}");
    }
}

/// `saved-v1` was written by version 0.1.0. Whatever changes, these files must open.
#[test]
fn every_game_saved_in_format_1_opens_whole() {
    let folder = tempfile::tempdir().unwrap();
    let copy = folder.path().join("copy").display().to_string();
    for (name, code) in [
        ("no-moves", 0),
        ("mid-game", 0),
        ("finished", 0),
        ("part-2", 0),
        ("dead-end", 1),
        ("leaves-home", 1),
        ("goes-on", 1),
        ("returns", 1),
    ] {
        let game = format!("saved-v1/{name}");
        let text = fs::read_to_string(file(&game)).unwrap();
        let spent = text.rsplit(" in all").nth(1).map_or("0", |it| it.rsplit(' ').next().unwrap());
        let verdict = verdicts(&game, code, &["/broken_rule", "/assumed", "/energy"]);
        assert_eq!(verdict, json!([[null, 0, spent.parse::<u32>().unwrap()]]), "{name}");
        replies_in_order(&[&file(&game)], &format!("save {copy}"), &["Saved."]);
        assert_eq!(fs::read_to_string(&copy).unwrap(), text);
    }
}

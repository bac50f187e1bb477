//! `day16 check`.

mod arrows;
mod printed;

use std::collections::HashSet;

use day16::{
    Maze,
    explain::{Marked, Sketch},
    generate::{Shape, generate},
};
use grid::Point;
use search::Budget;
use serde_json::{Value, json};

use crate::{DRAWN_ROUTE, EXAMPLE, alike, is_refused, run, stdout};

fn check(text: &str, code: i32) -> Value {
    alike::json(run(&["check", "--json"], text).code(code))
}

/// The path of a file under `inputs/day16`.
fn input(name: &str) -> String {
    format!("{}/../../inputs/day16/{name}.txt", env!("CARGO_MANIFEST_DIR"))
}

/// A route from `S` to `E` that passes no tile twice.
fn random_walk(maze: &Maze, random: &mut fastrand::Rng) -> Vec<Point> {
    let (mut walk, mut seen) = (vec![maze.start()], HashSet::from([maze.start()]));
    while let Some(&tile) = walk.last().filter(|&&tile| tile != maze.end()) {
        let mut around = tile.neighbours();
        random.shuffle(&mut around);
        match around.into_iter().find(|&next| maze.open().get(next) && seen.insert(next)) {
            Some(next) => walk.push(next),
            None => _ = walk.pop(),
        }
    }
    walk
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

#[test]
fn any_drawn_walk_is_scored_as_drawn_and_its_detour_is_cheaper() {
    let random = &mut fastrand::Rng::with_seed(1);
    let mut detours = 0;
    for seed in 0..300 {
        let maze = generate(9, 9, Shape::ALL[seed % 4].1, seed as u64).unwrap();
        let walk = random_walk(&maze, random);
        let arrows =
            walk.windows(2).map(|step| (step[0], step[0].direction_to(step[1]).unwrap().arrow()));
        let text = Sketch::new(&maze).draw(arrows).to_string();
        let check = Marked::parse(&text).unwrap().check(Budget::UNLIMITED).unwrap();
        let route = check.route.unwrap();
        assert_eq!(route.tiles(), walk, "\n{text}");
        let loss = route.score() - check.best.unwrap().score;
        let saved = check.detour.map_or(0, |it| it.scores[0].total() - it.scores[1].total());
        assert!(saved <= loss && (saved > 0) == (loss > 0), "\n{text}");
        detours += usize::from(saved > 0);
    }
    assert!(detours > 100);
}

#[test]
fn files_that_were_once_misread_get_their_right_values() {
    let file = |name| input(&format!("faults/{name}"));
    run(&[&file("rule-above")], "").success().stdout_eq("Part 1: 4008\nPart 2: 9\n");
    run(&[&file("rule-below"), "--part=1"], "").code(1).stdout_eq("Part 1: no solution, [..]\n");
    is_refused(run(&[&file("stray-in-marked-row")], ""), "unexpected `X`");
    let verdict = alike::json(run(&["check", "--json", &file("losing-arrows")], "").code(1));
    assert_eq!([&verdict["score"], &verdict["best"]], [6007, 2005]);
}

#[test]
fn marks_over_the_usual_corners_stand_for_the_ends() {
    let drawn = "#####\n#..O#\n#OOO#\n#####";
    assert_eq!(check(drawn, 0)["assumed"], json!(["S", "E"]));
    assert!(stdout(run(&["check"], drawn)).contains("usual corner, at row 3, column 2"));
    assert_eq!(check("#####\n#..^#\n#S>^#\n#####", 0)["assumed"], json!(["E"]));
    for unsettled in ["#####\n#..O#\n#.OO#\n#####", "..OO\nOOOO\n....", "###\n#O#\n###"] {
        is_refused(run(&["check"], unsettled), "day16 check MAZE OUTPUT");
    }
}

#[test]
fn the_excerpts_show_both_ends_of_a_detour_of_any_length() {
    for (length, excerpts) in [(10, 1), (60, 1), (200, 2)] {
        let [marks, walls, floor] = ["o", "#", "."].map(|tile| tile.repeat(length));
        let words = stdout(run(&["check"], format!("o{marks}o\no{walls}o\nS{floor}E")).code(1));
        assert_eq!(words.matches("\nRows ").count(), excerpts, "{words}");
        assert!(words.contains("\nS>>>") && words.ends_with(">>>E\n"), "{words}");
    }
}

#[test]
fn the_picture_shows_both_ways_of_a_detour() {
    let picture = stdout(run(&["check", "--svg", "-"], DRAWN_ROUTE).code(1));
    assert_eq!(picture.matches("<polyline").count(), 2);
    assert!(picture.contains("your way: 3024") && picture.contains("the detour: 3016"));
}

#[test]
fn an_arrow_that_hides_an_end_must_not_point_against_the_route() {
    for (start, end, code) in [('>', '^', 0), ('<', '^', 1), ('>', 'v', 1), ('O', '>', 1)] {
        run(&["check"], format!("#####\n#..{end}#\n#.#^#\n#{start}>^#\n#####")).code(code);
    }
}

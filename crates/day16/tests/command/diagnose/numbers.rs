//! Diagnosing from numbers alone.

use day16::{
    Maze,
    explain::diagnose::{Claim, Mistake, Moves, diagnose},
    generate::{Shape, generate},
};
use grid::Direction::*;
use search::Budget;
use serde_json::json;

use super::solvers::{WRONG, solve};
use crate::{DRAWN_ROUTE, EXAMPLE, json, run, stdout};

/// For each part, the mistakes that fit, and whether each is a finding.
fn causes(text: &str, claim: Claim) -> [Vec<(Mistake, bool)>; 2] {
    let found = diagnose(&Maze::parse(text).unwrap(), claim, Mistake::all(), Budget::UNLIMITED);
    let causes = found.unwrap().unwrap().causes;
    causes.map(|causes| causes.iter().map(|it| (it.mistake, it.doubt.is_none())).collect())
}

#[test]
fn the_missing_facing_is_shown_at_its_place_and_the_right_number_passes() {
    let report = stdout(run(&["diagnose", "--part1=4029"], DRAWN_ROUTE).code(1));
    assert!(report.contains("without the facing.\n"), "{report}");
    assert!(report.contains("\nWhere: at row 7, column 16,"), "{report}");
    run(&["diagnose", "--part1=4021", "--part2=22"], DRAWN_ROUTE).success();

    let unknown = json(run(&["diagnose", "--part1=7019", "--json"], DRAWN_ROUTE).code(1));
    assert_eq!(unknown["part1"]["causes"], json!([]));
    assert_eq!(unknown["part1"]["difference"], "3 more turns and 2 fewer steps");
}

#[test]
fn the_picture_marks_the_place() {
    let picture = stdout(run(&["diagnose", "--part1=4029", "--svg=-"], DRAWN_ROUTE).code(1));
    assert!(picture.contains("where a mistake shows") && picture.contains("M0 .5m15 6h1"));
}

#[test]
fn the_numbers_of_public_solvers_get_their_verdicts() {
    for (name, claim, part, key, certainty) in [
        ("first-arrival", "--part1=6016", "part1", "first-arrival", "lead"),
        ("states-counted", "--part1=3012 --part2=25", "part2", "states-counted", "lead"),
        ("coincidence", "--part1=3012 --part2=22", "part2", "ends-uncounted", "lead"),
        ("walk-back-per-tile", "--part1=5024 --part2=34", "part2", "walk-back-per-tile", "finding"),
        ("walk-back-per-tile", "--part2=34", "part2", "walk-back-per-tile", "lead"),
    ] {
        let file = format!("../../inputs/day16/mistakes/{name}.txt");
        let args = Vec::from_iter(["diagnose", &file].into_iter().chain(claim.split(' ')));
        let report = json(run(&[&args[..], &["--json"]].concat(), "").code(1));
        let causes = report[part]["causes"].as_array().unwrap();
        assert!(causes.iter().any(|cause| cause["mistake"] == key), "{name}: {report}");
        assert!(causes.iter().all(|cause| cause["certainty"] == certainty), "{name}: {report}");
        let words = stdout(run(&args, "").code(1));
        assert_eq!(words.contains("To confirm a lead"), certainty == "lead", "{words}");
    }
}

#[test]
fn a_slip_is_named_where_it_shows_and_no_other_is_a_finding() {
    for (slips, part, key) in WRONG {
        let (mut wrong, mut named) = (0, 0);
        for maze in (0..60).map(|seed| generate(31, 31, Shape::Maze, seed).unwrap()) {
            let (text, right) = (maze.to_string(), day16::answers(&maze).unwrap().unwrap());
            let given = solve(&text, slips);
            if given[part] != right.numbers()[part] && wrong < 12 {
                let causes = &causes(&text, given.map(Some))[part];
                let is_false = |&(mistake, is_sure): &(Mistake, _)| is_sure && mistake.key() != key;
                assert!(!causes.iter().any(is_false), "{slips}: {causes:?}\n{text}");
                wrong += 1;
                named += usize::from(causes.iter().any(|(mistake, _)| mistake.key() == key));
            }
        }
        assert!(wrong > 0 && named == wrong, "{slips}: {named} of {wrong}");
    }
}

#[test]
fn each_misread_rule_is_named_by_its_number() {
    // Straight west scores 2002. Round the top is 6 steps and 3 turns.
    let ring = "...\n.#.\nE.S";
    // The staircase is 7 steps and 6 turns, and the way round is 11 steps and 2 turns.
    let stairs = "S......\n..####.\n#..###.\n##..E..";
    for (text, claimed, mistake) in [
        (ring, 2, Mistake::StartFacing(West)),
        (ring, 2, Mistake::AnyStartFacing),
        (ring, 1002, Mistake::StartFacing(North)),
        (ring, 1002, Mistake::CheapAboutTurn),
        (ring, 3006, Mistake::NoAboutTurn),
        (ring, 3006, Mistake::EndFacing(South, Moves::Steps)),
        (ring, 3002, Mistake::EndFacing(North, Moves::StepsAndTurns)),
        (ring, 2001, Mistake::TurnSwallowsStep),
        (ring, 2003, Mistake::StartScored),
        (stairs, 7, Mistake::TurnsFree),
        (stairs, 6007, Mistake::FewestSteps),
    ] {
        let [named, _] = causes(text, [Some(claimed), None]);
        assert!(named.iter().any(|it| it.0 == mistake), "{claimed} {mistake}: {named:?}");
        assert_eq!(causes(text, [Some(claimed + 20), None])[0], []);
    }
}

#[test]
fn miscounted_tiles_are_named() {
    for (tiles, mistake) in [
        (37, Mistake::OneRoute),
        (37, Mistake::CostPerTile),
        (44, Mistake::EndsUncounted(1)),
        (43, Mistake::EndsUncounted(2)),
    ] {
        let [part1, part2] = causes(EXAMPLE, [Some(7036), Some(tiles)]);
        assert!(part1.is_empty() && part2.contains(&(mistake, false)), "{tiles}: {part2:?}");
    }
}

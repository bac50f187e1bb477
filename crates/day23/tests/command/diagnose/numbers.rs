//! Diagnosing from the numbers alone.

use day23::{
    Burrow,
    diagnose::{Verdict, diagnose},
    explain::Game,
    least_energy,
};
use itertools::Itertools;
use search::Budget;
use serde_json::{Value, json};

use super::{
    keys, opening,
    solver::{SLIPS, all_energies, solve},
};
use crate::{
    EXAMPLE,
    alike::{self, is_refused, run, stdout},
    diagram,
};

const ANY: Budget = Budget::UNLIMITED;

fn report(text: &str, flags: &[&str]) -> Value {
    alike::json(run(&[&["diagnose", "--json"], flags].concat(), text).code(1))
}

#[test]
fn a_slips_number_gets_its_key_and_no_other_key_as_a_finding() {
    let openings = ["ABBCADCD", "ABCADCBD", "ABDCADBC", "ACBDCABD", "BADCBACD"].map(opening);
    let others = [diagram("...B.......", &["BC.D", "ADCA"]), diagram("...........", &["DCAB"])];
    for (slip, key) in &SLIPS[..SLIPS.len() - 2] {
        let mut wrong = 0;
        for text in openings.iter().chain(&others) {
            let Some(claimed) = solve(text, 1, slip) else { continue };
            let found = &diagnose(&[(Burrow::parse(text).unwrap(), claimed)], ANY, ANY).unwrap()[0];
            let keys = found.causes.iter().map(|cause| cause.mistake.key).collect_vec();
            wrong += usize::from(!found.is_right());
            assert!(found.is_right() || keys.contains(key), "{slip}: {keys:?}\n{text}");
            assert!(!found.is_finding || keys == [*key], "{slip}: {keys:?}\n{text}");
        }
        assert!(wrong > 0, "{slip} never showed");
    }
}

#[test]
fn an_unchecked_home_is_replayed_where_a_stranger_had_better_linger() {
    let text = opening("DDCBAABC");
    let claimed = solve(&text, 2, "any-home").unwrap().to_string();
    let found = &report(&text, &["--part2", &claimed])["part2"];
    assert_eq!(found["causes"][0]["mistake"], "home-not-checked", "{found}");
}

#[test]
fn a_legal_game_is_found_for_just_those_energies_that_one_has() {
    for text in [opening("BACDABCD"), opening("AACDBBCD"), diagram("...........", &["BCAD"])] {
        let (start, energies) = (Burrow::parse(&text).unwrap(), all_energies(&text));
        let right = least_energy(&start).unwrap().map(u64::from);
        let near = energies.iter().step_by(energies.len() / 25 + 1).chain(energies.last());
        for claimed in near.flat_map(|&energy| energy - 1..=energy + 2) {
            let verdict = Verdict::new(start, claimed as u64, right, ANY);
            let is_legal = matches!(verdict, Verdict::Right | Verdict::Legal(_));
            assert_eq!(is_legal, energies.contains(&claimed), "{claimed}: {verdict:?}\n{text}");
            if let Verdict::Legal(replay) = verdict {
                let mut game = Game::new(start);
                game.extend(replay.moves);
                assert!(game.now().is_organized() && game.energy() as usize == claimed);
            }
        }
    }
}

#[test]
fn two_wrong_numbers_make_a_finding_where_one_is_a_lead() {
    let text = opening("ABBCADCD");
    let alone = &report(&text, &["--part1=7530"])["part1"];
    assert!(keys(alone, "finding").is_empty() && keys(alone, "lead").contains(&"stops-on-door"));

    let text = opening("DCBADCBA");
    let [one, two] = [1, 2].map(|part| solve(&text, part, "ghosts").unwrap().to_string());
    let both = report(&text, &["--part1", &one, "--part2", &two]);
    for part in [&both["part1"], &both["part2"]] {
        assert_eq!(keys(part, "finding"), ["passes-through"], "{both}");
        assert!(part["causes"][0]["event"].as_str().unwrap().contains("cannot pass through"));
    }
}

#[test]
fn the_other_parts_answer_is_named_as_that() {
    let swapped = report(EXAMPLE, &["--part1=44169", "--part2=12521"]);
    for part in [&swapped["part1"], &swapped["part2"]] {
        assert_eq!(keys(part, "finding"), ["other-part"], "{swapped}");
    }
}

#[test]
fn each_verdict_has_its_key() {
    for (claimed, verdict, leads) in [
        ("0", "too-low", &[][..]),
        ("12561", "legal", &["not-best"]),
        ("12522", "impossible", &["steps-miscounted"]),
        ("18446744073709551615", "implausible", &["steps-miscounted"]),
    ] {
        let part = &report(EXAMPLE, &["--part1", claimed])["part1"];
        assert_eq!((&part["verdict"], &*keys(part, "lead")), (&json!(verdict), leads));
    }
    run(&["diagnose", "--part1=12521", "--part2=44169"], EXAMPLE)
        .success()
        .stdout_eq("Part 1: 12521 is right.\n\nPart 2: 44169 is right.\n");
}

#[test]
fn a_replay_that_is_cut_short_is_reported_and_prevents_a_finding() {
    let ghosts = solve(EXAMPLE, 1, "ghosts").unwrap().to_string();
    let flags = ["--part1", &ghosts, "--part2=44167", "--max-states=5000"];
    let part = &report(EXAMPLE, &flags)["part2"];
    assert!(part["cut_short"].as_array().unwrap().contains(&json!("stops-on-door")), "{part}");
    assert!(keys(part, "finding").is_empty());
    let text = stdout(run(&[&["diagnose"], &flags[..]].concat(), EXAMPLE).code(1));
    assert!(text.contains("Not ruled out"), "{text}");
}

#[test]
fn a_burrow_without_parts_takes_its_number_as_the_energy() {
    let mid_game = diagram("...B.......", &["BC.D", "ADCA"]);
    is_refused(run(&["diagnose", "--part1=1"], &mid_game), "--energy");
    is_refused(run(&["diagnose"], &mid_game), "--part2 <N>|--energy <N>");
    assert_eq!(report(&mid_game, &["--energy=12483"])["energy"]["right"], 12481);

    let head_on = diagram("...D.A.....", &[".BC."]);
    let found = &report(&head_on, &["--energy=6004"])["energy"];
    assert_eq!((&found["right"], keys(found, "lead")), (&json!(null), vec!["passes-through"]));
}

//! The benchmarks of `day23`.

use anyhow::Result;
use day23::{
    Burrow,
    rules::{Rules, energy_of},
};
use itertools::Itertools;
use search::Budget;

use crate::{Answers, Bench, Case, Cases, Suite};

/// The suite.
pub const SUITE: Suite = Suite { cases, benches };

/// All 2,520 two-deep openings, each with whether it is typical of real inputs.
pub fn openings() -> impl Iterator<Item = (Case, bool)> {
    include_str!("../../inputs/day23/openings.tsv").lines().skip(1).map(|line| {
        let [rows, one, two, typical] = line.split('\t').collect_array().expect("four columns");
        let [top, bottom] = [&rows[..4], &rows[4..]].map(|row| row.chars().join("#"));
        let text =
            format!("#############\n#...........#\n###{top}###\n  #{bottom}#\n  #########\n");
        (Case { text, answers: [one.parse().ok(), two.parse().ok()] }, typical == "yes")
    })
}

/// The 632 openings that are like real inputs.
pub fn typical() -> impl Iterator<Item = Case> {
    openings().filter_map(|(case, is_typical)| is_typical.then_some(case))
}

/// Times `day23::solve`.
pub fn solve(name: &str, cases: &[Case]) -> Bench {
    let texts = cases.iter().map(|case| (case.text.clone(), case.answers));
    Bench::new(name, texts, |text| -> Answers {
        let answers = match day23::solve(text).expect("the burrow is sound") {
            day23::Answers::Parts(both) => both,
            day23::Answers::AsDrawn(energy) => [energy, None],
        };
        answers.map(|energy| energy.map(u64::from))
    })
}

/// The least energy by the literal rules.
pub fn literally(start: Burrow, guided: bool) -> Option<u64> {
    let moves =
        Rules { start, guided }.best_moves(Budget::UNLIMITED).map(|searched| searched.answer);
    moves.expect("there is no budget").map(|moves| energy_of(&moves).into())
}

fn cases() -> Result<Cases> {
    let mut cases = Cases::default();
    cases.add("usual", typical().step_by(10));
    cases.add_own("day23", |text| {
        let drawn = Burrow::parse(&text)?;
        let answers = match drawn.parts() {
            Some(parts) => parts.map(|part| literally(part, true)),
            None => [literally(drawn, true), None],
        };
        Ok(Case { text, answers })
    })?;
    Ok(cases)
}

fn benches(cases: &Cases) -> Vec<Bench> {
    let usual = cases.set("usual");
    let parse = |text: &String| Burrow::parse(text).expect("the burrow is sound");
    let part = |part: usize| {
        let parts = |case: &Case| parse(&case.text).parts().expect("it is an opening");
        usual.iter().map(move |case| (parts(case)[part], case.answers[part]))
    };
    let fast = |burrow: &Burrow| day23::least_energy(burrow).expect("within budget").map(u64::from);
    let top_left =
        |case: &Case| (case.text.clone(), case.text.chars().find(char::is_ascii_uppercase));
    let mut benches = vec![
        solve("day23/solve", usual),
        Bench::new("day23/parse", usual.iter().map(top_left), move |text| {
            parse(text).room(day23::Kind::A).last().map(|kind| kind.letter())
        }),
        Bench::new("day23/part1", part(0), fast),
        Bench::new("day23/part2", part(1), fast),
        Bench::new("day23/astar", part(0).step_by(16), |&burrow| literally(burrow, true)),
        Bench::new("day23/dijkstra", part(0).step_by(32), |&burrow| literally(burrow, false)),
    ];
    benches.extend(cases.own().map(|(name, set)| solve(&format!("day23/mine/{name}"), set)));
    benches
}

//! Burrows with their answers, for all that times `day23`.

use anyhow::Result;
use day23::{
    Burrow,
    rules::{Rules, energy_of},
};
use itertools::Itertools;
use search::Budget;

use crate::{Answers, Bench, Case};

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

/// Every tenth of those.
pub fn usual() -> Result<Vec<Case>> {
    Ok(typical().step_by(10).collect())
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

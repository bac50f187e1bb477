//! Mazes with their answers, for all that times `day16`.

use anyhow::Result;
use day16::{
    Maze,
    generate::{Shape, generate},
    rules::Rules,
};
use itertools::Itertools;
use search::Budget;

use crate::{Answers, Bench, Case};

/// Both answers as a case holds them.
pub fn numbers(answers: Option<day16::Answers>) -> Answers {
    [answers.map(|both| both.score), answers.map(|both| both.tiles as u64)]
}

/// Both answers by the literal rules.
pub fn literally(maze: &Maze, guided: bool) -> Answers {
    let best = Rules { maze, guided }.best_tiles(Budget::UNLIMITED).map(|searched| searched.answer);
    numbers(best.expect("there is no budget").map(|best| best.answers()))
}

/// A maze, with its answers from the literal rules.
pub fn case(text: String) -> Result<Case> {
    Ok(Case { answers: literally(&Maze::parse(&text)?, false), text })
}

/// 32 generated mazes like real inputs.
pub fn usual() -> Result<Vec<Case>> {
    (0..32).map(|seed| case(generate(141, 141, Shape::Maze, seed)?.to_string())).try_collect()
}

/// Times `day16::solve`.
pub fn solve(name: &str, cases: &[Case]) -> Bench {
    let texts = cases.iter().map(|case| (case.text.clone(), case.answers));
    Bench::new(name, texts, |text| numbers(day16::solve(text).expect("the maze is sound")))
}

//! The benchmarks of `day16`.

use anyhow::Result;
use day16::{
    Maze, fast,
    generate::{Shape, generate},
    rules::Rules,
};
use itertools::Itertools;
use search::Budget;

use crate::{Answers, Bench, Case, Cases, Suite};

/// The suite.
pub const SUITE: Suite = Suite { cases, benches };

fn numbers(answers: Option<day16::Answers>) -> Answers {
    [answers.map(|both| both.score), answers.map(|both| both.tiles as u64)]
}

fn literally(maze: &Maze, guided: bool) -> Answers {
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

fn cases() -> Result<Cases> {
    let mut cases = Cases::default();
    cases.add("usual", usual()?);
    cases.add("large", [case(generate(1401, 1401, Shape::Maze, 0)?.to_string())?]);
    cases.add_own("day16", case)?;
    Ok(cases)
}

fn benches(cases: &Cases) -> Vec<Bench> {
    let usual = cases.set("usual");
    let parse = |text: &String| Maze::parse(text).expect("the maze is sound");
    let mazes = || usual.iter().map(|case| (parse(&case.text), case.answers));
    let open_tiles = |case: &Case| (case.text.clone(), case.text.matches(['.', 'S', 'E']).count());
    let mut benches = vec![
        solve("day16/solve", usual),
        Bench::new("day16/parse", usual.iter().map(open_tiles), move |text| {
            parse(text).open().count()
        }),
        Bench::new("day16/part1", mazes().map(|(maze, [score, _])| (maze, Ok(score))), |maze| {
            fast::lowest_score(maze, Budget::UNLIMITED).map(|searched| searched.answer)
        }),
        Bench::new("day16/part2", mazes().map(|(maze, both)| (maze, Ok(both))), |maze| {
            day16::answers(maze).map(numbers)
        }),
        Bench::new("day16/astar", mazes().take(8), |maze| literally(maze, true)),
        Bench::new("day16/dijkstra", mazes().take(8), |maze| literally(maze, false)),
        solve("day16/large", cases.set("large")),
    ];
    benches.extend(cases.own().map(|(name, set)| solve(&format!("day16/mine/{name}"), set)));
    benches
}

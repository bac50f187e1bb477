//! The benchmarks of `day16`.

use anyhow::Result;
use benches::{
    Bench, Case, Cases, Suite,
    mazes::{case, literally, numbers, solve, usual},
};
use day16::{
    Maze, fast,
    generate::{Shape, generate},
};
use search::Budget;

/// What `just bench` and the comparisons time.
pub fn suite() -> Suite {
    Suite::new(usual, add_others, benches)
}

fn main() -> Result<()> {
    suite().work()
}

fn add_others(cases: &mut Cases) -> Result<()> {
    cases.add("large", [case(generate(1401, 1401, Shape::Maze, 0)?.to_string())?]);
    cases.add_own("day16", case)
}

fn benches(cases: &Cases) -> Vec<Bench> {
    let usual = cases.set("usual");
    let parse = |text: &String| Maze::parse(text).expect("the maze is sound");
    let mazes = || usual.iter().map(|case| (parse(&case.text), case.answers));
    let open_tiles = |case: &Case| (case.text.clone(), case.text.matches(['.', 'S', 'E']).count());
    let mut benches = vec![
        solve("day16/solve", usual),
        solve("day16/repeated", &usual[..1]),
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

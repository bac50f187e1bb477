//! `day16` with no command: the answers, and any trace or picture.

use std::io::Write;

use anyhow::Result;
use cli::{Algorithm, Pictures, Question::Part, Report, Searching, Tracing};
use day16::{DEFAULT_BUDGET, Maze, Solution, explain::Sketch, fast, rules::Rules};

use crate::{replay::replay, show};

pub fn run(
    maze: &Maze,
    (Searching { algorithm, cap }, pictures, tracing): (Searching, Pictures, Tracing),
    report: &mut Report,
) -> Result<()> {
    let budget = cap.budget(DEFAULT_BUDGET);
    let rules = Rules { maze, guided: algorithm.is_guided() };
    let words = |&reindeer: &_| reindeer;
    if tracing.trace && tracing.print(rules.search(budget), words, report)? && report.wants(Part(2))
    {
        tracing.print_walk_back(rules.search(budget), words, report)?;
    }

    let is_fast = algorithm == Algorithm::Fast;
    let answers = if pictures.show || pictures.svg.is_some() {
        let solve = || if is_fast { fast::solution(maze, budget) } else { rules.solution(budget) };
        let solution = report.search("solve", solve)?;
        if let Some(file) = &pictures.svg {
            report.save(file, replay(rules, solution.as_ref().map(|it| &it.route), budget)?)?;
        }
        if pictures.show {
            show(maze, solution.as_ref(), report)?;
        }
        solution.map(|solution| solution.best.answers())
    } else if !report.wants(Part(2)) {
        let solve =
            || if is_fast { fast::lowest_score(maze, budget) } else { rules.lowest_score(budget) };
        let score = report.search("solve", solve)?;
        return report.answer(Part(1), score);
    } else {
        let literally = || Ok(rules.best_tiles(budget)?.map(|best| best.answers()));
        report
            .search("solve", || if is_fast { fast::answers(maze, budget) } else { literally() })?
    };
    report.answer(Part(1), answers.map(|both| both.score))?;
    report.answer(Part(2), answers.map(|both| both.tiles))
}

fn show(maze: &Maze, solution: Option<&Solution>, report: &mut Report) -> Result<()> {
    match (solution, report.is_json()) {
        (Some(Solution { best, route }), true) => {
            report.detail("route", show::route_json(route));
            report.detail("best_tiles", best.tiles.points().map(show::tile_json).collect());
        }
        (Some(Solution { best, route }), false) => {
            show::paint(&Sketch::solved(maze, route, best), report.out)?;
            writeln!(report.out, "\nArrows mark one best route: {route}")?;
            let others = best.tiles.count() - route.tiles().len();
            writeln!(report.out, "Other best tiles, marked O: {others}")?;
        }
        (None, true) => {}
        (None, false) => show::paint(&Sketch::new(maze), report.out)?,
    }
    Ok(())
}

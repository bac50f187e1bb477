//! `day16` with no command: the answers, and any trace or picture.

use std::io::Write;

use anyhow::Result;
use cli::{Algorithm, Output, Pictures, Question::Part, Report, Searching, Tracing};
use day16::{BestTiles, DEFAULT_BUDGET, Maze, Route, explain::Sketch, fast, rules::Rules};

use crate::{replay::replay, show};

pub fn run(
    maze: &Maze,
    (Searching { algorithm, cap }, pictures, tracing): (Searching, Pictures, Tracing),
    report: &mut Report,
) -> Result<()> {
    let budget = cap.budget(DEFAULT_BUDGET);
    let rules = Rules { maze, guided: algorithm.is_guided() };
    if tracing.trace {
        tracing.print(&mut rules.search(budget), |&reindeer| reindeer, report)?;
    }

    let draws = pictures.show || pictures.svg.is_some();
    if !report.wants(Part(2)) && !draws {
        let score = report.search("solve", || match algorithm {
            Algorithm::Fast => fast::lowest_score(maze, budget),
            _ => rules.lowest_score(budget),
        })?;
        return report.answer(Part(1), score);
    }

    let best = report.search("solve", || match algorithm {
        Algorithm::Fast => fast::best_tiles(maze, budget),
        _ => rules.best_tiles(budget),
    })?;
    let route = match algorithm {
        _ if !draws || best.is_none() => None,
        Algorithm::Fast => fast::best_route(maze, budget)?,
        _ => rules.best_route(budget)?,
    };
    if let Some(file) = &pictures.svg {
        report.save(file, replay(rules, route.as_ref(), budget)?)?;
    }
    match route.as_ref().zip(best.as_ref()) {
        _ if !pictures.show => {}
        Some((route, best)) if report.is_json() => {
            report.detail("route", show::route_json(route));
            report.detail("best_tiles", best.tiles.points().map(show::tile_json).collect());
        }
        Some((route, best)) => draw(maze, route, best, report.out)?,
        None if report.is_json() => {}
        None => show::paint(&Sketch::new(maze), report.out)?,
    }
    let answers = best.map(|best| best.answers());
    report.answer(Part(1), answers.map(|both| both.score))?;
    report.answer(Part(2), answers.map(|both| both.tiles))
}

fn draw(maze: &Maze, route: &Route, best: &BestTiles, out: &mut Output) -> Result<()> {
    show::paint(&Sketch::solved(maze, route, best), out)?;
    writeln!(out, "\nArrows mark one best route: {route}")?;
    let others = best.tiles.count() - route.tiles().len();
    Ok(writeln!(out, "Other best tiles, marked O: {others}")?)
}

use std::io::Write;

use anyhow::Result;
use cli::{Algorithm, Outcome, Output, Question::Part, Report, Sample, Solving};
use day16::{
    BestTiles, DEFAULT_BUDGET, Maze, Route,
    explain::{Sketch, picture},
    fast,
    rules::Rules,
};

use crate::show;

const SAMPLE: Sample = Sample {
    name: "the bundled sample, a generated 141x141 maze",
    text: include_str!("../../../../../inputs/day16/sample.txt"),
};

pub fn run(args: &Solving, out: &mut Output) -> Result<Outcome> {
    let mut report = Report::new(args, crate::NO_ROUTE);
    let input = report.phase("read", || args.source.read_or(SAMPLE))?;
    let maze = &report.phase("parse", || input.parse(Maze::parse))?;
    let budget = args.common.cap.budget(DEFAULT_BUDGET);
    let rules = Rules { maze, guided: args.algorithm != Algorithm::Dijkstra };
    if args.trace {
        cli::trace(rules.search(budget), |&reindeer| reindeer, args, out)?;
    }

    let draws = args.show || args.svg.is_some();
    if !report.wants(Part(2)) && !draws {
        let score = report.search("solve", || match args.algorithm {
            Algorithm::Fast => fast::lowest_score(maze, budget),
            _ => rules.lowest_score(budget),
        })?;
        report.answer(out, Part(1), score)?;
        return report.finish(out);
    }

    let best = report.search("solve", || match args.algorithm {
        Algorithm::Fast => fast::best_tiles(maze, budget),
        _ => rules.best_tiles(budget),
    })?;
    let route = match args.algorithm {
        _ if !draws || best.is_none() => None,
        Algorithm::Fast => fast::best_route(maze, budget)?,
        _ => rules.best_route(budget)?,
    };
    let solution = route.as_ref().zip(best.as_ref());
    if let Some(file) = &args.svg {
        let drawn = solution.map(|(route, best)| (route, &best.tiles));
        cli::save(file, picture(maze, &rules.explored(budget)?, drawn))?;
    }
    match solution {
        _ if !args.show => {}
        Some((route, best)) if args.common.json => {
            report.detail("route", show::route_json(route));
            report.detail("best_tiles", best.tiles.points().map(show::tile_json).collect());
        }
        Some((route, best)) => draw(maze, route, best, out)?,
        None if args.common.json => {}
        None => show::paint(&Sketch::new(maze), out)?,
    }
    let numbers = best.map(|best| best.answers().numbers());
    report.answer(out, Part(1), numbers.map(|[score, _]| score))?;
    report.answer(out, Part(2), numbers.map(|[_, tiles]| tiles))?;
    report.finish(out)
}

fn draw(maze: &Maze, route: &Route, best: &BestTiles, out: &mut Output) -> Result<()> {
    show::paint(&Sketch::solved(maze, route, best), out)?;
    writeln!(out, "\nArrows mark one best route: {route}")?;
    let others = best.tiles.count() - route.tiles().len();
    Ok(writeln!(out, "Other best tiles, marked O: {others}")?)
}

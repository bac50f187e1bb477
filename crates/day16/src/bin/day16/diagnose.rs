//! `day16 diagnose`: the known mistakes that give the user's number.

use std::io::Write;

use anyhow::Result;
use cli::{Common, Outcome, Output, Source};
use day16::{
    DEFAULT_BUDGET, Maze,
    explain::{
        Sketch,
        diagnose::{Cause, Diagnosis, diagnose, difference},
    },
};
use serde_json::{Value, json};

use crate::show;

#[derive(clap::Args)]
pub struct Arguments {
    #[command(flatten)]
    source: Source,
    /// The lowest score that your solver gives
    #[arg(long, value_name = "N", required_unless_present = "part2")]
    part1: Option<u64>,
    /// The number of best tiles that your solver gives
    #[arg(long, value_name = "N")]
    part2: Option<u64>,
    #[command(flatten)]
    common: Common,
}

pub fn run(args: &Arguments, out: &mut Output) -> Result<Outcome> {
    let (maze, claim) = (args.source.read()?.parse(Maze::parse)?, [args.part1, args.part2]);
    let diagnosis = diagnose(&maze, claim, args.common.cap.budget(DEFAULT_BUDGET))?;
    let (mut report, mut is_right) = (json!({}), true);
    for (part, claimed) in (0..2).filter_map(|part| Some((part, claim[part]?))) {
        let right = diagnosis.as_ref().map(|found| found.best.answers().numbers()[part]);
        is_right &= right == Some(claimed);
        if args.common.json {
            let causes = diagnosis.iter().flat_map(|found| &found.causes[part]).map(json);
            let gap = right.filter(|_| part == 0).map(|best| difference(claimed, best));
            report[format!("part{}", part + 1)] = json!({
                "claimed": claimed, "right": right, "difference": gap,
                "causes": Value::from_iter(causes),
            });
            continue;
        }
        let gap = if part == 1 && args.part1.is_some() { "\n" } else { "" };
        write!(out, "{gap}Part {}: {claimed} is ", part + 1)?;
        match &diagnosis {
            None => writeln!(out, "wrong, as {}.", crate::NO_ROUTE)?,
            Some(_) if right == Some(claimed) => writeln!(out, "right.")?,
            Some(found) => print(&maze, found, part, claimed, out)?,
        }
    }
    if args.common.json {
        report["ok"] = is_right.into();
        writeln!(out, "{report}")?;
    }
    Ok(Outcome::good_if(is_right))
}

fn print(
    maze: &Maze,
    found: &Diagnosis,
    part: usize,
    claimed: u64,
    out: &mut Output,
) -> Result<()> {
    let right = found.best.answers().numbers()[part];
    let side = if claimed > right { "high" } else { "low" };
    let answer = if part == 0 { found.route.to_string() } else { right.to_string() };
    writeln!(out, "{} too {side}. The answer is {answer}.", claimed.abs_diff(right))?;

    for Cause { mistake, place, event } in &found.causes[part] {
        writeln!(out, "\nThis mistake gives exactly {claimed}: {mistake}.")?;
        writeln!(out, "Where: at {place}, {event}.\nFix: {}", mistake.key_and_fix().1)?;
        let best = Sketch::solved(maze, &found.route, &found.best);
        let crop = best.fill([*place], 'X').crop(*place, [], 5);
        let spot = Some(maze.character(*place)).filter(|&it| it != '.').unwrap_or('X');
        show::paint_crop(&crop, &format!("{spot} is the place; arrows and O are best tiles"), out)?;
    }
    if found.causes[part].is_empty() {
        writeln!(out, "No known mistake gives {claimed} on this maze.")?;
        if part == 0 {
            writeln!(out, "The difference is worth {}.", difference(claimed, right))?;
        }
        writeln!(
            out,
            "Next, draw your tiles for `day16 check`, or give your solver to `day16 shrink`."
        )?;
    }
    Ok(())
}

fn json(Cause { mistake, place, event }: &Cause) -> Value {
    let (key, fix) = mistake.key_and_fix();
    json!({
        "mistake": key, "name": mistake.to_string(), "place": show::tile_json(*place),
        "event": event, "fix": fix,
    })
}

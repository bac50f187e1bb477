//! The report on numbers alone.

use std::io::Write;

use anyhow::Result;
use cli::{Outcome, Output};
use day16::{
    Maze,
    explain::diagnose::{Cause, Claim, Diagnosis, difference},
};
use serde_json::{Value, json};

use super::{cause_json, paint_place};

const RUN_IT: &str = "day16 diagnose FILE -- COMMAND";

pub fn report(
    maze: &Maze,
    claim: Claim,
    found: Option<&Diagnosis>,
    is_json: bool,
    out: &mut Output,
) -> Result<Outcome> {
    let (mut report, mut is_right) = (json!({}), true);
    for (part, claimed) in (0..2).filter_map(|part| Some((part, claim[part]?))) {
        let right = found.map(|found| found.right.best.answers().numbers()[part]);
        is_right &= right == Some(claimed);
        if is_json {
            let causes = found.iter().flat_map(|found| &found.causes[part]).map(cause_json);
            let gap = right.filter(|_| part == 0).map(|best| difference(claimed, best));
            report[format!("part{}", part + 1)] = json!({
                "claimed": claimed, "right": right, "difference": gap,
                "causes": Value::from_iter(causes),
            });
            continue;
        }
        let gap = if part == 1 && claim[0].is_some() { "\n" } else { "" };
        write!(out, "{gap}Part {}: {claimed} is ", part + 1)?;
        match found {
            None => writeln!(out, "wrong, as {}.", crate::NO_ROUTE)?,
            Some(_) if right == Some(claimed) => writeln!(out, "right.")?,
            Some(found) => print(maze, found, part, claimed, out)?,
        }
    }
    if is_json {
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
    let (solution, causes) = (&found.right, &found.causes[part]);
    let right = solution.best.answers().numbers()[part];
    let side = if claimed > right { "high" } else { "low" };
    let answer = if part == 0 { solution.route.to_string() } else { right.to_string() };
    writeln!(out, "{} too {side}. The answer is {answer}.", claimed.abs_diff(right))?;

    for Cause { mistake, place, event, doubt } in causes {
        writeln!(out, "\nThis mistake gives exactly {claimed}: {mistake}.")?;
        if let Some(doubt) = doubt {
            writeln!(out, "That is a lead and not a finding, as {doubt}.")?;
        }
        writeln!(out, "Where: at {place}, {event}.\nFix: {}", mistake.fix())?;
        paint_place(maze, solution, *place, out)?;
    }
    if causes.is_empty() {
        writeln!(out, "No known mistake gives {claimed} on this maze.")?;
        if part == 0 {
            writeln!(out, "The difference is worth {}.", difference(claimed, right))?;
        }
        writeln!(out, "To find a small maze that your solver gets wrong, run `{RUN_IT}`.")?;
    } else if causes.iter().all(|cause| cause.doubt.is_some()) {
        writeln!(out, "\nTo confirm a lead, have your solver tried on other mazes: `{RUN_IT}`.")?;
    }
    Ok(())
}

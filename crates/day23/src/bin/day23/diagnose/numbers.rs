//! The report on numbers that the user typed in.

use std::io::Write;

use anyhow::Result;
use cli::{Outcome, Output, Question};
use day23::diagnose::{Diagnosis, Verdict};
use itertools::Itertools;
use search::Budget;
use serde_json::{Value, json};

use super::causes;

pub fn report(
    found: &[(Question, Diagnosis)],
    as_json: bool,
    budget: Budget,
    out: &mut Output,
) -> Result<Outcome> {
    let mut wrong = found.iter().map(|it| &it.1).filter(|it| !it.is_right());
    let is_right = wrong.clone().next().is_none();
    if as_json {
        let mut report = json!({ "ok": is_right });
        for (question, diagnosis) in found {
            report[question.key()] = json(diagnosis, budget)?;
        }
        writeln!(out, "{report}")?;
        return Ok(Outcome::good_if(is_right));
    }
    for (at, (question, diagnosis)) in found.iter().enumerate() {
        write!(out, "{}{question}: {} is ", if at == 0 { "" } else { "\n" }, diagnosis.claimed)?;
        print(diagnosis, budget, out)?;
    }
    if wrong.any(|it| !it.is_finding) {
        writeln!(
            out,
            "\nTo find out for sure, give your solver to `day23 diagnose FILE -- CMD`, or the game \
             that you played to `day23 check`."
        )?;
    }
    Ok(Outcome::good_if(is_right))
}

fn print(found: &Diagnosis, budget: Budget, out: &mut Output) -> Result<()> {
    let Diagnosis { start, claimed, right, .. } = *found;
    match right {
        None => writeln!(out, "wrong, as the amphipods cannot all get home.")?,
        Some(right) if right == claimed => return Ok(writeln!(out, "right.")?),
        Some(right) => {
            let (gap, side) =
                (claimed.abs_diff(right), if claimed > right { "high" } else { "low" });
            writeln!(out, "{gap} too {side}. The answer is {right}.")?;
            writeln!(out, "{}", key_and_sentence(&found.verdict).1)?;
        }
    }
    for cause in &found.causes {
        let name = cause.mistake.name;
        match found.is_finding {
            true => writeln!(out, "\nThis mistake gives exactly {claimed}: {name}.")?,
            false => writeln!(out, "\nA lead, not a finding: {name}.")?,
        }
        causes::print_slip(cause, start, budget, out)?;
        writeln!(out, "Fix: {}", cause.mistake.fix)?;
    }
    if !found.is_finding && found.causes.iter().all(|cause| cause.replay.is_none()) {
        writeln!(out, "\nNo mistake that was replayed gives {claimed}.")?;
        if let Some(difference) = difference(found) {
            writeln!(out, "The difference is worth {difference}.")?;
        }
    }
    for mistake in &found.cut_short {
        let name = mistake.name;
        writeln!(out, "Not ruled out, as its replay reached `--max-states`: {name}.")?;
    }
    Ok(())
}

fn key_and_sentence(verdict: &Verdict) -> (&'static str, &'static str) {
    match verdict {
        Verdict::Right => ("right", ""),
        Verdict::TooLow => ("too-low", "No legal game costs so little."),
        Verdict::Legal(_) => ("legal", "A legal game costs exactly that, but it is not the best."),
        Verdict::Impossible => ("impossible", "No legal game costs that."),
        Verdict::Implausible => (
            "implausible",
            "No legal game costs that, unless an amphipod that is home for good leaves again.",
        ),
        Verdict::Undecided => {
            ("undecided", "The search for a legal game of that cost reached `--max-states`.")
        }
    }
}

fn difference(found: &Diagnosis) -> Option<String> {
    causes::difference(found.claimed, found.right?)
}

fn json(found: &Diagnosis, budget: Budget) -> Result<Value> {
    let json = |cause| causes::json(cause, found.is_finding, found.start, budget);
    let causes: Value = found.causes.iter().map(json).try_collect()?;
    Ok(json!({
        "claimed": found.claimed, "right": found.right, "difference": difference(found),
        "verdict": key_and_sentence(&found.verdict).0, "causes": causes,
        "cut_short": Value::from_iter(found.cut_short.iter().map(|mistake| mistake.key).dedup()),
    }))
}

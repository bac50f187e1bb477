//! `just bench-compare`: one build against another.

use std::{process::ExitCode, time::Duration};

use anyhow::{Context, Result};
use serde_json::{Value, json};

use crate::{
    build::Build,
    git,
    measure::{Effort, Inputs, compare},
    ratio::Verdict,
    row::{Row, Timing},
    run::Run,
    table::Table,
};

const REPORTS: [&str; 2] = ["compare.md", "compare.json"];

#[derive(clap::Args)]
pub struct Arguments {
    /// The old side
    #[arg(value_name = "REV", default_value = "HEAD")]
    old: String,
    /// The new side [default: the work tree, with its uncommitted changes]
    #[arg(value_name = "REV2")]
    new: Option<String>,
    /// Time only the benchmarks with this in their names
    #[arg(long, value_name = "TEXT")]
    filter: Option<String>,
    #[command(flatten)]
    effort: Effort,
}

pub fn run(args: &Arguments, run: &Run) -> Result<ExitCode> {
    run.remove_reports(&REPORTS);
    let (old, new) = (git::commit(&args.old)?, args.new.as_deref().map(git::commit).transpose()?);
    let build = |commit| Build::of_commit(run, commit).context(format!("cannot time {commit}"));
    let new = match &new {
        Some(commit) => build(commit)?,
        None => Build::of_work_tree(run).context("cannot time the work tree")?,
    };
    let old = build(&old)?;
    let inputs = Inputs::from(run, &[&new, &old])?;
    let filter = args.filter.as_deref().unwrap_or_default();
    let rows = compare([&old, &new], &inputs, filter, &args.effort)?;

    let headings = ["benchmark", "old", "new", "new/old (99% interval)", "verdict"];
    let table = Table {
        notes: vec![format!("Old: {}", old.label), format!("New: {}", new.label)],
        rows: [headings.map(String::from).into()]
            .into_iter()
            .chain(rows.iter().map(cells))
            .collect(),
    };
    let benches: Value = rows.iter().map(Row::json).collect();
    let json = json!({ "old": old.label, "new": new.label, "benches": benches });
    run.finish(&table.text(), &REPORTS, &[table.markdown(), format!("{json:#}\n")])?;

    let is_slower =
        |row: &Row| row.result.as_ref().is_ok_and(|it| it.ratio.verdict() == Verdict::Slower);
    Ok(match rows.iter().any(Row::has_failed) {
        true => ExitCode::from(2),
        false => ExitCode::from(u8::from(rows.iter().any(is_slower))),
    })
}

fn cells(row: &Row) -> Vec<String> {
    let [old, new, ratio] = match &row.result {
        Ok(Timing { nanoseconds, ratio }) => {
            let [old, new] =
                nanoseconds.map(|it| format!("{:.1?}", Duration::from_nanos(it as u64)));
            [old, new, ratio.to_string()]
        }
        Err(_) => Default::default(),
    };
    vec![row.bench.clone(), old, new, ratio, row.verdict()]
}

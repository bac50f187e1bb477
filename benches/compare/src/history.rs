//! `just bench-history`: each commit of a range against one reference.

use std::process::ExitCode;

use anyhow::{Context, Result};
use itertools::Itertools;
use serde_json::{Value, json};

use crate::{
    build::Build,
    git::{self, Commit},
    measure::{Effort, Inputs, compare},
    plot::plot,
    row::{Entry, Row},
    run::{Run, go_on},
    table::Table,
};

const REPORTS: [&str; 3] = ["history.md", "history.json", "history.svg"];

#[derive(clap::Args)]
pub struct Arguments {
    /// Commits as git names them, such as `main~5..main` [default: the last ten]
    range: Option<String>,
    /// The reference [default: the newest commit of the range that builds]
    #[arg(long, value_name = "REV")]
    against: Option<String>,
    /// Time only the benchmarks with this in their names
    #[arg(long, value_name = "TEXT", default_value = "/solve")]
    filter: String,
    #[command(flatten)]
    effort: Effort,
}

pub fn run(args: &Arguments, run: &Run) -> Result<ExitCode> {
    run.remove_reports(&REPORTS);
    let commits = match &args.range {
        Some(range) => git::commits(range, None)?,
        None => git::commits("HEAD", Some(10))?,
    };
    let reference = match &args.against {
        Some(revision) => Build::of_commit(run, &git::commit(revision)?)
            .with_context(|| format!("cannot time {revision}"))?,
        None => (commits.iter().rev().take_while(|_| go_on().is_ok()))
            .find_map(|commit| Build::of_commit(run, commit).ok())
            .context("the range has no commit whose benchmarks build")?,
    };
    let inputs = Inputs::from(run, &[&reference])?;

    let mut entries = Vec::new();
    for commit in commits {
        let rows = Build::of_commit(run, &commit)
            .and_then(|build| compare([&reference, &build], &inputs, &args.filter, &args.effort));
        go_on()?;
        entries.push(Entry { commit, rows: rows.map_err(|error| format!("{error:#}")) });
    }

    let rows = || entries.iter().flat_map(|entry| entry.rows.iter().flatten());
    let benches = rows().map(|row| row.bench.as_str()).unique().collect_vec();
    let title = format!("Time as a ratio to {}", reference.label);
    let headings = ["commit"].iter().chain(&benches).map(|&it| it.to_owned()).collect();
    let table = Table {
        notes: [&title[..]].into_iter().chain(git::shallow_advice()).map_into().collect(),
        rows: [headings].into_iter().chain(entries.iter().map(|it| cells(it, &benches))).collect(),
    };
    let commits: Value = entries.iter().map(json).collect();
    let json = json!({ "reference": reference.label, "commits": commits });
    let reports = [table.markdown(), format!("{json:#}\n"), plot(&title, &entries, &benches)];
    run.finish(&table.text(), &REPORTS, &reports)?;
    Ok(ExitCode::from(if rows().any(|row| row.result.is_ok()) { 0 } else { 2 }))
}

fn cells(entry: &Entry, benches: &[&str]) -> Vec<String> {
    let cell = |bench: &&str| match entry.row(bench) {
        Some(row @ Row { result: Ok(timing), .. }) => format!("{} {}", timing.ratio, row.verdict()),
        row => row.map(Row::verdict).unwrap_or_default(),
    };
    let results = match &entry.rows {
        Ok(_) => benches.iter().map(cell).collect(),
        Err(cause) => vec![cause.clone()],
    };
    [vec![format!("{:.56}", entry.commit.to_string())], results].concat()
}

fn json(Entry { commit: Commit { hash, subject }, rows }: &Entry) -> Value {
    match rows {
        Ok(rows) => {
            let benches: Value = rows.iter().map(Row::json).collect();
            json!({ "hash": hash, "subject": subject, "benches": benches })
        }
        Err(cause) => json!({ "hash": hash, "subject": subject, "error": cause }),
    }
}

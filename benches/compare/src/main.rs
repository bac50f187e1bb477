//! Compares timings across commits, for `just bench-compare` and `just bench-history`.
//!
//! `docs/benchmarking.md` explains the method.

mod block;
mod build;
mod git;
mod history;
mod measure;
mod pair;
mod plot;
mod ratio;
mod row;
mod run;
mod table;
mod worker;

use std::process::ExitCode;

use clap::Parser;

/// Compare timings across commits
#[derive(Parser)]
enum Command {
    /// Compare the work tree with a revision, or two revisions
    #[command(override_usage = "just bench-compare [OPTIONS] [REV] [REV2]")]
    Pair(pair::Arguments),
    /// Measure each commit of a range against one reference
    #[command(override_usage = "just bench-history [OPTIONS] [RANGE]")]
    History(history::Arguments),
}

fn main() -> ExitCode {
    let command = Command::parse();
    let outcome = run::Run::begin().and_then(|run| match command {
        Command::Pair(args) => pair::run(&args, &run),
        Command::History(args) => history::run(&args, &run),
    });
    outcome.unwrap_or_else(|error| {
        // Ctrl-C ends the child processes too, and their failure is not the cause.
        let cause = run::go_on().err().unwrap_or(error);
        eprintln!("error: {cause:#}");
        ExitCode::from(2)
    })
}

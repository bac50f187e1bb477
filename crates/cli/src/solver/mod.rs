//! Runs a user's solver, unchanged, and finds the smallest input that it gets wrong.
//!
//! A puzzle implements [`Puzzle`] and calls [`diagnose`] or [`shrink`]. Nothing here knows a puzzle.
//!
//! | Module | Job |
//! |---|---|
//! | `scratch`, `command` | A copy of the user's folder, and their command pointed at it |
//! | `process`, `patience` | One run of the solver, and how long to wait for it |
//! | `scan`, `printed`, `wording`, `calibrate` | The numbers in its output, and which of them are its answers |
//! | `suspects` | The known mistakes that explain those answers |
//! | `trial`, `inquiry`, `opening` | Which input to try next, and whether the solver reads it at all |
//! | `diagnose`, `shrink`, `doubt`, `report` | The two commands, and their verdicts in words |

mod calibrate;
mod command;
mod diagnose;
mod doubt;
mod inquiry;
mod opening;
mod patience;
mod printed;
mod process;
mod puzzle;
mod report;
mod scan;
mod scratch;
mod shrink;
mod suspects;
mod trial;
mod wording;

use std::{ffi::OsString, time::Duration};

pub use diagnose::diagnose;
pub use puzzle::{Judge, Puzzle, Words, Wrong};
pub use shrink::{Shrunk, shrink};

/// The user's solver, and how to run it.
#[derive(clap::Args, Debug)]
#[command(about = None, long_about = None)]
pub struct Flags {
    /// Look only at this part of the solver's output
    #[arg(long, value_name = "1|2", requires = "command")]
    #[arg(value_parser = clap::value_parser!(u8).range(1..=2))]
    part: Option<u8>,
    /// The time limit for each run of the solver
    #[arg(long, value_name = "SECONDS", requires = "command", value_parser = seconds)]
    #[arg(default_value = "60")]
    timeout: Duration,
    /// Try the solver on at most this many inputs (4 or more), besides yours and any cuts of it
    #[arg(long, value_name = "N", requires = "command")]
    #[arg(value_parser = clap::value_parser!(u32).range(4..))]
    runs: Option<u32>,
    /// Your solver. It may read its standard input, the file that you named, or the file that
    /// `"{}"` stands for
    #[arg(last = true, value_name = "CMD")]
    command: Vec<OsString>,
}

impl Flags {
    /// Whether the user gave a solver to run.
    pub fn has_command(&self) -> bool {
        !self.command.is_empty()
    }

    /// The one part that was asked for, from 0.
    fn only(&self) -> Option<usize> {
        self.part.map(|part| usize::from(part) - 1)
    }

    fn parts(&self) -> impl Iterator<Item = usize> + use<> {
        self.only().map_or(0..2, |part| part..part + 1)
    }
}

fn seconds(text: &str) -> anyhow::Result<Duration> {
    let time = Duration::try_from_secs_f64(text.parse()?)?;
    anyhow::ensure!(!time.is_zero(), "a solver needs some time");
    Ok(time)
}

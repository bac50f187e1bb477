//! What both puzzle binaries do alike: flags, input, answers, errors and exit codes.

mod args;
mod input;
mod output;
pub mod progress;
mod report;
mod trace;

use std::{io::Write, process::ExitCode};

use anstyle::AnsiColor;
pub use args::{Algorithm, Cap, Common, Solving, print_completions};
pub use clap_complete::Shell;
pub use input::{Input, Sample, Source};
pub use output::{Output, save};
pub use report::{Question, Report};
pub use trace::trace;

/// How a command ended, if it could do its job.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Outcome {
    /// Answered, or the user's work is right: exit 0.
    Good,
    /// No solution, or a fault in the user's work: exit 1.
    Bad,
}

impl Outcome {
    /// `Good` if the condition holds.
    pub fn good_if(condition: bool) -> Self {
        if condition { Self::Good } else { Self::Bad }
    }
}

/// Runs a command. An error is printed and exits with 2, but a closed pipe ends quietly.
pub fn run(command: impl FnOnce(&mut Output) -> anyhow::Result<Outcome>) -> ExitCode {
    let mut output = Output::new();
    let outcome = command(&mut output);
    let flushed = output.flush();
    match outcome.and_then(|outcome| Ok(flushed.map(|()| outcome)?)) {
        Ok(outcome) => ExitCode::from(outcome as u8),
        Err(_) if output.is_closed() => ExitCode::SUCCESS,
        Err(error) => {
            let red = AnsiColor::Red.on_default().bold();
            note(format_args!("{red}error{red:#}: {error:#}"));
            if let Some(search::Error::OutOfBudget(_)) = error.downcast_ref() {
                note("A solution may still exist. `--max-states` raises the budget.");
            }
            ExitCode::from(2)
        }
    }
}

/// Prints a line on standard error. If that fails, there is nowhere left to say so.
pub fn note(line: impl std::fmt::Display) {
    progress::clear();
    _ = writeln!(anstream::stderr(), "{line}");
}

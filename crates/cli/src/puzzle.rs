//! The description of a puzzle, and the command that it becomes.

use std::{fmt::Display, io::Write, process::ExitCode, time::Instant};

use anstyle::AnsiColor;
use anyhow::Result;
use clap::{ArgMatches, Args, FromArgMatches, Subcommand};
use grid::ParseError;
use search::Found;

use crate::{
    Flags, Output, PictureFile, Question, Report, Sample,
    command_line::{self, Completions},
    input::Unreadable,
    note,
    report::Asking,
};

/// What a command has to know of its puzzle. [`puzzle!`](crate::puzzle!) fills one in.
pub struct Puzzle<Parsed> {
    /// The command's name.
    pub name: &'static str,
    /// What `--version` prints.
    pub version: &'static str,
    /// The first line of `--help`.
    pub about: &'static str,
    /// What is solved when no input is given.
    pub sample: Sample,
    /// Reads an input.
    pub parse: fn(&str) -> Result<Parsed, ParseError>,
    /// The words after "no solution, as".
    pub no_solution: &'static str,
    /// Another puzzle whose input people give to this one by mistake.
    pub lookalike: Option<Lookalike>,
}

/// Makes a [`Puzzle`] from a sample (a text or a [`Sample`]) and a parser. Its name, version and
/// description come from the crate's `Cargo.toml`.
#[macro_export]
macro_rules! puzzle {
    ($sample:expr, $parse:expr) => {
        $crate::Puzzle {
            name: env!("CARGO_PKG_NAME"),
            version: env!("CARGO_PKG_VERSION"),
            about: env!("CARGO_PKG_DESCRIPTION"),
            sample: $crate::Sample::from($sample),
            parse: $parse,
            no_solution: "no path reaches the goal",
            lookalike: None,
        }
    };
}

/// How to know another puzzle's drawing. It is only consulted for a text that failed to parse.
#[derive(Clone, Copy, Debug)]
pub struct Lookalike {
    /// Letters that are all in its rows.
    pub has: &'static str,
    /// Letters that are in none.
    pub lacks: &'static str,
    /// What to say in place of the parser's message.
    pub message: &'static str,
}

impl Lookalike {
    fn fits(&self, text: &str) -> bool {
        let first_words = || text.lines().filter_map(|line| line.split_whitespace().next());
        let is_drawn = |letter| first_words().any(|row| row.contains('#') && row.contains(letter));
        self.has.chars().all(is_drawn) && !self.lacks.chars().any(is_drawn)
    }
}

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

impl<Parsed> Puzzle<Parsed> {
    /// Runs a command that prints the answers to two parts. It has `--part`, `--json` and `--stats`.
    pub fn run<One: Display, Two: Display>(
        self,
        part1: impl FnOnce(&Parsed) -> Found<One>,
        part2: impl FnOnce(&Parsed) -> Found<Two>,
    ) -> ExitCode {
        let solve = |parsed: &Parsed, (): (), report: &mut Report| {
            report.solve(Question::Part(1), || part1(parsed))?;
            report.solve(Question::Part(2), || part2(parsed))
        };
        self.run_with(solve, |(): (), _| Ok(Outcome::Good))
    }

    /// Runs a command in which `solve` gives its answers to a [`Report`], and has the [`Flags`] that
    /// it takes. `obey` runs any further commands: a `clap::Subcommand`, or `()` for none.
    pub fn run_with<Extra: Flags, Further: Subcommand>(
        self,
        solve: impl FnOnce(&Parsed, Extra, &mut Report) -> Result<()>,
        obey: impl FnOnce(Further, &mut Output) -> Result<Outcome>,
    ) -> ExitCode {
        let bare = clap::Command::new(self.name).version(self.version);
        let commands = Completions::augment_subcommands(Further::augment_subcommands(bare));
        let mut whole = Extra::add_to(Asking::augment_args(commands.clone())).about(self.about);
        let matches = command_line::read(&mut whole, commands);

        let picture = matches.as_ref().ok().and_then(command_line::picture_file);
        let mut out = Output::new(matches!(picture, Some(PictureFile::StandardOutput)));
        let outcome = match matches {
            Err(help) if !help.use_stderr() => out.help(&help).map(|()| Outcome::Good),
            Err(slip) => slip.exit(),
            Ok(matches) => match matches.subcommand_name() {
                None => self.answer(&matches, solve, &mut out),
                Some("completions") => Completions::print(&matches, whole, &mut out),
                Some(_) => (Further::from_arg_matches(&matches).map_err(Into::into))
                    .and_then(|command| obey(command, &mut out)),
            },
        };
        exit_code(outcome, out, self.lookalike)
    }

    fn answer<Extra: Flags>(
        &self,
        matches: &ArgMatches,
        solve: impl FnOnce(&Parsed, Extra, &mut Report) -> Result<()>,
        out: &mut Output,
    ) -> Result<Outcome> {
        let (asking, began) = (Asking::from_arg_matches(matches)?, Instant::now());
        let input = asking.input(self.name, self.sample)?;
        command_line::picture_file(matches).map_or(Ok(()), |file| file.spares(&[&input]))?;
        let mut report = Report::new(asking, &input, began.elapsed(), self.no_solution, out);
        let parsed = report.time("parse", || input.parse(self.parse))?;
        solve(&parsed, Extra::read(matches)?, &mut report)?;
        report.finish()
    }
}

/// An error is printed and exits with 2, but a closed pipe ends quietly.
fn exit_code(outcome: Result<Outcome>, mut out: Output, lookalike: Option<Lookalike>) -> ExitCode {
    let flushed = out.flush();
    let error = match outcome.and_then(|outcome| Ok(flushed.map(|()| outcome)?)) {
        Ok(outcome) => return ExitCode::from(outcome as u8),
        Err(_) if out.is_closed() => return ExitCode::SUCCESS,
        Err(error) => error,
    };
    let unreadable = error.downcast_ref::<Unreadable>();
    let message = match unreadable.zip(lookalike).filter(|(input, other)| other.fits(&input.text)) {
        Some((input, other)) => ParseError::new(other.message).in_file(&input.name).to_string(),
        None => format!("{error:#}"),
    };
    let red = AnsiColor::Red.on_default().bold();
    note(format_args!("{red}error{red:#}: {message}"));
    if let Some(search::Error::OutOfBudget(_)) = error.downcast_ref() {
        note("A solution may still exist. `--max-states` raises the budget.");
    }
    ExitCode::from(2)
}

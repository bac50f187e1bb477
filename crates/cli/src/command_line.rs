//! Reads the command line, and explains the slips that come of a first word that may be a file or a
//! command.

use std::{env, io::Write, path::Path};

use anyhow::Result;
use clap::{
    ArgMatches, Command, FromArgMatches, Subcommand,
    error::{ContextKind, ErrorKind},
    parser::ValueSource,
};

use crate::{Outcome, Output, PictureFile};

/// Reads the arguments for the `whole` command. `commands` is the same with only its subcommands.
pub fn read(whole: &mut Command, commands: Command) -> Result<ArgMatches, clap::Error> {
    let name = whole.get_name();
    let usage = format!("{name} [OPTIONS] [FILE]\n       {name} <COMMAND> ...");
    *whole = whole.clone().override_usage(&usage);

    let read = whole.try_get_matches_from_mut(env::args_os());
    if let Some(unknown) = unknown_command(commands.override_usage(usage)) {
        let is_near_a_command = unknown.get(ContextKind::SuggestedSubcommand).is_some();
        let is_no_file = read.as_ref().is_err_and(|it| it.kind() == ErrorKind::UnknownArgument);
        if is_near_a_command || is_no_file {
            return Err(unknown);
        }
    }

    let matches = read?;
    let is_typed =
        |id: &clap::Id| matches.value_source(id.as_str()) == Some(ValueSource::CommandLine);
    match matches.subcommand_name() {
        Some(command) if matches.ids().any(is_typed) => {
            let advice = format!("the command comes first: `{} {command} ...`", whole.get_name());
            Err(whole.error(ErrorKind::ArgumentConflict, advice))
        }
        _ => Ok(matches),
    }
}

/// The error for a first word that is only letters, and names neither a command nor a file.
fn unknown_command(commands: Command) -> Option<clap::Error> {
    let word = env::args_os().nth(1)?.into_string().ok()?;
    if !word.chars().all(char::is_alphabetic) || Path::new(&word).exists() {
        return None;
    }
    let error = commands.try_get_matches_from(env::args_os().take(2)).err();
    error.filter(|error| error.kind() == ErrorKind::InvalidSubcommand)
}

/// The `--svg` of the command that was chosen.
pub fn picture_file(matches: &ArgMatches) -> Option<&PictureFile> {
    let chosen = matches.subcommand().map_or(matches, |(_, matches)| matches);
    chosen.try_get_one("svg").ok()?
}

#[derive(Subcommand)]
pub enum Completions {
    /// Print a completion script for a shell
    Completions { shell: clap_complete::Shell },
}

impl Completions {
    pub fn print(matches: &ArgMatches, mut whole: Command, out: &mut Output) -> Result<Outcome> {
        let Self::Completions { shell } = Self::from_arg_matches(matches)?;
        let (name, mut script) = (whole.get_name().to_owned(), Vec::new());
        // The generator panics on a failed write, so it gets a buffer.
        clap_complete::generate(shell, &mut whole, name, &mut script);
        out.write_all(&script)?;
        Ok(Outcome::Good)
    }
}

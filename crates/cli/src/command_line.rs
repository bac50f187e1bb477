//! Reads the command line, and explains the slips that come of a first word that may be a file or a
//! command.

use std::{
    env,
    io::Write,
    path::{Path, PathBuf},
};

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
    // What was understood before any error shows whether one of the two slips is behind it.
    let understood = match &read {
        Ok(matches) => matches.clone(),
        Err(help) if !help.use_stderr() => return read,
        Err(_) => whole.clone().ignore_errors(true).try_get_matches_from(env::args_os())?,
    };
    let is_typed =
        |id: &clap::Id| understood.value_source(id.as_str()) == Some(ValueSource::CommandLine);
    if let Some(command) = understood.subcommand_name().filter(|_| understood.ids().any(is_typed)) {
        let advice = format!("the command comes first: `{} {command} ...`", whole.get_name());
        return Err(whole.error(ErrorKind::ArgumentConflict, advice));
    }
    let file = understood.get_one::<PathBuf>("file");
    match file.and_then(|file| unknown_command(file, commands.override_usage(usage))) {
        Some(unknown)
            if read.is_err() || unknown.get(ContextKind::SuggestedSubcommand).is_some() =>
        {
            Err(unknown)
        }
        _ => read,
    }
}

/// What clap says of a word as a command, if it is only letters and names no file.
fn unknown_command(word: &Path, commands: Command) -> Option<clap::Error> {
    let word = word.to_str().filter(|it| it.chars().all(char::is_alphabetic) && !word.exists())?;
    let error = commands.no_binary_name(true).try_get_matches_from([word]).err();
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

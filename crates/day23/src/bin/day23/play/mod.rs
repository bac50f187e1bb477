//! `day23 play`: a game by hand, from a terminal or from piped commands.

mod command;
mod screen;
mod table;

use std::{
    io::{self, BufRead, IsTerminal, Read, Write},
    path::{Path, PathBuf},
};

use anyhow::{Result, bail, ensure};
use cli::{Cap, Input, Outcome, Output};
use day23::{
    DEFAULT_BUDGET,
    explain::{Game, Record, Replay},
};
use rustyline::{Config, DefaultEditor, error::ReadlineError};

use self::{
    command::{Command, HELP},
    table::Table,
};
use crate::solve::questions;

const LONGEST_COMMAND: usize = 4096;

#[derive(clap::Args)]
pub struct Arguments {
    /// A burrow, or a saved game to go on with [default: the puzzle's example]
    file: Option<PathBuf>,
    /// Play this part of a standard opening
    #[arg(long, value_name = "1|2", value_parser = clap::value_parser!(u8).range(1..=2))]
    part: Option<u8>,
    #[command(flatten)]
    cap: Cap,
}

pub fn run(args: &Arguments, out: &mut Output) -> Result<Outcome> {
    let replay = load(args)?;
    let mut reply =
        "Type a move's number, or `hint`, `undo`, `save FILE`, `help` or `quit`.".to_owned();
    if let assumed @ 1.. = replay.assumed() {
        reply += &format!("\nThe file leaves out {assumed} moves, so those are assumed.");
    }
    let mut table = Table { game: replay.game, coach: replay.coach };
    let is_terminal = io::stdin().is_terminal() && io::stdout().is_terminal();
    let config = Config::builder().auto_add_history(true).build();
    let mut editor = is_terminal.then(|| DefaultEditor::with_config(config)).transpose()?;
    let mut panel = Some(table.panel());
    loop {
        // A terminal is drawn afresh for each reply, so the burrow never scrolls out of view.
        if let Some(editor) = &mut editor {
            panel.get_or_insert_with(|| table.panel());
            out.flush()?;
            editor.clear_screen()?;
        }
        if let Some(panel) = panel {
            screen::draw(&table.game.now(), &panel, out)?;
            writeln!(out, "\nEnergy spent: {}", table.game.energy())?;
        }
        writeln!(out, "{reply}")?;
        out.flush()?;

        let Some(line) = editor.as_mut().map_or_else(piped_line, typed_line)? else { break };
        let (moves, mut asked_for) = (table.game.moves().len(), None);
        let obeyed = match Command::parse(line.trim_start_matches('\u{feff}').trim()) {
            Ok(Command::Listed(number)) => table.play_listed(number),
            Ok(Command::Move(from, to)) => table.play(from, to),
            Ok(Command::Hint) => table.hint(),
            Ok(Command::Undo(count)) => table.undo(count),
            Ok(Command::Restart) => Ok(table.restart()),
            Ok(Command::Save(file)) => table.save(file),
            Ok(Command::Moves) => {
                asked_for = Some(table.panel());
                Ok(String::new())
            }
            Ok(Command::Help) => {
                asked_for = Some(HELP.lines().map(str::to_owned).collect());
                Ok("Enter lists the moves again.".to_owned())
            }
            Ok(Command::Quit) => break,
            Err(cause) => Err(cause),
        };
        reply = obeyed.unwrap_or_else(|cause| format!("Refused: {cause:#}."));
        panel = asked_for.or_else(|| (table.game.moves().len() != moves).then(|| table.panel()));
    }
    Ok(Outcome::Good)
}

fn load(args: &Arguments) -> Result<Replay<'_>> {
    let input = match args.file.as_deref() {
        Some(file) if file == Path::new("-") => bail!("standard input is for moves: name a file"),
        Some(file) => Input::file(file)?,
        None => Input::sample(crate::SAMPLE),
    };
    let records = input.parse(Record::parse_all)?;
    let [record] = records.as_slice() else { bail!("this file has several games: keep one") };
    let mut replay = record.replay(args.cap.budget(DEFAULT_BUDGET))?;
    if let Some((breach, line)) = replay.breach {
        bail!("line {line} breaks a rule: {breach}");
    }
    if args.part.is_some() {
        ensure!(replay.game.moves().is_empty(), "this game has begun: leave out `--part`");
        replay.game = Game::new(questions(record.start, args.part)?[0].1);
    }
    Ok(replay)
}

/// The next line from a terminal, unless Ctrl-C or Ctrl-D ends the game.
fn typed_line(editor: &mut DefaultEditor) -> Result<Option<String>> {
    match editor.readline("> ") {
        Err(ReadlineError::Eof | ReadlineError::Interrupted) => Ok(None),
        line => Ok(Some(line?)),
    }
}

/// The next line from a pipe or a file, which may hold anything.
fn piped_line() -> Result<Option<String>> {
    let mut line = Vec::new();
    let length = io::stdin().lock().take(LONGEST_COMMAND as u64).read_until(b'\n', &mut line)?;
    ensure!(length < LONGEST_COMMAND, "a command is past the limit of {LONGEST_COMMAND} bytes");
    Ok((length > 0).then(|| String::from_utf8_lossy(&line).into_owned()))
}

//! `day23 play`: a game by hand, from a terminal or from piped commands.

mod command;

use std::{
    fs::File,
    io::{self, BufRead, IsTerminal, Read, Write},
    path::{Path, PathBuf},
};

use anyhow::{Context, Result, bail, ensure};
use cli::{Cap, Input, Outcome, Output};
use day23::{
    DEFAULT_BUDGET, Spot,
    explain::{Game, Record},
    fast,
    rules::{Move, energy_of},
};
use itertools::Itertools;
use search::Budget;

use self::command::{Command, HELP};
use crate::{show, solve::questions};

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
    let budget = args.cap.budget(DEFAULT_BUDGET);
    let mut table = Table { game: load(args, budget)?, budget };
    show::paint(&table.view(), out)?;
    writeln!(out, "Type a move's number, or `hint`, `undo`, `save FILE`, `help` or `quit`.")?;
    while let Some(line) = prompt(out)? {
        let command = Command::parse(if line.is_empty() { "moves" } else { &line });
        match command.and_then(|command| table.obey(command)) {
            Ok(Some(reply)) => show::paint(&reply, out)?,
            Ok(None) => break,
            Err(cause) => writeln!(out, "Refused: {cause:#}.")?,
        }
    }
    Ok(Outcome::Good)
}

fn load(args: &Arguments, budget: Budget) -> Result<Game> {
    let input = match args.file.as_deref() {
        Some(file) if file == Path::new("-") => bail!("standard input is for moves: name a file"),
        Some(file) => Input::file(file)?,
        None => Input::sample(crate::SAMPLE),
    };
    let records = input.parse(Record::parse_all)?;
    let [record] = records.as_slice() else { bail!("this file has several games: keep one") };
    let replay = record.replay(budget)?;
    if let Some((breach, line)) = replay.breach {
        bail!("the diagram at line {line} breaks a rule: {breach}");
    }
    if args.part.is_none() {
        return Ok(replay.game);
    }
    ensure!(replay.game.moves().is_empty(), "this game has begun: leave out `--part`");
    Ok(Game::new(questions(replay.game.now(), args.part)?[0].1))
}

/// The next line that the player types, trimmed.
fn prompt(out: &mut Output) -> Result<Option<String>> {
    if io::stdin().is_terminal() {
        write!(out, "> ")?;
    }
    out.flush()?;
    let mut line = Vec::new();
    let length = io::stdin().lock().take(LONGEST_COMMAND as u64).read_until(b'\n', &mut line)?;
    ensure!(length < LONGEST_COMMAND, "a command is past the limit of {LONGEST_COMMAND} bytes");
    let line = String::from_utf8_lossy(&line);
    Ok((length > 0).then(|| line.trim_start_matches('\u{feff}').trim().to_owned()))
}

struct Table<'a> {
    game: Game,
    budget: Budget<'a>,
}

impl Table<'_> {
    /// Returns what to print, or `None` to quit.
    fn obey(&mut self, command: Command) -> Result<Option<String>> {
        Ok(Some(match command {
            Command::Listed(number) => {
                let listed = number.checked_sub(1).and_then(|at| self.game.now().moves().nth(at));
                let Move { from, to, .. } = listed.context("the list has no such move")?;
                self.play(from, to)?
            }
            Command::Move(from, to) => self.play(from, to)?,
            Command::Hint => self.hint()?,
            Command::Undo => {
                let undone = self.game.undo().context("there is no move to undo")?;
                format!("Undone: {undone}.\n{}", self.view())
            }
            Command::Moves => self.view(),
            Command::Save(file) => self.save(file)?,
            Command::Help => format!("{HELP}\n"),
            Command::Quit => return Ok(None),
        }))
    }

    fn play(&mut self, from: Spot, to: Spot) -> Result<String> {
        let made = self.game.play(from, to)?;
        Ok(format!("{made} for {}.\n{}", made.energy(), self.view()))
    }

    /// The burrow under the numbers of its hallway cells, and what can happen next.
    fn view(&self) -> String {
        let (burrow, spent) = (self.game.now(), self.game.energy());
        let ruler = (1..=burrow.layout().hallway()).map(|cell| cell % 10).join("");
        let listed = (1..).zip(burrow.moves()).map(|(number, legal): (u8, Move)| {
            let Move { kind, from, to, .. } = legal;
            format!("{:<40}", format!("{number:>2}. {kind}: {from} to {to} ({})", legal.energy()))
        });
        let list = listed
            .chunks(2)
            .into_iter()
            .map(|mut two| two.join("").trim_end().to_owned())
            .join("\n");
        let next = match burrow.is_organized() {
            true => self.closing_words(),
            false if list.is_empty() => "No move is legal: `undo` goes back.".to_owned(),
            false => list,
        };
        format!("\n {ruler}\n{burrow}Energy spent: {spent}\n{next}\n")
    }

    fn closing_words(&self) -> String {
        match fast::least_energy(&self.game.burrows()[0], self.budget)
            .map(|searched| searched.answer)
        {
            Ok(Some(best)) if best < self.game.energy() => {
                format!("Everyone is home. The best is {best}.")
            }
            Ok(_) => "Everyone is home, with the least energy.".to_owned(),
            Err(_) => "Everyone is home.".to_owned(),
        }
    }

    fn hint(&self) -> Result<String> {
        let burrow = self.game.now();
        let Some(moves) = fast::best_moves(&burrow, self.budget)?.answer else {
            return Ok("No way to finish remains from here.\n".to_owned());
        };
        let best = moves.first().context("everyone is home already")?;
        let number = 1 + burrow.moves().take_while(|legal| legal != best).count();
        let total = self.game.energy() + energy_of(&moves);
        Ok(format!("Hint: move {number}, {best}. The game can still end in {total}.\n"))
    }

    /// Writes over an earlier save, but never over someone's input or notes.
    fn save(&self, file: &Path) -> Result<String> {
        let mut start = Vec::new();
        if file.is_file() {
            File::open(file)?.take(Game::FIRST_LINE.len() as u64).read_to_end(&mut start)?;
        }
        let is_free = start.is_empty() || start == Game::FIRST_LINE.as_bytes();
        ensure!(is_free, "that file holds something other than a saved game: choose another name");
        cli::save(file, &self.game)?;
        Ok("Saved.\n".to_owned())
    }
}

//! What a player can type.

use std::path::Path;

use anyhow::{Context, Result, bail};
use day23::{Kind, Spot};
use itertools::Itertools;

pub const HELP: &str = "Type one of these:
  3          make move 3 of the list
  C 4        move from room C to hallway 4; `4 B` and `C B` work alike
  hint       name a best move
  undo       take the last move back
  moves      show the burrow and its moves again
  save FILE  write the game, for `day23 check` or `day23 play`
  quit";

pub enum Command<'a> {
    /// A move by its place in the list, from 1.
    Listed(usize),
    Move(Spot, Spot),
    Hint,
    Undo,
    Moves,
    Save(&'a Path),
    Help,
    Quit,
}

impl<'a> Command<'a> {
    pub fn parse(line: &'a str) -> Result<Self> {
        let (verb, rest) = line.split_once(char::is_whitespace).unwrap_or((line, ""));
        Ok(match verb.to_lowercase().as_str() {
            "hint" | "h" => Self::Hint,
            "undo" | "u" => Self::Undo,
            "moves" | "m" => Self::Moves,
            "help" | "?" => Self::Help,
            "quit" | "q" | "exit" => Self::Quit,
            "save" if rest.is_empty() => bail!("`save` needs a file name"),
            "save" => Self::Save(Path::new(rest.trim().trim_matches('"'))),
            _ => Self::parse_move(line).context("that is no command: `help` lists them")?,
        })
    }

    /// Takes a move in the list's words too: `room C to hallway 4`.
    fn parse_move(line: &str) -> Option<Self> {
        if let Ok(number) = line.parse() {
            return Some(Self::Listed(number));
        }
        let line = line.to_lowercase();
        let is_filler = |word: &&str| ["move", "from", "to", "room", "hallway"].contains(word);
        let spot = |word: &str| match word.parse::<usize>() {
            Ok(cell) => Some(Spot::Hallway(cell.checked_sub(1)?)),
            Err(_) => Kind::from_letter(word.parse().ok()?).map(Spot::Room),
        };
        let [from, to] = line.split_whitespace().filter(|word| !is_filler(word)).collect_array()?;
        Some(Self::Move(spot(from)?, spot(to)?))
    }
}

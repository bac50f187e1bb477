//! What a player can type.

use std::path::Path;

use anyhow::{Context, Result, bail};
use day23::{Spot, explain::parse_move};

pub const HELP: &str = "Type one of these:
3          make move 3 of the list
C 4        move from room C to hallway 4, or `4 B`, `C B`
hint       name a best move, or how far to undo
undo [N]   take the last move back, or the last N
restart    take all the moves back
moves      list the moves again
save FILE  write the game, for `day23 check` or `play`
quit";

pub enum Command<'a> {
    /// A move by its place in the list, from 1.
    Listed(usize),
    Move(Spot, Spot),
    Hint,
    Undo(usize),
    Restart,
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
            "undo" | "u" if rest.is_empty() => Self::Undo(1),
            "undo" | "u" => {
                let count = rest.trim().parse().ok().filter(|&count| count > 0);
                Self::Undo(count.context("`undo` takes a number of moves")?)
            }
            "restart" => Self::Restart,
            "moves" | "m" | "" => Self::Moves,
            "help" | "?" => Self::Help,
            "quit" | "q" | "exit" => Self::Quit,
            "save" if rest.is_empty() => bail!("`save` needs a file name"),
            "save" => Self::Save(Path::new(rest.trim().trim_matches('"'))),
            _ => {
                let spots = || parse_move(line).map(|(from, to)| Self::Move(from, to));
                let made = line.parse().ok().map(Self::Listed).or_else(spots);
                made.context("that is no command: `help` lists them")?
            }
        })
    }
}

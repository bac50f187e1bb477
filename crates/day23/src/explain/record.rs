//! Reads games as people record them: diagrams one after another, with notes around them.

use grid::ParseError;
use search::{Budget, Error};

use super::{Breach, Game, gap::Gap};
use crate::{Burrow, parse::diagrams};

/// The diagrams of one game, which may be several moves apart.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Record {
    /// Each with the line of the text on which its hallway is.
    diagrams: Vec<(Burrow, usize)>,
}

/// A record as legal moves, as far as it has any.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Replay {
    /// The moves. Between two diagrams they are the cheapest that fit.
    pub game: Game,
    /// For each move, the line of the first diagram that shows it.
    pub lines: Vec<usize>,
    /// The first broken rule, and the line of the diagram that breaks it.
    pub breach: Option<(Breach, usize)>,
}

impl Record {
    /// Reads one game or more. A game ends when everyone is home.
    pub fn parse_all(text: &str) -> Result<Vec<Self>, ParseError> {
        let mut diagrams = diagrams(text)?;
        let (first, drawing) = (diagrams.first()?, diagrams.drawing);
        let (mut above, mut line) = (first.hallway, drawing.line_of(first.hallway));
        let mut record = Self { diagrams: vec![(first.as_start(&drawing)?, line)] };
        let mut records = Vec::new();
        for diagram in diagrams {
            let diagram = diagram?;
            line += drawing.lines_between(above, diagram.hallway);
            above = diagram.hallway;
            let (last, _) = record.diagrams[record.diagrams.len() - 1];
            if last.is_organized() && diagram.burrow != last {
                let next = Self { diagrams: vec![(diagram.as_start(&drawing)?, line)] };
                records.push(std::mem::replace(&mut record, next));
            } else if diagram.burrow.layout() == last.layout() {
                record.diagrams.push((diagram.burrow, line));
            } else {
                let label = "its hallway, doors or depth differ from the diagram before";
                return Err(drawing.error("the burrow changes shape in mid-game", above, label));
            }
        }
        records.push(record);
        Ok(records)
    }

    /// Finds the moves between the diagrams, up to the first that no legal moves lead to.
    pub fn replay(&self, budget: Budget) -> Result<Replay, Error> {
        let (mut game, mut lines) = (Game::new(self.diagrams[0].0), Vec::new());
        for &(to, line) in &self.diagrams[1..] {
            match (Gap { from: game.now(), to }).moves(budget)? {
                Ok(moves) => game.extend(moves),
                Err(breach) => return Ok(Replay { game, lines, breach: Some((breach, line)) }),
            }
            lines.resize(game.moves().len(), line);
        }
        Ok(Replay { game, lines, breach: None })
    }
}

//! Turns the record of a game into legal moves, as far as it has any.

use itertools::Itertools;
use search::{Budget, Error};

use super::{Breach, Coach, Game, Record, gap::Gap, record::Entry};
use crate::Spot;

/// A record as legal moves, up to the first broken rule.
#[derive(Clone)]
pub struct Replay<'a> {
    /// The moves.
    pub game: Game,
    /// For each move, how it is known, and the line that first shows its result.
    pub evidence: Vec<(Evidence, usize)>,
    /// The first broken rule, and the line of the diagram or written move that breaks it.
    pub breach: Option<(Breach, usize)>,
    /// It has solved some of this game's positions already.
    pub coach: Coach<'a>,
}

/// How a move is known.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Evidence {
    /// It is written down, or is all that lies between two diagrams.
    Seen,
    /// It is one of the cheapest moves that join two diagrams.
    Assumed,
    /// It helps to join two diagrams that are too far apart to search in full, so cheaper moves
    /// may fit.
    Guessed,
}

impl Record {
    /// Makes the written moves, and finds those between the diagrams.
    pub fn replay<'a>(&self, budget: Budget<'a>) -> Result<Replay<'a>, Error> {
        let (mut game, mut coach) = (Game::new(self.start), Coach::new(budget));
        let (mut evidence, mut breach) = (Vec::new(), None);
        for &(entry, line) in &self.entries {
            let found = match entry {
                Entry::Diagram(to) => Gap { from: game.now(), to }.moves(&mut coach)?,
                Entry::Move(from, to) => match game.now().judge(from, to) {
                    Ok(legal) => Ok((vec![legal], Evidence::Seen)),
                    Err(refusal) => Err(Breach::Rule(refusal)),
                },
            };
            match found {
                Ok((moves, how)) => {
                    game.extend(moves);
                    evidence.resize(game.moves().len(), (how, line));
                }
                Err(rule) => {
                    breach = Some((rule, line));
                    break;
                }
            }
        }
        Ok(Replay { game, evidence, breach, coach })
    }
}

impl Replay<'_> {
    /// How many of the moves were not seen.
    pub fn assumed(&self) -> usize {
        self.evidence.iter().filter(|(how, _)| *how != Evidence::Seen).count()
    }

    /// The line of a diagram that was explained by sending an amphipod home and out again. A walk
    /// along the hallway, which is not legal, would look the same.
    pub fn unseen_return(&self) -> Option<usize> {
        let moves = self.game.moves().iter().zip(&self.evidence);
        let gaps = moves.filter(|(_, (how, _))| *how == Evidence::Assumed).chunk_by(|(_, it)| it.1);
        gaps.into_iter().find_map(|(line, gap)| {
            let mut pairs = gap.map(|it| it.0).collect_vec().into_iter().array_combinations();
            pairs
                .any(|[home, out]| matches!(home.to, Spot::Room(_)) && out.from == home.to)
                .then_some(line)
        })
    }
}

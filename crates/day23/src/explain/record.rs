//! Reads games as people record them: diagrams and lists of moves, with notes around them.

use grid::ParseError;
use itertools::Itertools;

use super::{Game, gap::Gap, notation::moves_on};
use crate::{
    Burrow, Spot,
    parse::{Diagram, diagrams, lines},
};

/// What a text shows of one game.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Record {
    /// Where play begins.
    pub start: Burrow,
    /// The line of the text on which the start's hallway is.
    pub line: usize,
    /// The first line that looks like a move, but was taken for a note because it does not fit
    /// the diagrams.
    pub doubtful_line: Option<usize>,
    /// What follows the start, each with its line.
    pub(super) entries: Vec<(Entry, usize)>,
    /// The position after the last diagram, or the last legal move under it.
    now: Burrow,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Entry {
    /// It may be any number of moves on.
    Diagram(Burrow),
    Move(Spot, Spot),
}

impl Record {
    /// Reads one game or more. A game may have no moves yet.
    pub fn parse_all(text: &str) -> Result<Vec<Self>, ParseError> {
        let text = text.trim_start_matches('\u{feff}');
        let (diagrams, mut lines) = (diagrams(text)?, lines(text));
        let mut record = Self::new(diagrams[0].as_start(text)?, diagrams[0].line);
        let mut records = Vec::new();
        for (at, diagram) in diagrams.iter().enumerate() {
            let next = diagrams.get(at + 1);
            let notes = lines.take_while_ref(|it| next.is_none_or(|next| it.0 < next.line));
            let list = List::among(notes.filter(|it| it.0 > diagram.line), record.now);
            let has_begun = !record.entries.is_empty() || !list.moves.is_empty();
            let fresh = match next {
                Some(next) if list.end != Ok(next.burrow) => {
                    record.game_begun_by(next, has_begun, at + 2 == diagrams.len(), text)?
                }
                _ => None,
            };
            record.add_moves(list, next.filter(|_| fresh.is_none()), text)?;
            if let Some(fresh) = fresh {
                records.push(std::mem::replace(&mut record, fresh));
            }
            if let Some(next) = next.filter(|next| next.burrow != record.now) {
                record.entries.push((Entry::Diagram(next.burrow), next.line));
                record.now = next.burrow;
            }
            if record.entries.len() > Game::LONGEST {
                let message = format!("the game is past the limit of {} moves", Game::LONGEST);
                return Err(ParseError::new(message));
            }
        }
        records.push(record);
        Ok(records)
    }

    /// Like [`parse_all`](Self::parse_all), but refuses a text with words in it and no move that
    /// can be read, since those words may well be the moves.
    pub fn parse_played(text: &str) -> Result<Vec<Self>, ParseError> {
        let records = Self::parse_all(text)?;
        let is_unplayed = |it: &Self| it.entries.is_empty() && !it.start.is_organized();
        if records.iter().all(is_unplayed) {
            let amphipods = diagrams(text)?.iter().map(|it| 4 * it.burrow.layout().depth()).sum();
            if text.replace(Game::FIRST_LINE, "").matches(char::is_alphanumeric).count() > amphipods
            {
                return Err(ParseError::new(
                    "there is no move here that can be read: draw the burrow after each move, or \
                     list the moves under it as `B 4` (room B to hallway 4) and `4 A`",
                ));
            }
        }
        Ok(records)
    }

    fn new(start: Burrow, line: usize) -> Self {
        Self { start, line, doubtful_line: None, entries: Vec::new(), now: start }
    }

    /// The new game that a diagram begins, unless it belongs to this one. It belongs if it may
    /// follow, but a leap back to the start is a fresh attempt. If it may not, it begins a game when
    /// it is an opening or this one is over, and otherwise it breaks a rule in this one.
    fn game_begun_by(
        &self,
        next: &Diagram,
        has_begun: bool,
        is_last: bool,
        text: &str,
    ) -> Result<Option<Self>, ParseError> {
        let to = next.burrow;
        let is_alike = to.layout() == self.start.layout();
        let may_follow = |from| is_alike && Gap { from, to }.plain_to_see().is_none();
        let is_restart = to == self.start && has_begun;
        if (Gap { from: self.now, to }).one_move().is_some() || !is_restart && may_follow(self.now)
        {
            return Ok(None);
        }
        // A last diagram with amphipods in the wrong rooms looks like an opening too.
        let is_opening = to.hallway().iter().all(Option::is_none) && !to.is_organized();
        let is_opening = is_opening && !(is_last && is_alike && !self.entries.is_empty());
        let is_over = self.now.is_organized();
        if is_over && !is_opening && !is_restart && may_follow(self.start) {
            // A fresh attempt whose start is not drawn again.
            Ok(Some(Self::new(self.start, self.line)))
        } else if is_over || is_opening || is_restart {
            Ok(Some(Self::new(next.as_start(text)?, next.line)))
        } else if is_alike {
            Ok(None)
        } else {
            let label = "its hallway, doors or depth differ from the diagram before";
            let error = ParseError::new("the burrow changes shape in mid-game");
            Err(error.at(text, next.hallway, label))
        }
    }

    /// Adds a list of moves, unless it seems to be notes: `A 7` may also mean seven steps.
    fn add_moves(
        &mut self,
        list: List,
        next: Option<&Diagram>,
        text: &str,
    ) -> Result<(), ParseError> {
        let Some(&(_, first_line)) = list.moves.first() else { return Ok(()) };
        let is_believed = match next {
            Some(next) if list.end == Ok(next.burrow) => true,
            // Under any diagram but the first, a list may tell how that diagram came about.
            Some(_) => self.entries.is_empty() && list.goes_out_and_in(),
            None => self.doubtful_line.is_none() && !self.now.is_organized(),
        };
        if !is_believed {
            self.doubtful_line.get_or_insert(first_line);
            return Ok(());
        }
        match list.end {
            Ok(end) => self.now = end,
            Err(None) => {}
            Err(Some(unread)) => {
                let error =
                    ParseError::new("this is no move, and the list is not legal without it");
                return Err(error.at(text, unread, "expected a move such as `B 4` or `4 A`"));
            }
        }
        self.entries.extend(list.moves);
        Ok(())
    }
}

/// The moves that are written under a diagram.
struct List<'a> {
    moves: Vec<(Entry, usize)>,
    /// Where they lead or, if one is not legal, any line of the list above it that was not read.
    end: Result<Burrow, Option<&'a str>>,
}

impl<'a> List<'a> {
    fn among(notes: impl Iterator<Item = (usize, &'a str)>, from: Burrow) -> Self {
        let (mut moves, mut end, mut unread) = (Vec::new(), Ok(from), None);
        for (number, line) in notes {
            let mut written = moves_on(line);
            // Two numbers are a walk along the hallway only within a list. Alone they are a sum.
            if moves.is_empty() && !line.contains(char::is_alphabetic) {
                written.clear();
            }
            let is_remark = !line.trim().starts_with(char::is_alphanumeric);
            if written.is_empty() && !moves.is_empty() && !is_remark {
                unread = Some(line.trim());
            }
            for (from, to) in written {
                let play = |now: Burrow| now.judge(from, to).map(|legal| now.after(legal));
                end = end.and_then(|now| play(now).or(Err(unread)));
                moves.push((Entry::Move(from, to), number));
            }
        }
        Self { moves, end }
    }

    /// Whether it has both `B 4` and `4 A`, as no count of steps would.
    fn goes_out_and_in(&self) -> bool {
        let any = |is_such: fn(&Entry) -> bool| self.moves.iter().any(|it| is_such(&it.0));
        any(|it| matches!(it, Entry::Move(Spot::Room(_), Spot::Hallway(_))))
            && any(|it| matches!(it, Entry::Move(Spot::Hallway(_), Spot::Room(_))))
    }
}

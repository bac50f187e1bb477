//! Reads games as people record them: diagrams and lists of moves, with notes around them.

use grid::ParseError;
use itertools::Itertools;

use super::{
    Game,
    gap::Gap,
    notation::{begins_like_a_move, moves_on},
};
use crate::{
    Burrow, Kind, Spot,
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
    /// The first line whose diagram goes back to an earlier one. The moves between are dropped.
    pub undo_line: Option<usize>,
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
            let strays = next.filter(|next| list.end != End::At(next.burrow));
            if strays.is_some_and(|next| record.undo_to(next)) {
                continue;
            }
            let fresh = match strays {
                Some(next) => {
                    record.game_begun_by(next, has_begun, at + 2 == diagrams.len(), text)?
                }
                None => None,
            };
            record.add_moves(list, next.filter(|_| fresh.is_none()), text)?;
            if let Some(fresh) = fresh {
                let done = std::mem::replace(&mut record, fresh);
                // A picture of the goal is no game.
                records.extend(
                    (!done.start.is_organized() || !done.entries.is_empty()).then_some(done),
                );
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
        Self { start, line, doubtful_line: None, undo_line: None, entries: Vec::new(), now: start }
    }

    /// Takes moves back, if a diagram repeats an earlier one that no legal play could return to.
    fn undo_to(&mut self, next: &Diagram) -> bool {
        let to = next.burrow;
        let is_barred =
            self.now.layout() == to.layout() && Gap { from: self.now, to }.plain_to_see().is_some();
        if !is_barred || to == self.start || self.now.is_organized() {
            return false;
        }
        let earlier = self.entries.iter().rposition(|it| it.0 == Entry::Diagram(to));
        earlier
            .inspect(|&earlier| {
                self.entries.truncate(earlier + 1);
                (self.now, self.undo_line) = (to, self.undo_line.or(Some(next.line)));
            })
            .is_some()
    }

    /// The new game that a diagram begins, or `None` if it belongs to this one.
    ///
    /// | The diagram | Is |
    /// |---|---|
    /// | The start again, after other moves | A fresh attempt |
    /// | One that legal moves may lead to | Part of this game |
    /// | Another opening, or anything after a finished game | A new game |
    /// | Anything else | A broken rule in this game |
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
        // Amphipods in the wrong rooms look like an opening too. It is this burrow still if just
        // one has moved, or if it ends the text and most rooms are as they were.
        let changed = |room| {
            (0..to.layout().depth())
                .filter(move |&level| self.now.room(room).get(level) != to.room(room).get(level))
        };
        let changes = Kind::ALL.into_iter().flat_map(changed).count();
        let is_one_move = changes + self.now.hallway().iter().flatten().count() <= 2;
        let is_last_try = is_last && changes <= 2 * to.layout().depth();
        let is_opening = to.hallway().iter().all(Option::is_none) && !to.is_organized();
        let is_opening =
            is_opening && !(is_alike && !self.entries.is_empty() && (is_one_move || is_last_try));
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
            Some(next) if list.end == End::At(next.burrow) => true,
            // Under any diagram but the first, a list may tell how that diagram came about.
            Some(_) => self.entries.is_empty() && list.goes_out_and_in(),
            None if self.doubtful_line.is_some() || self.now.is_organized() => false,
            None if list.goes_out_and_in() => true,
            None => {
                matches!(list.end, End::At(_))
                    && (self.entries.is_empty() || !list.may_count_steps())
            }
        };
        if !is_believed {
            self.doubtful_line.get_or_insert(first_line);
            return Ok(());
        }
        match list.end {
            End::At(end) => self.now = end,
            End::BreaksARule => {}
            End::Lacks(unread) => {
                let error =
                    ParseError::new("this is no move, and the list is not legal without it");
                return Err(error.at(text, unread, "expected a move such as `B 4` or `4 A`"));
            }
        }
        self.doubtful_line = self.doubtful_line.or(list.half_read);
        self.entries.extend(list.moves);
        Ok(())
    }
}

/// The moves that are written under a diagram.
struct List<'a> {
    moves: Vec<(Entry, usize)>,
    end: End<'a>,
    /// The first line among them that begins like a move, and goes on like something else.
    half_read: Option<usize>,
}

/// Where a list of moves leads.
#[derive(Clone, Copy, PartialEq)]
enum End<'a> {
    At(Burrow),
    BreaksARule,
    /// A move is not legal, but this line above it was not read, and may be the one that is missing.
    Lacks(&'a str),
}

impl<'a> List<'a> {
    fn among(notes: impl Iterator<Item = (usize, &'a str)>, from: Burrow) -> Self {
        let (mut list, mut unread) =
            (Self { moves: Vec::new(), end: End::At(from), half_read: None }, None);
        for (number, line) in notes {
            let (written, has_begun) = (moves_on(line), !list.moves.is_empty());
            // Once everyone is home, the rest is a tally or a remark.
            let is_over = has_begun && matches!(list.end, End::At(now) if now.is_organized());
            // Two numbers are a walk along the hallway only within a list. Alone they are a sum.
            if is_over || !has_begun && !line.contains(char::is_alphabetic) {
                continue;
            }
            if written.is_empty() && has_begun {
                let is_half_read = begins_like_a_move(line);
                list.half_read = list.half_read.or(is_half_read.then_some(number));
                if is_half_read || line.trim().starts_with(char::is_alphanumeric) {
                    unread = Some(line.trim());
                }
            }
            for (from, to) in written {
                if let End::At(now) = list.end {
                    let failure = unread.map_or(End::BreaksARule, End::Lacks);
                    list.end =
                        now.judge(from, to).map_or(failure, |legal| End::At(now.after(legal)));
                }
                list.moves.push((Entry::Move(from, to), number));
            }
        }
        list
    }

    /// Whether each move has the form `B 4`, which may also mean four steps or four energy.
    fn may_count_steps(&self) -> bool {
        self.moves.iter().all(|it| matches!(it.0, Entry::Move(Spot::Room(_), Spot::Hallway(_))))
    }

    /// Whether it has moves both into the hallway and from it, as no count of steps would.
    fn goes_out_and_in(&self) -> bool {
        let any = |is_such: fn(&Entry) -> bool| self.moves.iter().any(|it| is_such(&it.0));
        any(|it| matches!(it, Entry::Move(Spot::Room(_), Spot::Hallway(_))))
            && any(|it| matches!(it, Entry::Move(Spot::Hallway(_), _)))
    }
}

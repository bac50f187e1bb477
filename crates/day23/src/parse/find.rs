//! Finds diagrams by their walls, wherever they stand in a text.
//!
//! **Where two of a top wall, a hallway and a row of rooms are sound, there is a diagram.** The
//! third may be damaged, and reading it will say how. All else is prose.
//!
//! ```text
//! // #############  try 2  #############
//! // #...........#         # B.........#    Two diagrams. The second has a slip.
//! // ###B#A#C#D###   ->    ###.#A#C#D###
//! ```

use std::{mem::replace, ops::Range};

use itertools::Itertools;

use super::rows;

/// The narrowest diagram: four rooms and their walls.
const NARROWEST: usize = 9;
/// How far a row may stand from its diagram's columns, as a first row after `text = "` does.
const REACH: usize = 64;

/// The lines that are not blank, with their numbers.
pub fn lines(text: &str) -> impl Iterator<Item = (usize, &str)> + Clone {
    (1..).zip(grid::lines(text)).filter(|(_, line)| !line.trim_start().is_empty())
}

/// Where a diagram stands across its lines.
pub struct Columns<'a> {
    /// The line by which it was found.
    line: &'a str,
    span: Range<usize>,
}

/// The diagrams whose first three rows are in these lines, from left to right. Each is sought
/// between two walls of the hallway's line and, in case one of those is damaged, under a top wall.
pub fn diagrams_in(lines @ [top, hallway, _]: [&str; 3]) -> Vec<Columns<'_>> {
    let walls = hallway.bytes().positions(|byte| byte == b'#');
    let hallways = walls.tuple_windows().map(|(left, right)| (hallway, left..right + 1));
    let breaks = top.bytes().positions(|byte| byte != b'#').chain([top.len()]);
    let tops = breaks.scan(0, |start, end| Some((top, replace(start, end + 1)..end)));
    let mut found = Vec::<Columns>::new();
    for (line, span) in hallways.chain(tops).filter(|(_, span)| span.len() >= NARROWEST) {
        let is_new = found.iter().all(|it| it.span.end <= span.start || span.end <= it.span.start);
        let columns = Columns { line, span };
        if is_new && rows::sound_among(lines.map(|line| columns.row(line))) >= 2 {
            found.push(columns);
        }
    }
    found
}

impl Columns<'_> {
    /// The diagram's row in a line: from its first wall to its last, with whatever touches them
    /// but for quotes and other punctuation.
    pub fn row<'a>(&self, line: &'a str) -> &'a str {
        let Range { start, end } = self.span;
        let walls_in = |Range { start, end }| {
            let bytes = line.as_bytes().get(start..line.len().min(end))?;
            let is_wall = |&byte: &u8| byte == b'#';
            Some(start + bytes.iter().position(is_wall)?..start + bytes.iter().rposition(is_wall)?)
        };
        // The middle columns come first, since a neighbouring diagram may reach into the others.
        let tries = [start + 2..end - 2, start..end, start.saturating_sub(REACH)..end + REACH];
        let Some(walls) = tries.into_iter().find_map(walls_in) else { return line.trim() };
        // What all the lines begin with is a comment's mark, even if it is `#` and touches a wall.
        let is_prefixed = start <= walls.start.min(REACH) && line.starts_with(&self.line[..start]);
        let before = &line[if is_prefixed { start } else { 0 }..walls.start];
        let [left, right] = [touching(before.chars().rev()), touching(line[walls.end..].chars())];
        &line[walls.start - left..walls.end + right]
    }
}

/// How many bytes of these characters carry a row on.
fn touching(characters: impl Iterator<Item = char>) -> usize {
    let is_drawn =
        |&c: &char| c == '#' || c == '.' || !c.is_whitespace() && !c.is_ascii_punctuation();
    characters.take(REACH).take_while(is_drawn).map(char::len_utf8).sum()
}

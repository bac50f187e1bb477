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

use std::ops::Range;

use itertools::Itertools;

use super::rows;

/// The narrowest diagram: four rooms and their walls.
const NARROWEST: usize = 9;
/// How far a row may stand from its diagram's columns, as a first row after `text = "` does.
const REACH: usize = 64;

/// The lines that are not blank, with their numbers.
pub fn lines(text: &str) -> impl Iterator<Item = (usize, &str)> + Clone {
    let all = text.lines().flat_map(|line| line.split('\r'));
    (1..).zip(all).filter(|(_, line)| !line.trim_start().is_empty())
}

/// Where a diagram stands across its lines.
pub struct Columns<'a> {
    /// What comes before the row by which it was found, such as a comment's mark.
    prefix: &'a str,
    width: usize,
}

/// The diagrams whose first three rows are in these lines, from left to right.
pub fn diagrams_in(lines @ [top, hallway, _]: [&str; 3]) -> Vec<Columns<'_>> {
    let between_walls = positions(hallway, true).tuple_windows().map(|(a, b)| (hallway, a..b + 1));
    let gaps = positions(top, false).chain([top.len()]);
    let walls = gaps.scan(0, |start, end| Some((top, std::mem::replace(start, end + 1)..end)));
    let mut found = std::collections::BTreeMap::new();
    for (line, span) in between_walls.chain(walls).filter(|(_, span)| span.len() >= NARROWEST) {
        let columns = Columns { prefix: &line[..span.start], width: span.len() };
        let is_known = found
            .range(..span.end)
            .next_back()
            .is_some_and(|(_, it): (_, &Columns)| it.prefix.len() + it.width > span.start);
        if !is_known && rows::sound_among(lines.map(|line| columns.row(line))) >= 2 {
            found.insert(span.start, columns);
        }
    }
    found.into_values().collect()
}

fn positions(line: &str, is_wall: bool) -> impl Iterator<Item = usize> {
    line.bytes().positions(move |byte| (byte == b'#') == is_wall)
}

impl Columns<'_> {
    /// The diagram's row in a line: from its first wall to its last, with whatever touches them
    /// but for quotes and other punctuation.
    pub fn row<'a>(&self, line: &'a str) -> &'a str {
        let (start, end) = (self.prefix.len(), self.prefix.len() + self.width);
        let walls_in = |Range { start, end }| {
            let bytes = line.as_bytes().get(start..line.len().min(end))?;
            let is_wall = |&byte: &u8| byte == b'#';
            Some(start + bytes.iter().position(is_wall)?..start + bytes.iter().rposition(is_wall)?)
        };
        // The middle columns come first, since a neighbouring diagram may reach into the others.
        let tries = [start + 2..end - 2, start..end, start.saturating_sub(REACH)..end + REACH];
        let Some(walls) = tries.into_iter().find_map(walls_in) else { return line.trim() };
        let is_prefixed = start <= walls.start && start <= REACH && line.starts_with(self.prefix);
        let before = &line[if is_prefixed { start } else { 0 }..walls.start];
        let [left, right] = [touching(before.chars().rev()), touching(line[walls.end..].chars())];
        &line[walls.start - left..walls.end + right]
    }
}

/// How many bytes of these characters carry a row on.
fn touching(characters: impl Iterator<Item = char>) -> usize {
    let is_drawn = |&c: &char| "#.".contains(c) || !(c.is_whitespace() || c.is_ascii_punctuation());
    characters.take(REACH).take_while(is_drawn).map(char::len_utf8).sum()
}

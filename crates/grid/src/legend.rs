//! Tells the rows of a drawing from the prose that people save around it.
//!
//! The rule of thumb: when in doubt, a line is a row. A title taken for a row ends in a message
//! that points at it, but a damaged row taken for a title would end in a wrong answer.

use itertools::Itertools;

/// The characters that one kind of drawing is made of.
#[derive(Clone, Copy, Debug)]
pub struct Legend {
    /// What the drawing is called in messages, such as `maze`.
    pub name: &'static str,
    /// Every character that it may hold: ASCII, with `#` for wall and `.` for floor.
    pub characters: &'static str,
    /// The usual characters in words, to follow "expected".
    pub expected: &'static str,
}

/// A Markdown heading begins with up to this many `#`.
const DEEPEST_HEADING: usize = 6;

fn is_ground(character: char) -> bool {
    matches!(character, '#' | '.')
}

fn is_walled(text: &str) -> bool {
    text.starts_with('#') && text.ends_with('#')
}

impl Legend {
    /// Whether the drawing may hold this character.
    #[inline]
    pub fn has(&self, character: char) -> bool {
        is_ground(character) || character.is_ascii() && self.characters.contains(character)
    }

    pub(crate) fn strays(&self, text: &str) -> usize {
        text.trim_start_matches(is_ground).chars().filter(|&c| !self.has(c)).count()
    }

    /// Whether a word is a stretch of drawing, perhaps with a slip or two in it.
    pub(crate) fn is_drawn(&self, word: &str) -> bool {
        word.contains(is_ground)
            && (is_walled(word) || 3 * self.strays(word) <= word.chars().count())
    }

    /// Whether a trimmed line is a row, sound or damaged, of a drawing about `width` wide.
    pub(crate) fn is_row(&self, line: &str, width: usize) -> bool {
        let is_as_wide = |text: &str| text.chars().count() == width;
        let Some((first, rest)) = line.split_once(char::is_whitespace) else {
            if line.contains(is_ground) {
                return self.is_drawn(line) || is_as_wide(line);
            }
            // With no wall or floor in it, `See` is a title, and `ooo` or `>>E` is all route.
            let is_word = line.chars().all(char::is_alphabetic) && !line.chars().all_equal();
            let is_rule = line.chars().all(|c| c == '-');
            return match self.strays(line) {
                0 => is_as_wide(line) || !(is_word || is_rule),
                1 => is_as_wide(line) && width > 2,
                _ => false,
            };
        };
        let is_wall = first.chars().all(|c| c == '#');
        let is_heading = is_wall && first.len() <= DEEPEST_HEADING && first.len() != width;
        let is_banner = is_wall && first.len() != width && rest.ends_with("##");
        let has_note = self.is_drawn(first) && !is_heading && !is_banner;
        let has_gap = line.split_whitespace().all(|word| self.is_drawn(word))
            || is_as_wide(line) && (is_walled(line) || self.strays(line) == 1);
        has_note || has_gap
    }

    /// A trimmed row without any note that is written beside it.
    pub fn without_note<'a>(&self, row: &'a str) -> &'a str {
        let words = || row.split_whitespace().skip(1);
        if words().all(|word| self.is_drawn(word)) {
            return row;
        }
        // A lone `#` or an ellipsis begins a note. It does not carry the row on.
        let is_note = |word: &&str| !self.is_drawn(word) || word.len() < 3 || !word.contains('#');
        let note =
            words().find(is_note).map_or(row.len(), |word| crate::error::offset_in(row, word));
        row[..note].trim_end()
    }
}

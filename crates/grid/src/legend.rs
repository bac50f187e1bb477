//! What a single line looks like: a row of a drawing, or the prose that people save around one.

use crate::error::offset_in;

/// The characters that one kind of drawing is made of.
#[derive(Clone, Copy, Debug)]
pub struct Legend {
    /// What the drawing is called in messages, such as `maze`.
    pub name: &'static str,
    /// Every character that it may hold, in ASCII. `#` is always wall, and `.` floor.
    pub characters: &'static str,
    /// The usual characters in words, to follow "expected".
    pub expected: &'static str,
}

const GROUND: [char; 2] = ['#', '.'];

/// Whether a line is one character all along. Not stopping early lets it be vectorised.
pub(crate) fn is_all(byte: u8, line: &str) -> bool {
    !line.is_empty() && line.bytes().fold(true, |all, next| all & (next == byte))
}

/// Whether a line is one sign repeated, such as `----` or `^^^^`.
pub(crate) fn is_underline(line: &str) -> bool {
    line.bytes().next().is_some_and(|sign| sign.is_ascii_punctuation() && is_all(sign, line))
}

impl Legend {
    /// Whether the drawing may hold this character.
    #[inline]
    pub fn has(&self, character: char) -> bool {
        GROUND.contains(&character) || character.is_ascii() && self.characters.contains(character)
    }

    pub(crate) fn strays(&self, text: &str) -> usize {
        text.chars().filter(|&character| !self.has(character)).count()
    }

    /// Whether a line can only be a row: it is all tiles, with some wall or floor among them.
    pub(crate) fn is_surely_a_row(&self, line: &str) -> bool {
        is_all(b'#', line) || line.contains(GROUND) && line.chars().all(|c| self.has(c))
    }

    fn is_mostly_tiles(&self, text: &str) -> bool {
        !text.is_empty() && 3 * self.strays(text) <= text.chars().count()
    }

    /// Whether a word is a stretch of wall and floor, perhaps with a slip or two in it.
    pub(crate) fn is_drawn(&self, word: &str) -> bool {
        let is_walled = word.starts_with('#') && word.ends_with('#');
        is_walled || word.contains(GROUND) && self.is_mostly_tiles(word)
    }

    /// Whether a line is a Markdown rule, or a title such as `## Input` or `--- Day 1 ---`.
    pub(crate) fn is_markup(&self, line: &str) -> bool {
        let lead = line.split(' ').next().unwrap_or(line);
        let is_title = (is_all(b'#', lead) || is_all(b'-', lead)) && !self.is_mostly_tiles(line);
        is_title || is_all(b'-', line)
    }

    /// Whether a line could be a row, sound or damaged, of a drawing that is `width` wide.
    pub(crate) fn could_be_a_row(&self, line: &str, width: usize) -> bool {
        let row = self.without_note(line);
        let is_as_wide = row.chars().count() == width;
        if self.is_markup(line) {
            return is_as_wide && self.strays(row) == 0;
        }
        let has_tiles = self.is_mostly_tiles(row) || row == line && self.strays(row) < width;
        self.is_mostly_tiles(line) || self.is_drawn(row) || is_as_wide && has_tiles
    }

    /// Whether a line that looks like prose may hold a row: in other signs, or with text touching it.
    pub(crate) fn may_hide_a_row(&self, line: &str, width: usize) -> bool {
        let line = line.replace('…', "...");
        let is_in_other_signs = line.chars().count() == width && !line.contains([' ', '`']);
        let mut runs = line.split(|character| !self.has(character));
        is_in_other_signs || runs.any(|run| run.len() >= width && run.contains('.'))
    }

    /// A trimmed row without any note that is written beside it.
    pub fn without_note<'a>(&self, row: &'a str) -> &'a str {
        let words = || row.split_whitespace().skip(1);
        // `# . S` and `#.. ..#` are rows with spaces in them, and not short rows with notes.
        let is_spaced_out = row.chars().nth(1).is_some_and(char::is_whitespace);
        if is_all(b'#', row) || is_spaced_out || words().all(|word| self.is_drawn(word)) {
            return row;
        }
        // A lone `#` or an ellipsis begins a note. It does not carry the row on.
        let is_note = |word: &&str| !self.is_drawn(word) || word.len() < 3 || !word.contains('#');
        row[..words().find(is_note).map_or(row.len(), |word| offset_in(row, word))].trim_end()
    }
}

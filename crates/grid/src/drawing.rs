use nom::{IResult, Parser, branch::alt, combinator::iterator};

use crate::{
    Legend, ParseError,
    error::{line_breaks, offset_in},
};

/// The part of a text from the first row of a drawing to the last.
#[derive(Clone, Copy, Debug)]
pub struct Drawing<'a> {
    pub(crate) legend: Legend,
    /// The whole text, for the places in messages.
    pub(crate) text: &'a str,
    pub(crate) body: &'a str,
    /// The width of the first sound row.
    pub(crate) width: usize,
}

/// One line and the break after it. CRLF leaves an empty line behind.
#[inline(always)]
fn line(input: &str) -> IResult<&str, &str, ()> {
    match memchr::memchr2(b'\n', b'\r', input.as_bytes()) {
        Some(end) => Ok((&input[end + 1..], &input[..end])),
        None if input.is_empty() => Err(nom::Err::Error(())),
        None => Ok((&input[input.len()..], input)),
    }
}

#[inline(always)]
fn lines(text: &str) -> impl Iterator<Item = &str> {
    iterator(text, line.map(str::trim)).filter(|line| !line.is_empty())
}

/// A line that ends just where a row of this width would, taken without looking inside it.
#[inline(always)]
fn line_of_width(width: usize, input: &str) -> IResult<&str, &str, ()> {
    match (input.as_bytes().first(), input.as_bytes().get(width)) {
        (Some(b'#' | b'.'), Some(b'\n' | b'\r')) => Ok((&input[width + 1..], &input[..width])),
        _ => Err(nom::Err::Error(())),
    }
}

impl Legend {
    /// Finds the drawing among titles, code fences, answers and blank lines.
    ///
    /// ```
    /// let legend = grid::Legend { name: "map", characters: "#.", expected: "`#` or `.`" };
    /// let drawing = legend.find("# Day 1\n```\n#.#\n\n#X# \n```\nAnswer: 3")?;
    /// assert!(drawing.rows().eq(["#.#", "#X#"]));
    /// # Ok::<(), grid::ParseError>(())
    /// ```
    pub fn find<'a>(&self, text: &'a str) -> Result<Drawing<'a>, ParseError> {
        let text = text.trim_start_matches('\u{feff}');
        let sound = || lines(text).filter(|line| self.strays(line) == 0);
        let first_sound = sound().find(|line| line.contains(['#', '.'])).or_else(|| sound().last());
        let width = first_sound.map_or(0, str::len);

        let is_row = |line: &&str| self.is_row(line, width);
        let mut from_top = lines(text).enumerate().filter(|(_, line)| is_row(line));
        let is_underline = |at, line: &str| at > 0 && line.chars().all(|c| c == '-');
        let first = from_top.find(|&(at, line)| !is_underline(at, line));
        let last = text.rsplit(['\n', '\r']).map(str::trim).filter(|l| !l.is_empty()).find(is_row);
        let (Some((_, first)), Some(last)) = (first, last) else { return Err(self.missing(text)) };
        let body = &text[offset_in(text, first)..offset_in(text, last) + last.len()];
        Ok(Drawing { legend: *self, text, body, width })
    }

    fn missing(&self, text: &str) -> ParseError {
        let name = self.name;
        match lines(text).next() {
            None => ParseError::empty(name),
            Some(first) => ParseError::new(format!("there is no {name} in this text")).at(
                text,
                first,
                format!("expected rows of {}", self.expected),
            ),
        }
    }
}

impl<'a> Drawing<'a> {
    /// Its lines, trimmed and without the blank ones. Nothing says yet that they are sound.
    #[inline(always)]
    pub fn rows(&self) -> impl Iterator<Item = &'a str> + use<'a> {
        lines(self.body)
    }

    /// Like [`rows`](Self::rows) if all are this wide. A shorter one may come with the break after
    /// it and more, which the caller will find to be stray characters.
    #[inline(always)]
    pub(crate) fn rows_of_width(&self, width: usize) -> impl Iterator<Item = &'a str> + use<'a> {
        let row = alt((move |input| line_of_width(width, input), line.map(str::trim)));
        iterator(self.body, row).filter(|line| !line.is_empty())
    }

    /// Whether one of its lines is a row, sound or damaged, and not prose.
    pub fn is_row(&self, line: &str) -> bool {
        self.legend.is_row(line, self.width)
    }

    /// Whether its rows have all of one set of characters and none of another, notes aside.
    pub fn looks_like(&self, all_of: &str, none_of: &str) -> bool {
        let rows = || self.rows().filter(|line| line.starts_with(['#', '.']) || self.is_row(line));
        let has = |character| rows().any(|row| self.legend.without_note(row).contains(character));
        all_of.chars().all(has) && !none_of.chars().any(has)
    }

    /// How many line breaks lie between the starts of two slices of it.
    pub fn lines_between(&self, above: &str, below: &str) -> usize {
        line_breaks(&self.text[offset_in(self.text, above)..offset_in(self.text, below)])
    }

    /// The line of the whole text, from 1, on which a slice of it begins.
    pub fn line_of(&self, spot: &str) -> usize {
        self.lines_between(self.text, spot) + 1
    }

    /// An error with its `label` at `spot`, a slice of one of the rows.
    pub fn error(
        &self,
        message: impl Into<String>,
        spot: &str,
        label: impl Into<String>,
    ) -> ParseError {
        ParseError::new(message).at(self.text, spot, label)
    }

    /// The error for a character, at the start of `spot`, that has no place in the drawing.
    pub fn stray(&self, spot: &str) -> ParseError {
        let Legend { name, expected, .. } = self.legend;
        ParseError::stray(name, self.text, spot, format!("expected {expected}"))
    }
}

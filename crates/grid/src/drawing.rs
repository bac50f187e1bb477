//! Finds a drawing in a text.

use itertools::Itertools;
use nom::IResult;

use crate::{
    Legend, ParseError,
    error::{line_breaks, lines, offset_in},
    legend::{is_all, is_underline},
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

/// The next line that is not blank, trimmed. One that ends just where a row of this `width` would
/// is taken without a look inside it.
#[inline(always)]
fn row(width: usize, input: &str) -> IResult<&str, &str, ()> {
    let input = input.strip_prefix('\n').unwrap_or(input);
    let input = if input.starts_with('#') { input } else { input.trim_start() };
    match input.as_bytes().get(width) {
        Some(b'\n' | b'\r') => Ok((&input[width + 1..], &input[..width])),
        _ if input.is_empty() => Err(nom::Err::Error(())),
        _ => {
            let end = memchr::memchr2(b'\n', b'\r', input.as_bytes()).unwrap_or(input.len());
            Ok((&input[end..], input[..end].trim_end()))
        }
    }
}

impl Legend {
    /// Finds the drawing among titles, code fences, answers and blank lines.
    ///
    /// **A line that could be a row is never dropped if that could change the answer.** The drawing
    /// runs from the first line that is surely a row to the last. Where it ends in solid wall,
    /// no route leads beyond, so anything but a plain row there is prose. Where it ends open, a line
    /// beyond that could be a row is taken as one, or is an error if it could as well be prose.
    ///
    /// ```
    /// let legend = grid::Legend { name: "map", characters: "#.", expected: "`#` or `.`" };
    /// let drawing = legend.find("# Day 1\n```\n#.#\n\n#X# \n```\nAnswer: 3")?;
    /// assert!(drawing.rows().eq(["#.#", "#X#"]));
    /// # Ok::<(), grid::ParseError>(())
    /// ```
    pub fn find<'a>(&self, text: &'a str) -> Result<Drawing<'a>, ParseError> {
        let text = text.trim_start_matches('\u{feff}');
        let all = || lines(text).map(str::trim);
        let is_sure = |line: &&str| self.is_surely_a_row(line);
        // With no such line, as in a drawing of digits, begin from the one most like a row.
        let likeness = |line: &&str| (self.strays(line) == 0, !is_underline(line), line.len());
        let likeliest = || all().filter(|line| self.could_be_a_row(line, 1)).max_by_key(likeness);
        let first = all().find(is_sure).or_else(likeliest).ok_or_else(|| self.missing(text))?;
        let last = all().rfind(is_sure).unwrap_or(first);

        let span = |first, last: &str| offset_in(text, first)..offset_in(text, last) + last.len();
        let (sure, width) = (span(first, last), self.without_note(first).len());
        let drawing = Drawing { legend: *self, text, body: &text[sure.clone()], width };
        drawing.has_no_lone_rule()?;
        let above = &text[..sure.start + first.len()];
        let first = drawing.outermost_row(first, lines(above).rev().skip(1))?;
        let last = drawing.outermost_row(last, lines(&text[sure.end..]).skip(1))?;
        Ok(Drawing { body: &text[span(first, last)], ..drawing })
    }

    fn missing(&self, text: &str) -> ParseError {
        let (name, label) = (self.name, format!("expected rows of {}", self.expected));
        match text.trim_start() {
            "" => ParseError::empty(name),
            top => ParseError::new(format!("there is no {name} in this text")).at(text, top, label),
        }
    }
}

impl<'a> Drawing<'a> {
    /// Goes on outwards from the `edge` row, through the lines `beyond` it, to the drawing's end.
    fn outermost_row(
        &self,
        mut edge: &'a str,
        beyond: impl Iterator<Item = &'a str>,
    ) -> Result<&'a str, ParseError> {
        let is_double_spaced = self.is_double_spaced();
        let (legend, mut is_apart) = (self.legend, false);
        for line in beyond.map(str::trim).filter(|line| !(line.is_empty() && is_double_spaced)) {
            let row = legend.without_note(line);
            let is_tiles = row.len() == self.width && legend.strays(row) == 0;
            let is_plain = is_tiles && row == line && !is_apart && !is_underline(line);
            if !is_plain && is_all(b'#', legend.without_note(edge)) {
                break;
            } else if !self.is_row(line) || is_apart && legend.is_markup(line) {
                if !is_apart && legend.may_hide_a_row(line, self.width) {
                    return Err(self.doubt(line));
                }
                is_apart = true;
            } else if is_tiles && !is_plain && !row.contains('#') {
                return Err(self.doubt(line));
            } else {
                // If it is damaged, reading the rows will point at the fault.
                edge = line;
            }
        }
        Ok(edge)
    }

    /// Refuses a line such as `---` or `...` that stands alone where the other rows stand together.
    fn has_no_lone_rule(&self) -> Result<(), ParseError> {
        let all = || [""].into_iter().chain(lines(self.body).map(str::trim)).chain([""]);
        // Between two outer walls that each touch a row, there is no doubt about what is a row.
        let is_walled = |two: [Option<&str>; 2]| matches!(two, [Some(wall), Some(row)] if is_all(b'#', wall) && row.starts_with('#'));
        let mut ends = lines(self.body);
        let (top, bottom) = ([ends.next(), ends.next()], [ends.next_back(), ends.next_back()]);
        if is_walled(top) && is_walled(bottom) || self.is_double_spaced() {
            return Ok(());
        }
        let is_lone = |&(above, line, below): &(&str, &str, &str)| {
            above.is_empty()
                && below.is_empty()
                && line != self.body
                && is_underline(line)
                && !line.contains('#')
        };
        all().tuple_windows().find(is_lone).map_or(Ok(()), |(_, line, _)| Err(self.doubt(line)))
    }

    /// Whether there is a blank line after every row.
    fn is_double_spaced(&self) -> bool {
        let mut pairs = lines(self.body).map(str::trim).tuple_windows().peekable();
        pairs.peek().is_some() && pairs.all(|(line, next)| line.is_empty() || next.is_empty())
    }

    fn doubt(&self, line: &str) -> ParseError {
        let what = format!("this line could be a row of the {}, or text", self.legend.name);
        self.error(what, line, "delete it, or draw it as a plain row")
    }

    /// Its lines, trimmed and without the blank ones. Nothing says yet that they are sound.
    pub fn rows(&self) -> impl Iterator<Item = &'a str> + use<'a> {
        self.rows_of_width(0)
    }

    /// Like [`rows`](Self::rows), and quicker if all are this wide. A shorter one may come with the
    /// break after it and more, which the caller will find to be stray characters.
    #[inline(always)]
    pub(crate) fn rows_of_width(&self, width: usize) -> impl Iterator<Item = &'a str> + use<'a> {
        let mut rest = self.body;
        std::iter::from_fn(move || {
            let (after, line) = row(width, rest).ok()?;
            rest = after;
            Some(line)
        })
    }

    /// Whether one of its lines could be a row, sound or damaged.
    pub(crate) fn is_row(&self, line: &str) -> bool {
        self.legend.could_be_a_row(line, self.width)
    }

    /// How many line breaks lie between the starts of two slices of it.
    pub(crate) fn lines_between(&self, above: &str, below: &str) -> usize {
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
    pub(crate) fn stray(&self, spot: &str) -> ParseError {
        let Legend { name, expected, .. } = self.legend;
        ParseError::stray(name, self.text, spot, format!("expected {expected}"))
    }
}

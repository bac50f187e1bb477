use std::fmt;

use nom::{Parser, character::complete::multispace0, sequence::terminated};

/// What is wrong with a text, and where. It displays with the line and a caret.
///
/// ```
/// let text = "###\n#X#\n";
/// let error = grid::ParseError::new("unexpected `X`").at(text, &text[5..], "here");
/// assert_eq!(
///     error.in_file("maze.txt").to_string(),
///     "unexpected `X`\n --> maze.txt:2:2\n  |\n2 | #X#\n  |  ^ here"
/// );
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct ParseError {
    message: String,
    place: Option<Box<Place>>,
    file: Option<String>,
    help: Option<String>,
}

/// A position in a text.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Place {
    /// The line, from 1.
    pub line: usize,
    /// The character in that line, from 1.
    pub column: usize,
    before: String,
    after: String,
    label: String,
}

/// How many characters are shown on each side of the caret.
const WINDOW: usize = 36;

impl ParseError {
    /// An error about the text as a whole.
    pub fn new(message: impl Into<String>) -> Self {
        Self { message: message.into(), place: None, file: None, help: None }
    }

    /// The error of a nom parser that was run on `text`, or on a slice of it.
    ///
    /// ```
    /// use nom::character::complete::u32;
    ///
    /// let text = "12\nx4\n";
    /// let error = u32(&text[3..]).map_err(|error| grid::ParseError::from_nom(text, error));
    /// assert!(error.unwrap_err().to_string().starts_with("unexpected `x`\n --> input:2:1"));
    /// ```
    pub fn from_nom(text: &str, error: nom::Err<nom::error::Error<&str>>) -> Self {
        let spot = match error {
            nom::Err::Error(error) | nom::Err::Failure(error) => error.input,
            nom::Err::Incomplete(_) => &text[text.len()..],
        };
        let message = format!("unexpected {}", first_character(spot));
        Self::new(message).at(text, spot, "the text cannot be read from here")
    }

    /// There is nothing in a text that should hold a `name`, such as a maze.
    pub fn empty(name: &str) -> Self {
        Self::new(format!("the input is empty, so it holds no {name}"))
    }

    /// The character at the start of `spot` has no place in a `name`.
    pub fn stray(name: &str, text: &str, spot: &str, label: impl Into<String>) -> Self {
        let message = format!("unexpected {} in the {name}", first_character(spot));
        Self::new(message).at(text, spot, label)
    }

    /// This row of a `name` is not as wide as the others.
    pub(crate) fn ragged(name: &str, text: &str, row: &str, width: usize) -> Self {
        let tiles = row.chars().count();
        let length = if tiles < width { "short" } else { "long" };
        let end = row.char_indices().nth(width).map_or(row.len(), |(at, _)| at);
        let label = format!("this row is {tiles} wide, and others are {width}");
        Self::new(format!("a row of the {name} is too {length}")).at(text, &row[end..], label)
    }

    /// The same error, with a `label` at the start of `spot`, which must be a slice of `text`.
    pub fn at(self, text: &str, spot: &str, label: impl Into<String>) -> Self {
        let (above, below) = text.split_at(offset_in(text, spot));
        let before = above.rsplit(['\n', '\r']).next().unwrap_or_default();
        let after = below.split(['\n', '\r']).next().unwrap_or_default();
        let column = before.chars().count() + 1;
        let hidden = (column - 1).saturating_sub(WINDOW);
        let dots = |is_cut| if is_cut { "…" } else { "" };
        let place = Place {
            line: line_breaks(above) + 1,
            column,
            before: dots(hidden > 0).to_owned() + &printable(before.chars().skip(hidden)),
            after: printable(after.chars().take(WINDOW))
                + dots(after.chars().nth(WINDOW).is_some()),
            label: label.into(),
        };
        Self { place: Some(Box::new(place)), ..self }
    }

    /// The same error, naming the file that the text came from.
    pub fn in_file(self, file: &str) -> Self {
        Self { file: Some(printable(file.chars())), ..self }
    }

    /// The same error, with advice on a line below it.
    pub fn with_help(self, help: impl Into<String>) -> Self {
        Self { help: Some(help.into()), ..self }
    }

    /// Where the fault is, unless it is about the text as a whole.
    pub fn place(&self) -> Option<&Place> {
        self.place.as_deref()
    }
}

impl fmt::Display for ParseError {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str(&self.message)?;
        if let Some(Place { line, column, before, after, label }) = self.place() {
            let file = self.file.as_deref().unwrap_or("input");
            let [gutter, indent] =
                [&line.to_string(), before].map(|s| " ".repeat(s.chars().count()));
            write!(f, "\n{gutter}--> {file}:{line}:{column}\n{gutter} |\n")?;
            write!(f, "{line} | {before}{after}\n{gutter} | {indent}^ {label}")?;
        } else if let Some(file) = &self.file {
            write!(f, "\n --> {file}")?;
        }
        self.help.iter().try_for_each(|help| write!(f, "\nhelp: {help}"))
    }
}

impl std::error::Error for ParseError {}

/// Runs a nom parser over a whole text, apart from a byte-order mark and blank lines at its ends.
///
/// ```
/// use nom::{character::complete::{line_ending, u32}, multi::separated_list1};
///
/// let depths = |text| grid::parse_all(text, separated_list1(line_ending, u32));
/// assert_eq!(depths("199\r\n200\r\n"), Ok(vec![199, 200]));
/// assert_eq!(depths("199\n2O0\n").unwrap_err().place().map(|at| at.line), Some(2));
/// ```
pub fn parse_all<'a, Output>(
    text: &'a str,
    parser: impl Parser<&'a str, Output = Output, Error = nom::error::Error<&'a str>>,
) -> Result<Output, ParseError> {
    let text = text.trim_start_matches('\u{feff}');
    match terminated(parser, multispace0).parse_complete(text.trim_start_matches(['\r', '\n'])) {
        Ok(("", output)) => Ok(output),
        // A list stops before the item that it cannot read, and does not say where in it the fault is.
        Ok((rest, _)) => Err(ParseError::new("the input cannot be read to its end").at(
            text,
            rest,
            "the fault is in what begins here",
        )),
        Err(error) => Err(ParseError::from_nom(text, error)),
    }
}

/// What a message calls the first character of `spot`.
fn first_character(spot: &str) -> String {
    match spot.chars().next() {
        None => "end of the text".to_owned(),
        Some('\n' | '\r') => "end of the line".to_owned(),
        Some(' ') => "space".to_owned(),
        other => format!("`{}`", printable(other)),
    }
}

/// Where `slice` begins in the `text` that it was cut from.
pub(crate) fn offset_in(text: &str, slice: &str) -> usize {
    nom::Offset::offset(text, slice)
}

/// The lines of a text, whether they end in LF, CRLF or CR.
pub fn lines(text: &str) -> impl DoubleEndedIterator<Item = &str> + Clone {
    text.lines().flat_map(|line| line.split('\r'))
}

/// Counts LF, CRLF and CR.
pub(crate) fn line_breaks(text: &str) -> usize {
    let bytes = text.as_bytes();
    memchr::memchr2_iter(b'\n', b'\r', bytes)
        .filter(|&at| !bytes[at..].starts_with(b"\r\n"))
        .count()
}

/// Escapes whatever a terminal would act on or hide.
pub fn printable(characters: impl IntoIterator<Item = char>) -> String {
    let mut shown = String::new();
    for character in characters {
        match character {
            '\\' | '\'' | '"' => shown.push(character),
            _ => shown.extend(character.escape_debug()),
        }
    }
    shown
}

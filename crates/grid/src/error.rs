use std::fmt;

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
        Self { message: message.into(), place: None, file: None }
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

    /// Where the fault is, unless it is about the text as a whole.
    pub fn place(&self) -> Option<&Place> {
        self.place.as_deref()
    }
}

impl fmt::Display for ParseError {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str(&self.message)?;
        let Some(Place { line, column, before, after, label }) = self.place() else {
            return self.file.iter().try_for_each(|file| write!(f, "\n --> {file}"));
        };
        let file = self.file.as_deref().unwrap_or("input");
        let [gutter, indent] = [&line.to_string(), before].map(|s| " ".repeat(s.chars().count()));
        write!(f, "\n{gutter}--> {file}:{line}:{column}\n{gutter} |\n")?;
        write!(f, "{line} | {before}{after}\n{gutter} | {indent}^ {label}")
    }
}

impl std::error::Error for ParseError {}

/// Where `slice` begins in the `text` that it was cut from.
pub(crate) fn offset_in(text: &str, slice: &str) -> usize {
    nom::Offset::offset(text, slice)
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
